//! What must hold of any tour.

use std::sync::Arc;

use toml::de::DeTable;

use super::tables::Tour;
use super::{Town, file};
use crate::engine::play::Setup;
use crate::engine::worldfile::{Diagnostics, Table};

/// `text` has the text of its worlds.
pub(super) fn read_tour(text: &str) -> Arc<Tour> {
    let (tree, mut faults) = (DeTable::parse(text).unwrap(), Diagnostics::default());
    let mut table = Table::new("this file", tree.get_ref(), 0..0);
    let _ = (table.get("format"), table.get("kind"));
    let tour = file::read(table, &mut faults);
    assert_eq!(faults.list, []);
    Arc::new(tour.unwrap())
}

/// Before a kit is taken.
pub(super) fn town(tour: &Arc<Tour>, seed: u64, grade: usize) -> Town {
    Town::new(Arc::clone(tour), &Setup { seed, grade: Some(grade), ..Setup::default() }, None).unwrap()
}
