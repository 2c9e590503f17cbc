//! `list`: the shipped and installed worlds, with their levels.

use std::process::ExitCode;

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use super::print;
use crate::content::{Listing, shown};
use crate::engine::play::Modifier;
use crate::store::Home;

#[derive(Args)]
pub(super) struct List {
    /// An array of worlds, each with its levels, kits, twists and bots
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Row {
    world: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    levels: Vec<String>,
    kits: Vec<String>,
    twists: Vec<String>,
    bots: Vec<&'static str>,
    /// Why a world can't be played.
    #[serde(skip_serializing_if = "Option::is_none")]
    broken: Option<String>,
}

impl List {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        let catalogue = home.catalogue();
        let all = catalogue.all();
        if self.json {
            return print([serde_json::to_string(&all.iter().map(row).collect::<Vec<_>>())?]);
        }
        let mut lines: Vec<String> = all.par_iter().flat_map_iter(describe).collect();
        if catalogue.takes_paths {
            // It is made now, so that a file can be copied straight in. If it can't be, the copy will say why.
            let _ = std::fs::create_dir_all(&catalogue.folder);
            lines.push(format!("Your own worlds go in {}", shown(&catalogue.folder)));
        }
        print(lines)
    }
}

fn row(listing: &Listing) -> Row {
    let name = listing.name.clone();
    let world = match listing.load() {
        Ok(loaded) => loaded.world,
        Err(why) => return Row { world: name, broken: Some(why.to_string()), ..Row::default() },
    };
    let modifiers = world.levels.iter().find_map(|level| level.modifiers.clone()).unwrap_or_default();
    let names = |rows: &[Modifier]| rows.iter().map(|row| row.name.clone()).collect();
    Row {
        world: name,
        author: world.author.clone(),
        levels: world.levels.iter().map(|level| level.name.clone()).collect(),
        kits: names(&modifiers.kits),
        twists: names(&modifiers.twists),
        bots: world.bots.clone(),
        broken: None,
    }
}

fn describe(listing: &Listing) -> Vec<String> {
    let name = &listing.name;
    let mut lines = Vec::new();
    match listing.load().map(|loaded| loaded.world) {
        Ok(world) => {
            lines.extend([format!("{name}: {}", world.title), format!("  {}", world.blurb())]);
            lines.extend(world.levels.iter().map(|level| format!("  {:8} {}", level.name, level.summary)));
        }
        Err(why) => lines.extend([format!("{name}: broken"), format!("  {why}")]),
    }
    lines.push(String::new());
    lines
}
