//! Reads a `kind = "domain"` file: its names first, so that anything may refer to anything.

mod places;
mod rules;

use std::collections::{BTreeMap, HashSet};

use super::{Bits, Domain, Origin, Prop, When, bit};
use crate::engine::prompt::key;
use crate::engine::text::{quote, resembling};
use crate::engine::worldfile::{At, Diagnostics, Field, Rows, Span, Table};
use crate::quests::realm::naming::has_word;
use crate::quests::realm::protocol::{INVENTORY, MOST_SECRETS};

const MOST_FLAGS: usize = 64;
/// The search needs a second bit for each item, and one more.
pub(super) const MOST_ITEMS: usize = 30;
const MOST_HIDDEN: usize = 6;
const ITEMS: Rows = Rows { most: MOST_ITEMS, is_reserved };
const LOCATIONS: Rows = Rows { most: 64, is_reserved };

fn is_reserved(name: &str) -> bool {
    [INVENTORY, super::visit::GONE, "back"].contains(&name)
        || name.parse::<i64>().is_ok()
        || super::said::direction(name).is_some()
}

#[derive(Default)]
struct Flag {
    name: String,
    is_set: bool,
    asked_at: Option<Span>,
}

/// Everything that can be referred to by name.
#[derive(Default)]
struct Names {
    locations: Vec<String>,
    items: Vec<String>,
    flags: Vec<Flag>,
}

fn find(names: &[String], what: &str, name: &At<String>, faults: &mut Diagnostics) -> Option<usize> {
    let found = names.iter().position(|known| key(known) == key(&name.value));
    if found.is_none() {
        // "The Shed" for "Shed", or "key" for "rusty key".
        let (typed, mut known) = (key(&name.value), names.iter().map(String::as_str));
        let alike = resembling(&name.value, known.clone()).first().copied();
        let fix = match alike
            .or_else(|| known.find(|known| has_word(&typed, &key(known)) || has_word(&key(known), &typed)))
        {
            Some(meant) => format!("did you mean \"{meant}\"?"),
            None => format!("add a [[{what}]] of that name"),
        };
        faults.error(&name.span, format!("there is no {what} called {}", quote(&name.value)), fix);
    }
    found
}

/// The names in a field that is one name or a list of them.
fn each_name(field: Option<Field>, faults: &mut Diagnostics) -> Vec<At<String>> {
    field.iter().flat_map(Field::items).filter_map(|item| item.name(faults)).collect()
}

/// Paragraphs, one to a line.
fn text(table: &mut Table, name: &str, faults: &mut Diagnostics) -> String {
    table.text(name, faults).join("\n")
}

fn needed_text(table: &mut Table, name: &'static str, faults: &mut Diagnostics) -> String {
    table.need(name, "\"Some words.\"").and_then(|field| field.paragraphs(faults)).unwrap_or_default().join("\n")
}

impl Names {
    fn location(&self, field: Option<Field>, faults: &mut Diagnostics) -> Option<usize> {
        find(&self.locations, "location", &field?.name(faults)?, faults)
    }

    /// A flag exists by being named.
    fn flag(&mut self, name: &str, span: &Span, sets: bool, faults: &mut Diagnostics) -> Bits {
        let nth = self.flags.iter().position(|flag| flag.name == key(name)).unwrap_or(self.flags.len());
        if nth == MOST_FLAGS {
            faults.error(span, format!("there may be at most {MOST_FLAGS} flags"), "do without some");
            return 0;
        }
        self.flags.extend((nth == self.flags.len()).then(|| Flag { name: key(name), ..Flag::default() }));
        let flag = &mut self.flags[nth];
        flag.is_set |= sets;
        flag.asked_at = flag.asked_at.take().or((!sets).then(|| span.clone()));
        bit(nth)
    }

    /// Text whose wording may follow the flags.
    fn changing(&mut self, field: Option<Field>, faults: &mut Diagnostics) -> String {
        let Some(field) = field else { return String::new() };
        let text = field.paragraphs(faults).unwrap_or_default().join("\n");
        for flag in super::wording::flags_in(&text) {
            self.flag(flag, &field.span(), false, faults);
        }
        // A puzzle is read once for each of its deals, and one warning will do.
        if faults.thorough
            && let Some((slip, fix)) = super::wording::slip_in(&text)
            && faults.list.iter().all(|fault| fault.span != field.span())
        {
            faults.warn(&field.span(), slip, fix);
        }
        text
    }

    fn when(&mut self, table: &mut Table, faults: &mut Diagnostics) -> When {
        let mut when = When::default();
        for At { value, span } in each_name(table.get("when"), faults) {
            match key(&value).strip_prefix("not ") {
                Some(name) => when.clear |= self.flag(name, &span, false, faults),
                None => when.set |= self.flag(&value, &span, false, faults),
            }
        }
        when
    }

    /// A flag that nothing sets is almost always a misspelling.
    fn finish(&self, faults: &mut Diagnostics) {
        let set = || self.flags.iter().filter(|flag| flag.is_set).map(|flag| flag.name.as_str());
        for (flag, span) in
            self.flags.iter().filter(|flag| !flag.is_set).filter_map(|flag| Some((flag, flag.asked_at.as_ref()?)))
        {
            let fix = match resembling(&flag.name, set()).first() {
                Some(meant) => format!("did you mean \"{meant}\"?"),
                None => format!("give some rule the line: set = \"{}\"", flag.name),
            };
            faults.error(span, format!("no rule sets the flag {}", quote(&flag.name)), fix);
        }
    }
}

pub(crate) fn read(mut file: Table, faults: &mut Diagnostics) -> Option<Domain> {
    let name = file.need("name", "\"My Domain\"").and_then(|field| field.name(faults));
    let description = needed_text(&mut file, "description", faults);
    let mut tables = LOCATIONS.open(&mut file, "location", &mut HashSet::new(), faults);
    // A puzzle may need no item. `check` asks more of a domain that is for a realm.
    let items = if file.has("item") { ITEMS.open(&mut file, "item", &mut HashSet::new(), faults) } else { Vec::new() };
    file.get("item");
    let listed = |rows: &[(String, Table)]| rows.iter().map(|(name, _)| name.clone()).collect();
    let mut names = Names { locations: listed(&tables), items: listed(&items), ..Names::default() };

    let props: Vec<Prop> = items.into_iter().map(|(name, table)| prop(name, table, &names, faults)).collect();
    let (mut locations, mut rules, mut hidings) = (Vec::new(), Vec::new(), [None, None, None]);
    for (at, (name, mut table)) in tables.drain(..).enumerate() {
        let location = places::location(name, &mut table, &mut names, faults);
        places::hidings(at, &mut table, &mut hidings, &mut names, faults);
        rules.extend(rules::each(&mut table, Some((at, &location)), &props, &mut names, faults));
        locations.push(location);
        table.finish(faults);
    }
    rules.extend(rules::each(&mut file, None, &props, &mut names, faults));
    for left in locations.iter().flat_map(|location| &location.left) {
        places::check_left(left, &rules, &names, faults);
    }

    let finish = file.need("finish", "\"lamp lit\"").and_then(|field| field.name(faults));
    let finish = finish.map(|flag| (names.flag(&flag.value, &flag.span, false, faults), flag.span));
    let scores = scores(&mut file, &mut names, faults);
    names.finish(faults);
    if let Some(extra) = locations.iter().filter(|location| location.secret).nth(MOST_SECRETS as usize) {
        faults.error(
            &extra.span,
            format!("there may be at most {MOST_SECRETS} secret locations"),
            "let this one be known",
        );
    }
    if props.iter().filter(|prop| matches!(prop.origin, Origin::Away(_))).count() > MOST_HIDDEN {
        faults.error(&file.span, format!("at most {MOST_HIDDEN} items may have a `depth`"), "keep some at home");
    }
    file.finish(faults);
    let (finish, span) = finish?;
    let flags = names.flags.into_iter().map(|flag| flag.name).collect();
    let domain = Domain {
        name: name?.value,
        description,
        locations,
        props,
        rules,
        hidings,
        flags,
        scores,
        finish,
        span,
        phrases: Default::default(),
    };
    (faults.errors() == 0).then_some(domain)
}

fn prop(name: String, mut table: Table, names: &Names, faults: &mut Diagnostics) -> Prop {
    let description = needed_text(&mut table, "description", faults);
    let also = each_name(table.get("also"), faults).iter().map(|word| key(&word.value)).collect();
    let at = names.location(table.get("at"), faults);
    let depth = table.get("depth").and_then(|field| field.integer(0..=2, faults));
    if let (Some(_), Some(depth)) = (at, &depth) {
        faults.error(
            &depth.span,
            "an item with a `depth` is hidden in other domains, so it has no `at`",
            "remove one of them",
        );
    }
    let mut verbs = BTreeMap::new();
    let section = table.get("verbs").and_then(|field| field.table("the verbs", "verbs = { eat = \"No.\" }", faults));
    for field in section.map(|mut table| table.rest()).unwrap_or_default() {
        let verb = rules::verb(&At { value: field.key.value.to_owned(), span: field.key.span.clone() }, faults);
        verbs.insert(verb, field.paragraphs(faults).unwrap_or_default().join("\n"));
    }
    table.finish(faults);
    let origin = depth.map(|depth| Origin::Away(depth.value as usize)).or(at.map(Origin::At)).unwrap_or(Origin::Given);
    Prop { name, also, description, verbs, origin }
}

/// In the file they are percentages.
fn scores(file: &mut Table, names: &mut Names, faults: &mut Diagnostics) -> Vec<(Bits, u32)> {
    let table = file.get("score").and_then(|field| field.table("the scores", "[score]", faults));
    let mut scores: Vec<(Bits, u32)> = Vec::new();
    for field in table.map(|mut table| table.rest()).unwrap_or_default() {
        let flag = names.flag(field.key.value, &field.key.span, false, faults);
        let Some(percent) = field.integer(1..=99, faults) else { continue };
        scores.push((flag, 10 * percent.value as u32));
        if scores.iter().map(|&(_, score)| score).sum::<u32>() > 990 {
            faults.error(
                &percent.span,
                "the partial scores add up to more than 99",
                "leave something for the `finish`",
            );
            break;
        }
    }
    scores
}
