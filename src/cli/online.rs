//! `hub`, `domain` and `join`: the Realm over a network.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::bail;
use clap::{Args, Subcommand};

use super::{Face, print};
use crate::online::{self, DomainPlan, HubPlan, Limits};
use crate::quests::realm::domain_texts;
use crate::store::Home;
use crate::ui::session::{Session, clean_name};

fn url(text: &str) -> Result<String, String> {
    let whole = if text.contains("://") { text.to_owned() } else { format!("http://{text}") };
    online::base_url(&whole).map_err(|why| why.to_string())
}

#[derive(Args)]
pub(super) struct Hub {
    #[command(subcommand)]
    task: Option<Task>,
    /// Where to listen; 0.0.0.0:10340 lets other machines in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:10340")]
    listen: String,
    /// Also serve this realm's domains, and start play
    #[arg(long, value_name = "WORLD")]
    realm: Option<PathBuf>,
    /// Invite the domain at this address, and start play once all have joined
    #[arg(long, value_name = "URL", value_parser = url)]
    domain: Vec<String>,
    /// The address at which others reach this hub
    #[arg(long, value_name = "PUBLIC_URL", value_parser = url)]
    url: Option<String>,
    /// Logins a minute from one address; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 1200)]
    max_logins: u32,
    #[command(flatten)]
    flood: Flood,
}

#[derive(Subcommand)]
enum Task {
    /// Show the praise, by domain, and the reports, by their first word
    Feedback,
}

#[derive(Args)]
struct Flood {
    /// Requests a second from one address; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 2000)]
    max_requests: u32,
}

#[derive(Args)]
pub(super) struct Domain {
    /// A domain file, or lighthouse, post-office or glasshouse
    #[arg(value_name = "FILE|NAME")]
    domain: PathBuf,
    /// Where to listen; 0.0.0.0:3400 lets other machines in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:3400")]
    listen: String,
    /// Join the hub at this address
    #[arg(long, value_name = "URL", value_parser = url)]
    hub: Option<String>,
    /// The address at which the hub and the players reach this domain
    #[arg(long, value_name = "PUBLIC_URL", value_parser = url)]
    url: Option<String>,
    #[command(flatten)]
    flood: Flood,
}

#[derive(Args)]
pub(super) struct Join {
    /// The hub's address
    #[arg(value_parser = url)]
    url: String,
    /// Your name on its scoreboard; each name has its own login [default: the last one used]
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    face: Face,
}

/// A world's name, and the file of each domain in it.
fn domains_in(home: &Home, wanted: &Path) -> anyhow::Result<(String, Vec<String>)> {
    let world = home.catalogue().find(wanted)?;
    match domain_texts(&world.text) {
        texts if texts.is_empty() => bail!("{} is not a realm or a domain; try `realm`, or `lighthouse`", world.name),
        texts => Ok((world.name, texts)),
    }
}

impl Hub {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        if let Some(Task::Feedback) = self.task {
            return print(online::feedback(&home.online())?);
        }
        let realm =
            self.realm.map(|realm| domains_in(home, &realm)).transpose()?.map(|(_, texts)| texts).unwrap_or_default();
        let limits = Limits { logins_a_minute: self.max_logins, requests_a_second: self.flood.max_requests };
        online::run_hub(HubPlan {
            folder: home.online(),
            listen: self.listen,
            public: self.url,
            realm,
            domains: self.domain,
            limits,
        })?;
        Ok(ExitCode::SUCCESS)
    }
}

impl Domain {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        let (name, texts) = domains_in(home, &self.domain)?;
        let Ok([text]) = <[String; 1]>::try_from(texts) else {
            bail!("{name} is a whole realm; `hub --realm` serves one of those")
        };
        let limits = Limits { logins_a_minute: 0, requests_a_second: self.flood.max_requests };
        online::run_domain(DomainPlan {
            folder: home.online(),
            listen: self.listen,
            public: self.url,
            name,
            text,
            hub: self.hub,
            limits,
        })?;
        Ok(ExitCode::SUCCESS)
    }
}

impl Join {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        let name = self.name.as_deref().map_or_else(|| Ok(home.player_name()), clean_name)?;
        let game = online::join(&home.online(), &self.url, &name)?;
        // If it can't be kept, nor can the login, and the player is told of that.
        let _ = self.name.map(|_| home.remember_name(&name));
        self.face.show(home, Session::remote(home, game, name, &self.url))
    }
}
