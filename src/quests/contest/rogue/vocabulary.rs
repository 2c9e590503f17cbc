//! What the prompt is told of this level's verbs and nouns.

use super::Gauntlet;
use super::looks::{FLOORS, GOAL, STAKES};
use super::verbs::{TABLE, Verb};
use super::words::Noun;
use crate::engine::play::Vocabulary;
use crate::engine::prompt::{Sort, VerbTable};
use crate::engine::text::capital;
use crate::quests::contest::floor::Thing;
use crate::quests::wager::is_a_stake;

impl Vocabulary for Gauntlet {
    type Verb = Verb;
    type Noun = Noun;

    fn verbs() -> &'static VerbTable<Verb> {
        &TABLE
    }

    fn goal(&self) -> String {
        self.leg.map_or(GOAL.to_owned(), |leg| format!("{} {STAKES}", leg.tell_goal()))
    }

    fn nouns(&self, _: Option<Verb>, phrase: &str) -> Vec<Noun> {
        self.nouns_for(phrase)
    }

    fn longest_noun(&self) -> usize {
        self.contest.longest_name().max(3)
    }

    fn name(&self, noun: Noun) -> String {
        match noun {
            Noun::Thing(thing) => self.contest.name_of(thing),
            Noun::AnyTreasure => "treasure",
            Noun::Kit(kit) => &self.draw.kit(kit).name,
        }
        .to_owned()
    }

    fn vocabulary(&self) -> Vec<&str> {
        self.contest.words().collect()
    }

    fn scenery(&self) -> Vec<(String, String)> {
        let description = FLOORS[self.hall()];
        vec![(description.to_owned(), description.to_owned())]
    }

    fn sort(&self, noun: Noun) -> Sort {
        if matches!(noun, Noun::Thing(Thing::Monster(_))) { Sort::Character } else { Sort::Thing }
    }

    fn is_a_figure(&self, words: &str) -> bool {
        is_a_stake(words)
    }

    fn answer(&self, character: Noun) -> Option<String> {
        let Noun::Thing(thing) = character else { return None };
        Some(format!("{} keeps its place in the row, and waits to hear a stake.", capital(&self.contest.the(thing))))
    }

    fn completions(&self, verb: Verb) -> Vec<String> {
        let monsters = || (0..self.state.row.len()).map(|nth| self.monster_name(nth).to_owned());
        match verb {
            Verb::Kit if self.state.kit.is_none() => self.draw.kit_names(),
            Verb::Bold | Verb::Safe | Verb::Odds | Verb::Face => monsters().collect(),
            Verb::Use => self.treasure_names(),
            Verb::Examine => monsters().chain(self.treasure_names()).collect(),
            _ => Vec::new(),
        }
    }

    /// A refusal never puts a stake in the player's mouth.
    fn suggestion(&self) -> String {
        match self.draw.on_offer(self.state.kit).first() {
            Some(&kit) => self.draw.kit_command(kit),
            _ if self.state.row.is_empty() => "score".to_owned(),
            _ => format!("odds {}", self.monster_name(self.faced())),
        }
    }
}
