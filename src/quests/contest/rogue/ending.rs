//! The score, and the Council's verdict on it.

use super::Gauntlet;
use super::dials::Dials;
use super::state::Fate;
use crate::engine::play::{Ending, Outcome, Tally};
use crate::engine::text::{Tone, a, figure, the_list};
use crate::quests::council::verdict;
use crate::quests::wager::percent;

/// Winnings compound, so a lucky run can end with any amount. No more than this is scored.
const MOST_HP_SCORED: i64 = 25_000;

impl Dials {
    /// For a winner.
    pub(super) fn points_for_hp(&self, hp: i64) -> i64 {
        hp.min(MOST_HP_SCORED) * self.weight / 100
    }
}

impl Gauntlet {
    /// What a treasure scores if it is kept.
    pub(super) fn worth(&self, treasure: usize) -> i64 {
        self.contest.treasures[treasure].points * self.level.treasure * self.dials.keep / 100
    }

    pub(super) fn tell_score(&self) -> Tally {
        let state = &self.state;
        let mut parts = vec![
            ("Wagers".to_owned(), state.wager_points),
            (
                format!("{} kept", figure(state.hoard.len(), "treasure")),
                state.hoard.iter().map(|&kind| self.worth(kind)).sum(),
            ),
            (format!("{} cleared", figure(state.cleared, "floor")), state.cleared as i64 * self.dials.floor),
        ];
        if state.fate == Some(Fate::Won) && self.leg.is_none() {
            parts.push(("The empty chair".to_owned(), self.dials.seat));
            parts.push((format!("{} hp left", state.hp), self.dials.points_for_hp(state.hp)));
        }
        self.draw.graded(Tally(parts).halved_if(state.fate == Some(Fate::Abandoned)))
    }

    pub(super) fn verdict(&self) -> String {
        let name = if self.name.is_empty() { "you".to_owned() } else { Tone::Place.mark(&self.name) };
        verdict(&self.ranks, &name, self.tell_score().total(), self.state.fate.is_some())
    }

    pub(super) fn tell_ending(&self, fate: Fate) -> Ending {
        let (tally, floor) = (self.tell_score(), self.floor() + 1);
        let killer = if let Fate::Killed { by, .. } = fate { Some(&self.contest.monsters[by]) } else { None };
        let (outcome, cause, rule) = match fate {
            Fate::Won => {
                let rank = self.ranks.earned(tally.total());
                let rule = "A small monster scores as much as a large one, for a smaller stake.";
                (
                    Outcome::Won,
                    rank.map_or("cleared every floor".to_owned(), |rank| format!("made {}", rank.name)),
                    rule.to_owned(),
                )
            }
            Fate::Abandoned => (
                Outcome::Abandoned,
                format!("gave up on floor {floor}"),
                "Giving up halves the score. Dying does not.".to_owned(),
            ),
            Fate::Killed { by, stake, chance, line } => {
                let by = &self.contest.monsters[by];
                let why = line.map_or(format!("Losing {stake} cost all that you had"), |line| {
                    format!("You staked {stake}, and a loss under {line} was death")
                });
                let unspent = match self.treasure_names()[..] {
                    [] if self.leg.is_some() => String::new(),
                    [] => " Hit points are won early, from monsters that pay more than a loss costs.".to_owned(),
                    ref names => format!(" You died holding {}.", the_list(names, "and")),
                };
                let rule = format!("{why}. The chance was {}.{unspent}", percent(chance));
                (Outcome::Died, format!("{} by {} {}", by.fate, a(&by.name), self.whereabouts()), rule)
            }
        };
        Ending {
            outcome,
            cause,
            killer: killer.map(|monster| monster.name.clone()),
            lesson: if self.leg.is_some() { rule } else { format!("{} {rule}", self.verdict()) },
            tally,
            secrets: self.tell_truth().into_iter().collect(),
            art: "",
            terms: Some(self.draw.terms(self.state.kit)),
        }
    }

    /// The strengths that are hidden.
    pub(super) fn tell_truth(&self) -> Option<String> {
        let hidden = self.state.row.iter().zip(0..).filter(|(monster, _)| monster.veil > 0);
        let truths: Vec<String> =
            hidden.map(|(monster, nth)| format!("{} {}", self.monster_name(nth), monster.true_hp())).collect();
        (!truths.is_empty()).then(|| format!("True strength: {}.", truths.join(", ")))
    }
}
