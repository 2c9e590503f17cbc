//! Words and pictures, with no knowledge of any game.

mod block;
mod english;
mod picture;
mod prose;
mod strings;

pub(crate) use self::{block::*, english::*, picture::*, prose::*, strings::*};
