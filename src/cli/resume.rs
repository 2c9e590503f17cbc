//! `resume`: goes on with an unfinished run, or lists them.

use std::process::ExitCode;

use clap::Args;

use super::{Face, print};
use crate::store::{Home, Record};
use crate::ui::lines::warn;
use crate::ui::session::Session;
use crate::ui::table;

#[derive(Args)]
pub(super) struct Resume {
    /// A run's id, or enough of it [default: the latest]
    run: Option<String>,
    /// List the unfinished runs, latest first
    #[arg(long, conflicts_with = "run")]
    list: bool,
    #[command(flatten)]
    face: Face,
}

impl Resume {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        if !self.list {
            return self.face.show(home, Session::resume(home, self.run.as_deref())?);
        }
        let unfinished = home.unfinished();
        unfinished.problems().for_each(|problem| warn(format!("warning: {problem}")));
        if self.face.json {
            let object = |Record { header, place, turn, score, played, .. }: &Record| {
                serde_json::json!({
                    "run": header.id, "name": header.setup.name, "world": header.world, "level": header.setup.level,
                    "place": place, "turn": turn, "score": score, "date": played,
                })
            };
            return print([serde_json::Value::from_iter(unfinished.runs.iter().map(object)).to_string()]);
        }
        let line = |record: &Record| {
            format!("{}  {}, {}", record.header.id, record.header.setup.name, table::progress(record))
        };
        print(
            unfinished
                .runs
                .iter()
                .map(line)
                .chain(unfinished.runs.is_empty().then(|| "There is no unfinished run.".to_owned())),
        )
    }
}
