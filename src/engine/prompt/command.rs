//! A command as the prompt hands it to a quest: a verb, and nouns in their roles.

use compact_str::CompactString;

/// One of a quest's verbs, by its place in the quest's [`super::VerbTable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct VerbId(pub(super) usize);

impl VerbId {
    /// More than any table has rows.
    const FIRST_LENT: usize = 1 << 16;

    pub(super) fn lent(self) -> Self {
        Self(self.0 + Self::FIRST_LENT)
    }

    /// For a verb that an outer game has lent to a part of it, its place in the outer game's table.
    pub(crate) fn outer(self) -> Option<Self> {
        self.0.checked_sub(Self::FIRST_LENT).map(Self)
    }
}

/// Something that a quest has a name for. The number holds until the end of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NounId(pub(crate) usize);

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

    /// Whether the only object is an "it" that stands for nothing.
    pub(crate) fn is_only_it(&self) -> bool {
        matches!(self.objects[..], [Phrase { noun: None, amount: None, pick: None }])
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

/// A verb and its nouns. The prompt knows them by number, and a quest by its own types.
pub(crate) struct Command<V = VerbId, N = NounId> {
    pub(crate) verb: V,
    pub(crate) nouns: Nouns<N>,
    /// For a verb that takes any words: those words as they were typed, with any `!` after them.
    pub(crate) words: String,
    /// The last word of the verb, as it was said.
    pub(crate) said: CompactString,
}

impl Command {
    /// If its verb was lent by an outer game, the command as that game knows it. It has only its words.
    pub(crate) fn lent(&self) -> Option<Self> {
        Some(Self { words: self.words.clone(), said: self.said.clone(), ..Self::bare(self.verb.outer()?) })
    }
}

impl<V, N: Copy> Command<V, N> {
    pub(crate) fn bare(verb: V) -> Self {
        Self { verb, nouns: Nouns::default(), words: String::new(), said: CompactString::default() }
    }

    /// The same command, in other types.
    pub(crate) fn convert<W, M>(&self, verb: W, noun: impl Fn(N) -> M) -> Command<W, M> {
        let phrase = |it: &Phrase<N>| Phrase { noun: it.noun.map(&noun), amount: it.amount, pick: it.pick };
        let nouns = Nouns {
            objects: self.nouns.objects.iter().map(phrase).collect(),
            except: self.nouns.except.iter().map(phrase).collect(),
            target: self.nouns.target.as_ref().map(phrase),
            tool: self.nouns.tool.map(&noun),
        };
        Command { verb, nouns, words: self.words.clone(), said: self.said.clone() }
    }
}
