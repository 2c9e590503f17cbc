//! The state file: lines of `CHECKSUM JSON`, of which the last whole one is the run.

use std::io;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::header::Header;
use crate::engine::play::{Outcome, Run, Snapshot};

/// The version of a run's folder: its state, its log and its copy of the world.
const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    format: u32,
    pub(crate) header: Header,
    /// How many entries of the log belong to this state.
    pub(crate) entries: u64,
    pub(crate) played: Timestamp,
    // Enough to list a run without reading its world.
    pub(crate) place: String,
    pub(crate) turn: u32,
    pub(crate) score: i64,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) snapshot: Snapshot,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("is damaged")]
    Damaged,
    #[error("was made by a newer Mini Adventure (save format {0})")]
    Newer(u32),
}

pub(crate) struct Latest {
    pub(crate) record: Record,
    /// A later line is whole but wrong, so turns have been lost.
    pub(super) fell_back: bool,
}

/// What a line starts with.
fn checksum(json: &[u8]) -> String {
    format!("{:08x} ", crc32fast::hash(json))
}

/// The JSON of a line whose checksum is true.
fn checked(line: &[u8]) -> Option<&[u8]> {
    let (sum, json) = line.split_at_checked(9)?;
    (sum == checksum(json).as_bytes()).then_some(json)
}

impl Record {
    pub(super) fn of(header: &Header, entries: u64, run: &Run) -> io::Result<Self> {
        let game = run.game();
        Ok(Self {
            format: FORMAT,
            header: header.clone(),
            entries,
            played: Timestamp::now(),
            place: game.place().into_owned(),
            turn: game.turn(),
            score: game.tally().total(),
            outcome: game.outcome(),
            snapshot: run.snapshot()?,
        })
    }

    pub(super) fn line(&self) -> io::Result<Vec<u8>> {
        let json = serde_json::to_vec(self)?;
        Ok([checksum(&json).as_bytes(), &json, b"\n"].concat())
    }

    /// A last line with no end was being written when the game stopped, so its turn was never shown.
    pub(crate) fn latest(file: &[u8]) -> Result<Latest, Unreadable> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let mut fell_back = false;
        for (nth, line) in file.rsplit(|&byte| byte == b'\n').enumerate() {
            let line = line.trim_ascii_end();
            if let Some(json) = checked(line) {
                let record = serde_json::from_slice::<Self>(json).ok();
                let bare_format = || serde_json::from_slice::<Version>(json).ok().map(|version| version.format);
                match (record.as_ref().map(|record| record.format).or_else(bare_format), record) {
                    (Some(format), _) if format > FORMAT => return Err(Unreadable::Newer(format)),
                    (_, Some(record)) => return Ok(Latest { record, fell_back }),
                    _ => {}
                }
            }
            // A last line that is whole but for the byte at its end was not cut short: it was changed.
            let was_whole = || line.split_last().and_then(|(_, rest)| checked(rest)).is_some();
            fell_back |= !line.is_empty() && (nth > 0 || was_whole());
        }
        Err(Unreadable::Damaged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The state file of each run among the samples, which have every quest.
    fn samples() -> Vec<Vec<u8>> {
        let folders =
            |path: std::path::PathBuf| std::fs::read_dir(path).into_iter().flatten().map(|entry| entry.unwrap().path());
        let runs = folders(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats").into())
            .flat_map(|home| folders(home.join("runs")));
        let samples: Vec<Vec<u8>> = runs.filter_map(|run| std::fs::read(run.join("state")).ok()).collect();
        assert!(samples.len() >= 6);
        samples
    }

    /// How many commands the record that is read has taken in, and whether it says that turns were lost.
    fn read(file: &[u8]) -> Option<(u64, bool)> {
        Record::latest(file).ok().map(|latest| (latest.record.entries, latest.fell_back))
    }

    #[test]
    fn cut_at_any_length_or_changed_in_any_byte_a_state_is_whole_or_the_one_before_or_refused() {
        for first in samples() {
            let record = Record::latest(&first).unwrap().record;
            let (old, new) = (record.entries, record.entries + 1);
            let both = [first.clone(), Record { entries: new, ..record }.line().unwrap()].concat();
            for at in 0..both.len() {
                let whole =
                    [(both.len() - 1, new), (first.len() - 1, old)].into_iter().find(|&(length, _)| at >= length);
                assert_eq!(read(&both[..at]), whole.map(|(_, entries)| (entries, false)), "cut at {at}");
                let mut changed = both.clone();
                changed[at] ^= 0x40;
                let wanted = match () {
                    () if at < first.len() - 1 => Some((new, false)),
                    // With the break between them gone, neither line is whole.
                    () if at == first.len() - 1 => None,
                    () => Some((old, true)),
                };
                assert_eq!(read(&changed), wanted, "byte {at}");
            }
        }
    }
}
