//! A menu: each row is a name, a line about it, and what choosing it does.

use std::cell::LazyCell;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::theme::{BOLD, SELECTED, Theme};
use super::wrap::Styled;
use super::{Next, Screen, frame, motion, way_out};
use crate::engine::text::{clip, pad};

pub(super) struct Choice {
    name: String,
    note: Box<dyn Fn() -> String>,
    act: Box<dyn Fn() -> Next>,
}

impl Choice {
    pub(super) fn new(name: impl Into<String>, note: impl Into<String>, act: impl Fn() -> Next + 'static) -> Self {
        let note = note.into();
        Self::with_lazy_note(name.into(), || note, act)
    }

    /// The note is worked out when its row is first in view.
    pub(super) fn with_lazy_note(
        name: String,
        note: impl FnOnce() -> String + 'static,
        act: impl Fn() -> Next + 'static,
    ) -> Self {
        let note = LazyCell::new(note);
        Self::with_live_note(name, move || String::clone(&note), act)
    }

    /// The note is worked out afresh each time that its row is drawn.
    pub(super) fn with_live_note(
        name: String,
        note: impl Fn() -> String + 'static,
        act: impl Fn() -> Next + 'static,
    ) -> Self {
        Self { name, note: Box::new(note), act: Box::new(act) }
    }
}

pub(super) struct Menu {
    pub(super) choices: Vec<Choice>,
    pub(super) selected: usize,
}

impl Menu {
    /// The columns that the names have, and the notes.
    fn columns(&self, area: Rect) -> (usize, usize) {
        let width = usize::from(area.width);
        let names = self.choices.iter().map(|choice| choice.name.width()).max().unwrap_or(0).min(width / 2);
        (names, width.saturating_sub(names + 5))
    }

    pub(super) fn draw(&self, frame: &mut Frame, area: Rect) {
        let ((column, room), height) = (self.columns(area), usize::from(area.height));
        let row = |(nth, choice): (usize, &Choice)| {
            let (mark, style) = if nth == self.selected { (">", SELECTED.patch(BOLD)) } else { (" ", BOLD) };
            let note = clip(&(choice.note)(), room).into_owned();
            Line::from(vec![
                Span::styled(format!("{mark} {} ", pad(&choice.name, column)), style),
                Span::raw("  "),
                Span::raw(note),
            ])
        };
        let first = (self.selected + 1).saturating_sub(height);
        frame.render_widget(
            Paragraph::new(self.choices.iter().enumerate().skip(first).take(height).map(row).collect::<Vec<_>>()),
            area,
        );
    }

    pub(super) fn scroll(&mut self, rows: isize) {
        self.selected = self.selected.saturating_add_signed(rows).min(self.choices.len().saturating_sub(1));
    }

    /// Arrows move, Enter chooses, and a first letter jumps.
    pub(super) fn key(&mut self, key: KeyEvent) -> Next {
        match (motion(&key, 10), key.code) {
            (Some(rows), _) => self.scroll(rows),
            (_, KeyCode::Enter) => return self.choices.get(self.selected).map_or(Next::Stay, |choice| (choice.act)()),
            (_, KeyCode::Char(letter)) if letter != 'q' && key.modifiers.is_empty() => {
                let mut onward = (1..=self.choices.len()).map(|step| (self.selected + step) % self.choices.len());
                self.selected = onward
                    .find(|&nth| self.choices[nth].name.trim_start().to_lowercase().starts_with(letter))
                    .unwrap_or(self.selected);
            }
            _ => return way_out(&key),
        }
        Next::Stay
    }
}

/// A menu with the screen to itself.
struct Chooser {
    title: String,
    menu: Menu,
}

pub(super) fn open(title: impl Into<String>, choices: Vec<Choice>, selected: usize) -> Next {
    Next::Open(Box::new(Chooser { title: title.into(), menu: Menu { choices, selected } }))
}

impl Screen for Chooser {
    fn draw(&self, frame: &mut Frame, theme: &Theme) {
        let area = frame::keys(frame, &[("Enter", "choose"), ("Up/Down", "move"), ("Esc", "back")], theme);
        let count = self.menu.choices.len().min(area.height.into()) as u16;
        let area = area.centered(Constraint::Max(80), Constraint::Max(count + 6));
        let pane = theme.pane(&self.title);
        let rows = [Constraint::Length(1), Constraint::Max(count + 1), Constraint::Min(2)];
        let [_, list, detail] = Layout::vertical(rows).areas(pane.inner(area));
        frame.render_widget(pane, area);
        self.menu.draw(frame, list);
        // A note that had to be cut short is given in full.
        let (_, room) = self.menu.columns(list);
        let note = self.menu.choices.get(self.menu.selected).map(|choice| (choice.note)());
        if let Some(note) = note.filter(|note| note.width() > room) {
            frame.render_widget(Paragraph::new(Styled::plain(&note, Style::new()).rows(detail.width.into())), detail);
        }
    }

    fn key(&mut self, key: KeyEvent) -> Next {
        self.menu.key(key)
    }

    fn scroll(&mut self, rows: isize) {
        self.menu.scroll(rows);
    }
}
