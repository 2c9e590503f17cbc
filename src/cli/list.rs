//! `list`: the shipped and installed worlds, with their levels.

use std::process::ExitCode;

use super::print;
use crate::content::{Listing, shown};

use crate::store::Home;

pub(super) fn run(home: &Home) -> anyhow::Result<ExitCode> {
    let catalogue = home.catalogue();
    let mut lines = Vec::new();
    for Listing { name, world } in catalogue.all() {
        match world.map(|loaded| loaded.world) {
            Ok(world) => {
                lines.extend([format!("{name}: {}", world.title()), format!("  {}", world.summary())]);
                lines.extend(world.levels().iter().map(|level| format!("  {:8} {}", level.name, level.summary)));
            }
            Err(why) => lines.extend([format!("{name}: broken"), format!("  {why}")]),
        }
        lines.push(String::new());
    }
    lines.push(format!("Your own worlds go in {}", shown(&catalogue.folder)));
    print(lines)
}
