//! A leg: a short game of one quest, played as a part of a longer run.
//!
//! The run gives the quest a [`Brief`], and gets a [`Game`] under the quest's own rules. At any moment that game can
//! say, in a [`Debrief`], what the adventurer would walk away with.

use std::sync::Arc;

use serde::Serialize;

use super::adapter::into_game;
use super::dials::Dial;
use super::game::Game;
use super::rules::Rules;

/// What the adventurer brings to a leg.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Adventurer {
    pub(crate) health: i64,
    pub(crate) full_health: i64,
    pub(crate) coins: i64,
    /// Whether no leg comes after this one, so that health need not be saved.
    pub(crate) is_last: bool,
}

impl Adventurer {
    pub(crate) fn wounds(&self) -> i64 {
        self.full_health - self.health
    }

    /// Health, less a cost that never takes the last point.
    pub(crate) fn tired_by(&self, cost: i64) -> i64 {
        (self.health - cost).max(1)
    }
}

/// Something that turns a leg's dials: its twist, a relic, a grade.
#[derive(Clone, Debug, Default)]
pub(crate) struct Effect {
    pub(crate) name: String,
    /// What the player is told of it. With none, it is not listed.
    pub(crate) text: String,
    /// A dial's name, and what is added to it.
    pub(crate) traits: Vec<(&'static str, i64)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Brief {
    pub(crate) seed: u64,
    pub(crate) level: String,
    pub(crate) grade: usize,
    /// The name and text of the run's kit. What it does is among the `effects`.
    pub(crate) kit: [String; 2],
    pub(crate) adventurer: Adventurer,
    /// One of [`LegInfo::stars`], which is sure to be in the leg.
    pub(crate) star: Option<String>,
    pub(crate) effects: Vec<Effect>,
}

impl Brief {
    /// What the effects come to on a dial that only legs have.
    pub(crate) fn value(&self, dial: &Dial) -> i64 {
        let traits = self.effects.iter().flat_map(|effect| &effect.traits);
        let added: i64 = traits.filter(|(name, _)| *name == dial.name).map(|(_, amount)| amount).sum();
        (dial.usual + added).clamp(*dial.range.start(), *dial.range.end())
    }
}

/// How the adventurer stands, in the longer run's terms.
#[derive(Clone, Debug)]
pub(crate) struct Debrief {
    pub(crate) health: i64,
    pub(crate) coins: i64,
    /// In hundredths, the chance that the safest next move kills.
    pub(crate) risk: i64,
    /// Those of [`LegInfo::marks`] that hold.
    pub(crate) marks: Vec<&'static str>,
}

/// A thing that may be said of how a leg went, and the test for it.
pub(crate) type Mark<R> = (&'static str, fn(&R) -> bool);

/// The names of the `marks` that hold of `rules`.
pub(crate) fn marks_of<R>(marks: &[Mark<R>], rules: &R) -> Vec<&'static str> {
    marks.iter().filter(|(_, holds)| holds(rules)).map(|&(name, _)| name).collect()
}

/// What a world file may ask of a quest's legs.
pub(crate) struct LegInfo {
    pub(crate) dials: Vec<&'static Dial>,
    pub(crate) marks: Vec<&'static str>,
    /// The creatures that a leg can be made to have.
    pub(crate) stars: Vec<String>,
    /// Verbs of the quest that have no use in a leg. `help` leaves them out.
    pub(crate) idle_verbs: &'static [&'static str],
    pub(crate) can_kill: bool,
}

impl LegInfo {
    /// A leg has its `own` dials, and those of the quest's `rogue` level but for the `unused`.
    pub(crate) fn new<R>(own: &'static [Dial], rogue: &'static [Dial], unused: &[&str], marks: &[Mark<R>]) -> Self {
        Self {
            dials: own.iter().chain(rogue.iter().filter(|dial| !unused.contains(&dial.name))).collect(),
            marks: marks.iter().map(|&(name, _)| name).collect(),
            stars: Vec::new(),
            idle_verbs: &[],
            can_kill: true,
        }
    }
}

/// A quest's way to make a leg from its file and any saved state. It must refuse a state that could make a rule panic.
type DealLeg<File, R> = fn(Arc<File>, &Brief, Option<<R as Rules>::State>) -> Result<R, String>;
type LegDealer = dyn Fn(&Brief, Option<&str>) -> Result<Box<dyn Game>, String> + Send + Sync;

/// The legs of one world.
pub(crate) struct Legs {
    pub(crate) info: LegInfo,
    dealer: Box<LegDealer>,
}

impl Legs {
    pub(crate) fn new<File: Send + Sync + 'static, R: Rules>(
        info: LegInfo,
        file: Arc<File>,
        deal: DealLeg<File, R>,
    ) -> Self {
        let dealer = move |brief: &Brief, saved: Option<&str>| {
            let state = saved.map(serde_json::from_str).transpose().map_err(|error| error.to_string())?;
            Ok(into_game(deal(Arc::clone(&file), brief, state)?, &brief.level))
        };
        Self { info, dealer: Box::new(dealer) }
    }

    /// Deals a leg, or restores one from its saved state and the same brief.
    pub(crate) fn deal(&self, brief: &Brief, saved: Option<&str>) -> Result<Box<dyn Game>, String> {
        (self.dealer)(brief, saved)
    }
}
