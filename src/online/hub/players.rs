//! The routes that a player's client calls: login, resume and command.

use std::sync::Arc;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::feedback::keep;
use super::{Claim, HubServer, Roster, Server, User, is_place, with_user};
use crate::engine::text::{clip, printable};
use crate::online::guard::{is_secret, new_secret};
use crate::online::http::{self, Fault, Handled, HttpRequest, need, with};
use crate::online::peer::{NoResponse, PeerResponse};
use crate::online::{DOMAIN_HEADER, PANES_HEADER, RESULT_HEADER};
use crate::quests::realm::hub::{Order, Traveller};
use crate::quests::realm::markup::escape;
use crate::quests::realm::protocol::{Answer, ItemId};
use crate::store::random;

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
struct Player<'a> {
    server: &'a HubServer,
    roster: Arc<Roster>,
    id: i64,
    /// As it was when last read.
    user: User,
}

/// To be taken before the user is read, or they might be read in a domain that they are just leaving.
/// The secret is part of the claim, so that whoever lacks it can't keep its owner waiting.
fn claim<'a>(server: &'a HubServer, body: &Value) -> Result<Claim<'a>, Fault> {
    let id = body["user"].as_i64().unwrap_or(-1);
    server
        .busy
        .take(format!("{id} {}", body["secret"]))
        .ok_or_else(|| Fault::new(429, "your last command has not finished"))
}

impl<'a> Player<'a> {
    async fn known(server: &'a HubServer, body: &Value) -> Result<Self, Fault> {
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

    async fn change<T: Send + 'static>(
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

    fn domain_url(&self, own: impl FnOnce() -> String) -> String {
        let (url, _) = &self.roster.addresses[self.user.traveller.domain];
        if url.starts_with('/') { own() + url } else { url.clone() }
    }

    fn domain_name(&self) -> String {
        escape(&self.roster.hub.title(self.user.traveller.domain))
    }

    async fn tell_domain(&self, route: &str, mut body: Value) -> Result<PeerResponse, NoResponse> {
        (body["secret"], body["user"]) =
            (self.roster.addresses[self.user.traveller.domain].1.as_str().into(), self.id.into());
        self.server.services.peers.to(&self.domain_url(|| self.server.inside.clone()), route).post(&body).await
    }

    /// Says what went wrong, if the domain did not take the player in.
    async fn arrive(&self, from: &str) -> Option<String> {
        match self.tell_domain("/arrive", json!(self.roster.hub.arrival(&self.user.traveller, from))).await {
            Ok(response) if response.is_ok() => None,
            Ok(response) => Some(format!("would not let you in (status {})", response.status)),
            Err(failure) => Some(failure.to_string()),
        }
    }

    async fn welcome(&self, request: &HttpRequest) -> Handled {
        let trouble = self.arrive("login").await;
        let member = &self.roster.hub.members[self.user.traveller.domain];
        let domain = json!({ "url": self.domain_url(|| self.server.url_for(request)), "name": member.name, "description": member.description });
        let reply = http::json(200, &json!({ "id": self.id, "secret": self.user.secret, "domain": domain }));
        Ok(if trouble.is_some() { with(reply, RESULT_HEADER, "absent") } else { reply })
    }

    /// The move is committed between the two calls. If either is lost, `/resume` puts things right.
    async fn journey(&mut self, to: usize, from: &str, deed: String) -> Result<(Answer, bool), Fault> {
        let _ = self.tell_domain("/depart", json!({})).await;
        let travel = move |roster: &Roster, user: &mut User| {
            user.note(deed);
            roster.hub.journey_to(&mut user.traveller, to)
        };
        let told = self.change(travel).await?;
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

pub(super) async fn login(State(server): Server, request: HttpRequest) -> Handled {
    server.services.guard.count_login(&request)?;
    let (roster, mut traveller) = (server.in_play()?, Traveller::default());
    roster.hub.travel(&mut traveller, 0);
    // Every JSON reader can hold it, and nobody can guess it: a domain asks for nothing else.
    let (id, user) = ((random()? >> 11) as i64, User { secret: new_secret()?, traveller, log: Default::default() });
    let name = form_urlencoded::parse(request.query.as_bytes()).find(|(key, _)| key == "name").unwrap_or_default().1;
    let name: String = printable(&name).trim().chars().take(40).collect();
    let record = serde_json::to_string(&user).map_err(anyhow::Error::from)?;
    let admit = move |db: &rusqlite::Connection| {
        db.prepare_cached("INSERT INTO users VALUES (?, ?)")?.execute((id, record))?;
        Ok(db.prepare_cached("INSERT INTO board (user, name, total) VALUES (?, ?, 0)")?.execute((id, name))?)
    };
    server.services.database.run(admit).await?;
    Player { server: &server, roster, id, user }.welcome(&request).await
}

pub(super) async fn resume(State(server): Server, request: HttpRequest) -> Handled {
    server.services.guard.count(&request)?;
    let body = request.json()?;
    let _claim = claim(&server, &body)?;
    Player::known(&server, &body).await?.welcome(&request).await
}

pub(super) async fn command(State(server): Server, request: HttpRequest) -> Handled {
    server.services.guard.count(&request)?;
    let body = request.json()?;
    let moves_things = matches!(body["command"][0].as_str(), Some("journey" | "drop"));
    let _claim = moves_things.then(|| claim(&server, &body)).transpose()?;
    let mut player = Player::known(&server, &body).await?;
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
