//! What `rogue` levels are made from: `[[kit]]`, `[[twist]]`, `[[grade]]` and `[[troll]]`, and a level's own keys.

use std::collections::HashSet;

use toml::de::DeTable;

use crate::engine::play::Modifiers;
use crate::engine::prompt::key;
use crate::engine::text::{a, quote};
use crate::engine::worldfile::{Diagnostics, Field, Rows, Span, Table};
use crate::quests::maze::deal::MOST_THINGS;
use crate::quests::maze::model::{Character, DIALS, GOLD, HABITS, Level, Maze, PERILS, RogueLevel, TROLL, Trait};
use crate::quests::maze::rules::SMALLEST_ROGUE;
use crate::quests::maze::words::is_reserved;
use crate::quests::{MAIN_GAME, QUESTS};

const ROWS: Rows = Rows { most: 100, is_reserved };
const LATEST_FLOOD: i64 = 10_000;
const OR_BORROW: &str = "put borrow = \"classic\" at the top of the file";

/// The file's own rows, laid over any that it borrows.
pub(super) fn read(file: &mut Table, faults: &mut Diagnostics) -> (Modifiers, Vec<Character>) {
    let (mut modifiers, mut cast) = (Modifiers::default(), Vec::new());
    let borrows = file.get("borrow").and_then(|field| field.keyword(&[(MAIN_GAME, QUESTS[0].worlds[0].1)], faults));
    if let Some(Ok(lender)) = borrows.map(|text| DeTable::parse(text.value)) {
        let mut trusted = Diagnostics::in_play();
        add_rows(&mut Table::new("", lender.get_ref(), 0..0), &mut modifiers, &mut cast, &mut trusted);
    }
    add_rows(file, &mut modifiers, &mut cast, faults);
    (modifiers, cast)
}

fn add_rows(file: &mut Table, modifiers: &mut Modifiers, cast: &mut Vec<Character>, faults: &mut Diagnostics) {
    modifiers.read(file, DIALS, &ROWS, faults);
    let (tables, mut names) = (file.each("troll", faults), HashSet::new());
    if let Some(extra) = tables.get(ROWS.most) {
        faults.error(&extra.span, format!("there may be at most {} named trolls", ROWS.most), "remove some");
    }
    let borrowed: Vec<String> = cast.iter().map(|other| key(&other.name)).collect();
    for mut table in tables.into_iter().take(ROWS.most) {
        if let Some(troll) = character(&mut table, &mut names, faults) {
            match borrowed.iter().position(|name| *name == key(&troll.name)) {
                Some(at) => cast[at] = troll,
                None => cast.push(troll),
            }
        }
        table.finish(faults);
    }
}

fn character(table: &mut Table, names: &mut HashSet<String>, faults: &mut Diagnostics) -> Option<Character> {
    let name = table.need("name", "\"Bollard\"").and_then(|field| field.name(faults));
    name.iter().for_each(|name| ROWS.claim(name, names, faults));
    let habit = table.need("habit", "\"post\"").and_then(|field| field.keyword(&HABITS, faults));
    let mut texts = |key: &str, usual: &str| {
        let items = table.get(key).as_ref().map(Field::items).unwrap_or_default();
        let mut texts: Vec<String> = items.iter().filter_map(|item| Some(item.paragraphs(faults)?.join(" "))).collect();
        texts.retain(|text| !text.is_empty());
        if texts.is_empty() { vec![usual.to_owned()] } else { texts }
    };
    let (description, sound) = (texts("description", "Eight feet of wet slate."), texts("sound", "breathes"));
    let (threats, thanks) = (texts("threats", "Gold."), texts("thanks", "Go."));
    let death = texts("death", "It falls in a slide of rubble.");
    let [description, sound, death] = [description, sound, death].map(|texts| texts.join(" "));
    Some(Character { name: name?.value, habit: habit?.value, description, sound, threats, thanks, death })
}

/// Nothing, for a level with no `quota`.
pub(super) fn level(table: &mut Table, faults: &mut Diagnostics) -> Option<RogueLevel> {
    let quota = table.get("quota")?.integer(1..=MOST_THINGS as i64, faults).map_or(1, |quota| quota.value as usize);
    let turn = |field: &Field, faults: &mut Diagnostics| Some(field.integer(3..=LATEST_FLOOD, faults)?.value as u32);
    let field = table.need("flood", "[10, 50]");
    let mut flood = field.as_ref().and_then(|field| field.pair("[10, 50]", faults, turn)).unwrap_or([3, 4]);
    if let Some(field) = field.filter(|_| flood[0] >= flood[1]) {
        faults.error(
            &field.span(),
            "the flood ends before it has begun",
            "give the turn of the first room, then a later one",
        );
        flood = [3, 4];
    }
    let peril = table.get("peril").and_then(|field| field.keyword(&PERILS, faults));
    Some(RogueLevel { quota, flood, peril: peril.map(|peril| peril.value).unwrap_or_default() })
}

/// Reports what the maze lacks for a level that has a quota.
pub(super) fn check(maze: &Maze, level: &Level, span: &Span, faults: &mut Diagnostics) {
    let Some(rogue) = level.rogue else { return };
    maze.modifiers.expect_enough(span, OR_BORROW, faults);
    let mut fault =
        |message: String, fix: &str| faults.error(span, format!("level {} {message}", quote(&level.name)), fix);
    if maze.rooms().count() < SMALLEST_ROGUE {
        fault(format!("has a quota, which needs at least {SMALLEST_ROGUE} rooms"), "add rooms, or remove `quota`");
    }
    if rogue.quota > level.counts[GOLD] {
        fault(
            format!("has a quota of {}, and only {} gold", rogue.quota, level.counts[GOLD]),
            "lower `quota`, or raise `gold`",
        );
    }
    if level.counts[TROLL] > maze.cast.len() {
        let fix = format!("write each as a [[troll]], or {OR_BORROW}");
        fault(format!("deals more trolls ({}) than have names ({})", level.counts[TROLL], maze.cast.len()), &fix);
    }
    let is_a_troll = |&kind: &usize| maze.kinds[kind].has(Trait::Wields) || maze.kinds[kind].has(Trait::Spoils);
    for kind in maze.kinds.own().filter(|&kind| level.counts[kind] > 0).filter(is_a_troll) {
        let message =
            format!("counts {}, but only named trolls wield or spoil where there is a quota", a(&maze.kinds[kind].one));
        fault(message, "remove that count");
    }
}
