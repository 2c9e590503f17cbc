//! The one list of a quest's verbs. Parsing, help, completion and the manual all come from it.

use std::collections::HashMap;

use super::shared::{self, Shared};
use super::words::Words;

/// What may follow a verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Takes {
    /// One noun at most.
    Thing,
    /// Any number, with amounts and exceptions.
    Things,
    /// One thing at another: "throw axe at troll".
    Pair,
    /// As `Pair`, and "use axe to open door" is "open door with axe".
    Means,
    /// Any words at all, which are the verb's own business.
    Words,
    /// As `Words`, to the end of the line: nothing in them starts another command.
    Line,
}

impl Takes {
    pub(super) fn is_raw(self) -> bool {
        matches!(self, Self::Words | Self::Line)
    }
}

/// How much room a verb gets in `help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Billing {
    Line,
    Mention,
    /// Understood, but not advertised. A slip is mended into it only if it is a quest's, and takes nouns.
    None,
}

#[derive(Debug)]
pub(crate) struct Verb {
    pub(crate) name: &'static str,
    /// Other ways to say it, parted by commas.
    pub(crate) also: &'static str,
    pub(crate) takes: Takes,
    pub(crate) billing: Billing,
    pub(crate) usage: &'static str,
    /// Short enough to sit beside `usage` in the log. Only a verb with a line in `help` has one.
    pub(crate) summary: &'static str,
    pub(crate) detail: &'static str,
}

impl Verb {
    /// The base for a verb that `help` does not list.
    pub(super) const UNLISTED: Self =
        Self { name: "", also: "", takes: Takes::Thing, billing: Billing::None, usage: "", summary: "", detail: "" };

    pub(crate) const fn new(
        billing: Billing,
        takes: Takes,
        [name, also, usage, summary, detail]: [&'static str; 5],
    ) -> Self {
        Self { name, also, takes, billing, usage, summary, detail }
    }

    pub(crate) const fn unlisted(takes: Takes, name: &'static str, also: &'static str) -> Self {
        Self { name, also, takes, ..Self::UNLISTED }
    }

    pub(crate) fn synonyms(&self) -> impl Iterator<Item = &'static str> {
        self.also.split(", ").filter(|phrase| !phrase.is_empty())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Act<V> {
    Quest(V),
    Shared(Shared),
}

pub(super) type Entry<V> = (Act<V>, &'static Verb);

pub(crate) struct Grammar<V> {
    pub(super) entries: Vec<Entry<V>>,
    by_phrase: HashMap<String, usize>,
    /// For each first word, the most words in a verb that starts with it.
    reach: HashMap<String, usize>,
}

impl<V: Copy + PartialEq> Grammar<V> {
    /// The quest's verbs, then the shared ones. Where both claim a phrase, the quest has it.
    pub(crate) fn new(verbs: &'static [(V, Verb)]) -> Self {
        let own = verbs.iter().map(|(id, verb)| (Act::Quest(*id), verb));
        let entries: Vec<Entry<V>> =
            own.chain(shared::VERBS.iter().map(|(id, verb)| (Act::Shared(*id), verb))).collect();
        let (mut by_phrase, mut reach) = (HashMap::new(), HashMap::new());
        for (index, (_, verb)) in entries.iter().enumerate() {
            for phrase in verb.synonyms().chain([verb.name]) {
                let phrase = phrase.to_lowercase();
                let most: &mut usize = reach.entry(phrase.split(' ').take(1).collect()).or_default();
                *most = phrase.split(' ').count().max(*most);
                by_phrase.entry(phrase).or_insert(index);
            }
        }
        Self { entries, by_phrase, reach }
    }

    pub(crate) fn is_verb(&self, phrase: &str) -> bool {
        self.by_phrase.contains_key(phrase)
    }

    /// Whether some way of saying a verb has this word, which is then no slip of the fingers.
    pub(super) fn has_word(&self, word: &str) -> bool {
        self.by_phrase.keys().any(|phrase| phrase.split(' ').skip(1).any(|part| part == word))
    }

    pub(super) fn named(&self, phrase: &str) -> Option<Entry<V>> {
        self.by_phrase.get(phrase).map(|&index| self.entries[index])
    }

    /// The verb that starts at word `at`, and how many words it has.
    pub(super) fn verb_at(&self, words: &Words, at: usize) -> Option<(Entry<V>, usize)> {
        let word = words.word(at)?;
        let with_head = |head: &str| {
            words.longest(at, *self.reach.get(head)?, |phrase| self.named(&format!("{head}{}", &phrase[word.len()..])))
        };
        match (self.reach.get(word), word.strip_suffix("ing").filter(|stem| stem.len() > 1)) {
            (Some(&reach), _) => words.longest(at, reach, |phrase| self.named(phrase)),
            // "picking up", "taking", "grabbing"
            (None, Some(stem)) => with_head(stem)
                .or_else(|| with_head(&format!("{stem}e")))
                .or_else(|| with_head(stem.get(..stem.len() - 1)?)),
            (None, None) => None,
        }
    }

    pub(super) fn entry(&self, verb: V) -> Entry<V> {
        let act = Act::Quest(verb);
        self.entries.iter().copied().find(|entry| entry.0 == act).unwrap_or((act, &Verb::UNLISTED))
    }

    pub(super) fn listed(&self) -> impl Iterator<Item = Entry<V>> {
        self.entries.iter().copied().filter(|(_, verb)| verb.billing != Billing::None)
    }
}
