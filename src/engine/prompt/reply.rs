//! What the game says to one line.

use serde::{Deserialize, Serialize};

use super::command::Amount;
use crate::engine::text::{Block, Prose, plain_text};

/// Something that only the world outside the engine can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Quit,
    /// Say how the run is being kept.
    Save,
    Scores,
}

/// What the next line may be an answer to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Question {
    /// A command that `yes` runs.
    Offer(String),
    /// A command with `{}` where the missing noun goes.
    Which(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reply {
    pub(crate) blocks: Vec<Block>,
    /// A refusal costs nothing.
    pub(crate) refused: bool,
    /// Something happened in the world, so the run is worth keeping.
    pub(crate) acted: bool,
    /// The player should read this before the rest of a chain runs.
    pub(crate) surprise: bool,
    /// A note that the player wrote.
    pub(crate) note: Option<String>,
    /// The commands that the line came to, each in its plainest form.
    pub(crate) plain: Vec<String>,
    pub(crate) question: Option<Question>,
    /// The offer is of something that the player may not want at all, so a mere "ok" does not accept it.
    pub(crate) needs_a_clear_yes: bool,
    /// The nouns that would answer a [`Question::Which`]. If there is only one, it is assumed.
    pub(crate) choices: Vec<String>,
    /// Each with the number of blocks that come before its answer.
    pub(crate) requests: Vec<(usize, Request)>,
}

impl Reply {
    pub(crate) fn of(blocks: Vec<Block>) -> Self {
        Self { blocks, ..Self::default() }
    }

    pub(crate) fn say(marked: impl Into<Prose>) -> Self {
        Self::of(vec![Block::prose(marked)])
    }

    pub(crate) fn refuse(marked: impl Into<Prose>) -> Self {
        Self { refused: true, ..Self::say(marked) }
    }

    /// A reply that begins with the answer to `request`.
    pub(crate) fn after(request: Request, blocks: Vec<Block>) -> Self {
        Self { requests: vec![(0, request)], ..Self::of(blocks) }
    }

    /// Half a command: `pattern` has `{}` where one of `choices` belongs.
    pub(crate) fn ask(question: &str, pattern: String, choices: Vec<String>) -> Self {
        let example = pattern.replacen("{}", choices.first().map_or("", String::as_str), 1);
        let question = format!("{question} One word will do, or `{}`.", crate::engine::text::clip(example.trim(), 80));
        Self { question: Some(Question::Which(pattern)), choices, ..Self::refuse(question) }
    }

    /// Lets `yes` stand for `command` on the next line.
    pub(crate) fn offering(self, command: impl Into<String>) -> Self {
        Self { question: Some(Question::Offer(command.into())), ..self }
    }

    /// As [`Reply::offering`], for a command that "ok" should not run.
    pub(crate) fn offering_warily(self, command: impl Into<String>) -> Self {
        Self { needs_a_clear_yes: true, ..self.offering(command) }
    }

    /// Says so if the player asked for `times` of what can only be done once.
    pub(crate) fn noting_once(mut self, times: Option<Amount>) -> Self {
        let is_several = times.is_some_and(|times| times != Amount::Count(1));
        self.blocks.extend(is_several.then(|| Block::aside("(That was one. `again` does another.)")));
        self
    }

    pub(crate) fn text(&self) -> String {
        plain_text(&self.blocks)
    }

    /// Adds the reply to the next command of the same line.
    pub(crate) fn append(&mut self, next: Self) {
        self.requests.extend(next.requests.iter().map(|&(at, request)| (self.blocks.len() + at, request)));
        if self.blocks.is_empty() && self.plain.is_empty() {
            (self.blocks, self.plain) = (next.blocks, next.plain);
        } else {
            self.blocks.extend(next.blocks);
            self.plain.extend(next.plain);
        }
        self.refused |= next.refused;
        self.acted |= next.acted;
        self.surprise |= next.surprise;
        (self.question, self.needs_a_clear_yes) = (next.question, next.needs_a_clear_yes);
    }

    /// Puts an aside before everything else.
    pub(crate) fn prefaced(mut self, aside: &str) -> Self {
        self.blocks.insert(0, Block::aside(aside));
        self.requests.iter_mut().for_each(|(at, _)| *at += 1);
        self
    }

    pub(crate) fn quits(&self) -> bool {
        self.requests.iter().any(|&(_, request)| request == Request::Quit)
    }

    /// Puts the answer to each request in its place.
    pub(crate) fn grant(&mut self, mut answer: impl FnMut(Request) -> Vec<Block>) {
        let before = self.blocks.len();
        for &(at, request) in &self.requests {
            let at = at + self.blocks.len() - before;
            self.blocks.splice(at..at, answer(request));
        }
    }
}
