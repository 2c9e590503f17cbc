//! A game in progress.
//!
//! A quest implements [`rules::Rules`]. `adapter` makes that a [`game::Game`], which hides the quest's own types.
//! A [`world::World`] deals games, and a [`run::Run`] is one of them behind its prompt.
//! `modifiers` and `draw` are the twists, kits and grades of a `rogue` level.

mod adapter;
mod bot;
mod deed;
mod dice;
mod draw;
mod ending;
mod game;
mod modifiers;
#[cfg(test)]
mod probe;
mod rules;
mod run;
mod view;
mod world;

#[cfg(feature = "online")]
pub(crate) use self::adapter::into_game;
pub use self::ending::Outcome;
#[cfg(test)]
pub(crate) use self::probe::Probe;
pub(crate) use self::{
    bot::*, deed::*, dice::*, draw::*, ending::*, game::*, modifiers::*, rules::*, run::*, view::*, world::*,
};
