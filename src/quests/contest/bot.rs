//! The Contest's bots. They type commands and see only JSON mode.
//!
//! The careful and the timid one see all that they can, take the treasure, and fight the strongest first. The careful
//! one plays for score, and the timid one takes the best odds that it can afford. The reckless one fights whatever it
//! meets, at three to one on.

use super::rules::LEVELS;
use super::view::{Kind, Sighted, Status};
use crate::engine::play::{Bot, Observation};
use crate::quests::wager::{Stake, Wager};

/// The careful bot risks a stake only if a loss would leave it that stake again, and this much more.
const RESERVE: i64 = 100;
/// With this few monsters left in the Contest, it has nothing to keep a reserve for.
const LAST_FIGHTS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ContestBot {
    Careful,
    Timid,
    Reckless,
}

impl ContestBot {
    fn stake(self, monster: i64, status: &Status) -> i64 {
        let [bold, sure] = [Stake::SURVIVABLE, Stake::SURE].map(|stake| stake.against(monster, status.hp));
        let is_nearly_over = status.level == LEVELS && status.monsters <= LAST_FIGHTS;
        let can_afford_a_loss = status.hp - bold >= if is_nearly_over { 1 } else { bold + RESERVE };
        let is_bold = self == Self::Reckless || (self == Self::Careful && can_afford_a_loss);
        status.hp.min(if is_bold { bold } else { sure })
    }
}

impl Bot<Sighted, Status> for ContestBot {
    const STYLES: &'static [&'static str] = &["careful", "reckless", "timid"];
    const READS_PROSE: bool = false;

    fn new(style: &str) -> Self {
        match style {
            "careful" => Self::Careful,
            "timid" => Self::Timid,
            _ => Self::Reckless,
        }
    }

    fn choose(&mut self, seen: &Observation<Sighted, Status>) -> String {
        let things: Vec<&Sighted> = seen.here.iter().filter(|thing| thing.reachable).collect();
        let has_found_all = things.len() == seen.status.monsters + seen.status.treasures;
        if *self != Self::Reckless && !has_found_all && seen.typed != "explore all" {
            return "explore all".to_owned();
        }
        let monsters = things
            .iter()
            .filter_map(|&thing| if let Kind::Monster { hp } = thing.kind { Some((hp, thing)) } else { None });
        let foe = if *self != Self::Reckless {
            monsters.min_by_key(|&(hp, _)| -hp)
        } else {
            monsters.min_by_key(|(_, thing)| thing.distance)
        };
        match foe {
            _ if things.iter().any(|thing| matches!(thing.kind, Kind::Treasure { .. })) => "take all".to_owned(),
            Some((monster, foe)) => {
                let wager = Wager { stake: self.stake(monster, &seen.status), monster, hp: seen.status.hp };
                format!("wager {} on {}", wager.typed(), foe.name)
            }
            None => "explore".to_owned(),
        }
    }
}
