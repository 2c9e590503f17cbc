//! Reads a `[[location]]`: its exits, scenery, details, left items and hiding places.

use super::{Names, find, needed_text, text};
use crate::engine::prompt::key;
use crate::engine::text::quote;
use crate::engine::worldfile::{At, Diagnostics, Field, Table, read_name};
use crate::quests::realm::domain::{Exit, Hiding, Leads, Left, Location, Rule, Scenery, When};
use crate::quests::realm::hub::WAYS;

/// The entries of a table whose keys are names parted by commas.
fn named<'a>(
    table: &mut Table<'a>,
    section: &str,
    example: &str,
    faults: &mut Diagnostics,
) -> Vec<(Vec<String>, Field<'a>)> {
    let fields =
        table.get(section).and_then(|field| field.table(section, example, faults)).map(|mut inner| inner.rest());
    let mut entries: Vec<(Vec<String>, Field)> = Vec::new();
    for field in fields.unwrap_or_default() {
        let each = field.key.value.split(',').map(|value| At { value, span: field.key.span.clone() });
        let names: Vec<String> = each.filter_map(|name| Some(key(&read_name(&name, faults)?.value))).collect();
        match names.iter().find(|name| name.is_empty() || entries.iter().any(|(others, _)| others.contains(name))) {
            Some(name) => faults.error(
                &field.key.span,
                format!("{} can't be told from the rest here", quote(name)),
                "choose another name",
            ),
            None if names.is_empty() => {}
            None => entries.push((names, field)),
        }
    }
    entries
}

pub(super) fn location(name: String, table: &mut Table, names: &mut Names, faults: &mut Diagnostics) -> Location {
    let description = names.changing(table.need("description", "\"Some words.\""), faults);
    let secret = table.get("secret").and_then(|field| field.flag(faults)).unwrap_or(false);
    let mut exits = Vec::new();
    for (ways, field) in named(table, "exits", "exits = { north = \"Kitchen\" }", faults) {
        let Some(to) = field.name(faults) else { continue };
        let journey = WAYS.iter().position(|(way, ..)| key(&to.value) == format!("journey {way}"));
        let leads =
            journey.map(Leads::Journey).or_else(|| find(&names.locations, "location", &to, faults).map(Leads::To));
        exits.extend(leads.map(|leads| Exit { names: ways, leads, when: When::default(), barred: String::new() }));
    }
    for mut gate in table.each("gate", faults) {
        let way = gate.need("way", "\"north\"").and_then(|field| field.name(faults));
        let (when, barred) = (names.when(&mut gate, faults), text(&mut gate, "says", faults));
        if let Some(At { value, span }) = way {
            match exits.iter_mut().find(|exit| exit.names.contains(&key(&value))) {
                Some(exit) if exit.when.set | exit.when.clear != 0 => {
                    faults.error(&span, "this exit has a gate already", "put both flags in one `when`")
                }
                Some(exit) => (exit.when, exit.barred) = (when, barred),
                None => {
                    faults.error(&span, format!("this location has no exit {}", quote(&value)), "add it to `exits`")
                }
            }
        }
        gate.finish(faults);
    }
    let scenery = named(table, "scenery", "scenery = { door = \"Oak.\" }", faults);
    let scenery =
        scenery.into_iter().map(|(own, field)| Scenery { names: own, text: names.changing(Some(field), faults) });
    let scenery: Vec<Scenery> = scenery.collect();
    let left =
        table.each("left", faults).into_iter().filter_map(|table| left(table, &scenery, names, faults)).collect();
    let mut details = Vec::new();
    for mut detail in table.each("detail", faults) {
        details.push((names.when(&mut detail, faults), needed_text(&mut detail, "says", faults)));
        detail.finish(faults);
    }
    Location { name, description, details, exits, scenery, left, secret, span: table.span.clone() }
}

/// The scenery that a section's `on` names.
pub(super) fn on(table: &mut Table, scenery: &[Scenery], faults: &mut Diagnostics) -> Option<usize> {
    let At { value, span } = table.get("on")?.name(faults)?;
    let found = scenery.iter().position(|scenery| scenery.names.contains(&key(&value)));
    if found.is_none() {
        faults.error(
            &span,
            format!("there is no scenery called {} here", quote(&value)),
            "use a name exactly as this location's `scenery` has it, or add it there; a section belongs to the [[location]] above it",
        );
    }
    found
}

fn left(mut table: Table, scenery: &[Scenery], names: &mut Names, faults: &mut Diagnostics) -> Option<Left> {
    let item = table.need("item", "\"key\"").and_then(|field| field.name(faults));
    let prop = item.as_ref().and_then(|item| find(&names.items, "item", item, faults));
    let (when, on) = (names.when(&mut table, faults), on(&mut table, scenery, faults));
    let text = names.changing(table.need("says", "\"Some words.\""), faults);
    table.finish(faults);
    Some(Left { prop: prop?, when, on, text, span: item?.span })
}

/// An item must not be found where it was left while the player can still have it.
pub(super) fn check_left(left: &Left, rules: &[Rule], names: &Names, faults: &mut Diagnostics) {
    let spends = |rule: &Rule| rule.spends && rule.with.is_some_and(|tool| tool.prop == left.prop);
    let set_by = |spending: bool| {
        rules.iter().filter(|rule| spends(rule) == spending).fold(0, |flags, rule| flags | rule.then.set)
    };
    let name = quote(&names.items[left.prop]);
    if !rules.iter().any(spends) {
        faults.error(&left.span, format!("no rule uses up {name}"), "give some rule `with` it the line: spend = true");
    } else if left.when.set & set_by(true) & !set_by(false) == 0 {
        faults.error(
            &left.span,
            format!("{name} could be here before it is used up"),
            "put in `when` a flag that is set only by using it up",
        );
    }
}

pub(super) fn hidings(
    at: usize,
    location: &mut Table,
    hidings: &mut [Option<Hiding>; 3],
    names: &mut Names,
    faults: &mut Diagnostics,
) {
    for mut table in location.each("hiding", faults) {
        let depth = table.need("depth", "0").and_then(|field| field.integer(0..=2, faults));
        let place = table
            .get("place")
            .and_then(|field| field.name(faults))
            .map_or("Tucked away here".to_owned(), |place| place.value);
        let hiding = Hiding { at, when: names.when(&mut table, faults), place, span: table.span.clone() };
        if let Some(At { value, span }) = depth
            && hidings[value as usize].replace(hiding).is_some()
        {
            faults.error(&span, format!("there is already a hiding place of depth {value}"), "keep one of them");
        }
        table.finish(faults);
    }
}
