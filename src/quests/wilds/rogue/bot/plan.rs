//! The careful bot's plan: the order of maps and beasts that is likely to score most before the snow.

use super::Sight;
use super::reckoning::{Pace, Reckoning};
use crate::quests::wager::{Stake, Wager};
use crate::quests::wilds::land::Square;
use crate::quests::wilds::rogue::dials::Dials;
use crate::quests::wilds::rogue::ending::extras;
use crate::quests::wilds::rogue::rules::{fight_hours, rest_gain};
use crate::quests::wilds::rogue::travel::{DAY, snow_chance};
use crate::quests::wilds::rogue::view::Prize;

/// After its first step, a plan weighs only this many of the jobs, those that pay best by the hour.
const BREADTH: usize = 3;
/// How far out the time for one search may be, in hours.
const SEARCH_SPREAD: f64 = 30.0;

/// A map to follow, after beating its beast if it has one.
#[derive(Clone, Copy)]
struct Job {
    errand: Errand,
    /// Its lair and its hit points.
    beast: Option<(Square, i64)>,
    site: Square,
    search: f64,
    is_certain: bool,
    prize: Prize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Errand {
    /// By its place in `clues`.
    Map(usize),
    /// By its place in `here`.
    Beast(usize),
    Home,
}

/// How things would stand after some jobs.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    at: Square,
    /// Known exactly, until the plan has moved.
    hours_home: Option<f64>,
    pub(super) hours: f64,
    pub(super) hp: i64,
    /// A bit for each job that is done.
    done: u32,
    searches: f64,
    home: usize,
    carried: usize,
    /// Points that no snow can take, and those in the pack.
    banked: i64,
    at_risk: i64,
    weight: i64,
    has_called_home: bool,
}

#[derive(Clone)]
pub(super) struct Planner {
    jobs: Vec<Job>,
    pub(super) pace: Pace,
    dials: Dials,
    season: i64,
    now: i64,
    full_hp: i64,
    coins: i64,
    pub(super) start: Prospect,
}

impl Planner {
    /// `dials` are those in force, or those that a kit would bring.
    pub(super) fn new(seen: &Sight, dials: Dials) -> Self {
        let (status, reckoning, pace) = (&seen.status, Reckoning::of(seen), Pace::new(dials));
        let rescaled = |prize: Prize| Prize { points: prize.points * dials.worth / status.traits.worth, ..prize };
        let coins = status.coins + dials.coins - status.traits.coins;
        // Most searches can be cut short by a rumour, at the price of a detour.
        let with_rumours = |search: f64| {
            let told = pace.search(dials.gossip as usize, 0) + pace.stroll(10.0);
            if coins >= dials.price && told < search { (search + told) / 2.0 } else { search }
        };
        let maps = status.clues.iter().enumerate().map(|(nth, clue)| Job {
            errand: Errand::Map(nth),
            beast: None,
            site: reckoning.site(clue),
            search: if clue.prize.part == status.part {
                pace.search_for(clue)
            } else {
                with_rumours(pace.search_for(clue))
            },
            is_certain: clue.matched().is_some() || clue.prize.places == 1,
            prize: rescaled(clue.prize),
        });
        let beasts = seen.here.iter().enumerate().filter_map(|(nth, thing)| {
            let (prize, beast) = (rescaled(thing.keeps?), Some((reckoning.thing(thing), thing.hp?)));
            let search = with_rumours(pace.search(prize.places, prize.places));
            Some(Job { errand: Errand::Beast(nth), beast, site: prize.part.middle(), search, is_certain: false, prize })
        });
        let full_hp = status.full_hp * dials.health / status.traits.health;
        let start = Prospect {
            at: reckoning.at,
            hours_home: Some(status.hours_home as f64),
            hours: status.hours as f64,
            hp: status.hp + full_hp - status.full_hp,
            done: 0,
            searches: 0.0,
            home: status.treasures,
            carried: status.carried,
            banked: status.home_points,
            at_risk: status.carried_points,
            weight: status.weight,
            has_called_home: false,
        };
        let season = status.season + dials.days - status.traits.days;
        Self { jobs: maps.chain(beasts).collect(), pace, dials, season, now: status.hours, full_hp, coins, start }
    }

    /// The first step of the best plan, and what that plan is likely to score.
    pub(super) fn best(&self, from: Prospect) -> (Errand, f64) {
        self.best_of(from, self.jobs.len())
    }

    /// The same plan, for someone who has just beaten a beast.
    pub(super) fn having_beaten(&self, beast: usize) -> Self {
        let mut planner = self.clone();
        for job in planner.jobs.iter_mut().filter(|job| job.errand == Errand::Beast(beast)) {
            planner.start.banked += job.beast.take().map_or(0, |(_, hp)| hp * self.dials.bounty);
        }
        planner
    }

    /// What dying now would score.
    pub(super) fn if_killed(&self) -> f64 {
        self.start.banked as f64
    }

    fn best_of(&self, from: Prospect, breadth: usize) -> (Errand, f64) {
        let mut best = (Errand::Home, self.score(from));
        let last_hour = ((self.season + self.dials.frost) * DAY) as f64;
        let undone = self.jobs.iter().enumerate().filter(|(nth, _)| from.done & (1 << nth) == 0);
        let mut next: Vec<(f64, Errand, Prospect)> = undone
            .filter_map(|(nth, job)| {
                let after = self.after(from, nth, job).filter(|after| after.hours < last_hour)?;
                let gain = after.banked + after.at_risk - from.banked - from.at_risk + self.dials.extra;
                Some((gain as f64 / (after.hours - from.hours + 1.0), job.errand, after))
            })
            .collect();
        next.sort_by(|one, other| other.0.total_cmp(&one.0));
        next.truncate(breadth);
        let is_worth_a_call = from.carried > 0 && !from.has_called_home && !next.is_empty();
        let call = is_worth_a_call.then(|| (0.0, Errand::Home, self.after_calling_home(from)));
        for (_, errand, after) in next.into_iter().chain(call).filter(|(_, _, after)| after.hours < last_hour) {
            let score = self.best_of(after, BREADTH).1;
            if score > best.1 {
                best = (errand, score);
            }
        }
        best
    }

    fn hours_home(&self, from: Prospect) -> f64 {
        from.hours_home.unwrap_or_else(|| self.pace.walk(from.at, Square::HOME) * self.pace.slowness(from.weight))
    }

    /// The chance of being home at `hours` with the snow still to come, when that time is only an estimate.
    fn safety(&self, hours: f64, searches: f64) -> f64 {
        let spread = SEARCH_SPREAD * searches.sqrt();
        let chance = |spreads: f64| {
            snow_chance(self.season, self.dials.frost, self.now, ((hours + spreads * spread) as i64).max(self.now))
        };
        1.0 - [-1.3, -0.5, 0.0, 0.5, 1.3].map(chance).iter().sum::<i64>() as f64 / 500.0
    }

    /// For going home now, and staying there.
    fn score(&self, from: Prospect) -> f64 {
        let (dials, hours) = (&self.dials, from.hours + self.hours_home(from));
        let bonus = |treasures: usize| match treasures >= dials.quota as usize {
            true => (dials.prize + extras(treasures, dials) + self.coins * dials.coin) as f64,
            false => 0.0,
        };
        let days_left = (self.season as f64 - hours / DAY as f64).max(0.0);
        let early = if from.home + from.carried >= dials.quota as usize { days_left * dials.early as f64 } else { 0.0 };
        let in_time = from.at_risk as f64 + bonus(from.home + from.carried) + early;
        let caught = (from.at_risk * dials.salvage / 100) as f64 + bonus(from.home);
        // Nothing is salvaged that was never dug up.
        let (safety, is_dug) = (self.safety(hours, from.searches), self.safety(from.hours, from.searches));
        from.banked as f64 + safety * in_time + (is_dug - safety) * caught + (1.0 - is_dug) * bonus(from.home)
    }

    fn after_calling_home(&self, from: Prospect) -> Prospect {
        let hours = from.hours + self.hours_home(from);
        let is_in_time = self.safety(hours, from.searches) > 0.95;
        Prospect {
            at: Square::HOME,
            hours_home: Some(0.0),
            hours: if is_in_time { hours } else { f64::INFINITY },
            hp: from.hp.max(self.full_hp),
            home: from.home + from.carried,
            carried: 0,
            banked: from.banked + from.at_risk,
            at_risk: 0,
            weight: 0,
            has_called_home: true,
            ..from
        }
    }

    /// Nothing, if its beast could not be fought without risking death.
    fn after(&self, from: Prospect, nth: usize, job: &Job) -> Option<Prospect> {
        let mut after = Prospect { hours_home: None, done: from.done | 1 << nth, ..from };
        let mut walking = 0.0;
        if let Some((lair, monster)) = job.beast {
            let (hours, hp) = self.fight(from.hp, monster)?;
            walking += self.pace.walk(from.at, lair);
            (after.at, after.hp, after.hours) = (lair, hp, after.hours + hours);
            after.banked += monster * self.dials.bounty;
        }
        walking += self.pace.walk(after.at, job.site) + job.search;
        Some(Prospect {
            at: job.site,
            hours: after.hours + walking * self.pace.slowness(from.weight) + self.dials.dig as f64,
            searches: from.searches + if job.is_certain { 0.1 } else { 1.0 },
            carried: from.carried + 1,
            at_risk: from.at_risk + job.prize.points,
            weight: from.weight + job.prize.weight,
            ..after
        })
    }

    /// The hours of rest that bring `hp` up to `needed`, if any do.
    fn rest(&self, hp: i64, needed: i64) -> Option<f64> {
        let gain = rest_gain(self.full_hp);
        (needed <= hp.max(self.full_hp)).then(|| (((needed - hp).max(0) + gain - 1) / gain * DAY) as f64)
    }

    /// The hours that it is likely to take to beat a beast, resting after any loss, and the hit points left.
    fn fight(&self, hp: i64, monster: i64) -> Option<(f64, i64)> {
        let plan = |stake: Stake| {
            let stake = stake.against(monster, hp);
            let wager = Wager { stake, monster, hp: hp.max(stake + 1) };
            let needed = stake + i64::from(!wager.is_sure());
            let (chance, hours) = (wager.chance() as f64 / 1000.0, fight_hours(wager, &self.dials) as f64);
            // A beast that is out of reach after one loss wastes the journey.
            let retry = self.rest(wager.hp - stake, needed).unwrap_or(8.0 * DAY as f64) + hours;
            Some((self.rest(hp, needed)? + hours + (1.0 - chance) / chance * retry, wager.hp + wager.growth() * 2 / 3))
        };
        [Stake::SURE, Stake::SURVIVABLE].into_iter().filter_map(plan).min_by(|one, other| one.0.total_cmp(&other.0))
    }
}
