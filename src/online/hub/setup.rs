//! Setting a hub up: inviting domains, registering them, and starting play.

use std::sync::{Arc, PoisonError};

use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{HubServer, Member, Roster, Server};
use crate::engine::text::clip;
use crate::online::RESULT_HEADER;
use crate::online::database;
use crate::online::domain;
use crate::online::guard::new_secret;
use crate::online::http::{self, Fault, Handled, HttpRequest};
use crate::online::log::log;
use crate::online::membership::Membership;
use crate::online::peer::base_url;
use crate::quests::realm::markup::{escape, plain};

use crate::quests::realm::protocol::Registration;
use crate::store::random;

const MOST_DOMAINS: usize = 1000;
const MOST_ITEMS: usize = 200;
/// An arrival lists the items of up to six other domains, and must fit in a request.
const LARGEST_REGISTRATION: usize = 128 << 10;
const TOO_LATE: &str = "The hub is in play, so no more domains can join. \
    If this is a new address for one that has joined, give its number: `hub invite URL --as NUMBER`.";

impl HubServer {
    pub(super) fn publish(&self, roster: Roster) {
        *self.roster.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(roster);
    }

    /// `text` is the file of a domain in this process, whose half is stored in the same commit.
    async fn enrol(&self, url: String, registration: Registration, text: Option<String>) -> Handled {
        let _changing = self.changing.lock().await;
        let mut roster = Roster::clone(&self.roster());
        match () {
            () if roster.is_playing => return Err(Fault::new(409, "the hub is in play, so no more domains can join")),
            () if roster.addresses.len() == MOST_DOMAINS => {
                return Err(Fault::new(409, "the hub has all the domains that it can take"));
            }
            () if roster.has(&url) => return Err(Fault::new(409, "that URL is already registered")),
            () => {}
        }
        let member = Member { url, secret: new_secret()?, registration, returns: 0 };
        let (items, number) = (roster.admit(member.clone()), roster.addresses.len() as i64);
        let reply = json!({ "id": number, "items": items, "secret": member.secret });
        let news = text.is_none().then(|| format!("{}, at {}", roster.name_of(number as usize - 1), member.url));
        let work = move |db: &rusqlite::Connection| {
            db.execute("INSERT INTO members VALUES (?, ?)", (number, serde_json::to_string(&member)?))?;
            let membership =
                |text| Membership { hub: String::new(), id: number.into(), secret: member.secret, items, text };
            text.map(membership).map_or(Ok(()), |membership| membership.write(db, number))
        };
        self.services.database.run(work).await?;
        self.publish(roster);
        news.inspect(|news| log("join", news));
        Ok(http::json(200, &reply))
    }

    /// Registers domains that this process will serve, unless it has some already. Gives the numbers of all such.
    pub(in crate::online) async fn house(&self, texts: &[String]) -> anyhow::Result<Vec<i64>> {
        let housed = || {
            (1..)
                .zip(&self.roster().addresses)
                .filter(|(_, (url, _))| url.starts_with('/'))
                .map(|(number, _)| number)
                .collect::<Vec<i64>>()
        };
        for text in texts.iter().skip(housed().len()).filter(|_| !self.is_playing()) {
            let registration = domain::domain_in(text)?.registration();
            let url = format!("/domains/{}", self.roster().addresses.len() + 1);
            self.enrol(url, registration, Some(text.clone())).await.map_err(|fault| anyhow::anyhow!(fault.why))?;
        }
        Ok(housed())
    }

    pub(in crate::online) fn has(&self, url: &str) -> bool {
        self.roster().has(url)
    }

    /// Asks a domain to register, as the one that has the `place` in the roster if that is given. Either way, the
    /// answer is a status and some markup.
    pub(in crate::online) async fn invite(&self, url: &str, place: Option<usize>, own_url: &str) -> (u16, String) {
        let _invited = self.invited.take((url.to_owned(), place));
        let response = match self.services.peers.to(url, "/newhub").post_text(own_url).await {
            Ok(response) => response,
            Err(failure) => return (424, format!("<pre>The domain {failure}.</pre>")),
        };
        let safe = |text: &str| escape(&clip(text, 500));
        match (response.error(), response.json()) {
            (Some(error), _) => (200, format!("The domain did not join:<pre>{}</pre>", safe(&error))),
            _ if !response.is_ok() => {
                (424, format!("<pre>The domain did not join (status {}).</pre>", response.status))
            }
            (_, Some(reply)) => (200, safe(reply["ok"].as_str().unwrap_or("The domain has registered."))),
            _ => (424, format!("<pre>The domain's reply is not JSON (status {}).</pre>", response.status)),
        }
    }

    /// Hides the items. Says whether there was a domain to play in.
    pub(in crate::online) async fn start_play(&self) -> anyhow::Result<bool> {
        let _changing = self.changing.lock().await;
        let (mut roster, seed) = (Roster::clone(&self.roster()), random()?);
        if !roster.is_playing && !roster.addresses.is_empty() {
            self.services.database.run(move |db| database::set(db, "seed", &seed.to_string())).await?;
            roster.hub.deal(seed);
            self.publish(Roster { is_playing: true, ..roster });
        }
        Ok(self.is_playing())
    }

    /// The hub's own URL, as whoever made this request can reach it.
    pub(super) fn url_for(&self, request: &HttpRequest) -> String {
        let scheme = if request.header("x-forwarded-proto") == Some("https") { "https" } else { "http" };
        let asked = || base_url(&format!("{scheme}://{}", request.header("host")?)).ok();
        self.public.clone().or_else(asked).unwrap_or_else(|| self.inside.clone())
    }
}

pub(super) async fn mode(State(server): Server, request: HttpRequest) -> Handled {
    server.services.guard.count(&request)?;
    Ok(http::text(200, if server.is_playing() { "play" } else { "setup" }))
}

pub(super) async fn set_mode(State(server): Server, request: HttpRequest) -> Handled {
    server.services.guard.count(&request).and_then(|()| server.services.guard.operator(&request))?;
    let (status, reply) = match (request.text().as_str(), server.is_playing()) {
        ("play", true) => (200, "The hub is in play already."),
        ("play", false) if server.start_play().await? => (200, "The items are hidden, and play has begun."),
        ("play", false) => (409, "Register a domain first."),
        ("setup", false) => (200, "The hub is in set-up already."),
        ("setup", true) => (403, "Play has begun, and can't be undone."),
        _ => (400, "The modes are setup and play."),
    };
    Ok(http::text(status, reply))
}

pub(super) async fn domain(State(server): Server, request: HttpRequest) -> Handled {
    server.services.guard.count(&request).and_then(|()| server.services.guard.operator(&request))?;
    let (before, number) = (server.roster(), request.parameter("number"));
    let url = base_url(&request.text());
    let known = url.as_ref().ok().and_then(|url| before.domain_at(url)).filter(|_| before.is_playing);
    let (status, reply) = match (url, number.map(|number| before.place_of(&number)).transpose().map(|it| it.or(known)))
    {
        (_, Err(why)) => (400, escape(&why)),
        (_, Ok(None)) if before.is_playing => (409, TOO_LATE.to_owned()),
        (Err(why), _) => (400, escape(&why.to_string())),
        (Ok(url), Ok(None)) if before.has(&url) => (200, "That domain is already registered.".to_owned()),
        (Ok(url), Ok(place)) => {
            let (status, reply) = server.invite(&url, place, &server.url_for(&request)).await;
            if !Arc::ptr_eq(&before, &server.roster()) {
                return Ok(http::with(http::text(status, reply), RESULT_HEADER, "acted"));
            }
            log("failed", &format!("the invitation to {url} was not taken up: {}", plain(&reply)));
            (status, reply)
        }
    };
    Ok(http::text(status, reply))
}

pub(super) async fn register(State(server): Server, request: HttpRequest) -> Handled {
    server.services.guard.count(&request)?;
    let body = request.json()?;
    let url = body["url"].as_str().and_then(|url| base_url(url).ok());
    let invitations: Vec<(String, Option<usize>)> = server.invited.all().iter().cloned().collect();
    let own = invitations.iter().find(|(invited, _)| Some(invited) == url.as_ref());
    if own.is_none() {
        server.services.guard.operator(&request).map_err(|fault| match &url {
            // The domain passes this on to the operator, who is shown the URL that was invited beside it.
            Some(url) if !invitations.is_empty() => {
                Fault::new(403, format!("it calls itself {url}, which was not invited; invite that URL instead"))
            }
            _ => fault,
        })?;
    }
    // The operator's own domain may answer an invitation under another name.
    let place = own.or(invitations.first().filter(|_| invitations.len() == 1)).and_then(|&(_, place)| place);
    let items = body["items"].as_array().filter(|items| items.iter().all(Value::is_object));
    let (Some(url), Some(items), Ok(registration)) = (url, items, Registration::deserialize(&body)) else {
        return Err(Fault::new(400, "`url`, `name` and `description` must be strings, and `items` a list of objects"));
    };
    if items.len() > MOST_ITEMS || body.to_string().len() > LARGEST_REGISTRATION {
        return Err(Fault::new(413, format!("a domain may have {MOST_ITEMS} items, and 128 KiB in all")));
    }
    match place {
        Some(place) => server.readmit(place, url, &registration).await,
        None => server.enrol(url, registration, None).await,
    }
}
