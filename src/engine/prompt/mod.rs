//! The prompt: turns what a person types into a quest's commands.
//!
//! A line is read one clause at a time, because each command changes what the next one's words
//! mean. `parse` takes what is certain, `mend` guesses at the rest, and `puzzle` decides whether
//! a guess is safe to run.

mod command;
pub(crate) mod common;
mod complete;
mod found;
mod grammar;
pub(crate) mod help;
mod mend;
mod parse;
mod puzzle;
mod shared;
mod small;
mod words;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub(crate) use self::command::{Amount, Command, Nouns, Phrase, Pick};
use self::grammar::{Act, Entry};
pub(crate) use self::grammar::{Billing, Grammar, Takes, Verb};
use self::mend::Mender;
use self::parse::{Clause, Fault, Parser};
use self::shared::Shared;
pub(crate) use self::small::is_small;
use self::small::{Small, is_courtesy, small};
use self::words::Words;
pub(crate) use self::words::key;
use super::english::number;
use super::prose::Prose;
use super::quest::{Playing, Quest};
use super::reply::{Block, Question, Reply, Request};
use super::run::Game;
use super::text::quote;

const LONGEST_CHAIN: usize = 10;

/// Goes up whenever a line that was refused would now be run, or run differently.
pub(crate) const RULES: u32 = 2;

/// What the prompt remembers between lines. It is saved with the run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    /// What `again` repeats.
    last: Option<String>,
    it: Option<String>,
    question: Option<Question>,
}

impl<Q: Quest> Game for Q {
    fn quest(&self) -> &dyn Playing {
        self
    }

    fn send(&mut self, line: &str, memory: &mut Memory) -> Reply {
        let question = memory.question.take();
        let mut reply = Prompt { quest: self, memory, question, depth: 0, previous: None }.line(line);
        memory.question = reply.question.take();
        reply
    }

    fn complete(&self, line: &str) -> Vec<String> {
        complete::complete(self, line)
    }

    fn preview(&self, line: &str, memory: &Memory) -> Option<Prose> {
        let line = match &memory.question {
            Some(Question::Which(pattern)) if line.starts_with(|c: char| c.is_ascii_digit()) => {
                pattern.replacen("{}", line, 1)
            }
            _ => line.to_owned(),
        };
        let words = Words::new(&line);
        let clause = Parser { quest: self, words: &words, it: memory.it.as_deref() }.clause(0).ok()?;
        let Some((Act::Quest(verb), _)) = clause.verb else { return None };
        Quest::preview(self, &clause.into_command(verb, &words))
    }
}

struct Prompt<'a, Q: Quest> {
    quest: &'a mut Q,
    memory: &'a mut Memory,
    /// What the previous reply asked.
    question: Option<Question>,
    /// How many commands deep one has led to another, as `again` and `yes` do.
    depth: usize,
    /// The verb of the clause before, for "take the potion, then the axe".
    previous: Option<Entry<Q::Verb>>,
}

impl<Q: Quest> Prompt<'_, Q> {
    fn line(&mut self, line: &str) -> Reply {
        let words = Words::new(line);
        // "n" is "and", except where it is a way to go or all that is left.
        let north = (0..words.len()).any(|at| words.word(at) == Some("n")) && parse::n_is_a_way(&*self.quest);
        let joins = |at: usize| match words.word(at) {
            Some("n") => !north && at + 1 < words.len(),
            word => matches!(word.and_then(small), Some(Small::Then | Small::And)),
        };
        let next_clause = |from: usize| (from..words.len()).find(|&at| !joins(at));
        let Some(mut at) = next_clause(0) else {
            return match line.trim() {
                "" => self.quest.act(&Command::bare(Q::VIEW)),
                marks if marks.chars().all(|c| c == '?') => help::help(self.quest, ""),
                marks => self.puzzled(marks),
            };
        };
        let mut reply = Reply::default();
        for done in 1.. {
            let (step, end) = self.clause(&words, at);
            self.question = step.question.clone().filter(|question| matches!(question, Question::Offer(_)));
            reply.append(step);
            let next = next_clause(end.max(at + 1));
            let Some(next) =
                next.filter(|&next| !is_courtesy(words.phrase(next..words.len()).trim_end_matches([' ', '.'])))
            else {
                break;
            };
            let stop = match () {
                () if self.quest.outcome().is_some() || reply.quits() => break,
                () if reply.refused => "Not done".to_owned(),
                () if reply.surprise => "You stop to think. Not done".to_owned(),
                () if done == LONGEST_CHAIN => format!("A chain stops after {} commands. Not done", number(done)),
                () => {
                    at = next;
                    continue;
                }
            };
            reply.blocks.push(Block::aside(&format!("({stop}: {}.)", quote(words.typed(next..words.len())))));
            break;
        }
        reply
    }

    /// Runs the clause at `start`, and says where it ended.
    fn clause(&mut self, words: &Words, start: usize) -> (Reply, usize) {
        let parser = Parser { quest: &*self.quest, words, it: self.memory.it.as_deref() };
        let parsed = parser.clause(start);
        let end = parsed.as_ref().map_or_else(|_| parser.end_of_clause(start), |clause| clause.tail.end);
        let typed = words.typed(start..end);
        let reply = match (self.question.take(), parsed) {
            (Some(Question::Offer(_)), _) if words.phrase(start..end) == "n" && !parse::n_is_a_way(&*self.quest) => {
                Reply::say("Very well.")
            }
            (Some(Question::Offer(command)), Ok(Clause { verb: Some((Act::Shared(Shared::Yes), _)), .. })) => {
                self.instead(&command, Self::line)
            }
            (Some(Question::Which(pattern)), parsed) if self.answers(&pattern, typed, &parsed) => {
                self.run(&pattern.replacen("{}", words.verbatim(start..end), 1))
            }
            (_, parsed) if let Some((verb, typed)) = self.adopter(&parsed, words, start..end) => {
                self.memory.last = Some(typed.to_owned());
                self.quest.act(&Command { words: typed.to_owned(), ..Command::bare(verb) })
            }
            (_, Ok(clause)) => self.perform(clause, words, start),
            (_, Err(fault)) => self.fault(fault, words, start..end),
        };
        (reply, end)
    }

    /// The quest's verb for a clause that the prompt has none for, or only a stock remark.
    fn adopter<'w>(
        &self,
        parsed: &Result<Clause<Q>, Fault<Q>>,
        words: &Words<'w>,
        clause: Range<usize>,
    ) -> Option<(Q::Verb, &'w str)> {
        let from = match parsed {
            Ok(Clause {
                verb: Some((Act::Shared(Shared::Remark | Shared::Decline | Shared::Save), _)), tail, ..
            }) => tail.start - 1,
            Ok(_) => return None,
            // Past any "please" or "I want to".
            Err(Fault::Unknown { at, verb: None }) => *at,
            Err(_) => clause.start,
        };
        let starts = [from, clause.start].into_iter().map(|start| words.typed(start..clause.end));
        starts.filter_map(|typed| Some((self.quest.adopts(typed)?, typed))).next()
    }

    /// Whether `typed` fills the gap in `pattern`, rather than being a command of its own.
    fn answers(&self, pattern: &str, typed: &str, parsed: &Result<Clause<Q>, Fault<Q>>) -> bool {
        let mender = self.mender();
        let whole = pattern.replacen("{}", typed, 1);
        // A verb that takes any words would accept anything, so only a figure answers for one.
        if mender.read(&whole).is_ok_and(|clause| clause.verb.is_some_and(|(_, verb)| verb.takes.is_raw())) {
            return typed.starts_with(|c: char| c.is_ascii_digit());
        }
        match parsed {
            Ok(clause) => clause.verb.is_none(),
            Err(Fault::Unknown { verb: None, .. }) => mender.read(&whole).is_ok() || mender.respell(&whole).is_some(),
            Err(_) => false,
        }
    }

    fn mender(&self) -> Mender<'_, Q> {
        Mender { quest: self.quest, it: self.memory.it.as_deref() }
    }

    /// Runs a command that the prompt put together itself.
    fn run(&mut self, command: &str) -> Reply {
        self.deeper(command, Self::first_clause)
    }

    fn first_clause(&mut self, line: &str) -> Reply {
        self.clause(&Words::new(line), 0).0
    }

    fn deeper(&mut self, command: &str, run: fn(&mut Self, &str) -> Reply) -> Reply {
        const DEEPEST: usize = 6;
        if self.depth == DEEPEST {
            return self.puzzled(command);
        }
        self.depth += 1;
        let reply = run(self, command);
        self.depth -= 1;
        reply
    }

    /// Shows a command, and then runs it. Only an offer may be a whole chain.
    fn instead(&mut self, command: &str, run: fn(&mut Self, &str) -> Reply) -> Reply {
        self.deeper(command, run).prefaced(&format!("({command})"))
    }

    fn verb_of(&self, clause: &Clause<Q>, typed: &str) -> Entry<Q::Verb> {
        clause.verb.unwrap_or_else(|| {
            // "l" may be door L or a habit of looking, so it must not cost a turn.
            let named = Q::grammar().named(&key(typed));
            let agrees = |&noun: &Q::Noun| named.is_none_or(|(act, _)| act == Act::Quest(self.quest.verb_for(noun)));
            let plain = clause.nouns.first().noun.filter(agrees);
            match (plain.map_or(Q::EXAMINE, |noun| self.quest.verb_for(noun)), self.previous) {
                (verb, Some(previous)) if verb == Q::EXAMINE && previous.1.takes == Takes::Things => previous,
                (verb, _) => Q::grammar().entry(verb),
            }
        })
    }

    fn perform(&mut self, clause: Clause<Q>, words: &Words, start: usize) -> Reply {
        let typed = words.typed(start..clause.tail.end);
        let entry = self.verb_of(&clause, typed);
        self.previous = Some(entry);
        let wondering = self.depth == 0 && entry.1.takes != Takes::Line && is_wondering(words, start..clause.tail.end);
        let hesitate = || {
            Reply::refuse("That sounds like a question, so nothing was done. Say `yes` to do it, or ask for a `hint`.")
                .offering(typed)
        };
        let verb = match entry {
            (Act::Shared(Shared::Abandon | Shared::Again | Shared::Quit), _) if wondering => return hesitate(),
            (Act::Shared(shared), verb) => return self.shared(shared, verb, words.phrase(clause.tail)),
            (Act::Quest(verb), _) => verb,
        };
        let nouns = &clause.nouns;
        let it = nouns.objects.last().and_then(|phrase| phrase.noun).or(nouns.target.and_then(|phrase| phrase.noun));
        let it = it.map(|noun| self.quest.name(noun));
        let turn = self.quest.turn();
        let command = clause.into_command(verb, words);
        if wondering && !self.quest.harmless(&command) {
            return hesitate();
        }
        let reply = self.quest.act(&command);
        if let (Some(Question::Which(pattern)), [only]) = (&reply.question, &reply.choices[..]) {
            return self.instead(&pattern.replacen("{}", only, 1), Self::first_clause);
        }
        self.memory.last = Some(typed.to_owned());
        // Once time has passed, "it" would be another door or another troll.
        self.memory.it = it.or(self.memory.it.take()).filter(|_| self.quest.turn() == turn);
        reply
    }

    fn shared(&mut self, shared: Shared, verb: &Verb, tail: &str) -> Reply {
        match shared {
            Shared::Help => match self.mender().noun_in(tail).filter(|_| !help::names_a_verb::<Q>(tail)) {
                Some(noun) => self.run(&format!("{} {}", Q::grammar().entry(Q::EXAMINE).1.name, self.quest.name(noun))),
                None => help::help(self.quest, tail),
            },
            Shared::Score if let Some(reply) = self.quest.ask_for_score() => reply,
            Shared::Score => {
                let status: Vec<String> = self.quest.panes().status.iter().map(|part| part.text().to_owned()).collect();
                let stand = format!(
                    "Turn {}. {}: {}. Playing on {}.",
                    self.quest.turn(),
                    self.quest.place(),
                    status.join(", "),
                    self.quest.level()
                );
                Reply::of(vec![Block::prose(stand), self.quest.tally().block()])
            }
            Shared::Scores => Reply::after(Request::Scores, Vec::new()),
            Shared::Save => Reply::after(Request::Save, Vec::new()),
            Shared::Quit => Reply::after(Request::Quit, Vec::new()),
            Shared::Abandon if matches!(tail, "run" | "the run" | "this run") => self.quest.abandon(),
            Shared::Again => match self.memory.last.clone() {
                Some(last) => self.instead(&last, Self::first_clause),
                None => Reply::refuse(format!("There is nothing to repeat yet. {}", self.quest.try_this())),
            },
            Shared::Yes => Reply::refuse(format!("Nothing was asked. {}", self.quest.try_this())),
            Shared::No => Reply::say("Very well. `hint` will suggest a next step."),
            Shared::Abandon | Shared::Remark => Reply::say(verb.detail),
            Shared::Decline => Reply::refuse(verb.detail),
        }
    }
}

/// "Should I retire?" wonders; "could you go through door A?" asks nicely.
fn is_wondering(words: &Words, clause: Range<usize>) -> bool {
    let phrase = words.phrase(clause.clone());
    let polite = ["can ", "could ", "would you", "will you", "may i", "please"]
        .iter()
        .any(|opening| phrase.starts_with(opening));
    let doubts = |word: &str| matches!(word, "why" | "what") || (word == "should" && phrase.contains("should i"));
    phrase.split(' ').any(doubts) || phrase.starts_with("do i ") || (words.verbatim(clause).ends_with('?') && !polite)
}
