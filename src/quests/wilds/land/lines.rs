//! Walks that keep to a line: a point of the compass, a road, a river or the coast.

use std::collections::BTreeMap;

use crate::quests::compass::COMPASS;
use crate::quests::wilds::land::{Country, Ground, Square, nearest};

/// How far `follow` goes, unless it is told: a new scan then overlaps the last.
pub(crate) const STAGE: usize = 12;

/// Something long enough to follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Line {
    Road,
    River,
    Coast,
}

impl Line {
    pub(crate) const ALL: [Self; 3] = [Self::Road, Self::River, Self::Coast];

    pub(crate) fn name(self) -> &'static str {
        ["road", "river", "coast"][self as usize]
    }
}

impl Country {
    /// Straight on, leg after leg. If the sea is in the way, the path ends there, with the way that it lies.
    pub(crate) fn stride(&self, from: Square, legs: &[(usize, usize)]) -> (Vec<Square>, Option<usize>) {
        let (mut path, mut at) = (Vec::new(), from);
        for way in legs.iter().flat_map(|&(way, squares)| std::iter::repeat_n(way, squares)) {
            at = at + Square::step(way);
            if !self.mainland[at] {
                return (path, Some(way));
            }
            path.push(at);
        }
        (path, None)
    }

    fn is_on(&self, line: Line, square: Square) -> bool {
        match line {
            Line::Road => self.at(square).is_paved() && self.mainland[square],
            Line::River => matches!(self.at(square), Ground::River | Ground::Bridge) && self.mainland[square],
            Line::Coast => self.is_coast(square),
        }
    }

    pub(crate) fn nearest_on(&self, line: Line, from: Square, sight: i32) -> Option<Square> {
        nearest(from, sight, |square| self.is_on(line, square))
    }

    /// The way along `line` from `start` that best keeps to the way `asked` for, or else to `heading`. The error has
    /// the bearings that it does run on.
    pub(crate) fn follow(
        &self,
        line: Line,
        start: Square,
        squares: usize,
        asked: Option<Square>,
        heading: Square,
    ) -> Result<Vec<Square>, Vec<&'static str>> {
        let branches = self.branches(line, start, squares);
        let way_of = |branch: &Vec<Square>| branch.last().map_or(Square::HOME, |&end| end - start);
        let wanted = asked.unwrap_or(heading);
        let best = branches.iter().rev().max_by_key(|branch| (way_of(branch).dot(wanted), branch.len()));
        best.filter(|branch| asked.is_none() || way_of(branch).dot(wanted) > 0).cloned().ok_or_else(|| {
            let runs = |&name: &&str| branches.iter().any(|branch| way_of(branch).bearing() == Some(name));
            COMPASS.iter().map(|&(name, ..)| name).filter(runs).collect()
        })
    }

    /// Every way along `line` from `start`, each for `squares` or to its end.
    fn branches(&self, line: Line, start: Square, squares: usize) -> Vec<Vec<Square>> {
        let (mut came_from, mut edge, mut ends) = (BTreeMap::from([(start, start)]), vec![start], Vec::new());
        for _ in 0..squares {
            let before = came_from.clone();
            let mut next_edge = Vec::new();
            for &square in &edge {
                let onward: Vec<Square> =
                    square.neighbours().filter(|next| self.is_on(line, *next) && !before.contains_key(next)).collect();
                // A corner that is cut looks like an end, but its neighbour on the edge goes on.
                let is_corner = || square.neighbours().any(|next| edge.contains(&next));
                ends.extend((onward.is_empty() && square != start && !is_corner()).then_some(square));
                for next in onward {
                    came_from.entry(next).or_insert_with(|| {
                        next_edge.push(next);
                        square
                    });
                }
            }
            if next_edge.is_empty() {
                edge.retain(|&square| square != start);
                break;
            }
            edge = next_edge;
        }
        let path = |end: Square| {
            let back = std::iter::successors(Some(end), |square| came_from.get(square).copied());
            let mut path: Vec<Square> = back.take_while(|&square| square != start).collect();
            path.reverse();
            path
        };
        edge.into_iter().chain(ends).map(path).collect()
    }
}
