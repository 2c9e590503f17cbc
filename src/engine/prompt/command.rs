//! A command as the prompt hands it to a quest: a verb, and nouns in their roles.

use crate::engine::quest::Quest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Near,
    Far,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Amount {
    Count(usize),
    All,
}

/// "far gold", "2 axes", or with no noun, "everything".
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Phrase<N> {
    pub(crate) noun: Option<N>,
    pub(crate) amount: Option<Amount>,
    pub(crate) pick: Option<Pick>,
}

impl<N> Default for Phrase<N> {
    fn default() -> Self {
        Self { noun: None, amount: None, pick: None }
    }
}

/// VERB objects (except …) (at target) (with tool).
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Nouns<N> {
    pub(crate) objects: Vec<Phrase<N>>,
    pub(crate) except: Vec<Phrase<N>>,
    pub(crate) target: Option<Phrase<N>>,
    pub(crate) tool: Option<N>,
}

impl<N> Default for Nouns<N> {
    fn default() -> Self {
        Self { objects: Vec::new(), except: Vec::new(), target: None, tool: None }
    }
}

impl<N: Copy> Nouns<N> {
    pub(crate) fn first(&self) -> Phrase<N> {
        self.objects.first().copied().unwrap_or_default()
    }

    /// The first object, or the target if that has no noun. "Five paces to the east" is five, east.
    pub(crate) fn subject(&self) -> Phrase<N> {
        let first = self.first();
        match self.target.filter(|_| first.noun.is_none()) {
            Some(target) => Phrase { amount: target.amount.or(first.amount), ..target },
            None => first,
        }
    }
}

pub(crate) struct Command<Q: Quest> {
    pub(crate) verb: Q::Verb,
    pub(crate) nouns: Nouns<Q::Noun>,
    /// For a verb that takes any words: those words as they were typed, with any `!` after them.
    pub(crate) words: String,
    /// The last word of the verb, as it was said.
    pub(crate) said: String,
}

impl<Q: Quest> Command<Q> {
    pub(crate) fn bare(verb: Q::Verb) -> Self {
        Self { verb, nouns: Nouns::default(), words: String::new(), said: String::new() }
    }
}
