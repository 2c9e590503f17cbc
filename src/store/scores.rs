//! Every score row, and the tables that they are ranked in.

use std::collections::{BTreeMap, HashMap};

use anyhow::Context;

use super::row::{Board, Row};
use super::runs::choose_among;
use crate::engine::play::Outcome;
use crate::engine::text::quote;

#[derive(Default)]
pub(crate) struct Scores {
    /// In the order that they ended.
    pub(crate) rows: Vec<Row>,
    /// What could not be read, in a sentence.
    pub(crate) problem: Option<String>,
    /// The guest whom they were read for.
    pub(crate) guest: Option<String>,
}

pub(crate) struct Totals {
    pub(crate) runs: usize,
    pub(crate) wins: usize,
    /// The most wins in a row by one name.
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
            let key = row.board_key();
            tables.entry(key).or_insert_with(|| Table { board: row.board(), rows: Vec::new() }).rows.push(row);
        }
        let mut tables: Vec<Table> = tables.into_values().collect();
        tables.sort_by_cached_key(|table| table.board.order());
        tables
    }

    /// Those that were played here, under any name; or for a guest, by that guest.
    pub(crate) fn own(&self) -> impl DoubleEndedIterator<Item = &Row> {
        self.rows.iter().filter(|row| !row.shared && self.guest.as_ref().is_none_or(|guest| row.name == guest))
    }

    pub(crate) fn last_run(&self) -> Option<&Row> {
        self.own().next_back()
    }

    /// The run whose id is or starts with `wanted`; by default, the last.
    pub(crate) fn run_called(&self, wanted: Option<&str>) -> anyhow::Result<&Row> {
        let Some(wanted) = wanted else {
            return self.last_run().context("there is no finished run yet; `mini-adventure play` starts one");
        };
        let own = self.rows.iter().filter(|row| !row.shared);
        let id = choose_among(own.clone().map(|row| row.run.to_string()).collect(), wanted)?;
        let row = id.and_then(|id| own.clone().find(|row| row.run == id));
        row.with_context(|| {
            format!("there is no finished run {}; `mini-adventure scores` gives their ids", quote(wanted))
        })
    }

    /// The highest grade of a level that `name` has won in a ranked run, or 0.
    pub(crate) fn best_grade(&self, world: &str, level: &str, name: &str) -> usize {
        let wins = self.wins_by(name).filter(|row| row.world == world && row.level == level);
        wins.filter_map(|row| row.grade).max().unwrap_or(0)
    }

    /// Those that were ranked.
    pub(crate) fn wins_by(&self, name: &str) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.outcome == Outcome::Won && !row.practice && row.name == name)
    }

    /// A run's place, out of how many, in which table.
    pub(super) fn rank_of(&self, run: &str) -> Option<(usize, usize, Board)> {
        let Table { board, rows } = self.table(&self.rows.iter().rfind(|row| row.run == run)?.board());
        let own = rows.iter().rposition(|row| row.run == run)?;
        let is_ahead = |&other: &usize| (rows[other].standing(), other) < (rows[own].standing(), own);
        Some((1 + (0..rows.len()).filter(is_ahead).count(), rows.len(), board))
    }

    /// Whether the one try that counts at this date's deal has been scored. Guests have only one deal a day.
    pub(crate) fn has_daily(&self, date: &str, seed: &str) -> bool {
        self.own().any(|row| {
            !row.practice && row.daily.as_deref() == Some(date) && (row.seed == seed || self.guest.is_some())
        })
    }
}

impl<'a> Table<'a> {
    /// Of a table that has a row.
    pub(crate) fn best(&self) -> Option<&'a Row> {
        self.rows.iter().copied().min_by_key(|row| row.standing())
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    /// Best first; of two alike, the quicker, and then the earlier.
    pub(crate) fn ranked(&self) -> Vec<&'a Row> {
        let mut rows = self.rows.clone();
        rows.sort_by_key(|row| row.standing());
        rows
    }

    pub(crate) fn totals(&self) -> Totals {
        let (mut wins, mut best_streak) = (0, 0);
        let (mut deaths, mut streaks) = (BTreeMap::<&str, usize>::new(), BTreeMap::<&str, usize>::new());
        for row in &self.rows {
            let (won, streak) = (row.outcome == Outcome::Won, streaks.entry(&row.name).or_default());
            wins += usize::from(won);
            *streak = if won { *streak + 1 } else { 0 };
            best_streak = best_streak.max(*streak);
            if row.outcome == Outcome::Died {
                *deaths.entry(&row.cause).or_default() += 1;
            }
        }
        let commonest = deaths.into_iter().max_by_key(|&(_, times)| times);
        let commonest_death = commonest.map(|(cause, times)| (cause.to_owned(), times));
        Totals { runs: self.rows.len(), wins, best_streak, commonest_death }
    }
}
