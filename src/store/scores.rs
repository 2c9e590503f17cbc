//! The score file: one JSON line for each finished run, only ever appended to.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

use jiff::Timestamp;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::files::sync_folder;
use super::save::end_line;
use super::{Header, Home};
use crate::content::shown;
use crate::engine::ending::{Ending, Outcome};
use crate::engine::english::{agree, list};
use crate::engine::text::{is_control, printable};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Row {
    format: u32,
    pub(crate) run: String,
    pub(crate) name: String,
    pub(crate) world: String,
    pub(crate) level: String,
    pub(crate) seed: String,
    pub(crate) score: i64,
    pub(crate) outcome: Outcome,
    pub(crate) cause: String,
    pub(crate) turns: u32,
    pub(crate) date: Timestamp,
    pub(crate) version: String,
    pub(crate) practice: bool,
    #[serde(default)]
    pub(crate) daily: Option<String>,
    #[serde(default)]
    pub(crate) fingerprint: Option<String>,
}

/// The runs that may be ranked against each other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Board {
    pub(crate) world: String,
    fingerprint: Option<String>,
    class: Class,
    pub(crate) level: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Ranked,
    Daily,
    Practice,
}

impl Class {
    fn of(practice: bool, daily: Option<&String>) -> Self {
        match (practice, daily) {
            (true, _) => Self::Practice,
            (false, Some(_)) => Self::Daily,
            (false, None) => Self::Ranked,
        }
    }
}

impl Board {
    pub(crate) fn of(header: &Header) -> Self {
        let class = Class::of(header.practice, header.daily.as_ref());
        Self {
            world: header.world.clone(),
            fingerprint: header.fingerprint.clone(),
            class,
            level: header.setup.level.clone(),
        }
    }

    fn holds(&self, row: &Row) -> bool {
        self.class == Class::of(row.practice, row.daily.as_ref())
            && (&self.world, &self.fingerprint, &self.level) == (&row.world, &row.fingerprint, &row.level)
    }

    /// "classic, normal", "classic (file 9f3ac1), hard, practice"
    pub(crate) fn title(&self) -> String {
        let file = self
            .fingerprint
            .as_ref()
            .map(|print| format!(" (file {})", printable(print).chars().take(6).collect::<String>()));
        let class = match self.class {
            Class::Ranked => "",
            Class::Daily => ", daily",
            Class::Practice => ", practice",
        };
        format!("{}{}, {}{class}", self.world, file.unwrap_or_default(), self.level)
    }
}

impl Row {
    pub(super) fn new(header: &Header, ending: &Ending, turns: u32) -> Self {
        Self {
            format: FORMAT,
            run: header.id.clone(),
            name: header.setup.name.clone(),
            world: header.world.clone(),
            level: header.setup.level.clone(),
            seed: header.setup.seed.to_string(),
            score: ending.tally.total(),
            outcome: ending.outcome,
            cause: ending.cause.clone(),
            turns,
            date: Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default(),
            version: env!("CARGO_PKG_VERSION").to_owned(),
            practice: header.practice,
            daily: header.daily.clone(),
            fingerprint: header.fingerprint.clone(),
        }
    }

    /// An editor may have put a byte-order mark before the first.
    fn parse(line: &str) -> Option<Self> {
        serde_json::from_str(line.trim_start_matches('\u{feff}')).ok()
    }

    /// Nothing, for a line that is damaged or newer.
    fn read(line: &[u8]) -> Option<Self> {
        let mut row = Self::parse(std::str::from_utf8(line).ok()?).filter(|row| row.format <= FORMAT)?;
        for text in [&mut row.run, &mut row.name, &mut row.world, &mut row.level, &mut row.seed, &mut row.cause] {
            if text.contains(is_control) {
                *text = printable(text).into_owned();
            }
        }
        Some(row)
    }

    pub(crate) fn board(&self) -> Board {
        let class = Class::of(self.practice, self.daily.as_ref());
        Board { world: self.world.clone(), fingerprint: self.fingerprint.clone(), class, level: self.level.clone() }
    }
}

#[derive(Default)]
pub(crate) struct Scores {
    /// In the order that they ended.
    pub(crate) rows: Vec<Row>,
    /// What could not be read, in a sentence.
    pub(crate) problem: Option<String>,
}

pub(crate) struct Totals {
    pub(crate) runs: usize,
    pub(crate) wins: usize,
    pub(crate) best_streak: usize,
    pub(crate) commonest_death: Option<(String, usize)>,
}

impl Scores {
    fn parse(bytes: &[u8], file: &str) -> Self {
        /// Fewer lines than this are not worth starting threads for.
        const MANY: usize = 5000;
        let lines: Vec<&[u8]> = bytes.split(|&byte| byte == b'\n').collect();
        let read: Vec<Option<Row>> = if lines.len() < MANY {
            lines.iter().copied().map(Row::read).collect()
        } else {
            lines.par_iter().copied().map(Row::read).collect()
        };
        let is_blank = |line: &[u8]| matches!(line.trim_ascii(), b"" | b"\xef\xbb\xbf");
        let is_skipped = |&number: &usize| read[number - 1].is_none() && !is_blank(lines[number - 1]);
        let skipped: Vec<usize> = (1..=lines.len()).filter(is_skipped).collect();
        #[expect(clippy::filter_map_identity, reason = "unlike `flatten`, this reuses the memory")]
        let rows = read.into_iter().filter_map(|row| row).collect();
        let mut numbers: Vec<String> = skipped.iter().take(5).map(usize::to_string).collect();
        numbers.extend((skipped.len() > 5).then(|| format!("{} more", skipped.len() - 5)));
        let [lines, are] = [("Line", "Lines"), ("is", "are")].map(|(one, many)| agree(skipped.len(), one, many));
        let problem = format!(
            "{lines} {} of {file} {are} damaged or from a newer version: skipped, and kept.",
            list(&numbers, "and")
        );
        Self { rows, problem: (!skipped.is_empty()).then_some(problem) }
    }

    /// Best first; of two alike, the quicker, and then the earlier.
    pub(crate) fn ranked(&self, board: &Board) -> Vec<&Row> {
        let mut rows: Vec<&Row> = self.rows.iter().filter(|row| board.holds(row)).collect();
        rows.sort_by_key(|row| (Reverse(row.score), row.turns));
        rows
    }

    pub(crate) fn boards(&self) -> Vec<Board> {
        let mut boards: Vec<Board> = Vec::new();
        for row in &self.rows {
            if !boards.iter().any(|board| board.holds(row)) {
                boards.push(row.board());
            }
        }
        boards.sort();
        boards
    }

    pub(crate) fn totals(&self, board: &Board) -> Totals {
        let mut totals = Totals { runs: 0, wins: 0, best_streak: 0, commonest_death: None };
        let (mut streak, mut deaths) = (0, BTreeMap::<&str, usize>::new());
        for row in self.rows.iter().filter(|row| board.holds(row)) {
            let won = usize::from(row.outcome == Outcome::Won);
            streak = (streak + 1) * won;
            totals = Totals {
                runs: totals.runs + 1,
                wins: totals.wins + won,
                best_streak: totals.best_streak.max(streak),
                ..totals
            };
            if row.outcome == Outcome::Died {
                *deaths.entry(&row.cause).or_default() += 1;
            }
        }
        totals.commonest_death =
            deaths.into_iter().max_by_key(|&(_, times)| times).map(|(cause, times)| (cause.to_owned(), times));
        totals
    }

    /// Whether the one try that counts has been had.
    pub(super) fn has_daily(&self, header: &Header) -> bool {
        let board = Board::of(header);
        header.daily.is_some() && self.rows.iter().any(|row| row.daily == header.daily && board.holds(row))
    }
}

impl Home {
    fn score_file(&self) -> PathBuf {
        self.root.join("scores.jsonl")
    }

    fn score_bytes(&self) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (File::open(self.score_file())?, Vec::new());
        // Where there are no locks, the worst is to see half a line.
        let _ = file.lock_shared();
        file.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub(crate) fn scores(&self) -> Scores {
        let file = shown(&self.score_file());
        match self.score_bytes() {
            Ok(bytes) => Scores::parse(&bytes, &file),
            Err(error) if error.kind() == ErrorKind::NotFound => Scores::default(),
            Err(error) => Scores { rows: Vec::new(), problem: Some(format!("Can't read {file}: {error}.")) },
        }
    }

    /// Tells whether a run has a row, without parsing them all.
    pub(super) fn scored(&self) -> impl Fn(&str) -> bool {
        let text = String::from_utf8_lossy(&self.score_bytes().unwrap_or_default()).into_owned();
        move |id| text.lines().any(|line| line.contains(id) && Row::parse(line).is_some_and(|row| row.run == id))
    }

    /// Adds `row` unless its run is there already, and gives the whole file.
    pub(super) fn add_score(&self, header: &Header, mut row: Row) -> io::Result<Scores> {
        fs::create_dir_all(&self.root)?;
        let mut file = OpenOptions::new().create(true).read(true).append(true).open(self.score_file())?;
        file.lock()?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let mut scores = Scores::parse(&bytes, &shown(&self.score_file()));
        if scores.rows.iter().all(|other| other.run != row.run) {
            row.practice |= scores.has_daily(header);
            end_line(&mut file)?;
            file.write_all(&[serde_json::to_vec(&row)?, vec![b'\n']].concat())?;
            file.sync_all()?;
            sync_folder(&self.root);
            scores.rows.push(row);
        }
        Ok(scores)
    }
}
