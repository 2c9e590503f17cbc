//! The score file: one JSON line for each finished run, only ever appended to.
//!
//! Where there are no locks it is used without. Each row is one append, so the worst is to see half a line.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek};
use std::path::PathBuf;

use rayon::prelude::*;
use serde::Deserialize;

use super::scores::{Row, Scores};
use super::{Home, files};
use crate::content::shown;
use crate::engine::text::{agree, list};

/// Fewer lines than this are not worth starting threads for.
const MANY_LINES: usize = 5000;
/// An editor may have put one before the first line.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) struct ScoreFile {
    path: PathBuf,
    /// The file's length and rows after the last [`ScoreFile::add`]. They are read again if the length changes.
    known: Option<(u64, Scores)>,
}

impl ScoreFile {
    fn bytes(&self) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (File::open(&self.path)?, Vec::new());
        let _ = file.lock_shared();
        file.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn parse(&self, bytes: &[u8]) -> Scores {
        let lines = lines(bytes);
        let read = read_each(&lines, Row::read);
        let is_skipped = |&number: &usize| read[number - 1].is_none() && !lines[number - 1].trim_ascii().is_empty();
        let skipped: Vec<usize> = (1..=lines.len()).filter(is_skipped).collect();
        #[expect(clippy::filter_map_identity, reason = "unlike `flatten`, this reuses the memory")]
        let rows = read.into_iter().filter_map(|row| row).collect();
        let mut numbers: Vec<String> = skipped.iter().take(5).map(usize::to_string).collect();
        numbers.extend((skipped.len() > 5).then(|| format!("{} more", skipped.len() - 5)));
        let [lines, are] = [("Line", "Lines"), ("is", "are")].map(|(one, many)| agree(skipped.len(), one, many));
        let problem = format!(
            "{lines} {} of {} {are} damaged or from a newer version: skipped, and kept.",
            list(&numbers, "and"),
            shown(&self.path)
        );
        Scores { rows, problem: (!skipped.is_empty()).then_some(problem) }
    }

    /// The id of every run that has a row, even one from a newer version.
    pub(super) fn run_ids(&self) -> HashSet<String> {
        #[derive(Deserialize)]
        struct Scored {
            run: String,
        }
        let bytes = self.bytes().unwrap_or_default();
        let ids = read_each(&lines(&bytes), |line| serde_json::from_slice::<Scored>(line).ok());
        ids.into_iter().flatten().map(|scored| scored.run).collect()
    }

    /// Adds `row` unless its run is there already, and gives every row.
    pub(super) fn add(&mut self, row: Row) -> io::Result<&Scores> {
        let folder = self.path.parent().map(PathBuf::from).unwrap_or_default();
        files::make_folder(&folder)?;
        let mut file = files::open_to_append(&self.path)?;
        let _ = file.lock();
        let length = file.metadata()?.len();
        let scores = match self.known.take() {
            Some((known, scores)) if known == length => scores,
            _ => {
                let mut bytes = Vec::new();
                file.read_to_end(&mut bytes)?;
                self.parse(&bytes)
            }
        };
        let (length, scores) = self.known.insert((length, scores));
        if scores.rows.iter().all(|other| other.run != row.run) {
            let mut row = row;
            // Two tries can be begun at once where there are no locks. The first to end is the one that counts.
            row.practice |= row.daily.as_ref().is_some_and(|date| scores.has_daily(date, &row.seed));
            files::end_line(&mut file)?;
            files::append(&mut file, &[serde_json::to_vec(&row)?, vec![b'\n']].concat())?;
            file.sync_all()?;
            files::sync_folder(&folder);
            *length = file.stream_position()?;
            scores.rows.push(row);
        }
        Ok(scores)
    }
}

fn lines(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.split(|&byte| byte == b'\n').map(|line| line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line)).collect()
}

fn read_each<T: Send>(lines: &[&[u8]], read: fn(&[u8]) -> Option<T>) -> Vec<Option<T>> {
    if lines.len() < MANY_LINES {
        lines.iter().copied().map(read).collect()
    } else {
        lines.par_iter().copied().map(read).collect()
    }
}

impl Home {
    pub(super) fn score_file(&self) -> ScoreFile {
        ScoreFile { path: self.root.join("scores.jsonl"), known: None }
    }

    pub(crate) fn scores(&self) -> Scores {
        let file = self.score_file();
        match file.bytes() {
            Ok(bytes) => file.parse(&bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => Scores::default(),
            Err(error) => {
                Scores { rows: Vec::new(), problem: Some(format!("Can't read {}: {error}.", shown(&file.path))) }
            }
        }
    }
}
