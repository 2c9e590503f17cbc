//! The parts of the full screen that every level shares: the passage in its own order, and the player's health.

use crate::engine::play::Panes;
use crate::engine::text::Tone;

pub(super) struct Entry {
    pub(super) paces: usize,
    pub(super) name: String,
    pub(super) note: String,
}

/// From the back to the front, with the player among them. Each side is given nearest first, and what is underfoot
/// is with what is ahead. The arrows are the keys that go each way.
pub(super) fn here_pane([ahead, behind]: [Vec<Entry>; 2]) -> Panes {
    let here_anchor = behind.len();
    let row = |arrow: char, Entry { paces, name, note }: Entry| match paces {
        0 => (format!("    {name}"), "underfoot".to_owned()),
        _ => (format!("{arrow}{paces:<2} {name}"), note),
    };
    let player = (format!("    {}", Tone::Place.mark("you")), Tone::Aside.mark("←back fwd→"));
    let behind = behind.into_iter().rev().map(|entry| row('←', entry));
    let all = behind.chain([player]).chain(ahead.into_iter().map(|entry| row('→', entry)));
    Panes { here: all.map(|(name, note)| (name.into(), note.into())).collect(), here_anchor, ..Panes::default() }
}

pub(super) fn health(hp: i64, full_hp: i64) -> String {
    let health = format!("{hp}/{full_hp} hp");
    if 3 * hp <= full_hp { Tone::Danger.mark(health + "!") } else { Tone::Place.mark(health) }
}
