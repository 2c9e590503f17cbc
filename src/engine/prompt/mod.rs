//! The prompt: turns what a person types into a quest's commands.
//!
//! There is one rule: a line costs a turn, a thing, a point or a life only if the whole of it is a
//! plain order.
//!
//! | File | Job |
//! |---|---|
//! | `line` | Sorts a line into a note, orders or a remark, and runs a chain |
//! | `order/` | The grammar of a plain order |
//! | `remark` | Answers any other line, for free |
//! | `parse`, `roles` | Find the verb and the nouns of one clause |
//! | `perform` | Hands a command to the quest, unless it costs more than its line may |
//! | `unparsed`, `spelling` | Guess at a clause that did not parse |
//! | `builtins`, `stock_replies` | The verbs that every quest has: those that do something, and those that only answer |
//! | `shared_words` | Passes on a clause such as "stop clock" to a world that the prompt knows nothing of |
//! | `quest` | What the prompt asks of a quest |

mod builtins;
mod command;
mod complete;
mod function_words;
mod grammar;
pub(crate) mod help;
mod line;
mod notes;
mod order;
mod parse;
mod perform;
mod plain;
mod pronouns;
mod quest;
mod real_words;
mod remark;
mod reply;
mod roles;
mod shared_words;
mod spelling;
mod stock_replies;
pub(crate) mod synonyms;
mod unparsed;
mod words;

use serde::{Deserialize, Serialize};

pub(crate) use self::command::{Amount, Command, NounId, Nouns, Phrase, Pick, VerbId};
pub(crate) use self::complete::complete;
pub(crate) use self::function_words::is_function_word;
use self::grammar::Act;
pub(crate) use self::grammar::{Grammar, InHelp, Takes, Verb, VerbTable};
pub(crate) use self::notes::note_in;
use self::order::Checker;
pub(crate) use self::order::idiom::Idiom;
pub(crate) use self::order::vocabulary::is_padding;
use self::parse::Parser;
pub(crate) use self::quest::{Cost, Quest, Sort};
pub(crate) use self::reply::{Question, Reply, Request};
use self::spelling::Speller;
use self::words::Words;
pub(crate) use self::words::key;
use crate::engine::text::Prose;

/// Goes up whenever a line that was refused would now be run, or run differently.
pub(crate) const RULES: u32 = 4;

/// What the prompt remembers between lines. It is saved with the run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    /// What `again` repeats.
    last: Option<String>,
    it: Option<String>,
    /// What "them" stands for, after a list.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    them: Vec<String>,
    question: Option<Question>,
    /// See [`Reply::needs_a_clear_yes`].
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    needs_a_clear_yes: bool,
    /// The last line, with `{}` in place of a word that was not understood.
    #[serde(skip_serializing_if = "Option::is_none")]
    slip: Option<String>,
    /// Each with its turn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<(u32, String)>,
    /// How many have been given.
    hints: u32,
}

impl Memory {
    pub(crate) fn hints(&self) -> u32 {
        self.hints
    }

    /// The command that `yes` would run.
    pub(crate) fn offer(&self) -> Option<&str> {
        if let Some(Question::Offer(command)) = &self.question { Some(command) } else { None }
    }
}

/// Reads one line, and does what it orders.
pub(crate) fn send(quest: &mut dyn Quest, line: &str, memory: &mut Memory) -> Reply {
    Prompt::answer(quest, memory, |prompt| prompt.line(line))
}

/// Runs one of a [`Reply::plain`] again.
pub(crate) fn repeat(quest: &mut dyn Quest, plain: &str, memory: &mut Memory) -> Reply {
    memory.question = None;
    Prompt::answer(quest, memory, |prompt| prompt.command(plain))
}

/// Runs a bot's line without checking or logging it, if it is one of the quest's own commands and is not refused.
/// Otherwise nothing has happened, and it is for [`send`].
pub(crate) fn act_directly(quest: &mut dyn Quest, line: &str, memory: &mut Memory) -> Option<Reply> {
    let words = Some(line).filter(|line| !line.contains(['.', ',']) && !line.contains(" then ")).map(Words::new)?;
    let clause = Parser::exact(quest, &words, None).verb_and_nouns()?;
    let Some((Act::Quest(verb), _)) = clause.verb else { return None };
    let mut reply = Some(quest.act(&clause.into_command(verb, &words))).filter(|reply| !reply.refused)?;
    memory.question = reply.question.take();
    Some(reply)
}

/// What a half-typed line would come to, if the quest has anything to say before Enter.
pub(crate) fn preview(quest: &dyn Quest, line: &str, memory: &Memory) -> Option<Prose> {
    let line = match &memory.question {
        Some(Question::Which(pattern)) if line.starts_with(|c: char| c.is_ascii_digit()) => {
            pattern.replacen("{}", line, 1)
        }
        _ => line.to_owned(),
    };
    let words = Words::new(&line);
    let clause = Parser::new(quest, &words, memory.it.as_deref()).clause(0).ok()?;
    let Some((Act::Quest(verb), _)) = clause.verb else { return None };
    quest.preview(&clause.into_command(verb, &words))
}

struct Prompt<'a> {
    quest: &'a mut dyn Quest,
    memory: &'a mut Memory,
    /// What the previous reply asked.
    question: Option<Question>,
    /// How many commands deep one has led to another, as `again` and `yes` do.
    depth: usize,
    /// The previous line's `Memory::slip`.
    slip: Option<String>,
    /// The most that a command may cost just now.
    allowed: Cost,
    /// A command that was stopped for costing more.
    withheld: Option<String>,
}

impl Prompt<'_> {
    fn answer(quest: &mut dyn Quest, memory: &mut Memory, read: impl FnOnce(&mut Prompt) -> Reply) -> Reply {
        let (question, slip) = (memory.question.take(), memory.slip.take());
        let mut reply =
            read(&mut Prompt { quest, memory, question, depth: 0, slip, allowed: Cost::Real, withheld: None });
        (memory.question, memory.needs_a_clear_yes) = (reply.question.take(), reply.needs_a_clear_yes);
        reply
    }

    fn checker<'a>(&'a self, words: &'a Words<'a>) -> Checker<'a> {
        Checker { quest: self.quest, words }
    }

    fn parser<'a>(&'a self, words: &'a Words<'a>) -> Parser<'a> {
        Parser::new(self.quest, words, self.memory.it.as_deref())
    }

    fn exact_parser<'a>(&'a self, words: &'a Words<'a>) -> Parser<'a> {
        Parser::exact(self.quest, words, self.memory.it.as_deref())
    }

    fn speller(&self) -> Speller<'_> {
        Speller { quest: self.quest, it: self.memory.it.as_deref() }
    }
}
