//! What the player can know, as JSON fields and as the full screen's panes.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Town;
use super::dials::Dials;
use super::prose::coins;
use super::state::{Posting, Ware};
use super::tables::{Gear, STOPS};
use crate::engine::play::{Panes, Terms, View};
use crate::engine::text::{Prose, Tone};

/// What something usually adds to a leg of one quest.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Worth {
    pub(super) points: i64,
    pub(super) spares: i64,
}

#[derive(Clone, Serialize)]
pub(super) struct GearView {
    pub(super) name: String,
    pub(super) is_a_relic: bool,
    /// To buy; or for what is carried, to sell.
    pub(super) price: i64,
    /// By quest. For a relic it counts any pair that it makes with the others in hand.
    pub(super) worth: BTreeMap<String, Worth>,
    /// What it adds to the chance of passing the trial.
    pub(super) odds: i64,
}

/// A job on the board. Its `distance` is its number.
#[derive(Clone, Serialize)]
pub(super) struct Sighted {
    kind: &'static str,
    name: String,
    pub(super) distance: usize,
    pub(super) quest: String,
    twist: String,
    pub(super) can_kill: bool,
    pub(super) points: i64,
    pub(super) harm: i64,
    /// Only for the trial.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) odds: Option<i64>,
    pub(super) coins: i64,
    pub(super) seal: i64,
    pub(super) relic: Option<GearView>,
}

#[derive(Clone, Serialize)]
pub(super) struct Status {
    pub(super) health: i64,
    pub(super) coins: i64,
    /// The legs to come before the trial.
    pub(super) legs_left: usize,
    pub(super) quests: usize,
    seals: Vec<String>,
    pub(super) relics: Vec<GearView>,
    pub(super) trial: Sighted,
    pub(super) shop: Vec<GearView>,
    /// Their prices, if there is any use in them.
    pub(super) rest: Option<i64>,
    pub(super) rumour: Option<i64>,
    #[serde(flatten)]
    pub(super) terms: Terms,
    pub(super) traits: Dials,
    /// What `traits` would be with each kit on offer, and what the kit would do in the legs.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) kit_traits: Vec<(Dials, GearView)>,
}

/// JSON mode has this as `tour`, in town and in a leg.
#[derive(Serialize)]
pub(super) struct Standing<'a> {
    /// From 1. The trial is the last.
    leg: usize,
    job: Option<&'a str>,
    quest: Option<&'a str>,
    health: i64,
    coins: i64,
    relics: Vec<&'a str>,
    /// See [`crate::engine::play::Debrief::risk`].
    risk: i64,
}

impl Town {
    /// Health and coins, with what any leg has done to them so far.
    pub(super) fn condition(&self) -> (i64, i64) {
        let debrief = self.leg.as_ref().and_then(|leg| leg.debrief());
        debrief.map_or((self.state.health, self.state.coins), |debrief| (debrief.health, debrief.coins))
    }

    pub(super) fn risk(&self) -> i64 {
        self.leg.as_ref().and_then(|leg| leg.debrief()).map_or(0, |debrief| debrief.risk)
    }

    pub(super) fn standing(&self) -> Standing<'_> {
        let ((health, coins), job) = (self.condition(), self.state.taken.map(|posting| posting.job));
        Standing {
            leg: self.stop().min(STOPS) + 1,
            job: job.map(|job| self.tour.jobs[job].name.as_str()),
            quest: job.map(|job| self.tour.quest_of(job)),
            health,
            coins,
            relics: self.state.relics.iter().map(|&relic| self.tour.relics[relic].name.as_str()).collect(),
            risk: self.risk(),
        }
    }

    fn gear_view<'a>(&'a self, gear: &'a Gear, price: i64, more: impl Iterator<Item = &'a Gear>) -> GearView {
        let (all, mut worth) = (Vec::from_iter([gear].into_iter().chain(more)), BTreeMap::<String, Worth>::new());
        for (quest, boon) in all.iter().flat_map(|gear| self.tour.boons_of(gear)) {
            let sum = worth.entry(quest.to_owned()).or_insert(Worth { points: 0, spares: 0 });
            (sum.points, sum.spares) = (sum.points + boon.points, sum.spares + boon.spares);
        }
        GearView {
            name: gear.name.clone(),
            is_a_relic: false,
            price,
            worth,
            odds: all.iter().map(|gear| self.odds_from(gear)).sum(),
        }
    }

    fn relic_view(&self, relic: usize, price: i64) -> GearView {
        let with_it = [&self.state.relics[..], &[relic]].concat();
        let pairs = self.pairs_in(&with_it).filter(|pair| pair.relics.contains(&relic)).map(|pair| &pair.gear);
        GearView { is_a_relic: true, ..self.gear_view(&self.tour.relics[relic], price, pairs) }
    }

    fn job_view(&self, posting: Posting, number: usize) -> Sighted {
        let (job, estimate) = (&self.tour.jobs[posting.job], self.estimate(posting.job));
        Sighted {
            kind: "job",
            name: job.name.clone(),
            distance: number,
            quest: self.tour.quest_of(posting.job).to_owned(),
            twist: job.twist.clone(),
            can_kill: self.tour.legs_of(posting.job).info.can_kill,
            points: estimate.points,
            harm: estimate.harm,
            odds: self.tour.is_a_trial(posting.job).then_some(estimate.odds),
            coins: self.fee(posting),
            seal: self.seal_for(posting.job),
            relic: posting.relic.map(|relic| self.relic_view(relic, self.resale(relic))),
        }
    }

    pub(super) fn seen(&self) -> View<Sighted, Status> {
        let (state, tour) = (&self.state, &self.tour);
        let for_sale = |&ware: &Ware| match ware {
            Ware::Relic(relic) => self.relic_view(relic, self.price(ware)),
            Ware::Good(_) => self.gear_view(self.gear(ware), self.price(ware), [].into_iter()),
        };
        let kit = |&kit: &usize| (Dials::of(&self.draw, Some(kit)), self.gear_view(&tour.kits[kit], 0, [].into_iter()));
        let status = Status {
            health: state.health,
            coins: state.coins,
            legs_left: STOPS.saturating_sub(self.stop()),
            quests: tour.quests.len(),
            seals: self.seals().into_iter().map(|quest| tour.quests[quest].name.clone()).collect(),
            relics: state.relics.iter().map(|&relic| self.relic_view(relic, self.resale(relic))).collect(),
            trial: self.job_view(Posting { job: self.trial(), relic: None }, 0),
            shop: state.shop.iter().map(for_sale).collect(),
            rest: (self.rest_gain() > 0).then(|| self.price_of_rest()),
            rumour: state.rumour.map(|_| self.dials.rumour),
            terms: self.draw.terms(state.kit),
            traits: self.dials,
            kit_traits: self.draw.on_offer(state.kit).iter().map(kit).collect(),
        };
        let here = state.board.iter().zip(1..).map(|(&posting, number)| self.job_view(posting, number)).collect();
        View { inventory: self.wares_carried().map(|ware| self.gear(ware).name.clone()).collect(), here, status }
    }

    fn wares_carried(&self) -> impl Iterator<Item = Ware> {
        self.state.relics.iter().copied().map(Ware::Relic).chain(self.state.goods.iter().copied().map(Ware::Good))
    }

    fn tell_health(&self, health: i64) -> String {
        let figure = format!("health {health}/{}", self.dials.health);
        if 3 * health <= self.dials.health { Tone::Danger.mark(figure) } else { figure }
    }

    /// A leg's own, with a row for what it has done to health and coins.
    pub(super) fn tell_panes(&self) -> Panes {
        let (health, purse) = self.condition();
        if let Some(leg) = &self.leg {
            let mut panes = leg.panes();
            panes.inventory.insert(0, format!("{}, {}", self.tell_health(health), coins(purse)).into());
            return panes;
        }
        let (state, tour) = (&self.state, &self.tour);
        let tone = |ware: Ware| if matches!(ware, Ware::Relic(_)) { Tone::Noun } else { Tone::Aside };
        let job = |(posting, nth): (&Posting, usize)| {
            (Tone::Noun.mark(format!("job {nth}")), tour.quest_of(posting.job).to_owned())
        };
        let trial = (Tone::Place.mark("trial"), tour.quest_of(self.trial()).to_owned());
        let jobs = state.board.iter().zip(1..).filter(|_| !self.is_the_trial_next()).map(job).chain([trial]);
        let rest = (self.rest_gain() > 0).then(|| (format!("rest {:+}", self.rest_gain()), self.price_of_rest()));
        let rumour = state.rumour.map(|_| ("rumour".to_owned(), self.dials.rumour));
        let wares = state.shop.iter().map(|&ware| (self.gear(ware).name.clone(), self.price(ware)));
        let priced = |(name, price): (String, i64)| (Prose::from(name), Prose::from(price.to_string()));
        let status = [self.leg_name().to_lowercase(), self.tell_health(health), Tone::Gold.mark(coins(purse))];
        Panes {
            inventory_title: format!("Relics {}/{}", state.relics.len(), self.dials.slots),
            inventory: self.wares_carried().map(|ware| tone(ware).mark(&self.gear(ware).name).into()).collect(),
            here: jobs.map(|(name, quest)| (name.into(), quest.into())).collect(),
            here_anchor: 0,
            status: status.map(Prose::from).into(),
            journal_title: "Shop, in coins".to_owned(),
            journal: rest.into_iter().chain(rumour).chain(wares).map(priced).collect(),
        }
    }
}
