//! All that changes in a game. This is the saved format: add fields with defaults, never rename.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::tables::{Descent, FLOORS};

/// Counted from the back wall.
pub(super) type Square = usize;

pub(super) const LONGEST_FLOOR: usize = 24;
/// More than any game can come to, and far from overflowing.
const LARGEST: i64 = 1 << 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Way {
    Forward,
    Back,
}

impl Way {
    pub(super) fn between(from: Square, to: Square) -> Self {
        if to >= from { Self::Forward } else { Self::Back }
    }

    pub(super) fn name(self) -> &'static str {
        if self == Self::Forward { "forward" } else { "back" }
    }

    pub(super) fn turned(self) -> Self {
        if self == Self::Forward { Self::Back } else { Self::Forward }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Loot {
    Gold(i64),
    Potion(usize),
    Amulet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mood {
    Idle,
    Hunting,
    Fleeing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Monster {
    pub(super) id: u64,
    pub(super) kind: usize,
    pub(super) square: Square,
    pub(super) hp: i64,
    pub(super) full_hp: i64,
    /// Its hardest blow.
    pub(super) blow: i64,
    pub(super) mood: Mood,
    /// Turns for which it does nothing.
    pub(super) dazed: i64,
    /// What it drops when it dies.
    pub(super) loot: Option<Loot>,
}

/// The turns left of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ailments {
    pub(super) poisoned: i64,
    pub(super) blind: i64,
    pub(super) hallucinating: i64,
    pub(super) hasted: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ailment {
    Poisoned,
    Blind,
    Hallucinating,
    Hasted,
}

impl Ailment {
    pub(super) fn name(self) -> &'static str {
        ["poisoned", "blind", "hallucinating", "hasted"][self as usize]
    }
}

impl Ailments {
    pub(super) fn each(self) -> [(Ailment, i64); 4] {
        [
            (Ailment::Poisoned, self.poisoned),
            (Ailment::Blind, self.blind),
            (Ailment::Hallucinating, self.hallucinating),
            (Ailment::Hasted, self.hasted),
        ]
    }

    /// The names of those that have turns left.
    pub(super) fn suffered(self) -> impl Iterator<Item = &'static str> {
        self.each().into_iter().filter(|&(_, turns)| turns > 0).map(|(ailment, _)| ailment.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Fate {
    Won,
    Abandoned,
    Killed { by: usize },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct State {
    pub(super) turn: u32,
    /// Counts the handfuls of dice, to key the next one.
    pub(super) rolls: u64,
    pub(super) floor: u32,
    /// The turn on which this floor was entered.
    pub(super) arrived: u32,
    pub(super) length: usize,
    /// The last floor has none.
    pub(super) stairs: Option<Square>,
    pub(super) loot: Vec<(Square, Loot)>,
    pub(super) monsters: Vec<Monster>,
    pub(super) player: Square,
    pub(super) hp: i64,
    pub(super) full_hp: i64,
    /// Progress towards the next hit point.
    pub(super) mending: i64,
    /// What potions have added to the player's blow.
    pub(super) might: i64,
    pub(super) ailments: Ailments,
    pub(super) gold: i64,
    pub(super) kills: i64,
    pub(super) potions: Vec<usize>,
    pub(super) known: BTreeSet<usize>,
    pub(super) fate: Option<Fate>,
}

impl State {
    /// The player's hardest blow.
    pub(super) fn blow(&self) -> i64 {
        5 + i64::from(self.floor) / 2 + self.might
    }

    pub(super) fn beside(&self, square: Square, way: Way) -> Option<Square> {
        square.checked_add_signed(if way == Way::Forward { 1 } else { -1 }).filter(|&next| next < self.length)
    }

    pub(super) fn monster_on(&self, square: Square) -> Option<usize> {
        self.monsters.iter().position(|monster| monster.square == square)
    }

    pub(super) fn is_free(&self, square: Square) -> bool {
        square != self.player && self.monster_on(square).is_none()
    }

    pub(super) fn distance(&self, square: Square) -> usize {
        self.player.abs_diff(square)
    }

    /// The one that stands between the player and all the rest that way.
    pub(super) fn nearest(&self, way: Way) -> Option<Monster> {
        let that_way = self.monsters.iter().filter(|monster| Way::between(self.player, monster.square) == way);
        that_way.min_by_key(|monster| self.distance(monster.square)).copied()
    }

    pub(super) fn neighbours(&self) -> impl Iterator<Item = Monster> {
        [Way::Forward, Way::Back].into_iter().filter_map(|way| self.nearest(way))
    }

    /// Whether every number in a state read from disk makes sense in `descent`.
    pub(super) fn fits(&self, descent: &Descent) -> bool {
        let (sane, potion) =
            (|number: i64| (0..LARGEST).contains(&number), |&kind: &usize| kind < descent.potions.len());
        let loot = |loot: &Loot| match loot {
            Loot::Gold(pieces) => sane(*pieces),
            Loot::Potion(kind) => potion(kind),
            Loot::Amulet => true,
        };
        let monster = |it: &Monster| {
            it.kind < descent.monsters.len()
                && it.hp > 0
                && it.blow > 0
                && [it.hp, it.full_hp, it.blow, it.dazed].into_iter().all(sane)
                && it.loot.iter().all(loot)
        };
        let standing: BTreeSet<Square> = self.monsters.iter().map(|it| it.square).chain([self.player]).collect();
        (1..=FLOORS).contains(&self.floor)
            && self.length <= LONGEST_FLOOR
            && self.arrived <= self.turn
            && standing.len() == self.monsters.len() + 1
            && standing
                .into_iter()
                .chain(self.stairs)
                .chain(self.loot.iter().map(|&(square, _)| square))
                .all(|square| square < self.length)
            && self.stairs.is_some() == (self.floor < FLOORS)
            && self.monsters.iter().all(monster)
            && self.loot.iter().all(|(_, it)| loot(it))
            && self.potions.iter().all(potion)
            && self.full_hp > 0
            && [self.hp, self.full_hp, self.mending, self.might, self.gold, self.kills].into_iter().all(sane)
            && self.ailments.each().into_iter().all(|(_, turns)| sane(turns))
            && !matches!(self.fate, Some(Fate::Killed { by }) if by >= descent.monsters.len())
    }
}
