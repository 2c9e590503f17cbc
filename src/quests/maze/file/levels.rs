//! `[level.NAME]`: how many of each thing are dealt.

use crate::engine::diagnostic::{Diagnostics, Span};
use crate::engine::sheet::{self, Sheet};
use crate::engine::text::quote;
use crate::quests::maze::deal::{self, MOST_THINGS, Undealable};
use crate::quests::maze::kinds::Kinds;
use crate::quests::maze::layout::{COUNTED, Hearing, Level, Maze};

const MOST_LEVELS: usize = 100;

/// The levels, and where each was written; nowhere, if its counts could not all be read.
pub(super) fn read(file: &mut Sheet, kinds: &Kinds, faults: &mut Diagnostics) -> (Vec<Level>, Vec<Option<Span>>) {
    let blank = |name: String| Level { name, counts: vec![0; kinds.0.len()], ..Level::default() };
    let (mut levels, mut spans): (Vec<Level>, _) = (Vec::new(), Vec::new());
    let faults_before = faults.0.len();
    let mut fields = Vec::new();
    while let Some(section) = file.get("level") {
        fields.extend(
            section.sheet("the levels", "[level.normal]", faults).map(|mut all| all.rest()).unwrap_or_default(),
        );
    }
    fields.sort_by_key(|field| field.key.span.start);
    for field in fields {
        let before = faults.0.len();
        let (Some(name), Some(mut sheet)) =
            (sheet::name(&field.key, faults), field.sheet("this level", "[level.normal]", faults))
        else {
            continue;
        };
        if levels.len() == MOST_LEVELS {
            faults.error(&name.span, "this maze has more than 100 levels", "remove some");
            break;
        }
        let mut level = blank(name.value.to_lowercase());
        if levels.iter().any(|other| other.name == level.name) {
            faults.error(
                &name.span,
                format!("two levels are called {}", quote(&name.value)),
                "give this one a name of its own",
            );
        }
        let mut count = |keys: &[&str]| {
            let field = keys.iter().find_map(|key| sheet.get(key));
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
        level.armed = count(&["armed"]);
        let hearings = [Hearing::Keen, Hearing::Dull, Hearing::None].map(|hearing| (hearing.name(), hearing));
        level.hearing = sheet
            .get("hearing")
            .and_then(|field| field.keyword(&hearings, faults))
            .map_or(Hearing::Keen, |at| at.value);
        sheet.finish(faults);
        levels.push(level);
        spans.push((faults.0.len() == before).then_some(name.span));
    }
    if levels.is_empty() {
        levels.push(blank("normal".to_owned()));
        spans.push((faults.0.len() == faults_before).then_some(0..0));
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
            Undealable::NoLight => "count an item that has the trait \"lights\"".to_owned(),
            Undealable::TooFewRooms { .. } => "count fewer, or add rooms".to_owned(),
            Undealable::NoRoomForTrolls => {
                "add a room two steps from home, or place the troll yourself as a [[thing]]".to_owned()
            }
        };
        faults.error(span, format!("level {} can't be dealt: {fault}", quote(&level.name)), fix);
    }
}
