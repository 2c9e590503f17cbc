//! Prints the tables behind a tour's estimates. They are not run with the tests; `docs/writing-tours.md` has the command.
//!
//! `TOUR` is the file, `SEED` the first seed, and `GAMES` the number of legs for each row. `QUEST` keeps the quests whose
//! names contain it, and `HEALTH` is what each job begins with.

use std::env::var;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use crate::content;
use crate::quests::tour_measures;

fn file() -> Arc<str> {
    let path = var("TOUR").unwrap_or("mazes/tour.toml".to_owned());
    content::read_file(Path::new(&path), false).unwrap().unwrap_or_else(|faults| panic!("{faults}")).0.text
}

fn number(name: &str) -> Option<u64> {
    var(name).ok().map(|value| value.parse().unwrap())
}

fn seeds() -> Range<u64> {
    let first = number("SEED").unwrap_or(1);
    first..first + number("GAMES").unwrap_or(200)
}

#[test]
#[ignore = "a measurement"]
fn tour_jobs() {
    let health = number("HEALTH").map(|health| health as i64);
    println!("{}", tour_measures::jobs(&file(), &var("QUEST").unwrap_or_default(), health, seeds()).join("\n"));
}

#[test]
#[ignore = "a measurement"]
fn tour_gear() {
    println!("{}", tour_measures::gear(&file(), &var("QUEST").unwrap_or_default(), seeds()).join("\n"));
}
