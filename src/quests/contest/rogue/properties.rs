//! What must hold of every deal and every game.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::Gauntlet;
use super::file::Power;
use super::ring::{CERTAIN, ROW, hp_after_kill};
use super::rules::{Action, Event};
use super::state::Fate;
use crate::engine::play::{GRADES, Probe, Rules, Run, Setup};
use crate::engine::prompt::Memory;
use crate::engine::worldfile::read_clean;
use crate::quests::contest::tables::{self, Contest};

static CONTEST: LazyLock<Arc<Contest>> =
    LazyLock::new(|| Arc::new(read_clean(include_str!("../../../../mazes/contest.toml"), tables::read)));

fn setup(seed: u64, grade: usize) -> Setup {
    Setup { level: "rogue".to_owned(), seed, grade: Some(grade), ..Setup::default() }
}

fn with_kit(seed: u64, grade: usize) -> Gauntlet {
    let mut game = Gauntlet::new(Arc::clone(&CONTEST), &setup(seed, grade), None).unwrap();
    game.take_kit(game.draw.offered[0]);
    game
}

fn lines() -> impl Strategy<Value = Vec<String>> {
    let choice = |words: &'static str| prop::sample::select(words.split('|').collect::<Vec<_>>());
    let play = choice(
        "kit 1|bold|safe|bold weakest|safe strongest|double|hint. yes|next|wager 85%|wager 40%!|all in!|again|odds strongest|use ruby on weakest|use helm|use comb on strongest|use crown|x strongest|i",
    );
    let word = choice(
        "wager|odds|use|bold|safe|kit|x|dragon|ruby|ring|on|with|all|0|-5|99999999999999999999|1.5x|75%|!|then|,|yes|black|treasure|wagre|%|seer",
    );
    let salad = prop::collection::vec(word, 1..5).prop_map(|words| words.join(" "));
    prop::collection::vec(prop_oneof![3 => play.prop_map(str::to_owned), 1 => salad], 0..90)
}

/// The game after each move that is worth trying: a toss, or a stake, with or without a treasure spent first.
fn onward(game: &Gauntlet) -> Vec<Gauntlet> {
    let after = |game: &Gauntlet, action| {
        let mut after = game.clone();
        after.apply(action);
        after
    };
    let mut games = Vec::from_iter(game.state.toss.map(|toss| after(game, Action::Double(toss))));
    for nth in 0..game.state.row.len() {
        let spend =
            |&treasure: &usize| Action::Use { treasure, on: game.power(treasure).needs_a_monster().then_some(nth) };
        for game in game.state.hoard.iter().map(spend).map(|action| after(game, action)).chain([game.clone()]) {
            let (fight, most) = (game.fight(nth), game.fight(nth).safest(game.state.hp));
            let stakes = (1..=20).map(|part| (most * part / 20).max(1)).chain([fight.boldest().min(most)]);
            games.extend(stakes.map(|stake| after(&game, Action::Stake { nth, stake })));
        }
    }
    games.retain(|game| game.state.hp > 0);
    games
}

/// Whether a player who knew the dice could win. Of games with the same kit, kills and treasures in hand, it
/// follows those with the most hp and the least left to fight.
fn can_be_won(game: &Gauntlet, followed: usize) -> bool {
    let kills = |game: &Gauntlet| ROW * (game.state.cleared + 1) - game.state.row.len();
    let mut games = vec![game.clone(); game.draw.offered.len()];
    games.iter_mut().zip(&game.draw.offered).for_each(|(game, &kit)| game.take_kit(kit));
    while !games.is_empty() {
        let mut next: Vec<Gauntlet> = games.iter().flat_map(onward).collect();
        if next.iter().any(|game| game.state.fate == Some(Fate::Won)) {
            return true;
        }
        let stage = |game: &Gauntlet| (kills(game), game.state.hoard.len(), game.state.kit);
        let left = |game: &Gauntlet| game.state.row.iter().map(|monster| monster.hp).sum::<i64>();
        next.sort_by_key(|game| (stage(game), left(game) / 2 - game.state.hp));
        next.dedup_by_key(|game| (stage(game), left(game), game.state.hp));
        let groups = next.chunk_by(|one, other| stage(one) == stage(other));
        games = groups.rev().take(3 * followed).flat_map(|group| group.iter().take(followed).cloned()).collect();
    }
    false
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 10, ..Config::default() })]

    #[test]
    fn every_deal_can_be_won(seed: u64, grade in 1..=GRADES) {
        let game = Gauntlet::new(Arc::clone(&CONTEST), &setup(seed, grade), None).unwrap();
        prop_assert!([2, 8, 60].into_iter().any(|followed| can_be_won(&game, followed)));
    }

    #[test]
    fn a_fight_ends_within_its_stated_terms_and_a_kill_does_what_was_shown(seed: u64, nth in 0..5_usize, share in 50..220_i64) {
        let mut game = with_kit(seed, 1);
        game.state.hp = 5000;
        let (fight, row) = (game.fight(nth), game.row());
        let stake = fight.share(share).min(fight.most(5000));
        let (worst, best) = (fight.at_worst(stake, 5000), fight.stakes(stake, fight.foe.low(), 5000));
        let Event::Fought { stakes, won, .. } = game.apply(Action::Stake { nth, stake })[0] else { panic!() };
        prop_assert!((worst.chance..=best.chance).contains(&stakes.chance));
        if won {
            let shown: Vec<i64> = (0..5).filter(|&other| other != nth).map(|other| hp_after_kill(&row, nth, other, &game.dials)).collect();
            prop_assert_eq!(game.row().iter().map(|foe| foe.hp).collect::<Vec<_>>(), shown);
            prop_assert!((best.growth..=worst.growth).contains(&(game.state.hp - 5000)));
            prop_assert!((best.points..=worst.points).contains(&game.state.wager_points));
        } else {
            prop_assert!(worst.chance < CERTAIN && game.state.hp >= worst.left);
        }
    }

    #[test]
    fn refusals_are_free_and_nobody_dies_without_typing_a_mark(seed: u64, grade in 1..=GRADES, lines in lines()) {
        let game = Gauntlet::new(Arc::clone(&CONTEST), &setup(seed, grade), None).unwrap();
        let (mut game, mut memory) = (Probe::new(game), Memory::default());
        for (line, earlier) in lines.iter().zip([&String::new()].into_iter().chain(&lines)) {
            let mut before = game.state.clone();
            let _ = (game.complete(line), game.preview(line, &memory), game.erased().panes());
            let reply = game.send(line, &mut memory);
            before.facing = game.state.facing;
            prop_assert!(game.state.fits(&CONTEST) && !reply.text().is_empty(), "`{}`", line);
            prop_assert!(reply.acted || game.state == before, "`{}` changed the game", line);
            if game.state.fate.is_some() {
                prop_assert!(game.state.hp > 0 || line.contains('!'), "`{}` killed, after `{}`", line, earlier);
                break;
            }
        }
    }

    #[test]
    fn saving_and_resuming_changes_no_later_reply(seed: u64, lines in lines()) {
        let world = crate::quests::contest::world(CONTEST.clone());
        prop_assert_eq!(Run::first_line_changed_by_resuming(&world, &setup(seed, 3), &lines), None);
    }
}

#[test]
fn wagers_and_tosses_are_won_as_often_as_stated() {
    let rate = |game: &Gauntlet, action| {
        let is_won = |&luck: &u64| {
            let events = game.fork(luck).unwrap().apply(action);
            matches!(events[0], Event::Fought { won: true, .. } | Event::Tossed { won: true, .. })
        };
        (0..10_000).filter(is_won).count() as i64 / 10
    };
    let mut game = with_kit(4, 1);
    game.state.row.iter_mut().for_each(|monster| (monster.hp, monster.veil, monster.offset) = (40, 0, 0));
    for (charms, stake, stated) in
        [(vec![], 60, 750), (vec![], 20, 250), (vec![Power::Luck], 40, 750), (vec![Power::Luck], 60, 937)]
    {
        game.state.charms = charms;
        assert_eq!(game.fight(0).at_worst(stake, 300).chance, stated);
        assert!((rate(&game, Action::Stake { nth: 0, stake }) - stated).abs() <= 15, "{stake}");
    }
    game.state.charms.clear();
    game.state.row[0].veil = 40;
    let is_won = |&luck: &u64| {
        let events = game.redeal_unseen(luck).unwrap().apply(Action::Stake { nth: 0, stake: 60 });
        matches!(events[0], Event::Fought { won: true, .. })
    };
    assert!(((0..10_000).filter(is_won).count() as i64 / 10 - game.fight(0).on_average(60, 300).chance).abs() <= 15);
    let toss = super::state::Toss { chance: 55, hp: 10, points: 100 };
    assert!((rate(&game, Action::Double(toss)) - 550).abs() <= 15);
}

#[test]
fn no_sure_win_gives_a_hit_point() {
    for seed in 0..100 {
        let mut game = with_kit(seed, 1);
        game.state.charms = vec![Power::Treble];
        for nth in 0..5 {
            let (fight, monster) = (game.fight(nth), game.state.row[nth].true_hp());
            assert!(fight.stakes(fight.share(200), monster, 5000).growth <= 0);
        }
    }
}

#[test]
fn each_loss_halves_what_a_monster_pays_and_taming_undoes_that() {
    let mut game = with_kit(4, 1);
    game.state.hp = 5000;
    (game.state.row[0].veil, game.state.row[0].offset) = (0, 0);
    let (first, stake) = (game.fight(0), game.fight(0).boldest());
    let after = |luck| {
        let mut after = game.fork(luck).unwrap();
        after.apply(Action::Stake { nth: 0, stake });
        after
    };
    let mut lost = (0..100).map(after).find(|after| after.state.row.len() == ROW).unwrap();
    let tricks = lost.fight(0).foe.tricks;
    assert_eq!((tricks.pays, tricks.fame), (first.foe.tricks.pays / 2, first.foe.tricks.fame / 2));
    let treasure = CONTEST.powers.iter().position(|&power| power == Some(Power::Tame)).unwrap();
    lost.apply(Action::Use { treasure, on: Some(0) });
    assert_eq!(lost.fight(0).foe.tricks, first.foe.tricks.tamed());
}
