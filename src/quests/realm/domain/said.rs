//! Makes a list of words into a verb and nouns, and says which rules they ask for.
//!
//! Some clients strip the small words before a domain sees them, so nothing here depends on one.

use super::visit::{Spot, Visit};
use super::{Domain, Host, Rule};
use crate::engine::prompt::{is_small, key};
use crate::engine::text::resembling;
use crate::quests::realm::naming::{alike, among, has_word};
use crate::quests::realm::protocol::Item;

/// Verbs that mean the same in every domain. The first of each stands for the rest.
const SYNONYMS: [&str; 18] = [
    "look l x examine inspect search study check describe peer",
    "go walk enter climb head run cross descend ascend",
    "take get grab pick collect fetch remove",
    "use put place insert apply give offer show fit attach try hand stick throw",
    "open unlock",
    "close shut lock",
    "tell say ask talk speak answer greet whisper shout",
    "push press shove",
    "pull tug yank haul",
    "turn wind rotate spin twist",
    "hit strike knock bang tap rap kick",
    "break smash force",
    "light ignite burn kindle",
    "cut snip prune trim chop",
    "touch feel stroke pet pat",
    "smell sniff",
    "eat taste bite lick drink",
    "listen hear",
];
const DIRECTIONS: [&str; 6] = ["north", "south", "east", "west", "up", "down"];

pub(super) fn canonical(verb: &str) -> &str {
    let group = SYNONYMS.iter().find(|group| group.split(' ').any(|word| word == verb));
    group.and_then(|group| group.split(' ').next()).unwrap_or(verb)
}

/// Without its small words, unless it has no others.
pub(super) fn bare(phrase: &str) -> String {
    let words: Vec<&str> = phrase.split(' ').filter(|word| !is_small(word)).collect();
    if words.is_empty() { phrase.to_owned() } else { words.join(" ") }
}

/// The common verb that a word is a slip for.
pub(super) fn respelt(word: &str) -> Option<&'static str> {
    resembling(word, ["look", "examine", "take", "use", "open", "close", "read", "tell", "hint"]).first().copied()
}

pub(super) fn direction(word: &str) -> Option<&'static str> {
    let word = word.strip_suffix("stairs").filter(|stem| stem.len() > 1).unwrap_or(word);
    DIRECTIONS.into_iter().find(|&way| way == word || word.len() == 1 && way.starts_with(word))
}

#[derive(Debug, Default)]
pub(super) struct Said {
    /// As it was typed. Empty, if the line starts with a noun.
    pub(super) verb: String,
    /// Every word after the verb.
    pub(super) words: Vec<String>,
    pub(super) scenery: Vec<usize>,
    /// For each item named, all that it could be.
    pub(super) items: Vec<Vec<Item>>,
    /// The words that name nothing in sight.
    pub(super) strays: Vec<String>,
}

impl Said {
    pub(super) fn means(&self, verb: &str) -> bool {
        canonical(&self.verb) == canonical(verb)
    }

    pub(super) fn names(&self, name: &str) -> bool {
        self.items.iter().flatten().any(|item| key(&item.name) == key(name))
    }

    /// Whether this is the command for `rule`, whatever the flags and whatever is in hand.
    pub(super) fn asks_for(&self, rule: &Rule, domain: &Domain) -> bool {
        let has_verb = rule.verbs.iter().any(|verb| self.means(verb));
        let has_tool = rule.with.is_some_and(|tool| self.names(&domain.props[tool.prop].name));
        let has_target = rule.on.is_some_and(|on| self.scenery.contains(&on));
        let spoken = format!(" {} ", self.words.join(" "));
        let has_word = rule
            .words
            .iter()
            .any(|word| spoken.contains(&format!(" {word} ")) || spoken.contains(&format!(" {} ", bare(word))));
        let is_bare = rule.on.is_none() && rule.with.is_none() && self.items.is_empty();
        match () {
            () if !rule.words.is_empty() && !has_word => false,
            () if has_tool => (has_verb || self.means("use")) && (has_target || self.scenery.is_empty()),
            () if rule.with.is_some() => has_verb && (has_target || has_word) && self.items.is_empty(),
            () => has_verb && (has_target || has_word || is_bare && self.scenery.is_empty()),
        }
    }
}

impl Host {
    /// What is in hand or in plain sight, with whether it is in hand.
    pub(super) fn in_reach<'a>(&'a self, visit: &'a Visit) -> impl Iterator<Item = (&'a Item, Spot)> {
        let shows = move |spot: Spot| match spot {
            Spot::Held => true,
            Spot::Lying(at) => at == visit.at,
            Spot::Hidden(depth) => self.domain.hidings[depth]
                .as_ref()
                .is_some_and(|hiding| hiding.at == visit.at && hiding.when.holds(visit.flags)),
        };
        visit.things.iter().filter(move |thing| shows(thing.spot)).map(|thing| (self.item(thing), thing.spot))
    }

    pub(super) fn knows_verb(&self, visit: &Visit, word: &str) -> bool {
        canonical(word) != word
            || SYNONYMS.iter().any(|group| group.split(' ').next() == Some(word))
            || matches!(word, "read" | "hint" | "help")
            || self.domain.rules.iter().any(|rule| rule.verbs.iter().any(|verb| verb == word))
            || self.in_reach(visit).any(|(item, _)| item.verb.keys().any(|verb| key(verb) == word))
    }

    pub(super) fn parse(&self, visit: &Visit, line: &[String]) -> Said {
        let line = key(&line.join(" "));
        let mut words: Vec<&str> = line.split(' ').filter(|word| !word.is_empty()).collect();
        let mut said = Said::default();
        if words.first().is_some_and(|word| self.knows_verb(visit, word)) {
            said.verb = words.remove(0).to_owned();
        }
        let is_it = |word: &str| matches!(word, "it" | "them" | "him" | "her") && !visit.it.is_empty();
        let words: Vec<&str> = words
            .into_iter()
            .flat_map(|word| if is_it(word) { visit.it.split(' ').collect() } else { vec![word] })
            .collect();
        let own_name = |word: &str| {
            let prop = self.domain.props.iter().position(|prop| prop.also.iter().any(|also| alike(also, word)))?;
            let name = key(&self.items[prop].name);
            // "can" stands for "oil can", unless it is part of it.
            let is_there = self.in_reach(visit).any(|(item, _)| key(&item.name) == name);
            (is_there
                && !self
                    .in_reach(visit)
                    .any(|(item, _)| line.contains(&key(&item.name)) && has_word(&key(&item.name), word)))
            .then_some(name)
        };
        let expanded =
            words.iter().map(|&word| own_name(word).unwrap_or(word.to_owned())).collect::<Vec<String>>().join(" ");
        let words: Vec<&str> = expanded.split(' ').filter(|word| !word.is_empty()).collect();
        said.words = words.iter().map(|&word| word.to_owned()).collect();
        if !self.find_nouns(visit, &words, &mut said, false) {
            self.find_nouns(visit, &words, &mut said, true);
        }
        said
    }

    /// Takes the longest phrase that names something, again and again. Says whether every word was placed.
    fn find_nouns(&self, visit: &Visit, words: &[&str], said: &mut Said, slips: bool) -> bool {
        const LONGEST: usize = 4;
        let (items, scenery) =
            (self.in_reach(visit).map(|(item, _)| item).collect::<Vec<_>>(), &self.domain.locations[visit.at].scenery);
        let names: Vec<String> = items.iter().map(|item| key(&item.name)).collect();
        let is_id = |word: &str| {
            items.iter().any(|item| word.trim_start_matches('#').parse().ok().is_some_and(|id| item.id == Some(id)))
        };
        let known =
            || names.iter().chain(scenery.iter().flat_map(|scenery| &scenery.names)).flat_map(|name| name.split(' '));
        let is_password =
            |word: &str| self.domain.rules.iter().flat_map(|rule| &rule.words).any(|words| has_word(words, word));
        let mend = |word: &'_ str| -> String {
            let is_slip = slips
                && !is_small(word)
                && !is_password(word)
                && !known().any(|known| alike(known, word))
                && self.mention(visit, word).is_none();
            is_slip.then(|| resembling(word, known()).first().copied()).flatten().unwrap_or(word).to_owned()
        };
        let words: Vec<String> = words.iter().map(|word| mend(word)).collect();
        (said.scenery, said.items, said.strays) = (Vec::new(), Vec::new(), Vec::new());
        let mut at = 0;
        'words: while let Some(word) = words.get(at) {
            for length in (1..=LONGEST.min(words.len() - at)).rev() {
                let (part, phrase) = (&words[at..at + length], words[at..at + length].join(" "));
                let last = &part[length - 1];
                let is_whole = names.iter().any(|name| alike(name, &phrase));
                let named = scenery
                    .iter()
                    .position(|scenery| scenery.names.iter().any(|name| alike(name, &phrase) || bare(name) == phrase));
                // An item's phrase ends in its name or id, and runs over no small word and no other noun.
                let ends_well = is_id(last) || names.iter().any(|name| has_word(name, last));
                let is_other =
                    |word: &String| is_small(word) || scenery.iter().any(|scenery| scenery.names.contains(word));
                let could_be = is_whole
                    || ends_well && !part[..length - 1].iter().any(is_other) && (is_id(last) || !is_small(last));
                let found = if could_be && (is_whole || named.is_none()) { among(&items, &phrase) } else { Vec::new() };
                let swallows =
                    |word: &String| names.contains(word) && found.iter().all(|item| key(&item.name) != *word);
                match named {
                    _ if !found.is_empty() && (is_whole || !part.iter().any(swallows)) => {
                        said.items.push(found.into_iter().cloned().collect())
                    }
                    Some(nth) if said.scenery.contains(&nth) => {}
                    Some(nth) => said.scenery.push(nth),
                    None => continue,
                }
                at += length;
                continue 'words;
            }
            said.strays.extend((!is_small(word) || word.parse::<i64>().is_ok()).then(|| word.clone()));
            at += 1;
        }
        said.strays.is_empty()
    }
}
