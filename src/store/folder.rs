//! A run's folder while the run is open: its lock, and the files that each command appends to.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::files::{self, Fill};
use super::lock::Lock;
use super::reserve;

pub(super) const WORLD: &str = "world.toml";
pub(super) const LOG: &str = "log.jsonl";
pub(super) const STATE: &str = "state";

/// Past this, the state file is rewritten with only its last line.
const LARGEST_STATE: usize = 1 << 20;

/// The folder of the run being played, for a signal's sake.
static OPEN_RUN: Mutex<Option<PathBuf>> = Mutex::new(None);

/// What can still be done for the run when the process has to end at once.
pub(crate) fn sync_open_run() {
    if let Ok(Some(folder)) = OPEN_RUN.lock().as_deref() {
        let _ = [LOG, STATE].map(|name| files::open_to_append(&folder.join(name)).and_then(|file| file.sync_all()));
    }
}

pub(super) struct Folder {
    pub(super) path: PathBuf,
    lock: Option<Lock>,
    /// Kept open, so that it can still be copied after the folder has been removed.
    log: Option<File>,
    /// Opened afresh after any failure.
    state: Option<File>,
    state_size: usize,
    /// Whether a lock has been asked for, and the file system had none.
    pub(super) lacks_locks: bool,
}

impl Folder {
    /// Touches nothing.
    pub(super) fn at(path: PathBuf) -> Self {
        Self { path, lock: None, log: None, state: None, state_size: 0, lacks_locks: false }
    }

    /// Takes the lock, unless it is held already.
    pub(super) fn hold(&mut self) -> io::Result<()> {
        if !self.lock.as_ref().is_some_and(|lock| lock.guards(&self.path)) {
            let lock = Lock::on_run(&self.path)?;
            self.lacks_locks = !lock.is_real;
            self.lock = Some(lock);
        }
        Ok(())
    }

    pub(super) fn open_log(&mut self) -> io::Result<&mut File> {
        let log = match self.log.take() {
            Some(log) => log,
            None => {
                let _ = OPEN_RUN.lock().map(|mut open| *open = Some(self.path.clone()));
                files::open_to_append(&self.path.join(LOG))?
            }
        };
        Ok(self.log.insert(log))
    }

    /// False if the folder or one of its files has been removed or replaced.
    pub(super) fn is_in_place(&self) -> bool {
        let has = |name: &str, open: Option<&File>| {
            let path = self.path.join(name);
            open.map_or_else(|| path.exists(), |file| files::is_at(file, &path))
        };
        has(WORLD, None) && has(LOG, self.log.as_ref()) && has(STATE, self.state.as_ref())
    }

    /// Writes every file: the log is the one that was open, and then `backlog`. A new folder appears whole or not at all.
    pub(super) fn write_whole(&mut self, world: &str, backlog: &mut Vec<u8>, state: &[u8]) -> io::Result<()> {
        let path = self.path.clone();
        if path.is_dir() {
            self.hold()?;
            self.write_files(&path, files::replace_by, world, backlog, state)?;
        } else {
            let draft = path.with_file_name(format!(".{}", path.file_name().unwrap_or_default().display()));
            path.parent().map(files::make_folder).transpose()?;
            let mut write_draft = || {
                fs::create_dir_all(&draft)?;
                self.write_files(&draft, files::create, world, backlog, state)?;
                files::sync_folder(&draft);
                files::rename(&draft, &path)
            };
            write_draft().inspect_err(|_| drop(fs::remove_dir_all(&draft)))?;
        }
        backlog.clear();
        (self.log, self.state) = (None, None);
        self.hold()?;
        self.open_log()?;
        self.keep_reserve(state);
        Ok(())
    }

    fn write_files(
        &mut self,
        folder: &Path,
        write: fn(&Path, Fill) -> io::Result<()>,
        world: &str,
        backlog: &[u8],
        state: &[u8],
    ) -> io::Result<()> {
        write(&folder.join(WORLD), &mut |file| file.write_all(world.as_bytes()))?;
        write(&folder.join(LOG), &mut |file| {
            if let Some(old) = &mut self.log {
                old.rewind()?;
                io::copy(old, file)?;
                // The old log may end in half a line.
                file.write_all(b"\n")?;
            }
            file.write_all(backlog)
        })?;
        write(&folder.join(STATE), &mut |file| file.write_all(state))
    }

    /// A run goes on without a reserve if there is no room for one, and makes none once it has ended in it.
    fn keep_reserve(&self, state: &[u8]) {
        if reserve::ending_file(&self.path).is_none() {
            let _ = reserve::make(&self.path, state.len());
        }
    }

    /// Appends to the log, which empties `backlog`, and then to the state.
    pub(super) fn append(&mut self, backlog: &mut Vec<u8>, line: &[u8]) -> io::Result<()> {
        let mut state = match self.state.take() {
            Some(state) => state,
            None => self.open_state(line)?,
        };
        files::append(self.open_log()?, backlog)?;
        backlog.clear();
        self.state_size += line.len();
        if self.state_size > LARGEST_STATE.max(8 * line.len()) {
            drop(state);
            return files::replace(&self.path.join(STATE), line);
        }
        files::append(&mut state, line)?;
        self.state = Some(state);
        Ok(())
    }

    fn open_state(&mut self, line: &[u8]) -> io::Result<File> {
        self.hold()?;
        self.keep_reserve(line);
        files::end_line(self.open_log()?)?;
        let mut state = files::open_to_append(&self.path.join(STATE))?;
        files::end_line(&mut state)?;
        self.state_size = usize::try_from(state.metadata()?.len()).unwrap_or(LARGEST_STATE);
        Ok(state)
    }

    /// Syncs the log, and leaves only this line in the state.
    pub(super) fn sync(&mut self, line: &[u8]) -> io::Result<()> {
        self.hold()?;
        self.state = None;
        self.open_log()?.sync_all()?;
        files::replace(&self.path.join(STATE), line)
    }

    pub(super) fn remove(&mut self) -> io::Result<()> {
        self.close();
        fs::remove_dir_all(&self.path)
    }

    pub(super) fn move_to(&mut self, path: &Path) -> io::Result<()> {
        path.parent().map(files::make_folder).transpose()?;
        self.close();
        files::rename(&self.path, path)?;
        reserve::remove(path);
        Ok(())
    }

    /// Some platforms can't move or remove a folder that has an open file.
    fn close(&mut self) {
        (self.lock, self.log, self.state) = (None, None, None);
    }
}
