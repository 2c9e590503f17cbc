//! What to say to a clause that did not parse: a question, a guess, some scenery, or the word at fault.

use std::ops::Range;

use super::Prompt;
use super::grammar::{Act, Billing, Entry, Takes};
use super::parse::Fault;
use super::shared::Shared;
use super::small::{is_question_word, is_small};
use super::words::Words;
use crate::engine::english::list;
use crate::engine::prose::Tone;
use crate::engine::quest::Quest;
use crate::engine::reply::Reply;
use crate::engine::text::{clip, quote};

impl<Q: Quest> Prompt<'_, Q> {
    pub(super) fn fault(&mut self, fault: Fault<Q>, words: &Words, clause: Range<usize>) -> Reply {
        match fault {
            Fault::Ambiguous { words: name, choices } => {
                let choices: Vec<String> = choices.into_iter().map(|noun| self.quest.name(noun)).collect();
                let pattern =
                    format!("{} {{}} {}", words.typed(clause.start..name.start), words.typed(name.end..clause.end));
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
        let last = range
            .clone()
            .rfind(|&at| words.word(at).is_some_and(|word| word.len() == 1 && word != "," || !is_small(word)))?;
        let command = words.typed(range.start..last + 1);
        self.mender().read(command).ok()?.nouns.first().noun.map(|_| clip(command, 60).into_owned())
    }

    fn unknown(&mut self, words: &Words, clause: Range<usize>, at: usize, verb: Option<Entry<Q::Verb>>) -> Reply {
        let (typed, word) = (words.typed(clause.clone()), words.typed(at..at + 1));
        let mender = self.mender();
        let noun = mender.noun_in(typed);
        let scenery = |slips: bool| mender.scenery_in(typed, slips).filter(|_| noun.is_none());
        let respelled = if scenery(false).is_some() { None } else { mender.respell(typed) };
        if let Some((name, text)) = scenery(true).filter(|_| respelled.is_none()) {
            return match verb {
                Some((Act::Quest(_), verb)) if verb.takes != Takes::Thing => Reply::refuse(format!(
                    "{text} {}",
                    Tone::Aside.mark(format!("({} is only scenery. {})", quote(&name), self.quest.try_this()))
                )),
                Some((Act::Quest(verb), _)) if verb == Q::EXAMINE || verb == Q::VIEW => Reply::say(text),
                Some((Act::Quest(verb), _)) if verb == Q::APPROACH => {
                    Reply::say(format!("You walk over for a closer look. {text}"))
                }
                _ => Reply::say(format!(
                    "{text} {}",
                    Tone::Aside.mark(format!("(It is only scenery. {})", self.quest.try_this()))
                )),
            };
        }
        if let Some(guess) = self.best_guess(words, clause, at, respelled) {
            return self.guess(word, &guess);
        }
        let example = match (verb, noun) {
            (Some((Act::Quest(id), verb)), _) if id == Q::VIEW => Some(verb.name.to_owned()),
            (Some((Act::Quest(id), verb)), _) if verb.billing != Billing::None => {
                self.quest.completions(id).first().map(|ending| format!("{} {ending}", verb.name))
            }
            (Some((Act::Shared(Shared::Score | Shared::Scores | Shared::Quit), verb)), _) => Some(verb.name.to_owned()),
            (None, Some(noun)) => mender.commands_on(noun),
            _ => None,
        };
        match example {
            Some(example) => Reply::refuse(format!("I don't know what {} means here. Try `{example}`.", quote(word)))
                .offering(example),
            None => self.puzzled(word),
        }
    }

    fn best_guess(&self, words: &Words, clause: Range<usize>, at: usize, respelled: Option<String>) -> Option<String> {
        let (mender, typed) = (self.mender(), words.typed(clause.clone()));
        let asks = words.word(clause.start).is_some_and(is_question_word);
        // Neither a question about a thing, nor a word that some verb has, is likely to be a slip.
        let is_meant = (asks && mender.noun_in(typed).is_some()) || Q::grammar().has_word(words.phrase(at..at + 1));
        if is_meant && let Some(gist) = mender.gist(typed) {
            return Some(gist);
        }
        // With a word left out, a question may ask something else.
        let pruned = || if asks { None } else { mender.prune(typed) };
        respelled.or_else(pruned).or_else(|| mender.gist(typed))
    }

    /// Runs a guess if it can do no harm, and otherwise only offers it.
    fn guess(&mut self, word: &str, guess: &str) -> Reply {
        let safe = self.mender().read(guess).is_ok_and(|clause| match self.verb_of(&clause, guess).0 {
            Act::Quest(verb) => self.quest.harmless(&clause.into_command(verb, &Words::new(guess))),
            Act::Shared(shared) => shared.only_tells(),
        });
        if !safe {
            return Reply::refuse(format!("I don't know {}. Did you mean `{guess}`? Say `yes` if so.", quote(word)))
                .offering(guess);
        }
        self.run(guess).prefaced(&format!("(I don't know {}, so I tried `{guess}`.)", quote(word)))
    }

    pub(super) fn puzzled(&self, word: &str) -> Reply {
        Reply::refuse(format!(
            "I don't know {}. Try `{}`, or `help` for the commands.",
            quote(word),
            self.quest.suggestion()
        ))
    }
}
