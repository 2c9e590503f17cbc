//! Reads one command from a line. Synonyms, padding and word order are understood here; anything
//! that would be a guess is a [`Fault`], for `spelling` to try.

use std::ops::Range;

use super::command::{Amount, Command, NounId, Nouns, VerbId};
use super::function_words::{FunctionWord, LONGEST_LEAD_IN, function_word, is_adverb, is_lead_in};
use super::grammar::{Act, Entry, Takes};
use super::quest::{Quest, Sort};
use super::roles::Roles;
use super::words::Words;

#[derive(Clone)]
pub(super) struct Clause {
    /// `None` when the clause is only a noun.
    pub(super) verb: Option<Entry>,
    pub(super) nouns: Nouns<NounId>,
    /// Where the verb starts, or the clause if it has none before its nouns.
    pub(super) head: usize,
    /// The words after the verb. The next clause starts where they end.
    pub(super) tail: Range<usize>,
}

impl Clause {
    pub(super) fn into_command(self, verb: VerbId, words: &Words) -> Command {
        let said = words.phrase(self.head.max(self.tail.start.saturating_sub(1))..self.tail.start).into();
        let is_raw = self.verb.is_some_and(|(_, verb)| verb.takes.is_raw());
        let words = if is_raw { words.verbatim(self.tail).to_owned() } else { String::new() };
        Command { verb, nouns: self.nouns, words, said }
    }
}

pub(super) enum Fault {
    Unknown {
        at: usize,
        verb: Option<Entry>,
    },
    /// One noun more than the verb can use.
    Extra {
        words: Range<usize>,
    },
    Ambiguous {
        words: Range<usize>,
        choices: Vec<NounId>,
    },
}

pub(super) struct Parser<'a> {
    quest: &'a dyn Quest,
    words: &'a Words<'a>,
    /// What "it" stands for.
    it: Option<&'a str>,
    /// Whether the words are one command, with no padding before it.
    is_exact: bool,
}

impl<'a> Parser<'a> {
    /// For a line as it was typed.
    pub(super) fn new(quest: &'a dyn Quest, words: &'a Words<'a>, it: Option<&'a str>) -> Self {
        Self { quest, words, it, is_exact: false }
    }

    /// For one command that has been pared down to its verb and nouns.
    pub(super) fn exact(quest: &'a dyn Quest, words: &'a Words<'a>, it: Option<&'a str>) -> Self {
        Self { quest, words, it, is_exact: true }
    }

    pub(super) fn clause(&self, start: usize) -> Result<Clause, Fault> {
        let head = if self.is_exact { start } else { self.after_padding(start) };
        let clause = match self.verb_before_name(head).filter(|&(_, length)| !self.is_name_not_verb(head, length)) {
            Some((entry, length)) => self.nouns(Some(self.with_particle(entry, head, length)), head + length),
            None => self.nouns(None, head),
        };
        clause.map(|clause| Clause { head, ..clause })
    }

    /// For words that are known to start with their verb, as a bot's do.
    pub(super) fn verb_and_nouns(&self) -> Option<Clause> {
        let (entry, length) = self.verb_before_name(0)?;
        Some(Clause { head: 0, ..self.nouns(Some(entry), length).ok()? })
    }

    /// Where the words start that are more than "please" or "I want to".
    fn after_padding(&self, start: usize) -> usize {
        let mut at = start;
        while let Some(length) = self.padding_at(at) {
            at += length;
            let has_comma = self.words.word(at) == Some(",") && self.goes_on(at + 1);
            at += usize::from(has_comma);
        }
        at
    }

    /// How many words of padding start at `at`. A longer verb or name comes first, and so does the end of the clause.
    fn padding_at(&self, at: usize) -> Option<usize> {
        let lead_in = self.words.longest(at, LONGEST_LEAD_IN, |phrase| is_lead_in(phrase).then_some(()));
        let length = lead_in.map(|((), length)| length).or(self.words.word(at).is_some_and(is_adverb).then_some(1))?;
        let is_a_verb = match self.verb_before_name(at) {
            Some((entry, verb_length)) if verb_length == length => self.is_meant_as_a_verb(entry, at, at + length),
            verb => verb.is_some_and(|(_, verb_length)| verb_length > length),
        };
        let is_a_name = self.name_at(None, at).is_some_and(|(_, name_length)| name_length > length);
        (!is_a_verb && !is_a_name && self.goes_on(at + length)).then_some(length)
    }

    /// For words from `start` to `end` that could be either padding or a verb.
    fn is_meant_as_a_verb(&self, (act, verb): Entry, start: usize, end: usize) -> bool {
        let has_no_verb_at = |at: usize| self.quest.grammar().verb_at(self.words, at).is_none();
        if verb.takes.is_raw() {
            // "show the clerk the ticket", but not "show me the map".
            let is_aimed = self.words.phrase(start..end).len() > 2 && self.words.word(end) != Some("me");
            return matches!(act, Act::Quest(_)) && is_aimed && has_no_verb_at(end);
        }
        // "I want the axe", but not "I want a hint".
        let is_filler = |at: usize| self.words.word(at).and_then(function_word) == Some(FunctionWord::Filler);
        (end..)
            .find(|&at| !is_filler(at))
            .is_some_and(|next| has_no_verb_at(next) && self.name_at(None, next).is_some())
    }

    /// The verb at `at`, leaving whole any name that begins within it: "go | Back Stair".
    pub(super) fn verb_before_name(&self, at: usize) -> Option<(Entry, usize)> {
        let (entry, length) = self.quest.grammar().verb_at(self.words, at)?;
        let shorter = |words: usize| {
            let overruns = self.name_at(None, at + words).is_some_and(|(nouns, name)| {
                words + name > length && nouns.iter().all(|&noun| self.is_whole_name(noun, at + words, name))
            });
            Some((self.quest.grammar().named(self.words.phrase(at..at + words)).filter(|_| overruns)?, words))
        };
        (1..length).find_map(shorter).or(Some((entry, length)))
    }

    fn is_whole_name(&self, noun: NounId, at: usize, length: usize) -> bool {
        super::key(&self.quest.name(noun)) == self.words.phrase(at..at + length)
    }

    /// Whether the clause has more words from `at`, looking past the comma in "ok, go".
    fn goes_on(&self, at: usize) -> bool {
        self.words.word(at).is_some_and(|word| function_word(word) != Some(FunctionWord::Then))
    }

    /// The world's names come first: "l" is door L where there is one. A verb's own name is safe.
    pub(super) fn is_name_not_verb(&self, at: usize, verb_words: usize) -> bool {
        let phrase = self.words.phrase(at..at + verb_words);
        let is_own_name =
            self.quest.grammar().named(phrase).is_some_and(|(_, verb)| verb.name.eq_ignore_ascii_case(phrase));
        let longest = self.quest.longest_noun().min(self.words.len().saturating_sub(at));
        let is_a_name = |&length: &usize| !self.quest.nouns(None, self.words.phrase(at..at + length)).is_empty();
        let name_words = (verb_words + usize::from(is_own_name)..=longest).rfind(is_a_name);
        name_words.is_some_and(|length| !self.goes_on(at + length) || self.words.word(at + length) == Some(","))
    }

    /// "put the axe down" is "put down the axe".
    fn with_particle(&self, entry: Entry, at: usize, length: usize) -> Entry {
        let particle = (at + 2..self.end_of_clause(at))
            .filter_map(|i| self.words.word(i))
            .find(|&word| matches!(word, "up" | "down"));
        match particle {
            Some(particle) if length == 1 => {
                self.quest.grammar().named(&format!("{} {particle}", self.words.phrase(at..at + 1))).unwrap_or(entry)
            }
            _ => entry,
        }
    }

    fn name_at(&self, verb: Option<VerbId>, at: usize) -> Option<(Vec<NounId>, usize)> {
        let find = |phrase: &str| Some(self.quest.nouns(verb, phrase)).filter(|nouns| !nouns.is_empty());
        self.words.longest(at, self.quest.longest_noun(), find)
    }

    /// Whether a command ends before word `at`.
    pub(super) fn breaks_at(&self, at: usize) -> bool {
        match self.words.word(at).map(function_word) {
            None => true,
            _ if self.is_exact => false,
            Some(Some(FunctionWord::Then)) => true,
            Some(Some(FunctionWord::And)) if self.words.word(at) == Some("n") && n_is_a_way(self.quest) => false,
            Some(Some(FunctionWord::And)) => {
                let at = at + usize::from(self.words.word(at + 1).is_some_and(is_adverb));
                let verb = self.quest.grammar().verb_at(self.words, at + 1).map_or(0, |(_, length)| length);
                let name = self.name_at(None, at + 1).map_or(0, |(_, length)| length);
                let next = self.words.word(at + 1);
                // "and also the potion" goes on with the list, and ", b" is an order to go.
                let padded = next.is_some_and(|word| {
                    name == 0 && is_lead_in(word) && function_word(word) != Some(FunctionWord::Filler)
                });
                let later_verb = next.is_some_and(|word| name == 0 && is_lead_in(word))
                    && (at + 2..at + 4).any(|at| self.quest.grammar().verb_at(self.words, at).is_some());
                let order = self.name_at(None, at + 1).is_some_and(|(nouns, length)| {
                    !self.goes_on(at + 1 + length)
                        && nouns.iter().all(|&noun| self.quest.verb_for(noun) != self.quest.grammar().examine)
                });
                // "take the rope and keys", though `keys` is a command too.
                let item = || {
                    next.is_some_and(|word| self.quest.sort_of(None, word) == Some(Sort::Thing))
                        && self.breaks_at(at + 2)
                };
                (verb > name && !item())
                    || padded
                    || later_verb
                    || order
                    || next.and_then(function_word) == Some(FunctionWord::Then)
            }
            _ => false,
        }
    }

    pub(super) fn end_of_clause(&self, start: usize) -> usize {
        (start..self.words.len()).find(|&at| self.breaks_at(at)).unwrap_or(self.words.len())
    }

    /// Whether the word at `at` introduces a noun, as "a" does in "take a potion" but not in "go a".
    fn introduces(&self, at: usize) -> bool {
        let mut rest = (at + 1..).map_while(|at| self.words.word(at));
        let next = rest.find(|word| {
            !matches!(function_word(word), Some(FunctionWord::Filler | FunctionWord::Pick(_) | FunctionWord::Count(_)))
                && !is_adverb(word)
        });
        // "up to the door" is no direction, but "a to Spooky" is still door A.
        let leads_on =
            self.words.phrase(at..at + 1).len() > 1 && next.and_then(function_word) == Some(FunctionWord::At);
        leads_on || next.is_some_and(|word| function_word(word).is_none())
    }

    /// Whether word `at` is the "it" of "throw it at him", and stands for a thing.
    fn is_a_thing_aimed(&self, verb: Option<VerbId>, at: usize) -> bool {
        self.words.phrase(at..at + 2) == "it at"
            && self.it.is_some_and(|it| self.quest.sort_of(verb, &super::key(it)) == Some(Sort::Thing))
    }

    /// The verb after "to", unless it is a name that ends the clause: "use axe to open A", but "throw axe to l".
    fn purpose_at(&self, verb: Option<VerbId>, at: usize) -> Option<(Entry, usize)> {
        let is_name = self.name_at(verb, at).is_some_and(|(_, words)| words > 1 || !self.goes_on(at + 1));
        self.quest.grammar().verb_at(self.words, at).filter(|_| !is_name)
    }

    fn nouns(&self, mut verb: Option<Entry>, start: usize) -> Result<Clause, Fault> {
        let mut found = Roles::new();
        let takes = |verb: Option<Entry>| verb.map_or(Takes::Things, |(_, verb)| verb.takes);
        if takes(verb).is_raw() {
            let end = if takes(verb) == Takes::Line { self.words.len() } else { self.end_of_clause(start) };
            return Ok(Clause { verb, nouns: found.nouns, head: start, tail: start..end });
        }
        let mut at = start;
        while let Some(word) = self.words.word(at) {
            let id = verb.and_then(|(act, _)| if let Act::Quest(id) = act { Some(id) } else { None });
            let meaning = function_word(word);
            let name = self.name_at(id, at).filter(|&(_, n)| n > 1 || meaning.is_none() || !self.introduces(at));
            if let Some((choices, length)) = name {
                let words = at..at + length;
                // "the next room by door A": the exact name, when it comes, settles it.
                let settled = || {
                    (words.end..self.end_of_clause(at))
                        .filter_map(|later| self.name_at(id, later))
                        .any(|(nouns, _)| nouns.len() == 1 && choices.contains(&nouns[0]))
                };
                if choices.len() > 1 && settled() {
                    at += length;
                    continue;
                }
                let [noun] = choices[..] else { return Err(Fault::Ambiguous { words, choices }) };
                if self.quest.is_plural(self.words.phrase(words.clone())) {
                    found.next.amount.get_or_insert(Amount::All);
                }
                if !found.add(noun, takes(verb)) {
                    return Err(Fault::Extra { words });
                }
                at += length;
                continue;
            }
            if self.breaks_at(at) {
                break;
            }
            if word == "to"
                && found.any()
                && let Some((entry, length)) = self.purpose_at(id, at + 1)
            {
                if takes(verb) != Takes::Means {
                    // "go b to find the gold": the reason is the player's own affair.
                    at = self.end_of_clause(at);
                    break;
                }
                let mut clause = self.nouns(Some(entry), at + 1 + length)?;
                clause.nouns.tool = found.nouns.first().noun;
                return Ok(clause);
            }
            // A verb of several words may start with a small one: "the next step".
            let long_verb =
                verb.is_none() && self.quest.grammar().verb_at(self.words, at).is_some_and(|(_, length)| length > 1);
            match meaning.filter(|_| !long_verb) {
                Some(FunctionWord::It | FunctionWord::Them)
                    if self.introduces(at) && !self.is_a_thing_aimed(id, at) => {}
                Some(pronoun @ (FunctionWord::It | FunctionWord::Them)) => {
                    if pronoun == FunctionWord::Them {
                        found.next.amount.get_or_insert(Amount::All);
                    }
                    // After `take gold`, "kill her" is not about the gold.
                    let agrees =
                        |&noun: &NounId| !matches!(word, "him" | "her") || self.quest.sort(noun) == Sort::Character;
                    let named_last = self.it.map(|it| self.quest.nouns(id, &super::key(it))).unwrap_or_default();
                    match named_last.first().copied().filter(agrees) {
                        Some(noun) => drop(found.add(noun, takes(verb))),
                        None => found.add_unnamed(),
                    }
                }
                Some(FunctionWord::Because) if verb.is_some() => {
                    at = self.end_of_clause(at);
                    break;
                }
                Some(FunctionWord::Not) => return Err(Fault::Unknown { at, verb }),
                Some(meaning) => found.note(meaning, takes(verb)),
                None if is_adverb(word) => {}
                None => match self.quest.grammar().verb_at(self.words, at) {
                    // "door b open"
                    Some((entry, length)) if verb.is_none() && !entry.1.takes.is_raw() => {
                        verb = Some(entry);
                        at += length - 1;
                    }
                    Some((entry, length)) if verb.is_none() && !found.any() => {
                        return self.nouns(Some(entry), at + length);
                    }
                    // "leave by the exit"
                    Some((entry, _)) if verb.is_some_and(|(act, _)| act == entry.0) => {}
                    _ => return Err(Fault::Unknown { at, verb }),
                },
            }
            at += 1;
        }
        found.close();
        if verb.is_none() && found.nouns.first().noun.is_none() {
            return Err(Fault::Unknown { at: start.min(self.words.len().saturating_sub(1)), verb });
        }
        Ok(Clause { verb, nouns: found.nouns, head: start, tail: start..at })
    }
}

/// Otherwise "n" is short for "and".
pub(super) fn n_is_a_way(quest: &dyn Quest) -> bool {
    quest.nouns(None, "n").into_iter().any(|noun| quest.verb_for(noun) != quest.grammar().examine)
}
