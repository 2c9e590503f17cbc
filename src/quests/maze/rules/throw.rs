//! Anything held, at anything in reach.

use super::Position;
use super::movement::step_into;
use crate::quests::maze::model::{Bar, Event, GOLD, Item, KindId, PlaceId, Target, Trait};

impl Position {
    pub(super) fn throw(&mut self, kind: KindId, at: Target, events: &mut Vec<Event>) {
        let Some(item) = self.release(kind) else { return };
        let (kills, chops) = (self.maze.kinds[kind].has(Trait::Kills), self.maze.kinds[kind].has(Trait::Chops));
        let victim = match at {
            Target::Creature(creature) => self.state.creatures.iter().position(|other| other.id == creature.id),
            _ => None,
        };
        let named = victim.and_then(|index| self.state.creatures[index].named());
        match (at, victim) {
            _ if let Some(troll) = named.filter(|_| kills) => self.kill_troll(troll, item, events),
            _ if let Some(troll) = named.filter(|_| self.is_potion(kind)) => self.banish_troll(troll, events),
            (_, Some(index)) if kills => self.kill(index, kind, events),
            (_, Some(index)) if self.is_potion(kind) => self.banish(index, events),
            (_, Some(index)) if kind == GOLD && named.is_none() => {
                self.state.creatures[index].gold += 1;
                let kind = self.state.creatures[index].kind;
                events.push(Event::Snatched { kind, fled_by: self.flee(index) });
            }
            (Target::Door(exit), _) if chops && self.state.bar(exit) == Some(Bar::Stuck) => {
                self.state.bars.remove(&exit.door());
                self.land(item, self.square_of(at));
                events.push(Event::Forced { exit, with: kind, thrown: true });
                self.wake_sleepers(events);
            }
            (Target::Door(exit), _) if self.is_potion(kind) && self.state.bar(exit).is_none() => {
                self.seal(exit, item, true, events)
            }
            _ => {
                // Nothing lands under a creature: in a corridor it would be out of reach.
                let square = self.square_of(at);
                let square = if victim.is_some() { square.step_towards(self.state.player.square) } else { square };
                events.push(Event::Threw { kind, at, on: self.land(item, square) });
                if kind == GOLD || self.is_potion(kind) {
                    self.report_piles(events);
                }
            }
        }
    }

    /// The weapon is destroyed, and so is the victim's own.
    fn kill(&mut self, index: usize, with: KindId, events: &mut Vec<Event>) {
        let victim = self.state.creatures.remove(index);
        if self.maze.kinds[victim.kind].has(Trait::Wields) {
            self.state.kills += 1;
        }
        events.push(Event::Killed { victim, with });
        for _ in 0..victim.gold {
            self.land(Item::new(GOLD), victim.spot.square);
        }
        if victim.gold > 0 {
            self.report_piles(events);
        }
        if self.state.standoff.take().is_some() {
            self.ambush(events);
        }
        self.count_stranded(events);
    }

    fn banish(&mut self, index: usize, events: &mut Vec<Event>) {
        events.push(Event::Banished { kind: self.state.creatures[index].kind });
        self.send_away(index);
        self.count_stranded(events);
    }

    /// Moves a creature to a random room other than the player's.
    pub(super) fn send_away(&mut self, index: usize) {
        let allowed = |&room: &PlaceId| {
            room != self.state.player.place && !self.room_is(room, Trait::Sanctuary) && !self.is_about_to_flood(room)
        };
        let mut rooms: Vec<PlaceId> = self.maze.rooms().filter(allowed).collect();
        // One that carries the player off goes nowhere that it could strand any gold that it holds.
        if self.maze.kinds[self.state.creatures[index].kind].has(Trait::Carries) {
            let homeward = self.homeward();
            rooms.retain(|&room| homeward[room]);
        }
        let mut dice = self.fresh_dice();
        if let Some(&room) = dice.pick(&rooms) {
            let step = step_into(&self.maze, room, None, &mut dice);
            self.take_step(index, step);
        }
    }
}
