//! The rules: each action changes the state and gives events. No sentence is built here.

mod ambush;
mod doors;
mod hands;
mod hearing;
mod loss;
mod magic;
mod oddities;
mod piles;
mod reach;
mod score;
mod throw;
mod travel;
mod turn;

pub(super) use self::hands::HANDS;
pub(super) use self::score::Points;
use super::Game;
use super::event::{Action, Event, Target};
use super::kinds::{GOLD, Trait};
use super::state::{Fate, Recollection};
use crate::engine::dice::Dice;

/// Keeps the dice for one purpose apart from those for another.
#[derive(Clone, Copy)]
enum Stream {
    Move = 1,
    Ears = 2,
    Luck = 3,
}

impl Game {
    pub(super) fn perform(&mut self, action: Action) -> Vec<Event> {
        let mut events = Vec::new();
        let (banked, was_finished) = (self.gold_home(), self.nothing_left_to_fetch());
        let was_laden = self.state.held(GOLD) > 0;
        let strikes_first =
            matches!(action, Action::Throw(kind, Target::Creature(_)) if self.kinds[kind].has(Trait::Kills));
        match action {
            _ if self.state.standoff.is_some() && !strikes_first => self.hesitate(&mut events),
            Action::Walk(to) => events.push(Event::Walked { to, paces: self.walk_to(to) }),
            Action::Take { things, walking, shortfall } => self.take(&things, walking, shortfall, &mut events),
            Action::Drop { kinds, shortfall } => self.drop_things(kinds, shortfall, &mut events),
            Action::Throw(kind, at) => self.throw(kind, at, &mut events),
            Action::Open(exit) => self.open(exit, &mut events),
            Action::Close(exit, potion) => self.close(exit, potion, &mut events),
            Action::Drink(kind) => self.drink(kind, &mut events),
            Action::Go(exit) => self.pass_turn(Some(exit), &mut events),
            Action::Travel(route) => self.travel(&route, &mut events),
            Action::Wait => self.pass_turn(None, &mut events),
            Action::Retire => self.retire(&mut events),
        }
        self.spill(&mut events);
        self.remember();
        if self.state.fate.is_none() && self.gold_home() == self.state.gold {
            self.state.fate = Some(Fate::Won);
        }
        if let Some(fate) = self.state.fate {
            events.push(Event::Ended(fate));
            return events;
        }
        if self.gold_home() > banked && self.state.player.place == self.maze.home {
            events.push(Event::Banked);
        }
        if !was_laden && self.state.held(GOLD) > 0 {
            events.push(Event::Laden);
        }
        if !was_finished && self.nothing_left_to_fetch() {
            events.push(Event::NothingLeftToFetch);
        }
        events
    }

    pub(super) fn give_up(&mut self) -> Vec<Event> {
        self.state.fate = Some(Fate::Abandoned);
        vec![Event::Ended(Fate::Abandoned)]
    }

    /// Gold still in hand is set down first, which may turn out to be a win.
    fn retire(&mut self, events: &mut Vec<Event>) {
        let kinds = vec![GOLD; self.state.held(GOLD)];
        if !kinds.is_empty() {
            let on = self.set_down(&kinds);
            events.push(Event::Dropped { kinds, on });
        }
        if self.gold_home() < self.state.gold {
            self.state.fate = Some(Fate::Retired);
        }
    }

    /// Whether `action` could not cost a turn, a thing or a life.
    pub(super) fn is_safe(&self, action: &Action) -> bool {
        self.state.standoff.is_none()
            && match action {
                Action::Walk(_) => true,
                Action::Take { things, .. } => !things.iter().any(|&lying| {
                    self.is_hoard(lying) || (self.is_potion(lying.item.kind) && self.gold_on(lying.square) > 1)
                }),
                _ => false,
            }
    }

    /// Notes what is in sight, for the journal.
    pub(super) fn remember(&mut self) {
        let (place, turn) = (self.state.player.place, self.state.turn);
        let recollection = match self.state.seen.remove(&place) {
            Some(earlier) if self.is_unlit() => Recollection { turn, ..earlier },
            _ => Recollection { turn, items: self.items_in_sight(), unlit: self.is_unlit() },
        };
        self.state.seen.insert(place, recollection);
        let met: Vec<_> = self.state.creatures_in(place).map(|creature| (creature.kind, (place, turn))).collect();
        self.state.met.extend(met);
    }

    /// Dice for one thing on one turn. Asking twice gives the same rolls.
    fn dice(&self, stream: Stream, turn: u32, id: usize) -> Dice {
        Dice::new(self.seed, &[stream as u64, u64::from(turn), id as u64])
    }

    /// Fresh dice, for what happens between turns.
    fn luck(&mut self) -> Dice {
        self.state.rolls = self.state.rolls.wrapping_add(1);
        Dice::new(self.seed, &[Stream::Luck as u64, self.state.rolls])
    }
}
