//! What a `rogue` level reads from a contest's file: its own keys, each monster's `tricks`, and each treasure's `power`.

use serde::Serialize;

use super::ring::ROW;
use crate::engine::worldfile::{Diagnostics, MOST_POINTS, Span, Table};
use crate::quests::contest::tables::Contest;

#[derive(Clone, Debug)]
pub(crate) struct Level {
    pub(crate) name: String,
    /// An ordinary monster's hit points on the first floor.
    pub(super) monster: i64,
    /// What treasures' points are multiplied by.
    pub(super) treasure: i64,
    /// The share of each rank's points that earns it, in hundredths.
    pub(super) ranks: i64,
}

impl Level {
    pub(crate) fn read(name: String, table: &mut Table, faults: &mut Diagnostics) -> Self {
        Self {
            name,
            monster: table.number_or("monster", 1..=10_000, 50, faults),
            treasure: table.number_or("treasure", 0..=MOST_POINTS, 1, faults),
            ranks: table.number_or("ranks", 1..=1000, 100, faults),
        }
    }

    /// Reports what the file lacks for this level, which is at `span`.
    pub(crate) fn check(contest: &Contest, span: &Span, faults: &mut Diagnostics) {
        contest.modifiers.expect_enough(span, "remove `rogue`", faults);
        if contest.monsters.len() < ROW {
            faults.error(span, format!("this level needs at least {ROW} monsters"), "add a [[monster]]");
        }
        if contest.powers.iter().all(Option::is_none) {
            faults.error(span, "this level needs a treasure with a power", "give one a line such as power = \"halve\"");
        }
    }
}

/// How a monster bends the bet, and what its death does. Every figure is in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Tricks {
    /// Its strength, beside an ordinary monster's.
    #[serde(skip)]
    pub(super) size: i64,
    /// The hit points that a win gives, the points that it scores, and the cost of a loss.
    pub(super) pays: i64,
    pub(super) fame: i64,
    pub(super) bite: i64,
    /// A lost stake kills if it is under this share of the monster.
    pub(super) line: i64,
    /// The largest stake that it takes, as a share of itself. 0 is no limit.
    pub(super) cap: i64,
    /// How far its strength may be from the middle of its range.
    #[serde(skip)]
    pub(super) veil: i64,
    /// The chance of the double or nothing that it offers. 0 is no offer.
    pub(super) toss: i64,
    /// What it gains when a neighbour dies, and what its own death adds to its neighbours.
    pub(super) feeds: i64,
    pub(super) legacy: i64,
    /// Added to its neighbours' `fame` while it stands.
    pub(super) cheers: i64,
}

impl Tricks {
    pub(super) const NONE: Self = Self {
        size: 100,
        pays: 100,
        fame: 100,
        bite: 100,
        line: 150,
        cap: 0,
        veil: 0,
        toss: 0,
        feeds: 0,
        legacy: 0,
        cheers: 0,
    };

    pub(crate) fn read(monster: &mut Table, faults: &mut Diagnostics) -> Self {
        let table = monster.get("tricks").and_then(|field| field.table("these tricks", "{ pays = 300 }", faults));
        let Some(mut table) = table else { return Self::NONE };
        let usual = Self::NONE;
        let tricks = Self {
            size: table.number_or("size", 10..=400, usual.size, faults),
            pays: table.number_or("pays", 0..=1000, usual.pays, faults),
            fame: table.number_or("fame", 0..=1000, usual.fame, faults),
            bite: table.number_or("bite", 10..=400, usual.bite, faults),
            line: table.number_or("line", 50..=190, usual.line, faults),
            cap: table.number_or("cap", 100..=199, usual.cap, faults),
            veil: table.number_or("veil", 0..=50, usual.veil, faults),
            toss: table.number_or("toss", 0..=90, usual.toss, faults),
            feeds: table.number_or("feeds", -90..=200, usual.feeds, faults),
            legacy: table.number_or("legacy", -90..=200, usual.legacy, faults),
            cheers: table.number_or("cheers", -100..=400, usual.cheers, faults),
        };
        table.finish(faults);
        tricks
    }
}

/// What spending a treasure does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Power {
    /// These three work on a monster.
    Halve,
    Swell,
    Tame,
    /// These work on the next wager.
    Treble,
    Glory,
    Insure,
    Luck,
}

const POWERS: [(&str, Power); 7] = [
    ("halve", Power::Halve),
    ("swell", Power::Swell),
    ("tame", Power::Tame),
    ("treble", Power::Treble),
    ("glory", Power::Glory),
    ("insure", Power::Insure),
    ("luck", Power::Luck),
];

impl Power {
    pub(crate) fn read(treasure: &mut Table, faults: &mut Diagnostics) -> Option<Self> {
        Some(treasure.get("power")?.keyword(&POWERS, faults)?.value)
    }

    pub(super) fn name(self) -> &'static str {
        POWERS[self as usize].0
    }

    pub(super) fn needs_a_monster(self) -> bool {
        self <= Self::Tame
    }

    /// Whether it makes any fight less likely to kill.
    pub(super) fn is_a_rescue(self) -> bool {
        matches!(self, Self::Halve | Self::Insure | Self::Luck)
    }
}
