//! Locks that die with their process. A file system that has none is used without them.

use std::fs::{File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;

use super::files;

const FILE: &str = "lock";

/// Held until it is dropped.
pub(crate) struct Lock {
    file: File,
    /// False on a file system with no locks, where a second process can't be detected.
    pub(crate) is_real: bool,
}

impl Lock {
    /// Fails only if another process holds it, and then with `WouldBlock`.
    pub(crate) fn try_take(file: File) -> io::Result<Self> {
        match file.try_lock() {
            Ok(()) => Ok(Self { file, is_real: true }),
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
            Err(TryLockError::Error(_)) => Ok(Self { file, is_real: false }),
        }
    }

    /// A run's lock has a file of its own, because the state file is replaced.
    pub(super) fn on_run(folder: &Path) -> io::Result<Self> {
        Self::try_take(OpenOptions::new().create(true).truncate(false).write(true).open(folder.join(FILE))?)
    }

    /// Waits for a folder's own lock. Nothing, where a folder can't be locked.
    pub(super) fn wait_for(folder: &Path) -> Option<Self> {
        let file = File::open(folder).ok()?;
        file.lock().ok()?;
        Some(Self { file, is_real: true })
    }

    /// False once the run's folder has been removed or replaced.
    pub(super) fn guards(&self, folder: &Path) -> bool {
        files::is_at(&self.file, &folder.join(FILE))
    }
}
