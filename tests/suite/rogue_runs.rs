//! A `rogue` level from the command line: its flags, its standing deal, its scores, and its balance.

use serde_json::{Value, json};

use crate::support::assert_has;
use crate::support::home::Home;

const ROGUE: &str = "play classic --level rogue";

fn opening(home: &Home, flags: &str) -> Value {
    home.run(&format!("{ROGUE} --json {flags}"), "").objects().remove(0)
}

#[test]
fn an_unknown_choice_is_refused_with_the_allowed_ones_and_starts_nothing() {
    let home = Home::new();
    for command in ["play", "simulate"] {
        for (flags, words) in [
            ("classic --level rogue --kit wizard", "the kits are woodcutter, porter,"),
            ("classic --level rogue --twist damp --twist drizzle", "the twists are bounty,"),
            ("classic --level rogue --grade 11", "the grades are 1 to 10"),
            ("classic --level rogue --grade -1", "the grades are 1 to 10"),
            ("classic --level rogue --grade top", "the grades are 1 to 10"),
            ("classic --level rogue --armed 1", "every troll is armed"),
            ("classic --level rogue --trolls 11", "there are only 10"),
            ("classic --grade 1", "level normal has no grades; for those, play level rogue"),
            ("classic --level easy --kit porter", "level easy has no kits"),
            ("tutorial --twist damp", "no level of First Day at the Mint has twists"),
        ] {
            let output = home.run(&format!("{command} {flags}"), "wait\n");
            assert!(output.code != 0 && output.out.is_empty(), "{command} {flags}");
            assert_has(&output.err, words);
        }
    }
    home.run("simulate classic --bot raider", "")
        .fails("level normal has no bot called \"raider\"; it has careful and reckless");
    assert_eq!(home.files().len(), 0);
}

#[test]
fn a_deal_that_has_been_shown_stands_until_it_ends() {
    let home = Home::new();
    let first = opening(&home, "");
    assert_eq!(opening(&home, "")["status"], first["status"]);
    home.run(ROGUE, "kit 1\nwait\nquit\n");
    assert_eq!(opening(&home, "")["turn"], 1);
    assert_eq!(home.runs().len(), 1);
    home.run(ROGUE, "abandon run\n");
    assert_eq!((opening(&home, "")["turn"].clone(), home.scores().len()), (json!(0), 1));
}

#[test]
fn a_score_row_has_the_terms_and_forcing_them_is_practice() {
    let home = Home::new();
    home.run(&format!("{ROGUE} --grade 4"), "kit 2\nretire\n");
    home.run(&format!("{ROGUE} --kit Porter --twist light-fingers --twist DAMP"), "retire\n");
    let rows = home.scores();
    assert_eq!(
        (&rows[0]["grade"], &rows[0]["practice"], rows[0]["twists"].as_array().unwrap().len()),
        (&json!(4), &json!(false), 2)
    );
    assert_eq!(
        json!([rows[1]["kit"], rows[1]["twists"], rows[1]["practice"]]),
        json!(["porter", ["light fingers", "damp"], true])
    );
}

#[test]
fn a_bots_game_can_be_typed_resumed_and_verified_and_each_grade_adds_a_tenth() {
    let (home, flags) = (Home::new(), "classic --level rogue --grade 3 --seed 12");
    let watched = home.run(&format!("simulate {flags} --bot hint --watch"), "").out;
    let commands: Vec<&str> = watched.lines().filter_map(|line| line.strip_prefix("Player> ")).collect();
    home.run(&format!("play {flags}"), commands[..10].join("\n"));
    let ending = home.run("resume", commands[10..].join("\n")).out;
    let score = home.scores()[0]["score"].as_i64().unwrap();
    let bonus: i64 = ending.split("Grade 3, 20 % more: ").nth(1).unwrap().lines().next().unwrap().parse().unwrap();
    assert!(bonus > 0 && bonus == (score - bonus) / 5, "{ending}");
    assert_has(&home.run("replay --verify", "").out, "is verified");
}

#[test]
fn every_listed_kit_twist_and_bot_plays_each_maze_to_an_ending() {
    let home = Home::new();
    home.write("new.toml", home.run("generate --rooms 9 --seed 4", "").out);
    let listed = home.run("list --json", "").objects().remove(0);
    let names = |world: usize, field: &str| -> Vec<String> {
        listed[world][field].as_array().unwrap().iter().map(|name| name.as_str().unwrap().replace(' ', "-")).collect()
    };
    assert_eq!(
        (&listed[0]["world"], names(0, "levels").join(" ")),
        (&json!("classic"), "easy normal hard rogue".to_owned())
    );
    assert_eq!((names(1, "kits").len(), names(1, "bots").join(" ")), (0, "careful reckless".to_owned()));
    let [kits, twists, bots] = ["kits", "twists", "bots"].map(|field| names(0, field));
    assert!(kits.len() >= 8 && twists.len() >= 10 && bots.len() >= 5);
    for world in ["classic", "apothecary", "terminus", "new.toml"] {
        for (nth, twist) in twists.iter().enumerate() {
            let (kit, bot) = (&kits[nth % kits.len()], &bots[nth % bots.len()]);
            let flags = format!("{world} --level rogue --kit {kit} --twist {twist} --bot {bot}");
            let summary = home.run(&format!("simulate {flags} --games 3 --json"), "").objects().remove(0);
            assert!(summary["stalled"] == 0 && summary["median_commands"].as_u64().unwrap() > 3, "{flags}: {summary}");
        }
    }
}

/// docs/balance.md has the same over more games.
#[test]
fn the_careful_bot_wins_less_at_each_of_three_grades() {
    for (grade, band) in [(1, 75..=95), (5, 40..=70), (10, 5..=35)] {
        let flags = format!("simulate classic --level rogue --grade {grade} --games 200 --seed 700000 --json");
        let won = Home::new().run(&flags, "").objects()[0]["won"].as_u64().unwrap();
        assert!(band.contains(&(won / 2)), "grade {grade}: {won} of 200");
    }
}
