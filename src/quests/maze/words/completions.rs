//! The nouns that make sense here, for questions and for completion.

use super::{Noun, Verb};
use crate::engine::sort::SortOn;
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{KindId, PlaceId, tally};

impl MazeGame {
    pub(crate) fn kinds_held(&self) -> Vec<KindId> {
        tally(self.state.hands.iter().map(|item| item.kind)).into_iter().map(|(kind, _)| kind).collect()
    }

    pub(super) fn foes(&self) -> Vec<Noun> {
        tally(self.company().map(|creature| creature.kind)).into_iter().map(|(kind, _)| Noun::Kind(kind)).collect()
    }

    fn things(&self) -> Vec<Noun> {
        self.items_in_sight().into_iter().map(|(kind, _)| Noun::Kind(kind)).collect()
    }

    /// Every kind and every door in this place.
    pub(super) fn in_sight(&self) -> Vec<Noun> {
        [self.things(), self.foes(), self.here().exits.iter().copied().map(Noun::Door).collect()].concat()
    }

    /// The places that can be got to in time, those with gold first.
    fn places_worth_a_trip(&self) -> Vec<PlaceId> {
        let mut places: Vec<PlaceId> = self.dry_ways().iter().skip(1).map(|way| way.place).collect();
        places.sort_on(|place| !self.state.rogue.ledger.contains_key(place));
        places
    }

    pub(crate) fn completions_for(&self, verb: Verb) -> Vec<String> {
        let names = |nouns: Vec<Noun>| -> Vec<String> { nouns.into_iter().map(|noun| self.name_of(noun)).collect() };
        let held = || names(self.kinds_held().into_iter().map(Noun::Kind).collect());
        let doors = |open: bool| {
            let mut exits = self.here().exits.clone();
            exits.retain(|&exit| self.state.bar(exit).is_none() == open);
            exits.sort_on(|exit| self.state.tried.contains(&exit.door()));
            let labels = exits.iter().map(|&exit| self.maze.label(exit).to_owned());
            labels.chain(exits.iter().map(|&exit| self.name_of(Noun::Door(exit)))).collect::<Vec<_>>()
        };
        let places = || {
            let known = if self.is_rogue() {
                self.places_worth_a_trip()
            } else {
                self.known_places().into_iter().skip(1).map(|(place, _)| place).collect()
            };
            let known = known.into_iter().map(|place| self.maze.places[place].name.clone());
            (!self.is_home()).then(|| "home".to_owned()).into_iter().chain(known).collect::<Vec<_>>()
        };
        let with_all = |names: Vec<String>| {
            let every = names.iter().map(|name| format!("all {name}"));
            names.iter().cloned().chain(names.first().map(|_| "all".to_owned())).chain(every).collect()
        };
        match verb {
            Verb::Go | Verb::Leave => [doors(true), places()].concat(),
            Verb::MoveTo => [names(self.in_sight()), places()].concat(),
            Verb::Take | Verb::PickUp => with_all(names(self.things())),
            Verb::Drop => with_all(held()),
            Verb::Throw => {
                let targets = names([self.foes(), self.in_sight()].concat());
                let mut held = held();
                // The likeliest missile is the last kind, not the gold.
                held.reverse();
                held.iter().flat_map(|thing| targets.iter().map(move |target| format!("{thing} at {target}"))).collect()
            }
            Verb::Open => doors(false),
            Verb::Close => doors(true),
            Verb::Examine => [names(self.in_sight()), held()].concat(),
            Verb::Where => {
                let recalled = self.state.seen.values().flat_map(|seen| &seen.items).map(|&(kind, _)| kind);
                let kinds = tally(recalled.chain(self.state.met.keys().copied()));
                [names(kinds.into_iter().map(|(kind, _)| Noun::Kind(kind)).collect()), places()].concat()
            }
            Verb::Loot if self.is_rogue() => places().into_iter().filter(|name| name != "home").collect(),
            Verb::Kit => self.draw.terms(self.state.rogue.kit).kits,
            Verb::Kill => names(self.foes()),
            Verb::Use => held(),
            Verb::Drink => names(
                self.kinds_held().into_iter().filter(|&kind| self.colour(kind).is_some()).map(Noun::Kind).collect(),
            ),
            _ => Vec::new(),
        }
    }
}
