//! What the player has found out: the places seen or heard of, and the ground that is still unseen.

use std::cmp::Reverse;

use super::Expedition;
use super::clues::{Way, glimpse};
use super::part::Part;
use super::state::{Rumour, Stage};
use crate::engine::sort::SortOn;
use crate::quests::compass::COMPASS;
use crate::quests::wilds::land::{Ground, REACH, Square};

/// The unseen ground of a part that lies one way from the player.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) way: Way,
    pub(super) plots: usize,
    /// The middle of its middle plot.
    pub(super) middle: Square,
}

impl Expedition {
    pub(super) fn held(&self) -> impl Iterator<Item = usize> + Clone {
        self.state.maps_that_are(Stage::Held)
    }

    /// How many treasures win.
    pub(super) fn quota(&self) -> usize {
        self.dials.quota as usize
    }

    pub(super) fn has_enough_home(&self) -> bool {
        self.state.count(Stage::Home) >= self.quota()
    }

    /// The map of the part that the player is in.
    pub(super) fn local_map(&self) -> Option<usize> {
        self.held().find(|&map| self.deal.maps[map].part.contains(self.state.at))
    }

    /// The map that a command with no name means.
    pub(super) fn map_in_hand(&self) -> Option<usize> {
        let named = self.state.reading.filter(|&map| self.state.maps[map] == Stage::Held);
        let only = || self.held().next().filter(|_| self.held().count() == 1);
        named.or_else(|| self.local_map()).or_else(only)
    }

    pub(super) fn rumours_of(&self, map: usize) -> usize {
        self.state.rumours.iter().filter(|rumour| rumour.map == map).count()
    }

    /// The places that a map could show after so many rumours. Each one after the first rules out one more.
    pub(super) fn left_after(&self, map: usize, rumours: usize) -> &[usize] {
        let places = &self.deal.maps[map].places;
        let left = (self.dials.gossip as usize + 1).saturating_sub(rumours).max(1);
        if rumours == 0 { places } else { &places[..left.min(places.len())] }
    }

    pub(super) fn places_left(&self, map: usize) -> &[usize] {
        self.left_after(map, self.rumours_of(map))
    }

    /// Those of them that the player could walk to, nearest first. The order says nothing of which is true.
    pub(super) fn suspects(&self, map: usize) -> Vec<usize> {
        let is_known = |&place: &usize| self.rumours_of(map) > 0 || self.state.seen.has(self.deal.places[place].at);
        self.nearest_first(self.places_left(map).iter().copied().filter(is_known))
    }

    pub(super) fn nearest_first(&self, places: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut places: Vec<usize> = places.collect();
        places.sort_on(|&place| (self.state.at.span(self.deal.places[place].at), self.deal.places[place].at));
        places
    }

    /// Hamlets are known from the start.
    pub(super) fn knows(&self, place: usize) -> bool {
        let is_rumoured = |rumour: &Rumour| self.left_after(rumour.map, 1).contains(&place);
        self.deal.places[place].ground == Ground::Hamlet
            || self.state.seen.has(self.deal.places[place].at)
            || self.state.rumours.iter().any(is_rumoured)
    }

    /// What shows of a landmark, once it has been sighted.
    pub(super) fn glimpse(&self, place: usize) -> Option<Ground> {
        let place = &self.deal.places[place];
        glimpse(place.ground, &place.signs).filter(|_| place.ground != Ground::Hamlet && self.state.seen.has(place.at))
    }

    pub(super) fn has_visited(&self, place: usize) -> bool {
        self.state.visited.contains(&place)
    }

    pub(super) fn place_here(&self) -> Option<usize> {
        self.deal.places.iter().position(|place| place.at == self.state.at)
    }

    pub(super) fn hamlet_here(&self) -> Option<usize> {
        self.place_here().filter(|&place| self.deal.places[place].ground == Ground::Hamlet)
    }

    pub(super) fn hamlets(&self) -> impl Iterator<Item = usize> {
        (0..self.deal.places.len()).filter(|&place| self.deal.places[place].ground == Ground::Hamlet)
    }

    /// Whether a hamlet has a rumour of a map to sell. It knows its own part and those around it.
    pub(super) fn has_rumour(&self, hamlet: usize, map: usize) -> bool {
        self.deal.maps[map].part.borders(Part::of(self.deal.places[hamlet].at))
            && !self.state.rumours.contains(&Rumour { map, hamlet })
            && self.left_after(map, self.rumours_of(map) + 1).len() < self.places_left(map).len()
    }

    pub(super) fn coins(&self) -> i64 {
        (self.dials.coins - self.dials.price * self.state.rumours.len() as i64).max(0)
    }

    /// The nearest suspect of any map held, if it would show in a comparison. The map comes first.
    pub(super) fn suspect_at_hand(&self) -> Option<(usize, usize)> {
        let offset = |place: usize| self.deal.places[place].at - self.state.at;
        let nearest = self.held().filter_map(|map| Some((map, *self.suspects(map).first()?)));
        nearest.filter(|&(_, place)| offset(place).length() <= REACH).min_by_key(|&(_, place)| offset(place).length())
    }

    /// The middle of each plot of a map's part that a search has yet to take in.
    fn unseen_plots(&self, map: usize) -> impl Iterator<Item = Square> {
        self.deal.maps[map].part.plots().filter(|&plot| !self.state.seen.has(plot) && self.deal.is_searchable(plot))
    }

    /// The ground of a map's part that is still unseen, the widest first. It has none once every suspect is known.
    pub(super) fn unseen_sides(&self, map: usize) -> Vec<Side> {
        if self.suspects(map).len() == self.places_left(map).len() {
            return Vec::new();
        }
        let mut sides: [Vec<Square>; COMPASS.len()] = Default::default();
        for plot in self.unseen_plots(map) {
            if let Some(way) = Way::of(plot - self.state.at) {
                sides[way.0].push(plot);
            }
        }
        let side = |(way, plots): (usize, &Vec<Square>)| {
            let spread = |&plot: &Square| plots.iter().map(|&other| plot.span(other)).sum::<i32>();
            Some(Side { way: Way(way), plots: plots.len(), middle: plots.iter().copied().min_by_key(spread)? })
        };
        let mut sides: Vec<Side> = sides.iter().enumerate().filter_map(side).collect();
        sides.sort_on(|side| Reverse(side.plots));
        sides
    }

    /// In hundredths, how much of a part's unseen ground would come into sight from these squares.
    pub(super) fn share_shown(&self, map: usize, from: &[Square], sight: i64) -> usize {
        let mut then = self.state.seen.clone();
        from.iter().for_each(|&square| then.look_from(square, sight as i32));
        let unseen: Vec<Square> = self.unseen_plots(map).collect();
        100 * unseen.iter().filter(|&&plot| then.has(plot)).count() / unseen.len().max(1)
    }

    /// The beasts that still have their maps, weakest first.
    pub(super) fn keepers(&self) -> impl Iterator<Item = usize> {
        (0..self.deal.keepers.len()).filter(|&keeper| self.state.maps[self.deal.keepers[keeper].map] == Stage::Kept)
    }

    /// The one that is next to the player.
    pub(super) fn foe(&self) -> Option<usize> {
        self.keepers().find(|&keeper| (self.deal.keepers[keeper].at - self.state.at).length() <= 1)
    }
}
