//! Moonhaven in words. This file has the phrases that the others share.

mod events;
mod looks;
mod refusals;

use super::Town;
use super::brief::Estimate;
use super::state::Posting;
use super::tables::{Boon, Gear, STOPS};
use crate::engine::text::{Block, Tone, capital, figure, list, times};

/// An estimate of points is given to the nearest of these.
const ROUGHLY: i64 = 50;
/// What adds this much to the chance of passing the trial is said to help, and to help greatly.
const HELPS: [i64; 2] = [8, 25];

pub(super) fn coins(count: i64) -> String {
    figure(count as usize, "coin")
}

fn the(gear: &Gear) -> String {
    format!("the {}", Tone::Noun.mark(&gear.name))
}

impl Town {
    /// "Leg 2 of 5", or "The trial".
    pub(super) fn leg_name(&self) -> String {
        if self.is_the_trial_next() { "The trial".to_owned() } else { format!("Leg {} of {STOPS}", self.stop() + 1) }
    }

    /// "The Wet Cellar (maze)"
    fn title_of(&self, job: usize) -> String {
        format!("{} ({})", Tone::Place.mark(&self.tour.jobs[job].name), self.tour.quest_of(job))
    }

    /// What it does in each quest.
    fn tell_boons(&self, gear: &Gear) -> Block {
        let row = |(quest, boon): (&str, &Boon)| {
            let note = self.tell_use_in_the_trial(gear).filter(|_| quest == self.tour.quest_of(self.trial()));
            (
                quest.to_owned(),
                format!("{}{}", boon.text, note.map(|note| format!(" ({})", capital(&note))).unwrap_or_default()),
            )
        };
        Block::list(self.tour.boons_of(gear).map(row))
    }

    /// "About 1100 points and -3 health."
    fn tell_estimate(&self, job: usize) -> String {
        let Estimate { points, harm, odds } = self.estimate(job);
        if self.tour.is_a_trial(job) {
            return self.tell_prospects(job, odds);
        }
        let health = match harm {
            0 => String::new(),
            ..0 => format!(", {:+} health", -harm),
            _ => format!(", {}", Tone::Danger.mark(format!("{} health", -harm))),
        };
        let risk = if self.tour.legs_of(job).info.can_kill { "; can kill" } else { "" };
        format!("About {} points{health}{risk}.", (points + ROUGHLY / 2) / ROUGHLY * ROUGHLY)
    }

    fn tell_prospects(&self, trial: usize, odds: i64) -> String {
        // It is only an estimate, so it is given in tenths, and never as certain.
        let tenths = ((odds + 5) / 10).clamp(1, 9);
        let passes = format!("a careful hand passes about {} in ten", times(tenths as usize));
        let prospects = match tenths {
            ..3 => Tone::Danger.mark(passes),
            3..8 => passes,
            _ => Tone::Gold.mark(passes),
        };
        let risk = if self.tour.legs_of(trial).info.can_kill { " It can kill." } else { "" };
        format!("Well rested, and with what you carry, {prospects}.{risk}")
    }

    /// "good for the trial", if it is.
    fn tell_use_in_the_trial(&self, gear: &Gear) -> Option<String> {
        let odds = self.odds_from(gear);
        (odds >= HELPS[0])
            .then(|| Tone::Gold.mark(if odds >= HELPS[1] { "great for the trial" } else { "good for the trial" }))
    }

    /// "maze, descent; good for the trial"
    fn uses_of(&self, gear: &Gear) -> String {
        let quests = Vec::from_iter(self.tour.boons_of(gear).map(|(quest, _)| quest)).join(", ");
        Vec::from_iter([quests].into_iter().chain(self.tell_use_in_the_trial(gear))).join("; ")
    }

    fn tell_pay(&self, posting: Posting) -> String {
        if self.tour.is_a_trial(posting.job) {
            return format!("Passing it wins the tour, and {} more.", Tone::Gold.mark(self.dials.prize.to_string()));
        }
        let relic = posting.relic.map(|relic| &self.tour.relics[relic]);
        let relic = relic.map(|relic| format!("{} ({})", the(relic), self.uses_of(relic)));
        let pay: Vec<String> = [Tone::Gold.mark(coins(self.fee(posting)))].into_iter().chain(relic).collect();
        format!("Pays {}.", list(&pay, "and"))
    }

    fn tell_purse(&self) -> String {
        let (health, purse) = self.condition();
        format!("You have {health} of {} health and {}.", self.dials.health, coins(purse))
    }

    /// One of the townspeople, saying something.
    fn speech(&self, who: usize, says: &str) -> String {
        format!("{}: \"{says}\"", capital(&format!("the {}", self.tour.people[who].name)))
    }
}
