//! One line of typing: the readline keys, history, completion, and a cap on its length.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use tui_input::{Input, InputRequest as Edit};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::theme::{BOLD, DIM};
use crate::engine::text::{is_control, printable};

pub(super) struct Editor {
    input: Input,
    longest: usize,
    /// Whether the last key or paste ran into the cap.
    pub(super) capped: bool,
    history: Vec<String>,
    /// Where the player is in the history, and the line that they left to get there.
    browsing: Option<(usize, String)>,
    /// The lines that Tab is going round, and which one is up.
    cycle: Option<(Vec<String>, usize)>,
}

impl Editor {
    pub(super) fn new(longest: usize) -> Self {
        Self { input: Input::default(), longest, capped: false, history: Vec::new(), browsing: None, cycle: None }
    }

    pub(super) fn line(&self) -> &str {
        self.input.value()
    }

    pub(super) fn set(&mut self, line: &str) {
        self.input = std::mem::take(&mut self.input).with_value(line.chars().take(self.longest).collect());
    }

    pub(super) fn at_end(&self) -> bool {
        self.input.cursor() == self.line().chars().count()
    }

    pub(super) fn remember(&mut self, line: &str) {
        if !line.trim().is_empty() && self.history.last().is_none_or(|last| last != line) {
            self.history.push(line.to_owned());
        }
    }

    pub(super) fn submit(&mut self) -> String {
        let line = self.line().to_owned();
        self.remember(&line);
        self.set("");
        (self.browsing, self.cycle, self.capped) = (None, None, false);
        line
    }

    /// Pasted lines become one chain, which waits for Enter.
    pub(super) fn paste(&mut self, text: &str) {
        (self.cycle, self.capped) = (None, false);
        let lines: Vec<&str> =
            text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).take(self.longest).collect();
        for c in printable(&lines.join("; ")).chars().take(self.longest + 1) {
            self.insert(c);
        }
    }

    fn insert(&mut self, c: char) {
        self.capped = self.line().len() >= self.longest && self.line().chars().count() >= self.longest;
        if !self.capped && !is_control(c) {
            self.input.handle(Edit::InsertChar(c));
        }
    }

    /// Tab, and Shift-Tab. A sole completion is settled, so that the next Tab goes on from it.
    pub(super) fn complete(&mut self, backwards: bool, completions: impl FnOnce(&str) -> Vec<String>) {
        let (lines, at) = match self.cycle.take() {
            Some((lines, at)) => {
                let next = (at + if backwards { lines.len() - 1 } else { 1 }) % lines.len();
                (lines, next)
            }
            None => {
                let mut lines = completions(self.line());
                lines.retain(|line| line != self.line());
                (lines, 0)
            }
        };
        match lines.get(at) {
            Some(line) => self.set(line),
            None if !self.line().ends_with(' ') && self.at_end() => self.insert(' '),
            None => {}
        }
        self.cycle = (lines.len() > 1).then_some((lines, at));
    }

    /// What Tab is going round, from the one that is up.
    pub(super) fn choices(&self) -> Vec<&str> {
        self.cycle.iter().flat_map(|(lines, at)| lines[*at..].iter().chain(&lines[..*at])).map(String::as_str).collect()
    }

    pub(super) fn key(&mut self, key: KeyEvent) {
        (self.cycle, self.capped) = (None, false);
        let (ctrl, alt) = (key.modifiers.contains(KeyModifiers::CONTROL), key.modifiers.contains(KeyModifiers::ALT));
        let edit = match (key.code, ctrl, alt) {
            // Windows reports AltGr as Ctrl and Alt together.
            (KeyCode::Char(c), ..) if ctrl == alt => return self.insert(c),
            (KeyCode::Up, ..) | (KeyCode::Char('p'), true, _) => return self.browse(true),
            (KeyCode::Down, ..) | (KeyCode::Char('n'), true, _) => return self.browse(false),
            (KeyCode::Esc, ..) => return self.set(""),
            (KeyCode::Backspace, false, false) | (KeyCode::Char('h'), true, _) => Edit::DeletePrevChar,
            (KeyCode::Backspace, ..) | (KeyCode::Char('w'), true, _) => Edit::DeletePrevWord,
            (KeyCode::Delete, false, false) | (KeyCode::Char('d'), true, _) => Edit::DeleteNextChar,
            (KeyCode::Delete, ..) | (KeyCode::Char('d'), _, true) => Edit::DeleteNextWord,
            (KeyCode::Left, false, false) | (KeyCode::Char('b'), true, _) => Edit::GoToPrevChar,
            (KeyCode::Right, false, false) | (KeyCode::Char('f'), true, _) => Edit::GoToNextChar,
            (KeyCode::Left, ..) | (KeyCode::Char('b'), _, true) => Edit::GoToPrevWord,
            (KeyCode::Right, ..) | (KeyCode::Char('f'), _, true) => Edit::GoToNextWord,
            (KeyCode::Home, ..) | (KeyCode::Char('a'), true, _) => Edit::GoToStart,
            (KeyCode::End, ..) | (KeyCode::Char('e'), true, _) => Edit::GoToEnd,
            (KeyCode::Char('u'), true, _) => Edit::DeleteFromStart,
            (KeyCode::Char('k'), true, _) => Edit::DeleteTillEnd,
            (KeyCode::Char('y'), true, _) => Edit::Yank,
            _ => return,
        };
        self.input.handle(edit);
        if edit == Edit::Yank && self.line().chars().count() > self.longest {
            let line = self.line().to_owned();
            self.set(&line);
            self.capped = true;
        }
    }

    fn browse(&mut self, older: bool) {
        let (at, draft) = self.browsing.take().unwrap_or_else(|| (self.history.len(), self.line().to_owned()));
        let at = if older { at.saturating_sub(1) } else { at + 1 };
        self.set(&self.history.get(at).unwrap_or(&draft).clone());
        self.browsing = (at < self.history.len()).then_some((at, draft));
    }

    /// Draws the line after `label`, with `ghost` dim behind it, keeping the cursor in view.
    pub(super) fn draw(&self, frame: &mut Frame, area: Rect, label: &str, ghost: &str) {
        let room = usize::from(area.width).saturating_sub(label.width() + 1);
        let cursor = self.line().char_indices().nth(self.input.cursor()).map_or(self.line().len(), |(at, _)| at);
        let (mut start, mut column) = (cursor, 0);
        for (at, grapheme) in self.line()[..cursor].grapheme_indices(true).rev() {
            if column + grapheme.width() > room {
                break;
            }
            (start, column) = (at, column + grapheme.width());
        }
        frame.render_widget(
            Line::from(vec![Span::styled(label, BOLD), Span::raw(&self.line()[start..]), Span::styled(ghost, DIM)]),
            area,
        );
        frame.set_cursor_position((area.x + (label.width() + column) as u16, area.y));
    }
}
