//! The review of a run: its chart, and a list of its turning points and its timeline to watch or play on from.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::chart::{self, Scale, Series};
use super::replay::Replay;
use super::theme::{BOLD, SELECTED, Theme};
use super::wrap::Styled;
use super::{Next, Screen, frame, motion, page, picker, run_keys, way_out};
use crate::career::review::{self, Chance, Findings, Kind, Review};
use crate::career::share_of_par;
use crate::engine::text::{Tone, clip};
use crate::store::{Choices, Home, Recording};
use crate::ui::session::Session;
use crate::ui::task::{POLL, Task};

const TALLEST_CHART: u16 = 14;

pub(super) struct ReviewScreen {
    home: Home,
    review: Review,
    study: Option<Task<Findings>>,
    /// Among any legs, the turning points, and then the timeline.
    selected: usize,
}

/// One of the list.
struct Item {
    turn: u32,
    entry: usize,
    marked: String,
}

/// The items that come before the timeline.
fn findings_listed(findings: &Findings) -> usize {
    findings.legs.len() + findings.moments.len()
}

impl ReviewScreen {
    pub(super) fn new(home: &Home, recording: &Recording) -> Self {
        let review = Review::open(home, recording);
        let (own, run) = (home.clone(), review.run.clone());
        let study = (!review.findings.is_complete)
            .then(|| Task::start(move |progress, report| review::study(&own, &run, progress, report)));
        Self { home: home.clone(), review, study, selected: 0 }
    }

    fn items(&self) -> Vec<Item> {
        let moments = self.review.findings.moments.iter().zip(1..).map(|(moment, nth)| {
            let tone = if moment.kind == Kind::GoodLuck { Tone::Gold } else { Tone::Danger };
            let label = tone.mark(format!("{nth}. {} on turn {}.", moment.label(), moment.turn));
            Item { turn: moment.turn, entry: moment.entry, marked: format!("{label} {}", moment.story()) }
        });
        let timeline = self.review.timeline.iter();
        let timeline = timeline.map(|it| Item {
            turn: it.turn,
            entry: it.entry,
            marked: format!("Turn {}: {}", it.turn, it.text),
        });
        let legs = self.review.findings.legs.iter().map(|leg| Item {
            turn: leg.turn,
            entry: leg.entry,
            marked: format!("{} {}", Tone::Place.mark(leg.label()), leg.story()),
        });
        legs.chain(moments).chain(timeline).collect()
    }

    fn heading(&self, width: usize, theme: &Theme) -> Vec<Line<'static>> {
        let result = [Some(Tone::Place.mark(self.review.result())), self.review.par()];
        let progress =
            self.study.as_ref().map(|study| format!("The bot is going over your moves: {} %", study.percent()));
        let texts =
            [Some(result.into_iter().flatten().collect::<Vec<_>>().join(" ")), self.review.verdict().or(progress)];
        texts.into_iter().flatten().flat_map(|text| Styled::new(&text.into(), theme).rows(width)).collect()
    }

    fn draw_chart(&self, frame: &mut Frame, area: Rect, selected: Option<&Item>, theme: &Theme) {
        let Findings { chance, moments, par, .. } = &self.review.findings;
        let mut line: Vec<(f64, f64)> = chance.iter().map(|it| (it.turn.into(), it.percent.into())).collect();
        // The last turn has only its ending, so a move on that turn needs a point of its own.
        if let Some(last) = moments.last().filter(|it| it.turn == self.review.account.turns) {
            line.insert(line.len().saturating_sub(1), (last.turn.into(), last.before.into()));
        }
        let share = |it: &Chance| Some((it.turn.into(), share_of_par(it.score, (*par)?)?.clamp(0, 100) as f64));
        let scores: Vec<(f64, f64)> = chance.iter().filter_map(share).collect();
        let cursor: Vec<(f64, f64)> = selected.iter().map(|item| (item.turn.into(), 0.0)).collect();
        let marks: Vec<_> = moments.iter().map(|moment| [(f64::from(moment.turn), f64::from(moment.before))]).collect();
        let numbered = marks.iter().zip('1'..).map(|(at, nth)| Series::Marks(at, nth, theme.tone(Tone::Danger)));
        let series = [
            Series::Line(&line, theme.tone(Tone::Noun)),
            Series::Marks(&scores, '+', theme.tone(Tone::Gold)),
            Series::Marks(&cursor, '^', BOLD),
        ];
        let turns = self.review.account.turns.max(1);
        let across = Scale([0.0, turns.into()], vec!["0".to_owned(), format!("turn {turns}")]);
        let up = Scale([0.0, 100.0], ["0 %", "50 %", "100 %"].map(str::to_owned).into());
        chart::plot(frame, area, &Vec::from_iter(series.into_iter().chain(numbered)), [across, up], theme);
        // ratatui gives an axis's label only its share of the width.
        let legend = format!("line: your chance {}   +: score, as % of par", self.review.findings.goal());
        if usize::from(area.width) >= legend.len() + 22 {
            frame.render_widget(Line::from(legend).centered(), frame::with_foot(area, 1)[1]);
        }
    }

    /// The selected item is always whole, with as many before it as fit.
    fn draw_list(&self, frame: &mut Frame, area: Rect, items: &[Item], theme: &Theme) {
        let (width, height) = (usize::from(area.width).saturating_sub(2), usize::from(area.height));
        let rows_of = |nth: usize| {
            let mut rows = Styled::new(&items[nth].marked.as_str().into(), theme).rows(width);
            for (row, line) in rows.iter_mut().enumerate() {
                let mark = if row == 0 && nth == self.selected { Span::styled(">", SELECTED) } else { Span::raw(" ") };
                line.spans.splice(0..0, [mark, Span::raw(" ")]);
            }
            rows
        };
        let mut used = 0;
        let fits = |&nth: &usize| {
            used += rows_of(nth).len();
            used <= height
        };
        let first = (0..items.len().min(self.selected + 1)).rev().take_while(fits).last().unwrap_or(self.selected);
        frame.render_widget(Paragraph::new(Vec::from_iter((first..items.len()).flat_map(rows_of).take(height))), area);
    }
}

impl Screen for ReviewScreen {
    fn draw(&self, frame: &mut Frame, theme: &Theme) {
        let keys = [
            ("Esc", "back"),
            ("Up/Down", "move"),
            ("Enter", "watch from there"),
            ("p", "play from there"),
            ("a", "again"),
        ];
        let (area, items) = (frame::keys(frame, &keys, theme), self.items());
        let place = format!(" {} of {} ", (self.selected + 1).min(items.len()), items.len());
        let pane =
            theme.pane(&clip(&format!("Review: {}", self.review.title), usize::from(area.width).saturating_sub(4)));
        let pane = pane.title_bottom(Line::styled(place, Style::new()).right_aligned());
        let inner = pane.inner(area);
        frame.render_widget(pane, area);

        let heading = self.heading(inner.width.into(), theme);
        let rows = (inner.height * 2 / 5 + 1).min(TALLEST_CHART);
        let rows = if rows < chart::LOWEST || self.review.findings.chance.is_empty() { 0 } else { rows };
        let heights = [Constraint::Length(heading.len() as u16), Constraint::Length(rows.max(1)), Constraint::Fill(1)];
        let [top, middle, list] = Layout::vertical(heights).areas(inner);
        frame.render_widget(Paragraph::new(heading), top);
        if rows > 0 {
            self.draw_chart(frame, middle, items.get(self.selected), theme);
        }
        self.draw_list(frame, list, &items, theme);
    }

    fn key(&mut self, key: KeyEvent) -> Next {
        let (home, run) = (&self.home, &self.review.run);
        let entry = self.items().get(self.selected).map_or(0, |item| item.entry);
        let play_on = |recording| picker::play(home, Session::from_entry(home, &recording, entry, Choices::default()));
        match (motion(&key, 5), key.code) {
            (Some(rows), _) => self.scroll(rows),
            (_, KeyCode::Enter | KeyCode::Char('w')) => {
                let watch = |recording| Next::Open(Box::new(Replay::paused_at(recording, entry)));
                return page::attempt(home.recording_of(run).map(watch));
            }
            (_, KeyCode::Char('p')) => return page::attempt(home.recording_of(run).map(play_on)),
            (_, KeyCode::Char('v')) => {}
            _ => return run_keys::act(home, run, &key).unwrap_or_else(|| way_out(&key)),
        }
        Next::Stay
    }

    fn scroll(&mut self, rows: isize) {
        let count = findings_listed(&self.review.findings) + self.review.timeline.len();
        self.selected = self.selected.saturating_add_signed(rows).min(count.saturating_sub(1));
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.study.as_ref().map(|_| POLL)
    }

    fn tick(&mut self) -> Next {
        if let Some(findings) = self.study.as_mut().and_then(|study| study.news().pop()) {
            // A reader who has moved down the timeline stays on the same line of it.
            let added = findings_listed(&findings).saturating_sub(findings_listed(&self.review.findings));
            self.selected += if self.selected > 0 { added } else { 0 };
            self.review.findings = findings;
        }
        self.study.take_if(|study| !study.is_running());
        Next::Stay
    }
}
