//! The Contest's bots. Both type commands and see only JSON mode.
//!
//! The careful one sees all that it can, takes the treasure, and fights the strongest first at the
//! best odds that it can afford. The reckless one fights whatever it meets, at three to one on.

use serde::Deserialize;
use serde_json::Value;

use crate::engine::bot::{Bot, Temper};

#[derive(Deserialize)]
struct Thing {
    name: String,
    /// Only a monster has any.
    hp: Option<i64>,
    distance: usize,
    reachable: bool,
}

pub(super) struct ContestBot {
    careful: bool,
    /// Whether it has looked round since a way was last opened.
    explored: bool,
}

impl ContestBot {
    pub(super) fn new(temper: Temper) -> Self {
        Self { careful: temper == Temper::Careful, explored: false }
    }
}

impl Bot for ContestBot {
    fn next(&mut self, report: &Value) -> String {
        let (mut things, status) = (Vec::<Thing>::deserialize(&report["here"]).unwrap_or_default(), &report["status"]);
        let left = ["monsters", "treasures"].map(|key| status[key].as_u64().unwrap_or(0) as usize);
        things.retain(|thing| thing.reachable);
        if self.careful && things.len() < left[0] + left[1] && !std::mem::replace(&mut self.explored, true) {
            return "explore all".to_owned();
        }
        let monsters = things.iter().filter_map(|thing| Some((thing.hp?, thing)));
        let foe = if self.careful {
            monsters.min_by_key(|&(hp, _)| -hp)
        } else {
            monsters.min_by_key(|(_, thing)| thing.distance)
        };
        self.explored = false;
        match foe {
            _ if things.iter().any(|thing| thing.hp.is_none()) => "take all".to_owned(),
            Some((hp, foe)) => {
                let stake = if self.careful { 2 * hp } else { (3 * hp + 1) / 2 };
                format!("wager {}! on {}", stake.min(status["hp"].as_i64().unwrap_or(1)), foe.name)
            }
            None => "explore".to_owned(),
        }
    }
}
