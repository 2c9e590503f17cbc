//! Measures the estimates that a tour's file gives for its jobs and its gear. `src/measures.rs` prints the tables.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::Town;
use super::dials::Dials;
use super::properties::{read_tour, town};
use super::tables::{Gear, Tour};
use crate::engine::play::{Brief, CAREFUL, Draw, Effect, MOST_TURNS, Outcome, Run, Setup, Trial, play_out};

/// The means over some legs that the careful bot plays to their ends.
#[derive(Clone, Copy, Default)]
pub(super) struct Means {
    points: f64,
    pub(super) harm: f64,
    coins: f64,
    done: f64,
    died: f64,
    commands: f64,
}

impl Means {
    pub(super) fn points_with_coins(&self) -> f64 {
        self.points + self.coins * Dials::of(&Draw::default(), None).coin as f64
    }
}

/// A job's brief with no kit, as grade 1 gives it.
fn plain_brief(town: &Town, job: usize) -> Brief {
    let mut brief = town.brief(job);
    brief.effects.truncate(2);
    brief
}

/// Each of the `seeds` plays the next of the `jobs`, with `health` and some `gear`.
pub(super) fn measure(tour: &Arc<Tour>, jobs: &[usize], gear: &[&Gear], health: i64, seeds: Range<u64>) -> Means {
    let one = |seed: u64| {
        let job = jobs[seed as usize % jobs.len()];
        let mut brief = plain_brief(&town(tour, seed, 1), job);
        brief.adventurer.health = health;
        let boons = gear.iter().filter_map(|gear| gear.boons[tour.jobs[job].quest].as_ref());
        brief.effects.extend(boons.map(|boon| Effect { traits: boon.traits.clone(), ..Effect::default() }));
        let mut run = Run::of(Setup::default(), tour.legs_of(job).deal(&brief, None).unwrap());
        run.add_bot(CAREFUL).unwrap();
        play_out(run, MOST_TURNS, &|| true)
    };
    let usual = Dials::of(&Draw::default(), None);
    let trials: Vec<_> = seeds.into_par_iter().map(one).collect();
    let mean = |figure: &dyn Fn(&Trial) -> i64| trials.iter().map(figure).sum::<i64>() as f64 / trials.len() as f64;
    Means {
        points: mean(&|trial| trial.score),
        harm: mean(&|trial| health - trial.debrief.as_ref().unwrap().health),
        coins: mean(&|trial| trial.debrief.as_ref().unwrap().coins - usual.coins),
        done: mean(&|trial| 100 * i64::from(trial.outcome == Some(Outcome::Won))),
        died: mean(&|trial| 100 * i64::from(trial.outcome == Some(Outcome::Died))),
        commands: mean(&|trial| trial.commands.into()),
    }
}

/// With less than full health, a job that mends has something to mend.
pub(super) const USUAL_HEALTH: i64 = 10;

/// One row for each job of the quests that are `wanted`. `file` has the text of its worlds.
/// Coins that are found or spent count as points.
pub(crate) fn jobs(file: &str, wanted: &str, health: Option<i64>, seeds: Range<u64>) -> Vec<String> {
    let tour = read_tour(file);
    let row = |job: usize| {
        let means @ Means { harm, done, died, commands, .. } =
            measure(&tour, &[job], &[], health.unwrap_or(USUAL_HEALTH), seeds.clone());
        let points = means.points_with_coins();
        let (name, quest) = (&tour.jobs[job].name, tour.quest_of(job));
        format!("{name}\t{quest}\t{points:.0}\t{harm:.1}\t{done:.0}\t{died:.0}\t{commands:.0}")
    };
    let rows = (0..tour.jobs.len()).filter(|&job| tour.quest_of(job).contains(wanted)).map(row);
    ["job\tquest\tpoints\tharm\tdone\tdied\tcommands".to_owned()].into_iter().chain(rows).collect()
}

/// One row for each thing and each quest that it matters in, over that quest's ordinary jobs and then its trials.
/// Coins count as points.
pub(crate) fn gear(file: &str, wanted: &str, seeds: Range<u64>) -> Vec<String> {
    let (tour, mut rows) = (read_tour(file), vec!["gear\tquest\tpoints\tspares\todds".to_owned()]);
    for quest in (0..tour.quests.len()).filter(|&quest| tour.quests[quest].name.contains(wanted)) {
        let jobs: Vec<usize> = tour.ordinary_jobs(quest).collect();
        let trials: Vec<usize> =
            (0..tour.jobs.len()).filter(|&job| tour.is_a_trial(job) && tour.jobs[job].quest == quest).collect();
        let with = |gear: &[&Gear]| {
            let in_the_trial = (!trials.is_empty()).then(|| measure(&tour, &trials, gear, USUAL_HEALTH, seeds.clone()));
            Means {
                done: in_the_trial.map_or(0.0, |it| it.done),
                ..measure(&tour, &jobs, gear, USUAL_HEALTH, seeds.clone())
            }
        };
        let (plain, name) = (with(&[]), &tour.quests[quest].name);
        let row = |gear: &Gear, before: Means, after: Means| {
            let (points, spares) = (after.points_with_coins() - before.points_with_coins(), before.harm - after.harm);
            format!("{}\t{name}\t{points:.0}\t{spares:.1}\t{:.0}", gear.name, after.done - before.done)
        };
        let alone = [&tour.relics, &tour.goods, &tour.kits, &tour.grades].into_iter().flatten();
        rows.extend(alone.filter(|gear| gear.boons[quest].is_some()).map(|gear| row(gear, plain, with(&[gear]))));
        for pair in tour.pairs.iter().filter(|pair| pair.gear.boons[quest].is_some()) {
            let [one, other] = pair.relics.map(|relic| &tour.relics[relic]);
            rows.push(row(&pair.gear, with(&[one, other]), with(&[one, other, &pair.gear])));
        }
    }
    rows
}
