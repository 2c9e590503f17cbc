//! Has the careful bot play positions out. Each trial deals the unseen afresh, and two trials with the same number
//! have the same deal and the same dice, so that a difference between them is the move's.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::moves::Moves;
use crate::career::Progress;
use crate::engine::play::Outcome;

/// Setting a trial up costs about as much as this many commands.
const SETUP_COMMANDS: u64 = 15;
/// However short they are.
const MOST_TRIALS: u64 = 40_000;

/// A position, by its place among the moves, and how many of the player's own moves are made before the bot takes over.
/// The place after the last move is the ending.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub(super) at: usize,
    pub(super) own_moves: usize,
}

impl Start {
    pub(super) fn before(at: usize) -> Self {
        Self { at, own_moves: 0 }
    }

    pub(super) fn after(at: usize) -> Self {
        Self { at, own_moves: 1 }
    }
}

/// A mean, and its standard error.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub(super) mean: f64,
    pub(super) error: f64,
}

impl Estimate {
    fn of(values: impl Iterator<Item = f64> + Clone) -> Self {
        let count = values.clone().count() as f64;
        let mean = values.clone().sum::<f64>() / count;
        let squares: f64 = values.map(|value| (value - mean).powi(2)).sum();
        Self { mean, error: (squares / (count - 1.0).max(1.0) / count).sqrt() }
    }

    /// For two that were made from separate trials.
    pub(super) fn minus(self, other: Self) -> Self {
        Self { mean: self.mean - other.mean, error: (self.error.powi(2) + other.error.powi(2)).sqrt() }
    }

    /// Whether it is above nothing by three standard errors.
    pub(super) fn is_clearly_positive(self) -> bool {
        self.mean > 3.0 * self.error
    }
}

#[derive(Clone, Copy)]
struct End {
    outcome: Option<Outcome>,
    score: i64,
    commands: u32,
}

/// The trials of one start. There is at least one.
#[derive(Clone)]
pub(super) struct Results(Vec<End>);

impl Results {
    pub(super) fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// In percent.
    pub(super) fn share(&self, outcome: Outcome) -> Estimate {
        Estimate::of(self.0.iter().map(|result| if result.outcome == Some(outcome) { 100.0 } else { 0.0 }))
    }

    pub(super) fn chance(&self) -> Estimate {
        self.share(Outcome::Won)
    }

    pub(super) fn percent(&self) -> u32 {
        self.chance().mean.round() as u32
    }

    pub(super) fn score(&self) -> Estimate {
        Estimate::of(self.0.iter().map(|result| result.score as f64))
    }

    /// How much more these scored than `other`, trial by trial.
    pub(super) fn lead_over(&self, other: &Self) -> Estimate {
        Estimate::of(self.0.iter().zip(&other.0).map(|(own, other)| (own.score - other.score) as f64))
    }
}

pub(super) struct Trials<'a> {
    pub(super) moves: &'a Moves,
    progress: &'a Progress,
    /// How many trials the budget allows, once that is known, and how many have been played.
    allowed: Option<usize>,
    played: AtomicUsize,
}

impl<'a> Trials<'a> {
    pub(super) fn new(moves: &'a Moves, progress: &'a Progress) -> Self {
        Self { moves, progress, allowed: None, played: AtomicUsize::new(0) }
    }

    /// Works out how many trials the budget allows, from the length of some.
    pub(super) fn plan_from(&mut self, sample: &[Results]) {
        let lengths = sample.iter().flat_map(|results| &results.0).map(|result| u64::from(result.commands));
        let length = SETUP_COMMANDS + lengths.clone().sum::<u64>() / lengths.count().max(1) as u64;
        self.allowed = Some((self.moves.budget / length).min(MOST_TRIALS) as usize);
    }

    /// The trials for each of `starts`, if together they have `percent` of the budget. It is held within `limits`.
    pub(super) fn each(&self, percent: usize, starts: usize, [least, most]: [u64; 2]) -> u64 {
        ((self.allowed.unwrap_or(0) * percent / 100 / starts.max(1)) as u64).clamp(least, most)
    }

    /// Plays each start once for each of the `numbers`. Nothing, if it is stopped.
    pub(super) fn play(&self, starts: &[Start], numbers: Range<u64>) -> Option<Vec<Results>> {
        let all = |&start: &Start| {
            let results = numbers.clone().into_par_iter().map(|number| self.play_one(start, number));
            results.collect::<Option<Vec<End>>>().map(Results)
        };
        starts.par_iter().map(all).collect()
    }

    fn play_one(&self, Start { at, own_moves }: Start, number: u64) -> Option<End> {
        self.progress.go_on()?;
        let Moves { list, end, .. } = self.moves;
        let Some(position) = list.get(at) else {
            return Some(End { outcome: end.outcome, score: end.score, commands: 0 });
        };
        let mut run = position.read(|run| run.redeal_unseen(number))?;
        for own in list[at..].iter().take(own_moves) {
            if !run.game().is_over() {
                run.send_unread(&own.command);
            }
        }
        let trial = self.progress.play_out(run)?;
        let played = self.played.fetch_add(1, Ordering::Relaxed);
        self.allowed.iter().for_each(|&allowed| self.progress.reach(played, allowed));
        Some(End { outcome: trial.outcome, score: trial.score, commands: trial.commands })
    }
}
