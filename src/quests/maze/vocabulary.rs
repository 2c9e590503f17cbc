//! What the prompt is told of this quest's verbs and nouns.

use super::MazeGame;
use super::model::{Creature, TROLL};
use super::words::{Noun, TABLE, Verb};
use crate::engine::play::Vocabulary;
use crate::engine::prompt::{Sort, VerbTable};

impl Vocabulary for MazeGame {
    type Verb = Verb;
    type Noun = Noun;

    fn verbs() -> &'static VerbTable<Verb> {
        &TABLE
    }

    fn goal(&self) -> String {
        self.tell_goal()
    }

    fn nouns(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        self.nouns_for(verb, phrase)
    }

    fn longest_noun(&self) -> usize {
        self.lexicon().longest()
    }

    fn name(&self, noun: Noun) -> String {
        self.name_of(noun)
    }

    fn vocabulary(&self) -> Vec<&str> {
        self.known_words()
    }

    fn scenery(&self) -> Vec<(String, String)> {
        self.tell_scenery()
    }

    fn verb_for(&self, noun: Noun) -> Verb {
        self.plain_verb(noun)
    }

    fn sort(&self, noun: Noun) -> Sort {
        match noun {
            Noun::Door(_) | Noun::AnyDoor | Noun::NoDoor(_) | Noun::Place(_) => Sort::Way,
            Noun::Kind(kind) if self.is_creature(kind) => Sort::Character,
            Noun::Troll(_) => Sort::Character,
            Noun::Kind(_) | Noun::Compass | Noun::Pack | Noun::Kit(_) | Noun::Ledger | Noun::Flood => Sort::Thing,
        }
    }

    fn is_plural(&self, phrase: &str) -> bool {
        self.names_several(phrase)
    }

    fn answer(&self, character: Noun) -> Option<String> {
        match character {
            Noun::Troll(id) => Some(self.tell_trolls_answer(id)),
            Noun::Kind(TROLL) if let Some(id) = self.company().find_map(Creature::named) => {
                Some(self.tell_trolls_answer(id))
            }
            Noun::Kind(kind) => Some(self.tell_answer(kind)),
            _ => None,
        }
    }

    fn completions(&self, verb: Verb) -> Vec<String> {
        self.completions_for(verb)
    }

    fn suggestion(&self) -> String {
        self.command_for(self.advice().step)
    }
}
