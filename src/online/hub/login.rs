//! Logging in, and coming back.

use std::sync::PoisonError;
use std::time::{Duration, Instant};

use axum::extract::State;
use serde_json::json;

use super::feedback::byline;
use super::players::{Player, claim};
use super::{HubServer, Roster, Server, User};
use crate::engine::text::printable;
use crate::online::RESULT_HEADER;
use crate::online::guard::new_secret;
use crate::online::http::{self, Handled, HttpRequest, with};
use crate::online::log::log;
use crate::quests::realm::hub::Traveller;
use crate::store::random;

/// A domain that has failed to let someone in is tried last for this long.
const SHUNNED: Duration = Duration::from_secs(30);
/// No further domain is tried after this, so that the answer comes while `join` is still waiting.
const SEARCH: Duration = Duration::from_secs(4);
const MOST_TRIED: usize = 10;

impl HubServer {
    /// The domains that a new player may start in, in the order to try them.
    fn starts(&self, roster: &Roster) -> Vec<usize> {
        let failures = self.failures.lock().unwrap_or_else(PoisonError::into_inner);
        let is_shunned = |domain: &usize| failures.get(domain).is_some_and(|when| when.elapsed() < SHUNNED);
        let all = 0..roster.addresses.len();
        all.clone().filter(|domain| !is_shunned(domain)).chain(all.filter(is_shunned)).take(MOST_TRIED).collect()
    }
}

fn starting_in(roster: &Roster, domain: usize) -> Traveller {
    let mut traveller = Traveller::default();
    roster.hub.travel(&mut traveller, domain);
    traveller
}

fn welcome(player: &Player, request: &HttpRequest, has_arrived: bool) -> Handled {
    let member = &player.roster.hub.members[player.user.traveller.domain];
    let url = player.domain_url(|| player.server.url_for(request));
    let domain = json!({ "url": url, "name": member.name, "description": member.description });
    let reply = http::json(200, &json!({ "id": player.id, "secret": player.user.secret, "domain": domain }));
    Ok(if has_arrived { reply } else { with(reply, RESULT_HEADER, "absent") })
}

pub(super) async fn login(State(server): Server, request: HttpRequest) -> Handled {
    server.services.guard.count_login(&request)?;
    let (roster, began) = (server.in_play()?, Instant::now());
    let mut starts = server.starts(&roster).into_iter();
    let traveller = starting_in(&roster, starts.next().unwrap_or(0));
    // Every JSON reader can hold it, and nobody can guess it: a domain asks for nothing else.
    let id = (random()? >> 11) as i64;
    let user = User { secret: new_secret()?, traveller, log: Default::default(), arrival: None };
    let name: String = printable(&request.parameter("name").unwrap_or_default()).trim().chars().take(40).collect();
    let record = serde_json::to_string(&user).map_err(anyhow::Error::from)?;
    let admit = move |db: &rusqlite::Connection| {
        db.prepare_cached("INSERT INTO users VALUES (?, ?)")?.execute((id, record))?;
        let number =
            db.prepare_cached("INSERT INTO board (user, name, total) VALUES (?, ?, 0)")?.insert((id, &name))?;
        Ok(byline(number, name))
    };
    let name = server.services.database.run(admit).await?;
    let mut player = Player { server: &server, roster, id, user };
    let mut has_arrived = player.arrive("login").await.is_none();
    while !has_arrived
        && began.elapsed() < SEARCH
        && let Some(next) = starts.next()
    {
        player.change(move |roster, user| user.traveller = starting_in(roster, next)).await?;
        has_arrived = player.arrive("login").await.is_none();
    }
    log("join", &format!("{name} starts in {}", player.roster.name_of(player.user.traveller.domain)));
    welcome(&player, &request, has_arrived)
}

/// Some domains take any arrival for a fresh start, so it is sent again only if it is in doubt.
pub(super) async fn resume(State(server): Server, request: HttpRequest) -> Handled {
    server.services.guard.count(&request)?;
    let body = request.json()?;
    let _claim = claim(&server, &body)?;
    let player = Player::known(&server, &body).await?;
    let is_in_doubt = player.user.arrival != Some(player.domains_returns()) || body["absent"] == true;
    let has_arrived = !is_in_doubt || player.arrive("direct").await.is_none();
    log(
        "join",
        &format!("{} is back in {}", player.name().await?, player.roster.name_of(player.user.traveller.domain)),
    );
    welcome(&player, &request, has_arrived)
}
