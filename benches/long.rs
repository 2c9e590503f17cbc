//! What a long run and a long score file cost, in every quest. `cargo bench --bench long` prints the table.
#![allow(clippy::unwrap_used, missing_docs)]

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use tempfile::TempDir;

/// Each world, and two commands that pass turns in it for ever. Nobody lives that long in the Descent,
/// so there they only look, which is logged and saved all the same.
const QUESTS: [(&str, [&str; 2]); 5] = [
    ("classic", ["go A", "go A"]),
    ("contest", ["e", "w"]),
    ("descent", ["view", "view"]),
    ("wilds", ["n", "s"]),
    ("realm", ["e", "w"]),
];

fn game(home: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mini-adventure"));
    command.args(arguments.split(' ')).env("MINI_ADVENTURE_HOME", home.path()).current_dir(home.path());
    command
}

/// A run is kept only once something has happened.
fn begin(lines: [&str; 2]) -> &'static str {
    if lines[0] == "view" { "wait\n" } else { "" }
}

fn home() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

/// The median of some tries, in milliseconds.
fn time(tries: usize, mut work: impl FnMut(usize)) -> f64 {
    let once = |nth| {
        let start = Instant::now();
        work(nth);
        1000.0 * start.elapsed().as_secs_f64()
    };
    let mut times: Vec<f64> = (0..tries).map(once).collect();
    times.sort_by(f64::total_cmp);
    times[tries / 2]
}

/// Turns 10 to 210, and 10,000 to 10,200: each sent alone, saved and answered.
fn turns(world: &str, lines: [&str; 2]) -> [f64; 2] {
    let home = home();
    let mut child = game(&home, &format!("play {world} --seed 1 --json"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut replies) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines().skip(1));
    let mut last = String::new();
    if !begin(lines).is_empty() {
        input.write_all(begin(lines).as_bytes()).unwrap();
        replies.next();
    }
    let mut send = |nth: usize| {
        input.write_all(format!("{}\n", lines[nth % 2]).as_bytes()).unwrap();
        last = replies.next().unwrap().unwrap();
    };
    let times = [10, 9790].map(|skipped| {
        (0..skipped).for_each(&mut send);
        time(200, &mut send)
    });
    assert!(
        serde_json::from_str::<Value>(&last).unwrap()["turn"].as_u64() >= Some(10_000) || lines[0] == "view",
        "{last}"
    );
    drop(input);
    child.wait().unwrap();
    times
}

fn launch(home: &TempDir, arguments: &str) -> f64 {
    time(9, |_| assert!(game(home, arguments).stdin(Stdio::null()).output().unwrap().status.success()))
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    println!("| | Turn 10 | Turn 10,000 | Resuming 100,000 commands |\n|---|---|---|---|");
    for (world, lines) in QUESTS {
        let (home, [early, late]) = (home(), turns(world, lines));
        fs::write(home.path().join("input"), begin(lines).to_owned() + &(lines.join("\n") + "\n").repeat(50_000))
            .unwrap();
        let input = File::open(home.path().join("input")).unwrap();
        game(&home, &format!("play {world} --seed 1")).stdin(input).stdout(Stdio::null()).status().unwrap();
        println!("| {world} | {early:.3} ms | {late:.3} ms | {:.0} ms |", launch(&home, "resume"));
    }
    let (home, row) = (home(), include_str!("../tests/formats/1/scores.jsonl").lines().next().unwrap());
    let mut row: Value = serde_json::from_str(row).unwrap();
    let line = |nth: u64| {
        (row["run"], row["score"]) = (format!("20260101-{nth:08x}").into(), (nth * 7919 % 5000).into());
        format!("{row}\n")
    };
    fs::write(home.path().join("scores.jsonl"), (0..100_000).map(line).collect::<String>()).unwrap();
    println!("\nOpening 100,000 scores: {:.0} ms", launch(&home, "scores"));
}
