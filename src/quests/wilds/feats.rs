//! The Wilds' feats, roughly from the easiest.

use crate::engine::play::Count::{DeadlyWagersWon, HardestDig, Rumours, TreasuresHome};
use crate::engine::play::Feat;

#[rustfmt::skip]
pub(crate) const FEATS: &[Feat] = &[
    Feat::new("Spadework", "Win the Wilds.", |run| run.won()),
    Feat::new("Needle and Haystack", "Dig up a treasure of difficulty 80 or more.", |run| run.has(80, HardestDig)),
    Feat::new("By Eye Alone", "Win the Wilds with no hint.", |run| run.won() && run.hints == Some(0)),
    Feat::new("Never at Risk", "Win the Wilds on hard with no deadly wager.", |run| run.won_on(&["hard"]) && run.has_no(DeadlyWagersWon)),
    Feat::new("Before the Snow", "Win the Wilds on rogue.", |run| run.won() && run.grade >= 1),
    Feat::new("Own Counsel", "Win the Wilds at grade 5 with no rumour.", |run| run.won() && run.grade >= 5 && run.has_no(Rumours)),
    Feat::new("Full Cellar", "Bring six treasures home in one season.", |run| run.grade >= 1 && run.has(6, TreasuresHome)),
    Feat::new("Last Light", "Win the rogue Wilds at grade 10.", |run| run.won() && run.grade >= 10),
];
