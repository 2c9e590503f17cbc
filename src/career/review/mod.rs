//! The review of a finished run: par, the timeline, and where a quest allows it, the chance to win and the turning points.
//!
//! | File | Job |
//! |---|---|
//! | `moves` | The run as a row of positions, each with the move that was made there |
//! | `trials` | Has the careful bot play a position out many times, with the unseen dealt afresh |
//! | `chart` | The chance to win, closest where it changes |
//! | `judge` | Which moves were mistakes, and which turned on luck |
//! | `legs` | All of that for each leg, in a run that is made of them |
//! | `words` | All of it in sentences |

mod chart;
mod judge;
mod legs;
#[cfg(test)]
mod measures;
mod moves;
mod trials;
mod words;

use serde::{Deserialize, Serialize};

use self::chart::Chart;
use self::legs::LegReport;
use self::moves::Moves;
use self::trials::Trials;
use super::{Pars, Progress};
use crate::engine::text::printable;
use crate::store::rerun::Account;
use crate::store::{Board, Home, Recording, Spending};

/// A longer timeline keeps only its end.
const LONGEST_TIMELINE: usize = 500;

pub(crate) struct Review {
    pub(crate) run: String,
    /// Whose run, of what.
    pub(crate) title: String,
    pub(crate) account: Account,
    pub(crate) timeline: Vec<Happening>,
    pub(crate) findings: Findings,
}

#[derive(Serialize)]
pub(crate) struct Happening {
    pub(crate) turn: u32,
    pub(crate) text: String,
    /// How many entries of the log came before it.
    #[serde(skip)]
    pub(crate) entry: usize,
}

/// All that takes the bots to find out.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Findings {
    pub(crate) par: Option<i64>,
    /// If there are any, each chance is that of finishing the leg.
    #[serde(default)]
    pub(crate) legs: Vec<LegReport>,
    pub(crate) chance: Vec<Chance>,
    pub(crate) moments: Vec<Moment>,
    slide: Option<Slide>,
    /// Why no move was judged.
    unjudged: Option<String>,
    pub(crate) is_complete: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Chance {
    pub(crate) turn: u32,
    pub(crate) percent: u32,
    /// The final score to be expected.
    pub(crate) score: i64,
}

/// A turning point.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Moment {
    pub(crate) turn: u32,
    pub(crate) kind: Kind,
    typed: String,
    /// The same in its plainest form, which says more than `yes` does.
    command: String,
    /// For a mistake, the bot's move, and what that was a step towards.
    better: Option<String>,
    aim: Option<String>,
    /// The chance to win, in percent.
    pub(crate) before: u32,
    after: u32,
    /// For a mistake, the score that it cost on average.
    points: i64,
    situation: String,
    /// What really came of it: its line in the timeline, and the chance from there.
    result: Option<String>,
    then: u32,
    /// As [`Happening::entry`].
    pub(crate) entry: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Mistake,
    BadLuck,
    GoodLuck,
}

/// A stretch in which the score to be expected fell, with no one move to blame.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Slide {
    turns: [u32; 2],
    scores: [i64; 2],
}

impl Review {
    /// As much as can be had at once. Unless that [`Findings::is_complete`], [`study`] finds the rest.
    pub(crate) fn open(home: &Home, recording: &Recording) -> Self {
        let header = &recording.record.header;
        let mut timeline = Vec::new();
        for entry in recording.entries.with_milestones() {
            let happening =
                |text: &String| Happening { turn: entry.turn, text: printable(text).into(), entry: entry.n as usize };
            timeline.extend(entry.milestones.iter().map(happening));
        }
        timeline.drain(..timeline.len().saturating_sub(LONGEST_TIMELINE));
        let grade = header.setup.grade.map(|grade| format!(", grade {grade}")).unwrap_or_default();
        Self {
            run: header.id.clone(),
            title: format!("{} in {}{grade}", header.setup.name, Board::of(header).title()),
            account: Account::saved(recording),
            timeline,
            findings: home.cached(&Home::review_cache(&header.id)).pop().unwrap_or_default(),
        }
    }

    pub(crate) fn to_json(&self) -> serde_json::Value {
        let Findings { par, legs, chance, moments, .. } = &self.findings;
        let moment = |it: &Moment| {
            serde_json::json!({
                "turn": it.turn, "typed": it.typed, "better": it.better, "before": it.before, "after": it.after,
                "kind": it.kind, "points": it.points, "text": it.told(),
            })
        };
        serde_json::json!({
            "run": self.run, "outcome": self.account.outcome, "score": self.account.score, "turns": self.account.turns,
            "par": par, "legs": legs, "chance": chance, "moments": Vec::from_iter(moments.iter().map(moment)),
            "verdict": self.verdict(), "timeline": self.timeline,
        })
    }
}

/// Works out a run's findings, and caches them. `report` has them as they grow; if it is stopped, they stay incomplete.
/// The work is counted in commands and not in seconds, so the findings are the same every time.
pub(crate) fn study(home: &Home, run: &str, progress: &Progress, report: &dyn Fn(Findings)) {
    if let Err(limit) = home.spend(Spending::Review) {
        return report(Findings { unjudged: Some(limit.to_string()), is_complete: true, ..Findings::default() });
    }
    let mut findings = Findings { par: Pars::cached(home).find(home, run, progress), ..Findings::default() };
    report(findings.clone());
    let recording = home.recording_of(run).map_err(|error| format!("{error:#}"));
    let judged = recording.and_then(|recording| {
        let legs = legs::of(&recording, progress)?;
        if !legs.is_empty() {
            return Ok(legs::study(legs, &mut findings, progress, report));
        }
        Ok(Moves::of(&recording, progress)?
            .map_or(Some(()), |moves| judge_moves(&moves, &mut findings, progress, report)))
    });
    let is_settled = match judged {
        Ok(finished) => finished.is_some(),
        Err(why) => {
            findings.unjudged = Some(why);
            false
        }
    };
    if progress.go_on().is_none() {
        return;
    }
    findings.is_complete = true;
    // A damaged log may yet be mended.
    if is_settled {
        home.add_to_cache(&Home::review_cache(run), std::slice::from_ref(&findings));
    }
    report(findings);
}

fn judge_moves(moves: &Moves, findings: &mut Findings, progress: &Progress, report: &dyn Fn(Findings)) -> Option<()> {
    let mut trials = Trials::new(moves, progress);
    let show = |chart: &Chart| report(Findings { chance: chart.chances(moves), ..findings.clone() });
    let mut chart = Chart::sketch(&mut trials)?;
    show(&chart);
    let doubts = judge::doubts(moves, progress)?;
    chart.refine(&trials, !doubts.is_empty(), &show)?;
    findings.moments = judge::turning_points(&trials, &mut chart, &doubts, findings.par)?;
    findings.chance = chart.chances(moves);
    findings.slide = chart.slide(moves, &findings.moments);
    Some(())
}
