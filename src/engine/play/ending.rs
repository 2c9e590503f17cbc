//! How a run ended, and how its score adds up.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::draw::Terms;
use crate::engine::text::Block;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The quest is complete.
    Won,
    /// The player stopped alive, with what they had.
    Retired,
    /// The player was killed.
    Died,
    /// The player gave up.
    Abandoned,
}

impl Outcome {
    /// What the player did, to follow "you".
    pub(crate) fn as_done(self) -> String {
        if self == Self::Abandoned { "gave up".to_owned() } else { self.to_string() }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Won => "won",
            Self::Retired => "retired",
            Self::Died => "died",
            Self::Abandoned => "abandoned",
        })
    }
}

/// The parts of a score, each with its reason.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally(pub(crate) Vec<(String, i64)>);

impl Tally {
    pub(crate) fn total(&self) -> i64 {
        self.0.iter().map(|(_, points)| points).sum()
    }

    /// The price of giving up. A score below nothing is left as it is.
    pub(crate) fn halved_if(mut self, abandoned: bool) -> Self {
        let earned = self.total().max(0);
        self.0.extend(abandoned.then(|| ("Halved for giving up".to_owned(), earned / 2 - earned)));
        self
    }

    pub(crate) fn block(&self) -> Block {
        let parts = self.0.iter().map(|(reason, points)| (reason.clone(), points.to_string()));
        Block::list(parts.chain([("Score".to_owned(), self.total().to_string())]))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Ending {
    pub(crate) outcome: Outcome,
    /// A phrase for the score table: "killed by a troll's axe in Spooky".
    pub(crate) cause: String,
    /// What kind of creature did it, for a death.
    pub(crate) killer: Option<String>,
    /// The rule behind it, and what would have changed it.
    pub(crate) lesson: String,
    pub(crate) tally: Tally,
    /// What the player never found.
    pub(crate) secrets: Vec<String>,
    /// A small picture, for the full screen only. It may be empty.
    pub(crate) art: &'static str,
    /// On a `rogue` level, what was drawn and chosen.
    pub(crate) terms: Option<Terms>,
}

impl Ending {
    /// With no killer, lesson, secrets or picture.
    #[cfg(any(test, feature = "online"))]
    pub(crate) fn plain(outcome: Outcome, cause: &str, tally: Tally) -> Self {
        Self {
            outcome,
            cause: cause.to_owned(),
            killer: None,
            lesson: String::new(),
            tally,
            secrets: Vec::new(),
            art: "",
            terms: None,
        }
    }
}
