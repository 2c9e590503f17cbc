//! A game in progress.
//!
//! A quest implements [`rules::Rules`]. `adapter` makes that a [`game::Game`], which hides the quest's own types.
//! A [`world::World`] deals games, and a [`run::Run`] is one of them behind its prompt.
//! `dials`, `modifiers`, `draw` and `kit` are the twists, kits and grades of a `rogue` level.
//! A `leg` is a short game of one quest, inside a longer run.
//! A run's `deed`s add up to its `counts`, which a `feat` is judged by.

mod adapter;
mod bot;
mod counts;
mod deed;
mod dials;
mod dice;
mod draw;
mod ending;
mod feat;
mod game;
mod kit;
mod leg;
mod modifiers;
#[cfg(test)]
mod probe;
mod rules;
mod run;
mod view;
mod world;

pub(crate) use self::adapter::Adapter;
#[cfg(feature = "online")]
pub(crate) use self::adapter::into_game;
pub use self::ending::Outcome;
#[cfg(test)]
pub(crate) use self::probe::Probe;
pub(crate) use self::{
    bot::*, counts::*, deed::*, dials::*, dice::*, draw::*, ending::*, feat::*, game::*, kit::*, leg::*, modifiers::*,
    rules::*, run::*, view::*, world::*,
};
