//! The Wilds in words and pictures.

mod ending;
mod events;
pub(super) mod looks;
pub(super) mod pictures;
