//! The ending screen: the last reply, the cause and its rule, the score and the rank.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Padding, Paragraph};

use super::log::Log;
use super::scores::ScoreTable;
use super::theme::{BOLD, Theme};
use super::title::Title;
use super::{Next, Screen, frame, is_ctrl, motion, picker, replay};
use crate::engine::play::Outcome;
use crate::engine::text::{Block, Tone, capital};
use crate::store::{Finale, Home};
use crate::ui::session::Session;

/// Enter and letters count only after a pause this long, so that neither a key held down nor a
/// command typed ahead can skip the ending.
const PAUSE: Duration = Duration::from_millis(800);

pub(super) struct Ending {
    home: Home,
    /// Kept so that an ending which the disk refused can be tried again.
    session: Session,
    last_reply: Vec<Block>,
    finale: Finale,
    log: Log,
    last_key: Instant,
}

impl Ending {
    pub(super) fn new(home: &Home, session: Session, last_reply: Vec<Block>, finale: Finale) -> Self {
        let log = page(&last_reply, &finale, Vec::new());
        Self { home: home.clone(), session, last_reply, finale, log, last_key: Instant::now() }
    }

    /// Not so online, or with `--no-save`.
    fn is_recorded(&self) -> bool {
        self.finale.rank.is_some()
    }
}

fn page(last_reply: &[Block], finale: &Finale, notices: Vec<String>) -> Log {
    let mut blocks = finale.blocks();
    blocks.extend(notices.iter().map(|notice| Block::aside(notice)));
    let paragraphs = blocks.chunk_by(|one, other| !matches!(one, Block::List(_)) && !matches!(other, Block::List(_)));
    Log::page([last_reply].into_iter().chain(paragraphs).map(<[Block]>::to_vec))
}

impl Screen for Ending {
    fn draw(&self, frame: &mut Frame, theme: &Theme) {
        let mut keys = vec![("Enter", "title"), ("n", "new game"), ("s", "scores"), ("r", "replay"), ("q", "quit")];
        keys.retain(|(key, _)| self.is_recorded() || !matches!(*key, "s" | "r"));
        let area = frame::keys(frame, &keys, theme);
        let (title, style) = match self.finale.ending.outcome {
            Outcome::Won => ("You won", theme.tone(Tone::Gold).patch(BOLD)),
            Outcome::Died => ("You died", theme.tone(Tone::Danger)),
            Outcome::Retired => ("You retired", BOLD),
            Outcome::Abandoned => ("You gave up", BOLD),
        };
        let pane = theme.pane("").border_style(style).title(Line::styled(format!(" {title} "), style).centered());
        // The picture has a margin of the pane to itself, where there is room for both.
        let art: Vec<Line> = self.finale.ending.art.lines().map(|row| Line::styled(row, style)).collect();
        let width = art.iter().map(Line::width).max().map_or(0, |widest| widest as u16 + 3);
        let width = if area.width >= width + 56 { width } else { 0 };
        self.log.draw(frame, area, pane.padding(Padding::new(1, 1 + width, 0, 0)), theme);
        let margin = Rect {
            x: area.right().saturating_sub(width),
            y: area.y + 2,
            width: width.saturating_sub(1),
            height: area.height.saturating_sub(3),
        };
        frame.render_widget(Paragraph::new(art), margin);
    }

    fn key(&mut self, key: KeyEvent) -> Next {
        if let Some(rows) = motion(&key, self.log.page_rows()).filter(|_| !matches!(key.code, KeyCode::Char(_))) {
            self.log.scroll(rows);
            return Next::Stay;
        }
        let paused = std::mem::replace(&mut self.last_key, Instant::now()).elapsed() >= PAUSE;
        match key.code {
            _ if is_ctrl(&key, 'd') => Next::Exit,
            KeyCode::Enter | KeyCode::Char(_) if !paused => Next::Stay,
            KeyCode::Char('q') => Next::Exit,
            KeyCode::Char('s' | 'r') if !self.is_recorded() => Next::Stay,
            KeyCode::Enter | KeyCode::Esc => Next::Switch(Box::new(Title::new(&self.home))),
            KeyCode::Char('n') => picker::worlds(&self.home, false),
            KeyCode::Char('s') => Next::Open(Box::new(ScoreTable::new(&self.home, Some(&self.finale.header.id)))),
            KeyCode::Char('r') => replay::open(&self.home, &self.finale.header.id),
            _ => Next::Stay,
        }
    }

    fn scroll(&mut self, rows: isize) {
        self.log.scroll(rows);
    }

    fn commit(&mut self) {
        let notices = self.session.commit();
        let Some(finale) = &self.session.finale else { return };
        if !notices.is_empty() || finale.unrecorded != self.finale.unrecorded {
            self.log = page(&self.last_reply, finale, notices);
            self.finale = finale.clone();
        }
    }

    fn is_unsaved(&self) -> bool {
        self.session.is_unsaved()
    }

    fn leave(&mut self) -> Option<String> {
        self.commit();
        let Finale { ending, unrecorded, problems, .. } = &self.finale;
        let mut sentences = vec![format!("{}. Score {}.", capital(&ending.cause), ending.tally.total())];
        if let Some(unrecorded) = unrecorded {
            sentences.extend(problems.iter().chain([unrecorded]).cloned());
        }
        Some(sentences.join(" "))
    }
}
