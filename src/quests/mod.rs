//! The quests, and the one place where each is registered.

mod compass;
mod contest;
mod descent;
mod maze;
pub(crate) mod realm;
mod wager;
mod wilds;

use std::sync::Arc;

pub(crate) use self::maze::generate::{SIZES as MAZE_SIZES, USUAL_SIZE as USUAL_MAZE_SIZE, generate as generate_maze};
use crate::engine::diagnostic::Diagnostics;
use crate::engine::quest::World;
use crate::engine::sheet::Sheet;

/// Reads what follows `format` and `kind`. Gives nothing only if it has reported an error.
pub(crate) type Reader = fn(Sheet, &mut Diagnostics) -> Option<Arc<dyn World>>;

/// Each value of a world file's `kind`, and its reader.
pub(crate) const READERS: &[(&str, Reader)] = &[
    ("maze", maze::read),
    ("contest", contest::read),
    ("descent", descent::read),
    ("wilds", wilds::read),
    ("realm", realm::read),
    ("domain", realm::read_domain),
];

/// The worlds inside the binary, in the order that the picker shows them.
pub(crate) const SHIPPED: &[(&str, &str)] = &[
    ("classic", include_str!("../../mazes/classic.toml")),
    ("tutorial", include_str!("../../mazes/tutorial.toml")),
    ("apothecary", include_str!("../../mazes/apothecary.toml")),
    ("terminus", include_str!("../../mazes/terminus.toml")),
    ("contest", include_str!("../../mazes/contest.toml")),
    ("descent", include_str!("../../mazes/descent.toml")),
    ("wilds", include_str!("../../mazes/wilds.toml")),
    ("realm", include_str!("../../mazes/realm.toml")),
];

/// The domains inside the binary. They are parts of a realm, so the picker leaves them out.
pub(crate) const DOMAINS: &[(&str, &str)] = &[
    ("lighthouse", include_str!("../../mazes/lighthouse.toml")),
    ("post-office", include_str!("../../mazes/post-office.toml")),
    ("glasshouse", include_str!("../../mazes/glasshouse.toml")),
];

/// The key under which a world lists other files, and the one under which their texts are added to it.
pub(crate) const INCLUDES: &str = "domains";
pub(crate) const SOURCES: &str = "sources";

/// What `play` plays when no world is named.
pub(crate) const MAIN_GAME: &str = "classic";
/// One world for each quest, for the title screen.
pub(crate) const QUESTS: [&str; 5] = [MAIN_GAME, "contest", "descent", "wilds", "realm"];
/// What a new player is offered first.
pub(crate) const TUTORIAL: &str = "tutorial";
