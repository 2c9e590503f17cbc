//! All that changes in a game. This is the saved format: add fields with defaults, never rename.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::kinds::{GOLD, KindId, Trait};
use super::layout::{DoorId, Exit, Maze, PlaceId, Spot, Square};
use super::rogue::{Rogue, WORTHS};
use crate::engine::play::{Outcome, is_default};
use crate::quests::maze::deal::MOST_THINGS;

/// How many doors one potion can seal.
pub(crate) const POTION_USES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Item {
    pub(crate) kind: KindId,
    /// Doors sealed so far.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) spent: u8,
    /// For gold on a `rogue` level: its place in [`WORTHS`], and whether it smells of the player, which draws a thief.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) tier: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_handled: bool,
}

impl Item {
    pub(crate) fn new(kind: KindId) -> Self {
        Self { kind, spent: 0, tier: 0, is_handled: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lying {
    pub(crate) item: Item,
    pub(crate) square: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Creature {
    /// Keys its dice, so it stays the same when others die.
    pub(crate) id: usize,
    pub(crate) kind: KindId,
    pub(crate) spot: Spot,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) weapon: Option<KindId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) gold: usize,
}

/// Why a door is not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Bar {
    Stuck,
    Locked,
    Sealed(Item),
    /// The place on one side is lost.
    Flooded,
}

impl Bar {
    /// What it takes to open. A seal takes nothing, and nothing opens a flooded door.
    pub(crate) fn tool(self) -> Option<Trait> {
        match self {
            Self::Stuck => Some(Trait::Chops),
            Self::Locked => Some(Trait::Unlocks),
            Self::Sealed(_) | Self::Flooded => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Fate {
    Won,
    Retired,
    Abandoned,
    Killed {
        by: KindId,
        with: KindId,
        in_standoff: bool,
    },
    /// By the flood.
    Caught,
}

impl Fate {
    pub(crate) fn outcome(self) -> Outcome {
        match self {
            Self::Won => Outcome::Won,
            Self::Retired => Outcome::Retired,
            Self::Abandoned => Outcome::Abandoned,
            Self::Killed { .. } | Self::Caught => Outcome::Died,
        }
    }
}

/// A place as the player last saw it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recollection {
    pub(crate) turn: u32,
    /// How many of each kind lay there.
    pub(crate) items: Vec<(KindId, usize)>,
    /// It was too dark to tell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) unlit: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct State {
    pub(crate) turn: u32,
    /// Counts the rolls made outside the trolls' move, to key the next one.
    pub(crate) rolls: u64,
    pub(crate) player: Spot,
    /// The door last walked to.
    pub(crate) at_door: Option<Exit>,
    /// The way back, unless the player came by magic.
    pub(crate) came_by: Option<Exit>,
    pub(crate) hands: Vec<Item>,
    pub(crate) floor: BTreeMap<PlaceId, Vec<Lying>>,
    pub(crate) creatures: Vec<Creature>,
    /// Doors that are not here are open.
    pub(crate) bars: BTreeMap<DoorId, Bar>,
    /// The id of the creature that is about to throw.
    pub(crate) standoff: Option<usize>,
    /// The pieces that the run began with.
    pub(crate) gold: usize,
    pub(crate) vanished: usize,
    /// Pieces that still exist, behind doors that can never be opened.
    pub(crate) stranded: usize,
    pub(crate) kills: usize,
    pub(crate) seen: BTreeMap<PlaceId, Recollection>,
    /// Doors that the player has been through.
    pub(crate) tried: BTreeSet<DoorId>,
    /// Where and when each kind of creature was last met.
    pub(crate) met: BTreeMap<KindId, (PlaceId, u32)>,
    /// The rooms that are of some kind.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) rooms: BTreeMap<PlaceId, KindId>,
    /// Trapdoors that have opened.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) sprung: BTreeSet<PlaceId>,
    /// Potions that the player knows by name.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) tasted: BTreeSet<KindId>,
    /// Potions at work, and the turn on which each wears off.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) spells: BTreeMap<KindId, u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) rogue: Rogue,
    pub(crate) fate: Option<Fate>,
}

impl State {
    pub(crate) fn lying(&self, place: PlaceId) -> &[Lying] {
        self.floor.get(&place).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn put(&mut self, spot: Spot, item: Item) {
        self.floor.entry(spot.place).or_default().push(Lying { item, square: spot.square });
    }

    pub(crate) fn lift(&mut self, place: PlaceId, lying: Lying) {
        if let Some(floor) = self.floor.get_mut(&place)
            && let Some(at) = floor.iter().position(|other| *other == lying)
        {
            floor.remove(at);
        }
    }

    pub(crate) fn gold_in(&self, place: PlaceId) -> usize {
        self.lying(place).iter().filter(|lying| lying.item.kind == GOLD).count()
    }

    pub(crate) fn held(&self, kind: KindId) -> usize {
        self.hands.iter().filter(|item| item.kind == kind).count()
    }

    pub(crate) fn creatures_in(&self, place: PlaceId) -> impl Iterator<Item = &Creature> {
        self.creatures.iter().filter(move |creature| creature.spot.place == place)
    }

    pub(crate) fn bar(&self, exit: Exit) -> Option<Bar> {
        self.bars.get(&exit.door()).copied()
    }

    pub(crate) fn room_is(&self, maze: &Maze, place: PlaceId, quality: Trait) -> bool {
        self.rooms.get(&place).is_some_and(|&kind| maze.kinds[kind].has(quality))
    }

    pub(crate) fn lost(&self) -> usize {
        self.vanished + self.stranded
    }

    /// Every piece that is lying, held, carried off or gone.
    pub(crate) fn gold_accounted_for(&self) -> usize {
        let lying = self.floor.keys().map(|&place| self.gold_in(place));
        let carried = self.creatures.iter().map(|creature| creature.gold);
        lying.chain(carried).chain([self.held(GOLD), self.vanished]).fold(0, usize::saturating_add)
    }

    /// Whether every number in a state read from disk refers to something in `maze`.
    pub(crate) fn fits(&self, maze: &Maze) -> bool {
        let place = |place: PlaceId| place < maze.places.len();
        let spot = |spot: Spot| maze.places.get(spot.place).is_some_and(|place| place.contains(spot.square));
        let kind = |kind: KindId| kind < maze.kinds.0.len();
        let item = |item: &Item| {
            kind(item.kind)
                && maze.kinds[item.kind].is_portable()
                && item.spent <= POTION_USES
                && usize::from(item.tier) < WORTHS.len()
        };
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
            && self.rogue.fits(maze, &self.creatures)
            && self.gold == self.gold_accounted_for()
            && self.gold.max(self.stranded).max(self.kills) <= MOST_THINGS
    }
}
