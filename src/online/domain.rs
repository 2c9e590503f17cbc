//! A domain behind HTTP, with a visit for each user.
//!
//! A command is committed here first, together with what the hub must be told. The hub is then
//! told, and if that fails it is told before the user's next command.

use std::sync::{Arc, PoisonError, RwLock};

use anyhow::{Context, anyhow};
use axum::Router;
use axum::extract::State;
use axum::http::HeaderValue;
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::post;
use serde::Deserialize;
use serde_json::{Value, json};

use super::database::{self, Database};
use super::guard::{Guard, is_secret};
use super::http::{self, Fault, Handled, HttpRequest, done, need, with};
use super::log::log;
use super::membership::Membership;
use super::peer::{Peers, base_url, failure_of};
use super::{PANES_HEADER, RESULT_HEADER};
use crate::engine::text::clip;
use crate::quests::realm::domain::{Domain, Host, Visit};
use crate::quests::realm::parse_domain;
use crate::quests::realm::protocol::{Answer, Arrival, Call, FINISHED, INVENTORY, Item, ItemId, Sight};

struct Joined {
    membership: Membership,
    host: Host,
}

/// What the domains in one process share.
pub(super) struct Services {
    pub(super) database: Database,
    pub(super) peers: Peers,
    pub(super) guard: Guard,
}

pub(super) struct DomainServer {
    services: Arc<Services>,
    /// Tells its rows from those of other domains in the same database.
    slot: i64,
    text: String,
    /// Where its hub can reach it.
    url: String,
    /// The hub that it may join without the operator's say.
    hub: Option<String>,
    joined: RwLock<Option<Arc<Joined>>>,
}

type Server = State<Arc<DomainServer>>;

pub(super) fn domain_in(text: &str) -> anyhow::Result<Arc<Domain>> {
    parse_domain(text).map(Arc::new).context("a stored domain file can't be read")
}

impl DomainServer {
    pub(super) async fn open(
        services: Arc<Services>,
        slot: i64,
        text: String,
        url: String,
        hub: Option<String>,
    ) -> anyhow::Result<Arc<Self>> {
        let stored = services.database.run(move |db| Membership::read(db, slot)).await?;
        let server = Self { services, slot, text, url, hub, joined: RwLock::default() };
        stored.map(|membership| server.remember(membership)).transpose()?;
        Ok(Arc::new(server))
    }

    fn remember(&self, membership: Membership) -> anyhow::Result<()> {
        let host = Host::new(domain_in(&membership.text)?, &membership.items)
            .context("the hub did not give an id for each item")?;
        *self.joined.write().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(Joined { membership, host }));
        Ok(())
    }

    fn joined(&self) -> Option<Arc<Joined>> {
        self.joined.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(super) fn hub(&self) -> Option<String> {
        self.joined().map(|joined| joined.membership.hub.clone())
    }

    /// Whether its players are on an older copy of the file than the one that it was started with.
    pub(super) fn is_outdated(&self) -> bool {
        self.joined().is_some_and(|joined| joined.membership.text != self.text)
    }

    /// A hub that invites it again wants the items that it knows, so the copy of the file that it has is tried too.
    pub(super) async fn register(&self, hub: &str) -> Result<(), Fault> {
        let mut membership = self.ask_to_join(hub, &self.text).await;
        if let Some(joined) = self.joined().filter(|_| self.is_outdated())
            && membership.as_ref().is_err_and(|fault| fault.status == 409)
        {
            membership = self.ask_to_join(hub, &joined.membership.text).await;
        }
        let (slot, membership) = (self.slot, membership?);
        self.remember(self.services.database.run(move |db| membership.adopt(db, slot)).await?)?;
        log("join", &format!("this domain has joined the hub at {hub}"));
        Ok(())
    }

    async fn ask_to_join(&self, hub: &str, text: &str) -> Result<Membership, Fault> {
        let registration = domain_in(text)?.registration();
        let count = registration.items.len();
        let body = json!({ "url": self.url, "name": registration.name, "description": registration.description, "items": registration.items });
        let mut call = self.services.peers.to(hub, "/register");
        // The token goes only to the hub that the operator named.
        if self.hub.as_deref() == Some(hub) {
            call = call.header("authorization", &format!("Bearer {}", self.services.guard.token));
        }
        let response = call.post(&body).await.map_err(|failure| Fault::new(424, format!("the hub {failure}")))?;
        let read = |reply: Value| {
            let items: Vec<ItemId> =
                serde_json::from_value(reply["items"].clone()).ok().filter(|items: &Vec<_>| items.len() == count)?;
            let secret = reply["secret"].as_str()?.to_owned();
            Some(Membership { hub: hub.to_owned(), id: reply.get("id")?.clone(), secret, items, text: text.to_owned() })
        };
        let Some(membership) = response.json().filter(|_| response.is_ok()).and_then(read) else {
            let why = response
                .error()
                .or((!response.is_ok()).then(|| response.text()))
                .unwrap_or("the hub's reply makes no sense".to_owned());
            return Err(Fault::new(
                if (400..500).contains(&response.status) { response.status } else { 424 },
                clip(&why, 300),
            ));
        };
        Ok(membership)
    }

    /// Changes one user's visit. A user who has never arrived has none, unless they are `arriving`.
    fn visit<T: Send + 'static, F: FnOnce(&Host, &mut Visit) -> T + Send + 'static>(
        &self,
        joined: &Arc<Joined>,
        user: i64,
        arriving: bool,
        change: F,
    ) -> impl Future<Output = anyhow::Result<Option<T>>> + use<T, F> {
        let (joined, slot) = (Arc::clone(joined), self.slot);
        self.services.database.run(move |db| {
            let before: Option<Visit> =
                database::record(db, "SELECT record FROM visits WHERE slot = ? AND user = ?", (slot, user))?;
            let Some(mut visit) = before.clone().or(arriving.then(Visit::default)) else { return Ok(None) };
            if !joined.host.knows(&visit) {
                return Err(anyhow!("a visit does not fit its domain"));
            }
            let result = change(&joined.host, &mut visit);
            if before.as_ref() != Some(&visit) {
                let sql = "INSERT INTO visits VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET record = excluded.record";
                db.prepare_cached(sql)?.execute((slot, user, serde_json::to_string(&visit)?))?;
            }
            Ok(Some(result))
        })
    }

    async fn call_hub(
        &self,
        joined: &Joined,
        user: i64,
        route: &str,
        mut body: Value,
    ) -> Option<super::peer::PeerResponse> {
        let Membership { hub, id, secret, .. } = &joined.membership;
        (body["domain"], body["secret"], body["user"]) = (id.clone(), secret.as_str().into(), user.into());
        let hub = if hub.is_empty() { self.hub.as_deref()? } else { hub };
        let result = self.services.peers.to(hub, route).post(&body).await;
        if let Some(failure) = failure_of(&result) {
            log("failed", &format!("{route}: the hub at {hub} {failure}"));
        }
        // A hub that is busy or broken has not said no, and is asked again later.
        result.ok().filter(|response| response.status < 500 && response.status != 429)
    }

    /// Tells the hub what it is owed. Says whether it heard all of it.
    async fn deliver(&self, joined: &Arc<Joined>, user: i64, owed: Vec<Call>) -> bool {
        for call in owed {
            let (route, body) = match &call {
                Call::Transfer { item, to } => ("/transfer", json!({ "item": item, "to": to })),
                Call::Score(score) => ("/score", json!({ "score": f64::from(*score) / f64::from(FINISHED) })),
            };
            let Some(response) = self.call_hub(joined, user, route, body).await else { return false };
            // 409 means that it is so already.
            let denied = !response.is_ok() && response.status != 409;
            // This need not be waited for: if it is lost, the hub is only told twice.
            drop(self.visit(joined, user, false, move |host, visit| {
                visit.owed.retain(|other| *other != call);
                denied.then(|| host.denied(visit, &call))
            }));
        }
        true
    }

    /// A hub in the same process has a line of its own for it, with the player's name.
    fn log_a_player(&self, event: &str, what: &str) {
        if self.slot == 0 {
            log(event, what);
        }
    }

    /// The user that the hub is speaking of, if it is the hub.
    fn hubs_word(&self, request: &HttpRequest) -> Result<(Arc<Joined>, i64, Value), Fault> {
        let known = request.json().and_then(|body| {
            let joined = self.joined().filter(|joined| is_secret(&body["secret"], &joined.membership.secret));
            let joined = joined.ok_or_else(|| Fault::new(403, "that is not this domain's secret"))?;
            Ok((joined, user_in(&body)?, body))
        });
        self.services.guard.forgive(request, known)
    }

    pub(super) fn router(self: Arc<Self>) -> Router {
        async fn to_any_page(mut reply: Response) -> Response {
            reply.headers_mut().insert("access-control-allow-origin", HeaderValue::from_static("*"));
            reply
        }
        let routes = [
            ("/newhub", post(newhub)),
            ("/arrive", post(arrive)),
            ("/depart", post(depart)),
            ("/dropped", post(dropped)),
            ("/command", post(command)),
        ];
        routes
            .into_iter()
            .fold(Router::new(), |router, (path, route)| router.route(path, route))
            .with_state(self)
            .layer(map_response(to_any_page))
    }
}

fn user_in(body: &Value) -> Result<i64, Fault> {
    need(body, "user")?.as_i64().ok_or_else(|| Fault::new(400, "`user` must be a whole number"))
}

async fn newhub(State(server): Server, request: HttpRequest) -> Handled {
    server.services.guard.count(&request)?;
    let hub = base_url(&request.text());
    if server.hub.is_none() || hub.as_ref().ok() != server.hub.as_ref() {
        let with_the_cure =
            |fault: Fault| Fault::new(403, format!("{}; or start the domain with --hub URL", fault.why));
        server.services.guard.operator(&request).map_err(with_the_cure)?;
    }
    if server.hub().as_deref() == Some("") {
        return Err(Fault::new(409, "this domain is part of its hub"));
    }
    server.register(&hub.map_err(|why| Fault::new(400, why.to_string()))?).await?;
    done("The domain has registered.")
}

async fn arrive(State(server): Server, request: HttpRequest) -> Handled {
    let (joined, user, body) = server.hubs_word(&request)?;
    let arrival = Arrival::deserialize(body)
        .map_err(|_| Fault::new(400, "`owned`, `carried`, `dropped` and `prize` must be lists of items"))?;
    server.visit(&joined, user, true, |host, visit| host.arrive(visit, arrival)).await?;
    server.log_a_player("join", "a player has arrived");
    done("Arrived.")
}

async fn depart(State(server): Server, request: HttpRequest) -> Handled {
    let (joined, user, _) = server.hubs_word(&request)?;
    let leave = |_: &Host, visit: &mut Visit| {
        visit.depart();
        visit.owed.clone()
    };
    let owed = server.visit(&joined, user, false, leave).await?;
    server.deliver(&joined, user, owed.unwrap_or_default()).await;
    server.log_a_player("departure", "a player has left");
    done("Departed.")
}

async fn dropped(State(server): Server, request: HttpRequest) -> Handled {
    let (joined, user, body) = server.hubs_word(&request)?;
    let item = Item::deserialize(need(&body, "item")?).ok().filter(|item| item.id.is_some());
    let item = item.ok_or_else(|| Fault::new(400, "`item` must be an item, with its `id`"))?;
    let place =
        server.visit(&joined, user, false, |host, visit| visit.present.then(|| host.dropped(visit, item))).await?;
    // A hub takes any JSON for a place, so a refusal must not be JSON.
    Ok(place.flatten().map_or_else(|| http::text(409, "That user is not here."), |place| http::json(200, &place)))
}

/// How far a command got.
enum Played {
    Departed,
    /// The hub must be heard from first.
    Unsettled {
        owed: Vec<Call>,
        in_doubt: bool,
    },
    Done(Answer, Vec<Call>, Option<Sight>),
}

async fn command(State(server): Server, request: HttpRequest) -> Handled {
    server.services.guard.count(&request)?;
    let body = request.json()?;
    let (user, words, wants_panes) =
        (user_in(&body)?, Arc::new(http::words(&body)?), request.headers.contains_key(PANES_HEADER));
    let absent = |status, why: &str| Ok(with(http::text(status, why), RESULT_HEADER, "absent"));
    let stranger = || absent(200, "You have to journey to this domain before you can do anything in it.");
    let unsettled = || {
        Ok(http::answered(
            200,
            Answer::refuse("The hub can't be reached, so nothing was done. Try again in a moment."),
            None::<()>,
        ))
    };
    let Some(joined) = server.joined() else { return stranger() };
    let mut inventory: Option<Vec<ItemId>> = None;
    // Once to find that the hub is owed something, and once to play; and once more in case a drop came between.
    for _ in 0..3 {
        let (words, inventory_then) = (Arc::clone(&words), inventory.take());
        let play = move |host: &Host, visit: &mut Visit| {
            if let Some(inventory) = inventory_then {
                host.confirm(visit, &inventory);
            }
            match () {
                () if !visit.present => Played::Departed,
                () if visit.is_in_doubt() || !visit.owed.is_empty() => {
                    Played::Unsettled { owed: visit.owed.clone(), in_doubt: visit.is_in_doubt() }
                }
                () => Played::Done(
                    host.command(visit, &words),
                    visit.owed.clone(),
                    wants_panes.then(|| host.sight(visit)),
                ),
            }
        };
        match server.visit(&joined, user, false, play).await? {
            None => return stranger(),
            Some(Played::Departed) => return absent(409, "You have left this domain. Journey back to it first."),
            Some(Played::Unsettled { owed, in_doubt }) => {
                if !server.deliver(&joined, user, owed).await {
                    return unsettled();
                }
                if in_doubt {
                    let Some(response) =
                        server.call_hub(&joined, user, "/query", json!({ "location": INVENTORY })).await
                    else {
                        return unsettled();
                    };
                    inventory =
                        Some(response.json().and_then(|ids| serde_json::from_value(ids).ok()).unwrap_or_default());
                }
            }
            Some(Played::Done(mut answer, owed, sight)) => {
                if !server.deliver(&joined, user, owed).await {
                    answer.markup +=
                        "\n<em>The hub can't be reached. It will hear of this with your next command here.</em>";
                }
                return Ok(http::answered(200, answer, sight));
            }
        }
    }
    unsettled()
}
