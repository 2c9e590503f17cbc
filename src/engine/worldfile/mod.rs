//! Reading a world file's tables, so that every fault is reported at once.

mod diagnostic;
mod rows;
mod table;
mod template;

pub(crate) use self::{diagnostic::*, rows::*, table::*, template::*};
