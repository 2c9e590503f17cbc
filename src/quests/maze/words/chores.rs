//! What the player means by `scout`, `haul` and `wait until clear`.

use super::{Intent, Meaning, Noun, Refusal, RogueRefusal};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{Action, Errand, GOLD};

impl MazeGame {
    pub(super) fn scout_intent(&self) -> Meaning {
        let first = self.scouting_door().ok_or(Refusal::NothingToScout)?;
        if self.is_rogue() {
            return self.errand_intent(Errand::Scout);
        }
        self.check_first_door(first)?;
        Ok(Intent::Do(Action::Scout))
    }

    pub(super) fn haul_intent(&self) -> Meaning {
        let home = self.maze.home;
        let route = self.route_to(home).ok_or(Refusal::NoKnownWay(home))?;
        match route.first() {
            Some(_) if self.is_rogue() => return self.errand_intent(Errand::Haul),
            Some(&first) => self.check_first_door(first)?,
            None if self.state.held(GOLD) == 0 => return Err(Refusal::NothingToHaul),
            None => {}
        }
        Ok(Intent::Do(Action::Haul(route)))
    }

    /// For the door that is named, or that holds up an errand, or that leads home with gold. Else for every door.
    pub(super) fn wait_until_clear_intent(&self, noun: Option<Noun>) -> Meaning {
        let mut exits = self.unclear_doors();
        let homeward = self.route_to(self.maze.home).and_then(|route| route.first().copied());
        let likeliest = self.door_held_up_at().or(homeward.filter(|_| self.state.held(GOLD) > 0));
        match (noun, likeliest.filter(|exit| exits.contains(exit))) {
            (Some(Noun::Door(named)), _) => exits.retain(|&exit| exit == named),
            (_, Some(exit)) => exits = vec![exit],
            (_, None) => {}
        }
        match () {
            () if self.standoff_troll().is_some() => Err(RogueRefusal::InStandoff.into()),
            () if exits.is_empty() => Err(Refusal::AlreadyClear),
            () if self.is_rogue() && self.turns_until_clear(&exits).is_none() => {
                Err(RogueRefusal::WaitingIsNoUse.into())
            }
            () => Ok(Intent::Do(Action::WaitUntilClear(exits))),
        }
    }
}
