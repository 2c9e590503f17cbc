//! The trend page: a chart of scores against par, and bars of what kills the player.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use crate::career::Trend;
use crate::engine::play::Outcome;
use crate::engine::text::Tone;
use crate::ui::tui::chart::{self, Scale, Series};
use crate::ui::tui::theme::{BOLD, Theme};
use crate::ui::tui::wrap::Styled;

/// Up the chart, at every 50 % of par. It has the last only if a run needs it, and a run beyond that is drawn there.
const LABELS: [&str; 5] = ["0 %", "50 %", "par", "150 %", "200 %"];
/// The line is the mean of each run and those just before it, up to this many in all.
const SMOOTHED_RUNS: usize = 5;

pub(super) fn draw(frame: &mut Frame, area: Rect, trend: &Trend, is_complete: bool, theme: &Theme) {
    let verdict =
        if is_complete { trend.verdict() } else { "The bots are playing your deals, to find par.".to_owned() };
    let rows = |text: &str, style: Style| Styled::plain(text, style).rows(area.width.into());
    let heading = [rows(&verdict, BOLD), rows(&trend.tell_streaks(), Style::new())].concat();
    let killers: Vec<(&str, usize)> = trend.killers.iter().map(|it| (it.killer.as_str(), it.deaths)).collect();
    let heights = [heading.len(), 1, killers.len().max(1)].map(|rows| Constraint::Length(rows as u16));
    let chart = if trend.points.is_empty() { Constraint::Length(1) } else { Constraint::Fill(1) };
    let [top, plot, label, bars] = Layout::vertical([heights[0], chart, heights[1], heights[2]]).areas(area);
    frame.render_widget(Paragraph::new(heading), top);
    if plot.height >= chart::LOWEST && !trend.points.is_empty() {
        draw_scores(frame, plot, trend, theme);
    }
    frame.render_widget(Line::styled(trend.heading(), BOLD), label);
    if killers.is_empty() {
        frame.render_widget(Line::from(Trend::NO_DEATHS), bars);
    } else {
        chart::bars(frame, bars, &killers, theme);
    }
}

fn draw_scores(frame: &mut Frame, area: Rect, trend: &Trend, theme: &Theme) {
    let labels = &LABELS[..if trend.points.iter().any(|point| point.percent > 150) { 5 } else { 4 }];
    let top = 50.0 * (labels.len() - 1) as f64;
    let share = |nth: usize| (trend.points[nth].percent as f64).clamp(0.0, top);
    let (count, last) = (trend.points.len(), trend.points.len().max(2) as f64 - 1.0);
    let [won, lost] = [true, false].map(|has_won| {
        let runs = (0..count).filter(|&nth| (trend.points[nth].outcome == Outcome::Won) == has_won);
        runs.map(|nth| (nth as f64, share(nth))).collect::<Vec<_>>()
    });
    let mean = |nth: usize| {
        let runs = (nth + 1).saturating_sub(SMOOTHED_RUNS)..nth + 1;
        (nth as f64, runs.clone().map(share).sum::<f64>() / runs.len() as f64)
    };
    let means: Vec<_> = (0..count).map(mean).collect();
    let par: Vec<_> = (0..=area.width).map(|nth| (last * f64::from(nth) / f64::from(area.width), 100.0)).collect();
    let series = [
        Series::Marks(&par, '-', Style::new()),
        Series::Line(&means, theme.tone(Tone::Noun)),
        Series::Marks(&lost, 'x', theme.tone(Tone::Danger)),
        Series::Marks(&won, 'W', theme.tone(Tone::Gold)),
    ];
    let across = Scale([0.0, last], ["older", "W won, x did not", "latest"].map(str::to_owned).into());
    let up = Scale([0.0, top], labels.iter().map(|&label| label.to_owned()).collect());
    chart::plot(frame, area, &series, [across, up], theme);
}
