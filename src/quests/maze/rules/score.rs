//! What a run is worth.

use crate::quests::maze::model::{Fate, PlaceId, State};

#[derive(Clone, Copy)]
pub(crate) enum Points {
    Gold(usize),
    Kills(usize),
    Victory,
    Speed(u32),
    Halved,
}

pub(crate) fn points(state: &State, home: PlaceId) -> Vec<(Points, i64)> {
    let (gold, kills, turns) = (state.gold_in(home), state.kills, state.turn);
    let mut parts = vec![(Points::Gold(gold), 100 * gold as i64), (Points::Kills(kills), 25 * kills as i64)];
    let earned = parts[0].1 + parts[1].1;
    match state.fate {
        Some(Fate::Won) => {
            parts.extend([(Points::Victory, 500), (Points::Speed(turns), (1000 - 5 * i64::from(turns)).max(0))])
        }
        Some(Fate::Killed { .. } | Fate::Caught | Fate::Abandoned) => parts.push((Points::Halved, earned / 2 - earned)),
        Some(Fate::Retired) | None => {}
    }
    parts
}
