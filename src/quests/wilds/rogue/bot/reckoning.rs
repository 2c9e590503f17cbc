//! A bot's rough idea of where things are and how long they take, from bearings, distances and parts.

use super::Sight;
use crate::quests::wilds::land::Square;
use crate::quests::wilds::rogue::dials::Dials;
use crate::quests::wilds::rogue::part::Part;
use crate::quests::wilds::rogue::view::{Clue, Kind, Lie, Sighted};

/// For a square as a crow flies, on a long walk that takes the quickest way: the hours that are spent on roads, on
/// rough ground, and on the rest.
const HOURS_BY_GOING: [f64; 3] = [0.45, 0.4, 1.15];
/// A short walk can seldom use a road.
const SHORT_WALK: f64 = 1.3;
/// The squares between one look-alike and the next, and from the edge of a part to the first.
const BETWEEN_PLACES: f64 = 14.0;
const TO_THE_CROSS: f64 = 4.0;
/// The share of places that a glimpse rules out.
const RULED_OUT: f64 = 0.25;
/// How much of a part is seen from a walk, and from a climb, goes by this many squares of sight.
const WHOLE_PART: f64 = 24.0;

/// `offset` squares from `from`, held within a part.
fn within(part: Part, from: Square, lie: Lie, sign: i32) -> Square {
    let [low, high] = part.corners();
    let guess = from + lie.bearing.map_or(Square::HOME, |way| way.step() * (sign * lie.distance));
    Square { north: guess.north.clamp(low.north, high.north), east: guess.east.clamp(low.east, high.east) }
}

pub(super) struct Reckoning {
    /// Where the bot supposes that it is.
    pub(super) at: Square,
}

impl Reckoning {
    pub(super) fn of(seen: &Sight) -> Self {
        let town = seen.here.iter().find(|thing| thing.kind == Kind::Town);
        Self { at: town.map_or(Square::HOME, |town| within(seen.status.part, Square::HOME, town.lie, -1)) }
    }

    pub(super) fn place_of(&self, part: Part, lie: Lie) -> Square {
        within(part, self.at, lie, 1)
    }

    /// A bearing is rough at any distance, so a far thing is put halfway to the middle of its part.
    pub(super) fn thing(&self, thing: &Sighted) -> Square {
        let (guess, middle) = (self.place_of(thing.part, thing.lie), thing.part.middle());
        if thing.lie.distance < 20 { guess } else { halfway(guess, middle) }
    }

    /// Where the search for a map's spot will go on.
    pub(super) fn site(&self, clue: &Clue) -> Square {
        let only = clue.matched().or(clue.untried().next().filter(|_| clue.prize.places <= 2));
        only.map_or(clue.prize.part.middle(), |place| self.place_of(clue.prize.part, place.lie))
    }
}

fn halfway(one: Square, other: Square) -> Square {
    Square { north: (one.north + other.north) / 2, east: (one.east + other.east) / 2 }
}

/// The hours that things take, with one set of dials.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    per_square: f64,
    dials: Dials,
}

impl Pace {
    pub(super) fn new(dials: Dials) -> Self {
        let [road, rough, rest] = HOURS_BY_GOING;
        // Dear ground can partly be walked round.
        let factor = |dial: i64| (dial as f64 / 100.0).powf(0.8);
        Self {
            per_square: (road * factor(dials.road) + rough * factor(dials.rough) + rest) * dials.pace as f64 / 100.0,
            dials,
        }
    }

    pub(super) fn slowness(&self, weight: i64) -> f64 {
        1.0 + (self.dials.burden * weight) as f64 / 100.0
    }

    /// With nothing carried.
    pub(super) fn walk(&self, from: Square, to: Square) -> f64 {
        f64::from(from.span(to)).sqrt() * self.per_square
    }

    pub(super) fn stroll(&self, squares: f64) -> f64 {
        squares * self.per_square * SHORT_WALK
    }

    /// From the middle of a part to the cross, with so many places left to try, and so many of them unsighted.
    pub(super) fn search(&self, untried: usize, unsighted: usize) -> f64 {
        let tries = (untried.max(1) as f64 - 1.0 - RULED_OUT * unsighted as f64).max(0.0) / 2.0;
        let unseen = unsighted as f64 / untried.max(1) as f64 * (WHOLE_PART / self.dials.sight as f64 - 1.0).max(0.0);
        let looking = unseen * (self.dials.climb as f64).min(self.stroll(BETWEEN_PLACES) / 2.0);
        self.stroll(tries * BETWEEN_PLACES + TO_THE_CROSS) + looking
    }

    /// What is left of the search for a map in hand.
    pub(super) fn search_for(&self, clue: &Clue) -> f64 {
        let unsighted = clue.prize.places - clue.suspects.len();
        if clue.matched().is_some() {
            self.stroll(TO_THE_CROSS / 2.0)
        } else {
            self.search(clue.untried().count() + unsighted, unsighted)
        }
    }
}
