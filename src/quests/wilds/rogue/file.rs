//! What a `rogue` level reads from its own table.

use crate::engine::worldfile::{Diagnostics, Table};

#[derive(Clone, Debug)]
pub(crate) struct Level {
    pub(crate) name: String,
    pub(super) hp: i64,
    /// The days before any snow can fall.
    pub(super) season: i64,
}

impl Level {
    pub(crate) fn read(name: String, table: &mut Table, faults: &mut Diagnostics) -> Self {
        Self {
            name,
            hp: table.number_or("hp", 10..=100_000, 100, faults),
            season: table.number_or("season", 1..=365, 50, faults),
        }
    }
}
