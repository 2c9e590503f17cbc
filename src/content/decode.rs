//! From a file as people really save it to clean text.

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
    let unreadable = if exact { text.find('\0') } else { text.find(['\0', char::REPLACEMENT_CHARACTER]) };
    if text.trim().is_empty() {
        faults.error(&(0..0), "this file is empty", "docs/writing-mazes.md has a maze to start from");
    } else if let Some(at) = unreadable {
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
