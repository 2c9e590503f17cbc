//! The five shapes that a level can have.

use super::floor::{HEIGHT, Square, WIDTH};
use crate::engine::play::Dice;

pub(super) const THRESHING_FLOOR: usize = 0;
pub(super) const LATTICE: usize = 2;
pub(super) const TRACKLESS_HALL: usize = 3;
const LABYRINTH: usize = 4;

const ROOMS: usize = 5;

/// For each square, whether it is floor.
pub(super) fn carve(shape: usize, dice: &mut Dice) -> Vec<bool> {
    let squares = 0..WIDTH * HEIGHT;
    match shape {
        THRESHING_FLOOR => squares.map(|_| true).collect(),
        LATTICE => squares
            .map(|square| (square % WIDTH, square / WIDTH))
            .map(|(x, y)| (x + y) % 4 == 0 || x % 4 == y % 4)
            .collect(),
        LABYRINTH => maze(dice),
        // The Stump Forest, and the Trackless Hall.
        _ => squares.map(|_| !dice.one_in(3)).collect(),
    }
}

/// Corridors dug between the even squares, depth first, with a few small rooms cut out of them.
fn maze(dice: &mut Dice) -> Vec<bool> {
    let (mut open, mut trail) = (vec![false; WIDTH * HEIGHT], vec![0]);
    open[0] = true;
    while let Some(&at) = trail.last() {
        let leap = |direction: usize| {
            super::floor::step(at, direction).and_then(|gap| Some((gap, super::floor::step(gap, direction)?)))
        };
        let ways: Vec<(Square, Square)> =
            [0, 2, 4, 6].into_iter().filter_map(leap).filter(|&(_, next)| !open[next]).collect();
        match dice.pick(&ways) {
            Some(&(gap, next)) => {
                (open[gap], open[next]) = (true, true);
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
    for _ in 0..ROOMS {
        let corner = 2 * dice.below(HEIGHT / 2) * WIDTH + 2 * dice.below(WIDTH / 2 - 1);
        (0..9).for_each(|nth| open[corner + nth / 3 * WIDTH + nth % 3] = true);
    }
    open
}
