//! What can happen. A monster is given by its kind.

use super::board::{Loot, Potion, Rank, Step};
use crate::engine::play::{KitId, Outcome};
use crate::quests::descent::state::Way;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cause {
    Blow,
    /// A blow that a shield has weakened.
    Shield,
    /// The rest of a blow, and the blade in a swap.
    Graze,
    Thunder,
    Slam,
    Spikes,
    Drop,
    Dark,
    Attack {
        by: usize,
        step: Step,
    },
}

impl Cause {
    /// Whether a kill by it is one by position.
    pub(super) fn is_by_position(self) -> bool {
        matches!(self, Self::Slam | Self::Spikes | Self::Drop | Self::Attack { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    TookKit(KitId),
    Stepped(Way),
    Waited {
        breath: i64,
    },
    Shoved(usize),
    Swapped(usize),
    /// With a monster, or else with the wall.
    Collided {
        kind: usize,
        with: Option<usize>,
    },
    /// `mended` is for healing.
    Drank {
        potion: Potion,
        mended: i64,
    },
    Found(Loot),
    Hurt {
        kind: usize,
        harm: i64,
        cause: Cause,
    },
    Killed {
        kind: usize,
        rank: Rank,
        cause: Cause,
    },
    Suffered {
        harm: i64,
        cause: Cause,
    },
    Missed {
        kind: usize,
        step: Step,
    },
    /// A thrust that fell short, and brought the monster a square nearer.
    Lunged(usize),
    Burst(usize),
    /// The player, by a charge.
    KnockedBack,
    Robbed {
        by: usize,
        gold: i64,
    },
    Recovered(i64),
    Winded,
    Turned(usize),
    Arrived {
        kind: usize,
        end: Way,
    },
    /// This many monsters fled, when nothing was left that they had to follow.
    Scattered(usize),
    Cleared {
        mended: i64,
    },
    /// By the stair with this place in the file, if there was a choice.
    Descended {
        stair: Option<usize>,
    },
    Ended(Outcome),
}
