//! `settings.json`: the last name used.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, bail};
use serde::{Deserialize, Serialize};

use super::{Home, files};
use crate::content::shown;
use crate::engine::text::printable;

const FORMAT: u32 = 1;
pub(crate) const LONGEST_NAME: usize = 40;

/// A player's name is any text that can be shown on one line.
pub(crate) fn clean_name(name: &str) -> anyhow::Result<String> {
    let name = printable(name).trim().to_owned();
    if name.is_empty() || name.chars().count() > LONGEST_NAME {
        bail!("a name must have from 1 to {LONGEST_NAME} characters");
    }
    Ok(name)
}

#[derive(Serialize, Deserialize)]
struct Settings {
    format: u32,
    name: String,
}

impl Home {
    fn settings_file(&self) -> PathBuf {
        self.own_folder().join("settings.json")
    }

    /// Nothing, if the file is missing or empty.
    fn settings(&self) -> anyhow::Result<Option<Settings>> {
        let bytes = match fs::read(self.settings_file()) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
            read => read?,
        };
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        if is_malformed {
            bail!("that file is not in UTF-8; save it again as UTF-8, or remove it");
        }
        if text.trim().is_empty() {
            return Ok(None);
        }
        match serde_json::from_str(&text) {
            Ok(settings) => Ok(Some(settings)),
            Err(error) => bail!("that file is damaged ({}); mend it, or remove it", printable(&error.to_string())),
        }
    }

    /// Why the last name used is not known, if there is a file that should have it.
    pub(crate) fn settings_problem(&self) -> Option<String> {
        let error = self.settings().err()?;
        Some(format!("Your name could not be read from {}: {error}.", shown(&self.settings_file())))
    }

    /// A guest's own name; else the name last used, else the login name.
    pub(crate) fn player_name(&self) -> String {
        if let Some(name) = self.guest_name() {
            return name.to_owned();
        }
        let login = || ["USER", "LOGNAME", "USERNAME"].into_iter().find_map(|key| std::env::var(key).ok());
        let name = self.settings().ok().flatten().map(|settings| settings.name).or_else(login).unwrap_or_default();
        if name.trim().is_empty() { "Adventurer".to_owned() } else { printable(&name).into_owned() }
    }

    /// A settings file that is damaged or newer is left alone.
    pub(crate) fn remember_name(&self, name: &str) -> anyhow::Result<()> {
        let path = self.settings_file();
        let keep = || {
            match self.settings()? {
                Some(settings) if settings.name == name => return Ok(()),
                Some(settings) if settings.format > FORMAT => bail!("a newer Mini Adventure wrote that file"),
                _ => {}
            }
            files::make_folder(self.own_folder())?;
            let settings = Settings { format: FORMAT, name: name.to_owned() };
            Ok(files::replace(&path, &serde_json::to_vec(&settings)?)?)
        };
        keep().with_context(|| format!("your name could not be kept in {}", shown(&path)))
    }
}
