//! What the prompt is told of this quest's verbs and nouns.

use super::WildsGame;
use super::advice::Advice;
use super::land::Lair;
use super::prose::looks;
use super::words::legs::{is_a_way, legs};
use super::words::nouns::Noun;
use super::words::verbs::{TABLE, Verb};
use crate::engine::play::Vocabulary;
use crate::engine::prompt::{Sort, VerbTable, key};
use crate::quests::wager::is_a_stake;

impl Vocabulary for WildsGame {
    type Verb = Verb;
    type Noun = Noun;

    fn verbs() -> &'static VerbTable<Verb> {
        &TABLE
    }

    fn goal(&self) -> String {
        looks::GOAL.to_owned()
    }

    fn nouns(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        let drawn = self.wilds.drawn_as(phrase).take_while(|_| verb == Some(Verb::Examine));
        let drawn: Vec<Noun> = drawn.map(Noun::Ground).collect();
        if drawn.is_empty() { self.nouns_for(phrase) } else { drawn }
    }

    fn longest_noun(&self) -> usize {
        self.keys.iter().map(|(_, name)| name.split(' ').count()).fold(2, usize::max)
    }

    fn name(&self, noun: Noun) -> String {
        self.name_of(noun)
    }

    fn vocabulary(&self) -> Vec<&str> {
        self.all_words()
    }

    fn scenery(&self) -> Vec<(String, String)> {
        let description = &self.wilds.terrain(self.country.at(self.state.at)).description;
        vec![(description.clone(), description.clone())]
    }

    fn verb_for(&self, noun: Noun) -> Verb {
        match noun {
            Noun::Direction(way) => Verb::Head(way),
            _ => Verb::Examine,
        }
    }

    /// "4S 6E", as the panes write it.
    fn adopts(&self, clause: &str) -> Option<Verb> {
        legs(&key(clause)).is_ok().then_some(Verb::Go)
    }

    fn sort(&self, noun: Noun) -> Sort {
        noun.sort()
    }

    fn sort_of(&self, verb: Option<Verb>, phrase: &str) -> Option<Sort> {
        let is_going = matches!(verb, Some(Verb::Go | Verb::GoTo | Verb::Head(_)));
        let noun = || self.nouns(verb, phrase).first().map(|&noun| self.sort(noun));
        is_a_way(phrase, is_going).then_some(Sort::Way).or_else(noun)
    }

    fn is_plural(&self, phrase: &str) -> bool {
        matches!(phrase, "maps" | "treasures")
    }

    fn is_a_figure(&self, words: &str) -> bool {
        is_a_stake(words)
    }

    fn answer(&self, character: Noun) -> Option<String> {
        let is_meant = |lair: &Lair| [Noun::AnyBeast, Noun::Beast(lair.kind)].contains(&character);
        Some(match self.foe().filter(is_meant) {
            Some(lair) => {
                format!("The {} twitches an ear, and stays in its lair.", self.name_of(Noun::Beast(lair.kind)))
            }
            None => "No such beast is near enough to hear you.".to_owned(),
        })
    }

    fn completions(&self, verb: Verb) -> Vec<String> {
        self.completions_for(verb)
    }

    fn suggestion(&self) -> String {
        // A refusal never puts a stake in the player's mouth.
        match self.advice() {
            Advice::Stake(..) => "odds".to_owned(),
            advice => self.command_for(advice),
        }
    }
}
