//! A valid world file, and the choices that deal a game of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::adapter::{into_game, styles};
use super::draw::Draw;
use super::game::Game;
use super::leg::Legs;
use super::modifiers::Modifiers;
use super::rules::Rules;
use crate::engine::text::{Block, list, quote};

pub(crate) struct LevelInfo {
    pub(crate) name: String,
    pub(crate) summary: String,
    /// The kits, twists and grades, if it is a `rogue` level.
    pub(crate) modifiers: Option<Arc<Modifiers>>,
}

impl LevelInfo {
    pub(crate) fn new(name: &str, summary: String) -> Self {
        Self { name: name.to_owned(), summary, modifiers: None }
    }

    pub(crate) fn rogue(name: &str, summary: &str, modifiers: &Arc<Modifiers>) -> Self {
        Self { modifiers: Some(Arc::clone(modifiers)), ..Self::new(name, summary.to_owned()) }
    }
}

/// A quest's way to make a game from its file and any saved state. It must refuse a state that could make a rule panic.
type Deal<File, R> = fn(Arc<File>, &Setup, Option<<R as Rules>::State>) -> Result<R, String>;

/// Deals a game, or restores one from its saved state.
type Dealer = dyn Fn(&Setup, Option<&str>) -> Result<Box<dyn Game>, String> + Send + Sync;

fn dealer<File: Send + Sync + 'static, R: Rules>(file: Arc<File>, deal: Deal<File, R>) -> Box<Dealer> {
    Box::new(move |setup, saved| {
        let state = saved.map(serde_json::from_str).transpose().map_err(|error| error.to_string())?;
        Ok(into_game(deal(Arc::clone(&file), setup, state)?, &setup.level))
    })
}

pub(crate) struct World {
    pub(crate) title: String,
    /// One line for the picker.
    pub(crate) summary: String,
    pub(crate) author: Option<String>,
    /// Never empty.
    pub(crate) levels: Vec<LevelInfo>,
    /// The rules and the commands on one page, for the title screen. Only the main game has one.
    pub(crate) guide: fn() -> Vec<Block>,
    /// What was proved of it, if it was read thoroughly.
    pub(crate) proved: Option<String>,
    /// See [`Rules::VERSION`].
    pub(crate) rules: u32,
    /// The styles of bot that play any of its levels.
    pub(crate) bots: Vec<&'static str>,
    /// Nothing, if it can't be played as a part of a longer run.
    pub(crate) legs: Option<Legs>,
    dealer: Box<Dealer>,
}

impl World {
    pub(crate) fn new<File: Send + Sync + 'static, R: Rules>(
        title: String,
        summary: String,
        levels: Vec<LevelInfo>,
        file: Arc<File>,
        deal: Deal<File, R>,
    ) -> Self {
        Self::dealt_by::<R>(title, summary, levels, dealer(file, deal))
    }

    /// For a game that is more than one [`Rules`]. It has the version and the bots of `R`.
    pub(crate) fn dealt_by<R: Rules>(
        title: String,
        summary: String,
        levels: Vec<LevelInfo>,
        dealer: Box<Dealer>,
    ) -> Self {
        let bots = styles::<R>(levels.iter().any(|level| level.modifiers.is_some()));
        let (author, proved, legs) = (None, None, None);
        Self { title, summary, author, levels, guide: Vec::new, proved, rules: R::VERSION, bots, legs, dealer }
    }

    pub(crate) fn with_author(self, author: Option<String>) -> Self {
        Self { author, ..self }
    }

    /// The summary, after any author's name.
    pub(crate) fn blurb(&self) -> String {
        self.author.as_ref().map_or(self.summary.clone(), |author| format!("By {author}. {}", self.summary))
    }

    pub(crate) fn with_legs(self, legs: Option<Legs>) -> Self {
        Self { legs, ..self }
    }

    /// Adds levels that are played by rules of their own.
    pub(crate) fn with_levels<File: Send + Sync + 'static, R: Rules>(
        mut self,
        levels: Vec<LevelInfo>,
        file: Arc<File>,
        deal: Deal<File, R>,
    ) -> Self {
        let names: Vec<String> = levels.iter().map(|level| level.name.clone()).collect();
        let new_styles = styles::<R>(true).into_iter().filter(|style| !names.is_empty() && !self.bots.contains(style));
        self.bots.extend(new_styles.collect::<Vec<_>>());
        self.levels.extend(levels);
        let (theirs, others) = (dealer(file, deal), self.dealer);
        self.dealer = Box::new(
            move |setup, saved| {
                if names.contains(&setup.level) { theirs(setup, saved) } else { others(setup, saved) }
            },
        );
        self
    }

    pub(crate) fn with_guide(self, guide: fn() -> Vec<Block>) -> Self {
        Self { guide, ..self }
    }

    pub(crate) fn with_proof(self, proved: Option<String>) -> Self {
        Self { proved, ..self }
    }

    pub(super) fn deal(&self, setup: &Setup, saved: Option<&str>) -> Result<Box<dyn Game>, String> {
        (self.dealer)(setup, saved)
    }

    /// `setup` with its level spelt out, and with a grade if that level has grades. Refuses a choice that it lacks.
    pub(crate) fn settle(&self, setup: Setup) -> Result<Setup, String> {
        let setup = Setup { level: self.level_named(&setup.level)?, ..setup };
        let level = self.levels.iter().find(|level| level.name == setup.level);
        if let Some(modifiers) = level.and_then(|level| level.modifiers.as_ref()) {
            return Ok(Setup { grade: Some(Draw::new(modifiers, &setup)?.grade), ..setup });
        }
        let chosen =
            [("grades", setup.grade.is_some()), ("kits", setup.kit.is_some()), ("twists", !setup.twists.is_empty())];
        let Some((what, _)) = chosen.into_iter().find(|&(_, is_chosen)| is_chosen) else { return Ok(setup) };
        let others: Vec<&str> =
            self.levels.iter().filter(|level| level.modifiers.is_some()).map(|level| level.name.as_str()).collect();
        Err(if others.is_empty() {
            format!("no level of {} has {what}", self.title)
        } else {
            format!("level {} has no {what}; for those, play level {}", setup.level, list(&others, "or"))
        })
    }

    /// The world's own spelling of a level. The default is `normal`, or else the first.
    pub(crate) fn level_named(&self, wanted: &str) -> Result<String, String> {
        let names: Vec<&str> = self.levels.iter().map(|level| level.name.as_str()).collect();
        let find = |wanted: &str| names.iter().find(|name| name.to_lowercase() == wanted.to_lowercase());
        let found = if wanted.is_empty() { find("normal").or(names.first()) } else { find(wanted) };
        found.map(|&name| name.to_owned()).ok_or_else(|| {
            format!("{} has no level called {}; it has {}", self.title, quote(wanted), list(&names, "and"))
        })
    }
}

/// Everything that is chosen before the first move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) name: String,
    pub(crate) level: String,
    #[serde(with = "seed_as_string")]
    pub(crate) seed: u64,
    /// Counts that replace the level's own.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) counts: BTreeMap<String, usize>,
    /// Every run of a `rogue` level has one, and no other run has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) grade: Option<usize>,
    /// A kit and twists that were forced.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) kit: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) twists: Vec<String>,
}

impl Setup {
    /// The one of a world's `levels` that was chosen.
    pub(crate) fn level_among<T: Clone>(&self, levels: &[T], name: fn(&T) -> &str) -> Result<T, String> {
        let found = levels.iter().find(|level| name(level) == self.level);
        found.cloned().ok_or_else(|| format!("there is no level called {}", quote(&self.level)))
    }

    /// For a quest whose counts are all in its file.
    pub(crate) fn expect_no_counts(&self) -> Result<(), String> {
        self.counts.keys().next().map_or(Ok(()), |count| {
            Err(format!("this world has no count of {count} to change; its counts are all in its file"))
        })
    }
}

/// Many JSON readers round integers above 2^53.
mod seed_as_string {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(super) fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
