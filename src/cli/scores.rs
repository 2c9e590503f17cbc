//! `scores`: the tables, or every row as JSON.

use std::path::Path;
use std::process::ExitCode;

use clap::Args;

use super::print;
use crate::store::Home;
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
    /// Every run, not just the best ten of each table
    #[arg(long)]
    all: bool,
    /// An array of every recorded run
    #[arg(long)]
    json: bool,
}

impl Scores {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        home.settle_ended().unrecorded.iter().for_each(|problem| warn(format!("warning: {problem}")));
        let mut scores = home.scores();
        scores.problem.iter().for_each(warn);
        let same = |one: &str, other: &str| one.to_lowercase() == other.to_lowercase();
        if let Some(wanted) = &self.world {
            // A world may be long gone and still have scores; a name with neither is a slip.
            let mut name = wanted.clone();
            if !scores.rows.iter().any(|row| same(&row.world, wanted)) {
                let world = home.catalogue().find(Path::new(wanted))?;
                world.world.level_named(self.level.as_deref().unwrap_or_default()).map_err(anyhow::Error::msg)?;
                name = world.name;
            }
            scores.rows.retain(|row| same(&row.world, &name));
        }
        scores.rows.retain(|row| self.level.as_ref().is_none_or(|level| same(level, &row.level)));
        if self.json {
            return print([serde_json::to_string(&scores.rows)?]);
        }
        let mut lines = Vec::new();
        for scored in scores.tables() {
            lines.extend((!lines.is_empty()).then(String::new));
            lines.extend([scored.board.title(), table::heading()]);
            let rows = scored.ranked().into_iter().take(if self.all { usize::MAX } else { BEST });
            lines.extend(rows.zip(1..).map(|(row, rank)| format!("{}  (run {})", table::line(rank, row), row.run)));
            lines.push(table::totals(&scored.totals()));
        }
        if lines.is_empty() {
            let narrowed = self.world.is_some() || self.level.is_some();
            lines.push(format!(
                "No {}run has finished yet. `mini-adventure play` starts one.",
                if narrowed { "such " } else { "" }
            ));
        }
        print(lines)
    }
}
