//! Words and pictures, with no knowledge of any game.

pub(crate) mod block;
pub(crate) mod english;
pub(crate) mod picture;
pub(crate) mod prose;
mod strings;

pub(crate) use self::strings::{clip, is_control, pad, printable, quote, resembling};
