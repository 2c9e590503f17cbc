//! What the prompt is told of this quest's verbs and nouns.

use super::advice::Advice;
use super::floor::{COMPASS, Thing};
use super::verbs::{TABLE, Verb};
use super::words::Noun;
use super::{ContestGame, looks, prose};
use crate::engine::play::Vocabulary;
use crate::engine::prompt::{Sort, VerbTable};
use crate::engine::text::capital;
use crate::quests::wager::is_a_stake;

impl Vocabulary for ContestGame {
    type Verb = Verb;
    type Noun = Noun;

    fn verbs() -> &'static VerbTable<Verb> {
        &TABLE
    }

    fn goal(&self) -> String {
        looks::GOAL.to_owned()
    }

    fn nouns(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        self.nouns_for(verb, phrase)
    }

    fn longest_noun(&self) -> usize {
        self.contest.longest_name()
    }

    fn name(&self, noun: Noun) -> String {
        match noun {
            Noun::Thing(thing) => self.name_of(thing),
            Noun::AnyMonster => "monster",
            Noun::AnyTreasure => "treasure",
            Noun::Direction(way) => COMPASS[way].0,
        }
        .to_owned()
    }

    fn vocabulary(&self) -> Vec<&str> {
        self.contest.words().chain(COMPASS.map(|(name, ..)| name)).collect()
    }

    fn scenery(&self) -> Vec<(String, String)> {
        let (_, description) = prose::FLOORS[self.state.floor.shape];
        vec![(description.to_owned(), description.to_owned())]
    }

    fn verb_for(&self, noun: Noun) -> Verb {
        if matches!(noun, Noun::Direction(_)) { Verb::Go } else { Verb::Examine }
    }

    fn sort(&self, noun: Noun) -> Sort {
        match noun {
            Noun::Direction(_) => Sort::Way,
            Noun::Thing(Thing::Monster(_)) | Noun::AnyMonster => Sort::Character,
            Noun::Thing(Thing::Treasure(_)) | Noun::AnyTreasure => Sort::Thing,
        }
    }

    fn is_plural(&self, phrase: &str) -> bool {
        phrase == "treasures"
    }

    fn is_a_figure(&self, words: &str) -> bool {
        is_a_stake(words)
    }

    fn answer(&self, character: Noun) -> Option<String> {
        let who = if let Noun::Thing(thing) = character { self.the(thing) } else { "the monster".to_owned() };
        Some(format!("{} stays where the heralds put it, and waits to hear a stake.", capital(&who)))
    }

    fn completions(&self, verb: Verb) -> Vec<String> {
        self.completions_for(verb)
    }

    fn suggestion(&self) -> String {
        // A refusal never puts a stake in the player's mouth.
        match self.advice() {
            Advice::Stake(_) => "odds".to_owned(),
            advice => self.command_for(advice),
        }
    }
}
