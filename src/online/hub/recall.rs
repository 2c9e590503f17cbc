//! A domain that registers again, having restarted or moved. It keeps its number, its secret and its items' ids.

use anyhow::Context;
use serde_json::json;

use super::{HubServer, Member, Roster};
use crate::engine::text::quote;
use crate::online::database;
use crate::online::http::{self, Fault, Handled};
use crate::online::log::log;
use crate::quests::realm::protocol::Registration;

impl Roster {
    /// The place of the domain that the operator has given by its number, if it can be invited again.
    pub(super) fn place_of(&self, number: &str) -> Result<usize, String> {
        let place = number.parse().ok().and_then(|number: usize| number.checked_sub(1));
        match place.filter(|&place| place < self.addresses.len()) {
            None => Err(format!(
                "There is no domain {}. The hub's are numbered from 1 to {}.",
                quote(number),
                self.addresses.len()
            )),
            Some(place) if self.addresses[place].0.starts_with('/') => {
                Err(format!("The hub serves {} itself, so it has no address to change.", self.name_of(place)))
            }
            Some(place) => Ok(place),
        }
    }
}

fn has_the_same_items(one: &Registration, other: &Registration) -> bool {
    let [one, other] = [one, other].map(|it| it.items.iter().map(|item| (&item.name, item.depth)));
    one.eq(other)
}

impl HubServer {
    pub(super) async fn readmit(&self, place: usize, url: String, registration: &Registration) -> Handled {
        let _changing = self.changing.lock().await;
        let (mut roster, number) = (Roster::clone(&self.roster()), place as i64 + 1);
        if let Some(other) = roster.domain_at(&url).filter(|&other| other != place) {
            return Err(Fault::new(409, format!("that URL belongs to {}", roster.name_of(other))));
        }
        let read = move |db: &_| database::record(db, "SELECT record FROM members WHERE number = ?", [number]);
        let old: Member = self.services.database.run(read).await?.context("a domain's record is missing")?;
        if !has_the_same_items(&old.registration, registration) {
            return Err(Fault::new(409, format!("its items are not those of {}", roster.name_of(place))));
        }
        let member = Member { url, returns: old.returns.wrapping_add(1), ..old };
        (roster.addresses[place].0, roster.returns[place]) = (member.url.clone(), member.returns);
        let reply = json!({ "id": number, "items": roster.hub.items_of(place), "secret": member.secret });
        let news = format!("{} again, at {}", roster.name_of(place), member.url);
        let write = move |db: &rusqlite::Connection| {
            Ok(db
                .execute("UPDATE members SET record = ? WHERE number = ?", (serde_json::to_string(&member)?, number))?)
        };
        self.services.database.run(write).await?;
        self.publish(roster);
        log("join", &news);
        Ok(http::json(200, &reply))
    }
}
