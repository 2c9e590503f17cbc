//! A deal: the seed's country with its places named, and every map that a game can come to.
//!
//! A save holds only the seed, so a change here must come with a new [`VERSION`].

mod lookalikes;
mod names;

use self::names::Names;
use super::clues::{Cross, Sign, Way, signs};
use super::dials::Dials;
use super::part::{FAR, Part, plot_middle};
use crate::engine::play::{Dice, Draw, KitId};
use crate::engine::sort::SortOn;
use crate::quests::wilds::dice;
use crate::quests::wilds::land::generate::generate;
use crate::quests::wilds::land::{Country, DECOY, Ground, Lair, MARKS, Square, everywhere, lairs};
use crate::quests::wilds::tables::Wilds;

pub(super) const VERSION: u32 = 1;
pub(super) const MAPS_IN_HAND: usize = 3;
/// How far from Moonhaven a new hamlet may be, and the least distance between two hamlets.
const HAMLET_RANGE: [i32; 2] = [14, 60];
const HAMLETS_APART: i32 = 20;
/// Squares of bridge that are this near each other are one bridge.
const ONE_BRIDGE: i32 = 2;
/// Any more of the roads' bridges go unnamed, which leaves names for every look-alike.
const MOST_ROAD_BRIDGES: usize = 26;
const FARTHEST_LAIR: i32 = 56;
/// The third map lies within this of the second, and a beast's map within that of its lair, where there is room.
const MAPS_APART: i32 = 80;
const MAP_FROM_LAIR: i32 = 42;

/// A bridge, some ruins, some standing stones or a hamlet.
pub(super) struct Place {
    pub(super) at: Square,
    pub(super) ground: Ground,
    pub(super) name: String,
    /// Its name's own word, as it is typed.
    pub(super) word: String,
    pub(super) signs: Vec<Sign>,
}

pub(super) struct Map {
    /// One of [`MARKS`].
    pub(super) mark: usize,
    pub(super) part: Part,
    /// Each place in that part that has its landmark. The true one is first, and rumours rule out the last ones.
    pub(super) places: Vec<usize>,
    pub(super) cross: Cross,
    pub(super) spot: Square,
    /// What closeness is measured from.
    pub(super) decoy: Square,
    pub(super) treasure: usize,
}

/// A beast that has a map.
pub(super) struct Keeper {
    pub(super) at: Square,
    pub(super) kind: usize,
    pub(super) hp: i64,
    pub(super) map: usize,
}

pub(super) struct Deal {
    pub(super) country: Country,
    pub(super) places: Vec<Place>,
    /// Those that the player starts with come first.
    pub(super) maps: Vec<Map>,
    pub(super) keepers: Vec<Keeper>,
}

struct Dealer<'a> {
    wilds: &'a Wilds,
    deal: Deal,
    dice: Dice,
    names: Names,
    /// The marks that are left.
    marks: Vec<usize>,
}

impl Deal {
    /// Nothing, if the country has no room for three maps.
    pub(super) fn new(wilds: &Wilds, dials: &Dials, seed: u64) -> Option<Self> {
        let country = generate(seed);
        let lairs = lairs(wilds, &country, seed);
        let mut dealer = Dealer::new(wilds, country, dials, seed);
        dealer.deal_hand(dials)?;
        dealer.add_keepers(lairs, dials);
        Some(dealer.deal)
    }

    /// With no beasts. `reach` moves the map out by so many rings of parts.
    pub(super) fn of_one_map(wilds: &Wilds, dials: &Dials, difficulty: i64, seed: u64) -> Option<Self> {
        let mut dealer = Dealer::new(wilds, generate(seed), dials, seed);
        dealer.add_map(dials.lookalikes, difficulty, |part| (part.ring() - 1 - dials.reach as i32).abs())?;
        Some(dealer.deal)
    }

    /// What a draw comes to in this deal, which can't ask for more treasures than it has.
    pub(super) fn dials(&self, draw: &Draw, kit: Option<KitId>) -> Dials {
        let dials = Dials::of(draw, kit);
        Dials { quota: dials.quota.min(self.maps.len() as i64), ..dials }
    }

    /// The place that a map shows.
    pub(super) fn landmark(&self, map: usize) -> &Place {
        &self.places[self.maps[map].places[0]]
    }

    /// The way from that place to the nearest of its look-alikes, if it has any.
    pub(super) fn way_to_neighbour(&self, map: usize) -> Option<Way> {
        let (at, others) = (self.landmark(map).at, self.maps[map].places[1..].iter().map(|&nth| self.places[nth].at));
        Way::of(others.min_by_key(|&other| at.span(other))? - at)
    }

    /// Whether a square is in a plot that a search would take in. No map's landmark is in any other.
    pub(super) fn is_searchable(&self, square: Square) -> bool {
        self.country.mainland[square] && self.country.mainland[plot_middle(square)]
    }
}

impl<'a> Dealer<'a> {
    /// With the places named, and no map yet.
    fn new(wilds: &'a Wilds, country: Country, dials: &Dials, seed: u64) -> Self {
        let mut dice = Dice::new(seed, &[dice::ROGUE_DEAL]);
        let mut marks: Vec<usize> = (0..MARKS.len()).collect();
        dice.shuffle(&mut marks);
        let deal = Deal { country, places: Vec::new(), maps: Vec::new(), keepers: Vec::new() };
        let mut dealer = Self { wilds, deal, names: Names::shuffled(&mut dice), dice, marks };
        dealer.name_what_stands();
        dealer.add_hamlets(dials.hamlets as usize);
        dealer
    }

    fn add_place(&mut self, at: Square, ground: Ground) -> Option<usize> {
        let (word, name) = self.names.take(ground)?;
        self.deal.country.ground[at] = ground;
        self.deal.places.push(Place { at, ground, name, word, signs: signs(&self.deal.country, at) });
        Some(self.deal.places.len() - 1)
    }

    fn is_clear_of(&self, ground: Ground, square: Square, apart: i32) -> bool {
        self.deal.places.iter().all(|place| place.ground != ground || (place.at - square).length() > apart)
    }

    /// The country's own ruins and stones are cleared away, so that each one that is seen is some map's look-alike.
    fn name_what_stands(&mut self) {
        let country = &mut self.deal.country;
        let built: Vec<Square> = everywhere().filter(|&square| country.at(square) >= Ground::Bridge).collect();
        for &square in &built {
            if country.at(square) >= Ground::Ruins {
                let wild = square.neighbours().map(|next| country.at(next)).find(|ground| ground.is_wild());
                country.ground[square] = wild.unwrap_or(Ground::Grass);
            }
        }
        let mut bridges = 0;
        for square in built {
            match self.deal.country.at(square) {
                Ground::Hamlet => drop(self.add_place(square, Ground::Hamlet)),
                Ground::Bridge
                    if bridges < MOST_ROAD_BRIDGES
                        && self.deal.is_searchable(square)
                        && self.is_clear_of(Ground::Bridge, square, ONE_BRIDGE) =>
                {
                    self.add_place(square, Ground::Bridge);
                    bridges += 1;
                }
                _ => {}
            }
        }
    }

    fn add_hamlets(&mut self, wanted: usize) {
        let is_a_site =
            |&square: &Square| self.deal.country.at(square) == Ground::Road && square.length() >= HAMLET_RANGE[0];
        let mut sites: Vec<Square> = Square::HOME.around(HAMLET_RANGE[1]).filter(is_a_site).collect();
        self.dice.shuffle(&mut sites);
        for _ in 0..wanted {
            let is_free = |&square: &Square| {
                self.is_clear_of(Ground::Hamlet, square, HAMLETS_APART)
                    && self.is_clear_of(Ground::Bridge, square, lookalikes::APART)
            };
            let Some(site) = sites.iter().copied().find(is_free) else { return };
            self.add_place(site, Ground::Hamlet);
        }
    }

    /// The first map is near home. The others lie in the next ring of parts, or far out.
    fn deal_hand(&mut self, dials: &Dials) -> Option<()> {
        self.add_map(dials.first, 0, |part| part.ring())?;
        let ring = |nth: i64| if nth <= dials.reach { FAR } else { FAR - 1 };
        let [one, other] = [(); 2].map(|()| 10 + self.dice.below(40) as i64);
        let second = self.add_map(dials.lookalikes, one, |part| (part.ring() - ring(1)).abs())?;
        let middle = self.deal.maps[second].part.middle();
        let is_too_far = |part: Part| part.middle().span(middle) > MAPS_APART * MAPS_APART;
        self.add_map(dials.lookalikes, other, |part| (part.ring() - ring(2)).abs() + 2 * i32::from(is_too_far(part)))?;
        Some(())
    }

    /// No two are of one kind.
    fn add_keepers(&mut self, mut lairs: Vec<Lair>, dials: &Dials) {
        lairs.retain(|lair| Square::HOME.span(lair.at) <= FARTHEST_LAIR * FARTHEST_LAIR);
        self.dice.shuffle(&mut lairs);
        let mut kinds: Vec<usize> = (0..self.wilds.beasts.len()).collect();
        self.dice.shuffle(&mut kinds);
        let lair_of = |kind: usize| lairs.iter().copied().find(|lair| lair.kind == kind);
        let mut chosen: Vec<Lair> = kinds.into_iter().filter_map(lair_of).take(dials.lairs as usize).collect();
        chosen.sort_on(|lair| (self.wilds.beasts[lair.kind].hp, lair.kind));
        for Lair { at, kind } in chosen {
            let beast = &self.wilds.beasts[kind];
            let beyond = |part: Part| (part.middle().span(at).isqrt() - MAP_FROM_LAIR).max(0);
            if let Some(map) = self.add_map(dials.lookalikes, beast.difficulty, beyond) {
                self.deal.keepers.push(Keeper { at, kind, hp: (beast.hp * dials.beasts / 100).max(1), map });
            }
        }
    }

    /// Buries a treasure in the part with the least `misfit` that has no map yet, and has room for one.
    fn add_map(&mut self, places: i64, difficulty: i64, misfit: impl Fn(Part) -> i32) -> Option<usize> {
        let mut parts: Vec<Part> =
            Part::all().filter(|&part| self.deal.maps.iter().all(|map| map.part != part)).collect();
        self.dice.shuffle(&mut parts);
        parts.sort_on(|&part| misfit(part));
        let (part, (places, cross, spot)) = parts.into_iter().find_map(|part| {
            // Few parts have river enough for bridges, so those are tried first.
            let others =
                if self.dice.one_in(2) { [Ground::Ruins, Ground::Stones] } else { [Ground::Stones, Ground::Ruins] };
            let mut grounds = [Ground::Bridge].into_iter().chain(others);
            Some((part, grounds.find_map(|ground| self.add_lookalikes(part, ground, places as usize))?))
        })?;
        let [north, east] = [(); 2].map(|()| self.dice.below(2 * DECOY as usize + 1) as i32 - DECOY);
        let fit = |&kind: &usize| {
            let is_buried = self.deal.maps.iter().any(|map| map.treasure == kind);
            (is_buried, (self.wilds.treasures[kind].difficulty - difficulty).abs())
        };
        let treasure = (0..self.wilds.treasures.len()).min_by_key(fit)?;
        let (mark, decoy) = (self.marks.pop()?, spot + Square { north, east });
        self.deal.maps.push(Map { mark, part, places, cross, spot, decoy, treasure });
        Some(self.deal.maps.len() - 1)
    }
}
