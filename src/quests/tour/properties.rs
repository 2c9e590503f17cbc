//! What must hold of any tour.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use toml::de::DeTable;

use super::game::TourGame;
use super::measures::{USUAL_HEALTH, measure};
use super::rules::Action;
use super::tables::{STOPS, Tour};
use super::{Town, file, verbs};
use crate::engine::play::{CAREFUL, Dice, GRADES, Game, Outcome, Rules, Run, Setup};
use crate::engine::prompt::{self, Memory};
use crate::engine::worldfile::{Diagnostics, Table};
use crate::quests::{INCLUDED, SOURCES, WORLDS, parts, shipped};

/// `text` has the text of its worlds.
pub(super) fn read_tour(text: &str) -> Arc<Tour> {
    let (tree, mut faults) = (DeTable::parse(text).unwrap(), Diagnostics::default());
    let mut table = Table::new("this file", tree.get_ref(), 0..0);
    let _ = (table.get("format"), table.get("kind"));
    let tour = file::read(table, &mut faults);
    assert_eq!(faults.list, []);
    Arc::new(tour.unwrap())
}

/// Before a kit is taken.
pub(super) fn town(tour: &Arc<Tour>, seed: u64, grade: usize) -> Town {
    Town::new(Arc::clone(tour), &Setup { seed, grade: Some(grade), ..Setup::default() }, None).unwrap()
}

static TOUR: LazyLock<Arc<Tour>> = LazyLock::new(|| {
    let text_of = |name: &str| shipped().chain(parts()).find(|(own, _)| *own == name).unwrap().1;
    let tree = DeTable::parse(text_of("tour")).unwrap();
    let worlds = Table::new("", tree.get_ref(), 0..0).get(WORLDS).unwrap().items();
    let sources: Vec<&str> = worlds.iter().map(|name| text_of(name.raw().unwrap())).collect();
    read_tour(&format!("{}\n[{INCLUDED}]\n{SOURCES} = {}", text_of("tour"), serde_json::json!(sources)))
});

/// With a kit, some relics, any health and any purse.
fn any_adventurer(seed: u64, grade: usize) -> Town {
    let (mut town, mut dice) = (town(&TOUR, seed, grade), Dice::new(seed, &[99]));
    town.perform(Action::TakeKit(town.draw.offered[dice.below(3)]));
    town.state.relics = town.relic_pile().into_iter().rev().take(dice.below(town.dials.slots as usize + 1)).collect();
    (town.state.health, town.state.coins) = (1 + dice.below(town.dials.health as usize) as i64, dice.below(60) as i64);
    town
}

/// Whether the careful bot can win a leg, if each of its moves may be rolled again until it is survived.
fn is_won_with_luck(leg: Box<dyn Game>) -> bool {
    const ROLLS: u64 = 2000;
    let mut run = Run::of(Setup::default(), leg);
    run.add_bot(CAREFUL).unwrap();
    let mut lucks = 0..ROLLS;
    while !run.game().is_over() {
        let step = |luck: u64| {
            let mut next = run.fork(luck)?;
            let line = next.ask_bot()?;
            next.send(&line);
            (next.game().outcome() != Some(Outcome::Died)).then_some(next)
        };
        let Some(next) = lucks.find_map(step) else { return false };
        run = next;
    }
    run.game().outcome() == Some(Outcome::Won)
}

#[test]
fn every_job_can_be_finished_by_any_adventurer_at_any_grade() {
    for (job, round) in (0..TOUR.jobs.len()).flat_map(|job| (0..4).map(move |round| (job, round))) {
        let seed = 1000 * job as u64 + round;
        let mut town = any_adventurer(seed, [1, 5, GRADES, GRADES][round as usize]);
        town.state.health = if round == 3 { 1 } else { town.state.health };
        let leg = town.deal_leg(job, None).unwrap();
        assert!(leg.is_proved_winnable() || is_won_with_luck(leg), "{}, seed {seed}", TOUR.jobs[job].name);
    }
}

/// What a player can do in Moonhaven, and giving up any job that is begun.
fn town_line(game: &TourGame, dice: &mut Dice) -> String {
    let verb = ["buy", "buy", "sell", "sell", "rest", "rumour", "take", "retire", "kit"][dice.below(9)];
    let lines = prompt::complete(game, &format!("{verb} "));
    if game.leg().is_some() {
        "leave job".to_owned()
    } else {
        dice.pick(&lines).map_or(verb, String::as_str).to_owned()
    }
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 10, ..Config::default() })]

    /// Within a stop, whatever is sold must first have been won, and leaving a job is the only way to the next stop.
    #[test]
    fn no_circle_of_commands_gains_coins_health_or_score(seed: u64, grade in 1..=GRADES) {
        let (mut game, mut dice) = (TourGame::new(Arc::clone(&TOUR), &Setup::default(), None).unwrap(), Dice::new(seed, &[]));
        game.town.rules = any_adventurer(seed, grade);
        let wealth = |town: &Town| town.state.coins + town.state.relics.iter().map(|&it| town.resale(it)).sum::<i64>();
        for _ in 0..40 {
            let (town, line) = (&game.town.rules, town_line(&game, &mut dice));
            let (before, worth, stop) = (town.state.clone(), wealth(town), town.stop());
            let reply = prompt::send(&mut game, &line, &mut Memory::default());
            let town = &game.town.rules;
            let mended = town.state.health - before.health - if town.stop() > stop { town.dials.mend } else { 0 };
            prop_assert!(wealth(town) <= worth && town.state.coins >= 0, "`{}`", line);
            prop_assert!(mended <= 0 || town.state.coins < before.coins, "`{}`", line);
            prop_assert!(town.state.health <= town.dials.health && town.state.fits(&TOUR), "`{}`", line);
            prop_assert!((town.leg.is_some() || Rules::tally(town).total() == 0) && (!reply.refused || town.state == before), "`{}`", line);
        }
    }

    #[test]
    fn a_board_has_three_quests_and_no_relic_twice(seed: u64) {
        let mut town = any_adventurer(seed, 1);
        town.state.relics.clear();
        for _ in 0..STOPS {
            let postings = || town.state.board.iter().chain(&town.state.rumour);
            let quests: std::collections::BTreeSet<&str> = postings().map(|it| TOUR.quest_of(it.job)).collect();
            let relics: std::collections::BTreeSet<usize> = postings().filter_map(|it| it.relic).collect();
            prop_assert_eq!((town.state.board.len(), quests.len(), relics.len()), (3, 4, 3));
            let job = town.state.board[0].job;
            town.state.legs.push(super::state::Record { job, outcome: Outcome::Won, points: 0, marks: Vec::new() });
            town.deal_stop();
        }
        prop_assert_eq!(Vec::from_iter(town.state.board.iter().map(|it| it.job)), [town.trial()]);
    }
}

#[test]
fn the_shipped_tour_has_all_that_was_promised_of_it() {
    assert!(TOUR.relics.len() >= 20 && TOUR.links.len() >= 6 && TOUR.pairs.len() >= 3 && TOUR.quests.len() == 5);
    let puzzles: std::collections::BTreeSet<usize> =
        TOUR.jobs.iter().filter(|job| TOUR.quests[job.quest].name == "puzzle").map(|job| job.world).collect();
    assert!(puzzles.len() >= 4);
}

/// A bot solves a puzzle by its hints, so a puzzle's estimate is its full prize and is not measured.
#[test]
fn the_boards_estimates_are_near_what_the_careful_bot_makes_of_each_job() {
    for (nth, job) in
        TOUR.jobs.iter().enumerate().filter(|&(nth, _)| TOUR.quest_of(nth) != "puzzle" && !TOUR.is_a_trial(nth))
    {
        let means = measure(&TOUR, &[nth], &[], USUAL_HEALTH, 700_000..700_040);
        let is_near = (means.points_with_coins() / job.points as f64 - 1.0).abs() < 0.25
            && (means.harm - job.harm as f64).abs() < 2.0;
        assert!(is_near, "{}: {:.0} points and {:.1} harm", job.name, means.points_with_coins(), means.harm);
    }
}

#[test]
fn the_manual_lists_the_same_commands_as_the_game() {
    prompt::help::assert_in_manual(&verbs::TABLE.grammar, include_str!("../../../docs/tour.md"));
}
