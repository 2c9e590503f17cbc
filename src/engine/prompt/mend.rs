//! Guesses what a clause with an unknown word was meant to be.

use super::grammar::{Act, Billing, Takes};
use super::parse::{Clause, Fault, Parser};
use super::small::{Small, small, spellings};
use super::words::Words;
use crate::engine::quest::Quest;
use crate::engine::text::resembling;

const MOST_SLIPS: usize = 3;
/// How many spellings to try for each slip.
const TRIES: usize = 4;

pub(super) struct Mender<'a, Q> {
    pub(super) quest: &'a Q,
    pub(super) it: Option<&'a str>,
}

impl<Q: Quest> Mender<'_, Q> {
    /// `line`, if it is one whole command.
    pub(super) fn read(&self, line: &str) -> Result<Clause<Q>, Fault<Q>> {
        Parser { quest: self.quest, words: &Words::new(line), it: self.it }.clause(0)
    }

    /// The line with its slips put right.
    pub(super) fn respell(&self, line: &str) -> Option<String> {
        self.respell_up_to(line, MOST_SLIPS)
    }

    fn respell_up_to(&self, line: &str, slips: usize) -> Option<String> {
        let (at, verb) = match self.read(line) {
            Ok(clause) => return Self::worth_guessing(&clause).then(|| line.to_owned()),
            Err(Fault::Unknown { at, verb }) if slips > 0 => (at, verb),
            Err(_) => return None,
        };
        let words = Words::new(line);
        let word = words.word(at).filter(|word| small(word).is_none())?;
        let grammar = Q::grammar();
        let verbs =
            grammar.entries.iter().filter(|(act, verb)| matches!(act, Act::Quest(_)) || verb.billing != Billing::None);
        // A verb's own name is the likelier aim, so all of those come before any synonym.
        let verbs = verbs.clone().map(|(_, verb)| verb.name).chain(verbs.flat_map(|(_, verb)| verb.synonyms()));
        let verbs =
            verbs.filter(|phrase| verb.is_none() && phrase.len() > 1).filter_map(|phrase| phrase.split(' ').next());
        let mut known: Vec<&str> = verbs.collect();
        known.extend(self.quest.vocabulary());
        known.extend(spellings().collect::<Vec<_>>());
        let mut guesses: Vec<String> = resembling(word, known.iter().copied()).into_iter().map(str::to_owned).collect();
        guesses.dedup();
        guesses.truncate(TRIES);
        guesses.extend(self.unjoined(word));
        let (before, after) = (words.typed(0..at), words.typed(at + 1..words.len()));
        guesses.iter().find_map(|guess| self.respell_up_to(format!("{before} {guess} {after}").trim(), slips - 1))
    }

    /// "takegold" and "doorb", with the missing space.
    fn unjoined(&self, word: &str) -> Option<String> {
        let known = |part: &str| Q::grammar().is_verb(part) || !self.quest.nouns(None, part).is_empty();
        let cuts = word.char_indices().take(20).skip(2).map(|(at, _)| word.split_at(at));
        cuts.filter(|(head, tail)| known(head) && known(tail)).map(|(head, tail)| format!("{head} {tail}")).last()
    }

    /// The line without the words that mean nothing here, if a verb and a noun are left.
    pub(super) fn prune(&self, line: &str) -> Option<String> {
        let mut line = line.to_owned();
        for _ in 0..=MOST_SLIPS {
            let at = match self.read(&line) {
                Ok(clause) => {
                    let named = clause.nouns.first().noun.is_some() || clause.nouns.target.is_some();
                    return (named && clause.verb.is_some() && Self::worth_guessing(&clause)).then_some(line);
                }
                Err(Fault::Unknown { at, .. }) => at,
                Err(_) => return None,
            };
            let words = Words::new(&line);
            if words.word(at).and_then(small) == Some(Small::Not) {
                return None;
            }
            line = format!("{} {}", words.typed(0..at), words.typed(at + 1..words.len())).trim().to_owned();
        }
        None
    }

    /// A verb that swallows any words would make sense of anything.
    fn worth_guessing(clause: &Clause<Q>) -> bool {
        clause.verb.is_none_or(|(_, verb)| verb.takes != Takes::Words || verb.billing != Billing::None)
    }
}

/// The sentence of `descriptions` that mentions `word`, singular or plural.
pub(super) fn mention<'a>(word: &str, descriptions: &[&'a str]) -> Option<&'a str> {
    let same = |other: &str| {
        let (short, long) = if other.len() < word.len() { (other, word) } else { (word, other) };
        matches!(long.strip_prefix(short), Some("" | "s" | "es"))
    };
    let mut sentences = descriptions.iter().flat_map(|text| text.split_inclusive(". "));
    sentences.find(|sentence| word.len() > 2 && super::key(sentence).split(' ').any(same)).map(str::trim)
}
