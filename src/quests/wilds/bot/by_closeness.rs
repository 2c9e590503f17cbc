//! Tries to find a spot by closeness alone: step, read the phrase again, repeat.
//!
//! It is given every chance. It starts in the right district, knows how wide the nearest band is,
//! paces out two of its edges to find its exact middle, and digs outwards from there.

use super::{Search, Sight, go_to};
use crate::engine::sort::SortOn;
use crate::engine::text::plain_text;
use crate::quests::compass::COMPASS;
use crate::quests::wilds::land::{BANDS, District, Square};
use crate::quests::wilds::prose::pictures::CLOSENESS;

#[derive(Default)]
pub(super) struct ClosenessSearch {
    district: Option<District>,
    /// The ways in which an edge is still to be found, and the band's middle as far as it is known.
    ways: Vec<usize>,
    middle: Square,
    holes: Vec<Square>,
    last: String,
}

impl ClosenessSearch {
    fn pace(&mut self, seen: &Sight, way: usize, district: District) -> String {
        let (at, step) = (seen.status.at, Square::step(way));
        let outside = !plain_text(&seen.blocks).contains(CLOSENESS[0]);
        match self.last.as_str() {
            "read map aloud" if !outside => return format!("go {}", COMPASS[way].0),
            "read map aloud" => self.middle = self.middle + step * ((at - self.middle).dot(step) - BANDS[0] - 1),
            last if last.starts_with("go to") || last == "seek" || seen.ok => {
                return "read map aloud".to_owned();
            }
            // The sea is in the way, so the district's middle has to do.
            _ => {}
        }
        self.ways.pop();
        if self.ways.is_empty() {
            self.holes = district.squares().collect();
            self.holes.sort_on(|&hole| -self.middle.span(hole));
            return self.dig(at);
        }
        // One step back is inside the band again.
        go_to(if outside { at - step } else { at })
    }

    fn dig(&mut self, at: Square) -> String {
        let arrived = self.holes.last() == Some(&at);
        if arrived || self.last.starts_with("go to") {
            self.holes.pop();
        }
        if arrived { "dig".to_owned() } else { go_to(self.holes.last().copied().unwrap_or_default()) }
    }
}

impl Search for ClosenessSearch {
    fn next(&mut self, seen: &Sight) -> String {
        self.last = match (self.district, self.ways.last()) {
            (None, _) => {
                let district = seen.status.districts[0].district;
                // Inland, where the sea is least likely to be in the way.
                let inland =
                    [if district.middle.north > 0 { 4 } else { 0 }, if district.middle.east > 0 { 6 } else { 2 }];
                (self.district, self.middle, self.ways) = (Some(district), district.middle, inland.to_vec());
                "seek".to_owned()
            }
            (Some(district), Some(&way)) => self.pace(seen, way, district),
            (Some(_), None) => self.dig(seen.status.at),
        };
        self.last.clone()
    }
}
