//! The log: one JSON line for each command, with what was shown.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::engine::reply::Block;
use crate::engine::text::printable;

/// Enough for some hundreds of commands.
pub(super) const TAIL: u64 = 128 << 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entry<'a> {
    /// Counts from 0, which is the opening.
    pub(crate) n: u64,
    pub(crate) turn: u32,
    pub(crate) typed: Option<Cow<'a, str>>,
    pub(crate) shown: Cow<'a, [Block]>,
    #[serde(default, skip_serializing_if = "<[String]>::is_empty")]
    pub(crate) milestones: Cow<'a, [String]>,
}

/// Those of the first `count` entries that are in the last `bytes` of the file.
///
/// The log is written before the state, so a crash can leave entries that never happened. They are
/// past `count`, or a later line has the same number.
pub(super) fn read(path: &Path, count: u64, bytes: u64) -> io::Result<Vec<Entry<'static>>> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(bytes)))?;
    let mut text = Vec::new();
    file.read_to_end(&mut text)?;
    let mut entries: Vec<Entry> = Vec::new();
    for mut entry in text.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice::<Entry>(line).ok()) {
        if entry.n >= count {
            continue;
        }
        entries.truncate(entries.partition_point(|earlier| earlier.n < entry.n));
        entry.typed = entry.typed.map(|typed| printable(&typed).into_owned().into());
        entry.shown.to_mut().iter_mut().for_each(Block::disinfect);
        entries.push(entry);
    }
    Ok(entries)
}
