//! The bots that keep to a rule of one line, and the laziest scripts.

use super::reckoning::Reckoning;
use super::{Sight, stop, typed};
use crate::quests::wager::{Stake, Wager};
use crate::quests::wilds::rogue::advice::nearest_clue;
use crate::quests::wilds::rogue::search::Step;
use crate::quests::wilds::rogue::state::TREASURES_TO_WIN;
use crate::quests::wilds::rogue::travel::DAY;
use crate::quests::wilds::rogue::view::{Sighted, Status};

/// With three treasures, another beast is hunted only if there are this many days to spare.
const DAYS_FOR_A_BEAST: i64 = 6;
/// `gossip` calls at any hamlet within this many squares that knows its map.
const HAMLET_IN_REACH: i32 = 20;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::quests::wilds::rogue) enum Rule {
    /// The nearest map; with none, the nearest beast that can't kill; and home when time is short.
    Nearest,
    /// The same, but the beast with the richest map.
    Richest,
    /// As `Nearest`, and a rumour of each map from any hamlet nearby.
    Gossip,
    /// The beast with the richest map first, at evens, and never mind the snow.
    Reckless,
}

fn has_enough(status: &Status) -> bool {
    status.treasures + status.carried >= TREASURES_TO_WIN
}

impl Rule {
    pub(super) fn choose(self, seen: &Sight) -> String {
        let status = &seen.status;
        let spare = status.season * DAY - status.hours - status.hours_home;
        let is_reckless = self == Self::Reckless;
        let can_fight = |hp: i64| is_reckless || Stake::SURVIVABLE.against(hp, 0) < status.hp.max(status.full_hp);
        let beasts = seen.here.iter().filter(|thing| thing.hp.is_some_and(can_fight));
        let beast = match self {
            Self::Nearest | Self::Gossip => beasts.min_by_key(|beast| beast.lie.distance),
            Self::Richest | Self::Reckless => beasts.max_by_key(|beast| beast.keeps.map(|prize| prize.points)),
        };
        let has_time = |beast: &Sighted| beast.lie.distance <= 1 || spare >= DAYS_FOR_A_BEAST * DAY;
        match (nearest_clue(status), beast) {
            (_, Some(beast)) if is_reckless && status.clues.len() + status.carried < 5 => self.hunt(beast, status),
            _ if !is_reckless && has_enough(status) && spare < 0 => stop(status),
            (Some(clue), _) => {
                let wants_a_rumour = self == Self::Gossip && clue.rumours == 0 && clue.matched().is_none();
                let hamlets = seen.here.iter().filter(|_| wants_a_rumour && status.coins >= status.traits.price);
                let mut hamlets =
                    hamlets.filter(|it| it.rumours.contains(&clue.map) && it.lie.distance <= HAMLET_IN_REACH);
                match hamlets.next() {
                    Some(hamlet) if hamlet.lie.distance == 0 => format!("ask {}", clue.map),
                    Some(hamlet) => format!("go to {}!", hamlet.name),
                    None => typed(clue, clue.plain_step(status)),
                }
            }
            (None, Some(beast)) if !is_reckless && has_time(beast) => self.hunt(beast, status),
            (None, _) => stop(status),
        }
    }

    fn hunt(self, beast: &Sighted, status: &Status) -> String {
        let monster = beast.hp.unwrap_or(1);
        let stake = if self == Self::Reckless { Stake::Points(monster.min(status.hp)) } else { Stake::SURVIVABLE };
        match Wager::new(stake, monster, status.hp).filter(|wager| self == Self::Reckless || !wager.could_kill()) {
            _ if beast.lie.distance > 1 => format!("hunt {}!", beast.name),
            Some(wager) => format!("wager {}", wager.typed()),
            None => "rest".to_owned(),
        }
    }
}

/// It never compares a place's signs with the map's. `dug` has the places that it has dug at.
pub(super) fn line_up(seen: &Sight, dug: &[String]) -> String {
    let status = &seen.status;
    let Some(clue) = nearest_clue(status).filter(|_| !has_enough(status)) else { return stop(status) };
    let mut undug = clue.suspects.iter().filter(|place| !dug.contains(&place.name));
    let step = match (undug.clone().find(|place| place.signs.is_some()), undug.next()) {
        (Some(visited), _) => clue.line_up(visited),
        (_, Some(place)) => Step::Try(place),
        _ => clue.look_about(&status.traits, true),
    };
    // The sea may bar the line of a wrong place.
    if seen.ok { typed(clue, step) } else { "dig".to_owned() }
}

/// It sets off, and then digs at every other step towards the middle of the part.
pub(super) fn dig_along(seen: &Sight) -> String {
    let status = &seen.status;
    let Some(clue) = nearest_clue(status).filter(|_| status.snow == 0) else { return stop(status) };
    match (clue.prize.part.middle() - Reckoning::of(seen).at).bearing() {
        _ if status.part != clue.prize.part || status.hours_home == 0 => typed(clue, Step::SetOut),
        Some(way) if seen.typed == "dig" => format!("go {way} 2!"),
        _ => "dig".to_owned(),
    }
}
