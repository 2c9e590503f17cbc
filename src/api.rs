//! The public API. All of it is a promise kept in every later release, so it stays this small.

use std::fmt;

use crate::content::{self, Loaded};
use crate::engine::play::{Outcome, Setup};
use crate::engine::text::{Block, quote};
use crate::engine::{play, prompt};
use crate::quests::shipped;

/// Why a world could not be loaded, or a run started. It prints as a message for a person.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// A world that is ready to play.
#[derive(Clone)]
pub struct World(Loaded);

/// One game, in memory.
pub struct Run {
    run: play::Run,
    opening: Reply,
}

/// What the game says to one line, and how the run then stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reply {
    /// The words, unwrapped.
    pub text: String,
    /// False if the command was refused or not understood.
    pub ok: bool,
    /// The turns that have passed.
    pub turn: u32,
    /// The score so far.
    pub score: i64,
    /// The name of where the player is.
    pub place: String,
    /// One name for each thing held.
    pub inventory: Vec<String>,
    /// How the run ended, once it has.
    pub outcome: Option<Outcome>,
    report: play::Report,
}

impl World {
    /// One of the worlds built into the game, such as `"classic"`.
    pub fn shipped(name: &str) -> Result<Self, Error> {
        let found = content::built_in(shipped(), name);
        Self::parse(found.ok_or_else(|| Error(format!("no shipped world is called {}", quote(name))))?.1)
    }

    /// Reads the contents of a world file. The error lists every fault, with its line.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<Self, Error> {
        let (loaded, _) = content::read("world", "world", file.as_ref()).map_err(|faults| Error(faults.to_string()))?;
        Ok(Self(loaded))
    }

    /// Deals a game. The same world, level, seed and lines always give the same replies.
    pub fn start(&self, level: &str, seed: u64) -> Result<Run, Error> {
        let run = play::Run::start(&self.0.world, Setup { level: level.to_owned(), seed, ..Setup::default() })
            .map_err(Error)?;
        Ok(Run { opening: Reply::new(&run, &run.game().opening()), run })
    }
}

impl Run {
    /// What the game said before the first command.
    pub fn opening(&self) -> &Reply {
        &self.opening
    }

    /// Plays one line, as if it were typed at the prompt.
    pub fn send(&mut self, line: &str) -> Reply {
        let mut reply = self.run.send(line);
        reply.grant(|_| vec![Block::prose("This run is in memory only: it has no save and no score table.")]);
        Reply::new(&self.run, &reply)
    }
}

impl Reply {
    fn new(run: &play::Run, reply: &prompt::Reply) -> Self {
        let report = run.report(reply);
        let play::Report { text, ok, turn, score, place, view, outcome, .. } = report.clone();
        Self { text, ok, turn, score, place, inventory: view.inventory, outcome, report }
    }

    /// The object that `--json` prints, which also has what is in sight and the status figures.
    pub fn to_json(&self) -> String {
        serde_json::json!(self.report).to_string()
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("World").field(&self.0.world.title).finish()
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Run").field(self.run.setup()).finish()
    }
}
