//! What a rule takes from the player can still be named where it was left.

use mini_adventure::{Outcome, World};

use crate::support::game::Game;
use crate::support::project;

/// Follows the hints, one command at a time, and calls `then` with the route so far whenever an item is used up.
fn follow_hints(seed: u64, mut then: impl FnMut(&[String], &str)) {
    let (mut game, mut route) = (realm(seed), Vec::new());
    for _ in 0..100 {
        let step = game.does("hint / hint").offers().pop().unwrap();
        for command in step.split(". ") {
            let mut lost = game.last.inventory.clone();
            route.push(command.to_owned());
            for kept in &game.does(command).last.inventory {
                lost.iter().position(|item| item == kept).map(|nth| lost.remove(nth));
            }
            if game.last.outcome == Some(Outcome::Won) {
                return;
            }
            lost.iter().for_each(|item| then(&route, item));
        }
    }
    panic!("the hints did not win with seed {seed}");
}

fn realm(seed: u64) -> Game {
    Game::new(&World::shipped("realm").unwrap(), "normal", seed)
}

/// The game just after the hints have had the first item of this name used up.
fn after_leaving(name: &str) -> Game {
    let mut found = None;
    follow_hints(1, |route, item| found = found.take().or((item == name).then(|| route.join(" / "))));
    let mut game = realm(1);
    game.does(&found.unwrap());
    game
}

/// Each `left` in the shipped domains: its location, the item's name and other words, and how its text begins.
fn shipped_left() -> Vec<(String, Vec<String>, String)> {
    let mut all = Vec::new();
    for domain in ["lighthouse", "post-office", "glasshouse"] {
        let text = std::fs::read_to_string(project(&format!("mazes/{domain}.toml"))).unwrap();
        let value = |section: &str, key: &str| {
            let line = section.lines().find_map(|line| line.strip_prefix(&format!("{key} = "))).unwrap_or_default();
            line.split('"').skip(1).step_by(2).map(str::to_owned).collect::<Vec<String>>()
        };
        let (items, locations) = text.split_once("[[location]]").unwrap();
        for location in locations.split("[[location]]") {
            for left in location.split("[[location.left]]").skip(1) {
                let name = value(left, "item");
                let item = items.split("[[item]]").skip(1).find(|item| value(item, "name") == name).unwrap();
                let start = value(left, "says")[0].split(" {").next().unwrap().to_owned();
                all.push((value(location, "name").remove(0), [name, value(item, "also")].concat(), start));
            }
        }
    }
    all
}

#[test]
fn every_item_that_the_solution_uses_up_is_described_where_it_was_left_and_stays_there() {
    let (shipped, mut count) = (shipped_left(), 0);
    follow_hints(1, |route, item| {
        let mut game = realm(1);
        game.does(&route.join(" / "));
        let left = shipped.iter().find(|(place, names, _)| place == game.place() && names[0] == item);
        let (_, names, text) = left.unwrap_or_else(|| panic!("the {item} is not left in {}", game.place()));
        // A namesake in hand would be meant first.
        let here = game.status("domain");
        game.does(if here == "Gannet Rock" { "journey 2" } else { "journey 1" }).send("drop all");
        game.does(&format!("journey {}", here.as_str().unwrap()));
        for name in names {
            game.does(&format!("x {name}")).says(text);
            game.refuses(&format!("take the {name}"), "out of your hands").says(text);
            game.does("x it").says(text);
        }
        count += 1;
    });
    // The sixteenth is the cocoon, which ends this game.
    assert_eq!(count, 15);
}

#[test]
fn an_item_is_named_only_where_it_was_left_and_scenery_keeps_its_words() {
    let mut game = after_leaving("rubber seal");
    game.does("x seal").says("chin").does("x 12").says("chin").does("s").refuses("x seal", "no \"seal\" here");

    let mut game = realm(1);
    let mut route = Vec::new();
    // Another domain is kept unfinished, so that the game goes on.
    follow_hints(1, |so_far, _| route = so_far.iter().filter(|line| !line.contains("tolling")).cloned().collect());
    game.does(&route.join(" / ")).does("x can").says("stands by the Queen");
    game.refuses("use cocoon on can", "out of your hands");
    game.does("use cocoon on queen / x cocoon").says("split and empty").refuses("take cocoon", "out of your hands");
    game.does("x moth").says("whole head in the flower");
}

#[test]
fn a_namesake_in_hand_comes_first_and_a_number_or_a_word_picks_the_one_that_was_left() {
    let mut game = after_leaving("key");
    assert_eq!(game.place(), "Sorting Hall");
    game.does("x key").says("big iron key");
    game.does("x brass key").says("has filed it").does("x 11").says("has filed it");
    game.does("drop key").refuses("take 11", "out of your hands").does("take key").says("key (5)");
}

#[test]
fn an_item_that_was_left_on_scenery_stands_for_it_in_a_rule() {
    for line in ["light catalogues", "burn the paper", "use matches on catalogues", "light boiler"] {
        after_leaving("catalogues").does(line).says("The dahlias catch first").does("x paper").says("promises");
    }
    after_leaving("crank").refuses("turn the handle", "done that already");
    after_leaving("oil can").does("x oil lamp").says("Five round wicks");
}

#[test]
fn an_item_that_was_left_may_be_spoken_of() {
    after_leaving("ticket").does("ask clerk about ticket").says("there might be a rush");
}
