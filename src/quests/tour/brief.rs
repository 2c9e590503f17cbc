//! What the adventurer brings to a leg, and what the board expects of it.

use super::state::Posting;
use super::tables::{Boon, Gear, Job, Pair};
use super::{LEVEL, Town};
use crate::engine::play::{Adventurer, Brief, Dice, Effect, Game, Outcome};

const LEG_DICE: u64 = 3;
/// A job that pays no relic pays this many times its fee.
const FEE_IN_LIEU: i64 = 2;

/// What a job is likely to come to, for this adventurer.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub(super) points: i64,
    pub(super) harm: i64,
    /// Of use only for the trial.
    pub(super) odds: i64,
}

impl Town {
    pub(super) fn pairs_in(&self, relics: &[usize]) -> impl Iterator<Item = &Pair> {
        self.tour.pairs.iter().filter(|pair| pair.relics.iter().all(|relic| relics.contains(relic)))
    }

    /// The relics, the pairs that they make, and the goods.
    pub(super) fn gear_carried(&self) -> impl Iterator<Item = &Gear> {
        let relics = self.state.relics.iter().map(|&relic| &self.tour.relics[relic]);
        let pairs = self.pairs_in(&self.state.relics).map(|pair| &pair.gear);
        relics.chain(pairs).chain(self.state.goods.iter().map(|&good| &self.tour.goods[good]))
    }

    /// All that bears on a job, besides its own traits.
    fn boons_for(&self, job: usize) -> impl Iterator<Item = (&Gear, &Boon)> {
        let (tour, quest) = (&self.tour, self.tour.jobs[job].quest);
        let kit = self.state.kit.map(|kit| &tour.kits[kit]);
        let gear = tour.grades.iter().take(self.draw.grade).chain(kit).chain(self.gear_carried());
        gear.filter_map(move |gear| Some((gear, gear.boons[quest].as_ref()?)))
    }

    pub(super) fn estimate(&self, job: usize) -> Estimate {
        let Job { points, harm, odds, .. } = self.tour.jobs[job];
        let sum = self.boons_for(job).fold(Estimate { points, harm, odds }, |sum, (_, boon)| Estimate {
            points: (sum.points + boon.points).max(0),
            harm: sum.harm - boon.spares,
            odds: sum.odds + boon.odds,
        });
        // Gear can take away a job's harm, but only a job that mends can leave the adventurer better.
        Estimate { harm: if harm < 0 { sum.harm } else { sum.harm.max(0) }, ..sum }
    }

    /// What something adds to the chance of passing this tour's trial.
    pub(super) fn odds_from(&self, gear: &Gear) -> i64 {
        gear.boons[self.tour.jobs[self.trial()].quest].as_ref().map_or(0, |boon| boon.odds)
    }

    pub(super) fn fee(&self, posting: Posting) -> i64 {
        let times = if posting.relic.is_none() { FEE_IN_LIEU } else { 1 };
        times * self.tour.jobs[posting.job].fee * self.dials.fees / 100
    }

    /// The quests in which a job has been done, in the order that they were first done. The trial earns no seal.
    pub(super) fn seals(&self) -> Vec<usize> {
        let done = self.state.legs.iter().filter(|leg| leg.outcome == Outcome::Won && !self.tour.is_a_trial(leg.job));
        done.map(|leg| self.tour.jobs[leg.job].quest).fold(Vec::new(), |mut seals, quest| {
            seals.extend((!seals.contains(&quest)).then_some(quest));
            seals
        })
    }

    /// The points for the seal that a job would earn.
    pub(super) fn seal_for(&self, job: usize) -> i64 {
        let seals = self.seals();
        let is_new = !seals.contains(&self.tour.jobs[job].quest) && !self.tour.is_a_trial(job);
        if is_new { self.dials.seal * (seals.len() as i64 + 1) } else { 0 }
    }

    /// It depends only on the state, which does not change during a leg. So a saved leg gets the same one again.
    pub(super) fn brief(&self, nth: usize) -> Brief {
        let (job, state) = (&self.tour.jobs[nth], &self.state);
        let usual = Effect { traits: self.tour.quests[job.quest].traits.clone(), ..Effect::default() };
        let twist = Effect { name: job.name.clone(), text: job.twist.clone(), traits: job.traits.clone() };
        let boons = self.boons_for(nth).map(|(gear, boon)| Effect {
            name: gear.name.clone(),
            text: boon.text.clone(),
            traits: boon.traits.clone(),
        });
        let kit = &self.tour.kits[state.kit.unwrap_or_default()];
        Brief {
            seed: Dice::new(self.seed, &[LEG_DICE, self.stop() as u64, nth as u64]).seed(),
            level: LEVEL.to_owned(),
            grade: self.draw.grade,
            kit: [kit.name.clone(), kit.text.clone()],
            adventurer: Adventurer {
                health: state.health.min(self.dials.health),
                full_health: self.dials.health,
                coins: state.coins,
                is_last: self.tour.is_a_trial(nth),
            },
            star: job.star.clone(),
            effects: [usual, twist].into_iter().chain(boons).collect(),
        }
    }

    pub(super) fn deal_leg(&self, job: usize, saved: Option<&str>) -> Result<Box<dyn Game>, String> {
        let leg = self.tour.legs_of(job).deal(&self.brief(job), saved)?;
        if leg.is_over() {
            return Err("its leg is over, and has not been paid".to_owned());
        }
        let luck = self.luck.map(|luck| Dice::new(luck, &[LEG_DICE, self.stop() as u64]).seed());
        Ok(luck.and_then(|luck| leg.fork(luck)).unwrap_or(leg))
    }
}
