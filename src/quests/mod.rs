//! The quests, and the one table that lists them. `compass`, `council` and `wager` are parts that several share.

mod compass;
mod contest;
mod council;
mod descent;
#[cfg(test)]
mod example;
mod maze;
pub(crate) mod realm;
mod tour;
mod wager;
mod wilds;

pub(crate) use self::maze::generate::{SIZES as MAZE_SIZES, USUAL_SIZE as USUAL_MAZE_SIZE, generate as generate_maze};
pub(crate) use self::realm::starter::starter as starter_puzzle;
#[cfg(test)]
pub(crate) use self::tour::measures as tour_measures;
use crate::engine::play::{Feat, World};
use crate::engine::worldfile::{Diagnostics, Table};

/// Reads what follows `format` and `kind`. Gives nothing only if it has reported an error.
pub(crate) type Reader = fn(Table, &mut Diagnostics) -> Option<World>;

/// A name, and the text of a file that is inside the binary.
pub(crate) type Shipped = (&'static str, &'static str);

pub(crate) struct QuestRow {
    /// For the title screen, which has no time to read a world.
    pub(crate) summary: &'static str,
    /// Each value of a world file's `kind`, and its reader.
    pub(crate) kinds: &'static [(&'static str, Reader)],
    /// The first stands for the quest.
    pub(crate) worlds: &'static [Shipped],
    /// They are earned only in those worlds, because anyone can write an easier one.
    pub(crate) feats: &'static [Feat],
    /// Whether it is made of legs of the others.
    pub(crate) is_a_tour: bool,
}

macro_rules! shipped {
    ($($name:literal),+) => { &[$(($name, include_str!(concat!("../../mazes/", $name, ".toml")))),+] };
}

/// In the order that the screens show them.
pub(crate) const QUESTS: &[QuestRow] = &[
    QuestRow {
        summary: "15 minutes. The main game: bring the gold past the trolls.",
        kinds: &[("maze", maze::read)],
        worlds: shipped!("classic", "tutorial", "apothecary", "terminus"),
        feats: maze::FEATS,
        is_a_tour: false,
    },
    QuestRow {
        summary: "15 minutes. Ninety fights, at odds that you choose.",
        kinds: &[("contest", contest::read)],
        worlds: shipped!("contest"),
        feats: contest::FEATS,
        is_a_tour: false,
    },
    QuestRow {
        summary: "20 minutes. Sixteen narrow floors down to the amulet.",
        kinds: &[("descent", descent::read)],
        worlds: shipped!("descent"),
        feats: descent::FEATS,
        is_a_tour: false,
    },
    QuestRow {
        summary: "15 minutes. Match treasure maps to the land, and dig.",
        kinds: &[("wilds", wilds::read)],
        worlds: shipped!("wilds"),
        feats: wilds::FEATS,
        is_a_tour: false,
    },
    QuestRow {
        summary: "25 minutes. Three puzzles that hide each other's keys.",
        kinds: &[("realm", realm::read), ("domain", realm::read_domain)],
        worlds: shipped!("realm"),
        feats: realm::FEATS,
        is_a_tour: false,
    },
    QuestRow {
        summary: "30 minutes. One life, through all five quests.",
        kinds: &[("tour", tour::read)],
        worlds: shipped!("tour"),
        feats: tour::FEATS,
        is_a_tour: true,
    },
    #[cfg(test)]
    QuestRow {
        summary: example::SUMMARY,
        kinds: &[("orchard", example::read)],
        worlds: &[("orchard", example::FILE)],
        feats: &[],
        is_a_tour: false,
    },
];

/// The domains inside the binary. They are parts of a realm, so the picker leaves them out.
pub(crate) const DOMAINS: &[Shipped] = shipped!("lighthouse", "post-office", "glasshouse");
/// The puzzles inside the binary. They are parts of the tour.
const PUZZLES: &[Shipped] = shipped!("four-bells", "larder", "strongbox", "toll-house");

/// The keys under which a realm and a tour list other files. Their texts are added under [`SOURCES`], which for a tour
/// is in the section [`INCLUDED`].
pub(crate) const INCLUDES: &str = "domains";
pub(crate) const WORLDS: &str = "worlds";
pub(crate) const INCLUDED: &str = "included";
pub(crate) const SOURCES: &str = "sources";

/// What `play` plays when no world is named.
pub(crate) const MAIN_GAME: &str = QUESTS[0].name();
/// What a new player is offered first.
pub(crate) const TUTORIAL: &str = "tutorial";
/// The name of every maze that the picker makes. They belong to the main game.
pub(crate) const NEW_MAZE: &str = "new maze";

impl QuestRow {
    pub(crate) const fn name(&self) -> &'static str {
        self.worlds[0].0
    }
}

/// The place in [`QUESTS`] of a shipped world's quest.
pub(crate) fn quest_of(world: &str) -> Option<usize> {
    let has_it = |quest: &QuestRow| quest.worlds.iter().any(|&(name, _)| name == world);
    QUESTS.iter().position(has_it).or((world == NEW_MAZE).then_some(0))
}

/// Every world that can be picked.
pub(crate) fn shipped() -> impl Iterator<Item = &'static Shipped> {
    QUESTS.iter().flat_map(|quest| quest.worlds)
}

pub(crate) fn readers() -> Vec<(&'static str, Reader)> {
    QUESTS.iter().flat_map(|quest| quest.kinds).copied().collect()
}

/// The quests that are not made of others.
pub(crate) fn single_quests() -> impl Iterator<Item = &'static QuestRow> {
    QUESTS.iter().filter(|quest| !quest.is_a_tour)
}

fn single_readers() -> Vec<(&'static str, Reader)> {
    single_quests().flat_map(|quest| quest.kinds).copied().collect()
}

/// The files inside the binary that are parts of other worlds. Each can also be played by its name.
pub(crate) fn parts() -> impl Iterator<Item = &'static Shipped> + Clone {
    DOMAINS.iter().chain(PUZZLES)
}
