//! `join`: plays the Realm on a hub.

use std::process::ExitCode;

use clap::Args;

use super::url;
use crate::cli::Face;
use crate::online;
use crate::store::Home;
use crate::ui::session::{Session, name_or_last};

#[derive(Args)]
pub(in crate::cli) struct Join {
    /// The hub's address
    #[arg(value_parser = url)]
    url: String,
    /// Your name on its scoreboard; each name has its own login [default: the last one used]
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    face: Face,
}

impl Join {
    pub(in crate::cli) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        let name = name_or_last(home, self.name.as_deref())?;
        let game = online::join(&home.online(), &self.url, &name)?;
        // If it can't be kept, nor can the login, and the player is told of that.
        let _ = self.name.map(|_| home.remember_name(&name));
        self.face.show(home, Session::remote(home, game, "The Realm, online", name, &self.url))
    }
}
