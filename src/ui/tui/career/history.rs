//! The history page: a list of runs, with the selected one told in full.

use std::collections::BTreeSet;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use crate::career::{Filter, Pars, quest_name};
use crate::engine::play::Outcome;
use crate::engine::text::{Tone, capital, figure};
use crate::store::{Row, Scores};
use crate::ui::table;
use crate::ui::tui::theme::{BOLD, Theme};
use crate::ui::tui::wrap::Styled;
use crate::ui::tui::{run_keys, scores};

/// Pars are worked out for this many rows on each side of the selected one.
const NEAR: usize = 20;
const OUTCOMES: [Outcome; 4] = [Outcome::Won, Outcome::Died, Outcome::Retired, Outcome::Abandoned];

pub(super) struct History {
    /// Places in [`Scores::rows`].
    rows: Vec<usize>,
    selected: usize,
}

/// `g` goes on to the next quest that has a run, and `e` to the next ending. After the last, every one passes.
pub(super) fn change_filter(filter: &mut Filter, key: char, scores: &Scores) {
    if key == 'g' {
        let own = Filter { name: filter.name.clone(), ..Filter::default() }.history(scores);
        let quests: BTreeSet<&str> = own.into_iter().map(|nth| quest_name(&scores.rows[nth])).collect();
        filter.quest = quests.into_iter().find(|&quest| Some(quest) > filter.quest.as_deref()).map(str::to_owned);
    } else {
        let next = OUTCOMES.iter().position(|&outcome| Some(outcome) == filter.outcome).map_or(0, |nth| nth + 1);
        filter.outcome = OUTCOMES.get(next).copied();
    }
}

impl History {
    pub(super) fn new(scores: &Scores, filter: &Filter) -> Self {
        Self { rows: filter.history(scores), selected: 0 }
    }

    /// Those that act on the selected run, if there is one.
    pub(super) fn keys(&self) -> Vec<(&'static str, &'static str)> {
        [("Enter", "story")].into_iter().chain(run_keys::KEYS).filter(|_| !self.rows.is_empty()).collect()
    }

    pub(super) fn selected<'a>(&self, scores: &'a Scores) -> Option<&'a Row> {
        self.rows.get(self.selected).map(|&nth| &scores.rows[nth])
    }

    pub(super) fn rows_near_selection<'a>(&self, scores: &'a Scores) -> Vec<&'a Row> {
        let (before, after) = self.rows.split_at(self.selected);
        after.iter().take(NEAR).chain(before.iter().rev().take(NEAR)).map(|&nth| &scores.rows[nth]).collect()
    }

    pub(super) fn scroll(&mut self, rows: isize) {
        self.selected = self.selected.saturating_add_signed(rows).min(self.rows.len().saturating_sub(1));
    }

    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        area: Rect,
        scores: &Scores,
        filter: &Filter,
        pars: &Pars,
        theme: &Theme,
    ) {
        let (width, with_names) = (usize::from(area.width), filter.name.is_none());
        let key = |key: &str, value: Option<&str>, all: &str| {
            format!("{} {}", Tone::Command.mark(format!("[{key}]")), value.unwrap_or(all))
        };
        let filters = [
            figure(self.rows.len(), "run") + ":",
            key("g", filter.quest.as_deref(), "any quest"),
            key("e", filter.outcome.map(|outcome| outcome.to_string()).as_deref(), "any ending"),
            key("n", filter.name.as_deref(), "any name"),
        ];
        let filters = Line::from(Styled::new(&filters.join("  ").into(), theme).spans());
        let detail = self.selected(scores).map_or(filter.tell_none().to_owned(), |row| detail(row, pars.of(&row.run)));
        let detail = Styled::plain(&detail, Style::new()).rows(width);
        let heights = [Constraint::Length(2), Constraint::Fill(1), Constraint::Length(detail.len().max(3) as u16)];
        let [top, list, foot] = Layout::vertical(heights).areas(area);
        frame.render_widget(Paragraph::new(vec![filters, Line::styled(table::history_heading(with_names), BOLD)]), top);
        frame.render_widget(Paragraph::new(detail), if self.rows.is_empty() { list } else { foot });
        let row = |nth: usize| &scores.rows[self.rows[nth]];
        let line = |nth: usize| (row(nth).outcome, table::history_line(row(nth), pars.of(&row(nth).run), with_names));
        scores::draw_rows(frame, list, self.rows.len(), self.selected, &line, theme);
    }
}

fn detail(row: &Row, par: Option<i64>) -> String {
    let grade = row.grade.map(|grade| format!(", grade {grade}"));
    let par = par.map(|par| format!(" Par is {par}: the best bot's score on this deal."));
    let hints = row.hints.filter(|&hints| hints > 0).map(|hints| format!(" * {}.", figure(hints as usize, "hint")));
    let [grade, par, hints] = [grade, par, hints].map(Option::unwrap_or_default);
    let (cause, turns) = (capital(&row.cause), figure(row.turns as usize, "turn"));
    format!("{cause}, after {turns} of {}{grade}.{par}{hints}", row.board().title())
}
