//! Changing the name that goes into the score table.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;

use super::editor::Editor;
use super::theme::Theme;
use super::title::Title;
use super::{Next, Screen, frame, page};
use crate::store::{Home, LONGEST_NAME, clean_name};

struct Name {
    home: Home,
    editor: Editor,
}

pub(super) fn open(home: &Home) -> Next {
    let mut editor = Editor::new(LONGEST_NAME);
    editor.set(&home.player_name());
    Next::Open(Box::new(Name { home: home.clone(), editor }))
}

impl Screen for Name {
    fn draw(&self, frame: &mut Frame, theme: &Theme) {
        let area = frame::keys(frame, &[("Enter", "keep"), ("Esc", "back")], theme);
        let pane = theme.pane("Your name in the score table");
        let row = pane.inner(area).rows().nth(1).unwrap_or(area);
        frame.render_widget(pane, area);
        self.editor.draw(frame, row, "Name> ", "");
    }

    fn key(&mut self, key: KeyEvent) -> Next {
        match key.code {
            KeyCode::Esc => return Next::Back,
            KeyCode::Enter => {
                let kept = clean_name(self.editor.line()).and_then(|name| self.home.remember_name(&name));
                return page::attempt(kept.map(|()| Next::Switch(Box::new(Title::new(&self.home)))));
            }
            _ => self.editor.key(key),
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str) {
        self.editor.paste(text);
    }
}
