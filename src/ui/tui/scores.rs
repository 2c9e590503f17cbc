//! The list of score tables, and one table at a time.

use std::rc::Rc;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};

use super::chooser::{Choice, Menu};
use super::theme::{BOLD, SELECTED, Theme};
use super::wrap::Styled;
use super::{Next, Screen, frame, motion, run_keys, way_out};
use crate::engine::play::Outcome;
use crate::engine::text::{Tone, pad};
use crate::store::{Board, Home, Row, Scores, Table};
use crate::ui::table;

struct ScoreTable {
    home: Home,
    scores: Rc<Scores>,
    boards: Vec<Board>,
    board: usize,
    /// The board on show, best first, and its totals.
    rows: Vec<Row>,
    totals: String,
    selected: usize,
}

/// Every table, with the last run's selected.
pub(super) fn list(home: &Home, scores: &Rc<Scores>) -> Menu {
    let (tables, last) = (scores.tables(), scores.last_run().map(Row::board));
    let choice = |table: &Table| {
        let (home, scores, board) = (home.clone(), Rc::clone(scores), table.board.clone());
        Choice::new(board.title(), table::summary(table), move || open(&home, Rc::clone(&scores), &board, None))
    };
    let selected = tables.iter().position(|table| Some(&table.board) == last.as_ref()).unwrap_or(0);
    Menu { choices: tables.iter().map(choice).collect(), selected }
}

pub(super) fn draw_list(frame: &mut Frame, area: Rect, menu: &Menu) {
    if menu.choices.is_empty() {
        return frame.render_widget(Paragraph::new(table::NO_TABLES).wrap(Wrap::default()), area);
    }
    menu.draw(frame, area);
}

/// With `run` selected, or else the best.
pub(super) fn open(home: &Home, scores: Rc<Scores>, board: &Board, run: Option<&str>) -> Next {
    let boards: Vec<Board> = scores.tables().into_iter().map(|table| table.board).collect();
    let board = boards.iter().position(|other| other == board).unwrap_or(0);
    let mut table =
        ScoreTable { home: home.clone(), scores, boards, board, rows: Vec::new(), totals: String::new(), selected: 0 };
    table.turn(0);
    table.selected = table.rows.iter().position(|row| Some(row.run.as_str()) == run).unwrap_or(0);
    Next::Open(Box::new(table))
}

/// Draws the page of `count` runs that has the selected one. `line` gives a run's outcome and its text.
pub(super) fn draw_rows(
    frame: &mut Frame,
    area: Rect,
    count: usize,
    selected: usize,
    line: &dyn Fn(usize) -> (Outcome, String),
    theme: &Theme,
) {
    let height = usize::from(area.height).max(1);
    let styled = |nth: usize| {
        let (outcome, text) = line(nth);
        let style = match outcome {
            _ if nth == selected => SELECTED,
            Outcome::Won => theme.tone(Tone::Gold),
            _ => Style::new(),
        };
        Line::styled(pad(&text, area.width.into()), style)
    };
    frame.render_widget(
        Paragraph::new(Vec::from_iter((selected / height * height..count).take(height).map(styled))),
        area,
    );
}

impl ScoreTable {
    fn turn(&mut self, by: usize) {
        self.board = (self.board + by) % self.boards.len().max(1);
        if let Some(board) = self.boards.get(self.board) {
            let scored = self.scores.table(board);
            self.rows = scored.ranked().into_iter().cloned().collect();
            let legend = table::legend(&self.rows).map(|legend| format!(" {legend}")).unwrap_or_default();
            self.totals = table::totals(&scored.totals()) + &legend;
        }
        self.selected = 0;
    }
}

impl Screen for ScoreTable {
    fn draw(&self, frame: &mut Frame, theme: &Theme) {
        let keys = [&[("Esc", "back"), ("Enter", "story")], &run_keys::KEYS[..], &[("Left/Right", "table")]].concat();
        let area = frame::keys(frame, &keys, theme);
        let pane = theme.pane("High scores");
        let inner = pane.inner(area);
        let width = usize::from(inner.width);
        frame.render_widget(pane, area);

        let selected =
            self.rows.get(self.selected).map(|row| format!("{}: {}. Seed {}.", row.name, row.cause, row.seed));
        let notes = [
            (selected.as_ref(), Style::new()),
            (Some(&self.totals), BOLD),
            (self.scores.problem.as_ref(), theme.tone(Tone::Danger)),
        ];
        let mut notes: Vec<Line> = notes
            .into_iter()
            .filter_map(|(text, style)| Some(Styled::plain(text?, style).rows(width)))
            .flatten()
            .collect();
        notes.truncate(usize::from(inner.height / 3));
        let [heading, list, foot] =
            Layout::vertical([Constraint::Length(2), Constraint::Fill(1), Constraint::Length(notes.len() as u16)])
                .areas(inner);
        frame.render_widget(Paragraph::new(notes), foot);
        let Some(board) = self.boards.get(self.board) else {
            return frame.render_widget(Line::from(table::NO_TABLES), heading);
        };
        let name = format!("< {} >  table {} of {}", board.title(), self.board + 1, self.boards.len());
        frame.render_widget(
            Paragraph::new(vec![Line::from(name).centered(), Line::styled(table::heading(), BOLD)]),
            heading,
        );
        let line = |nth: usize| (self.rows[nth].outcome, table::line(nth + 1, &self.rows[nth]));
        draw_rows(frame, list, self.rows.len(), self.selected, &line, theme);
    }

    fn key(&mut self, key: KeyEvent) -> Next {
        match (motion(&key, 10), key.code, self.rows.get(self.selected)) {
            (Some(rows), ..) => self.scroll(rows),
            (_, KeyCode::Right | KeyCode::Tab, _) => self.turn(1),
            (_, KeyCode::Left | KeyCode::BackTab, _) => self.turn(self.boards.len().saturating_sub(1)),
            (_, KeyCode::Enter, Some(row)) => return run_keys::story(&self.home, &row.run),
            (.., Some(row)) if let Some(next) = run_keys::act(&self.home, &row.run, &key) => return next,
            _ => return way_out(&key),
        }
        Next::Stay
    }

    fn scroll(&mut self, rows: isize) {
        self.selected = self.selected.saturating_add_signed(rows).min(self.rows.len().saturating_sub(1));
    }
}
