//! The hub behind HTTP. Nothing is locked while it waits for a domain, because domains call back.

mod domains;
mod feedback;
mod login;
mod page;
mod players;
mod recall;
mod setup;

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::time::Instant;

use axum::Router;
use axum::extract::State;
use axum::routing::{get, post};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

pub(crate) use self::feedback::feedback;
pub(super) use self::players::Scorecard;
use super::database;
use super::domain::Services;
use super::http::Fault;
use crate::engine::text::clip;
use crate::quests::realm::hub::{Hub, Traveller};
use crate::quests::realm::protocol::{ItemId, Registration};

/// Whether some JSON is small and shallow enough to be stored as the name of a place.
fn is_place(value: &serde_json::Value) -> bool {
    let json = value.to_string();
    json.len() <= 4096 && json.matches(['[', '{']).count() <= 32
}

/// A domain, as it is stored.
#[derive(Clone, Serialize, Deserialize)]
struct Member {
    /// A path alone, for a domain in this process.
    url: String,
    secret: String,
    registration: Registration,
    /// How often it has been invited again. Each time, it may have forgotten its players.
    #[serde(default)]
    returns: u32,
}

/// All that set-up decides.
#[derive(Clone, Default)]
struct Roster {
    hub: Hub,
    /// Each domain's URL and secret.
    addresses: Vec<(String, String)>,
    /// Each domain's [`Member::returns`].
    returns: Vec<u32>,
    is_playing: bool,
}

impl Roster {
    fn admit(&mut self, member: Member) -> Vec<ItemId> {
        self.addresses.push((member.url, member.secret));
        self.returns.push(member.returns);
        self.hub.register(member.registration)
    }

    fn has(&self, url: &str) -> bool {
        self.domain_at(url).is_some()
    }

    fn domain_at(&self, url: &str) -> Option<usize> {
        self.addresses.iter().position(|(known, _)| known == url)
    }

    /// "domain 2 (Gannet Rock)"
    fn name_of(&self, domain: usize) -> String {
        format!("domain {} ({})", domain + 1, self.hub.title(domain))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct User {
    secret: String,
    traveller: Traveller,
    /// The last things that the hub saw them do, to go with a report.
    log: VecDeque<String>,
    /// Their domain's [`Member::returns`] when it last heard them arrive. Nothing, while that is in doubt.
    #[serde(default)]
    arrival: Option<u32>,
}

impl User {
    fn note(&mut self, deed: String) {
        const KEPT: usize = 12;
        self.log.drain(..self.log.len().saturating_sub(KEPT - 1));
        self.log.push_back(clip(&deed, 80).into_owned());
    }
}

/// Changes one user, if there is such a user.
fn with_user<T>(
    db: &Connection,
    id: i64,
    change: impl FnOnce(&mut User) -> anyhow::Result<T>,
) -> anyhow::Result<Option<T>> {
    let Some(before) = database::record::<User>(db, "SELECT record FROM users WHERE id = ?", [id])? else {
        return Ok(None);
    };
    let mut user = before.clone();
    let result = change(&mut user)?;
    if user != before {
        db.prepare_cached("UPDATE users SET record = ? WHERE id = ?")?.execute((serde_json::to_string(&user)?, id))?;
    }
    if user.traveller.total() != before.traveller.total() {
        db.prepare_cached("UPDATE board SET total = ? WHERE user = ?")?.execute((user.traveller.total(), id))?;
    }
    Ok(Some(result))
}

/// Things that are under way. Each is let go when its [`Claim`] is dropped.
#[derive(Default)]
struct Claims<T = String>(Mutex<HashSet<T>>);

struct Claim<'a, T: Clone + Eq + Hash = String>(&'a Claims<T>, T);

impl<T: Clone + Eq + Hash> Claims<T> {
    fn all(&self) -> std::sync::MutexGuard<'_, HashSet<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take(&self, what: T) -> Option<Claim<'_, T>> {
        let is_new = self.all().insert(what.clone());
        is_new.then(|| Claim(self, what))
    }
}

impl<T: Clone + Eq + Hash> Drop for Claim<'_, T> {
    fn drop(&mut self) {
        self.0.all().remove(&self.1);
    }
}

pub(super) struct HubServer {
    services: Arc<Services>,
    roster: RwLock<Arc<Roster>>,
    /// Held while the roster is changed, which makes no call.
    changing: tokio::sync::Mutex<()>,
    /// The URLs of the domains that are being invited, each with its place in the roster if it has one.
    invited: Claims<(String, Option<usize>)>,
    /// When each domain last failed to let a player in, unless it has let one in since.
    failures: Mutex<HashMap<usize, Instant>>,
    /// The users who are in the middle of a journey or a drop.
    busy: Claims,
    /// Where this process can reach itself.
    inside: String,
    /// Where others can, if the operator has said.
    public: Option<String>,
}

type Server = State<Arc<HubServer>>;

impl HubServer {
    pub(super) async fn open(
        services: Arc<Services>,
        inside: String,
        public: Option<String>,
    ) -> anyhow::Result<Arc<Self>> {
        let roster = services.database.run(load).await?;
        let (changing, invited, failures, busy) = Default::default();
        Ok(Arc::new(Self {
            services,
            roster: RwLock::new(Arc::new(roster)),
            changing,
            invited,
            failures,
            busy,
            inside,
            public,
        }))
    }

    fn roster(&self) -> Arc<Roster> {
        Arc::clone(&self.roster.read().unwrap_or_else(PoisonError::into_inner))
    }

    fn in_play(&self) -> Result<Arc<Roster>, Fault> {
        Some(self.roster())
            .filter(|roster| roster.is_playing)
            .ok_or_else(|| Fault::new(409, "the hub is still being set up"))
    }

    pub(super) fn domains(&self) -> usize {
        self.roster().addresses.len()
    }

    pub(super) fn is_playing(&self) -> bool {
        self.roster().is_playing
    }

    pub(super) fn router(self: Arc<Self>) -> Router {
        Router::new()
            .route("/", get(page::page))
            .route("/mode", get(setup::mode).post(setup::set_mode))
            .route("/domain", post(setup::domain))
            .route("/register", post(setup::register))
            .route("/newhub", post(async || Fault::new(400, "this is a hub, not a domain")))
            .route("/login", get(login::login).head(async || Fault::new(405, "to log in, use GET")))
            .route("/resume", post(login::resume))
            .route("/command", post(players::command))
            .route("/transfer", post(domains::transfer))
            .route("/query", post(domains::query))
            .route("/score", post(domains::score))
            .with_state(self)
    }
}

/// The hub is in play once it has the seed of its deal.
fn load(db: &Connection) -> anyhow::Result<Roster> {
    let mut roster = Roster::default();
    database::records(db, "SELECT record FROM members ORDER BY number")?
        .into_iter()
        .for_each(|member| drop(roster.admit(member)));
    if let Some(seed) = database::setting::<String>(db, "seed")? {
        roster.hub.deal(seed.parse()?);
        roster.is_playing = true;
    }
    Ok(roster)
}
