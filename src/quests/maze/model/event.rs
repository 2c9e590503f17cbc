//! What the player can do, and what can come of it. Rules speak these; `prose` puts them in words.

use super::kinds::KindId;
use super::layout::{Exit, PlaceId};
use super::rogue::{Errand, RogueEvent, TrollId};
use super::state::{Creature, Fate, Item, Lying};
use crate::engine::play::KitId;

/// Something in the player's place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Item(Lying),
    Creature(Creature),
    Door(Exit),
}

/// An act that has been checked, and will succeed unless a troll throws first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Walk(Target),
    Take {
        things: Vec<Lying>,
        walking: bool,
        shortfall: Shortfall,
    },
    Drop {
        kinds: Vec<KindId>,
        shortfall: Shortfall,
    },
    Throw(KindId, Target),
    Open(Exit),
    Close(Exit, KindId),
    Drink(KindId),
    Go(Exit),
    /// Through each door in turn, until something happens.
    Travel(Vec<Exit>),
    /// By the nearest untried door, again and again, until something is worth stopping for.
    Scout,
    /// Travel home, put the gold down, and guard it.
    Haul(Vec<Exit>),
    Wait,
    /// Until nothing is heard beyond these doors, or stands before them.
    WaitUntilClear(Vec<Exit>),
    Retire,
    TakeKit(KitId),
    Pay(TrollId),
    /// On a `rogue` level, every journey is one of these.
    Errand(Errand),
    /// Through the door that holds up an errand, and then throw this at the troll there, or else pay it.
    Confront(Exit, Option<KindId>),
}

/// What was asked for and not done.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Shortfall {
    /// Left lying for want of a hand.
    pub(crate) no_room: Vec<KindId>,
    /// There were none, or too few.
    pub(crate) lacking: Vec<KindId>,
}

/// What a thing came to rest on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Landing {
    Floor,
    Gold,
    Potion,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sound {
    Nothing,
    Troll,
    #[serde(rename = "armed troll")]
    ArmedTroll,
}

/// Why travel will not take a door.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hazard {
    Heard,
    UnguardedPile,
    Shut,
    Blocked,
}

/// Where the potion went when its seal was broken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Recovery {
    Hand,
    Floor,
    Spent,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Walked {
        to: Target,
        paces: usize,
    },
    Took {
        kinds: Vec<KindId>,
        paces: usize,
        /// How many of them were gold that had been brought home.
        from_hoard: usize,
    },
    Dropped {
        kinds: Vec<KindId>,
        on: Landing,
    },
    FellShort(Shortfall),
    Threw {
        kind: KindId,
        at: Target,
        on: Landing,
    },
    /// More of the gold is home than before.
    Banked,
    PileUnguarded,
    PileGuarded,
    /// The player now has something to lose, and should know what is near.
    Laden,

    Forced {
        exit: Exit,
        with: KindId,
        thrown: bool,
    },
    Unlocked {
        exit: Exit,
        with: KindId,
    },
    /// With a kit that needs no tool.
    Picked(Exit),
    Sealed {
        exit: Exit,
        potion: Item,
        thrown: bool,
    },
    Unsealed {
        exit: Exit,
        potion: Item,
        recovery: Recovery,
    },

    /// Travel went through these places without a pause.
    Passed(Vec<PlaceId>),
    Arrived {
        first_time: bool,
    },
    /// Travel stopped short: before a hazard, or else at something worth a look.
    Halted(Option<(Exit, Hazard)>),
    /// Scouting has run out of places to try.
    NothingToScout,
    Waited,
    /// The end of `wait until clear`.
    WaitedFor {
        turns: u32,
        is_clear: bool,
    },
    Entered(Vec<Creature>),
    Left {
        kinds: Vec<KindId>,
        by: Exit,
    },
    PileVanished {
        place: PlaceId,
        pieces: usize,
        by: KindId,
    },
    Stranded(usize),
    NothingLeftToFetch,

    Killed {
        victim: Creature,
        with: KindId,
    },
    Banished {
        kind: KindId,
    },
    Snatched {
        kind: KindId,
        fled_by: Option<Exit>,
    },
    /// An ambush begins. What follows depends on the player's hands.
    Ambushed {
        by: KindId,
        place: PlaceId,
    },
    Standoff,
    /// The player did something else in a stand-off.
    Hesitated {
        before: KindId,
    },
    Rescued {
        moved: bool,
    },
    Robbed {
        by: KindId,
        pieces: usize,
        fled_by: Option<Exit>,
    },

    Drank {
        kind: KindId,
        discovered: bool,
    },
    WoreOff(KindId),
    Fell {
        from: PlaceId,
    },
    Carried {
        by: KindId,
        from: PlaceId,
    },
    /// The player has come somewhere by no door.
    Landed {
        first_time: bool,
    },
    /// A pilferer dropped its loot.
    Startled(KindId),
    /// What was in a sack that the player let go of.
    Spilled(Vec<KindId>),
    Rogue(RogueEvent),
    Ended(Fate),
}
