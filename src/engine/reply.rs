//! What the game says to one line.

use serde::{Deserialize, Serialize};

use super::picture::{GUTTER, Picture};
use super::prose::{Prose, Tone};

/// What stands before a typed line, on every face.
pub(crate) const PLAYER: &str = "Player> ";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Block {
    Prose(Prose),
    /// Terms and what they mean. Each face lines them up in its own way.
    List(Vec<(Prose, Prose)>),
    Picture(Box<Picture>),
}

impl Block {
    pub(crate) fn prose(marked: impl Into<Prose>) -> Self {
        Self::Prose(marked.into())
    }

    /// An empty line.
    pub(crate) fn gap() -> Self {
        Self::Prose(Prose::default())
    }

    pub(crate) fn aside(text: &str) -> Self {
        Self::prose(Tone::Aside.mark(text))
    }

    pub(crate) fn list(rows: impl IntoIterator<Item = (String, String)>) -> Self {
        Self::List(rows.into_iter().map(|(term, meaning)| (term.into(), meaning.into())).collect())
    }

    pub(crate) fn disinfect(&mut self) {
        match self {
            Self::Prose(prose) => prose.disinfect(),
            Self::List(rows) => rows.iter_mut().flat_map(|(term, meaning)| [term, meaning]).for_each(Prose::disinfect),
            Self::Picture(picture) => picture.disinfect(),
        }
    }
}

/// Blocks as line mode words them: unwrapped, one to a line.
pub(crate) fn plain_text(blocks: &[Block]) -> String {
    let mut text = String::with_capacity(128 * blocks.len());
    for block in blocks {
        match block {
            Block::Prose(prose) => text.extend([prose.text(), "\n"]),
            Block::List(rows) => {
                for (term, meaning) in rows {
                    text.extend(["  ", term.text(), ": ", meaning.text(), "\n"]);
                }
            }
            Block::Picture(picture) if picture.words.is_empty() => {
                text.extend(picture.cropped(usize::MAX, usize::MAX).iter().map(|parts| parts.join(GUTTER) + "\n"));
            }
            Block::Picture(picture) => text.extend([plain_text(&picture.words).as_str(), "\n"]),
        }
    }
    text.pop();
    text
}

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
    /// Lines for the run's timeline.
    pub(crate) milestones: Vec<String>,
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
        let question = format!("{question} One word will do, or `{}`.", super::text::clip(example.trim(), 80));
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
    pub(crate) fn noting_once(mut self, times: Option<super::prompt::Amount>) -> Self {
        let is_several = times.is_some_and(|times| times != super::prompt::Amount::Count(1));
        self.blocks.extend(is_several.then(|| Block::aside("(That was one. `again` does another.)")));
        self
    }

    pub(crate) fn text(&self) -> String {
        plain_text(&self.blocks)
    }

    /// Adds the reply to the next command of the same line.
    pub(crate) fn append(&mut self, next: Self) {
        self.requests.extend(next.requests.iter().map(|&(at, request)| (self.blocks.len() + at, request)));
        self.blocks.extend(next.blocks);
        self.milestones.extend(next.milestones);
        self.plain.extend(next.plain);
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
