//! A treasure map: where its spot is buried, and what the map gives away.

use serde::{Deserialize, Serialize};

use crate::engine::play::Dice;
use crate::quests::wilds::land::{Country, Ground, RADIUS, Square, is_inside, rating};

/// A map shows this far on every side of its spot.
pub(crate) const REACH: i32 = 8;
/// A scan shows this far on every side of the player.
pub(crate) const SIGHT: i32 = 18;
/// How far the middle of the closeness bands may be from the spot.
pub(crate) const DECOY: i32 = 12;
/// The outer edge of each band of closeness but the last.
pub(crate) const BANDS: [i32; 2] = [20, 50];
/// With fewer bearings that meet something, a map read aloud is too bare to go by.
const LEAST_BEARINGS: usize = 4;
/// What tells one map from another. No more than these are about at once.
pub(crate) const MARKS: [&str; 12] = [
    "faded", "torn", "stained", "scorched", "chewed", "damp", "greasy", "patched", "mouldy", "creased", "smudged",
    "brittle",
];

/// The part of the country that a map's words point to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct District {
    pub(crate) middle: Square,
    pub(crate) slack: i32,
}

impl District {
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> + Clone {
        self.middle.around(self.slack)
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        (square - self.middle).length() <= self.slack
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Map {
    /// One of [`MARKS`].
    pub(crate) mark: usize,
    pub(crate) spot: Square,
    #[serde(rename = "sector")]
    pub(crate) district: District,
    /// What closeness is measured from. It is not the spot, so closeness can't lead there.
    pub(crate) decoy: Square,
    /// Out of 100.
    pub(crate) rating: i64,
}

/// What is underfoot, and on each bearing the first change within [`REACH`], with its distance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Survey {
    pub(crate) underfoot: Ground,
    pub(crate) bearings: [Option<(Ground, i32)>; 8],
}

impl Survey {
    pub(crate) fn of(country: &Country, square: Square) -> Self {
        let underfoot = country.at(square);
        let change = |way| {
            (1..=REACH)
                .map(|far| (country.at(square + Square::step(way) * far), far))
                .find(|&(met, _)| met != underfoot)
        };
        Self { underfoot, bearings: std::array::from_fn(change) }
    }
}

/// How close a player is to a map's decoy: 0 for the nearest band.
pub(crate) fn band(decoy: Square, player: Square) -> usize {
    BANDS.iter().filter(|&&edge| (player - decoy).length() > edge).count()
}

/// What kind of map is wanted.
pub(crate) struct Order {
    pub(crate) mark: usize,
    pub(crate) difficulty: i64,
    pub(crate) slack: i32,
    /// The nearest to Moonhaven that the spot may be, and the farthest.
    pub(crate) range: [i32; 2],
}

impl Order {
    /// Easy, near, and with little ground to search.
    pub(crate) fn first(slack: i32) -> Self {
        Self { mark: 0, difficulty: 0, slack: slack.min(7), range: [14, 26] }
    }

    pub(crate) fn loot(mark: usize, difficulty: i64, slack: i32) -> Self {
        Self { mark, difficulty, slack, range: [slack + 8, RADIUS - 15] }
    }
}

impl Map {
    /// Of a few fair spots, the one that is nearest to the difficulty wanted, and not too far `from` the player.
    pub(crate) fn draw(country: &Country, order: &Order, from: Square, dice: &mut Dice) -> Option<Self> {
        const CHOICES: usize = 8;
        const MOST_TRIES: usize = 5000;
        let fair = (0..MOST_TRIES).filter_map(|_| Self::try_a_spot(country, order, dice));
        fair.take(CHOICES).min_by_key(|map| {
            (map.rating - order.difficulty).abs() + i64::from(((map.spot - from).length() - 40).max(0) / 3)
        })
    }

    pub(crate) fn try_a_spot(country: &Country, order: &Order, dice: &mut Dice) -> Option<Self> {
        let mut within = |radius: i32| {
            let [north, east] = [(); 2].map(|()| dice.below(2 * radius as usize + 1) as i32 - radius);
            Square { north, east }
        };
        let spot = within(order.range[1]);
        if spot.length() < order.range[0] || !country.mainland[spot] || !country.at(spot).is_wild() {
            return None;
        }
        let (rough, round) = (spot + within(order.slack - 2), |n: i32| (n + 2).div_euclid(5) * 5);
        let district =
            District { middle: Square { north: round(rough.north), east: round(rough.east) }, slack: order.slack };
        // The survey is drawn from the picture, so a spot with no twin in words has none in pictures.
        let survey = Survey::of(country, spot);
        let is_twin = |other: Square| {
            other != spot && country.at(other) == survey.underfoot && Survey::of(country, other) == survey
        };
        if survey.bearings.iter().flatten().count() < LEAST_BEARINGS || district.squares().any(is_twin) {
            return None;
        }
        let rating = rating::rate(country, spot, district);
        Some(Self { mark: order.mark, spot, district, decoy: spot + within(DECOY), rating })
    }

    /// 0 for the nearest band.
    pub(crate) fn band(&self, player: Square) -> usize {
        band(self.decoy, player)
    }

    pub(crate) fn name(&self) -> String {
        format!("{} map", MARKS[self.mark])
    }

    /// Whether a map from a save is safe to use.
    pub(crate) fn fits(&self) -> bool {
        let near = |square: Square| is_inside(Square { north: square.north / 2, east: square.east / 2 });
        self.mark < MARKS.len()
            && [self.spot, self.district.middle, self.decoy].into_iter().all(near)
            && (0..=RADIUS).contains(&self.district.slack)
            && (0..=100).contains(&self.rating)
    }
}
