//! The parts of the full screen that every level shares: the passage in its own order, and the player's health.

use crate::engine::text::{Prose, Tone};

/// So that the player's own row is always in a pane of nine.
pub(super) const MOST_BEHIND: usize = 7;

pub(super) struct Entry {
    pub(super) paces: usize,
    pub(super) name: String,
    pub(super) note: String,
}

/// From the back to the front, with the player among them. Each side is given nearest first, and what is underfoot
/// is with what is ahead. The arrows are the keys that go each way.
pub(super) fn rows([ahead, behind]: [Vec<Entry>; 2]) -> Vec<(Prose, Prose)> {
    let row = |arrow: char, Entry { paces, name, note }: Entry| match paces {
        0 => (format!("    {name}"), "underfoot".to_owned()),
        _ => (format!("{arrow}{paces:<2} {name}"), note),
    };
    let shown = if behind.len() > MOST_BEHIND { MOST_BEHIND - 1 } else { MOST_BEHIND };
    let hidden =
        (behind.len() > shown).then(|| (Tone::Aside.mark(format!("←   {} more", behind.len() - shown)), String::new()));
    let player = (format!("    {}", Tone::Place.mark("you")), Tone::Aside.mark("←back fwd→"));
    let behind = behind.into_iter().take(shown).rev().map(|entry| row('←', entry));
    let all = hidden.into_iter().chain(behind).chain([player]).chain(ahead.into_iter().map(|entry| row('→', entry)));
    all.map(|(name, note)| (name.into(), note.into())).collect()
}

pub(super) fn health(hp: i64, full_hp: i64) -> String {
    let health = format!("{hp}/{full_hp} hp");
    if 3 * hp <= full_hp { Tone::Danger.mark(health + "!") } else { Tone::Place.mark(health) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_way_back_never_pushes_the_player_out_of_the_pane() {
        let things =
            |count| (1..=count).map(|paces| Entry { paces, name: "gold".to_owned(), note: String::new() }).collect();
        let rows = rows([things(1), things(12)]);
        let names: Vec<&str> = rows.iter().map(|(name, _)| name.text()).collect();
        assert_eq!(names[..2], ["←   6 more", "←6  gold"]);
        assert_eq!(names[6..], ["←1  gold", "    you", "→1  gold"]);
    }
}
