//! `generate`: a new maze, or a puzzle to start from, on standard output.

use std::process::ExitCode;

use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::print;
use crate::quests::{MAZE_SIZES, USUAL_MAZE_SIZE, generate_maze, starter_puzzle};
use crate::store::random_seed;

#[derive(Args)]
pub(super) struct Generate {
    /// From 5 to 3000
    #[arg(long, value_name = "N", default_value_t = USUAL_MAZE_SIZE)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(*MAZE_SIZES.start() as u64..=*MAZE_SIZES.end() as u64))]
    rooms: usize,
    /// Print a small puzzle to start from, in place of a maze
    #[arg(long, conflicts_with = "rooms")]
    domain: bool,
    /// The same seed and size give the same maze [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Generate {
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        let seed = self.seed.map_or_else(random_seed, Ok)?;
        let file = if self.domain { starter_puzzle(seed) } else { generate_maze(self.rooms, seed) };
        print([file.trim_end().to_owned()])
    }
}
