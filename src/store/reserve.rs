//! Room for a run's ending, kept in advance so that a full disk can't undo it.
//!
//! An ending that can't be saved renames the reserve to something like `ended_died_120_33_41`: the outcome,
//! the score, the turn and the number of log entries. That needs no room at all, and is enough to score the run.
//! The file is then overwritten in place with as much as fits: the cause, the last state, and the unsaved log.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::files;
use super::log::Entry;
use super::record::Record;
use crate::engine::play::{Ending, Outcome, Tally};
use crate::engine::text::printable;

const RESERVE: &str = "reserve";
const ENDED: &str = "ended_";
/// Besides the state. It holds about a thousand commands without their replies.
const ROOM: usize = 64 << 10;
/// More than a state and the largest backlog together.
const LARGEST_ENDING: u64 = 16 << 20;

/// Makes the reserve, or as much of it as there is room for. The bytes are written, because a hole takes no room.
pub(super) fn make(folder: &Path, state_size: usize) -> io::Result<()> {
    let mut file = files::open_to_append(&folder.join(RESERVE))?;
    let lacking = (ROOM + state_size).saturating_sub(file.metadata()?.len() as usize);
    file.write_all(&vec![b' '; lacking])
}

/// Succeeds once the ending stands, however little of the rest could be written.
pub(super) fn keep_ending(folder: &Path, record: &Record, ending: &Ending, backlog: &[u8]) -> io::Result<()> {
    let path = folder.join(format!("{ENDED}{}_{}_{}_{}", ending.outcome, record.score, record.turn, record.entries));
    // A run that has no reserve may still be allowed an empty file.
    files::rename(&folder.join(RESERVE), &path).or_else(|_| File::create(&path).map(drop))?;
    let _ = fill(&path, record, &ending.cause, backlog);
    files::sync_folder(folder);
    Ok(())
}

fn fill(path: &Path, record: &Record, cause: &str, backlog: &[u8]) -> io::Result<()> {
    let mut file = OpenOptions::new().write(true).open(path)?;
    let head = [serde_json::to_vec(cause)?, vec![b'\n'], record.line()?].concat();
    let room = (file.metadata()?.len() as usize).saturating_sub(head.len());
    let written = file.write_all(&[head, shortened(backlog, room)].concat());
    // What is left over goes back to the disk, where the score may use it.
    let used = file.stream_position()?;
    file.set_len(used)?;
    file.sync_all().and(written)
}

/// Log lines, of which the earliest lose their replies until all fit in `room`. The commands still verify the run.
fn shortened(backlog: &[u8], room: usize) -> Vec<u8> {
    let (mut lines, mut rest) = (Vec::new(), backlog);
    for line in backlog.split_inclusive(|&byte| byte == b'\n') {
        if lines.len() + rest.len() <= room {
            break;
        }
        if let Some(entry) = Entry::read(line) {
            Entry { shown: Vec::new().into(), ..entry }.write(&mut lines);
        }
        rest = &rest[line.len()..];
    }
    lines.extend(rest);
    lines
}

/// The reserve of a run that has ended in it.
pub(super) fn ending_file(folder: &Path) -> Option<PathBuf> {
    let mut entries = fs::read_dir(folder).ok()?.flatten();
    entries.find(|entry| Figures::in_name(&entry.file_name().to_string_lossy()).is_some()).map(|entry| entry.path())
}

/// A finished run needs no reserve.
pub(super) fn remove(folder: &Path) {
    let _ = fs::remove_file(ending_file(folder).unwrap_or_else(|| folder.join(RESERVE)));
}

/// What the file's name says.
struct Figures {
    outcome: Outcome,
    score: i64,
    turn: u32,
    entries: u64,
}

impl Figures {
    fn in_name(name: &str) -> Option<Self> {
        let mut parts = name.strip_prefix(ENDED)?.split('_');
        Some(Self {
            outcome: serde_json::from_value(parts.next()?.into()).ok()?,
            score: parts.next()?.parse().ok()?,
            turn: parts.next()?.parse().ok()?,
            entries: parts.next()?.parse().ok()?,
        })
    }
}

/// An ending, as it is found in the reserve.
pub(super) struct KeptEnding {
    /// The last state. If that did not fit, an earlier one that has the ending's figures.
    pub(super) record: Record,
    /// For use when the last state did not fit.
    pub(super) ending: Ending,
    /// Whole lines that belong at the end of the log.
    pub(super) log: Vec<u8>,
}

impl KeptEnding {
    /// `saved` is the last record in the run's state file.
    pub(super) fn read(folder: &Path, saved: &Record) -> Option<Self> {
        let path = ending_file(folder)?;
        let Figures { outcome, score, turn, entries } = Figures::in_name(&path.file_name()?.to_string_lossy())?;
        let mut bytes = Vec::new();
        let _ = File::open(&path).and_then(|file| file.take(LARGEST_ENDING).read_to_end(&mut bytes));
        let mut lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));

        let cause = lines.next().and_then(|line| serde_json::from_slice::<String>(line).ok());
        let last_state = lines.next().and_then(|line| Record::latest(line).ok()).map(|latest| latest.record);
        let mut record = last_state.unwrap_or_else(|| saved.clone());
        record.header = saved.header.clone();
        (record.outcome, record.score, record.turn, record.entries) = (Some(outcome), score, turn, entries);
        let ending = Ending {
            outcome,
            cause: cause.map_or_else(|| outcome.to_string(), |cause| printable(&cause).into_owned()),
            killer: None,
            lesson: "The disk was full, so the last turns of this run were not kept.".to_owned(),
            tally: Tally(vec![("Earned".to_owned(), score)]),
            secrets: Vec::new(),
            art: "",
            terms: None,
        };
        Some(Self { record, ending, log: lines.flatten().copied().collect() })
    }
}
