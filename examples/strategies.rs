//! Which way of wagering reaches the Contest's top rank most often?
//!
//! `cargo run --release --example strategies -- normal` prints the table in `docs/contest.md`.
//! Every strategy looks round and takes the treasure first, as far as the monsters allow.

use mini_adventure::{Outcome, World};
use rayon::prelude::*;
use serde_json::Value;

const GAMES: u64 = 1000;
const TOP_RANK: i64 = 27_000;
/// What a win pays at the least stake that a loss can be survived at.
const BOLD_POINTS: i64 = 250;

/// What a strategy can see when it chooses a stake.
struct Fight {
    hp: i64,
    monster: i64,
    score: i64,
    /// This one included.
    fights_left: i64,
    treasure_left: i64,
}

impl Fight {
    fn at(&self, percent: i64) -> i64 {
        (2 * self.monster * percent + 99) / 100
    }

    /// Whether the fights after this one would be enough, if they were all bold.
    fn can_spare(&self) -> bool {
        self.score + self.treasure_left + BOLD_POINTS * (self.fights_left - 1) >= TOP_RANK
    }

    fn has_arrived(&self) -> bool {
        self.score + self.treasure_left >= TOP_RANK
    }
}

/// A name, whether it fights the strongest first, and its stake.
type Strategy = (&'static str, bool, fn(&Fight) -> i64);

const STRATEGIES: [Strategy; 8] = [
    ("Always sure", true, |fight| fight.at(100)),
    ("Always 90 %", true, |fight| fight.at(90)),
    ("Always 75 %", true, |fight| fight.at(75)),
    ("Always 75 %, weakest first", false, |fight| fight.at(75)),
    ("Always 50 %", true, |fight| fight.at(50)),
    ("75 % until the rank is safe, then sure", true, |fight| fight.at(if fight.has_arrived() { 100 } else { 75 })),
    ("75 %, but sure when a loss would leave under twice the monster", true, |fight| {
        fight.at(if fight.has_arrived() || fight.hp - fight.at(75) < fight.at(100) { 100 } else { 75 })
    }),
    ("The same, but sure only while there are points to spare", true, |fight| {
        let tight = fight.hp - fight.at(75) < fight.at(100);
        fight.at(if fight.has_arrived() || (tight && fight.can_spare()) { 100 } else { 75 })
    }),
];

/// Whether the game was cleared, and its score.
fn play(world: &World, level: &str, seed: u64, &(_, strongest_first, stake): &Strategy) -> Option<(bool, i64)> {
    let mut run = world.start(level, seed).ok()?;
    let treasure_worth = if level == "normal" { 1500 } else { 500 };
    loop {
        run.send("explore all");
        let reply = run.send("take all");
        let facts: Value = serde_json::from_str(&reply.to_json()).ok()?;
        let status = |key: &str| facts["status"][key].as_i64();
        let monsters = facts["here"]
            .as_array()?
            .iter()
            .filter(|thing| thing["reachable"] == true)
            .filter_map(|thing| Some((thing["hp"].as_i64()?, thing["name"].as_str()?)));
        let reply = match monsters.min_by_key(|&(hp, _)| if strongest_first { -hp } else { hp }) {
            Some((monster, name)) if reply.outcome.is_none() => {
                let (hp, levels_left) = (status("hp")?, 5 - status("level")?);
                let fight = Fight {
                    hp,
                    monster,
                    score: reply.score,
                    fights_left: status("monsters")? + 18 * levels_left,
                    treasure_left: treasure_worth * levels_left,
                };
                // A stake of all but a little is no better than a stake of all.
                let stake = Some(stake(&fight)).filter(|&stake| stake < hp).unwrap_or(hp.min(2 * monster));
                run.send(&format!("wager {stake}! on {name}"))
            }
            _ => reply,
        };
        if let Some(outcome) = reply.outcome {
            return Some((outcome == Outcome::Won, reply.score));
        }
    }
}

fn main() -> Result<(), mini_adventure::Error> {
    let (world, level) = (World::shipped("contest")?, std::env::args().nth(1).unwrap_or("normal".to_owned()));
    world.start(&level, 1)?;
    println!("| Stakes on `{level}` | Cleared | Reached 27,000 | Mean score |\n|---|---|---|---|");
    for strategy in &STRATEGIES {
        let games: Vec<(bool, i64)> =
            (1..=GAMES).into_par_iter().filter_map(|seed| play(&world, &level, seed, strategy)).collect();
        let percent = |count: usize| 100.0 * count as f64 / games.len() as f64;
        let [cleared, top] =
            [games.iter().filter(|game| game.0).count(), games.iter().filter(|game| game.1 >= TOP_RANK).count()]
                .map(percent);
        println!(
            "| {} | {cleared:.1} % | {top:.1} % | {} |",
            strategy.0,
            games.iter().map(|game| game.1).sum::<i64>() / games.len() as i64
        );
    }
    Ok(())
}
