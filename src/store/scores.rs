//! Score rows, and the tables that they are ranked in.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Header;
use crate::engine::play::{Ending, Outcome};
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
    #[serde(default)]
    killer: Option<String>,
    #[serde(default)]
    grade: Option<usize>,
    #[serde(default)]
    kit: Option<String>,
    #[serde(default)]
    twists: Vec<String>,
}

/// The runs that may be ranked against each other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Board {
    pub(crate) world: String,
    fingerprint: Option<String>,
    class: Class,
    pub(crate) level: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
            killer: ending.killer.clone(),
            grade: header.setup.grade,
            kit: ending.terms.as_ref().and_then(|terms| terms.kit.clone()),
            twists: ending.terms.as_ref().map(|terms| terms.twists.clone()).unwrap_or_default(),
        }
    }

    /// Nothing, for a line that is damaged or newer.
    pub(super) fn read(line: &[u8]) -> Option<Self> {
        let mut row =
            serde_json::from_str::<Self>(str::from_utf8(line).ok()?).ok().filter(|row| row.format <= FORMAT)?;
        for text in [&mut row.run, &mut row.name, &mut row.world, &mut row.level, &mut row.seed, &mut row.cause] {
            if text.contains(is_control) {
                *text = printable(text).into_owned();
            }
        }
        Some(row)
    }

    /// Lower is better: the higher score, and of two alike, the quicker.
    fn standing(&self) -> (Reverse<i64>, u32) {
        (Reverse(self.score), self.turns)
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

/// The rows of one board, in the order that they ended.
pub(crate) struct Table<'a> {
    pub(crate) board: Board,
    rows: Vec<&'a Row>,
}

impl Scores {
    pub(crate) fn table(&self, board: &Board) -> Table<'_> {
        Table { board: board.clone(), rows: self.rows.iter().filter(|row| board.holds(row)).collect() }
    }

    /// Every table that has a row, in the order of their boards.
    pub(crate) fn tables(&self) -> Vec<Table<'_>> {
        let mut tables = HashMap::new();
        for row in &self.rows {
            let key = (&row.world, &row.fingerprint, Class::of(row.practice, row.daily.as_ref()), &row.level);
            tables.entry(key).or_insert_with(|| Table { board: row.board(), rows: Vec::new() }).rows.push(row);
        }
        let mut tables: Vec<Table> = tables.into_values().collect();
        tables.sort_by(|one, other| one.board.cmp(&other.board));
        tables
    }

    /// The highest grade of a level that `name` has won in a ranked run, or 0.
    pub(crate) fn best_grade(&self, world: &str, level: &str, name: &str) -> usize {
        let wins = self.rows.iter().filter(|row| row.outcome == Outcome::Won && !row.practice);
        let own = wins.filter(|row| row.world == world && row.level == level && row.name == name);
        own.filter_map(|row| row.grade).max().unwrap_or(0)
    }

    /// A run's place, out of how many, in which table.
    pub(super) fn rank_of(&self, run: &str) -> Option<(usize, usize, Board)> {
        let Table { board, rows } = self.table(&self.rows.iter().rfind(|row| row.run == run)?.board());
        let own = rows.iter().rposition(|row| row.run == run)?;
        let is_ahead = |&other: &usize| (rows[other].standing(), other) < (rows[own].standing(), own);
        Some((1 + (0..rows.len()).filter(is_ahead).count(), rows.len(), board))
    }

    /// Whether the one try that counts at this date's deal has been scored.
    pub(super) fn has_daily(&self, date: &str, seed: &str) -> bool {
        self.rows.iter().any(|row| !row.practice && row.daily.as_deref() == Some(date) && row.seed == seed)
    }
}

impl<'a> Table<'a> {
    /// Best first; of two alike, the quicker, and then the earlier.
    pub(crate) fn ranked(&self) -> Vec<&'a Row> {
        let mut rows = self.rows.clone();
        rows.sort_by_key(|row| row.standing());
        rows
    }

    pub(crate) fn totals(&self) -> Totals {
        let (mut wins, mut streak, mut best_streak) = (0, 0, 0);
        let mut deaths = BTreeMap::<&str, usize>::new();
        for row in &self.rows {
            let won = row.outcome == Outcome::Won;
            wins += usize::from(won);
            streak = if won { streak + 1 } else { 0 };
            best_streak = best_streak.max(streak);
            if row.outcome == Outcome::Died {
                *deaths.entry(&row.cause).or_default() += 1;
            }
        }
        let commonest = deaths.into_iter().max_by_key(|&(_, times)| times);
        let commonest_death = commonest.map(|(cause, times)| (cause.to_owned(), times));
        Totals { runs: self.rows.len(), wins, best_streak, commonest_death }
    }
}
