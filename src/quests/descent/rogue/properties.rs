//! What must hold of every deal and every game.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::Delve;
use super::board::{Board, Loot};
use super::dials::Dials;
use super::event::{Cause, Event};
use super::moves::Move;
use super::rules::{Action, State};
use crate::engine::play::{GRADES, Outcome, Probe, Run, Setup};
use crate::engine::prompt::Memory;
use crate::engine::worldfile::read_clean;
use crate::quests::descent::tables::{self, Descent, FLOORS};

static DESCENT: LazyLock<Arc<Descent>> =
    LazyLock::new(|| Arc::new(read_clean(include_str!("../../../../mazes/descent.toml"), tables::read)));

static FIRST_STATE: LazyLock<State> = LazyLock::new(|| deal(1, 1).state);

fn setup(seed: u64, grade: usize) -> Setup {
    Setup { level: "rogue".to_owned(), seed, grade: Some(grade), ..Setup::default() }
}

fn deal(seed: u64, grade: usize) -> Delve {
    Delve::new(Arc::clone(&DESCENT), &setup(seed, grade), None).unwrap()
}

/// With the first kit, on a floor that has just been dealt.
pub(super) fn on_floor(seed: u64, grade: usize, floor: u32) -> Delve {
    // A save that has only the seed spares each test the search for a win.
    let mut saved = FIRST_STATE.clone();
    saved.deal = seed;
    let mut game = Delve::new(Arc::clone(&DESCENT), &setup(seed, grade), Some(saved)).unwrap();
    game.apply(Action::TakeKit(game.draw.offered[0]));
    game.state.floor = floor;
    game.deal_floor(None);
    game
}

fn lines() -> impl Strategy<Value = Vec<String>> {
    let choice = |words: &'static str| prop::sample::select(words.split('|').collect::<Vec<_>>());
    let play = choice(
        "kit 1|f|b|fight|fight. fight. fight|hint. yes|hint. yes|swap|shove|swap back|wait|moves|descend|descend mossy|gilded|drink|drink thunder|again|x monster|x stairs|i|take gold|forward 3",
    );
    let word = choice(
        "shove|swap|descend|drink|x|go|kit|rat|kobold|doorman|spikes|drop|wall|into|with|all|0|-5|99999999999999999999|then|,|yes|potion|haste|stairs|worn|back|left|shvoe|dancer",
    );
    let salad = prop::collection::vec(word, 1..5).prop_map(|words| words.join(" "));
    prop::collection::vec(prop_oneof![3 => play.prop_map(str::to_owned), 1 => salad], 0..120)
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 10, ..Config::default() })]

    #[test]
    fn every_deal_can_be_won(seed: u64, grade in 1..=GRADES) {
        let game = deal(seed, grade);
        let (actions, mut game) = (game.way_to_win().unwrap(), Probe::new(game));
        for action in actions {
            let line = match action {
                Action::TakeKit(kit) => game.draw.kit_command(kit),
                Action::Play(_, Some(stair)) => format!("descend {}", DESCENT.rogue.stairs[stair].name),
                Action::Play(intended, None) => intended.command(),
            };
            prop_assert!(!game.send(&line, &mut Memory::default()).refused, "`{}`", line);
        }
        prop_assert_eq!(game.state.fate, Some(Outcome::Won));
    }

    #[test]
    fn no_floor_is_empty_or_routine_and_two_have_guardians(seed: u64, grade in 1..=GRADES) {
        for floor in 1..=FLOORS {
            let game = on_floor(seed, grade, floor);
            let board = game.state.board;
            prop_assert!(board.standing().count() >= 2 && !board.is_routine(floor, &Dials::of(&game.draw, None)), "{}", floor);
            prop_assert_eq!(board.guardian().is_some(), floor % 8 == 0);
            prop_assert_eq!(game.state.fork.is_some(), floor % 2 == 1);
        }
    }

    #[test]
    fn every_sign_is_true(seed: u64, grade in 1..=GRADES, floor in 1..FLOORS, nth in 0..DESCENT.rogue.stairs.len()) {
        let mut plain = on_floor(seed, grade, floor);
        plain.state.board.monsters = Default::default();
        plain.state.board.hero.hp = 1;
        let (mut signed, stair) = (plain.clone(), &DESCENT.rogue.stairs[nth]);
        plain.apply(Action::Play(Move::Leave, None));
        signed.apply(Action::Play(Move::Leave, Some(nth)));
        let figures = |Board { hero, loot, monsters, .. }: Board| {
            let gold = loot.iter().map(|loot| if let Some(Loot::Gold(gold)) = loot { *gold } else { 0 }).sum();
            [hero.full_hp, hero.blow, hero.breath, hero.potions.iter().sum(), gold, monsters.iter().flatten().count() as i64]
        };
        let (with, without) = (figures(signed.state.board), figures(plain.state.board));
        let told = [stair.health, stair.blow, stair.breath, stair.potions, stair.gold, stair.monsters];
        prop_assert_eq!(std::array::from_fn(|nth| with[nth] - without[nth]), told);
        prop_assert_eq!(signed.state.board.hero.hp, 1 + stair.mend + stair.health.max(0));
    }

    #[test]
    fn only_a_monster_that_was_shown_to_be_ready_does_harm(seed: u64, floor in 1..=FLOORS, picks in prop::collection::vec(0..99_usize, 30)) {
        let game = on_floor(seed, GRADES, floor);
        let mut board = game.state.board;
        for pick in picks {
            let moves: Vec<Move> = board.moves(&game.dials).filter(|&it| it != Move::Leave).collect();
            if board.is_clear() || board.hero.hp == 0 || board.has_left {
                break;
            }
            let ready = board.standing().filter(|(_, it)| it.is_ready).map(|(_, it)| (it.kind, it.step));
            let shown: Vec<_> = ready.collect();
            let mut attacks = Vec::new();
            board.play(moves[pick % moves.len()], &game.dials, |event| {
                if let Event::Suffered { cause: Cause::Attack { by, step }, .. } = event {
                    attacks.push((by, step));
                }
            });
            prop_assert!(attacks.iter().all(|attack| shown.contains(attack)), "{:?} of {:?}", attacks, shown);
            prop_assert!(board.fits(DESCENT.rogue.cast.len()));
        }
    }

    #[test]
    fn refusals_are_free_and_nobody_dies_who_had_a_way_out(seed: u64, floor in 1..=FLOORS, lines in lines()) {
        let game = if floor == 1 { deal(seed, 5) } else { on_floor(seed, 5, floor) };
        let (mut game, mut memory) = (Probe::new(game), Memory::default());
        for line in &lines {
            let before = game.state.clone();
            let _ = (game.complete(line), game.preview(line, &memory), game.erased().panes());
            let reply = game.send(line, &mut memory);
            prop_assert!(game.state.fits(&DESCENT.rogue, [1, FLOORS]) && !reply.text().is_empty(), "`{}`", line);
            prop_assert!(reply.acted || game.state == before, "`{}` changed the game", line);
            if game.state.fate.is_some() {
                let is_one_move = game.state.board.hero.turns == before.board.hero.turns + 1;
                prop_assert!(game.state.board.hero.hp > 0 || !is_one_move || before.board.way_out(&game.dials).is_none());
                break;
            }
        }
    }

    #[test]
    fn saving_and_resuming_changes_no_later_reply(seed: u64, lines in lines()) {
        let world = crate::quests::descent::world(DESCENT.clone());
        prop_assert_eq!(Run::first_line_changed_by_resuming(&world, &setup(seed, 3), &lines), None);
    }
}
