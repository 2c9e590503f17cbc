//! A player's habits: their own words, how much is described, and the colours.
//!
//! They are applied outside the run. The log has each line with its aliases spelt out, and each reply whole, so no replay
//! or challenge depends on them. JSON mode is for programs, and has none of this.

pub(crate) mod aliases;
pub(crate) mod commands;
mod descriptions;

use self::commands::Answer;
use super::session::Session;
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Prose, clip, printable};

impl Session {
    /// As [`Session::send`], for a line that a person typed.
    pub(crate) fn enter(&mut self, line: &str) -> Reply {
        let line = printable(line);
        let meant = aliases::expand(&line, &self.habits.aliases);
        let line = meant.as_deref().unwrap_or(&line);
        let reply = match commands::answer(line, &self.habits, |word| self.run.game().has_verb(word)) {
            Some(answer) => self.change_habits(answer),
            None => {
                let place = descriptions::place_to_watch(self.habits.descriptions, self.run.game());
                let mut reply = self.send(line);
                descriptions::adjust(&mut reply, self.habits.descriptions, self.run.game(), place);
                reply
            }
        };
        match meant {
            Some(meant) => reply.prefaced(&format!("({})", clip(&meant, 200))),
            None => reply,
        }
    }

    fn change_habits(&mut self, Answer { mut reply, change }: Answer) -> Reply {
        let Some(change) = change else { return reply };
        change.apply(&mut self.habits);
        let why_not_kept = match self.save.is_some() || self.hub.is_some() {
            true => self.home.change_habits(|kept| change.apply(kept)).err().map(|error| format!("{error:#}")),
            false => Some("this run was started with --no-save".to_owned()),
        };
        reply.blocks.extend(why_not_kept.map(|why| Block::aside(&format!("(That is only for this game: {why}.)"))));
        reply
    }

    /// The whole lines that `line` could become, best first.
    pub(crate) fn complete(&self, line: &str) -> Vec<String> {
        // A suggestion would suggest that the alias is only half a word.
        if aliases::is_one(line, &self.habits.aliases) {
            return Vec::new();
        }
        let mut lines = self.run.complete(line);
        lines.extend(commands::complete(line, &self.habits).filter(|own| !lines.contains(own)).collect::<Vec<_>>());
        lines
    }

    pub(crate) fn preview(&self, line: &str) -> Option<Prose> {
        self.run.preview(aliases::expand(line, &self.habits.aliases).as_deref().unwrap_or(line))
    }
}
