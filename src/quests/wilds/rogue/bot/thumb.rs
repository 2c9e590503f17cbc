//! The bots that keep to a rule of one line, and the laziest scripts.

use super::reckoning::{Pace, Reckoning};
use super::{Sight, stop, typed};
use crate::quests::wager::{Stake, Wager};
use crate::quests::wilds::land::Square;
use crate::quests::wilds::rogue::advice::nearest_clue;
use crate::quests::wilds::rogue::search::Step;
use crate::quests::wilds::rogue::travel::DAY;
use crate::quests::wilds::rogue::view::{Clue, Prize, Sighted, Status};

/// `gossip` calls at any hamlet within this many squares that knows its map.
const HAMLET_IN_REACH: i32 = 20;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::quests::wilds::rogue) enum Rule {
    /// Of the maps and the beasts that can't kill, whichever treasure is nearest, while there is time for it.
    Nearest,
    /// The same, but the richest.
    Richest,
    /// The same, but the most points for the time.
    Thrifty,
    /// As `Thrifty`, with a rumour of each map from any hamlet nearby.
    Gossip,
    /// The richest, at evens, and never mind the snow.
    Reckless,
}

#[derive(Clone, Copy)]
enum Target<'a> {
    Map(&'a Clue),
    Beast(&'a Sighted),
}

impl Rule {
    pub(super) fn choose(self, seen: &Sight) -> String {
        match self.target(seen) {
            Some(Target::Map(clue)) => self.follow(clue, seen),
            Some(Target::Beast(beast)) => self.hunt(beast, &seen.status),
            None => stop(&seen.status),
        }
    }

    fn target(self, seen: &Sight) -> Option<Target<'_>> {
        let (status, reckoning, pace) = (&seen.status, Reckoning::of(seen), Pace::new(seen.status.traits));
        let maps = status.clues.iter().map(|clue| {
            let site = reckoning.site(clue);
            (Target::Map(clue), clue.prize, site, pace.walk(reckoning.at, site) + pace.search_for(clue))
        });
        let beasts =
            seen.here.iter().filter(|thing| self == Self::Reckless || status.can_fight(thing)).filter_map(|beast| {
                let (prize, lair) = (beast.keeps?, reckoning.thing(beast));
                let walks = pace.walk(reckoning.at, lair) + pace.walk(lair, prize.part.middle());
                Some((
                    Target::Beast(beast),
                    prize,
                    prize.part.middle(),
                    walks + pace.search(prize.places, prize.places),
                ))
            });
        let merit = |(target, prize, site, walking): (_, Prize, Square, f64)| {
            let hours = walking * pace.slowness(status.weight) + status.traits.dig as f64;
            let home = hours + pace.walk(site, Square::HOME) * pace.slowness(status.weight + prize.weight);
            let has_time = status.hours + home as i64 <= status.season * DAY;
            let merit = match self {
                Self::Nearest => -hours,
                Self::Richest | Self::Reckless => prize.points as f64,
                Self::Thrifty | Self::Gossip => (prize.points + status.traits.extra) as f64 / hours,
            };
            let is_wanted = has_time || self == Self::Reckless || !status.has_enough();
            is_wanted.then_some((target, has_time, if has_time { merit } else { -hours }))
        };
        let best = maps
            .chain(beasts)
            .filter_map(merit)
            .max_by(|one, other| one.1.cmp(&other.1).then(one.2.total_cmp(&other.2)));
        best.map(|(target, ..)| target)
    }

    fn follow(self, clue: &Clue, seen: &Sight) -> String {
        let status = &seen.status;
        let wants_a_rumour = self == Self::Gossip && clue.rumours == 0 && clue.matched().is_none();
        let mut hamlets = seen.here.iter().filter(|_| wants_a_rumour && status.coins >= status.traits.price);
        match hamlets.find(|hamlet| hamlet.rumours.contains(&clue.map) && hamlet.lie.distance <= HAMLET_IN_REACH) {
            Some(hamlet) if hamlet.lie.distance == 0 => format!("ask {}", clue.map),
            Some(hamlet) => format!("go to {}!", hamlet.name),
            None => typed(clue, clue.plain_step(status)),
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
    let Some(clue) = nearest_clue(status).filter(|_| !status.has_enough()) else { return stop(status) };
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
