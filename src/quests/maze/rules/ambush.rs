//! Walking in on an armed troll with gold: stand-off, rescue, stun or death.

use std::collections::BTreeSet;

use super::Position;
use crate::quests::maze::model::{Bar, Creature, Event, Fate, GOLD, Item, PlaceId, Spot, Trait};

impl Position {
    /// Whoever is about to throw at the player.
    pub(crate) fn standoff_foe(&self) -> Option<&Creature> {
        self.company().find(|creature| Some(creature.id) == self.state.standoff)
    }

    pub(super) fn ambush(&mut self, events: &mut Vec<Event>) {
        let place = self.state.player.place;
        if self.here().corridor || self.state.held(GOLD) == 0 || self.is_under(Trait::Invisibility) {
            return;
        }
        let Some(index) = self.state.creatures.iter().position(|it| it.spot.place == place && it.weapon.is_some())
        else {
            return;
        };
        events.push(Event::Ambushed { by: self.state.creatures[index].kind, place });
        if self.held_with(Trait::Kills).is_some() {
            self.state.standoff = Some(self.state.creatures[index].id);
            events.push(Event::Standoff);
        } else {
            self.troll_throws(index, false, events);
        }
    }

    /// The player spent a stand-off on something other than the troll.
    pub(super) fn hesitate(&mut self, events: &mut Vec<Event>) {
        let id = self.state.standoff.take();
        if let Some(index) = self.state.creatures.iter().position(|creature| Some(creature.id) == id) {
            events.push(Event::Hesitated { before: self.state.creatures[index].kind });
            self.troll_throws(index, true, events);
        }
    }

    fn troll_throws(&mut self, index: usize, in_standoff: bool, events: &mut Vec<Event>) {
        let Some(with) = self.state.creatures[index].weapon.take() else { return };
        let by = self.state.creatures[index].kind;
        self.state.put(self.state.player, Item::new(with));
        if let Some(potion) = self.weakest_potion() {
            self.release(potion);
            self.remember();
            let landing = self.refuge();
            events.push(Event::Rescued { moved: landing.is_some() });
            if let Some(room) = landing {
                events.push(Event::Landed { first_time: !self.state.seen.contains_key(&room) });
                self.teleport(room);
            }
        } else if self.fresh_dice().one_in(2) {
            self.state.fate = Some(Fate::Killed { by, with, in_standoff });
        } else {
            let pieces = self.state.held(GOLD);
            self.state.hands.retain(|item| item.kind != GOLD);
            self.state.creatures[index].gold += pieces;
            events.push(Event::Robbed { by, pieces, fled_by: self.flee(index) });
        }
    }

    /// For each place, whether home can be reached from it with no tool.
    pub(super) fn homeward(&self) -> Vec<bool> {
        self.maze.reach(self.maze.home, |exit| matches!(self.state.bar(exit), None | Some(Bar::Sealed(_))))
    }

    /// Another room from which home can be reached without an axe, free of armed trolls if any is.
    pub(super) fn refuge(&mut self) -> Option<PlaceId> {
        let homeward = self.homeward();
        let mut rooms: Vec<PlaceId> =
            self.maze.rooms().filter(|&room| homeward[room] && room != self.state.player.place).collect();
        rooms.retain(|&room| !self.room_is(room, Trait::Trapdoor) || self.state.sprung.contains(&room));
        rooms.retain(|&room| !self.is_about_to_flood(room));
        let armed = self.state.creatures.iter().filter(|creature| creature.weapon.is_some());
        let dangerous: BTreeSet<PlaceId> = armed.map(|creature| creature.spot.place).collect();
        if rooms.iter().any(|room| !dangerous.contains(room)) {
            rooms.retain(|room| !dangerous.contains(room));
        }
        self.fresh_dice().pick(&rooms).copied()
    }

    pub(super) fn teleport(&mut self, room: PlaceId) {
        self.state.player = Spot { place: room, square: self.maze.places[room].middle() };
        (self.state.at_door, self.state.came_by) = (None, None);
    }
}
