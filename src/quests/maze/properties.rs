//! What must hold of every game, whatever is dealt and whatever is typed.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::generate::{SIZES, generate};
use super::model::{AXE, Fate, GOLD, Maze, POTION, TROLL};
use super::{MazeGame, file};
use crate::engine::play::{Probe, Rules, Run, Setup, Vocabulary, play_on};
use crate::engine::prompt::Memory;
use crate::engine::worldfile::read_clean;
use crate::quests::shipped;

pub(super) fn parse(text: &str) -> Arc<Maze> {
    Arc::new(read_clean(text, file::read))
}

/// Some maze, and some deal of one of its levels.
fn deals() -> impl Strategy<Value = (Arc<Maze>, Setup)> {
    let shipped = prop::sample::select(
        shipped().filter(|(_, text)| text.contains("kind = \"maze\"")).map(|(_, text)| parse(text)).collect::<Vec<_>>(),
    );
    let generated = (5..40usize, any::<u64>()).prop_map(|(rooms, seed)| parse(&generate(rooms, seed)));
    (prop_oneof![2 => shipped, 1 => generated], any::<prop::sample::Index>(), any::<u64>()).prop_map(
        |(maze, level, seed)| {
            let setup = Setup { level: level.get(&maze.levels).name.clone(), seed, ..Setup::default() };
            (maze, setup)
        },
    )
}

/// Mostly play that gets somewhere, with word salad and raw noise among it.
fn lines() -> impl Strategy<Value = Vec<String>> {
    let choice = |words: &'static str| prop::sample::select(words.split(',').collect::<Vec<_>>());
    let play = choice(
        "go a,go b,go c,go d,take all,take all,drop gold,drop all,drop 2 gold,wait,back,go home,open door,close a,open a,open b,again,\
         throw axe at troll,throw potion at troll,throw gold at troll,throw potion at b,throw gold at far door,moveTo troll,exit,drink potion,\
         scout,haul,wait until clear,pay",
    );
    let word = choice(
        "take,drop,throw,go,use,kill,open,close,x,where,moveTo,gold,axe,potion,troll,door,a,b,home,it,all,but,at,with,and,then,far,2,0,\
         the,to,yes,again,help,journal,listen,.,other,north,glod,tkae,spooky,up,not,99999999999999999999",
    );
    let line = prop_oneof![
        6 => Just("hint. yes".to_owned()),
        6 => play.prop_map(str::to_owned),
        4 => prop::collection::vec(word, 1..6).prop_map(|words| words.join(" ")),
        1 => prop::collection::vec(any::<char>(), 0..12).prop_map(String::from_iter),
    ];
    prop::collection::vec(line, 0..120)
}

/// Does what `hint` says until the run ends.
fn follow_hints(game: &mut Probe<MazeGame>) -> Result<(), TestCaseError> {
    for _ in 0..4000 {
        if game.state.fate.is_some() {
            return Ok(());
        }
        let step = game.suggestion();
        let reply = game.send(&step, &mut Memory::default());
        prop_assert!(!reply.refused, "`{step}` was suggested and refused: {}", reply.text());
    }
    Err(TestCaseError::fail(format!(
        "the hints go round in circles: {:#?}",
        [(); 8].map(|()| game.send("hint. yes", &mut Memory::default()).text())
    )))
}

proptest! {
    #![proptest_config(Config { cases: 160, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 10, ..Config::default() })]

    #[test]
    fn gold_is_accounted_for_hands_are_never_overfull_and_refusals_are_free((maze, setup) in deals(), lines in lines()) {
        let (mut game, mut memory) = (Probe::new(MazeGame::new(maze, &setup, None).unwrap()), Memory::default());
        let gold = game.state.gold;
        for line in lines {
            let before = game.state.clone();
            let reply = game.send(&crate::engine::text::printable(&line), &mut memory);
            prop_assert_eq!(game.state.gold_accounted_for(), gold);
            prop_assert!(game.state.hands.len() <= game.capacity() && game.state.fits(&game.maze));
            prop_assert!(reply.acted || game.state == before, "`{}` changed the game", line);
            prop_assert!(!reply.text().is_empty() || !reply.requests.is_empty(), "`{}` got no reply", line);
            if game.state.fate.is_some() {
                break;
            }
            let _ = (game.complete(&line), game.panes(), game.view());
        }
    }

    #[test]
    fn saving_and_resuming_changes_no_later_reply((maze, setup) in deals(), lines in lines()) {
        let world = super::world(maze);
        prop_assert_eq!(Run::first_line_changed_by_resuming(&world, &setup, &lines), None);
    }

    #[test]
    fn every_deal_is_fair_and_can_be_won((maze, mut setup) in deals(), counts in prop::option::of([1..30usize, 0..3, 0..3, 0..9])) {
        prop_assume!(maze.fixtures.is_empty() && setup.level != "rogue");
        setup.counts = ["gold", "potions", "axes", "trolls"].map(str::to_owned).into_iter().zip(counts.into_iter().flatten()).collect();
        let Ok(mut game) = MazeGame::new(Arc::clone(&maze), &setup, None).map(Probe::new) else { return Err(TestCaseError::reject("no room")) };
        let open = maze.reach(maze.home, |exit| game.state.bar(exit).is_none());
        let at_hand = |kind| game.state.floor.iter().any(|(&place, floor)| open[place] && floor.iter().any(|lying| lying.item.kind == kind));
        prop_assert!([POTION, AXE].into_iter().all(|kind| at_hand(kind) == (game.level.counts[kind] > 0)));
        prop_assert_eq!((game.state.gold, game.gold_home(), game.state.lost()), (game.level.counts[GOLD], 0, 0));
        prop_assert!((0..maze.places.len()).all(|place| game.heaps(place).values().all(|heap| !heap.is_pile())));
        prop_assert!(maze.adjacent(maze.home).chain([maze.home]).all(|place| game.state.creatures_in(place).next().is_none()));
        prop_assert_eq!(game.state.creatures.iter().filter(|creature| creature.kind == TROLL).count(), game.level.counts[TROLL]);
        prop_assert_eq!(game.state.creatures.iter().filter(|creature| creature.weapon.is_some()).count(), game.level.armed);
        // With luck no creature ever gets in the way, and then nothing else may.
        game.position.state.creatures.clear();
        follow_hints(&mut game)?;
        prop_assert_eq!(game.state.fate, Some(Fate::Won));
    }

    #[test]
    fn the_bots_are_never_stuck((maze, setup) in deals(), style in prop::sample::select(&["careful", "reckless"][..])) {
        let world = super::world(maze);
        let mut run = Run::start(&world, setup).unwrap();
        run.add_bot(style).unwrap();
        let trial = play_on(&mut run, 5000, &mut |_, _| {});
        prop_assert!(trial.outcome.is_some());
    }

    #[test]
    fn from_any_muddle_the_hints_lead_to_an_ending((maze, setup) in deals(), lines in lines()) {
        let (mut game, mut memory) = (Probe::new(MazeGame::new(maze, &setup, None).unwrap()), Memory::default());
        for line in &lines {
            if game.state.fate.is_none() {
                game.send(&crate::engine::text::printable(line), &mut memory);
            }
        }
        follow_hints(&mut game)?;
    }
}

/// `parse` also insists that `check` would have nothing to warn of.
#[test]
fn a_generated_maze_has_its_size_and_all_its_features() {
    let small = (*SIZES.start()..30).flat_map(|rooms| (0..12).map(move |seed| (rooms, seed)));
    for (rooms, seed) in small.chain([(140, 1), (*SIZES.end(), 1)]) {
        let maze = parse(&generate(rooms, seed));
        let is_room = |side: &super::model::Side| !maze.places[side.spot.place].corridor;
        let descriptions: std::collections::BTreeSet<_> = maze.places.iter().map(|place| &place.description).collect();
        let features = [
            maze.rooms().count() == rooms,
            maze.places.len() > rooms,
            maze.doors.len() >= maze.places.len(),
            maze.doors.iter().any(|door| door.sides.iter().all(is_room)),
            maze.doors.iter().any(|door| door.bar.is_some()),
            descriptions.len() == maze.places.len(),
            maze.levels.len() == 4,
        ];
        assert_eq!(features, [true; 7], "{rooms} rooms, seed {seed}");
    }
}
