//! The numbers of a `rogue` level that kits, twists and grades can change. docs/maze-file.md lists them for authors.

use crate::engine::play::{ANY, DEAL_ONLY, dials};

dials! {
    /// Added to the level's quota.
    quota = 0, -20..=20, ANY;
    /// Added to the five hands.
    hands = 0, -3..=5, ANY;
    /// Axes and potions that lie at home at the start.
    axes = 1, 0..=4, ANY;
    potions = 1, 0..=4, ANY;
    /// How many kills leave the axe whole.
    edge = 0, 0..=20, ANY;
    /// At 1, stuck and locked doors open with no tool, and no noise.
    picks = 0, 0..=1, ANY;
    /// The share of the hoards that the ledger lists, in hundredths.
    ledger = 50, 0..=100, ANY;
    /// At 1, every troll's habit is known from the start.
    lore = 0, 0..=1, ANY;
    /// Turns added to the time at which each place is lost.
    delay = 0, -6..=30, ANY;
    /// The pieces that the first bribe takes, how many more each one after it takes, and the turns that it buys.
    bribe = 1, 0..=5, ANY;
    inflation = 1, 0..=5, ANY;
    peace = 6, 2..=99, ANY;
    /// The pieces beyond the quota that a potion guards.
    guard = 0, -20..=99, ANY;
    /// The pieces that a thief takes at a time.
    bite = 1, 1..=9, ANY;
    /// From how many doors off a tracker smells gold.
    scent = 3, 0..=20, ANY;
    /// At 1, no troll sleeps.
    noise = 0, 0..=1, ANY;
    /// What gold is worth, in hundredths of the usual.
    worth = 100, 10..=400, ANY;
    /// The first piece beyond the quota adds this many points, the second twice as many, and so on.
    greed = 50, 0..=500, ANY;
    /// Points for each troll killed.
    bounty = 50, 0..=2000, ANY;
    /// Points for each turn that a winner has to spare.
    haste = 15, 0..=200, ANY;
    /// Added to the level's gold and trolls.
    gold = 0, -20..=50, DEAL_ONLY;
    trolls = 0, -20..=20, DEAL_ONLY;
    /// Hoards for each hundred pieces.
    scatter = 30, 5..=100, DEAL_ONLY;
    /// How long the flood takes from first room to last, in hundredths of the level's time.
    pace = 100, 30..=300, DEAL_ONLY;
    /// How many doors are stuck, besides those that the maze has.
    stuck = 1, 0..=30, DEAL_ONLY;
    /// At 1, a troll keeps a post in the room that most ways home lead through.
    gate = 0, 0..=1, DEAL_ONLY;
    /// At 1, the gold that is lost last is worth the most.
    reversed = 0, 0..=1, DEAL_ONLY;
    /// At 1, the half of the hoards that is lost first has one piece each.
    thin = 0, 0..=1, DEAL_ONLY;
    /// Every troll works for this many turns, and then sleeps for as many.
    shift = 0, 0..=50, DEAL_ONLY;
}
