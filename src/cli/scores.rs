//! `scores`: the tables, or every row as JSON.

use std::collections::HashSet;
use std::path::Path;
use std::process::ExitCode;

use clap::Args;

use super::{print, settle};
use crate::career::Pars;
use crate::store::{Home, Row, Table};
use crate::ui::lines::warn;
use crate::ui::table;

/// Rows of each table, unless the player asks for all.
const BEST: usize = 10;

#[derive(Args)]
pub(super) struct Scores {
    /// Only this world
    world: Option<String>,
    /// Only this level
    #[arg(long)]
    level: Option<String>,
    /// Only this player
    #[arg(long)]
    name: Option<String>,
    /// Only the tries at daily challenges
    #[arg(long)]
    daily: bool,
    /// One list with the latest first, in place of the tables
    #[arg(long)]
    recent: bool,
    /// Every run, not just the best ten of each table
    #[arg(long)]
    all: bool,
    /// An array of every recorded run
    #[arg(long)]
    json: bool,
}

impl Scores {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        settle(home);
        let mut scores = home.detailed_scores();
        scores.problem.iter().for_each(warn);
        let same = |one: &str, other: &str| one.to_lowercase() == other.to_lowercase();
        if let Some(wanted) = &self.world {
            // A world may be long gone and still have scores; a name with neither is a slip.
            let is_called = |row: &Row, name: &str| same(&row.world, name) || same(row.known_as(), name);
            let (mut name, mut files) = (wanted.clone(), HashSet::new());
            if !scores.rows.iter().any(|row| is_called(row, wanted)) {
                let world = home.catalogue().find(Path::new(wanted))?;
                world.world.level_named(self.level.as_deref().unwrap_or_default()).map_err(anyhow::Error::msg)?;
                files.extend(world.identity);
                name = world.name;
            }
            // The same world may have been played under another file's name.
            files.extend(
                scores.rows.iter().filter(|row| is_called(row, &name)).filter_map(Row::file).map(str::to_owned),
            );
            scores.rows.retain(|row| is_called(row, &name) || row.file().is_some_and(|file| files.contains(file)));
        }
        scores.rows.retain(|row| self.level.as_ref().is_none_or(|level| same(level, &row.level)));
        scores.rows.retain(|row| self.name.as_ref().is_none_or(|name| same(name.trim(), &row.name)));
        scores.rows.retain(|row| !self.daily || (row.daily.is_some() && !row.practice));
        if self.recent {
            scores.rows.reverse();
        }
        if self.json {
            return print([serde_json::to_string(&scores.rows)?]);
        }
        if scores.rows.is_empty() {
            let narrowed = self.world.is_some() || self.level.is_some() || self.name.is_some() || self.daily;
            let such = if narrowed { "such " } else { "" };
            return print([format!("No {such}run has finished yet. `mini-adventure play` starts one.")]);
        }
        let most = if self.all { usize::MAX } else { BEST };
        if self.recent {
            let (rows, pars) = (scores.rows.iter().take(most), Pars::cached(home));
            let lines = rows.clone().map(|row| with_id(table::history_line(row, pars.of(&row.run), true), row));
            return print([table::history_heading(true)].into_iter().chain(lines).chain(table::legend(rows)));
        }
        print(scores.tables().iter().flat_map(|table| lines_of(table, most)).skip(1))
    }
}

fn with_id(line: String, row: &Row) -> String {
    if row.shared { format!("{line}  (from a challenge)") } else { format!("{line}  (run {})", row.run) }
}

/// The best `most` of a table, after an empty line.
fn lines_of(scored: &Table, most: usize) -> Vec<String> {
    let (mut rows, mut lines) = (scored.ranked(), vec![String::new(), scored.board.title(), table::heading()]);
    rows.truncate(most);
    lines.extend(rows.iter().zip(1..).map(|(row, rank)| with_id(table::line(rank, row), row)));
    lines.extend([table::totals(&scored.totals())].into_iter().chain(table::legend(rows)));
    lines
}
