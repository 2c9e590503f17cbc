//! The kinds of things and creatures. Rules ask what a kind does, never what it is called.

use std::ops::Index;

pub(super) type KindId = usize;

/// The built-in kinds come first in every maze, so saves can refer to them by number.
pub(super) const GOLD: KindId = 0;
pub(super) const POTION: KindId = 1;
pub(super) const AXE: KindId = 2;
pub(super) const TROLL: KindId = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Gold,
    /// Seals, guards and rescues.
    Potion,
    Item,
    Creature,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trait {
    /// Forces stuck doors.
    Chops,
    /// Kills what it is thrown at, and is destroyed.
    Kills,
    /// Seeks unguarded piles, and its touch destroys them.
    Spoils,
    /// Picks up axes, and ambushes whoever carries gold.
    Wields,
    /// Cannot be passed in a corridor.
    Blocks,
}

#[derive(Clone, Debug)]
pub(super) struct Kind {
    /// What commands and JSON mode call it: "gold".
    pub(super) name: String,
    /// What prose calls one, and several: "piece of gold", "pieces of gold".
    pub(super) one: String,
    pub(super) many: String,
    pub(super) family: Family,
    pub(super) traits: Vec<Trait>,
    pub(super) description: String,
}

impl Kind {
    pub(super) fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Kinds(pub(super) Vec<Kind>);

impl Index<KindId> for Kinds {
    type Output = Kind;

    fn index(&self, id: KindId) -> &Kind {
        &self.0[id]
    }
}

impl Kinds {
    pub(super) fn built_in() -> Self {
        let kind = |[name, one, many]: [&str; 3], family, traits: &[Trait], description: &str| Kind {
            name: name.to_owned(),
            one: one.to_owned(),
            many: many.to_owned(),
            family,
            traits: traits.to_vec(),
            description: description.to_owned(),
        };
        Self(vec![
            kind(
                ["gold", "piece of gold", "pieces of gold"],
                Family::Gold,
                &[],
                "Broad as a saucer, and a whole handful to carry.",
            ),
            kind(
                ["potion", "magic potion", "magic potions"],
                Family::Potion,
                &[],
                "A stoppered flask that hums against your palm.",
            ),
            kind(
                ["axe", "axe", "axes"],
                Family::Item,
                &[Trait::Chops, Trait::Kills],
                "Short in the haft and notched with use.",
            ),
            kind(
                ["troll", "troll", "trolls"],
                Family::Creature,
                &[Trait::Spoils, Trait::Wields, Trait::Blocks],
                "Eight feet of wet slate, with a nose for money.",
            ),
        ])
    }

    pub(super) fn ids(&self) -> std::ops::Range<KindId> {
        0..self.0.len()
    }
}

/// How many there are of each, in the order of the kinds.
pub(super) fn tally(kinds: impl IntoIterator<Item = KindId>) -> Vec<(KindId, usize)> {
    let mut counts: Vec<(KindId, usize)> = Vec::new();
    for kind in kinds {
        match counts.binary_search_by_key(&kind, |&(kind, _)| kind) {
            Ok(at) => counts[at].1 += 1,
            Err(at) => counts.insert(at, (kind, 1)),
        }
    }
    counts
}
