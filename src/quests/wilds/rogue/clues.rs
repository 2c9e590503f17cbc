//! What a map says of its landmark, and what a visitor sees there. Neither has a distance that the other has.

use serde::{Serialize, Serializer};

use crate::quests::compass::{COMPASS, direction};
use crate::quests::wilds::land::{Country, GROUNDS, Ground, Square};

/// Signs are the ground within this many squares of a landmark.
pub(super) const SURROUNDINGS: i32 = 5;
/// Fewer squares than this are too few to be a sign.
const LEAST_SQUARES: i32 = 4;
/// Ground whose middle is nearer than this to the landmark lies no way in particular.
const OFF_CENTRE: i32 = 2;
/// How far a visitor is told of the line that a cross lies on.
pub(super) const LINE: usize = 6;

impl Serialize for Ground {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(GROUNDS[*self as usize].0)
    }
}

/// A point of the compass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Way(pub(super) usize);

impl Way {
    /// The nearest point. Nothing, for no distance at all.
    pub(super) fn of(offset: Square) -> Option<Self> {
        direction(offset.bearing()?).map(Self)
    }

    pub(super) fn name(self) -> &'static str {
        COMPASS[self.0].0
    }

    pub(super) fn short(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][self.0]
    }

    pub(super) fn step(self) -> Square {
        Square::step(self.0)
    }

    pub(super) fn opposite(self) -> Self {
        Self((self.0 + 4) % 8)
    }
}

impl Serialize for Way {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// Some ground near a landmark, and the side on which most of it lies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Sign {
    pub(super) ground: Ground,
    pub(super) way: Option<Way>,
}

/// The most striking ground comes first.
pub(super) fn signs(country: &Country, landmark: Square) -> Vec<Sign> {
    let mut sums = [(0, Square::HOME); GROUNDS.len()];
    for square in landmark.around(SURROUNDINGS).filter(|&square| square != landmark) {
        let ground = if country.at(square).is_sea() { Ground::Ocean } else { country.at(square) };
        let (count, sum) = &mut sums[ground as usize];
        (*count, *sum) = (*count + 1, *sum + (square - landmark));
    }
    let sign = |&(_, ground): &(&str, Ground)| {
        let (count, sum) = sums[ground as usize];
        let way = Way::of(sum).filter(|_| sum.length() >= OFF_CENTRE * count);
        (count >= LEAST_SQUARES && ground <= Ground::Road).then_some(Sign { ground, way })
    };
    GROUNDS.iter().rev().filter_map(sign).collect()
}

/// The one sign of a landmark that shows from afar. That a bridge has a river goes without saying.
pub(super) fn glimpse(landmark: Ground, signs: &[Sign]) -> Option<Ground> {
    signs.iter().map(|sign| sign.ground).find(|&ground| (landmark, ground) != (Ground::Bridge, Ground::River))
}

/// The ground of each square going one way from a landmark.
pub(super) fn line(country: &Country, landmark: Square, way: Way) -> [Ground; LINE] {
    std::array::from_fn(|nth| country.at(landmark + way.step() * (nth as i32 + 1)))
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Edge {
    /// The last square of its ground before the other.
    Before,
    /// The first square of its ground after the other.
    After,
}

/// Where a cross lies: due some way from the landmark, at the edge between its own ground and another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Cross {
    pub(super) way: Way,
    pub(super) ground: Ground,
    pub(super) edge: Edge,
    pub(super) other: Ground,
}

impl Cross {
    /// How many steps along a line the words lead, if they make sense of it.
    pub(super) fn steps(self, line: &[Ground; LINE]) -> Option<i32> {
        let (pair, first) = match self.edge {
            Edge::Before => ([self.ground, self.other], 1),
            Edge::After => ([self.other, self.ground], 2),
        };
        line.windows(2).position(|squares| squares == pair).map(|nth| nth as i32 + first)
    }

    /// Each cross that could be told from a landmark, with its spot. None is next to it, or across the sea.
    pub(super) fn all_from(country: &Country, landmark: Square) -> Vec<(Self, Square)> {
        let mut crosses = Vec::new();
        for way in (0..COMPASS.len()).map(Way) {
            let line = line(country, landmark, way);
            for pair in line.windows(2).filter(|pair| pair[0] != pair[1]) {
                let before = Self { way, ground: pair[0], edge: Edge::Before, other: pair[1] };
                let after = Self { way, ground: pair[1], edge: Edge::After, other: pair[0] };
                for cross in [before, after].into_iter().filter(|cross| cross.ground.is_wild()) {
                    let is_dry = |&steps: &i32| steps > 1 && !line[..steps as usize].iter().any(|it| it.is_sea());
                    crosses
                        .extend(cross.steps(&line).filter(is_dry).map(|steps| (cross, landmark + way.step() * steps)));
                }
            }
        }
        crosses
    }
}
