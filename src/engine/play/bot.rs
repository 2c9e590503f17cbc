//! Bots, and the runner that every quest shares. A bot gets what JSON mode prints, and nothing else.

use super::ending::Outcome;
use super::leg::Debrief;
use super::run::Run;
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Prose, Tone};

/// The style that every quest with a bot has. It plays for score.
pub(crate) const CAREFUL: &str = "careful";
/// A game that is still going after this many turns of a bot's play has stalled.
pub(crate) const MOST_TURNS: u32 = 5000;
/// A bot that types this many commands without a turn passing is going nowhere.
const MOST_FREE_COMMANDS: usize = 200;

/// A line, and the object that JSON mode prints for it, in the quest's own types.
#[derive(Clone)]
pub(crate) struct Observation<Thing, Status> {
    /// By the bot or by anyone else. Empty, when the bot has only just been added.
    pub(crate) typed: String,
    /// The reply's `text`, before it is flattened.
    pub(crate) blocks: Vec<Block>,
    pub(crate) ok: bool,
    pub(crate) offer: Option<String>,
    pub(crate) turn: u32,
    pub(crate) place: String,
    pub(crate) inventory: Vec<String>,
    pub(crate) here: Vec<Thing>,
    pub(crate) status: Status,
}

impl<Thing, Status> Observation<Thing, Status> {
    /// The next line of a player who asks for a hint, and then types the last command in it.
    pub(crate) fn following_hints(&self) -> String {
        let paragraphs =
            self.blocks.iter().filter_map(|block| if let Block::Prose(it) = block { Some(it) } else { None });
        let mut commands = paragraphs.flat_map(Prose::pieces).filter(|&(_, tone)| tone == Some(Tone::Command));
        let told = commands.next_back().filter(|_| self.typed == "hint");
        told.map_or("hint", |(command, _)| command.trim_matches('`')).to_owned()
    }
}

/// A bot may be added at any turn, and its choice may not be followed. So it learns in `observe`, and never assumes
/// that it made the last move.
pub(crate) trait Bot<Thing, Status>: Clone + Send {
    /// What `simulate --bot` calls each way of playing.
    const STYLES: &'static [&'static str] = &["careful", "reckless"];
    /// More of them, which play only a `rogue` level.
    const ROGUE_STYLES: &'static [&'static str] = &[];
    /// False if the view is all that it needs after an act. Its games are then played without their prose.
    const READS_PROSE: bool = true;

    /// `style` is one of those.
    fn new(style: &str) -> Self;
    /// Called once for every reply.
    fn observe(&mut self, _seen: &Observation<Thing, Status>) {}
    /// The line to type, given the latest observation.
    fn choose(&mut self, seen: &Observation<Thing, Status>) -> String;
    /// Why it has just chosen as it did: "making for the Vault".
    fn aim(&self, _seen: &Observation<Thing, Status>) -> Option<String> {
        None
    }
}

/// For a quest that has no bot.
#[cfg(test)]
#[derive(Clone)]
pub(crate) struct NoBot;

#[cfg(test)]
impl<Thing, Status> Bot<Thing, Status> for NoBot {
    const STYLES: &'static [&'static str] = &[];

    fn new(_style: &str) -> Self {
        Self
    }

    fn choose(&mut self, _seen: &Observation<Thing, Status>) -> String {
        String::new()
    }
}

/// How one game came out.
pub(crate) struct Trial {
    /// Nothing, if it stalled.
    pub(crate) outcome: Option<Outcome>,
    pub(crate) score: i64,
    pub(crate) turns: u32,
    pub(crate) commands: u32,
    /// For a death, the place and the killer.
    pub(crate) death: Option<[String; 2]>,
    /// Only for a leg.
    pub(crate) debrief: Option<Debrief>,
}

/// Lets the run's bot play on to the end, or to `most_turns`. `watch` hears each line and its reply.
pub(crate) fn play_on(run: &mut Run, most_turns: u32, watch: &mut dyn FnMut(&str, &Reply)) -> Trial {
    play(run, most_turns, &mut |run, line| {
        watch(line, &run.send(line));
        true
    })
}

/// As [`play_on`], several times as fast, for a run that nobody will read. It stops early unless `is_wanted`.
pub(crate) fn play_out(mut run: Run, most_turns: u32, is_wanted: &dyn Fn() -> bool) -> Trial {
    play(&mut run, most_turns, &mut |run, line| {
        run.send_unread(line);
        is_wanted()
    })
}

/// `send` says whether to go on.
fn play(run: &mut Run, most_turns: u32, send: &mut dyn FnMut(&mut Run, &str) -> bool) -> Trial {
    let (mut commands, mut free_commands) = (0, 0);
    while !run.game().is_over()
        && run.game().turn() < most_turns
        && free_commands < MOST_FREE_COMMANDS
        && let Some(line) = run.ask_bot()
    {
        let turn = run.game().turn();
        if !send(run, &line) {
            break;
        }
        commands += 1;
        free_commands = if run.game().turn() == turn { free_commands + 1 } else { 0 };
    }
    let game = run.game();
    let (outcome, killer) = game.ending().map(|ending| (ending.outcome, ending.killer)).unzip();
    let death = killer.flatten().map(|killer| [game.place().into_owned(), killer]);
    Trial { outcome, score: game.tally().total(), turns: game.turn(), commands, death, debrief: game.debrief() }
}
