//! The clock: places are lost one at a time, and the way home is never cut.
//!
//! Every place has an `uphill` door, to one that is lost at least a turn later. So from any dry place, following those
//! doors reaches home in time.

use crate::engine::sort::SortOn;
use crate::quests::maze::model::{Bar, Event, Exit, Fate, GOLD, LAST_TURN, PlaceId, RogueEvent};
use crate::quests::maze::rules::Position;

/// The player is warned on every turn once their own place has only this many left.
pub(crate) const FELT_WITHIN: u32 = 3;

impl Position {
    /// The turn from which a place is lost.
    pub(crate) fn floods_on(&self, place: PlaceId) -> u32 {
        match self.state.rogue.floods.get(&place) {
            Some(&turn) => turn,
            None if place == self.maze.home || !self.is_rogue() => u32::MAX,
            None => 0,
        }
    }

    pub(crate) fn turns_until_flood(&self, place: PlaceId) -> u32 {
        self.floods_on(place).saturating_sub(self.state.turn)
    }

    pub(crate) fn is_about_to_flood(&self, place: PlaceId) -> bool {
        self.is_rogue() && self.turns_until_flood(place) <= FELT_WITHIN
    }

    /// The dry rooms, but for home, in the order that they will be lost.
    pub(crate) fn rooms_to_flood(&self) -> Vec<PlaceId> {
        let dry = self.state.rogue.floods.iter().filter(|&(_, &turn)| turn > self.state.turn);
        let mut rooms: Vec<PlaceId> =
            dry.map(|(&place, _)| place).filter(|&it| !self.maze.places[it].corridor).collect();
        rooms.sort_on(|&room| self.floods_on(room));
        rooms
    }

    /// The next room to be lost, and in how many turns.
    pub(crate) fn next_flood(&self) -> Option<(PlaceId, u32)> {
        let rooms = self.state.rogue.floods.iter().filter(|&(&place, _)| !self.maze.places[place].corridor);
        let (&room, turn) = rooms.filter(|&(_, &turn)| turn > self.state.turn).min_by_key(|&(_, &turn)| turn)?;
        Some((room, turn - self.state.turn))
    }

    /// Until only home is left, which ends the run.
    pub(crate) fn turns_to_spare(&self) -> u32 {
        self.state.rogue.floods.values().max().map_or(0, |last| last.saturating_sub(self.state.turn))
    }

    /// Every place keeps its order. The first is never lost before turn 2.
    pub(super) fn delay_the_flood(&mut self, turns: i64) {
        let first = self.state.rogue.floods.values().min().copied().unwrap_or_default();
        let turns = turns.max(2 - i64::from(first));
        for turn in self.state.rogue.floods.values_mut() {
            *turn = turn.saturating_add_signed(turns as i32).min(LAST_TURN);
        }
    }

    pub(super) fn raise_the_flood(&mut self, events: &mut Vec<Event>) {
        let due = self.state.rogue.floods.iter().filter(|&(_, &turn)| turn == self.state.turn);
        for place in due.map(|(&place, _)| place).collect::<Vec<_>>() {
            let carried: usize = self.state.creatures_in(place).map(|creature| creature.gold).sum();
            let pieces = self.state.gold_in(place) + carried;
            self.state.vanished += pieces;
            self.state.floor.remove(&place);
            self.state.creatures.retain(|creature| creature.spot.place != place);
            self.state.rogue.ledger.remove(&place);
            self.state.seen.entry(place).and_modify(|seen| seen.items.clear());
            self.bar_the_doors_of(place);
            self.move_lairs_from(place);
            if place == self.state.player.place {
                self.state.standoff = None;
                self.state.fate = Some(Fate::Caught);
            } else if pieces > 0 || !self.maze.places[place].corridor {
                events.push(Event::Rogue(RogueEvent::Flooded { place, pieces }));
            }
        }
    }

    pub(super) fn bar_the_doors_of(&mut self, place: PlaceId) {
        self.state.bars.extend(self.maze.places[place].exits.iter().map(|exit| (exit.door(), Bar::Flooded)));
    }

    /// The `uphill` doors from a place to home.
    pub(super) fn way_uphill(&self, from: PlaceId) -> impl Iterator<Item = Exit> {
        let door = |place: PlaceId| self.state.rogue.uphill.get(&place).copied();
        let way = std::iter::successors(door(from), move |&exit| door(self.maze.beyond(exit).place));
        way.take(self.state.rogue.uphill.len())
    }

    /// If the player has no way home in time, the stuck and locked doors uphill give way.
    pub(super) fn keep_the_way_home(&mut self, events: &mut Vec<Event>) {
        let needs_a_tool = |exit: &Exit| self.state.bar(*exit).and_then(Bar::tool).is_some();
        let barred: Vec<Exit> = self.way_uphill(self.state.player.place).filter(needs_a_tool).collect();
        if !barred.is_empty() && self.dry_route(self.maze.home).is_none() {
            self.state.bars.retain(|&door, _| !barred.iter().any(|exit| exit.door() == door));
            events.push(Event::Rogue(RogueEvent::Burst));
        }
    }

    /// Whether too little gold is left where the player could still get to it, even with every tool and no trolls.
    pub(super) fn is_quota_out_of_reach(&self) -> bool {
        let carried: usize = self.state.creatures.iter().map(|creature| creature.gold).sum();
        let sure = self.gold_home() + self.state.held(GOLD) + carried;
        if sure >= self.quota() {
            return false;
        }
        let ways = self.ways_with_any_tool();
        let lying = ways.iter().filter(|way| way.place != self.maze.home).map(|way| self.state.gold_in(way.place));
        sure + lying.sum::<usize>() < self.quota()
    }
}
