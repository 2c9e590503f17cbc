//! The keys that act on a finished run. They are the same on every screen that shows one.

use anyhow::Context;
use crossterm::event::{KeyCode, KeyEvent};

use super::replay::Replay;
use super::review::ReviewScreen;
use super::{Next, page, picker};
use crate::engine::text::Block;
use crate::store::{Choices, Home};
use crate::ui::session::Session;

pub(super) const KEYS: [(&str, &str); 3] = [("v", "review"), ("r", "replay"), ("a", "again")];

/// Nothing, for any other key.
pub(super) fn act(home: &Home, run: &str, key: &KeyEvent) -> Option<Next> {
    let recording = || home.recording_of(run);
    Some(page::attempt(match key.code {
        KeyCode::Char('v') => recording().map(|it| Next::Open(Box::new(ReviewScreen::new(home, &it)))),
        KeyCode::Char('r') => recording().map(|it| Next::Open(Box::new(Replay::new(it, false)))),
        KeyCode::Char('a') => recording().map(|it| picker::play(home, Session::again(home, &it, Choices::default()))),
        _ => return None,
    }))
}

pub(super) fn story(home: &Home, run: &str) -> Next {
    let lines = home.story(run).with_context(|| format!("the story of run {run} can't be read"));
    page::attempt(
        lines.map(|lines| page::open("The story of a run", vec![lines.into_iter().map(Block::prose).collect()])),
    )
}
