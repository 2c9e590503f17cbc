//! The numbers of Moonhaven that kits and grades can change. docs/writing-tours.md lists them for authors.

use crate::engine::play::{ANY, dials};

dials! {
    /// What the adventurer starts with, and how many relics they can carry.
    health = 12, 4..=40, ANY;
    coins = 10, 0..=200, ANY;
    heirlooms = 0, 0..=3, ANY;
    slots = 3, 1..=6, ANY;
    /// The health that a rest mends, the price of the first, and what each one adds to the price of the next.
    rest = 3, 1..=40, ANY;
    inn = 8, 0..=50, ANY;
    dearer = 5, 0..=20, ANY;
    /// The health that comes back by itself after each leg.
    mend = 0, 0..=20, ANY;
    /// The price of a rumour.
    rumour = 4, 0..=50, ANY;
    /// In hundredths: the shop's prices, what it pays for a relic, and the jobs' fees.
    prices = 100, 50..=400, ANY;
    resale = 30, 0..=45, ANY;
    fees = 100, 0..=400, ANY;
    /// Points: for each coin kept, for the first seal (the second has twice that, and so on), and for passing the trial.
    coin = 20, 0..=200, ANY;
    seal = 150, 0..=1000, ANY;
    prize = 4000, 0..=20_000, ANY;
}
