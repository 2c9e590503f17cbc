//! What the player can know, as JSON fields and as the full screen's panes. No square's place is in it.

use serde::Serialize;

use super::Expedition;
use super::clues::{Cross, LINE, Sign, Way, line};
use super::dials::Dials;
use super::knowledge::Side;
use super::part::Part;
use super::prose::duration;
use super::state::Stage;
use crate::engine::play::{Panes, Terms, View};
use crate::engine::sort::SortOn;
use crate::engine::text::{Prose, Tone, figure};
use crate::quests::wager::{Foe, Stake};
use crate::quests::wilds::land::{Ground, MARKS, Square, band};

const CLOSENESS: [&str; 3] = ["getting close", "some way off", "not at all close"];
/// The panes list so many hamlets.
const HAMLETS_SHOWN: usize = 2;

/// The fields that give a place on the other levels. They are always null.
#[derive(Clone, Copy, Default, Serialize)]
struct NoCoordinates {
    north: (),
    east: (),
}

/// How something lies from the player.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Lie {
    pub(super) distance: i32,
    pub(super) bearing: Option<Way>,
    /// Whether it is on that very bearing.
    pub(super) due: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Town,
    Hamlet,
    Beast,
}

#[derive(Clone, Serialize)]
pub(super) struct Sighted {
    pub(super) kind: Kind,
    pub(super) name: String,
    #[serde(flatten)]
    pub(super) lie: Lie,
    #[serde(flatten)]
    coordinates: NoCoordinates,
    pub(super) part: Part,
    /// A beast's hit points, and what its map leads to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) hp: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) keeps: Option<Prize>,
    /// The maps in hand that a hamlet has a rumour of.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) rumours: Vec<&'static str>,
}

#[derive(Clone, Copy, Serialize)]
pub(super) struct Prize {
    pub(super) part: Part,
    pub(super) points: i64,
    pub(super) weight: i64,
    /// How many places it could be.
    pub(super) places: usize,
}

/// A map in hand.
#[derive(Clone, Serialize)]
pub(super) struct Clue {
    pub(super) map: &'static str,
    #[serde(flatten)]
    pub(super) prize: Prize,
    closeness: &'static str,
    pub(super) landmark: Ground,
    pub(super) signs: Vec<Sign>,
    pub(super) cross: Cross,
    /// The way from its landmark to the nearest look-alike.
    neighbour: Option<Way>,
    pub(super) rumours: usize,
    pub(super) suspects: Vec<Suspect>,
    /// Only for the part that the player is in.
    pub(super) unseen: Vec<Unseen>,
}

#[derive(Clone, Serialize)]
pub(super) struct Suspect {
    pub(super) name: String,
    #[serde(flatten)]
    pub(super) lie: Lie,
    /// The one sign that shows from afar, once it has been sighted.
    pub(super) near: Option<Ground>,
    /// These are known once it has been visited. `line` goes the way of the map's cross.
    pub(super) signs: Option<Vec<Sign>>,
    pub(super) line: Option<[Ground; LINE]>,
}

#[derive(Clone, Copy, Serialize)]
pub(super) struct Unseen {
    pub(super) way: Way,
    pub(super) plots: usize,
    /// As a crow flies.
    pub(super) distance: i32,
}

#[derive(Clone, Serialize)]
pub(super) struct Status {
    pub(super) hp: i64,
    pub(super) full_hp: i64,
    maps: usize,
    pub(super) treasures: usize,
    pub(super) carried: usize,
    pub(super) home_points: i64,
    pub(super) carried_points: i64,
    pub(super) weight: i64,
    pub(super) coins: i64,
    day: i64,
    pub(super) hours: i64,
    pub(super) season: i64,
    pub(super) hours_home: i64,
    pub(super) snow: i64,
    #[serde(flatten)]
    coordinates: NoCoordinates,
    pub(super) part: Part,
    #[serde(flatten)]
    pub(super) foe: Option<Foe>,
    pub(super) clues: Vec<Clue>,
    #[serde(flatten)]
    pub(super) terms: Terms,
    pub(super) traits: Dials,
    /// What `traits` would be with each kit on offer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) kit_traits: Vec<Dials>,
}

impl Status {
    /// Whether what is at home and in the pack would win.
    pub(super) fn has_enough(&self) -> bool {
        self.treasures + self.carried >= self.traits.quota as usize
    }

    /// Whether a beast could be fought with no risk of death, after a rest if need be.
    pub(super) fn can_fight(&self, beast: &Sighted) -> bool {
        beast.hp.is_some_and(|hp| Stake::SURVIVABLE.against(hp, 0) < self.hp.max(self.full_hp))
    }
}

impl Expedition {
    pub(super) fn lie_of(&self, square: Square) -> Lie {
        let offset = square - self.state.at;
        let (distance, bearing) = (offset.length(), Way::of(offset));
        Lie { distance, bearing, due: bearing.is_some_and(|way| way.step() * distance == offset) }
    }

    pub(super) fn closeness(&self, map: usize) -> &'static str {
        CLOSENESS[band(self.deal.maps[map].decoy, self.state.at)]
    }

    pub(super) fn mark(&self, map: usize) -> &'static str {
        MARKS[self.deal.maps[map].mark]
    }

    fn prize(&self, map: usize) -> Prize {
        let (part, places) = (self.deal.maps[map].part, self.places_left(map).len());
        Prize { part, points: self.worth(map), weight: self.weight(map), places }
    }

    fn clue(&self, map: usize) -> Clue {
        let (landmark, cross) = (self.deal.landmark(map), self.deal.maps[map].cross);
        let suspect = |nth: usize| {
            let (place, is_visited) = (&self.deal.places[nth], self.has_visited(nth));
            Suspect {
                name: place.name.clone(),
                lie: self.lie_of(place.at),
                near: self.glimpse(nth),
                signs: is_visited.then(|| place.signs.clone()),
                line: is_visited.then(|| line(&self.deal.country, place.at, cross.way)),
            }
        };
        let unseen = |Side { way, plots, middle }| Unseen { way, plots, distance: self.state.at.span(middle).isqrt() };
        let sides = if self.local_map() == Some(map) { self.unseen_sides(map) } else { Vec::new() };
        Clue {
            map: self.mark(map),
            prize: self.prize(map),
            closeness: self.closeness(map),
            landmark: landmark.ground,
            signs: landmark.signs.clone(),
            cross,
            neighbour: self.deal.way_to_neighbour(map),
            rumours: self.rumours_of(map),
            suspects: self.suspects(map).into_iter().map(suspect).collect(),
            unseen: sides.into_iter().map(unseen).collect(),
        }
    }

    /// The hamlets that have a rumour of some map in hand, nearest first.
    pub(super) fn useful_hamlets(&self) -> Vec<usize> {
        self.nearest_first(self.hamlets().filter(|&hamlet| self.held().any(|map| self.has_rumour(hamlet, map))))
    }

    fn sighted(&self) -> Vec<Sighted> {
        let thing = |kind, name: &str, at: Square| Sighted {
            kind,
            name: name.to_owned(),
            lie: self.lie_of(at),
            coordinates: NoCoordinates::default(),
            part: Part::of(at),
            hp: None,
            keeps: None,
            rumours: Vec::new(),
        };
        let hamlet = |nth: usize| Sighted {
            rumours: self.held().filter(|&map| self.has_rumour(nth, map)).map(|map| self.mark(map)).collect(),
            ..thing(Kind::Hamlet, &self.deal.places[nth].name, self.deal.places[nth].at)
        };
        let beast = |nth: usize| {
            let keeper = &self.deal.keepers[nth];
            let keeps = Some(self.prize(keeper.map));
            Sighted { hp: Some(keeper.hp), keeps, ..thing(Kind::Beast, self.beast_name(nth), keeper.at) }
        };
        let town = thing(Kind::Town, "Moonhaven", Square::HOME);
        [town]
            .into_iter()
            .chain(self.useful_hamlets().into_iter().map(hamlet))
            .chain(self.keepers().map(beast))
            .collect()
    }

    pub(super) fn seen(&self) -> View<Sighted, Status> {
        let state = &self.state;
        let points = |stage| state.maps_that_are(stage).map(|map| self.worth(map)).sum();
        let on_offer = self.draw.offered.iter().filter(|_| state.kit.is_none());
        let foe = |keeper| Foe { foe: self.beast_name(keeper).to_owned(), foe_hp: self.deal.keepers[keeper].hp };
        let status = Status {
            hp: state.hp,
            full_hp: self.full_hp(&self.dials),
            maps: state.count(Stage::Held),
            treasures: state.count(Stage::Home),
            carried: state.count(Stage::Carried),
            home_points: points(Stage::Home),
            carried_points: points(Stage::Carried),
            weight: self.load(),
            coins: self.coins(),
            day: self.day(),
            hours: state.hours,
            season: state.season,
            hours_home: self.hours_home(state.at),
            snow: self.risk(0, state.at),
            coordinates: NoCoordinates::default(),
            part: Part::of(state.at),
            foe: self.foe().map(foe),
            clues: self.held().map(|map| self.clue(map)).collect(),
            terms: self.draw.terms(state.kit),
            traits: self.dials,
            kit_traits: on_offer.map(|&kit| self.deal.dials(&self.draw, Some(kit))).collect(),
        };
        let treasures = state.maps_that_are(Stage::Carried).map(|map| self.treasure_name(map).to_owned());
        View {
            inventory: self.held().map(|map| self.map_name(map)).chain(treasures).collect(),
            here: self.sighted(),
            status,
        }
    }

    pub(super) fn tell_panes(&self) -> Panes {
        let state = &self.state;
        let map = |map: usize| format!("{} {}", Tone::Noun.mark(self.mark(map)), self.deal.maps[map].part.short());
        let treasures = state.maps_that_are(Stage::Carried).map(|map| Tone::Gold.mark(self.treasure_name(map)));
        let row = |name: String, at: Square| {
            let Lie { distance, bearing, .. } = self.lie_of(at);
            let note = bearing.map_or("here".to_owned(), |way| format!("{distance} sq {}", way.short()));
            (Prose::from(name), Prose::from(note))
        };
        let place = |tone: Tone, nth: usize| row(tone.mark(&self.deal.places[nth].name), self.deal.places[nth].at);
        let suspects = self.map_in_hand().map(|map| self.suspects(map)).unwrap_or_default();
        let suspects =
            suspects.into_iter().map(|nth| place(if self.has_visited(nth) { Tone::Aside } else { Tone::Noun }, nth));
        let hamlets = self.useful_hamlets().into_iter().take(HAMLETS_SHOWN).map(|nth| place(Tone::Place, nth));
        let mut keepers: Vec<usize> = self.keepers().collect();
        keepers.sort_on(|&nth| state.at.span(self.deal.keepers[nth].at));
        let beasts =
            keepers.into_iter().map(|nth| row(Tone::Danger.mark(self.beast_name(nth)), self.deal.keepers[nth].at));
        let home = match (self.risk(0, state.at), self.hours_home(state.at)) {
            (0, 0) => None,
            (0, hours) => Some(format!("home {}", duration(hours))),
            (risk, _) => Some(Tone::Danger.mark(format!("snow {risk}%"))),
        };
        let season = if self.day() > state.season { ", snow due".to_owned() } else { format!("/{}", state.season) };
        let status = [
            Some(Tone::Place.mark(format!("day {}{season}", self.day()))),
            home,
            self.leg.is_none().then(|| format!("{} hp", state.hp)),
            Some(Tone::Gold.mark(format!("loot home {}/{}", state.count(Stage::Home), self.quota()))),
        ];
        Panes {
            inventory_title: format!("Pack, {}", figure(self.coins() as usize, "coin")),
            inventory: self.held().map(map).chain(treasures).map(Prose::from).collect(),
            here: suspects.chain(hamlets).chain(beasts).collect(),
            status: status.into_iter().flatten().map(Prose::from).collect(),
            ..Panes::default()
        }
    }
}
