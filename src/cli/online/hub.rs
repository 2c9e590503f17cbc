//! `hub`: hosts the Realm for other players.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Subcommand};

use super::{Flood, domains_in, url};
use crate::cli::print;
use crate::online::{self, HubPlan, Limits};
use crate::store::Home;

#[derive(Args)]
pub(in crate::cli) struct Hub {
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

impl Hub {
    pub(in crate::cli) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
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
