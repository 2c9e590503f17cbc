//! The one decision, in words: what a stake would win, and what it could cost.

use super::Game;
use super::floor::Thing;
use crate::engine::prose::Tone;
use crate::engine::reply::{Block, Question, Reply};
use crate::quests::wager::{Stake, Wager};

/// "75%", "87.5%"
pub(super) fn chance(wager: Wager) -> String {
    match (wager.chance() / 10, wager.chance() % 10) {
        (whole, 0) => format!("{whole}%"),
        (whole, tenths) => format!("{whole}.{tenths}%"),
    }
}

/// The stake as it has to be typed.
pub(super) fn typed(wager: Wager) -> String {
    format!("{}{}", wager.stake, if wager.could_kill() { "!" } else { "" })
}

/// Short enough for one row of the log.
fn terms(wager: Wager) -> String {
    let gain = format!("{:+} hp, {}", wager.growth(), Tone::Gold.mark(format!("{:+} pts", wager.points())));
    match () {
        () if wager.is_sure() && wager.growth() == 0 => "sure, and earns nothing".to_owned(),
        () if wager.is_sure() => format!("sure, but costs {gain}"),
        () if wager.could_kill() => format!("{}: {gain}, or {}", chance(wager), Tone::Danger.mark("death")),
        () => format!("{}: {gain}, or {} hp", chance(wager), -wager.stake),
    }
}

impl Game {
    /// For the status bar, while the stake is being typed.
    pub(super) fn tell_preview(&self, kind: usize, wager: Wager) -> String {
        format!("{} on {} ({} hp) is {}", wager.stake, self.the(Thing::Monster(kind)), wager.monster, terms(wager))
    }

    pub(super) fn tell_terms(&self, kind: usize, wager: Wager) -> Reply {
        let loss = match wager.after_loss() {
            _ if wager.is_sure() => String::new(),
            0 => format!(" {}", Tone::Danger.mark("If you lose, you die.")),
            left => format!(" If you lose, you are left with {left} hp."),
        };
        let (foe, growth, points) = (self.the(Thing::Monster(kind)), wager.growth(), wager.points());
        Reply::say(format!(
            "A stake of {} against {foe}'s {} wins {} of the time, for {growth:+} hp and {points:+} points.{loss}",
            wager.stake,
            wager.monster,
            chance(wager)
        ))
    }

    /// The safest first: sure, nine in ten, the least that can be survived, and evens.
    pub(super) fn sensible(&self, kind: usize) -> Vec<Wager> {
        let stakes = [Stake::SURE, Stake::Share(1800), Stake::SURVIVABLE, Stake::Share(1000)];
        let all_in = self.wager(kind, Stake::Everything).filter(|wager| !wager.is_sure());
        let mut wagers: Vec<Wager> =
            all_in.into_iter().chain(stakes.into_iter().filter_map(|stake| self.wager(kind, stake))).collect();
        wagers.dedup();
        wagers
    }

    /// A bare stake on the next line answers it.
    pub(super) fn tell_odds(&self, kind: usize) -> Reply {
        let (foe, named) = (self.the(Thing::Monster(kind)), self.on(kind));
        let (hp, monster) = (self.state.hp, self.monster_hp(kind));
        let heading = format!(
            "You have {hp} hp, and {foe} has {monster}. Lose a stake under {}, and you die. Your chances:",
            Stake::SURVIVABLE.against(monster, hp)
        );
        let rows =
            self.sensible(kind).into_iter().map(|wager| (format!("`wager {}{named}`", typed(wager)), terms(wager)));
        let reply = Reply::of(vec![Block::prose(heading), Block::list(rows)]);
        Reply { question: Some(Question::Which(format!("wager {{}}{named}"))), ..reply }
    }

    /// What a wager has to add, to be on this monster.
    pub(super) fn on(&self, kind: usize) -> String {
        if self.foe() == Some(kind) { String::new() } else { format!(" on {}", self.name_of(Thing::Monster(kind))) }
    }
}
