//! All that changes during a run of the Wilds. The country is not part of it.

use serde::{Deserialize, Serialize};

use super::country::{Country, is_inside};
use super::generate::VERSION;
use super::maps::Map;
use super::square::Square;
use super::tables::{MAP_WEIGHT, Wilds};
use crate::engine::rows::MOST_POINTS;

pub(super) const TREASURES_TO_WIN: usize = 5;
pub(super) const DAY: u32 = 24;

/// A treasure that has been dug up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Find {
    pub(super) kind: usize,
    /// Its map's.
    pub(super) rating: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Item {
    Map(Map),
    Treasure(Find),
}

impl Item {
    pub(super) fn map(self) -> Option<Map> {
        if let Self::Map(map) = self { Some(map) } else { None }
    }

    pub(super) fn find(self) -> Option<Find> {
        if let Self::Treasure(find) = self { Some(find) } else { None }
    }

    pub(super) fn name(self, wilds: &Wilds) -> String {
        match self {
            Self::Map(map) => map.name(),
            Self::Treasure(find) => wilds.treasures[find.kind].name.clone(),
        }
    }

    pub(super) fn weight(self, wilds: &Wilds) -> i64 {
        self.find().map_or(MAP_WEIGHT, |find| wilds.treasures[find.kind].weight)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Fate {
    Won,
    Retired,
    Abandoned,
    Killed { by: usize, stake: i64, hp: i64 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    /// The version of the generator that made the country.
    pub(super) country: u32,
    pub(super) at: Square,
    /// The way that the last few steps went.
    pub(super) heading: Square,
    /// Where the last walk began.
    #[serde(default)]
    pub(super) came_from: Square,
    pub(super) turn: u32,
    pub(super) hours: u32,
    pub(super) hp: i64,
    pub(super) wagers: u32,
    pub(super) wrong_digs: u32,
    pub(super) pack: Vec<Item>,
    /// The mark of the map that was read last.
    pub(super) reading: Option<usize>,
    pub(super) lying: Vec<(Square, Item)>,
    pub(super) home: Vec<Find>,
    /// Empty lairs, each with the hour at which it fills again.
    pub(super) beaten: Vec<(Square, u32)>,
    pub(super) fate: Option<Fate>,
}

impl State {
    pub(super) fn new(hp: i64, first: Map) -> Self {
        Self {
            country: VERSION,
            at: Square::HOME,
            heading: Square::HOME,
            came_from: Square::HOME,
            turn: 0,
            hours: 0,
            hp,
            wagers: 0,
            wrong_digs: 0,
            pack: vec![Item::Map(first)],
            reading: None,
            lying: Vec::new(),
            home: Vec::new(),
            beaten: Vec::new(),
            fate: None,
        }
    }

    pub(super) fn maps(&self) -> impl Iterator<Item = Map> {
        self.pack.iter().filter_map(|item| item.map())
    }

    pub(super) fn carried(&self) -> impl Iterator<Item = Find> {
        self.pack.iter().filter_map(|item| item.find())
    }

    /// Held or dropped.
    pub(super) fn items(&self) -> impl Iterator<Item = Item> {
        self.pack.iter().copied().chain(self.lying.iter().map(|&(_, item)| item))
    }

    /// The map that was read last, or the only one.
    pub(super) fn map_in_hand(&self) -> Option<Map> {
        let only = || self.maps().next().filter(|_| self.maps().count() == 1);
        self.maps().find(|map| Some(map.mark) == self.reading).or_else(only)
    }

    /// Whether a state from a save is safe to play.
    pub(super) fn fits(&self, wilds: &Wilds, country: &Country) -> bool {
        let real = |find: Find| find.kind < wilds.treasures.len() && (0..=100).contains(&find.rating);
        let on_foot = |square: Square| is_inside(square) && country.mainland[square];
        let sane = |hp: i64| (0..=MOST_POINTS * MOST_POINTS).contains(&hp);
        self.items().all(|item| item.map().is_none_or(|map| map.fits()) && item.find().is_none_or(real))
            && self.home.iter().copied().all(real)
            && self.lying.iter().map(|&(square, _)| square).chain([self.at, self.came_from]).all(on_foot)
            && is_inside(self.heading)
            && sane(self.hp)
            && self.fate.is_none_or(|fate| match fate {
                Fate::Killed { by, stake, hp } => by < wilds.beasts.len() && sane(stake) && sane(hp),
                _ => true,
            })
    }
}
