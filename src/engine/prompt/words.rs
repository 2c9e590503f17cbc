//! Cuts a line into plain lower-case words, remembering how each was typed.

use std::ops::Range;

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use crate::engine::text::value_of;

#[derive(Clone, Debug)]
pub(super) struct Words<'a> {
    line: &'a str,
    /// The words with one space between each, so that any phrase is a slice.
    text: String,
    /// Each word's place in `text`, and in `line`.
    bounds: Vec<(Range<usize>, Range<usize>)>,
    /// The parts of `line` that are in quotes.
    quotes: Vec<Range<usize>>,
}

impl<'a> Words<'a> {
    pub(super) fn new(line: &'a str) -> Self {
        let text = String::with_capacity(line.len() + 2);
        let mut words = Self { line, text, bounds: Vec::new(), quotes: quotes_in(line) };
        let mut inside = false;
        for (at, c) in line.char_indices() {
            let typed = at..at + c.len_utf8();
            let before_digit = line[typed.end..].starts_with(|next: char| next.is_ascii_digit());
            let in_number = before_digit
                && match c {
                    '-' => !inside,
                    '.' => inside && words.text.ends_with(|last: char| last.is_ascii_digit()),
                    _ => false,
                };
            match c {
                _ if in_number => words.add(c, typed, std::mem::replace(&mut inside, true)),
                '\'' | '‘' | '’' | '\u{feff}' | '\u{200b}' => {}
                '.' | ';' | ',' | '&' => {
                    words.add(c, typed, false);
                    inside = false;
                }
                '…' => {
                    words.add('.', typed.clone(), false);
                    words.add('.', typed.end..typed.end, false);
                    inside = false;
                }
                '"' | '“' | '”' | '`' | '!' | '?' | ':' | '/' | '\\' | '-' | '_' | '(' | ')' | '[' | ']' | '<'
                | '>' | '*' => {
                    inside = false;
                }
                _ if c.is_whitespace() => inside = false,
                _ => words.add(c, typed, std::mem::replace(&mut inside, true)),
            }
        }
        // "twenty-five" is one word, or it would be read as twenty and then five.
        words.bounds.dedup_by(|(plain, raw), (first, first_raw)| {
            let is_one =
                words.text[first.clone()].ends_with("ty") && value_of(&words.text[first.start..plain.end]).is_some();
            if is_one {
                (first.end, first_raw.end) = (plain.end, raw.end);
            }
            is_one
        });
        words
    }

    fn add(&mut self, c: char, typed: Range<usize>, inside: bool) {
        if !inside {
            if !self.text.is_empty() {
                self.text.push(' ');
            }
            self.bounds.push((self.text.len()..0, typed.clone()));
        }
        if c.is_ascii() {
            self.text.push(c.to_ascii_lowercase());
        } else {
            // Accents are dropped: not every keyboard has them.
            decompose_compatible(c, |part| {
                if !is_combining_mark(part) && part != ' ' {
                    self.text.extend(part.to_lowercase());
                }
            });
        }
        if let Some((plain, raw)) = self.bounds.last_mut() {
            (plain.end, raw.end) = (self.text.len(), typed.end);
        }
    }

    pub(super) fn len(&self) -> usize {
        self.bounds.len()
    }

    pub(super) fn word(&self, at: usize) -> Option<&str> {
        self.bounds.get(at).map(|(plain, _)| &self.text[plain.clone()])
    }

    fn ends(&self, range: Range<usize>) -> Option<[&(Range<usize>, Range<usize>); 2]> {
        let words = self.bounds.get(range.start..range.end.min(self.len()))?;
        Some([words.first()?, words.last()?])
    }

    pub(super) fn phrase(&self, range: Range<usize>) -> &str {
        self.ends(range).map_or("", |[first, last]| &self.text[first.0.start..last.0.end])
    }

    /// These words as the player typed them.
    pub(super) fn typed(&self, range: Range<usize>) -> &'a str {
        self.ends(range).map_or("", |[first, last]| &self.line[first.1.start..last.1.end])
    }

    /// Where in the line the word at `at` ends.
    pub(super) fn end_of(&self, at: usize) -> usize {
        self.bounds.get(at).map_or(self.line.len(), |(_, raw)| raw.end)
    }

    /// As [`Words::typed`], with the marks on either side that no word owns: "-", "!", a quote.
    pub(super) fn verbatim(&self, range: Range<usize>) -> &'a str {
        let start = self.bounds.get(range.start.wrapping_sub(1)).map_or(0, |(_, raw)| raw.end);
        let end = self.bounds.get(range.end).map_or(self.line.len(), |(_, raw)| raw.start);
        self.line.get(start..end).unwrap_or_default().trim()
    }

    /// The marks and spaces between the word at `at` and the one before. Past the last word, those that end the line.
    pub(super) fn gap_before(&self, at: usize) -> &'a str {
        let start = self.bounds.get(at.wrapping_sub(1)).map_or(0, |(_, raw)| raw.end);
        let end = self.bounds.get(at).map_or(self.line.len(), |(_, raw)| raw.start);
        self.line.get(start..end).filter(|_| at <= self.len()).unwrap_or_default()
    }

    /// The words of `range`, with `{}` in place of those of `gap`.
    pub(super) fn with_gap(&self, range: Range<usize>, gap: Range<usize>) -> String {
        format!("{} {{}} {}", self.typed(range.start..gap.start), self.typed(gap.end..range.end))
    }

    pub(super) fn is_quoted(&self, at: usize) -> bool {
        self.bounds.get(at).is_some_and(|(_, raw)| self.quotes.iter().any(|quote| quote.contains(&raw.start)))
    }

    /// The longest phrase starting at `at` that `find` knows, and how many words it has.
    pub(super) fn longest<T>(&self, at: usize, most: usize, find: impl Fn(&str) -> Option<T>) -> Option<(T, usize)> {
        (1..=most.min(self.len().saturating_sub(at))).rev().find_map(|n| Some((find(self.phrase(at..at + n))?, n)))
    }
}

/// A double quote that is never closed runs to the end of the line. A single one is an apostrophe,
/// unless it comes before a word and another comes after one.
fn quotes_in(line: &str) -> Vec<Range<usize>> {
    let (mut quotes, mut open) = (Vec::new(), None);
    let is_word = |c: Option<char>| c.is_some_and(char::is_alphanumeric);
    for (at, mark) in line.match_indices(['"', '“', '”', '\'', '‘', '’']) {
        let is_double = matches!(mark, "\"" | "“" | "”");
        let (before, after) = (line[..at].chars().next_back(), line[at + mark.len()..].chars().next());
        match open {
            Some((start, double)) if double == is_double && (double || !is_word(after)) => {
                quotes.push(start..at);
                open = None;
            }
            None if is_double || !is_word(before) => open = Some((at, is_double)),
            _ => {}
        }
    }
    quotes.extend(open.filter(|&(_, double)| double).map(|(start, _)| start..line.len()));
    quotes
}

/// The form in which a quest is asked about a name: "Porter's Lodge" is "porters lodge".
pub(crate) fn key(name: &str) -> String {
    if name.bytes().all(|byte| byte.is_ascii_lowercase()) { name.to_owned() } else { Words::new(name).text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_quotes_fall_away() {
        assert_eq!(key("  'Go' to Porter’s CAFÉ!"), "go to porters cafe");
        assert_eq!(key("/pick-up gold.go b;x"), "pick up gold . go b ; x");
        assert_eq!(key("take -5, 1.5"), "take -5 , 1.5");
    }

    #[test]
    fn a_word_is_quoted_back_as_it_was_typed() {
        assert_eq!(Words::new("take the Épée now").typed(2..3), "Épée");
    }
}
