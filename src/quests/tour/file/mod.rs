//! Reads a `kind = "tour"` file. docs/writing-tours.md explains every key.

mod gear;
mod jobs;
mod worlds;

use std::collections::HashSet;
use std::sync::Arc;

use self::worlds::Shelf;
use super::dials::DIALS;
use super::tables::{POSTINGS, Person, Quest, Tour, Traits};
use super::words::is_reserved;
use crate::engine::play::{LegInfo, Modifier, Modifiers, read_rows, read_traits};
use crate::engine::prompt::key;
use crate::engine::text::{quote, resembling};
use crate::engine::worldfile::{Diagnostics, Field, Ladder, Rows, Table};

const ROWS: Rows = Rows { most: 100, is_reserved };
const QUEST_ROWS: Rows = Rows { most: 10, is_reserved };

/// What the rows are read against.
struct Context<'a> {
    shelf: &'a Shelf,
    quests: &'a [Quest],
}

/// The place among `names` of the one that a field gives.
fn find<'a>(
    field: &Field,
    what: &str,
    names: impl Iterator<Item = &'a str> + Clone,
    faults: &mut Diagnostics,
) -> Option<usize> {
    let name = field.name(faults)?;
    let found = names.clone().position(|known| key(known) == key(&name.value));
    if found.is_none() {
        let fix = match resembling(&name.value, names.clone()).first() {
            Some(meant) => format!("did you mean \"{meant}\"?"),
            None => format!("use one of these: {}", Vec::from_iter(names).join(", ")),
        };
        faults.error(&name.span, format!("there is no {what} called {}", quote(&name.value)), fix);
    }
    found
}

fn needed_text(table: &mut Table, key: &'static str, faults: &mut Diagnostics) -> String {
    table.need(key, "\"Some words.\"").and_then(|field| field.paragraphs(faults)).unwrap_or_default().join(" ")
}

fn traits(table: &mut Table, info: &LegInfo, faults: &mut Diagnostics) -> Traits {
    let traits = read_traits(table, info.dials.iter().copied(), false, faults);
    traits.into_iter().map(|(dial, amount)| (info.dials[dial].name, amount)).collect()
}

fn person(table: &mut Table, name: String, faults: &mut Diagnostics) -> Option<Person> {
    let text = needed_text(table, "text", faults);
    let field = table.need("says", "[\"Good morning.\"]")?;
    let says: Vec<String> = field.items().iter().filter_map(|line| Some(line.paragraphs(faults)?.join(" "))).collect();
    if says.is_empty() {
        faults.error(&field.span(), "this person has nothing to say", "give them a line");
    }
    Some(Person { name, text, says })
}

pub(super) fn read(mut file: Table, faults: &mut Diagnostics) -> Option<Tour> {
    let name = file.need("name", "\"My Tour\"").and_then(|field| field.name(faults));
    let [summary, intro] = ["summary", "intro"].map(|key| file.text(key, faults).join(" "));
    // Without its worlds and quests, every other row would be reported too.
    let shelf = Shelf::read(&mut file, faults)?;
    let mut names = HashSet::new();
    let quests = QUEST_ROWS.read(&mut file, "quest", &mut names, faults, |table, name, faults| {
        let world = table.need("world", "\"classic\"").and_then(|field| shelf.find(&field, faults));
        let traits = world.map(|world| traits(table, &shelf.legs[world].info, faults));
        table.get("traits");
        Some(Quest { name, world: world?, traits: traits? })
    });
    if faults.errors() > 0 {
        return None;
    }
    let context = Context { shelf: &shelf, quests: &quests };

    let mut jobs =
        ROWS.read(&mut file, "trial", &mut names, faults, |table, name, faults| context.job(table, name, faults));
    let twists = jobs.iter().map(|trial| Modifier::named(&trial.name, &trial.twist)).collect();
    jobs.extend(
        ROWS.read(&mut file, "job", &mut names, faults, |table, name, faults| context.job(table, name, faults)),
    );
    let relics =
        ROWS.read(&mut file, "relic", &mut names, faults, |table, name, faults| context.relic(table, name, faults));
    let goods = ROWS
        .read_any(&mut file, "good", &mut names, faults, |table, name, faults| Some(context.ware(table, name, faults)));
    let people = ROWS.read_any(&mut file, "person", &mut names, faults, person);
    let [(kit_rows, kits), (grade_rows, grades)] = ["kit", "grade"].map(|section| {
        let mut boons = Vec::new();
        let rows = read_rows(&mut file, section, DIALS, &ROWS, faults, &mut |table, faults| {
            boons.push(context.boons(table, faults))
        });
        let gear = rows.iter().zip(boons).map(|(row, boons)| gear::unpriced(&row.name, &row.text, boons)).collect();
        (rows, gear)
    });
    let ranks = Ladder::read(&mut file, "rank", faults);
    // These refer to rows by name, and a row with a fault is missing.
    if faults.errors() > 0 {
        return None;
    }
    let modifiers = Modifiers { kits: kit_rows, twists, grades: grade_rows, has_one_twist: true };
    modifiers.expect_enough(&(0..0), "copy those of the shipped tour", faults);
    let pairs = ROWS.read_any(&mut file, "pair", &mut HashSet::new(), faults, |table, name, faults| {
        context.pair(table, name, &relics, faults)
    });
    let links = jobs::each(&mut file, "link", faults, |table, faults| {
        context.link(table, &jobs, modifiers.twists.len(), faults)
    });
    let memories =
        jobs::each(&mut file, "memory", faults, |table, faults| context.memory(table, &jobs, &people, faults));
    file.finish(faults);

    let tour = Tour {
        name: name?.value,
        summary: if summary.is_empty() { "Jobs from several quests, in one life.".to_owned() } else { summary },
        intro,
        proved: shelf.proved(),
        worlds: shelf.legs,
        quests,
        jobs,
        relics,
        pairs,
        goods,
        links,
        people,
        memories,
        ranks,
        modifiers: Arc::new(modifiers),
        kits,
        grades,
    };
    if (0..tour.quests.len()).filter(|&quest| tour.ordinary_jobs(quest).next().is_some()).count() < POSTINGS {
        faults.error(
            &(0..0),
            "a board needs jobs from three quests, besides those that links lead to",
            "add a [[job]]",
        );
    }
    (faults.errors() == 0).then_some(tour)
}
