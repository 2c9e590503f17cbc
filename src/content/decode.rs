//! From a file as people really save it to clean text, and plain words for what TOML rejects.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::LARGEST_FILE;
use crate::engine::worldfile::Diagnostics;

/// Undoes byte-order marks, UTF-16, line ends, decomposed accents, odd spaces and a pasted code
/// fence. Every line stays on its own line number.
pub(super) fn decode(bytes: &[u8], faults: &mut Diagnostics) -> String {
    if bytes.len() > LARGEST_FILE {
        faults.error(&(0..0), "this file is larger than 4 MiB", "split the world into smaller ones");
        return String::new();
    }
    let (text, exact) = unicode(bytes);
    let mut text = text.trim_start_matches('\u{feff}').to_owned();
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    if !text.is_ascii() {
        text = text.replace(['\u{a0}', '\u{202f}', '\u{2007}', '\u{3000}'], " ").replace(['\u{200b}', '\u{feff}'], "");
        if !is_nfc(&text) {
            text = text.nfc().collect();
        }
    }
    let text = unfenced(text);
    if text.starts_with("{\\rtf") || text.starts_with("PK\u{3}\u{4}") {
        faults.error(&(0..0), "this is a word processor's document, not plain text", "save it as plain text, in UTF-8");
        return String::new();
    }
    // UTF-32 comes out with a zero after each character.
    let is_unreadable = |c: char| c == '\0' || (c == char::REPLACEMENT_CHARACTER && !exact);
    if text.trim().is_empty() {
        faults.error(&(0..0), "this file is empty", "docs/writing-mazes.md has a maze to start from");
    } else if let Some(at) = text.find(is_unreadable) {
        let span = at..text.ceil_char_boundary(at + 1);
        faults.error(
            &span,
            "this file's encoding is not UTF-8, so this character can't be read",
            "save the file again as UTF-8",
        );
    }
    text
}

/// The text, and whether every byte of it made sense. A byte-order mark overrides the default.
fn unicode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let default = match bytes {
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, _, is_malformed) = default.decode(bytes);
    (text, !is_malformed)
}

fn unfenced(text: String) -> String {
    let body = text.trim();
    if !body.starts_with("```") {
        return text;
    }
    let start = text.len() - text.trim_start().len();
    let inside = body.find('\n').map_or("", |at| &body[at..]);
    format!("{}{}", &text[..start], inside.strip_suffix("```").unwrap_or(inside))
}

/// Reports the first syntax error of each line, naming its likely cause.
pub(super) fn explain_syntax(text: &str, errors: &[toml::de::Error], faults: &mut Diagnostics) {
    let mut errors: Vec<_> = errors.iter().map(|error| (error.span().unwrap_or(0..0), error.message())).collect();
    errors.sort_by_key(|(span, _)| span.start);
    let mut reported = None;
    for (span, message) in errors {
        if reported.is_some_and(|end| span.start <= end) || !text.is_char_boundary(span.start) {
            continue;
        }
        let start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        let end = text[span.start..].find('\n').map_or(text.len(), |at| span.start + at);
        reported = Some(end);
        let line = &text[start..end];
        let (message, fix) = match () {
            () if message.contains("recurs") => {
                ("brackets are nested too deeply here", "no value needs more than one pair of brackets")
            }
            () if line.contains(['“', '”', '„']) || line.contains("= ‘") => (
                "curly quotes can't go round a value",
                "type straight quotes (\") instead, and turn off smart quotes in your editor",
            ),
            () if line.trim_start().starts_with("```") => {
                ("this code fence is not part of the world", "remove the line, and any text outside it")
            }
            () if message.contains("duplicate") && line.trim_start().starts_with('[') => (
                "this section is given twice",
                "a section that repeats has double brackets, as in [[room]]; a level needs a name of its own",
            ),
            () if message.contains("duplicate") => {
                ("this key is given twice", "remove one, or put a section line such as [[room]] between them")
            }
            () if message.contains("escape") => (message, "to show a backslash, type two"),
            () if line.matches('"').count() % 2 == 1 => {
                (message, "text needs a straight quote (\") at each end; for several lines, use three")
            }
            () if line.contains('=') && !line.contains('"') => {
                (message, "text goes in double quotes, numbers have none, and lists look like [4, 3]")
            }
            () => (message, "a line is `key = value`, a section such as [[room]], or a # comment"),
        };
        faults.error(&span, message, fix);
    }
}
