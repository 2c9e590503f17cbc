//! `review` and `story`: one finished run, in words or as JSON.

use std::process::ExitCode;

use anyhow::Context;
use clap::Args;
use indicatif::ProgressBar;

use super::{Face, bar, full_screen, print, settle};
use crate::career::review::{self, Findings};
use crate::store::Home;
use crate::ui::lines::Style;
use crate::ui::task::{POLL, Task};
use crate::ui::tui::Start;

/// A chart in words has about this many rows.
const CHART_ROWS: usize = 12;

#[derive(Args)]
pub(super) struct Review {
    /// A run's id from `scores`, or enough of it [default: the last to finish]
    run: Option<String>,
    /// Print it in words (automatic when not on a terminal)
    #[arg(long)]
    plain: bool,
    /// Print one JSON object
    #[arg(long, conflicts_with = "plain")]
    json: bool,
}

impl Review {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        settle(home);
        let recording = home.recording(self.run.as_deref())?;
        let Some(style) = (Face { plain: self.plain, json: self.json }).style(home) else {
            return full_screen(home, Start::Review(Box::new(recording)));
        };
        let mut review = review::Review::open(home, &recording);
        if style == Style::Json {
            complete(home, &mut review);
            return print([review.to_json().to_string()]);
        }
        let timeline = review.timeline.iter().map(|it| format!("  Turn {}: {}", it.turn, it.text));
        print([review.title.clone(), review.result(), "\nTimeline".to_owned()].into_iter().chain(timeline))?;
        complete(home, &mut review);
        let moments = review.findings.moments.iter().map(review::Moment::told);
        let legs = review.findings.legs.iter().map(|leg| format!("{} {}", leg.label(), leg.story()));
        let paragraphs =
            review.par().into_iter().chain(legs).chain(chart(&review.findings)).chain(moments).chain(review.verdict());
        let practice = review.findings.moments.first().map(|moment| {
            format!("To play on from there: `mini-adventure play --from {} --turn {}`", review.run, moment.turn)
        });
        print(paragraphs.chain(practice).map(|paragraph| format!("\n{paragraph}")))
    }
}

/// The bar draws on standard error, and only if that is a terminal.
fn complete(home: &Home, review: &mut review::Review) {
    if review.findings.is_complete {
        return;
    }
    let (home, run, bar) = (home.clone(), review.run.clone(), ProgressBar::new(100));
    let mut study = Task::start(move |progress, report| review::study(&home, &run, progress, report));
    while study.is_running() {
        bar.set_position(study.percent().into());
        if let Some(findings) = study.wait(POLL) {
            review.findings = findings;
        }
    }
    bar.finish_and_clear();
}

/// It leaves out a point that is much like the one before.
fn chart(findings @ Findings { chance, .. }: &Findings) -> Option<String> {
    let (mut rows, mut last) = (Vec::new(), None::<(usize, u32)>);
    for (nth, point) in chance.iter().enumerate() {
        let is_due = |(at, percent): (usize, u32)| {
            nth - at >= chance.len().div_ceil(CHART_ROWS) || percent.abs_diff(point.percent) >= 15
        };
        if last.is_none_or(is_due) || nth + 1 == chance.len() {
            last = Some((nth, point.percent));
            let (turn, percent, bar) = (point.turn, point.percent, bar(point.percent.into(), 100));
            let row = format!("  Turn {turn:>4}: {percent:>3} %, {:>5} points {bar}", point.score);
            rows.push(row.trim_end().to_owned());
        }
    }
    (!rows.is_empty()).then(|| format!("Your chance {}, and the score to expect\n{}", findings.goal(), rows.join("\n")))
}

#[derive(Args)]
pub(super) struct Story {
    /// A run's id from `scores`, or enough of it [default: the last to finish]
    run: Option<String>,
    /// Its score row, with its story as `text`
    #[arg(long)]
    json: bool,
}

impl Story {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        settle(home);
        let mut scores = home.scores();
        let id = scores.run_called(self.run.as_deref())?.run.clone();
        let lines = home.story(&id).with_context(|| format!("the story of run {id} can't be read"))?;
        if !self.json {
            return print(lines);
        }
        home.add_details(&mut scores, |row| row.run == id);
        let mut object = serde_json::to_value(scores.run_called(Some(&id))?)?;
        object["text"] = lines.join("\n").into();
        print([object.to_string()])
    }
}
