//! Going somewhere by the doors that the player has been through, a turn at a time.

use std::collections::BTreeMap;

use super::Position;
use crate::quests::maze::model::{Event, Exit, GOLD, Hazard, PlaceId, RogueEvent, Target};

impl Position {
    /// The places that known doors lead to, nearest first.
    pub(crate) fn known_places(&self) -> Vec<(PlaceId, Option<Exit>)> {
        self.maze.spread(self.state.player.place, |exit| self.known_beyond(exit).is_some())
    }

    /// Where a door leads, if the player has been through it. On a `rogue` level every door is known.
    pub(crate) fn known_beyond(&self, exit: Exit) -> Option<PlaceId> {
        (self.is_rogue() || self.state.tried.contains(&exit.door())).then(|| self.maze.beyond(exit).place)
    }

    /// Whether a door here is open, with nothing in the way.
    pub(crate) fn is_clear(&self, exit: Exit) -> bool {
        self.state.bar(exit).is_none() && self.blocker(Target::Door(exit)).is_none()
    }

    /// The shortest known way: by open doors if there is one, else up to a sealed one.
    pub(crate) fn route_to(&self, goal: PlaceId) -> Option<Vec<Exit>> {
        if self.is_rogue() {
            return self.dry_route(goal);
        }
        let clear = |exit: Exit| {
            let blocked = self.maze.side(exit).spot.place == self.state.player.place
                && self.blocker(Target::Door(exit)).is_some();
            self.state.tried.contains(&exit.door()) && self.state.bar(exit).is_none() && !blocked
        };
        let trace = |reached: Vec<(PlaceId, Option<Exit>)>| {
            let reached_by: BTreeMap<PlaceId, Option<Exit>> = reached.into_iter().collect();
            let (mut route, mut place) = (Vec::new(), goal);
            while let Some(exit) = *reached_by.get(&place)? {
                route.push(exit);
                place = self.maze.side(exit).spot.place;
            }
            route.reverse();
            Some(route)
        };
        trace(self.maze.spread(self.state.player.place, clear)).or_else(|| trace(self.known_places()))
    }

    /// Why a careful player would think twice about this door.
    pub(crate) fn hazard(&self, exit: Exit) -> Option<Hazard> {
        if self.blocker(Target::Door(exit)).is_some() {
            return Some(Hazard::Blocked);
        }
        if self.state.bar(exit).is_some() && !self.opens_in_passing(exit) {
            return Some(Hazard::Shut);
        }
        if self.has_unguarded_pile(self.state.player.place) {
            return Some(Hazard::UnguardedPile);
        }
        if self.is_rogue() {
            return (self.is_clear(exit) && self.would_be_challenged(Some(exit))).then_some(Hazard::Heard);
        }
        let ominous = self.warnings().into_iter().find(|&(door, sound)| door == exit && self.is_ominous(door, sound));
        ominous.map(|_| Hazard::Heard)
    }

    /// The first door has been checked already.
    pub(super) fn travel(&mut self, route: &[Exit], events: &mut Vec<Event>) {
        let mut doors = route.iter().copied();
        self.walk(&mut |_| doors.next(), events);
    }

    /// Takes each door that `next` gives, until it gives none or something is worth stopping for.
    pub(super) fn walk(&mut self, next: &mut dyn FnMut(&Self) -> Option<Exit>, events: &mut Vec<Event>) {
        let (mut passed, mut news, mut door) = (Vec::new(), Vec::new(), next(self));
        while let Some(exit) = door {
            // Only a door that `hazard` has let by can be shut here. Nothing was heard through it until now.
            if self.state.bar(exit).is_some() {
                let mut opening = Vec::new();
                self.open(exit, &mut opening);
                let halt = self.hazard(exit).map(|hazard| Event::Halted(Some((exit, hazard))));
                if halt.is_some() || (self.challenger().is_some() && self.state.held(GOLD) > 0) {
                    let arrival = passed.pop().map(|_| Event::Arrived { first_time: false });
                    events.extend((!passed.is_empty()).then_some(Event::Passed(passed)));
                    let halt = halt.filter(|_| self.challenger().is_none());
                    return events.extend(news.into_iter().chain(arrival).chain(opening).chain(halt));
                }
                news.append(&mut opening);
            }
            let mut step = Vec::new();
            self.pass_turn(Some(exit), &mut step);
            let is_eventful = self.state.fate.is_some() || step.iter().any(|event| !is_routine(event));
            let mut passing = Vec::new();
            let is_worth_a_look = if self.is_rogue() {
                !is_eventful && self.look_in_passing(&mut passing)
            } else {
                self.is_worth_a_look()
            };
            self.remember();
            door = next(self).filter(|_| !is_eventful);
            let halt = door.and_then(|exit| match self.hazard(exit) {
                // What lies in a new place comes before any door out of it.
                _ if is_worth_a_look && step.contains(&Event::Arrived { first_time: true }) => {
                    Some(Event::Halted(None))
                }
                Some(hazard) => Some(Event::Halted(Some((exit, hazard)))),
                None => is_worth_a_look.then_some(Event::Halted(None)),
            });
            if door.is_none() || halt.is_some() {
                events.extend((!passed.is_empty()).then_some(Event::Passed(passed)));
                // What is only spotted here is told with the place.
                passing.retain(|event| !matches!(event, Event::Rogue(RogueEvent::Spotted { .. })));
                events.extend(news.into_iter().chain(step).chain(passing).chain(halt));
                return;
            }
            news.extend(step.into_iter().filter(|event| !matches!(event, Event::Arrived { .. })).chain(passing));
            passed.push(self.state.player.place);
        }
    }

    /// Whether the place that the player has just come to has company, or things that the journal does not have.
    fn is_worth_a_look(&self) -> bool {
        let before = self.state.seen.get(&self.state.player.place).map_or(&[][..], |seen| &seen.items);
        (!self.is_unlit() && before != self.items_in_sight()) || self.has_unwelcome_company()
    }
}

/// Whether a walk or a wait can go on after this.
pub(super) fn is_routine(event: &Event) -> bool {
    use RogueEvent::{Burst, Flooded, Learnt, Stolen};
    matches!(event, Event::Arrived { .. } | Event::Rogue(Flooded { .. } | Stolen { .. } | Learnt(_) | Burst))
}
