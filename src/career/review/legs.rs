//! A run that is made of legs is reviewed one leg at a time, each as a game of its own.
//!
//! Every leg has a par: the careful bot's median on it, with the health and the relics that the player brought. Its
//! moves are judged if its quest's are.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::moves::{Move, Moves};
use super::{Findings, judge_moves};
use crate::career::Progress;
use crate::engine::play::{CAREFUL, Deed, Outcome, Run};
use crate::store::Recording;
use crate::store::rerun::{self, Account};

const PAR_GAMES: u64 = 9;
/// A leg gets this share of the budget that a whole game of its quest would.
const BUDGET_SHARE: u64 = 4;
/// Of a longer leg, only this many moves are judged.
const MOST_MOVES: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct LegReport {
    pub(super) leg: usize,
    pub(super) job: String,
    pub(super) quest: String,
    /// The turn on which it began.
    pub(crate) turn: u32,
    pub(super) outcome: Outcome,
    pub(super) points: i64,
    /// Before it, and after.
    pub(super) health: [i64; 2],
    /// The bot's points, and the health that it ended with.
    pub(super) par: Option<i64>,
    pub(super) par_health: Option<i64>,
    /// As [`super::Happening::entry`].
    pub(crate) entry: usize,
}

pub(super) struct Leg {
    report: LegReport,
    /// As it was dealt, with a careful bot.
    start: Run,
    /// The whole run's score when it began.
    banked: i64,
    moves: Vec<Move>,
    last_turn: u32,
}

/// Empty, for a run that has none. The error says why the run can't be played again.
pub(super) fn of(recording: &Recording, progress: &Progress) -> Result<Vec<Leg>, String> {
    let is_a_start = |deed: &Deed| matches!(deed, Deed::TookJob { .. });
    let mut legs: Vec<Leg> = Vec::new();
    if !recording.entries.with_milestones().any(|entry| entry.deeds.iter().any(is_a_start)) {
        return Ok(legs);
    }
    let mut run = rerun::from_the_start(recording)?;
    run.add_bot(CAREFUL)?;
    rerun::to_the_end(recording, &mut |entry, commands| {
        let typed = entry.typed.as_deref().filter(|_| commands.len() == 1);
        commands
            .iter()
            .for_each(|command| play(&mut run, &mut legs, command, typed.unwrap_or(command), entry.n as usize));
        progress.go_on().is_some()
    })?;
    Ok(legs)
}

fn play(run: &mut Run, legs: &mut Vec<Leg>, command: &str, typed: &str, entry: usize) {
    let (turn, before) = (run.game().turn(), run.leg_alone(0));
    let has_acted = run.repeat(command).acted;
    if let Some((leg, before)) = legs.last_mut().zip(before).filter(|_| has_acted) {
        leg.last_turn = run.game().turn();
        if leg.moves.len() < MOST_MOVES {
            leg.moves.push(Move::new(before, turn, [command, typed], entry, run.deeds()));
        } else {
            leg.moves[MOST_MOVES - 1].leads_to_next = false;
        }
    }
    for deed in run.deeds() {
        match (deed, run.leg_alone(0), legs.last_mut()) {
            (&Deed::TookJob { ref job, ref quest, leg, health, .. }, Some(start), _) => {
                let (job, quest, outcome, health) = (job.clone(), quest.clone(), Outcome::Abandoned, [health; 2]);
                let report =
                    LegReport { leg, job, quest, turn, outcome, points: 0, health, par: None, par_health: None, entry };
                let banked = run.game().tally().total() - start.game().tally().total();
                legs.push(Leg { report, start, banked, moves: Vec::new(), last_turn: turn });
            }
            (&Deed::EndedJob { outcome, points, health, .. }, _, Some(Leg { report, .. })) => {
                (report.outcome, report.points, report.health[1]) = (outcome, points, health);
            }
            _ => {}
        }
    }
}

/// The median points, and the median health.
fn par_of(start: &Run, progress: &Progress) -> Option<[i64; 2]> {
    let games = (0..PAR_GAMES).map(|luck| start.fork(luck)).collect::<Option<Vec<Run>>>()?;
    let trials = games.into_par_iter().map(|game| progress.play_out(game)).collect::<Option<Vec<_>>>()?;
    let median = |mut figures: Vec<i64>| *figures.select_nth_unstable(trials.len() / 2).1;
    let (points, health) =
        trials.iter().map(|trial| (trial.score, trial.debrief.as_ref().map_or(0, |it| it.health))).unzip();
    Some([points, health].map(median))
}

/// Adds each leg to the findings, and then its chances and its greatest turning point. Nothing, if it is stopped.
pub(super) fn study(
    legs: Vec<Leg>,
    findings: &mut Findings,
    progress: &Progress,
    report: &dyn Fn(Findings),
) -> Option<()> {
    for leg in &legs {
        let (par, par_health) = par_of(&leg.start, progress).map(|[points, health]| (points, health)).unzip();
        findings.legs.push(LegReport { par, par_health, ..leg.report.clone() });
    }
    report(findings.clone());
    let is_judged = |(leg, _): &(Leg, _)| !leg.moves.is_empty() && leg.start.redeal_unseen(0).is_some();
    let pars: Vec<Option<i64>> = findings.legs.iter().map(|leg| leg.par).collect();
    let judged: Vec<(Leg, Option<i64>)> = legs.into_iter().zip(pars).filter(is_judged).collect();
    let count = judged.len();
    for (nth, (leg, par)) in judged.into_iter().enumerate() {
        progress.begin_part(nth, count);
        let end = Account { outcome: Some(leg.report.outcome), score: leg.report.points, turns: leg.last_turn };
        let moves = Moves { list: leg.moves, end, budget: leg.start.game().review_budget() / BUDGET_SHARE };
        let mut own = Findings { par, ..Findings::default() };
        judge_moves(&moves, &mut own, progress, &|_| {})?;
        own.chance.iter_mut().for_each(|chance| chance.score += leg.banked);
        findings.chance.extend(own.chance);
        findings.moments.extend(own.moments.into_iter().max_by_key(|it| (it.points, it.before.abs_diff(it.after))));
        report(findings.clone());
    }
    progress.go_on()
}
