//! The strongest trick known against `classic`, played through the library: lure every troll into
//! a dead end with a pile of two, pick the pile up, step out, and seal the door.
//!
//! `cargo run --release --example trap -- hard` prints how often it wins. It knows the layout, as
//! a player who has been here before does.

use mini_adventure::{Outcome, Reply, Run, World};
use serde_json::Value;

const GAMES: u64 = 1000;
/// Behind a stuck door, with no other way out.
const TRAP: &str = "Mintmaster's Study";
const MOST_COMMANDS: u32 = 6000;

struct Player {
    run: Run,
    last: Reply,
    facts: Value,
    commands: u32,
}

impl Player {
    /// Nothing, once the run is over or has gone on too long. A stand-off is always answered.
    fn say(&mut self, line: &str) -> Option<()> {
        self.commands += 1;
        self.last = self.run.send(line);
        self.facts = serde_json::from_str(&self.last.to_json()).ok()?;
        if self.facts["status"]["standoff"] == true {
            return self.say("throw axe at troll");
        }
        (self.last.outcome.is_none() && self.commands < MOST_COMMANDS).then_some(())
    }

    fn sees(&self, kind: &str) -> usize {
        self.facts["here"].as_array().map_or(0, |here| here.iter().filter(|thing| thing["kind"] == kind).count())
    }

    fn holds(&self, kind: &str) -> usize {
        self.last.inventory.iter().filter(|held| *held == kind).count()
    }

    /// Goes through any door that it can, picking up a potion and two axes but no gold.
    fn wander(&mut self, step: usize) -> Option<()> {
        for (tool, wanted) in [("potion", 1), ("axe", 2)] {
            if self.holds(tool) < wanted && self.sees(tool) > 0 {
                self.say(&format!("take {tool}"))?;
            }
        }
        let doors: Vec<Value> =
            self.facts["here"].as_array()?.iter().filter(|thing| thing["kind"] == "door").cloned().collect();
        let door = doors
            .iter()
            .find(|door| door["to"].is_null() && !step.is_multiple_of(3))
            .unwrap_or(&doors[step * step / 7 % doors.len()]);
        self.say(&format!("open door {0}. go door {0}", door["label"].as_str()?))?;
        if self.last.ok { Some(()) } else { self.say("wait") }
    }

    fn go_to(&mut self, place: &str) -> Option<()> {
        for step in 0.. {
            if self.last.place == place {
                break;
            }
            self.say(&format!("go to {place}"))?;
            if !self.last.ok {
                self.wander(step)?;
            }
        }
        Some(())
    }

    fn play(&mut self) -> Option<()> {
        self.say("view")?;
        // With no gold in hand there is no danger, so first see everything and get equipped.
        for step in 0.. {
            if step > 150 && self.holds("axe") > 0 && self.holds("potion") > 0 && self.last.place == TRAP {
                break;
            }
            self.wander(step)?;
        }
        // The nearest gold makes the bait.
        while self.holds("gold") < 2 {
            self.say("where is gold")?;
            let rows = self.last.text.lines().filter(|row| row.contains("away") || row.ends_with("here"));
            let place = rows.filter_map(|row| row.trim().split(':').next()).next()?.to_owned();
            self.go_to(&place)?;
            self.say("take gold then wait")?;
        }
        self.go_to(TRAP)?;
        // A potion would guard the pile, so it stays in hand. Waiting is never ambushed.
        self.say("drop all gold")?;
        let mut quiet = 0;
        while quiet < 120 {
            let before = self.sees("troll");
            self.say("wait")?;
            quiet = if self.sees("troll") > before { 0 } else { quiet + 1 };
        }
        self.say("take 2 gold")?;
        self.say("go A")?;
        self.say("close door")?;
        // The hints can finish a maze that has no trolls in it, if they keep out of the trap.
        loop {
            self.say("hint")?;
            let line =
                if self.last.text.contains("`open") && self.last.place == "Assay Office" { "wait" } else { "yes" };
            self.say(line)?;
        }
    }
}

fn main() -> Result<(), mini_adventure::Error> {
    let (world, level) = (World::shipped("classic")?, std::env::args().nth(1).unwrap_or("hard".to_owned()));
    let mut scores = Vec::new();
    for seed in 1..=GAMES {
        let run = world.start(&level, seed)?;
        let mut player = Player { last: run.opening().clone(), run, facts: Value::Null, commands: 0 };
        player.play();
        scores.extend((player.last.outcome == Some(Outcome::Won)).then_some(player.last.score));
    }
    let mean = scores.iter().sum::<i64>() / scores.len().max(1) as i64;
    println!("{level}: won {} of {GAMES}, scoring {mean} a win on average", scores.len());
    Ok(())
}
