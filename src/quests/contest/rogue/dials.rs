//! The numbers that kits, twists and grades can change. docs/contest-rogue.md lists them for authors.

use crate::engine::play::{ANY, DEAL_ONLY, dials};

dials! {
    /// The hit points that the player starts with, in hundredths of the level's.
    health = 100, 10..=1000, ANY;
    /// In hundredths: the hit points that a win gives, the points that it scores, and the cost of a loss.
    pays = 100, 10..=1000, ANY;
    fame = 100, 10..=1000, ANY;
    bite = 100, 10..=400, ANY;
    /// Added to every monster's `line`.
    line = 0, -50..=40, ANY;
    /// At 1, no strength is hidden and no stake is capped.
    sight = 0, 0..=1, ANY;
    /// Every monster offers double or nothing at this chance, in hundredths, unless its own is better.
    toss = 0, 0..=90, ANY;
    /// Added to the chance of every toss.
    coin = 0, -40..=40, ANY;
    /// What a kept treasure scores, in hundredths.
    keep = 100, 0..=1000, ANY;
    /// Treasures that the player starts with.
    purse = 0, 0..=4, ANY;
    /// Points for every hundred hit points that a winner has left.
    weight = 10, 0..=1000, ANY;
    /// Points for each floor cleared, and for clearing the last.
    floor = 300, 0..=2000, ANY;
    seat = 10000, 0..=20000, ANY;
    /// Points that a win at better than nine in ten costs.
    boos = 0, 0..=1000, ANY;
    /// Added to `fame` against the strongest monster standing, while there are others.
    giant = 0, -90..=400, ANY;
    /// How much each kill adds to the other monsters, and a win to the monster that had it, in hundredths.
    growth = 12, -30..=60, ANY;
    grudge = 0, -50..=100, ANY;
    /// What a monster pays and scores after each win of its own, in hundredths of what it did before.
    rematch = 50, 0..=100, ANY;
    /// How strongly `feeds` and `legacy` work, in hundredths.
    echo = 100, 0..=300, ANY;
    /// Every monster's strength, and a champion's, in hundredths.
    size = 100, 30..=400, DEAL_ONLY;
    champion = 100, 30..=400, DEAL_ONLY;
    /// Each floor's monsters, in hundredths of those of the floor before.
    rise = 180, 100..=300, DEAL_ONLY;
    /// Every strength is hidden within at least this many hundredths.
    veil = 0, 0..=50, DEAL_ONLY;
    /// How many monsters on each floor hold a treasure.
    finds = 2, 0..=5, DEAL_ONLY;
    /// At 1, the last floor has only one monster that pays better than it bites.
    lean = 0, 0..=1, DEAL_ONLY;
}
