//! A game in progress.
//!
//! A quest implements [`rules::Rules`]. `adapter` makes that a [`game::Game`], which hides the quest's own types.
//! A [`world::World`] deals games, and a [`run::Run`] is one of them behind its prompt.

mod adapter;
pub(crate) mod bot;
pub(crate) mod deed;
pub(crate) mod dice;
pub(crate) mod ending;
pub(crate) mod game;
#[cfg(test)]
pub(crate) mod probe;
pub(crate) mod rules;
pub(crate) mod run;
pub(crate) mod view;
pub(crate) mod world;

#[cfg(feature = "online")]
pub(crate) use self::adapter::into_game;
