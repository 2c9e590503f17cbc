//! Tables of named things in a world file: monsters, treasures, ranks.

use std::collections::HashSet;

use super::diagnostic::Diagnostics;
use super::table::{At, Table};
use crate::engine::prompt::{is_function_word, key};
use crate::engine::text::quote;

pub(crate) const MOST_POINTS: i64 = 1_000_000;

/// How one quest's tables are read.
pub(crate) struct Rows {
    pub(crate) most: usize,
    /// Whether a phrase means something in every world of the quest.
    pub(crate) is_reserved: fn(&str) -> bool,
}

impl Rows {
    pub(crate) fn can_be_typed(&self, name: &str) -> bool {
        let typed = key(name);
        !typed.split(' ').all(|word| word.len() < 2 || is_function_word(word)) && !(self.is_reserved)(&typed)
    }

    /// Adds a name to `names`, or reports that it can't be typed or is taken.
    pub(crate) fn claim(&self, At { value, span }: &At<String>, names: &mut HashSet<String>, faults: &mut Diagnostics) {
        if faults.in_play {
            return;
        }
        if !self.can_be_typed(value) {
            faults.error(
                span,
                format!("{} already means something at the prompt", quote(value)),
                "choose another name",
            );
        } else if !names.insert(key(value)) {
            faults.error(span, format!("two things are called {}", quote(value)), "give this one a name of its own");
        }
    }

    /// Reads every row that [`Rows::open`] gives.
    pub(crate) fn read<T>(
        &self,
        file: &mut Table,
        section: &'static str,
        names: &mut HashSet<String>,
        faults: &mut Diagnostics,
        read: impl FnMut(&mut Table, String, &mut Diagnostics) -> Option<T>,
    ) -> Vec<T> {
        read_each(self.open(file, section, names, faults), faults, read)
    }

    /// As [`Rows::read`], for a section that a file may do without.
    pub(crate) fn read_any<T>(
        &self,
        file: &mut Table,
        section: &'static str,
        names: &mut HashSet<String>,
        faults: &mut Diagnostics,
        read: impl FnMut(&mut Table, String, &mut Diagnostics) -> Option<T>,
    ) -> Vec<T> {
        read_each(self.named(file.each(section, faults), section, names, faults), faults, read)
    }

    /// Every `[[section]]`; there must be one. Each has a name that can be typed, and that none in `names` has.
    pub(crate) fn open<'a>(
        &self,
        file: &mut Table<'a>,
        section: &'static str,
        names: &mut HashSet<String>,
        faults: &mut Diagnostics,
    ) -> Vec<(String, Table<'a>)> {
        let tables = file.each(section, faults);
        if tables.is_empty() {
            faults.error(&file.span, format!("this file has no {section}"), format!("add a [[{section}]]"));
        }
        self.named(tables, section, names, faults)
    }

    fn named<'a>(
        &self,
        tables: Vec<Table<'a>>,
        section: &str,
        names: &mut HashSet<String>,
        faults: &mut Diagnostics,
    ) -> Vec<(String, Table<'a>)> {
        if let Some(extra) = tables.get(self.most) {
            faults.error(&extra.span, format!("there may be at most {} {section}s", self.most), "remove some");
        }
        let row = |mut table: Table<'a>| {
            let name = table.need("name", "\"orc\"").and_then(|field| field.name(faults));
            name.iter().for_each(|name| self.claim(name, names, faults));
            (name.map(|name| name.value).unwrap_or_default(), table)
        };
        tables.into_iter().take(self.most).map(row).collect()
    }
}

fn read_each<T>(
    rows: Vec<(String, Table)>,
    faults: &mut Diagnostics,
    mut read: impl FnMut(&mut Table, String, &mut Diagnostics) -> Option<T>,
) -> Vec<T> {
    let row = |(name, mut table): (String, Table)| {
        let row = read(&mut table, name, faults);
        table.finish(faults);
        row
    };
    rows.into_iter().filter_map(row).collect()
}

/// A treasure and its worth, or a rank and its price.
#[derive(Debug)]
pub(crate) struct Prize {
    pub(crate) name: String,
    pub(crate) points: i64,
}

/// Ranks or titles, from the lowest up.
#[derive(Debug)]
pub(crate) struct Ladder(pub(crate) Vec<Prize>);

impl Ladder {
    pub(crate) fn read(file: &mut Table, section: &'static str, faults: &mut Diagnostics) -> Self {
        let mut lowest = 0;
        let rung = |table: &mut Table, name, faults: &mut Diagnostics| {
            let points = table.need("points", "1000")?.integer(0..=MOST_POINTS, faults)?;
            if points.value < lowest {
                faults.error(
                    &points.span,
                    format!("this {section} needs no more points than the one before it"),
                    format!("list the {section}s from the lowest up"),
                );
            }
            lowest = points.value + 1;
            Some(Prize { name, points: points.value })
        };
        Self(Rows { most: 30, is_reserved: |_| false }.read(file, section, &mut HashSet::new(), faults, rung))
    }

    /// The highest that `score` earns.
    pub(crate) fn earned(&self, score: i64) -> Option<&Prize> {
        self.0.iter().rfind(|rung| rung.points <= score)
    }
}
