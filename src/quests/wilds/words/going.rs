//! What a command to travel means: legs, a place counted from Moonhaven, or something named.

use crate::engine::play::Command;
use crate::engine::prompt::{Amount, is_function_word};
use crate::quests::wilds::WildsGame;
use crate::quests::wilds::land::{Ground, Line, Map, STAGE, Square};
use crate::quests::wilds::rules::{Action, Errand};
use crate::quests::wilds::words::legs::{BadWay, LONGEST_LEG, legs, words_of};
use crate::quests::wilds::words::nouns::Noun;
use crate::quests::wilds::words::verbs::Verb;
use crate::quests::wilds::words::{Intent, Look, Meaning, Refusal, amount_of, nouns_of};

impl WildsGame {
    pub(crate) fn going(&self, command: &Command<Self>) -> Meaning {
        let head = if let Verb::Head(way) = command.verb { Some(way) } else { None };
        let words = words_of(command, head, |noun| self.name_of(noun));
        let plain: Vec<&str> = words.split(' ').filter(|&word| !is_function_word(word) && word != "back").collect();
        match self.nouns_for(&plain.join(" "))[..] {
            _ if words == "back" => return self.walk_to(self.state.came_from, Errand::Place),
            [Noun::Direction(_)] => {}
            [noun] => return self.going_to(noun),
            _ => {}
        }
        let legs = legs(&words).map_err(Refusal::Way)?;
        if command.verb == Verb::GoTo && legs.iter().all(|(_, far)| far.is_some()) {
            let step =
                |at: Square, &(way, far): &(usize, Option<usize>)| at + Square::step(way) * far.unwrap_or(0) as i32;
            let goal = legs.iter().fold(Square::HOME, step);
            return if self.country.mainland[goal] {
                self.walk_to(goal, Errand::Place)
            } else {
                Err(Refusal::NoFooting(goal))
            };
        }
        let legs: Vec<(usize, usize)> = legs.into_iter().map(|(way, far)| (way, far.unwrap_or(1))).collect();
        match self.country.stride(self.state.at, &legs) {
            (path, sea) if path.is_empty() => Err(Refusal::Way(sea.map_or(BadWay::WhichWay, BadWay::Sea))),
            (path, sea) => Ok(Intent::Do(Action::Walk(path, Errand::Stride(sea)))),
        }
    }

    pub(crate) fn walk_to(&self, goal: Square, errand: Errand) -> Meaning {
        if goal == self.state.at {
            return Err(Refusal::AlreadyThere);
        }
        Ok(Intent::Do(Action::Walk(self.way_to(goal), errand)))
    }

    pub(crate) fn seeking(&self, map: Map) -> Meaning {
        self.walk_to(self.landfall(map.district), Errand::Seek(map))
    }

    pub(crate) fn going_to(&self, noun: Noun) -> Meaning {
        let unseen = || Refusal::NotInSight(self.name_of(noun));
        let held = self
            .state
            .map_in_hand()
            .into_iter()
            .chain(self.state.maps())
            .find(|&map| noun.covers(crate::quests::wilds::state::Item::Map(map)));
        let dropped = self.state.lying.iter().filter(|&&(_, item)| noun.covers(item));
        if let Some(map) = held {
            return self.seeking(map);
        }
        if let Some(goal) = dropped.map(|&(at, _)| at).min_by_key(|&at| self.state.at.span(at)) {
            return self.walk_to(goal, Errand::Place);
        }
        match noun {
            Noun::Home | Noun::Ground(Ground::Town) => self.walk_to(Square::HOME, Errand::Home),
            Noun::AnyBeast | Noun::Beast(_) => {
                let kind = if let Noun::Beast(kind) = noun { Some(kind) } else { None };
                let lair = self.quarry(kind).ok_or(Refusal::NoQuarry(kind))?;
                match self.foe() {
                    Some(foe) if foe == lair => Ok(Intent::Look(Look::Odds(lair))),
                    _ => self.walk_to(lair.at, Errand::Hunt),
                }
            }
            Noun::Coast | Noun::Ground(Ground::Ocean | Ground::Shallows) => {
                self.walk_to(self.nearest_on(Line::Coast).ok_or_else(unseen)?, Errand::Place)
            }
            Noun::Ground(ground) => self.walk_to(self.nearest_ground(ground).ok_or_else(unseen)?, Errand::Place),
            Noun::AnyMap | Noun::AnyTreasure if self.state.maps().next().is_none() => Err(Refusal::NoMap),
            Noun::AnyTreasure => self.going_to(Noun::AnyMap),
            Noun::Map(_) | Noun::Treasure(_) => Err(Refusal::NotHere(noun)),
            _ => Err(Refusal::Way(BadWay::WhichWay)),
        }
    }

    pub(crate) fn following(&self, command: &Command<Self>) -> Meaning {
        let nouns = nouns_of(command);
        let underfoot = || Line::ALL.into_iter().find(|&line| self.nearest_on(line) == Some(self.state.at));
        let named = nouns.iter().find_map(|noun| noun.line());
        let is_way = |noun: &Noun| matches!(noun, Noun::Direction(_) | Noun::Land);
        let line = named.or_else(|| underfoot().filter(|_| nouns.iter().all(is_way))).ok_or(Refusal::FollowWhat)?;
        let start = self.nearest_on(line).ok_or_else(|| Refusal::NotInSight(line.name().to_owned()))?;
        let squares = match amount_of(command) {
            Some(Amount::Count(far)) if far > LONGEST_LEG => return Err(Refusal::Way(BadWay::TooFar)),
            Some(Amount::Count(0)) => return Err(Refusal::AlreadyThere),
            Some(Amount::Count(far)) => far,
            Some(Amount::All) => LONGEST_LEG,
            None => STAGE,
        };
        let asked = nouns.iter().find_map(|&noun| match noun {
            Noun::Direction(way) => Some(Square::step(way)),
            Noun::Home => Some(Square::HOME - start),
            _ => None,
        });
        let branch = self.country.follow(line, start, squares, asked, self.state.heading);
        let branch = branch.map_err(|ways| Refusal::Way(BadWay::NoBranch(line, ways)))?;
        Ok(Intent::Do(Action::Walk([self.way_to(start), branch].concat(), Errand::Along(line))))
    }
}
