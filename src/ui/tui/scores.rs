//! The score table, one world and level at a time. Each row opens its run's story or replay.

use anyhow::Context;
use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::theme::{BOLD, SELECTED, Theme};
use super::wrap::Styled;
use super::{Next, Screen, frame, motion, page, replay, way_out};
use crate::engine::play::Outcome;
use crate::engine::text::{Block, Tone, pad};
use crate::store::{Board, Home, Row, Scores};
use crate::ui::table;

pub(super) struct ScoreTable {
    home: Home,
    scores: Scores,
    boards: Vec<Board>,
    board: usize,
    /// The board on show, best first, and its totals.
    rows: Vec<Row>,
    totals: String,
    selected: usize,
}

impl ScoreTable {
    /// Opens at the given run, else at the top of the last run's table.
    pub(super) fn new(home: &Home, run: Option<&str>) -> Self {
        let scores = home.scores();
        let boards: Vec<Board> = scores.tables().into_iter().map(|table| table.board).collect();
        let wanted = scores.rows.iter().rfind(|row| run.is_none_or(|run| run == row.run)).map(Row::board);
        let board = boards.iter().position(|board| Some(board) == wanted.as_ref()).unwrap_or(0);
        let mut table =
            Self { home: home.clone(), scores, boards, board, rows: Vec::new(), totals: String::new(), selected: 0 };
        table.turn(0);
        table.selected = table.rows.iter().position(|row| Some(row.run.as_str()) == run).unwrap_or(0);
        table
    }

    fn turn(&mut self, by: usize) {
        self.board = (self.board + by) % self.boards.len().max(1);
        if let Some(board) = self.boards.get(self.board) {
            let scored = self.scores.table(board);
            self.rows = scored.ranked().into_iter().cloned().collect();
            self.totals = table::totals(&scored.totals());
        }
        self.selected = 0;
    }

    fn story(&self, row: &Row) -> Next {
        let lines = self.home.story(&row.run).with_context(|| format!("the story of run {} can't be read", row.run));
        page::attempt(
            lines.map(|lines| page::open("The story of a run", vec![lines.into_iter().map(Block::prose).collect()])),
        )
    }
}

impl Screen for ScoreTable {
    fn draw(&self, frame: &mut Frame, theme: &Theme) {
        let area = frame::keys(
            frame,
            &[("Esc", "back"), ("Enter", "story"), ("r", "replay"), ("Left/Right", "world and level")],
            theme,
        );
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
            return frame.render_widget(Line::from("No run has finished yet."), heading);
        };
        let name = format!("< {} >  table {} of {}", board.title(), self.board + 1, self.boards.len());
        frame.render_widget(
            Paragraph::new(vec![Line::from(name).centered(), Line::styled(table::heading(), BOLD)]),
            heading,
        );

        let height = usize::from(list.height).max(1);
        let line = |(nth, row): (usize, &Row)| {
            let style = match row.outcome {
                _ if nth == self.selected => SELECTED,
                Outcome::Won => theme.tone(Tone::Gold),
                _ => Style::new(),
            };
            Line::styled(pad(&table::line(nth + 1, row), width), style)
        };
        let lines: Vec<Line> =
            self.rows.iter().enumerate().skip(self.selected / height * height).take(height).map(line).collect();
        frame.render_widget(Paragraph::new(lines), list);
    }

    fn key(&mut self, key: KeyEvent) -> Next {
        match (motion(&key, 10), key.code, self.rows.get(self.selected)) {
            (Some(rows), ..) => self.scroll(rows),
            (_, KeyCode::Right | KeyCode::Tab, _) => self.turn(1),
            (_, KeyCode::Left | KeyCode::BackTab, _) => self.turn(self.boards.len().saturating_sub(1)),
            (_, KeyCode::Enter, Some(row)) => return self.story(row),
            (_, KeyCode::Char('r'), Some(row)) => return replay::open(&self.home, &row.run),
            _ => return way_out(&key),
        }
        Next::Stay
    }

    fn scroll(&mut self, rows: isize) {
        self.selected = self.selected.saturating_add_signed(rows).min(self.rows.len().saturating_sub(1));
    }
}
