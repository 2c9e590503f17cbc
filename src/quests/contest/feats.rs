//! The Contest's feats, roughly from the easiest.

use crate::engine::play::Count::{DeadlyWagersWon, LongShotsWon, TossesWon, TreasuresSpent, WagersLost, WagersWon};
use crate::engine::play::Feat;

#[rustfmt::skip]
pub(crate) const FEATS: &[Feat] = &[
    Feat::new("Appointed", "Clear all five levels of the Contest.", |run| run.won()),
    Feat::new("Long Shot", "Win a Contest wager at 25 % or less.", |run| run.has(1, LongShotsWon)),
    Feat::new("Nine Lives", "Win three deadly wagers in one Contest.", |run| run.has(3, DeadlyWagersWon)),
    Feat::new("Unbeaten", "Clear the Contest: ten risks, and no loss.", |run| run.won() && run.has(10, WagersWon) && run.has_no(WagersLost)),
    Feat::new("Class of 1983", "Clear the Contest on original.", |run| run.won_on(&["original"])),
    Feat::new("Head of the Table", "Score 27,000 in the Contest, not on rogue.", |run| run.score >= 27_000 && run.grade == 0),
    Feat::new("Bent Odds", "Clear the Contest on rogue.", |run| run.won() && run.grade >= 1),
    Feat::new("Heads Again", "Win four tosses in one Contest.", |run| run.has(4, TossesWon)),
    Feat::new("Tight Fist", "Clear a rogue Contest, and spend nothing.", |run| run.won() && run.grade >= 1 && run.has_no(TreasuresSpent)),
    Feat::new("The Empty Chair", "Clear a rogue Contest at grade 10.", |run| run.won() && run.grade >= 10),
];
