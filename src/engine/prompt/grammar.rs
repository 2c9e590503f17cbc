//! The one list of a quest's verbs. Parsing, help, completion and the manual all come from it.

use foldhash::{HashMap, HashMapExt};

use super::builtins::{self, Builtin};
use super::command::VerbId;
use super::order::idiom::{Idiom, Pattern, patterns};
use super::stock_replies;
use super::words::Words;

/// What may follow a verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Takes {
    /// A way, or a noun after a preposition: "wait for the troll", but not "wait troll".
    Nothing,
    /// One noun at most. Given a list, the verb is done to each in turn.
    Thing,
    /// As `Thing`, with more nouns beside it that say how: "follow road north".
    Several,
    /// Any number, with amounts and exceptions.
    Things,
    /// One thing at another: "throw axe at troll".
    Pair,
    /// As `Pair`, and "use axe to open door" is "open door with axe".
    Means,
    /// Nouns that the quest reads for itself.
    Words,
    /// Free text, to the end of the sentence.
    Speech,
    /// Free text, to the end of the line: nothing in it starts another command.
    Line,
}

impl Takes {
    pub(super) fn is_raw(self) -> bool {
        matches!(self, Self::Words | Self::Speech | Self::Line)
    }
}

/// How much room a verb gets in `help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InHelp {
    /// A line of its own, with its `summary`.
    Line,
    /// Only its name, in the last line.
    Mention,
    /// Understood, but not advertised. A slip is mended into it only if it is a quest's, and takes nouns.
    Hidden,
}

#[derive(Debug)]
pub(crate) struct Verb {
    pub(crate) name: &'static str,
    /// Other ways to say it, parted by commas.
    pub(crate) also: &'static str,
    pub(crate) takes: Takes,
    pub(crate) in_help: InHelp,
    pub(crate) usage: &'static str,
    /// Short enough to sit beside `usage` in the log. Only a verb with a line in `help` has one.
    pub(crate) summary: &'static str,
    pub(crate) detail: &'static str,
}

impl Verb {
    /// The base for a verb that `help` does not list.
    pub(super) const UNLISTED: Self =
        Self { name: "", also: "", takes: Takes::Thing, in_help: InHelp::Hidden, usage: "", summary: "", detail: "" };

    /// The texts are the fields of the same names.
    pub(crate) const fn new(
        in_help: InHelp,
        takes: Takes,
        [name, also, usage, summary, detail]: [&'static str; 5],
    ) -> Self {
        Self { name, also, takes, in_help, usage, summary, detail }
    }

    pub(crate) const fn unlisted(takes: Takes, name: &'static str, also: &'static str) -> Self {
        Self { name, also, takes, ..Self::UNLISTED }
    }

    pub(crate) fn synonyms(&self) -> impl Iterator<Item = &'static str> {
        self.also.split(", ").filter(|phrase| !phrase.is_empty())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Act {
    Quest(VerbId),
    Builtin(Builtin),
}

pub(super) type Entry = (Act, &'static Verb);

pub(crate) struct Grammar {
    pub(super) entries: Vec<Entry>,
    pub(super) idioms: Vec<Pattern>,
    /// What an empty line does.
    pub(crate) view: VerbId,
    /// What a noun does on its own, when doing more would be a guess.
    pub(crate) examine: VerbId,
    /// Walks up to something.
    pub(super) approach: VerbId,
    /// Verbs that `help` leaves out, whatever their rows say.
    idle: &'static [&'static str],
    by_phrase: HashMap<String, usize>,
    /// For each first word, the most words in a verb that starts with it.
    reach: HashMap<String, usize>,
}

/// A quest's verbs, in its own type, and the grammar that they make.
pub(crate) struct VerbTable<V> {
    pub(crate) grammar: Grammar,
    verbs: Vec<V>,
}

impl<V: Copy + PartialEq> VerbTable<V> {
    /// The three verbs are those that the prompt runs by itself: to view, to examine, and to walk up to a thing.
    pub(crate) fn new(rows: &'static [(V, Verb)], view_examine_approach: [V; 3], idioms: &[&[Idiom]]) -> Self {
        let verbs: Vec<V> = rows.iter().map(|&(verb, _)| verb).collect();
        let own = rows.iter().map(|(verb, row)| (Act::Quest(id_among(&verbs, *verb)), row)).collect();
        let grammar = Grammar::new(own, view_examine_approach.map(|verb| id_among(&verbs, verb)), patterns(idioms));
        Self { grammar, verbs }
    }

    pub(crate) fn id(&self, verb: V) -> VerbId {
        id_among(&self.verbs, verb)
    }

    pub(crate) fn verb(&self, id: VerbId) -> V {
        self.verbs[id.0]
    }
}

/// A verb may have several rows. Its number is that of the first.
fn id_among<V: PartialEq>(verbs: &[V], verb: V) -> VerbId {
    VerbId(verbs.iter().position(|other| *other == verb).unwrap_or_default())
}

impl Grammar {
    /// The quest's verbs, then the built-in ones. Where both claim a phrase, the quest has it.
    fn new(mut entries: Vec<Entry>, [view, examine, approach]: [VerbId; 3], idioms: Vec<Pattern>) -> Self {
        let builtins = builtins::VERBS.iter().chain(stock_replies::STOCK_REPLIES);
        entries.extend(builtins.map(|(id, verb)| (Act::Builtin(*id), verb)));
        const USUAL_PHRASES: usize = 1500;
        let [mut by_phrase, mut reach] =
            [USUAL_PHRASES, USUAL_PHRASES / 2].map(HashMap::<String, usize>::with_capacity);
        for (index, (_, verb)) in entries.iter().enumerate() {
            for phrase in verb.synonyms().chain([verb.name]) {
                let phrase = phrase.to_lowercase();
                let most: &mut usize = reach.entry(phrase.split(' ').take(1).collect()).or_default();
                *most = phrase.split(' ').count().max(*most);
                by_phrase.entry(phrase).or_insert(index);
            }
        }
        Self { entries, idioms, view, examine, approach, idle: &[], by_phrase, reach }
    }

    /// This grammar as a part of a larger game, with the `outer` one's verbs of those `names` after its own.
    /// [`VerbId::outer`] tells them apart.
    pub(crate) fn within(&self, outer: &Self, names: &[&str], idle: &'static [&'static str]) -> Self {
        let own = self.entries.iter().copied().filter(|(act, _)| matches!(act, Act::Quest(_)));
        let lent = outer.entries.iter().filter(|(_, verb)| names.contains(&verb.name));
        let lent = lent.filter_map(|&(act, verb)| match act {
            Act::Quest(id) if !own.clone().any(|(_, own)| own.name == verb.name) => Some((Act::Quest(id.lent()), verb)),
            _ => None,
        });
        let roles = [self.view, self.examine, self.approach];
        Self { idle, ..Self::new(own.clone().chain(lent).collect(), roles, self.idioms.clone()) }
    }

    /// The names of the quest's own verbs.
    #[cfg(test)]
    pub(crate) fn names(&self) -> Vec<&'static str> {
        self.entries.iter().filter(|(act, _)| matches!(act, Act::Quest(_))).map(|(_, verb)| verb.name).collect()
    }

    pub(crate) fn is_a_hint(&self, verb: VerbId) -> bool {
        self.entry(verb).1.name == "hint"
    }

    pub(crate) fn is_verb(&self, phrase: &str) -> bool {
        self.by_phrase.contains_key(phrase)
    }

    /// Whether some way of saying a verb has this word, which is then no slip of the fingers.
    pub(super) fn has_word(&self, word: &str) -> bool {
        self.by_phrase.keys().any(|phrase| phrase.split(' ').skip(1).any(|part| part == word))
    }

    pub(super) fn named(&self, phrase: &str) -> Option<Entry> {
        self.by_phrase.get(phrase).map(|&index| self.entries[index])
    }

    /// A verb that is said with a mark alone, such as ">".
    pub(super) fn named_by_mark(&self, mark: &str) -> Option<&'static Verb> {
        self.named(mark).map(|(_, verb)| verb)
    }

    /// The verb that starts at word `at`, and how many words it has.
    pub(super) fn verb_at(&self, words: &Words, at: usize) -> Option<(Entry, usize)> {
        let word = words.word(at)?;
        if let Some(&reach) = self.reach.get(word) {
            return words.longest(at, reach, |phrase| self.named(phrase));
        }
        let stem = self.stem_of(word)?;
        words.longest(at, *self.reach.get(&stem)?, |phrase| self.named(&format!("{stem}{}", &phrase[word.len()..])))
    }

    /// The verb that a word in -ing is a form of: "picking", "taking", "grabbing".
    pub(super) fn stem_of(&self, word: &str) -> Option<String> {
        let stem = word.strip_suffix("ing").filter(|stem| stem.len() > 1 && !self.reach.contains_key(word))?;
        let undoubled = stem.get(..stem.len() - 1).filter(|shorter| shorter.ends_with(&stem[shorter.len()..]));
        let stems = [stem.to_owned(), format!("{stem}e")].into_iter().chain(undoubled.map(str::to_owned));
        stems.into_iter().find(|stem| self.reach.contains_key(stem))
    }

    pub(super) fn entry(&self, verb: VerbId) -> Entry {
        let act = Act::Quest(verb);
        self.entries.iter().copied().find(|entry| entry.0 == act).unwrap_or((act, &Verb::UNLISTED))
    }

    pub(super) fn listed(&self) -> impl Iterator<Item = Entry> {
        self.entries
            .iter()
            .copied()
            .filter(|(_, verb)| verb.in_help != InHelp::Hidden && !self.idle.contains(&verb.name))
    }
}
