//! `list`: the shipped and installed worlds, with their levels.

use std::process::ExitCode;

use rayon::prelude::*;

use super::print;
use crate::content::{Listing, shown};

use crate::store::Home;

pub(super) fn run(home: &Home) -> anyhow::Result<ExitCode> {
    let catalogue = home.catalogue();
    let mut lines: Vec<String> = catalogue.all().par_iter().flat_map_iter(describe).collect();
    lines.push(format!("Your own worlds go in {}", shown(&catalogue.folder)));
    print(lines)
}

fn describe(listing: &Listing) -> Vec<String> {
    let name = &listing.name;
    let mut lines = Vec::new();
    match listing.load().map(|loaded| loaded.world) {
        Ok(world) => {
            lines.extend([format!("{name}: {}", world.title), format!("  {}", world.summary)]);
            lines.extend(world.levels.iter().map(|level| format!("  {:8} {}", level.name, level.summary)));
        }
        Err(why) => lines.extend([format!("{name}: broken"), format!("  {why}")]),
    }
    lines.push(String::new());
    lines
}
