//! The bots of the Wilds. They type commands and see only JSON mode.
//!
//! Both find a spot by matching pictures. The careful one fights only when it is sure to win, or
//! failing that stakes all but one hit point. The reckless one stakes evens.

#[cfg(test)]
mod by_closeness;
mod by_picture;
#[cfg(test)]
mod by_words;
#[cfg(test)]
mod trials;

use self::by_picture::PictureSearch;
use super::land::Square;
use super::state::TREASURES_TO_WIN;
use super::view::{Kind, Sighted, Status};
use crate::engine::play::{Bot, Observation};

type Sight = Observation<Sighted, Status>;

/// A way to find the spot of the first map held. It starts from the reply to reading that map.
trait Search {
    fn next(&mut self, seen: &Sight) -> String;
}

fn go_to(square: Square) -> String {
    if square == Square::HOME { "go home".to_owned() } else { format!("go to {}", square.typed()) }
}

#[derive(Clone, Default)]
pub(super) struct WildsBot {
    careful: bool,
    /// The map being sought, and the search for it.
    search: Option<(String, PictureSearch)>,
    /// Where treasure had to be left.
    cache: Option<Square>,
    chosen: String,
}

impl Bot<Sighted, Status> for WildsBot {
    fn new(style: &str) -> Self {
        Self { careful: style == "careful", ..Self::default() }
    }

    fn observe(&mut self, seen: &Sight) {
        let at = seen.status.at;
        self.cache = if is_anything_lying(seen) { Some(at) } else { self.cache.filter(|&cache| cache != at) };
        // A search is a row of steps, so it starts again if one was not followed.
        let first_map = seen.status.districts.first().map(|held| &held.map);
        self.search.take_if(|(map, _)| first_map != Some(map) || seen.typed != self.chosen);
    }

    fn choose(&mut self, seen: &Sight) -> String {
        let (status, carried) = (&seen.status, seen.status.carried);
        let has_enough = status.treasures + carried >= TREASURES_TO_WIN;
        self.chosen = match (self.cache, &mut self.search, status.districts.first()) {
            _ if is_anything_lying(seen) && carried == 0 => "take all".to_owned(),
            (cache, ..) if has_enough || (cache.is_some() && carried > 0) => "go home".to_owned(),
            (Some(cache), ..) => go_to(cache),
            (_, Some((_, search)), _) => search.next(seen),
            (_, _, Some(held)) => {
                self.search = Some((held.map.clone(), PictureSearch::default()));
                format!("read {} picture", held.map)
            }
            _ => self.fight(seen),
        };
        self.chosen.clone()
    }
}

fn is_anything_lying(seen: &Sight) -> bool {
    seen.here.iter().any(|thing| matches!(thing.kind, Kind::Treasure | Kind::Map))
}

impl WildsBot {
    fn fight(&self, seen: &Sight) -> String {
        let (hp, has_hunted) = (seen.status.hp, seen.typed == "hunt");
        let cannot_mend = seen.typed == "rest" && !seen.ok;
        match seen.status.foe.as_ref().map(|foe| foe.foe_hp) {
            Some(foe) if !self.careful => format!("wager {}!", foe.min(hp)),
            Some(foe) if hp >= 2 * foe => format!("wager {}", 2 * foe),
            Some(_) if cannot_mend => format!("wager {}!", (hp - 1).max(1)),
            Some(_) if has_hunted || seen.typed.starts_with("wager") => "rest".to_owned(),
            None if has_hunted && !seen.ok => "rest".to_owned(),
            _ => "hunt".to_owned(),
        }
    }
}
