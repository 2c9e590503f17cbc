//! Turns blocks into styled rows of a given width. ratatui's own wrapping overflows on wide text.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::theme::Theme;
use crate::engine::text::{Block, Prose, Tone};

/// Text with its styles, before it is cut into rows.
#[derive(Default)]
pub(super) struct Styled {
    text: String,
    /// The same bytes, but with no space inside a command, so that none is split.
    glued: String,
    styles: Vec<(Range<usize>, Style)>,
}

impl Styled {
    pub(super) fn plain(text: &str, style: Style) -> Self {
        Self { text: text.to_owned(), glued: text.to_owned(), styles: vec![(0..text.len(), style)] }
    }

    pub(super) fn new(prose: &Prose, theme: &Theme) -> Self {
        let mut styled = Self::default();
        for (piece, tone) in prose.pieces() {
            let command = tone == Some(Tone::Command);
            // With no colour, the backticks are what shows where a command ends.
            let piece = if command && theme.has_colour() { piece.trim_matches('`') } else { piece };
            let start = styled.text.len();
            styled.text += piece;
            styled.glued += &piece.replace(' ', if command && piece.len() < 24 { "_" } else { " " });
            styled.styles.push((start..styled.text.len(), tone.map(|tone| theme.tone(tone)).unwrap_or_default()));
        }
        styled
    }

    pub(super) fn width(&self) -> usize {
        self.text.width()
    }

    pub(super) fn spans(&self) -> Vec<Span<'static>> {
        self.slice(0..self.text.len())
    }

    fn slice(&self, range: Range<usize>) -> Vec<Span<'static>> {
        let part = |(span, style): &(Range<usize>, Style)| {
            let text = self.text.get(span.start.max(range.start)..span.end.min(range.end))?;
            (!text.is_empty()).then(|| Span::styled(text.to_owned(), *style))
        };
        self.styles.iter().filter_map(part).collect()
    }

    /// At least one row.
    pub(super) fn rows(&self, width: usize) -> Vec<Line<'static>> {
        let mut at = 0;
        let row = |row: std::borrow::Cow<str>| {
            let start = at + self.glued[at..].find(&*row).unwrap_or(0);
            at = start + row.len();
            Line::from(self.slice(start..at))
        };
        let options = Options::new(width.max(1)).word_splitter(WordSplitter::NoHyphenation);
        textwrap::wrap(&self.glued, options).into_iter().map(row).collect()
    }
}

pub(super) fn block(block: &Block, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    match block {
        Block::Prose(prose) => Styled::new(prose, theme).rows(width.into()),
        Block::List(rows) => list(rows, width.into(), theme),
        Block::Picture(picture) => super::picture::rows(picture, width.into(), usize::MAX, theme),
    }
}

/// Meanings line up in a column. A term too long for its own column gets a row to itself.
fn list(rows: &[(Prose, Prose)], width: usize, theme: &Theme) -> Vec<Line<'static>> {
    const INDENT: usize = 1;
    const GAP: usize = 2;
    let terms: Vec<Styled> = rows.iter().map(|(term, _)| Styled::new(term, theme)).collect();
    let column =
        INDENT + terms.iter().map(Styled::width).filter(|&term| term <= width * 2 / 5).max().unwrap_or(0) + GAP;
    let shifted = |by: usize, mut line: Line<'static>| {
        line.spans.insert(0, Span::raw(" ".repeat(by)));
        line
    };
    // A column of figures lines up on the right.
    let digits = rows
        .iter()
        .try_fold(0, |most, (_, meaning)| meaning.text().parse::<i64>().ok().map(|_| meaning.text().len().max(most)));
    let mut lines = Vec::new();
    for (term, (_, meaning)) in terms.iter().zip(rows) {
        let right = digits.map_or(0, |digits| digits - meaning.text().len());
        let meaning = Styled::new(meaning, theme).rows(width.saturating_sub(column + right));
        let mut meaning = meaning.into_iter().map(|line| shifted(right, line));
        lines.extend(term.rows(width.saturating_sub(INDENT)).into_iter().map(|line| shifted(INDENT, line)));
        if let Some(gap) = column.checked_sub(INDENT + term.width()).filter(|&gap| gap >= GAP)
            && let (Some(line), Some(first)) = (lines.last_mut(), meaning.next())
        {
            line.spans.extend(shifted(gap, first).spans);
        }
        lines.extend(meaning.map(|line| shifted(column, line)));
    }
    lines
}
