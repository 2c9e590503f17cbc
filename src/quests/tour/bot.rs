//! The bots of Moonhaven. They type commands and see only JSON mode. In a leg, its quest's own bot takes over.
//!
//! `careful` weighs each job, relic and purchase in points. The rest shop as it does and play a leg as it does, but
//! choose a job by a rule of one line; or they do as `hint` says.

use super::view::{GearView, Sighted, Status, Worth};
use crate::engine::play::{Bot, CAREFUL, Observation};

type Seen = Observation<Sighted, Status>;

/// What a point of health is worth with five legs to go, and with none.
const HEALTH: [f64; 2] = [90.0, 220.0];
/// The chance of passing the trial, in hundredths, beyond which it does not count on more help.
const SURE_ENOUGH: f64 = 100.0;
/// A relic makes its own quest this much likelier to be chosen.
const BIAS: f64 = 1.3;
/// A coin that can still be spent is worth this many times its score.
const SPENDING: f64 = 1.5;
/// A rumour is worth a little for the choice, and more if the best job on the board is worth less than a poor one.
const CHOICE: f64 = 100.0;
const POOR_BOARD: f64 = 1300.0;
/// A job is likely to be done by someone with this much health over its harm.
const MARGIN: f64 = 5.0;
/// The bots solve a puzzle by its hints, and so for this share of its points. A puzzle is a job that mends and can't kill.
const BY_HINTS: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TownBot {
    Careful,
    /// Takes the first kit and the first job, and buys nothing.
    Reckless,
    Safest,
    /// By points and coins.
    Richest,
    /// Takes a job of the quest of this name whenever there is one.
    Always(&'static str),
    Hint,
}

impl Bot<Sighted, Status> for TownBot {
    const STYLES: &'static [&'static str] =
        &[CAREFUL, "reckless", "safest", "richest", "maze", "contest", "descent", "wilds", "puzzle", "hint"];
    const READS_PROSE: bool = false;

    fn new(style: &str) -> Self {
        match style {
            CAREFUL => Self::Careful,
            "reckless" => Self::Reckless,
            "safest" => Self::Safest,
            "richest" => Self::Richest,
            "hint" => Self::Hint,
            _ => Self::STYLES.iter().find(|&&quest| quest == style).map_or(Self::Careful, |quest| Self::Always(quest)),
        }
    }

    fn choose(&mut self, seen: &Seen) -> String {
        let (status, judge) = (&seen.status, Judge { status: &seen.status, board: &seen.here });
        if *self == Self::Hint {
            return seen.following_hints();
        }
        if let Some(first) = status.terms.kits.first() {
            return format!("kit {}", judge.best_kit().filter(|_| *self != Self::Reckless).unwrap_or(first));
        }
        if let Some(relic) = judge.weakest().filter(|_| status.relics.len() > status.traits.slots as usize) {
            return format!("sell {}", relic.name);
        }
        let Some(job) = self.job(&judge) else { return "retire!".to_owned() };
        let purchase = judge.purchase(job, *self == Self::Careful).filter(|_| *self != Self::Reckless);
        purchase.unwrap_or_else(|| format!("take job {}", job.distance))
    }
}

fn best_by<T>(items: impl Iterator<Item = T>, worth: impl Fn(&T) -> f64) -> Option<T> {
    items.max_by(|one, other| worth(one).total_cmp(&worth(other)))
}

impl TownBot {
    fn job<'a>(self, judge: &Judge<'a>) -> Option<&'a Sighted> {
        let (jobs, coin) = (judge.board.iter(), judge.status.traits.coin);
        match self {
            Self::Reckless => judge.board.first(),
            Self::Safest => jobs.min_by_key(|job| (job.harm, job.can_kill)),
            Self::Richest => jobs.max_by_key(|job| job.points + coin * job.coins),
            Self::Always(quest) if judge.board.iter().any(|job| job.quest == quest) => {
                best_by(jobs.filter(|job| job.quest == quest), |job| judge.job(job))
            }
            _ => best_by(jobs, |job| judge.job(job)),
        }
    }
}

/// Puts everything in points.
struct Judge<'a> {
    status: &'a Status,
    board: &'a [Sighted],
}

impl<'a> Judge<'a> {
    fn health(&self) -> f64 {
        let [early, late] = HEALTH;
        late - (late - early) * self.status.legs_left as f64 / super::tables::STOPS as f64
    }

    fn coin(&self) -> f64 {
        self.status.traits.coin as f64 * if self.status.legs_left > 0 { SPENDING } else { 1.0 }
    }

    fn in_quest(&self, gear: &GearView, quest: &str) -> f64 {
        gear.worth.get(quest).map_or(0.0, |&Worth { points, spares }| points as f64 + spares as f64 * self.health())
    }

    /// `is_held` says whether the trial's estimate counts it already.
    fn in_the_trial(&self, gear: &GearView, is_held: bool) -> f64 {
        let trial = &self.status.trial;
        let without = (trial.odds.unwrap_or(0) - if is_held { gear.odds } else { 0 }) as f64;
        let added = (without + gear.odds as f64).min(SURE_ENOUGH) - without.min(SURE_ENOUGH);
        let points = gear.worth.get(&trial.quest).map_or(0, |worth| worth.points);
        points as f64 + added / 100.0 * self.status.traits.prize as f64
    }

    /// Over so many legs of any quest, and then the trial.
    fn keeping(&self, gear: &GearView, legs: usize) -> f64 {
        let each: f64 = gear.worth.keys().map(|quest| self.in_quest(gear, quest)).sum();
        let is_held = self.status.relics.iter().any(|relic| relic.name == gear.name);
        each * BIAS * legs as f64 / self.status.quests as f64 + self.in_the_trial(gear, is_held)
    }

    fn weakest(&self) -> Option<&'a GearView> {
        best_by(self.status.relics.iter(), |relic| -self.keeping(relic, self.status.legs_left))
    }

    /// What a new relic adds, over the one that would have to be sold for it.
    fn gaining(&self, relic: &GearView, legs: usize) -> f64 {
        match self.weakest().filter(|_| self.status.relics.len() >= self.status.traits.slots as usize) {
            Some(old) => {
                (self.keeping(relic, legs) - self.keeping(old, legs)).max(0.0) + old.price as f64 * self.coin()
            }
            None => self.keeping(relic, legs),
        }
    }

    fn job(&self, job: &Sighted) -> f64 {
        let (health, full) = (self.status.health as f64, self.status.traits.health as f64);
        let harm = (job.harm as f64).max(health - full);
        // The less health there is to spare, the likelier it is to be left.
        let chance = if job.harm > 0 { (health / (harm + MARGIN)).min(1.0) } else { 1.0 };
        let points = job.points as f64 * if job.harm < 0 && !job.can_kill { BY_HINTS } else { 1.0 };
        let relic = job.relic.as_ref().map_or(0.0, |it| self.gaining(it, self.status.legs_left.saturating_sub(1)));
        chance * (points + job.seal as f64 + job.coins as f64 * self.coin() + relic) - harm * self.health()
    }

    fn best_kit(&self) -> Option<&'a String> {
        let worth = |(dials, gear): &(super::dials::Dials, GearView)| {
            let purse = dials.coins + dials.fees * 2 / 5 - dials.prices / 5 - 2 * dials.inn - dials.rumour;
            let health = 2 * dials.health + 4 * dials.mend + 2 * dials.rest;
            self.keeping(gear, self.status.legs_left)
                + (purse as f64 * self.coin() + health as f64 * self.health())
                + (500 * dials.heirlooms + 300 * dials.slots + 10 * dials.seal + 30 * dials.coin) as f64
        };
        best_by(self.status.terms.kits.iter().zip(&self.status.kit_traits), |(_, kit)| worth(kit)).map(|(name, _)| name)
    }

    /// The best bargain before setting out on `job`, if any is worth its price.
    fn purchase(&self, job: &Sighted, wants_choice: bool) -> Option<String> {
        let status = self.status;
        let mended = (status.traits.health - status.health).min(status.traits.rest) as f64;
        // A rest is put off while part of it would be wasted, because each one makes the next dearer.
        let wasted = if status.legs_left > 0 { status.traits.rest as f64 - mended } else { 0.0 };
        let rest = status.rest.map(|price| ("rest".to_owned(), (mended - wasted / 2.0) * self.health(), price));
        let rumour = status.rumour.filter(|_| wants_choice);
        let rumour = rumour.map(|price| ("rumour".to_owned(), (POOR_BOARD - self.job(job)).max(0.0) + CHOICE, price));
        let wares = status.shop.iter().map(|ware| {
            let worth = match () {
                () if ware.is_a_relic => self.gaining(ware, status.legs_left),
                () if status.legs_left == 0 => self.in_the_trial(ware, false),
                () => self.in_quest(ware, &job.quest),
            };
            (format!("buy {}", ware.name), worth, ware.price)
        });
        let offers = rest.into_iter().chain(rumour).chain(wares);
        let bargains = offers.filter(|&(_, worth, price)| price <= status.coins && worth > price as f64 * self.coin());
        best_by(bargains, |&(_, worth, price)| worth / (price as f64 + 1.0)).map(|(command, ..)| command)
    }
}
