//! What a command to a domain can mean, and what can come of it.

use super::Rule;
use crate::quests::realm::protocol::{Item, ItemId};

pub(super) type Meaning<'a> = Result<Intent<'a>, Refusal<'a>>;

pub(super) enum Intent<'a> {
    Look(Look),
    /// Not a look, because it remembers what it has given away.
    Hint,
    Do(Action<'a>),
}

pub(super) enum Look {
    Place,
    Help,
    /// A way out of the domain, which is the hub's affair.
    Journey(usize),
    /// What an item says for itself. It is markup, and may be another author's.
    Item(String),
    /// Some of the author's own text.
    Text(String),
    NothingNew,
}

pub(super) enum Action<'a> {
    Obey(&'a Rule),
    Go(usize),
    Take(Vec<Item>),
}

pub(super) enum Event<'a> {
    Obeyed(&'a Rule),
    Given(&'a Item),
    Took(Vec<Item>),
    Entered,
    /// Something may have come into sight, besides these.
    Changed(Vec<ItemId>),
    Finished,
    FoundSecret,
}

/// A word or a name in one of these is plain text.
pub(super) enum Refusal<'a> {
    Silence,
    UnknownVerb(String),
    /// The word, and the item that it was said of.
    UnknownVerbOn(String, String),
    /// The word, and the text of the scenery that it was said of.
    UnknownVerbAt(String, String),
    /// A verb that needs a noun.
    What(String),
    Which(String, Vec<Item>),
    Done,
    NotInHand(Box<Item>),
    Namesake(&'a Item, &'a Rule),
    Lacking(&'a Rule),
    /// The right thing to work on, with this wrong item or with none.
    NearMiss(Option<String>, &'a Rule),
    Barred(&'a str),
    WhichWay,
    NoWay,
    NoWayBack,
    AlreadyThere,
    TakeWhat,
    AlreadyHeld(String),
    NothingToTake,
    Fixed,
    /// The text that says where a used-up item is.
    PartedWith(String),
    NotHereToTake(String),
    /// The verb, the thing, and the thing's text if it is scenery.
    NoUse(String, String, Option<String>),
    NoUseOn(String, String),
    NotHeld(String),
    NotInSight(String),
    OnlyMentioned,
    Unheard,
    /// A word that the command has no use for, and the command without it.
    LeftOver(String, String),
    OneAtATime,
}

impl Refusal<'_> {
    pub(super) fn offer(&self) -> Option<String> {
        if let Self::LeftOver(_, meant) = self { Some(meant.clone()) } else { None }
    }

    /// The verb that a noun on the next line goes with, if this asks for one.
    pub(super) fn awaits(&self) -> Option<String> {
        match self {
            Self::What(verb) | Self::Which(verb, _) => Some(verb.clone()),
            Self::TakeWhat => Some("take".to_owned()),
            _ => None,
        }
    }
}
