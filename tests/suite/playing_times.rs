//! The minutes that each world's summary and the README give, from the commands that a game takes.
//!
//! docs/balance.md has the method, and the table that this checks.

use mini_adventure::{Outcome, World};

use crate::support::game::Game;
use crate::support::home::Home;
use crate::support::{assert_has, project};

const COMMANDS_A_MINUTE: usize = 10;
const GAMES: usize = 31;
/// Where finding the next command is the game itself, a person tries this many for each that is needed.
const TRIES: usize = 3;

/// The median of the first games that are won by doing as `hint` says. The hints are not counted.
fn commands_by_hints(name: &str) -> usize {
    let world = World::shipped(name).unwrap();
    let won = |seed| {
        let (mut game, mut commands) = (Game::new(&world, "normal", seed), 0);
        while game.last.outcome.is_none() {
            game.send("hint");
            if let Some(command) = game.offers().pop() {
                game.send(&command);
            }
            commands += 1;
        }
        (game.last.outcome == Some(Outcome::Won)).then_some(commands)
    };
    let mut lengths: Vec<usize> = (1..).filter_map(won).take(GAMES).collect();
    lengths.sort_unstable();
    lengths[GAMES / 2]
}

#[test]
fn every_playing_time_follows_from_the_commands_of_a_game() {
    let read = |path: &str| std::fs::read_to_string(project(path)).unwrap();
    let (mut table, mut times) = (String::new(), Vec::new());
    for name in ["tutorial", "classic", "apothecary", "terminus", "contest", "descent", "wilds", "realm", "tour"] {
        let by_the_bot = || Home::new().json(&format!("simulate {name} --games {GAMES}"))["median_commands"].as_u64();
        let commands = match name {
            "descent" => commands_by_hints(name),
            "realm" => TRIES * commands_by_hints(name),
            "wilds" => TRIES * by_the_bot().unwrap() as usize,
            // About half of its commands are in the quests that count each three times.
            "tour" => 2 * by_the_bot().unwrap() as usize,
            _ => by_the_bot().unwrap() as usize,
        };
        let minutes = 5 * ((commands + 5 * COMMANDS_A_MINUTE / 2) / (5 * COMMANDS_A_MINUTE)).max(1);
        table += &format!("| `{name}` | {commands} | {minutes} |\n");
        times.push((name, minutes));
    }
    assert!(read("docs/balance.md").contains(&table), "{table}");
    for (name, minutes) in times {
        assert_has(&read(&format!("mazes/{name}.toml")), &format!("summary = \"{minutes} minutes."));
        let row = read("README.md").lines().find(|line| line.starts_with(&format!("| [`{name}`]"))).map(str::to_owned);
        row.iter().for_each(|row| assert_has(row, &format!("| {minutes} minutes |")));
    }
}
