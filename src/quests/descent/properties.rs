//! What must hold of every descent, whatever is typed.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::DescentGame;
use super::state::{Fate, State};
use super::tables::{self, Descent};
use crate::engine::play::{Probe, Rules, Run, Setup, Vocabulary};
use crate::engine::prompt::Memory;
use crate::engine::worldfile::read_clean;

static DESCENT: LazyLock<Arc<Descent>> =
    LazyLock::new(|| Arc::new(read_clean(include_str!("../../../mazes/descent.toml"), tables::read)));

fn setup(seed: u64) -> Setup {
    Setup { level: "easy".to_owned(), seed, ..Setup::default() }
}

fn choice(words: &'static str) -> impl Strategy<Value = String> {
    prop::sample::select(words.split('|').collect::<Vec<_>>()).prop_map(str::to_owned)
}

fn lines() -> impl Strategy<Value = Vec<String>> {
    let play = choice("forward|back|fight|descend|rest|take|drink|throw|wait|forward 4|moveTo monster|x monster");
    let salad = prop::collection::vec(
        choice(
            "drink|throw|go|take|fight|x|at|red|potion|rat|back|0|-5|99999999999999999999|all|far|then|yes|dirnk|it",
        ),
        1..5,
    );
    prop::collection::vec(
        prop_oneof![5 => Just("hint. yes".to_owned()), 3 => play, 2 => salad.prop_map(|words| words.join(" "))],
        0..200,
    )
}

/// The monsters that are in both states, in their order along the floor in the first.
fn file_of(state: &State, other: &State) -> Vec<u64> {
    let mut monsters = state.monsters.clone();
    monsters.sort_by_key(|monster| monster.square);
    monsters
        .iter()
        .map(|monster| monster.id)
        .filter(|&id| other.monsters.iter().any(|monster| monster.id == id))
        .collect()
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 10, ..Config::default() })]

    #[test]
    fn monsters_never_pass_or_share_a_square_and_bad_input_heals_nothing(seed: u64, lines in lines()) {
        let (mut game, mut memory) = (Probe::new(DescentGame::new(Arc::clone(&DESCENT), &setup(seed), None).unwrap()), Memory::default());
        for line in lines {
            let before = game.state.clone();
            let reply = game.send(&line, &mut memory);
            // `fits` includes that everyone stands on a square of their own.
            prop_assert!(game.state.fits(&DESCENT) && game.state.hp <= game.state.full_hp && !reply.text().is_empty(), "`{}`", line);
            prop_assert_eq!(file_of(&before, &game.state), file_of(&game.state, &before));
            prop_assert!(reply.acted || game.state == before, "`{}` changed the game", line);
            if game.state.fate.is_some() {
                break;
            }
            let _ = (game.complete(&line), game.erased().panes(), game.view());
        }
    }

    #[test]
    fn a_command_that_goes_on_by_itself_never_kills(seed: u64, lines in prop::collection::vec(choice("fight|fight|descend|descend|rest|take|back 3"), 300)) {
        let mut game = Probe::new(DescentGame::new(Arc::clone(&DESCENT), &setup(seed), None).unwrap());
        for line in &lines {
            if game.state.fate.is_none() {
                game.send(line, &mut Memory::default());
            }
        }
        let killed = matches!(game.state.fate, Some(Fate::Killed { .. }));
        prop_assert!(!killed);
    }

    #[test]
    fn the_hints_are_never_refused_and_lead_to_an_ending(seed: u64) {
        let mut game = Probe::new(DescentGame::new(Arc::clone(&DESCENT), &setup(seed), None).unwrap());
        while game.state.fate.is_none() {
            let step = game.suggestion();
            let reply = game.send(&step, &mut Memory::default());
            prop_assert!(!reply.refused && game.state.turn < 5000, "`{}`: {}", step, reply.text());
        }
    }

    #[test]
    fn hallucination_changes_what_is_seen_and_no_state(seed: u64, lines in prop::collection::vec(choice("forward|forward|back|fight|descend|rest|wait"), 60)) {
        let [mut sober, mut raving] = [(); 2].map(|()| Probe::new(DescentGame::new(Arc::clone(&DESCENT), &setup(seed), None).unwrap()));
        let mut differed = false;
        for line in &lines {
            if sober.state.fate.is_some() {
                break;
            }
            raving.state.ailments.hallucinating = 1000;
            differed |= serde_json::json!(sober.view().here) != serde_json::json!(raving.view().here);
            for game in [&mut sober, &mut raving] {
                game.send(line, &mut Memory::default());
            }
            raving.state.ailments.hallucinating = sober.state.ailments.hallucinating;
            prop_assert_eq!(&sober.state, &raving.state);
        }
        prop_assert!(differed);
    }

    #[test]
    fn saving_and_resuming_changes_no_later_reply(seed: u64, lines in lines()) {
        let world = super::world(DESCENT.clone());
        prop_assert_eq!(Run::first_line_changed_by_resuming(&world, &setup(seed), &lines), None);
    }
}
