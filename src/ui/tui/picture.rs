//! Turns a picture into coloured rows.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::theme::Theme;
use crate::engine::text::{GUTTER, MARK, Picture};

pub(super) fn rows(picture: &Picture, columns: usize, rows: usize, theme: &Theme) -> Vec<Line<'static>> {
    let style = |square: &str| match picture.paints.iter().find(|paint| paint.symbol == square) {
        _ if square == MARK => theme.mark(),
        Some(paint) => theme.paint(paint),
        None => Style::new(),
    };
    let line = |parts: Vec<&str>| {
        let row = parts.join(GUTTER);
        let squares = (0..row.len()).step_by(2).filter_map(|at| row.get(at..at + 2));
        squares.map(|square| Span::styled(square.to_owned(), style(square))).collect()
    };
    picture.cropped(columns, rows).into_iter().map(line).collect()
}
