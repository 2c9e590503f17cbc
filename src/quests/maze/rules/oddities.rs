//! The rooms and creatures that a maze can add: the dark, trapdoors, din, magpies and bats.

use super::Position;
use super::movement::Step;
use crate::quests::maze::model::{Event, GOLD, Item, KindId, PlaceId, Trait};

impl Position {
    pub(crate) fn room_kind(&self, place: PlaceId) -> Option<KindId> {
        self.state.rooms.get(&place).copied()
    }

    pub(crate) fn room_is(&self, place: PlaceId, quality: Trait) -> bool {
        self.state.room_is(&self.maze, place, quality)
    }

    /// A lamp lights a room from the hand or from the floor.
    pub(crate) fn is_unlit(&self) -> bool {
        let place = self.state.player.place;
        self.room_is(place, Trait::Dark)
            && self.held_with(Trait::Lights).is_none()
            && !self.state.lying(place).iter().any(|lying| self.maze.kinds[lying.item.kind].has(Trait::Lights))
    }

    /// Whether a player who comes to `place` now would draw creatures there.
    pub(super) fn is_din(&self, place: PlaceId) -> bool {
        self.room_is(place, Trait::Echoing)
            || self.company().any(|creature| self.maze.kinds[creature.kind].has(Trait::Noisy))
    }

    /// A trapdoor or a bat takes the player out of the place just entered. Says whether one did.
    pub(super) fn whisk_away(&mut self, events: &mut Vec<Event>) -> bool {
        let from = self.state.player.place;
        let falls = self.room_is(from, Trait::Trapdoor) && !self.state.sprung.contains(&from);
        let seen = !self.is_under(Trait::Invisibility);
        let carrier = self
            .state
            .creatures
            .iter()
            .position(|it| seen && it.spot.place == from && self.maze.kinds[it.kind].has(Trait::Carries));
        if !falls && carrier.is_none() {
            return false;
        }
        let Some(room) = self.refuge() else { return false };
        self.remember();
        let first_time = !self.state.seen.contains_key(&room);
        self.teleport(room);
        match carrier.filter(|_| !falls) {
            Some(index) => {
                events.push(Event::Carried { by: self.state.creatures[index].kind, from });
                // Otherwise one that roosts in a dead end would keep the player out for good.
                self.send_away(index);
            }
            None => {
                self.state.sprung.insert(from);
                events.push(Event::Fell { from });
            }
        }
        events.push(Event::Landed { first_time });
        true
    }

    /// A pilferer takes a lone piece when nobody is looking, and drops it when it meets the player.
    pub(super) fn pilfer(&mut self, index: usize, step: Step, events: &mut Vec<Event>) {
        let creature = self.state.creatures[index];
        let place = creature.spot.place;
        if !self.maze.kinds[creature.kind].has(Trait::Pilfers) {
            return;
        }
        if place == self.state.player.place && creature.gold > 0 {
            // Not onto other gold, or it would make a pile that the player never chose to.
            if self.let_fall(place, self.maze.places[place].index(creature.spot.square)) {
                self.state.creatures[index].gold -= 1;
                events.push(Event::Startled(creature.kind));
            }
        } else if place != self.state.player.place && place != self.maze.home && creature.gold == 0 && step.is_tempted()
        {
            let heaps = self.heaps(place);
            let lone = |square| heaps.get(&square).is_some_and(|heap| heap.gold == 1 && !heap.guarded);
            if let Some(&piece) =
                self.state.lying(place).iter().find(|lying| lying.item == Item::new(GOLD) && lone(lying.square))
            {
                self.state.lift(place, piece);
                self.state.creatures[index].gold += 1;
            }
        }
    }
}
