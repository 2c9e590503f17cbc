//! `career`: each page of a career, in words or as JSON.

use std::process::ExitCode;

use clap::Args;
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::{Face, bar, full_screen, print, settle};
use crate::career::{self, Filter, Page, Pars, Progress, Trend};
use crate::engine::play::Outcome;
use crate::engine::text::{Block, pad, plain_text, printable};
use crate::store::{Daily, Home, Row, Scores, Table};
use crate::ui::lines::{Style, warn};
use crate::ui::session::name_or_last;
use crate::ui::table;
use crate::ui::tui::Start;

/// The history has this many runs, unless the player asks for all. Only these have their par worked out.
const LATEST: usize = 20;

#[derive(Args)]
pub(super) struct Career {
    /// The page to show
    #[arg(value_enum, default_value = "overview")]
    page: Page,
    /// Whose career [default: the last name used]
    #[arg(long)]
    name: Option<String>,
    /// Print it in words (automatic when not on a terminal)
    #[arg(long)]
    plain: bool,
    /// Print one JSON object
    #[arg(long, conflicts_with = "plain")]
    json: bool,
    /// In the history, only this quest or world
    #[arg(long)]
    quest: Option<String>,
    /// In the history, only runs that were won, retired, died or abandoned
    #[arg(long, value_parser = outcome)]
    outcome: Option<Outcome>,
    /// In the history, the runs of every name
    #[arg(long, conflicts_with = "name")]
    everyone: bool,
    /// In the history, every run, not just the latest twenty
    #[arg(long)]
    all: bool,
}

fn outcome(text: &str) -> Result<Outcome, &'static str> {
    serde_json::from_value(text.to_lowercase().into()).map_err(|_| "the outcomes are won, retired, died and abandoned")
}

/// A page in words, and as JSON. Only one of them is made.
fn either(
    style: Style,
    words: impl FnOnce() -> Vec<String>,
    json: impl FnOnce() -> serde_json::Result<String>,
) -> anyhow::Result<ExitCode> {
    print(if style == Style::Json { vec![json()?] } else { words() })
}

fn in_words(paragraphs: Vec<Vec<Block>>) -> Vec<String> {
    vec![paragraphs.iter().map(|blocks| plain_text(blocks)).collect::<Vec<_>>().join("\n\n")]
}

impl Career {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        settle(home);
        let name = name_or_last(home, self.name.as_deref())?;
        let narrows = self.quest.is_some() || self.outcome.is_some() || self.everyone || self.all;
        let page = if narrows && self.page == Page::Overview { Page::History } else { self.page };
        let filter = |name: &str| Filter {
            name: (!self.everyone).then(|| name.to_owned()),
            quest: self.quest.as_deref().map(|quest| printable(quest).into_owned()),
            outcome: self.outcome,
        };
        let Some(style) = (Face { plain: self.plain, json: self.json }).style(home) else {
            return full_screen(home, Start::Career(page, filter(&name)));
        };
        let (scores, today) = (home.detailed_scores(), Daily::today());
        scores.problem.iter().for_each(warn);
        let career = career::Career::of(&scores, &name);
        match page {
            Page::Overview => {
                let overview = career.overview(&home.catalogue(), today);
                let more = Block::prose("`mini-adventure career PAGE` shows history, trend, feats, daily or tables.");
                let words = || in_words([overview.paragraphs(true), vec![vec![more]]].concat());
                either(style, words, || serde_json::to_string(&overview))
            }
            Page::History => self.history(home, &scores, &filter(career.name), style),
            Page::Trend => {
                let trend = career.trend(&pars_of(home, &career.charted_runs()));
                either(style, || trend_in_words(&trend), || serde_json::to_string(&trend))
            }
            Page::Feats => {
                let feats = career.feats();
                either(style, || in_words(feats.paragraphs()), || serde_json::to_string(&feats))
            }
            Page::Daily => {
                let calendar = career.calendar(today);
                let words = || in_words(calendar.paragraphs(today, "`mini-adventure daily`"));
                either(style, words, || serde_json::to_string(&calendar))
            }
            Page::Tables => tables(&scores.tables(), style),
        }
    }

    fn history(&self, home: &Home, scores: &Scores, filter: &Filter, style: Style) -> anyhow::Result<ExitCode> {
        let mut rows: Vec<&Row> = filter.history(scores).into_iter().map(|nth| &scores.rows[nth]).collect();
        let (count, pars) = (rows.len(), pars_of(home, &rows[..rows.len().min(LATEST)]));
        rows.truncate(if self.all { count } else { LATEST });
        let words = || {
            let line = |row: &&Row| {
                format!("{}  (run {})", table::history_line(row, pars.of(&row.run), self.everyone), row.run)
            };
            let heading =
                if rows.is_empty() { filter.tell_none().to_owned() } else { table::history_heading(self.everyone) };
            let more = (count > rows.len()).then(|| format!("These are the latest of {count}; --all shows the rest."));
            [heading].into_iter().chain(rows.iter().map(line)).chain(table::legend(rows.clone())).chain(more).collect()
        };
        #[derive(serde::Serialize)]
        struct WithPar<'a> {
            #[serde(flatten)]
            row: &'a Row,
            par: Option<i64>,
        }
        #[derive(serde::Serialize)]
        struct History<'a> {
            runs: usize,
            history: Vec<WithPar<'a>>,
        }
        let history = rows.iter().map(|row| WithPar { row, par: pars.of(&row.run) });
        either(style, words, || serde_json::to_string(&History { runs: count, history: history.collect() }))
    }
}

/// Those that are cached, and those of `rows`. The bar draws on standard error, and only if that is a terminal.
fn pars_of(home: &Home, rows: &[&Row]) -> Pars {
    let (mut pars, bar) = (Pars::cached(home), ProgressBar::new(rows.len() as u64));
    for row in bar.wrap_iter(rows.iter()) {
        pars.find(home, &row.run, &Progress::default());
    }
    bar.finish_and_clear();
    pars
}

fn trend_in_words(trend: &Trend) -> Vec<String> {
    let mut lines = vec![trend.verdict()];
    lines.extend(trend.points.iter().map(|point| {
        let row = format!(
            "  {}  {:9} {:>4} % {}",
            point.date,
            point.outcome,
            point.percent,
            bar(point.percent, Trend::MOST_PERCENT)
        );
        row.trim_end().to_owned()
    }));
    lines.extend([String::new(), trend.tell_streaks(), String::new(), trend.heading()]);
    let most = trend.killers.first().map(|killer| killer.deaths as i64);
    let width = trend.killers.iter().map(|killer| killer.killer.chars().count()).max().unwrap_or(0);
    lines.extend(trend.killers.iter().map(|it| {
        format!("  {} {:>4} {}", pad(&it.killer, width), it.deaths, bar(it.deaths as i64, most.unwrap_or(0)))
    }));
    lines.extend(most.is_none().then(|| format!("  {}", Trend::NO_DEATHS)));
    lines
}

fn tables(tables: &[Table], style: Style) -> anyhow::Result<ExitCode> {
    let words = || {
        let last = if tables.is_empty() { table::NO_TABLES } else { "`mini-adventure scores` prints them." };
        let lines = tables.iter().map(|table| format!("{}: {}", table.board.title(), table::summary(table)));
        lines.chain([last.to_owned()]).collect()
    };
    let object = |table: &Table| json!({"title": table.board.title(), "runs": table.len(), "best": table.best()});
    either(style, words, || Ok(json!({"tables": Value::from_iter(tables.iter().map(object))}).to_string()))
}
