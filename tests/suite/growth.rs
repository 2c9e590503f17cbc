//! Large data folders give the right answers, in bounded memory. `benches/growth.rs` says how quickly.

use serde_json::Value;

use crate::support::home::Home;
use crate::support::{assert_has, project};

#[cfg(target_os = "linux")]
#[test]
fn a_log_larger_than_the_memory_allowed_is_ended_replayed_and_verified() {
    use crate::support::home::output;

    let home = Home::new();
    home.run("play tutorial", format!("go A\n{}take gold\n", "help\n".repeat(12_000)));
    let log = std::fs::metadata(home.path(&format!("runs/{}/log.jsonl", home.runs()[0]))).unwrap();
    let kibibytes = 10_000;
    assert!(log.len() / 1024 > kibibytes, "{log:?}");
    let limited = |arguments, input| output(home.limited(&format!("-d {kibibytes}"), arguments), input).out;
    assert_has(&limited("resume", "abandon run"), "The first run in the table");
    assert_has(&limited("replay --verify", ""), "is verified");
    assert_eq!(limited("replay", "").matches("\nPlayer> help\n").count(), 12_000);
}

#[test]
fn a_run_that_cannot_be_finished_is_named_and_blocks_no_other() {
    let home = Home::new();
    std::fs::create_dir(home.path("scores.jsonl")).unwrap();
    home.run("play tutorial", "abandon run");
    let world = home.files().into_keys().find(|path| path.ends_with("world.toml")).unwrap();
    home.run("play contest", "abandon run");
    home.run("play classic", "wait");
    home.write(&world, "ruined");
    std::fs::remove_dir(home.path("scores.jsonl")).unwrap();

    assert_has(&home.run("scores", "").err, "has ended, and is not yet put away");
    assert!(home.scores().iter().map(|row| &row["world"]).eq(["contest"]));
    assert_has(&home.run("resume", "").out, "Counting House");
}

#[test]
fn each_of_many_tables_has_its_own_rows_in_order() {
    let home = Home::new();
    let sample = std::fs::read_to_string(project("tests/formats/1/scores.jsonl")).unwrap();
    let mut row: Value = serde_json::from_str(sample.lines().next().unwrap()).unwrap();
    let line = |nth: usize| {
        row["run"] = format!("20260101-{nth:08}").into();
        (row["world"], row["score"]) = (format!("maze{:04}", nth % 2000).into(), (nth / 2000).into());
        format!("{row}\n")
    };
    home.write("scores.jsonl", (0..6000).map(line).collect::<String>());
    let printed = home.run("scores", "").out;
    let runs = printed.lines().filter_map(|line| line.strip_suffix(')')?.rsplit('-').next()?.parse::<usize>().ok());
    assert!(runs.eq((0..2000).flat_map(|table| [table + 4000, table + 2000, table])));
}

/// Were the picker to read every maze as it opened, it would have the first text of the last.
#[cfg(unix)]
#[test]
fn the_picker_reads_a_maze_only_when_its_row_is_in_view() {
    use crate::support::window::{Window, game};

    let home = Home::new();
    (0..100).for_each(|nth| home.write(&format!("mazes/maze{nth:02}.toml"), "format = 7"));
    let mut window = Window::open(game(&home, ""));
    window.shows("q quit").press("n\r").shows("maze00");
    home.write("mazes/maze99.toml", "format = 8");
    window.press("\x1b[F").shows("maze99").shows("in format 8");
}

#[cfg(unix)]
#[test]
fn a_long_replay_jumps_and_steps_back_to_the_right_turn() {
    use crate::support::window::{LEFT, RIGHT, Window, game};

    let home = Home::new();
    home.run("play tutorial", "wait\n".repeat(1502) + "abandon run");
    let mut window = Window::open(game(&home, "replay"));
    window.shows("Replay").press("\x1b[F").shows("1503/1503");
    for turn in (1497..=1502).rev() {
        window.press(LEFT).shows(&format!("Replay {turn}/")).shows(&format!("turn {turn}"));
    }
    window.press("\x1b[H").shows("turn 0").press(RIGHT).shows("turn 1 ").press("\x1b[F").shows("turn 1502");
}

/// Every lever has the same 60 verbs, and 60 passwords of its own. A decoy shadows the first of them.
#[test]
fn a_hint_among_many_verbs_and_words_gives_the_first_command_that_works() {
    let letters = |nth: usize| [nth / 26, nth % 26].map(|digit| char::from(b'a' + digit as u8));
    let list = |stem: &str| {
        format!("{:?}", Vec::from_iter((0..60).map(|nth| stem.to_owned() + &String::from_iter(letters(nth)))))
    };
    let mut text = r#"format = 1
        kind = "domain"
        name = "Levers"
        description = "Six levers."
        finish = "f5"
        item = [
            { name = "rag", at = "Hall", description = "Oily." },
            { name = "mop", at = "Hall", description = "Damp." },
            { name = "cog", depth = 0, description = "Toothed." },
            { name = "pin", depth = 1, description = "Bent." },
        ]
        [[location]]
        name = "Hall"
        description = "It is full of levers."
        exits = { north = "Loft 0", east = "Loft 1", south = "Loft 2", west = "journey west" }
        "#
    .to_owned();
    for depth in 0..3 {
        text += &format!(
            "[[location]]\nname = \"Loft {depth}\"\ndescription = \"Dust.\"\nexits = {{ down = \"Hall\" }}\n\
             hiding = {{ depth = {depth}, place = \"In a corner\", when = \"f5\" }}\n"
        );
    }
    text += "[[rule]]\nverbs = \"zvaa\"\nwords = \"zwaaa\"\nsays = \"Nothing.\"\n";
    for (lever, stem) in ["zwa", "zwb", "zwc", "zwd", "zwe", "zwf"].into_iter().enumerate() {
        let after = if lever == 0 { String::new() } else { format!("when = \"f{}\"\n", lever - 1) };
        text += &format!(
            "[[rule]]\nverbs = {}\nwords = {}\n{after}set = \"f{lever}\"\nsays = \"Click.\"\n",
            list("zv"),
            list(stem)
        );
    }
    let home = Home::new();
    home.write("levers.toml", text);
    assert_has(&home.run("play levers.toml", "hint\nhint").out, "zvaa zwaab");
}
