//! Charts, drawn by ratatui in the theme's characters.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::{Marker, bar};
use ratatui::text::Line;
use ratatui::widgets::{Axis, Bar, BarChart, Chart, Dataset, GraphType};

use super::theme::Theme;
use crate::engine::text::{Tone, pad};

/// Fewer rows than this show no shape.
pub(super) const LOWEST: u16 = 5;
const SHORTEST_SCALE: u64 = 8;

pub(super) enum Series<'a> {
    Line(&'a [(f64, f64)], Style),
    /// One character at each point.
    Marks(&'a [(f64, f64)], char, Style),
}

/// From its least value to its greatest, with labels spread evenly along it.
pub(super) struct Scale(pub(super) [f64; 2], pub(super) Vec<String>);

pub(super) fn plot(frame: &mut Frame, area: Rect, series: &[Series], [across, up]: [Scale; 2], theme: &Theme) {
    let dataset = |series: &Series<'_>| {
        let (marker, graph, style) = match *series {
            Series::Line(_, style) if theme.unicode => (Marker::Braille, GraphType::Line, style),
            Series::Line(_, style) => (Marker::Custom('.'), GraphType::Line, style),
            Series::Marks(_, mark, style) => (Marker::Custom(mark), GraphType::Scatter, style),
        };
        Dataset::default().marker(marker).graph_type(graph).style(style)
    };
    let datasets =
        series.iter().map(|it @ (Series::Line(points, _) | Series::Marks(points, ..))| dataset(it).data(points));
    // A label is beside its own value only if the rows divide evenly between the labels. Two rows are the other axis.
    let spare = area.height.saturating_sub(3) % (up.1.len().max(2) as u16 - 1);
    let area = Rect { y: area.y + spare, height: area.height - spare, ..area };
    let axis = |Scale(bounds, labels): Scale| Axis::default().bounds(bounds).labels(labels);
    let up = axis(up).labels_alignment(ratatui::layout::Alignment::Right);
    frame.render_widget(Chart::new(datasets.collect()).x_axis(axis(across)).y_axis(up), area);
    in_the_themes_characters(frame, area, theme);
}

/// One row for each, with its count beside its name.
pub(super) fn bars(frame: &mut Frame, area: Rect, counts: &[(&str, usize)], theme: &Theme) {
    let room = usize::from(area.width / 2);
    let width = counts.iter().map(|(name, _)| Line::from(*name).width()).max().unwrap_or(0).min(room);
    let bar = |&(name, count): &(&str, usize)| {
        let label = format!("{} {count:>3}", pad(name, width));
        Bar::with_label(label, count as u64).text_value("")
    };
    let chart = BarChart::horizontal(counts.iter().map(bar).collect::<Vec<_>>());
    // Half blocks keep the bars apart, and one death should not fill the width.
    let most = counts.iter().map(|&(_, count)| count as u64).fold(SHORTEST_SCALE, u64::max);
    let chart = chart.max(most).bar_set(bar::Set { full: "▄", ..bar::THREE_LEVELS });
    frame.render_widget(chart.bar_gap(0).bar_style(theme.tone(Tone::Danger)), area);
    in_the_themes_characters(frame, area, theme);
}

/// ratatui has no way to choose the characters of an axis.
fn in_the_themes_characters(frame: &mut Frame, area: Rect, theme: &Theme) {
    for position in area.positions().filter(|_| !theme.unicode) {
        let cell = &mut frame.buffer_mut()[position];
        let plain = [("│", "|"), ("─", "-"), ("└", "+"), ("▄", "#")].into_iter().find(|(it, _)| *it == cell.symbol());
        if let Some((_, plain)) = plain {
            cell.set_symbol(plain);
        }
    }
}
