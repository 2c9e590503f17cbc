//! The one decision, in words: what a stake would win, what it could cost, and what the kill would do.

use super::Gauntlet;
use super::ring::{CERTAIN, Fight, Foe, hp_after_kill};
use super::tricks::strength;
use crate::engine::prompt::{Question, Reply};
use crate::engine::text::{Block, Tone, capital, list};
use crate::quests::wager::percent;

/// Nine in ten, as a share of the monster.
const MIDDLING: i64 = 180;

impl Fight {
    /// The command for a stake, with the mark if it needs one. `on` is empty, or a name.
    pub(super) fn command(&self, stake: i64, hp: i64, on: &str) -> String {
        let mark = if self.at_worst(stake, hp).could_kill() { "!" } else { "" };
        let (name, on) = if on.is_empty() { Default::default() } else { (format!(" {on}"), format!(" on {on}")) };
        match () {
            () if stake == self.safest(hp) => format!("safe{name}{mark}"),
            () if stake == self.boldest() => format!("bold{name}{mark}"),
            () => format!("wager {stake}{on}{mark}"),
        }
    }
}

impl Gauntlet {
    /// Short enough for one row of the log. Against a hidden strength, the winnings are an average.
    pub(super) fn terms(&self, fight: &Fight, stake: i64) -> String {
        let (hp, about) = (self.state.hp, if fight.foe.veil > 0 { "about " } else { "" });
        let stakes = fight.on_average(stake, hp);
        let gain = format!("{about}{:+} hp, {}", stakes.growth, Tone::Gold.mark(format!("{:+} pts", stakes.points)));
        let risk = match stakes.left {
            0 => Tone::Danger.mark("death"),
            left if left == hp => "no harm".to_owned(),
            left => format!("{} hp", left - hp),
        };
        match stakes.chance {
            CERTAIN if (stakes.growth, stakes.points) == (0, 0) => "sure, and earns nothing".to_owned(),
            CERTAIN => format!("sure: {gain}"),
            chance => format!("{}: {gain}, or {risk}", percent(chance)),
        }
    }

    /// The player faces this monster, so the commands need no name.
    pub(super) fn tell_odds(&self, nth: usize) -> Reply {
        let (fight, hp) = (self.fight(nth), self.state.hp);
        let mut stakes =
            vec![fight.safest(hp), fight.share(MIDDLING), fight.share(150), fight.boldest(), fight.share(100)];
        // Of the stakes under the line, only the last is shown, to make the point.
        stakes.retain(|&stake| {
            stake <= fight.safest(hp)
                && (stake >= fight.boldest() || stake == fight.safest(hp) || stake == fight.share(100))
        });
        // Staking everything is deadly, and one less may not be.
        stakes.extend((fight.safest(hp) == hp && hp > fight.boldest()).then_some(hp - 1));
        stakes.sort_unstable_by(|one, other| other.cmp(one));
        stakes.dedup();
        let row = |stake| (format!("`{}`", fight.command(stake, hp, "")), self.terms(&fight, stake));
        let heading =
            format!("{} has {} hp, and you have {hp}.", capital(&self.the_monster(nth)), strength(&fight.foe));
        let blocks = [Block::prose(heading), Block::list(stakes.into_iter().map(row))];
        let can_overstake = fight.safest(hp) > 2 * fight.foe.low();
        let warning = can_overstake.then(|| Block::aside("(Staking over twice the truth costs you.)"));
        let reply = Reply::of(blocks.into_iter().chain(warning).chain(self.tell_aftermath(nth)).collect());
        Reply { question: Some(Question::Which("wager {}".to_owned())), ..reply }
    }

    /// Every other monster's strength after this one's death.
    pub(super) fn tell_aftermath(&self, nth: usize) -> Option<Block> {
        let row = self.row();
        let after = |other: usize| {
            let foe = Foe { hp: hp_after_kill(&row, nth, other, &self.dials), ..row[other] };
            format!("{} {}", self.monster_name(other), strength(&foe))
        };
        let others: Vec<String> = (0..row.len()).filter(|&other| other != nth).map(after).collect();
        (!others.is_empty()).then(|| Block::prose(format!("Its death leaves {}.", list(&others, "and"))))
    }

    /// For the status bar while the stake is being typed, and for `odds 40`.
    pub(super) fn tell_stake(&self, nth: usize, stake: i64) -> String {
        format!("{stake} on {} is {}", self.the_monster(nth), self.terms(&self.fight(nth), stake))
    }
}
