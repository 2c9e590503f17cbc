//! The Wilds, through the library and the binary. The country and the rating are tested beside their code.

use mini_adventure::{Outcome, World};

use crate::support::game::Game;
use crate::support::home::Home;
use crate::support::{assert_has, project};

/// From Moonhaven to the first map's spot, with seed 3.
const TO_THE_SPOT: &str = "go to 23 south 13 west";

fn wilds() -> Game {
    Game::new(&World::shipped("wilds").unwrap(), "normal", 3)
}

fn edited(from: &str, to: &str) -> Game {
    let file = std::fs::read_to_string(project("mazes/wilds.toml")).unwrap();
    assert_has(&file, from);
    Game::new(&World::parse(file.replace(from, to)).unwrap(), "normal", 3)
}

/// The rows after the first line, which has the words.
fn picture(game: &mut Game, line: &str) -> Vec<String> {
    game.does(line).last.text.lines().skip(1).map(str::to_owned).collect()
}

fn bearings(game: &mut Game, line: &str) -> Vec<String> {
    game.does(line).last.text.lines().filter(|line| line.starts_with("  ")).map(str::to_owned).collect()
}

#[test]
fn pictures_are_whole_and_bare_with_the_cross_in_the_middle() {
    let mut game = wilds();
    for (line, rows, columns) in [("read map picture", 17, 34), ("scan", 37, 74), ("compare picture", 17, 72)] {
        let picture = picture(&mut game, line);
        assert!(picture.len() == rows && picture.iter().all(|row| row.len() == columns), "{line}");
        assert_eq!(picture[rows / 2].find("xx"), Some(rows - 1), "{line}");
    }
    assert_eq!(game.last.turn, 0);
}

#[test]
fn a_map_points_from_moonhaven_wherever_it_is_read() {
    let mut game = wilds();
    let heading = "about 20 south and 10 west of Moonhaven, give or take 7 squares. Difficulty 4 out of 100.";
    game.does("read map").says(heading).says("You are getting close. Weight 0.10.").says("underfoot: forest");
    game.does("go north 60 / read map").says(heading).says("You are not at all close.");
}

#[test]
fn on_the_spot_map_and_land_agree_in_pictures_and_in_words() {
    let mut game = wilds();
    for (line, agree) in [(TO_THE_SPOT, true), ("n", false)] {
        game.does(line);
        assert_eq!(picture(&mut game, "compare picture").iter().all(|row| row[..34] == row[38..]), agree);
        assert_eq!(bearings(&mut game, "survey") == bearings(&mut game, "read map aloud"), agree);
    }
}

#[test]
fn digging_needs_the_very_square_and_its_map_and_counts_only_at_home() {
    let mut game = wilds();
    game.does(TO_THE_SPOT).does("e");
    let day = game.status("day").as_u64().unwrap();
    game.does("dig / dig").says("This is not the square");
    assert_eq!(game.status("day"), day + 1);
    game.does("w / drop map").refuses("dig", "You have no map").does("take map / dig").says("pewter spoons");
    assert_eq!((game.status("maps"), game.status("treasures"), game.last.score), (0.into(), 0.into(), 0));
    game.refuses("retire", "only in Moonhaven").does("go home").says("That makes one of five");
    game.does("retire");
    assert_eq!(
        (game.last.outcome, game.last.score),
        (Some(Outcome::Retired), 162 - 10 * (game.status("day").as_i64().unwrap() - 1))
    );
}

#[test]
fn a_treasure_that_does_not_fit_waits_where_it_was_dug() {
    let mut game = edited("weight = 2\npoints = 150", "weight = 7\npoints = 150");
    game.does(TO_THE_SPOT).does("dig / drop spoons / go home / inventory").says("23 south and 13 west of Moonhaven");
    game.does("go to spoons / take all");
    assert_eq!(game.status("weight"), 7.0);

    let watched = Home::new().run("simulate wilds --level hard --watch", "").out;
    assert_has(&watched, "Your pack has no room for");
    assert_has(&watched, "That makes five");
}

#[test]
fn there_are_many_ways_to_say_where_to_go() {
    let mut game = wilds();
    for line in [
        "go north 3 east 2",
        "n 3 e 2",
        "3 north 2 east",
        "n3 e2",
        "3N 2E",
        "n 3 e 2. s 5. go back",
        "go 3 north and 2 east",
        "ne 2. n",
        "walk 2 squares north-east, then go n.",
    ] {
        game.does(line);
        assert_eq!([game.status("north"), game.status("east")], [3, 2], "{line}");
        game.does("go back to town");
    }
}

#[test]
fn roads_and_coasts_can_be_followed() {
    let mut game = wilds();
    game.does("follow road south / follow road");
    assert!(game.status("north").as_i64() < Some(-20) && ["Road", "Bridge"].contains(&game.place()));
    game.does("go west 200").says("the sea bars the way").refuses("w", "you can't swim");
    game.does("follow coast 30 / survey").says("shallows at 1").does("go home");
    assert_eq!(game.place(), "Moonhaven");
}

#[test]
fn bad_input_is_answered_and_costs_nothing() {
    let mut game = wilds();
    game.refuses("go north 99999", "too far")
        .refuses("go north 99999999999999999999999", "too far")
        .refuses("go north -5", "\"-5\" is not a way")
        .refuses("go nroth 2", "Did you mean `go north 2`?")
        .refuses("go 5", "Which way")
        .refuses("go to 200 north", "the sea is in the way")
        .refuses("read torn map", "You have no torn map")
        .refuses("follow coast", "no coast within 18")
        .refuses("wager 50", "No beast is next to you")
        .refuses("rest", "as fit as rest can make you")
        .refuses("take wolf", "Only maps and treasure");
}

#[test]
fn with_several_maps_it_asks_which_and_remembers() {
    let mut game = wilds();
    game.does(TO_THE_SPOT).does("read map / hunt wolf").says("`wager 69`: 75%: +23 hp, a map, or -69 hp");
    game.refuses("wager 46", "could kill you").does("wager 75%").says("a torn map");
    game.refuses("read map aloud", "Which map: the faded map or the torn map?").does("torn").says("underfoot");
    game.does("compare").says("torn map").refuses("drop map", "Drop what?").does("read map 1").says("faded map");
}

#[test]
fn the_careful_bot_wins_normal_at_least_six_times_in_ten() {
    let summary = Home::new().run("simulate wilds --games 20 --json", "").objects().remove(0);
    assert!(summary["won"].as_u64() >= Some(12) && summary["stalled"] == 0, "{summary}");
}

#[test]
fn saves_scores_the_morgue_replay_and_the_daily_game_all_work() {
    let home = Home::new();
    let scan = |text: &str| text[text.find("You are the cross").unwrap()..][..2800].to_owned();
    let before = scan(&home.run("play wilds --daily", "seek\nscan\nquit").out);
    let ending = home.run("resume", format!("scan\n{}", "hunt\nwager 1!\n".repeat(9))).out;
    assert_eq!(scan(&ending), before);
    for words in ["You are dead", "The faded map's spot was", "wilds, normal, daily"] {
        assert_has(&ending, words);
    }
    assert!(
        home.files()
            .iter()
            .any(|(path, story)| path.starts_with("morgue") && String::from_utf8_lossy(story).contains("on day"))
    );
    assert_eq!(scan(&home.run("replay", "").out), before);
    assert_eq!(home.run("replay --verify", "").code, 0);
}

#[cfg(unix)]
#[test]
fn on_the_full_screen_pictures_are_cropped_and_never_wrapped() {
    let home = Home::new();
    let mut window = crate::support::window::Window::playing(&home, "play wilds --seed 3");
    let compared = window.enter("seek").shows("turn 1").whole_frame();
    let scanned = window.enter("scan").shows("You are the cross").whole_frame();
    let after = window.enter("view").shows("Pack 0.10/10").whole_frame();
    insta::assert_snapshot!([compared, scanned, after].join("\n"));
}
