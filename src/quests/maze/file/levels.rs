//! `[level.NAME]`: how many of each thing are dealt.

use crate::engine::text::quote;
use crate::engine::worldfile::{Diagnostics, Span, Table};
use crate::quests::maze::deal::{self, MOST_THINGS, Undealable};
use crate::quests::maze::model::{COUNTED, Hearing, Kinds, Level, Maze};

/// The levels, and where each was written; nowhere, if its counts could not all be read.
pub(super) fn read(file: &mut Table, kinds: &Kinds, faults: &mut Diagnostics) -> (Vec<Level>, Vec<Option<Span>>) {
    let blank = |name: String| Level { name, counts: vec![0; kinds.0.len()], ..Level::default() };
    let (mut levels, mut spans): (Vec<Level>, _) = (Vec::new(), Vec::new());
    let faults_before = faults.list.len();
    for (name, mut table) in file.levels(faults) {
        let (before, mut level) = (faults.list.len(), blank(name.value));
        let mut count = |keys: &[&str]| {
            let field = keys.iter().find_map(|key| table.get(key));
            field
                .and_then(|field| field.integer(0..=MOST_THINGS as i64, faults))
                .map_or(0, |count| count.value as usize)
        };
        for kind in kinds.own() {
            level.counts[kind] = count(&[&kinds[kind].many, &kinds[kind].name]);
        }
        for (key, kind) in COUNTED {
            level.counts[kind] = count(&[key]);
        }
        level.rogue = super::rogue::level(&mut table, faults);
        // Where there is a quota, every troll is armed and every one is heard.
        if level.rogue.is_none() {
            level.armed = table.number_or("armed", 0..=MOST_THINGS as i64, 0, faults) as usize;
            let hearings = [("keen", Hearing::Keen), ("dull", Hearing::Dull), ("none", Hearing::None)];
            let hearing = table.get("hearing").and_then(|field| field.keyword(&hearings, faults));
            level.hearing = hearing.map_or(Hearing::Keen, |at| at.value);
        }
        table.finish(faults);
        levels.push(level);
        spans.push((faults.list.len() == before).then_some(name.span));
    }
    if levels.is_empty() {
        levels.push(blank("normal".to_owned()));
        spans.push((faults.list.len() == faults_before).then_some(0..0));
    }
    (levels, spans)
}

pub(super) fn try_counts(maze: &Maze, spans: &[Option<Span>], faults: &mut Diagnostics) {
    for (level, span) in maze.levels.iter().zip(spans) {
        let (Err(fault), Some(span)) = (deal::check(maze, level), span) else { continue };
        let fix = match fault {
            Undealable::NoGold => {
                format!("put gold = 3 under [level.{}], or add a [[thing]] with kind = \"gold\"", level.name)
            }
            Undealable::TooMany => "lower the counts".to_owned(),
            Undealable::TooManyArmed { .. } => {
                "`armed` counts some of the `trolls`: lower it, or raise them".to_owned()
            }
            Undealable::NoRoomForGold { .. } => "deal less gold, or add rooms".to_owned(),
            Undealable::NoWayToGold { .. } => "add axes = 1, or free a stuck or locked door".to_owned(),
            Undealable::NoLight => {
                "add a [[thing]] whose kind has traits = [\"lights\"], in a room that is not dark".to_owned()
            }
            Undealable::TooFewRooms { .. } => "count fewer, or add rooms".to_owned(),
            Undealable::NoRoomForTrolls => {
                "add a room two steps from home, or place the troll yourself as a [[thing]]".to_owned()
            }
        };
        faults.error(span, format!("level {} can't be dealt: {fault}", quote(&level.name)), fix);
    }
}
