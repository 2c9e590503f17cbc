//! Gold that trolls pick up and put down: the thief's, the hoarder's, and whatever the player leaves lying.

use std::cmp::Reverse;

use super::ways::Reached;
use crate::engine::sort::SortOn;
use crate::quests::maze::model::{Event, GOLD, Habit, Item, Lying, PlaceId, RogueEvent, Spot, Trait, TrollId};
use crate::quests::maze::rules::Position;

/// The pieces that each potion after the first guards.
pub(crate) const SPARE_GUARD: usize = 2;
/// The pieces that a hoarder carries at a time.
const HOARDERS_LOAD: usize = 2;

impl Position {
    /// How many pieces at home no thief can take.
    pub(crate) fn guarded_pieces(&self) -> usize {
        match self.state.lying(self.maze.home).iter().filter(|lying| self.is_potion(lying.item.kind)).count() {
            0 => 0,
            potions => self.quota().saturating_add_signed(self.dials.guard as isize) + SPARE_GUARD * (potions - 1),
        }
    }

    /// The player's own pieces in a place that a troll could take.
    pub(crate) fn exposed_pieces(&self, place: PlaceId) -> usize {
        let handled = self.state.lying(place).iter().filter(|lying| lying.item.is_handled).count();
        if handled > 0 && place == self.maze.home { handled.saturating_sub(self.guarded_pieces()) } else { handled }
    }

    /// A thief keeps away from gold that the player is with.
    pub(super) fn way_to_loot(&self, id: TrollId, at: PlaceId, player: PlaceId) -> Option<Reached> {
        let is_loot = |place: PlaceId| place != player && self.exposed_pieces(place) > 0;
        self.state.floor.keys().any(|&place| is_loot(place)).then(|| self.troll_way(id, at, &is_loot)).flatten()
    }

    /// The thief that could be at home the soonest, and in how many turns if the player were away.
    pub(crate) fn nearest_thief(&self) -> Option<(TrollId, u32)> {
        let thieves = self.living_trolls().filter(|&(id, _)| self.character(id).habit == Habit::Thief);
        let turns = |(id, at): (TrollId, PlaceId)| {
            let (troll, way) = (self.troll(id), |from, to| Some(self.troll_way(id, from, &|place| place == to)?.turns));
            let by = if troll.purse.is_empty() { at } else { troll.lair };
            let dazed = troll.dazed_until.saturating_sub(self.state.turn.saturating_add(1));
            Some((id, (dazed + way(at, by)? + way(by, self.maze.home)?).max(1)))
        };
        thieves.map(|(id, body)| (id, body.spot.place)).filter_map(turns).min_by_key(|&(_, turns)| turns)
    }

    /// A hoarder leaves alone what lies in any troll's lair.
    pub(super) fn tempts_hoarder(&self, id: TrollId, place: PlaceId) -> bool {
        let is_keeper =
            |other: TrollId| other == id || matches!(self.character(other).habit, Habit::Post | Habit::Thief);
        place != self.maze.home
            && self.state.gold_in(place) > 0
            && !self.living_trolls().any(|(other, _)| self.troll(other).lair == place && is_keeper(other))
    }

    pub(super) fn let_trolls_handle_gold(&mut self, events: &mut Vec<Event>) {
        let awake = self.living_trolls().filter(|&(id, _)| !self.is_resting(id, self.state.turn));
        for (id, place) in awake.map(|(id, body)| (id, body.spot.place)).collect::<Vec<_>>() {
            let (habit, troll) = (self.character(id).habit, self.troll(id));
            let (is_laden, is_watched) = (!troll.purse.is_empty(), place == self.state.player.place);
            let exposed = self.exposed_pieces(place);
            match habit {
                Habit::Thief | Habit::Hoarder if is_laden && place == troll.lair => self.stow(id, place),
                Habit::Thief if exposed > 0 && !is_laden && !is_watched => {
                    self.steal(id, place, exposed.min(self.dials.bite as usize), events)
                }
                // Setting gold down is no way to hide it from a troll.
                _ if exposed > 0 && place != self.maze.home => self.steal(id, place, 1, events),
                Habit::Hoarder if !is_laden && !is_watched && self.tempts_hoarder(id, place) => {
                    self.pocket(id, place, HOARDERS_LOAD, |_| true);
                    // The ledger is never wrong, so the player hears of this at once.
                    if self.state.rogue.ledger.contains_key(&place) {
                        self.enter_in_ledger(place);
                        self.learn(id, events);
                    }
                }
                _ => {}
            }
        }
    }

    /// The player always knows of it.
    fn steal(&mut self, id: TrollId, from: PlaceId, pieces: usize, events: &mut Vec<Event>) {
        self.pocket(id, from, pieces, |piece| piece.is_handled);
        self.state.rogue.stolen += if from == self.maze.home { pieces } else { 0 };
        self.enter_in_ledger(from);
        let left = self.state.gold_in(from);
        if let Some(seen) = self.state.seen.get_mut(&from) {
            seen.items.iter_mut().filter(|(kind, _)| *kind == GOLD).for_each(|(_, count)| *count = left);
            seen.items.retain(|&(_, count)| count > 0);
        }
        events.push(Event::Rogue(RogueEvent::Stolen { by: id, from, pieces }));
        self.learn(id, events);
    }

    /// Takes the dearest pieces that it `wants`.
    fn pocket(&mut self, id: TrollId, place: PlaceId, most: usize, wants: fn(&Item) -> bool) {
        let gold =
            self.state.lying(place).iter().copied().filter(|lying| lying.item.kind == GOLD && wants(&lying.item));
        let mut gold: Vec<Lying> = gold.collect();
        gold.sort_on(|lying| Reverse(lying.item.tier));
        gold.truncate(most);
        gold.iter().for_each(|&lying| self.state.lift(place, lying));
        self.fill_purse(id, gold.into_iter().map(|lying| lying.item).collect());
    }

    pub(super) fn fill_purse(&mut self, id: TrollId, pieces: Vec<Item>) {
        self.state.creatures.iter_mut().filter(|it| it.named() == Some(id)).for_each(|it| it.gold += pieces.len());
        self.state.rogue.trolls[id].purse.extend(pieces);
    }

    /// A known troll leaves a trail, so the ledger has what is in its den.
    fn stow(&mut self, id: TrollId, den: PlaceId) {
        self.empty_purse(id, den);
        if self.troll(id).is_known && !self.room_is(den, Trait::Dark) {
            self.enter_in_ledger(den);
        }
    }

    /// Gives the number of pieces.
    pub(super) fn empty_purse(&mut self, id: TrollId, place: PlaceId) -> usize {
        self.state.creatures.iter_mut().filter(|it| it.named() == Some(id)).for_each(|it| it.gold = 0);
        let purse = std::mem::take(&mut self.state.rogue.trolls[id].purse);
        let pile = self.state.lying(place).iter().find(|lying| lying.item.kind == GOLD).map(|lying| lying.square);
        let spot = Spot { place, square: pile.unwrap_or(self.maze.places[place].middle()) };
        purse.iter().for_each(|&piece| self.state.put(spot, Item { is_handled: false, ..piece }));
        purse.len()
    }
}
