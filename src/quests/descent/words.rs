//! From a parsed command to what the player means by it. Nothing here changes the game.

use super::DescentGame;
use super::event::Action;
use super::sight::Seen;
use super::state::{Loot, Monster, Square, Way};
use super::verbs::Verb;
use crate::engine::play::Command;
use crate::engine::prompt::{Amount, Phrase, Pick, is_function_word, key};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Noun {
    /// A kind of monster, as it seems to be.
    Monster(usize),
    AnyMonster,
    Potion(usize),
    /// A potion on the floor, by the colour that it has in a hallucination.
    Figment(usize),
    AnyPotion,
    Gold,
    Stairs,
    Amulet,
    Way(Way),
}

pub(super) type Intent = crate::engine::play::Intent<Look, Action>;

#[derive(Clone, Copy)]
pub(super) enum Look {
    View,
    Monster(Monster),
    Thing(Noun),
    Inventory,
    Hint,
}

pub(super) enum Refusal {
    /// `{}` in the pattern is where one of the player's potions belongs.
    WhichPotion(&'static str),
    WhichWay,
    NotInSight(Noun),
    NotHeld(Noun),
    Wall(Way),
    InTheWay(Monster),
    AlreadyThere,
    NoStairs,
    Well,
    NoPeace,
    /// One more turn could kill, so only single steps are allowed.
    TooHurt,
    NotForThat,
    NoCompass,
}

type Meaning = Result<Intent, Refusal>;

pub(super) fn fixed_noun(phrase: &str) -> Option<Noun> {
    Some(match phrase {
        "monster" | "monsters" | "enemy" | "foe" | "shape" | "creature" => Noun::AnyMonster,
        "potion" | "potions" | "flask" | "bottle" => Noun::AnyPotion,
        "gold" | "coins" | "coin" | "money" | "treasure" => Noun::Gold,
        "stairs" | "stair" | "staircase" | "steps" => Noun::Stairs,
        "amulet" | "amulet of yendor" | "yendor" => Noun::Amulet,
        "forward" | "forwards" | "ahead" => Noun::Way(Way::Forward),
        "back" | "backward" | "backwards" | "behind" => Noun::Way(Way::Back),
        _ => return None,
    })
}

pub(super) fn is_reserved(phrase: &str) -> bool {
    fixed_noun(phrase).is_some()
}

/// The names in a file, as the prompt asks about them.
pub(super) struct Keys {
    monsters: Vec<String>,
    potions: Vec<String>,
    colours: Vec<String>,
}

impl Keys {
    pub(super) fn of(descent: &super::tables::Descent) -> Self {
        Self {
            monsters: descent.monsters.iter().map(|monster| key(&monster.name)).collect(),
            potions: descent.potions.iter().map(|potion| key(&potion.name)).collect(),
            colours: descent.colours.iter().map(|colour| key(colour)).collect(),
        }
    }
}

impl DescentGame {
    pub(super) fn nouns_for(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        let pointing = [("right", Way::Forward), ("left", Way::Back)]
            .into_iter()
            .find(|&(word, _)| word == phrase && verb == Some(Verb::Go));
        if let Some(noun) = fixed_noun(phrase).or(pointing.map(|(_, way)| Noun::Way(way))) {
            return vec![noun];
        }
        let bare = phrase.strip_suffix(" potion").unwrap_or(phrase);
        let figment =
            (0..self.descent.colours.len()).filter(|&colour| self.keys.colours[colour] == bare).map(Noun::Figment);
        let is_for_the_pack = matches!(verb, Some(Verb::Drink | Verb::Use | Verb::Throw));
        if self.is_raving()
            && !is_for_the_pack
            && let Some(noun) = figment.into_iter().find(|&noun| self.find(noun, None).is_some())
        {
            return vec![noun];
        }
        let has_word = |name: &str| name.contains(bare) && name.split(' ').any(|word| word == bare);
        let named = |fits: &dyn Fn(&str) -> bool| -> Vec<Noun> {
            // An untried potion does not answer to its true name.
            let is_potion = |&kind: &usize| {
                self.keys.colours[self.colours[kind]] == bare
                    || (fits(&self.keys.potions[kind]) && self.state.known.contains(&kind))
            };
            let monsters = (0..self.descent.monsters.len()).filter(|&kind| fits(&self.keys.monsters[kind]));
            monsters
                .map(Noun::Monster)
                .chain((0..self.descent.potions.len()).filter(is_potion).map(Noun::Potion))
                .collect()
        };
        let mut nouns = named(&|name| name == phrase);
        if nouns.is_empty() && !is_function_word(bare) {
            nouns = named(&has_word);
        }
        let at_hand = |&noun: &Noun| {
            self.find(noun, None).is_some() || matches!(noun, Noun::Potion(kind) if self.state.potions.contains(&kind))
        };
        if nouns.iter().any(at_hand) {
            nouns.retain(at_hand);
        } else {
            nouns.truncate(1);
        }
        nouns
    }

    pub(super) fn name_of(&self, noun: Noun) -> String {
        match noun {
            Noun::Monster(kind) => &self.descent.monsters[kind].name,
            Noun::Potion(kind) => return self.potion_name(kind),
            Noun::Figment(colour) => return format!("{} potion", self.descent.colours[colour]),
            Noun::AnyMonster => "monster",
            Noun::AnyPotion => "potion",
            Noun::Gold => "gold",
            Noun::Stairs => "stairs",
            Noun::Amulet => "amulet",
            Noun::Way(way) => way.name(),
        }
        .to_owned()
    }

    /// The nearest thing in sight that looks like `noun`.
    pub(super) fn find(&self, noun: Noun, pick: Option<Pick>) -> Option<(Square, Seen)> {
        let fits = |&(square, seen): &(Square, Seen)| match (noun, seen) {
            (Noun::Monster(_), Seen::Monster(_))
            | (Noun::Potion(_) | Noun::Figment(_), Seen::Loot(Loot::Potion(_))) => {
                self.seen_name(square, seen) == self.name_of(noun)
            }
            (Noun::Way(way), Seen::Monster(_)) => Way::between(self.state.player, square) == way,
            (Noun::AnyMonster, Seen::Monster(_))
            | (Noun::AnyPotion, Seen::Loot(Loot::Potion(_)))
            | (Noun::Gold, Seen::Loot(Loot::Gold(_)))
            | (Noun::Amulet, Seen::Loot(Loot::Amulet))
            | (Noun::Stairs, Seen::Stairs) => true,
            _ => false,
        };
        let mut found = self.in_sight().into_iter().filter(fits);
        if pick == Some(Pick::Far) { found.next_back() } else { found.next() }
    }

    /// The way to a monster that has no other in front of it. By default, the nearest.
    fn foe(&self, phrase: Option<Phrase<Noun>>) -> Result<Way, Refusal> {
        let noun = phrase.and_then(|phrase| phrase.noun).unwrap_or(Noun::AnyMonster);
        match self.find(noun, None) {
            Some((square, Seen::Monster(_))) => {
                let way = Way::between(self.state.player, square);
                self.state
                    .nearest(way)
                    .filter(|first| first.square != square)
                    .map_or(Ok(way), |first| Err(Refusal::InTheWay(first)))
            }
            Some(_) => Err(Refusal::NotForThat),
            None => Err(Refusal::NotInSight(if matches!(noun, Noun::Way(_)) { Noun::AnyMonster } else { noun })),
        }
    }

    fn held(&self, noun: Option<Noun>, pattern: &'static str) -> Result<usize, Refusal> {
        match noun {
            Some(Noun::Potion(kind)) if self.state.potions.contains(&kind) => Ok(kind),
            Some(noun @ Noun::Potion(_)) => Err(Refusal::NotHeld(noun)),
            None | Some(Noun::AnyPotion) if self.state.potions.is_empty() => Err(Refusal::NotHeld(Noun::AnyPotion)),
            None | Some(Noun::AnyPotion) => Err(Refusal::WhichPotion(pattern)),
            Some(_) => Err(Refusal::NotForThat),
        }
    }

    pub(super) fn meaning(&self, command: &Command<Self>) -> Meaning {
        let (nouns, state) = (&command.nouns, &self.state);
        let phrase = if command.verb == Verb::Throw { nouns.first() } else { nouns.subject() };
        let (look, act) = (|look| Ok(Intent::Look(look)), |action| Ok(Intent::Do(action)));
        match (command.verb, phrase.noun) {
            (Verb::View | Verb::Examine, None | Some(Noun::Way(_))) => look(Look::View),
            (Verb::View | Verb::Examine, Some(noun)) => match self.find(noun, phrase.pick) {
                Some((_, Seen::Monster(monster))) => look(Look::Monster(monster)),
                _ => look(Look::Thing(noun)),
            },
            (Verb::Inventory, _) => look(Look::Inventory),
            (Verb::Hint, _) => look(Look::Hint),
            (Verb::Compass, _) => Err(Refusal::NoCompass),
            (Verb::Idle, _) => Err(Refusal::NotForThat),
            (Verb::Wait, _) => act(Action::Wait),
            (Verb::Descend, _) | (Verb::Use | Verb::Take, Some(Noun::Stairs)) => match state.stairs {
                Some(stairs) if stairs == state.player => act(Action::Descend),
                Some(stairs) if self.can_see(stairs) => self.set_out(Action::Descend, stairs),
                Some(_) => Err(Refusal::NotInSight(Noun::Stairs)),
                None => Err(Refusal::NoStairs),
            },
            (Verb::Drink | Verb::Use, noun) => act(Action::Drink(self.held(noun, "drink {}")?)),
            (Verb::Throw, noun) => {
                let way = self.foe(nouns.target)?;
                act(Action::Throw(
                    self.held(noun, if way == Way::Forward { "throw {} at forward" } else { "throw {} at back" })?,
                    way,
                ))
            }
            (Verb::Forward, None) => self.stride(Way::Forward, phrase.amount),
            (Verb::Back, Some(Noun::Monster(_) | Noun::AnyMonster) | None)
                if (phrase.noun.is_some() || nouns.is_only_it())
                    && let Some((square, _)) = self.find(phrase.noun.unwrap_or(Noun::AnyMonster), phrase.pick) =>
            {
                self.stride(Way::between(state.player, square).turned(), phrase.amount)
            }
            (Verb::Back, None) => self.stride(Way::Back, phrase.amount),
            (Verb::Go | Verb::MoveTo, Some(Noun::Way(way))) => self.stride(way, phrase.amount),
            (Verb::Go | Verb::MoveTo, None) => Err(Refusal::WhichWay),
            (Verb::Fight, _) => self.carefully(Action::Fight(self.foe(Some(phrase))?)),
            (Verb::Rest, _) if state.hp == state.full_hp && !self.is_blind() => Err(Refusal::Well),
            (Verb::Rest, _) => {
                self.next_step(Action::Rest, None, false).ok_or(Refusal::NoPeace).and(self.carefully(Action::Rest))
            }
            (Verb::Take, None) => {
                let nearest = self.in_sight().into_iter().find(|(_, seen)| matches!(seen, Seen::Loot(_)));
                nearest
                    .ok_or(Refusal::NotInSight(Noun::Gold))
                    .and_then(|(square, _)| self.set_out(Action::Walk(square), square))
            }
            (Verb::Take, Some(Noun::Monster(_) | Noun::AnyMonster | Noun::Way(_))) => Err(Refusal::NotForThat),
            (_, Some(noun)) => self
                .find(noun, phrase.pick)
                .ok_or(Refusal::NotInSight(noun))
                .and_then(|(square, _)| self.set_out(Action::Walk(square), square)),
        }
    }

    fn stride(&self, way: Way, amount: Option<Amount>) -> Meaning {
        let (player, last) = (self.state.player, self.state.length - 1);
        self.state.beside(player, way).ok_or(Refusal::Wall(way))?;
        let steps = match amount {
            None | Some(Amount::Count(1)) => return Ok(Intent::Do(Action::Step(way))),
            Some(Amount::Count(steps)) => steps,
            Some(Amount::All) => last,
        };
        let goal =
            if way == Way::Forward { player.saturating_add(steps).min(last) } else { player.saturating_sub(steps) };
        self.set_out(Action::Walk(goal), goal)
    }

    fn set_out(&self, action: Action, goal: Square) -> Meaning {
        match (self.next_step(action, None, false), self.state.nearest(Way::between(self.state.player, goal))) {
            (Some(_), _) => self.carefully(action),
            (None, Some(monster)) if goal != self.state.player => Err(Refusal::InTheWay(monster)),
            (None, _) => Err(Refusal::AlreadyThere),
        }
    }

    /// A command that goes on by itself never takes a turn that could kill.
    fn carefully(&self, action: Action) -> Meaning {
        if self.is_in_peril() { Err(Refusal::TooHurt) } else { Ok(Intent::Do(action)) }
    }

    pub(super) fn completions_for(&self, verb: Verb) -> Vec<String> {
        let seen = |keep: fn(Seen) -> bool| -> Vec<String> {
            self.in_sight()
                .into_iter()
                .filter(|&(_, seen)| keep(seen))
                .map(|(square, seen)| self.seen_name(square, seen))
                .collect()
        };
        let held = || {
            self.pack()
                .into_iter()
                .map(|(kind, _)| self.potion_name(kind).trim_start_matches("potion of ").to_owned())
                .collect::<Vec<_>>()
        };
        match verb {
            Verb::Fight => seen(|seen| matches!(seen, Seen::Monster(_))),
            Verb::Take => seen(|seen| matches!(seen, Seen::Loot(_))),
            Verb::MoveTo => seen(|_| true),
            Verb::Examine => [seen(|_| true), held()].concat(),
            Verb::Drink | Verb::Use | Verb::Throw => held(),
            Verb::Go => vec!["forward".to_owned(), "back".to_owned()],
            _ => Vec::new(),
        }
    }
}
