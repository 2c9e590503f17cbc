//! A scrolling column of paragraphs. Only the rows in view are ever wrapped, however long it grows.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Block as Pane;

use super::picture;
use super::theme::{BOLD, Theme};
use super::wrap::{self, Styled};
use crate::engine::text::{Block, PLAYER, Tone};

/// Longer lines are hard to read, however wide the window.
const WIDEST: u16 = 100;
/// The rows that a picture leaves for the words above it.
const CAPTION: usize = 1;
/// In a window lower than this, a picture is scrolled rather than cropped further.
const SHORTEST_PICTURE: usize = 17;

enum Item {
    Typed(String),
    Block(Block),
    Gap,
}

/// An item, and a row within it.
type Position = (usize, usize);

/// The rows of the items lately in view. Most frames show them again.
type Wrapped = RefCell<HashMap<usize, Rc<[Line<'static>]>>>;

/// Where the reader is. Rows exist only once a frame gives the width, so each frame settles this.
#[derive(Clone, Copy, Default)]
struct Window {
    size: Size,
    /// What is at the top, once the reader has left the end. It survives a resize.
    anchor: Option<Position>,
    /// Rows to scroll from there.
    pending: isize,
}

#[derive(Default)]
pub(super) struct Log {
    items: Vec<Item>,
    /// The first item of the newest reply, which is marked in the margin.
    newest: Option<usize>,
    window: Cell<Window>,
    wrapped: Wrapped,
    /// What those rows were styled by.
    theme: Cell<Option<Theme>>,
}

impl Log {
    /// Text to be read from its start. Each inner list is a paragraph.
    pub(super) fn page(paragraphs: impl IntoIterator<Item = Vec<Block>>) -> Self {
        let mut log = Self::default();
        paragraphs.into_iter().for_each(|blocks| log.push(None, blocks));
        log.scroll(isize::MIN);
        Self { newest: None, ..log }
    }

    pub(super) fn push(&mut self, typed: Option<&str>, blocks: impl IntoIterator<Item = Block>) {
        self.items.extend((!self.items.is_empty()).then_some(Item::Gap));
        self.newest = Some(self.items.len());
        self.items.extend(typed.map(|typed| Item::Typed(format!("{PLAYER}{typed}"))));
        self.add(blocks);
    }

    /// Adds a paragraph to a page, and leaves the reader where they are.
    pub(super) fn extend_page(&mut self, blocks: Vec<Block>) {
        self.items.extend([Item::Gap].into_iter().chain(blocks.into_iter().map(Item::Block)));
    }

    /// Adds to the newest reply.
    pub(super) fn add(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.items.extend(blocks.into_iter().map(Item::Block));
        self.scroll(isize::MAX);
    }

    pub(super) fn scroll(&mut self, rows: isize) {
        let Window { anchor, pending, .. } = self.window.get_mut();
        match rows {
            isize::MIN => (*anchor, *pending) = (Some((0, 0)), 0),
            isize::MAX => (*anchor, *pending) = (None, 0),
            _ => *pending = pending.saturating_add(rows),
        }
    }

    pub(super) fn ends_in_a_picture(&self) -> bool {
        let newest = self.items.get(self.newest.unwrap_or(0)..).unwrap_or_default();
        newest.iter().any(|item| matches!(item, Item::Block(Block::Picture(_))))
    }

    pub(super) fn page_rows(&self) -> isize {
        self.window.get().size.height.saturating_sub(2).max(1) as isize
    }

    pub(super) fn draw(&self, frame: &mut Frame, area: Rect, pane: Pane, theme: &Theme) {
        let inner = pane.inner(area);
        let (was, size, height) = (self.window.get(), inner.as_size(), usize::from(inner.height));
        if self.theme.replace(Some(*theme)) != Some(*theme)
            || was.size != size
            || self.wrapped.borrow().len() > 4 * height
        {
            self.wrapped.take();
        }
        let view = View { items: &self.items, wrapped: &self.wrapped, width: inner.width.min(WIDEST), height, theme };
        let last_top = view.moved((self.items.len(), 0), -(height as isize));
        let top = view.moved(was.anchor.unwrap_or(last_top), was.pending).min(last_top);
        // A page that fits for now must still start at its start when the window shrinks.
        let anchor = (top < last_top || self.newest.is_none() && top == (0, 0)).then_some(top);
        self.window.set(Window { size, anchor, pending: 0 });

        let rows = (top.0..self.items.len()).flat_map(|item| (0..view.rows(item).len()).map(move |row| (item, row)));
        let rows: Vec<Position> = rows.skip(top.1).take(height).collect();
        let marker = |arrow: &str, key: &str| Line::from(format!(" {arrow} more: {key} ")).right_aligned();
        let pane = if top > (0, 0) { pane.title_top(marker(theme.symbol("↑", "^"), "PgUp")) } else { pane };
        let pane = if top < last_top { pane.title_bottom(marker(theme.symbol("↓", "v"), "PgDn")) } else { pane };
        frame.render_widget(pane, area);
        for (y, (item, row)) in (inner.y..).zip(rows) {
            frame.buffer_mut().set_line(inner.x, y, &view.rows(item)[row], inner.width);
            if self.newest.is_some_and(|newest| newest > 0 && item >= newest) {
                frame.buffer_mut().set_string(area.x, y, theme.symbol("┃", "#"), theme.tone(Tone::Gold));
            }
        }
    }
}

struct View<'a> {
    items: &'a [Item],
    wrapped: &'a Wrapped,
    width: u16,
    height: usize,
    theme: &'a Theme,
}

impl View<'_> {
    fn rows(&self, item: usize) -> Rc<[Line<'static>]> {
        // The end of the log is no item yet, and must not be remembered as an empty one.
        if item >= self.items.len() {
            return Rc::default();
        }
        Rc::clone(self.wrapped.borrow_mut().entry(item).or_insert_with(|| self.wrap(item).into()))
    }

    fn wrap(&self, item: usize) -> Vec<Line<'static>> {
        match self.items.get(item) {
            Some(Item::Typed(text)) => Styled::plain(text, BOLD).rows(self.width.into()),
            Some(Item::Block(Block::Picture(drawn))) => picture::rows(
                drawn,
                self.width.into(),
                self.height.saturating_sub(CAPTION).max(SHORTEST_PICTURE),
                self.theme,
            ),
            Some(Item::Block(block)) => wrap::block(block, self.width, self.theme),
            Some(Item::Gap) => vec![Line::default()],
            None => Vec::new(),
        }
    }

    fn moved(&self, (mut item, row): Position, by: isize) -> Position {
        let mut row = (row.min(self.rows(item).len().saturating_sub(1)) as isize).saturating_add(by);
        while row < 0 && item > 0 {
            item -= 1;
            row += self.rows(item).len() as isize;
        }
        while item < self.items.len() {
            let rows = self.rows(item).len() as isize;
            if row < rows {
                break;
            }
            (item, row) = (item + 1, row - rows);
        }
        (item, row.max(0) as usize)
    }
}
