//! What the player can do, and what can come of it.

use super::floor::Thing;
use super::state::Fate;
use crate::quests::wager::Wager;

/// An act that has been checked.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    /// In one direction, until something is seen or is in the way.
    Stride {
        direction: usize,
        steps: usize,
    },
    Explore {
        all: bool,
    },
    Approach(Thing),
    Take(usize),
    TakeAll,
    Sweep,
    Fight(usize, Wager),
    Begin(usize),
    Rename(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Event {
    Walked {
        paces: usize,
        direction: Option<usize>,
    },
    Spotted(Vec<Thing>),
    /// There is nothing more to see without a fight.
    Explored,
    Beside(Thing),
    Took(Vec<usize>),
    Won(usize, Wager),
    /// Sure wins, which earn nothing.
    Swept(Vec<usize>),
    Lost(usize, Wager),
    Cleared {
        bonus: i64,
    },
    Entered,
    Renamed,
    Ended(Fate),
}
