//! Finds, among a command's words, the items and the scenery that they name.

use super::said::{Said, bare};
use super::visit::Visit;
use super::{Host, Scenery};
use crate::engine::prompt::{is_function_word, key};
use crate::quests::realm::naming::{alike, among, has_word};
use crate::quests::realm::protocol::Item;

/// The most words in one noun.
const LONGEST: usize = 4;

/// All that can be named from where the player stands.
pub(super) struct Around<'a> {
    items: Vec<&'a Item>,
    /// The items' names, as keys.
    names: Vec<String>,
    scenery: &'a [Scenery],
}

enum Noun {
    /// All that the phrase could be.
    Items(Vec<Item>),
    Scenery(usize),
}

impl<'a> Around<'a> {
    pub(super) fn new(host: &'a Host, visit: &'a Visit) -> Self {
        let items: Vec<&Item> = host.in_reach(visit).map(|(item, _)| item).collect();
        let names = items.iter().map(|item| key(&item.name)).collect();
        Self { items, names, scenery: &host.domain.locations[visit.at].scenery }
    }

    /// Every word of every name.
    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.names.iter().chain(self.scenery.iter().flat_map(|scenery| &scenery.names)).flat_map(|name| name.split(' '))
    }

    /// Takes the longest phrase that names something, again and again.
    pub(super) fn find_nouns(&self, mut words: &[String], said: &mut Said) {
        (said.scenery, said.items, said.strays) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(word) = words.first() {
            let found =
                (1..=LONGEST.min(words.len())).rev().find_map(|length| Some((self.noun(&words[..length])?, length)));
            words = &words[found.as_ref().map_or(1, |&(_, length)| length)..];
            match found {
                Some((Noun::Items(items), _)) => said.items.push(items),
                Some((Noun::Scenery(nth), _)) if said.scenery.contains(&nth) => {}
                Some((Noun::Scenery(nth), _)) => said.scenery.push(nth),
                None if is_function_word(word) && word.parse::<i64>().is_err() => {}
                None => said.strays.push(word.clone()),
            }
        }
    }

    /// An item's whole name comes first, then scenery, then part of an item's name.
    fn noun(&self, words: &[String]) -> Option<Noun> {
        let phrase = words.join(" ");
        let is_named =
            |scenery: &Scenery| scenery.names.iter().any(|name| alike(name, &phrase) || bare(name) == phrase);
        let scenery = self.scenery.iter().position(is_named);
        let is_whole = self.names.iter().any(|name| alike(name, &phrase));
        let could_be = is_whole || (scenery.is_none() && self.could_be_an_item(words));
        let found = if could_be { among(&self.items, &phrase) } else { Vec::new() };
        // "oil lamp" is two items, if the oil is here too, though the lamp's description has that word.
        let is_another = |word: &String| self.names.contains(word) && found.iter().all(|item| key(&item.name) != *word);
        if !found.is_empty() && (is_whole || !words.iter().any(is_another)) {
            return Some(Noun::Items(found.into_iter().cloned().collect()));
        }
        scenery.map(Noun::Scenery)
    }

    /// An item's phrase ends in its name or id, and runs over no small word and no scenery.
    fn could_be_an_item(&self, words: &[String]) -> bool {
        let Some((last, rest)) = words.split_last() else { return false };
        let is_id =
            last.trim_start_matches('#').parse().is_ok_and(|id| self.items.iter().any(|item| item.id == Some(id)));
        let is_name = !is_function_word(last) && self.names.iter().any(|name| has_word(name, last));
        let is_other =
            |word: &String| is_function_word(word) || self.scenery.iter().any(|scenery| scenery.names.contains(word));
        (is_id || is_name) && !rest.iter().any(is_other)
    }
}
