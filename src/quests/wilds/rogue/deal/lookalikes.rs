//! Chooses a map's landmark, and builds others of its kind on the sites that look most like it.

use std::cmp::Reverse;

use super::Dealer;
use crate::engine::sort::SortOn;
use crate::quests::wilds::land::{Country, Ground, Square};
use crate::quests::wilds::rogue::clues::{Cross, Sign, glimpse, line, signs};
use crate::quests::wilds::rogue::part::Part;

/// A new place is more than this from every other, so it changes nothing that is told of them.
pub(super) const APART: i32 = 8;
/// No place is nearer to Moonhaven.
const OUT_OF_TOWN: i32 = 11;
/// How many sites are tried as the true one, and weighed as its look-alikes.
const TRIES: usize = 12;
const SITES_WEIGHED: usize = 90;
const LEAST_SIGNS: usize = 2;
/// Within this many squares of its landmark, a look-alike differs from the map in at least so many.
const GLANCE: i32 = 3;
const LEAST_DIFFERENCES: usize = 6;

/// The true landmark, as its look-alikes are measured against it.
struct Original {
    at: Square,
    ground: Ground,
    signs: Vec<Sign>,
    cross: Cross,
}

impl Original {
    /// Nothing, if a site could not be told from it, by words or by eye.
    fn likeness(&self, country: &Country, site: Square) -> Option<i32> {
        let differs = |&offset: &Square| country.at(self.at + offset) != country.at(site + offset);
        let differences = Square::HOME.around(GLANCE).filter(|&offset| offset != Square::HOME).filter(differs).count();
        let theirs = signs(country, site);
        let shared = theirs.iter().filter(|sign| self.signs.contains(sign)).count();
        let has_a_cross = self.cross.steps(&line(country, site, self.cross.way)).is_some();
        let is_alike_from_afar = glimpse(self.ground, &theirs) == glimpse(self.ground, &self.signs);
        let likeness =
            30 * i32::from(has_a_cross) + 10 * i32::from(is_alike_from_afar) + 10 * shared as i32 - differences as i32;
        (theirs != self.signs && differences >= LEAST_DIFFERENCES).then_some(likeness)
    }
}

impl Dealer<'_> {
    /// Gives a part at least `wanted` places of one ground. The answer has them all, the true one first, with its cross
    /// and its spot. Nothing is built if there is no room for them all.
    pub(super) fn add_lookalikes(
        &mut self,
        part: Part,
        ground: Ground,
        wanted: usize,
    ) -> Option<(Vec<usize>, Cross, Square)> {
        let places = &self.deal.places;
        let standing: Vec<usize> =
            (0..places.len()).filter(|&nth| places[nth].ground == ground && part.contains(places[nth].at)).collect();
        if standing.len() > wanted || self.names.left_for_landmarks() < wanted {
            return None;
        }
        let old_sites: Vec<Square> = standing.iter().map(|&nth| places[nth].at).collect();
        let mut free = self.free_sites(part, ground);
        if wanted == 1 {
            // A lone landmark is for learning on, so it is not tucked into a corner.
            free.sort_on(|&site| part.middle().span(site));
        }
        let (sites, cross, spot) = (0..TRIES).find_map(|nth| {
            // Each of the places is as likely as any other to be the true one.
            let at = old_sites.get(self.dice.below(wanted)).or(free.get(nth)).copied()?;
            self.sites_around(at, ground, &old_sites, &free, wanted)
        })?;
        let mut place_at = |site: Square| {
            let old = old_sites.iter().position(|&old| old == site).map(|nth| standing[nth]);
            old.or_else(|| self.add_place(site, ground))
        };
        let mut places: Vec<usize> = sites.into_iter().map(&mut place_at).collect::<Option<_>>()?;
        self.dice.shuffle(&mut places[1..]);
        Some((places, cross, spot))
    }

    /// Some of the squares where a place could be built, in no order.
    fn free_sites(&mut self, part: Part, ground: Ground) -> Vec<Square> {
        let deal = &self.deal;
        let suits = |under: Ground| match ground {
            Ground::Bridge => under == Ground::River,
            _ => (Ground::Grass..=Ground::Hills).contains(&under),
        };
        let is_a_site = |&square: &Square| suits(deal.country.at(square)) && deal.is_searchable(square);
        let mut sites: Vec<Square> = part.squares().filter(is_a_site).collect();
        self.dice.shuffle(&mut sites);
        let is_free = |&square: &Square| {
            square.length() >= OUT_OF_TOWN && deal.places.iter().all(|place| (place.at - square).length() > APART)
        };
        sites.into_iter().filter(is_free).take(SITES_WEIGHED).collect()
    }

    /// A cross for the landmark `at`, and sites enough to go with it. It is the first of them.
    fn sites_around(
        &mut self,
        at: Square,
        ground: Ground,
        old: &[Square],
        free: &[Square],
        wanted: usize,
    ) -> Option<(Vec<Square>, Cross, Square)> {
        let country = &self.deal.country;
        let mut crosses = Cross::all_from(country, at);
        crosses.retain(|&(_, spot)| Part::of(at).contains(spot) && spot.north != 0 && spot.east != 0);
        let &(cross, spot) = self.dice.pick(&crosses)?;
        let original = Original { at, ground, signs: signs(country, at), cross };
        let mut sites: Vec<Square> = [at].into_iter().chain(old.iter().copied().filter(|&site| site != at)).collect();
        let are_distinct = sites[1..].iter().all(|&site| original.likeness(country, site).is_some());
        if original.signs.len() < LEAST_SIGNS || !are_distinct || sites.len() > wanted {
            return None;
        }
        let mut rivals: Vec<(i32, Square)> =
            free.iter().filter_map(|&site| Some((original.likeness(country, site)?, site))).collect();
        rivals.sort_on(|&(likeness, _)| Reverse(likeness));
        for (_, site) in rivals {
            if sites.len() < wanted && sites.iter().all(|&other| (other - site).length() > APART) {
                sites.push(site);
            }
        }
        (sites.len() == wanted).then_some((sites, cross, spot))
    }
}
