//! The rules: each action changes the state and gives events. No sentence is built here.

mod ambush;
mod chores;
mod doors;
mod hands;
mod hearing;
mod loss;
mod luck;
mod magic;
mod movement;
mod oddities;
mod piles;
mod reach;
mod rogue;
mod score;
mod throw;
mod travel;
mod turn;
mod unseen;

use std::sync::Arc;

pub(super) use self::hands::HANDS;
use self::luck::Luck;
pub(super) use self::rogue::{
    BACK_ODDS, DASH_ODDS, DAZE, Detour, FELT_WITHIN, Reached, RoguePoints, SMALLEST_ROGUE, SPARE_GUARD, VICTORY,
};
pub(super) use self::score::{Points, points};
use super::deal::{Undealable, deal};
use super::model::{Action, Dials, Event, Fate, GOLD, Level, Maze, Recollection, State, Target, Trait};
use crate::engine::play::{Dice, Draw};

/// All that a rule may touch. It has none of the names that the player sees, and no words.
#[derive(Clone)]
pub(super) struct Position {
    pub(super) maze: Arc<Maze>,
    pub(super) level: Level,
    pub(super) state: State,
    /// On a `rogue` level, what was drawn, and what that comes to with the kit.
    pub(super) draw: Draw,
    pub(super) dials: Dials,
    luck: Luck,
}

impl Position {
    pub(super) fn new(maze: Arc<Maze>, level: Level, draw: Draw, seed: u64, state: State) -> Self {
        let mut position = Self { maze, level, state, draw, dials: Dials::default(), luck: Luck::new(seed) };
        position.set_dials();
        position
    }

    pub(super) fn deal(maze: Arc<Maze>, level: Level, draw: Draw, seed: u64) -> Result<Self, Undealable> {
        let state = deal(&maze, &level, seed)?;
        let mut position = Self::new(maze, level, draw, seed, state);
        if position.is_rogue() {
            position.deal_rogue(seed);
        } else {
            position.state.stranded = loss::stranded_gold(&position.maze, &position.state);
        }
        position.remember();
        Ok(position)
    }

    pub(super) fn fork(&self, luck: u64) -> Self {
        Self { luck: self.luck.fork(self.state.turn, luck), ..self.clone() }
    }

    pub(super) fn apply(&mut self, action: Action) -> Vec<Event> {
        let mut events = Vec::new();
        let (banked, was_finished) = (self.gold_home(), self.nothing_left_to_fetch());
        let (was_laden, turn) = (self.state.held(GOLD) > 0, self.state.turn);
        let strikes_first =
            matches!(action, Action::Throw(kind, Target::Creature(_)) if self.maze.kinds[kind].has(Trait::Kills));
        let was_in_a_standoff = self.state.standoff.is_some();
        let clears_the_way = matches!(
            action,
            Action::Open(_) | Action::Pay(_) | Action::Throw(_, Target::Creature(_)) | Action::WaitUntilClear(_)
        );
        match action {
            _ if self.state.standoff.is_some() && !strikes_first && !self.is_rogue() => self.hesitate(&mut events),
            Action::Walk(to) => events.push(Event::Walked { to, paces: self.walk_to(to) }),
            Action::Take { things, walking, shortfall } => self.take(&things, walking, shortfall, &mut events),
            Action::Drop { kinds, shortfall } => self.drop_things(kinds, shortfall, &mut events),
            Action::Throw(kind, at) => self.throw(kind, at, &mut events),
            Action::Open(exit) => self.open(exit, &mut events),
            Action::Close(exit, potion) => self.close(exit, potion, &mut events),
            Action::Drink(kind) => self.drink(kind, &mut events),
            Action::Go(exit) => self.pass_turn(Some(exit), &mut events),
            Action::Travel(route) => self.travel(&route, &mut events),
            Action::Scout => self.scout(&mut events),
            Action::Errand(errand) => self.run_errand(errand, &mut events),
            Action::Confront(exit, missile) => self.confront(exit, missile, &mut events),
            Action::Haul(route) => self.haul(&route, &mut events),
            Action::WaitUntilClear(exits) => self.wait_until_clear(&exits, &mut events),
            Action::TakeKit(kit) => self.take_kit(kit, &mut events),
            Action::Pay(troll) => self.pay(troll, &mut events),
            Action::Wait => self.pass_turn(None, &mut events),
            Action::Retire => self.retire(&mut events),
        }
        if clears_the_way && self.is_rogue() {
            self.resume_errand(was_in_a_standoff, &mut events);
        }
        self.spill(&mut events);
        self.remember();
        if self.is_rogue() {
            self.end_rogue_action(self.state.turn > turn, &mut events);
        } else if self.state.fate.is_none() && self.gold_home() == self.state.gold {
            self.state.fate = Some(Fate::Won);
        }
        if let Some(fate) = self.state.fate {
            events.push(Event::Ended(fate));
            return events;
        }
        let has_dropped = |event: &Event| matches!(event, Event::Dropped { kinds, .. } if kinds.contains(&GOLD));
        if (self.gold_home() > banked || events.iter().any(has_dropped)) && self.state.player.place == self.maze.home {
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

    /// Gold still in hand is set down first, which may turn out to be a win.
    fn retire(&mut self, events: &mut Vec<Event>) {
        let kinds = vec![GOLD; self.state.held(GOLD)];
        if !kinds.is_empty() {
            let on = self.set_down(&kinds);
            events.push(Event::Dropped { kinds, on });
        }
        if self.is_rogue() {
            self.close_the_books();
        } else if self.gold_home() < self.state.gold {
            self.state.fate = Some(Fate::Retired);
        }
    }

    /// Whether `action` could not cost a turn, a thing or a life.
    pub(super) fn is_safe(&self, action: &Action) -> bool {
        self.state.standoff.is_none()
            && match action {
                Action::Walk(_) => true,
                Action::Take { .. } if self.is_rogue() && self.challenger().is_some() => false,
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
        if self.is_rogue() && !self.is_unlit() {
            self.enter_in_ledger(place);
        }
    }

    /// Fresh dice, for what happens between turns.
    fn fresh_dice(&mut self) -> Dice {
        self.state.rolls = self.state.rolls.wrapping_add(1);
        self.luck.between_turns(self.state.rolls)
    }
}
