//! The `rogue` Wilds in words and pictures.

mod events;
mod looks;
mod maps;
mod refusals;

use super::travel::DAY;
use crate::engine::text::{count, figure};

pub(super) fn goal(quota: usize) -> String {
    format!(
        "Bring {} home to Moonhaven before the snow. Each map shows a landmark, and the land has others like it. \
         Beasts have more maps.",
        count(quota, "treasure", "treasures")
    )
}

/// "5 hours", "a day", "2.4 days"
pub(super) fn duration(hours: i64) -> String {
    match (10 * hours + DAY / 2) / DAY {
        _ if hours < DAY => figure(hours as usize, "hour"),
        10 => "a day".to_owned(),
        tenths if tenths % 10 == 0 => format!("{} days", tenths / 10),
        tenths => format!("{}.{} days", tenths / 10, tenths % 10),
    }
}
