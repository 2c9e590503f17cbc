//! `settings.json`: the last name used, and the player's habits.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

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

/// When a place is described without being asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Descriptions {
    #[default]
    Usual,
    Brief,
    Verbose,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Colours {
    #[default]
    Usual,
    Light,
    ColourBlind,
    None,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// How a player likes to type and to read. No rule of any game sees them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Habits {
    /// A word in lower case, and what it stands for.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) aliases: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) descriptions: Descriptions,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) colours: Colours,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Settings {
    format: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(flatten)]
    habits: Habits,
}

impl Habits {
    /// From the bytes of a settings file, for the fuzzer.
    #[cfg(any(test, fuzzing))]
    pub(crate) fn read(bytes: &[u8]) -> Option<Self> {
        Some(Settings::read(bytes).ok()??.habits)
    }
}

impl Settings {
    /// Nothing, if the file is empty.
    fn read(bytes: &[u8]) -> anyhow::Result<Option<Self>> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed {
            bail!("that file is not in UTF-8; save it again as UTF-8, or remove it");
        }
        if text.trim().is_empty() {
            return Ok(None);
        }
        let mut settings: Self = serde_json::from_str(&text).map_err(|error| {
            anyhow!("that file is damaged ({}); mend it, or remove it", printable(&error.to_string()))
        })?;
        let aliases = &mut settings.habits.aliases;
        let clean =
            |(word, meaning): (&String, &String)| (alias_key(&printable(word)), printable(meaning).into_owned());
        *aliases = aliases.iter().map(clean).collect();
        Ok(Some(settings))
    }
}

/// An alias is the same word in any letter case, and however its accents are composed.
pub(crate) fn alias_key(word: &str) -> String {
    word.to_lowercase().nfc().collect()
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
        Settings::read(&bytes)
    }

    /// Why the settings are not known, if there is a file that should have them.
    pub(crate) fn settings_problem(&self) -> Option<String> {
        let error = self.settings().err()?;
        Some(format!("Your name and settings could not be read from {}: {error}.", shown(&self.settings_file())))
    }

    /// A guest's own name; else the name last used, else the login name.
    pub(crate) fn player_name(&self) -> String {
        if let Some(name) = self.guest_name() {
            return name.to_owned();
        }
        let login = || ["USER", "LOGNAME", "USERNAME"].into_iter().find_map(|key| std::env::var(key).ok());
        let name = self.settings().ok().flatten().and_then(|settings| settings.name).or_else(login).unwrap_or_default();
        if name.trim().is_empty() { "Adventurer".to_owned() } else { printable(&name).into_owned() }
    }

    pub(crate) fn habits(&self) -> Habits {
        self.settings().ok().flatten().map(|settings| settings.habits).unwrap_or_default()
    }

    pub(crate) fn remember_name(&self, name: &str) -> anyhow::Result<()> {
        let kept = self.change_settings(|settings| settings.name = Some(name.to_owned()));
        kept.with_context(|| format!("your name could not be kept in {}", shown(&self.settings_file())))
    }

    /// The file is read again first, so that a change made in another window is not undone.
    pub(crate) fn change_habits(&self, change: impl FnOnce(&mut Habits)) -> anyhow::Result<()> {
        let kept = self.change_settings(|settings| change(&mut settings.habits));
        kept.with_context(|| format!("it could not be kept in {}", shown(&self.settings_file())))
    }

    /// A file that is damaged or newer is left alone.
    fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> anyhow::Result<()> {
        let before = self.settings()?.unwrap_or(Settings { format: FORMAT, name: None, habits: Habits::default() });
        let mut after = before.clone();
        change(&mut after);
        if after == before {
            return Ok(());
        }
        if before.format > FORMAT {
            bail!("a newer Mini Adventure wrote that file");
        }
        files::make_folder(self.own_folder())?;
        Ok(files::replace(&self.settings_file(), &serde_json::to_vec(&after)?)?)
    }
}
