//! The client's link to a hub and its domains, ours or anyone's.

mod domain;
mod entering;
mod foreign;
mod logins;
mod shown;

use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::runtime::Runtime;

use self::foreign::{answer_of, items_in, panes_of, pared, tame};
use self::logins::{Keyring, Login};
use self::shown::Shown;
use super::hub::Scorecard;
use super::peer::{NoResponse, PeerResponse, Peers, base_url};
use super::{DOMAIN_HEADER, PANES_HEADER, RESULT_HEADER};
use crate::engine::play::{Deed, Ending, Game, Outcome, Tally, into_game};
use crate::engine::prompt::{Cost, Reply, Sort, key};
use crate::engine::text::{Block, Tone, clip, resembling};
use crate::quests::realm::client::{Client, Link, reply_of};
use crate::quests::realm::never_reaches_a_domain;
use crate::quests::realm::protocol::{Answer, Sight};
use crate::quests::realm::view::Standing;

/// A domain may wait three seconds for the hub, and the hub as long for each of two domains.
const DOMAIN_TIMEOUT: Duration = Duration::from_secs(4);
const HUB_TIMEOUT: Duration = Duration::from_secs(8);

/// Words that the prompt has a use for, and that other people's puzzles have too.
const SHARED: &str = "play start begin type list stop cancel hint clue help undo score quit abandon exit map journal";

struct Remote {
    runtime: Runtime,
    peers: Peers,
    hub: String,
    keyring: Keyring,
    login: Login,
    standing: Standing,
    shown: Shown,
    total: u32,
    /// The domain may not have heard the player arrive, or may no longer be the right one.
    is_adrift: bool,
    /// Something has gone unanswered during this command, so the panes are not worth another wait.
    hub_is_silent: bool,
    had_won: bool,
    log: VecDeque<String>,
    turn: u32,
    opening: Reply,
    fate: Option<Outcome>,
}

/// Logs in, or goes on with the login that is remembered for this hub and name.
pub(crate) fn join(folder: &Path, hub: &str, name: &str) -> anyhow::Result<Box<dyn Game>> {
    let keyring = Keyring::new(folder, hub, name);
    let remembered = keyring.read()?;
    let mut remote = Remote {
        // The worker notices when a server closes a connection while the player thinks.
        runtime: tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?,
        peers: Peers::new()?,
        hub: hub.to_owned(),
        keyring,
        login: remembered.clone().unwrap_or_default(),
        standing: Standing::default(),
        shown: Shown::default(),
        total: 0,
        is_adrift: false,
        hub_is_silent: false,
        had_won: false,
        log: VecDeque::new(),
        turn: 0,
        opening: Reply::default(),
        fate: None,
    };
    let mut blocks = remote.enter(remembered.is_some(), name)?;
    blocks.extend(
        remote
            .keyring
            .write(&remote.login)
            .err()
            .map(|error| Block::prose(Tone::Danger.mark(format!("Note: {error:#}.")))),
    );
    blocks.extend([Block::gap()].into_iter().chain(reply_of(&remote.ask_domain(&["look".to_owned()])).blocks));
    remote.refresh();
    (remote.opening, remote.had_won) = (Reply::of(blocks), remote.has_won());
    Ok(into_game(Client(remote), "online"))
}

impl Remote {
    fn call_hub(&mut self, route: &str, mut body: Value) -> Result<PeerResponse, NoResponse> {
        (body["user"], body["secret"]) = (self.login.user.clone(), self.login.secret.clone());
        let response = self
            .runtime
            .block_on(self.peers.to(&self.hub, route).header(PANES_HEADER, "1").within(HUB_TIMEOUT).post(&body));
        self.hub_is_silent |= response.is_err();
        if let Some(Scorecard { domain, score, total, finished, domains }) = response.as_ref().ok().and_then(panes_of) {
            self.standing =
                Standing { domain: tame(&domain), score, finished, domains, ..std::mem::take(&mut self.standing) };
            self.total = total;
        }
        response
    }

    fn move_to(&mut self, url: Option<&str>) {
        if let Some(url) = url.and_then(|url| base_url(url).ok()).filter(|url| *url != self.login.domain) {
            (self.login.domain, self.standing.sight, self.shown) = (url, Sight::default(), Shown::default());
        }
    }

    fn refresh(&mut self) {
        self.read_inventory();
        self.hub_is_silent = false;
    }

    fn read_inventory(&mut self) {
        if !self.hub_is_silent
            && let Ok(response) = self.call_hub("/command", json!({ "command": ["inventory"] }))
            && response.is_ok()
        {
            self.standing.inventory = items_in(&response.text());
        }
    }

    fn has_won(&self) -> bool {
        self.standing.domains > 0 && self.standing.finished >= self.standing.domains
    }

    fn remember(&mut self, words: &[String]) {
        self.log.drain(..self.log.len().saturating_sub(49));
        self.log.push_back(clip(&words.join(" "), 200).into_owned());
    }

    fn call_domain(&mut self, words: &[String]) -> Result<PeerResponse, NoResponse> {
        let body = json!({ "user": self.login.user, "command": words });
        let request = self.peers.to(&self.login.domain, "/command").header(PANES_HEADER, "1");
        let response = self.runtime.block_on(request.within(DOMAIN_TIMEOUT).post(&body))?;
        if let Some(Sight { place, items, scenery, exits }) = panes_of(&response) {
            self.standing.sight = Sight {
                place: tame(&place),
                items: items.iter().map(|(name, id)| (tame(name), *id)).collect(),
                scenery: scenery.iter().map(|name| tame(name)).collect(),
                exits: exits.iter().map(|(way, to)| (tame(way), tame(to))).collect(),
            };
        }
        Ok(response)
    }
}

impl Link for Remote {
    type State = ();

    const IS_REMOTE: bool = true;

    /// Only the domain could say, so all but looking is taken to cost. A hint is free online.
    fn cost(&self, words: &[String]) -> Cost {
        if words.first().is_some_and(|verb| verb == "look" || verb == "hint") { Cost::Nothing } else { Cost::Real }
    }

    fn has_verb(&self, word: &str) -> bool {
        Link::sort_of(self, word).is_none()
    }

    fn sort_of(&self, phrase: &str) -> Option<Sort> {
        let Standing { sight, inventory, .. } = &self.standing;
        let mut things = sight.items.iter().chain(inventory).map(|(name, _)| name).chain(&sight.scenery);
        things.any(|name| key(name) == phrase).then_some(Sort::Thing)
    }

    fn held_as(&self, _word: &str) -> Option<String> {
        None
    }

    fn ask_hub(&mut self, words: &[String]) -> Answer {
        let verb = words.first().map_or("", String::as_str);
        let body = match verb {
            "report" => json!({ "command": words, "log": self.log }),
            "praise" => json!({ "command": words }),
            // "and" parts the things to drop; "the" would only confuse another's hub.
            _ => json!({ "command": pared(words) }),
        };
        self.remember(words);
        match self.call_hub("/command", body) {
            Ok(response) => {
                self.move_to(response.header(DOMAIN_HEADER));
                if verb == "journey" && (response.is_ok() || response.status >= 500) {
                    self.is_adrift = !response.is_ok() || response.header(RESULT_HEADER) == Some("absent");
                    let _ = self.keyring.write(&self.login);
                }
                let answer = answer_of("hub", &response);
                // A drop changes what lies here, which only the domain can say.
                if verb == "drop" && answer.acted && !self.standing.sight.place.is_empty() {
                    let _ = self.call_domain(&["look".to_owned()]);
                }
                answer
            }
            Err(failure) => {
                self.is_adrift |= verb == "journey";
                Answer::refuse(format!(
                    "The hub {failure}. Nothing that it has told you is lost; try again in a moment."
                ))
            }
        }
    }

    fn ask_domain(&mut self, words: &[String]) -> Answer {
        self.command_domain(words)
    }

    fn shares(&self, word: &str) -> bool {
        self.is_in_anothers_domain() && SHARED.split(' ').any(|shared| shared == word)
    }

    /// Only the domain can tell, so it is given all but what is plainly meant for the prompt or the hub.
    fn understands(&self, words: &[String]) -> bool {
        let first = words.first().map(|word| key(word)).unwrap_or_default();
        // A cannon can be loaded, and a cat saved.
        let is_a_habit = words.len() == 1 && matches!(first.as_str(), "" | "save" | "load" | "undo" | "restart");
        !is_a_habit && !never_reaches_a_domain(&first) && resembling(&first, ["journey", "inventory"]).is_empty()
    }

    fn standing(&self) -> Standing {
        self.standing.clone()
    }

    fn conclude(&mut self, reply: &mut Reply) -> Vec<Deed> {
        self.refresh();
        self.turn = self.turn.saturating_add(reply.acted.into());
        self.fate = (self.has_won() && !self.had_won).then_some(Outcome::Won);
        Vec::new()
    }

    fn give_up(&mut self) -> Reply {
        self.keyring.set_aside();
        self.fate = Some(Outcome::Abandoned);
        Reply::say("You leave this realm for good. If you join it again, you will start afresh.")
    }

    fn state(&self) -> &() {
        &()
    }

    fn fork(&self) -> Option<Self> {
        None
    }

    fn opening(&self) -> Reply {
        self.opening.clone()
    }

    fn recap(&self) -> Reply {
        self.opening()
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn tally(&self) -> Tally {
        Tally(vec![("The hub's score x 1,000".to_owned(), self.total.into())])
    }

    fn ending(&self) -> Option<Ending> {
        let outcome = self.fate?;
        let cause = if outcome == Outcome::Won { "finished every domain" } else { "left the realm" };
        let lesson = format!("The scoreboard is at {}/.", self.hub);
        Some(Ending { lesson, ..Ending::plain(outcome, cause, self.tally()) })
    }
}
