//! What the prompt is told of this quest's verbs and nouns.

use super::verbs::{TABLE, Verb};
use super::words::Noun;
use super::{DescentGame, looks, sight};
use crate::engine::play::Vocabulary;
use crate::engine::prompt::{Sort, VerbTable};
use crate::engine::text::capital;

impl Vocabulary for DescentGame {
    type Verb = Verb;
    type Noun = Noun;

    fn verbs() -> &'static VerbTable<Verb> {
        &TABLE
    }

    fn goal(&self) -> String {
        looks::GOAL.to_owned()
    }

    fn nouns(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        // On their own, "ahead" and "behind" are verbs.
        let mut nouns = self.nouns_for(verb, phrase);
        nouns.retain(|noun| verb.is_some() || !matches!(noun, Noun::Way(_)));
        nouns
    }

    fn longest_noun(&self) -> usize {
        let names = self
            .descent
            .monsters
            .iter()
            .map(|it| &it.name)
            .chain(self.descent.potions.iter().map(|it| &it.name))
            .chain(&self.descent.colours);
        names.map(|name| name.split([' ', '-']).count() + 1).fold(3, usize::max)
    }

    fn name(&self, noun: Noun) -> String {
        self.name_of(noun)
    }

    fn vocabulary(&self) -> Vec<&str> {
        let monsters = self.in_sight().into_iter().filter_map(|(_, seen)| {
            if let sight::Seen::Monster(it) = seen { Some(self.monster_name(it)) } else { None }
        });
        let known = self.state.known.iter().filter_map(|&kind| Some(self.descent.potions.get(kind)?.name.as_str()));
        let names = monsters
            .chain(known)
            .chain(self.descent.colours.iter().map(String::as_str))
            .flat_map(|name| name.split(' '));
        names.chain(["monster", "potion", "gold", "stairs", "amulet", "forward", "back"]).collect()
    }

    fn scenery(&self) -> Vec<(String, String)> {
        let passage =
            ("wall passage".to_owned(), "It is one person wide, and was not dug for your convenience.".to_owned());
        self.floor_scenery().map(|line| (line.clone(), line.clone())).into_iter().chain([passage]).collect()
    }

    fn sort(&self, noun: Noun) -> Sort {
        match noun {
            Noun::Way(_) | Noun::Stairs => Sort::Way,
            Noun::Monster(_) | Noun::AnyMonster => Sort::Character,
            Noun::Potion(_) | Noun::Figment(_) | Noun::AnyPotion | Noun::Gold | Noun::Amulet => Sort::Thing,
        }
    }

    fn is_plural(&self, phrase: &str) -> bool {
        phrase == "potions"
    }

    fn answer(&self, character: Noun) -> Option<String> {
        Some(match self.find(character, None) {
            Some((_, sight::Seen::Monster(it))) => {
                format!("{} shows you its teeth, by way of an answer.", capital(&self.the(it)))
            }
            _ => format!("You see no {} here to talk to.", self.name_of(character)),
        })
    }

    fn completions(&self, verb: Verb) -> Vec<String> {
        self.completions_for(verb)
    }

    fn suggestion(&self) -> String {
        self.command_for(self.advice().step)
    }
}
