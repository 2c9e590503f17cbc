//! `domain`: serves one domain, under a hub.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::bail;
use clap::Args;

use super::{Guards, domains_in, url};
use crate::online::{self, DomainPlan, Limits};
use crate::store::Home;

#[derive(Args)]
pub(in crate::cli) struct Domain {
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
    guards: Guards,
}

impl Domain {
    pub(in crate::cli) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        let (name, texts) = domains_in(home, &self.domain)?;
        let Ok([text]) = <[String; 1]>::try_from(texts) else {
            bail!("{name} is a whole realm; `hub --realm` serves one of those")
        };
        let limits = Limits { logins_a_minute: 0, requests_a_second: self.guards.max_requests };
        online::run_domain(DomainPlan {
            folder: home.online(),
            listen: self.listen,
            public: self.url,
            name,
            text,
            hub: self.hub,
            limits,
            require_token: self.guards.require_token,
        })?;
        Ok(ExitCode::SUCCESS)
    }
}
