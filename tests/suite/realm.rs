//! The Realm for one player. Its items are numbered in the order of its files, so the keys are 5 and 11.

use mini_adventure::{Outcome, World};

use crate::support::assert_has;
use crate::support::game::Game;
use crate::support::home::Home;

fn realm() -> Game {
    Game::new(&World::shipped("realm").unwrap(), "normal", 1)
}

/// In the Sorting Hall, where the lighthouse's key is hidden.
const TO_THE_HALL: &str =
    "journey 2 / take teacup / n / w / hand in the cup / e / buy a ticket / show the clerk the ticket / n";

/// In the lighthouse's kitchen, with both keys.
fn with_both_keys() -> Game {
    let mut game = realm();
    game.does(TO_THE_HALL).does("take key / journey 1 / e / open locker / take key / w / n");
    game
}

#[test]
fn a_journey_goes_by_direction_number_or_name_and_returns_to_the_same_place() {
    let mut game = realm();
    game.does("e / journey 2").says("You journey to The Dead Letter Office").says("Front Steps");
    game.does("journey to the winter glasshouse / journey gannet").says("back to Gannet Rock");
    assert_eq!(game.place(), "Boathouse");
    game.refuses("journey 4", "not north, south")
        .refuses("journey up", "not north")
        .refuses("journey", "Journey where?");
    let region = game.does("w / region").last.text.clone();
    game.does("go west");
    let went = game.status("domain");
    assert_has(&region, &format!("west is {}", went.as_str().unwrap()));
}

#[test]
fn what_is_dropped_stays_where_it_fell_and_keeps_its_verbs() {
    let mut game = realm();
    game.does("e / take boathook / journey 2 / wave boathook")
        .says("A gannet ducks")
        .does("n / drop it / s / journey 1");
    assert_eq!((game.held().as_str(), game.count("item")), ("", 0));
    game.does("journey 2")
        .refuses("take boathook", "no \"boathook\" here")
        .does("n")
        .says("You can take: boathook (1)")
        .does("take 1");
    assert_eq!(game.held(), "boathook");
}

#[test]
fn no_rule_gets_in_the_way_of_picking_something_up() {
    assert_eq!(realm().does("e / take boathook / w / drop boathook / take boathook").held(), "boathook");
}

#[test]
fn a_prize_taken_in_one_domain_is_gone_from_the_other() {
    let mut game = realm();
    game.does("e / open locker").says("secateurs").does(TO_THE_HALL).does("take secateurs / journey 1");
    assert!(!game.last.text.contains("secateurs"));
    game.refuses("take secateurs", "You have the secateurs already");
}

#[test]
fn an_item_is_named_by_id_or_by_an_unambiguous_name() {
    let mut game = with_both_keys();
    game.refuses("look key", "Which one?").says("key (5): A big iron key").does("11").says("small brass key");
    game.refuses("drop key", "Which one?").does("drop brass key / look key 5").says("gannet");
    game.does("drop 5").refuses("take key", "Which one?").does("take #11 / take key");
    assert_eq!(game.held(), "key key");
}

#[test]
fn a_rule_wants_one_exact_item_and_says_so_to_its_namesake() {
    let mut game = with_both_keys();
    game.refuses("use 11 on door", "Right idea, wrong key").does("drop 5 / s / n");
    game.refuses("unlock door", "take the key (5) first")
        .does("take key / use key on door")
        .says("The door swings open");
    game.does("inventory").says("key (11)");
    let mut game = realm();
    game.does(TO_THE_HALL).does("take key").refuses("unlock door", "Right idea, wrong key").says("Forty bolts stay");
}

#[test]
fn a_rule_may_take_any_item_of_a_name() {
    let mut game = realm();
    game.does("e / take boathook / w / pull creel / n / feed cat / journey 3 / e / take catalogues / w / d");
    game.does("put catalogues in firebox / light boiler").says("The dahlias catch first");
}

#[test]
fn a_hint_nudges_first_and_only_the_step_costs_points() {
    let mut game = realm();
    game.does(TO_THE_HALL).does("take all / journey 1");
    let score = game.last.score;
    assert_eq!(game.does("hint").offers(), ["hint"]);
    assert_eq!(game.last.score, score);
    assert_eq!(game.does("hint / hint").offers(), ["go north. use key on door"]);
    assert_eq!(game.last.score, score - 20);
}

#[test]
fn a_secret_is_hidden_until_it_is_opened_and_scores_once() {
    let mut game = realm();
    game.refuses("down", "can't go that way")
        .does("n / u / e / pull cord / go landing / d")
        .says("found a secret")
        .does("u / d");
    assert_eq!(game.last.score, 100);
    game.does("score").says("1 secret: 100");
}

#[test]
fn the_prompt_forgives_and_chains_as_elsewhere() {
    let mut game = realm();
    game.does("go east, pick up the boathok and go back").does("please hook the creel then examine it").says("Empty");
    game.does("enter the lighthouse / tkae a look at the cat").does("what is the dish?").says("fish painted");
    game.refuses("use boathook on cat", "You get nowhere with the boathook")
        .does("drop the herring in the dish")
        .says("matches");
    game.refuses("frobnicate cat", "frobnicate")
        .does("say <b>hello</b> to the cat")
        .refuses("take <i>x</i>y", "here to take");
}

#[test]
fn descriptions_keep_up_with_what_has_happened() {
    let mut game = realm();
    game.does("journey 2 / n")
        .says("a clerk is not looking at you")
        .does("s")
        .does(TO_THE_HALL)
        .does("s")
        .says("a clerk is beaming");
    game.refuses("varnish the barriers", "how to \"varnish\" that").refuses("wear the barriers", "dressed");
}

#[test]
fn both_bots_finish_every_game() {
    for bot in ["careful", "reckless"] {
        let summary = Home::new().run(&format!("simulate realm --games 12 --json --bot {bot}"), "").objects().remove(0);
        assert_eq!(summary["won"], 12, "{summary}");
    }
}

#[test]
fn saves_scores_notes_the_morgue_and_replay_all_work() {
    let home = Home::new();
    let watched = home.run("simulate realm --seed 5 --watch", "").out;
    let lines: Vec<&str> =
        watched.lines().filter_map(|line| line.strip_prefix("Player> ")).filter(|&line| line != "hint").collect();
    let notes = "praise The cat, and the seals. Lovely\nreport broken: the hat\nreport Broken again\nreport";
    assert_has(
        &home.run("play realm --seed 5", format!("{notes}\n{}\nquit", lines[..20].join("\n"))).out,
        "Say a little more",
    );
    let ending = home.run("resume", lines[20..].join("\n")).out;
    let story = home.files().into_iter().find(|(path, _)| path.starts_with("morgue")).unwrap().1;
    for words in [
        "Praise for Gannet Rock: The cat, and the seals. Lovely",
        "Reports under \"broken\": broken: the hat / Broken again",
    ] {
        assert_has(&ending, words);
        assert_has(&String::from_utf8_lossy(&story), words);
    }
    assert_eq!((&home.scores()[0]["outcome"], &home.scores()[0]["score"]), (&"won".into(), &3000.into()));
    assert_eq!(home.run("replay --verify", "").code, 0);
    assert_eq!(realm().does("abandon run").last.outcome, Some(Outcome::Abandoned));
}

#[cfg(unix)]
#[test]
fn completion_offers_what_is_in_sight_and_spoils_nothing() {
    let home = Home::new();
    let mut window = crate::support::window::Window::playing(&home, "play realm --seed 1");
    insta::assert_snapshot!(
        window.enter("e\ntake boathook\nw").shows("turn 3").press("use boathook on \t").shows("Tab").whole_frame()
    );
}

#[test]
fn an_item_that_shares_its_name_with_a_command_stays_in_a_list() {
    let mut game = realm();
    game.does("e / open locker / take secateurs and keys");
    assert!(game.held().contains("secateurs") && game.held().contains("key"), "{}", game.held());
    assert_eq!(game.does("drop secateurs, keys").held(), "");
    game.does("take key and inventory").says("You take the key");
}

#[test]
fn a_wrong_try_says_why_it_failed_and_keeps_the_answer_for_the_hint() {
    let hall = format!("{TO_THE_HALL} / look");
    for (route, wrong, why, answer) in [
        ("look", "pull creel", "beyond your fingers", "hook"),
        ("n", "feed cat", "no dinner", "fish"),
        ("n", "open door", "stays locked", "bird"),
        ("n / u", "up", "across the hatch", "winch"),
        ("n / u", "turn winch", "bare spindle", "crank"),
        ("journey 2 / n", "n", "persons being served", "ticket"),
        ("journey 2 / n", "pay machine", "not been paid", "canteen"),
        (&hall, "post letter", "not been paid", "stamp"),
        (&format!("{hall} / n"), "up", "paperwork", "seal"),
        ("journey 3", "n", "frozen shut", "pipes"),
        ("journey 3 / d", "light boiler", "cold", "match"),
    ] {
        let mut game = realm();
        game.does(route).refuses(wrong, why);
        assert!(!game.last.text.contains(answer), "`{wrong}` gives it away: {}", game.last.text);
    }
}
