//! One floor, and all that is on it. The player sees the whole of it, so the rules, the hint and the bots share it.
//!
//! It is part of the saved format: add fields with defaults, never rename.

use serde::{Deserialize, Serialize};

use crate::engine::play::is_default;
use crate::quests::descent::state::{Square, Way};

pub(super) const LONGEST: usize = 9;
pub(super) const LONGEST_PATTERN: usize = 6;
pub(super) const WAYS: [Way; 2] = [Way::Forward, Way::Back];
/// More than any game can come to, and far from overflowing.
const LARGEST: i64 = 1 << 30;

/// What a monster does with a turn for which it has prepared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Step {
    Hit,
    Thrust,
    Sweep,
    Shot,
    Charge,
    Burst,
    /// These four are only for guardians.
    Flame,
    Tail,
    Advance,
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Quirk {
    Shield,
    Heavy,
    Steals,
    Winds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Rank {
    Resident,
    /// It walked in later, and scores nothing.
    Stray,
    Guardian,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Monster {
    pub(super) kind: usize,
    pub(super) rank: Rank,
    pub(super) hp: i64,
    pub(super) blow: i64,
    /// Its attack, or a guardian's next step.
    pub(super) step: Step,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) quirk: Option<Quirk>,
    pub(super) facing: Way,
    /// It takes that step after the player's next move, whoever is then in the way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) is_ready: bool,
    /// Gold that it guards, or has stolen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) holds: i64,
    /// False between turns.
    #[serde(skip)]
    pub(super) has_acted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Potion {
    Healing,
    Might,
    Haste,
    Thunder,
    Falling,
}

pub(super) const POTIONS: [Potion; 5] =
    [Potion::Healing, Potion::Might, Potion::Haste, Potion::Thunder, Potion::Falling];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Loot {
    Gold(i64),
    Potion(Potion),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Hero {
    pub(super) square: Square,
    pub(super) hp: i64,
    pub(super) full_hp: i64,
    pub(super) blow: i64,
    pub(super) breath: i64,
    pub(super) full_breath: i64,
    /// Until the end of the floor: what is added to the blow, and the moves that the monsters will not answer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) might: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) haste: i64,
    /// How many of each, in the order of [`POTIONS`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) potions: [i64; POTIONS.len()],
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) gold: i64,
    /// The kills that score, and those of them that were by position.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) kills: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) outwitted: i64,
    pub(super) turns: i64,
}

/// The monster that walks in next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stray {
    pub(super) monster: Monster,
    pub(super) end: Way,
    /// Turns to go. At none, it comes as soon as there is room.
    pub(super) due: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Board {
    pub(super) length: usize,
    /// Whether each end is a drop, in the order of [`WAYS`]. Otherwise it is a wall.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) drops: [bool; 2],
    /// The last floor has none.
    pub(super) stairs: Option<Square>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) spikes: [bool; LONGEST],
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) loot: [Option<Loot>; LONGEST],
    pub(super) monsters: [Option<Monster>; LONGEST],
    /// The steps that a guardian takes after its next one, in their order. The last is that one again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) pattern: [Option<Step>; LONGEST_PATTERN],
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) stray: Option<Stray>,
    pub(super) hero: Hero,
    /// The value of `hero.turns` when the floor was entered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) arrived: i64,
    /// The turns of light that are left. Each turn after them costs a hit point.
    pub(super) torch: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) has_left: bool,
    /// The kind of the monster that last hurt the player. Nothing, if that was the dark.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) hurt_by: Option<usize>,
}

impl Hero {
    pub(super) fn strength(&self) -> i64 {
        self.blow + self.might
    }

    pub(super) fn held(&self) -> impl Iterator<Item = Potion> {
        POTIONS.into_iter().filter(|&potion| self.potions[potion as usize] > 0)
    }

    /// Gives how many hit points came back.
    pub(super) fn mend(&mut self, most: i64) -> i64 {
        let mended = most.min(self.full_hp - self.hp);
        self.hp += mended;
        mended
    }

    /// The same for breath.
    pub(super) fn recover(&mut self, most: i64) -> i64 {
        let recovered = most.min(self.full_breath - self.breath);
        self.breath += recovered;
        recovered
    }
}

impl Monster {
    pub(super) fn is_heavy(&self) -> bool {
        self.quirk == Some(Quirk::Heavy) || self.rank == Rank::Guardian
    }
}

impl Board {
    /// Nothing, past the end.
    pub(super) fn along(&self, square: Square, way: Way, paces: usize) -> Option<Square> {
        if way == Way::Forward {
            Some(square + paces).filter(|&to| to < self.length)
        } else {
            square.checked_sub(paces)
        }
    }

    pub(super) fn is_free(&self, square: Square) -> bool {
        square != self.hero.square && self.monsters[square].is_none()
    }

    pub(super) fn has_a_drop(&self, way: Way) -> bool {
        self.drops[way as usize]
    }

    pub(super) fn last_square(&self, way: Way) -> Square {
        if way == Way::Forward { self.length - 1 } else { 0 }
    }

    pub(super) fn way_to(&self, square: Square) -> Way {
        Way::between(self.hero.square, square)
    }

    pub(super) fn distance(&self, square: Square) -> usize {
        self.hero.square.abs_diff(square)
    }

    /// The monster on the next square.
    pub(super) fn beside(&self, way: Way) -> Option<Monster> {
        self.monsters[self.along(self.hero.square, way, 1)?]
    }

    /// From the back to the front.
    pub(super) fn standing(&self) -> impl Iterator<Item = (Square, &Monster)> {
        self.monsters.iter().enumerate().filter_map(|(square, monster)| Some((square, monster.as_ref()?)))
    }

    /// Of two that are as near, the one behind.
    pub(super) fn nearest(&self, is_wanted: impl Fn(&Monster) -> bool) -> Option<(Square, Monster)> {
        let wanted = self.standing().filter(|(_, monster)| is_wanted(monster));
        wanted.min_by_key(|&(square, _)| self.distance(square)).map(|(square, &monster)| (square, monster))
    }

    pub(super) fn guardian(&self) -> Option<(Square, Monster)> {
        self.nearest(|monster| monster.rank == Rank::Guardian)
    }

    pub(super) fn is_clear(&self) -> bool {
        self.monsters.iter().all(Option::is_none)
    }

    /// Whether every number in a board read from disk makes sense, with `kinds` kinds of monster.
    pub(super) fn fits(&self, kinds: usize) -> bool {
        let (hero, sane) = (&self.hero, |number: i64| (0..LARGEST).contains(&number));
        let monster = |it: &Monster| it.kind < kinds && it.hp > 0 && [it.hp, it.blow, it.holds].into_iter().all(sane);
        let counts = [hero.full_hp, hero.blow, hero.full_breath, hero.might, hero.haste, hero.gold, hero.kills];
        self.length <= LONGEST
            && self.stairs.into_iter().chain([hero.square]).all(|square| square < self.length)
            && self.standing().all(|(square, it)| square < self.length && square != hero.square && monster(it))
            && self.stray.is_none_or(|stray| monster(&stray.monster) && sane(stray.due))
            && self.loot.iter().all(|loot| !matches!(loot, Some(Loot::Gold(gold)) if !sane(*gold)))
            && counts.into_iter().chain(hero.potions).chain([hero.outwitted, hero.turns, self.torch]).all(sane)
            && hero.potions.iter().sum::<i64>() < 1000
            && hero.blow > 0
            && (0..=hero.full_hp).contains(&hero.hp)
            && (0..=hero.full_breath).contains(&hero.breath)
            && (0..=hero.turns).contains(&self.arrived)
            && self.hurt_by.is_none_or(|kind| kind < kinds)
    }
}
