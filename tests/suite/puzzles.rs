//! Puzzles that stand alone, and the clues of the shipped ones.

use std::collections::BTreeSet;

use mini_adventure::World;

use crate::support::game::Game;
use crate::support::home::Home;
use crate::support::{assert_has, project};

const KILN: &str = r#"format = 1
kind = "domain"
name = "The Kiln"
description = "Say the potter's word."
finish = "fired"

[[deal]]
names = ["word", "decoy"]
from = [["clay", "It is grey."], ["glaze", "It shines."], ["slip", "It runs."]]

[[location]]
name = "Shed"
description = "Chalked on the door: <word.2>"
[[location.rule]]
verbs = "say"
words = "<word>"
set = "fired"
says = "It roars."
[[location.rule]]
verbs = "say"
words = "<decoy>"
wrong = true
says = "It sulks."
"#;

fn text_of(name: &str) -> String {
    std::fs::read_to_string(project(&format!("mazes/{name}.toml"))).unwrap()
}

#[test]
fn a_puzzle_that_stands_alone_passes_check_and_has_nothing_of_a_realm_in_it() {
    let home = Home::new();
    home.write("kiln.toml", KILN);
    assert_has(&home.run("check kiln.toml", "").out, "It stands alone. Proved for all 6 deals");
    let played = home.run("play kiln.toml --seed 1", "say clay\nsay glaze\nsay slip\n").out;
    assert!(
        played.contains("Solved the puzzle") && !played.contains("parcel") && !played.contains("journey"),
        "{played}"
    );
    home.write(
        "realm.toml",
        "format = 1\nkind = \"realm\"\nname = \"Mine\"\ndomains = [\"lighthouse\", \"kiln.toml\"]",
    );
    home.run("check realm.toml", "").fails("a puzzle that has deals can only be played alone");
}

#[test]
fn check_finds_a_fault_that_only_one_deal_has_and_names_a_bad_deal() {
    let home = Home::new();
    let many = format!(
        "names = [\"word\", \"decoy\", \"x\"]\nfrom = {:?}\n#",
        Vec::from_iter((0..20).map(|it| format!("w{it}")))
    );
    for (old, new, words) in [
        ("set = \"fired\"", "set = \"<word.2>\"", "no rule sets the flag \"fired\""),
        ("\"It runs.\"", "\"{wet: It runs}\"", "no rule sets the flag \"wet\""),
        ("[\"slip\", \"It runs.\"]", "\"slip\"", "the same number of parts"),
        ("\"decoy\"]", "\"b\", \"c\", \"d\"]", "fewer items than names"),
        ("names = [\"word\", \"decoy\"]\n", many.as_str(), "at most 5,000 ways"),
    ] {
        assert_has(KILN, old);
        home.write("kiln.toml", KILN.replacen(old, new, 1));
        home.run("check kiln.toml", "").fails(words);
    }
}

#[test]
fn each_shipped_puzzle_has_answers_that_differ_by_seed() {
    for name in ["four-bells", "larder", "strongbox", "toll-house"] {
        let world = World::parse(text_of(name)).unwrap();
        let solution = |seed: u64| {
            let (mut game, mut steps) = (Game::new(&world, "normal", seed), Vec::new());
            while game.last.outcome.is_none() {
                steps.extend(game.does("hint / hint").offers().pop());
                game.does(&steps[steps.len() - 1]);
            }
            steps
        };
        assert!((0..20).map(solution).collect::<BTreeSet<_>>().len() >= 4, "{name}");
    }
}

#[test]
fn naming_every_answer_or_none_is_no_answer() {
    let mut game = Game::new(&World::parse(text_of("four-bells")).unwrap(), "normal", 1);
    game.does("e / take mallet / u").refuses("ring agnes barnaby clement dorcas", "One thing at a time");
    assert_eq!(game.does("use mallet").says("On which bell?").status("progress"), 0.0);
}

/// The sets of clues in a puzzle's first deal.
fn clue_sets(name: &str) -> Vec<Vec<String>> {
    let file: toml::Table = text_of(name).parse().unwrap();
    file["deal"][0]["from"].clone().try_into().unwrap()
}

/// The letters between angle brackets.
fn named(clue: &str) -> Vec<char> {
    clue.split('<').skip(1).filter_map(|rest| rest.chars().next()).collect()
}

/// Every row of so many different `letters`.
fn orders(letters: &str, length: usize) -> Vec<Vec<char>> {
    (0..length).fold(vec![Vec::new()], |rows, _| {
        let longer = |row: Vec<char>| {
            Vec::from_iter(letters.chars().filter(|it| !row.contains(it)).map(|it| [&row[..], &[it]].concat()))
        };
        rows.into_iter().flat_map(longer).collect()
    })
}

#[test]
fn the_bells_clues_allow_one_order() {
    let holds = |clue: &String, order: &[char]| {
        let at: Vec<usize> = named(clue).iter().map(|bell| order.iter().position(|it| it == bell).unwrap()).collect();
        match clue {
            _ if clue.contains("some time before") => at[0] < at[1],
            _ if clue.contains("straight after") => at[0] == at[1] + 1,
            _ if clue.contains("side by side") => at[0].abs_diff(at[1]) > 1,
            _ if clue.contains("one bell comes between") => at[0].abs_diff(at[1]) == 2,
            _ if clue.contains("neither first nor last") => matches!(at[0], 1 | 2),
            _ if clue.contains("either first or last") => matches!(at[0], 0 | 3),
            _ if clue.contains("never first") => at[0] != 0,
            _ if clue.contains("never last") => at[0] != 3,
            _ => panic!("{clue}"),
        }
    };
    for clues in clue_sets("four-bells") {
        let allowed = orders("abcd", 4).into_iter().filter(|order| clues.iter().all(|clue| holds(clue, order)));
        assert_eq!(Vec::from_iter(allowed), [['a', 'b', 'c', 'd']], "{clues:?}");
    }
}

#[test]
fn the_strongboxs_tries_allow_one_order() {
    let holds = |told: &String, order: &[char]| {
        let figure = |place: &str| {
            ["one", "two", "three"]
                .iter()
                .position(|it| told.contains(&format!("{it} in the {place}")))
                .map_or(0, |nth| nth + 1)
        };
        let right = named(told).iter().zip(order).filter(|(tried, own)| tried == own).count();
        let belong = named(told).iter().filter(|tried| order.contains(tried)).count();
        (right, belong - right) == (figure("right"), figure("wrong"))
    };
    for tries in clue_sets("strongbox") {
        let allowed = orders("abcde", 3).into_iter().filter(|order| tries.iter().all(|told| holds(told, order)));
        assert_eq!(Vec::from_iter(allowed), [['a', 'b', 'c']], "{tries:?}");
    }
}

#[test]
fn the_larders_statements_allow_one_thief() {
    for case in clue_sets("larder") {
        let truths = ["one of the four is telling the truth", "Two of the four", "one of the four is lying"];
        let truths = 1 + truths.iter().position(|words| case[0].contains(words)).unwrap();
        let fits = |&thief: &char| {
            let is_true = |(said, speaker): &(&String, char)| {
                let is_named = named(said).contains(&thief) || said.contains(" me.") && *speaker == thief;
                is_named != said.contains("wasn't")
            };
            case[1..5].iter().zip('a'..).filter(is_true).count() == truths
        };
        assert_eq!(Vec::from_iter(('a'..='d').filter(fits)), named(&case[5]), "{case:?}");
    }
}

#[test]
fn a_riddle_can_be_answered_in_a_sentence() {
    let world = World::parse(text_of("toll-house")).unwrap();
    let place_after = |line: String| Game::new(&world, "normal", 1).send(&line).place.clone();
    let things = ["anchor", "bellows", "broom", "candle", "kettle", "ladder", "mirror", "sieve"];
    let chosen = things.map(|thing| place_after(format!("choose {thing}")));
    assert_eq!(chosen.iter().filter(|place| *place == "Middle Gate").count(), 1);
    assert_eq!(things.map(|thing| place_after(format!("the answer is the {thing}"))), chosen);
}
