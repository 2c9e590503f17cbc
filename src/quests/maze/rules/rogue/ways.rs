//! Ways through a maze that is being lost. A search never leaves the dry places, so its cost does not grow with the maze.

use crate::quests::maze::model::{Bar, Exit, PlaceId};
use crate::quests::maze::rules::Position;

#[derive(Clone, Copy)]
pub(crate) struct Reached {
    pub(crate) place: PlaceId,
    pub(crate) turns: u32,
    /// The first door on the way, and the last. The start has neither.
    pub(crate) first: Option<Exit>,
    last: Option<Exit>,
    /// How many doors on the way are shut.
    pub(crate) shut: u32,
}

/// Another way to where the player was going.
pub(crate) struct Detour {
    pub(crate) via: PlaceId,
    pub(crate) extra_turns: usize,
}

impl Position {
    /// The places that can be got to from `from`, nearest first, up to the first that `is_goal`. Setting out on turn
    /// `start`, a way enters no place that is lost by then. Of two as short, it is the one with fewer shut doors.
    pub(super) fn search(
        &self,
        (from, start): (PlaceId, u32),
        is_passable: &dyn Fn(Exit) -> bool,
        is_goal: &dyn Fn(PlaceId) -> bool,
    ) -> Vec<Reached> {
        let mut found = Vec::with_capacity(32);
        found.push(Reached { place: from, turns: 0, first: None, last: None, shut: 0 });
        let mut next = 0;
        while let Some(&at) = found.get(next) {
            next += 1;
            if is_goal(at.place) {
                found.truncate(next);
                break;
            }
            for &exit in &self.maze.places[at.place].exits {
                let (place, turns) = (self.maze.beyond(exit).place, at.turns + 1);
                let earlier = found.iter().position(|other| other.place == place);
                if earlier.is_some_and(|nth| found[nth].turns < turns || found[nth].shut == 0)
                    || self.floods_on(place) <= start.saturating_add(turns)
                    || !is_passable(exit)
                {
                    continue;
                }
                let shut = at.shut + u32::from(self.state.bar(exit).is_some());
                let reached = Reached { place, turns, first: at.first.or(Some(exit)), last: Some(exit), shut };
                match earlier {
                    Some(nth) if shut < found[nth].shut => found[nth] = reached,
                    Some(_) => {}
                    None => found.push(reached),
                }
            }
        }
        found
    }

    /// The nearest place that `is_goal`.
    pub(super) fn nearest(
        &self,
        from: PlaceId,
        is_passable: &dyn Fn(Exit) -> bool,
        is_goal: &dyn Fn(PlaceId) -> bool,
    ) -> Option<Reached> {
        self.search((from, self.state.turn), is_passable, is_goal).pop().filter(|last| is_goal(last.place))
    }

    /// Everywhere that the player can get to in time, with what is in hand.
    pub(crate) fn dry_ways(&self) -> Vec<Reached> {
        self.search((self.state.player.place, self.state.turn), &|exit| self.can_open(exit), &|_| false)
    }

    /// Everywhere that the player could get to in time, if every door would open.
    pub(crate) fn ways_with_any_tool(&self) -> Vec<Reached> {
        self.search((self.state.player.place, self.state.turn), &|_| true, &|_| false)
    }

    pub(crate) fn dry_route(&self, goal: PlaceId) -> Option<Vec<Exit>> {
        self.route_from((self.state.player.place, self.state.turn), goal, None)
    }

    fn route_from(&self, start: (PlaceId, u32), goal: PlaceId, shunned: Option<PlaceId>) -> Option<Vec<Exit>> {
        let is_passable = |exit: Exit| Some(self.maze.beyond(exit).place) != shunned && self.can_open(exit);
        self.route_among(&self.search(start, &is_passable, &|place| place == goal), goal)
    }

    /// A way to `goal` that keeps out of the place beyond `exit`, and that no troll would hold up.
    /// It is named by the first place on it from which the
    /// shortest way on keeps out too, so that two `go` commands follow it.
    pub(crate) fn detour(&self, exit: Exit, goal: PlaceId) -> Option<Detour> {
        let (start, shunned) = ((self.state.player.place, self.state.turn), self.maze.beyond(exit).place);
        let round = self.route_from(start, goal, Some(shunned))?;
        let mut future = self.clone();
        for &exit in &round {
            if future.hazard(exit).is_some() {
                return None;
            }
            future.state.bars.remove(&exit.door());
            future.pass_turn(Some(exit), &mut Vec::new());
        }
        let keeps_out = |route: Option<Vec<Exit>>| {
            route.is_some_and(|route| route.iter().all(|&exit| self.maze.beyond(exit).place != shunned))
        };
        let mut stops = round.iter().map(|&exit| self.maze.beyond(exit).place).zip(start.1 + 1..);
        let (via, _) = stops.find(|&stop| keeps_out(self.route_from(stop, goal, None)))?;
        let via = if keeps_out(self.dry_route(via)) { via } else { self.maze.beyond(*round.first()?).place };
        Some(Detour { via, extra_turns: round.len().saturating_sub(self.dry_route(goal)?.len()) })
    }

    pub(crate) fn route_among(&self, ways: &[Reached], goal: PlaceId) -> Option<Vec<Exit>> {
        let (mut route, mut place) = (Vec::new(), goal);
        while let Some(exit) = ways.iter().find(|way| way.place == place)?.last {
            route.push(exit);
            place = self.maze.side(exit).spot.place;
        }
        route.reverse();
        Some(route)
    }

    /// Whether travel opens this door by itself. It leaves a seal alone, and any noise that is known to wake a troll.
    pub(crate) fn opens_in_passing(&self, exit: Exit) -> bool {
        let would_wake = || self.dials.picks == 0 && self.known_sleeper().is_some();
        self.is_rogue()
            && self.can_open(exit)
            && match self.state.bar(exit) {
                Some(Bar::Stuck) => !would_wake(),
                bar => bar == Some(Bar::Locked),
            }
    }
}
