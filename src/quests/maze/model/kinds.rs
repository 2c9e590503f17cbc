//! The kinds of things, creatures and rooms. Rules ask what a kind does, never what it is called.

use std::ops::Index;

pub(crate) type KindId = usize;

/// The built-in kinds come first in every maze, so saves can refer to them by number.
pub(crate) const GOLD: KindId = 0;
pub(crate) const POTION: KindId = 1;
pub(crate) const AXE: KindId = 2;
pub(crate) const TROLL: KindId = 3;
/// The first of a maze's own kinds. Saves depend on it, so a new built-in kind must go after a maze's own.
pub(crate) const FIRST_OWN: KindId = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Family {
    Gold,
    /// Seals, guards and rescues.
    Potion,
    Item,
    Creature,
    Room,
}

/// The families that a maze can add to, as its file and JSON mode name them.
pub(crate) const FAMILIES: [(&str, Family); 4] =
    [("room", Family::Room), ("potion", Family::Potion), ("creature", Family::Creature), ("item", Family::Item)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Trait {
    /// Hides what lies there from a player with no light.
    Dark,
    /// No creature enters.
    Sanctuary,
    /// Drops the player elsewhere, once.
    Trapdoor,
    /// Draws adjacent creatures to the player.
    Echoing,

    /// Shows where the gold is.
    Sight,
    /// Nothing ambushes, follows or carries the player.
    Invisibility,
    /// Takes the player home.
    Recall,
    /// Things go by the wrong names.
    Hallucination,

    /// Seeks unguarded piles, and its touch destroys them.
    Spoils,
    /// Picks up axes, and ambushes whoever carries gold.
    Wields,
    /// Cannot be passed in a corridor.
    Blocks,
    /// Moves single pieces about.
    Pilfers,
    /// Carries off whoever walks in on it.
    Carries,
    Follows,
    /// Draws adjacent creatures to the player whom it is with.
    Noisy,

    /// Forces stuck doors.
    Chops,
    /// Kills what it is thrown at, and is destroyed.
    Kills,
    Lights,
    Unlocks,
    /// Gives more hands.
    Holds,
}

/// Each trait's name, and the family that can have it.
pub(crate) const TRAITS: [(&str, Trait, Family); 20] = [
    ("dark", Trait::Dark, Family::Room),
    ("sanctuary", Trait::Sanctuary, Family::Room),
    ("trapdoor", Trait::Trapdoor, Family::Room),
    ("echoing", Trait::Echoing, Family::Room),
    ("sight", Trait::Sight, Family::Potion),
    ("invisibility", Trait::Invisibility, Family::Potion),
    ("recall", Trait::Recall, Family::Potion),
    ("hallucination", Trait::Hallucination, Family::Potion),
    ("spoils", Trait::Spoils, Family::Creature),
    ("wields", Trait::Wields, Family::Creature),
    ("blocks", Trait::Blocks, Family::Creature),
    ("pilfers", Trait::Pilfers, Family::Creature),
    ("carries", Trait::Carries, Family::Creature),
    ("follows", Trait::Follows, Family::Creature),
    ("noisy", Trait::Noisy, Family::Creature),
    ("chops", Trait::Chops, Family::Item),
    ("kills", Trait::Kills, Family::Item),
    ("lights", Trait::Lights, Family::Item),
    ("unlocks", Trait::Unlocks, Family::Item),
    ("holds", Trait::Holds, Family::Item),
];

#[derive(Clone, Debug)]
pub(crate) struct Kind {
    /// What commands and JSON mode call it: "gold".
    pub(crate) name: String,
    /// What the player sees it called. Only a hallucination parts this from `name`.
    pub(crate) label: String,
    /// What prose calls one, and several: "piece of gold", "pieces of gold".
    pub(crate) one: String,
    pub(crate) many: String,
    pub(crate) family: Family,
    pub(crate) traits: Vec<Trait>,
    /// The turns that a potion lasts, or the hands that an item adds.
    pub(crate) strength: usize,
    pub(crate) description: String,
}

impl Kind {
    pub(crate) fn new([name, one, many]: [&str; 3], family: Family, traits: &[Trait], description: &str) -> Self {
        let [name, label, one, many, description] = [name, name, one, many, description].map(str::to_owned);
        Self { name, label, one, many, family, traits: traits.to_vec(), strength: 0, description }
    }

    pub(crate) fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    pub(crate) fn is_portable(&self) -> bool {
        !matches!(self.family, Family::Creature | Family::Room)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Kinds(pub(crate) Vec<Kind>);

impl Index<KindId> for Kinds {
    type Output = Kind;

    fn index(&self, id: KindId) -> &Kind {
        &self.0[id]
    }
}

impl Kinds {
    #[rustfmt::skip]
    pub(crate) fn built_in() -> Self {
        use Trait::{Blocks, Chops, Kills, Spoils, Wields};
        Self(vec![
            Kind::new(["gold", "piece of gold", "pieces of gold"], Family::Gold, &[], "Broad as a saucer, and a whole handful to carry."),
            Kind::new(["potion", "magic potion", "magic potions"], Family::Potion, &[], "A stoppered flask that hums against your palm."),
            Kind::new(["axe", "axe", "axes"], Family::Item, &[Chops, Kills], "Short in the haft and notched with use."),
            Kind::new(["troll", "troll", "trolls"], Family::Creature, &[Spoils, Wields, Blocks], "Eight feet of wet slate, with a nose for money."),
        ])
    }

    pub(crate) fn ids(&self) -> std::ops::Range<KindId> {
        0..self.0.len()
    }

    /// The kinds that the maze defines itself.
    pub(crate) fn own(&self) -> std::ops::Range<KindId> {
        FIRST_OWN..self.0.len()
    }
}

/// How many there are of each, in the order of the kinds.
pub(crate) fn tally(kinds: impl IntoIterator<Item = KindId>) -> Vec<(KindId, usize)> {
    let mut counts: Vec<(KindId, usize)> = Vec::new();
    for kind in kinds {
        match counts.binary_search_by_key(&kind, |&(kind, _)| kind) {
            Ok(at) => counts[at].1 += 1,
            Err(at) => counts.insert(at, (kind, 1)),
        }
    }
    counts
}
