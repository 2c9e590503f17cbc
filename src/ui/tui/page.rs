//! Text to read and leave: how to play, a run's story, or an error.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;

use super::log::Log;
use super::theme::Theme;
use super::{Next, Screen, frame, motion, way_out};
use crate::engine::text::{Block, capital, printable};

pub(super) struct Page {
    title: String,
    log: Log,
}

pub(super) fn open(title: &str, paragraphs: Vec<Vec<Block>>) -> Next {
    Next::Open(Box::new(Page { title: title.to_owned(), log: Log::page(paragraphs) }))
}

/// Goes on to `next`, or says why not.
pub(super) fn attempt(next: anyhow::Result<Next>) -> Next {
    next.unwrap_or_else(|error| {
        let lines = capital(&format!("{error:#}")).lines().map(|line| Block::prose(&*printable(line))).collect();
        open("That can't be done", vec![lines])
    })
}

impl Screen for Page {
    fn draw(&self, frame: &mut Frame, theme: &Theme) {
        let area = frame::keys(frame, &[("Esc", "back"), ("Up/Down", "scroll")], theme);
        self.log.draw(frame, area, theme.pane(&self.title), theme);
    }

    fn key(&mut self, key: KeyEvent) -> Next {
        match motion(&key, self.log.page_rows()) {
            Some(rows) => self.log.scroll(rows),
            None if key.code == KeyCode::Enter => return Next::Back,
            None => return way_out(&key),
        }
        Next::Stay
    }

    fn scroll(&mut self, rows: isize) {
        self.log.scroll(rows);
    }
}
