//! What must hold of every country, every map and every game.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::WildsGame;
use super::land::generate::{drainage, generate, relief};
use super::land::{GROUNDS, Ground, Map, Order, RADIUS, REACH, Square, Survey, everywhere, lairs};
use super::state::State;
use super::tables::{self, Wilds};
use crate::engine::play::{Dice, Probe, Run, Setup, digest};
use crate::engine::prompt::Memory;
use crate::engine::worldfile::read_clean;

static WILDS: LazyLock<Arc<Wilds>> =
    LazyLock::new(|| Arc::new(read_clean(include_str!("../../../mazes/wilds.toml"), tables::read)));

fn setup(seed: u64) -> Setup {
    Setup { level: "normal".to_owned(), seed, ..Setup::default() }
}

pub(crate) fn deal(seed: u64) -> Probe<WildsGame> {
    Probe::new(WildsGame::new(Arc::clone(&WILDS), &setup(seed), None).unwrap())
}

fn lines(most: usize) -> impl Strategy<Value = Vec<String>> {
    let choice = |words: &'static str| prop::sample::select(words.split('|').collect::<Vec<_>>());
    let play = choice(
        "hunt|hunt|wager 75%|wager 2x|wager 60%!|read map|seek|compare|dig|go north 200|w 60|follow coast|follow road 40|follow river s|go home|drop all|take|rest|hint. yes|scan|survey|i",
    );
    let word = choice(
        "go|go to|read|map|torn|follow|wager|drop|n|east|3|0|-5|99999999999999999999|1.5|n3|é2|!|then|,|yes|road|wolf|home|aloud|all|but|nroth",
    );
    let salad = prop::collection::vec(word, 1..6).prop_map(|words| words.join(" "));
    prop::collection::vec(prop_oneof![play.prop_map(str::to_owned), salad], 0..most)
}

proptest! {
    #![proptest_config(Config { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn a_country_is_an_island_whose_rivers_run_down_to_the_sea(seed: u64) {
        let (country, drainage) = (generate(seed), drainage(&relief(seed)));
        let is_wet = |square| matches!(country.at(square), Ground::River | Ground::Bridge);
        for square in everywhere() {
            prop_assert!(square.length() < RADIUS || country.at(square) == Ground::Ocean);
            let next = drainage.downstream[square];
            prop_assert!(!is_wet(square) || (is_wet(next) || country.at(next).is_sea()) && drainage.level[next] <= drainage.level[square]);
        }
        prop_assert!(everywhere().filter(|&square| country.mainland[square]).count() > 15_000);
        let missing = GROUNDS.iter().filter(|&&(_, ground)| everywhere().all(|square| country.at(square) != ground));
        prop_assert!(missing.clone().all(|&(_, ground)| matches!(ground, Ground::Marsh | Ground::Bridge)), "{:?}", missing.collect::<Vec<_>>());
    }

    #[test]
    fn every_spot_can_be_walked_to_and_has_no_twin_in_its_district(seed: u64, slack in 5..=25, difficulty in 0..100_i64) {
        let mut game = deal(seed);
        let loot = Map::draw(&game.country, &Order::loot(1, difficulty, slack), Square::HOME, &mut Dice::new(seed, &[])).unwrap();
        for map in [game.state.map_in_hand().unwrap(), loot] {
            let picture = |at: Square| at.around(REACH).filter(move |&square| square != at).map(|square| game.country.at(square));
            let alike = |&other: &Square| picture(other).eq(picture(map.spot)) || Survey::of(&game.country, other) == Survey::of(&game.country, map.spot);
            prop_assert_eq!(map.district.squares().filter(alike).collect::<Vec<_>>(), [map.spot]);
            prop_assert_eq!(map.band(map.spot), 0);
            game.state = State::new(100, map);
            game.send(&format!("go to {}. dig. go home", map.spot.typed()), &mut Memory::default());
            prop_assert_eq!((game.state.home.len(), game.state.at), (1, Square::HOME));
        }
    }

    #[test]
    fn refusals_are_free_nobody_dies_without_a_mark_and_home_can_always_be_reached(seed: u64, lines in lines(150)) {
        let (mut game, mut memory) = (deal(seed), Memory::default());
        for line in lines {
            let before = game.state.clone();
            let _ = (game.complete(&line), game.preview(&line, &memory), game.erased().panes());
            let reply = game.send(&line, &mut memory);
            prop_assert!(game.state.fits(&WILDS, &game.country) && game.load() <= game.level.pack && !reply.text().is_empty(), "`{}`", line);
            prop_assert!(reply.acted || game.state == State { reading: game.state.reading, ..before }, "`{}` changed the game", line);
            if game.state.fate.is_some() {
                prop_assert!(game.state.hp > 0 || line.contains('!'), "`{}` killed", line);
                return Ok(());
            }
        }
        game.send("go home", &mut memory);
        prop_assert_eq!(game.state.at, Square::HOME);
    }
}

proptest! {
    #![proptest_config(Config { cases: 4, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn saving_and_resuming_changes_no_later_reply(seed: u64, lines in lines(30)) {
        let world = super::world(WILDS.clone());
        prop_assert_eq!(Run::first_line_changed_by_resuming(&world, &setup(seed), &lines), None);
    }
}

/// Saves depend on this. If it fails, mend the generator, not the figures.
#[test]
fn countries_are_pinned() {
    let print = |seed| {
        let country = generate(seed);
        let ground: String = everywhere().map(|square| char::from(b'a' + country.at(square) as u8)).collect();
        format!("{:x} {:x}", digest(&ground), digest(&format!("{:?}", lairs(&WILDS, &country, seed))))
    };
    insta::assert_snapshot!([1, 2, u64::MAX].map(print).join("\n"));
}

#[test]
fn a_save_does_not_hold_the_terrain() {
    assert!(deal(1).erased().save().unwrap().get().len() < 500);
}
