//! The keys that keep the dice for one purpose apart from those for another. Saves depend on them.

pub(super) const LAND: u64 = 0;
pub(super) const SETTLEMENT: u64 = 1;
pub(super) const LAIR: u64 = 2;
pub(super) const WAGER: u64 = 3;
pub(super) const HOLE: u64 = 4;
pub(super) const FIRST_MAP: u64 = 5;
