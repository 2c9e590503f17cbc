//! The game: log, panes, prompt and status bar.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::Frame;
use ratatui::text::Line;

use super::editor::Editor;
use super::ending::Ending;
use super::log::Log;
use super::theme::Theme;
use super::wrap::Styled;
use super::{Next, Screen, frame, is_ctrl};
use crate::engine::prose::Tone;
use crate::engine::reply::{Block, Request};
use crate::engine::run::LONGEST_LINE;
use crate::store::Home;
use crate::ui::session::Session;

pub(super) struct Play {
    home: Home,
    session: Session,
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
        Self { home: home.clone(), session, log, editor }
    }

    fn send(&mut self, line: &str) -> Next {
        let reply = self.session.send(line);
        if let Some(finale) = self.session.finale.clone() {
            return Next::Switch(Box::new(Ending::new(&self.home, reply.blocks, finale)));
        }
        self.log.push(Some(line), reply.blocks);
        if reply.request == Some(Request::Quit) { Next::Exit } else { Next::Stay }
    }

    /// The whole line that the dim suggestion stands for.
    fn suggestion(&self) -> Option<String> {
        let line = self.editor.line();
        let best =
            (!line.is_empty() && self.editor.at_end()).then(|| self.session.run.complete(line).into_iter().next());
        best.flatten().filter(|best| best.len() > line.len())
    }
}

impl Screen for Play {
    fn draw(&mut self, frame: &mut Frame, theme: &Theme) {
        let (quest, header) = (self.session.run.quest(), &self.session.header);
        let panes = quest.panes();
        let [prompt, status] = frame::game(frame, &header.title, &mut self.log, Some(&panes), theme);
        let suggestion = self.suggestion().unwrap_or_default();
        self.editor.draw(frame, prompt, "Player> ", suggestion.get(self.editor.line().len()..).unwrap_or_default());
        match &self.editor.choices()[..] {
            _ if self.editor.capped => frame.render_widget(
                Line::styled(" A line is capped at 1,000 characters.", theme.tone(Tone::Danger)),
                status,
            ),
            [] if let Some(preview) = self.session.run.preview(self.editor.line()) => {
                frame.render_widget(
                    Line::from([vec![" ".into()], Styled::new(&preview, theme).spans()].concat()),
                    status,
                );
            }
            [] => frame::status(frame, status, quest, &panes, "F1 help", theme),
            [_, others @ ..] => {
                frame.render_widget(frame::key_line(&[("Tab", &others.join(theme.separator()))], theme), status)
            }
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
            KeyCode::Tab | KeyCode::BackTab => {
                self.editor.complete(key.code == KeyCode::BackTab, |line| self.session.run.complete(line))
            }
            KeyCode::Left | KeyCode::Right
                if self.editor.line().is_empty()
                    && let Some(commands) = self.session.run.quest().arrow_commands() =>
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

    fn commit(&mut self) {
        if let Some(notice) = self.session.commit() {
            self.log.add([Block::prose(Tone::Danger.mark(notice))]);
        }
    }

    fn leave(&mut self) -> Option<String> {
        self.session.leave().or_else(|| Some(self.session.farewell().to_owned()))
    }
}
