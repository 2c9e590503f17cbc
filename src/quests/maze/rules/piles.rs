//! Piles of gold, their guards, and where a dropped thing comes to rest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Position;
use crate::quests::maze::model::{Event, GOLD, Item, Landing, Lying, PlaceId, Spot, Square, Target, Trait};

/// The gold and potions on one square.
#[derive(Clone, Copy, Default)]
pub(crate) struct Heap {
    pub(crate) gold: usize,
    pub(crate) guarded: bool,
}

impl Heap {
    pub(crate) fn is_pile(self) -> bool {
        self.gold >= 2
    }

    pub(crate) fn is_unguarded_pile(self) -> bool {
        self.is_pile() && !self.guarded
    }
}

impl Position {
    pub(crate) fn heaps(&self, place: PlaceId) -> BTreeMap<Square, Heap> {
        let mut heaps = BTreeMap::<Square, Heap>::new();
        for lying in self.state.lying(place) {
            if lying.item.kind == GOLD {
                heaps.entry(lying.square).or_default().gold += 1;
            } else if self.is_potion(lying.item.kind) {
                heaps.entry(lying.square).or_default().guarded = true;
            }
        }
        heaps
    }

    pub(crate) fn gold_on(&self, square: Square) -> usize {
        self.floor().iter().filter(|lying| lying.square == square && lying.item.kind == GOLD).count()
    }

    /// Whether this is the only potion on some gold here.
    pub(crate) fn is_guard(&self, lying: Lying) -> bool {
        let on_watch = |other: &&Lying| other.square == lying.square && self.is_potion(other.item.kind);
        self.is_potion(lying.item.kind)
            && self.gold_on(lying.square) > 0
            && self.floor().iter().filter(on_watch).count() == 1
    }

    /// Whether this is gold that has been brought home, or its guard. What lies there on turn 0 was not brought.
    pub(crate) fn is_hoard(&self, lying: Lying) -> bool {
        self.is_home()
            && self.state.turn > 0
            && (lying.item.kind == GOLD || self.is_guard(lying) || (self.is_rogue() && self.is_potion(lying.item.kind)))
    }

    /// Never on a `rogue` level, where gold is stolen and not destroyed.
    pub(crate) fn has_unguarded_pile(&self, place: PlaceId) -> bool {
        !self.is_rogue()
            && self.state.gold_in(place) >= 2
            && !self.room_is(place, Trait::Sanctuary)
            && !self.is_one_guarded_heap(place)
            && self.heaps(place).values().any(|heap| heap.is_unguarded_pile())
    }

    /// Whether all the gold in a place lies under one potion, as it usually does at home.
    fn is_one_guarded_heap(&self, place: PlaceId) -> bool {
        let floor = self.state.lying(place);
        let guard = floor.iter().find(|lying| self.is_potion(lying.item.kind));
        guard.is_some_and(|guard| floor.iter().all(|lying| lying.item.kind != GOLD || lying.square == guard.square))
    }

    /// Gold joins gold, or else a potion; a potion goes onto gold; the rest stays `near`.
    pub(super) fn land(&mut self, item: Item, near: Square) -> Landing {
        let place = self.state.player.place;
        let (gold, potion) = (item.kind == GOLD, self.is_potion(item.kind));
        let reachable = |square: Square| self.blocker(Target::Item(Lying { item, square })).is_none();
        let heaps = self
            .heaps(place)
            .into_iter()
            .filter(|&(square, heap)| (gold || potion && heap.gold > 0) && reachable(square));
        let best = heaps.max_by_key(|&(square, heap)| {
            // Gold wants a guard, and a potion wants a pile that has none.
            let aimed_at = square == near && square != self.state.player.square;
            (heap.gold > 0, aimed_at, heap.guarded == gold, heap.gold, Reverse(square.distance(near)))
        });
        self.state.put(Spot { place, square: best.map_or(near, |(square, _)| square) }, item);
        match best {
            None => Landing::Floor,
            Some((_, heap)) if heap.gold > 0 => Landing::Gold,
            Some(_) => Landing::Potion,
        }
    }

    pub(super) fn report_piles(&self, events: &mut Vec<Event>) {
        let place = self.state.player.place;
        if self.gold_home() == self.state.gold || self.is_rogue() {
            return;
        }
        if self.has_unguarded_pile(place) {
            events.push(Event::PileUnguarded);
        } else if self.heaps(place).values().any(|heap| heap.is_pile()) {
            events.push(Event::PileGuarded);
        }
    }

    /// A troll's touch. Gives the number of pieces that are gone.
    pub(super) fn spoil(&mut self, place: PlaceId) -> usize {
        let (heaps, before) = (self.heaps(place), self.state.gold_in(place));
        let doomed = |lying: &Lying| {
            lying.item.kind == GOLD && heaps.get(&lying.square).is_some_and(|heap| heap.is_unguarded_pile())
        };
        self.state.floor.entry(place).or_default().retain(|lying| !doomed(lying));
        let pieces = before - self.state.gold_in(place);
        self.state.vanished += pieces;
        if let Some(recollection) = self.state.seen.get_mut(&place) {
            for (_, count) in recollection.items.iter_mut().filter(|(kind, _)| *kind == GOLD) {
                *count = count.saturating_sub(pieces);
            }
            recollection.items.retain(|&(_, count)| count > 0);
        }
        pieces
    }
}
