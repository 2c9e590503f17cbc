//! All that changes in a game. This is the saved format: add fields with defaults, never rename.

use serde::{Deserialize, Serialize};

use super::file::Power;
use super::ring::{ROW, STRONGEST};
use crate::engine::play::KitId;
use crate::quests::contest::rules::LEVELS;
use crate::quests::contest::tables::Contest;

/// More than any game can come to, and far from overflowing.
pub(super) const LARGEST: i64 = 1 << 40;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Monster {
    pub(super) kind: usize,
    /// The middle of its range.
    pub(super) hp: i64,
    /// In hundredths of that: how far its strength may be from it, and how far it is.
    pub(super) veil: i64,
    pub(super) offset: i64,
    pub(super) is_tame: bool,
    /// The times that it has beaten the player, since any taming.
    pub(super) wins: u8,
    /// A treasure, which its killer takes.
    pub(super) holds: Option<usize>,
}

/// An offer of double or nothing, which stands until the next move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Toss {
    /// In hundredths.
    pub(super) chance: i64,
    /// What would be won again, or lost.
    pub(super) hp: i64,
    pub(super) points: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Fate {
    Won,
    Abandoned,
    /// `line` is the least stake that would have been survived, if the stake was under it.
    Killed {
        by: usize,
        stake: i64,
        chance: i64,
        line: Option<i64>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) kit: Option<KitId>,
    pub(super) turn: u32,
    /// Counts the wagers and tosses made, to key the next one's dice.
    pub(super) rolls: u64,
    pub(super) hp: i64,
    pub(super) wager_points: i64,
    pub(super) cleared: usize,
    /// The monsters that still stand, in their order.
    pub(super) row: Vec<Monster>,
    /// The kind of the one that a stake with no name goes to.
    pub(super) facing: Option<usize>,
    /// The kind of each treasure in hand.
    pub(super) hoard: Vec<usize>,
    /// The powers that wait for the next wager.
    pub(super) charms: Vec<Power>,
    pub(super) toss: Option<Toss>,
    /// The kind of each floor's champion so far. None comes twice while there is another.
    pub(super) champions: Vec<usize>,
    pub(super) fate: Option<Fate>,
}

impl State {
    /// Whether every number in a state read from disk makes sense in `contest`.
    pub(super) fn fits(&self, contest: &Contest) -> bool {
        let has_power = |kind: &usize| contest.powers.get(*kind).is_some_and(Option::is_some);
        let is_a_kind = |kind: usize| kind < contest.monsters.len();
        let monster = |it: &Monster| {
            is_a_kind(it.kind)
                && (1..=STRONGEST).contains(&it.hp)
                && (0..=50).contains(&it.veil)
                && (-it.veil..=it.veil).contains(&it.offset)
                && it.holds.iter().all(has_power)
        };
        let is_sane = |number: i64| (-LARGEST..=LARGEST).contains(&number);
        let toss = |it: Toss| (1..100).contains(&it.chance) && (0..self.hp).contains(&it.hp) && is_sane(it.points);
        self.row.len() <= ROW
            && self.row.iter().all(monster)
            && (self.fate.is_some() || (!self.row.is_empty() && self.cleared < LEVELS && self.hp > 0))
            && self.cleared <= LEVELS
            && (0..=LARGEST).contains(&self.hp)
            && is_sane(self.wager_points)
            && self.hoard.iter().all(has_power)
            && self.toss.is_none_or(toss)
            && !matches!(self.fate, Some(Fate::Killed { by, .. }) if !is_a_kind(by))
    }
}
