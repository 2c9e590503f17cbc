//! What the player can do in Moonhaven, and what a leg brings back. Nothing here builds a sentence.

use super::Town;
use super::dials::Dials;
use super::state::{LastWord, Posting, Record, Ware};
use super::tables::Gear;
use crate::engine::play::{Deed, Ending, KitId, Outcome};
use crate::engine::text::printable;

/// An act that has been checked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    TakeKit(KitId),
    TakeJob(Posting),
    Buy(Ware),
    Sell(usize),
    Rest,
    Rumour(Posting),
    /// Gives up the leg that is being played.
    Leave,
    Retire,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Event {
    TookKit(KitId),
    SetOut(usize),
    /// The leg could not be dealt, for this reason.
    CalledOff(String),
    /// With the health that the leg began with.
    Returned {
        health: i64,
    },
    Paid {
        fee: i64,
        seal: i64,
    },
    Gained(usize),
    Bought(Ware, i64),
    Sold(usize),
    Rested(i64),
    Heard(Posting),
    Arrived,
    Ended(Outcome),
}

impl Town {
    pub(super) fn gear(&self, ware: Ware) -> &Gear {
        match ware {
            Ware::Relic(relic) => &self.tour.relics[relic],
            Ware::Good(good) => &self.tour.goods[good],
        }
    }

    pub(super) fn price(&self, ware: Ware) -> i64 {
        (self.gear(ware).price * self.dials.prices + 99) / 100
    }

    /// It is always less than the price, and what is sold does not go back on sale at this stop.
    pub(super) fn resale(&self, relic: usize) -> i64 {
        self.tour.relics[relic].price * self.dials.resale / 100
    }

    pub(super) fn price_of_rest(&self) -> i64 {
        self.dials.inn + self.dials.dearer * i64::from(self.state.rests)
    }

    pub(super) fn rest_gain(&self) -> i64 {
        (self.dials.health - self.state.health).clamp(0, self.dials.rest)
    }

    pub(super) fn is_overloaded(&self) -> bool {
        self.state.relics.len() > self.dials.slots as usize
    }

    pub(super) fn begin(&mut self) {
        (self.state.health, self.state.coins) = (self.dials.health, self.dials.coins);
        self.deal_stop();
        if let Some(kit) = self.draw.forced {
            self.take_kit(kit, &mut Vec::new());
        }
    }

    /// Heirlooms come off the bottom of the pile.
    fn take_kit(&mut self, kit: KitId, events: &mut Vec<Event>) {
        (self.state.kit, self.dials) = (Some(kit), Dials::of(&self.draw, Some(kit)));
        (self.state.health, self.state.coins) = (self.dials.health, self.dials.coins);
        events.push(Event::TookKit(kit));
        let undrawn = self.relic_pile().into_iter().skip(self.state.drawn).rev();
        undrawn.take(self.dials.heirlooms as usize).for_each(|relic| self.gain(relic, events));
    }

    fn gain(&mut self, relic: usize, events: &mut Vec<Event>) {
        if !self.state.relics.contains(&relic) {
            self.state.relics.push(relic);
            events.push(Event::Gained(relic));
        }
    }

    pub(super) fn apply(&mut self, action: Action) -> Vec<Event> {
        let mut events = Vec::new();
        self.state.turn = self.state.turn.saturating_add(u32::from(!matches!(action, Action::TakeKit(_))));
        match action {
            Action::TakeKit(kit) => self.take_kit(kit, &mut events),
            Action::TakeJob(posting) => self.set_out(posting, &mut events),
            Action::Buy(ware) => {
                self.state.coins -= self.price(ware);
                self.state.shop.retain(|&other| other != ware);
                events.push(Event::Bought(ware, self.price(ware)));
                match ware {
                    Ware::Relic(relic) => self.gain(relic, &mut events),
                    Ware::Good(good) => self.state.goods.push(good),
                }
            }
            Action::Sell(relic) => {
                self.state.coins += self.resale(relic);
                self.state.relics.retain(|&other| other != relic);
                self.state.passed.push(relic);
                events.push(Event::Sold(relic));
            }
            Action::Rest => {
                let price = self.price_of_rest();
                self.state.health += self.rest_gain();
                (self.state.coins, self.state.rests) = (self.state.coins - price, self.state.rests.saturating_add(1));
                events.push(Event::Rested(price));
            }
            Action::Rumour(posting) => {
                (self.state.coins, self.state.rumour) = (self.state.coins - self.dials.rumour, None);
                self.state.board.push(posting);
                events.push(Event::Heard(posting));
            }
            Action::Leave => events = self.come_back(),
            Action::Retire => events.push(self.end(Outcome::Retired)),
        }
        events
    }

    fn set_out(&mut self, posting: Posting, events: &mut Vec<Event>) {
        match self.deal_leg(posting.job, None) {
            Ok(leg) => {
                (self.state.taken, self.leg) = (Some(posting), Some(leg));
                events.push(Event::SetOut(posting.job));
            }
            Err(why) => events.push(Event::CalledOff(why)),
        }
    }

    /// Records the leg, if there is one, and takes back its health and coins. One that is not over has been left: it
    /// gains no health or coins, and no points unless the whole tour is `given_up` with it.
    pub(super) fn close_the_leg(&mut self, given_up: bool) -> Vec<Event> {
        let Some((leg, posting)) = self.leg.take().zip(self.state.taken.take()) else { return Vec::new() };
        let (state, ending) = (&mut self.state, leg.ending());
        let (health, coins) = (state.health, state.coins);
        let outcome = ending.as_ref().map_or(Outcome::Abandoned, |ending| ending.outcome);
        let is_left = outcome == Outcome::Abandoned;
        let mut marks = Vec::new();
        if let Some(debrief) = leg.debrief() {
            state.health = if is_left { debrief.health.min(health) } else { debrief.health };
            state.coins = if is_left { debrief.coins.min(coins) } else { debrief.coins };
            marks.extend(debrief.marks.into_iter().filter(|_| !is_left).map(str::to_owned));
        }
        let points = if is_left && !given_up { 0 } else { leg.tally().total().max(0) };
        state.turn = state.turn.saturating_add(leg.turn());
        state.legs.push(Record { job: posting.job, outcome, points, marks });

        let quest = self.tour.jobs[posting.job].quest;
        state.goods.retain(|&good| self.tour.goods[good].boons[quest].is_none());
        let others = state.board.iter().filter(|&&other| other != posting || outcome != Outcome::Won);
        let for_sale =
            state.shop.iter().filter_map(|&ware| if let Ware::Relic(relic) = ware { Some(relic) } else { None });
        state.passed.extend(others.filter_map(|other| other.relic).chain(for_sale));
        if outcome == Outcome::Died || self.tour.is_a_trial(posting.job) {
            state.last_word = ending.map(LastWord::of);
        }
        vec![Event::Returned { health }]
    }

    /// Ends the leg, pays for it, and deals the next stop. It is one step, so a save has all of it or none.
    pub(super) fn come_back(&mut self) -> Vec<Event> {
        let Some(posting) = self.state.taken else { return Vec::new() };
        let (fee, seal) = (self.fee(posting), self.seal_for(posting.job));
        let mut events = self.close_the_leg(false);
        let outcome = self.state.legs.last().map_or(Outcome::Abandoned, |leg| leg.outcome);
        match outcome {
            Outcome::Died => {
                self.state.health = 0;
                events.push(self.end(Outcome::Died));
            }
            Outcome::Won if self.tour.is_a_trial(posting.job) => events.push(self.end(Outcome::Won)),
            _ if self.tour.is_a_trial(posting.job) => events.push(self.end(Outcome::Retired)),
            _ => {
                self.state.health = (self.state.health + self.dials.mend).min(self.dials.health);
                if outcome == Outcome::Won {
                    self.state.coins += fee;
                    events.push(Event::Paid { fee, seal });
                    posting.relic.into_iter().for_each(|relic| self.gain(relic, &mut events));
                }
                self.deal_stop();
                events.push(Event::Arrived);
            }
        }
        events
    }

    pub(super) fn end(&mut self, outcome: Outcome) -> Event {
        Event::Ended(*self.state.fate.insert(outcome))
    }

    pub(super) fn deed_of(&self, event: &Event) -> Option<Deed> {
        let (tour, health) = (&self.tour, self.state.health);
        Some(match *event {
            Event::TookKit(kit) => self.draw.kit_deed(kit),
            Event::SetOut(job) => Deed::TookJob {
                job: tour.jobs[job].name.clone(),
                quest: tour.quest_of(job).to_owned(),
                leg: self.stop() + 1,
                health,
                is_a_lead: tour.is_a_lead(job),
            },
            Event::Returned { .. } => {
                let &Record { job, outcome, points, .. } = self.state.legs.last()?;
                Deed::EndedJob { job: tour.jobs[job].name.clone(), outcome, points, health, seals: self.seals().len() }
            }
            Event::Gained(relic) => Deed::GotRelic { relic: tour.relics[relic].name.clone() },
            Event::Bought(ware @ Ware::Good(_), _) => Deed::Bought { thing: self.gear(ware).name.clone() },
            Event::Heard(_) if self.dials.rumour > 0 => Deed::Bought { thing: "rumour".to_owned() },
            Event::Sold(relic) => Deed::SoldRelic { relic: tour.relics[relic].name.clone() },
            Event::Rested(_) => Deed::Rested { health },
            _ => return None,
        })
    }
}

impl LastWord {
    fn of(Ending { cause, killer, lesson, .. }: Ending) -> Self {
        Self { cause: printable(&cause).into_owned(), killer, lesson: printable(&lesson).into_owned() }
    }
}
