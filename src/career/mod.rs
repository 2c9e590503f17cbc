//! What is worked out from finished runs. It knows a quest only by its row in the registry, and touches no terminal.
//!
//! | File | Job |
//! |---|---|
//! | `overview`, `next`, `history`, `trend`, `feats`, `calendar` | The pages of one name's career, as data and in words |
//! | `par` | What the best bot makes of a deal |
//! | `afterword` | What follows an ending: par, new feats, and a line for a chat |
//! | `review/` | The chance to win, and the turning points |
//! | `challenge/` | The file that `share` prints, and its proof |

mod afterword;
mod calendar;
pub(crate) mod challenge;
mod feats;
mod history;
mod next;
mod overview;
mod par;
mod progress;
pub(crate) mod review;
mod trend;

use std::collections::BTreeSet;

pub(crate) use self::afterword::Afterword;
pub(crate) use self::calendar::{Calendar, local_date};
pub(crate) use self::history::{Filter, quest_name};
pub(crate) use self::next::Game;
pub(crate) use self::par::{Pars, share_of_par};
pub(crate) use self::progress::Progress;
pub(crate) use self::trend::Trend;
use crate::store::{Row, Scores};

/// Each is a screen, and a command.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(crate) enum Page {
    /// Your rank, your best on each level, and what to try next
    Overview,
    /// Every run, latest first
    History,
    /// Your scores against par, your streaks, and what kills you
    Trend,
    /// Every feat, and when you earned it
    Feats,
    /// The calendar of daily challenges
    Daily,
    /// The list of high score tables
    Tables,
}

/// All that one name has played. It is made from the score rows, so it can't disagree with them.
pub(crate) struct Career<'a> {
    pub(crate) name: &'a str,
    scores: &'a Scores,
    /// In the order that they ended.
    runs: Vec<&'a Row>,
}

impl<'a> Career<'a> {
    /// If nobody has exactly this name, letter case is ignored.
    pub(crate) fn of(scores: &'a Scores, name: &'a str) -> Self {
        let (names, lower) = (names(scores), name.to_lowercase());
        // A guest's own name is exact: another guest may have it in another letter case.
        let alike = || names.iter().find(|own| own.to_lowercase() == lower && scores.guest.as_deref() != Some(name));
        let name = names.get(name).or_else(alike).unwrap_or(&name);
        Self { name, scores, runs: scores.rows.iter().filter(|row| !row.shared && row.name == *name).collect() }
    }

    pub(crate) fn last_run(&self) -> Option<&'a Row> {
        self.runs.last().copied()
    }
}

/// Everyone who has a career.
pub(crate) fn names(scores: &Scores) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    names.extend(scores.rows.iter().filter(|row| !row.shared).map(|row| row.name.as_str()));
    names
}

/// What stands after the score of a run that used `hint`, wherever it is ranked.
pub(crate) fn hint_mark(row: &Row) -> &'static str {
    if row.used_hints() { "*" } else { " " }
}

pub(crate) const HINT_LEGEND: &str = "* marks a run that used hints.";

#[cfg(test)]
pub(crate) mod samples {
    use serde_json::{Value, json};

    use crate::store::Scores;

    /// Rows by Wren, one a day from 1 January, each a ranked win of `classic` but for what its changes say.
    pub(crate) fn scores(changes: &[Value]) -> Scores {
        let row = |(nth, changes): (usize, &Value)| {
            let mut row = json!({
                "format": 1, "run": format!("20260101-{nth:08x}"), "name": "Wren", "world": "classic", "level": "normal",
                "seed": nth.to_string(), "score": 1000, "outcome": "won", "cause": "won", "turns": 100,
                "date": format!("2026-01-{:02}T12:00:00Z", nth + 1), "version": "0", "practice": false,
            });
            row.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
            serde_json::from_value(row).unwrap()
        };
        Scores { rows: changes.iter().enumerate().map(row).collect(), ..Scores::default() }
    }
}
