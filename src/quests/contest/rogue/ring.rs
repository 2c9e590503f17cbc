//! The arithmetic of one floor: the terms of each fight, and what a kill or a treasure does to the row.
//!
//! It uses only what the player is told, so the rules, the hint and the bots all share it.

use serde::Serialize;

use super::dials::Dials;
use super::file::{Power, Tricks};
use crate::quests::wager::Wager;

/// The monsters on a floor.
pub(super) const ROW: usize = 5;
/// In thousandths, as every chance here is.
pub(super) const CERTAIN: i64 = 1000;
/// A win at a better chance than this is booed.
pub(super) const BOOED: i64 = 900;
/// No monster grows past this, so no sum can overflow.
pub(super) const STRONGEST: i64 = 10_000_000;
/// What `treble` and `glory` multiply by.
const CHARM: i64 = 3;
/// Each toss is this many hundredths less likely than the one before.
pub(super) const TOSS_STEP: i64 = 15;

/// A monster as the player knows it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Foe {
    /// The middle of its range.
    pub(super) hp: i64,
    /// How far it may be from that, in hundredths.
    pub(super) veil: i64,
    pub(super) tricks: Tricks,
}

/// `amount`, with some hundredths of it added. It stays a strength that a monster can have.
pub(super) fn grown(amount: i64, hundredths: i64) -> i64 {
    ((amount * (100 + hundredths) + 50) / 100).clamp(1, STRONGEST)
}

impl Foe {
    pub(super) fn low(&self) -> i64 {
        grown(self.hp, -self.veil)
    }

    pub(super) fn high(&self) -> i64 {
        grown(self.hp, self.veil)
    }

    /// What a treasure leaves of it. Taming also shows its strength, which only the rules know.
    pub(super) fn after(self, power: Power) -> Self {
        match power {
            Power::Halve => Self { hp: grown(self.hp, -50), ..self },
            Power::Swell => Self { hp: grown(self.hp, 100), ..self },
            Power::Tame => Self { veil: 0, tricks: self.tricks.tamed(), ..self },
            _ => self,
        }
    }
}

impl Tricks {
    /// With all that works against the player gone, and a loss at evens survived.
    pub(super) fn tamed(self) -> Self {
        Self {
            pays: self.pays.max(100),
            fame: self.fame.max(100),
            bite: self.bite.min(100),
            line: self.line.min(100),
            cap: 0,
            feeds: self.feeds.min(0),
            legacy: self.legacy.min(0),
            cheers: self.cheers.max(0),
            ..self
        }
    }

    /// Once it has beaten the player.
    pub(super) fn in_a_rematch(self, dials: &Dials) -> Self {
        Self { pays: self.pays * dials.rematch / 100, fame: self.fame * dials.rematch / 100, ..self }
    }

    /// The chance of its first toss, in hundredths. 0 is no offer.
    pub(super) fn toss_under(&self, dials: &Dials) -> i64 {
        let toss = self.toss.max(dials.toss);
        if toss == 0 { 0 } else { (toss + dials.coin).clamp(TOSS_STEP, 90) }
    }
}

/// The hit points of the monster at `other`, once the one at `killed` is dead.
pub(super) fn hp_after_kill(row: &[Foe], killed: usize, other: usize, dials: &Dials) -> i64 {
    let is_a_neighbour = killed.abs_diff(other) == 1;
    let echo =
        if is_a_neighbour { (row[killed].tricks.legacy + row[other].tricks.feeds) * dials.echo / 100 } else { 0 };
    grown(row[other].hp, (dials.growth + echo).max(-90))
}

/// The terms of a fight that has not been staked yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fight {
    pub(super) foe: Foe,
    /// As in [`Tricks`], with the dials, the neighbours and any charms counted.
    pub(super) pays: i64,
    pub(super) fame: i64,
    pub(super) bite: i64,
    pub(super) line: i64,
    pub(super) cap: Option<i64>,
    pub(super) boos: i64,
    pub(super) is_insured: bool,
    pub(super) is_lucky: bool,
}

/// What a stake comes to, against one strength.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stakes {
    pub(super) stake: i64,
    pub(super) chance: i64,
    /// For a win.
    pub(super) growth: i64,
    pub(super) points: i64,
    /// The hit points that a loss leaves. At none, it kills.
    pub(super) left: i64,
    pub(super) was_insured: bool,
}

impl Stakes {
    pub(super) fn could_kill(&self) -> bool {
        self.chance < CERTAIN && self.left == 0
    }
}

impl Fight {
    /// `charms` are the powers that wait for this wager.
    pub(super) fn new(row: &[Foe], nth: usize, dials: &Dials, charms: &[Power]) -> Self {
        let (foe, tricks) = (row[nth], row[nth].tricks);
        let neighbours = [nth.checked_sub(1), Some(nth + 1)].into_iter().filter_map(|at| row.get(at?));
        let cheers: i64 = neighbours.map(|it| it.tricks.cheers).sum();
        let is_the_giant = row.len() > 1 && row.iter().all(|other| other.hp <= foe.hp);
        let favour = (100 + cheers + if is_the_giant { dials.giant } else { 0 }).max(0);
        let times = |power| if charms.contains(&power) { CHARM } else { 1 };
        let line = (tricks.line + dials.line).clamp(50, 190);
        Self {
            foe,
            pays: tricks.pays * dials.pays / 100 * times(Power::Treble),
            fame: tricks.fame * dials.fame * favour / 10_000 * times(Power::Glory),
            bite: tricks.bite * dials.bite / 100,
            line,
            cap: (tricks.cap > 0 && dials.sight == 0).then(|| tricks.cap.max(line)),
            boos: dials.boos,
            is_insured: charms.contains(&Power::Insure),
            is_lucky: charms.contains(&Power::Luck),
        }
    }

    /// The next fight with the same monster, after a loss. Any charms must have been left out of this one.
    pub(super) fn rematch(&self, dials: &Dials) -> Self {
        let foe = Foe { hp: grown(self.foe.hp, dials.grudge), veil: 0, ..self.foe };
        Self { foe, pays: self.pays * dials.rematch / 100, fame: self.fame * dials.rematch / 100, ..*self }
    }

    /// A share of the monster at its strongest, rounded up.
    pub(super) fn share(&self, hundredths: i64) -> i64 {
        (self.foe.high() * hundredths + 99) / 100
    }

    /// The largest stake that it takes from a player with `hp`.
    pub(super) fn most(&self, hp: i64) -> i64 {
        self.cap.map_or(hp, |cap| self.share(cap).min(hp))
    }

    /// The stake with the best chance, and none to waste.
    pub(super) fn safest(&self, hp: i64) -> i64 {
        self.share(200).min(self.most(hp))
    }

    /// The least that is not under the line. With insurance, evens.
    pub(super) fn boldest(&self) -> i64 {
        self.share(if self.is_insured { self.line.min(100) } else { self.line })
    }

    /// `monster` is its true strength, or a guess at it.
    pub(super) fn stakes(&self, stake: i64, monster: i64, hp: i64) -> Stakes {
        let wager = Wager { stake, monster, hp };
        let miss = CERTAIN - wager.chance();
        let chance = if self.is_lucky { CERTAIN - (miss * miss + CERTAIN - 1) / CERTAIN } else { wager.chance() };
        let boost = |plain: i64, by: i64| if plain > 0 { (plain * by + 50) / 100 } else { plain };
        let left = match () {
            () if self.is_insured => hp,
            () if 100 * stake < self.line * monster => 0,
            () => (hp - (stake * self.bite + 50) / 100).max(0),
        };
        let points = boost(wager.points(), self.fame) - if wager.chance() > BOOED { self.boos } else { 0 };
        Stakes { stake, chance, growth: boost(wager.growth(), self.pays), points, left, was_insured: self.is_insured }
    }

    /// Over every strength that it may have. What a loss leaves is the least that it could.
    pub(super) fn on_average(&self, stake: i64, hp: i64) -> Stakes {
        let each = (-self.foe.veil..=self.foe.veil).map(|offset| self.stakes(stake, grown(self.foe.hp, offset), hp));
        let mean = |figure: fn(Stakes) -> i64| each.clone().map(figure).sum::<i64>() / (2 * self.foe.veil + 1);
        let [chance, growth, points] = [mean(|it| it.chance), mean(|it| it.growth), mean(|it| it.points)];
        Stakes { chance, growth, points, ..self.at_worst(stake, hp) }
    }

    /// Against the monster at its strongest, which is the worst chance.
    pub(super) fn at_worst(&self, stake: i64, hp: i64) -> Stakes {
        self.stakes(stake, self.foe.high(), hp)
    }
}
