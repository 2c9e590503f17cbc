//! What the player means by walking, going, opening and closing.

use super::{Intent, Look, Meaning, Noun, Refusal, RogueRefusal, which};
use crate::engine::prompt::{Amount, Phrase, Pick};
use crate::engine::sort::SortOn;
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{Action, Errand, Exit, KindId, PlaceId, Target};

impl MazeGame {
    pub(super) fn move_to(&self, phrase: Phrase<Noun>) -> Meaning {
        match phrase.noun {
            Some(Noun::Place(place)) => self.journey(place),
            Some(_) => Ok(Intent::Do(Action::Walk(self.target(phrase)?))),
            None => which("moveTo {}", self.in_sight()),
        }
    }

    pub(super) fn exit(&self) -> Meaning {
        match self.doors_at_hand()[..] {
            [] => Err(Refusal::NotAtDoor),
            [exit] => self.through(exit),
            ref exits => which("go {}", exits.iter().copied().map(Noun::Door)),
        }
    }

    pub(super) fn go(&self, phrase: Phrase<Noun>) -> Meaning {
        match phrase.noun {
            Some(Noun::Place(_) | Noun::Kind(_)) => self.move_to(phrase),
            // "walk three paces": within a place, there is no need.
            None if matches!(phrase.amount, Some(Amount::Count(_))) => Ok(Intent::Look(Look::Pacing)),
            // "closer to door C"
            Some(Noun::Door(_)) if phrase.pick == Some(Pick::Near) => self.move_to(phrase),
            _ => self.through(self.door_meant(phrase, self.door_chosen(), "go {}", self.here().exits.clone())?),
        }
    }

    /// By a door not yet tried, or failing that by any but the way in.
    pub(super) fn onward(&self) -> Meaning {
        let others = || {
            self.here()
                .exits
                .iter()
                .copied()
                .filter(|&exit| Some(exit) != self.state.came_by && self.state.bar(exit).is_none())
        };
        let untried: Vec<Exit> = others().filter(|exit| !self.state.tried.contains(&exit.door())).collect();
        let choices = if untried.is_empty() { others().collect() } else { untried };
        if choices.is_empty() { Err(Refusal::DeadEnd) } else { which("go {}", choices.into_iter().map(Noun::Door)) }
    }

    pub(super) fn back(&self) -> Meaning {
        let exit = self.state.came_by.ok_or(Refusal::NoWayBack)?;
        match self.is_rogue() {
            true if self.standoff_troll().is_some() || self.state.bar(exit).is_some() => self.through(exit),
            true => self.journey(self.maze.beyond(exit).place),
            false => self.set_out(vec![exit]),
        }
    }

    pub(super) fn open_intent(&self, phrase: Phrase<Noun>) -> Meaning {
        let is_shut = |exit: &Exit| self.state.bar(*exit).is_some();
        let shut: Vec<Exit> = self.here().exits.iter().copied().filter(is_shut).collect();
        let exit = if shut.is_empty() {
            self.door_meant(phrase, self.door_chosen(), "open {}", self.here().exits.clone())?
        } else {
            self.door_meant(phrase, self.doors_at_hand().into_iter().find(is_shut), "open {}", shut)?
        };
        match self.state.bar(exit) {
            // Not worth a life.
            None if self.state.standoff.is_some() => Err(Refusal::AlreadyOpen(exit)),
            None => Ok(Intent::Do(Action::Walk(Target::Door(exit)))),
            Some(_) if !self.can_open(exit) => Err(Refusal::NeedsTool(exit)),
            Some(_) => Ok(Intent::Do(Action::Open(exit))),
        }
    }

    pub(super) fn close_intent(&self, phrase: Phrase<Noun>, potion: Option<KindId>) -> Meaning {
        let at_hand = self.doors_at_hand();
        let at = at_hand.first().copied().filter(|_| at_hand.len() == 1);
        let exit = self.door_meant(phrase, at, "close {}", self.here().exits.clone())?;
        match (self.state.bar(exit), potion) {
            (Some(_), _) => Err(Refusal::Shut(exit)),
            (None, None) => Err(Refusal::NeedsPotion(exit)),
            (None, Some(potion)) => Ok(Intent::Do(Action::Close(exit, potion))),
        }
    }

    /// The door that the player has walked up to, rather than come in by.
    fn door_chosen(&self) -> Option<Exit> {
        self.state.at_door.filter(|&exit| Some(exit) != self.state.came_by && self.doors_at_hand() == [exit])
    }

    /// The door that `phrase` names, else `obvious`, else a question.
    fn door_meant(
        &self,
        phrase: Phrase<Noun>,
        obvious: Option<Exit>,
        pattern: &str,
        choices: Vec<Exit>,
    ) -> Result<Exit, Refusal> {
        let phrase = match (phrase.noun, phrase.pick, obvious) {
            (Some(noun @ (Noun::Kind(_) | Noun::Place(_))), ..) => return Err(Refusal::NotADoor(noun)),
            (Some(Noun::Door(_)), ..) => phrase,
            (_, Some(_), _) => Phrase { noun: Some(Noun::AnyDoor), ..phrase },
            (_, None, Some(exit)) => Phrase { noun: Some(Noun::Door(exit)), ..phrase },
            (_, None, None) if choices.is_empty() => return Err(Refusal::NoTarget),
            (_, None, None) => return which(pattern, choices.into_iter().map(Noun::Door)),
        };
        match self.target(phrase)? {
            Target::Door(exit) => Ok(exit),
            _ => Err(Refusal::NoTarget),
        }
    }

    fn through(&self, exit: Exit) -> Meaning {
        self.within_reach(Target::Door(exit))?;
        let beyond = self.maze.beyond(exit).place;
        match self.state.bar(exit) {
            _ if self.turns_until_flood(beyond) <= 1 && self.is_rogue() => Err(RogueRefusal::TooLate(beyond).into()),
            Some(_) => Err(Refusal::Shut(exit)),
            None => Ok(Intent::Do(Action::Go(exit))),
        }
    }

    fn journey(&self, place: PlaceId) -> Meaning {
        if self.is_rogue() {
            return self.errand_intent(Errand::Go(place));
        }
        self.set_out(self.route_to(place).ok_or(Refusal::NoKnownWay(place))?)
    }

    fn set_out(&self, route: Vec<Exit>) -> Meaning {
        let &first = route.first().ok_or(Refusal::AlreadyThere)?;
        self.check_first_door(first)?;
        Ok(Intent::Do(Action::Travel(route)))
    }

    /// Refuses a journey that would stop before it had begun.
    pub(super) fn check_first_door(&self, exit: Exit) -> Result<(), Refusal> {
        self.through(exit)?;
        self.hazard(exit).map_or(Ok(()), |hazard| Err(Refusal::Hazard(exit, hazard)))
    }

    /// Nearest first; of two as near, the one last walked to.
    pub(super) fn doors_by_distance(&self) -> Vec<Exit> {
        let mut exits = self.here().exits.clone();
        exits.sort_on(|&exit| (self.distance(Target::Door(exit)), Some(exit) != self.state.at_door));
        exits
    }
}
