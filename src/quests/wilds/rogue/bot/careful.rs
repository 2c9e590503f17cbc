//! The careful bot: it follows the first step of its plan, and plans again after every command.

use super::plan::{Errand, Planner, Prospect};
use super::reckoning::Reckoning;
use super::{Sight, stop, typed};
use crate::quests::wager::{Stake, Wager};
use crate::quests::wilds::rogue::rules::{CLIMB_SIGHT, fight_hours, rest_gain};
use crate::quests::wilds::rogue::search::Step;
use crate::quests::wilds::rogue::travel::DAY;
use crate::quests::wilds::rogue::view::{Clue, Kind, Sighted};

/// About what an hour is worth in points, for weighing a rumour's price.
const POINTS_AN_HOUR: f64 = 3.5;

pub(super) fn choose(seen: &Sight) -> String {
    let status = &seen.status;
    let score_with = |dials| {
        let planner = Planner::new(seen, dials);
        planner.best(planner.start).1
    };
    let kits = status.terms.kits.iter().zip(status.kit_traits.iter().copied().map(score_with));
    if let Some((kit, _)) = kits.max_by(|one, other| one.1.total_cmp(&other.1)) {
        return format!("kit {kit}");
    }
    let planner = Planner::new(seen, status.traits);
    if let Some(command) = rumour_here(seen, &planner) {
        return command;
    }
    match planner.best(planner.start).0 {
        Errand::Home => stop(status),
        Errand::Map(nth) => follow(seen, &status.clues[nth], &planner),
        Errand::Beast(nth) if seen.here[nth].lie.distance > 1 => format!("hunt {}!", seen.here[nth].name),
        Errand::Beast(nth) => fight(seen, nth, &planner),
    }
}

/// The hours that one more rumour of a map would save, less its price.
fn rumour_gain(seen: &Sight, clue: &Clue, planner: &Planner) -> f64 {
    let dials = &seen.status.traits;
    if seen.status.coins < dials.price || clue.matched().is_some() {
        return f64::NEG_INFINITY;
    }
    let left = (dials.gossip as usize).saturating_sub(clue.rumours).max(1);
    let saved = planner.pace.search_for(clue) - planner.pace.search(left, 0);
    saved * planner.pace.slowness(seen.status.weight) - (dials.price * dials.coin) as f64 / POINTS_AN_HOUR
}

fn rumour_here(seen: &Sight, planner: &Planner) -> Option<String> {
    let hamlet = seen.here.iter().find(|thing| thing.kind == Kind::Hamlet && thing.lie.distance == 0)?;
    let is_worth_it = |clue: &&Clue| hamlet.rumours.contains(&clue.map) && rumour_gain(seen, clue, planner) > 0.0;
    seen.status.clues.iter().find(is_worth_it).map(|clue| format!("ask {}", clue.map))
}

fn follow(seen: &Sight, clue: &Clue, planner: &Planner) -> String {
    let (status, reckoning, pace) = (&seen.status, Reckoning::of(seen), planner.pace);
    if let Some(place) = clue.matched() {
        return typed(clue, clue.line_up(place));
    }
    let site = reckoning.site(clue);
    let detour = |hamlet: &Sighted| {
        let by = reckoning.thing(hamlet);
        (pace.walk(reckoning.at, by) + pace.walk(by, site) - pace.walk(reckoning.at, site))
            * pace.slowness(status.weight)
    };
    let hamlets = seen.here.iter().filter(|thing| thing.lie.distance > 0 && thing.rumours.contains(&clue.map));
    let hamlet = hamlets.min_by(|one, other| detour(one).total_cmp(&detour(other)));
    if let Some(hamlet) = hamlet.filter(|hamlet| detour(hamlet) < rumour_gain(seen, clue, planner)) {
        return format!("go to {}!", hamlet.name);
    }
    // A climb pays if it would show much of what is unseen, or if the only place known is a long way off.
    let reach = (CLIMB_SIGHT * status.traits.sight) as i32;
    let in_reach: usize = clue.unseen.iter().filter(|side| side.distance < reach).map(|side| side.plots).sum();
    let unseen: usize = clue.unseen.iter().map(|side| side.plots).sum();
    let finds = (clue.prize.places - clue.suspects.len()) as f64 * in_reach as f64 / unseen.max(1) as f64;
    let climbing = status.traits.climb as f64 / pace.slowness(status.weight);
    let step = match clue.untried().next() {
        Some(place) if finds >= 2.0 && pace.stroll(place.lie.distance.into()) > 3.0 * climbing => Step::Climb,
        Some(place) => Step::Try(place),
        None if finds >= 0.5 && climbing < finds * pace.stroll(4.0) => Step::Climb,
        None => clue.look_about(&status.traits, false),
    };
    typed(clue, step)
}

/// The stake, or the day's rest, after which the plan is likely to score most.
fn fight(seen: &Sight, beast: usize, planner: &Planner) -> String {
    let (status, monster) = (&seen.status, seen.here[beast].hp.unwrap_or(1));
    let winner = planner.having_beaten(beast);
    let score = |planner: &Planner, hours: i64, hp: i64| {
        let mut after: Prospect = planner.start;
        (after.hours, after.hp) = (after.hours + hours as f64, hp);
        planner.best(after).1
    };
    let weigh = |wager: Wager| {
        let (chance, hours) = (wager.chance() as f64 / 1000.0, fight_hours(wager, &status.traits));
        let lost =
            if wager.after_loss() == 0 { planner.if_killed() } else { score(planner, hours, wager.after_loss()) };
        let won = score(&winner, hours, status.hp + wager.growth());
        (format!("wager {}", wager.typed()), chance * won + (1.0 - chance) * lost)
    };
    let stakes = [Stake::SURE, Stake::Share(1800), Stake::SURVIVABLE, Stake::Points(status.hp.min(2 * monster))];
    let wagers = stakes.into_iter().filter_map(|stake| Wager::new(stake, monster, status.hp)).map(weigh);
    let rested = (status.hp + rest_gain(status.full_hp)).min(status.full_hp);
    let rest = (rested > status.hp).then(|| ("rest".to_owned(), score(planner, DAY, rested)));
    wagers
        .chain(rest)
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .map_or_else(|| stop(status), |(command, _)| command)
}
