//! All that changes in a game. This is the saved format: add fields with defaults, never rename.

use serde::{Deserialize, Serialize};

use super::deal::{Deal, MAPS_IN_HAND, VERSION};
use super::part::Seen;
use crate::engine::play::KitId;
use crate::quests::wilds::land::{Ground, Square, is_inside};

/// More than any game can come to, and far from overflowing.
const MOST_HOURS: i64 = 1 << 24;
const MOST_HP: i64 = 1 << 40;

/// What has become of one of the deal's maps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Stage {
    /// A beast has it.
    Kept,
    Held,
    /// Its treasure is in the pack.
    Carried,
    Home,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Fate {
    Retired,
    /// The season ended first.
    Snowed,
    Abandoned,
    /// By one of the deal's keepers.
    Killed {
        by: usize,
        stake: i64,
        hp: i64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Rumour {
    pub(super) map: usize,
    /// The place that sold it.
    pub(super) hamlet: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    /// The version of the dealer.
    pub(super) deal: u32,
    pub(super) kit: Option<KitId>,
    /// The last day on which no snow can have fallen.
    pub(super) season: i64,
    pub(super) at: Square,
    /// The way that the last few steps went, and where the last walk began.
    pub(super) heading: Square,
    pub(super) came_from: Square,
    pub(super) turn: u32,
    pub(super) hours: i64,
    pub(super) hp: i64,
    pub(super) wagers: u32,
    pub(super) wrong_digs: u32,
    /// One for each of the deal's maps.
    pub(super) maps: Vec<Stage>,
    /// The map that was named last.
    pub(super) reading: Option<usize>,
    pub(super) seen: Seen,
    /// The places that the player has stood on.
    pub(super) visited: Vec<usize>,
    pub(super) rumours: Vec<Rumour>,
    pub(super) fate: Option<Fate>,
}

impl State {
    pub(super) fn new(deal: &Deal) -> Self {
        let stage = |map: usize| if map < MAPS_IN_HAND { Stage::Held } else { Stage::Kept };
        Self { deal: VERSION, maps: (0..deal.maps.len()).map(stage).collect(), ..Self::default() }
    }

    pub(super) fn maps_that_are(&self, stage: Stage) -> impl Iterator<Item = usize> + Clone {
        (0..self.maps.len()).filter(move |&map| self.maps[map] == stage)
    }

    pub(super) fn count(&self, stage: Stage) -> usize {
        self.maps_that_are(stage).count()
    }

    /// Whether a state from a save is safe to play.
    pub(super) fn fits(&self, deal: &Deal) -> bool {
        let is_on_foot = |square: Square| is_inside(square) && deal.country.mainland[square];
        let is_sane = |hp: i64| (0..=MOST_HP).contains(&hp);
        let is_true = |rumour: &Rumour| {
            rumour.map < deal.maps.len() && deal.places.get(rumour.hamlet).is_some_and(|it| it.ground == Ground::Hamlet)
        };
        self.maps.len() == deal.maps.len()
            && self.maps.iter().take(MAPS_IN_HAND).all(|&stage| stage != Stage::Kept)
            && self.reading.is_none_or(|map| map < deal.maps.len())
            && self.seen.fits()
            && self.visited.iter().all(|&place| place < deal.places.len())
            && self.rumours.iter().all(is_true)
            && is_on_foot(self.at)
            && is_on_foot(self.came_from)
            && is_inside(self.heading)
            && (0..=MOST_HOURS).contains(&self.hours)
            && (1..=MOST_HOURS).contains(&self.season)
            && is_sane(self.hp)
            && match self.fate {
                Some(Fate::Killed { by, stake, hp }) => by < deal.keepers.len() && is_sane(stake) && is_sane(hp),
                _ => self.hp > 0,
            }
    }
}
