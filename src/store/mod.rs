//! All that the game writes to disk. `docs/storage.md` gives the formats and the promises.

mod finish;
mod log;
mod morgue;
mod record;
mod runs;
mod save;
mod scores;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use etcetera::BaseStrategy;
use rand::TryRng;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};

pub(crate) use self::finish::Finale;
pub(crate) use self::log::Entry;
pub(crate) use self::record::{Header, Record};
pub(crate) use self::runs::{Opened, Recording};
pub(crate) use self::save::{Save, sync_open_run};
pub(crate) use self::scores::{Board, Row, Scores, Totals};
use crate::content::Catalogue;
use crate::engine::text::printable;

/// The data folder. Nothing is created until there is something to keep.
#[derive(Clone, Debug)]
pub(crate) struct Home {
    root: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Settings {
    format: u32,
    name: String,
}

const SETTINGS_FORMAT: u32 = 1;

impl Home {
    pub(crate) fn locate() -> Self {
        let chosen = std::env::var_os("MINI_ADVENTURE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let platform =
            || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("mini-adventure"));
        Self { root: chosen.or_else(platform).unwrap_or_else(|| ".mini-adventure".into()) }
    }

    pub(crate) fn catalogue(&self) -> Catalogue {
        Catalogue { folder: self.root.join("mazes") }
    }

    /// Where servers keep their databases, and `join` its logins.
    #[cfg(feature = "online")]
    pub(crate) fn online(&self) -> PathBuf {
        self.root.join("online")
    }

    fn settings(&self) -> io::Result<Settings> {
        Ok(serde_json::from_slice(&fs::read(self.root.join("settings.json"))?)?)
    }

    /// The name last used, else the login name.
    pub(crate) fn player_name(&self) -> String {
        let login = || ["USER", "LOGNAME", "USERNAME"].into_iter().find_map(|key| std::env::var(key).ok());
        let name = self.settings().ok().map(|settings| settings.name).or_else(login).unwrap_or_default();
        if name.trim().is_empty() { "Adventurer".to_owned() } else { printable(&name).into_owned() }
    }

    /// A settings file that is damaged or newer is left alone.
    pub(crate) fn remember_name(&self, name: &str) -> io::Result<()> {
        match self.settings() {
            Ok(settings) if settings.name == name || settings.format > SETTINGS_FORMAT => return Ok(()),
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        fs::create_dir_all(&self.root)?;
        let settings = Settings { format: SETTINGS_FORMAT, name: name.to_owned() };
        replace(&self.root.join("settings.json"), &serde_json::to_vec(&settings)?)
    }
}

/// From the system's generator.
pub(crate) fn random() -> anyhow::Result<u64> {
    SysRng.try_next_u64().context("the system has no random numbers to give")
}

/// Opens a file that only its owner can read, making it and its folder if need be.
#[cfg(feature = "online")]
pub(crate) fn private_file(path: &Path) -> io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path)
}

/// A path, safe to print.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// Writes a whole file, so that a crash leaves either the old one or the new.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let written = File::create(&draft).and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))?;
    path.parent().into_iter().for_each(sync_folder);
    Ok(())
}

/// Makes a new name last through a power cut, on the platforms that can.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// A run's id becomes part of a path, and may come from an edited score file.
fn is_run_id(id: &str) -> bool {
    id.starts_with(|c: char| c.is_ascii_digit()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
