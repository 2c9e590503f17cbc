//! Finds, among a command's words, the items and the scenery that they name.

use super::said::{Said, bare};
use super::visit::{Spot, Visit};
use super::{Host, Scenery};
use crate::engine::prompt::{is_function_word, key};
use crate::quests::realm::naming::{alike, among, has_word};
use crate::quests::realm::protocol::Item;

/// The most words in one noun.
const LONGEST: usize = 4;

/// All that can be named from where the player stands.
pub(super) struct Around<'a> {
    in_reach: Items<'a>,
    scenery: &'a [Scenery],
    /// The used-up items that were left here.
    left: Items<'a>,
    /// For each of those, its number in the location and the other words for it.
    left_as: Vec<(usize, Vec<&'a str>)>,
}

struct Items<'a> {
    items: Vec<&'a Item>,
    /// Their names, as keys.
    names: Vec<String>,
}

enum Noun {
    /// All that the phrase could be.
    Items(Vec<Item>),
    Scenery(usize),
    Left(usize),
}

impl<'a> Items<'a> {
    fn new(items: impl Iterator<Item = &'a Item>) -> Self {
        let items: Vec<&Item> = items.collect();
        Self { names: items.iter().map(|item| key(&item.name)).collect(), items }
    }

    /// Those that some words name. Part of a name counts only if the words are not scenery.
    fn named(&self, words: &[String], is_scenery: bool, scenery: &[Scenery]) -> Vec<&'a Item> {
        let phrase = words.join(" ");
        let is_whole = self.names.iter().any(|name| alike(name, &phrase));
        let could_be = is_whole || (!is_scenery && self.could_be_one(words, scenery));
        let found = if could_be { among(&self.items, &phrase) } else { Vec::new() };
        // "oil lamp" is two items, if the oil is here too, though the lamp's description has that word.
        let is_another = |word: &String| self.names.contains(word) && found.iter().all(|item| key(&item.name) != *word);
        if is_whole || !words.iter().any(is_another) { found } else { Vec::new() }
    }

    /// An item's phrase ends in its name or id, and runs over no small word and no scenery.
    fn could_be_one(&self, words: &[String], scenery: &[Scenery]) -> bool {
        let Some((last, rest)) = words.split_last() else { return false };
        let is_id =
            last.trim_start_matches('#').parse().is_ok_and(|id| self.items.iter().any(|item| item.id == Some(id)));
        let is_name = !is_function_word(last) && self.names.iter().any(|name| has_word(name, last));
        let is_other =
            |word: &String| is_function_word(word) || scenery.iter().any(|scenery| scenery.names.contains(word));
        (is_id || is_name) && !rest.iter().any(is_other)
    }
}

impl<'a> Around<'a> {
    pub(super) fn new(host: &'a Host, visit: &'a Visit) -> Self {
        // A word in the name of something that can be taken is kept for that.
        let is_free = |word: &&str| {
            host.in_reach(visit).all(|(item, spot)| spot == Spot::Held || !has_word(&key(&item.name), word))
        };
        let also = |prop: usize| host.domain.props[prop].also.iter().map(String::as_str).filter(is_free).collect();
        Self {
            in_reach: Items::new(host.in_reach(visit).map(|(item, _)| item)),
            scenery: &host.domain.locations[visit.at].scenery,
            left: Items::new(host.left_here(visit).map(|(_, left)| &host.items[left.prop])),
            left_as: host.left_here(visit).map(|(nth, left)| (nth, also(left.prop))).collect(),
        }
    }

    /// Every word of every name.
    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        let scenery = self.scenery.iter().flat_map(|scenery| &scenery.names);
        let names = self.in_reach.names.iter().chain(scenery).chain(&self.left.names).map(String::as_str);
        names.chain(self.left_as.iter().flat_map(|(_, also)| also.iter().copied())).flat_map(|name| name.split(' '))
    }

    /// Takes the longest phrase that names something, again and again.
    pub(super) fn find_nouns(&self, mut words: &[String], said: &mut Said) {
        (said.scenery, said.items, said.left, said.strays) = (Vec::new(), Vec::new(), None, Vec::new());
        while let Some(word) = words.first() {
            let found = self.first_noun(words);
            words = &words[found.as_ref().map_or(1, |&(_, length)| length)..];
            match found {
                Some((Noun::Items(items), _)) => said.items.push(items),
                Some((Noun::Scenery(nth), _)) if said.scenery.contains(&nth) => {}
                Some((Noun::Scenery(nth), _)) => said.scenery.push(nth),
                // In "oil lamp", the oil only says which lamp.
                Some((Noun::Left(_), 1)) if matches!(self.first_noun(words), Some((Noun::Scenery(_), _))) => {
                    said.strays.push(word.clone())
                }
                Some((Noun::Left(nth), _)) => said.left = said.left.or(Some(nth)),
                None if is_function_word(word) && word.parse::<i64>().is_err() => {}
                None => said.strays.push(word.clone()),
            }
        }
    }

    /// The noun that some words start with, and how many of them it takes.
    fn first_noun(&self, words: &[String]) -> Option<(Noun, usize)> {
        (1..=LONGEST.min(words.len())).rev().find_map(|length| Some((self.noun(&words[..length])?, length)))
    }

    /// An item's whole name comes first, then scenery, then part of an item's name. An item in reach
    /// comes before one that was left.
    fn noun(&self, words: &[String]) -> Option<Noun> {
        let phrase = words.join(" ");
        let is_named =
            |scenery: &Scenery| scenery.names.iter().any(|name| alike(name, &phrase) || bare(name) == phrase);
        let scenery = self.scenery.iter().position(is_named);
        let found = self.in_reach.named(words, scenery.is_some(), self.scenery);
        if !found.is_empty() {
            return Some(Noun::Items(found.into_iter().cloned().collect()));
        }
        let scenery = scenery.filter(|_| !self.left.names.contains(&phrase));
        scenery.map(Noun::Scenery).or_else(|| self.left_named(words).map(Noun::Left))
    }

    fn left_named(&self, words: &[String]) -> Option<usize> {
        let (found, phrase) = (self.left.named(words, false, self.scenery), words.join(" "));
        let mut each = self.left.items.iter().zip(&self.left_as);
        each.find(|(item, (_, also))| found.contains(item) || also.iter().any(|also| alike(also, &phrase)))
            .map(|(_, &(nth, _))| nth)
    }
}
