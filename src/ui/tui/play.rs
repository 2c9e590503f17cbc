//! The game: log, panes, prompt and status bar.

use std::collections::VecDeque;
use std::sync::mpsc::TryRecvError;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::Frame;
use ratatui::text::Line;

use super::editor::Editor;
use super::ending::Ending;
use super::frame::Dashboard;
use super::log::Log;
use super::pending_reply::{GLANCE, PendingReply};
use super::theme::Theme;
use super::wrap::Styled;
use super::{Next, Screen, frame, is_ctrl};
use crate::engine::play::{LONGEST_LINE, Run};
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, PLAYER, Tone};
use crate::store::{Colours, Home};
use crate::ui::session::Session;

pub(super) struct Play {
    home: Home,
    title: String,
    /// Nothing, while it is waiting for a reply.
    session: Option<Session>,
    pending: Option<PendingReply>,
    /// Lines that were entered while a reply was awaited.
    queue: VecDeque<String>,
    dashboard: Dashboard,
    log: Log,
    editor: Editor,
}

impl Play {
    pub(super) fn new(home: &Home, mut session: Session) -> Self {
        let (mut log, mut editor) = (Log::default(), Editor::new(LONGEST_LINE));
        for entry in std::mem::take(&mut session.history) {
            entry.typed.iter().for_each(|typed| editor.remember(typed));
            log.push(entry.typed.as_deref(), entry.shown.into_owned());
        }
        log.push(None, std::mem::take(&mut session.greeting).blocks);
        let (title, dashboard) = (session.header.title.clone(), Dashboard::of_session(&session));
        Self {
            home: home.clone(),
            title,
            session: Some(session),
            pending: None,
            queue: VecDeque::new(),
            dashboard,
            log,
            editor,
        }
    }

    fn run(&self) -> Option<&Run> {
        self.session.as_ref().map(|session| &session.run)
    }

    fn send(&mut self, line: &str) -> Next {
        let Some(mut session) = self.session.take() else {
            self.queue.push_back(line.to_owned());
            return Next::Stay;
        };
        self.log.push(Some(line), []);
        if session.hub.is_some() {
            self.pending = Some(PendingReply::start(session, line.to_owned()));
            return Next::Stay;
        }
        let reply = session.enter(line);
        self.show(session, reply)
    }

    fn show(&mut self, session: Session, reply: Reply) -> Next {
        if let Some(finale) = session.finale.clone() {
            return Next::Switch(Box::new(Ending::new(&self.home, session, reply.blocks, finale)));
        }
        (self.dashboard, self.session) = (Dashboard::of_session(&session), Some(session));
        let next = if reply.quits() { Next::Exit } else { Next::Stay };
        self.log.add(reply.blocks);
        next
    }

    /// The whole line that the dim suggestion stands for.
    fn suggestion(&self) -> Option<String> {
        let line = self.editor.line();
        let session = self.session.as_ref().filter(|_| !line.is_empty() && self.editor.at_end())?;
        session.complete(line).into_iter().next().filter(|best| best.len() > line.len())
    }
}

impl Screen for Play {
    fn draw(&self, frame: &mut Frame, theme: &Theme) {
        let [prompt, status] = frame::game(frame, &self.title, &self.log, Some(&self.dashboard.panes), theme);
        let suggestion = self.suggestion().unwrap_or_default();
        self.editor.draw(frame, prompt, PLAYER, suggestion.get(self.editor.line().len()..).unwrap_or_default());
        match &self.editor.choices()[..] {
            _ if self.editor.capped => frame.render_widget(
                Line::styled(" A line is capped at 1,000 characters.", theme.tone(Tone::Danger)),
                status,
            ),
            _ if self.pending.as_ref().is_some_and(PendingReply::is_slow) => frame.render_widget(
                Line::styled(
                    " Waiting for a reply. You can type ahead, or leave with Ctrl-C.",
                    theme.tone(Tone::Aside),
                ),
                status,
            ),
            [] if let Some(preview) = self.session.as_ref().and_then(|session| session.preview(self.editor.line())) => {
                frame.render_widget(
                    Line::from([vec![" ".into()], Styled::new(&preview, theme).spans()].concat()),
                    status,
                );
            }
            [] => frame::status(frame, status, &self.dashboard, "F1 help", theme),
            [_, others @ ..] => frame::choices(frame, status, others, theme),
        }
    }

    fn key(&mut self, key: KeyEvent) -> Next {
        let ctrl = key.modifiers.contains(KeyModifiers::CONTROL);
        match key.code {
            _ if key.code == KeyCode::Enter || is_ctrl(&key, 'j') => {
                let line = self.editor.submit();
                return self.send(&line);
            }
            _ if is_ctrl(&key, 'd') && self.editor.line().is_empty() => return Next::Exit,
            KeyCode::F(1) => return self.send("help"),
            KeyCode::PageUp => self.log.scroll(-self.log.page_rows()),
            KeyCode::PageDown => self.log.scroll(self.log.page_rows()),
            KeyCode::Home if ctrl => self.log.scroll(isize::MIN),
            KeyCode::End if ctrl => self.log.scroll(isize::MAX),
            KeyCode::Esc if self.editor.line().is_empty() => self.log.scroll(isize::MAX),
            KeyCode::Tab | KeyCode::BackTab => {
                let complete =
                    |line: &str| self.session.as_ref().map(|session| session.complete(line)).unwrap_or_default();
                self.editor.complete(key.code == KeyCode::BackTab, complete)
            }
            KeyCode::Left | KeyCode::Right
                if self.editor.line().is_empty()
                    && let Some(commands) = self.run().and_then(|run| run.game().arrow_commands()) =>
            {
                return self.send(commands[usize::from(key.code == KeyCode::Right)]);
            }
            KeyCode::Right => match self.suggestion() {
                Some(line) => self.editor.set(&line),
                None => self.editor.key(key),
            },
            _ => self.editor.key(key),
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str) {
        self.editor.paste(text);
    }

    fn scroll(&mut self, rows: isize) {
        self.log.scroll(rows);
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.pending.as_ref().map(|_| GLANCE)
    }

    fn tick(&mut self) -> Next {
        let (session, reply) = match self.pending.as_ref().map(PendingReply::finish) {
            Some(Ok(finished)) => finished,
            Some(Err(TryRecvError::Disconnected)) => return Next::Exit,
            _ => return Next::Stay,
        };
        self.pending = None;
        match (self.show(session, reply), self.queue.pop_front()) {
            (Next::Stay, Some(line)) => self.send(&line),
            (next, _) => next,
        }
    }

    fn commit(&mut self) {
        for notice in self.session.iter_mut().flat_map(Session::commit) {
            self.log.add([Block::prose(Tone::Danger.mark(notice))]);
        }
    }

    fn colours(&self) -> Option<Colours> {
        self.session.as_ref().map(|session| session.habits.colours)
    }

    fn is_unsaved(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_unsaved)
    }

    fn leave(&mut self) -> Option<String> {
        let session = self.session.as_mut()?;
        session.leave().or_else(|| Some(session.farewell()))
    }
}
