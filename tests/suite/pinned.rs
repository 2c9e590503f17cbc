//! What the first release did, as its own binary recorded it in `tests/pinned/`.
//!
//! Nothing rewrites those files. A failure here means that a released game or word has changed.

use mini_adventure::World;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::game::Game;
use crate::support::home::{Home, files};
use crate::support::{assert_has, project};

#[derive(Deserialize)]
struct Deal {
    world: String,
    level: String,
    seed: u64,
}

/// A whole game, and what it came to.
#[derive(Deserialize)]
struct PinnedGame {
    #[serde(flatten)]
    deal: Deal,
    commands: Vec<String>,
    turn: u32,
    score: i64,
    outcome: Value,
}

/// After the `first` commands, all of the `lines` meant the same, and left the game like this.
#[derive(Deserialize)]
struct PinnedVerb {
    #[serde(flatten)]
    deal: Deal,
    first: Vec<String>,
    lines: Vec<String>,
    ok: bool,
    turn: u32,
    score: i64,
    place: String,
    inventory: Vec<String>,
    outcome: Value,
}

fn rows<T: DeserializeOwned>(file: &str) -> Vec<T> {
    let text = std::fs::read_to_string(project("tests/pinned").join(file)).unwrap();
    text.lines().map(|row| serde_json::from_str(row).unwrap()).collect()
}

impl Deal {
    /// A domain is shipped as part of the Realm, so the library has no name for it.
    fn world(&self) -> World {
        let file = || World::parse(std::fs::read(project(&format!("mazes/{}.toml", self.world))).unwrap());
        World::shipped(&self.world).or_else(|_| file()).unwrap()
    }

    fn play(&self, world: &World, commands: &[String]) -> Game {
        let mut game = Game::new(world, &self.level, self.seed);
        for command in commands {
            assert_eq!(game.last.outcome, None, "{}, {}, seed {} ended early", self.world, self.level, self.seed);
            game.send(command);
        }
        game
    }
}

#[test]
fn every_released_level_is_the_same_game() {
    let games: Vec<PinnedGame> = rows("games.jsonl");
    assert_eq!(games.len(), 121);
    for PinnedGame { deal, commands, turn, score, outcome } in games {
        let last = deal.play(&deal.world(), &commands).last;
        assert_eq!(
            (last.turn, last.score, json!(last.outcome)),
            (turn, score, outcome),
            "{}, {}, seed {}",
            deal.world,
            deal.level,
            deal.seed
        );
    }
}

#[test]
fn every_released_verb_and_synonym_means_what_it_did() {
    let verbs: Vec<PinnedVerb> = rows("verbs.jsonl");
    assert_eq!(verbs.iter().map(|verb| verb.lines.len()).sum::<usize>(), 2472);
    for PinnedVerb { deal, first, lines, ok, turn, score, place, inventory, outcome } in verbs {
        let world = deal.world();
        let after = |line: &String| deal.play(&world, &[first.as_slice(), std::slice::from_ref(line)].concat());
        let model = after(&lines[0]);
        let last = &model.last;
        assert_eq!(
            (last.ok, last.turn, last.score, &last.place, &last.inventory, json!(last.outcome)),
            (ok, turn, score, &place, &inventory, outcome),
            "{}: {}",
            deal.world,
            lines[0]
        );
        for line in &lines[1..] {
            assert_eq!(after(line).last, model.last, "{}: `{line}` is not `{}`", deal.world, lines[0]);
        }
    }
}

/// The release played these in loose English, and logged only what was typed.
#[test]
fn a_released_run_of_each_quest_is_verified() {
    let home = Home::new();
    files(&project("tests/formats/1-finished")).iter().for_each(|(path, bytes)| home.write(path, bytes));
    let rows = home.scores();
    assert_eq!(rows.len(), 5);
    for row in rows {
        assert_has(&home.run(&format!("replay --verify {}", row["run"].as_str().unwrap()), "").out, "is verified");
    }
}
