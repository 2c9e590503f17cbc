//! The hint. It draws only on what the player has been shown.

use super::WildsGame;
use super::land::{Lair, Map, REACH, Square};
use super::prose::pictures::weight;
use super::state::{Item, TREASURES_TO_WIN};
use crate::engine::text::Tone;
use crate::quests::wager::{Stake, Wager};

#[derive(Clone, Copy)]
pub(crate) enum Advice {
    Enough,
    MakeRoom(Item),
    Fetch(Square, Item),
    Unfold,
    Seek,
    Search(Map),
    Choose(Map),
    Stake(Lair, Wager),
    Await,
    Recover,
    Gamble,
    Hunt,
}

impl WildsGame {
    pub(crate) fn advice(&self) -> Advice {
        let state = &self.state;
        let left = state.lying.iter().find(|&&(_, item)| item.find().is_some() || state.maps().next().is_none());
        let nearest_map = state.maps().min_by_key(|map| state.at.span(map.district.middle));
        match (left, state.map_in_hand().or(nearest_map)) {
            _ if state.carried().count() + state.home.len() >= TREASURES_TO_WIN => Advice::Enough,
            (Some(&(_, item)), _) if !self.has_room_for(item) => Advice::MakeRoom(item),
            (Some(&(at, item)), _) => Advice::Fetch(at, item),
            (_, Some(map)) if state.map_in_hand().is_none() => Advice::Choose(map),
            (_, Some(map)) if state.reading != Some(map.mark) => Advice::Unfold,
            (_, Some(map)) if !map.district.contains(state.at) => Advice::Seek,
            (_, Some(map)) => Advice::Search(map),
            (None, None) => self.how_to_get_a_map(),
        }
    }

    fn how_to_get_a_map(&self) -> Advice {
        match (self.foe(), self.quarry(None)) {
            (Some(foe), _) if let Some(wager) = self.bout(foe).wager(Stake::SURE) => Advice::Stake(foe, wager),
            (_, None) => Advice::Await,
            (_, Some(lair)) if self.state.hp < self.level.hp && !self.is_sure_of(lair.kind) => Advice::Recover,
            (foe, quarry) if foe == quarry => Advice::Gamble,
            _ => Advice::Hunt,
        }
    }

    pub(crate) fn command_for(&self, advice: Advice) -> String {
        let command = match advice {
            Advice::Enough | Advice::MakeRoom(_) => "go home",
            Advice::Fetch(at, item) if at == self.state.at => &format!("take {}", item.name(&self.wilds)),
            Advice::Fetch(_, item) => &format!("go to {}", item.name(&self.wilds)),
            Advice::Unfold => "read map",
            Advice::Seek => "seek",
            Advice::Search(_) => "compare",
            Advice::Choose(map) => &format!("read {}", map.name()),
            Advice::Stake(_, wager) => &format!("wager {}", wager.stake),
            Advice::Await | Advice::Recover => "rest",
            Advice::Gamble => "odds",
            Advice::Hunt => "hunt",
        };
        command.to_owned()
    }

    pub(crate) fn tell_advice(&self, advice: Advice) -> String {
        let why = match advice {
            Advice::Enough => "That is all the treasure you need.",
            Advice::MakeRoom(item) => {
                &format!("You need room for {} more. `drop` something, or unload.", weight(item.weight(&self.wilds)))
            }
            Advice::Fetch(_, item) => &format!("You left {} lying.", self.each(&[item])),
            Advice::Unfold => "A map is no use folded.",
            Advice::Seek => "You are outside the district that your map names.",
            Advice::Search(map) => &self.pointer(map),
            Advice::Choose(map) => &format!("Of your maps, the {} points nearest.", map.name()),
            Advice::Stake(foe, _) => &format!("You are sure to beat {}, and it may have a map.", self.bout(foe).foe),
            Advice::Await => "Every lair is empty for now.",
            Advice::Recover => "You are too weak to be sure of any beast.",
            Advice::Gamble => "No win is sure, but this beast is the weakest.",
            Advice::Hunt => "You need a map, and beasts have them.",
        };
        format!("{why} Try `{}`.", self.command_for(advice))
    }

    /// How to use the best landmark on a map.
    fn pointer(&self, map: Map) -> String {
        match self.landmarks(map.spot, REACH).into_iter().find(|&(_, way)| way != Square::HOME) {
            Some((ground, way)) => format!(
                "On your map, the nearest {} is {} of the spot. Find the same square in the land, stand on it, and `go {}`. If map and land then \
                 agree all over, dig; if they nearly do, try a square or two along.",
                Tone::Noun.mark(self.called(ground)),
                way.told(),
                (Square::HOME - way).typed()
            ),
            None => "This map has no landmark. Pick an edge on it, where one terrain meets another, and look for that shape \
                     (`scan` or `survey`). When map and land agree all over, dig."
                .to_owned(),
        }
    }
}
