//! Which events are worth recording.

use super::DescentGame;
use super::event::Event;
use crate::engine::play::deed::Deed;

impl DescentGame {
    pub(super) fn deed_of(&self, event: &Event) -> Option<Deed> {
        Some(match *event {
            Event::Descended => Deed::Descended { floor: self.state.floor, hp: self.state.hp },
            Event::Drank { kind, learnt } => {
                Deed::Drank { potion: self.descent.potions[kind].name.clone(), is_new: learnt }
            }
            Event::Killed(monster) => {
                Deed::Killed { victim: self.descent.monsters[monster.kind].name.clone(), place: None }
            }
            _ => return None,
        })
    }
}
