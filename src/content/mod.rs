//! Finds world files, reads them, and says what is wrong with them.

mod catalogue;
mod decode;
mod identity;
mod include;
mod report;
mod syntax;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, bail};
use toml::de::DeTable;

pub(crate) use self::catalogue::{Catalogue, Listing};
pub(crate) use self::identity::Identity;
pub(crate) use self::report::Faults;
use crate::engine::play::{World, digest};
use crate::engine::text::printable;
use crate::engine::worldfile::{Diagnostics, Table};
use crate::quests::{QUESTS, Shipped, parts, readers, shipped};

/// The newest world format that this release reads.
const FORMAT: i64 = 1;
const LARGEST_FILE: usize = 4 << 20;

/// A world that is ready to play.
#[derive(Clone)]
pub(crate) struct Loaded {
    /// What `play` and the score table call it.
    pub(crate) name: String,
    /// Its file's name, unless its text is exactly a shipped world's. A domain's database is called by this.
    #[cfg_attr(not(feature = "online"), expect(dead_code))]
    pub(crate) stored_as: String,
    /// The file, decoded. A run keeps this as its own copy.
    pub(crate) text: Arc<str>,
    /// A digest of its text. A shipped world has none, so an edited copy never ranks with it.
    pub(crate) fingerprint: Option<String>,
    /// For a world that has a fingerprint, what it is known by. See [`Identity::Own`].
    pub(crate) identity: Option<String>,
    pub(crate) world: Arc<World>,
}

/// A world with its warnings, or all that is wrong with its file.
pub(crate) type Reading = Result<(Loaded, Faults), Faults>;

/// Reads a world from the bytes of a file. `origin` is for messages.
pub(crate) fn read(name: &str, origin: &str, bytes: &[u8]) -> Reading {
    read_with(name, origin, bytes, None, Diagnostics::default())
}

/// As `check` reads a file, for the fuzzer.
#[cfg(any(test, fuzzing))]
pub(crate) fn read_thoroughly(bytes: &[u8]) -> Reading {
    read_with("fuzz", "fuzz", bytes, None, Diagnostics::checking(true))
}

/// The name and text of the world on `shelf` that is called `wanted`, in any letter case.
pub(crate) fn built_in(shelf: impl IntoIterator<Item = &'static Shipped>, wanted: &str) -> Option<Shipped> {
    shelf.into_iter().copied().find(|(name, _)| name.eq_ignore_ascii_case(wanted))
}

/// Reads a world that has been checked before: one that is built in, or a run's own copy, which a
/// stricter release must still accept.
pub(crate) fn read_again(name: &str, origin: &str, bytes: &[u8]) -> Result<Loaded, Faults> {
    Ok(read_with(name, origin, bytes, None, Diagnostics::in_play())?.0)
}

/// `folder` is where any files that it lists are.
fn read_with(name: &str, origin: &str, bytes: &[u8], folder: Option<&Path>, mut faults: Diagnostics) -> Reading {
    let text = decode::decode(bytes, &mut faults);
    let as_shipped = shipped().chain(parts()).find(|(_, own)| *own == text).map(|&(name, _)| name);
    let text: Arc<str> = include::complete(text, folder, &mut faults).into();
    let tree = if faults.errors() == 0 { syntax::parse(&text, &mut faults) } else { None };
    let world = tree.as_ref().and_then(|tree| read_world(tree, &mut faults));
    let faults = Faults::new(origin, Arc::clone(&text), faults);
    let Some((world, tree)) = world.zip(tree).filter(|_| faults.errors() == 0) else { return Err(faults) };
    let stored_as = printable(as_shipped.unwrap_or(name)).into_owned();
    let (name, fingerprint, identity) = match as_shipped.map_or_else(|| Identity::of_table(&tree), Identity::Shipped) {
        Identity::Shipped(name) => (name, None, None),
        Identity::Own(identity) => (name, Some(fingerprint_of(&text)), Some(identity)),
    };
    let (name, text) = (printable(name).into_owned(), Arc::clone(&text));
    Ok((Loaded { name, stored_as, text, fingerprint, identity, world: Arc::new(world) }, faults))
}

pub(crate) fn fingerprint_of(text: &str) -> String {
    format!("{:016x}", digest(text))
}

/// The outer error is a file that could not be opened; the inner one, what is wrong inside it.
/// A `thorough` reading also makes any proofs, which take too long for play.
pub(crate) fn read_file(path: &Path, thorough: bool) -> anyhow::Result<Reading> {
    let (name, origin) = (path.file_stem().unwrap_or_default().to_string_lossy(), shown(path));
    Ok(read_with(&name, &origin, &read_bytes(path)?, path.parent(), Diagnostics::checking(thorough)))
}

/// Any file's text, as a world file's would be decoded. The error says why it has none.
pub(crate) fn text_of(bytes: &[u8]) -> Result<String, String> {
    let mut faults = Diagnostics::default();
    let text = decode::decode(bytes, &mut faults);
    faults.list.first().map_or(Ok(text), |fault| Err(fault.message.clone()))
}

/// A path, safe to print.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    let origin = shown(path);
    if path.is_dir() {
        bail!("{origin} is a folder, not a world file");
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("can't read {origin}"))?;
    Ok(bytes)
}

fn read_world(tree: &DeTable, faults: &mut Diagnostics) -> Option<World> {
    let mut table = Table::of_file(tree);
    let format = table.get("format").map(|field| field.integer(1..=i64::MAX, faults));
    if let Some(Some(format)) =
        format.as_ref().filter(|format| format.as_ref().is_some_and(|format| format.value > FORMAT))
    {
        let message = format!("this file is in format {}, and this release reads up to format {FORMAT}", format.value);
        faults.error(&format.span, message, "play it with a newer Mini Adventure");
        return None;
    }
    if format.is_none() {
        faults.error(&(0..0), "this file has no `format`", format!("start it with the line: format = {FORMAT}"));
    }
    let read = match table.get("kind") {
        Some(field) => field.keyword_or(&readers(), |_| Some("; a puzzle is a domain".to_owned()), faults)?.value,
        None => {
            let (kind, read) = QUESTS[0].kinds.first()?;
            faults.error(&(0..0), "this file has no `kind`", format!("add this line at the top: kind = \"{kind}\""));
            // A file that says neither is probably no world at all, and more errors would only be noise.
            format.and(Some(*read))?
        }
    };
    let author = table.author(faults);
    read(table, faults).map(|world| world.with_author(author))
}
