//! The maze's feats, roughly from the easiest.

use crate::engine::play::Count::{
    Ambushes, Banishments, Bribes, DoorsForced, GoldStolen, GoldToSpare, Kills, PotionsDrunk, PotionsTried, Rescues,
    Robberies,
};
use crate::engine::play::{Feat, Finished};
use crate::quests::{NEW_MAZE, TUTORIAL};

/// A win in a real maze, where ears can fail.
fn won_past_easy(run: &Finished) -> bool {
    run.won_on(&["normal", "hard"]) && run.world != TUTORIAL
}

fn won_rogue(run: &Finished) -> bool {
    won_grade(run, 1)
}

fn won_grade(run: &Finished, least: usize) -> bool {
    run.won() && run.grade >= least
}

#[rustfmt::skip]
pub(crate) const FEATS: &[Feat] = &[
    Feat::new("Paid in Full", "Win a maze on normal or hard.", won_past_easy),
    Feat::new("Ahead of the Water", "Win a maze on rogue.", won_rogue),
    Feat::new("Trollbane", "Kill three creatures in one maze.", |run| run.has(3, Kills)),
    Feat::new("Clean Hands", "Win a maze on normal or hard with no kill.", |run| won_past_easy(run) && run.has_no(Kills)),
    Feat::new("Never Seen", "Win a maze on normal or hard with no ambush.", |run| won_past_easy(run) && run.has_no(Ambushes)),
    Feat::new("Money Talks", "Win on rogue with two bribes and no kill.", |run| won_rogue(run) && run.has(2, Bribes) && run.has_no(Kills)),
    Feat::new("Not a Penny", "Win grade 3 or above with no bribe and no kill.", |run| won_grade(run, 3) && run.has_no(Bribes) && run.has_no(Kills)),
    Feat::new("One More Trip", "Win on rogue with eight gold beyond the quota.", |run| won_rogue(run) && run.has(8, GoldToSpare)),
    Feat::new("Lean Pickings", "Beat grade 4's quota by three, with none stolen.", |run| won_grade(run, 4) && run.has(3, GoldToSpare) && run.has_no(GoldStolen)),
    Feat::new("Mind the Paint", "Win grade 2 or above without forcing a door.", |run| won_grade(run, 2) && run.has_no(DoorsForced)),
    Feat::new("Shown the Door", "Send a creature away with a potion, and win.", |run| run.won() && run.world != TUTORIAL && run.has(1, Banishments)),
    Feat::new("By a Thread", "Be saved from an axe by a potion, and win.", |run| run.won() && run.world != TUTORIAL && run.has(1, Rescues)),
    Feat::new("That's Mine", "Be stunned and robbed, and still win.", |run| run.won() && run.has(1, Robberies)),
    Feat::new("Taster", "Try three strange potions in a maze, and win.", |run| run.won() && run.has(3, PotionsTried)),
    Feat::new("Teetotal", "Win apothecary without drinking anything.", |run| run.won() && run.world == "apothecary" && run.has_no(PotionsDrunk)),
    Feat::new("End of the Line", "Win terminus.", |run| run.won() && run.world == "terminus"),
    Feat::new("Sight Unseen", "Win a new maze, made for you.", |run| run.won() && run.world == NEW_MAZE),
    Feat::new("Stone Deaf", "Win a maze on hard.", |run| run.won_on(&["hard"])),
    Feat::new("In and Out", "Win classic on normal or hard in 80 turns.", |run| won_past_easy(run) && run.world == "classic" && run.turns <= 80),
    Feat::new("Halfway Down", "Win on rogue at grade 5 or above.", |run| won_grade(run, 5)),
    Feat::new("Master of the Mint", "Win on rogue at grade 10.", |run| won_grade(run, 10)),
];
