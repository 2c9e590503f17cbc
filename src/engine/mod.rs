//! What every quest shares: a line of text goes in, a reply comes out.
//!
//! Nothing here knows a quest, or touches a terminal, a clock, a file or the environment.

pub(crate) mod bot;
pub(crate) mod diagnostic;
pub(crate) mod dice;
pub(crate) mod ending;
pub(crate) mod english;
pub(crate) mod picture;
pub(crate) mod prompt;
pub(crate) mod prose;
pub(crate) mod quest;
pub(crate) mod reply;
pub(crate) mod rows;
pub(crate) mod run;
pub(crate) mod scene;
pub(crate) mod sheet;
pub(crate) mod text;
