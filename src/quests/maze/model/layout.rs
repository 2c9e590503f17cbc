//! A maze as its file gives it: all that is the same in every game.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::kinds::{AXE, GOLD, KindId, Kinds, POTION, TROLL, Trait};
use super::rogue::{Character, RogueLevel};
use super::state::Bar;
use crate::engine::play::{Modifiers, Setup};
use crate::quests::maze::words::Lexicon;

pub(crate) type PlaceId = usize;
pub(crate) type DoorId = usize;

/// One side of a door. Door `d` has sides `2d` and `2d + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Exit(pub(crate) usize);

impl Exit {
    pub(crate) fn door(self) -> DoorId {
        self.0 / 2
    }

    pub(crate) fn far_side(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Across and down, from 0. A corridor runs across.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Square(pub(crate) usize, pub(crate) usize);

impl Square {
    /// In king's moves.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.0.abs_diff(other.0).max(self.1.abs_diff(other.1))
    }

    pub(crate) fn step_towards(self, other: Self) -> Self {
        let step = |from: usize, to: usize| from + usize::from(to > from) - usize::from(to < from);
        Self(step(self.0, other.0), step(self.1, other.1))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Spot {
    pub(crate) place: PlaceId,
    pub(crate) square: Square,
}

/// A room or a corridor.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) name: String,
    pub(crate) description: Vec<String>,
    /// Some words, and what examining any of them gives.
    pub(crate) scenery: Vec<(String, String)>,
    pub(crate) corridor: bool,
    /// What is odd about it in every game.
    pub(crate) kind: Option<KindId>,
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// In label order.
    pub(crate) exits: Vec<Exit>,
}

impl Place {
    /// The inverse of [`Place::square`].
    pub(crate) fn index(&self, Square(across, down): Square) -> usize {
        down * self.width + across
    }

    pub(crate) fn area(&self) -> usize {
        self.width * self.height
    }

    /// The squares in reading order, starting again after the last.
    pub(crate) fn square(&self, index: usize) -> Square {
        Square(index % self.width, index / self.width % self.height)
    }

    pub(crate) fn middle(&self) -> Square {
        Square(self.width / 2, self.height / 2)
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        square.0 < self.width && square.1 < self.height
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Side {
    pub(crate) spot: Spot,
    pub(crate) label: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Door {
    pub(crate) sides: [Side; 2],
    /// How it starts: stuck, locked, or else open.
    pub(crate) bar: Option<Bar>,
}

/// Something that the author put there.
#[derive(Clone, Debug)]
pub(crate) struct Fixture {
    pub(crate) kind: KindId,
    pub(crate) place: PlaceId,
    pub(crate) square: Option<Square>,
    pub(crate) weapon: Option<KindId>,
    pub(crate) gold: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Hearing {
    #[default]
    Keen,
    Dull,
    None,
}

/// The level keys, and command-line flags, that count the built-in kinds.
pub(crate) const COUNTED: [(&str, KindId); 4] = [("gold", GOLD), ("potions", POTION), ("axes", AXE), ("trolls", TROLL)];

#[derive(Clone, Debug, Default)]
pub(crate) struct Level {
    pub(crate) name: String,
    /// How many of each kind are dealt.
    pub(crate) counts: Vec<usize>,
    /// How many of the trolls bring an axe.
    pub(crate) armed: usize,
    pub(crate) hearing: Hearing,
    pub(crate) rogue: Option<RogueLevel>,
}

pub(crate) struct Maze {
    pub(crate) name: String,
    pub(crate) summary: Option<String>,
    pub(crate) intro: Vec<String>,
    /// What a win is greeted with.
    pub(crate) outro: String,
    pub(crate) home: PlaceId,
    pub(crate) places: Vec<Place>,
    pub(crate) doors: Vec<Door>,
    pub(crate) fixtures: Vec<Fixture>,
    pub(crate) levels: Vec<Level>,
    pub(crate) kinds: Kinds,
    /// What its `rogue` levels draw from.
    pub(crate) modifiers: Arc<Modifiers>,
    pub(crate) cast: Vec<Character>,
    /// Made when the first word is typed, so that the first screen need not wait for it.
    pub(crate) lexicon: OnceLock<Lexicon>,
}

impl Maze {
    pub(crate) fn side(&self, exit: Exit) -> &Side {
        &self.doors[exit.door()].sides[exit.0 % 2]
    }

    pub(crate) fn label(&self, exit: Exit) -> &str {
        &self.side(exit).label
    }

    /// Where one stands after going through.
    pub(crate) fn beyond(&self, exit: Exit) -> Spot {
        self.side(exit.far_side()).spot
    }

    pub(crate) fn rooms(&self) -> impl Iterator<Item = PlaceId> {
        (0..self.places.len()).filter(|&place| !self.places[place].corridor)
    }

    /// If `exit` leads into a corridor, the way out at its other end.
    pub(crate) fn onward(&self, exit: Exit) -> Option<Exit> {
        let place = &self.places[self.beyond(exit).place];
        place.exits.iter().copied().find(|&other| place.corridor && other != exit.far_side())
    }

    /// The places adjacent to `place`, whatever the state of the doors.
    pub(crate) fn adjacent(&self, place: PlaceId) -> impl Iterator<Item = PlaceId> {
        let ways = self.places[place].exits.iter().flat_map(|&exit| [Some(exit), self.onward(exit)]);
        ways.flatten().map(|exit| self.beyond(exit).place)
    }

    /// Every place that `passable` doors lead to, nearest first, each with the exit that reaches it.
    pub(crate) fn spread(&self, from: PlaceId, passable: impl Fn(Exit) -> bool) -> Vec<(PlaceId, Option<Exit>)> {
        let mut seen = vec![false; self.places.len()];
        seen[from] = true;
        let (mut found, mut next) = (vec![(from, None)], 0);
        while let Some(&(place, _)) = found.get(next) {
            for &exit in &self.places[place].exits {
                let to = self.beyond(exit).place;
                if passable(exit) && !std::mem::replace(&mut seen[to], true) {
                    found.push((to, Some(exit)));
                }
            }
            next += 1;
        }
        found
    }

    /// For each place, whether `passable` doors lead there.
    pub(crate) fn reach(&self, from: PlaceId, passable: impl Fn(Exit) -> bool) -> Vec<bool> {
        let mut reached = vec![false; self.places.len()];
        for (place, _) in self.spread(from, passable) {
            reached[place] = true;
        }
        reached
    }

    /// Where one can get to by finding tools on the way. `bar` says how a door stands, and
    /// `has_tool` whether one with a trait is to be had in the places reached so far.
    pub(crate) fn reach_with_tools(
        &self,
        from: PlaceId,
        bar: impl Fn(Exit) -> Option<Bar>,
        has_tool: impl Fn(Trait, &[bool]) -> bool,
    ) -> Vec<bool> {
        let mut tools = Vec::new();
        loop {
            let reached =
                self.reach(from, |exit| bar(exit).and_then(Bar::tool).is_none_or(|tool| tools.contains(&tool)));
            match [Trait::Chops, Trait::Unlocks]
                .into_iter()
                .find(|&tool| !tools.contains(&tool) && has_tool(tool, &reached))
            {
                Some(tool) => tools.push(tool),
                None => return reached,
            }
        }
    }

    /// The setup's level, with its own counts laid over it.
    pub(crate) fn level_for(&self, setup: &Setup) -> Result<Level, String> {
        let mut level = setup.level_among(&self.levels, |level| &level.name)?;
        if level.rogue.is_some() && setup.counts.contains_key("armed") {
            return Err(format!(
                "on level {} every troll is armed, so there is no count of armed to change",
                level.name
            ));
        }
        for (key, kind) in COUNTED {
            level.counts[kind] = setup.counts.get(key).copied().unwrap_or(level.counts[kind]);
        }
        if level.rogue.is_some() && level.counts[TROLL] > self.cast.len() {
            return Err(format!(
                "on level {} every troll has a name, and there are only {}",
                level.name,
                self.cast.len()
            ));
        }
        level.armed = setup.counts.get("armed").copied().unwrap_or(level.armed.min(level.counts[TROLL]));
        Ok(level)
    }
}

impl std::fmt::Debug for Maze {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} ({} places)", self.name, self.places.len())
    }
}
