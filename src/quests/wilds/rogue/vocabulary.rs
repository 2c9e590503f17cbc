//! What can be named on this level, and what the prompt is told of its verbs and nouns.

use super::Expedition;
use super::prose::goal;
use super::state::Stage;
use super::verbs::{TABLE, Verb};
use crate::engine::play::{KitId, Vocabulary};
use crate::engine::prompt::{Sort, VerbTable, key};
use crate::quests::compass::COMPASS;
use crate::quests::wager::is_a_stake;
use crate::quests::wilds::land::{Line, MARKS};
use crate::quests::wilds::words::legs::{is_a_way, legs};
use crate::quests::wilds::words::nouns::{self, Noun as Common};

const RUMOUR: [&str; 5] = ["rumour", "rumours", "rumor", "rumors", "gossip"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Noun {
    /// One that every level has.
    Common(Common),
    Place(usize),
    Rumour,
    Kit(KitId),
}

impl Expedition {
    fn known_places(&self) -> impl Iterator<Item = usize> {
        (0..self.deal.places.len()).filter(|&place| self.knows(place))
    }

    /// By its own word, alone or with its kind: "crook", "crook bridge".
    fn place_named(&self, phrase: &str) -> Option<usize> {
        let word = phrase.split(' ').next()?;
        let place = self.deal.places.iter().position(|place| place.word == word)?;
        (self.knows(place) && (word == phrase || self.deal.places[place].name.eq_ignore_ascii_case(phrase)))
            .then_some(place)
    }

    /// A name from the world's file comes before a place's.
    pub(super) fn nouns_for(&self, phrase: &str) -> Vec<Noun> {
        if let Some(kit) = self.draw.kit_named(phrase, self.state.kit) {
            return vec![Noun::Kit(kit)];
        }
        if RUMOUR.contains(&phrase) {
            return vec![Noun::Rumour];
        }
        let mut common = nouns::named(&self.keys, phrase);
        let is_dealt = |noun: &Common| self.deal.maps.iter().any(|map| *noun == Common::Treasure(map.treasure));
        if common.iter().any(is_dealt) {
            common.retain(is_dealt);
        }
        let place = self.place_named(phrase).filter(|_| common.is_empty());
        common.into_iter().map(Noun::Common).chain(place.map(Noun::Place)).collect()
    }

    pub(super) fn map_name(&self, map: usize) -> String {
        format!("{} map", self.mark(map))
    }

    pub(super) fn beast_name(&self, keeper: usize) -> &str {
        &self.wilds.beasts[self.deal.keepers[keeper].kind].name
    }
}

impl Vocabulary for Expedition {
    type Verb = Verb;
    type Noun = Noun;

    fn verbs() -> &'static VerbTable<Verb> {
        &TABLE
    }

    fn goal(&self) -> String {
        self.leg.map_or_else(|| goal(self.quota()), |leg| leg.tell_goal(self))
    }

    fn nouns(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        let drawn = self.wilds.drawn_as(phrase).take_while(|_| verb == Some(Verb::Examine));
        let drawn: Vec<Noun> = drawn.map(|ground| Noun::Common(Common::Ground(ground))).collect();
        if drawn.is_empty() { self.nouns_for(phrase) } else { drawn }
    }

    fn longest_noun(&self) -> usize {
        self.keys.iter().map(|(_, name)| name.split(' ').count()).fold(3, usize::max)
    }

    fn name(&self, noun: Noun) -> String {
        match noun {
            Noun::Common(noun) => noun.name(&self.wilds),
            Noun::Place(place) => self.deal.places[place].name.clone(),
            Noun::Rumour => RUMOUR[0].to_owned(),
            Noun::Kit(kit) => self.draw.kit(kit).name.clone(),
        }
    }

    fn vocabulary(&self) -> Vec<&str> {
        let marks = self.held().map(|map| MARKS[self.deal.maps[map].mark]);
        let places = self.known_places().map(|place| self.deal.places[place].word.as_str());
        let mut words: Vec<&str> = nouns::fixed_words().chain(marks).chain([RUMOUR[0]]).collect();
        words.extend(places.chain(self.keys.iter().flat_map(|(_, name)| name.split(' '))));
        words
    }

    fn scenery(&self) -> Vec<(String, String)> {
        let description = &self.wilds.terrain(self.deal.country.at(self.state.at)).description;
        vec![(description.clone(), description.clone())]
    }

    fn verb_for(&self, noun: Noun) -> Verb {
        match noun {
            Noun::Common(Common::Direction(way)) => Verb::Head(way),
            Noun::Common(Common::AnyMap) => Verb::Maps,
            _ => Verb::Examine,
        }
    }

    /// "4S 6E"
    fn adopts(&self, clause: &str) -> Option<Verb> {
        legs(&key(clause)).is_ok().then_some(Verb::Go)
    }

    fn sort(&self, noun: Noun) -> Sort {
        match noun {
            Noun::Common(noun) => noun.sort(),
            Noun::Place(_) | Noun::Rumour | Noun::Kit(_) => Sort::Thing,
        }
    }

    fn sort_of(&self, verb: Option<Verb>, phrase: &str) -> Option<Sort> {
        let noun = || self.nouns(verb, phrase).first().map(|&noun| self.sort(noun));
        is_a_way(phrase, matches!(verb, Some(Verb::Go | Verb::Head(_)))).then_some(Sort::Way).or_else(noun)
    }

    fn is_plural(&self, phrase: &str) -> bool {
        matches!(phrase, "maps" | "treasures")
    }

    fn is_a_figure(&self, words: &str) -> bool {
        is_a_stake(words)
    }

    fn answer(&self, _: Noun) -> Option<String> {
        Some(match self.foe() {
            Some(keeper) => format!("The {} puts one foot on its map, and waits.", self.beast_name(keeper)),
            None => "No beast is near enough to hear you.".to_owned(),
        })
    }

    fn completions(&self, verb: Verb) -> Vec<String> {
        let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<String>>();
        let maps = || self.held().map(|map| self.mark(map).to_owned()).collect::<Vec<String>>();
        let beasts = || self.keepers().map(|keeper| self.beast_name(keeper).to_owned()).collect::<Vec<String>>();
        let places = || {
            let places =
                self.nearest_first(self.held().flat_map(|map| self.suspects(map)).chain(self.useful_hamlets()));
            places.into_iter().map(|place| self.deal.places[place].word.clone()).collect::<Vec<String>>()
        };
        let sides = self.local_map().into_iter().flat_map(|map| self.unseen_sides(map));
        let treasures = self.state.maps_that_are(Stage::Carried).map(|map| self.treasure_name(map).to_owned());
        let lines = Line::ALL.into_iter().filter(|&line| self.nearest_on(line).is_some());
        match verb {
            Verb::Kit if self.state.kit.is_none() => self.draw.kit_names(),
            Verb::Read | Verb::Ask => maps(),
            Verb::Compare => [words(&["aloud", "picture"]), maps()].concat(),
            Verb::Seek => sides.map(|side| side.way.name().to_owned()).chain(maps()).collect(),
            Verb::Go => [places(), words(&["home"]), words(&COMPASS.map(|(name, ..)| name))].concat(),
            Verb::Follow => lines.map(|line| line.name().to_owned()).collect(),
            Verb::Hunt => beasts(),
            Verb::Examine => [places(), beasts(), treasures.collect()].concat(),
            _ => Vec::new(),
        }
    }

    /// A refusal never gives a step of the search away.
    fn suggestion(&self) -> String {
        match self.draw.offered.first() {
            Some(&kit) if self.state.kit.is_none() => self.draw.kit_command(kit),
            _ if self.foe().is_some() => "odds".to_owned(),
            _ if self.local_map().is_some() => "view".to_owned(),
            _ => "maps".to_owned(),
        }
    }
}
