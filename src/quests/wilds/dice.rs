//! The keys that keep the dice for one purpose apart from those for another. Saves depend on them.

pub(crate) const LAND: u64 = 0;
pub(crate) const SETTLEMENT: u64 = 1;
pub(crate) const LAIR: u64 = 2;
pub(crate) const WAGER: u64 = 3;
pub(crate) const HOLE: u64 = 4;
pub(crate) const FIRST_MAP: u64 = 5;
pub(crate) const ROGUE_DEAL: u64 = 6;
pub(crate) const SNOW: u64 = 7;
