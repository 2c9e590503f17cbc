//! What a bot remembers: the places that it has seen, and what each kind of thing is for.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use foldhash::HashMap;

use super::sight::Sight;
use crate::quests::maze::model::{Family, Trait};
use crate::quests::maze::view::OwnKind;

#[derive(Clone, Default)]
pub(super) struct Place {
    /// Nothing, until the bot has had a proper look.
    pub(super) seen: Option<u32>,
    pub(super) corridor: bool,
    pub(super) traits: Vec<Trait>,
    /// It was too dark to see the floor.
    pub(super) unlit: bool,
    pub(super) things: Vec<String>,
    pub(super) doors: Vec<Door>,
}

#[derive(Clone)]
pub(super) struct Door {
    pub(super) state: &'static str,
    /// Where it leads, once the bot has been through it.
    pub(super) to: Option<usize>,
}

impl Place {
    pub(super) fn is(&self, quality: Trait) -> bool {
        self.traits.contains(&quality)
    }

    pub(super) fn has(&self, kind: &str) -> bool {
        self.things.iter().any(|it| it == kind)
    }

    fn has_the_ways_of(&self, other: &Self) -> bool {
        self.toll(true) == other.toll(true) && self.doors.iter().map(|it| it.to).eq(other.doors.iter().map(|it| it.to))
    }

    /// What entering costs, in time and in the risk of an ambush.
    fn toll(&self, wary: bool) -> usize {
        match () {
            () if !wary || self.corridor || self.is(Trait::Sanctuary) => 1,
            () if self.is(Trait::Echoing) => 8,
            () => 4,
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Notes {
    pub(super) places: Vec<Place>,
    by_name: HashMap<String, usize>,
    kinds: HashMap<String, OwnKind>,
    /// Those that have been worked out since the bot last learnt anything of the layout.
    ways: RefCell<HashMap<(usize, bool), Ways>>,
}

/// The cheapest known way to each place: its cost, and the first door's position among those here.
pub(super) type Ways = Arc<[Option<(usize, usize)>]>;

/// A large maze would otherwise keep the square of its size.
const MOST_WAYS_KEPT: usize = 128;

impl Notes {
    pub(super) fn id(&mut self, name: &str) -> usize {
        self.by_name.get(name).copied().unwrap_or_else(|| {
            self.by_name.insert(name.to_owned(), self.places.len());
            self.places.push(Place::default());
            self.ways.get_mut().clear();
            self.places.len() - 1
        })
    }

    /// Gives the place that the bot is in.
    pub(super) fn take_in(&mut self, sight: &Sight) -> usize {
        self.kinds.extend(sight.things().filter_map(|thing| Some((thing.kind.clone(), thing.own_kind.clone()?))));
        let doors =
            sight.doors().map(|door| Door { state: door.state, to: door.to.as_ref().map(|to| self.id(to)) }).collect();
        let things = sight.things().map(|thing| thing.kind.clone()).collect();
        let (here, status) = (self.id(&sight.place), &sight.status);
        let place = Place {
            seen: Some(sight.turn),
            corridor: status.corridor,
            traits: status.oddities.iter().flat_map(|oddities| oddities.room.clone()).collect(),
            unlit: sight.is_dark(),
            things,
            doors,
        };
        let old = std::mem::replace(&mut self.places[here], place);
        if !old.has_the_ways_of(&self.places[here]) || self.ways.get_mut().len() > MOST_WAYS_KEPT {
            self.ways.get_mut().clear();
        }
        here
    }

    /// A potion that has just been named was never seen lying under that name.
    pub(super) fn is_potion(&self, kind: &str) -> bool {
        !matches!(kind, "gold" | "axe" | "troll")
            && self.kinds.get(kind).is_none_or(|thing| thing.family == Family::Potion)
    }

    pub(super) fn is_untried(&self, kind: &str) -> bool {
        self.kinds.get(kind).is_some_and(|thing| thing.traits.is_none())
    }

    pub(super) fn does(&self, kind: &str, quality: Trait) -> bool {
        (kind == "axe" && matches!(quality, Trait::Chops | Trait::Kills))
            || self
                .kinds
                .get(kind)
                .and_then(|thing| thing.traits.as_ref())
                .is_some_and(|traits| traits.contains(&quality))
    }

    pub(super) fn has_door(&self, state: &str) -> bool {
        self.places.iter().flat_map(|place| &place.doors).any(|door| door.state == state && door.to.is_none())
    }

    pub(super) fn ways(&self, from: usize, wary: bool) -> Ways {
        Arc::clone(self.ways.borrow_mut().entry((from, wary)).or_insert_with(|| self.find_ways(from, wary)))
    }

    /// Doors work both ways, but a bot learns the way back only by standing on the far side.
    fn find_ways(&self, from: usize, wary: bool) -> Ways {
        let mut ways = vec![None; self.places.len()];
        let mut queue = BinaryHeap::from([Reverse((0, from, 0))]);
        while let Some(Reverse((cost, place, first))) = queue.pop() {
            if ways[place].is_some() {
                continue;
            }
            ways[place] = Some((cost, first));
            for (nth, Door { to, .. }) in self.places[place].doors.iter().enumerate() {
                queue.extend(to.filter(|&to| ways[to].is_none()).map(|to| {
                    Reverse((cost + self.places[to].toll(wary), to, if place == from { nth } else { first }))
                }));
            }
        }
        ways.into()
    }
}
