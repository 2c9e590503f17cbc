//! The land: what each square is, and the ways across it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::{Index, IndexMut};

use crate::quests::wilds::land::Square;

/// The country reaches this far from Moonhaven on every side. Beyond it is ocean.
pub(crate) const RADIUS: i32 = 110;
const SIDE: usize = 2 * RADIUS as usize + 1;
/// Moonhaven's wall stands this far from its middle.
pub(crate) const TOWN: i32 = 2;
/// What a step multiplies its square's cost by. A diagonal counts for more, so that a way runs straight where it can.
pub(crate) const STRAIGHT: u32 = 5;
pub(crate) const DIAGONAL: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Ground {
    Ocean,
    Shallows,
    Beach,
    Grass,
    Plains,
    Forest,
    DeepForest,
    Marsh,
    Hills,
    Mountains,
    River,
    Road,
    Bridge,
    Wall,
    Town,
    Hamlet,
    Ruins,
    Stones,
}

/// Each ground, in order, with its key in a world file.
pub(crate) const GROUNDS: [(&str, Ground); 18] = [
    ("ocean", Ground::Ocean),
    ("shallows", Ground::Shallows),
    ("beach", Ground::Beach),
    ("grass", Ground::Grass),
    ("plains", Ground::Plains),
    ("forest", Ground::Forest),
    ("deep_forest", Ground::DeepForest),
    ("marsh", Ground::Marsh),
    ("hills", Ground::Hills),
    ("mountains", Ground::Mountains),
    ("river", Ground::River),
    ("road", Ground::Road),
    ("bridge", Ground::Bridge),
    ("wall", Ground::Wall),
    ("town", Ground::Town),
    ("hamlet", Ground::Hamlet),
    ("ruins", Ground::Ruins),
    ("stones", Ground::Stones),
];

impl Ground {
    pub(crate) fn is_sea(self) -> bool {
        self <= Self::Shallows
    }

    /// Open country, where a beast may lair or a treasure lie.
    pub(crate) fn is_wild(self) -> bool {
        (Self::Beach..=Self::Mountains).contains(&self)
    }

    /// Something to steer by.
    pub(crate) fn is_landmark(self) -> bool {
        matches!(self, Self::Beach | Self::Marsh | Self::Mountains) || self >= Self::River && self != Self::Town
    }

    pub(crate) fn is_paved(self) -> bool {
        matches!(self, Self::Road | Self::Bridge | Self::Town | Self::Hamlet)
    }
}

/// A value for every square of the country.
#[derive(Clone, Debug)]
pub(crate) struct Grid<T>(Vec<T>);

pub(crate) fn everywhere() -> impl Iterator<Item = Square> + Clone {
    Square::HOME.around(RADIUS)
}

pub(crate) fn is_inside(square: Square) -> bool {
    square.north.unsigned_abs().max(square.east.unsigned_abs()) <= RADIUS as u32
}

impl<T> Grid<T> {
    pub(crate) fn of(value: impl FnMut(Square) -> T) -> Self {
        Self(everywhere().map(value).collect())
    }

    pub(crate) fn filled(value: T) -> Self
    where
        T: Clone,
    {
        Self(vec![value; SIDE * SIDE])
    }
}

/// A square that is outside stands for the nearest on the edge, which is always ocean.
fn index(square: Square) -> usize {
    (RADIUS - square.north.clamp(-RADIUS, RADIUS)) as usize * SIDE
        + (RADIUS + square.east.clamp(-RADIUS, RADIUS)) as usize
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.0[index(square)]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.0[index(square)]
    }
}

pub(crate) struct Country {
    pub(crate) ground: Grid<Ground>,
    /// Whether a square can be walked to from Moonhaven.
    pub(crate) mainland: Grid<bool>,
}

impl Country {
    pub(crate) fn at(&self, square: Square) -> Ground {
        self.ground[square]
    }

    pub(crate) fn is_coast(&self, square: Square) -> bool {
        self.mainland[square] && square.neighbours().any(|next| self.at(next).is_sea())
    }
}

/// The square within `radius` that is `wanted` and nearest as a crow flies.
pub(crate) fn nearest(from: Square, radius: i32, wanted: impl Fn(Square) -> bool) -> Option<Square> {
    from.around(radius).filter(|&square| wanted(square)).min_by_key(|&square| from.span(square))
}

/// The cheapest ways out from one square.
pub(crate) struct Ways {
    from: Square,
    came_by: Grid<u8>,
}

impl Ways {
    /// Reaches squares in the order of their cost, until one `is_last`. A square with no `cost` is not entered.
    pub(crate) fn spread(
        from: Square,
        cost: impl Fn(Square) -> Option<u32>,
        mut is_last: impl FnMut(Square) -> bool,
    ) -> Self {
        let (mut spent, mut came_by) = (Grid::filled(u32::MAX), Grid::filled(0_u8));
        let mut frontier = BinaryHeap::from([Reverse((0, from))]);
        spent[from] = 0;
        while let Some(Reverse((so_far, square))) = frontier.pop() {
            if so_far > spent[square] {
                continue;
            }
            if is_last(square) {
                break;
            }
            for way in 0..8 {
                let next = square + Square::step(way);
                let total = cost(next).map(|cost| so_far + cost * if way % 2 == 0 { STRAIGHT } else { DIAGONAL });
                if let Some(total) = total.filter(|&total| total < spent[next] && is_inside(next)) {
                    (spent[next], came_by[next]) = (total, way as u8);
                    frontier.push(Reverse((total, next)));
                }
            }
        }
        Self { from, came_by }
    }

    /// From a square that was reached back to the start, with both ends.
    pub(crate) fn back_from(&self, square: Square) -> impl Iterator<Item = Square> {
        let back = |&at: &Square| (at != self.from).then(|| at - Square::step(self.came_by[at].into()));
        std::iter::successors(Some(square), back)
    }

    /// The way to a square that was reached, without the start.
    pub(crate) fn to(&self, square: Square) -> Vec<Square> {
        let mut path: Vec<Square> = self.back_from(square).collect();
        path.pop();
        path.reverse();
        path
    }
}

/// The cheapest way to the first square that is a `goal`, without `from`. A square with no `cost` is not entered.
pub(crate) fn route(
    from: Square,
    cost: impl Fn(Square) -> Option<u32>,
    goal: impl Fn(Square) -> bool,
) -> Option<Vec<Square>> {
    let mut end = None;
    let ways = Ways::spread(from, cost, |square| {
        end = goal(square).then_some(square);
        end.is_some()
    });
    end.map(|end| ways.to(end))
}
