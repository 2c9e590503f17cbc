//! A run's deeds, added up. A score row keeps these, so that a career need not read any log.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::deed::Deed;
use super::ending::Outcome;

/// In thousandths, as a wager's chance is.
const CERTAIN: i64 = 1000;
const LONG_ODDS: i64 = 250;
/// The most hit points that make a narrow escape of the stairs.
const LAST_LEGS: i64 = 5;

/// These names are part of the score file's format: add to them, never rename.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Count {
    Kills,
    Banishments,
    Bribes,
    Ambushes,
    Rescues,
    Robberies,
    DoorsForced,
    PotionsDrunk,
    PotionsTried,
    /// Pieces that were destroyed or cut off, and pieces that a thief took.
    GoldLost,
    GoldStolen,
    /// The most pieces that were at home beyond those that win.
    GoldToSpare,
    /// Wagers that could have been lost, and were not; those of them that could have killed; those at 25 % or less.
    WagersWon,
    DeadlyWagersWon,
    LongShotsWon,
    WagersLost,
    TreasuresSpent,
    TossesWon,
    /// Stairs taken with five hit points or fewer.
    NarrowEscapes,
    KillsByPosition,
    Guardians,
    /// The difficulty of the hardest treasure dug up.
    HardestDig,
    TreasuresHome,
    Rumours,
    Secrets,
    /// Legs that were finished, those that were not, and those that an earlier job led to.
    JobsDone,
    JobsUndone,
    Leads,
    Seals,
    Relics,
    Purchases,
    Rests,
    /// One that a later release added.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Counts(BTreeMap<Count, u32>);

impl Counts {
    pub(crate) fn of(&self, count: Count) -> u32 {
        self.0.get(&count).copied().unwrap_or(0)
    }

    pub(super) fn take_in(&mut self, deed: &Deed) {
        match *deed {
            Deed::Killed { .. } => self.add(Count::Kills, 1),
            Deed::Outwitted { .. } => [Count::Kills, Count::KillsByPosition].into_iter().for_each(|it| self.add(it, 1)),
            Deed::BeatGuardian { .. } => [Count::Kills, Count::Guardians].into_iter().for_each(|it| self.add(it, 1)),
            Deed::Banished { .. } => self.add(Count::Banishments, 1),
            Deed::Bribed { .. } => self.add(Count::Bribes, 1),
            Deed::Ambushed { .. } => self.add(Count::Ambushes, 1),
            Deed::RescuedByPotion { .. } => self.add(Count::Rescues, 1),
            Deed::Robbed { .. } => self.add(Count::Robberies, 1),
            Deed::ForcedDoor { .. } => self.add(Count::DoorsForced, 1),
            Deed::Drank { is_new, .. } => {
                self.add(Count::PotionsDrunk, 1);
                self.add(Count::PotionsTried, is_new.into());
            }
            Deed::PileDestroyed { pieces, .. }
            | Deed::GoldStranded { pieces }
            | Deed::GoldLostToPeril { pieces, .. } => {
                self.add(Count::GoldLost, pieces);
            }
            Deed::GoldStolen { pieces, .. } => self.add(Count::GoldStolen, pieces),
            Deed::BankedGold { home, total } => self.raise(Count::GoldToSpare, home.saturating_sub(total)),
            Deed::Wagered { won: false, .. } => self.add(Count::WagersLost, 1),
            Deed::Wagered { chance, could_kill, .. } => {
                self.add(Count::WagersWon, (chance < CERTAIN).into());
                self.add(Count::DeadlyWagersWon, could_kill.into());
                self.add(Count::LongShotsWon, (chance <= LONG_ODDS).into());
            }
            Deed::Spent { .. } => self.add(Count::TreasuresSpent, 1),
            Deed::Tossed { won, .. } => self.add(Count::TossesWon, won.into()),
            Deed::Descended { hp, .. } => self.add(Count::NarrowEscapes, (hp <= LAST_LEGS).into()),
            Deed::DugUp { difficulty, .. } => self.raise(Count::HardestDig, difficulty.max(0) as usize),
            Deed::BankedTreasure { home } => self.raise(Count::TreasuresHome, home),
            Deed::BoughtRumour { .. } => self.add(Count::Rumours, 1),
            Deed::FoundSecret { .. } => self.add(Count::Secrets, 1),
            Deed::TookJob { is_a_lead, .. } => self.add(Count::Leads, is_a_lead.into()),
            Deed::EndedJob { outcome, seals, .. } => {
                self.add(if outcome == Outcome::Won { Count::JobsDone } else { Count::JobsUndone }, 1);
                self.raise(Count::Seals, seals);
            }
            Deed::GotRelic { .. } => self.add(Count::Relics, 1),
            Deed::Bought { .. } => self.add(Count::Purchases, 1),
            Deed::Rested { .. } => self.add(Count::Rests, 1),
            _ => {}
        }
    }

    fn add(&mut self, count: Count, more: usize) {
        self.raise(count, (self.of(count) as usize).saturating_add(more));
    }

    fn raise(&mut self, count: Count, to: usize) {
        if to > self.of(count) as usize {
            self.0.insert(count, u32::try_from(to).unwrap_or(u32::MAX));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_from_a_later_release_is_passed_over() {
        let counts: Counts = serde_json::from_str(r#"{"kills":2,"dragons_ridden":7}"#).unwrap();
        assert_eq!((counts.of(Count::Kills), counts.of(Count::Bribes)), (2, 0));
    }
}
