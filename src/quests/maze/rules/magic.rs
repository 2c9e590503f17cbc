//! Drinking a potion, and what lasts afterwards.

use std::collections::BTreeMap;

use super::Position;
use crate::quests::maze::model::{Event, Exit, KindId, PlaceId, Trait};

/// Some gold that the potion of sight shows.
pub(crate) struct Glint {
    pub(crate) place: PlaceId,
    pub(crate) pieces: usize,
    /// The first door on the way, and how many there are in all.
    pub(crate) by: Exit,
    pub(crate) doors: usize,
}

impl Position {
    /// The turns left of the longest-lasting potion that has `effect`.
    pub(crate) fn turns_left(&self, effect: Trait) -> u32 {
        let spells = self.state.spells.iter().filter(|&(&kind, _)| self.maze.kinds[kind].has(effect));
        spells.map(|(_, until)| until.saturating_sub(self.state.turn)).max().unwrap_or(0)
    }

    pub(crate) fn is_under(&self, effect: Trait) -> bool {
        self.turns_left(effect) > 0
    }

    pub(super) fn drink(&mut self, kind: KindId, events: &mut Vec<Event>) {
        self.release(kind);
        events.push(Event::Drank { kind, discovered: self.state.tasted.insert(kind) });
        if self.maze.kinds[kind].traits.iter().any(|&effect| effect != Trait::Recall) {
            self.state.spells.insert(kind, self.state.turn.saturating_add(self.maze.kinds[kind].strength as u32));
        }
        if self.maze.kinds[kind].has(Trait::Recall) && !self.is_home() {
            self.remember();
            self.teleport(self.maze.home);
            events.push(Event::Landed { first_time: false });
        }
    }

    pub(super) fn wear_off(&mut self, events: &mut Vec<Event>) {
        let turn = self.state.turn;
        events.extend(
            self.state.spells.iter().filter(|&(_, &until)| until <= turn).map(|(&kind, _)| Event::WoreOff(kind)),
        );
        self.state.spells.retain(|_, until| *until > turn);
    }

    /// The gold that lies neither here nor at home, nearest first. None without the potion.
    pub(crate) fn glints(&self) -> Vec<Glint> {
        if !self.is_under(Trait::Sight) {
            return Vec::new();
        }
        let (mut ways, mut glints) = (BTreeMap::<PlaceId, (Exit, usize)>::new(), Vec::new());
        for (place, exit) in self.maze.spread(self.state.player.place, |_| true) {
            let Some(exit) = exit else { continue };
            let (by, doors) =
                ways.get(&self.maze.side(exit).spot.place).map_or((exit, 1), |&(by, doors)| (by, doors + 1));
            ways.insert(place, (by, doors));
            let pieces = self.state.gold_in(place);
            glints.extend((pieces > 0 && place != self.maze.home).then_some(Glint { place, pieces, by, doors }));
        }
        glints
    }
}
