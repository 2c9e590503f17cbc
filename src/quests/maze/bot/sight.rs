//! What a bot makes of one observation.

use crate::engine::play::Observation;
use crate::quests::maze::view::{Door, Sighted, Status, Thing};

pub(super) type Sight = Observation<Sighted, Status>;

impl Sight {
    pub(super) fn held(&self, kind: &str) -> usize {
        self.inventory.iter().filter(|held| *held == kind).count()
    }

    pub(super) fn free_hands(&self) -> usize {
        self.status.hands.saturating_sub(self.inventory.len())
    }

    pub(super) fn is_home(&self) -> bool {
        self.place == self.status.home
    }

    /// The pieces that are neither home, lost nor in hand.
    pub(super) fn gold_at_large(&self) -> usize {
        self.status.gold_total.saturating_sub(self.status.gold_home + self.status.gold_lost + self.held("gold"))
    }

    pub(super) fn doors(&self) -> impl Iterator<Item = &Door> {
        self.here.iter().filter_map(|sighted| if let Sighted::Door(door) = sighted { Some(door) } else { None })
    }

    pub(super) fn things(&self) -> impl Iterator<Item = &Thing> {
        self.here.iter().filter_map(|sighted| if let Sighted::Thing(thing) = sighted { Some(thing) } else { None })
    }

    pub(super) fn sees(&self, kind: &str) -> bool {
        self.things().any(|thing| thing.kind == kind)
    }

    pub(super) fn within_reach(&self, kind: &str) -> bool {
        self.things().any(|thing| thing.kind == kind && thing.reachable)
    }

    pub(super) fn is_blocked(&self) -> bool {
        self.things().any(|thing| !thing.reachable) || self.doors().any(|door| !door.reachable)
    }

    pub(super) fn is_dark(&self) -> bool {
        self.status.oddities.as_ref().is_some_and(|oddities| oddities.dark)
    }

    pub(super) fn is_invisible(&self) -> bool {
        self.status.oddities.as_ref().is_some_and(|oddities| oddities.invisible > 0)
    }
}

impl Thing {
    pub(super) fn is_armed(&self) -> bool {
        self.creature.is_some_and(|creature| creature.armed)
    }
}
