//! The Descent, through the library and the binary. Each trick and potion also has a transcript.

use mini_adventure::{Outcome, World};

use crate::support::assert_has;
use crate::support::game::Game;
use crate::support::home::Home;

const FILE: &str = include_str!("../../mazes/descent.toml");

fn descent(level: &str, seed: u64) -> Game {
    Game::new(&World::shipped("descent").unwrap(), level, seed)
}

/// Does as the hints say until `done`, and says whether it got there alive.
fn play_until(game: &mut Game, done: impl Fn(&Game) -> bool) -> bool {
    while game.last.outcome.is_none() && !done(game) {
        game.does("hint. yes");
    }
    done(game)
}

/// The first of some easy games to come to `done`.
fn first_to(done: impl Fn(&Game) -> bool + Copy) -> Game {
    (0..200).map(|seed| descent("easy", seed)).find_map(|mut game| play_until(&mut game, done).then_some(game)).unwrap()
}

fn number(game: &Game, name: &str) -> i64 {
    game.status(name).as_i64().unwrap()
}

#[test]
fn the_file_has_enough_monsters_tricks_and_potions() {
    let tricks: std::collections::BTreeSet<&str> = FILE.lines().filter(|line| line.starts_with("trick")).collect();
    assert!(FILE.matches("[[monster]]").count() >= 20 && tricks.len() >= 8 && FILE.matches("[[potion]]").count() >= 8);
}

#[test]
fn walking_into_a_monster_attacks_it() {
    let mut game = first_to(|game| {
        game.sight("monster").first().is_some_and(|it| it["distance"] == 1 && it["direction"] == "forward")
    });
    let (stairs, turn) = (game.distances("stairs"), game.last.turn);
    game.does("forward");
    assert!(game.last.text.starts_with("You hit") || game.last.text.starts_with("You miss"), "{}", game.last.text);
    assert_eq!((game.distances("stairs"), game.last.turn), (stairs, turn + 1));
}

#[test]
fn view_tells_both_ways_nearest_first_and_examine_forecasts_the_fight() {
    let mut game = descent("normal", 8);
    game.does("view").says("Forward: jackal (5 hp, idle) at 4, jackal (5 hp, idle) at 7").says("Back: wall at 3");
    assert_eq!(
        game.does("examine jackal").says("It runs when it is hurt").says("you would need about 2 blows").last.turn,
        0
    );
}

#[test]
fn bad_input_costs_no_turn_and_heals_nothing() {
    let mut game = first_to(|game| number(game, "hp") < number(game, "full_hp") && game.last.inventory.is_empty());
    for (line, words) in [
        ("frobnicate", "\"frobnicate\""),
        ("north", "only forward"),
        ("drink", "no potion"),
        ("fight wyrm", "no wyrm"),
        ("forward -5", "\"-5\""),
        ("wiat", "Did you mean"),
    ] {
        for _ in 0..20 {
            game.refuses(line, words);
        }
    }
}

#[test]
fn rest_mends_only_as_time_passes() {
    let mut game = first_to(|game| {
        number(game, "hp") + 4 < number(game, "full_hp") && game.count("monster") == 0 && game.status("poisoned") == 0
    });
    let (hp, turn) = (number(&game, "hp"), game.last.turn);
    let turns = i64::from(game.does("rest").last.turn - turn);
    assert!((number(&game, "hp") - hp - turns * number(&game, "full_hp") / 50).abs() <= 1 && turns > 0);
}

#[test]
fn a_potion_is_a_colour_until_it_is_tried() {
    let mut game = first_to(|game| !game.last.inventory.is_empty());
    let colour = game.held();
    assert!(colour.ends_with(" potion") && game.status("effects")[0].is_null());
    game.refuses("drink healing", "\"healing\"").does(&format!("drink {colour}")).says("know it for the potion of");
}

#[test]
fn blindness_hides_all_but_the_next_squares() {
    let game = first_to(|game| number(game, "blind") > 0);
    assert!(game.facts()["here"].as_array().unwrap().iter().all(|thing| thing["distance"].as_u64() <= Some(1)));
}

#[test]
fn the_amulet_on_the_sixteenth_floor_wins() {
    let mut game = first_to(|game| game.status("floor") == 16 && game.status("blind") == 0);
    assert_eq!((game.count("amulet"), game.count("stairs")), (1, 0));
    game.refuses("descend", "This is the bottom");
    let game = first_to(|game| game.last.outcome == Some(Outcome::Won));
    assert_eq!(
        game.last.score,
        1600 + 2000 + 10 * number(&game, "kills") + number(&game, "gold") - i64::from(game.last.turn)
    );
}

#[test]
fn a_new_monster_with_an_old_trick_needs_only_the_file() {
    let world =
        World::parse(format!("{FILE}\n[[monster]]\nname = \"bailiff\"\nfloors = [1, 1]\ntrick = \"shoves\"")).unwrap();
    let mut games = (0..50).map(|seed| Game::new(&world, "normal", seed));
    games.find(|game| game.last.text.contains("bailiff")).unwrap().does("examine bailiff").says("knock you back");
}

#[test]
fn the_ending_says_it_all_and_the_next_run_opens_with_the_scores() {
    let home = Home::new();
    assert!(!home.run("play descent --daily", "wait").out.contains("scores to beat"));
    let ending = home.run("resume", "wait\n".repeat(3000)).out;
    for words in ["Killed by a", "on floor 1", "kills and 0 gold, you are remembered as", "descent, normal, daily"] {
        assert_has(&ending, words);
    }
    assert!(!ending.contains("~~~") && home.run("replay --verify", "").code == 0);
    home.run("play descent", "abandon run");
    assert_has(&home.run("play descent", "").out, "The scores to beat:\n  50: tester, gave up on floor 1");
}

#[test]
fn it_is_a_game_of_skill() {
    let play = |bot: &str| {
        Home::new().run(&format!("simulate descent --games 150 --bot {bot} --json"), "").objects().remove(0)
    };
    let (careful, reckless) = (play("careful"), play("reckless"));
    let [won, rash] = [&careful, &reckless].map(|summary| summary["won"].as_u64().unwrap());
    assert!(
        (38..=90).contains(&won) && 3 * rash <= won && careful["stalled"] == 0 && reckless["stalled"] == 0,
        "{careful} {reckless}"
    );
}

#[cfg(unix)]
#[test]
fn arrows_step_on_an_empty_prompt_and_the_ending_has_its_picture() {
    use crate::support::window::{LEFT, RIGHT, Window};
    let home = Home::new();
    let mut window = Window::playing(&home, "play descent --seed 8");
    window.press(LEFT).shows("Player> back").press(RIGHT).shows("Player> forward").shows("turn 2");
    insta::assert_snapshot!("descent", window.press("xz").press(LEFT).press("y").prompts("xyz").shows("turn 2").text());
    insta::assert_snapshot!("descent_ending", window.press("\x05\x15").enter("abandon run").shows("% of it.").text());
}

#[test]
fn take_all_says_what_it_left() {
    let has_two = |game: &Game| game.count("monster") == 0 && game.count("gold") + game.count("potion") == 2;
    first_to(has_two).does("take all").says("(Not taken: ").says("`again` goes for the nearest");
}

#[test]
fn a_blind_player_is_not_told_a_monsters_mood() {
    let game = first_to(|game| number(game, "blind") > 0 && game.count("monster") > 0);
    assert!(game.sight("monster").iter().all(|monster| monster["mood"].is_null()));
}

#[test]
fn a_hallucinating_player_takes_a_potion_by_the_colour_that_it_seems_and_is_not_told_its_name() {
    let is_beside = |game: &Game| game.distances("potion").first() == Some(&1) && game.count("monster") == 0;
    let mut game = first_to(|game| number(game, "hallucinating") > 2 && is_beside(game));
    let (seeming, held) = (game.sight("potion")[0]["name"].as_str().unwrap().to_owned(), game.last.inventory.len());
    game.does(&format!("take {seeming}")).says("pick up a potion.");
    assert_eq!(game.last.inventory.len(), held + 1);
}

#[test]
fn backing_away_from_a_monster_behind_goes_forward() {
    for line in ["back away from the jackal", "step away from it"] {
        let [mut backed, mut typed] = [descent("normal", 1), descent("normal", 1)];
        assert_eq!(backed.sight("monster")[0]["direction"], "back");
        backed.does(line);
        assert_eq!(backed.facts(), typed.does("forward").facts(), "{line}");
    }
}
