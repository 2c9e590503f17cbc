//! One level's squares: its shape, what stands on it, and what has been seen.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::engine::play::Dice;
use crate::engine::sort::SortOn;
pub(super) use crate::quests::compass::COMPASS;

pub(super) const WIDTH: usize = 30;
pub(super) const HEIGHT: usize = 13;
pub(super) const SHAPES: usize = 5;

/// Counted along the rows.
pub(super) type Square = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Thing {
    Monster(usize),
    Treasure(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Floor {
    /// From 0.
    pub(super) shape: usize,
    #[serde(with = "bits")]
    pub(super) open: Vec<bool>,
    #[serde(with = "bits")]
    pub(super) seen: Vec<bool>,
    /// What has not been beaten or taken yet.
    pub(super) things: Vec<(Square, Thing)>,
    pub(super) player: Square,
}

pub(super) fn step(from: Square, direction: usize) -> Option<Square> {
    let (_, across, down) = COMPASS[direction];
    let (x, y) = ((from % WIDTH).checked_add_signed(across)?, (from / WIDTH).checked_add_signed(down)?);
    (x < WIDTH && y < HEIGHT).then_some(y * WIDTH + x)
}

pub(super) fn around(square: Square) -> impl Iterator<Item = Square> {
    static AROUND: LazyLock<Vec<Vec<Square>>> = LazyLock::new(|| {
        // Straight steps first, so that a path does not zigzag.
        let steps = |from| [0, 2, 4, 6, 1, 3, 5, 7].into_iter().filter_map(|direction| step(from, direction)).collect();
        (0..WIDTH * HEIGHT).map(steps).collect()
    });
    AROUND[square].iter().copied()
}

/// In king's moves.
pub(super) fn distance(one: Square, other: Square) -> usize {
    (one % WIDTH).abs_diff(other % WIDTH).max((one / WIDTH).abs_diff(other / WIDTH))
}

/// The nearest point of the compass. Nothing, for the same square.
pub(super) fn bearing(from: Square, to: Square) -> Option<&'static str> {
    let (x, y) = ((to % WIDTH) as isize - (from % WIDTH) as isize, (to / WIDTH) as isize - (from / WIDTH) as isize);
    crate::quests::compass::bearing(x, y)
}

/// The squares that can be walked to, nearest first, each with the one before it.
pub(super) fn flood(from: Square, passable: impl Fn(Square) -> bool) -> impl Iterator<Item = (Square, Square)> {
    let (mut queue, mut queued) = (Vec::with_capacity(WIDTH * HEIGHT), [false; WIDTH * HEIGHT]);
    queue.push((from, from));
    queued[from] = true;
    (0..).map_while(move |nth| {
        let (square, before) = *queue.get(nth)?;
        for next in around(square) {
            if !std::mem::replace(&mut queued[next], true) && passable(next) {
                queue.push((next, square));
            }
        }
        Some((square, before))
    })
}

impl Floor {
    pub(super) fn new(shape: usize, monsters: usize, treasures: usize, dice: &mut Dice) -> Self {
        let (open, mut free) = loop {
            let carved = super::shapes::carve(shape, dice);
            let squares: Vec<Square> = (0..carved.len()).filter(|&square| carved[square]).collect();
            // Whatever is walled off from the start becomes wall.
            let joined: Vec<Square> = flood(dice.pick(&squares).copied().unwrap_or(0), |square| carved[square])
                .map(|(square, _)| square)
                .collect();
            if 10 * joined.len() >= 9 * squares.len() {
                let mut open = vec![false; carved.len()];
                joined.iter().for_each(|&square| open[square] = true);
                break (open, joined);
            }
        };
        let player = free.remove(0);
        dice.shuffle(&mut free);
        let mut floor = Self { shape, open, seen: vec![false; WIDTH * HEIGHT], things: Vec::new(), player };
        let [mut monsters, mut treasures] = [monsters, treasures].map(|count| (0..count).collect::<Vec<usize>>());
        dice.shuffle(&mut monsters);
        dice.shuffle(&mut treasures);
        if shape == super::shapes::LATTICE {
            floor.nest(&mut free, &mut monsters, &mut treasures);
        }
        for kind in monsters {
            // Monsters that stand apart can't fence anything off on an open floor.
            let apart =
                free.iter().position(|&square| floor.things.iter().all(|&(other, _)| distance(square, other) > 1));
            floor.things.push((free.remove(apart.unwrap_or(0)), Thing::Monster(kind)));
        }
        floor.things.extend(free.into_iter().zip(treasures.into_iter().map(Thing::Treasure)));
        floor.look_around();
        floor
    }

    /// Puts a treasure between two monsters, so that one fight at least can't be put off.
    fn nest(&mut self, free: &mut Vec<Square>, monsters: &mut Vec<usize>, treasures: &mut Vec<usize>) {
        let guards = |square: Square| around(square).filter(|&next| self.open[next]).collect::<Vec<Square>>();
        let fits =
            |&square: &Square| distance(square, self.player) > 1 && guards(square).len() <= monsters.len().min(2);
        if let Some(nest) = free.iter().copied().find(fits)
            && let Some(treasure) = treasures.pop()
        {
            let posts = guards(nest);
            self.things.push((nest, Thing::Treasure(treasure)));
            self.things.extend(posts.into_iter().zip(std::iter::from_fn(|| monsters.pop().map(Thing::Monster))));
            free.retain(|square| self.things.iter().all(|(taken, _)| taken != square));
        }
    }

    /// Gives the things that were not known before.
    pub(super) fn look_around(&mut self) -> Vec<Thing> {
        let new = self
            .things
            .iter()
            .filter(|&&(square, _)| !self.seen[square] && distance(square, self.player) <= 1)
            .map(|&(_, thing)| thing)
            .collect();
        around(self.player).chain([self.player]).for_each(|square| self.seen[square] = true);
        new
    }

    pub(super) fn known(&self) -> impl Iterator<Item = (Square, Thing)> {
        self.things.iter().copied().filter(|&(square, _)| self.seen[square])
    }

    pub(super) fn square_of(&self, wanted: Thing) -> Option<Square> {
        self.known().find(|&(_, thing)| thing == wanted).map(|(square, _)| square)
    }

    pub(super) fn monster_on(&self, square: Square) -> Option<usize> {
        self.things.iter().find_map(|&(at, thing)| match thing {
            Thing::Monster(kind) if at == square => Some(kind),
            _ => None,
        })
    }

    pub(super) fn monsters_left(&self) -> usize {
        self.things.iter().filter(|(_, thing)| matches!(thing, Thing::Monster(_))).count()
    }

    /// The squares that the player knows a way to, nearest first.
    pub(super) fn walkable(&self) -> impl Iterator<Item = (Square, Square)> {
        let mut clear: Vec<bool> = self.open.iter().zip(&self.seen).map(|(&open, &seen)| open & seen).collect();
        for &(square, thing) in &self.things {
            clear[square] &= matches!(thing, Thing::Treasure(_));
        }
        flood(self.player, move |square| clear[square])
    }

    /// The steps to the nearest square that is a `goal`. None are needed if the player is on one.
    pub(super) fn path(&self, goal: impl Fn(Square) -> bool) -> Option<Vec<Square>> {
        let mut before = [0; WIDTH * HEIGHT];
        let (end, _) =
            self.walkable().inspect(|&(square, from)| before[square] = from).find(|&(square, _)| goal(square))?;
        let mut path: Vec<Square> = std::iter::successors(Some(end), |&square| Some(before[square]))
            .take_while(|&square| square != self.player)
            .collect();
        path.reverse();
        Some(path)
    }

    pub(super) fn path_to(&self, thing: Thing) -> Option<Vec<Square>> {
        let at = self.square_of(thing)?;
        self.path(|square| distance(square, at) <= 1)
    }

    pub(super) fn path_to_unseen(&self) -> Option<Vec<Square>> {
        self.path(|square| around(square).any(|next| !self.seen[next])).filter(|path| !path.is_empty())
    }

    /// The known things that the player can get next to, nearest first.
    pub(super) fn within_reach(&self) -> Vec<Thing> {
        let mut order = [usize::MAX; WIDTH * HEIGHT];
        self.walkable().enumerate().for_each(|(nth, (square, _))| order[square] = nth);
        let nearness =
            |at: Square| around(at).chain([at]).map(|square| order[square]).min().filter(|&nth| nth < usize::MAX);
        let mut found: Vec<(usize, Thing)> =
            self.known().filter_map(|(at, thing)| Some((nearness(at)?, thing))).collect();
        found.sort_on(|&(nth, _)| nth);
        found.into_iter().map(|(_, thing)| thing).collect()
    }

    /// The percentage of the floor, rounded up. Nothing on the trackless level.
    pub(super) fn unexplored(&self) -> Option<usize> {
        (self.shape != super::shapes::TRACKLESS_HALL)
            .then(|| (100 * self.unseen_squares()).div_ceil(self.open_squares().max(1)))
    }

    pub(super) fn open_squares(&self) -> usize {
        self.open.iter().filter(|&&open| open).count()
    }

    pub(super) fn unseen_squares(&self) -> usize {
        self.open.iter().zip(&self.seen).filter(|&(&open, &seen)| open && !seen).count()
    }
}

/// One character for each square.
mod bits {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(super) fn serialize<S: Serializer>(bits: &[bool], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&bits.iter().map(|&bit| if bit { '1' } else { '0' }).collect::<String>())
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<bool>, D::Error> {
        let bits: Vec<bool> = String::deserialize(deserializer)?.chars().map(|c| c == '1').collect();
        if bits.len() == super::WIDTH * super::HEIGHT {
            Ok(bits)
        } else {
            Err(D::Error::custom("a floor is the wrong size"))
        }
    }
}
