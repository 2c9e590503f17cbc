//! The score, and the Council's verdict on it.

use super::ContestGame;
use super::floor::Thing;
use super::rules::LEVELS;
use super::state::Fate;
use crate::engine::play::{Ending, Outcome, Tally};
use crate::engine::text::{a, figure, list, number};
use crate::quests::council::verdict;
use crate::quests::wager::Wager;

impl ContestGame {
    pub(super) fn tell_score(&self) -> Tally {
        let treasure = self.state.hoard.iter().map(|&kind| self.worth(kind)).sum();
        let parts = vec![
            (figure(self.state.hoard.len(), "treasure"), treasure),
            ("Wagers".to_owned(), self.state.wager_points),
        ];
        Tally(parts).halved_if(self.state.fate == Some(Fate::Abandoned))
    }

    pub(super) fn score(&self) -> i64 {
        self.tell_score().total()
    }

    pub(super) fn standing(&self) -> String {
        verdict(&self.contest.ranks, &self.full_name(), self.score(), self.state.fate.is_some())
    }

    pub(super) fn cause(&self, fate: Fate) -> String {
        let level = self.level_number();
        match fate {
            Fate::Won => self
                .contest
                .ranks
                .earned(self.score())
                .map_or(format!("cleared all {} levels", number(LEVELS)), |rank| format!("made {}", rank.name)),
            Fate::Abandoned => format!("gave up on level {level}"),
            Fate::Killed { by, .. } => {
                format!("{} by {} on level {level}", self.contest.monsters[by].fate, a(&self.contest.monsters[by].name))
            }
        }
    }

    pub(super) fn tell_ending(&self, fate: Fate) -> Ending {
        let (outcome, rule) = match fate {
            Fate::Won => (
                Outcome::Won,
                "A stake of one and a half times a monster earns the most that a loss can be survived at.".to_owned(),
            ),
            Fate::Abandoned => (Outcome::Abandoned, "Giving up halves the score. Dying does not.".to_owned()),
            Fate::Killed { stake, monster, hp, .. } => (Outcome::Died, Wager { stake, monster, hp }.post_mortem()),
        };
        let left = |monsters: bool| {
            let things =
                self.state.floor.things.iter().filter(|(_, thing)| matches!(thing, Thing::Monster(_)) == monsters);
            list(&things.map(|&(_, thing)| self.name_of(thing)).collect::<Vec<_>>(), "and")
        };
        let secrets = [("Still standing", left(true)), ("Still lying there", left(false))]
            .into_iter()
            .filter(|(_, names)| !names.is_empty());
        let secrets = secrets.map(|(state, names)| format!("{state}: the {names}.")).collect();
        Ending {
            outcome,
            cause: self.cause(fate),
            killer: if let Fate::Killed { by, .. } = fate {
                Some(self.contest.monsters[by].name.clone())
            } else {
                None
            },
            lesson: format!("{} {rule}", self.standing()),
            tally: self.tell_score(),
            secrets,
            art: "",
            terms: None,
        }
    }
}
