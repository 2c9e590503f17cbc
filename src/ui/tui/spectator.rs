//! Watching a guest play.

use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::Frame;

use super::chooser::{self, Choice};
use super::frame::{self, Dashboard};
use super::log::Log;
use super::theme::Theme;
use super::{Next, Screen, motion, page, way_out};
use crate::engine::text::{Block, agree, list};
use crate::store::{Follower, Home, News, Player};
use crate::ui::table;

/// The log is begun again after this many replies, so that a long sitting does not fill the memory.
const LONGEST_LOG: usize = 2000;

pub(super) struct Spectator {
    follower: Follower,
    dashboard: Option<Dashboard>,
    log: Log,
    logged: usize,
}

/// For the title screen. A guest always has it, and anyone else while there is someone to watch.
pub(super) fn choice(home: &Home) -> Option<Choice> {
    let (players, home) = (home.others_playing(), home.clone());
    let note = match &players[..] {
        [] => home.guest_name().map(|_| "nobody else is playing just now".to_owned())?,
        [_] | [_, _] => {
            let names: Vec<&str> = players.iter().map(|player| player.name.as_str()).collect();
            format!("{} {} playing", list(&names, "and"), agree(names.len(), "is", "are"))
        }
        [first, others @ ..] => format!("{} and {} others are playing", first.name, others.len()),
    };
    Some(Choice::new("Watch", note, move || choose(&home)))
}

fn choose(home: &Home) -> Next {
    let choice = |player: Player| {
        let (name, [(here, who), (home, player)]) =
            (player.name.clone(), [(); 2].map(|()| (home.clone(), player.clone())));
        let watch = move || Next::Open(Box::new(Spectator::new(&home, player.clone())));
        Choice::with_live_note(name, move || table::activity(&here, &who), watch)
    };
    match Vec::from_iter(home.others_playing().into_iter().map(choice)) {
        choices if choices.is_empty() => page::open("Watch", vec![vec![Block::prose(table::NOBODY_PLAYING)]]),
        choices => chooser::open("Watch a game", choices, 0),
    }
}

impl Spectator {
    pub(super) fn new(home: &Home, player: Player) -> Self {
        let mut spectator =
            Self { follower: Follower::new(home, player), dashboard: None, log: Log::default(), logged: 0 };
        spectator.tick();
        spectator
    }
}

impl Screen for Spectator {
    fn draw(&self, frame: &mut Frame, theme: &Theme) {
        let (title, panes) =
            (format!("Watching {}", self.follower.player.name), self.dashboard.as_ref().map(|it| &it.panes));
        let [keys, status] = frame::game(frame, &title, &self.log, panes, theme);
        frame.render_widget(frame::key_line(&[("Esc", "back"), ("Up/Down", "scroll")], theme), keys);
        if let Some(dashboard) = &self.dashboard {
            frame::status(frame, status, dashboard, "", theme);
        }
    }

    fn key(&mut self, key: KeyEvent) -> Next {
        match motion(&key, self.log.page_rows()) {
            Some(rows) => self.scroll(rows),
            None => return way_out(&key),
        }
        Next::Stay
    }

    fn scroll(&mut self, rows: isize) {
        self.log.scroll(rows);
    }

    fn tick_interval(&self) -> Option<Duration> {
        Some(Follower::INTERVAL)
    }

    fn tick(&mut self) -> Next {
        let news = self.follower.news();
        if !news.is_empty() || self.follower.run.is_none() {
            self.dashboard = self.follower.run.as_ref().map(|run| Dashboard::of(run.game()));
        }
        for item in news {
            self.logged += 1;
            if self.logged.is_multiple_of(LONGEST_LOG) {
                self.log = Log::default();
            }
            match item {
                News::Entry(entry) => self.log.push(entry.typed.as_deref(), entry.shown.into_owned()),
                News::Notice(blocks) => self.log.push(None, blocks),
            }
        }
        Next::Stay
    }
}
