//! The Descent's feats, roughly from the easiest.

use crate::engine::play::Count::{Guardians, Kills, KillsByPosition, NarrowEscapes, PotionsDrunk, PotionsTried};
use crate::engine::play::Feat;

#[rustfmt::skip]
pub(crate) const FEATS: &[Feat] = &[
    Feat::new("Yendor", "Take the amulet, in the Descent.", |run| run.won()),
    Feat::new("Bottoms Up", "Try nine strange potions in one Descent.", |run| run.has(9, PotionsTried)),
    Feat::new("On All Fours", "Reach a floor with 5 hp or less, and still win.", |run| run.won() && run.has(1, NarrowEscapes)),
    Feat::new("Dry Descent", "Take the amulet without drinking anything.", |run| run.won() && run.has_no(PotionsDrunk)),
    Feat::new("Excuse Me", "Take the amulet with fewer than 25 kills.", |run| run.won() && run.counts.is_some() && !run.has(25, Kills)),
    Feat::new("The Hard Way Down", "Take the amulet on hard.", |run| run.won_on(&["hard"])),
    Feat::new("Not on the List", "Beat a guardian of the Descent.", |run| run.has(1, Guardians)),
    Feat::new("Vacant Possession", "Take the amulet on rogue.", |run| run.won() && run.grade >= 1),
    Feat::new("Mind the Step", "Kill 25 by position, in one Descent.", |run| run.has(25, KillsByPosition)),
    Feat::new("Rock Bottom", "Take the amulet at grade 10.", |run| run.won() && run.grade >= 10),
];
