//! The furniture that screens share: side panes, the status bar, and a row of keys.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::log::Log;
use super::theme::{BOLD, SELECTED, Theme};
use super::wrap::Styled;
use crate::engine::play::{Game, Panes};
use crate::engine::text::{Prose, Tone, clip};
use crate::ui::session::Session;

/// Narrower than this, the log has the whole width.
const FOLD_BELOW: u16 = 68;
/// The same, while a picture is on show.
const FOLD_FOR_PICTURES_BELOW: u16 = 106;
/// The Here pane keeps at least these rows, so that the journal below it seldom moves.
const HERE_ROWS: usize = 5;
/// With its borders.
const SMALLEST_JOURNAL: u16 = 5;
const RIVAL_WIDTH: usize = 10;

/// All that the panes and the status bar show.
pub(super) struct Dashboard {
    pub(super) panes: Panes,
    place: String,
    /// The figures that give way when there is no room.
    rest: Vec<String>,
}

impl Dashboard {
    pub(super) fn of(game: &dyn Game) -> Self {
        let rest =
            vec![format!("turn {}", game.turn()), format!("score {}", game.tally().total()), game.level().to_owned()];
        Self { panes: game.panes(), place: game.place().into_owned(), rest }
    }

    /// In a challenge, both scores are among the figures that never give way.
    pub(super) fn of_session(session: &Session) -> Self {
        let game = session.run.game();
        let mut dashboard = Self::of(game);
        if let Some((name, score)) = session.pace() {
            let pace = format!("you {}, {} {score}", game.tally().total(), clip(name, RIVAL_WIDTH));
            dashboard.panes.status.insert(0, Tone::Noun.mark(pace).into());
            dashboard.rest.remove(1);
        }
        dashboard
    }
}

/// Cuts `rows` off the bottom. ratatui's constraint solver would take a tenth of the launch to do the same.
pub(super) fn with_foot(area: Rect, rows: u16) -> [Rect; 2] {
    let top = Rect { height: area.height.saturating_sub(rows), ..area };
    [top, Rect { y: top.bottom(), height: area.height - top.height, ..area }]
}

/// Draws the log and, if there is a game and room, its panes. Gives the two rows beneath them.
pub(super) fn game(frame: &mut Frame, title: &str, log: &Log, panes: Option<&Panes>, theme: &Theme) -> [Rect; 2] {
    let [rest, status] = with_foot(frame.area(), 1);
    let [body, prompt] = with_foot(rest, 1);
    let fold = if log.ends_in_a_picture() { FOLD_FOR_PICTURES_BELOW } else { FOLD_BELOW };
    let panes = panes.filter(|_| body.width >= fold);
    let side = panes.map_or(0, |_| (body.width / 4).clamp(27, 36));
    let main = Rect { width: body.width - side, ..body };
    let side = Rect { x: main.right(), width: side, ..body };
    log.draw(frame, main, theme.pane(&clip(title, usize::from(main.width).saturating_sub(19))), theme);
    if let Some(panes) = panes {
        side_panes(frame, side, panes, theme);
    }
    [prompt, status]
}

fn side_panes(frame: &mut Frame, area: Rect, panes: &Panes, theme: &Theme) {
    let held: Vec<Line> = panes.inventory.iter().map(|thing| Styled::new(thing, theme).spans().into()).collect();
    let height = (held.len().max(4) as u16 + 2).min(area.height / 2);
    let [upper, lower] = with_foot(area, area.height - height);
    let spare = lower.height.saturating_sub(panes.here.len().max(HERE_ROWS).min(lower.height.into()) as u16 + 2);
    let has_journal = !panes.journal.is_empty() && spare >= SMALLEST_JOURNAL;
    let [middle, lowest] = with_foot(lower, if has_journal { spare } else { 0 });

    let width = usize::from(area.width.saturating_sub(4));
    let here = |(thing, note): &(Prose, Prose)| {
        let room = width.saturating_sub(thing.text().width() + 1);
        row([(thing, usize::MAX), (note, room)], width, theme)
    };
    let journal = |(place, note): &(Prose, Prose)| {
        let room = width.saturating_sub(note.text().width() + 1).max(width / 3);
        row([(place, room), (note, width.saturating_sub(room + 1))], width, theme)
    };
    side_pane(frame, upper, &panes.inventory_title, held, theme);
    let skipped = rows_to_skip(panes.here.len(), panes.here_anchor, middle.height.saturating_sub(2).into());
    let above = (skipped > 0).then(|| Line::styled(format!("{skipped} more above"), theme.tone(Tone::Aside)));
    side_pane(frame, middle, "Here", above.into_iter().chain(panes.here[skipped..].iter().map(here)).collect(), theme);
    if has_journal {
        side_pane(frame, lowest, &panes.journal_title, panes.journal.iter().map(journal).collect(), theme);
    }
}

/// Of a list that is too long for its pane, how many rows to leave off the top so that `anchor` is near the middle.
/// One row of the pane then says so.
fn rows_to_skip(rows: usize, anchor: usize, room: usize) -> usize {
    let wanted = anchor.saturating_sub(room / 2);
    if rows <= room || wanted == 0 { 0 } else { (wanted + 1).min(rows + 1 - room).min(rows) }
}

/// One text at each end of a row, each cut to its own number of columns.
fn row(ends: [(&Prose, usize); 2], width: usize, theme: &Theme) -> Line<'static> {
    let [left, right] = ends.map(|(text, room)| {
        let style = Styled::new(text, theme).spans().first().map(|span| span.style).unwrap_or_default();
        let fits = text.text().width() <= room;
        Line::from(if fits {
            Styled::new(text, theme).spans()
        } else {
            vec![Span::styled(clip(text.text(), room).into_owned(), style)]
        })
    });
    let gap = Span::raw(" ".repeat(width.saturating_sub(left.width() + right.width()).max(1)));
    Line::from([left.spans, vec![gap], right.spans].concat())
}

fn side_pane(frame: &mut Frame, area: Rect, title: &str, mut lines: Vec<Line>, theme: &Theme) {
    let rows = usize::from(area.height.saturating_sub(2));
    if lines.is_empty() {
        lines.push(Line::styled("nothing", theme.tone(Tone::Aside)));
    } else if lines.len() > rows {
        let hidden = lines.split_off(rows.saturating_sub(1)).len();
        lines.push(Line::styled(format!("and {hidden} more"), theme.tone(Tone::Aside)));
    }
    let pane = theme.pane(title);
    let inner = pane.inner(area);
    frame.render_widget(pane, area);
    // A `Paragraph` would style every cell a second time.
    for (y, line) in (inner.top()..inner.bottom()).zip(&lines) {
        frame.buffer_mut().set_line(inner.x, y, line, inner.width);
    }
}

/// The place, the quest's own figures, then as many of the rest as fit before `key`.
pub(super) fn status(
    frame: &mut Frame,
    area: Rect,
    Dashboard { panes, place, rest }: &Dashboard,
    key: &str,
    theme: &Theme,
) {
    let width = usize::from(area.width);
    let mut parts: Vec<Line> = panes.status.iter().map(|part| Styled::new(part, theme).spans().into()).collect();
    let urgent: usize = parts.iter().map(|part| part.width() + 3).sum();
    let place = clip(place, width.saturating_sub(urgent + 1).min(width / 3)).into_owned();
    parts.insert(0, Span::styled(place, BOLD).into());
    let kept = parts.len();
    parts.extend(rest.iter().map(|part| Line::from(part.as_str())));
    let mut line = Line::from(" ");
    for (nth, part) in parts.into_iter().enumerate() {
        // The last part never changes, so it gives way to the key.
        let reserved = if nth + 1 == kept + rest.len() { key.width() + 3 } else { 0 };
        if nth >= kept && line.width() + 3 + part.width() + reserved > width {
            break;
        }
        line.spans.extend((nth > 0).then(|| Span::raw(theme.separator())).into_iter().chain(part.spans));
    }
    if line.width() + key.width() + 3 <= width {
        frame.render_widget(Line::from(Styled::new(&format!("{key} ").into(), theme).spans()).right_aligned(), area);
    }
    frame.render_widget(line, area);
}

/// Says at the end of the bottom row, over whatever is there, that saving fails.
pub(super) fn unsaved(frame: &mut Frame, theme: &Theme) {
    let [_, row] = with_foot(frame.area(), 1);
    let warning = Span::styled(" NOT SAVED ", theme.tone(Tone::Danger).patch(SELECTED));
    frame.render_widget(Line::from(warning).right_aligned(), row);
}

/// What Tab would give next: as many as fit whole.
pub(super) fn choices(frame: &mut Frame, area: Rect, choices: &[&str], theme: &Theme) {
    let line = |count: usize| key_line(&[("Tab", &choices[..count].join(theme.separator()))], theme);
    let fitting = (1..=choices.len()).map(line).take_while(|line| line.width() <= area.width.into()).last();
    frame.render_widget(fitting.unwrap_or_else(|| line(choices.len().min(1))), area);
}

/// Draws as many `keys` as fit whole along the bottom row, and gives the rest of the screen.
pub(super) fn keys(frame: &mut Frame, keys: &[(&str, &str)], theme: &Theme) -> Rect {
    let [body, row] = with_foot(frame.area(), 1);
    let lines = (1..=keys.len()).map(|count| key_line(&keys[..count], theme));
    // A line ends in a space, which need not fit.
    frame.render_widget(
        lines.take_while(|line| line.width() <= usize::from(row.width) + 1).last().unwrap_or_default(),
        row,
    );
    body
}

pub(super) fn key_line(keys: &[(&str, &str)], theme: &Theme) -> Line<'static> {
    let key = |&(key, does): &(&str, &str)| {
        [Span::styled(format!(" {key}"), theme.tone(Tone::Command)), Span::raw(format!(" {does} "))]
    };
    keys.iter().flat_map(key).collect()
}

#[cfg(test)]
mod tests {
    use super::rows_to_skip;

    #[test]
    fn a_long_list_keeps_its_anchor_in_the_pane() {
        for (rows, room) in (1..30).flat_map(|rows| (3..16).map(move |room| (rows, room))) {
            for anchor in 0..rows {
                let skipped = rows_to_skip(rows, anchor, room);
                let [row, shown] = [anchor, rows].map(|it| it - skipped + usize::from(skipped > 0));
                assert!(row + usize::from(shown > room) < room, "{anchor} of {rows} in {room}");
            }
        }
    }
}
