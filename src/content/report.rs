//! Prints diagnostics as a compiler would: file, line, the line itself, and a fix.

use std::fmt;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::engine::sort::SortOn;
use crate::engine::text::{is_control, printable};
use crate::engine::worldfile::{Diagnostic, Diagnostics};

/// Past this many, the rest are only counted.
const MOST_SHOWN: usize = 100;

/// All that is wrong with one file, in file order.
#[derive(Debug)]
pub(crate) struct Faults {
    origin: String,
    text: Arc<str>,
    list: Vec<Diagnostic>,
}

impl Faults {
    pub(super) fn new(origin: &str, text: Arc<str>, faults: Diagnostics) -> Self {
        let mut list = faults.list;
        list.sort_on(|fault| (fault.warning, fault.span.start));
        // Things that have a `count` share their line.
        list.dedup();
        Self { origin: origin.to_owned(), text, list }
    }

    pub(crate) fn errors(&self) -> usize {
        self.list.iter().filter(|fault| !fault.warning).count()
    }

    pub(crate) fn warnings(&self) -> usize {
        self.list.len() - self.errors()
    }

    /// The first fault, on one line.
    pub(crate) fn summary(&self) -> String {
        let first = |fault: &Diagnostic| format!("line {}: {}", self.line_of(fault).0, printable(&fault.message));
        self.list.first().map(first).unwrap_or_default()
    }

    /// The number of the line on which a fault starts, and that line's first byte.
    fn line_of(&self, fault: &Diagnostic) -> (usize, usize) {
        let before = self.text.get(..fault.span.start).unwrap_or_default();
        (before.bytes().filter(|&byte| byte == b'\n').count() + 1, before.rfind('\n').map_or(0, |at| at + 1))
    }

    fn render(&self, fault: &Diagnostic) -> String {
        let (number, start) = self.line_of(fault);
        let line = self.text[start..].lines().next().unwrap_or_default();
        // As many bytes as before, so that the span still fits.
        let shown: String = line
            .chars()
            .map(|c| if is_control(c) && c != '\t' { "?".repeat(c.len_utf8()) } else { c.to_string() })
            .collect();
        let within = |at: usize| {
            (0..=at.saturating_sub(start).min(shown.len())).rfind(|&at| shown.is_char_boundary(at)).unwrap_or(0)
        };
        let span = within(fault.span.start)..within(fault.span.end);
        let snippet = Snippet::source(&shown)
            .line_start(number)
            .path(&self.origin)
            .annotation(AnnotationKind::Primary.span(span));
        let level = if fault.warning { Level::WARNING } else { Level::ERROR };
        let report = level
            .primary_title(printable(&fault.message))
            .element(snippet)
            .element(Level::HELP.message(printable(&fault.fix)));
        Renderer::plain().render(&[report])
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<String> = self.list.iter().take(MOST_SHOWN).map(|fault| self.render(fault)).collect();
        parts.extend((self.list.len() > MOST_SHOWN).then(|| format!("... and {} more.", self.list.len() - MOST_SHOWN)));
        f.write_str(&parts.join("\n\n"))
    }
}

impl std::error::Error for Faults {}
