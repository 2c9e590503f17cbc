//! What the player means by `scout`, `haul` and `wait until clear`.

use super::{Intent, Meaning, Noun, Refusal, RogueRefusal};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{Action, Exit, GOLD, Habit};

impl MazeGame {
    pub(super) fn scout_intent(&self) -> Meaning {
        self.check_first_door(self.scouting_door().ok_or(Refusal::NothingToScout)?, None)?;
        Ok(Intent::Do(Action::Scout))
    }

    pub(super) fn haul_intent(&self) -> Meaning {
        let home = self.maze.home;
        let route = self.route_to(home).ok_or(Refusal::NoKnownWay(home))?;
        match route.first() {
            Some(&first) => self.check_first_door(first, Some(home))?,
            None if self.state.held(GOLD) == 0 => return Err(Refusal::NothingToHaul),
            None => {}
        }
        Ok(Intent::Do(Action::Haul(route)))
    }

    /// For the door that is named. With none named, for the way home if that is not clear, and else for every door.
    pub(super) fn wait_until_clear_intent(&self, noun: Option<Noun>) -> Meaning {
        let mut exits = self.unclear_doors();
        let homeward = self.route_to(self.maze.home).and_then(|route| route.first().copied());
        match (noun, homeward.filter(|exit| self.state.held(GOLD) > 0 && exits.contains(exit))) {
            (Some(Noun::Door(named)), _) => exits.retain(|&exit| exit == named),
            (_, Some(exit)) => exits = vec![exit],
            (_, None) => {}
        }
        let keeper = |exit: &Exit| {
            self.trolls_met(Some(*exit))
                .into_iter()
                .find(|&id| self.character(id).habit == Habit::Post && self.dials.shift == 0)
        };
        let first_keeper = exits.iter().find_map(keeper);
        exits.retain(|exit| keeper(exit).is_none());
        match first_keeper {
            Some(id) if exits.is_empty() => Err(RogueRefusal::WillNotMove(id).into()),
            _ if exits.is_empty() => Err(Refusal::AlreadyClear),
            _ if self.is_unsafe_to_wait() => Err(RogueRefusal::UnsafeToWait.into()),
            _ => Ok(Intent::Do(Action::WaitUntilClear(exits))),
        }
    }
}
