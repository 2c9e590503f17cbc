//! Finds one map's spot by matching its picture against scans.
//!
//! It looks as a person does: at one square of each terrain on the map, the scarcest first, then at
//! another of each, and so on, crossing off every place that lacks it.

use std::collections::BTreeMap;

use super::{Search, Sight, go_to};
use crate::engine::text::Block;
use crate::quests::wilds::land::{REACH, SIGHT, Square};

type Symbol = [u8; 2];

#[derive(Clone, Default)]
pub(super) struct PictureSearch {
    /// The map's squares, as ways from its spot, in the order that they are looked at.
    map: Vec<(Square, Symbol)>,
    /// The places that might still be the spot.
    candidates: Vec<Square>,
    land: BTreeMap<Square, Symbol>,
    bound_for: Option<Square>,
    /// It has been told that a place is out at sea, so it now tries those that it has seen most of.
    is_wary: bool,
    /// How many times it has held a square of the map against one of the land.
    pub(super) effort: usize,
}

/// The squares of a reply's picture, but for the cross.
fn picture(seen: &Sight, middle: Square, radius: i32) -> Vec<(Square, Symbol)> {
    let panel = seen
        .blocks
        .iter()
        .find_map(|block| if let Block::Picture(picture) = block { picture.panels.first() } else { None });
    let symbols = panel.into_iter().flatten().flat_map(|row| row.as_bytes().as_chunks::<2>().0).copied();
    middle.around(radius).zip(symbols).filter(|&(square, _)| square != middle).collect()
}

impl PictureSearch {
    fn study(&mut self, seen: &Sight) {
        let mut kinds = BTreeMap::<Symbol, Vec<Square>>::new();
        picture(seen, Square::HOME, REACH)
            .into_iter()
            .for_each(|(way, symbol)| kinds.entry(symbol).or_default().push(way));
        let mut order = Vec::new();
        for (symbol, ways) in kinds {
            // A stride that no count divides, so that the eye jumps about a terrain rather than along it.
            let spread = (0..ways.len()).map(|nth| (nth, ways[nth * 293 % ways.len()]));
            order.extend(spread.map(|(nth, way)| (nth, ways.len(), way, symbol)));
        }
        order.sort_unstable();
        self.map = order.into_iter().map(|(_, _, way, symbol)| (way, symbol)).collect();
        self.candidates = seen.status.districts[0].district.squares().collect();
    }

    fn cross_off(&mut self) {
        for &(way, symbol) in &self.map {
            if self.candidates.len() <= 1 {
                break;
            }
            self.candidates.retain(|&place| {
                let there = self.land.get(&(place + way));
                self.effort += usize::from(there.is_some());
                there.is_none_or(|&there| there == symbol)
            });
        }
    }
}

impl Search for PictureSearch {
    fn next(&mut self, seen: &Sight) -> String {
        let at = seen.status.at;
        if self.map.is_empty() {
            self.study(seen);
            return "seek".to_owned();
        }
        match self.bound_for.take() {
            Some(goal) if !seen.ok => {
                self.candidates.retain(|&place| place != goal);
                self.is_wary = true;
            }
            // The way led through the town, and stopped there.
            Some(goal) if goal != at => {}
            _ if self.candidates.len() == 1 => {}
            _ if seen.typed == "scan" => {
                self.land.extend(picture(seen, at, SIGHT));
                self.cross_off();
            }
            _ => return "scan".to_owned(),
        }
        let unseen = |place: Square| {
            self.map.iter().filter(|&&(way, _)| self.is_wary && !self.land.contains_key(&(place + way))).count()
        };
        match self.candidates.iter().copied().min_by_key(|&place| (unseen(place), at.span(place))) {
            Some(goal) if goal != at => {
                self.bound_for = Some(goal);
                go_to(goal)
            }
            // All of its window has been seen from here, and matches.
            _ => "dig".to_owned(),
        }
    }
}
