//! Line mode has no editor, so a key such as Up arrives in the line as an escape sequence.

use std::borrow::Cow;

const ESCAPE: char = '\x1b';
const BELL: char = '\x07';

/// `line` without its escape sequences, as ECMA-48 delimits them.
pub(super) fn without_escapes(line: &str) -> Cow<'_, str> {
    if !line.contains(ESCAPE) {
        return line.into();
    }
    let mut parts = line.split(ESCAPE);
    let before = parts.next();
    before.into_iter().chain(parts.map(after_sequence)).collect::<String>().into()
}

/// `text` runs from just after one escape character to the next.
fn after_sequence(text: &str) -> &str {
    let is_parameter = |c| matches!(c, ' '..='?');
    let is_intermediate = |c| matches!(c, ' '..='/');
    let from_last = match text.as_bytes() {
        // The Linux console's function keys.
        [b'[', b'[', ..] => &text[2..],
        // Arrows, function keys and the marks round a paste.
        [b'[' | b'O', ..] => text[1..].trim_start_matches(is_parameter),
        // A string, such as a terminal's reply, ends at a bell or at the next escape.
        [b']' | b'P' | b'_' | b'^', ..] => return text.split_once(BELL).map_or("", |(_, rest)| rest),
        // Alt and a key.
        _ => text.trim_start_matches(is_intermediate),
    };
    from_last.strip_prefix(|_: char| true).unwrap_or_default()
}
