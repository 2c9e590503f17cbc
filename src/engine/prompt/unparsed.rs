//! What to say to a clause that did not parse: a question, a guess, some scenery, or the word at fault.

use std::ops::Range;

use super::Prompt;
use super::builtins::Builtin;
use super::function_words::{is_function_word, is_question_word};
use super::grammar::{Act, Entry, InHelp, Takes};
use super::order::vocabulary::could_describe;
use super::parse::Fault;
use super::quest::Cost;
use super::reply::Reply;
use super::words::{Words, key};
use crate::engine::text::{Tone, clip, list, quote};

impl Prompt<'_> {
    pub(super) fn fault(&mut self, fault: Fault, words: &Words, clause: Range<usize>) -> Reply {
        match fault {
            Fault::Ambiguous { words: name, choices } => {
                let choices: Vec<String> = choices.into_iter().map(|noun| self.quest.name(noun)).collect();
                let pattern = words.with_gap(clause, name);
                Reply::ask(&format!("Which do you mean: {}?", list(&choices, "or")), pattern, choices)
            }
            Fault::Extra { words: extra } => Reply::refuse(format!(
                "One thing at a time: {} is one too many. Try `{}`.",
                quote(words.typed(extra.clone())),
                self.up_to(words, clause.start..extra.start).unwrap_or_else(|| self.quest.suggestion())
            )),
            Fault::Unknown { at, verb } => self.unknown(words, clause, at, verb),
        }
    }

    /// The start of a clause, if that alone is a command with something to act on.
    fn up_to(&self, words: &Words, range: Range<usize>) -> Option<String> {
        let last = range.clone().rfind(|&at| {
            words.word(at).is_some_and(|word| word.len() == 1 && word != "," || !is_function_word(word))
        })?;
        let command = words.typed(range.start..last + 1);
        self.speller().read(command).ok()?.nouns.first().noun.map(|_| clip(command, 60).into_owned())
    }

    fn unknown(&mut self, words: &Words, clause: Range<usize>, at: usize, verb: Option<Entry>) -> Reply {
        let (typed, word) = (words.typed(clause.clone()), words.typed(at..at + 1));
        let speller = self.speller();
        let noun = speller.noun_in(typed);
        let scenery = |slips: bool| speller.scenery_in(typed, slips).filter(|_| noun.is_none());
        let respelled = if scenery(false).is_some() { None } else { speller.respell(typed) };
        if let Some((name, text)) = scenery(true).filter(|_| respelled.is_none()) {
            let reply = match verb {
                Some((Act::Quest(_), verb))
                    if !matches!(verb.takes, Takes::Thing | Takes::Several | Takes::Nothing) =>
                {
                    Reply::refuse(format!(
                        "{text} {}",
                        Tone::Aside.mark(format!("({} is only scenery. {})", quote(&name), self.quest.try_this()))
                    ))
                }
                Some((Act::Quest(verb), _))
                    if verb == self.quest.grammar().examine || verb == self.quest.grammar().view =>
                {
                    Reply::say(text)
                }
                Some((Act::Quest(verb), _)) if verb == self.quest.grammar().approach => {
                    Reply::say(format!("You walk over for a closer look. {text}"))
                }
                _ => Reply::say(format!(
                    "{text} {}",
                    Tone::Aside.mark(format!("(It is only scenery. {})", self.quest.try_this()))
                )),
            };
            (self.memory.it, self.memory.them) = (Some(name), Vec::new());
            return reply;
        }
        // A slip or an unknown adjective leaves the order as it was. Any other word may have changed it.
        let is_adjective = verb.is_some() && self.comes_before_a_name(words, at);
        let allowed = if respelled.is_some() || is_adjective { Cost::Slight } else { Cost::Nothing };
        let guess = self.best_guess(words, clause.clone(), at, respelled);
        self.memory.slip = Some(words.with_gap(clause, at..at + 1));
        // Nothing had to be mended, only passed over: "list the doors".
        if guess.as_deref() == Some(typed) {
            let read = self.tentatively(Cost::Nothing, |prompt| prompt.deeper(typed, Self::loosely));
            return read.unwrap_or_else(|meant| self.hold_as_musing(words, meant));
        }
        if let Some(guess) = guess {
            return self.guess(word, &guess, allowed);
        }
        if verb.is_some() && noun.is_none() && !is_function_word(&key(word)) {
            (self.memory.it, self.memory.them) = (Some(word.to_owned()), Vec::new());
        }
        let speller = self.speller();
        let example = match (verb, noun) {
            (Some((Act::Quest(id), verb)), _) if id == self.quest.grammar().view => Some(verb.name.to_owned()),
            (Some((Act::Quest(id), verb)), _) if verb.in_help != InHelp::Hidden => {
                self.quest.completions(id).first().map(|ending| format!("{} {ending}", verb.name))
            }
            (Some((Act::Builtin(Builtin::Score | Builtin::Scores | Builtin::Quit), verb)), _) => {
                Some(verb.name.to_owned())
            }
            (None, Some(noun)) => speller.commands_on(noun),
            _ => None,
        };
        match example {
            Some(example) => Reply::refuse(format!("I don't know what {} means here. Try `{example}`.", quote(word)))
                .offering(example),
            None => self.unknown_word(word),
        }
    }

    fn best_guess(&self, words: &Words, clause: Range<usize>, at: usize, respelled: Option<String>) -> Option<String> {
        let (speller, typed) = (self.speller(), words.typed(clause.clone()));
        let asks = words.word(clause.start).is_some_and(is_question_word);
        // Neither a question about a thing, nor a word that some verb has, is likely to be a slip.
        let is_meant =
            (asks && speller.noun_in(typed).is_some()) || self.quest.grammar().has_word(words.phrase(at..at + 1));
        if is_meant && let Some(gist) = speller.gist(typed) {
            return Some(gist);
        }
        // With a word left out, a question may ask something else.
        let is_whole = |guess: &String| self.checker(&Words::new(guess)).line().is_ok();
        let pruned = || if asks { None } else { speller.prune(typed).filter(is_whole) };
        respelled.or_else(pruned).or_else(|| speller.gist(typed))
    }

    /// Whether word `at`, and no more than two like it, lead straight to a name: "the rusty old axe".
    fn comes_before_a_name(&self, words: &Words, at: usize) -> bool {
        let checker = self.checker(words);
        let name = (at + 1..at + 4).find(|&next| checker.name_at(None, next).is_some());
        name.is_some_and(|name| (at..name).filter_map(|at| words.word(at)).all(could_describe))
    }

    /// Runs a guess if it is one order and costs no more than is `allowed`. Otherwise it is only offered.
    pub(super) fn guess(&mut self, word: &str, guess: &str, allowed: Cost) -> Reply {
        let trouble = match self.quest.grammar().is_verb(&key(word)) || is_function_word(&key(word)) {
            true => format!("I can't place {} there", quote(word)),
            false => format!("I don't know {}", quote(word)),
        };
        let offer = || Reply::refuse(format!("{trouble}. Did you mean `{guess}`? Say `yes` if so.")).offering(guess);
        let orders = self.checker(&Words::new(guess)).line();
        let tried = match orders.as_deref() {
            Ok([order]) => self.tentatively(allowed.min(order.allowed), |prompt| prompt.run(&order.text)),
            Ok(_) => return offer(),
            Err(_) => self.tentatively(Cost::Nothing, |prompt| prompt.deeper(guess, Self::loosely)),
        };
        tried.map_or_else(|_| offer(), |reply| reply.prefaced(&format!("({trouble}, so I tried `{guess}`.)")))
    }

    pub(super) fn unknown_word(&self, word: &str) -> Reply {
        Reply::refuse(format!(
            "I don't know {}. Try `{}`, or `help` for the commands.",
            quote(word),
            self.quest.suggestion()
        ))
    }
}
