//! The Contest's feats, roughly from the easiest.

use crate::engine::play::Count::{DeadlyWagersWon, LongShotsWon, WagersLost, WagersWon};
use crate::engine::play::Feat;

#[rustfmt::skip]
pub(crate) const FEATS: &[Feat] = &[
    Feat::new("Appointed", "Clear all five levels of the Contest.", |run| run.won()),
    Feat::new("Long Shot", "Win a Contest wager at 25 % or less.", |run| run.has(1, LongShotsWon)),
    Feat::new("Nine Lives", "Win three deadly wagers in one Contest.", |run| run.has(3, DeadlyWagersWon)),
    Feat::new("Unbeaten", "Clear the Contest: ten risks, and no loss.", |run| run.won() && run.has(10, WagersWon) && run.has_no(WagersLost)),
    Feat::new("Class of 1983", "Clear the Contest on original.", |run| run.won_on(&["original"])),
    Feat::new("Head of the Table", "Score 27,000 in the Contest.", |run| run.score >= 27_000),
];
