//! What the player can do, and what can come of it.

use super::state::{Ailment, Fate, Loot, Monster, Square, Way};
use super::tables::Trick;

/// An act that has been checked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    /// One step, or one blow.
    Step(Way),
    Wait,
    Drink(usize),
    Throw(usize, Way),
    // These go on until something changes.
    Walk(Square),
    Descend,
    Fight(Way),
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    Moved(Way),
    Waited,
    /// The damage is 0 for a miss.
    Struck(Monster, i64),
    Hurt(Monster, i64),
    Killed(Monster),
    Found(Loot),
    Tricked(Monster, Trick),
    Stirred(Monster),
    WalkedIn(Monster),
    Escaped(Monster),
    GoldAppeared,
    Recovered(Ailment),
    Drank {
        kind: usize,
        learnt: bool,
    },
    Splashed {
        kind: usize,
        at: Monster,
    },
    Descended,
    /// A walk stopped at a monster.
    Barred(Monster),
    /// A long command stopped because the player is near death.
    Alarmed,
    Ended(Fate),
}

impl Event {
    /// Whether a long command can carry on after it.
    pub(super) fn is_routine(self) -> bool {
        matches!(
            self,
            Self::Moved(_) | Self::Waited | Self::Struck(..) | Self::Found(_) | Self::GoldAppeared | Self::Recovered(_)
        )
    }
}
