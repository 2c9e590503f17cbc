//! The kits, twists and grades of a world file. Each is a row that turns some of its quest's dials.

use std::collections::HashSet;

use super::dials::Dial;
use crate::engine::prompt::key;
use crate::engine::text::{figure, list, quote};
use crate::engine::worldfile::{Diagnostics, Rows, Span, Table};

pub(crate) const GRADES: usize = 10;
const TWISTS_DEALT: usize = 2;
pub(super) const KITS_OFFERED: usize = 3;
/// Of kits, and of twists.
const MOST_ROWS: usize = 100;
const LARGEST_TRAIT: i64 = 1000;

/// A kit, a twist or a grade.
#[derive(Clone, Debug)]
pub(crate) struct Modifier {
    pub(crate) name: String,
    /// What the player is told of it.
    pub(crate) text: String,
    /// A dial, by its place in the quest's list, and what is added to it.
    pub(super) traits: Vec<(usize, i64)>,
}

impl Modifier {
    /// One that turns no dial.
    pub(crate) fn named(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: text.to_owned(), traits: Vec::new() }
    }

    pub(super) fn shares_a_dial_with(&self, other: &Self) -> bool {
        self.traits.iter().any(|(dial, _)| other.traits.iter().any(|(theirs, _)| dial == theirs))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Modifiers {
    pub(crate) kits: Vec<Modifier>,
    pub(crate) twists: Vec<Modifier>,
    pub(crate) grades: Vec<Modifier>,
    /// Whether a deal draws one twist, and not two.
    pub(crate) has_one_twist: bool,
}

impl Modifiers {
    /// Adds a file's `[[kit]]`, `[[twist]]` and `[[grade]]` rows. A kit or twist replaces one of the same name, and
    /// the file's grades replace them all.
    pub(crate) fn read(&mut self, file: &mut Table, dials: &[Dial], rows: &Rows, faults: &mut Diagnostics) {
        for (section, known) in [("kit", &mut self.kits), ("twist", &mut self.twists)] {
            for row in read_rows(file, section, dials, rows, faults, &mut |_, _| {}) {
                match position(known, &row.name) {
                    Some(at) => known[at] = row,
                    None => known.push(row),
                }
            }
        }
        let grades = read_rows(file, "grade", dials, rows, faults, &mut |_, _| {});
        if !grades.is_empty() {
            self.grades = grades;
        }
    }

    pub(super) fn twists_dealt(&self) -> usize {
        if self.has_one_twist { 1 } else { TWISTS_DEALT }
    }

    /// Reports too few rows for the level at `span` to be dealt.
    pub(crate) fn expect_enough(&self, span: &Span, other_fix: &str, faults: &mut Diagnostics) {
        let needs = [
            ("kit", self.kits.len(), KITS_OFFERED..=usize::MAX, "at least"),
            ("twist", self.twists.len(), self.twists_dealt()..=usize::MAX, "at least"),
            ("grade", self.grades.len(), GRADES..=GRADES, "exactly"),
        ];
        for (section, count, range, bound) in needs.into_iter().filter(|(_, count, range, _)| !range.contains(count)) {
            faults.error(
                span,
                format!("this level needs {bound} {}, and the file has {count}", figure(*range.start(), section)),
                format!("write each as a [[{section}]], or {other_fix}"),
            );
        }
    }
}

/// Whether a level's table has `rogue = true`.
pub(crate) fn is_rogue(level: &mut Table, faults: &mut Diagnostics) -> bool {
    level.get("rogue").and_then(|field| field.flag(faults)).unwrap_or(false)
}

/// Names match whatever their letter case, and with `-` or `_` for a space.
pub(super) fn position(rows: &[Modifier], name: &str) -> Option<usize> {
    let plain = |name: &str| key(&name.replace(['-', '_'], " "));
    let wanted = plain(name);
    rows.iter().position(|row| plain(&row.name) == wanted)
}

/// As [`position`]. The error lists the names that there are.
pub(super) fn find(rows: &[Modifier], what: &str, name: &str) -> Result<usize, String> {
    position(rows, name).ok_or_else(|| {
        let names: Vec<&str> = rows.iter().map(|row| row.name.as_str()).collect();
        format!("there is no {what} called {}; the {what}s are {}", quote(name), list(&names, "and"))
    })
}

/// Every `[[section]]`. `read_more` takes any other keys that a row may have.
pub(crate) fn read_rows(
    file: &mut Table,
    section: &'static str,
    dials: &[Dial],
    rows: &Rows,
    faults: &mut Diagnostics,
    read_more: &mut dyn FnMut(&mut Table, &mut Diagnostics),
) -> Vec<Modifier> {
    let tables = file.each(section, faults);
    if let Some(extra) = tables.get(MOST_ROWS) {
        faults.error(&extra.span, format!("there may be at most {MOST_ROWS} {section}s"), "remove some");
    }
    let mut names = HashSet::new();
    let row = |mut table: Table| {
        let name = table.need("name", "\"porter\"").and_then(|field| field.name(faults));
        name.iter().for_each(|name| rows.claim(name, &mut names, faults));
        let text = table.need("text", "\"One more hand.\"").and_then(|field| field.paragraphs(faults));
        let traits = read_traits(&mut table, dials, section == "kit", faults);
        read_more(&mut table, faults);
        table.finish(faults);
        // A row with a fault still counts, so that it is not reported as missing too.
        Modifier {
            name: name.map(|name| name.value).unwrap_or_default(),
            text: text.unwrap_or_default().join(" "),
            traits,
        }
    };
    tables.into_iter().take(MOST_ROWS).map(row).collect()
}

/// A row's `traits`: each dial by its place in `dials`, and what is added to it.
pub(crate) fn read_traits<'a>(
    row: &mut Table,
    dials: impl IntoIterator<Item = &'a Dial>,
    is_a_kit: bool,
    faults: &mut Diagnostics,
) -> Vec<(usize, i64)> {
    let table = row.get("traits").and_then(|field| field.table("these traits", "{ hands = 1 }", faults));
    let Some(mut table) = table else { return Vec::new() };
    let mut traits = Vec::new();
    for (index, dial) in dials.into_iter().enumerate() {
        let Some(field) = table.get(dial.name) else { continue };
        if is_a_kit && !dial.suits_a_kit {
            let message = format!("a kit can't have `{}`: the deal is made before a kit is chosen", dial.name);
            faults.error(&field.key.span, message, "move it to a twist or a grade");
        }
        traits.extend(field.integer(-LARGEST_TRAIT..=LARGEST_TRAIT, faults).map(|amount| (index, amount.value)));
    }
    table.finish(faults);
    traits
}
