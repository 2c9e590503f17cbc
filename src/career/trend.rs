//! Whether a player is getting better: scores against par, streaks, and what kills them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;
use serde::Serialize;

use super::{Career, Pars, local_date, share_of_par};
use crate::engine::play::Outcome;
use crate::engine::sort::SortOn;
use crate::engine::text::figure;
use crate::quests::TUTORIAL;
use crate::store::Row;

const CHARTED_RUNS: usize = 40;
const MOST_KILLERS: usize = 5;
/// The latest runs are set against as many before them: at least the first number, and at most the second.
const COMPARED_RUNS: [usize; 2] = [3, 10];

#[derive(Serialize)]
pub(crate) struct Trend {
    /// The oldest first.
    pub(crate) points: Vec<Point>,
    /// Wins in a row: up to now, and the most ever.
    streak: usize,
    best_streak: usize,
    deaths: usize,
    /// The commonest few of what caused them.
    pub(crate) killers: Vec<Killer>,
}

#[derive(Serialize)]
pub(crate) struct Point {
    pub(crate) run: String,
    pub(crate) date: Date,
    pub(crate) outcome: Outcome,
    pub(crate) score: i64,
    pub(crate) par: i64,
    pub(crate) percent: i64,
}

#[derive(Serialize)]
pub(crate) struct Killer {
    pub(crate) killer: String,
    pub(crate) deaths: usize,
}

impl<'a> Career<'a> {
    /// The first run of each deal, since a second knows too much. The tutorial is left out.
    fn first_tries(&self) -> Vec<&'a Row> {
        let mut deals = HashSet::new();
        let is_first = |row: &&'a Row| row.world != TUTORIAL && deals.insert((&row.world, &row.level, &row.seed));
        self.runs.iter().copied().filter(is_first).collect()
    }

    /// The runs whose pars the trend needs, latest first.
    pub(crate) fn charted_runs(&self) -> Vec<&'a Row> {
        self.first_tries().into_iter().rev().filter(|row| row.turns > 0).take(CHARTED_RUNS).collect()
    }

    pub(crate) fn trend(&self, pars: &Pars) -> Trend {
        let point = |row: &Row| {
            let (par, &Row { outcome, score, .. }) = (pars.of(&row.run)?, row);
            let (run, date) = (row.run.to_string(), local_date(row.date));
            Some(Point { run, date, outcome, score, par, percent: share_of_par(score, par)? })
        };
        let tries = self.first_tries();
        let streaks = || tries.split(|row| row.outcome != Outcome::Won).map(<[_]>::len);
        let mut deaths = BTreeMap::<&str, usize>::new();
        for row in self.runs.iter().filter(|row| row.outcome == Outcome::Died) {
            *deaths.entry(row.killer.as_ref().unwrap_or(&row.cause)).or_default() += 1;
        }
        let mut killers: Vec<Killer> =
            deaths.into_iter().map(|(it, deaths)| Killer { killer: it.into(), deaths }).collect();
        killers.sort_on(|killer| Reverse(killer.deaths));
        let deaths = killers.iter().map(|killer| killer.deaths).sum();
        killers.truncate(MOST_KILLERS);
        Trend {
            points: self.charted_runs().into_iter().rev().filter_map(point).collect(),
            streak: streaks().next_back().unwrap_or(0),
            best_streak: streaks().max().unwrap_or(0),
            deaths,
            killers,
        }
    }
}

impl Trend {
    /// A run counts for no more of its par than this, so that one freak does not make a trend.
    pub(crate) const MOST_PERCENT: i64 = 200;
    pub(crate) const NO_DEATHS: &'static str = "Nothing has killed you yet. Whatever does is counted here.";

    /// A change counts as certain only if it is beyond the noise.
    pub(crate) fn verdict(&self) -> String {
        let shares: Vec<f64> =
            self.points.iter().map(|point| point.percent.clamp(0, Self::MOST_PERCENT) as f64).collect();
        let mean = |shares: &[f64]| shares.iter().sum::<f64>() / shares.len() as f64;
        let [least, most] = COMPARED_RUNS;
        let half = (shares.len() / 2).min(most);
        if shares.is_empty() {
            return "Each run after the tutorial is charted here against par: what the best bot scores on the same deal."
                .to_owned();
        }
        if half < least {
            let more = figure(2 * least - shares.len(), "more run");
            return format!(
                "You average {:.0} % of par. After {more}, this says if you are getting better.",
                mean(&shares)
            );
        }
        let (before, latest) = shares[shares.len() - 2 * half..].split_at(half);
        let squares = |shares: &[f64]| shares.iter().map(|share| (share - mean(shares)).powi(2)).sum::<f64>();
        let error = ((squares(before) + squares(latest)) / (half * (half - 1)) as f64).sqrt();
        // Close to Student's t at 95 %.
        let noise = error * (2.0 + 1.5 / (half - 1) as f64);
        let verdict = match mean(latest) - mean(before) {
            change if change.abs() < 3.0 => "You are holding steady",
            change if change > noise => "You are getting better",
            change if change < -noise => "You have slipped",
            change if change > 0.0 => "You may be getting better",
            _ => "You may have slipped",
        };
        format!("{verdict}: {:.0} % of par in your last {half} runs, and {:.0} % before.", mean(latest), mean(before))
    }

    /// Over the killers.
    pub(crate) fn heading(&self) -> String {
        let listed: usize = self.killers.iter().map(|killer| killer.deaths).sum();
        let part = (listed < self.deaths).then(|| format!(" most: {listed} of your {} deaths", self.deaths));
        format!("What kills you{}", part.unwrap_or_default())
    }

    pub(crate) fn tell_streaks(&self) -> String {
        format!("Wins in a row: {} now, and {} at best.", self.streak, self.best_streak)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::career::samples::scores;

    fn trend(rows: &[Value]) -> Trend {
        let (scores, mut pars) = (scores(rows), Pars::default());
        scores.rows.iter().for_each(|row| pars.insert(&row.run, 1000));
        Career::of(&scores, "wren").trend(&pars)
    }

    #[test]
    fn a_change_within_the_noise_is_not_called_certain() {
        let verdict = |scores: [i64; 6]| trend(&scores.map(|score| json!({"score": score}))).verdict();
        assert_eq!(
            verdict([400, 500, 600, 900, 800, 1000]),
            "You are getting better: 90 % of par in your last 3 runs, and 50 % before."
        );
        assert!(verdict([100, 1000, 400, 200, 1100, 800]).starts_with("You may be"));
        assert!(verdict([900, 1000, 900, 300, 200, 300]).starts_with("You have slipped"));
    }

    #[test]
    fn another_name_and_a_second_try_break_no_streak() {
        let died =
            |more: Value| json!({"outcome": "died", "killer": "troll", "name": more["name"], "seed": more["seed"]});
        let (again, other) = (died(json!({"name": "Wren", "seed": "0"})), died(json!({"name": "Al", "seed": "9"})));
        let trend = trend(&[json!({}), again, other, json!({})]);
        assert_eq!((trend.streak, trend.points.len(), trend.killers[0].deaths), (2, 2, 1));
    }
}
