//! A place, counted in squares from the middle of Moonhaven; or the way from one place to another.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use crate::engine::text::list;
use crate::quests::compass::{COMPASS, bearing};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Square {
    pub(crate) north: i32,
    pub(crate) east: i32,
}

impl Square {
    pub(crate) const HOME: Self = Self { north: 0, east: 0 };

    /// One step to a point of the compass.
    pub(crate) fn step(way: usize) -> Self {
        let (_, across, down) = COMPASS[way];
        Self { north: -down as i32, east: across as i32 }
    }

    /// Straight steps first, so that a path does not zigzag.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        [0, 2, 4, 6, 1, 3, 5, 7].into_iter().map(move |way| self + Self::step(way))
    }

    /// The squares up to `radius` away, in reading order.
    pub(crate) fn around(self, radius: i32) -> impl Iterator<Item = Self> + Clone {
        let row = move |north| (-radius..=radius).map(move |east| self + Self { north, east });
        (-radius..=radius).rev().flat_map(row)
    }

    /// In king's moves.
    pub(crate) fn length(self) -> i32 {
        self.north.abs().max(self.east.abs())
    }

    pub(crate) fn dot(self, other: Self) -> i32 {
        self.north * other.north + self.east * other.east
    }

    /// The square of the distance that a crow flies.
    pub(crate) fn span(self, to: Self) -> i32 {
        (to - self).dot(to - self)
    }

    pub(crate) fn bearing(self) -> Option<&'static str> {
        bearing(self.east as isize, -self.north as isize)
    }

    fn parts(self) -> Vec<String> {
        let part = |n: i32, ways: [&str; 2]| (n != 0).then(|| format!("{} {}", n.abs(), ways[usize::from(n < 0)]));
        [part(self.north, ["north", "south"]), part(self.east, ["east", "west"])].into_iter().flatten().collect()
    }

    /// "3 north and 2 west"
    pub(crate) fn told(self) -> String {
        list(&self.parts(), "and")
    }

    /// "3 north 2 west"
    pub(crate) fn typed(self) -> String {
        self.parts().join(" ")
    }

    /// "3N 2W"
    pub(crate) fn short(self) -> String {
        let short = |part: &String| part.split_once(' ').map(|(n, way)| format!("{n}{}", way[..1].to_uppercase()));
        self.parts().iter().filter_map(short).collect::<Vec<_>>().join(" ")
    }
}

impl Add for Square {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { north: self.north + other.north, east: self.east + other.east }
    }
}

impl Sub for Square {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { north: self.north - other.north, east: self.east - other.east }
    }
}

impl Mul<i32> for Square {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self { north: self.north * times, east: self.east * times }
    }
}
