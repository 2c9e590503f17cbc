//! A contest as its file gives it: the monsters, treasures, ranks and levels.

use std::collections::HashSet;

use crate::engine::diagnostic::Diagnostics;
use crate::engine::dice::{Dice, digest};
use crate::engine::prompt::{is_small, key};
use crate::engine::sheet::{At, Sheet};
use crate::engine::text::quote;

/// The sparsest floor has room for this many monsters, and as many treasures.
const MOST_OF_EACH: usize = 30;
const MOST_POINTS: i64 = 1_000_000;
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
}

/// A treasure and its worth, or a rank and its price.
#[derive(Debug)]
pub(super) struct Prize {
    pub(super) name: String,
    pub(super) points: i64,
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
pub(super) struct Contest {
    pub(super) name: String,
    pub(super) summary: String,
    pub(super) intro: Vec<String>,
    pub(super) hp: i64,
    /// What every monster gains with each level.
    pub(super) step: i64,
    pub(super) sobriquets: Vec<String>,
    pub(super) monsters: Vec<Monster>,
    pub(super) treasures: Vec<Prize>,
    /// Lowest first.
    pub(super) ranks: Vec<Prize>,
    pub(super) difficulties: Vec<Difficulty>,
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

    /// The highest rank that `score` earns.
    pub(super) fn rank(&self, score: i64) -> Option<&Prize> {
        self.ranks.iter().rfind(|rank| rank.points <= score)
    }
}

pub(super) fn read(mut file: Sheet, faults: &mut Diagnostics) -> Option<Contest> {
    let name = file.need("name", "\"My Contest\"").and_then(|field| field.name(faults));
    let [summary, intro] =
        ["summary", "intro"].map(|key| file.get(key).and_then(|field| field.paragraphs(faults)).unwrap_or_default());
    let hp = number(&mut file, "hp", "300", 1, faults);
    let step = number(&mut file, "step", "200", 0, faults);
    let sobriquets = file.get("sobriquets").map(|field| field.items()).unwrap_or_default();
    let sobriquets = sobriquets.iter().filter_map(|item| Some(item.name(faults)?.value)).collect();

    let mut names = HashSet::new();
    let monsters = table(&mut file, "monster", &mut names, faults, |sheet, name, faults| {
        let first = number(sheet, "first", "2", 1, faults);
        let last = number(sheet, "last", "50", first.as_ref().map_or(1, |first| first.value), faults);
        let description =
            sheet.get("description").and_then(|field| field.paragraphs(faults)).unwrap_or_default().join(" ");
        let fate =
            sheet.get("fate").and_then(|field| field.name(faults)).map_or("killed".to_owned(), |fate| fate.value);
        Some(Monster { name, first: first?.value, last: last?.value, description, fate })
    });
    let treasures = table(&mut file, "treasure", &mut names, faults, |sheet, name, faults| {
        Some(Prize { name, points: number(sheet, "points", "50", 0, faults)?.value })
    });
    let mut lowest = 0;
    let ranks = table(&mut file, "rank", &mut HashSet::new(), faults, |sheet, name, faults| {
        let points = number(sheet, "points", "1000", 0, faults)?;
        if points.value < lowest {
            faults.error(
                &points.span,
                "this rank needs no more points than the one before it",
                "list the ranks from the lowest up",
            );
        }
        lowest = points.value + 1;
        Some(Prize { name, points: points.value })
    });

    let mut difficulties = Vec::new();
    for (name, mut sheet) in file.levels(faults) {
        let mut optional = |key, usual| {
            sheet.get(key).and_then(|field| field.integer(0..=MOST_POINTS, faults)).map_or(usual, |given| given.value)
        };
        difficulties.push(Difficulty {
            name: name.value,
            bonus: optional("bonus", 0),
            treasure: optional("treasure", 1),
        });
        sheet.finish(faults);
    }
    if difficulties.is_empty() {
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
    };
    (faults.errors() == 0).then_some(contest)
}

fn number(
    sheet: &mut Sheet,
    key: &'static str,
    example: &'static str,
    least: i64,
    faults: &mut Diagnostics,
) -> Option<At<i64>> {
    sheet.need(key, example)?.integer(least..=MOST_POINTS, faults)
}

/// Every `[[section]]`. Each has a name that can be typed, and that none in `names` has.
fn table<T>(
    file: &mut Sheet,
    section: &'static str,
    names: &mut HashSet<String>,
    faults: &mut Diagnostics,
    mut read: impl FnMut(&mut Sheet, String, &mut Diagnostics) -> Option<T>,
) -> Vec<T> {
    let sheets = file.each(section, faults);
    match sheets.get(MOST_OF_EACH) {
        _ if sheets.is_empty() => {
            faults.error(&file.span, format!("this contest has no {section}"), format!("add a [[{section}]]"))
        }
        Some(extra) => {
            faults.error(&extra.span, format!("a contest has at most {MOST_OF_EACH} {section}s"), "remove some")
        }
        None => {}
    }
    let row = |mut sheet: Sheet| {
        let name = sheet.need("name", "\"orc\"").and_then(|field| field.name(faults));
        if let Some(At { value, span }) = name.as_ref().filter(|_| !faults.in_play) {
            let typed = key(value);
            if typed.split(' ').all(|word| word.len() < 2 || is_small(word)) || super::words::is_reserved(&typed) {
                faults.error(
                    span,
                    format!("{} already means something at the prompt", quote(value)),
                    "choose another name",
                );
            } else if !names.insert(typed) {
                faults.error(
                    span,
                    format!("two things are called {}", quote(value)),
                    "give this one a name of its own",
                );
            }
        }
        let row = read(&mut sheet, name.map(|name| name.value).unwrap_or_default(), faults);
        sheet.finish(faults);
        row
    };
    sheets.into_iter().take(MOST_OF_EACH).filter_map(row).collect()
}
