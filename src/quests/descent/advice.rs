//! The hint: one good step, from only what the player can see.

use super::DescentGame;
use super::event::Action;
use super::floors::RESTLESS_TURNS;
use super::sight::Seen;
use super::state::{Loot, Monster, Mood, Square, Way};
use super::tables::Effect;
use super::words::Noun;
use crate::engine::prompt::Reply;
use crate::engine::text::capital;

pub(super) struct Advice {
    why: Why,
    pub(super) step: Action,
}

enum Why {
    Outmatched,
    Rescue,
    Coming(Monster),
    Amulet,
    Permanent,
    Hurt,
    Blind,
    Untried,
    Potion,
    InTheWay(Monster),
    Onward,
}

impl DescentGame {
    pub(super) fn advice(&self) -> Advice {
        let hunting = self.foes().filter(|it| it.mood == Mood::Hunting);
        let (why, step) = match hunting.min_by_key(|it| self.state.distance(it.square)) {
            Some(foe) => self.when_hunted(foe),
            None => self.when_quiet(),
        };
        Advice { why, step }
    }

    fn when_hunted(&self, foe: Monster) -> (Why, Action) {
        let grave = self.is_in_peril() || (self.sees_truly() && self.forecast(foe).death > 0.1);
        if grave && let Some(goal) = self.way_on().filter(|&goal| self.is_clear_to(goal)) {
            return (Why::Outmatched, self.onward(goal));
        }
        let rescue =
            [Effect::Healing, Effect::Thunder, Effect::Falling].into_iter().find_map(|it| self.known_potion(it));
        match rescue.filter(|_| grave && self.state.distance(foe.square) <= 2) {
            Some(kind) => (Why::Rescue, Action::Drink(kind)),
            None => (Why::Coming(foe), self.strike(foe)),
        }
    }

    fn when_quiet(&self) -> (Why, Action) {
        let (state, goal) = (&self.state, self.way_on());
        if let Some(amulet) = goal.filter(|&goal| state.stairs.is_none() && self.is_clear_to(goal)) {
            return (Why::Amulet, self.onward(amulet));
        }
        if let Some(kind) = self.known_potion(Effect::Might).or(self.known_potion(Effect::Vigour)) {
            return (Why::Permanent, Action::Drink(kind));
        }
        if self.is_in_peril() {
            return (Why::Hurt, Action::Wait);
        }
        if self.is_blind() {
            let can_rest = self.next_step(Action::Rest, None, false).is_some();
            return (Why::Blind, if can_rest { Action::Rest } else { Action::Wait });
        }
        let untried = state.potions.iter().find(|&kind| !state.known.contains(kind));
        if let Some(&kind) = untried.filter(|_| self.foes().next().is_none()) {
            return (Why::Untried, Action::Drink(kind));
        }
        let is_free_potion =
            |&(square, seen): &(Square, Seen)| matches!(seen, Seen::Loot(Loot::Potion(_))) && self.is_clear_to(square);
        if let Some((square, _)) = self.in_sight().into_iter().find(is_free_potion) {
            return (Why::Potion, Action::Walk(square));
        }
        if 5 * state.hp < 4 * state.full_hp && state.turn - state.arrived < 4 * RESTLESS_TURNS {
            return (Why::Hurt, Action::Rest);
        }
        // Only a blind player can't see the way on.
        let Some(goal) = goal else { return (Why::Blind, Action::Wait) };
        match state.nearest(Way::between(state.player, goal)).filter(|_| !self.is_clear_to(goal)) {
            Some(foe) => (Why::InTheWay(foe), self.strike(foe)),
            None => (Why::Onward, self.onward(goal)),
        }
    }

    fn foes(&self) -> impl Iterator<Item = Monster> {
        self.state.neighbours().filter(|it| self.can_see(it.square))
    }

    fn is_clear_to(&self, square: Square) -> bool {
        let between = square.min(self.state.player)..=square.max(self.state.player);
        self.foes().all(|it| !between.contains(&it.square))
    }

    /// The stairs, or the amulet.
    fn way_on(&self) -> Option<Square> {
        [Noun::Stairs, Noun::Amulet].into_iter().find_map(|noun| self.find(noun, None)).map(|(square, _)| square)
    }

    fn known_potion(&self, effect: Effect) -> Option<usize> {
        let is_it = |kind: &usize| self.state.known.contains(kind) && self.descent.potions[*kind].effect == effect;
        self.state.potions.iter().copied().find(is_it)
    }

    /// In peril, only single steps are allowed.
    fn strike(&self, foe: Monster) -> Action {
        let way = Way::between(self.state.player, foe.square);
        if self.is_in_peril() { Action::Step(way) } else { Action::Fight(way) }
    }

    fn onward(&self, goal: Square) -> Action {
        match () {
            () if self.is_in_peril() && goal != self.state.player => {
                Action::Step(Way::between(self.state.player, goal))
            }
            () if self.state.stairs.is_some() => Action::Descend,
            () => Action::Walk(goal),
        }
    }

    /// What to type for `action`.
    pub(super) fn command_for(&self, action: Action) -> String {
        let is_at = |noun, square| self.find(noun, None).is_some_and(|(nearest, _)| nearest == square);
        match action {
            Action::Step(way) => way.name().to_owned(),
            Action::Fight(way) => format!("fight {}", way.name()),
            Action::Drink(kind) => format!("drink {}", self.potion_name(kind)),
            Action::Throw(kind, way) => format!("throw {} at {}", self.potion_name(kind), way.name()),
            Action::Walk(square) if is_at(Noun::Amulet, square) => "take amulet".to_owned(),
            Action::Walk(square) if is_at(Noun::AnyPotion, square) => "take potion".to_owned(),
            Action::Walk(square) => {
                format!("go {} {}", self.state.distance(square), Way::between(self.state.player, square).name())
            }
            Action::Descend => "descend".to_owned(),
            Action::Rest => "rest".to_owned(),
            Action::Wait => "wait".to_owned(),
        }
    }

    pub(super) fn tell_advice(&self) -> Reply {
        let Advice { why, step } = self.advice();
        let why = match why {
            Why::Outmatched => "That fight could kill you, and the way is clear.",
            Why::Rescue => "This is what you were keeping it for.",
            Why::Coming(foe) => &format!("{} is coming anyway, so meet it.", capital(&self.the(foe))),
            Why::Amulet => "Nothing is between you and the amulet.",
            Why::Permanent => "That potion's gift is permanent, so there is no use in keeping it.",
            Why::Hurt => "You are hurt, and it is quiet.",
            Why::Blind => "You can't see, so let it pass.",
            Why::Untried => "Nothing is near, so it is a good time to learn what a potion does.",
            Why::Potion => "A potion may save your life.",
            Why::InTheWay(foe) => &format!("{} is between you and the way on.", capital(&self.the(foe))),
            Why::Onward => "Staying only brings stronger monsters.",
        };
        let command = self.command_for(step);
        Reply::say(format!("{why} Try `{command}`.")).offering(command)
    }
}
