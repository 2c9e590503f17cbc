//! `share` and `challenge`: a finished run as a file, and a friend's game of the same deal.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::Args;

use super::play::Player;
use super::{print, settle};
use crate::career::challenge;
use crate::store::Home;
use crate::ui::session::Session;

#[derive(Args)]
pub(super) struct Share {
    /// A run's id from `scores`, or enough of it [default: the last to finish]
    run: Option<String>,
}

impl Share {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        settle(home);
        let recording = home.recording(self.run.as_deref())?;
        let file = challenge::share(&recording);
        print([file.with_context(|| format!("run {} can't be shared", recording.record.header.id))?])
    }
}

#[derive(Args)]
pub(super) struct Challenge {
    /// What a friend's `share` printed
    file: PathBuf,
    #[command(flatten)]
    player: Player,
}

impl Challenge {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        let challenge = challenge::Challenge::read(&self.file)?;
        self.player.face.show(home, Session::challenge(home, challenge, self.player.choices())?)
    }
}
