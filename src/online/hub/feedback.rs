//! Praise and reports: keeping them, and reading them back for the operator.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::bail;
use jiff::Timestamp;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::content::shown;
use crate::engine::text::printable;
use crate::online::database;
use crate::online::launch::HUB_FILE;
use crate::quests::realm::hub::{Note, Remark};
use crate::quests::realm::protocol::Answer;

const MOST_NOTES_EACH: i64 = 100;

#[derive(Serialize, Deserialize)]
struct Kept {
    note: Note,
    by: String,
    at: Timestamp,
    log: Vec<String>,
}

/// What a player is called where others can see. Never their id.
pub(super) fn byline(number: i64, name: String) -> String {
    if name.is_empty() { format!("Traveller {number}") } else { name }
}

pub(super) fn byline_of(db: &Connection, user: i64) -> anyhow::Result<String> {
    let mut query = db.prepare_cached("SELECT number, name FROM board WHERE user = ?")?;
    Ok(query.query_row([user], |row| Ok(byline(row.get(0)?, row.get(1)?)))?)
}

pub(super) fn keep(db: &Connection, user: i64, note: Note, log: Vec<String>) -> anyhow::Result<Answer> {
    if db.query_row("SELECT count(*) FROM notes WHERE user = ?", [user], |row| row.get::<_, i64>(0))? >= MOST_NOTES_EACH
    {
        return Ok(Answer::refuse(format!(
            "You have left {MOST_NOTES_EACH} notes, which is all that the hub will keep."
        )));
    }
    let by = byline_of(db, user)?;
    let (thanks, log) = (note.thanks(), if note.kind == Remark::Report { log } else { Vec::new() });
    let record = serde_json::to_string(&Kept { note, by, at: Timestamp::now(), log })?;
    db.execute("INSERT INTO notes (user, record) VALUES (?, ?)", (user, record))?;
    Ok(thanks)
}

/// Praise by domain, then reports by their first word, as lines that are safe to print.
pub(crate) fn feedback(folder: &Path) -> anyhow::Result<Vec<String>> {
    let path = folder.join(HUB_FILE);
    if !path.exists() {
        bail!("no hub has run here: there is no {}", shown(&path));
    }
    let db = database::read_only(&path)?;
    let (hub, mut groups) = (super::load(&db)?.hub, BTreeMap::<String, Vec<String>>::new());
    let notes: Vec<Kept> = database::records(&db, "SELECT record FROM notes ORDER BY number")?;
    for Kept { note, by, at, log } in notes.into_iter().filter(|kept| kept.note.domain < hub.members.len()) {
        let (domain, day) = (format!("{} ({})", hub.title(note.domain), note.domain + 1), at.strftime("%Y-%m-%d"));
        let about = if note.kind == Remark::Report { format!(", in {domain}") } else { String::new() };
        let (heading, line) = (note.group(&domain), format!("  {by}, {day}{about}: {}", note.text));
        groups
            .entry(heading)
            .or_default()
            .extend([line].into_iter().chain(log.iter().map(|line| format!("      {line}"))));
    }
    let lines = groups.into_iter().flat_map(|(heading, lines)| [heading].into_iter().chain(lines));
    let lines: Vec<String> = lines.map(|line| printable(&line).into_owned()).collect();
    Ok(if lines.is_empty() { vec!["There is no praise yet, and no report.".to_owned()] } else { lines })
}
