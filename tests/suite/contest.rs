//! The Contest, through the library and the binary. The wager's arithmetic is tested beside its code.

use mini_adventure::{Outcome, World};

use crate::support::assert_has;
use crate::support::game::Game;
use crate::support::home::Home;

fn contest(level: &str, seed: u64) -> Game {
    Game::new(&World::shipped("contest").unwrap(), level, seed)
}

/// Next to the first dragon, which has 22 hp.
fn at_the_dragon(seed: u64) -> Game {
    let mut game = contest("normal", seed);
    game.does("explore all / moveTo dragon");
    game
}

fn monster_hp(game: &Game, name: &str) -> i64 {
    game.sight("monster").iter().find(|monster| monster["name"] == name).unwrap()["hp"].as_i64().unwrap()
}

/// Plays safe until `done`, and gives the number of commands.
fn play_safe(game: &mut Game, done: impl Fn(&Game) -> bool) -> usize {
    let mut commands = 0;
    while game.last.outcome.is_none() && !done(game) {
        let step = game.does("hint").offers().pop().unwrap();
        game.does(&step);
        commands += 1;
    }
    commands
}

#[test]
fn a_level_has_18_monsters_and_13_treasures_seen_one_square_off() {
    let mut game = contest("normal", 1);
    for _ in 0..6 {
        let before = game.count("monster") + game.count("treasure");
        game.does("explore");
        assert!(game.count("monster") + game.count("treasure") > before);
        assert_eq!([game.distances("monster"), game.distances("treasure")].concat().into_iter().min(), Some(1));
    }
    game.does("explore all");
    assert_eq!(
        (game.count("monster"), game.count("treasure"), game.status("unexplored"), game.status("hp")),
        (18, 13, 0.into(), 300.into())
    );
    assert_eq!(game.does("take all").last.score, 1500);
}

#[test]
fn compass_steps_take_a_turn_each() {
    let mut game = contest("normal", 1);
    assert_eq!(game.does("n. s. go south-east. walk up").last.turn, 4);
    assert!(game.does("go 99 west").last.turn > 4);
}

#[test]
fn odds_show_the_chance_the_gain_and_the_cost_and_are_free() {
    let mut game = at_the_dragon(1);
    let before = game.facts();
    game.does("odds")
        .says("`wager 44`: sure")
        .says("`wager 33`: 75%: +11 hp, +250 pts, or -33 hp")
        .says("`wager 22!`: 50%: +22 hp, +500 pts, or death");
    game.does("odds 40").says("90.9%").says("left with 260 hp").does("odds 75% on the orc").says("A stake of 5 ");
    assert_eq!((game.facts(), game.status("foe_hp")), (before, 22.into()));
}

#[test]
fn a_stake_can_be_a_number_a_chance_a_multiple_or_an_answer() {
    let after = |line: &str| at_the_dragon(1).does(line).facts();
    for line in ["wager 75%", "bet 1.5x", "33", "I stake 33 hp on the dragon", "odds / 33"] {
        assert_eq!(after(line), after("wager 33"), "{line}");
    }
}

#[test]
fn a_bad_stake_is_refused_with_the_range_and_costs_nothing() {
    let mut game = at_the_dragon(1);
    for stake in
        ["0", "301", "-5", "- 50", "1e9", "abc", "", "0%", "101%", "99999999999999999999", "40 50", "44 on the zebra"]
    {
        game.refuses(&format!("wager {stake}"), "from 1 to 300 hp");
    }
    contest("normal", 1).refuses("wager 40", "No monster is next to you. A stake is from 1 to 300 hp");
}

#[test]
fn a_stake_that_could_kill_needs_its_mark_every_time() {
    let mut game = at_the_dragon(1);
    game.refuses("wager 32", "`wager 32!`")
        .refuses("yes", "Nothing was asked")
        .refuses("again", "could kill")
        .refuses("wagre 44", "Did you mean");
    let deaths =
        (0..200).filter(|&seed| at_the_dragon(seed).does("wager 22!").last.outcome == Some(Outcome::Died)).count();
    assert!((80..=120).contains(&deaths), "{deaths}");
}

#[test]
fn a_win_pays_and_a_survivable_loss_costs_the_stake_and_leaves_the_monster() {
    let results: std::collections::BTreeSet<_> = (0..30)
        .map(|seed| {
            let mut game = at_the_dragon(seed);
            game.does("wager 33");
            (game.status("hp").as_i64().unwrap(), game.last.score, game.count("monster"))
        })
        .collect();
    assert_eq!(Vec::from_iter(results), [(267, 0, 18), (311, 250, 17)]);
}

#[test]
fn monsters_depend_only_on_kind_level_and_how_many_remain() {
    let orc_after = |seed, fights: &str| monster_hp(at_the_dragon(seed).does(fights), "orc");
    assert_eq!(
        orc_after(1, "wager 44 / wager 2x on ogre"),
        orc_after(2, "take all / wager 3x on dwarf / wager 2x on hydra")
    );
    assert_ne!(orc_after(1, "wager 44 / wager 2x on ogre"), orc_after(1, "view"));
}

#[test]
fn sweep_takes_all_treasure_and_only_sure_wins() {
    let mut game = at_the_dragon(1);
    game.does("sweep");
    assert_eq!((game.last.score, game.last.inventory.len()), (1500, 13));
    assert!(
        game.status("level") == 2 || game.sight("monster").iter().all(|monster| monster["hp"].as_i64() > Some(150))
    );
}

#[test]
fn only_normal_adds_hit_points_for_a_level_and_reveal_tells_of_the_last() {
    let cleared = |level| {
        let mut game = contest(level, 3);
        game.refuses("reveal", "only once it is over");
        play_safe(&mut game, |game| game.status("level") == 2);
        game.does("reveal").says("The Threshing Floor had 390 squares");
        game.status("hp").as_i64().unwrap()
    };
    assert_eq!(cleared("normal") - cleared("original"), 1000);
}

#[test]
fn begin_starts_on_a_later_floor_and_the_last_repeats_until_five_are_cleared() {
    let mut game = contest("normal", 3);
    game.refuses("begin 6", "from 1 to 5").refuses("begin", "from 1 to 5").does("begin 4");
    assert_eq!(
        (game.place(), game.status("level"), game.status("unexplored").is_null()),
        ("Trackless Hall", 1.into(), true)
    );
    assert!(!game.does("explore all / view").last.text.contains("unexplored"));
    assert!(game.sight("monster").iter().all(|monster| monster["hp"].as_i64() <= Some(22)));
    game.refuses("begin 2", "before your first move");
    play_safe(&mut game, |game| game.status("level") == 5);
    assert_eq!(game.place(), "Labyrinth");
}

#[test]
fn a_careful_full_game_takes_at_most_400_commands() {
    let lengths: Vec<usize> = (0..8)
        .filter_map(|seed| {
            let mut game = contest("normal", seed);
            let commands = play_safe(&mut game, |_| false);
            (game.last.outcome == Some(Outcome::Won)).then_some(commands)
        })
        .collect();
    assert!(lengths.len() >= 4 && lengths.iter().all(|&commands| commands <= 400), "{lengths:?}");
}

#[test]
fn the_careful_bot_clears_normal_at_least_six_times_in_ten() {
    let summary = Home::new().run("simulate contest --games 40 --json", "").objects().remove(0);
    assert!(summary["won"].as_u64() >= Some(24) && summary["stalled"] == 0, "{summary}");
}

#[test]
fn saves_scores_the_morgue_replay_and_the_daily_game_all_work() {
    let home = Home::new();
    assert_has(
        &home.run("play contest --daily --name Wren", "sobriquet the \"Bold\" One\nexplore all\ntake all\nquit").out,
        "Wren the \"Bold\" One",
    );
    let ending = home.run("resume", format!("moveTo dragon\n{}", "wager 1! on strongest\n".repeat(18))).out;
    for words in ["The Council's verdict on Wren the \"Bold\" One", "Still standing: the", "contest, normal, daily"] {
        assert_has(&ending, words);
    }
    assert_eq!(home.scores()[0]["outcome"], "died");
    assert!(home.files().iter().any(|(path, story)| path.starts_with("morgue") && String::from_utf8_lossy(story).contains("Lost 1 on the")));
    assert_eq!(home.run("replay --verify", "").code, 0);
    home.run("play contest --gold 3", "").fails("no count of gold to change");
}

#[cfg(unix)]
#[test]
fn the_odds_of_the_stake_being_typed_appear_before_enter() {
    let home = Home::new();
    let mut window = crate::support::window::Window::playing(&home, "play contest --seed 1");
    window
        .enter("explore all\ntake all\nmoveTo dragon")
        .shows("wager 22!")
        .press("wager 3")
        .shows("3 on the dragon (22 hp) is 6.8%: +41 hp, +932 pts, or death");
    insta::assert_snapshot!(
        window
            .press("5")
            .prompts("wager 35")
            .shows("35 on the dragon (22 hp) is 79.5%: +9 hp, +205 pts, or -35 hp")
            .text()
    );
}
