//! The numbers that kits, twists and grades can change. docs/wilds-rogue.md lists them for authors.

use crate::engine::play::{ANY, DEAL_ONLY, dials};

dials! {
    /// Added to the level's season.
    days = 0, -200..=200, ANY;
    /// The snow comes on one of this many nights, from the season's last.
    frost = 8, 1..=60, ANY;
    /// The share of its points, in hundredths, that a treasure keeps if the snow catches its bearer.
    salvage = 50, 0..=100, ANY;
    /// The hit points that the player starts with, in hundredths of the level's.
    health = 100, 10..=1000, ANY;
    /// In hundredths: the time that every walk takes, and on top of that, the time for rough ground and for roads.
    pace = 100, 30..=400, ANY;
    rough = 100, 60..=500, ANY;
    road = 100, 20..=500, ANY;
    /// What each unit of weight carried adds to the time of a walk, in hundredths.
    burden = 2, 0..=30, ANY;
    /// How many squares away a place is seen.
    sight = 10, 5..=24, ANY;
    /// The hours that a climb takes, a dig, and the stalk before a sure win.
    climb = 12, 1..=240, ANY;
    dig = 24, 2..=240, ANY;
    stalk = 16, 0..=240, ANY;
    /// The coins that the player starts with, those that a rumour costs, and a winner's points for each one kept.
    coins = 3, 0..=50, ANY;
    price = 1, 0..=50, ANY;
    coin = 40, 0..=1000, ANY;
    /// How many places the first rumour about a map leaves.
    gossip = 2, 1..=5, ANY;
    /// What a treasure scores, in hundredths.
    worth = 100, 10..=1000, ANY;
    /// Points that a treasure gains for lying beyond the nearest parts, and again for lying far out.
    remote = 100, 0..=2000, ANY;
    /// Points for each hit point of a beaten beast.
    bounty = 0, 0..=100, ANY;
    /// A winner's points: for winning, for each day of the season left, and for the fourth treasure. The fifth has
    /// twice that, and so on.
    prize = 300, 0..=10_000, ANY;
    early = 10, 0..=1000, ANY;
    extra = 250, 0..=2000, ANY;
    /// How many treasures win.
    quota = 3, 1..=9, DEAL_ONLY;
    /// How many places share a map's landmark, and how many share the first map's.
    lookalikes = 4, 3..=7, DEAL_ONLY;
    first = 1, 1..=7, DEAL_ONLY;
    /// How many of the three maps lie far out.
    reach = 0, 0..=2, DEAL_ONLY;
    /// How many beasts have a map, and their strength in hundredths.
    lairs = 6, 0..=9, DEAL_ONLY;
    beasts = 100, 10..=400, DEAL_ONLY;
    /// Hamlets along the roads, besides those at their ends.
    hamlets = 12, 0..=12, DEAL_ONLY;
}
