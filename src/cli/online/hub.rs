//! `hub`: hosts the Realm for other players.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Subcommand};

use super::{Guards, domains_in, url};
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
    guards: Guards,
}

#[derive(Subcommand)]
enum Task {
    /// Show the praise, by domain, and the reports, by their first word
    Feedback,
    /// Copy the hub's database to a private file, while it runs
    Backup {
        /// Where to put the copy
        file: PathBuf,
        /// Copy the database of this domain, which is served apart, instead
        #[arg(long, value_name = "NAME")]
        domain: Option<String>,
    },
    /// Have a running hub invite a domain; in play, one that has restarted or moved
    Invite {
        /// The domain's address
        #[arg(value_parser = url)]
        url: String,
        /// Its number, if this is a new address
        #[arg(long = "as", value_name = "NUMBER")]
        number: Option<usize>,
        /// The hub's address
        #[arg(long, value_name = "URL", value_parser = url, default_value = "http://127.0.0.1:10340")]
        hub: String,
    },
}

impl Hub {
    pub(in crate::cli) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        match &self.task {
            Some(Task::Feedback) => return print(online::feedback(&home.online())?),
            Some(Task::Backup { file, domain }) => {
                return print([online::back_up(&home.online(), domain.as_deref(), file)?]);
            }
            Some(Task::Invite { url, number, hub }) => {
                return print([online::invite(&home.online(), hub, url, *number)?]);
            }
            None => {}
        }
        let realm =
            self.realm.map(|realm| domains_in(home, &realm)).transpose()?.map(|(_, texts)| texts).unwrap_or_default();
        let limits = Limits { logins_a_minute: self.max_logins, requests_a_second: self.guards.max_requests };
        online::run_hub(HubPlan {
            folder: home.online(),
            listen: self.listen,
            public: self.url,
            realm,
            domains: self.domain,
            limits,
            require_token: self.guards.require_token,
        })?;
        Ok(ExitCode::SUCCESS)
    }
}
