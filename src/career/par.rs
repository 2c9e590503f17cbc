//! Par: the best bot's median score on one deal, over fresh luck.
//!
//! Which bot is best depends on the deal. Where few dice are rolled, any one bot may botch a deal every time.

use std::collections::HashMap;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::engine::play::{CAREFUL, Run};
use crate::store::{Home, Recording};

const CACHE: &str = "par";
const GAMES: u64 = 15;
/// Another style gets its full count of games only if it beats the best so far in this many.
const TRIAL_GAMES: u64 = 3;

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
            let par = par_of(&Run::start(&world.world, record.header.setup).ok()?, progress)?;
            home.add_to_cache(CACHE, &[Cached { run: run.to_owned(), par }]);
            self.insert(run, par);
            Some(par)
        })
    }
}

/// `deal` has not begun.
pub(super) fn par_of(deal: &Run, progress: &Progress) -> Option<i64> {
    let median = |style: &str, games: u64| {
        let games = (0..games).map(|luck| deal.fork(luck)).collect::<Option<Vec<Run>>>()?;
        let score = |mut game: Run| {
            game.add_bot(style).ok()?;
            progress.play_out(game).map(|trial| trial.score)
        };
        let mut scores = games.into_par_iter().map(score).collect::<Option<Vec<i64>>>()?;
        scores.sort_unstable();
        Some(scores[scores.len() / 2])
    };
    let mut best = median(CAREFUL, GAMES)?;
    for style in deal.game().bots().into_iter().filter(|&style| style != CAREFUL) {
        if median(style, TRIAL_GAMES)? > best {
            best = best.max(median(style, GAMES)?);
        }
    }
    Some(best)
}

/// In percent, to the nearest. A par of nothing has no shares.
pub(crate) fn share_of_par(score: i64, par: i64) -> Option<i64> {
    (par > 0).then(|| (100.0 * score as f64 / par as f64).round() as i64)
}

/// "2100: you made 84 % of it."
pub(super) fn tell_par(score: i64, par: i64) -> String {
    let verdict = match share_of_par(score, par) {
        _ if score > par => format!("you beat it by {}", score.abs_diff(par)),
        _ if score == par => "you made it exactly".to_owned(),
        Some(share @ 1..) => format!("you made {} % of it", share.min(99)),
        _ => format!("you were {} short", score.abs_diff(par)),
    };
    format!("{par}: {verdict}.")
}
