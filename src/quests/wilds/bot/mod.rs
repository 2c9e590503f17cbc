//! The bots of the Wilds. They type commands and see only JSON mode.
//!
//! Both find a spot by matching pictures. The careful one fights only when it is sure to win, or
//! failing that stakes all but one hit point. The reckless one stakes evens.

#[cfg(test)]
mod ears;
mod eyes;
#[cfg(test)]
mod nose;
#[cfg(test)]
mod trials;

use serde_json::Value;

use self::eyes::Eyes;
use super::maps::District;
use super::square::Square;
use super::state::TREASURES_TO_WIN;
use crate::engine::bot::{Bot, Temper};

fn figure(report: &Value, name: &str) -> i64 {
    report["status"][name].as_i64().unwrap_or(0)
}

fn text(report: &Value) -> &str {
    report["text"].as_str().unwrap_or_default()
}

fn position(report: &Value) -> Square {
    Square { north: figure(report, "north") as i32, east: figure(report, "east") as i32 }
}

/// The district that a map's heading names.
fn district(heading: &str) -> District {
    let (mut district, words) =
        (District { middle: Square::HOME, slack: 0 }, heading.lines().next().unwrap_or_default());
    for pair in words.split([' ', '.']).collect::<Vec<_>>().windows(2) {
        match (pair[0].parse::<i32>(), pair[1]) {
            (Ok(far), "north") => district.middle.north = far,
            (Ok(far), "south") => district.middle.north = -far,
            (Ok(far), "east") => district.middle.east = far,
            (Ok(far), "west") => district.middle.east = -far,
            (Ok(far), "squares") => district.slack = far,
            _ => {}
        }
    }
    district
}

fn go_to(square: Square) -> String {
    if square == Square::HOME { "go home".to_owned() } else { format!("go to {}", square.typed()) }
}

pub(super) struct WildsBot {
    careful: bool,
    /// The map being sought, and the search for it.
    search: Option<(String, Eyes)>,
    /// Where treasure had to be left.
    cache: Option<Square>,
    rested: bool,
}

impl WildsBot {
    pub(super) fn new(temper: Temper) -> Self {
        Self { careful: temper == Temper::Careful, search: None, cache: None, rested: false }
    }

    fn fight(&mut self, report: &Value) -> String {
        let (hp, foe) = (figure(report, "hp"), figure(report, "foe_hp"));
        let offered = text(report).contains("Your chances");
        let rested = std::mem::take(&mut self.rested) && report["ok"] == false;
        match () {
            () if foe > 0 && !self.careful => format!("wager {}!", foe.min(hp)),
            () if foe > 0 && hp >= 2 * foe => format!("wager {}", 2 * foe),
            () if foe > 0 && rested => format!("wager {}!", (hp - 1).max(1)),
            () if offered || text(report).contains("no tracks") => {
                self.rested = true;
                "rest".to_owned()
            }
            () => "hunt".to_owned(),
        }
    }
}

impl Bot for WildsBot {
    fn next(&mut self, report: &Value) -> String {
        let held = report["inventory"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let maps: Vec<&str> = held.filter(|name| name.ends_with(" map")).collect();
        let mut here = report["here"].as_array().into_iter().flatten();
        let lying = here.any(|thing| thing["kind"] == "treasure" || thing["kind"] == "map");
        let carried = figure(report, "carried");
        if lying && carried == 0 {
            return "take all".to_owned();
        }
        self.cache = if lying { Some(position(report)) } else { self.cache.filter(|&cache| cache != position(report)) };
        if figure(report, "treasures") + carried >= TREASURES_TO_WIN as i64 || self.cache.is_some() && carried > 0 {
            return "go home".to_owned();
        }
        self.search.take_if(|(name, _)| !maps.contains(&name.as_str()));
        match (self.cache, &mut self.search, maps.first()) {
            (Some(cache), ..) => go_to(cache),
            (_, Some((_, eyes)), _) => eyes.next(report),
            (_, _, Some(&name)) => {
                self.search = Some((name.to_owned(), Eyes::default()));
                format!("read {name} picture")
            }
            _ => self.fight(report),
        }
    }
}
