//! Forcing, sealing and unsealing.

use super::Position;
use crate::quests::maze::model::{AXE, Bar, Event, Exit, Item, KindId, POTION_USES, Recovery, Target};

impl Position {
    pub(crate) fn can_open(&self, exit: Exit) -> bool {
        let is_equipped = |tool| self.dials.picks > 0 || self.held_with(tool).is_some();
        self.state.bar(exit).is_none_or(|bar| bar != Bar::Flooded && bar.tool().is_none_or(is_equipped))
    }

    pub(super) fn open(&mut self, exit: Exit, events: &mut Vec<Event>) {
        self.walk_to(Target::Door(exit));
        match self.state.bars.remove(&exit.door()) {
            Some(Bar::Stuck | Bar::Locked) if self.dials.picks > 0 => events.push(Event::Picked(exit)),
            Some(bar @ (Bar::Stuck | Bar::Locked)) => {
                let with = bar.tool().and_then(|tool| self.held_with(tool)).unwrap_or(AXE);
                events.push(if bar == Bar::Stuck {
                    Event::Forced { exit, with, thrown: false }
                } else {
                    Event::Unlocked { exit, with }
                });
                if bar == Bar::Stuck {
                    self.wake_sleepers(events);
                }
            }
            Some(Bar::Sealed(potion)) => {
                let recovery = if potion.spent >= POTION_USES {
                    Recovery::Spent
                } else if self.free_hands() > 0 {
                    self.state.hands.push(potion);
                    Recovery::Hand
                } else {
                    self.land(potion, self.state.player.square);
                    Recovery::Floor
                };
                events.push(Event::Unsealed { exit, potion, recovery });
            }
            Some(Bar::Flooded) | None => {}
        }
    }

    pub(super) fn close(&mut self, exit: Exit, kind: KindId, events: &mut Vec<Event>) {
        self.walk_to(Target::Door(exit));
        if let Some(potion) = self.release(kind) {
            self.seal(exit, potion, false, events);
        }
    }

    pub(super) fn seal(&mut self, exit: Exit, potion: Item, thrown: bool, events: &mut Vec<Event>) {
        let potion = Item { spent: (potion.spent + 1).min(POTION_USES), ..potion };
        self.state.bars.insert(exit.door(), Bar::Sealed(potion));
        events.push(Event::Sealed { exit, potion, thrown });
    }
}
