//! Reading a world file's tables, so that every fault is reported at once.

pub(crate) mod diagnostic;
pub(crate) mod rows;
pub(crate) mod table;
