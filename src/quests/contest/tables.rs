//! A contest as its file gives it: the monsters, treasures, ranks and levels.

use std::collections::HashSet;
use std::sync::Arc;

use super::floor::Thing;
use super::rogue::{self, DIALS, Power, Tricks};
use crate::engine::play::{Dice, Modifiers, digest, is_rogue};
use crate::engine::worldfile::{At, Diagnostics, Ladder, MOST_POINTS, Prize, Rows, Table};

/// The sparsest floor has room for this many monsters, and as many treasures.
const ROWS: Rows = Rows { most: 30, is_reserved: super::words::is_reserved };
/// How far a monster strays from an even rise, in percent.
const WOBBLE: usize = 25;

#[derive(Debug)]
pub(super) struct Monster {
    pub(super) name: String,
    /// Its hit points on the first level, if it is fought first, and if it is fought last.
    pub(super) first: i64,
    pub(super) last: i64,
    pub(super) description: String,
    /// What it does to the loser: "roasted".
    pub(super) fate: String,
    pub(super) tricks: Tricks,
}

#[derive(Clone, Debug)]
pub(super) struct Difficulty {
    pub(super) name: String,
    /// Hit points for each level cleared.
    pub(super) bonus: i64,
    /// What treasures' points are multiplied by.
    pub(super) treasure: i64,
}

#[derive(Debug)]
pub(crate) struct Contest {
    pub(super) name: String,
    pub(super) summary: String,
    pub(super) intro: Vec<String>,
    pub(super) hp: i64,
    /// What every monster gains with each level.
    pub(super) step: i64,
    pub(super) sobriquets: Vec<String>,
    pub(super) monsters: Vec<Monster>,
    pub(super) treasures: Vec<Prize>,
    pub(super) ranks: Ladder,
    pub(super) difficulties: Vec<Difficulty>,
    /// Each thing's name, as the prompt asks about it.
    pub(super) keys: Vec<(Thing, String)>,
    pub(super) rogue_levels: Vec<rogue::Level>,
    /// For those levels: each treasure's power, and the kits, twists and grades.
    pub(super) powers: Vec<Option<Power>>,
    pub(super) modifiers: Arc<Modifiers>,
}

impl Contest {
    /// It depends on nothing else, not even the seed, so a player can learn it.
    pub(super) fn monster_hp(&self, kind: usize, cleared: usize, remaining: usize) -> i64 {
        let Monster { name, first, last, .. } = &self.monsters[kind];
        let (beaten, most) = (self.monsters.len().saturating_sub(remaining) as i64, self.monsters.len() as i64 - 1);
        let wobble = if beaten == most {
            100
        } else {
            100 - WOBBLE + Dice::new(digest(name), &[beaten as u64]).below(2 * WOBBLE + 1)
        };
        let rise = ((last - first) * beaten * wobble as i64 / (100 * most.max(1))).min(last - first);
        first + rise + self.step * cleared as i64
    }
}

pub(super) fn read(mut file: Table, faults: &mut Diagnostics) -> Option<Contest> {
    let name = file.need("name", "\"My Contest\"").and_then(|field| field.name(faults));
    let [summary, intro] = ["summary", "intro"].map(|key| file.text(key, faults));
    let hp = number(&mut file, "hp", "300", 1, faults);
    let step = number(&mut file, "step", "200", 0, faults);
    let sobriquets = file.get("sobriquets").map(|field| field.items()).unwrap_or_default();
    let sobriquets = sobriquets.iter().filter_map(|item| Some(item.name(faults)?.value)).collect();

    let mut names = HashSet::new();
    let monsters = ROWS.read(&mut file, "monster", &mut names, faults, |table, name, faults| {
        let first = number(table, "first", "2", 1, faults);
        let last = number(table, "last", "50", first.as_ref().map_or(1, |first| first.value), faults);
        let description = table.text("description", faults).join(" ");
        let fate =
            table.get("fate").and_then(|field| field.name(faults)).map_or("killed".to_owned(), |fate| fate.value);
        let tricks = Tricks::read(table, faults);
        Some(Monster { name, first: first?.value, last: last?.value, description, fate, tricks })
    });
    let treasures = ROWS.read(&mut file, "treasure", &mut names, faults, |table, name, faults| {
        let power = Power::read(table, faults);
        Some((Prize { name, points: number(table, "points", "50", 0, faults)?.value }, power))
    });
    let (treasures, powers) = treasures.into_iter().unzip();
    let mut modifiers = Modifiers::default();
    modifiers.read(&mut file, DIALS, &ROWS, faults);
    let ranks = Ladder::read(&mut file, "rank", faults);

    let (mut difficulties, mut rogue_levels, mut rogue_span) = (Vec::new(), Vec::new(), None);
    for (name, mut table) in file.levels(faults) {
        if is_rogue(&mut table, faults) {
            rogue_levels.push(rogue::Level::read(name.value, &mut table, faults));
            rogue_span = Some(name.span);
            table.finish(faults);
            continue;
        }
        let (bonus, treasure) = (
            table.number_or("bonus", 0..=MOST_POINTS, 0, faults),
            table.number_or("treasure", 0..=MOST_POINTS, 1, faults),
        );
        difficulties.push(Difficulty { name: name.value, bonus, treasure });
        table.finish(faults);
    }
    if difficulties.is_empty() && rogue_levels.is_empty() {
        difficulties.push(Difficulty { name: "normal".to_owned(), bonus: 0, treasure: 1 });
    }
    file.finish(faults);
    let summary = if summary.is_empty() { "Five levels of combat by wager.".to_owned() } else { summary.join(" ") };
    let contest = Contest {
        name: name?.value,
        summary,
        intro,
        hp: hp?.value,
        step: step?.value,
        sobriquets,
        monsters,
        treasures,
        ranks,
        difficulties,
        keys: Vec::new(),
        rogue_levels,
        powers,
        modifiers: Arc::new(modifiers),
    };
    if let Some(span) = rogue_span.filter(|_| faults.errors() == 0) {
        rogue::Level::check(&contest, &span, faults);
    }
    (faults.errors() == 0).then(|| contest.with_keys())
}

fn number(
    table: &mut Table,
    key: &'static str,
    example: &'static str,
    least: i64,
    faults: &mut Diagnostics,
) -> Option<At<i64>> {
    table.need(key, example)?.integer(least..=MOST_POINTS, faults)
}
