//! The chance to win through a run. Quiet stretches are sampled, and a stretch in which the chance moves is halved
//! until the move that did it is found.

use std::collections::BTreeMap;

use super::moves::Moves;
use super::trials::{Results, Start, Trials};
use super::{Chance, Moment, Slide};
use crate::engine::sort::SortOn;

/// The first sketch has this many positions, of this many trials each.
const SKETCH: (usize, u64) = (10, 8);
const EVEN_POINTS: usize = 16;
/// How often the steepest stretches are halved, and how many at a time.
const HALVINGS: usize = 4;
const HALVED_AT_ONCE: usize = 4;
/// A change in the chance that is worth a closer look, in percentage points.
const WORTH_A_LOOK: u32 = 12;
/// The percentage of the budget that it has, with and without moves to judge.
const SHARES: [usize; 2] = [35, 70];
const TRIALS_PER_POINT: [u64; 2] = [16, 400];
/// A slide is worth telling of if it is this share of the score that was to be expected at the start.
const SMALLEST_SLIDE: f64 = 0.1;

/// By a position's place among the moves. The last is the ending.
pub(super) struct Chart(pub(super) BTreeMap<usize, Results>);

/// From the first move to the last, and then the ending.
fn spread(moves: &Moves, count: usize) -> Vec<usize> {
    let last = moves.list.len() - 1;
    let mut places: Vec<usize> = (0..count).map(|nth| nth * last / (count - 1)).chain([last + 1]).collect();
    places.dedup();
    places
}

impl Chart {
    /// A rough one, quickly. It also shows `trials` how long a trial is.
    pub(super) fn sketch(trials: &mut Trials) -> Option<Self> {
        let mut chart = Self(BTreeMap::new());
        chart.add(trials, spread(trials.moves, SKETCH.0), SKETCH.1)?;
        trials.plan_from(&Vec::from_iter(chart.0.values().rev().skip(1).cloned()));
        Some(chart)
    }

    fn add(&mut self, trials: &Trials, places: Vec<usize>, each: u64) -> Option<()> {
        let starts: Vec<Start> = places.iter().copied().map(Start::before).collect();
        self.0.extend(places.into_iter().zip(trials.play(&starts, 0..each)?));
        Some(())
    }

    pub(super) fn refine(&mut self, trials: &Trials, has_doubts: bool, show: &dyn Fn(&Self)) -> Option<()> {
        let points = trials.moves.list.len().min(EVEN_POINTS + HALVINGS * HALVED_AT_ONCE);
        let each = trials.each(SHARES[usize::from(!has_doubts)], points, TRIALS_PER_POINT);
        self.0.clear();
        self.add(trials, spread(trials.moves, EVEN_POINTS), each)?;
        for _ in 0..HALVINGS {
            show(self);
            let stretches = self.steepest(WORTH_A_LOOK).into_iter().filter(|[from, to]| to - from > 1);
            self.add(trials, stretches.take(HALVED_AT_ONCE).map(|[from, to]| from.midpoint(to)).collect(), each)?;
        }
        show(self);
        Some(())
    }

    /// Neighbouring points whose chances differ by at least `least`, the largest change first.
    pub(super) fn steepest(&self, least: u32) -> Vec<[usize; 2]> {
        let pairs = self.0.iter().zip(self.0.iter().skip(1));
        let changes = pairs.map(|((&from, one), (&to, next))| (one.percent().abs_diff(next.percent()), [from, to]));
        let mut changes: Vec<_> = changes.filter(|&(change, _)| change >= least).collect();
        changes.sort_on(|&(change, _)| std::cmp::Reverse(change));
        changes.into_iter().map(|(_, places)| places).collect()
    }

    /// A turn appears once, as it began; but the last turn has the ending.
    pub(super) fn chances(&self, moves: &Moves) -> Vec<Chance> {
        let points = self.0.iter().rev().chain(self.0.last_key_value());
        let by_turn: BTreeMap<u32, &Results> = points.map(|(&at, results)| (turn_of(moves, at), results)).collect();
        let chance =
            |(turn, it): (u32, &Results)| Chance { turn, percent: it.percent(), score: it.score().mean.round() as i64 };
        by_turn.into_iter().map(chance).collect()
    }

    /// The largest clear fall in the score to be expected, within a third of the run and apart from its `moments`, if
    /// the run ended well short.
    pub(super) fn slide(&self, moves: &Moves, moments: &[Moment]) -> Option<Slide> {
        let scores: Vec<_> = self.0.range(..moves.list.len()).map(|(&at, results)| (at, results.score())).collect();
        let least = SMALLEST_SLIDE * scores.first()?.1.mean.abs();
        let pairs = scores.iter().flat_map(|from| scores.iter().map(move |to| (from, to, from.1.minus(to.1))));
        let near = pairs.filter(|(from, to, _)| from.0 < to.0 && 3 * (to.0 - from.0) <= moves.list.len());
        let has_a_moment =
            |from, to| moments.iter().any(|it| (turn_of(moves, from)..=turn_of(moves, to)).contains(&it.turn));
        let near = near.filter(|(from, to, _)| to.0 - from.0 > 2 && !has_a_moment(from.0, to.0));
        let clear = near.filter(|(.., fall)| fall.is_clearly_positive() && fall.mean >= least);
        let (from, to, _) = clear.max_by(|one, other| one.2.mean.total_cmp(&other.2.mean))?;
        let slide =
            Slide { turns: [from, to].map(|it| turn_of(moves, it.0)), scores: [from, to].map(|it| it.1.mean as i64) };
        (scores[0].1.mean - moves.end.score as f64 >= least).then_some(slide)
    }
}

fn turn_of(moves: &Moves, at: usize) -> u32 {
    moves.list.get(at).map_or(moves.end.turns, |position| position.turn)
}
