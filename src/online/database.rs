//! A server's SQLite database. One thread owns it, and commits whatever is waiting in one go.
//!
//! Nobody is answered until the commit, readers included, so no reply tells of something that a crash could undo.

use std::fs::File;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, OptionalExtension};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::oneshot;

use crate::content::shown;
use crate::store::Lock;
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
/// How long a commit waits for another program that is writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// Does the work. Says whether it went well, and gives what tells the caller whether the commit held.
type Job = Box<dyn FnOnce(&Connection) -> (bool, Box<dyn FnOnce(Result<(), &str>)>) + Send>;

pub(super) struct Database {
    jobs: mpsc::Sender<Job>,
    is_closing: Arc<AtomicBool>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

fn version(db: &Connection) -> anyhow::Result<usize> {
    let version = db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
    if version > MIGRATIONS.len() {
        bail!("it was made by a newer Mini Adventure (schema {version})");
    }
    Ok(version)
}

/// Where there are no locks, SQLite is told to take none, and to keep its index of the write-ahead log in memory.
fn connect(path: &Path, flags: OpenFlags, has_locks: bool) -> rusqlite::Result<Connection> {
    if has_locks {
        return Connection::open_with_flags(path, flags);
    }
    let db = Connection::open_with_flags_and_vfs(path, flags, if cfg!(windows) { "win32-none" } else { "unix-none" })?;
    // A reader would otherwise remove the log of a server that it can't detect.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    db.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
    Ok(db)
}

/// For a look at a database that a server may have open.
pub(super) fn read_only(path: &Path) -> anyhow::Result<Connection> {
    let open = || {
        let lacks_locks = File::open(path).and_then(Lock::try_take).is_ok_and(|lock| !lock.is_real);
        let db = connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY, !lacks_locks)?;
        version(&db).map(|_| db)
    };
    open().with_context(|| format!("can't read {}", shown(path)))
}

fn prepare(path: &Path) -> anyhow::Result<(Connection, Lock)> {
    let lock = Lock::try_take(private_file(&path.with_extension("lock"))?)
        .map_err(|_| anyhow!("another server is using it; give each its own MINI_ADVENTURE_HOME"))?;
    if !lock.is_real {
        let notice = "has no locks, so a second server on it can't be detected. Everything is kept.";
        let _ = writeln!(std::io::stderr(), "The file system of {} {notice}", shown(path));
    }
    // It holds secrets, and SQLite gives its other files the same permissions.
    drop(private_file(path)?);
    let db = connect(path, OpenFlags::default(), lock.is_real)?;
    let version = version(&db)?;
    // Without `fullfsync`, macOS leaves a synced file in the drive's cache. Other systems ignore it.
    db.execute_batch(
        "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -8000;",
    )?;
    for (done, migration) in MIGRATIONS.iter().enumerate().skip(version) {
        db.execute_batch(&format!("BEGIN; {migration} PRAGMA user_version = {}; COMMIT;", done + 1))?;
    }
    Ok((db, lock))
}

/// Does some jobs in one transaction. A job that fails half done takes the others with it, which is
/// rare, and cheaper than a savepoint for each.
fn commit(db: &Connection, batch: impl Iterator<Item = Job>) {
    let order = |sql| {
        db.prepare_cached(sql).and_then(|mut order| order.execute([])).map(drop).map_err(|error| error.to_string())
    };
    let (mut held, mut answers) = (order("BEGIN"), Vec::new());
    // If nothing can begin, the first job is dropped, which fails its request.
    for job in batch.take(if held.is_ok() { usize::MAX } else { 1 }).filter(|_| !db.is_autocommit()) {
        let changes = db.total_changes();
        // One player's fault must not stop the server.
        let done = catch_unwind(AssertUnwindSafe(|| job(db))).ok();
        let went_well = done.as_ref().is_some_and(|&(went_well, _)| went_well);
        answers.extend(done.map(|(_, answer)| answer));
        // On a full disk, SQLite may have rolled back already.
        if db.is_autocommit() || (!went_well && db.total_changes() != changes) {
            held = Err("a request failed half done".to_owned());
            break;
        }
    }
    let held = held.and_then(|()| order("COMMIT")).inspect_err(|_| drop(order("ROLLBACK")));
    answers.into_iter().for_each(|answer| answer(held.as_ref().copied().map_err(String::as_str)));
}

/// Moves the log into the main file, which is the one that people copy. If another program is reading, it moves
/// what it can, and does not wait.
fn checkpoint(db: &Connection) {
    let _ = db.busy_timeout(Duration::ZERO);
    let _ = db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
    let _ = db.busy_timeout(BUSY_TIMEOUT);
}

impl Database {
    pub(super) fn open(path: &Path) -> anyhow::Result<Self> {
        let (db, lock) =
            prepare(path).with_context(|| format!("can't open {}, which has been left alone", shown(path)))?;
        let (sender, jobs) = mpsc::channel::<Job>();
        let is_closing = Arc::<AtomicBool>::default();
        let is_told_to_close = Arc::clone(&is_closing);
        let thread = std::thread::Builder::new().spawn(move || {
            let _lock = lock;
            let after_a_lull = |_| {
                checkpoint(&db);
                jobs.recv()
            };
            while !is_told_to_close.load(Ordering::SeqCst)
                && let Ok(first) = jobs.recv_timeout(Duration::from_secs(1)).or_else(after_a_lull)
            {
                commit(&db, [first].into_iter().chain(jobs.try_iter()).take(LARGEST_BATCH));
            }
            checkpoint(&db);
            drop(db);
        })?;
        Ok(Self { jobs: sender, is_closing, thread: Mutex::new(Some(thread)) })
    }

    /// Waits until everything is in the main file. Any later work fails.
    pub(super) fn close(&self) {
        self.is_closing.store(true, Ordering::SeqCst);
        drop(self.run(|_| Ok(())));
        let _ = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take().map(JoinHandle::join);
    }

    /// The work is queued at once, and is done even if the answer is never awaited.
    pub(super) fn run<T: Send + 'static, F: FnOnce(&Connection) -> anyhow::Result<T> + Send + 'static>(
        &self,
        work: F,
    ) -> impl Future<Output = anyhow::Result<T>> + use<T, F> {
        let (sender, answer) = oneshot::channel();
        let _ = self.jobs.send(Box::new(move |db| {
            let result = work(db);
            let went_well = result.is_ok();
            let answer = move |held: Result<(), &str>| {
                let held = held.map_err(|why| anyhow!("the database did not commit: {why}"));
                let _ = sender.send(result.and_then(|result| held.map(|()| result)));
            };
            (went_well, Box::new(answer))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checkpoint_does_not_wait_for_another_programs_reader() {
        static WAITS: AtomicBool = AtomicBool::new(false);
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("test.sqlite");
        let ((mut db, _lock), reader) = (prepare(&path).unwrap(), read_only(&path).unwrap());
        reader.execute_batch("BEGIN").unwrap();
        setting::<u8>(&reader, "one").unwrap();
        set(&db, "one", &1).unwrap();
        let note_the_wait = |_| {
            WAITS.store(true, Ordering::SeqCst);
            false
        };
        db.busy_handler(Some(note_the_wait)).unwrap();
        checkpoint(&db);
        assert!(!WAITS.load(Ordering::SeqCst));
    }

    #[test]
    fn a_job_that_fails_half_done_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("test.sqlite")).unwrap();
        tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
            let failing = |db: &Connection| set(db, "half", &1).and(Err::<(), _>(anyhow!("and then it broke")));
            assert_eq!(database.run(failing).await.unwrap_err().to_string(), "and then it broke");
            database.run(|db| set(db, "whole", &2)).await.unwrap();
            let kept = |db: &Connection| Ok([setting::<u8>(db, "half")?, setting(db, "whole")?]);
            assert_eq!(database.run(kept).await.unwrap(), [None, Some(2)]);
        });
    }
}
