//! All that the offline game writes to disk. `docs/storage.md` gives the formats and the promises.

pub(crate) mod files;
mod finale;
mod finish;
mod header;
mod log;
mod morgue;
mod record;
mod runs;
mod save;
mod scores;

use std::fs;
use std::io;
use std::path::PathBuf;

use anyhow::{Context, bail};
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

pub(crate) use self::finale::Finale;
#[cfg(feature = "online")]
pub(crate) use self::header::random;
pub(crate) use self::header::{Choices, Header, random_seed};
pub(crate) use self::log::Entry;
pub(crate) use self::record::Record;
pub(crate) use self::runs::{Opened, Recording};
pub(crate) use self::save::{Save, sync_open_run};
pub(crate) use self::scores::{Board, Row, Scores, Totals};
use crate::content::{Catalogue, shown};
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

    fn settings_file(&self) -> PathBuf {
        self.root.join("settings.json")
    }

    fn settings(&self) -> io::Result<Settings> {
        Ok(serde_json::from_slice(&fs::read(self.settings_file())?)?)
    }

    /// The name last used, else the login name.
    pub(crate) fn player_name(&self) -> String {
        let login = || ["USER", "LOGNAME", "USERNAME"].into_iter().find_map(|key| std::env::var(key).ok());
        let name = self.settings().ok().map(|settings| settings.name).or_else(login).unwrap_or_default();
        if name.trim().is_empty() { "Adventurer".to_owned() } else { printable(&name).into_owned() }
    }

    /// A settings file that is damaged or newer is left alone.
    pub(crate) fn remember_name(&self, name: &str) -> anyhow::Result<()> {
        let path = self.settings_file();
        let keep = || {
            match self.settings() {
                Ok(settings) if settings.name == name => return Ok(()),
                Ok(settings) if settings.format > SETTINGS_FORMAT => bail!("a newer Mini Adventure wrote that file"),
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
                _ => {}
            }
            fs::create_dir_all(&self.root)?;
            let settings = Settings { format: SETTINGS_FORMAT, name: name.to_owned() };
            Ok(files::replace(&path, &serde_json::to_vec(&settings)?)?)
        };
        keep().with_context(|| format!("your name could not be kept in {}", shown(&path)))
    }
}

/// A run's id becomes part of a path, and may come from an edited score file.
fn is_run_id(id: &str) -> bool {
    id.starts_with(|c: char| c.is_ascii_digit()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
