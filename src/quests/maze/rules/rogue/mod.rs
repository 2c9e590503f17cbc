//! The rules of a `rogue` level: a flood, a quota, and trolls with names and habits.

mod deal;
mod errand;
mod flood;
mod habits;
mod proof;
mod score;
mod standoff;
mod theft;
mod ways;

use std::cmp::Reverse;

pub(crate) use self::deal::SMALLEST_ROGUE;
pub(crate) use self::flood::FELT_WITHIN;
pub(crate) use self::score::{RoguePoints, VICTORY};
pub(crate) use self::standoff::{BACK_ODDS, DASH_ODDS, DAZE};
pub(crate) use self::theft::SPARE_GUARD;
pub(crate) use self::ways::{Detour, Reached};
use super::Position;
use crate::engine::play::KitId;
use crate::engine::sort::SortOn;
use crate::quests::maze::model::{AXE, Creature, Dials, Event, Exit, Fate, GOLD, POTION, PlaceId, RogueEvent};

impl Position {
    pub(crate) fn is_rogue(&self) -> bool {
        self.level.rogue.is_some()
    }

    pub(crate) fn quota(&self) -> usize {
        self.state.rogue.quota
    }

    pub(crate) fn needs_a_kit(&self) -> bool {
        self.is_rogue() && self.state.rogue.kit.is_none()
    }

    pub(crate) fn dials_with(&self, kit: Option<KitId>) -> Dials {
        Dials::of(&self.draw, kit)
    }

    pub(super) fn set_dials(&mut self) {
        if self.is_rogue() {
            self.dials = self.dials_with(self.state.rogue.kit);
        }
    }

    /// Changes what the kit changes of a deal that has been made already.
    pub(super) fn take_kit(&mut self, kit: KitId, events: &mut Vec<Event>) {
        let before = self.dials;
        self.state.rogue.kit = Some(kit);
        self.set_dials();
        self.delay_the_flood(self.dials.delay - before.delay);
        self.stock_home(AXE, self.dials.axes);
        self.stock_home(POTION, self.dials.potions);
        // A maze may have no gold that can be reached without an axe, and then no kit goes without one.
        if self.proven_haul().pieces == 0 {
            self.stock_home(AXE, self.dials.axes.max(1));
        }
        self.apply_foreknowledge();
        self.state.rogue.quota = self.wanted_quota().min(self.proven_haul().pieces).max(1);
        if let Some(&axe) = self.floor().iter().find(|lying| lying.item.kind == AXE) {
            self.state.lift(self.maze.home, axe);
            self.state.hands.push(axe.item);
        }
        self.remember();
        events.push(Event::Rogue(RogueEvent::TookKit));
    }

    /// Lists the hoards, names the trolls and wakes the sleepers, as far as the dials say.
    fn apply_foreknowledge(&mut self) {
        let listed = (self.state.rogue.hoards.len() * self.dials.ledger as usize).div_ceil(100);
        for (nth, hoard) in self.state.rogue.hoards.clone().into_iter().enumerate() {
            if nth < listed || self.is_next_to_home(hoard) {
                self.enter_in_ledger(hoard);
            }
        }
        for troll in &mut self.state.rogue.trolls {
            troll.is_known |= self.dials.lore > 0;
            troll.is_asleep &= self.dials.noise == 0;
        }
    }

    pub(super) fn enter_in_ledger(&mut self, place: PlaceId) {
        let gold = self.state.lying(place).iter().filter(|lying| lying.item.kind == GOLD);
        let mut tiers: Vec<u8> = gold.map(|lying| lying.item.tier).collect();
        tiers.sort_on(|&tier| Reverse(tier));
        if tiers.is_empty() || place == self.maze.home {
            self.state.rogue.ledger.remove(&place);
        } else {
            self.state.rogue.ledger.insert(place, tiers);
        }
    }

    /// Whether a room might hold gold that the player knows nothing of. The ledger has any that is next door to home.
    pub(crate) fn is_unexplored(&self, place: PlaceId) -> bool {
        !self.maze.places[place].corridor
            && !self.state.seen.contains_key(&place)
            && !self.state.rogue.ledger.contains_key(&place)
            && !self.is_next_to_home(place)
    }

    fn is_next_to_home(&self, place: PlaceId) -> bool {
        self.maze.places[place].exits.iter().any(|&exit| self.maze.beyond(exit).place == self.maze.home)
    }

    /// The pieces that are not lost, and that the player can't place.
    pub(crate) fn unlisted_gold(&self) -> usize {
        let listed: usize = self.state.rogue.ledger.values().map(Vec::len).sum();
        let is_known = |body: &&Creature| body.named().is_some_and(|id| self.troll(id).is_known);
        let carried: usize = self.state.creatures.iter().filter(is_known).map(|body| body.gold).sum();
        self.state.gold.saturating_sub(listed + carried + self.state.lost() + self.gold_home() + self.state.held(GOLD))
    }

    /// Everyone moves at once, the flood takes its places, and then the trolls see to any gold.
    pub(super) fn pass_rogue_turn(&mut self, through: Option<Exit>, events: &mut Vec<Event>) {
        if through.is_some_and(|exit| !self.leave_standoff(exit, events)) {
            return;
        }
        let steps = self.plan_troll_steps(through);
        // What happens far off is told first, so that a reply ends with the player's own place.
        let mut near = Vec::new();
        self.move_player_and_creatures(through, &mut near);
        self.move_trolls(&steps, through.is_none(), &mut near);
        self.raise_the_flood(events);
        self.let_trolls_handle_gold(events);
        events.append(&mut near);
        if self.state.fate.is_some() {
            return;
        }
        if through.is_some() {
            self.whisk_away(events);
        }
        self.wear_off(events);
        self.keep_the_way_home(events);
        self.notice_trolls(events);
        self.update_standoff(events);
    }

    pub(super) fn end_rogue_action(&mut self, has_time_passed: bool, events: &mut Vec<Event>) {
        if self.state.fate.is_some() {
            return;
        }
        if self.turns_to_spare() == 0 {
            // Only home is left, and the player is in it.
            return self.retire(events);
        }
        self.keep_the_way_home(events);
        self.update_standoff(events);
        if !self.is_errand_held_up() {
            self.state.rogue.errand = None;
        }
        let left = self.turns_until_flood(self.state.player.place);
        if has_time_passed && left <= FELT_WITHIN {
            events.push(Event::Rogue(RogueEvent::Rising(left)));
        }
        if !self.state.rogue.is_quota_lost && self.is_quota_out_of_reach() {
            self.state.rogue.is_quota_lost = true;
            events.push(Event::Rogue(RogueEvent::QuotaLost));
        }
    }

    pub(super) fn close_the_books(&mut self) {
        self.state.fate = Some(if self.gold_home() >= self.quota() { Fate::Won } else { Fate::Retired });
    }
}
