//! Advice on a `rogue` level: fetch the quota by the nearest gold, take no chances, and retire.

use super::{Advice, Suggestion, Why};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{Exit, GOLD, Hazard, KindId, PlaceId, TROLL, Trait};

impl MazeGame {
    pub(super) fn rogue_advice(&self) -> Advice {
        let (step, why) = self.answer_first().or_else(|| self.fetch_more()).unwrap_or_else(|| self.go_home());
        Advice { step, why }
    }

    fn answer_first(&self) -> Option<(Suggestion, Why)> {
        if let Some(&kit) = self.draw.offered.first().filter(|_| self.needs_a_kit()) {
            return Some((Suggestion::Kit(kit), Why::NoKit));
        }
        if let Some(exit) = self.door_held_up_at().filter(|&exit| self.turns_until_clear(&[exit]).is_some()) {
            return Some((Suggestion::WaitUntilClear, Why::Danger(exit)));
        }
        if self.standoff_troll().or(self.guard_of_the_loot()).is_none() && self.door_held_up_at().is_none() {
            return None;
        }
        Some((
            self.held_with(Trait::Kills).map_or(Suggestion::Pay, |axe| Suggestion::Throw(axe, TROLL)),
            Why::SafeAnswer,
        ))
    }

    fn fetch_more(&self) -> Option<(Suggestion, Why)> {
        let held = self.state.held(GOLD);
        if self.gold_home() + held >= self.quota() || (held > 0 && (self.is_home() || self.free_hands() == 0)) {
            return None;
        }
        if let Some(tool) = self.tool_to_take() {
            return Some((Suggestion::Take(tool), Why::Want(tool)));
        }
        if self.free_hands() == 0 {
            return Some((Suggestion::Drop(self.state.hands.last()?.kind), Why::Spare));
        }
        if !self.is_home() && !self.targets(GOLD).is_empty() {
            return Some((Suggestion::Take(GOLD), Why::Want(GOLD)));
        }
        let is_lit = |place: PlaceId| !self.room_is(place, Trait::Dark) || self.held_with(Trait::Lights).is_some();
        let mut ways = self.dry_ways().into_iter().skip(1);
        match ways.find(|way| self.state.rogue.ledger.contains_key(&way.place) && is_lit(way.place)) {
            Some(way) => Some(self.by_door(way.first?, Suggestion::Loot(way.place), Why::Listed(way.place))),
            None if self.unlisted_gold() == 0 => None,
            None => Some(self.by_door(self.scouting_door()?, Suggestion::Scout, Why::Unlisted)),
        }
    }

    /// An axe, and a key or a lamp if the ledger's gold needs one. Two hands are kept for gold.
    fn tool_to_take(&self) -> Option<KindId> {
        let is_wanted = |quality: Trait| match quality {
            Trait::Lights => self.state.rogue.ledger.keys().any(|&place| self.room_is(place, Trait::Dark)),
            Trait::Unlocks => self.state.rogue.ledger.keys().any(|&place| self.tool_needed_for(place) == Some(quality)),
            _ => true,
        };
        let lacking =
            [Trait::Chops, Trait::Unlocks, Trait::Lights].into_iter().filter(|&it| self.held_with(it).is_none());
        let lying =
            |quality: Trait| self.floor().iter().map(|it| it.item.kind).find(|&kind| self.kinds[kind].has(quality));
        lacking.filter(|&quality| self.free_hands() > 2 && is_wanted(quality)).find_map(lying)
    }

    /// What it would take to get to a place in time, if the player can't now.
    pub(crate) fn tool_needed_for(&self, place: PlaceId) -> Option<Trait> {
        let route = self.route_among(&self.ways_with_any_tool(), place).filter(|_| self.dry_route(place).is_none())?;
        self.state.bar(route.into_iter().find(|&exit| !self.can_open(exit))?)?.tool()
    }

    fn go_home(&self) -> (Suggestion, Why) {
        let (held, first) =
            (self.state.held(GOLD), self.route_to(self.maze.home).and_then(|route| route.first().copied()));
        match first {
            Some(exit) if held > 0 => self.by_door(exit, Suggestion::Haul, Why::Homeward),
            Some(exit) => self.by_door(exit, Suggestion::Travel(self.maze.home), Why::Homeward),
            None if self.gold_home() + held >= self.quota() => (Suggestion::Retire, Why::QuotaMet),
            None if held > 0 => (Suggestion::DropAll(GOLD), Why::Bank),
            None => (Suggestion::Retire, Why::Finished),
        }
    }

    /// `step`, unless its first door has to be opened.
    fn by_door(&self, exit: Exit, step: Suggestion, why: Why) -> (Suggestion, Why) {
        (if self.hazard(exit) == Some(Hazard::Shut) { Suggestion::Open(exit) } else { step }, why)
    }
}
