//! The login that `join` remembers for each hub and name, in a file that only its owner can read.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::content::shown;
use crate::engine::play::digest;
use crate::store::files::replace_private;

const FORMAT: u32 = 1;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Login {
    format: u32,
    hub: String,
    pub(super) user: Value,
    pub(super) secret: Value,
    /// Where the player was, for a hub that can't say.
    pub(super) domain: String,
}

pub(super) struct Keyring {
    hub: String,
    path: PathBuf,
}

impl Keyring {
    pub(super) fn new(folder: &Path, hub: &str, name: &str) -> Self {
        Self { hub: hub.to_owned(), path: folder.join(format!("login-{:016x}.json", digest(&format!("{hub} {name}")))) }
    }

    pub(super) fn read(&self) -> anyhow::Result<Option<Login>> {
        let bytes = match std::fs::read(&self.path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
            bytes => bytes.with_context(|| format!("can't read {}", shown(&self.path)))?,
        };
        match serde_json::from_slice::<Login>(&bytes) {
            Ok(login) if login.format <= FORMAT => Ok(Some(login)),
            _ => bail!(
                "the login {} is damaged or newer, and has been left alone; join with another --name to start afresh",
                shown(&self.path)
            ),
        }
    }

    pub(super) fn write(&self, login: &Login) -> anyhow::Result<()> {
        let login = Login { format: FORMAT, hub: self.hub.clone(), ..login.clone() };
        let write = || replace_private(&self.path, &serde_json::to_vec(&login)?);
        write().with_context(|| format!("your login can't be kept in {}", shown(&self.path)))
    }

    /// The old login is kept beside it, in case the hub comes back as it was.
    pub(super) fn set_aside(&self) {
        let spare = (1..).map(|nth| self.path.with_extension(format!("old-{nth}"))).find(|spare| !spare.exists());
        let _ = spare.map(|spare| std::fs::rename(&self.path, spare));
    }
}
