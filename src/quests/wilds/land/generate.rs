//! Makes a country from a seed: relief, then rivers, woods, the town, roads and landmarks.
//!
//! A save holds only the seed, so nothing here may change: nor may `lairs`, nor the order in which
//! `route`, `nearest` and `Square::around` settle ties. A snapshot pins them all. A new generator must
//! stand beside this one, under a new [`VERSION`]. The floats are only added, multiplied, divided and compared, which
//! every platform does alike.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fastnoise_lite::{FastNoiseLite, FractalType};

use crate::engine::play::Dice;
use crate::quests::wilds::dice;
use crate::quests::wilds::land::{Country, Grid, Ground, RADIUS, Square, TOWN, everywhere, nearest, route};

pub(crate) const VERSION: u32 = 1;
/// A river starts where this many squares drain through one.
const CATCHMENT: u32 = 210;
/// One square in this many has ruins or standing stones.
const LANDMARK_RARITY: usize = 520;

/// Smooth values from about -1 to 1, with hills and hollows some `width` squares across.
fn noise(dice: &mut Dice, width: f32, octaves: i32) -> impl Fn(Square) -> f32 + use<> {
    let mut noise = FastNoiseLite::with_seed(dice.below(1 << 30) as i32);
    noise.set_frequency(Some(1.0 / width));
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(octaves));
    // This noise is always 0 at its origin, which would make every Moonhaven alike.
    move |square| noise.get_noise_2d(square.east as f32 + 531.3, square.north as f32 + 277.7)
}

#[derive(Clone, Copy)]
pub(crate) struct Relief {
    /// The sea's surface is at 0.
    pub(crate) height: f32,
    /// How much of the height is a range's.
    ridge: f32,
}

pub(crate) fn relief(seed: u64) -> Grid<Relief> {
    let dice = &mut Dice::new(seed, &[dice::LAND]);
    let (land, ranges, lofty) = (noise(dice, 95.0, 5), noise(dice, 120.0, 4), noise(dice, 90.0, 1));
    Grid::of(|square| {
        let far = Square::HOME.span(square) as f32 / (RADIUS * RADIUS) as f32;
        let rim = (square.length() - (RADIUS - 14)).max(0) as f32 / 14.0;
        let plain = 0.66 - 0.82 * far + 0.62 * land(square) - 1.6 * rim * rim;
        if plain <= 0.0 {
            return Relief { height: plain, ridge: 0.0 };
        }
        // Ranges follow the line where their noise crosses 0, and sink towards the sea and the town.
        let crest = (1.0 - 4.2 * ranges(square).abs()).max(0.0);
        let ridge = crest * (0.72 + 0.6 * lofty(square)) * (plain * 7.0).min(1.0) * (far * 14.0).min(1.0);
        // The town stands on a mound, so that rivers go round it.
        let mound = if square.length() <= TOWN + 1 { 2.0 } else { 0.0 };
        Relief { height: plain + 0.45 * ridge + mound, ridge }
    })
}

/// How the rain runs off.
pub(crate) struct Drainage {
    #[cfg_attr(not(test), expect(dead_code, reason = "tests follow rivers by it"))]
    pub(crate) downstream: Grid<Square>,
    /// The height of the ground once every hollow has silted up to its rim.
    pub(crate) level: Grid<f32>,
    /// How many squares drain through each.
    pub(crate) flow: Grid<u32>,
}

/// Works inland from the sea, always from the lowest square reached.
pub(crate) fn drainage(relief: &Grid<Relief>) -> Drainage {
    let sides = |square: Square| [0, 2, 4, 6].map(|way| square + Square::step(way));
    let mut drained = Grid::of(|square| relief[square].height <= 0.0);
    let shore = everywhere().filter(|&square| drained[square] && sides(square).iter().any(|&next| !drained[next]));
    let mut frontier: BinaryHeap<_> = shore.map(|square| Reverse((0, square))).collect();
    let (mut downstream, mut level) = (Grid::filled(Square::HOME), Grid::of(|square| relief[square].height));
    let mut order = Vec::new();
    while let Some(Reverse((_, square))) = frontier.pop() {
        for next in sides(square) {
            if !std::mem::replace(&mut drained[next], true) {
                (downstream[next], level[next]) = (square, level[next].max(level[square]));
                // Positive floats are in the same order as their bits.
                frontier.push(Reverse((relief[next].height.to_bits(), next)));
                order.push(next);
            }
        }
    }
    let mut flow = Grid::filled(1);
    for &square in order.iter().rev() {
        flow[downstream[square]] += flow[square];
    }
    Drainage { downstream, level, flow }
}

pub(crate) fn generate(seed: u64) -> Country {
    let relief = relief(seed);
    let Drainage { level, flow, .. } = drainage(&relief);
    let dice = &mut Dice::new(seed, &[dice::SETTLEMENT]);
    let (rain, patches) = (noise(dice, 105.0, 2), noise(dice, 11.0, 1));
    let mut ground = Grid::of(|square| {
        let Relief { height, ridge } = relief[square];
        let beside = |sea: bool| square.neighbours().any(|next| (relief[next].height <= 0.0) == sea);
        match () {
            () if height <= 0.0 && (height > -0.05 || height > -0.6 && beside(false)) => Ground::Shallows,
            () if height <= 0.0 => Ground::Ocean,
            () if square.length() < TOWN => Ground::Town,
            () if square.length() == TOWN && square.north * square.east == 0 => Ground::Town,
            () if square.length() == TOWN => Ground::Wall,
            () if flow[square] >= CATCHMENT => Ground::River,
            () if height < 0.022 || height < 0.3 && beside(true) => Ground::Beach,
            () => {
                let patch = patches(square);
                let wet = rain(square) + 0.08 * patch;
                match () {
                    () if ridge + 0.06 * patch > 0.64 => Ground::Mountains,
                    () if ridge + 0.09 * patch > 0.42 => Ground::Hills,
                    () if level[square] - height > 0.045 && wet > 0.0 => Ground::Marsh,
                    () if wet > 0.48 => Ground::DeepForest,
                    () if wet > -0.1 => Ground::Forest,
                    () if wet > -0.4 => Ground::Grass,
                    () => Ground::Plains,
                }
            }
        }
    });
    let mainland = mainland(&ground);
    scatter(&mut ground, dice);
    lay_roads(&mut ground, &mainland, dice);
    Country { ground, mainland }
}

fn mainland(ground: &Grid<Ground>) -> Grid<bool> {
    let (mut mainland, mut waiting) = (Grid::filled(false), vec![Square::HOME]);
    while let Some(square) = waiting.pop() {
        let is_new = |&next: &Square| !ground[next].is_sea() && !std::mem::replace(&mut mainland[next], true);
        waiting.extend(square.neighbours().filter(is_new));
    }
    mainland
}

/// Lone copses and clearings, and the rarer things that people left.
fn scatter(ground: &mut Grid<Ground>, dice: &mut Dice) {
    for square in everywhere() {
        ground[square] = match (ground[square], dice.below(2 * LANDMARK_RARITY)) {
            (Ground::Grass | Ground::Forest | Ground::Hills, 0) | (Ground::DeepForest, 0) => Ground::Ruins,
            (Ground::Grass | Ground::Plains | Ground::Hills, 1 | 2) => Ground::Stones,
            (Ground::Forest | Ground::Plains, 10..32) => Ground::Grass,
            (Ground::Grass | Ground::DeepForest, 10..32) => Ground::Forest,
            (same, _) => same,
        };
    }
}

/// A road goes out to a hamlet on each bearing, from the nearest road that is already there.
fn lay_roads(ground: &mut Grid<Ground>, mainland: &Grid<bool>, dice: &mut Dice) {
    let rough = Grid::of(|_| dice.below(4) as u32);
    for way in [0, 4, 2, 6, 1, 5, 3, 7] {
        let reach = if way % 2 == 0 { 62 + dice.below(30) } else { 42 + dice.below(26) } as i32;
        let aside = Square::step((way + 2) % 8) * (dice.below(41) as i32 - 20);
        let site = |square: Square| mainland[square] && (Ground::Grass..=Ground::Forest).contains(&ground[square]);
        let Some(hamlet) = nearest(Square::step(way) * reach + aside, 25, site) else { continue };
        // The first four go all the way in, so that every side of the town has a road.
        let gate = Square::step(way) * TOWN;
        let cost = |square: Square| match ground[square] {
            Ground::Road | Ground::Bridge => Some(3),
            Ground::Town if square == gate => Some(1),
            Ground::Grass | Ground::Plains => Some(4 + rough[square]),
            Ground::Forest | Ground::Beach => Some(6 + rough[square]),
            Ground::DeepForest | Ground::Hills => Some(10 + rough[square]),
            Ground::Marsh | Ground::Mountains => Some(24),
            Ground::River => Some(18),
            _ => None,
        };
        let joins = |square: Square| if way % 2 == 0 { square == gate } else { ground[square] == Ground::Road };
        for square in route(hamlet, cost, joins).unwrap_or_default() {
            ground[square] = match ground[square] {
                Ground::River => Ground::Bridge,
                paved if paved.is_paved() => paved,
                _ => Ground::Road,
            };
        }
        ground[hamlet] = Ground::Hamlet;
    }
}
