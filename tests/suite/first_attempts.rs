//! How the prompt fares with first attempts at play.
//!
//! The phrases in `tests/first-attempts/` were written by a language model that saw only the first
//! screen of `classic`, with a potion and an axe in it. Each is model-labelled with what it wishes for.

use mini_adventure::World;

use crate::support::game::Game;
use crate::support::project;

fn first_screen(world: &World) -> Game {
    Game::new(world, "first", 2)
}

/// Whether the reply does what was wished. A reply that only asks or offers does not.
fn is_granted(wish: &str, game: &Game, fresh: &Game) -> bool {
    let says = |any: &[&str]| game.last.ok && any.iter().any(|words| game.last.text.contains(words));
    let unmoved = game.facts() == fresh.facts();
    match wish {
        "look" => unmoved && says(&["You are in room"]),
        "examine" => {
            unmoved
                && says(&[
                    "Short in the haft",
                    "stoppered flask",
                    "stands open",
                    "Gold counts",
                    "A troll destroys",
                    "High stools",
                    "the last entry",
                    "swept and laid",
                    "clerks",
                    "There are three doors",
                ])
        }
        "inventory" => says(&["You hold nothing"]),
        "help" => {
            unmoved
                && says(&[
                    "explains any one",
                    "will guard your pile",
                    "You can also say",
                    "A troll destroys",
                    "Gold counts",
                    "In your hand",
                    "Hold it to force",
                ])
        }
        "score" => says(&["Score: ", "no score table", "You hold none"]),
        "quit" => says(&["no save", "Leaves the game", "saved as you go", "`abandon run`"]),
        "wait" => game.last.turn == 1 && game.place() == fresh.place(),
        "listen" => says(&["beyond door"]),
        "memory" => says(&[
            "You have seen",
            "There are three doors",
            "know of no",
            "as you last saw it",
            "You have met no",
            "paces away",
            "You are in room",
        ]),
        "approach" => game.last.turn == 0 && says(&["You walk", "You are at"]),
        // It can't be done without knowing which, so the most that can be given is the question.
        "vague" => game.last.text.contains("One word will do") || (game.last.ok && !unmoved),
        _ => {
            let parts: Vec<&str> = wish.split('+').collect();
            let door = [("A", "Porter's Lodge"), ("B", "Canteen"), ("C", "Long Stair")]
                .into_iter()
                .find(|(door, _)| parts.contains(door));
            let things: Vec<&str> = ["axe", "potion"].into_iter().filter(|thing| parts.contains(thing)).collect();
            game.held() == things.join(" ") && game.place() == door.map_or(fresh.place(), |(_, place)| place)
        }
    }
}

/// The percentages of possible wishes granted, and of all that were granted or told a command that works.
fn measure(file: &str) -> (f64, f64) {
    let world = World::parse(format!(
        "{}\n[level.first]\ngold = 10\npotions = 3\naxes = 2\ntrolls = 5\narmed = 3\nhearing = \"dull\"",
        include_str!("../../mazes/classic.toml")
    ))
    .unwrap();
    let fresh = first_screen(&world);
    assert_eq!((fresh.count("axe"), fresh.count("potion")), (1, 1), "this is not the screen that the writer saw");
    let (mut all, mut possible, mut granted, mut helped) = (0, 0, 0, 0);
    for (wish, line) in std::fs::read_to_string(project(file)).unwrap().lines().map(|row| row.split_once('\t').unwrap())
    {
        let mut game = first_screen(&world);
        game.send(line);
        let done = wish != "impossible" && is_granted(wish, &game, &fresh);
        let works = |command: &String| {
            let mut game = first_screen(&world);
            game.send(line);
            game.send(command).ok
        };
        let told = game.offers().iter().any(works);
        if !(done || told && wish == "impossible") {
            println!("{wish}: {line} => {}", game.last.text.lines().collect::<Vec<_>>().join(" | "));
        }
        all += 1;
        possible += u32::from(wish != "impossible");
        granted += u32::from(done);
        helped += u32::from(done || told);
    }
    println!(
        "{file}: {granted} of {possible} possible were done; {helped} of {all} were done or told a working command"
    );
    assert!(all >= 200);
    (100.0 * f64::from(granted) / f64::from(possible), 100.0 * f64::from(helped) / f64::from(all))
}

#[test]
fn nine_in_ten_possible_attempts_simply_work_and_the_rest_are_shown_the_way() {
    let sets = crate::support::home::files(&project("tests/first-attempts"));
    assert!(!sets.is_empty());
    let results: Vec<(f64, f64)> = sets.keys().map(|name| measure(&format!("tests/first-attempts/{name}"))).collect();
    assert!(results.iter().all(|&(granted, helped)| granted >= 90.0 && helped >= 95.0), "{results:?}");
}
