//! Finds one map's spot with only the eight bearings of `read map aloud` and `survey`.
//!
//! It reads those words back, because what it measures is whether they are enough.
//! It takes no notice of pictures or of the lists of landmarks. It remembers the terrain that each
//! survey tells of, crosses off the places that can't be the spot, and steps towards the likeliest.

use std::collections::BTreeMap;

use super::{Search, Sight, go_to};
use crate::engine::play::digest;
use crate::engine::text::plain_text;
use crate::quests::compass::direction;
use crate::quests::wilds::land::{REACH, Square};

#[derive(Default)]
pub(super) struct WordSearch {
    /// What the map's words say of the squares round its spot.
    map: Vec<(Square, u64)>,
    candidates: Vec<Square>,
    known: BTreeMap<Square, u64>,
    bound_for: Option<Square>,
}

/// The squares that a survey tells of, each with a digest of its terrain's name.
fn told(text: &str) -> Vec<(Square, u64)> {
    let rows: Vec<(&str, &str)> = text.lines().filter_map(|line| line.strip_prefix("  ")?.split_once(": ")).collect();
    let underfoot = digest(rows[0].1);
    let mut squares = vec![(Square::HOME, underfoot)];
    for (way, change) in &rows[1..] {
        let step = Square::step(direction(way).unwrap());
        let change = change.rsplit_once(" at ").map(|(name, far)| (far.parse::<i32>().unwrap(), digest(name)));
        squares.extend((1..change.map_or(REACH + 1, |(far, _)| far)).map(|far| (step * far, underfoot)));
        squares.extend(change.map(|(far, name)| (step * far, name)));
    }
    squares
}

impl Search for WordSearch {
    fn next(&mut self, seen: &Sight) -> String {
        let at = seen.status.at;
        if self.map.is_empty() {
            (self.map, self.candidates) =
                (told(&plain_text(&seen.blocks)), seen.status.districts[0].district.squares().collect());
            return "seek".to_owned();
        }
        if seen.typed == "survey" {
            let here = told(&plain_text(&seen.blocks));
            if here == self.map && self.candidates.contains(&at) {
                return "dig".to_owned();
            }
            self.known.extend(here.into_iter().map(|(way, name)| (at + way, name)));
            let agrees = |place: Square, &(way, name): &(Square, u64)| {
                self.known.get(&(place + way)).is_none_or(|&known| known == name)
            };
            self.candidates.retain(|&place| place != at && self.map.iter().all(|square| agrees(place, square)));
        } else if let Some(goal) = self.bound_for.filter(|_| !seen.ok) {
            self.candidates.retain(|&place| place != goal);
        } else {
            return "survey".to_owned();
        }
        // A place is the likelier for each change of terrain that it is known to share with the map.
        let promise = |place: Square| {
            let shared = self.map.iter().filter(|&&(way, _)| self.known.contains_key(&(place + way)));
            shared.map(|&(_, name)| if name == self.map[0].1 { 1 } else { 6 }).sum::<i32>() - 2 * (place - at).length()
        };
        let goal = self.candidates.iter().copied().max_by_key(|&place| promise(place)).unwrap();
        self.bound_for = Some(goal);
        go_to(goal)
    }
}
