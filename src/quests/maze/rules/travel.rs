//! Going somewhere by the doors that the player has been through, a turn at a time.

use std::collections::BTreeMap;

use super::Position;
use crate::quests::maze::model::{Event, Exit, Hazard, PlaceId, Target};

impl Position {
    /// The places that known doors lead to, nearest first.
    pub(crate) fn known_places(&self) -> Vec<(PlaceId, Option<Exit>)> {
        self.maze.flood(self.state.player.place, |exit| self.state.tried.contains(&exit.door()))
    }

    /// Where a door leads, if the player has been through it.
    pub(crate) fn known_beyond(&self, exit: Exit) -> Option<PlaceId> {
        self.state.tried.contains(&exit.door()).then(|| self.maze.beyond(exit).place)
    }

    /// Whether a door here is open, with nothing in the way.
    pub(crate) fn is_clear(&self, exit: Exit) -> bool {
        self.state.bar(exit).is_none() && self.blocker(Target::Door(exit)).is_none()
    }

    /// The shortest known way: by open doors if there is one, else up to a sealed one.
    pub(crate) fn route_to(&self, goal: PlaceId) -> Option<Vec<Exit>> {
        let clear = |exit: Exit| {
            let blocked = self.maze.side(exit).spot.place == self.state.player.place
                && self.blocker(Target::Door(exit)).is_some();
            self.state.tried.contains(&exit.door()) && self.state.bar(exit).is_none() && !blocked
        };
        let trace = |flood: Vec<(PlaceId, Option<Exit>)>| {
            let reached_by: BTreeMap<PlaceId, Option<Exit>> = flood.into_iter().collect();
            let (mut route, mut place) = (Vec::new(), goal);
            while let Some(exit) = *reached_by.get(&place)? {
                route.push(exit);
                place = self.maze.side(exit).spot.place;
            }
            route.reverse();
            Some(route)
        };
        trace(self.maze.flood(self.state.player.place, clear)).or_else(|| trace(self.known_places()))
    }

    /// Why a careful player would think twice about this door.
    pub(crate) fn hazard(&self, exit: Exit) -> Option<Hazard> {
        if self.blocker(Target::Door(exit)).is_some() {
            return Some(Hazard::Blocked);
        }
        if self.state.bar(exit).is_some() {
            return Some(Hazard::Shut);
        }
        if self.has_unguarded_pile(self.state.player.place) {
            return Some(Hazard::UnguardedPile);
        }
        let ominous = self.warnings().into_iter().find(|&(door, sound)| door == exit && self.is_ominous(door, sound));
        ominous.map(|_| Hazard::Heard)
    }

    /// The first door has been checked already.
    pub(super) fn travel(&mut self, route: &[Exit], events: &mut Vec<Event>) {
        let mut passed = Vec::new();
        for (index, &exit) in route.iter().enumerate() {
            let mut step = Vec::new();
            self.pass_turn(Some(exit), &mut step);
            let place = self.state.player.place;
            let as_left =
                self.is_unlit() || self.state.seen.get(&place).is_some_and(|seen| seen.items == self.items_in_sight());
            let eventful = step.iter().any(|event| !matches!(event, Event::Arrived { .. }));
            let halt = route.get(index + 1).filter(|_| !eventful).and_then(|&next| match self.hazard(next) {
                Some(hazard) => Some(Event::Halted(Some((next, hazard)))),
                None => (!as_left || self.has_unwelcome_company()).then_some(Event::Halted(None)),
            });
            self.remember();
            if eventful || halt.is_some() || index + 1 == route.len() {
                events.extend((!passed.is_empty()).then_some(Event::Passed(passed)));
                events.extend(step.into_iter().chain(halt));
                return;
            }
            passed.push(place);
        }
    }
}
