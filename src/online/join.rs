//! The client's link to a hub and its domains, ours or anyone's.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use anyhow::{anyhow, bail};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::hub::Panes as HubPanes;
use super::logins::{Keyring, Login};
use super::peer::{Heard, Peers, Silence, base_url};
use super::{DOMAIN_HEADER, PANES_HEADER, RESULT_HEADER};
use crate::engine::ending::{Ending, Outcome, Tally};
use crate::engine::prompt::key;
use crate::engine::prose::Tone;
use crate::engine::quest::Playing;
use crate::engine::reply::{Block, Reply};
use crate::engine::run::Game;
use crate::engine::scene::{Panes, Scene};
use crate::engine::text::{clip, printable, resembling};
use crate::quests::realm::client::{GOAL, Link, Standing, reply_of};
use crate::quests::realm::markup::{self, escape, plain};
use crate::quests::realm::protocol::{Answer, ItemId, Sight};

/// A domain may wait three seconds for the hub, and the hub as long for each of two domains.
const DOMAIN_PATIENCE: Duration = Duration::from_secs(4);
const HUB_PATIENCE: Duration = Duration::from_secs(8);
/// The protocol's usual client leaves these out, and other people's domains count on it.
const UNSAID: &str = "a an the about at by for from in inside into of off on onto through to under upon using with";
/// Words that the prompt should answer or mend itself.
const OURS: [&str; 13] = [
    "journey",
    "region",
    "inventory",
    "praise",
    "report",
    "score",
    "help",
    "quit",
    "drop",
    "save",
    "load",
    "undo",
    "restart",
];

struct Remote {
    runtime: Runtime,
    peers: Peers,
    hub: String,
    keyring: Keyring,
    login: Login,
    standing: Standing,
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
    Ok(Box::new(remote))
}

fn panes_of<T: DeserializeOwned>(heard: &Heard) -> Option<T> {
    serde_json::from_slice(&percent_decode_str(heard.header(PANES_HEADER)?).collect::<Vec<u8>>()).ok()
}

/// One short line, from anyone.
fn tame(text: &str) -> String {
    clip(&printable(text), 60).into_owned()
}

/// A reply of any shape, as markup.
fn answer_of(who: &str, heard: &Heard) -> Answer {
    let markup = match heard.json() {
        _ if heard.status >= 500 || (300..400).contains(&heard.status) => {
            format!(
                "The {who} failed on that command (status {}). You have all your things, and can try something else.",
                heard.status
            )
        }
        _ if let Some(error) = heard.error() => format!("The {who} says: {}", escape(&error)),
        Some(Value::String(text)) => text,
        Some(Value::Object(fields)) if fields.values().any(Value::is_string) => {
            fields.values().filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
        }
        _ => heard.text(),
    };
    let result = heard.header(RESULT_HEADER);
    Answer {
        markup,
        refused: !heard.is_ok() || matches!(result, Some("refused" | "absent")),
        acted: result.is_none_or(|result| result == "acted") && heard.is_ok(),
    }
}

/// The rows of an `inventory`: "- key (12)".
fn items_in(markup: &str) -> Vec<(String, ItemId)> {
    let item = |block: &Block| {
        let Block::Prose(row) = block else { return None };
        let (name, id) = row.text().strip_prefix("- ")?.rsplit_once(" (")?;
        Some((tame(name), id.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()?))
    };
    markup::read(markup).iter().filter_map(item).collect()
}

impl Remote {
    fn call_hub(&mut self, route: &str, mut body: Value) -> Result<Heard, Silence> {
        (body["user"], body["secret"]) = (self.login.user.clone(), self.login.secret.clone());
        let heard = self
            .runtime
            .block_on(self.peers.to(&self.hub, route).header(PANES_HEADER, "1").within(HUB_PATIENCE).post(&body));
        self.hub_is_silent |= heard.is_err();
        if let Some(HubPanes { domain, score, total, finished, domains }) = heard.as_ref().ok().and_then(panes_of) {
            self.standing =
                Standing { domain: tame(&domain), score, finished, domains, ..std::mem::take(&mut self.standing) };
            self.total = total;
        }
        heard
    }

    fn move_to(&mut self, url: Option<&str>) {
        if let Some(url) = url.and_then(|url| base_url(url).ok()).filter(|url| *url != self.login.domain) {
            (self.login.domain, self.standing.sight) = (url, Sight::default());
        }
    }

    /// Takes in what `/login` or `/resume` says, and gives the domain's name and description.
    fn welcomed(&mut self, heard: &Heard) -> Option<String> {
        let reply = heard.json().filter(|_| heard.is_ok())?;
        let domain = &reply["domain"];
        base_url(domain["url"].as_str()?).ok()?;
        (self.login.user, self.login.secret) = (reply.get("id")?.clone(), reply.get("secret")?.clone());
        self.move_to(domain["url"].as_str());
        self.is_adrift = heard.header(RESULT_HEADER) == Some("absent");
        self.standing.domain = tame(&plain(domain["name"].as_str().unwrap_or_default()));
        Some(format!(
            "<strong>{}</strong>. {}",
            escape(&self.standing.domain),
            domain["description"].as_str().unwrap_or_default()
        ))
    }

    fn enter(&mut self, is_known: bool, name: &str) -> anyhow::Result<Vec<Block>> {
        let (hub, mut blocks) = (self.hub.clone(), vec![Block::prose(GOAL), Block::gap()]);
        let silent = |silence| anyhow!("the hub at {hub} {silence}");
        if is_known {
            let mut heard = self.call_hub("/resume", json!({})).map_err(silent)?;
            let welcome = self.welcomed(&heard);
            // Another's hub has no such route, but may still know the login.
            if matches!(heard.status, 404 | 405) {
                heard = self.call_hub("/command", json!({ "command": ["region"] })).map_err(silent)?;
            }
            match heard.status {
                200 => {
                    return Ok([
                        vec![Block::aside(&format!("Welcome back, {name}."))],
                        markup::read(&welcome.unwrap_or(heard.text())),
                    ]
                    .concat());
                }
                403 => self.keyring.set_aside(),
                _ => bail!(
                    "the hub at {hub} will not let you back in: {}",
                    tame(&plain(&answer_of("hub", &heard).markup))
                ),
            }
            blocks.insert(0, Block::aside("This hub no longer knows your login, so you start afresh."));
        }
        let route = format!("/login?name={}", utf8_percent_encode(name, NON_ALPHANUMERIC));
        let mut heard =
            self.runtime.block_on(self.peers.to(&hub, &route).within(HUB_PATIENCE).get()).map_err(silent)?;
        if heard.status == 404 {
            heard = self.runtime.block_on(self.peers.to(&hub, "/login").within(HUB_PATIENCE).get()).map_err(silent)?;
        }
        match (self.welcomed(&heard), heard.error()) {
            (Some(welcome), _) => Ok([blocks, markup::read(&welcome)].concat()),
            (_, Some(error)) => bail!("the hub at {hub} will not let you in: {}", clip(&printable(&error), 200)),
            _ => bail!("{hub} does not answer as a hub does (status {})", heard.status),
        }
    }

    /// Asks the hub where the player is, and to tell the domain again.
    fn find_feet(&mut self) {
        if let Ok(heard) = self.call_hub("/resume", json!({})) {
            self.is_adrift = heard.status == 429 || heard.status >= 500;
            self.welcomed(&heard);
        }
    }

    fn refresh(&mut self) {
        if !self.hub_is_silent
            && let Ok(heard) = self.call_hub("/command", json!({ "command": ["inventory"] }))
            && heard.is_ok()
        {
            self.standing.inventory = items_in(&heard.text());
        }
        self.hub_is_silent = false;
    }

    fn has_won(&self) -> bool {
        self.standing.domains > 0 && self.standing.finished >= self.standing.domains
    }

    fn remember(&mut self, words: &[String]) {
        self.log.drain(..self.log.len().saturating_sub(49));
        self.log.push_back(clip(&words.join(" "), 200).into_owned());
    }

    fn call_domain(&mut self, words: &[String]) -> Result<Heard, Silence> {
        let body = json!({ "user": self.login.user, "command": words });
        self.runtime.block_on(
            self.peers.to(&self.login.domain, "/command").header(PANES_HEADER, "1").within(DOMAIN_PATIENCE).post(&body),
        )
    }
}

/// Words as the protocol's usual client would send them.
fn pared(words: &[String]) -> Vec<String> {
    let plain = words
        .iter()
        .map(|word| word.to_lowercase().replace(|c: char| !c.is_alphanumeric() && !matches!(c, '-' | '_'), ""));
    let plain: Vec<String> = plain.filter(|word| !word.is_empty()).collect();
    let pared: Vec<String> =
        plain.iter().filter(|word| !UNSAID.split(' ').any(|unsaid| unsaid == *word)).cloned().collect();
    if pared.is_empty() || pared == ["go"] { plain } else { pared }
}

impl Link for Remote {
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
            Ok(heard) => {
                self.move_to(heard.header(DOMAIN_HEADER));
                if verb == "journey" && (heard.is_ok() || heard.status >= 500) {
                    self.is_adrift = !heard.is_ok() || heard.header(RESULT_HEADER) == Some("absent");
                    let _ = self.keyring.write(&self.login);
                }
                answer_of("hub", &heard)
            }
            Err(silence) => {
                self.is_adrift |= verb == "journey";
                Answer::refuse(format!(
                    "The hub {silence}. Nothing that it has told you is lost; try again in a moment."
                ))
            }
        }
    }

    fn ask_domain(&mut self, words: &[String]) -> Answer {
        // Only our own domains give a sight, and they take words as they were typed.
        let words = if self.standing.sight.place.is_empty() { pared(words) } else { words.to_vec() };
        let was_adrift = self.is_adrift;
        self.remember(&words);
        was_adrift.then(|| self.find_feet());
        let mut heard = self.call_domain(&words);
        let is_absent = |heard: &Heard| heard.status == 409 || heard.header(RESULT_HEADER) == Some("absent");
        if !was_adrift && heard.as_ref().is_ok_and(is_absent) {
            self.find_feet();
            heard = self.call_domain(&words);
        }
        let heard = match heard {
            Ok(heard) => heard,
            Err(silence) => {
                return Answer::refuse(format!(
                    "This domain {silence}. You have all your things, and can try again or <code>journey</code> away."
                ));
            }
        };
        if let Some(Sight { place, items, scenery, exits }) = panes_of(&heard) {
            self.standing.sight = Sight {
                place: tame(&place),
                items: items.iter().map(|(name, id)| (tame(name), *id)).collect(),
                scenery: scenery.iter().map(|name| tame(name)).collect(),
                exits: exits.iter().map(|(way, to)| (tame(way), tame(to))).collect(),
            };
        }
        answer_of("domain", &heard)
    }

    /// Only the domain can tell, so it is given all but what is plainly meant for the prompt or the hub.
    fn understands(&self, words: &[String]) -> bool {
        let first = words.first().map(|word| key(word)).unwrap_or_default();
        !first.is_empty() && !OURS.contains(&first.as_str()) && resembling(&first, ["journey", "inventory"]).is_empty()
    }

    fn standing(&self) -> Standing {
        self.standing.clone()
    }

    fn conclude(&mut self, reply: &mut Reply) {
        // A drop changes what lies here, which only the domain can say.
        let has_dropped = reply.acted && self.log.back().is_some_and(|line| line.starts_with("drop "));
        if has_dropped && !self.standing.sight.place.is_empty() {
            self.ask_domain(&["look".to_owned()]);
            self.log.pop_back();
        }
        self.refresh();
        self.turn = self.turn.saturating_add(reply.acted.into());
        self.fate = (self.has_won() && !self.had_won).then_some(Outcome::Won);
    }

    fn give_up(&mut self) -> Reply {
        self.keyring.set_aside();
        self.fate = Some(Outcome::Abandoned);
        Reply::say("You leave this realm for good. If you join it again, you will start afresh.")
    }
}

impl Playing for Remote {
    fn opening(&self) -> Reply {
        self.opening.clone()
    }

    fn recap(&self) -> Reply {
        self.opening()
    }

    fn place(&self) -> Cow<'_, str> {
        if self.standing.sight.place.is_empty() { &self.standing.domain } else { &self.standing.sight.place }.into()
    }

    fn level(&self) -> &str {
        "online"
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
        Some(Ending {
            outcome,
            cause: cause.to_owned(),
            killer: None,
            lesson,
            tally: self.tally(),
            secrets: Vec::new(),
            art: "",
        })
    }

    fn scene(&self) -> Scene {
        self.standing.scene()
    }

    fn panes(&self) -> Panes {
        self.standing.panes()
    }

    /// The servers keep the run.
    fn save(&self) -> serde_json::Result<Box<RawValue>> {
        serde_json::value::to_raw_value(&())
    }
}
