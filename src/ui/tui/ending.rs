//! The ending screen: the last reply, the cause and its rule, the score and the rank.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Padding, Paragraph};

use super::log::Log;
use super::theme::{BOLD, Theme};
use super::title::Title;
use super::{Next, Screen, frame, is_ctrl, motion, picker, run_keys, scores, wrap};
use crate::career::Afterword;
use crate::engine::play::Outcome;
use crate::engine::text::{Block, Tone, capital};
use crate::store::{Board, Finale, Home};
use crate::ui::session::Session;
use crate::ui::task::{POLL, Task};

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
    /// It is begun only once the ending has been drawn.
    afterword_task: Option<Task<Afterword>>,
    is_afterword_due: bool,
    afterword: Option<Afterword>,
}

impl Ending {
    pub(super) fn new(home: &Home, session: Session, last_reply: Vec<Block>, finale: Finale) -> Self {
        let log = page(&last_reply, &finale, Vec::new());
        let (home, last_key, is_afterword_due) = (home.clone(), Instant::now(), true);
        Self {
            home,
            session,
            last_reply,
            finale,
            log,
            last_key,
            afterword_task: None,
            is_afterword_due,
            afterword: None,
        }
    }

    /// Draws it at the foot of `area`, where it can't be scrolled away, and gives the rest.
    fn draw_afterword(&self, frame: &mut Frame, area: Rect, theme: &Theme) -> Rect {
        let news = self.afterword.iter().flat_map(|afterword| &afterword.news);
        let mut rows: Vec<Line> = news.flat_map(|block| wrap::block(block, area.width - 2, theme)).collect();
        rows.truncate(usize::from(area.height / 3));
        let [rest, foot] = frame::with_foot(area, (rows.len() as u16).max(self.is_recorded().into()));
        frame.render_widget(Paragraph::new(rows), foot.inner(Margin::new(1, 0)));
        rest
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

fn for_a_chat(afterword: &Afterword) -> Vec<Block> {
    vec![Block::prose(afterword.for_a_chat())]
}

impl Screen for Ending {
    fn draw(&self, frame: &mut Frame, theme: &Theme) {
        let recorded = [&run_keys::KEYS[..], &[("s", "scores")]].concat().into_iter().filter(|_| self.is_recorded());
        let keys: Vec<_> =
            [("Enter", "title"), ("n", "new game")].into_iter().chain(recorded).chain([("q", "quit")]).collect();
        let area = frame::keys(frame, &keys, theme);
        let area = self.draw_afterword(frame, area, theme);
        let (title, style) = match self.finale.ending.outcome {
            Outcome::Won => ("You won", theme.tone(Tone::Gold).patch(BOLD)),
            Outcome::Died => ("You died", theme.tone(Tone::Danger)),
            Outcome::Retired => ("You retired", BOLD),
            Outcome::Abandoned => ("You gave up", BOLD),
        };
        // A long tally may push its own total out of sight.
        let title = Line::styled(format!(" {title}, and scored {} ", self.finale.ending.tally.total()), style);
        let pane = theme.pane("").border_style(style).title(title.centered());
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
            KeyCode::Enter | KeyCode::Esc => Next::Switch(Box::new(Title::new(&self.home))),
            KeyCode::Char('n') => picker::worlds(&self.home),
            _ if !self.is_recorded() => Next::Stay,
            KeyCode::Char('s') => {
                let header = &self.finale.header;
                scores::open(&self.home, self.home.detailed_scores().into(), &Board::of(header), Some(&header.id))
            }
            _ => run_keys::act(&self.home, &self.finale.header.id, &key).unwrap_or(Next::Stay),
        }
    }

    fn scroll(&mut self, rows: isize) {
        self.log.scroll(rows);
    }

    fn tick_interval(&self) -> Option<Duration> {
        (self.afterword_task.is_some() || (self.is_afterword_due && self.is_recorded())).then_some(POLL)
    }

    fn tick(&mut self) -> Next {
        if std::mem::take(&mut self.is_afterword_due) {
            self.afterword_task = self.session.afterword();
        }
        if let Some(afterword) = self.afterword_task.as_mut().and_then(|task| task.news().pop()) {
            self.log.extend_page(for_a_chat(&afterword));
            self.afterword = Some(afterword);
        }
        self.afterword_task.take_if(|task| !task.is_running());
        Next::Stay
    }

    fn commit(&mut self) {
        let notices = self.session.commit();
        let Some(finale) = &self.session.finale else { return };
        if !notices.is_empty() || finale.unrecorded != self.finale.unrecorded {
            self.log = page(&self.last_reply, finale, notices);
            self.afterword.iter().for_each(|afterword| self.log.extend_page(for_a_chat(afterword)));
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
        let chat = self.afterword.as_ref().map(|afterword| format!("\n{}", afterword.chat));
        Some(sentences.join(" ") + &chat.unwrap_or_default())
    }
}
