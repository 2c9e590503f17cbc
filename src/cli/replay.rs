//! `replay`: a finished run again. It writes nothing.

use std::process::ExitCode;

use anyhow::anyhow;
use clap::Args;

use super::{Face, full_screen, print};
use crate::store::Home;
use crate::store::rerun::{from_the_start, to_the_end, verify};
use crate::ui::lines;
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
    /// Also tell what you could not see, such as where the trolls were
    #[arg(long, conflicts_with = "verify")]
    truth: bool,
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
        if self.truth {
            let id = &recording.record.header.id;
            to_the_end(&recording, &mut |_, _| true)
                .map_err(|why| anyhow!("the truth of run {id} can't be told: {why}"))?;
        }
        if (Face { plain: self.plain, json: false }).style(home).is_none() {
            return full_screen(home, Start::Replay(Box::new(recording), self.truth));
        }
        lines::transcript(&recording.entries, self.truth.then(|| from_the_start(&recording).ok()).flatten())?;
        Ok(ExitCode::SUCCESS)
    }
}
