//! What must hold of every floor and every game.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::floor::{Floor, HEIGHT, SHAPES, Thing, WIDTH, flood};
use super::shapes::{LATTICE, THRESHING_FLOOR};
use super::tables::{self, Contest};
use super::{ContestGame, rules};
use crate::engine::play::{Dice, Probe, Run, Setup};
use crate::engine::prompt::Memory;
use crate::engine::worldfile::read_clean;

static CONTEST: LazyLock<Arc<Contest>> =
    LazyLock::new(|| Arc::new(read_clean(include_str!("../../../mazes/contest.toml"), tables::read)));

fn setup(seed: u64) -> Setup {
    Setup { level: "normal".to_owned(), seed, ..Setup::default() }
}

fn lines() -> impl Strategy<Value = Vec<String>> {
    let choice = |words: &'static str| prop::sample::select(words.split('|').collect::<Vec<_>>());
    let play = choice(
        "explore|explore all|take|take all|sweep|moveTo strongest|moveTo monster|wager 75%|wager 2x|wager 300|wager 95%!|n|se|go 9 west|hint. yes|again|begin 3|reveal|odds",
    );
    let word = choice(
        "wager|odds|go|take|begin|sobriquet|x|dragon|on|all|0|-5|1e9|99999999999999999999|1.5x|75%|!|n|then|,|yes|black|treasure|wagre|%|1.|far",
    );
    let salad = prop::collection::vec(word, 1..5).prop_map(|words| words.join(" "));
    prop::collection::vec(prop_oneof![3 => play.prop_map(str::to_owned), 2 => salad], 0..80)
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 10, ..Config::default() })]

    #[test]
    fn counts_are_exact_and_everything_on_every_level_can_be_reached(seed: u64, most in any::<bool>()) {
        let (monsters, treasures) = if most { (30, 30) } else { (18, 13) };
        for shape in 0..SHAPES {
            let floor = Floor::new(shape, monsters, treasures, &mut Dice::new(seed, &[]));
            let joined: Vec<usize> = flood(floor.player, |square| floor.open[square]).map(|(square, _)| square).collect();
            let squares: std::collections::BTreeSet<usize> = floor.things.iter().map(|&(square, _)| square).chain([floor.player]).collect();
            prop_assert_eq!((floor.open.len(), joined.len(), squares.len()), (WIDTH * HEIGHT, floor.open_squares(), monsters + treasures + 1));
            prop_assert!(squares.iter().all(|square| joined.contains(square)));
            let kinds = (0..monsters).map(Thing::Monster).chain((0..treasures).map(Thing::Treasure));
            prop_assert!(kinds.into_iter().all(|kind| floor.things.iter().any(|&(_, thing)| thing == kind)));
        }
    }

    #[test]
    fn the_first_floor_can_be_seen_whole_and_the_crosshatch_cannot(seed: u64) {
        for (shape, whole) in [(THRESHING_FLOOR, true), (LATTICE, false)] {
            let mut game = Probe::new(ContestGame::new(Arc::clone(&CONTEST), &setup(seed), None).unwrap());
            game.state.floor = rules::new_floor(&CONTEST, seed, 0, shape);
            game.send("explore all", &mut Memory::default());
            prop_assert_eq!((game.state.floor.unseen_squares() == 0, game.state.floor.within_reach().len() == 31), (whole, whole));
        }
    }

    #[test]
    fn refusals_are_free_and_nobody_dies_without_typing_a_mark(seed: u64, lines in lines()) {
        let (mut game, mut memory) = (Probe::new(ContestGame::new(Arc::clone(&CONTEST), &setup(seed), None).unwrap()), Memory::default());
        for line in lines {
            let before = game.state.clone();
            let _ = (game.complete(&line), game.preview(&line, &memory), game.erased().panes());
            let reply = game.send(&line, &mut memory);
            prop_assert!(game.state.fits(&CONTEST) && !reply.text().is_empty(), "`{}`", line);
            prop_assert!(reply.acted || game.state == before, "`{}` changed the game", line);
            if game.state.fate.is_some() {
                prop_assert!(game.state.hp > 0 || line.contains('!'), "`{}` killed", line);
                break;
            }
        }
    }

    #[test]
    fn saving_and_resuming_changes_no_later_reply(seed: u64, lines in lines()) {
        let world = super::world(CONTEST.clone());
        prop_assert_eq!(Run::first_line_changed_by_resuming(&world, &setup(seed), &lines), None);
    }
}

#[test]
fn a_monsters_hit_points_rise_unevenly_from_first_to_last() {
    let hp = |name: &str, cleared, remaining| {
        CONTEST.monster_hp(CONTEST.monsters.iter().position(|it| it.name == name).unwrap(), cleared, remaining)
    };
    assert_eq!(["dwarf", "troll", "harpy", "dragon"].map(|name| hp(name, 0, 18)), [2, 2, 2, 22]);
    assert_eq!([hp("dragon", 0, 1), hp("dragon", 1, 18), hp("dragon", 4, 1)], [519, 222, 1319]);
    let orc: Vec<i64> = (1..=18).rev().map(|remaining| hp("orc", 0, remaining)).collect();
    assert!(!orc.is_sorted() && orc[..9].iter().sum::<i64>() < orc[9..].iter().sum::<i64>());
}

#[test]
fn one_table_gives_the_ranks() {
    let rank = |score| CONTEST.ranks.earned(score).map(|rank| rank.name.as_str());
    assert_eq!(
        [CONTEST.ranks.0[3].name.as_str(), &CONTEST.ranks.0[4].name],
        ["Member of the Outer Council", "Eldar of the Outer Council"]
    );
    assert_eq!(
        [rank(0), rank(8693), rank(27_000)],
        [None, Some("Eldar of the Outer Council"), Some("Lord of the Wise Council")]
    );
    assert_ne!(rank(26_999), rank(27_000));
}
