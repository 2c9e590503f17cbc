//! `GET /`: the grid of domains and the scoreboard. It has no script, and every name in it is text.

use axum::extract::State;

use super::feedback::byline;
use super::{Roster, Server, User};
use crate::engine::text::{clip, figure};
use crate::online::http::{self, Handled, HttpRequest, with};
use crate::quests::realm::hub::Traveller;
use crate::quests::realm::markup::{escape, plain};
use crate::quests::realm::protocol::FINISHED;

const ROWS: i64 = 25;
const STYLE: &str = include_str!("page.css");

fn grid(roster: &Roster) -> String {
    let hub = &roster.hub;
    // Until the deal, they stand in the order that they joined.
    let order: Vec<usize> = if roster.is_playing { hub.grid.clone() } else { (0..hub.members.len()).collect() };
    let columns = if roster.is_playing { hub.columns() } else { 3 };
    let cell = |&domain: &usize| {
        let about = if columns > 4 {
            String::new()
        } else {
            format!("<p>{}</p>", escape(&clip(&plain(&hub.members[domain].description), 220)))
        };
        format!("<li><span>{}</span><h3>{}</h3>{about}</li>", domain + 1, escape(&hub.title(domain)))
    };
    let empty = "<li class=\"empty\">open road</li>".repeat(order.len().next_multiple_of(columns) - order.len());
    let class = if columns > 4 { "grid dense" } else { "grid" };
    format!(
        "<ol class=\"{class}\" style=\"--columns:{columns}\">{}{empty}</ol>",
        order.iter().map(cell).collect::<String>()
    )
}

fn board(leaders: &[(String, Traveller)], domains: usize) -> String {
    let row = |(place, (name, traveller)): (usize, &(String, Traveller))| {
        let total = f64::from(traveller.total()) / f64::from(FINISHED);
        let width = (100.0 * total / domains.max(1) as f64).min(100.0);
        format!(
            "<tr><td>{place}</td><td><bdi>{}</bdi></td><td><div><div style=\"width:{width:.0}%\"></div></div></td><td>{} of {domains}</td><td>{total:.3}</td></tr>",
            escape(name),
            traveller.finished()
        )
    };
    if leaders.is_empty() {
        return "<p>Nobody has set out yet.</p>".to_owned();
    }
    let rows: String = (1..).zip(leaders).map(row).collect();
    format!("<table><tr><th></th><th>Traveller</th><th></th><th>Finished</th><th>Score</th></tr>{rows}</table>")
}

pub(super) async fn page(State(server): Server, request: HttpRequest) -> Handled {
    server.services.guard.count(&request)?;
    let read = |db: &rusqlite::Connection| {
        let sql = "SELECT number, name, record FROM board JOIN users ON id = user ORDER BY total DESC, number LIMIT ?";
        let mut query = db.prepare_cached(sql)?;
        let rows = query.query_map([ROWS], |row| Ok((byline(row.get(0)?, row.get(1)?), row.get::<_, String>(2)?)))?;
        let leader = |row: rusqlite::Result<(String, String)>| {
            let (name, record) = row?;
            Ok((name, serde_json::from_str::<User>(&record)?.traveller))
        };
        let players = db.query_row("SELECT ifnull(max(number), 0) FROM board", [], |row| row.get::<_, u32>(0))?;
        Ok((rows.map(leader).collect::<anyhow::Result<Vec<_>>>()?, players))
    };
    let ((leaders, players), roster) = (server.services.database.run(read).await?, server.roster());
    let domains = roster.addresses.len();
    let lead = if roster.is_playing {
        format!(
            "{} and {}. To join them:</p><p><code>mini-adventure join {}</code>",
            figure(domains, "domain"),
            figure(players as usize, "traveller"),
            escape(&server.url_for(&request))
        )
    } else {
        format!("This hub is being set up, with {} so far.", figure(domains, "domain"))
    };
    let html = format!(
        "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\
         <title>The Realm</title><style>{STYLE}</style><main><h1>The Realm</h1><p>{lead}</p>\
         <h2>Domains</h2><p>North is up, and the edges wrap round.</p>{}<h2>Scoreboard</h2>{}</main></html>",
        grid(&roster),
        board(&leaders, domains)
    );
    Ok(with(
        http::typed(200, "text/html; charset=utf-8", html),
        "content-security-policy",
        "default-src 'none'; style-src 'unsafe-inline'",
    ))
}
