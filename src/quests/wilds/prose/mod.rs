//! The Wilds in words and pictures.

mod ending;
pub(super) mod events;
pub(super) mod looks;
pub(super) mod pictures;
mod terrain;
