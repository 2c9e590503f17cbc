//! Holding, taking and dropping.

use std::cmp::Reverse;

use super::Position;
use crate::quests::maze::model::{Event, Family, GOLD, Item, KindId, Landing, Lying, POTION, Shortfall, Target, Trait};

pub(crate) const HANDS: usize = 5;

impl Position {
    pub(crate) fn capacity(&self) -> usize {
        let held = self.state.hands.iter().map(|item| &self.maze.kinds[item.kind]);
        HANDS.saturating_add_signed(self.dials.hands as isize)
            + held.filter(|kind| kind.has(Trait::Holds)).map(|kind| kind.strength).max().unwrap_or(0)
    }

    /// Whatever the player no longer has room for falls, the last taken first.
    pub(super) fn spill(&mut self, events: &mut Vec<Event>) {
        let mut kinds = Vec::new();
        while self.state.hands.len() > self.capacity()
            && let Some(item) = self.state.hands.pop()
        {
            self.land(item, self.state.player.square);
            kinds.push(item.kind);
        }
        if !kinds.is_empty() {
            events.push(Event::Spilled(kinds));
            self.report_piles(events);
        }
    }

    pub(crate) fn free_hands(&self) -> usize {
        self.capacity().saturating_sub(self.state.hands.len())
    }

    pub(crate) fn is_creature(&self, kind: KindId) -> bool {
        self.maze.kinds[kind].family == Family::Creature
    }

    pub(crate) fn is_potion(&self, kind: KindId) -> bool {
        self.maze.kinds[kind].family == Family::Potion
    }

    /// A held kind that has `wanted`.
    pub(crate) fn held_with(&self, wanted: Trait) -> Option<KindId> {
        self.state.hands.iter().map(|item| item.kind).find(|&kind| self.maze.kinds[kind].has(wanted))
    }

    /// The held potion that is least loss: the most used, and a plain one before any other.
    pub(crate) fn weakest_potion(&self) -> Option<KindId> {
        let potions = self.state.hands.iter().filter(|item| self.is_potion(item.kind));
        potions.max_by_key(|item| (item.spent, item.kind == POTION)).map(|item| item.kind)
    }

    /// Takes the weakest or cheapest of a kind out of the player's hands.
    pub(super) fn release(&mut self, kind: KindId) -> Option<Item> {
        let hands = &mut self.state.hands;
        let at = (0..hands.len())
            .filter(|&at| hands[at].kind == kind)
            .max_by_key(|&at| (hands[at].spent, Reverse(hands[at].tier)))?;
        Some(hands.remove(at))
    }

    pub(super) fn take(&mut self, things: &[Lying], walking: bool, shortfall: Shortfall, events: &mut Vec<Event>) {
        let was_unguarded = self.has_unguarded_pile(self.state.player.place);
        let from_hoard = things.iter().filter(|&&lying| lying.item.kind == GOLD && self.is_hoard(lying)).count();
        let mut paces = 0;
        for &lying in things {
            if walking {
                paces += self.walk_to(Target::Item(lying));
            }
            self.state.lift(self.state.player.place, lying);
            self.state.hands.push(Item { is_handled: lying.item.kind == GOLD && self.is_rogue(), ..lying.item });
        }
        events.push(Event::Took { kinds: things.iter().map(|lying| lying.item.kind).collect(), paces, from_hoard });
        report(shortfall, events);
        if !was_unguarded && self.has_unguarded_pile(self.state.player.place) {
            events.push(Event::PileUnguarded);
        }
    }

    pub(super) fn drop_things(&mut self, kinds: Vec<KindId>, shortfall: Shortfall, events: &mut Vec<Event>) {
        let on = self.set_down(&kinds);
        let touched = kinds.iter().any(|&kind| kind == GOLD || self.is_potion(kind));
        events.push(Event::Dropped { kinds, on });
        report(shortfall, events);
        if touched {
            self.report_piles(events);
        }
    }

    /// Gives what the first of them landed on.
    pub(super) fn set_down(&mut self, kinds: &[KindId]) -> Landing {
        let mut first = None;
        for &kind in kinds {
            if let Some(item) = self.release(kind) {
                let on = self.land(item, self.state.player.square);
                first.get_or_insert(on);
            }
        }
        first.unwrap_or(Landing::Floor)
    }
}

fn report(shortfall: Shortfall, events: &mut Vec<Event>) {
    if shortfall != Shortfall::default() {
        events.push(Event::FellShort(shortfall));
    }
}
