//! All that the offline game writes to disk. `docs/storage.md` gives the formats and the promises.

mod allowance;
mod cache;
mod daily;
mod details;
pub(crate) mod files;
mod finale;
mod finish;
mod folder;
mod guest;
mod header;
#[cfg(unix)]
mod live;
mod lock;
mod log;
mod morgue;
mod recognise;
mod record;
pub(crate) mod rerun;
mod reserve;
mod row;
mod runs;
mod save;
mod score_file;
mod scores;
#[cfg(unix)]
mod seat;
mod settings;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::BaseStrategy;

pub(crate) use self::allowance::{Spending, wait_for_a_bots_turn};
pub(crate) use self::daily::{Daily, Try};
pub(crate) use self::finale::Finale;
pub(crate) use self::folder::sync_open_run;
#[cfg(feature = "online")]
pub(crate) use self::header::random;
pub(crate) use self::header::{Choices, Deal, Header, Rival, random_seed};
#[cfg(unix)]
pub(crate) use self::live::{Follower, News};
#[cfg(feature = "online")]
pub(crate) use self::lock::Lock;
pub(crate) use self::log::{Entries, Entry};
pub(crate) use self::record::Record;
pub(crate) use self::row::{Board, Row};
pub(crate) use self::runs::{Opened, Recording};
pub(crate) use self::save::Save;
pub(crate) use self::scores::{Scores, Table, Totals};
#[cfg(unix)]
pub(crate) use self::seat::{Player, Purpose};
pub(crate) use self::settings::{Colours, Descriptions, Habits, LONGEST_NAME, alias_key, clean_name};
use crate::content::Catalogue;

/// The data folder. Nothing is created until there is something to keep.
#[derive(Clone, Debug)]
pub(crate) struct Home {
    root: PathBuf,
    /// For a guest, `root` is the folder that all guests share.
    guest: Option<Arc<guest::Guest>>,
}

impl Home {
    pub(crate) fn locate() -> Self {
        let chosen = std::env::var_os("MINI_ADVENTURE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let platform =
            || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("mini-adventure"));
        Self { root: chosen.or_else(platform).unwrap_or_else(|| ".mini-adventure".into()), guest: None }
    }

    #[cfg(test)]
    pub(crate) fn at(root: &Path) -> Self {
        Self { root: root.to_owned(), guest: None }
    }

    pub(crate) fn catalogue(&self) -> Catalogue {
        let owners = self.guest.as_ref().map_or(&self.root, |guest| &guest.operators_folder);
        Catalogue { folder: owners.join("mazes"), takes_paths: self.guest.is_none() }
    }

    /// Where the player's unfinished runs and settings are.
    fn own_folder(&self) -> &Path {
        self.guest.as_ref().map_or(&self.root, |guest| &guest.folder)
    }

    /// Where servers keep their databases, and `join` its logins.
    #[cfg(feature = "online")]
    pub(crate) fn online(&self) -> PathBuf {
        self.root.join("online")
    }
}

/// A run's id becomes part of a path, and may come from an edited score file.
fn is_run_id(id: &str) -> bool {
    id.starts_with(|c: char| c.is_ascii_digit()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
