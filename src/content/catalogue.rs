//! The worlds that can be played by name: those in the binary, and those in the player's folder.

use std::path::{Path, PathBuf};

use anyhow::bail;
use toml::de::DeTable;

use super::{Loaded, Reading, built_in, read, read_again, read_file, read_with};
use crate::engine::text::{list, printable, quote, resembling};
use crate::engine::worldfile::{Diagnostics, Table};
use crate::quests::{NEW_MAZE, USUAL_MAZE_SIZE, generate_maze, parts, shipped};

pub(crate) struct Catalogue {
    /// Where the player keeps their own worlds.
    pub(crate) folder: PathBuf,
    /// False for a guest, who may name a world but no file.
    pub(crate) takes_paths: bool,
}

/// A world's name, and where to read it from. Listing worlds reads none of them.
pub(crate) struct Listing {
    pub(crate) name: String,
    source: Source,
}

enum Source {
    Shipped(&'static str),
    Installed(PathBuf),
}

impl Listing {
    /// One line for the picker, or why it can't be played. A shipped world is known to be sound, so only its summary is read.
    pub(crate) fn summary(&self) -> Result<String, String> {
        let own = |text: &str| {
            let tree = DeTable::parse(text).ok()?;
            Some(Table::new("", tree.get_ref(), 0..0).text("summary", &mut Diagnostics::default()).join(" "))
        };
        match self.source {
            Source::Shipped(text) if let Some(summary) = own(text).filter(|it| !it.is_empty()) => Ok(summary),
            _ => self.load().map(|loaded| loaded.world.blurb()),
        }
    }

    /// The world, or in one line why it can't be played.
    pub(crate) fn load(&self) -> Result<Loaded, String> {
        let reading = match &self.source {
            Source::Shipped(text) => read(&self.name, &self.name, text.as_bytes()),
            Source::Installed(path) => read_file(path, false).map_err(|error| format!("{error:#}"))?,
        };
        reading.map(|(loaded, _)| loaded).map_err(|faults| faults.summary())
    }
}

/// By its name in the list, or else by its file's.
fn installed_as<'a>(installed: &'a [(String, PathBuf)], name: &str) -> Option<&'a Path> {
    let is_it = |own: &str| own.to_lowercase() == name.to_lowercase();
    let by_file =
        || installed.iter().find(|(_, path)| path.file_name().is_some_and(|own| is_it(&own.to_string_lossy())));
    installed.iter().find(|(own, _)| is_it(own)).or_else(by_file).map(|(_, path)| path.as_path())
}

impl Catalogue {
    pub(crate) fn find(&self, wanted: &Path) -> anyhow::Result<Loaded> {
        let name = wanted.to_string_lossy();
        let from_binary = |(name, text): (&str, &str)| Ok(read_again(name, name, text.as_bytes())?);
        let from_file = |path: &Path| Ok(read_file(path, false)??.0);
        if let Some(world) = built_in(shipped(), &name) {
            return from_binary(world);
        }
        if self.takes_paths && wanted.is_file() {
            return from_file(wanted);
        }
        let installed = self.installed();
        if let Some(path) = installed_as(&installed, &name) {
            return from_file(path);
        }
        // Last of the names, because a player's own world may have had a domain's name first.
        if let Some(domain) = built_in(parts(), &name) {
            return from_binary(domain);
        }
        // What looks like a path gets the system's reason why it can't be read.
        if self.takes_paths && (wanted.exists() || wanted.extension().is_some() || wanted.components().count() > 1) {
            return from_file(wanted);
        }
        let names: Vec<&str> =
            shipped().map(|&(name, _)| name).chain(installed.iter().map(|(name, _)| name.as_str())).collect();
        let (what, name_given) = (if self.takes_paths { "world or file" } else { "world" }, quote(&name));
        match resembling(&name, names.iter().copied()).first() {
            Some(meant) => bail!("there is no {what} called {name_given}; did you mean {meant}?"),
            None => bail!("there is no {what} called {name_given}; the worlds are {}", list(&names, "and")),
        }
    }

    /// Reads thoroughly a file, or else the installed or shipped world of that name.
    pub(crate) fn check(&self, wanted: &Path) -> anyhow::Result<Reading> {
        let name = wanted.to_string_lossy();
        match (installed_as(&self.installed(), &name), built_in(shipped().chain(parts()), &name)) {
            _ if wanted.is_file() => read_file(wanted, true),
            (Some(path), _) => read_file(path, true),
            (_, Some((name, text))) => Ok(read_with(name, name, text.as_bytes(), None, Diagnostics::checking(true))),
            _ => read_file(wanted, true),
        }
    }

    /// A maze that nobody has seen. All of them are the same size, so they share one score table.
    pub(crate) fn fresh(seed: u64) -> anyhow::Result<Loaded> {
        let (loaded, _) = read(NEW_MAZE, NEW_MAZE, generate_maze(USUAL_MAZE_SIZE, seed).as_bytes())?;
        Ok(Loaded { fingerprint: None, identity: None, ..loaded })
    }

    pub(crate) fn all(&self) -> Vec<Listing> {
        let shipped = shipped().map(|&(name, text)| (name.to_owned(), Source::Shipped(text)));
        let installed = self.installed().into_iter().map(|(name, path)| (name, Source::Installed(path)));
        shipped.chain(installed).map(|(name, source)| Listing { name, source }).collect()
    }

    /// Each with the name that `play` takes: the file's whole name, if a shipped world has the rest.
    fn installed(&self) -> Vec<(String, PathBuf)> {
        let paths = std::fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let named = |path: PathBuf| {
            let stem = path.file_stem()?.to_string_lossy();
            let taken = built_in(shipped(), &stem).is_some();
            let name = printable(&if taken { path.file_name()?.to_string_lossy() } else { stem }).into_owned();
            // Some editors save "mine.toml" as "mine.toml.txt".
            let is_world = path.extension()?.eq_ignore_ascii_case("toml") || name.to_lowercase().ends_with(".toml");
            (is_world && !name.starts_with('.') && path.is_file()).then_some((name, path))
        };
        let mut found: Vec<(String, PathBuf)> = paths.filter_map(named).collect();
        found.sort();
        found
    }
}
