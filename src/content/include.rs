//! A realm or a tour lists other files. Their text is added to its own, so that a run's copy of it is whole.

use std::fmt::Write;
use std::path::Path;

use toml::de::DeTable;

use super::{built_in, decode, read_bytes};
use crate::engine::text::{list, quote};
use crate::engine::worldfile::{Diagnostics, Table};
use crate::quests::{DOMAINS, INCLUDED, INCLUDES, SOURCES, Shipped, WORLDS, parts, shipped};

const MOST_FILES: usize = 101;

/// `text`, with the text of each file that it lists. Adding to the end leaves every line where it was.
pub(super) fn complete(mut text: String, folder: Option<&Path>, faults: &mut Diagnostics) -> String {
    if let Some((key, sources)) = missing(&text, folder, faults) {
        // A realm has no sections, and a tour has.
        let section = if key == WORLDS { format!("\n[{INCLUDED}]") } else { String::new() };
        // A JSON string is a TOML one.
        let _ = write!(text, "{section}\n{SOURCES} = {}\n", serde_json::Value::from(sources));
    }
    text
}

/// The key under which files are listed, and their texts, if those have not been added yet.
fn missing(text: &str, folder: Option<&Path>, faults: &mut Diagnostics) -> Option<(&'static str, Vec<String>)> {
    // Most worlds list nothing, and need not be parsed twice.
    let lower = text.to_ascii_lowercase();
    let table = [INCLUDES, WORLDS].iter().any(|key| lower.contains(key)).then(|| DeTable::parse(text).ok())??;
    let mut table = Table::new("this file", table.get_ref(), 0..0);
    let key = [INCLUDES, WORLDS].into_iter().find(|key| table.has(key))?;
    let listed = table.get(key).filter(|_| !table.has(SOURCES) && !table.has(INCLUDED))?;
    let (what, shelf): (_, Vec<&Shipped>) = if key == WORLDS {
        ("world", shipped().chain(parts()).collect())
    } else {
        ("domain", DOMAINS.iter().collect())
    };
    let mut sources = Vec::new();
    for field in listed.items().iter().take(MOST_FILES) {
        let Some(name) = field.name(faults) else { continue };
        let shipped = built_in(shelf.iter().copied(), &name.value);
        match (shipped, folder.map(|folder| read_bytes(&folder.join(&name.value)))) {
            (Some((_, text)), _) => sources.push(text.to_owned()),
            (None, Some(Ok(bytes))) => {
                let mut inner = Diagnostics::default();
                sources.push(decode::decode(&bytes, &mut inner));
                if let Some(fault) = inner.list.first() {
                    faults.error(&name.span, format!("in {}: {}", quote(&name.value), fault.message), &fault.fix);
                }
            }
            (None, why) => {
                let message = why
                    .and_then(Result::err)
                    .map_or(format!("no shipped {what} is called {}", quote(&name.value)), |error| {
                        format!("{error:#}")
                    });
                let shipped = list(&shelf.iter().map(|&&(name, _)| name).collect::<Vec<_>>(), "or");
                faults.error(&name.span, message, format!("give a file beside this one, or {shipped}"));
            }
        }
    }
    Some((key, sources))
}
