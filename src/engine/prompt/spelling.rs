//! Guesses what a clause with an unknown word was meant to be.

use std::collections::BTreeSet;

use super::command::NounId;
use super::function_words::{FunctionWord, awaits_noun, function_word, is_function_word, is_question_word, spellings};
use super::grammar::{Act, Entry, InHelp, Takes};
use super::order::vocabulary::GRAMMAR_WORDS;
use super::parse::{Clause, Fault, Parser};
use super::quest::Quest;
use super::real_words::REAL_WORDS;
use super::words::Words;
use crate::engine::text::resembling;

const MOST_SLIPS: usize = 3;
/// How many spellings to try for each slip.
const TRIES: usize = 4;

pub(super) struct Speller<'a> {
    pub(super) quest: &'a dyn Quest,
    pub(super) it: Option<&'a str>,
}

impl Speller<'_> {
    /// `line`, if it is one whole command.
    pub(super) fn read(&self, line: &str) -> Result<Clause, Fault> {
        Parser::new(self.quest, &Words::new(line), self.it).clause(0)
    }

    /// The line with its slips put right.
    pub(super) fn respell(&self, line: &str) -> Option<String> {
        self.respell_up_to(line, MOST_SLIPS)
    }

    fn respell_up_to(&self, line: &str, slips: usize) -> Option<String> {
        let (at, verb) = match self.read(line) {
            Ok(clause) => return Self::worth_guessing(&clause).then(|| line.to_owned()),
            Err(Fault::Unknown { at, verb: None })
                if slips < MOST_SLIPS && self.quest.adopts(Words::new(line).typed(at..usize::MAX)).is_some() =>
            {
                return Some(line.to_owned());
            }
            Err(Fault::Unknown { at, verb }) if slips > 0 => (at, verb),
            Err(_) => return None,
        };
        let words = Words::new(line);
        let grammar = self.quest.grammar();
        let word = words.word(at).filter(|word| self.could_be_a_slip(word))?;
        let verbs =
            grammar.entries.iter().filter(|(act, verb)| matches!(act, Act::Quest(_)) || verb.in_help != InHelp::Hidden);
        // Before a noun, the slip is in a verb: "eat potion" is no "rat potion".
        let wants_a_verb = verb.is_none() && at == 0 && words.len() > 1;
        // A verb's own name is the likelier aim, so all of those come before any synonym.
        let verbs = verbs.clone().map(|(_, verb)| verb.name).chain(verbs.flat_map(|(_, verb)| verb.synonyms()));
        let verbs =
            verbs.filter(|phrase| verb.is_none() && phrase.len() > 1).filter_map(|phrase| phrase.split(' ').next());
        let mut known: Vec<&str> = verbs.collect();
        known.extend(self.quest.vocabulary().into_iter().filter(|noun| !wants_a_verb || *noun == "door"));
        known.extend(spellings().collect::<Vec<_>>());
        let mut guesses: Vec<String> = resembling(word, known.iter().copied()).into_iter().map(str::to_owned).collect();
        let mut seen = BTreeSet::new();
        guesses.retain(|guess| seen.insert(guess.clone()));
        // "wat now" is "what now", though "wait" is as near.
        let verb_length = |guess: &String| {
            grammar
                .verb_at(&Words::new(&format!("{guess} {}", words.phrase(at + 1..words.len()))), 0)
                .map(|(_, length)| length)
        };
        guesses.sort_by_cached_key(|guess| std::cmp::Reverse(verb_length(guess).filter(|&length| length > 1)));
        guesses.truncate(TRIES);
        guesses.splice(0..0, self.unjoined(word));
        let (before, after) = (words.typed(0..at), words.typed(at + 1..words.len()));
        guesses.iter().find_map(|guess| self.respell_up_to(format!("{before} {guess} {after}").trim(), slips - 1))
    }

    /// A word that is spelled rightly is no slip for another.
    fn could_be_a_slip(&self, word: &str) -> bool {
        let grammar = self.quest.grammar();
        let is_a_word = function_word(word).is_some() || GRAMMAR_WORDS.has(word) || REAL_WORDS.has(word);
        !is_a_word && !grammar.has_word(word) && !grammar.is_verb(word)
    }

    /// "takegold" and "doorb", with the missing space.
    fn unjoined(&self, word: &str) -> Option<String> {
        let known = |part: &str| self.quest.grammar().is_verb(part) || !self.quest.nouns(None, part).is_empty();
        let cuts = word.char_indices().take(20).skip(2).map(|(at, _)| word.split_at(at));
        cuts.filter(|(head, tail)| {
            known(head) && known(tail) && (tail.len() > 1 || self.is_name(&format!("{head} {tail}"), tail))
        })
        .map(|(head, tail)| format!("{head} {tail}"))
        .last()
    }

    /// Whether a last letter is a label here, as in "door b", and not a stray key.
    fn is_name(&self, phrase: &str, letter: &str) -> bool {
        let nouns = self.quest.nouns(None, letter);
        nouns.iter().any(|&noun| self.quest.verb_for(noun) != self.quest.grammar().examine) && self.read(phrase).is_ok()
    }

    /// The line without the words that mean nothing here, if a verb and a noun are left.
    pub(super) fn prune(&self, line: &str) -> Option<String> {
        let (mut line, mut lost_last) = (line.to_owned(), false);
        for _ in 0..=MOST_SLIPS {
            let at = match self.read(&line) {
                Ok(clause) => {
                    let named = !clause.nouns.objects.is_empty() || clause.nouns.target.is_some();
                    let asks = line.len() > 3 && clause.verb.is_some_and(|(_, verb)| verb.takes.is_raw());
                    // "throw axe at" and "drop all but" have lost the very word that mattered.
                    let dangling = lost_last && clause.verb.is_some_and(|(_, verb)| verb.takes != Takes::Thing);
                    return ((asks || named && !dangling) && clause.verb.is_some() && Self::worth_guessing(&clause))
                        .then_some(line);
                }
                Err(Fault::Unknown { at, .. }) => at,
                Err(_) => return None,
            };
            let words = Words::new(&line);
            // Dropping a number could change how much is meant.
            let is_number = |word: &str| {
                word.contains(|c: char| c.is_ascii_digit())
                    || matches!(word, "dozen" | "hundred" | "thousand" | "couple" | "few" | "several" | "half")
            };
            if words.word(at).is_some_and(|word| function_word(word) == Some(FunctionWord::Not) || is_number(word)) {
                return None;
            }
            lost_last |= at + 1 == words.len() && words.word(at.wrapping_sub(1)).is_some_and(awaits_noun);
            line = format!("{} {}", words.typed(0..at), words.typed(at + 1..words.len())).trim().to_owned();
        }
        None
    }

    /// A verb that swallows any words would make sense of anything.
    fn worth_guessing(clause: &Clause) -> bool {
        clause.verb.is_none_or(|(_, verb)| !verb.takes.is_raw() || verb.in_help != InHelp::Hidden)
    }

    /// The first thing that the line names, whatever else it says.
    pub(super) fn noun_in(&self, line: &str) -> Option<NounId> {
        let words = Words::new(line);
        let named = |phrase: &str| self.quest.nouns(None, phrase).first().copied().filter(|_| phrase.len() > 1);
        (0..words.len()).find_map(|at| words.longest(at, self.quest.longest_noun(), named)).map(|(noun, _)| noun)
    }

    /// The first command in `help` that could be done to `noun` here.
    pub(super) fn commands_on(&self, noun: NounId) -> Option<String> {
        let name = self.quest.name(noun);
        let fits = |(act, verb): Entry| match act {
            Act::Quest(id) if self.quest.completions(id).contains(&name) => Some(format!("{} {name}", verb.name)),
            _ => None,
        };
        self.quest.grammar().listed().find_map(fits)
    }

    /// The command that examines `noun`.
    pub(super) fn examining(&self, noun: NounId) -> String {
        let grammar = self.quest.grammar();
        format!("{} {}", grammar.entry(grammar.examine).1.name, self.quest.name(noun))
    }

    /// A sentence that can't be parsed may still plainly ask about something: "could you go over the rules".
    pub(super) fn gist(&self, line: &str) -> Option<String> {
        let (grammar, words) = (self.quest.grammar(), Words::new(line));
        let topic = |at: usize| {
            let ((act, verb), length) = grammar.verb_at(&words, at)?;
            let tells = match act {
                Act::Quest(id) => id != self.quest.grammar().examine && self.quest.only_tells(id),
                Act::Builtin(builtin) => builtin.only_tells(),
            };
            // The verb that starts the line has been tried already, and a short word may be anything.
            (tells && at > 0 && words.phrase(at..at + length).len() > 2).then(|| (length, verb.name.to_owned()))
        };
        let asks = words.word(0).is_some_and(is_question_word);
        match self.noun_in(line) {
            Some(noun) if asks => Some(self.examining(noun)),
            noun => (0..words.len())
                .filter_map(topic)
                .max_by_key(|&(length, _)| length)
                .map(|(_, verb)| verb)
                .or((asks && noun.is_none()).then(|| "help".to_owned())),
        }
    }

    /// A word of the line that is part of the scenery, and what there is to say about it.
    pub(super) fn scenery_in(&self, line: &str, slips: bool) -> Option<(String, String)> {
        let (words, scenery) = (Words::new(line), self.quest.scenery());
        let typed = || {
            (0..words.len())
                .rev()
                .filter_map(|at| words.word(at))
                .filter(|word| word.len() > 2 && !is_function_word(word))
        };
        let find = |word: &str, (names, text): &(String, String)| {
            let same = |name: &str| {
                let (short, long) = if name.len() < word.len() { (name, word) } else { (word, name) };
                matches!(long.strip_prefix(short), Some("" | "s" | "es"))
                    || (slips && short.len() > 4 && strsim::osa_distance(word, name) == 1)
            };
            let is_a_verb = self
                .quest
                .grammar()
                .named(word)
                .is_some_and(|(act, _)| !matches!(act, Act::Builtin(builtin) if builtin.is_stock()));
            (super::key(names).split(' ').any(same) && !is_a_verb).then(|| (word.to_owned(), text.clone()))
        };
        scenery.iter().find_map(|feature| typed().find_map(|word| find(word, feature)))
    }
}
