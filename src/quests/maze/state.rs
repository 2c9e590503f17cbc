//! All that changes in a game. This is the saved format: add fields with defaults, never rename.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::deal::MOST_THINGS;
use super::kinds::{GOLD, KindId, Trait};
use super::layout::{DoorId, Exit, Maze, PlaceId, Spot, Square};
use crate::engine::play::ending::Outcome;

/// How many doors one potion can seal.
pub(super) const POTION_USES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Item {
    pub(super) kind: KindId,
    /// Doors sealed so far.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) spent: u8,
}

impl Item {
    pub(super) fn new(kind: KindId) -> Self {
        Self { kind, spent: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Lying {
    pub(super) item: Item,
    pub(super) square: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Creature {
    /// Keys its dice, so it stays the same when others die.
    pub(super) id: usize,
    pub(super) kind: KindId,
    pub(super) spot: Spot,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) weapon: Option<KindId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) gold: usize,
}

/// Why a door is not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Bar {
    Stuck,
    Locked,
    Sealed(Item),
}

impl Bar {
    /// What it takes to open. A seal takes nothing.
    pub(super) fn tool(self) -> Option<Trait> {
        match self {
            Self::Stuck => Some(Trait::Chops),
            Self::Locked => Some(Trait::Unlocks),
            Self::Sealed(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Fate {
    Won,
    Retired,
    Abandoned,
    Killed { by: KindId, with: KindId, in_standoff: bool },
}

impl Fate {
    pub(super) fn outcome(self) -> Outcome {
        match self {
            Self::Won => Outcome::Won,
            Self::Retired => Outcome::Retired,
            Self::Abandoned => Outcome::Abandoned,
            Self::Killed { .. } => Outcome::Died,
        }
    }
}

/// A place as the player last saw it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Recollection {
    pub(super) turn: u32,
    /// How many of each kind lay there.
    pub(super) items: Vec<(KindId, usize)>,
    /// It was too dark to tell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) unlit: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct State {
    pub(super) turn: u32,
    /// Counts the rolls made outside the trolls' move, to key the next one.
    pub(super) rolls: u64,
    pub(super) player: Spot,
    /// The door last walked to.
    pub(super) at_door: Option<Exit>,
    /// The way back, unless the player came by magic.
    pub(super) came_by: Option<Exit>,
    pub(super) hands: Vec<Item>,
    pub(super) floor: BTreeMap<PlaceId, Vec<Lying>>,
    pub(super) creatures: Vec<Creature>,
    /// Doors that are not here are open.
    pub(super) bars: BTreeMap<DoorId, Bar>,
    /// The id of the creature that is about to throw.
    pub(super) standoff: Option<usize>,
    /// The pieces that the run began with.
    pub(super) gold: usize,
    pub(super) vanished: usize,
    /// Pieces that still exist, behind doors that can never be opened.
    pub(super) stranded: usize,
    pub(super) kills: usize,
    pub(super) seen: BTreeMap<PlaceId, Recollection>,
    /// Doors that the player has been through.
    pub(super) tried: BTreeSet<DoorId>,
    /// Where and when each kind of creature was last met.
    pub(super) met: BTreeMap<KindId, (PlaceId, u32)>,
    /// The rooms that are of some kind.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) rooms: BTreeMap<PlaceId, KindId>,
    /// Trapdoors that have opened.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) sprung: BTreeSet<PlaceId>,
    /// Potions that the player knows by name.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) tasted: BTreeSet<KindId>,
    /// Potions at work, and the turn on which each wears off.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) spells: BTreeMap<KindId, u32>,
    pub(super) fate: Option<Fate>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl State {
    pub(super) fn lying(&self, place: PlaceId) -> &[Lying] {
        self.floor.get(&place).map_or(&[], Vec::as_slice)
    }

    pub(super) fn put(&mut self, spot: Spot, item: Item) {
        self.floor.entry(spot.place).or_default().push(Lying { item, square: spot.square });
    }

    pub(super) fn lift(&mut self, place: PlaceId, lying: Lying) {
        if let Some(floor) = self.floor.get_mut(&place)
            && let Some(at) = floor.iter().position(|other| *other == lying)
        {
            floor.remove(at);
        }
    }

    pub(super) fn gold_in(&self, place: PlaceId) -> usize {
        self.lying(place).iter().filter(|lying| lying.item.kind == GOLD).count()
    }

    pub(super) fn held(&self, kind: KindId) -> usize {
        self.hands.iter().filter(|item| item.kind == kind).count()
    }

    pub(super) fn creatures_in(&self, place: PlaceId) -> impl Iterator<Item = &Creature> {
        self.creatures.iter().filter(move |creature| creature.spot.place == place)
    }

    pub(super) fn bar(&self, exit: Exit) -> Option<Bar> {
        self.bars.get(&exit.door()).copied()
    }

    pub(super) fn room_is(&self, maze: &Maze, place: PlaceId, quality: Trait) -> bool {
        self.rooms.get(&place).is_some_and(|&kind| maze.kinds[kind].has(quality))
    }

    pub(super) fn lost(&self) -> usize {
        self.vanished + self.stranded
    }

    /// Every piece that is lying, held, carried off or gone.
    pub(super) fn gold_accounted_for(&self) -> usize {
        let lying = self.floor.keys().map(|&place| self.gold_in(place));
        let carried = self.creatures.iter().map(|creature| creature.gold);
        lying.chain(carried).chain([self.held(GOLD), self.vanished]).fold(0, usize::saturating_add)
    }

    /// Whether every number in a state read from disk refers to something in `maze`.
    pub(super) fn fits(&self, maze: &Maze) -> bool {
        let place = |place: PlaceId| place < maze.places.len();
        let spot = |spot: Spot| maze.places.get(spot.place).is_some_and(|place| place.contains(spot.square));
        let kind = |kind: KindId| kind < maze.kinds.0.len();
        let item = |item: &Item| kind(item.kind) && maze.kinds[item.kind].is_portable() && item.spent <= POTION_USES;
        let own_exit = |exit: &Exit| maze.places[self.player.place].exits.contains(exit);
        let creature = |it: &Creature| kind(it.kind) && spot(it.spot) && it.weapon.is_none_or(kind);
        let floor = |(&place, floor): (&PlaceId, &Vec<Lying>)| {
            floor.iter().all(|lying| item(&lying.item) && spot(Spot { place, square: lying.square }))
        };
        let recalled = |(&at, was): (&PlaceId, &Recollection)| {
            place(at) && was.turn <= self.turn && was.items.iter().all(|&(it, n)| kind(it) && n <= MOST_THINGS)
        };
        spot(self.player)
            && self.at_door.iter().chain(&self.came_by).all(own_exit)
            && self.hands.iter().all(item)
            && self.floor.keys().all(|&at| place(at))
            && self.floor.iter().all(floor)
            && self.creatures.iter().all(creature)
            && self.bars.keys().chain(&self.tried).all(|&door| door < maze.doors.len())
            && self.bars.values().all(|bar| if let Bar::Sealed(potion) = bar { item(potion) } else { true })
            && self
                .standoff
                .is_none_or(|id| self.creatures_in(self.player.place).any(|it| it.id == id && it.weapon.is_some()))
            && self.rooms.iter().all(|(&at, &it)| place(at) && kind(it))
            && self.spells.keys().all(|&it| kind(it))
            && self.seen.iter().all(recalled)
            && self.met.iter().all(|(&it, &(at, turn))| kind(it) && place(at) && turn <= self.turn)
            && self
                .fate
                .is_none_or(|fate| if let Fate::Killed { by, with, .. } = fate { kind(by) && kind(with) } else { true })
            && self.gold == self.gold_accounted_for()
            && self.gold.max(self.stranded).max(self.kills) <= MOST_THINGS
    }
}
