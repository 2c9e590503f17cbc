//! `guest`: the forced command of a friend's SSH key. It is the whole game under one name, and nothing else.

mod limits;
mod menu;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::bail;
use clap::Args;

use super::watch::Watch;
use super::{full_screen, has_a_full_screen};
use crate::engine::text::quote;
use crate::store::{Home, Purpose, Spending};
use crate::ui::session::Session;
use crate::ui::tui::Start;

#[derive(Args)]
pub(super) struct Guest {
    /// The name that this friend plays under
    name: String,
    /// Log them out after this long with no key pressed
    #[arg(long, value_name = "SECONDS", default_value_t = 3600, value_parser = clap::value_parser!(u32).range(1..))]
    idle: u32,
}

/// What came after `ssh host`. It is compared with these words, and never run.
enum Request {
    Play { plain: bool },
    Watch(Watch),
}

impl Request {
    fn read() -> anyhow::Result<Self> {
        let command = std::env::var_os("SSH_ORIGINAL_COMMAND").unwrap_or_default();
        let command = command.to_string_lossy();
        Ok(match &command.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Self::Play { plain: false },
            ["plain"] => Self::Play { plain: true },
            ["watch", name @ ..] => {
                Self::Watch(Watch { name: name.iter().map(|&word| word.to_owned()).collect(), plain: false })
            }
            _ => bail!(
                "{} was not run. This server only plays Mini Adventure: give no command, or `plain` for line mode, or `watch`",
                quote(&command)
            ),
        })
    }
}

impl Guest {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        let (home, request) = (&home.for_guest(&self.name)?, Request::read()?);
        home.spend(Spending::Login)?;
        limits::enforce(home, Duration::from_secs(self.idle.into()))?;
        let _seat =
            home.take_seat(if matches!(request, Request::Watch(_)) { Purpose::Watch } else { Purpose::Play })?;
        match request {
            Request::Watch(watch) => watch.show(home, has_a_full_screen()),
            Request::Play { plain } if plain || !has_a_full_screen() => menu::play(home),
            Request::Play { .. } => {
                let resumed = home.interrupted_run().and_then(|id| Session::resume(home, Some(&id)).ok());
                let code = full_screen(home, resumed.map_or(Start::Title, |session| Start::Play(Box::new(session))))?;
                // They have left by choice, so their next login starts at the title screen.
                home.note_playing(None);
                Ok(code)
            }
        }
    }
}
