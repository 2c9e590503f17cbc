//! The state file: lines of `CHECKSUM JSON`, of which the last whole one is the run.

use std::io::{self, Write};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::ending::Outcome;
use crate::engine::run::{Run, Setup, Snapshot};

/// The version of a run's folder: its state, its log and its copy of the world.
const FORMAT: u32 = 1;

/// What is fixed when a run starts.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Header {
    pub(crate) id: String,
    pub(crate) world: String,
    pub(crate) title: String,
    /// See [`crate::content::Loaded::fingerprint`].
    pub(crate) fingerprint: Option<String>,
    /// The checksum of the run's copy of the world.
    pub(crate) world_crc: u32,
    pub(crate) setup: Setup,
    pub(crate) practice: bool,
    /// The UTC date whose challenge this is.
    pub(crate) daily: Option<String>,
    /// The prompt's rules and the quest's, if the whole run was played under the same ones.
    pub(crate) rules: Option<[u32; 2]>,
}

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
pub(super) enum Unreadable {
    #[error("is damaged")]
    Damaged,
    #[error("was made by a newer Mini Adventure (save format {0})")]
    Newer(u32),
}

pub(super) struct Latest {
    pub(super) record: Record,
    /// A later line is whole but wrong, so turns have been lost.
    pub(super) fell_back: bool,
}

impl Record {
    pub(super) fn of(header: &Header, entries: u64, run: &Run) -> io::Result<Self> {
        let quest = run.quest();
        Ok(Self {
            format: FORMAT,
            header: header.clone(),
            entries,
            played: Timestamp::now(),
            place: quest.place().into_owned(),
            turn: quest.turn(),
            score: quest.tally().total(),
            outcome: quest.outcome(),
            snapshot: run.snapshot()?,
        })
    }

    pub(super) fn line(&self) -> io::Result<Vec<u8>> {
        let json = serde_json::to_vec(self)?;
        let mut line = Vec::with_capacity(json.len() + 10);
        write!(line, "{:08x} ", crc32fast::hash(&json))?;
        line.extend(json);
        line.push(b'\n');
        Ok(line)
    }

    /// A last line with no end was being written when the game stopped, so its turn was never shown.
    pub(super) fn latest(file: &[u8]) -> Result<Latest, Unreadable> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let mut fell_back = false;
        for (nth, line) in file.rsplit(|&byte| byte == b'\n').enumerate() {
            let line = line.trim_ascii_end();
            let checked = line
                .split_at_checked(9)
                .filter(|(sum, json)| *sum == format!("{:08x} ", crc32fast::hash(json)).as_bytes());
            if let Some((_, json)) = checked {
                match (serde_json::from_slice::<Version>(json), serde_json::from_slice(json)) {
                    (Ok(Version { format }), _) if format > FORMAT => return Err(Unreadable::Newer(format)),
                    (_, Ok(record)) => return Ok(Latest { record, fell_back }),
                    _ => {}
                }
            }
            fell_back |= nth > 0 && !line.is_empty();
        }
        Err(Unreadable::Damaged)
    }
}
