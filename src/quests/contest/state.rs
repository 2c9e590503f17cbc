//! All that changes in a game. This is the saved format: add fields with defaults, never rename.

use serde::{Deserialize, Serialize};

use super::floor::{Floor, SHAPES, Square, Thing};
use super::rules::LEVELS;
use super::tables::Contest;
use crate::engine::text::is_control;

/// More than any game can come to, and far from overflowing.
const LARGEST: i64 = 1 << 48;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Fate {
    Won,
    Abandoned,
    Killed { by: usize, stake: i64, monster: i64, hp: i64 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) sobriquet: String,
    pub(super) turn: u32,
    /// Counts the wagers made, to key the next one's dice.
    pub(super) wagers: u64,
    pub(super) hp: i64,
    pub(super) wager_points: i64,
    pub(super) cleared: usize,
    pub(super) floor: Floor,
    /// The monster last walked to.
    pub(super) foe: Option<usize>,
    /// The kind of each treasure taken.
    pub(super) hoard: Vec<usize>,
    /// The last level cleared: its shape, its squares, and how many of them were never seen.
    pub(super) behind: Option<(usize, usize, usize)>,
    pub(super) fate: Option<Fate>,
}

impl State {
    /// Whether every number in a state read from disk makes sense in `contest`.
    pub(super) fn fits(&self, contest: &Contest) -> bool {
        let (floor, monsters, treasures) = (&self.floor, contest.monsters.len(), contest.treasures.len());
        let thing = |&(square, thing): &(Square, Thing)| {
            square < floor.open.len()
                && matches!(thing, Thing::Monster(kind) if kind < monsters)
                    | matches!(thing, Thing::Treasure(kind) if kind < treasures)
        };
        let sane = |number: i64| (1..LARGEST).contains(&number);
        floor.player < floor.open.len()
            && floor.things.iter().all(thing)
            && floor.monsters_left() <= monsters
            && self.behind.iter().map(|&(shape, ..)| shape).chain([floor.shape]).all(|shape| shape < SHAPES)
            && self.cleared <= LEVELS
            && (0..LARGEST).contains(&self.hp)
            && self.wager_points.checked_abs().is_some_and(|points| points < LARGEST)
            && self.hoard.iter().all(|&kind| kind < treasures)
            && !self.sobriquet.contains(is_control)
            && !matches!(self.fate, Some(Fate::Killed { by, stake, monster, hp }) if by >= monsters || ![stake, monster, hp].into_iter().all(sane))
    }
}
