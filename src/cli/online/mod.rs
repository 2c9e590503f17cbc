//! The Realm over a network, and what its three subcommands share.

mod domain;
mod hub;
mod join;

use std::path::Path;

use anyhow::bail;
use clap::Args;

pub(in crate::cli) use self::domain::Domain;
pub(in crate::cli) use self::hub::Hub;
pub(in crate::cli) use self::join::Join;
use crate::online;
use crate::quests::realm::domain_texts;
use crate::store::Home;

fn url(text: &str) -> Result<String, String> {
    let whole = if text.contains("://") { text.to_owned() } else { format!("http://{text}") };
    online::base_url(&whole).map_err(|why| why.to_string())
}

#[derive(Args)]
struct Guards {
    /// Requests a second from one address; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 2000)]
    max_requests: u32,
    /// Ask for the operator's token on this machine too (automatic when MINI_ADVENTURE_TOKEN is set)
    #[arg(long)]
    require_token: bool,
}

/// A world's name, and the file of each domain in it.
fn domains_in(home: &Home, wanted: &Path) -> anyhow::Result<(String, Vec<String>)> {
    let world = home.catalogue().find(wanted)?;
    match domain_texts(&world.text) {
        texts if texts.is_empty() => bail!("{} is not a realm or a domain; try `realm`, or `lighthouse`", world.name),
        texts => Ok((world.stored_as, texts)),
    }
}
