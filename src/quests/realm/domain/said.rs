//! Makes a list of words into a verb and nouns, and says which rules they ask for.
//!
//! Some clients strip the small words before a domain sees them, so nothing here depends on one.

use super::nouns::Around;
use super::visit::{Spot, Visit};
use super::{Domain, Host, Rule};
use crate::engine::prompt::{is_function_word, key};
use crate::engine::text::resembling;
use crate::quests::compass;
use crate::quests::realm::naming::{alike, has_word};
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

/// Whether every domain knows a verb.
pub(super) fn is_common_verb(word: &str) -> bool {
    SYNONYMS.iter().any(|group| group.split(' ').any(|verb| verb == word)) || matches!(word, "read" | "hint" | "help")
}

/// Without its small words, unless it has no others.
pub(super) fn bare(phrase: &str) -> String {
    let words: Vec<&str> = phrase.split(' ').filter(|word| !is_function_word(word)).collect();
    if words.is_empty() { phrase.to_owned() } else { words.join(" ") }
}

/// The common verb that a word is a slip for.
pub(super) fn respelt(word: &str) -> Option<&'static str> {
    resembling(word, ["look", "examine", "take", "use", "open", "close", "read", "tell", "hint"]).first().copied()
}

pub(super) fn direction(word: &str) -> Option<&'static str> {
    let word = word.strip_suffix("stairs").filter(|stem| stem.len() > 1).unwrap_or(word);
    let straight = DIRECTIONS.into_iter().find(|&way| way == word || word.len() == 1 && way.starts_with(word));
    straight.or_else(|| compass::direction(word).map(|point| compass::COMPASS[point].0))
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
    /// The first used-up item named, by its number among those left in this location.
    pub(super) left: Option<usize>,
    /// The words that name nothing in sight.
    pub(super) strays: Vec<String>,
    /// The first word that was taken to be a slip for another. `words` has the other.
    pub(super) slip: Option<String>,
}

impl Said {
    pub(super) fn means(&self, verb: &str) -> bool {
        canonical(&self.verb) == canonical(verb)
    }

    pub(super) fn has_noun(&self) -> bool {
        !self.items.is_empty() || !self.scenery.is_empty() || self.left.is_some()
    }

    pub(super) fn looks(&self) -> bool {
        self.means("look") || self.verb == "read"
    }

    pub(super) fn has_any(&self, words: &[&str]) -> bool {
        self.words.iter().any(|word| words.contains(&word.as_str()))
    }

    pub(super) fn is_a_list(&self) -> bool {
        self.has_any(&["and", ",", "&"])
    }

    /// Whether word `at` stands where an adjective would, with only others like it before a noun.
    pub(super) fn describes_a_noun(&self, at: usize) -> bool {
        let mut after = self.words[at + 1..].iter().skip_while(|word| self.strays.contains(word));
        !is_function_word(&self.words[at]) && after.next().is_some_and(|word| !is_function_word(word))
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
            Spot::Hidden(depth) => self.domain.shows(depth, visit.at, visit.flags),
        };
        visit.things.iter().filter(move |thing| shows(thing.spot)).map(|thing| (self.item(thing), thing.spot))
    }

    pub(super) fn knows_verb(&self, visit: &Visit, word: &str) -> bool {
        is_common_verb(word)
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
        said.words = expanded.split(' ').filter(|word| !word.is_empty()).map(str::to_owned).collect();
        let (words, around) = (said.words.clone(), Around::new(self, visit));
        around.find_nouns(&words, &mut said);
        if !said.strays.is_empty() {
            let mended: Vec<String> = words.iter().map(|word| self.mended(visit, &around, word)).collect();
            around.find_nouns(&mended, &mut said);
            said.slip = words.iter().zip(&mended).find(|(word, mended)| word != mended).map(|(word, _)| word.clone());
            said.words = mended;
        }
        said
    }

    /// The name that `word` is a slip for. A password, or a word of the description, is no slip.
    fn mended(&self, visit: &Visit, around: &Around, word: &str) -> String {
        let is_password = self.domain.rules.iter().flat_map(|rule| &rule.words).any(|words| has_word(words, word));
        let is_meant = is_password
            || is_function_word(word)
            || direction(word).is_some()
            || self.knows_verb(visit, word)
            || self.exits(visit).any(|exit| exit.names.iter().any(|name| has_word(name, word)))
            || self.domain.locations.iter().any(|location| has_word(&key(&location.name), word))
            || around.words().any(|known| alike(known, word))
            || self.mention(visit, word).is_some();
        if is_meant { word } else { resembling(word, around.words()).first().copied().unwrap_or(word) }.to_owned()
    }
}
