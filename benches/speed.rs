//! How the costs grow with the maze. `cargo bench --bench speed` prints the table.
#![allow(clippy::unwrap_used, missing_docs)]

use std::process::Command;

use divan::Bencher;
use mini_adventure::World;
use tempfile::TempDir;

const ROOMS: [usize; 3] = [14, 140, 1400];

fn main() {
    divan::main();
}

fn binary(home: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mini-adventure"));
    command.args(arguments.split(' ')).env("MINI_ADVENTURE_HOME", home.path());
    command
}

fn maze(rooms: usize) -> Vec<u8> {
    binary(&TempDir::new().unwrap(), &format!("generate --seed 1 --rooms {rooms}")).output().unwrap().stdout
}

#[divan::bench(args = ROOMS)]
fn load(bencher: Bencher, rooms: usize) {
    let file = maze(rooms);
    bencher.bench(|| World::parse(&file).unwrap());
}

#[divan::bench(args = ROOMS)]
fn deal(bencher: Bencher, rooms: usize) {
    let world = World::parse(maze(rooms)).unwrap();
    bencher.bench(|| world.start("normal", 1).unwrap());
}

#[divan::bench(args = ROOMS)]
fn turn(bencher: Bencher, rooms: usize) {
    let mut run = World::parse(maze(rooms)).unwrap().start("normal", 1).unwrap();
    bencher.bench_local(|| assert!(run.send("go A").turn > 0));
}

/// Lines of the careful bot's first games, so that gold is carried, monsters are fought and maps are followed.
#[divan::bench(args = ["classic", "contest", "descent", "wilds"].into_iter().flat_map(|world| ["normal", "rogue"].map(|level| format!("{world} {level}"))))]
fn turn_of_a_quest(bencher: Bencher, world_and_level: &str) {
    let (name, level) = world_and_level.split_once(' ').unwrap();
    let world = World::shipped(name).unwrap();
    let script = |seed: u64| {
        let flags = ["simulate", name, "--watch", "--level", level, "--seed", &seed.to_string()];
        let watched = std::process::Command::new(env!("CARGO_BIN_EXE_mini-adventure")).args(flags).output().unwrap();
        let text = String::from_utf8(watched.stdout).unwrap();
        let lines = text.lines().filter_map(|line| line.strip_prefix("Player> ")).filter(|&line| line != "journal");
        lines.take(30).map(str::to_owned).collect::<Vec<_>>()
    };
    let scripts: Vec<(u64, Vec<String>)> = (1..=20).map(|seed| (seed, script(seed))).collect();
    bencher
        .counter(scripts.iter().map(|(_, lines)| lines.len()).sum::<usize>())
        .with_inputs(|| scripts.iter().map(|(seed, _)| world.start(level, *seed).unwrap()).collect::<Vec<_>>())
        .bench_local_refs(|runs| {
            for (run, (_, lines)) in runs.iter_mut().zip(&scripts) {
                assert!(lines.iter().map(|line| run.send(line).turn).max() > Some(0));
            }
        });
}

/// The careful bot's first tours, as the seed and each line with the quest that it leaves the player in.
fn tours() -> Vec<(u64, Vec<(String, String)>)> {
    let world = World::shipped("tour").unwrap();
    let tour = |seed: u64| {
        let watched =
            binary(&TempDir::new().unwrap(), &format!("simulate tour --watch --seed {seed}")).output().unwrap();
        let (text, mut run) = (String::from_utf8(watched.stdout).unwrap(), world.start("normal", seed).unwrap());
        let with_quest = |line: &str| {
            let reply: serde_json::Value = serde_json::from_str(&run.send(line).to_json()).unwrap();
            (line.to_owned(), reply["tour"]["quest"].as_str().unwrap_or("town").to_owned())
        };
        (seed, text.lines().filter_map(|line| line.strip_prefix("Player> ")).map(with_quest).collect())
    };
    (1..=30).map(tour).collect()
}

/// Times one line at a time, of those that are wanted, by the part of the tour before and after. Each is played up to afresh.
fn bench_lines(bencher: Bencher, is_wanted: impl Fn(&str, &str) -> bool) {
    let (world, tours) = (World::shipped("tour").unwrap(), tours());
    let places = tours.iter().flat_map(|(seed, lines)| (1..lines.len()).map(move |nth| (*seed, lines, nth)));
    let places: Vec<_> = places
        .filter(|&(_, lines, nth)| is_wanted(&lines[nth - 1].1, &lines[nth].1) && lines[nth].0 != "journal")
        .collect();
    let mut places = places.iter().step_by(places.len().div_ceil(100)).cycle();
    let played_up_to = || {
        let &(seed, lines, nth) = places.next().unwrap();
        let mut run = world.start("normal", seed).unwrap();
        lines[..nth].iter().for_each(|(line, _)| drop(run.send(line)));
        (run, &lines[nth].0)
    };
    let played_up_to = std::cell::RefCell::new(played_up_to);
    bencher.with_inputs(|| played_up_to.borrow_mut()()).bench_local_refs(|(run, line)| run.send(line));
}

/// Setting out on a leg of each quest, and coming back from any.
#[divan::bench(args = ["maze", "contest", "descent", "wilds", "puzzle", "town"], sample_size = 1)]
fn changing_legs(bencher: Bencher, to: &str) {
    bench_lines(bencher, |before, after| before != after && after == to);
}

/// To set beside `turn_of_a_quest`.
#[divan::bench(args = ["maze", "contest", "descent", "wilds"], sample_size = 1)]
fn turn_of_a_leg(bencher: Bencher, quest: &str) {
    bench_lines(bencher, |before, after| before == quest && after == quest);
}

/// Makes the country, its lairs and the first map.
#[divan::bench]
fn deal_the_wilds(bencher: Bencher) {
    let (world, mut seeds) = (World::shipped("wilds").unwrap(), 1..);
    bencher.bench_local(|| world.start("normal", seeds.next().unwrap()).unwrap());
}
