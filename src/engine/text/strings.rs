//! Keeps outside text as text: no control sequences, and a bounded width.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::engine::sort::SortOn;

/// Whether a terminal would obey this character rather than show it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub(crate) fn is_printable_ascii(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}

/// One printable line: breaks and tabs become spaces, other controls become U+FFFD.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if is_printable_ascii(text) || !text.contains(is_control) {
        return Cow::Borrowed(text);
    }
    let shown = |c: char| match c {
        _ if !is_control(c) => c,
        _ if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    Cow::Owned(text.chars().map(shown).collect())
}

/// At most `columns` wide, ending in "..." if something was cut.
pub(crate) fn clip(text: &str, columns: usize) -> Cow<'_, str> {
    if text.width() <= columns {
        return Cow::Borrowed(text);
    }
    let dots = &"..."[..columns.min(3)];
    let mut used = dots.len();
    let fits = |grapheme: &&str| {
        used += grapheme.width();
        used <= columns
    };
    Cow::Owned(text.graphemes(true).take_while(fits).collect::<String>().trim_end().to_owned() + dots)
}

/// Exactly `columns` wide, whatever the script.
pub(crate) fn pad(text: &str, columns: usize) -> String {
    let text = clip(text, columns);
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// Someone else's word, safe and short enough to repeat back to them.
pub(crate) fn quote(text: &str) -> String {
    format!("\"{}\"", clip(&printable(text), 40))
}

/// The candidates that `word` could be a slip for, likeliest first.
pub(crate) fn resembling<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    resembling_among(word, &mut candidates.into_iter())
}

/// Not generic, so that it is compiled once.
fn resembling_among<'a>(word: &str, candidates: &mut dyn Iterator<Item = &'a str>) -> Vec<&'a str> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    let allowed = if length > 6 { 2 } else { 1 };
    let mut found: Vec<(usize, &str)> = Vec::new();
    for candidate in candidates {
        let size = candidate.chars().count();
        let cut_short = length >= 3 && candidate.get(..word.len()).is_some_and(|head| head.eq_ignore_ascii_case(&word));
        if !cut_short && size.abs_diff(length) > 2 {
            continue;
        }
        let lower = candidate.to_lowercase();
        let distance = strsim::osa_distance(&word, &lower);
        let shuffled =
            size == length && lower.chars().all(|c| word.contains(c)) && word.chars().all(|c| lower.contains(c));
        if shuffled && distance <= 2 {
            found.push((distance * 2, candidate));
        } else if cut_short {
            found.push((3, candidate));
        } else if distance <= allowed && length >= 3 && size >= 2 {
            let same_start = lower.chars().next() == word.chars().next();
            found.push((distance * 2 + if same_start { 1 } else { 2 }, candidate));
        } else if length > 4 && sound(&lower) == sound(&word) {
            found.push((7, candidate));
        }
    }
    found.sort_on(|&(rank, _)| rank);
    found.into_iter().map(|(_, candidate)| candidate).collect()
}

/// A word's consonants as they are heard, so that "poshun" is like "potion".
fn sound(word: &str) -> String {
    let heard = [("ti", "sh"), ("ph", "f"), ("gh", ""), ("ck", "k"), ("c", "k"), ("x", "ks"), ("j", "g"), ("z", "s")];
    let word = heard.iter().fold(word.to_owned(), |word, (written, said)| word.replace(written, said));
    let mut letters: Vec<char> =
        word.chars().enumerate().filter(|&(at, c)| at == 0 || !"aeiouy".contains(c)).map(|(_, c)| c).collect();
    letters.dedup();
    letters.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_never_get_through() {
        assert_eq!(printable("a\x1b[2J\tb\u{202e}"), "a\u{fffd}[2J b\u{fffd}");
    }

    #[test]
    fn wide_text_is_measured_in_columns() {
        assert_eq!(pad("洞窟", 6), "洞窟  ");
        assert_eq!(pad("洞窟洞窟", 6), "洞... ");
    }

    #[test]
    fn swapped_letters_are_the_likeliest_slip() {
        assert_eq!(resembling("tkae", ["tale", "take", "make"]), ["take"]);
        assert_eq!(resembling("glod", ["glow", "gold"]), ["gold", "glow"]);
        assert_eq!(resembling("poshun", ["portal", "potion"]), ["potion"]);
        assert!(resembling("zebra", ["view", "take"]).is_empty());
    }
}
