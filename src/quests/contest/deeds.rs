//! Which events are worth recording.

use super::ContestGame;
use super::event::Event;
use super::floor::Thing;
use crate::engine::play::deed::Deed;

impl ContestGame {
    pub(super) fn deed_of(&self, event: &Event) -> Option<Deed> {
        let name = |kind: usize| self.name_of(Thing::Monster(kind));
        Some(match *event {
            Event::Won(kind, wager) => wager.deed(name(kind), true),
            Event::Lost(kind, wager) => wager.deed(name(kind), false),
            Event::Cleared { .. } => Deed::ClearedLevel { level: self.state.cleared, score: self.score() },
            _ => return None,
        })
    }
}
