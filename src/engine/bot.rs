//! Bots, and the runner that every quest shares. A bot gets what JSON mode prints, and nothing else.

use std::sync::Arc;

use serde_json::Value;

use super::ending::Outcome;
use super::quest::World;
use super::run::{Run, Setup};

/// A bot that types this many commands without a turn passing is going nowhere.
const MOST_FREE_COMMANDS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Temper {
    Careful,
    Reckless,
}

pub(crate) trait Bot {
    /// The line to type, given the latest object of JSON mode.
    fn next(&mut self, report: &Value) -> String;
}

/// How one game came out.
pub(crate) struct Trial {
    /// Nothing, if it stalled.
    pub(crate) outcome: Option<Outcome>,
    pub(crate) score: i64,
    pub(crate) turns: u32,
    /// For a death, the place and the killer.
    pub(crate) death: Option<[String; 2]>,
}

/// Plays one game to its end, or to `most_turns`. `watch` hears each line and its reply.
pub(crate) fn play(
    world: &Arc<dyn World>,
    setup: Setup,
    temper: Temper,
    most_turns: u32,
    mut watch: impl FnMut(Option<&str>, &str),
) -> Result<Trial, String> {
    let (mut run, mut bot) = (Run::start(world, setup)?, world.bot(temper));
    let mut report = run.report(&run.quest().opening());
    let mut free_commands = 0;
    watch(None, &report.text);
    while report.outcome.is_none() && report.turn < most_turns && free_commands < MOST_FREE_COMMANDS {
        let line = bot.next(&serde_json::to_value(&report).map_err(|error| error.to_string())?);
        let reply = run.send(&line);
        free_commands = if run.quest().turn() == report.turn { free_commands + 1 } else { 0 };
        report = run.report(&reply);
        watch(Some(&line), &report.text);
    }
    let death = run.quest().ending().and_then(|ending| ending.killer).map(|killer| [report.place, killer]);
    Ok(Trial { outcome: report.outcome, score: report.score, turns: report.turn, death })
}
