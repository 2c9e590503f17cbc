//! Everything that is tested from outside: through the library, the command line, or a terminal.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod authoring;
mod authors;
mod career;
#[cfg(unix)]
mod career_screens;
mod challenge;
mod chores;
mod command_line;
mod contest;
mod daily;
mod descent;
mod domains;
mod faults;
mod first_attempts;
mod growth;
#[cfg(unix)]
mod guests;
mod habits;
mod kinds;
mod meant_or_not;
mod one_product;
#[cfg(all(unix, feature = "online"))]
mod online;
mod pinned;
mod playing_times;
mod prompt;
mod puzzles;
mod realm;
mod realm_left;
mod review;
mod rogue;
mod rogue_quests;
mod rogue_runs;
mod rules;
#[cfg(unix)]
mod screens;
#[cfg(target_os = "linux")]
mod shell;
mod storage;
mod support;
#[cfg(unix)]
mod terminal;
mod tour;
mod transcripts;
mod trolls;
mod unmeant;
mod wilds;
