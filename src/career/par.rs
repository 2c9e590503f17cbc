//! Par: the median score of the careful bot, which is the best, on one deal over fresh luck.

use std::collections::HashMap;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::engine::play::{CAREFUL, MOST_TURNS, Run, play_out};
use crate::store::{Home, Recording};

const CACHE: &str = "par";
const GAMES: u64 = 21;

#[derive(Serialize, Deserialize)]
struct Cached {
    run: String,
    par: i64,
}

/// The pars that have been worked out, by run.
#[derive(Default)]
pub(crate) struct Pars(HashMap<String, i64>);

impl Pars {
    pub(crate) fn cached(home: &Home) -> Self {
        Self(home.cached(CACHE).into_iter().map(|Cached { run, par }| (run, par)).collect())
    }

    pub(crate) fn of(&self, run: &str) -> Option<i64> {
        self.0.get(run).copied()
    }

    pub(crate) fn insert(&mut self, run: &str, par: i64) {
        self.0.insert(run.to_owned(), par);
    }

    /// A run's par, worked out and cached if need be. A run has none if its folder is lost, or its quest has no bot.
    pub(crate) fn find(&mut self, home: &Home, run: &str, progress: &Progress) -> Option<i64> {
        self.of(run).or_else(|| {
            let Recording { record, world, .. } = home.recording_of(run).ok()?;
            let par = par_of(Run::start(&world.world, record.header.setup).ok()?, progress)?;
            home.add_to_cache(CACHE, &[Cached { run: run.to_owned(), par }]);
            self.insert(run, par);
            Some(par)
        })
    }
}

/// `deal` has not begun.
pub(super) fn par_of(mut deal: Run, progress: &Progress) -> Option<i64> {
    deal.add_bot(CAREFUL).ok()?;
    let games = (0..GAMES).map(|luck| deal.fork(luck)).collect::<Option<Vec<Run>>>()?;
    let score = |game: Run| progress.go_on().map(|()| play_out(game, MOST_TURNS).score);
    let mut scores = games.into_par_iter().map(score).collect::<Option<Vec<i64>>>()?;
    scores.sort_unstable();
    Some(scores[scores.len() / 2])
}

/// In percent, to the nearest. A par of nothing has no shares.
pub(crate) fn share_of_par(score: i64, par: i64) -> Option<i64> {
    (par > 0).then(|| (100.0 * score as f64 / par as f64).round() as i64)
}

/// "Par for this deal is 2100: you made 84 % of it."
pub(super) fn tell_par(score: i64, par: i64) -> String {
    let verdict = match share_of_par(score, par) {
        _ if score > par => format!("you beat it by {}", score.abs_diff(par)),
        _ if score == par => "you made it exactly".to_owned(),
        Some(share @ 1..) => format!("you made {} % of it", share.min(99)),
        _ => format!("you were {} short", score.abs_diff(par)),
    };
    format!("Par for this deal is {par}: {verdict}.")
}
