//! Puzzles are not for bots, so the Realm's follow `hint`. The reckless one now and then drops everything and leaves.

use super::view::{Sighted, Status};
use crate::engine::play::{Bot, Observation};

#[derive(Clone)]
pub(crate) struct HintFollower {
    reckless: bool,
    steps: usize,
}

impl Bot<Sighted, Status> for HintFollower {
    fn new(style: &str) -> Self {
        Self { reckless: style == "reckless", steps: 0 }
    }

    fn choose(&mut self, seen: &Observation<Sighted, Status>) -> String {
        let Some(step) = seen.offer.as_ref().filter(|step| seen.typed == "hint" && *step != "hint") else {
            return "hint".to_owned();
        };
        self.steps += 1;
        let wanders = self.reckless && self.steps.is_multiple_of(13) && self.steps < 60;
        if wanders { "drop all. journey east" } else { step }.to_owned()
    }
}
