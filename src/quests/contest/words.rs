//! From a parsed command to what the player means by it. Nothing here changes the game.

use super::ContestGame;
use super::event::Action;
use super::floor::{COMPASS, SHAPES, Thing};
use super::verbs::Verb;
use crate::engine::play::Command;
use crate::engine::prompt::{Amount, Phrase, Pick, key};
use crate::engine::text::value_of;
use crate::quests::compass::{direction, pointing};
use crate::quests::wager::{Bet, Call, Declined, Stake, Wager};

pub(super) const LONGEST_SOBRIQUET: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Noun {
    Thing(Thing),
    AnyMonster,
    AnyTreasure,
    Direction(usize),
}

pub(super) type Intent = crate::engine::play::Intent<Look, Action>;

#[derive(Clone, Copy)]
pub(super) enum Look {
    View,
    Thing(Thing),
    Odds(usize),
    Terms(usize, Wager),
    Ranks,
    Hint,
    Inventory,
    /// As the state has it.
    Reveal((usize, usize, usize)),
}

pub(super) enum Refusal {
    WhichWay,
    Wall(usize),
    InTheWay(usize),
    NothingToExplore,
    NoTreasure,
    NothingToSweep,
    SweepsEverything,
    NoMonster,
    /// Not seen yet, or gone.
    Absent(Thing),

    NotTreasure(usize),
    WhichFoe(Vec<usize>),
    Stake(usize, Declined),
    /// As it was typed, with no foe at hand.
    StrayStake(String),
    /// With the same words for the next monster, if they would do.
    NoFoe(Option<String>),
    TooLateToBegin,
    NoSuchFloor,
    NothingToReveal,
    BadSobriquet,
    Idle,
}

type Meaning = Result<Intent, Refusal>;

/// Whether a phrase could not be a thing's name, because it means something in every contest.
pub(super) fn is_reserved(phrase: &str) -> bool {
    direction(phrase).is_some()
        || Stake::read(phrase).is_some()
        || matches!(phrase, "monster" | "treasure" | "strongest" | "weakest")
}

impl ContestGame {
    pub(super) fn name_of(&self, thing: Thing) -> &str {
        self.contest.name_of(thing)
    }

    pub(super) fn nouns_for(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        let by_strength = || self.monsters_in_reach().into_iter().map(|kind| (self.monster_hp(kind), kind));
        let chosen = |choice: Option<(i64, usize)>| {
            vec![choice.map_or(Noun::AnyMonster, |(_, kind)| Noun::Thing(Thing::Monster(kind)))]
        };
        let pointing = pointing(phrase).filter(|_| verb == Some(Verb::Go));
        match phrase.strip_suffix(" monster").unwrap_or(phrase) {
            _ if let Some(direction) = direction(phrase).or(pointing) => vec![Noun::Direction(direction)],
            "monster" | "monsters" | "foe" | "enemy" => vec![Noun::AnyMonster],
            "treasure" | "treasures" | "loot" => vec![Noun::AnyTreasure],
            "strongest" | "biggest" | "toughest" | "hardest" => chosen(by_strength().rev().max_by_key(|&(hp, _)| hp)),
            "weakest" | "smallest" | "easiest" => chosen(by_strength().min()),
            _ => {
                let things = self.contest.things_named(phrase, |thing| self.state.floor.square_of(thing).is_some());
                things.into_iter().map(Noun::Thing).collect()
            }
        }
    }

    pub(super) fn meaning(&self, command: &Command<Self>) -> Meaning {
        let phrase = command.nouns.subject();
        let (look, act) = (|look| Ok(Intent::Look(look)), |action| Ok(Intent::Do(action)));
        let all = phrase.amount == Some(Amount::All);
        match (command.verb, phrase.noun) {
            (Verb::View | Verb::Examine | Verb::Where, Some(Noun::Thing(thing))) => look(Look::Thing(thing)),
            (Verb::Examine, Some(Noun::AnyMonster)) if let Some(foe) = self.foe() => {
                look(Look::Thing(Thing::Monster(foe)))
            }
            (Verb::View | Verb::Examine | Verb::Where, _) => look(Look::View),
            (Verb::Ranks, _) => look(Look::Ranks),
            (Verb::Hint, _) => look(Look::Hint),
            (Verb::Inventory, _) => look(Look::Inventory),
            (Verb::Reveal, _) => look(Look::Reveal(self.state.behind.ok_or(Refusal::NothingToReveal)?)),
            (Verb::Idle, _) => Err(Refusal::Idle),
            (Verb::Odds | Verb::Wager | Verb::AllIn, _) => self.betting(command),

            (Verb::Go | Verb::MoveTo | Verb::Explore, Some(Noun::Direction(direction))) => {
                self.stride(direction, phrase.amount)
            }
            (Verb::Explore, _) => {
                self.state.floor.path_to_unseen().ok_or(Refusal::NothingToExplore).and(act(Action::Explore { all }))
            }
            (Verb::Go, None) => Err(Refusal::WhichWay),
            (Verb::Fight, None | Some(Noun::AnyMonster)) if let Some(foe) = self.foe() => look(Look::Odds(foe)),
            (Verb::Next, None | Some(Noun::AnyMonster)) => {
                act(Action::Approach(Thing::Monster(*self.monsters_in_reach().first().ok_or(Refusal::NoMonster)?)))
            }
            (Verb::Go | Verb::MoveTo | Verb::Next | Verb::Fight, _) => act(Action::Approach(self.reachable(phrase)?)),
            (Verb::Take, Some(Noun::Direction(_))) => Err(Refusal::Idle),
            (Verb::Take, Some(Noun::Thing(_) | Noun::AnyMonster)) => match self.reachable(phrase)? {
                Thing::Treasure(kind) => act(Action::Take(kind)),
                Thing::Monster(kind) => Err(Refusal::NotTreasure(kind)),
            },
            (Verb::Take, _) => act(self
                .nearest_treasure()
                .map(|kind| if all { Action::TakeAll } else { Action::Take(kind) })
                .ok_or(Refusal::NoTreasure)?),
            (Verb::Sweep, Some(Noun::Thing(_) | Noun::Direction(_))) => Err(Refusal::SweepsEverything),
            (Verb::Sweep, _) => self
                .nearest_treasure()
                .or_else(|| self.sure_win())
                .ok_or(Refusal::NothingToSweep)
                .and(act(Action::Sweep)),

            (Verb::Begin, _) if self.state.turn > 0 => Err(Refusal::TooLateToBegin),
            (Verb::Begin, _) => {
                let level = key(&command.words).split(' ').find_map(value_of);
                act(Action::Begin(level.filter(|level| (1..=SHAPES).contains(level)).ok_or(Refusal::NoSuchFloor)? - 1))
            }
            (Verb::Sobriquet, _) if (1..=LONGEST_SOBRIQUET).contains(&command.words.chars().count()) => {
                act(Action::Rename(command.words.clone()))
            }
            (Verb::Sobriquet, _) => Err(Refusal::BadSobriquet),
        }
    }

    fn stride(&self, direction: usize, amount: Option<Amount>) -> Meaning {
        let floor = &self.state.floor;
        if self.step_ahead(direction).is_none() {
            let monster = super::floor::step(floor.player, direction).and_then(|square| floor.monster_on(square));
            return Err(monster.map_or(Refusal::Wall(direction), Refusal::InTheWay));
        }
        let steps = match amount {
            Some(Amount::Count(0)) => return Err(Refusal::WhichWay),
            Some(Amount::Count(steps)) => steps,
            Some(Amount::All) => usize::MAX,
            None => 1,
        };
        Ok(Intent::Do(Action::Stride { direction, steps }))
    }

    /// What a phrase points at, if it has been seen. Monsters never move, so there is always a way back to it.
    /// With no name, the nearest monster.
    fn reachable(&self, phrase: Phrase<Noun>) -> Result<Thing, Refusal> {
        let mut things = self.state.floor.within_reach();
        if phrase.pick == Some(Pick::Far) {
            things.reverse();
        }
        match phrase.noun {
            Some(Noun::Thing(thing)) if things.contains(&thing) => Ok(thing),

            Some(Noun::Thing(thing)) => Err(Refusal::Absent(thing)),
            Some(Noun::AnyTreasure) => {
                things.into_iter().find(|thing| matches!(thing, Thing::Treasure(_))).ok_or(Refusal::NoTreasure)
            }
            _ => things.into_iter().find(|thing| matches!(thing, Thing::Monster(_))).ok_or(Refusal::NoMonster),
        }
    }

    /// "wager 75% on the dragon!", "odds 40",  "odds orc".
    fn betting(&self, command: &Command<Self>) -> Meaning {
        let bet = Bet::of(&command.words, command.verb == Verb::AllIn);
        let named = self.nouns_for(Some(command.verb), &bet.name);
        let foe = match (&named[..], self.foe()) {
            (&[noun @ Noun::Thing(Thing::Monster(kind))], _) => {
                self.reachable(Phrase { noun: Some(noun), ..Phrase::default() }).and(Ok(kind))?
            }
            (_, foe) if !bet.name.is_empty() && named != [Noun::AnyMonster] => {
                return Err(match foe {
                    Some(foe) => Refusal::Stake(foe, Declined::BadStake(bet.typed)),
                    None => Refusal::StrayStake(bet.typed),
                });
            }
            (_, Some(foe)) => foe,
            (_, None) if self.monsters_beside().is_empty() => {
                return Err(Refusal::NoFoe(self.for_the_next(command, &bet)));
            }
            (_, None) => return Err(Refusal::WhichFoe(self.monsters_beside())),
        };
        match bet.against(&self.bout(foe), command.verb == Verb::Odds).map_err(|why| Refusal::Stake(foe, why))? {
            Call::Odds => Ok(Intent::Look(Look::Odds(foe))),
            Call::Terms(wager) => Ok(Intent::Look(Look::Terms(foe, wager))),
            Call::Fight(wager) => Ok(Intent::Do(Action::Fight(foe, wager))),
        }
    }

    /// The same stake on the monster that `next` would go to, unless it could kill.
    fn for_the_next(&self, command: &Command<Self>, bet: &Bet) -> Option<String> {
        let next = *self.monsters_in_reach().first().filter(|_| command.verb != Verb::Odds)?;
        let wager = self.bout(next).wager(bet.stake().ok()??).filter(|wager| !wager.could_kill())?;
        Some(format!("wager {} on {}", wager.stake, self.name_of(Thing::Monster(next))))
    }

    pub(super) fn completions_for(&self, verb: Verb) -> Vec<String> {
        let names = |things: Vec<Thing>| -> Vec<String> {
            things.into_iter().map(|thing| self.name_of(thing).to_owned()).collect()
        };
        let monsters = || names(self.monsters_in_reach().into_iter().map(Thing::Monster).collect());
        let treasures = || {
            names(
                self.state
                    .floor
                    .within_reach()
                    .into_iter()
                    .filter(|thing| matches!(thing, Thing::Treasure(_)))
                    .collect(),
            )
        };
        let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<String>>();
        match verb {
            Verb::Explore => words(&["all"]),
            Verb::Take if self.nearest_treasure().is_some() => [words(&["all"]), treasures()].concat(),
            Verb::MoveTo | Verb::Examine | Verb::Where => [monsters(), treasures()].concat(),
            Verb::Fight | Verb::Odds => monsters(),
            Verb::Go => (0..COMPASS.len())
                .filter(|&way| self.step_ahead(way).is_some())
                .map(|way| COMPASS[way].0.to_owned())
                .collect(),
            _ => Vec::new(),
        }
    }
}
