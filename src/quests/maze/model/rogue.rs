//! What a `rogue` level adds: its cast and clock in the file, its part of the state, and its events.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::kinds::GOLD;
use super::layout::{Exit, Maze, PlaceId};
use super::state::{Creature, Item};
use crate::engine::play::{KitId, is_default};
use crate::quests::maze::deal::MOST_THINGS;

/// What a piece is worth, by its [`Item::tier`].
pub(crate) const WORTHS: [i64; 3] = [100, 150, 250];
/// The named trolls are the last creatures, and their ids count up from this.
pub(crate) const FIRST_NAMED: usize = MOST_THINGS;
/// No place is lost later than this, except home, which never is.
pub(crate) const LAST_TURN: u32 = 100_000;

/// A named troll, by its place in [`Rogue::trolls`].
pub(crate) type TrollId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Habit {
    /// Stays in one room.
    Post,
    /// Walks between two rooms.
    Round,
    /// Carries gold from the hoards near by to its den.
    Hoarder,
    /// Follows whoever carries gold.
    Tracker,
    /// Sleeps until a door is forced, and is then a tracker.
    Sleeper,
    /// Carries the player's own gold to its den.
    Thief,
}

pub(crate) const HABITS: [(&str, Habit); 6] = [
    ("post", Habit::Post),
    ("round", Habit::Round),
    ("hoarder", Habit::Hoarder),
    ("tracker", Habit::Tracker),
    ("sleeper", Habit::Sleeper),
    ("thief", Habit::Thief),
];

/// A named troll as the file gives it.
#[derive(Clone, Debug)]
pub(crate) struct Character {
    pub(crate) name: String,
    pub(crate) habit: Habit,
    pub(crate) description: String,
    /// What it is heard doing: "counts under his breath".
    pub(crate) sound: String,
    /// What it says in a stand-off, and on being paid. Neither is empty.
    pub(crate) threats: Vec<String>,
    pub(crate) thanks: Vec<String>,
    pub(crate) death: String,
}

/// What takes the places, one by one. The rules call it the flood, whichever it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Peril {
    #[default]
    Water,
    Fire,
    Roof,
}

pub(crate) const PERILS: [(&str, Peril); 3] = [("water", Peril::Water), ("fire", Peril::Fire), ("roof", Peril::Roof)];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RogueLevel {
    pub(crate) quota: usize,
    /// The turns on which the first room and the last are lost.
    pub(crate) flood: [u32; 2],
    pub(crate) peril: Peril,
}

/// What a named troll has besides its [`Creature`]. It stays here after the creature has gone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Troll {
    /// Its place in [`Maze::cast`].
    pub(crate) character: usize,
    /// Its post, den or bed, or the end of its round that it is making for.
    pub(crate) lair: PlaceId,
    /// The other end of its round.
    pub(crate) other_end: PlaceId,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) is_asleep: bool,
    /// The creature's `gold` counts these.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) purse: Vec<Item>,
    /// The turns on which a bribe runs out, and a potion's daze.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) paid_until: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) dazed_until: u32,
    /// Whether the player has learnt its habit.
    pub(crate) is_known: bool,
    /// Where and when it was last seen or heard.
    pub(crate) noticed: Option<(PlaceId, u32)>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) was_killed: bool,
}

/// A journey, which goes on by itself once a troll that held it up has been dealt with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Errand {
    Go(PlaceId),
    /// Go, and take the gold there.
    Loot(PlaceId),
    Haul,
    Scout,
}

/// Empty on any other level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Rogue {
    pub(crate) kit: Option<KitId>,
    pub(crate) quota: usize,
    /// The turn on which each place is lost. Home is not here, and nor is a place that was lost before the start.
    pub(crate) floods: BTreeMap<PlaceId, u32>,
    /// From each of those places, a door to one that is lost later, or to home.
    pub(crate) uphill: BTreeMap<PlaceId, Exit>,
    /// Where gold was dealt, in the order that the ledger would list it.
    pub(crate) hoards: Vec<PlaceId>,
    /// The gold that the player knows of away from home: the tier of each piece, dearest first.
    pub(crate) ledger: BTreeMap<PlaceId, Vec<u8>>,
    pub(crate) trolls: Vec<Troll>,
    /// Only while a troll or a shut door holds it up.
    pub(crate) errand: Option<Errand>,
    pub(crate) bribes: usize,
    /// Pieces taken from home, whether or not they were won back.
    pub(crate) stolen: usize,
    pub(crate) is_quota_lost: bool,
}

impl Creature {
    pub(crate) fn named(&self) -> Option<TrollId> {
        self.id.checked_sub(FIRST_NAMED)
    }
}

impl Rogue {
    /// Whether every number read from disk refers to something in `maze`, and agrees with the `creatures`.
    pub(super) fn fits(&self, maze: &Maze, creatures: &[Creature]) -> bool {
        let place = |place: PlaceId| place < maze.places.len();
        let tier = |tier: u8| usize::from(tier) < WORTHS.len();
        let troll = |troll: &Troll| {
            troll.character < maze.cast.len()
                && [troll.lair, troll.other_end].into_iter().chain(troll.noticed.map(|(at, _)| at)).all(place)
                && troll.purse.iter().all(|piece| piece.kind == GOLD && tier(piece.tier))
        };
        let has_its_troll = |creature: &Creature| {
            creature.named().is_none_or(|id| self.trolls.get(id).is_some_and(|it| it.purse.len() == creature.gold))
        };
        self.floods.iter().all(|(&at, &turn)| place(at) && turn <= LAST_TURN)
            && self.uphill.iter().all(|(&at, exit)| place(at) && maze.places[at].exits.contains(exit))
            && self.hoards.iter().all(|&at| place(at))
            && self.ledger.iter().all(|(&at, tiers)| place(at) && tiers.iter().all(|&it| tier(it)))
            && self.trolls.iter().all(troll)
            && !matches!(self.errand, Some(Errand::Go(at) | Errand::Loot(at)) if !place(at))
            && creatures.iter().all(has_its_troll)
            && creatures.is_sorted_by(|one, next| one.named().is_none() || one.id < next.id)
            && self.quota.max(self.bribes).max(self.stolen) <= MOST_THINGS
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RogueEvent {
    TookKit,
    /// With the gold that was in it.
    Flooded {
        place: PlaceId,
        pieces: usize,
    },
    /// The player's own place is lost in so many turns.
    Rising(u32),
    /// The flood opened a door, so that the way home is not cut.
    Burst,
    QuotaLost,
    /// The player now knows a troll's habit.
    Learnt(TrollId),
    /// Gold that a journey passed: noted in the ledger, or picked up.
    Spotted {
        place: PlaceId,
        pieces: usize,
    },
    Scooped {
        place: PlaceId,
        pieces: usize,
    },
    Woke(TrollId),
    /// To a player who is waiting.
    Came(TrollId),
    Went(TrollId, PlaceId),
    Stolen {
        by: TrollId,
        from: PlaceId,
        pieces: usize,
    },
    LootIsGuarded,
    /// The player came with an answer ready.
    WalkedInOn(TrollId, PlaceId),
    /// A stand-off begins.
    Challenged(TrollId),
    Paid {
        to: TrollId,
        pieces: usize,
    },
    Killed {
        troll: TrollId,
        place: PlaceId,
        pieces: usize,
        is_axe_whole: bool,
    },
    Banished(TrollId, PlaceId),
    /// The player ran from a stand-off: and no axe was thrown, or a potion took it, or it stunned.
    Slipped(TrollId),
    Shielded(TrollId),
    Robbed {
        by: TrollId,
        pieces: usize,
    },
}
