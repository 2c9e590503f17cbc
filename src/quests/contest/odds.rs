//! The one decision, in words: what a stake would win, and what it could cost.

use super::ContestGame;
use super::floor::Thing;
use crate::engine::prompt::Reply;
use crate::engine::text::Tone;
use crate::quests::wager::{Bout, Wager};

/// Short enough for one row of the log.
pub(super) fn terms(wager: Wager) -> String {
    let gain = format!("{:+} hp, {}", wager.growth(), Tone::Gold.mark(format!("{:+} pts", wager.points())));
    match () {
        () if wager.is_sure() && wager.growth() == 0 => "sure, and earns nothing".to_owned(),
        () if wager.is_sure() => format!("sure, but costs {gain}"),
        () => format!("{}: {gain}, or {}", wager.percent(), wager.risk()),
    }
}

pub(super) fn prize(wager: Wager) -> String {
    format!("{:+} points", wager.points())
}

impl ContestGame {
    pub(super) fn bout(&self, kind: usize) -> Bout {
        let foe = Thing::Monster(kind);
        let on = if self.foe() == Some(kind) { String::new() } else { format!(" on {}", self.name_of(foe)) };
        Bout { foe: self.the(foe), on, monster: self.monster_hp(kind), hp: self.state.hp }
    }

    pub(super) fn tell_odds(&self, kind: usize) -> Reply {
        self.bout(kind).odds(terms)
    }
}
