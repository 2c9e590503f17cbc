//! `generate`: a new maze on standard output.

use std::process::ExitCode;

use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::print;
use crate::quests::{MAZE_SIZES, USUAL_MAZE_SIZE, generate_maze};
use crate::store::random_seed;

#[derive(Args)]
pub(super) struct Generate {
    /// From 5 to 3000
    #[arg(long, value_name = "N", default_value_t = USUAL_MAZE_SIZE)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(*MAZE_SIZES.start() as u64..=*MAZE_SIZES.end() as u64))]
    rooms: usize,
    /// The same seed and size give the same maze [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Generate {
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        let seed = self.seed.map_or_else(random_seed, Ok)?;
        print([generate_maze(self.rooms, seed).trim_end().to_owned()])
    }
}
