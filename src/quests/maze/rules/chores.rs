//! `scout`, `haul` and `wait until clear`. Each is only a run of acts that the player could have typed.

use super::travel::is_routine;
use super::{Position, Reached};
use crate::quests::maze::model::{Event, Exit, GOLD, RogueEvent, Shortfall, Target};

/// The most turns that one `wait until clear` spends.
const LONGEST_WAIT: u32 = 20;
const SCOUTS_REACH: u32 = 2;

impl Position {
    /// The first door on the way to the nearest open one that is untried. On a `rogue` level, to the nearest room
    /// that has not been seen.
    pub(crate) fn scouting_door(&self) -> Option<Exit> {
        if self.is_rogue() {
            return self.nearest_unexplored()?.first;
        }
        let here = self.state.player.place;
        let is_usable = |exit: Exit| {
            self.state.bar(exit).is_none() && (self.maze.side(exit).spot.place != here || self.is_clear(exit))
        };
        let is_tried = |exit: Exit| self.state.tried.contains(&exit.door());
        let known = self.maze.spread(here, |exit| is_tried(exit) && is_usable(exit));
        let (place, exit) = known.into_iter().find_map(|(place, _)| {
            Some((place, self.maze.places[place].exits.iter().copied().find(|&it| !is_tried(it) && is_usable(it))?))
        })?;
        if place == here { Some(exit) } else { self.route_to(place)?.first().copied() }
    }

    fn nearest_unexplored(&self) -> Option<Reached> {
        self.dry_ways().into_iter().find(|way| self.is_unexplored(way.place))
    }

    /// On a `rogue` level turns are dear, so after its first room it stops unless the next is near.
    pub(super) fn scout(&mut self, events: &mut Vec<Event>) {
        let first = self.is_rogue().then(|| self.nearest_unexplored()).flatten().map(|way| way.place);
        let is_too_far = |now: &Self| {
            first.is_some_and(|room| !now.is_unexplored(room))
                && now.nearest_unexplored().is_some_and(|way| way.turns > SCOUTS_REACH)
        };
        self.walk(&mut |now| now.scouting_door().filter(|_| !is_too_far(now)), events);
        // A find speaks for itself.
        events.retain(|event| *event != Event::Halted(None));
        if self.scouting_door().is_none() && self.state.standoff.is_none() && self.state.fate.is_none() {
            events.push(Event::NothingToScout);
        }
    }

    pub(super) fn haul(&mut self, route: &[Exit], events: &mut Vec<Event>) {
        self.travel(route, events);
        if !self.is_home() || self.state.standoff.is_some() || self.state.fate.is_some() {
            return;
        }
        let mut kinds = vec![GOLD; self.state.held(GOLD)];
        let pile = kinds.len() + self.gold_home();
        let needs_a_guard = match self.is_rogue() {
            true => pile > self.guarded_pieces() && self.nearest_thief().is_some(),
            false => pile > 1 && pile < self.state.gold && !self.has_potion_at_home(),
        };
        kinds.extend(self.weakest_potion().filter(|_| needs_a_guard));
        if !kinds.is_empty() {
            self.drop_things(kinds, Shortfall::default(), events);
        }
    }

    /// On a `rogue` level it guards wherever it lies; on the others, only on the gold.
    pub(crate) fn has_potion_at_home(&self) -> bool {
        self.heaps(self.maze.home)
            .values()
            .any(|heap| heap.guarded && (self.is_rogue() || heap.gold > 0 || self.gold_home() == 0))
    }

    /// The open doors here that a troll stands before, or would throw from beyond.
    pub(crate) fn unclear_doors(&self) -> Vec<Exit> {
        let heard = self.sounds().into_iter().filter(|&(exit, sound)| self.is_ominous(exit, sound));
        let heard: Vec<Exit> = heard.map(|(exit, _)| exit).collect();
        let is_unclear = |exit: &Exit| heard.contains(exit) || self.blocker(Target::Door(*exit)).is_some();
        self.here().exits.iter().copied().filter(is_unclear).collect()
    }

    /// Whether a turn spent here would bring the flood too near, or a troll to the player's gold.
    pub(crate) fn is_unsafe_to_wait(&self) -> bool {
        self.is_rogue() && (self.turns_until_flood(self.state.player.place) <= 2 || self.would_be_challenged(None))
    }

    pub(super) fn wait_until_clear(&mut self, exits: &[Exit], events: &mut Vec<Event>) {
        let (mut turns, mut news) = (0, Vec::new());
        loop {
            self.pass_turn(None, &mut news);
            turns += 1;
            news.retain(|event| {
                !matches!(
                    event,
                    Event::Waited | Event::Left { .. } | Event::Entered(_) | Event::Rogue(RogueEvent::Went(..))
                )
            });
            let is_clear = !self.unclear_doors().iter().any(|exit| exits.contains(exit));
            let is_cut_short = self.is_unsafe_to_wait() || self.state.fate.is_some() || !news.iter().all(is_routine);
            if is_clear || is_cut_short || turns == LONGEST_WAIT {
                events.extend(news.into_iter().chain([Event::WaitedFor { turns, is_clear }]));
                return;
            }
        }
    }
}
