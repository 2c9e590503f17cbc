//! The squares that each way of travelling would cross. Nothing here moves the player.

use std::collections::BTreeMap;

use crate::quests::wilds::WildsGame;
use crate::quests::wilds::land::{District, Ground, RADIUS, SIGHT, Square, TOWN, nearest, route};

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

impl WildsGame {
    pub(crate) fn hours_for(&self, square: Square) -> Option<u32> {
        self.wilds.terrain(self.country.at(square)).hours
    }

    pub(crate) fn is_home(&self) -> bool {
        self.state.at.length() <= TOWN
    }

    /// Straight on, leg after leg. If the sea is in the way, the path ends there, with the way that it lies.
    pub(crate) fn stride(&self, legs: &[(usize, usize)]) -> (Vec<Square>, Option<usize>) {
        let (mut path, mut at) = (Vec::new(), self.state.at);
        for way in legs.iter().flat_map(|&(way, squares)| std::iter::repeat_n(way, squares)) {
            at = at + Square::step(way);
            if !self.country.mainland[at] {
                return (path, Some(way));
            }
            path.push(at);
        }
        (path, None)
    }

    /// The quickest way to a square of the mainland.
    pub(crate) fn way_to(&self, goal: Square) -> Vec<Square> {
        route(self.state.at, |square| self.hours_for(square), |square| square == goal).unwrap_or_default()
    }

    /// The middle of a district, or the nearest land to it.
    pub(crate) fn landfall(&self, district: District) -> Square {
        nearest(district.middle, district.slack.min(RADIUS), |square| self.country.mainland[square])
            .unwrap_or(self.state.at)
    }

    pub(crate) fn nearest_ground(&self, ground: Ground) -> Option<Square> {
        nearest(self.state.at, SIGHT, |square| self.country.at(square) == ground && self.country.mainland[square])
    }

    fn is_on(&self, line: Line, square: Square) -> bool {
        match line {
            Line::Road => self.country.at(square).is_paved() && self.country.mainland[square],
            Line::River => {
                matches!(self.country.at(square), Ground::River | Ground::Bridge) && self.country.mainland[square]
            }
            Line::Coast => self.country.is_coast(square),
        }
    }

    pub(crate) fn nearest_on(&self, line: Line) -> Option<Square> {
        nearest(self.state.at, SIGHT, |square| self.is_on(line, square))
    }

    /// Every way along `line` from `start`, each for `squares` or to its end.
    pub(crate) fn branches(&self, line: Line, start: Square, squares: usize) -> Vec<Vec<Square>> {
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
