//! Does it pay to rest or farm in the Descent?
//!
//! `cargo run --release --example linger` prints the table in `docs/descent.md`. The player does
//! what `hint` says, except that it gathers gold and waits until it has spent so many turns on the floor.

use mini_adventure::{Outcome, World};
use rayon::prelude::*;
use serde_json::Value;

const GAMES: u64 = 1000;
const LONGEST_GAME: u32 = 20_000;
const STAYS: [u64; 5] = [0, 50, 100, 300, u64::MAX];

/// Whether the game was won, and its score.
fn play(world: &World, seed: u64, stay: u64) -> Option<(bool, i64)> {
    let mut run = world.start("normal", seed).ok()?;
    loop {
        let hint = run.send("hint");
        let facts: Value = serde_json::from_str(&hint.to_json()).ok()?;
        let gold = facts["here"].as_array()?.iter().any(|thing| thing["kind"] == "gold");
        let reply = match hint.text.contains("Staying only") && facts["status"]["lingered"].as_u64()? < stay {
            true => Some(run.send(if gold { "take gold" } else { "wait" }))
                .filter(|reply| reply.ok)
                .unwrap_or_else(|| run.send("wait")),
            false => run.send("yes"),
        };
        assert!(reply.turn < LONGEST_GAME, "seed {seed} can be waited out for ever");
        if let Some(outcome) = reply.outcome {
            return Some((outcome == Outcome::Won, reply.score));
        }
    }
}

fn main() -> Result<(), mini_adventure::Error> {
    let world = World::shipped("descent")?;
    println!("| Turns spent on each floor | Wins | Mean score |\n|---|---|---|");
    for stay in STAYS {
        let games: Vec<(bool, i64)> = (1..=GAMES).into_par_iter().filter_map(|seed| play(&world, seed, stay)).collect();
        let wins = 100.0 * games.iter().filter(|game| game.0).count() as f64 / games.len() as f64;
        let name = match stay {
            0 => "No more than are needed".to_owned(),
            u64::MAX => "For ever".to_owned(),
            turns => format!("At least {turns}"),
        };
        println!("| {name} | {wins:.1} % | {} |", games.iter().map(|game| game.1).sum::<i64>() / games.len() as i64);
    }
    Ok(())
}
