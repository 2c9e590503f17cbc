//! A player who has logged in, and their commands.

use std::sync::{Arc, PoisonError};
use std::time::Instant;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::feedback::{byline_of, keep};
use super::{Claim, HubServer, Roster, Server, User, is_place, with_user};
use crate::engine::text::clip;
use crate::online::guard::is_secret;
use crate::online::http::{self, Fault, Handled, HttpRequest, need, with};
use crate::online::log::log;
use crate::online::peer::{NoResponse, PeerResponse, failure_of};
use crate::online::{DOMAIN_HEADER, PANES_HEADER, RESULT_HEADER};
use crate::quests::realm::hub::Order;
use crate::quests::realm::markup::escape;
use crate::quests::realm::protocol::{Answer, ItemId};

/// What our client shows in its status bar, beyond what the protocol tells it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::online) struct Scorecard {
    pub(in crate::online) domain: String,
    /// In thousandths: this domain's, and the sum of all.
    pub(in crate::online) score: u32,
    pub(in crate::online) total: u32,
    pub(in crate::online) finished: usize,
    pub(in crate::online) domains: usize,
}

/// One request from a player who has proved who they are.
pub(super) struct Player<'a> {
    pub(super) server: &'a HubServer,
    pub(super) roster: Arc<Roster>,
    pub(super) id: i64,
    /// As it was when last read.
    pub(super) user: User,
}

/// To be taken before the user is read, or they might be read in a domain that they are just leaving.
/// The secret is part of the claim, so that whoever lacks it can't keep its owner waiting.
pub(super) fn claim<'a>(server: &'a HubServer, body: &Value) -> Result<Claim<'a>, Fault> {
    let id = body["user"].as_i64().unwrap_or(-1);
    server
        .busy
        .take(format!("{id} {}", body["secret"]))
        .ok_or_else(|| Fault::new(429, "your last command has not finished"))
}

impl<'a> Player<'a> {
    pub(super) async fn known(server: &'a HubServer, body: &Value) -> Result<Self, Fault> {
        let roster = server.in_play()?;
        let (id, secret) = (need(body, "user")?.as_i64().unwrap_or(-1), need(body, "secret")?);
        let user = server.services.database.run(move |db| with_user(db, id, |user| Ok(user.clone()))).await?;
        let user = user.filter(|user| is_secret(secret, &user.secret) && roster.hub.knows(&user.traveller));
        Ok(Self {
            server,
            roster,
            id,
            user: user.ok_or_else(|| Fault::new(403, "there is no such user, or that is not their secret"))?,
        })
    }

    pub(super) async fn change<T: Send + 'static>(
        &mut self,
        change: impl FnOnce(&Roster, &mut User) -> T + Send + 'static,
    ) -> Result<T, Fault> {
        let (roster, id) = (Arc::clone(&self.roster), self.id);
        let changed = self
            .server
            .services
            .database
            .run(move |db| with_user(db, id, |user| Ok((change(&roster, user), user.clone()))));
        let (result, user) = changed.await?.ok_or_else(|| Fault::new(403, "there is no such user"))?;
        self.user = user;
        Ok(result)
    }

    pub(super) fn domain_url(&self, own: impl FnOnce() -> String) -> String {
        let (url, _) = &self.roster.addresses[self.user.traveller.domain];
        if url.starts_with('/') { own() + url } else { url.clone() }
    }

    fn domain_name(&self) -> String {
        escape(&self.roster.hub.title(self.user.traveller.domain))
    }

    async fn tell_domain(&self, route: &str, mut body: Value) -> Result<PeerResponse, NoResponse> {
        (body["secret"], body["user"]) =
            (self.roster.addresses[self.user.traveller.domain].1.as_str().into(), self.id.into());
        let url = self.domain_url(|| self.server.inside.clone());
        let result = self.server.services.peers.to(&url, route).post(&body).await;
        if let Some(failure) = failure_of(&result) {
            log(
                "failed",
                &format!("{route}: {}, at {url}, {failure}", self.roster.name_of(self.user.traveller.domain)),
            );
        }
        result
    }

    pub(super) fn domains_returns(&self) -> u32 {
        self.roster.returns[self.user.traveller.domain]
    }

    pub(super) fn name(&self) -> impl Future<Output = anyhow::Result<String>> + use<> {
        let id = self.id;
        self.server.services.database.run(move |db| byline_of(db, id))
    }

    /// Says what went wrong, if the domain did not take the player in.
    pub(super) async fn arrive(&self, from: &str) -> Option<String> {
        let trouble =
            match self.tell_domain("/arrive", json!(self.roster.hub.arrival(&self.user.traveller, from))).await {
                Ok(response) if response.is_ok() => None,
                Ok(response) => Some(format!("would not let you in (status {})", response.status)),
                Err(failure) => Some(failure.to_string()),
            };
        let (id, domain, arrival) =
            (self.id, self.user.traveller.domain, trouble.is_none().then(|| self.domains_returns()));
        let mut failures = self.server.failures.lock().unwrap_or_else(PoisonError::into_inner);
        match trouble {
            Some(_) => failures.insert(domain, Instant::now()),
            None => failures.remove(&domain),
        };
        // This need not be waited for: if it is lost, the arrival is only still in doubt.
        let record = move |user: &mut User| {
            user.arrival = arrival;
            Ok(())
        };
        drop(self.server.services.database.run(move |db| with_user(db, id, record)));
        trouble
    }

    /// The arrival is put in doubt first, and the move is committed between the two calls. If either is lost,
    /// `/resume` puts things right.
    async fn journey(&mut self, to: usize, from: &str, deed: String) -> Result<(Answer, bool), Fault> {
        let (name, left) = (self.name(), self.user.traveller.domain);
        self.change(|_, user| user.arrival = None).await?;
        let name = name.await?;
        let _ = self.tell_domain("/depart", json!({})).await;
        let travel = move |roster: &Roster, user: &mut User| {
            user.note(deed);
            roster.hub.journey_to(&mut user.traveller, to)
        };
        let told = self.change(travel).await?;
        log("departure", &format!("{name} leaves {} for {}", self.roster.name_of(left), self.roster.name_of(to)));
        Ok(match self.arrive(from).await {
            None => (Answer::done(told), true),
            Some(trouble) => {
                let name = self.domain_name();
                (
                    Answer::refuse(format!(
                        "{told}<br>But {name} {trouble}. You have all your things, and can <code>journey</code> on."
                    )),
                    false,
                )
            }
        })
    }

    /// An item is let go only when the domain has named a place for it.
    async fn drop_each(&mut self, items: Vec<ItemId>) -> Result<Answer, Fault> {
        let (roster, mut dropped) = (Arc::clone(&self.roster), Vec::new());
        for item in items {
            let place = self
                .tell_domain("/dropped", json!({ "item": roster.hub.item(item) }))
                .await
                .map_err(|failure| failure.to_string())
                .and_then(|response| {
                    let place = response
                        .json()
                        .filter(|place| response.is_ok() && place.get("error").is_none() && is_place(place));
                    place.ok_or_else(|| "has nowhere to put it".to_owned())
                });
            match place {
                Ok(place) => {
                    let record = move |_: &Roster, user: &mut User| {
                        user.note(format!("drop {item}"));
                        user.traveller.drop_at(item, place);
                    };
                    self.change(record).await?;
                    dropped.push(item);
                }
                Err(trouble) => {
                    let (name, told, kept) =
                        (self.domain_name(), roster.hub.tell_dropped(&dropped), roster.hub.each(&[item]));
                    return Ok(Answer::refuse(format!("{told} {name} {trouble}, so you keep {kept}.").trim_start()));
                }
            }
        }
        Ok(Answer::done(roster.hub.tell_dropped(&dropped)))
    }

    fn panes(&self) -> Scorecard {
        let traveller = &self.user.traveller;
        Scorecard {
            domain: self.roster.hub.title(traveller.domain),
            score: traveller.scores.get(&traveller.domain).copied().unwrap_or(0),
            total: traveller.total(),
            finished: traveller.finished(),
            domains: self.roster.addresses.len(),
        }
    }
}

pub(super) async fn command(State(server): Server, request: HttpRequest) -> Handled {
    server.services.guard.count(&request)?;
    let body = request.json()?;
    let moves_things = matches!(body["command"][0].as_str(), Some("journey" | "drop"));
    let mut own_claim = moves_things.then(|| claim(&server, &body)).transpose()?;
    let mut player = Player::known(&server, &body).await?;
    // A domain that has been invited again may have forgotten them, and no client could tell.
    if player.user.arrival.is_some_and(|returns| returns != player.domains_returns()) {
        own_claim = own_claim.or_else(|| claim(&server, &body).ok());
        if own_claim.is_some() {
            player = Player::known(&server, &body).await?;
            player.arrive("direct").await;
        }
    }
    let words = http::words(&body)?;
    let verb = words.first().ok_or_else(|| Fault::new(400, "`command` is empty"))?;
    let (answer, arrived) = match player.roster.hub.command(&player.user.traveller, &words) {
        Order::Reply(answer) => (answer, None),
        Order::Journey { to, from } => {
            let (answer, arrived) = player.journey(to, from, words.join(" ")).await?;
            (answer, Some(arrived))
        }
        Order::Drop(items) => (player.drop_each(items).await?, None),
        Order::Keep(note) => {
            // The hub sees few of a player's commands, so our client sends its own log.
            let sent = body["log"].as_array().into_iter().flatten().filter_map(Value::as_str).rev().take(50);
            let mut log: Vec<String> = sent.map(|line| clip(line, 200).into_owned()).collect();
            log.reverse();
            let (id, log) = (player.id, if log.is_empty() { player.user.log.clone().into() } else { log });
            (server.services.database.run(move |db| keep(db, id, note, log)).await?, None)
        }
    };
    let status = if verb == "journey" && arrived.is_none() { 403 } else { 200 };
    let reply = http::answered(status, answer, request.headers.contains_key(PANES_HEADER).then(|| player.panes()));
    let reply = if arrived == Some(false) { with(reply, RESULT_HEADER, "absent") } else { reply };
    Ok(if arrived.is_some() {
        with(reply, DOMAIN_HEADER, &player.domain_url(|| server.url_for(&request)))
    } else {
        reply
    })
}
