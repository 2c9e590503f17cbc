//! One run: who plays which world with which seed, and the game as it stands.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::ending::Outcome;
use super::english::list;
use super::prompt::Memory;
use super::prose::Prose;
use super::quest::{Playing, World};
use super::reply::Reply;
use super::scene::Scene;
use super::text::{printable, quote};

/// The most characters that a line may have.
pub(crate) const LONGEST_LINE: usize = 1000;

/// A quest behind its prompt, with the quest's own types erased.
pub(crate) trait Game: Send {
    fn quest(&self) -> &dyn Playing;
    fn send(&mut self, line: &str, memory: &mut Memory) -> Reply;
    /// Runs one of a [`Reply::plain`] again.
    fn repeat(&mut self, plain: &str, memory: &mut Memory) -> Reply;
    /// The whole lines that `line` could become, best first.
    fn complete(&self, line: &str) -> Vec<String>;
    fn preview(&self, line: &str, memory: &Memory) -> Option<Prose>;
}

/// Everything that is chosen before the first move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) name: String,
    pub(crate) level: String,
    #[serde(with = "seed_as_string")]
    pub(crate) seed: u64,
    /// Counts that replace the level's own.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) counts: BTreeMap<String, usize>,
}

impl Setup {
    /// The one of a world's `levels` that was chosen.
    pub(crate) fn level_among<T: Clone>(&self, levels: &[T], name: fn(&T) -> &str) -> Result<T, String> {
        let found = levels.iter().find(|level| name(level) == self.level);
        found.cloned().ok_or_else(|| format!("there is no level called {}", quote(&self.level)))
    }

    /// For a quest whose counts are all in its file.
    pub(crate) fn expect_no_counts(&self) -> Result<(), String> {
        self.counts.keys().next().map_or(Ok(()), |count| {
            Err(format!("this world has no count of {count} to change; its counts are all in its file"))
        })
    }
}

/// All that changes during a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub(crate) begun: bool,
    prompt: Memory,
    quest: Box<RawValue>,
}

/// One object of JSON mode.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Report {
    pub(crate) text: String,
    pub(crate) ok: bool,
    pub(crate) turn: u32,
    pub(crate) score: i64,
    pub(crate) place: String,
    #[serde(flatten)]
    pub(crate) scene: Scene,
    pub(crate) outcome: Option<Outcome>,
    /// The command that `yes` would run.
    pub(crate) offer: Option<String>,
}

pub(crate) struct Run {
    setup: Setup,
    game: Box<dyn Game>,
    memory: Memory,
    begun: bool,
}

impl Run {
    /// An empty `setup.level` asks for the world's default.
    pub(crate) fn start(world: &Arc<dyn World>, mut setup: Setup) -> Result<Self, String> {
        setup.level = level_named(world.as_ref(), &setup.level)?;
        let game = Arc::clone(world).start(&setup)?;
        Ok(Self::of(setup, game))
    }

    pub(crate) fn of(setup: Setup, game: Box<dyn Game>) -> Self {
        Self { setup, game, memory: Memory::default(), begun: false }
    }

    pub(crate) fn restore(world: &Arc<dyn World>, setup: Setup, snapshot: &Snapshot) -> Result<Self, String> {
        let game = Arc::clone(world).restore(&setup, snapshot.quest.get())?;
        Ok(Self { setup, game, memory: snapshot.prompt.clone(), begun: snapshot.begun })
    }

    pub(crate) fn snapshot(&self) -> serde_json::Result<Snapshot> {
        Ok(Snapshot { begun: self.begun, prompt: self.memory.clone(), quest: self.quest().save()? })
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn quest(&self) -> &dyn Playing {
        self.game.quest()
    }

    /// Whether anything has happened yet. Looking around is not a beginning.
    pub(crate) fn has_begun(&self) -> bool {
        self.begun
    }

    pub(crate) fn send(&mut self, line: &str) -> Reply {
        if self.quest().outcome().is_some() {
            return Reply::refuse("This run is over.");
        }
        if line.len() > LONGEST_LINE && line.chars().nth(LONGEST_LINE).is_some() {
            return Reply::refuse(format!(
                "A line is capped at 1,000 characters. That one, starting {}, is too long, so none of it was done. Try `help`.",
                quote(&as_heard(line))
            ));
        }
        let reply = self.game.send(&printable(line), &mut self.memory);
        self.begun |= reply.acted;
        reply
    }

    /// Runs a command from the log, in the plain form that [`Reply::plain`] gave it.
    pub(crate) fn repeat(&mut self, plain: &str) {
        if self.quest().outcome().is_none() {
            self.begun |= self.game.repeat(&as_heard(plain), &mut self.memory).acted;
        }
    }

    pub(crate) fn complete(&self, line: &str) -> Vec<String> {
        self.game.complete(line)
    }

    /// What `line` would come to, if the quest has anything to say before Enter.
    pub(crate) fn preview(&self, line: &str) -> Option<Prose> {
        if line.is_empty() { None } else { self.game.preview(line, &self.memory) }
    }

    /// Plays `lines` twice, once straight through and once resuming from a save before each.
    #[cfg(test)]
    pub(crate) fn first_line_changed_by_resuming<'a>(
        world: &Arc<dyn World>,
        setup: &Setup,
        lines: &'a [String],
    ) -> Option<&'a String> {
        let [mut unbroken, mut resumed] = [(); 2].map(|()| Self::start(world, setup.clone()).unwrap());
        lines.iter().find(|line| {
            let saved = serde_json::to_string(&resumed.snapshot().unwrap()).unwrap();
            resumed = Self::restore(world, setup.clone(), &serde_json::from_str(&saved).unwrap()).unwrap();
            let (wanted, got) = (unbroken.send(line), resumed.send(line));
            resumed.report(&got) != unbroken.report(&wanted)
        })
    }

    pub(crate) fn report(&self, reply: &Reply) -> Report {
        let quest = self.quest();
        Report {
            text: reply.text(),
            ok: !reply.refused,
            turn: quest.turn(),
            score: quest.tally().total(),
            place: quest.place().into_owned(),
            scene: quest.scene(),
            outcome: quest.outcome(),
            offer: self.memory.offer().map(str::to_owned),
        }
    }
}

/// The rules under which a run of `world` is played: the prompt's, and the quest's.
pub(crate) fn rules_of(world: &dyn World) -> [u32; 2] {
    [super::prompt::RULES, world.rules()]
}

/// `line` as it is echoed and logged: printable, and if it was too long, still just too long.
pub(crate) fn as_heard(line: &str) -> Cow<'_, str> {
    let cut = (line.len() > LONGEST_LINE).then(|| line.char_indices().nth(LONGEST_LINE + 1)).flatten();
    printable(&line[..cut.map_or(line.len(), |(at, _)| at)])
}

/// The world's own spelling of a level. The default is `normal`, or else the first.
pub(crate) fn level_named(world: &dyn World, wanted: &str) -> Result<String, String> {
    let names: Vec<String> = world.levels().into_iter().map(|level| level.name).collect();
    let find = |wanted: &str| names.iter().find(|name| name.to_lowercase() == wanted.to_lowercase());
    let found = if wanted.is_empty() { find("normal").or(names.first()) } else { find(wanted) };
    found.cloned().ok_or_else(|| {
        format!("{} has no level called {}; it has {}", world.title(), quote(wanted), list(&names, "and"))
    })
}

/// Many JSON readers round integers above 2^53.
mod seed_as_string {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(super) fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
