//! Logging in, coming back, and finding out again where the player is.

use anyhow::{anyhow, bail};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;

use super::foreign::tame;
use super::{HUB_TIMEOUT, Remote};
use crate::engine::text::{Block, clip, printable};
use crate::online::RESULT_HEADER;
use crate::online::peer::{PeerResponse, base_url};
use crate::quests::realm::client::GOAL;
use crate::quests::realm::markup::{self, escape, plain};

impl Remote {
    /// Takes in what `/login` or `/resume` says, and gives the domain's name and description.
    fn welcomed(&mut self, response: &PeerResponse) -> Option<String> {
        let reply = response.json().filter(|_| response.is_ok())?;
        let domain = &reply["domain"];
        base_url(domain["url"].as_str()?).ok()?;
        (self.login.user, self.login.secret) = (reply.get("id")?.clone(), reply.get("secret")?.clone());
        self.move_to(domain["url"].as_str());
        self.is_adrift = response.header(RESULT_HEADER) == Some("absent");
        self.standing.domain = tame(&plain(domain["name"].as_str().unwrap_or_default()));
        Some(format!(
            "<strong>{}</strong>. {}",
            escape(&self.standing.domain),
            domain["description"].as_str().unwrap_or_default()
        ))
    }

    pub(super) fn enter(&mut self, is_known: bool, name: &str) -> anyhow::Result<Vec<Block>> {
        let (hub, mut blocks) = (self.hub.clone(), vec![Block::prose(GOAL), Block::gap()]);
        let silent = |failure| anyhow!("the hub at {hub} {failure}");
        if is_known {
            let mut response = self.call_hub("/resume", json!({})).map_err(silent)?;
            let welcome = self.welcomed(&response);
            // Another's hub has no such route, but may still know the login.
            if matches!(response.status, 404 | 405) {
                response = self.call_hub("/command", json!({ "command": ["region"] })).map_err(silent)?;
            }
            match response.status {
                200 => {
                    return Ok([
                        vec![Block::aside(&format!("Welcome back, {name}."))],
                        markup::read(&welcome.unwrap_or(response.text())),
                    ]
                    .concat());
                }
                403 => self.keyring.set_aside(),
                _ => bail!(
                    "the hub at {hub} will not let you back in: {}",
                    response.error().map_or(format!("status {}", response.status), |error| tame(&error))
                ),
            }
            blocks.insert(0, Block::aside("This hub no longer knows your login, so you start afresh."));
        }
        let route = format!("/login?name={}", utf8_percent_encode(name, NON_ALPHANUMERIC));
        let mut response =
            self.runtime.block_on(self.peers.to(&hub, &route).within(HUB_TIMEOUT).get()).map_err(silent)?;
        if response.status == 404 {
            response =
                self.runtime.block_on(self.peers.to(&hub, "/login").within(HUB_TIMEOUT).get()).map_err(silent)?;
        }
        match (self.welcomed(&response), response.error()) {
            (Some(welcome), _) => Ok([blocks, markup::read(&welcome)].concat()),
            (_, Some(error)) => bail!("the hub at {hub} will not let you in: {}", clip(&printable(&error), 200)),
            _ => bail!("{hub} does not answer as a hub does (status {})", response.status),
        }
    }

    /// Asks the hub where the player is. It tells the domain again if it is in doubt, or the domain says `absent`.
    pub(super) fn find_feet(&mut self, absent: bool) {
        if let Ok(response) = self.call_hub("/resume", json!({ "absent": absent })) {
            self.is_adrift = response.status == 429 || response.status >= 500;
            self.welcomed(&response);
        }
    }
}
