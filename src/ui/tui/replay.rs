//! Watching a finished run. The log is what was shown then; the panes come from playing it again.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;

use super::log::Log;
use super::theme::Theme;
use super::{Next, Screen, frame, way_out};
use crate::engine::play::{Run, Snapshot};
use crate::engine::text::{Block, Tone};
use crate::store::{Recording, rerun};
use crate::ui::lines::TRUTH;

/// Each speed's name, and the milliseconds for one command.
const SPEEDS: [(&str, u64); 6] = [("0.5x", 3000), ("1x", 1500), ("2x", 750), ("4x", 375), ("8x", 180), ("16x", 90)];
/// The run is remembered after every so many entries, so that a step back need not play it all again.
const CHECKPOINT_EVERY: usize = 500;
/// After a jump, the log has only this many entries to scroll back through.
const SCROLLBACK: usize = 1000;

pub(super) struct Replay {
    recording: Recording,
    /// Nothing, from where the commands no longer play as they did.
    run: Option<Run>,
    /// The run after 0 entries, after [`CHECKPOINT_EVERY`], and so on, as far as it has been played.
    checkpoints: Vec<Snapshot>,
    log: Log,
    /// How many entries are on show.
    shown: usize,
    paused: bool,
    speed: usize,
    with_truth: bool,
}

impl Replay {
    pub(super) fn new(recording: Recording, with_truth: bool) -> Self {
        let (run, checkpoints, log) = (rerun::from_the_start(&recording).ok(), Vec::new(), Log::default());
        let mut replay = Self { recording, run, checkpoints, log, shown: 0, paused: false, speed: 1, with_truth };
        replay.seek(1);
        replay
    }

    /// Waits after this many entries.
    pub(super) fn paused_at(recording: Recording, entries: usize) -> Self {
        let mut replay = Self { paused: true, ..Self::new(recording, false) };
        replay.seek(entries);
        replay
    }

    /// Adds what the player could not see to the newest reply.
    fn tell_truth(&mut self) {
        let truth = self.run.as_ref().and_then(|run| run.game().truth());
        self.log.add(truth.map(|truth| Block::prose(format!("{}{truth}", Tone::Danger.mark(TRUTH)))));
    }

    fn seek(&mut self, to: usize) {
        let to = to.max(1).min(self.recording.entries.len());
        self.play_to(to);
        let is_near = (self.shown..=self.shown + SCROLLBACK).contains(&to);
        let from = if is_near { self.shown } else { to.saturating_sub(SCROLLBACK) };
        if !is_near {
            self.log = Log::default();
        }
        for entry in self.recording.entries.starting_at(from).take(to - from) {
            self.log.push(entry.typed.as_deref(), entry.shown.into_owned());
        }
        if std::mem::replace(&mut self.shown, to) != to && self.with_truth {
            self.tell_truth();
        }
    }

    /// Brings the run to where it stood after `to` entries, from where it stands or from the nearest checkpoint.
    fn play_to(&mut self, to: usize) {
        let Recording { record, world, entries } = &self.recording;
        let nearest = (to / CHECKPOINT_EVERY).min(self.checkpoints.len().saturating_sub(1));
        let mut from = self.shown;
        if let Some(checkpoint) = self.checkpoints.get(nearest)
            && !(nearest * CHECKPOINT_EVERY..=to).contains(&from)
        {
            self.run = Run::restore(&world.world, record.header.setup.clone(), checkpoint).ok();
            from = nearest * CHECKPOINT_EVERY;
        }
        let Some(run) = &mut self.run else { return };
        for (position, entry) in (from..to).zip(entries.starting_at(from)) {
            if position == self.checkpoints.len() * CHECKPOINT_EVERY {
                self.checkpoints.extend(run.snapshot().ok());
            }
            rerun::play_entry(run, &entry);
            if run.game().turn() != entry.turn {
                self.run = None;
                return;
            }
        }
    }

    fn is_over(&self) -> bool {
        self.shown == self.recording.entries.len()
    }
}

impl Screen for Replay {
    fn draw(&self, frame: &mut Frame, theme: &Theme) {
        let dashboard = self.run.as_ref().map(|run| frame::Dashboard::of(run.game()));
        let state = match () {
            () if self.is_over() => "the end",
            () if self.paused => "paused",
            () => SPEEDS[self.speed].0,
        };
        let title = format!(
            "Replay {}/{}, {state}",
            self.shown.saturating_sub(1),
            self.recording.entries.len().saturating_sub(1)
        );
        let [keys, status] =
            frame::game(frame, &title, &self.log, dashboard.as_ref().map(|dashboard| &dashboard.panes), theme);
        let pause = if self.paused { "play" } else { "pause" };
        frame.render_widget(
            frame::key_line(
                &[
                    ("Esc", "back"),
                    ("Space", pause),
                    ("Left/Right", "step"),
                    ("+/-", "speed"),
                    ("Home/End", "jump"),
                    ("t", "truth"),
                ],
                theme,
            ),
            keys,
        );
        if let Some(dashboard) = &dashboard {
            frame::status(frame, status, dashboard, "", theme);
        }
    }

    fn key(&mut self, key: KeyEvent) -> Next {
        let to = match key.code {
            KeyCode::Right | KeyCode::Enter => Some(self.shown + 1),
            KeyCode::Left => Some(self.shown.saturating_sub(1)),
            KeyCode::Home => Some(0),
            KeyCode::End => Some(usize::MAX),
            _ => None,
        };
        match (to, key.code) {
            (Some(to), _) => {
                self.paused = true;
                self.seek(to);
            }
            (_, KeyCode::Char(' ')) => self.paused = !self.paused,
            (_, KeyCode::Char('t')) => {
                self.with_truth = !self.with_truth;
                match self.with_truth {
                    true => self.tell_truth(),
                    false => self.log.add([Block::aside("(The replay no longer tells what you could not see.)")]),
                }
            }
            (_, KeyCode::Char('+' | '=') | KeyCode::Up) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (_, KeyCode::Char('-') | KeyCode::Down) => self.speed = self.speed.saturating_sub(1),
            (_, KeyCode::PageUp) => self.scroll(-self.log.page_rows()),
            (_, KeyCode::PageDown) => self.scroll(self.log.page_rows()),
            _ => return way_out(&key),
        }
        Next::Stay
    }

    fn scroll(&mut self, rows: isize) {
        self.paused = true;
        self.log.scroll(rows);
    }

    fn tick_interval(&self) -> Option<Duration> {
        (!self.paused && !self.is_over()).then(|| Duration::from_millis(SPEEDS[self.speed].1))
    }

    fn tick(&mut self) -> Next {
        self.seek(self.shown + 1);
        Next::Stay
    }
}
