//! `simulate`: bots play a world many times, on all cores.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::anyhow;
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use super::play::{Counts, Rogue};
use super::print;
use crate::engine::play::{CAREFUL, MOST_TURNS, Outcome, Run, Setup, Trial, play_on, play_out};
use crate::engine::sort::SortOn;
use crate::engine::text::figure;
use crate::store::Home;
use crate::ui::lines::exchange;

const BARS: i64 = 10;
const LONGEST_BAR: usize = 40;

#[derive(Args)]
pub(super) struct Simulate {
    /// A name from `list`, or a file
    world: PathBuf,
    /// One of the world's levels [default: normal]
    #[arg(long)]
    level: Option<String>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=10_000_000))]
    games: u64,
    /// The first game's seed; the rest count up from it
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How the bot plays: careful, reckless, or one of the world's own styles
    #[arg(long, default_value = CAREFUL)]
    bot: String,
    /// A game that reaches this turn counts as stalled
    #[arg(long, value_name = "N", default_value_t = MOST_TURNS, value_parser = value_parser!(u32).range(1..))]
    turns: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print the first game, command by command, and play no more
    #[arg(long, conflicts_with_all = ["json", "games"])]
    watch: bool,
    #[command(flatten)]
    rogue: Rogue,
    #[command(flatten)]
    counts: Counts,
}

#[derive(Serialize)]
struct Summary {
    games: usize,
    won: usize,
    retired: usize,
    died: usize,
    stalled: usize,
    mean_score: f64,
    /// Of the mean score.
    standard_error: f64,
    median_turns: u32,
    median_commands: u32,
}

impl Simulate {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        let loaded = home.catalogue().find(&self.world)?;
        home.check_seeds(&loaded, self.seed, if self.watch { 1 } else { self.games })?;
        let world = loaded.world;
        let setup = Setup {
            level: self.level.clone().unwrap_or_default(),
            counts: self.counts.given(),
            grade: self.rogue.grade,
            kit: self.rogue.kit.clone(),
            twists: self.rogue.twists.clone(),
            ..Setup::default()
        };
        let setup = world.settle(setup).map_err(|why| anyhow!(why))?;
        let deal = |nth: u64| {
            let mut run = Run::start(&world, Setup { seed: self.seed.wrapping_add(nth), ..setup.clone() })
                .map_err(|why| anyhow!("this game can't be dealt: {why}"))?;
            run.add_bot(&self.bot).map_err(|why| anyhow!(why))?;
            anyhow::Ok(run)
        };
        if self.watch {
            let mut run = deal(0)?;
            let mut lines = vec![exchange(None, &run.game().opening().text())];
            play_on(&mut run, self.turns, &mut |typed, reply| lines.push(exchange(Some(typed), &reply.text())));
            return print(lines);
        }
        // It draws on standard error, and only if that is a terminal.
        let bar = ProgressBar::new(self.games);
        let trials = (0..self.games)
            .into_par_iter()
            .map(|nth| deal(nth).map(|run| play_out(run, self.turns, &|| true)).inspect(|_| bar.inc(1)))
            .collect::<anyhow::Result<Vec<Trial>>>();
        bar.finish_and_clear();
        let trials = trials?;
        let summary = Summary::of(&trials);
        if self.json {
            return print([serde_json::to_string(&summary)?]);
        }
        let heading = format!(
            "{}, {}{}: {} by the {} bot, from seed {}\n",
            world.title,
            setup.level,
            setup.grade.map(|grade| format!(", grade {grade}")).unwrap_or_default(),
            figure(trials.len(), "game"),
            self.bot,
            self.seed
        );
        print(
            [
                vec![heading],
                self.table(&trials),
                deaths(&trials),
                vec![format!(
                    "\nMean score {:.0}, median turns {}, median commands {}\n",
                    summary.mean_score, summary.median_turns, summary.median_commands
                )],
                histogram(&trials),
            ]
            .concat(),
        )
    }

    /// Each outcome, with a seed to look into with `--watch`.
    fn table(&self, trials: &[Trial]) -> Vec<String> {
        let row = |outcome: Option<Outcome>| {
            let count = trials.iter().filter(|trial| trial.outcome == outcome).count();
            let first = trials
                .iter()
                .position(|trial| trial.outcome == outcome)
                .map(|nth| format!("  such as seed {}", self.seed.wrapping_add(nth as u64)));
            let name = outcome.map_or("stalled".to_owned(), |outcome| outcome.to_string());
            format!(
                "{name:8} {count:>7} {:>6.1} %{}",
                100.0 * count as f64 / trials.len() as f64,
                first.unwrap_or_default()
            )
        };
        [Some(Outcome::Won), Some(Outcome::Retired), Some(Outcome::Died), None].map(row).to_vec()
    }
}

impl Summary {
    fn of(trials: &[Trial]) -> Self {
        let count = |outcome: Option<Outcome>| trials.iter().filter(|trial| trial.outcome == outcome).count();
        let median = |figure: fn(&Trial) -> u32| {
            let mut figures: Vec<u32> = trials.iter().map(figure).collect();
            figures.sort_unstable();
            figures.get(figures.len() / 2).copied().unwrap_or(0)
        };
        let games = trials.len() as f64;
        let mean_score = trials.iter().map(|trial| trial.score).sum::<i64>() as f64 / games;
        let squares: f64 = trials.iter().map(|trial| (trial.score as f64 - mean_score).powi(2)).sum();
        Self {
            games: trials.len(),
            won: count(Some(Outcome::Won)),
            retired: count(Some(Outcome::Retired)),
            died: count(Some(Outcome::Died)),
            stalled: count(None),
            mean_score,
            standard_error: (squares / (games - 1.0).max(1.0) / games).sqrt(),
            median_turns: median(|trial| trial.turns),
            median_commands: median(|trial| trial.commands),
        }
    }
}

fn histogram(trials: &[Trial]) -> Vec<String> {
    let best = trials.iter().map(|trial| trial.score).max().unwrap_or(0);
    let width = (best / BARS / 50 + 1) * 50;
    let counts: Vec<usize> =
        (0..=best / width).map(|bar| trials.iter().filter(|trial| trial.score.max(0) / width == bar).count()).collect();
    let most = counts.iter().copied().max().unwrap_or(1).max(1);
    let bar = |(from, &count): (i64, &usize)| {
        format!(
            "{:>6} to {:<6} {count:>7} {}",
            from * width,
            (from + 1) * width - 1,
            "#".repeat((count * LONGEST_BAR).div_ceil(most))
        )
    };
    ["Scores".to_owned()]
        .into_iter()
        .chain((0..).zip(&counts).map(bar).map(|line| line.trim_end().to_owned()))
        .collect()
}

/// The places and the killers with the largest shares of the deaths.
fn deaths(trials: &[Trial]) -> Vec<String> {
    let deaths: Vec<&[String; 2]> = trials.iter().filter_map(|trial| trial.death.as_ref()).collect();
    let commonest = |(heading, part): (&str, usize)| {
        let mut counts = BTreeMap::<&str, usize>::new();
        deaths.iter().for_each(|death| *counts.entry(&death[part]).or_default() += 1);
        let mut counts = Vec::from_iter(counts);
        counts.sort_on(|&(_, count)| Reverse(count));
        let shares: Vec<String> = counts
            .iter()
            .take(3)
            .map(|(name, count)| format!("{name} {:.0} %", 100.0 * *count as f64 / deaths.len() as f64))
            .collect();
        format!("{heading}: {}", shares.join(", "))
    };
    if deaths.is_empty() {
        Vec::new()
    } else {
        [("\nDeadliest places", 0), ("Commonest killers", 1)].map(commonest).to_vec()
    }
}
