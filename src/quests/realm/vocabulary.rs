//! What the prompt is told of the Realm's verbs and nouns.

use super::client::{Client, Link, words_of};
use super::protocol::ItemId;
use super::verbs::{self, Verb};
use super::view::Standing;
use crate::engine::play::Vocabulary;
use crate::engine::prompt::{Sort, VerbTable};
use crate::quests::compass;

/// The most words of a name that the prompt looks for.
const LONGEST_NAME: usize = 5;

impl<L: Link> Vocabulary for Client<L> {
    type Verb = Verb;
    /// The prompt knows only one noun here: that "n" is a way, and not short for "and".
    type Noun = ();

    const IS_REMOTE: bool = L::IS_REMOTE;

    fn verbs() -> &'static VerbTable<Verb> {
        &verbs::TABLE
    }

    fn goal(&self) -> String {
        self.0.goal()
    }

    fn nouns(&self, _verb: Option<Verb>, phrase: &str) -> Vec<()> {
        vec![(); usize::from(phrase == "n")]
    }

    fn longest_noun(&self) -> usize {
        LONGEST_NAME
    }

    fn name(&self, (): ()) -> String {
        "north".to_owned()
    }

    fn verb_for(&self, (): ()) -> Verb {
        Verb::Head("north")
    }

    fn adopts(&self, clause: &str) -> Option<Verb> {
        self.0.understands(&words_of(clause)).then_some(Verb::AsSaid(""))
    }

    fn has_verb(&self, word: &str) -> bool {
        self.0.has_verb(word)
    }

    fn shares(&self, word: &str) -> Option<Verb> {
        self.0.shares(word).then_some(Verb::AsSaid(""))
    }

    fn sort(&self, (): ()) -> Sort {
        Sort::Way
    }

    fn sort_of(&self, verb: Option<Verb>, phrase: &str) -> Option<Sort> {
        let is_going =
            matches!(verb, Some(Verb::Domain("go") | Verb::Hub("journey") | Verb::Head(_) | Verb::AsSaid("")));
        let is_a_way = (!phrase.contains(' ') && compass::direction(phrase).is_some())
            || (is_going
                && matches!(phrase, "up" | "down" | "in" | "out" | "inside" | "back" | "left" | "right" | "u"));
        is_a_way.then_some(Sort::Way).or_else(|| self.0.sort_of(phrase))
    }

    /// Only what is in plain sight, and the same for every verb, so that no puzzle is given away.
    fn completions(&self, verb: Verb) -> Vec<String> {
        let Standing { sight, inventory, others, .. } = self.0.standing();
        let names = |items: &[(String, ItemId)]| items.iter().map(|(name, _)| name.clone()).collect::<Vec<String>>();
        let (held, loose) = (names(&inventory), names(&sight.items));
        match verb {
            Verb::Domain("go") => sight.exits.into_iter().map(|(way, _)| way).collect(),
            Verb::Domain("take") => loose,
            Verb::Hub("drop") => held,
            Verb::Hub("journey") => super::hub::WAYS.iter().map(|(way, ..)| (*way).to_owned()).chain(others).collect(),
            Verb::AsSaid("use") => {
                let pairs =
                    held.iter().flat_map(|item| sight.scenery.iter().map(move |target| format!("{item} on {target}")));
                held.iter().cloned().chain(pairs).collect()
            }
            Verb::Domain("look") | Verb::AsSaid(_) => [sight.scenery, loose, held].concat(),
            _ => Vec::new(),
        }
    }

    fn suggestion(&self) -> String {
        "look".to_owned()
    }
}
