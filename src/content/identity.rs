//! What a world file says, apart from how it is laid out, as a digest.

use std::fmt::Write;

use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use crate::engine::play::digest;
use crate::quests::{INCLUDES, SOURCES, WORLDS, parts, shipped};

/// A tour lists realms, which list domains.
const DEEPEST_INCLUSION: usize = 2;

/// Which world a file is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Identity {
    Shipped(&'static str),
    /// Sixteen hexadecimal digits. They are in score rows, so the way that they are worked out must never change.
    Own(String),
}

impl Identity {
    /// Nothing, for text that is not TOML.
    pub(crate) fn of(text: &str) -> Option<Self> {
        Some(Self::of_table(DeTable::parse(text).ok()?.get_ref()))
    }

    pub(super) fn of_table(table: &DeTable) -> Self {
        let says = spell_table(table, 0);
        let title = table.iter().find(|(key, _)| key.get_ref().eq_ignore_ascii_case("name"));
        let title = title.and_then(|(_, title)| title.get_ref().as_str()).map(folded).unwrap_or_default();
        // Reading every shipped world would be slow, so only one with this title is tried.
        let has_title = |text: &str| {
            let own = text.lines().find_map(|line| line.strip_prefix("name = "));
            own.is_some_and(|own| folded(own.trim_matches('"')) == title)
        };
        let says_the_same = |text: &str| {
            let whole = super::include::complete(text.to_owned(), None, &mut Default::default());
            DeTable::parse(&whole).is_ok_and(|own| spell_table(own.get_ref(), 0) == says)
        };
        match shipped().chain(parts()).find(|(_, text)| has_title(text) && says_the_same(text)) {
            Some(&(name, _)) => Self::Shipped(name),
            None => Self::Own(format!("{:016x}", digest(&says))),
        }
    }
}

/// In lower case, with one space between words.
fn folded(text: &str) -> String {
    let lower = if text.is_ascii() { text.to_ascii_lowercase() } else { text.to_lowercase().nfc().collect() };
    lower.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Keys are put in order. The names of any listed files are left out, because their texts are there.
fn spell_table(table: &DeTable, depth: usize) -> String {
    let keys = table.iter().map(|(key, value)| (folded(&key.get_ref().replace('_', " ")), value.get_ref()));
    let is_a_list_of_files = |key: &str, value: &DeValue| [INCLUDES, WORLDS].contains(&key) && value.is_array();
    let mut entries: Vec<String> = keys
        .filter(|(key, value)| !is_a_list_of_files(key, value))
        .map(|(key, value)| {
            let mut entry = format!("{}:{key}=", key.len());
            spell(value, key == SOURCES, depth, &mut entry);
            entry
        })
        .collect();
    entries.sort();
    format!("{{{}}}", entries.concat())
}

/// As the readers do, this takes a quoted number for a number, and a list of one for its item.
fn spell(value: &DeValue, is_a_file: bool, depth: usize, into: &mut String) {
    let text = match value {
        DeValue::Array(items) => {
            let [open, close] = if items.len() == 1 { ["", ""] } else { ["[", "]"] };
            into.push_str(open);
            items.iter().for_each(|item| spell(item.get_ref(), is_a_file, depth, into));
            return into.push_str(close);
        }
        DeValue::Table(table) => return into.push_str(&spell_table(table, depth)),
        DeValue::String(text) if is_a_file && depth < DEEPEST_INCLUSION => match DeTable::parse(text) {
            Ok(file) => return into.push_str(&spell_table(file.get_ref(), depth + 1)),
            Err(_) => folded(text),
        },
        DeValue::String(text) => folded(text),
        DeValue::Integer(number) => {
            i64::from_str_radix(number.as_str(), number.radix()).map_or(number.to_string(), |value| value.to_string())
        }
        DeValue::Float(number) => number.to_string(),
        DeValue::Boolean(flag) => flag.to_string(),
        DeValue::Datetime(date) => date.to_string(),
    };
    let _ = write!(into, "{}:{text}", text.len());
}
