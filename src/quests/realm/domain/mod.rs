//! A domain: its file, one player's visit to it, and the proof that nobody can get stuck in it.
//!
//! These rules make no calls. What the hub must be told waits in the visit until it has been
//! delivered, so a crash between the two loses nothing.
//!
//! As in the maze, `said` and `words` make a command an action, `acting` makes that into events, and
//! `prose` tells of them.

mod acting;
mod describe;
mod event;
pub(super) mod file;
mod going;
mod hints;
mod left;
mod leftover;
mod lexicon;
mod nouns;
mod obstacle;
pub(super) mod proof;
mod prose;
mod said;
mod search;
mod visit;
mod wording;
mod words;

use std::collections::BTreeMap;

pub(super) use self::hints::Hint;
pub(super) use self::lexicon::Lexicon;
pub(crate) use self::visit::Visit;
use super::markup::written;
use super::protocol::{FINISHED, Item, Registration};
use crate::engine::worldfile::Span;

/// One bit for each flag, location or item.
type Bits = u64;

fn bit(nth: usize) -> Bits {
    1 << nth
}

/// Some flags that must be set, and some that must not.
#[derive(Clone, Copy, Debug, Default)]
struct When {
    set: Bits,
    clear: Bits,
}

impl When {
    fn holds(self, flags: Bits) -> bool {
        flags & self.set == self.set && flags & self.clear == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Leads {
    To(usize),
    /// One of the hub's ways.
    Journey(usize),
}

#[derive(Debug)]
struct Exit {
    /// As typed. The first is shown, and is often a direction.
    names: Vec<String>,
    leads: Leads,
    when: When,
    /// What stops the player. With nothing to say, the exit is hidden until it opens.
    barred: String,
}

#[derive(Debug)]
struct Scenery {
    names: Vec<String>,
    text: String,
}

/// An item that a rule has used up, where it was left.
#[derive(Debug)]
struct Left {
    prop: usize,
    when: When,
    /// The scenery that it has become part of.
    on: Option<usize>,
    text: String,
    span: Span,
}

#[derive(Debug)]
struct Location {
    name: String,
    description: String,
    details: Vec<(When, String)>,
    exits: Vec<Exit>,
    scenery: Vec<Scenery>,
    left: Vec<Left>,
    secret: bool,
    span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Origin {
    At(usize),
    /// Hidden in other domains, at this depth.
    Away(usize),
    /// Only a rule hands it out.
    Given,
}

#[derive(Debug)]
struct Prop {
    name: String,
    /// Other words for it, which only its own domain knows.
    also: Vec<String>,
    description: String,
    verbs: BTreeMap<String, String>,
    origin: Origin,
}

/// The item that a rule needs.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Tool {
    prop: usize,
    /// Any item of the same name will do.
    any: bool,
}

#[derive(Debug)]
struct Rule {
    /// Nothing, for a rule that holds everywhere.
    at: Option<usize>,
    verbs: Vec<String>,
    /// Some of its location's scenery.
    on: Option<usize>,
    with: Option<Tool>,
    /// One of these has to be said.
    words: Vec<String>,
    when: When,
    /// The flags that it sets and clears.
    then: When,
    gives: Bits,
    spends: bool,
    moves: Option<usize>,
    /// A wrong answer, which is counted each time.
    is_wrong: bool,
    says: String,
    lacking: String,
    nudge: String,
}

impl Rule {
    fn has_effect(&self) -> bool {
        self.then.set | self.then.clear | self.gives != 0 || self.spends || self.moves.is_some() || self.is_wrong
    }

    /// A rule whose flags are already as it would leave them has been done, and is passed over.
    fn is_done(&self, flags: Bits) -> bool {
        self.then.set | self.then.clear != 0 && self.then.holds(flags) && !self.is_wrong
    }

    fn is_live(&self, at: usize, flags: Bits) -> bool {
        self.at.is_none_or(|own| own == at) && self.when.holds(flags) && !self.is_done(flags)
    }

    fn flags_after(&self, flags: Bits) -> Bits {
        (flags | self.then.set) & !self.then.clear
    }
}

/// Where other domains' items of one depth are put.
#[derive(Debug)]
struct Hiding {
    at: usize,
    when: When,
    /// "In the locker"
    place: String,
    span: Span,
}

#[derive(Debug)]
pub(crate) struct Domain {
    pub(crate) name: String,
    pub(super) description: String,
    locations: Vec<Location>,
    props: Vec<Prop>,
    rules: Vec<Rule>,
    hidings: [Option<Hiding>; 3],
    /// Their names, in the order of their bits.
    flags: Vec<String>,
    /// Flags, and the thousandths that each is worth.
    scores: Vec<(Bits, u32)>,
    /// The flag that finishes it.
    finish: Bits,
    span: Span,
    /// Worked out when a search first needs them.
    phrases: std::sync::OnceLock<Vec<search::Phrase>>,
}

impl Domain {
    /// Whether it hides nothing for other domains, and needs nothing from them.
    pub(super) fn stands_alone(&self) -> bool {
        self.hidings.iter().all(Option::is_none)
            && self.props.iter().all(|prop| !matches!(prop.origin, Origin::Away(_)))
    }

    /// Whether a hiding place is in plain sight. Play and the proof must agree on this.
    fn shows(&self, depth: usize, at: usize, flags: Bits) -> bool {
        self.hidings[depth].as_ref().is_some_and(|hiding| hiding.at == at && hiding.when.holds(flags))
    }

    fn item(&self, prop: usize) -> Item {
        let Prop { name, description, verbs, origin, .. } = &self.props[prop];
        Item {
            name: name.clone(),
            description: written(description),
            verb: verbs.iter().map(|(verb, reply)| (verb.clone(), written(reply))).collect(),
            depth: if let Origin::Away(depth) = *origin { Some(depth as i64) } else { None },
            ..Item::default()
        }
    }

    pub(crate) fn registration(&self) -> Registration {
        let items = (0..self.props.len()).map(|prop| self.item(prop)).collect();
        Registration { name: written(&self.name), description: written(&self.description), items }
    }

    /// Apart from secrets.
    fn score(&self, flags: Bits) -> u32 {
        let earned = self.scores.iter().filter(|&&(flag, _)| flags & flag != 0).map(|&(_, score)| score);
        if flags & self.finish != 0 { FINISHED } else { earned.sum() }
    }

    fn secrets(&self) -> Bits {
        (0..self.locations.len()).filter(|&at| self.locations[at].secret).map(bit).sum()
    }

    pub(super) fn secret_count(&self) -> u32 {
        self.secrets().count_ones()
    }
}

/// A domain that a hub has given ids to, ready for visits.
pub(crate) struct Host {
    pub(crate) domain: std::sync::Arc<Domain>,
    /// Its own items, in the file's order.
    items: Vec<Item>,
}

impl Host {
    /// Nothing, unless there is an id for each item.
    pub(crate) fn new(domain: std::sync::Arc<Domain>, ids: &[super::protocol::ItemId]) -> Option<Self> {
        let items = ids.iter().enumerate().map(|(prop, &id)| Item { id: Some(id), ..domain.item(prop) });
        let items = (ids.len() == domain.props.len()).then(|| items.collect())?;
        Some(Self { domain, items })
    }
}
