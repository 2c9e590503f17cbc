//! Finds the turning points.
//!
//! A move is a mistake if the bot's own move, in the same trials, scores clearly and much more. The moves to look at are
//! picked on some trials and judged on others, so that being picked is no evidence against them. What a move comes to
//! beyond its average is luck.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::chart::Chart;
use super::moves::{Move, Moves};
use super::trials::{Results, Start, Trials};
use super::{Kind, Moment};
use crate::career::Progress;
use crate::engine::play::{Outcome, Run};
use crate::engine::sort::SortOn;

const MOST_MOMENTS: usize = 3;
/// Each round of sifting has this percentage of the budget, and leaves at most this many moves in doubt.
const SIFTINGS: [(usize, usize); 3] = [(22, 40), (10, 12), (6, 4)];
const SIFTING_TRIALS: [u64; 2] = [3, 100];
const VERDICT_SHARE: usize = 15;
const VERDICT_TRIALS: [u64; 2] = [40, 600];
/// A loss that looks large, and is not yet clear, has its trials doubled this often at most.
const MOST_DOUBLINGS: usize = 2;
/// Each stage numbers its trials from a multiple of this, so that no two share one.
const STAGE: u64 = 1 << 20;
/// A mistake costs this share of the score to be expected. Or else it costs some score, and also a [`LARGE_CHANGE`] in
/// the chance to win or a [`LARGE_RISK`] of death. Those two are in percentage points.
const LARGE_LOSS: f64 = 0.12;
const LARGE_CHANGE: u32 = 20;
const LARGE_RISK: f64 = 10.0;
/// A move may be the start of a plan that the bot does not have. So it is tried again, as this many of the player's
/// own moves, and is blamed only if those do not make up for it.
const FOLLOW_UPS: [usize; 2] = [3, 8];
/// A bot may look things up this often before it moves.
const MOST_LOOKS: usize = 5;
/// The bot's move is told up to the command that takes a turn, or else this many.
const LONGEST_ADVICE: usize = 3;

/// The bot's move, where it is not the player's.
pub(super) struct Alternative {
    command: String,
    aim: Option<String>,
}

/// By a position's place among the moves.
pub(super) type Doubts = BTreeMap<usize, Alternative>;

pub(super) fn doubts(moves: &Moves, progress: &Progress) -> Option<Doubts> {
    // A move can't be judged without those that followed it.
    let has_its_sequel =
        |&(at, _): &(usize, &Move)| moves.list[at..].iter().take(FOLLOW_UPS[1]).all(|it| it.leads_to_next);
    let doubt = |(at, own): (usize, &Move)| Some((at, progress.go_on().and_then(|()| alternative(own))?));
    // Giving up is no move of the game.
    let played = moves.list.len() - usize::from(moves.end.outcome == Some(Outcome::Abandoned));
    let doubts = moves.list[..played].par_iter().enumerate().filter(has_its_sequel).filter_map(doubt).collect();
    progress.go_on().map(|()| doubts)
}

/// Two commands are the same move if they come to the same state.
fn alternative(own: &Move) -> Option<Alternative> {
    let (mut player, mut bot) = own.read(|run| run.fork(0).zip(run.fork(0)))?;
    let turn = bot.game().turn();
    player.repeat(&own.command);
    let mut better = next_move(&mut bot)?;
    if player.game().save().ok()?.get() == bot.game().save().ok()?.get() {
        return None;
    }
    // "drop axe" makes sense only with where the bot goes next.
    for _ in 1..LONGEST_ADVICE {
        let is_told = better.aim.is_some() || bot.game().turn() != turn || bot.game().is_over();
        let Some(next) = (!is_told).then(|| next_move(&mut bot)).flatten() else { break };
        better = Alternative { command: format!("{} then {}", better.command, next.command), aim: next.aim };
    }
    Some(better)
}

fn next_move(bot: &mut Run) -> Option<Alternative> {
    (0..MOST_LOOKS).find_map(|_| {
        let (command, aim) = (bot.ask_bot()?, bot.game().bots_aim());
        bot.send_unread(&command).acted.then_some(Alternative { command, aim })
    })
}

/// In the order that they happened. Their positions are put on the chart.
pub(super) fn turning_points(
    trials: &Trials,
    chart: &mut Chart,
    doubts: &Doubts,
    par: Option<i64>,
) -> Option<Vec<Moment>> {
    let steep = chart.steepest(LARGE_CHANGE).into_iter();
    let jumps = steep.filter(|&[from, to]| to == from + 1 && trials.moves.list[from].leads_to_next);
    let mut places: Vec<usize> = jumps.map(|[from, _]| from).take(MOST_MOMENTS).chain(sift(trials, doubts)?).collect();
    places.sort_unstable();
    places.dedup();

    let each = trials.each(VERDICT_SHARE, 3 * places.len(), VERDICT_TRIALS);
    let mut found = Vec::new();
    for at in places {
        let mut hearing = Hearing::hold(trials, at, each)?;
        let mistake = match doubts.get(&at) {
            Some(better) if hearing.is_a_mistake(trials, par)? => Some(hearing.mistake(trials.moves, better)),
            _ => None,
        };
        if let Some(moment) = mistake.or_else(|| hearing.luck(trials.moves)) {
            chart.0.extend([(at, hearing.before), (at + 1, hearing.next)]);
            found.push((at, moment));
        }
    }
    found.sort_on(|(_, moment)| std::cmp::Reverse((moment.points, moment.before.abs_diff(moment.after))));
    found.truncate(MOST_MOMENTS);
    found.sort_on(|&(at, _)| at);
    Some(found.into_iter().map(|(_, moment)| moment).collect())
}

/// The few doubtful moves that seem to have cost most.
fn sift(trials: &Trials, doubts: &Doubts) -> Option<Vec<usize>> {
    // Each with the score that it has lost in all its trials.
    let mut suspects: Vec<(usize, f64)> = doubts.keys().map(|&at| (at, 0.0)).collect();
    for (stage, (share, kept)) in (1..).zip(SIFTINGS) {
        let starts: Vec<Start> = suspects.iter().flat_map(|&(at, _)| [Start::before(at), Start::after(at)]).collect();
        let each = trials.each(share, starts.len(), SIFTING_TRIALS);
        let results = trials.play(&starts, stage * STAGE..stage * STAGE + each)?;
        for ((_, loss), [bot, player]) in suspects.iter_mut().zip(results.as_chunks().0) {
            *loss += bot.lead_over(player).mean * each as f64;
        }
        suspects.sort_by(|one, other| other.1.total_cmp(&one.1));
        suspects.truncate(kept);
    }
    Some(suspects.into_iter().filter(|&(_, loss)| loss > 0.0).map(|(at, _)| at).collect())
}

/// Fresh trials of one move: from before it, from after it, and from what really came of it.
struct Hearing {
    at: usize,
    numbers: std::ops::Range<u64>,
    before: Results,
    after: Results,
    next: Results,
}

impl Hearing {
    fn hold(trials: &Trials, at: usize, each: u64) -> Option<Self> {
        let first = (SIFTINGS.len() as u64 + 1) * STAGE;
        let numbers = first..first + each;
        let starts = [Start::before(at), Start::after(at), Start::before(at + 1)];
        let [before, after, next] = trials.play(&starts, numbers.clone())?.try_into().ok()?;
        Some(Self { at, numbers, before, after, next })
    }

    fn is_a_mistake(&mut self, trials: &Trials, par: Option<i64>) -> Option<bool> {
        for _ in 0..MOST_DOUBLINGS {
            let loss = self.before.lead_over(&self.after);
            if self.is_far_ahead_of(&self.after, par) && !loss.is_clearly_positive() && loss.mean > loss.error {
                self.double(trials)?;
            }
        }
        let is_much_worse =
            |own: &Results| self.before.lead_over(own).is_clearly_positive() && self.is_far_ahead_of(own, par);
        if !is_much_worse(&self.after) {
            return Some(false);
        }
        let plans = FOLLOW_UPS.map(|own_moves| Start { at: self.at, own_moves });
        // The loss is known to be real by now, so a plan excuses it only by winning back half.
        let is_no_excuse = |plan: &Results| {
            2.0 * self.before.lead_over(plan).mean > self.before.lead_over(&self.after).mean || is_much_worse(plan)
        };
        Some(trials.play(&plans, self.numbers.clone())?.iter().all(is_no_excuse))
    }

    /// Whether the bot's move beats `own` by enough to matter, however sure that is.
    fn is_far_ahead_of(&self, own: &Results, par: Option<i64>) -> bool {
        let large = LARGE_LOSS * self.before.score().mean.max(par.unwrap_or(0) as f64);
        let risk = own.share(Outcome::Died).mean - self.before.share(Outcome::Died).mean;
        self.before.lead_over(own).mean >= large
            || self.before.percent() >= own.percent() + LARGE_CHANGE
            || risk >= LARGE_RISK
    }

    fn double(&mut self, trials: &Trials) -> Option<()> {
        let more = self.numbers.end..2 * self.numbers.end - self.numbers.start;
        let [before, after] =
            trials.play(&[Start::before(self.at), Start::after(self.at)], more.clone())?.try_into().ok()?;
        self.before.append(before);
        self.after.append(after);
        self.numbers.end = more.end;
        Some(())
    }

    fn mistake(&self, moves: &Moves, better: &Alternative) -> Moment {
        Moment {
            better: Some(better.command.clone()),
            aim: better.aim.clone(),
            points: self.before.lead_over(&self.after).mean.round() as i64,
            ..self.moment(moves, Kind::Mistake, [&self.before, &self.after])
        }
    }

    fn luck(&self, moves: &Moves) -> Option<Moment> {
        let (hoped, got) = (self.after.chance(), self.next.chance());
        let (kind, change) =
            if got.mean > hoped.mean { (Kind::GoodLuck, got.minus(hoped)) } else { (Kind::BadLuck, hoped.minus(got)) };
        let is_clear = change.is_clearly_positive() && change.mean >= LARGE_CHANGE.into();
        (is_clear && moves.list[self.at].leads_to_next).then(|| self.moment(moves, kind, [&self.after, &self.next]))
    }

    fn moment(&self, moves: &Moves, kind: Kind, results: [&Results; 2]) -> Moment {
        let (own, [before, after]) = (&moves.list[self.at], results.map(Results::percent));
        let situation = own.read(|run| Some(run.game().situation())).unwrap_or_default();
        let &Move { turn, entry, .. } = own;
        Moment {
            turn,
            kind,
            typed: own.typed.clone(),
            command: own.command.clone(),
            better: None,
            aim: None,
            before,
            after,
            points: 0,
            situation,
            result: own.result.clone(),
            then: self.next.percent(),
            entry,
        }
    }
}
