//! One run: who plays which world with which seed, and the game as it stands.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::counts::Counts;
use super::deed::Deed;
use super::ending::Outcome;
use super::game::Game;
use super::view::JsonView;
use super::world::{Setup, World};
use crate::engine::prompt::{self, Memory, Reply};
use crate::engine::text::{Prose, list, printable, quote};

/// The most characters that a line may have.
pub(crate) const LONGEST_LINE: usize = 1000;
const OVER: &str = "This run is over.";

/// All that changes during a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub(crate) begun: bool,
    prompt: Memory,
    quest: Box<RawValue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    counts: Option<Counts>,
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
    pub(crate) view: JsonView,
    pub(crate) outcome: Option<Outcome>,
    /// The command that `yes` would run.
    pub(crate) offer: Option<String>,
}

pub(crate) struct Run {
    setup: Setup,
    game: Box<dyn Game>,
    memory: Memory,
    begun: bool,
    /// Those of the latest line.
    deeds: Vec<Deed>,
    /// Those of the whole run. Nothing, if it was begun in a release that did not count them.
    counts: Option<Counts>,
}

impl Run {
    /// An empty `setup.level` asks for the world's default.
    pub(crate) fn start(world: &World, setup: Setup) -> Result<Self, String> {
        let setup = world.settle(setup)?;
        let game = world.deal(&setup, None)?;
        Ok(Self::of(setup, game))
    }

    pub(crate) fn of(setup: Setup, game: Box<dyn Game>) -> Self {
        Self {
            setup,
            game,
            memory: Memory::default(),
            begun: false,
            deeds: Vec::new(),
            counts: Some(Counts::default()),
        }
    }

    pub(crate) fn restore(world: &World, setup: Setup, snapshot: &Snapshot) -> Result<Self, String> {
        let game = world.deal(&setup, Some(snapshot.quest.get()))?;
        let (memory, counts) = (snapshot.prompt.clone(), snapshot.counts.clone());
        Ok(Self { memory, counts, begun: snapshot.begun, ..Self::of(setup, game) })
    }

    pub(crate) fn snapshot(&self) -> serde_json::Result<Snapshot> {
        let (prompt, counts) = (self.memory.clone(), self.counts.clone());
        Ok(Snapshot { begun: self.begun, prompt, quest: self.game().save()?, counts })
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn game(&self) -> &dyn Game {
        self.game.as_ref()
    }

    /// What the latest line did that is worth recording.
    pub(crate) fn deeds(&self) -> &[Deed] {
        &self.deeds
    }

    /// Nothing, if none has been counted and some may have been given before the counting began.
    pub(crate) fn hints(&self) -> Option<u32> {
        Some(self.memory.hints()).filter(|&hints| hints > 0 || self.counts.is_some())
    }

    pub(crate) fn counts(&self) -> Option<&Counts> {
        self.counts.as_ref()
    }

    /// A copy that goes on with other luck. It is for bots, and is never saved: a save has only the seed.
    pub(crate) fn fork(&self, luck: u64) -> Option<Self> {
        Some(self.with_game(self.game.fork(luck)?))
    }

    /// As [`Run::fork`], with whatever the player has not seen dealt again too.
    pub(crate) fn redeal_unseen(&self, luck: u64) -> Option<Self> {
        Some(self.with_game(self.game.redeal_unseen(luck)?))
    }

    /// A fork of the leg that is being played, as a run that ends with it.
    pub(crate) fn leg_alone(&self, luck: u64) -> Option<Self> {
        Some(self.with_game(self.game.leg()?.fork(luck)?))
    }

    fn with_game(&self, game: Box<dyn Game>) -> Self {
        Self { memory: self.memory.clone(), begun: self.begun, ..Self::of(self.setup.clone(), game) }
    }

    /// From now on a bot observes every reply, whoever typed the line.
    pub(crate) fn add_bot(&mut self, style: &str) -> Result<(), String> {
        let styles = self.game.bots();
        if !styles.contains(&style) {
            let others = if styles.is_empty() { "none".to_owned() } else { list(&styles, "and") };
            return Err(format!("level {} has no bot called {}; it has {others}", self.setup.level, quote(style)));
        }
        self.game.add_bot(style);
        self.game.end_line(None, &self.game.recap(), None);
        Ok(())
    }

    /// The line that the bot would type now.
    pub(crate) fn ask_bot(&mut self) -> Option<String> {
        self.game.ask_bot()
    }

    /// Whether anything has happened yet. Looking around is not a beginning.
    pub(crate) fn has_begun(&self) -> bool {
        self.begun
    }

    pub(crate) fn send(&mut self, line: &str) -> Reply {
        self.deeds.clear();
        self.game.begin_line();
        if self.game().outcome().is_some() {
            return Reply::refuse(OVER);
        }
        if line.len() > LONGEST_LINE && line.chars().nth(LONGEST_LINE).is_some() {
            return Reply::refuse(format!(
                "A line is capped at 1,000 characters. That one, starting {}, is too long, so none of it was done. Try `help`.",
                quote(&as_heard(line))
            ));
        }
        let reply = prompt::send(self.game.as_mut(), &printable(line), &mut self.memory);
        self.end_line(line, &reply);
        reply
    }

    /// As [`Run::send`], for a bot's line in a run that is never shown or saved. The reply may have no words.
    pub(crate) fn send_unread(&mut self, line: &str) -> Reply {
        self.game.begin_line();
        let direct = self.game.silence().then(|| prompt::act_directly(self.game.as_mut(), line, &mut self.memory));
        let Some(reply) = direct.flatten() else { return self.send(line) };
        self.end_line(line, &reply);
        reply
    }

    fn end_line(&mut self, line: &str, reply: &Reply) {
        self.begun |= reply.acted;
        self.game.end_line(Some(line), reply, self.memory.offer());
        self.deeds = self.game.take_deeds();
        self.deeds.extend(reply.note.clone().map(|text| Deed::Noted { text }));
        if let Some(counts) = &mut self.counts {
            self.deeds.iter().for_each(|deed| counts.take_in(deed));
        }
    }

    /// Runs a command from the log, in the plain form that [`Reply::plain`] gave it.
    pub(crate) fn repeat(&mut self, plain: &str) -> Reply {
        if self.game().is_over() {
            return Reply::refuse(OVER);
        }
        self.game.begin_line();
        let reply = prompt::repeat(self.game.as_mut(), &as_heard(plain), &mut self.memory);
        self.end_line(plain, &reply);
        reply
    }

    pub(crate) fn complete(&self, line: &str) -> Vec<String> {
        if self.game.is_over() { Vec::new() } else { prompt::complete(self.game(), line) }
    }

    /// What `line` would come to, if the quest has anything to say before Enter.
    pub(crate) fn preview(&self, line: &str) -> Option<Prose> {
        if line.is_empty() || self.game.is_over() { None } else { prompt::preview(self.game(), line, &self.memory) }
    }

    /// Plays `lines` twice, once straight through and once resuming from a save before each.
    #[cfg(test)]
    pub(crate) fn first_line_changed_by_resuming<'a>(
        world: &World,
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
        let game = self.game();
        Report {
            text: reply.text(),
            ok: !reply.refused,
            turn: game.turn(),
            score: game.tally().total(),
            place: game.place().into_owned(),
            view: game.view(),
            outcome: game.outcome(),
            offer: self.memory.offer().map(str::to_owned),
        }
    }
}

/// The rules under which a run of `world` is played: the prompt's, and the quest's.
pub(crate) fn rules_of(world: &World) -> [u32; 2] {
    [prompt::RULES, world.rules]
}

/// `line` as it is echoed and logged: printable, and if it was too long, still just too long.
pub(crate) fn as_heard(line: &str) -> Cow<'_, str> {
    let cut = (line.len() > LONGEST_LINE).then(|| line.char_indices().nth(LONGEST_LINE + 1)).flatten();
    printable(&line[..cut.map_or(line.len(), |(at, _)| at)])
}
