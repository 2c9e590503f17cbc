//! Mini Adventure: a terminal roguelike played by typing.
//!
//! The library loads a world, starts a run with a seed, and answers lines of text. It touches no
//! terminal and saves nothing.
//!
//! ```
//! use mini_adventure::World;
//!
//! let mut run = World::shipped("classic")?.start("easy", 7)?;
//! let reply = run.send("go A");
//! assert!(reply.ok);
//! assert_eq!((reply.turn, reply.place.as_str()), (1, "Porter's Lodge"));
//! # Ok::<(), mini_adventure::Error>(())
//! ```

// The module map. Imports point down this list and never back up.
//
//   api      the public types above
//   cli      one file for each subcommand
//   ui       the full screen, plain lines and JSON lines: three faces of one run
//   online   the hub, the domain server and their client; beside ui, and optional
//   career   what is worked out from finished runs: totals, feats, par, reviews and challenges
//   store    saves, scores and morgue files
//   content  finds and decodes world files, and prints their faults
//   quests   the games: each owns its file format, rules and words
//   engine   play, world files, the prompt and text: no terminal, clock or file
mod api;
mod career;
mod cli;
mod content;
mod engine;
#[cfg(any(fuzzing, test))]
#[doc(hidden)]
pub mod fuzz;
#[cfg(test)]
mod measures;
#[cfg(feature = "online")]
mod online;
#[cfg(test)]
mod properties;
mod quests;
mod store;
mod ui;

pub use api::{Error, Reply, Run, World};
pub use engine::play::Outcome;

/// Runs the `mini-adventure` program with this process's arguments.
pub fn run_command_line() -> std::process::ExitCode {
    cli::main()
}
