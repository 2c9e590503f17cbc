//! How the costs grow with the maze and with the run. `cargo bench` prints the table.
#![allow(clippy::unwrap_used, missing_docs)]

use std::fs::File;
use std::process::{Command, Stdio};

use divan::Bencher;
use mini_adventure::World;
use tempfile::TempDir;

const ROOMS: [usize; 3] = [14, 140, 1400];
const COMMANDS: usize = 100_000;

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

/// Pipes a long run of `classic` through line mode, to and fro with a look between.
fn play_long(home: &TempDir, flags: &str) {
    let input = home.path().join("input");
    std::fs::write(&input, "go A\nview\n".repeat(COMMANDS / 2)).unwrap();
    let status = binary(home, flags).stdin(File::open(input).unwrap()).stdout(Stdio::null()).status().unwrap();
    assert!(status.success());
}

#[divan::bench(args = ["play --seed 1", "play --seed 1 --no-save"], sample_count = 5, sample_size = 1)]
fn pipe_100_000_commands(bencher: Bencher, flags: &str) {
    bencher.with_inputs(|| TempDir::new().unwrap()).bench_refs(|home| play_long(home, flags));
}

#[divan::bench(sample_count = 10, sample_size = 1)]
fn resume_100_000_commands(bencher: Bencher) {
    let home = TempDir::new().unwrap();
    play_long(&home, "play --seed 1");
    bencher.bench(|| assert!(binary(&home, "resume").stdin(Stdio::null()).output().unwrap().status.success()));
}

/// Makes the country, its lairs and the first map.
#[divan::bench]
fn deal_the_wilds(bencher: Bencher) {
    let (world, mut seeds) = (World::shipped("wilds").unwrap(), 1..);
    bencher.bench_local(|| world.start("normal", seeds.next().unwrap()).unwrap());
}
