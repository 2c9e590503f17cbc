//! Deals a stop: the board, the rumour and the shop. Each depends on the seed and on the legs before it.

use super::Town;
use super::state::{Posting, Ware};
use super::tables::{Link, POSTINGS, STOPS};
use crate::engine::play::Dice;

const RELIC_DICE: u64 = 1;
const STOP_DICE: u64 = 2;
const GOODS_SHOWN: usize = 2;

impl Town {
    /// The legs that are over.
    pub(super) fn stop(&self) -> usize {
        self.state.legs.len()
    }

    pub(super) fn trial(&self) -> usize {
        self.draw.first_twist()
    }

    pub(super) fn is_the_trial_next(&self) -> bool {
        self.stop() >= STOPS
    }

    pub(super) fn relic_pile(&self) -> Vec<usize> {
        let mut pile: Vec<usize> = (0..self.tour.relics.len()).collect();
        Dice::new(self.seed, &[RELIC_DICE]).shuffle(&mut pile);
        pile
    }

    /// The next of the pile that is not in hand or on offer. The pile starts again when it runs out.
    fn draw_relic(&mut self) -> Option<usize> {
        let (pile, state) = (self.relic_pile(), &self.state);
        let postings = || state.board.iter().chain(&state.rumour);
        let is_free = |relic: usize| !state.relics.contains(&relic) && postings().all(|it| it.relic != Some(relic));
        let nth = (state.drawn..state.drawn + pile.len()).find(|nth| is_free(pile[nth % pile.len()]))?;
        self.state.drawn = (nth + 1) % pile.len();
        Some(pile[nth % pile.len()])
    }

    fn has_taken(&self, job: usize) -> bool {
        self.state.legs.iter().any(|leg| leg.job == job)
    }

    /// The first in the file that the last leg opens.
    pub(super) fn open_link(&self) -> Option<&Link> {
        let last = self.state.legs.last().filter(|_| !self.is_the_trial_next())?;
        self.tour.links.iter().find(|link| last.fits(&link.cue, &self.tour) && !self.has_taken(link.job))
    }

    /// One job of each quest, in the order that they are posted. A lead is first.
    fn jobs_to_post(&self, dice: &mut Dice) -> Vec<usize> {
        let lead = self.open_link().map(|link| link.job);
        let mut quests: Vec<usize> = (0..self.tour.quests.len()).collect();
        dice.shuffle(&mut quests);
        quests.retain(|&quest| lead.is_none_or(|lead| self.tour.jobs[lead].quest != quest));
        let job = |quest: usize| {
            let mut jobs: Vec<usize> = self.tour.ordinary_jobs(quest).collect();
            dice.shuffle(&mut jobs);
            jobs.into_iter().min_by_key(|&job| self.has_taken(job))
        };
        lead.into_iter().chain(quests.into_iter().filter_map(job)).collect()
    }

    pub(super) fn deal_stop(&mut self) {
        let mut dice = Dice::new(self.seed, &[STOP_DICE, self.stop() as u64]);
        (self.state.board, self.state.rumour) = (Vec::new(), None);
        if self.is_the_trial_next() {
            self.state.board.push(Posting { job: self.trial(), relic: None });
        } else {
            // One job pays in coins alone, and it is never the first.
            let (jobs, in_coins) = (self.jobs_to_post(&mut dice), 1 + dice.below(POSTINGS - 1));
            for (nth, job) in jobs.into_iter().enumerate().take(POSTINGS + 1) {
                let posting = Posting { job, relic: (nth != in_coins).then(|| self.draw_relic()).flatten() };
                if nth < POSTINGS { self.state.board.push(posting) } else { self.state.rumour = Some(posting) }
            }
        }
        self.stock_the_shop(&mut dice);
    }

    /// Only with goods that would be of use on this board.
    fn stock_the_shop(&mut self, dice: &mut Dice) {
        let tour = &self.tour;
        let is_of_use =
            |&good: &usize| self.state.board.iter().any(|it| tour.goods[good].boons[tour.jobs[it.job].quest].is_some());
        let mut goods: Vec<usize> = (0..tour.goods.len()).collect();
        dice.shuffle(&mut goods);
        let goods = goods.into_iter().filter(is_of_use).filter(|good| !self.state.goods.contains(good));
        self.state.shop = goods.take(GOODS_SHOWN).map(Ware::Good).collect();
        let relic = self.draw_relic();
        self.state.shop.extend(relic.map(Ware::Relic));
    }
}
