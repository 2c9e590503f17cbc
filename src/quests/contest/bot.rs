//! The Contest's bots. Both type commands and see only JSON mode.
//!
//! The careful one sees all that it can, takes the treasure, and fights the strongest first at the
//! best odds that it can afford. The reckless one fights whatever it meets, at three to one on.

use super::view::{Kind, Sighted, Status};
use crate::engine::play::{Bot, Observation};

#[derive(Clone)]
pub(super) struct ContestBot {
    careful: bool,
}

impl Bot<Sighted, Status> for ContestBot {
    fn new(style: &str) -> Self {
        Self { careful: style == "careful" }
    }

    fn choose(&mut self, seen: &Observation<Sighted, Status>) -> String {
        let things: Vec<&Sighted> = seen.here.iter().filter(|thing| thing.reachable).collect();
        let has_found_all = things.len() == seen.status.monsters + seen.status.treasures;
        if self.careful && !has_found_all && seen.typed != "explore all" {
            return "explore all".to_owned();
        }
        let monsters = things
            .iter()
            .filter_map(|&thing| if let Kind::Monster { hp } = thing.kind { Some((hp, thing)) } else { None });
        let foe = if self.careful {
            monsters.min_by_key(|&(hp, _)| -hp)
        } else {
            monsters.min_by_key(|(_, thing)| thing.distance)
        };
        match foe {
            _ if things.iter().any(|thing| matches!(thing.kind, Kind::Treasure { .. })) => "take all".to_owned(),
            Some((hp, foe)) => {
                let stake = if self.careful { 2 * hp } else { (3 * hp + 1) / 2 };
                format!("wager {}! on {}", stake.min(seen.status.hp), foe.name)
            }
            None => "explore".to_owned(),
        }
    }
}
