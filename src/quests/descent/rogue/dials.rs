//! The numbers that kits, twists and grades can change. docs/descent-rogue.md lists them for authors.

use crate::engine::play::{ANY, DEAL_ONLY, dials};

dials! {
    /// What the player starts with.
    health = 11, 4..=60, ANY;
    blow = 2, 1..=9, ANY;
    breath = 2, 1..=9, ANY;
    flasks = 0, 0..=9, ANY;
    /// The squares that a shove carries a monster.
    shove = 2, 1..=8, ANY;
    /// The harm done by a collision, by spikes, by a swap, and by a blow to the monster behind the first.
    slam = 1, 0..=9, ANY;
    spike = 3, 1..=9, ANY;
    cut = 0, 0..=9, ANY;
    pierce = 0, 0..=9, ANY;
    /// Breath that comes back with a wait, and with a kill.
    rest = 1, 0..=9, ANY;
    rally = 0, 0..=9, ANY;
    /// Hit points for clearing a floor.
    mend = 1, 0..=9, ANY;
    /// Points for a kill, and more for one by position.
    bounty = 20, 0..=1000, ANY;
    wit = 40, 0..=1000, ANY;
    /// In hundredths: what kills score, what those by position add, what gold scores, and what kept potions score.
    fame = 100, 0..=1000, ANY;
    flair = 100, 0..=1000, ANY;
    greed = 100, 0..=1000, ANY;
    keep = 100, 0..=1000, ANY;
    /// Points that a turn costs.
    toll = 3, 0..=100, ANY;
    /// The turns of light on a floor. A guardian's floor has twice as many.
    torch = 20, 5..=200, DEAL_ONLY;
    /// Turns between the strays that walk in.
    calm = 10, 3..=99, DEAL_ONLY;
    /// On each floor, in hundredths: monsters on the first, more for each floor down, spikes, and potions.
    crowd = 245, 200..=400, DEAL_ONLY;
    swarm = 12, 0..=30, DEAL_ONLY;
    spikes = 90, 0..=300, DEAL_ONLY;
    finds = 25, 0..=200, DEAL_ONLY;
    /// The chance in a hundred that an end of the passage is a drop.
    drops = 20, 0..=100, DEAL_ONLY;
    /// The gold on each floor, roughly.
    hoard = 30, 2..=1000, DEAL_ONLY;
    /// Added to each monster's hit points, and to its blow, in hundredths of a point. A part of one is a chance.
    hide = 0, -100..=300, DEAL_ONLY;
    fury = 0, 0..=200, DEAL_ONLY;
    /// Added to a guardian's hit points, and the monsters that stand with it.
    guard = 0, -20..=40, DEAL_ONLY;
    escort = 1, 1..=3, DEAL_ONLY;
}
