//! What a `rogue` level reads from a descent's file: each monster's `rogue` table, the guardians and the stairs.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Serialize;

use super::board::{LONGEST_PATTERN, Quirk, Step};
use super::dials::DIALS;
use crate::engine::play::{Modifiers, is_default};
use crate::engine::prompt::key;
use crate::engine::worldfile::{Diagnostics, Field, Rows, Span, Table};
use crate::quests::descent::tables::{FLOORS, Species};

/// A monster's attack is one of the first six.
pub(super) const STEPS: [(&str, Step); 10] = [
    ("hit", Step::Hit),
    ("thrust", Step::Thrust),
    ("sweep", Step::Sweep),
    ("shot", Step::Shot),
    ("charge", Step::Charge),
    ("burst", Step::Burst),
    ("flame", Step::Flame),
    ("tail", Step::Tail),
    ("advance", Step::Advance),
    ("rest", Step::Rest),
];
const ATTACKS: usize = 6;
const QUIRKS: [(&str, Quirk); 4] =
    [("shield", Quirk::Shield), ("heavy", Quirk::Heavy), ("steals", Quirk::Steals), ("winds", Quirk::Winds)];

/// How a monster or a guardian fights.
#[derive(Clone, Debug)]
pub(crate) struct Manner {
    pub(super) hp: i64,
    pub(super) blow: i64,
    /// Its one attack, or a guardian's pattern. It is never empty.
    pub(super) steps: Vec<Step>,
    pub(super) quirk: Option<Quirk>,
    /// What its attack does to a victim: "bites".
    pub(super) verb: Option<String>,
}

#[derive(Debug)]
pub(super) struct Creature {
    pub(super) name: String,
    /// Its name as it is typed, and each word of that.
    pub(super) key: String,
    pub(super) words: Vec<String>,
    pub(super) description: String,
    pub(super) floors: [u32; 2],
    pub(super) is_a_guardian: bool,
    pub(super) manner: Manner,
}

/// What taking a stair does. Its sign is made from these figures.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Stair {
    pub(super) name: String,
    #[serde(skip)]
    pub(super) key: String,
    /// At once.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) mend: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) potions: i64,
    /// For the rest of the game.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) health: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) blow: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) breath: i64,
    /// On the floor below.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) gold: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) monsters: i64,
    /// How often it can be taken in a game, and how common it is beside the others.
    #[serde(skip)]
    pub(super) most: usize,
    #[serde(skip)]
    pub(super) weight: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Level {
    pub(super) name: String,
    /// The share of each title's points that earns it, in hundredths.
    pub(super) titles: i64,
}

#[derive(Debug, Default)]
pub(crate) struct Tables {
    pub(super) levels: Vec<Level>,
    /// The monsters that have a manner, and then the guardians.
    pub(super) cast: Vec<Creature>,
    pub(super) stairs: Vec<Stair>,
    pub(super) modifiers: Arc<Modifiers>,
}

impl Manner {
    /// From a monster's `rogue` key.
    pub(crate) fn read(monster: &mut Table, faults: &mut Diagnostics) -> Option<Self> {
        let mut table = monster.get("rogue")?.table("this manner", "{ hp = 3, attack = \"thrust\" }", faults)?;
        let attack = table.get("attack").and_then(|field| field.keyword(&STEPS[..ATTACKS], faults));
        let manner = Self::with(vec![attack.map_or(Step::Hit, |attack| attack.value)], &mut table, faults);
        table.finish(faults);
        Some(manner)
    }

    /// The steps after the first, and then the first again.
    pub(super) fn pattern(&self) -> [Option<Step>; LONGEST_PATTERN] {
        std::array::from_fn(|nth| (nth < self.steps.len()).then(|| self.steps[(nth + 1) % self.steps.len()]))
    }

    fn with(steps: Vec<Step>, table: &mut Table, faults: &mut Diagnostics) -> Self {
        Self {
            hp: table.number_or("hp", 1..=99, 3, faults),
            blow: table.number_or("blow", 1..=20, 1, faults),
            steps,
            quirk: table.get("quirk").and_then(|field| field.keyword(&QUIRKS, faults)).map(|quirk| quirk.value),
            verb: table.get("verb").and_then(|field| field.name(faults)).map(|verb| verb.value),
        }
    }
}

impl Tables {
    pub(crate) fn read(
        file: &mut Table,
        monsters: &[Species],
        names: &mut HashSet<String>,
        faults: &mut Diagnostics,
    ) -> Self {
        let rows = Rows { most: 16, is_reserved: super::words::is_reserved };
        let creature =
            |it: &Species| Some(Creature::new(it.name.clone(), it.description.clone(), it.floors, it.manner.clone()?));
        let mut cast: Vec<Creature> = monsters.iter().filter_map(creature).collect();
        cast.extend(rows.read_any(file, "guardian", names, faults, guardian));
        let stairs = rows.read_any(file, "stair", names, faults, stair);
        let mut modifiers = Modifiers::default();
        modifiers.read(file, DIALS, &rows, faults);
        Self { levels: Vec::new(), cast, stairs, modifiers: Arc::new(modifiers) }
    }

    /// Adds the level whose name is at `span`, and reports what the file lacks for it.
    pub(crate) fn add_level(&mut self, name: String, span: &Span, table: &mut Table, faults: &mut Diagnostics) {
        self.levels.push(Level { name, titles: table.number_or("titles", 1..=1000, 100, faults) });
        if faults.errors() > 0 {
            return;
        }
        self.modifiers.expect_enough(span, "remove `rogue`", faults);
        if let Some(floor) = (1..=FLOORS).find(|&floor| self.living_on(floor, false).next().is_none()) {
            let fix = "give one that lives there a line such as rogue = { hp = 3, blow = 1 }";
            faults.error(span, format!("this level has no monster for floor {floor}"), fix);
        }
    }

    pub(crate) fn has_a_level(&self) -> bool {
        !self.levels.is_empty()
    }

    /// The kinds of a floor's guardians, or of its other monsters.
    pub(super) fn living_on(&self, floor: u32, guardians: bool) -> impl Iterator<Item = usize> {
        let lives =
            move |it: &Creature| it.is_a_guardian == guardians && (it.floors[0]..=it.floors[1]).contains(&floor);
        (0..self.cast.len()).filter(move |&kind| lives(&self.cast[kind]))
    }
}

impl Creature {
    fn new(name: String, description: String, floors: [u32; 2], manner: Manner) -> Self {
        let key = key(&name);
        let words = key.split(' ').map(str::to_owned).collect();
        Self { name, key, words, description, floors, is_a_guardian: false, manner }
    }
}

fn guardian(table: &mut Table, name: String, faults: &mut Diagnostics) -> Option<Creature> {
    let floor = table.need("floor", "8").and_then(|field| field.integer(1..=FLOORS.into(), faults));
    let pattern = table.need("pattern", "[\"advance\", \"thrust\", \"rest\"]");
    // One that burst would have no second step.
    let allowed: Vec<(&str, Step)> = STEPS.into_iter().filter(|&(_, step)| step != Step::Burst).collect();
    let items: Vec<Field> = pattern.iter().flat_map(Field::items).collect();
    let steps: Vec<Step> = items.iter().filter_map(|item| Some(item.keyword(&allowed, faults)?.value)).collect();
    if let Some(pattern) = pattern.filter(|_| !(1..=LONGEST_PATTERN).contains(&items.len())) {
        let message = format!("a pattern has from 1 to {LONGEST_PATTERN} steps, and this has {}", items.len());
        faults.error(&pattern.span(), message, "add or remove some");
    }
    let (manner, description) = (Manner::with(steps, table, faults), table.text("description", faults).join(" "));
    let floors = [floor?.value as u32; 2];
    Some(Creature { is_a_guardian: true, ..Creature::new(name, description, floors, manner) })
}

fn stair(table: &mut Table, name: String, faults: &mut Diagnostics) -> Option<Stair> {
    Some(Stair {
        key: key(&name),
        name,
        mend: table.number_or("mend", 0..=60, 0, faults),
        potions: table.number_or("potions", 0..=3, 0, faults),
        health: table.number_or("health", -20..=20, 0, faults),
        blow: table.number_or("blow", 0..=3, 0, faults),
        breath: table.number_or("breath", 0..=3, 0, faults),
        gold: table.number_or("gold", 0..=10_000, 0, faults),
        monsters: table.number_or("monsters", -1..=1, 0, faults),
        most: table.number_or("most", 1..=FLOORS.into(), FLOORS.into(), faults) as usize,
        weight: table.number_or("weight", 1..=100, 1, faults) as usize,
    })
}
