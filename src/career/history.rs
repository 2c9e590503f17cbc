//! Every run, latest first, and the ways to narrow them down.

use crate::engine::play::Outcome;
use crate::quests::{QUESTS, quest_of};
use crate::store::{Row, Scores};

/// Whatever is left out lets every run through.
#[derive(Clone, Default)]
pub(crate) struct Filter {
    pub(crate) name: Option<String>,
    /// A quest, by its first world, or else one world.
    pub(crate) quest: Option<String>,
    pub(crate) outcome: Option<Outcome>,
}

/// A world of the player's own stands for itself.
pub(crate) fn quest_name(row: &Row) -> &str {
    quest_of(&row.world).map_or(&row.world, |quest| QUESTS[quest].name())
}

impl Filter {
    /// The places in `scores.rows` of the runs that pass, latest first. A friend's run is in no history.
    pub(crate) fn history(&self, scores: &Scores) -> Vec<usize> {
        let passes = |row: &Row| {
            let kind = quest_of(&row.world).map_or("", |quest| QUESTS[quest].kinds[0].0);
            let is_of =
                |quest: &String| [&row.world, quest_name(row), kind].iter().any(|it| it.eq_ignore_ascii_case(quest));
            !row.shared
                && self.name.as_ref().is_none_or(|name| row.name == name)
                && self.outcome.is_none_or(|outcome| row.outcome == outcome)
                && self.quest.as_ref().is_none_or(is_of)
        };
        (0..scores.rows.len()).rev().filter(|&nth| passes(&scores.rows[nth])).collect()
    }

    /// For a history with no rows.
    pub(crate) fn tell_none(&self) -> &'static str {
        match self.quest.is_some() || self.outcome.is_some() {
            true => "No run is of that sort.",
            false => {
                "Each run that you finish appears here, latest first, with how it ended and how it compares with par."
            }
        }
    }
}
