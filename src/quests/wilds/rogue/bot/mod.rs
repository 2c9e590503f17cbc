//! The bots of the `rogue` Wilds. They type commands, and go by the words of JSON mode: none looks at a picture.
//!
//! `careful` plans its season for score. The others keep to a rule of one line, or do as `hint` says.

mod careful;
mod plan;
mod reckoning;
mod thumb;
#[cfg(test)]
mod trials;

use self::thumb::Rule;
use super::clues::LINE;
use super::search::Step;
use super::view::{Clue, Sighted, Status};
use crate::engine::play::{Bot, Observation};

type Sight = Observation<Sighted, Status>;

#[derive(Clone)]
pub(super) enum ExpeditionBot {
    Careful,
    Thumb(Rule),
    /// Lines up with each likely place in turn, and digs there without comparing. It has the places that it has dug at.
    Lineup(Vec<String>),
    /// Sets off, and digs its way along wherever that leads.
    Digger,
    Hint,
}

impl Bot<Sighted, Status> for ExpeditionBot {
    const STYLES: &'static [&'static str] =
        &["careful", "reckless", "nearest", "richest", "thrifty", "gossip", "lineup", "digger", "hint"];
    const READS_PROSE: bool = false;

    fn new(style: &str) -> Self {
        match style {
            "reckless" => Self::Thumb(Rule::Reckless),
            "nearest" => Self::Thumb(Rule::Nearest),
            "richest" => Self::Thumb(Rule::Richest),
            "thrifty" => Self::Thumb(Rule::Thrifty),
            "gossip" => Self::Thumb(Rule::Gossip),
            "lineup" => Self::Lineup(Vec::new()),
            "digger" => Self::Digger,
            "hint" => Self::Hint,
            _ => Self::Careful,
        }
    }

    fn observe(&mut self, seen: &Sight) {
        if let (Self::Lineup(dug), "dig") = (self, seen.typed.as_str()) {
            let near = seen.status.clues.iter().flat_map(|clue| &clue.suspects).filter(|place| place.signs.is_some());
            let fresh =
                near.filter(|place| place.lie.due && !dug.contains(&place.name)).min_by_key(|place| place.lie.distance);
            dug.extend(fresh.filter(|place| place.lie.distance <= LINE as i32).map(|place| place.name.clone()));
        }
    }

    fn choose(&mut self, seen: &Sight) -> String {
        match (&*self, seen.status.terms.kits.first()) {
            (Self::Hint, _) => seen.following_hints(),
            (Self::Careful, _) => careful::choose(seen),
            (_, Some(kit)) => format!("kit {kit}"),
            (Self::Thumb(rule), _) => rule.choose(seen),
            (Self::Lineup(dug), _) => thumb::line_up(seen, dug),
            (Self::Digger, _) => thumb::dig_along(seen),
        }
    }
}

/// A step as a bot types it, with the mark that a late walk needs.
fn typed(clue: &Clue, step: Step) -> String {
    clue.command(step) + if matches!(step, Step::Dig | Step::Climb) { "" } else { "!" }
}

fn stop(status: &Status) -> String {
    if status.hours_home == 0 { "retire!" } else { "go home" }.to_owned()
}
