//! A server's SQLite database. One thread owns it, and commits whatever is waiting in one go.
//!
//! Nobody is answered until the commit, readers included, so no reply tells of something that a crash could undo.

use std::fs::File;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use rusqlite::{Connection, OpenFlags, OptionalExtension};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::oneshot;

use crate::content::shown;
use crate::store::files::private_file;

/// Each takes the schema up one version. Add to the list; never change what is in it.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE members (number INTEGER PRIMARY KEY, record TEXT NOT NULL);
    CREATE TABLE users (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
    CREATE TABLE board (number INTEGER PRIMARY KEY, user INTEGER NOT NULL UNIQUE, name TEXT NOT NULL, total INTEGER NOT NULL);
    CREATE INDEX board_by_total ON board (total DESC);
    CREATE TABLE notes (number INTEGER PRIMARY KEY, user INTEGER NOT NULL, record TEXT NOT NULL);
    CREATE INDEX notes_by_user ON notes (user);
    CREATE TABLE visits (slot INTEGER NOT NULL, user INTEGER NOT NULL, record TEXT NOT NULL, UNIQUE (slot, user));
"];
const LARGEST_BATCH: usize = 512;

/// Does the work, and gives what tells the caller once it is known whether the commit held.
type Job = Box<dyn FnOnce(&Connection) -> Box<dyn FnOnce(Result<(), &rusqlite::Error>)> + Send>;

#[derive(Clone)]
pub(super) struct Ledger(mpsc::Sender<Job>);

fn version(db: &Connection) -> anyhow::Result<usize> {
    let version = db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
    if version > MIGRATIONS.len() {
        bail!("it was made by a newer Mini Adventure (schema {version})");
    }
    Ok(version)
}

/// For a look at a database that a server may have open.
pub(super) fn read_only(path: &Path) -> anyhow::Result<Connection> {
    let open = || {
        let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        version(&db).map(|_| db)
    };
    open().with_context(|| format!("can't read {}", shown(path)))
}

fn prepare(path: &Path) -> anyhow::Result<(Connection, File)> {
    let lock = private_file(&path.with_extension("lock"))?;
    lock.try_lock().map_err(|_| anyhow!("another server is using it; give each its own MINI_ADVENTURE_HOME"))?;
    // It holds secrets, and SQLite gives its other files the same permissions.
    drop(private_file(path)?);
    let db = Connection::open(path)?;
    let version = version(&db)?;
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -8000;")?;
    for (done, migration) in MIGRATIONS.iter().enumerate().skip(version) {
        db.execute_batch(&format!("BEGIN; {migration} PRAGMA user_version = {}; COMMIT;", done + 1))?;
    }
    Ok((db, lock))
}

impl Ledger {
    pub(super) fn open(path: &Path) -> anyhow::Result<Self> {
        let (db, lock) =
            prepare(path).with_context(|| format!("can't open {}, which has been left alone", shown(path)))?;
        let (sender, jobs) = mpsc::channel::<Job>();
        std::thread::Builder::new().spawn(move || {
            let _lock = lock;
            let order = |sql| db.prepare_cached(sql).and_then(|mut order| order.execute([])).map(drop);
            // At the first lull all of it goes into the main file, which is the one that people copy.
            let tidy = |_| {
                let _ = db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
                jobs.recv()
            };
            while let Ok(first) = jobs.recv_timeout(Duration::from_secs(1)).or_else(tidy) {
                let begun = order("BEGIN");
                let batch = [first].into_iter().chain(jobs.try_iter()).take(LARGEST_BATCH);
                // One player's fault must not stop the server. Their request fails, and that is all.
                let answers: Vec<_> =
                    batch.filter_map(|job| catch_unwind(AssertUnwindSafe(|| job(&db))).ok()).collect();
                let committed = begun.and_then(|()| order("COMMIT")).inspect_err(|_| drop(order("ROLLBACK")));
                answers.into_iter().for_each(|answer| answer(committed.as_ref().copied()));
            }
        })?;
        Ok(Self(sender))
    }

    /// The work is queued at once, and is done even if the answer is never awaited.
    pub(super) fn run<T: Send + 'static, F: FnOnce(&Connection) -> anyhow::Result<T> + Send + 'static>(
        &self,
        work: F,
    ) -> impl Future<Output = anyhow::Result<T>> + use<T, F> {
        let (sender, answer) = oneshot::channel();
        let _ = self.0.send(Box::new(move |db| {
            let result = work(db);
            Box::new(move |committed| drop(sender.send(committed.map_err(|error| anyhow!("{error}")).and(result))))
        }));
        async { answer.await.context("the request could not be finished")? }
    }
}

/// The JSON in the first column of the first row, if there is one.
pub(super) fn record<T: DeserializeOwned>(
    db: &Connection,
    sql: &str,
    keys: impl rusqlite::Params,
) -> anyhow::Result<Option<T>> {
    let parse = |row: &rusqlite::Row| Ok(serde_json::from_slice(row.get_ref(0)?.as_bytes()?));
    Ok(db.prepare_cached(sql)?.query_row(keys, parse).optional()?.transpose()?)
}

pub(super) fn records<T: DeserializeOwned>(db: &Connection, sql: &str) -> anyhow::Result<Vec<T>> {
    let mut query = db.prepare_cached(sql)?;
    query.query_map([], |row| row.get::<_, String>(0))?.map(|text| Ok(serde_json::from_str(&text?)?)).collect()
}

pub(super) fn setting<T: DeserializeOwned>(db: &Connection, name: &str) -> anyhow::Result<Option<T>> {
    record(db, "SELECT value FROM settings WHERE name = ?", [name])
}

pub(super) fn set(db: &Connection, name: &str, value: &impl Serialize) -> anyhow::Result<()> {
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, serde_json::to_string(value)?))?;
    Ok(())
}
