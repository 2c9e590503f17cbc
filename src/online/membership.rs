//! What a hub has given a domain. A domain that moves to another hub sets its visits aside, and has them back if it returns.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::database;
use crate::quests::realm::protocol::ItemId;

/// With the file that it was given for. Visits make sense only with both.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Membership {
    /// Empty for the hub in this process, whose address may change.
    pub(super) hub: String,
    pub(super) id: Value,
    pub(super) secret: String,
    pub(super) items: Vec<ItemId>,
    pub(super) text: String,
}

/// A slot tells a domain's rows from those of others in the same database. Rows that are set aside have one below 0.
fn name_of(slot: i64) -> String {
    format!("membership {slot}")
}

fn move_slot(db: &Connection, from: i64, to: i64) -> anyhow::Result<()> {
    db.execute("UPDATE visits SET slot = ? WHERE slot = ?", (to, from))?;
    db.execute("UPDATE settings SET name = ? WHERE name = ?", (name_of(to), name_of(from)))?;
    Ok(())
}

impl Membership {
    pub(super) fn read(db: &Connection, slot: i64) -> anyhow::Result<Option<Self>> {
        database::setting(db, &name_of(slot))
    }

    pub(super) fn write(&self, db: &Connection, slot: i64) -> anyhow::Result<()> {
        database::set(db, &name_of(slot), self)
    }

    /// Puts this in place of whatever has the `slot`. If it renews an earlier one, that one's file and visits come back.
    pub(super) fn adopt(mut self, db: &Connection, slot: i64) -> anyhow::Result<Self> {
        let mut query = db.prepare("SELECT name FROM settings WHERE name LIKE 'membership -%'")?;
        let names: Vec<String> = query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        let mut aside: Vec<i64> = names.iter().filter_map(|name| name.rsplit(' ').next()?.parse().ok()).collect();
        let free = aside.iter().min().unwrap_or(&0) - 1;
        move_slot(db, slot, free)?;
        aside.push(free);
        for other in aside {
            let is_renewed = |old: &Self| (&old.id, &old.secret, &old.items) == (&self.id, &self.secret, &self.items);
            if let Some(old) = Self::read(db, other)?.filter(is_renewed) {
                move_slot(db, other, slot)?;
                self.text = old.text;
                break;
            }
        }
        self.write(db, slot).map(|()| self)
    }
}
