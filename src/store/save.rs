//! Writes a run as it is played: two appends for each batch of commands.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::Home;
use super::files::{replace, sync_folder};
use super::header::Header;
use super::log::Entry;
use super::record::Record;
use crate::content::shown;
use crate::engine::reply::Reply;
use crate::engine::run::Run;

pub(super) const WORLD: &str = "world.toml";
pub(super) const LOG: &str = "log.jsonl";
pub(super) const STATE: &str = "state";

/// Past this, the state file is rewritten with only its last line.
const LARGEST_STATE: usize = 1 << 20;
/// A run that has not begun waits in memory, up to this much log.
const LARGEST_PRELUDE: usize = 1 << 20;
/// While the disk refuses, this much log waits for it. Past that the log has a gap; the state never does.
const LARGEST_BACKLOG: usize = 8 << 20;

/// The folder of the run being played, for a signal's sake.
static OPEN_RUN: Mutex<Option<PathBuf>> = Mutex::new(None);

/// What can still be done for the run when the process has to end at once.
pub(crate) fn sync_open_run() {
    if let Ok(Some(folder)) = OPEN_RUN.lock().as_deref() {
        let _ = [LOG, STATE].map(|name| append(&folder.join(name)).and_then(|file| file.sync_all()));
    }
}

pub(crate) struct Save {
    pub(super) home: Home,
    pub(super) header: Header,
    world: Arc<str>,
    entries: u64,
    /// Log lines that are not on disk yet.
    backlog: Vec<u8>,
    on_disk: bool,
    /// Held for as long as the run is on disk and open.
    lock: Option<File>,
    /// The log and the state. Opened afresh after any failure, because either may end in half a line.
    files: Option<(File, File)>,
    state_size: usize,
    /// How many entries there were at the last sync.
    synced: Option<u64>,
}

impl Save {
    /// Touches nothing until [`Save::commit`] has something worth keeping.
    pub(crate) fn new(home: Home, header: Header, world: Arc<str>) -> Self {
        Self {
            home,
            header,
            world,
            entries: 0,
            backlog: Vec::new(),
            on_disk: false,
            lock: None,
            files: None,
            state_size: 0,
            synced: None,
        }
    }

    pub(super) fn reopened(home: Home, record: &Record, world: Arc<str>, lock: File) -> Self {
        Self {
            entries: record.entries,
            on_disk: true,
            lock: Some(lock),
            ..Self::new(home, record.header.clone(), world)
        }
    }

    pub(super) fn folder(&self) -> PathBuf {
        self.home.runs().join(&self.header.id)
    }

    pub(crate) fn location(&self) -> String {
        shown(&self.home.root)
    }

    pub(super) fn entries(&self) -> u64 {
        self.entries
    }

    pub(crate) fn note(&mut self, typed: Option<&str>, reply: &Reply, turn: u32) {
        let (shown, milestones) = (reply.blocks.as_slice().into(), reply.milestones.as_slice().into());
        let entry = Entry { n: self.entries, turn, typed: typed.map(Into::into), shown, milestones };
        if self.backlog.len() > LARGEST_BACKLOG {
            self.backlog.clear();
        }
        // Strings and numbers can't fail to go into memory.
        let _ = serde_json::to_writer(&mut self.backlog, &entry);
        self.backlog.push(b'\n');
        self.entries += 1;
    }

    /// Puts all that has been noted on disk. After a failure, the next call tries all of it again.
    pub(crate) fn commit(&mut self, run: &Run) -> io::Result<()> {
        if self.backlog.is_empty() || (!self.on_disk && !run.has_begun() && self.backlog.len() < LARGEST_PRELUDE) {
            return Ok(());
        }
        let line = Record::of(&self.header, self.entries, run)?.line()?;
        if !self.on_disk {
            return self.create(&line);
        }
        self.hold()?;
        let folder = self.folder();
        let (mut log, mut state) = match self.files.take() {
            Some(files) => files,
            None => {
                let (log, state) = (append_on_new_line(&folder.join(LOG))?, append_on_new_line(&folder.join(STATE))?);
                self.state_size = usize::try_from(state.metadata()?.len()).unwrap_or(LARGEST_STATE);
                let _ = OPEN_RUN.lock().map(|mut open| *open = Some(folder.clone()));
                (log, state)
            }
        };
        log.write_all(&self.backlog)?;
        self.state_size += line.len();
        if self.state_size > LARGEST_STATE.max(8 * line.len()) {
            drop(state);
            replace(&folder.join(STATE), &line)?;
        } else {
            state.write_all(&line)?;
            self.files = Some((log, state));
        }
        self.backlog.clear();
        Ok(())
    }

    /// The folder appears whole or not at all.
    fn create(&mut self, state: &[u8]) -> io::Result<()> {
        let (draft, folder) = (self.home.runs().join(format!(".{}", self.header.id)), self.folder());
        let files = [(WORLD, self.world.as_bytes()), (LOG, &self.backlog), (STATE, state)];
        let write = |(name, bytes): (&str, &[u8])| {
            let mut file = File::create(draft.join(name))?;
            file.write_all(bytes).and_then(|()| if name == LOG { Ok(()) } else { file.sync_all() })
        };
        fs::create_dir_all(&draft)
            .and_then(|()| files.into_iter().try_for_each(write))
            .and_then(|()| fs::rename(&draft, &folder))
            .inspect_err(|_| drop(fs::remove_dir_all(&draft)))?;
        self.on_disk = true;
        self.backlog.clear();
        let _ = OPEN_RUN.lock().map(|mut open| *open = Some(folder));
        self.hold()
    }

    fn hold(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            self.lock = Some(lock(&self.folder())?);
        }
        Ok(())
    }

    /// Syncs the run to disk with only its latest state.
    pub(crate) fn sync(&mut self, run: &Run) -> io::Result<()> {
        self.commit(run)?;
        self.files = None;
        if !self.on_disk || self.synced == Some(self.entries) {
            return Ok(());
        }
        self.hold()?;
        let folder = self.folder();
        if !run.has_begun() {
            (self.on_disk, self.lock) = (false, None);
            return fs::remove_dir_all(folder);
        }
        append(&folder.join(LOG))?.sync_all()?;
        replace(&folder.join(STATE), &Record::of(&self.header, self.entries, run)?.line()?)?;
        sync_folder(&self.home.runs());
        self.synced = Some(self.entries);
        Ok(())
    }

    /// Moves an ended run out of the way of `resume`.
    pub(super) fn move_to_finished(&mut self) -> io::Result<()> {
        let finished = self.home.finished();
        fs::create_dir_all(&finished)?;
        // Some platforms can't move a folder that has an open file.
        self.lock = None;
        fs::rename(self.folder(), finished.join(&self.header.id))
    }
}

fn append(path: &Path) -> io::Result<File> {
    OpenOptions::new().create(true).read(true).append(true).open(path)
}

/// Opens a file for appending, first ending any line that a crash left unfinished.
fn append_on_new_line(path: &Path) -> io::Result<File> {
    let mut file = append(path)?;
    end_line(&mut file)?;
    Ok(file)
}

pub(super) fn end_line(file: &mut File) -> io::Result<()> {
    use std::io::{Read, Seek, SeekFrom};
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    if last == [b'\n'] { Ok(()) } else { file.write_all(b"\n") }
}

/// The lock has a file of its own, because the state file is replaced. It dies with the process.
pub(super) fn lock(folder: &Path) -> io::Result<File> {
    let file = OpenOptions::new().create(true).truncate(false).write(true).open(folder.join("lock"))?;
    file.try_lock()?;
    Ok(file)
}
