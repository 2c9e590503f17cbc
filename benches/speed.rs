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

/// Makes the country, its lairs and the first map.
#[divan::bench]
fn deal_the_wilds(bencher: Bencher) {
    let (world, mut seeds) = (World::shipped("wilds").unwrap(), 1..);
    bencher.bench_local(|| world.start("normal", seeds.next().unwrap()).unwrap());
}
