//! Reads the tables of a world file, noting every fault instead of stopping at the first.
//!
//! Keys and keywords may be in any letter case, and numbers and booleans may be quoted. A key that
//! nobody asks for is an error, so a misspelling is never passed over.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use compact_str::CompactString;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::diagnostic::{Diagnostics, Span};
use crate::engine::sort::SortOn;
use crate::engine::text::{is_control, is_printable_ascii, list, quote, resembling};

const MOST_LEVELS: usize = 100;
const LONGEST_NAME: usize = 60;
const LONGEST_TEXT: usize = 4000;

/// A value, and where it was written.
#[derive(Clone, Debug)]
pub(crate) struct At<T> {
    pub(crate) value: T,
    pub(crate) span: Span,
}

/// One table of the file.
pub(crate) struct Table<'a> {
    /// "this room": for messages.
    what: String,
    pub(crate) span: Span,
    fields: Vec<Field<'a>>,
    asked: Vec<CompactString>,
    /// For the top of a file, the keys that were asked for and not found.
    lacking: Option<Vec<String>>,
    needed: Vec<(&'static str, &'static str)>,
}

/// One key and its value.
#[derive(Clone)]
pub(crate) struct Field<'a> {
    pub(crate) key: At<&'a str>,
    pub(super) value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Table<'a> {
    pub(crate) fn new(what: &str, table: &'a DeTable<'a>, span: Span) -> Self {
        let field = |(key, value): (&'a Spanned<toml::de::DeString<'a>>, _)| Field {
            key: At { value: key.get_ref().as_ref(), span: key.span() },
            value,
        };
        let mut fields: Vec<Field<'a>> = table.iter().map(field).collect();
        fields.sort_on(|field| field.key.span.start);
        Self { what: what.to_owned(), span, fields, asked: Vec::new(), lacking: None, needed: Vec::new() }
    }

    pub(crate) fn of_file(table: &'a DeTable<'a>) -> Self {
        Self { lacking: Some(Vec::new()), ..Self::new("this file", table, 0..0) }
    }

    /// Any world file may name one.
    pub(crate) fn author(&mut self, faults: &mut Diagnostics) -> Option<String> {
        Some(self.get("author")?.name(faults)?.value)
    }

    pub(crate) fn get(&mut self, key: &str) -> Option<Field<'a>> {
        // It is only for telling of fields that are left over.
        self.asked.extend((!self.fields.is_empty()).then(|| key.into()));
        let at = self.fields.iter().position(|field| same_key(field.key.value, key));
        if let (None, Some(lacking)) = (at, &mut self.lacking) {
            lacking.push(key.to_owned());
        }
        Some(self.fields.remove(at?))
    }

    /// As [`Table::get`], but [`Table::finish`] reports its absence, and shows `example`.
    pub(crate) fn need(&mut self, key: &'static str, example: &'static str) -> Option<Field<'a>> {
        let field = self.get(key);
        if field.is_none() {
            self.needed.push((key, example));
        }
        field
    }

    /// A whole number that may be left out.
    pub(crate) fn number_or(
        &mut self,
        key: &str,
        range: RangeInclusive<i64>,
        usual: i64,
        faults: &mut Diagnostics,
    ) -> i64 {
        self.get(key).and_then(|field| field.integer(range, faults)).map_or(usual, |given| given.value)
    }

    /// Paragraphs that may be left out.
    pub(crate) fn text(&mut self, key: &str, faults: &mut Diagnostics) -> Vec<String> {
        self.get(key).and_then(|field| field.paragraphs(faults)).unwrap_or_default()
    }

    /// Every `[[key]]`, in file order, however each one is capitalised.
    pub(crate) fn each(&mut self, key: &'static str, faults: &mut Diagnostics) -> Vec<Table<'a>> {
        let mut tables = Vec::new();
        while let Some(field) = self.get(key) {
            let items = field.value.get_ref().as_array().map_or(std::slice::from_ref(field.value), |items| &items[..]);
            for value in items {
                match value.get_ref().as_table() {
                    Some(table) => {
                        tables.push(Table::new(&format!("this {}", key.trim_end_matches('s')), table, value.span()))
                    }
                    None => faults.error(
                        &value.span(),
                        format!("`{key}` is a section, not a value"),
                        format!("start each one with a line that says [[{key}]]"),
                    ),
                }
            }
        }
        tables.sort_on(|table| table.span.start);
        tables
    }

    /// Every `[level.NAME]`, in file order, with its name in lower case.
    pub(crate) fn levels(&mut self, faults: &mut Diagnostics) -> Vec<(At<String>, Table<'a>)> {
        let (mut fields, mut levels) = (Vec::new(), Vec::<(At<String>, _)>::new());
        while let Some(section) = self.get("level") {
            fields.extend(
                section.table("the levels", "[level.normal]", faults).map(|mut all| all.rest()).unwrap_or_default(),
            );
        }
        fields.sort_on(|field| field.key.span.start);
        for field in fields {
            let (Some(At { value, span }), Some(table)) =
                (read_name(&field.key, faults), field.table("this level", "[level.normal]", faults))
            else {
                continue;
            };
            if levels.len() == MOST_LEVELS {
                faults.error(&span, "this world has more than 100 levels", "remove some");
                break;
            }
            if levels.iter().any(|(other, _)| other.value == value.to_lowercase()) {
                faults.error(
                    &span,
                    format!("two levels are called {}", quote(&value)),
                    "give this one a name of its own",
                );
            }
            levels.push((At { value: value.to_lowercase(), span }, table));
        }
        levels
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.span_of(key).is_some()
    }

    /// Where a key that has not been asked for is written.
    pub(crate) fn span_of(&self, key: &str) -> Option<Span> {
        self.fields.iter().find(|field| same_key(field.key.value, key)).map(|field| field.key.span.clone())
    }

    /// The fields not yet asked for, when their keys are the author's own names.
    pub(crate) fn rest(&mut self) -> Vec<Field<'a>> {
        std::mem::take(&mut self.fields)
    }

    /// Reports unknown and missing keys.
    pub(crate) fn finish(mut self, faults: &mut Diagnostics) {
        self.asked.dedup();
        for key in self.lacking.iter().flatten().filter(|key| faults.blame_its_place(key)) {
            self.needed.retain(|(needed, _)| needed != key);
        }
        for Field { key, value } in &self.fields {
            let meant = resembling(key.value, self.asked.iter().map(CompactString::as_str)).first().copied();
            // One slip is one error, not an unknown key and a missing one.
            self.needed.retain(|&(needed, _)| Some(needed) != meant);
            if self.asked.iter().any(|asked| same_key(asked, key.value)) {
                faults.error(
                    &key.span,
                    format!("{} is given twice in {}", quote(key.value), self.what),
                    "remove one of them",
                );
                continue;
            }
            let fix = match meant {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("the keys here are {}", list(&self.asked, "and")),
            };
            // Only text is wanted at the top of a file. `troll = 1` is a slip for `trolls`, not a stray [[troll]].
            faults.strays.extend(value.get_ref().is_str().then(|| (faults.list.len(), key.value.to_lowercase())));
            faults.error(&key.span, format!("unknown key {} in {}", quote(key.value), self.what), fix);
        }
        for (key, example) in self.needed {
            faults.error(
                &self.span,
                format!("{} has no `{key}`", self.what),
                format!("add a line such as: {key} = {example}"),
            );
        }
    }
}

impl<'a> Field<'a> {
    pub(crate) fn span(&self) -> Span {
        self.value.span()
    }

    fn at<T>(&self, value: T) -> At<T> {
        At { value, span: self.span() }
    }

    fn wrong<T>(&self, wanted: &str, example: &str, faults: &mut Diagnostics) -> Option<T> {
        let key = crate::engine::text::printable(self.key.value);
        faults.error(&self.span(), format!("`{key}` must be {wanted}"), format!("write it like this: {example}"));
        None
    }

    pub(crate) fn table(&self, what: &str, example: &str, faults: &mut Diagnostics) -> Option<Table<'a>> {
        match self.value.get_ref().as_table() {
            Some(table) => Some(Table::new(what, table, self.key.span.clone())),
            None => self.wrong("a section", example, faults),
        }
    }

    /// Paragraphs: a blank line parts them, and any other line break is a space.
    pub(crate) fn paragraphs(&self, faults: &mut Diagnostics) -> Option<Vec<String>> {
        let Some(text) = self.value.get_ref().as_str() else {
            return self.wrong("text in double quotes", "\"Some words\"", faults);
        };
        paragraphs(&self.at(text), LONGEST_TEXT, faults)
    }

    /// Text exactly as it stands.
    pub(crate) fn raw(&self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    pub(crate) fn name(&self, faults: &mut Diagnostics) -> Option<At<String>> {
        let Some(text) = self.value.get_ref().as_str() else {
            return self.wrong("a name in double quotes", "\"Hall\"", faults);
        };
        read_name(&self.at(text), faults)
    }

    /// One of `options`, in any letter case.
    pub(crate) fn keyword<T: Copy>(&self, options: &[(&str, T)], faults: &mut Diagnostics) -> Option<At<T>> {
        self.keyword_or(options, |_| None, faults)
    }

    /// As [`Field::keyword`]. `how_to_add` may tell how to make a word of the author's own into an option.
    pub(crate) fn keyword_or<T: Copy>(
        &self,
        options: &[(&str, T)],
        how_to_add: fn(&str) -> Option<String>,
        faults: &mut Diagnostics,
    ) -> Option<At<T>> {
        let names: Vec<&str> = options.iter().map(|&(name, _)| name).collect();
        self.position_among(&names, how_to_add, faults).map(|nth| self.at(options[nth].1))
    }

    fn position_among(
        &self,
        names: &[&str],
        how_to_add: fn(&str) -> Option<String>,
        faults: &mut Diagnostics,
    ) -> Option<usize> {
        let word = self.name(faults)?;
        let wanted = word.value.to_lowercase();
        let found = names.iter().position(|name| name.to_lowercase() == wanted);
        if found.is_none() {
            let fix = match resembling(&word.value, names.iter().copied()).first() {
                Some(meant) => format!("did you mean \"{meant}\"?"),
                None => format!("use {}{}", list(names, "or"), how_to_add(&word.value).unwrap_or_default()),
            };
            faults.error(&word.span, format!("{} is not a choice for `{}`", quote(&word.value), self.key.value), fix);
        }
        found
    }

    pub(crate) fn integer(&self, range: RangeInclusive<i64>, faults: &mut Diagnostics) -> Option<At<i64>> {
        let number = match self.value.get_ref() {
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).ok(),
            DeValue::String(text) => text.trim().parse().ok(),
            _ => None,
        };
        match number.filter(|number| range.contains(number)) {
            Some(number) => Some(self.at(number)),
            None => {
                let wanted = format!("a whole number from {} to {}", range.start(), range.end());
                self.wrong(&wanted, &3.clamp(*range.start(), *range.end()).to_string(), faults)
            }
        }
    }

    pub(crate) fn flag(&self, faults: &mut Diagnostics) -> Option<bool> {
        let value = self.value.get_ref();
        let quoted = || value.as_str()?.trim().to_lowercase().parse().ok();
        value.as_bool().or_else(quoted).or_else(|| self.wrong("true or false", "true", faults))
    }

    /// The items of a list. A lone value is a list of one.
    pub(crate) fn items(&self) -> Vec<Field<'a>> {
        match self.value.get_ref().as_array() {
            Some(items) => items.iter().map(|value| Field { key: self.key.clone(), value }).collect(),
            None => vec![self.clone()],
        }
    }

    /// A list of exactly two, each read by `read`.
    pub(crate) fn pair<T>(
        &self,
        example: &str,
        faults: &mut Diagnostics,
        read: impl Fn(&Field<'a>, &mut Diagnostics) -> Option<T>,
    ) -> Option<[T; 2]> {
        let [first, second] = &self.items()[..] else {
            return self.wrong("a list of two", example, faults);
        };
        let (first, second) = (read(first, faults), read(second, faults));
        Some([first?, second?])
    }
}

/// Whatever the letter case, and with `_` for a space.
fn same_key(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        let plain = |byte: u8| if byte == b'_' { b' ' } else { byte.to_ascii_lowercase() };
        return one.len() == other.len() && one.bytes().map(plain).eq(other.bytes().map(plain));
    }
    let plain = |c: char| if c == '_' { ' ' } else { c }.to_lowercase();
    one.chars().flat_map(plain).eq(other.chars().flat_map(plain))
}

/// One short line, from a value or from a key that the author chose.
pub(crate) fn read_name(text: &At<&str>, faults: &mut Diagnostics) -> Option<At<String>> {
    let value = paragraphs(text, LONGEST_NAME, faults)?.join(" ");
    if value.is_empty() {
        faults.error(&text.span, "this name is empty", "put a word or two between the quotes");
        return None;
    }
    Some(At { value, span: text.span.clone() })
}

/// Whether `text` is one line of printable ASCII with single spaces between its words, as most values are.
fn is_tidy(text: &str) -> bool {
    is_printable_ascii(text) && !text.is_empty() && text.trim_ascii() == text && !text.contains("  ")
}

fn paragraphs(text: &At<&str>, longest: usize, faults: &mut Diagnostics) -> Option<Vec<String>> {
    if is_tidy(text.value) && text.value.len() <= longest {
        return Some(vec![text.value.to_owned()]);
    }
    if let Some(control) = text.value.chars().find(|&c| is_control(c) && !matches!(c, '\n' | '\r' | '\t')) {
        let message = format!("this text holds the control character U+{:04X}", u32::from(control));
        faults.error(&text.span, message, "remove it; to show a backslash, type two");
        return None;
    }
    let mut paragraphs = vec![String::with_capacity(text.value.len())];
    // Text that is all ASCII is composed already, and composing is slow.
    let composed: Cow<str> = if text.value.is_ascii() { text.value.into() } else { text.value.nfc().collect() };
    for line in composed.lines() {
        if line.trim().is_empty() {
            paragraphs.push(String::new());
        }
        for word in line.split_whitespace() {
            if let Some(paragraph) = paragraphs.last_mut() {
                paragraph.extend([if paragraph.is_empty() { "" } else { " " }, word]);
            }
        }
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    if paragraphs.iter().map(|paragraph| paragraph.chars().count()).sum::<usize>() > longest {
        faults.error(&text.span, format!("this is longer than {longest} characters"), "shorten it");
        return None;
    }
    Some(paragraphs)
}

/// Reads a world that has neither errors nor warnings, with its quest's own reader.
#[cfg(test)]
pub(crate) fn read_clean<T>(text: &str, read: fn(Table, &mut Diagnostics) -> Option<T>) -> T {
    let (table, mut faults) = (DeTable::parse(text).unwrap(), Diagnostics::checking(true));
    let mut table = Table::of_file(table.get_ref());
    let _ = (table.get("format"), table.get("kind"));
    let world = read(table, &mut faults);
    assert_eq!(faults.list, []);
    world.unwrap()
}
