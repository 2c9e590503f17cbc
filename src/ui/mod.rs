//! Three faces of one run: the full screen, plain lines, and JSON lines. No rule lives here.

mod escapes;
pub(crate) mod lines;
pub(crate) mod rerun;
pub(crate) mod session;
mod start;
pub(crate) mod table;
pub(crate) mod tui;
