//! All that changes in Moonhaven. This is the saved format: add fields with defaults, never rename.

use serde::{Deserialize, Serialize};

use super::tables::{Cue, OUTCOME_MARKS, STOPS, Tour};
use crate::engine::play::{KitId, Outcome};
use crate::engine::text::is_control;

/// More than any game can come to, and far from overflowing.
const LARGEST: i64 = 1 << 40;

/// A job on the board, and the relic that it pays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Posting {
    pub(super) job: usize,
    pub(super) relic: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Ware {
    Relic(usize),
    Good(usize),
}

/// A leg that is over. One that was left is `Abandoned`, and one that ended short of its goal is `Retired`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) job: usize,
    pub(super) outcome: Outcome,
    pub(super) points: i64,
    pub(super) marks: Vec<String>,
}

/// What the last leg said of its own end, if that ended the tour.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct LastWord {
    pub(super) cause: String,
    pub(super) killer: Option<String>,
    pub(super) lesson: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) kit: Option<KitId>,
    /// Those in town, and those of the legs that are over.
    pub(super) turn: u32,
    pub(super) health: i64,
    pub(super) coins: i64,
    /// There may be one too many, until one is sold.
    pub(super) relics: Vec<usize>,
    pub(super) goods: Vec<usize>,
    pub(super) board: Vec<Posting>,
    /// The job that a rumour would add to the board.
    pub(super) rumour: Option<Posting>,
    pub(super) shop: Vec<Ware>,
    pub(super) rests: u32,
    /// How many relics have come off the top of the shuffled pile.
    pub(super) drawn: usize,
    /// Relics that were on offer or in hand, and were let go.
    pub(super) passed: Vec<usize>,
    /// The leg that is being played.
    pub(super) taken: Option<Posting>,
    pub(super) legs: Vec<Record>,
    pub(super) fate: Option<Outcome>,
    pub(super) last_word: Option<LastWord>,
}

impl Record {
    pub(super) fn fits(&self, cue: &Cue, tour: &Tour) -> bool {
        let [done, failed, left] = OUTCOME_MARKS;
        let outcome = match self.outcome {
            Outcome::Won => done,
            Outcome::Abandoned => left,
            _ => failed,
        };
        tour.jobs[self.job].quest == cue.quest
            && cue.job.is_none_or(|job| job == self.job)
            && (cue.mark == outcome || self.marks.contains(&cue.mark))
    }
}

impl State {
    /// Whether every number in a state read from disk makes sense in `tour`.
    pub(super) fn fits(&self, tour: &Tour) -> bool {
        let is_a_relic = |relic: &usize| *relic < tour.relics.len();
        let is_a_good = |good: &usize| *good < tour.goods.len();
        let is_sound = |posting: &Posting| posting.job < tour.jobs.len() && posting.relic.iter().all(is_a_relic);
        let is_a_ware = |ware: &Ware| match ware {
            Ware::Relic(relic) => is_a_relic(relic),
            Ware::Good(good) => is_a_good(good),
        };
        let is_sane = |number: i64| (-LARGEST..=LARGEST).contains(&number);
        let words = self.last_word.iter().flat_map(|it| [&it.cause, &it.lesson].into_iter().chain(&it.killer));
        let is_going_on = self.health > 0 && self.legs.len() <= STOPS && !self.board.is_empty();
        (self.fate.is_some() || is_going_on)
            && (self.taken.is_none() || self.kit.is_some() && self.fate.is_none())
            && (0..=1000).contains(&self.health)
            && (0..=LARGEST).contains(&self.coins)
            && self.relics.iter().chain(&self.passed).all(is_a_relic)
            && self.goods.iter().all(is_a_good)
            && self.board.iter().chain(&self.rumour).chain(&self.taken).all(is_sound)
            && self.shop.iter().all(is_a_ware)
            && self.legs.len() <= STOPS + 1
            && self.legs.iter().all(|leg| leg.job < tour.jobs.len() && is_sane(leg.points))
            && self.drawn <= 1000
            && words.into_iter().all(|text| !text.contains(is_control))
    }
}
