//! A whole descent: the kit, and going from floor to floor. `moves` has what happens on one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Delve;
use super::board::{Board, Hero, Loot};
use super::dials::Dials;
use super::event::Event;
use super::file::{Stair, Tables};
use super::moves::Move;
use crate::engine::play::is_default;
use crate::engine::play::{KitId, Outcome};
use crate::quests::descent::tables::FLOORS;

/// All that changes in a game. This is the saved format: add fields with defaults, never rename.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    /// Deals the floors. It is the seed, unless that one's floors could not be won.
    pub(super) deal: u64,
    /// Added to the blow, in a leg that could not be won without it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) lent_blow: u8,
    pub(super) kit: Option<KitId>,
    pub(super) floor: u32,
    pub(super) board: Board,
    /// By their places in the file: the two stairs of this floor, if it has a choice, and those taken so far.
    pub(super) fork: Option<[usize; 2]>,
    pub(super) taken: Vec<usize>,
    pub(super) fate: Option<Outcome>,
}

impl State {
    /// Whether every number in a state read from disk makes sense.
    pub(super) fn fits(&self, tables: &Tables, [first, last]: [u32; 2]) -> bool {
        let board = &self.board;
        (first..=last).contains(&self.floor)
            && board.fits(tables.cast.len())
            && board.stairs.is_some() == (self.floor < FLOORS)
            && (self.fate.is_some() || board.hero.hp > 0 && !(board.is_clear() && self.floor == FLOORS))
            && !board.has_left
            && self.fork.iter().flatten().all(|&stair| stair < tables.stairs.len())
    }
}

/// An act that has been checked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    TakeKit(KitId),
    /// With the stair that was chosen, for leaving a floor that has two.
    Play(Move, Option<usize>),
}

impl Hero {
    pub(super) fn after_stair(mut self, stair: &Stair) -> Self {
        self.full_hp = (self.full_hp + stair.health).max(1);
        self.hp = (self.hp + stair.health.max(0) + stair.mend).min(self.full_hp);
        Self { blow: self.blow + stair.blow, full_breath: self.full_breath + stair.breath, ..self }
    }
}

impl Delve {
    /// Gives the player what the dials say, on the first floor.
    pub(super) fn equip(&mut self) {
        let Dials { health, blow, breath, .. } = self.dials;
        let (square, blow) = (self.state.board.hero.square, blow + i64::from(self.state.lent_blow));
        let (hp, full_hp, gold) = match self.leg {
            Some(leg) => (leg.adventurer.health, leg.adventurer.health, leg.purse()),
            None => (health, health, 0),
        };
        self.state.board.hero =
            Hero { square, hp, full_hp, blow, breath, full_breath: breath, gold, ..Hero::default() };
    }

    pub(super) fn apply(&mut self, action: Action) -> Vec<Event> {
        let mut events = Vec::new();
        match action {
            Action::TakeKit(kit) => {
                (self.state.kit, self.dials) = (Some(kit), Dials::of(&self.draw, Some(kit)));
                self.equip();
                events.push(Event::TookKit(kit));
                self.find_potions(self.dials.flasks, &mut events);
            }
            Action::Play(intended, stair) => {
                self.state.board.play(intended, &self.dials, |event| events.push(event));
                let board = &self.state.board;
                if board.hero.hp == 0 {
                    self.state.fate = Some(Outcome::Died);
                } else if board.has_left && self.state.floor == self.floors()[1] {
                    (self.state.board.has_left, self.state.fate) = (false, Some(Outcome::Won));
                } else if board.has_left {
                    self.descend(stair, &mut events);
                } else if board.is_clear() && self.state.floor == FLOORS {
                    self.state.fate = Some(Outcome::Won);
                }
                events.extend(self.state.fate.map(Event::Ended));
            }
        }
        events
    }

    fn descend(&mut self, chosen: Option<usize>, events: &mut Vec<Event>) {
        let descent = Arc::clone(&self.descent);
        let stair = chosen.map(|nth| &descent.rogue.stairs[nth]);
        self.state.floor += 1;
        self.state.taken.extend(chosen);
        events.push(Event::Descended { stair: chosen });
        if let Some(stair) = stair {
            self.state.board.hero = self.state.board.hero.after_stair(stair);
            self.find_potions(stair.potions, events);
        }
        self.deal_floor(stair);
    }

    fn find_potions(&mut self, count: i64, events: &mut Vec<Event>) {
        events.extend(self.give_potions(count).into_iter().map(|potion| Event::Found(Loot::Potion(potion))));
    }
}
