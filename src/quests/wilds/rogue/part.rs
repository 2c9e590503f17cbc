//! The parts of the country that a map's words can tell apart, and the plots by which ground is counted as seen.

use serde::{Deserialize, Serialize, Serializer};

use crate::engine::text::list;
use crate::quests::wilds::land::{RADIUS, Square};

/// The side of a plot.
const PLOT: i32 = 6;
/// Plots from the middle of the country to its edge.
const PLOTS_OUT: i32 = RADIUS / PLOT + 1;
/// Where each band begins, in plots from Moonhaven, and where the last one ends.
const EDGES: [i32; 5] = [0, 4, 9, 14, PLOTS_OUT];
const DEGREES: [&str; 4] = ["slightly ", "", "far ", "very far "];
/// The outermost band that has maps.
pub(super) const FAR: i32 = 3;

/// A band from 1 to 4 on each axis. It is negative to the south and to the west.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Part {
    north: i32,
    east: i32,
}

fn band_of(squares: i32) -> i32 {
    let plot = squares.div_euclid(PLOT);
    let out = if plot < 0 { -plot - 1 } else { plot };
    let band = EDGES[..4].iter().filter(|&&edge| edge <= out).count() as i32;
    if plot < 0 { -band } else { band }
}

/// The first plot of a band and its last.
fn plots_of(band: i32) -> [i32; 2] {
    let [near, beyond] = [EDGES[band.unsigned_abs() as usize - 1], EDGES[band.unsigned_abs() as usize]];
    if band < 0 { [-beyond, -near - 1] } else { [near, beyond - 1] }
}

fn band_told(band: i32, ways: [&str; 2]) -> String {
    [DEGREES[band.unsigned_abs() as usize - 1], ways[usize::from(band < 0)]].concat()
}

impl Part {
    pub(super) fn of(square: Square) -> Self {
        Self { north: band_of(square.north), east: band_of(square.east) }
    }

    /// Those in which a map's spot may lie.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let bands = || (-FAR..=FAR).filter(|&band| band != 0);
        bands().flat_map(move |north| bands().map(move |east| Self { north, east }))
    }

    pub(super) fn contains(self, square: Square) -> bool {
        Self::of(square) == self
    }

    /// 1 for the four parts that meet at Moonhaven.
    pub(super) fn ring(self) -> i32 {
        self.north.abs().max(self.east.abs())
    }

    /// Whether it is the same part, or one of the eight around it.
    pub(super) fn borders(self, other: Self) -> bool {
        let is_next = |one: i32, other: i32| (one - other).abs() <= 1 || one * other == -1;
        is_next(self.north, other.north) && is_next(self.east, other.east)
    }

    /// Its southwest corner and its northeast.
    pub(super) fn corners(self) -> [Square; 2] {
        let ([south, north], [west, east]) = (plots_of(self.north), plots_of(self.east));
        let last = Square { north: PLOT - 1, east: PLOT - 1 };
        [Square { north: south, east: west } * PLOT, Square { north, east } * PLOT + last]
    }

    pub(super) fn middle(self) -> Square {
        let [low, high] = self.corners();
        Square { north: (low.north + high.north) / 2, east: (low.east + high.east) / 2 }
    }

    pub(super) fn squares(self) -> impl Iterator<Item = Square> {
        let [low, high] = self.corners();
        (low.north..=high.north).flat_map(move |north| (low.east..=high.east).map(move |east| Square { north, east }))
    }

    /// The middle of each of its plots.
    pub(super) fn plots(self) -> impl Iterator<Item = Square> {
        let ([south, north], [west, east]) = (plots_of(self.north), plots_of(self.east));
        (south..=north).flat_map(move |north| (west..=east).map(move |east| plot_middle(Square { north, east } * PLOT)))
    }

    /// "north and slightly west"
    pub(super) fn told(self) -> String {
        [&band_told(self.north, ["north", "south"]), " and ", &band_told(self.east, ["east", "west"])].concat()
    }

    /// "far N, near W", for a pane.
    pub(super) fn short(self) -> String {
        [&band_told(self.north, ["N", "S"]), ", ", &band_told(self.east, ["E", "W"])]
            .concat()
            .replace("slightly", "near")
    }
}

impl Serialize for Part {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.told())
    }
}

/// "north and slightly west of Moonhaven"
pub(super) fn whereabouts(square: Square) -> String {
    let axes = [(square.north, ["north", "south"]), (square.east, ["east", "west"])];
    let ways: Vec<String> =
        axes.iter().filter(|(far, _)| *far != 0).map(|&(far, ways)| band_told(band_of(far), ways)).collect();
    if ways.is_empty() { "in Moonhaven".to_owned() } else { format!("{} of Moonhaven", list(&ways, "and")) }
}

pub(super) fn plot_middle(square: Square) -> Square {
    let middle = |squares: i32| squares.div_euclid(PLOT) * PLOT + PLOT / 2;
    Square { north: middle(square.north), east: middle(square.east) }
}

/// The plots that the player has seen: a row for each from south to north, and a bit for each from west to east.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Seen(Vec<u64>);

impl Default for Seen {
    fn default() -> Self {
        Self(vec![0; 2 * PLOTS_OUT as usize])
    }
}

impl Seen {
    fn row_and_bit(square: Square) -> (usize, u64) {
        let nth = |squares: i32| (squares.clamp(-RADIUS, RADIUS).div_euclid(PLOT) + PLOTS_OUT) as usize;
        (nth(square.north), 1 << nth(square.east))
    }

    pub(super) fn has(&self, square: Square) -> bool {
        let (row, bit) = Self::row_and_bit(square);
        self.0[row] & bit != 0
    }

    /// Adds each plot whose middle is within `sight`.
    pub(super) fn look_from(&mut self, at: Square, sight: i32) {
        let middles = Square::HOME.around(sight / PLOT + 1).map(|plots| plot_middle(at + plots * PLOT));
        for (row, bit) in middles.filter(|&middle| at.span(middle) <= sight * sight).map(Self::row_and_bit) {
            self.0[row] |= bit;
        }
    }

    pub(super) fn fits(&self) -> bool {
        self.0.len() == 2 * PLOTS_OUT as usize
    }
}
