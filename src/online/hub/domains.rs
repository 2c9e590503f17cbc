//! The routes by which a domain moves items, asks where they are, and gives a score.

use axum::extract::State;
use serde_json::Value;

use super::{HubServer, Server, User, is_place, with_user};
use crate::online::guard::is_secret;
use crate::online::http::{self, Fault, Handled, HttpRequest, done, need};
use crate::quests::realm::hub::Hub;
use crate::quests::realm::protocol::{Call, Denial, FINISHED, INVENTORY, MOST_SECRETS, Query};

/// Makes the checks that all three routes share, in the protocol's order, and then does `work`.
async fn for_a_domain(
    server: &HubServer,
    request: &HttpRequest,
    work: fn(&Hub, &mut User, usize, &Value) -> Handled,
) -> Handled {
    let known = request.json().and_then(|body| {
        let roster = server.in_play()?;
        let (number, secret) = (need(&body, "domain")?.as_u64(), need(&body, "secret")?);
        let caller = number.and_then(|number| usize::try_from(number).ok()?.checked_sub(1));
        let caller =
            caller.filter(|&caller| roster.addresses.get(caller).is_some_and(|(_, own)| is_secret(secret, own)));
        Ok((caller.ok_or_else(|| Fault::new(403, "there is no such domain, or that is not its secret"))?, roster, body))
    });
    let (caller, roster, body) = server.services.guard.forgive(request, known)?;
    let unknown = || Fault::new(400, "there is no such user");
    let id = body["user"].as_i64().ok_or_else(unknown)?;
    let worked =
        server.services.database.run(move |db| with_user(db, id, |user| Ok(work(&roster.hub, user, caller, &body))));
    worked.await?.ok_or_else(unknown)?
}

fn record(hub: &Hub, user: &mut User, caller: usize, call: Call, deed: String) -> Handled {
    hub.record(&mut user.traveller, caller, call).map_err(|denial| {
        let status = match denial {
            Denial::NoSuchItem => 400,
            Denial::NotYours => 403,
            Denial::AlreadyHeld | Denial::Lower => 409,
        };
        Fault::new(status, denial.to_string())
    })?;
    user.note(deed);
    done("Recorded.")
}

pub(super) async fn transfer(State(server): Server, request: HttpRequest) -> Handled {
    for_a_domain(&server, &request, |hub, user, caller, body| {
        let item = need(body, "item")?.as_i64().ok_or_else(|| Fault::new(400, Denial::NoSuchItem.to_string()))?;
        let to = need(body, "to")?.clone();
        if !is_place(&to) {
            return Err(Fault::new(413, "a place's name may not pass 4 KiB, or 32 brackets"));
        }
        let deed = if to == INVENTORY { format!("(got item {item})") } else { format!("(item {item} went to {to})") };
        record(hub, user, caller, Call::Transfer { item, to }, deed)
    })
    .await
}

pub(super) async fn query(State(server): Server, request: HttpRequest) -> Handled {
    for_a_domain(&server, &request, |hub, user, caller, body| {
        let query = match (body.get("location"), body.get("depth").map(Value::as_i64)) {
            (Some(place), None) if !place.is_null() => Query::Location(place.clone()),
            (None, Some(Some(depth))) => Query::Depth(depth),
            _ => return Err(Fault::new(400, "give a `location` or a whole `depth`, and not both")),
        };
        Ok(http::json(200, &hub.query(&user.traveller, caller, query).into()))
    })
    .await
}

pub(super) async fn score(State(server): Server, request: HttpRequest) -> Handled {
    for_a_domain(&server, &request, |hub, user, caller, body| {
        let score = body["score"].as_f64().or_else(|| body["score"].as_str()?.trim().parse().ok());
        // The nudge undoes binary rounding; the rest is dropped, so that 0.9999 is not a finish.
        let thousandths = score.filter(|&score| score >= 0.0).map(|score| score * f64::from(FINISHED) + 1e-6);
        let thousandths = thousandths.filter(|&score| score < f64::from(FINISHED + MOST_SECRETS) + 1e-3);
        let score = thousandths.ok_or_else(|| Fault::new(400, "`score` must be a number from 0 to 1.005"))? as u32;
        record(hub, user, caller, Call::Score(score), format!("(scored {score} of {FINISHED})"))
    })
    .await
}
