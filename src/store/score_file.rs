//! The score file: one JSON line for each finished run, only ever appended to.
//!
//! Where there are no locks it is used without. Each row is one append, so the worst is to see half a line.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek};
use std::path::PathBuf;

use rayon::prelude::*;
use serde::Deserialize;

use super::recognise::recognise;
use super::{Home, Row, Scores, files};
use crate::content::shown;
use crate::engine::text::{agree, list};

/// Fewer lines than this are not worth starting threads for.
const MANY_LINES: usize = 2000;
/// The file is read about this many bytes at a time.
const CHUNK: u64 = 2 << 20;
/// An editor may have put one before the first line.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) struct ScoreFile {
    path: PathBuf,
    /// The folder of finished runs.
    finished: PathBuf,
    guest: Option<String>,
    /// The file's length and rows after the last [`ScoreFile::add`]. They are read again if the length changes.
    known: Option<(u64, Scores)>,
}

impl ScoreFile {
    fn open(&self) -> io::Result<File> {
        File::open(&self.path).inspect(|file| drop(file.lock_shared()))
    }

    fn read(&self, file: &File) -> io::Result<Scores> {
        let (mut rows, mut skipped, mut number) = (Vec::new(), Vec::new(), 0_usize);
        read_lines(file, Row::read, |line, row| {
            number += 1;
            skipped.extend((row.is_none() && !line.trim_ascii().is_empty()).then_some(number));
            rows.extend(row);
        })?;
        recognise(&mut rows, &self.finished);
        let mut numbers: Vec<String> = skipped.iter().take(5).map(usize::to_string).collect();
        numbers.extend((skipped.len() > 5).then(|| format!("{} more", skipped.len() - 5)));
        let [lines, are] = [("Line", "Lines"), ("is", "are")].map(|(one, many)| agree(skipped.len(), one, many));
        let problem = format!(
            "{lines} {} of {} {are} damaged or from a newer version: skipped, and kept.",
            list(&numbers, "and"),
            shown(&self.path)
        );
        Ok(Scores { rows, problem: (!skipped.is_empty()).then_some(problem), guest: self.guest.clone() })
    }

    /// The id of every run that has a row, even one from a newer version.
    pub(super) fn run_ids(&self) -> HashSet<String> {
        #[derive(Deserialize)]
        struct Scored {
            run: String,
        }
        let (mut ids, id_in) = (HashSet::new(), |line: &[u8]| Some(serde_json::from_slice::<Scored>(line).ok()?.run));
        let _ = self.open().and_then(|file| read_lines(&file, id_in, |_, id| ids.extend(id)));
        ids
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
            _ => self.read(&file)?,
        };
        let (length, scores) = self.known.insert((length, scores));
        if scores.rows.iter().all(|other| other.run != row.run) {
            let mut row = row;
            // Two tries can be begun at once where there are no locks. The first to end is the one that counts.
            row.practice |= row.daily.as_ref().is_some_and(|date| scores.has_daily(date, &row.seed));
            files::end_line(&mut file)?;
            files::append(&mut file, &[serde_json::to_vec(&row)?, vec![b'\n']].concat())?;
            let (was_empty, end) = (*length == 0, file.stream_position()?);
            // The row is in place, so other games need not wait for the disk.
            let _ = file.unlock();
            file.sync_all()?;
            if was_empty {
                files::sync_folder(&folder);
            }
            *length = end;
            scores.rows.push(row);
        }
        Ok(scores)
    }
}

/// Gives `take` each line in order, with what `read` made of it.
fn read_lines<T: Send>(
    file: &File,
    read: fn(&[u8]) -> Option<T>,
    mut take: impl FnMut(&[u8], Option<T>),
) -> io::Result<()> {
    let (mut file, mut chunk) = (BufReader::new(file), Vec::new());
    while (&mut file).take(CHUNK).read_to_end(&mut chunk)? + file.read_until(b'\n', &mut chunk)? > 0 {
        let lines = chunk.split_inclusive(|&byte| byte == b'\n');
        let lines: Vec<&[u8]> = lines.map(|line| line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line)).collect();
        let values: Vec<Option<T>> = match lines.len() < MANY_LINES {
            true => lines.iter().copied().map(read).collect(),
            false => lines.par_iter().copied().map(read).collect(),
        };
        lines.into_iter().zip(values).for_each(|(line, value)| take(line, value));
        chunk.clear();
    }
    Ok(())
}

impl Home {
    pub(super) fn score_file(&self) -> ScoreFile {
        let (path, guest) = (self.root.join("scores.jsonl"), self.guest_name().map(str::to_owned));
        ScoreFile { path, finished: self.finished(), guest, known: None }
    }

    pub(crate) fn scores(&self) -> Scores {
        let file = self.score_file();
        match file.open().and_then(|open| file.read(&open)) {
            Ok(scores) => self.as_seen_here(scores),
            Err(error) if error.kind() == ErrorKind::NotFound => Scores::default(),
            Err(error) => {
                Scores { problem: Some(format!("Can't read {}: {error}.", shown(&file.path))), ..Scores::default() }
            }
        }
    }
}
