//! The hint: the step that is likeliest to keep the player alive.

use super::ContestGame;
use super::floor::Thing;
use crate::engine::prompt::Reply;
use crate::quests::wager::{Stake, Wager};

#[derive(Clone, Copy)]
pub(super) enum Advice {
    Explore,
    Take,
    Face(usize),
    Stake(Wager),
    View,
}

impl ContestGame {
    pub(super) fn advice(&self) -> Advice {
        let fiercest = self.monsters_in_reach().first().copied();
        let safest = |kind| self.wager(kind, Stake::SURE).or(self.wager(kind, Stake::Everything));
        match fiercest {
            _ if self.state.floor.path_to_unseen().is_some() => Advice::Explore,
            _ if self.nearest_treasure().is_some() => Advice::Take,
            Some(kind) if self.foe() != Some(kind) => Advice::Face(kind),
            _ => fiercest.and_then(safest).map_or(Advice::View, Advice::Stake),
        }
    }

    pub(super) fn command_for(&self, advice: Advice) -> String {
        match advice {
            Advice::Explore => "explore all".to_owned(),
            Advice::Take => "take all".to_owned(),
            Advice::Face(kind) => format!("moveTo {}", self.name_of(Thing::Monster(kind))),
            Advice::Stake(wager) => format!("wager {}", wager.typed()),
            Advice::View => "view".to_owned(),
        }
    }

    pub(super) fn tell_advice(&self) -> Reply {
        let advice = self.advice();
        let why = match advice {
            Advice::Explore => "Monsters never move, so looking round is safe.".to_owned(),
            Advice::Take => "Treasure is points at no risk.".to_owned(),
            Advice::Face(kind) => {
                format!("Monsters grow as the others fall, and {} will grow the most.", self.the(Thing::Monster(kind)))
            }
            Advice::Stake(wager) if wager.is_sure() => {
                "This stake can't lose. Only a smaller one earns anything: see the `odds`.".to_owned()
            }
            Advice::Stake(wager) => {
                format!("No win is sure, and it will only grow. All that you have gives {}.", wager.percent())
            }
            Advice::View => String::new(),
        };
        let command = self.command_for(advice);
        let reply = Reply::say(format!("{why} Try `{command}`.").trim_start());
        // A stake that could kill has to be typed.
        if matches!(advice, Advice::Stake(wager) if wager.could_kill()) { reply } else { reply.offering(command) }
    }
}
