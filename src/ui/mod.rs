//! Three faces of one run: the full screen, plain lines, and JSON lines. No rule lives here.

mod escapes;
pub(crate) mod habits;
pub(crate) mod idle;
pub(crate) mod lines;
mod practice;
pub(crate) mod session;
mod start;
pub(crate) mod stdin;
pub(crate) mod table;
pub(crate) mod task;
pub(crate) mod tui;
