//! Where each named troll goes, and what the player learns of it. A troll moves one place a turn and rolls no dice,
//! so what is heard beyond a door is exactly what would be met there.

use super::ways::Reached;
use crate::quests::maze::model::{
    Character, Creature, DoorId, Event, Exit, GOLD, Habit, PlaceId, RogueEvent, Sound, Spot, Trait, Troll, TrollId,
};
use crate::quests::maze::rules::Position;

/// How many doors from where it stands a hoarder goes for gold.
const HOARDERS_RANGE: u32 = 3;

/// The player's move, as the trolls find it.
#[derive(Clone, Copy)]
struct Move {
    to: PlaceId,
    /// No troll comes the other way through the same door.
    door: Option<DoorId>,
}

impl Position {
    pub(crate) fn troll(&self, id: TrollId) -> &Troll {
        &self.state.rogue.trolls[id]
    }

    pub(crate) fn character(&self, id: TrollId) -> &Character {
        &self.maze.cast[self.troll(id).character]
    }

    /// The named trolls that are still in the maze.
    pub(crate) fn living_trolls(&self) -> impl Iterator<Item = (TrollId, &Creature)> {
        self.state.creatures.iter().filter_map(|creature| Some((creature.named()?, creature)))
    }

    pub(crate) fn body_of(&self, id: TrollId) -> Option<&Creature> {
        self.living_trolls().find(|&(other, _)| other == id).map(|(_, creature)| creature)
    }

    pub(crate) fn known_sleeper(&self) -> Option<TrollId> {
        self.living_trolls().map(|(id, _)| id).find(|&id| self.troll(id).is_asleep && self.troll(id).is_known)
    }

    pub(crate) fn is_off_shift(&self, turn: u32) -> bool {
        turn.checked_div(self.dials.shift as u32).is_some_and(|shift| shift % 2 == 1)
    }

    /// Whether a troll neither moves nor notices anything on a turn.
    pub(crate) fn is_resting(&self, id: TrollId, turn: u32) -> bool {
        self.troll(id).is_asleep || turn < self.troll(id).dazed_until || self.is_off_shift(turn)
    }

    /// Whether a troll would stop someone who had gold.
    pub(crate) fn is_hostile(&self, id: TrollId, turn: u32) -> bool {
        let is_unseen = self.turns_left(Trait::Invisibility) > turn - self.state.turn;
        !self.is_resting(id, turn) && turn >= self.troll(id).paid_until && !is_unseen
    }

    fn players_move(&self, through: Option<Exit>) -> Move {
        Move {
            to: through.map_or(self.state.player, |exit| self.maze.beyond(exit)).place,
            door: through.map(Exit::door),
        }
    }

    /// Where each living troll will be once the player has gone `through` a door, or waited.
    pub(super) fn plan_troll_steps(&self, through: Option<Exit>) -> Vec<PlaceId> {
        let player = self.players_move(through);
        self.living_trolls().map(|(id, body)| self.next_place(id, body.spot.place, player)).collect()
    }

    /// The trolls that the player would be with, after going `through` a door or waiting.
    pub(crate) fn trolls_met(&self, through: Option<Exit>) -> Vec<TrollId> {
        let player = self.players_move(through);
        let next_door = &self.maze.places[player.to].exits;
        let could_come = |at: PlaceId| {
            at == player.to
                || self.turns_until_flood(at) <= 1
                || next_door.iter().any(|&it| self.maze.beyond(it).place == at)
        };
        let near = self.living_trolls().map(|(id, body)| (id, body.spot.place)).filter(|&(_, at)| could_come(at));
        near.filter(|&(id, at)| self.next_place(id, at, player) == player.to).map(|(id, _)| id).collect()
    }

    /// A troll is armed to the ear only if it would stop someone with gold. None does at home.
    pub(crate) fn sound_of(&self, met: &[TrollId], through: Option<Exit>) -> Sound {
        let is_home = self.players_move(through).to == self.maze.home;
        match met.iter().any(|&id| self.is_hostile(id, self.state.turn.saturating_add(1))) {
            true if !is_home => Sound::ArmedTroll,
            _ if met.is_empty() => Sound::Nothing,
            _ => Sound::Troll,
        }
    }

    pub(crate) fn would_be_challenged(&self, through: Option<Exit>) -> bool {
        self.state.held(GOLD) > 0 && self.sound_of(&self.trolls_met(through), through) == Sound::ArmedTroll
    }

    /// A troll with nowhere to go stays, and the flood takes it.
    fn next_place(&self, id: TrollId, at: PlaceId, player: Move) -> PlaceId {
        let is_awake = !self.is_resting(id, self.state.turn.saturating_add(1));
        let door = is_awake.then(|| self.errand(id, at, player)).flatten().and_then(|way| way.first);
        match door.filter(|exit| Some(exit.door()) != player.door) {
            Some(exit) => self.maze.beyond(exit).place,
            None if self.turns_until_flood(at) <= 1 => self.higher_ground(at, false).unwrap_or(at),
            None => at,
        }
    }

    /// A troll's way to the nearest place that `is_goal`. It opens no door, and only a thief goes into home.
    pub(super) fn troll_way(&self, id: TrollId, from: PlaceId, is_goal: &dyn Fn(PlaceId) -> bool) -> Option<Reached> {
        let is_thief = self.character(id).habit == Habit::Thief;
        let is_passable = |exit: Exit| {
            let place = self.maze.beyond(exit).place;
            self.state.bar(exit).is_none()
                && (place != self.maze.home || is_thief)
                && !self.room_is(place, Trait::Sanctuary)
        };
        self.nearest(from, &is_passable, is_goal)
    }

    /// Where its habit takes a troll, or else back to its lair.
    fn errand(&self, id: TrollId, at: PlaceId, player: Move) -> Option<Reached> {
        let (troll, trail) = (self.troll(id), self.state.player.place);
        let way = match self.character(id).habit {
            Habit::Post | Habit::Round => None,
            // It makes for where the player was, so whoever keeps moving stays a door ahead.
            Habit::Tracker | Habit::Sleeper if self.state.held(GOLD) > 0 && self.is_hostile(id, self.state.turn) => {
                self.troll_way(id, at, &|place| place == trail).filter(|way| i64::from(way.turns) <= self.dials.scent)
            }
            Habit::Hoarder if troll.purse.is_empty() => {
                let is_a_hoard = |place| self.tempts_hoarder(id, place);
                self.troll_way(id, at, &is_a_hoard).filter(|way| way.turns <= HOARDERS_RANGE)
            }
            Habit::Thief if troll.purse.is_empty() => self.way_to_loot(id, at, player.to),
            Habit::Tracker | Habit::Sleeper | Habit::Hoarder | Habit::Thief => None,
        };
        way.or_else(|| (at != troll.lair).then(|| self.troll_way(id, at, &|place| place == troll.lair)).flatten())
    }

    /// The nearest place that a troll can move to from one that is being lost. It has ways of its own.
    fn higher_ground(&self, from: PlaceId, must_be_a_room: bool) -> Option<PlaceId> {
        let suits = |place: PlaceId| {
            place != self.maze.home
                && self.turns_until_flood(place) > 2
                && !self.room_is(place, Trait::Sanctuary)
                && !(must_be_a_room && self.maze.places[place].corridor)
        };
        self.search((from, 0), &|_| true, &suits).pop().map(|way| way.place).filter(|&place| suits(place))
    }

    pub(super) fn move_lairs_from(&mut self, lost: PlaceId) {
        let Some(higher) = self.higher_ground(lost, true) else { return };
        let ends = self.state.rogue.trolls.iter_mut().flat_map(|troll| [&mut troll.lair, &mut troll.other_end]);
        ends.filter(|end| **end == lost).for_each(|end| *end = higher);
    }

    pub(crate) fn put_troll(&mut self, id: TrollId, place: PlaceId) {
        let spot = Spot { place, square: self.maze.places[place].middle() };
        self.state.creatures.iter_mut().filter(|creature| creature.named() == Some(id)).for_each(|it| it.spot = spot);
    }

    /// Only a player who `is_waiting` sees them come and go.
    pub(super) fn move_trolls(&mut self, steps: &[PlaceId], is_waiting: bool, events: &mut Vec<Event>) {
        let before: Vec<(TrollId, PlaceId)> = self.living_trolls().map(|(id, body)| (id, body.spot.place)).collect();
        let here = self.state.player.place;
        for ((id, from), &to) in before.into_iter().zip(steps) {
            if from != to {
                self.put_troll(id, to);
                events.extend((is_waiting && to == here).then_some(Event::Rogue(RogueEvent::Came(id))));
                events.extend((is_waiting && from == here).then_some(Event::Rogue(RogueEvent::Went(id, to))));
            }
            if self.character(id).habit == Habit::Round && to == self.troll(id).lair {
                let troll = &mut self.state.rogue.trolls[id];
                std::mem::swap(&mut troll.lair, &mut troll.other_end);
            }
        }
    }

    pub(crate) fn wake_sleepers(&mut self, events: &mut Vec<Event>) {
        let sleepers = self.living_trolls().map(|(id, _)| id).filter(|&id| self.troll(id).is_asleep);
        for id in sleepers.collect::<Vec<_>>() {
            self.state.rogue.trolls[id].is_asleep = false;
            self.state.rogue.trolls[id].is_known = true;
            events.push(Event::Rogue(RogueEvent::Woke(id)));
        }
    }

    pub(super) fn learn(&mut self, id: TrollId, events: &mut Vec<Event>) {
        if !std::mem::replace(&mut self.state.rogue.trolls[id].is_known, true) {
            events.push(Event::Rogue(RogueEvent::Learnt(id)));
        }
    }

    /// The player learns of every troll that is here or would be met next turn.
    pub(super) fn notice_trolls(&mut self, events: &mut Vec<Event>) {
        let open = self.here().exits.iter().copied().filter(|&exit| self.state.bar(exit).is_none());
        let mut noticed: Vec<TrollId> = self.company().filter_map(Creature::named).collect();
        noticed.extend(open.map(Some).chain([None]).flat_map(|through| self.trolls_met(through)));
        for id in noticed {
            self.state.rogue.trolls[id].noticed = self.body_of(id).map(|body| (body.spot.place, self.state.turn));
            self.learn(id, events);
        }
    }
}
