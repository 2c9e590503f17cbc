//! `replay`: a finished run again. It writes nothing.

use std::process::ExitCode;

use clap::Args;

use super::{Face, full_screen, print};
use crate::store::Home;
use crate::ui::lines;
use crate::ui::rerun::verify;
use crate::ui::tui::Start;

#[derive(Args)]
pub(super) struct Replay {
    /// A run's id from `scores`, or enough of it [default: the last to finish]
    run: Option<String>,
    /// Play its commands again, and say whether the score is true (exit 1 unless it is)
    #[arg(long)]
    verify: bool,
    /// Print the whole run as plain lines (automatic when not on a terminal)
    #[arg(long)]
    plain: bool,
}

impl Replay {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        let recording = home.recording(self.run.as_deref())?;
        if self.verify {
            let scores = home.scores();
            return match verify(&recording, scores.rows.iter().find(|row| row.run == recording.record.header.id)) {
                Ok(words) => print([words]),
                Err(words) => print([words]).and(Ok(ExitCode::FAILURE)),
            };
        }
        if (Face { plain: self.plain, json: false }).style().is_none() {
            return full_screen(home, Start::Replay(Box::new(recording)));
        }
        lines::transcript(&recording.entries)?;
        Ok(ExitCode::SUCCESS)
    }
}
