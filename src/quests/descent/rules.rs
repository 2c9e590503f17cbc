//! What the player does: single turns, and the commands that go on until something changes.

use super::DescentGame;
use super::event::{Action, Event};
use super::state::{Fate, Loot, Monster, Mood, Square, Way};
use super::tables::{Effect, FLOORS, Trick};
use crate::engine::play::Dice;

/// One blow in this many misses.
pub(super) const MISSES: usize = 5;
/// A long command stops after this many turns, whatever happens.
const LONGEST_COMMAND: usize = 60;
pub(super) const THUNDER_REACH: usize = 4;

/// The least that a blow does when it lands.
pub(super) fn lightest(blow: i64) -> i64 {
    (blow + 1) / 2
}

pub(super) fn damage(blow: i64, dice: &mut Dice) -> i64 {
    if dice.one_in(MISSES) { 0 } else { lightest(blow) + dice.below((blow - lightest(blow) + 1) as usize) as i64 }
}

impl DescentGame {
    /// The most that one more turn could cost, whichever way the player steps.
    fn worst_turn(&self) -> i64 {
        let state = &self.state;
        let side = |way: Way| {
            let close = |it: &&Monster| Way::between(state.player, it.square) == way && state.distance(it.square) <= 2;
            state.monsters.iter().filter(close).map(|it| it.blow).max().unwrap_or(0)
        };
        side(Way::Forward) + side(Way::Back)
    }

    /// Whether one more turn could kill.
    pub(super) fn is_in_peril(&self) -> bool {
        self.worst_turn() > 0 && self.state.hp - i64::from(self.state.ailments.poisoned > 0) <= self.worst_turn()
    }

    /// Whether two could.
    pub(super) fn is_near_death(&self) -> bool {
        self.state.hp <= 2 * self.worst_turn()
    }

    pub(super) fn apply(&mut self, action: Action) -> Vec<Event> {
        let mut events = Vec::new();
        let quarry =
            if let Action::Fight(way) = action { self.state.nearest(way).map(|monster| monster.id) } else { None };
        for _ in 0..LONGEST_COMMAND {
            let Some(step) = self.next_step(action, quarry, events.last() == Some(&Event::Waited)) else {
                let goal = if let Action::Walk(goal) = action {
                    Some(goal)
                } else {
                    self.state.stairs.filter(|_| action == Action::Descend)
                };
                let way =
                    goal.filter(|&goal| goal != self.state.player).map(|goal| Way::between(self.state.player, goal));
                events.extend(way.and_then(|way| self.state.nearest(way)).map(Event::Barred));
                break;
            };
            let before = events.len();
            self.take_turn(step, &mut events);
            let expected = |event: &Event| match *event {
                Event::Hurt(by, _) | Event::Stirred(by) => Some(by.id) == quarry,
                event => event.is_routine(),
            };
            if step == action || self.state.fate.is_some() || !events[before..].iter().all(expected) {
                break;
            }
            if self.is_near_death() {
                events.push(Event::Alarmed);
                break;
            }
        }
        events.extend(self.state.fate.map(Event::Ended));
        events
    }

    /// The single turn that `action` comes to next. Nothing, once it is done or is blocked.
    pub(super) fn next_step(&self, action: Action, quarry: Option<u64>, has_waited: bool) -> Option<Action> {
        let state = &self.state;
        let towards = |goal: Square| {
            let way = Way::between(state.player, goal);
            state
                .beside(state.player, way)
                .filter(|&next| goal != state.player && state.is_free(next))
                .map(|_| Action::Step(way))
        };
        let closing_in = |monster: Monster| {
            monster.mood == Mood::Hunting && monster.dazed == 0 && state.distance(monster.square) <= 2
        };
        match action {
            Action::Walk(goal) => towards(goal),
            Action::Descend if state.stairs == Some(state.player) => Some(Action::Descend),
            Action::Descend => towards(state.stairs?),
            Action::Rest => ((state.hp < state.full_hp || state.ailments.blind > 0)
                && !state.neighbours().any(closing_in))
            .then_some(Action::Wait),
            Action::Fight(way) => {
                let foe = state.nearest(way).filter(|foe| quarry.is_none_or(|id| id == foe.id))?;
                // Whoever closes the last square is struck first.
                Some(if closing_in(foe) && state.distance(foe.square) == 2 && !has_waited {
                    Action::Wait
                } else {
                    Action::Step(way)
                })
            }
            single => Some(single),
        }
    }

    fn take_turn(&mut self, step: Action, events: &mut Vec<Event>) {
        let floor = self.state.floor;
        match step {
            Action::Step(way) => self.step(way, events),
            Action::Drink(kind) => self.drink(kind, events),
            Action::Throw(kind, way) => self.throw(kind, way, events),
            Action::Descend => self.descend(events),
            _ => events.push(Event::Waited),
        }
        // A new floor gives the player the first move.
        if self.state.floor == floor {
            self.pass_time(events);
        }
    }

    fn descend(&mut self, events: &mut Vec<Event>) {
        self.state.turn = self.state.turn.saturating_add(1);
        self.enter_next_floor();
        events.push(Event::Descended);
    }

    fn step(&mut self, way: Way, events: &mut Vec<Event>) {
        let Some(next) = self.state.beside(self.state.player, way) else { return };
        match self.state.monster_on(next) {
            Some(index) => {
                let damage = damage(self.state.blow(), &mut self.dice());
                events.push(Event::Struck(self.state.monsters[index], damage));
                self.wound(index, damage, events);
            }
            None => {
                events.push(Event::Moved(way));
                self.arrive(next, events);
            }
        }
    }

    /// Whatever lies on the square is picked up.
    pub(super) fn arrive(&mut self, square: Square, events: &mut Vec<Event>) {
        let state = &mut self.state;
        state.player = square;
        for (_, loot) in state.loot.extract_if(.., |(at, _)| *at == square) {
            events.push(Event::Found(loot));
            match loot {
                Loot::Gold(pieces) => state.gold += pieces,
                Loot::Potion(kind) => state.potions.push(kind),
                Loot::Amulet => state.fate = Some(Fate::Won),
            }
        }
    }

    fn wound(&mut self, index: usize, damage: i64, events: &mut Vec<Event>) {
        let monster = &mut self.state.monsters[index];
        monster.hp -= damage;
        if monster.mood == Mood::Idle {
            monster.mood = Mood::Hunting;
        }
        let monster = *monster;
        if monster.hp <= 0 {
            self.state.monsters.remove(index);
            self.state.kills += 1;
            self.state.loot.extend(monster.loot.map(|loot| (monster.square, loot)));
            return events.push(Event::Killed(monster));
        }
        let behind = self
            .state
            .beside(monster.square, Way::between(self.state.player, monster.square))
            .filter(|&square| self.state.is_free(square));
        match (self.descent.monsters[monster.kind].trick, behind) {
            (Some(Trick::Flees), _) if 2 * monster.hp <= monster.full_hp && monster.mood != Mood::Fleeing => {
                self.state.monsters[index].mood = Mood::Fleeing;
                events.push(Event::Tricked(monster, Trick::Flees));
            }
            (Some(Trick::Splits), Some(square)) if damage > 0 && monster.hp > 1 => {
                let half = Monster { id: self.next_id(), square, hp: monster.hp / 2, loot: None, ..monster };
                self.state.monsters[index].hp -= half.hp;
                self.state.monsters.push(half);
                events.push(Event::Tricked(monster, Trick::Splits));
            }
            _ => {}
        }
    }

    /// Takes a potion from the pack, and says whether that taught the player what it is.
    fn spend(&mut self, kind: usize) -> bool {
        if let Some(at) = self.state.potions.iter().position(|&held| held == kind) {
            self.state.potions.remove(at);
        }
        self.state.known.insert(kind)
    }

    /// A potion's power, where that is a percentage of the player's full health.
    fn share(&self, kind: usize) -> i64 {
        (self.state.full_hp * self.descent.potions[kind].power + 99) / 100
    }

    fn drink(&mut self, kind: usize, events: &mut Vec<Event>) {
        events.push(Event::Drank { kind, learnt: self.spend(kind) });
        let (power, share, state) = (self.descent.potions[kind].power, self.share(kind), &mut self.state);
        match self.descent.potions[kind].effect {
            Effect::Healing => (state.hp, state.ailments.poisoned) = ((state.hp + share).min(state.full_hp), 0),
            Effect::Might => state.might += power,
            Effect::Vigour => (state.hp, state.full_hp) = (state.hp + power, state.full_hp + power),
            Effect::Haste => state.ailments.hasted += power,
            Effect::Poison => state.ailments.poisoned += power,
            Effect::Blindness => state.ailments.blind += power,
            Effect::Hallucination => state.ailments.hallucinating += power,
            Effect::Falling if state.floor < FLOORS => self.descend(events),
            Effect::Falling => {}
            Effect::Thunder => {
                for index in (0..self.state.monsters.len()).rev() {
                    if self.state.distance(self.state.monsters[index].square) <= THUNDER_REACH {
                        self.wound(index, share, events);
                    }
                }
            }
            // A blow wakes the sleeper, so sleep costs time and at most one free turn of blows.
            Effect::Sleep => {
                for _ in 1..power {
                    if events.iter().any(|event| matches!(event, Event::Hurt(..))) {
                        break;
                    }
                    self.pass_time(events);
                }
            }
        }
    }

    /// What is bad for the player is bad for a monster, and the other way about.
    fn throw(&mut self, kind: usize, way: Way, events: &mut Vec<Event>) {
        let Some((at, index)) = self.state.nearest(way).and_then(|at| Some((at, self.state.monster_on(at.square)?)))
        else {
            return;
        };
        self.spend(kind);
        events.push(Event::Splashed { kind, at });
        let (power, monster) = (self.descent.potions[kind].power, &mut self.state.monsters[index]);
        match self.descent.potions[kind].effect {
            Effect::Healing | Effect::Vigour | Effect::Haste => monster.hp = monster.full_hp,
            Effect::Might => monster.blow += power,
            Effect::Blindness | Effect::Hallucination | Effect::Sleep => monster.dazed += (power + 1) / 2,
            Effect::Falling => drop(self.state.monsters.remove(index)),
            Effect::Poison => self.wound(index, (2 * at.full_hp + 2) / 3, events),
            Effect::Thunder => self.wound(index, self.share(kind), events),
        }
    }
}
