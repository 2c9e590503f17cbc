//! All that changes during a run of the Wilds. The country is not part of it.

use serde::{Deserialize, Serialize};

use super::land::generate::VERSION;
use super::land::{Country, Map, Square, is_inside};
use super::tables::{MAP_WEIGHT, Wilds};
use crate::engine::worldfile::MOST_POINTS;

pub(crate) const TREASURES_TO_WIN: usize = 5;
pub(crate) const DAY: u32 = 24;

/// A treasure that has been dug up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Find {
    pub(crate) kind: usize,
    /// Its map's.
    pub(crate) rating: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Item {
    Map(Map),
    Treasure(Find),
}

impl Item {
    pub(crate) fn map(self) -> Option<Map> {
        if let Self::Map(map) = self { Some(map) } else { None }
    }

    pub(crate) fn find(self) -> Option<Find> {
        if let Self::Treasure(find) = self { Some(find) } else { None }
    }

    pub(crate) fn name(self, wilds: &Wilds) -> String {
        match self {
            Self::Map(map) => map.name(),
            Self::Treasure(find) => wilds.treasures[find.kind].name.clone(),
        }
    }

    pub(crate) fn weight(self, wilds: &Wilds) -> i64 {
        self.find().map_or(MAP_WEIGHT, |find| wilds.treasures[find.kind].weight)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Fate {
    Won,
    Retired,
    Abandoned,
    Killed { by: usize, stake: i64, hp: i64 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    /// The version of the generator that made the country.
    pub(crate) country: u32,
    pub(crate) at: Square,
    /// The way that the last few steps went.
    pub(crate) heading: Square,
    /// Where the last walk began.
    #[serde(default)]
    pub(crate) came_from: Square,
    pub(crate) turn: u32,
    pub(crate) hours: u32,
    pub(crate) hp: i64,
    pub(crate) wagers: u32,
    pub(crate) wrong_digs: u32,
    pub(crate) pack: Vec<Item>,
    /// The mark of the map that was read last.
    pub(crate) reading: Option<usize>,
    pub(crate) lying: Vec<(Square, Item)>,
    pub(crate) home: Vec<Find>,
    /// Empty lairs, each with the hour at which it fills again.
    pub(crate) beaten: Vec<(Square, u32)>,
    pub(crate) fate: Option<Fate>,
}

impl State {
    pub(crate) fn new(hp: i64, first: Map) -> Self {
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

    pub(crate) fn maps(&self) -> impl Iterator<Item = Map> {
        self.pack.iter().filter_map(|item| item.map())
    }

    pub(crate) fn carried(&self) -> impl Iterator<Item = Find> {
        self.pack.iter().filter_map(|item| item.find())
    }

    /// Held or dropped.
    pub(crate) fn items(&self) -> impl Iterator<Item = Item> {
        self.pack.iter().copied().chain(self.lying.iter().map(|&(_, item)| item))
    }

    /// The map that was read last, or the only one.
    pub(crate) fn map_in_hand(&self) -> Option<Map> {
        let only = || self.maps().next().filter(|_| self.maps().count() == 1);
        self.maps().find(|map| Some(map.mark) == self.reading).or_else(only)
    }

    /// Whether a state from a save is safe to play.
    pub(crate) fn fits(&self, wilds: &Wilds, country: &Country) -> bool {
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
