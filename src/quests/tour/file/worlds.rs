//! The worlds that a tour lists. Each is read by its own quest's reader, from the registry.

use toml::de::DeTable;

use super::find;
use crate::engine::play::{Legs, World};
use crate::engine::text::{count, quote};
use crate::engine::worldfile::{At, Diagnostics, Field, Table};
use crate::quests::{INCLUDED, SOURCES, WORLDS, single_readers};

const MOST_WORLDS: usize = 30;

pub(super) struct Shelf {
    names: Vec<String>,
    pub(super) legs: Vec<Legs>,
    /// How many of them came with a proof.
    proofs: usize,
}

/// What is wrong inside the file is reported at its name.
fn world(name: &At<String>, text: &str, faults: &mut Diagnostics) -> Option<World> {
    let mut inner = faults.for_another_file();
    let tree = DeTable::parse(text).map_err(|error| inner.error(&(0..0), error.message(), "")).ok();
    let world = tree.and_then(|tree| {
        let mut table = Table::new("this file", tree.get_ref(), 0..0);
        table.get("format")?.integer(1..=1, &mut inner)?;
        let read = table.get("kind")?.keyword(&single_readers(), &mut inner)?.value;
        table.author(&mut inner);
        read(table, &mut inner)
    });
    faults.report_inside(name, &inner, world.is_none().then_some("a world file"));
    world.filter(|_| inner.errors() == 0)
}

impl Shelf {
    pub(super) fn read(file: &mut Table, faults: &mut Diagnostics) -> Option<Self> {
        let Some(listed) = file.get(WORLDS) else {
            faults.error(
                &(0..0),
                "this tour has no `worlds`",
                "add a line such as: worlds = [\"classic\", \"mine.toml\"]",
            );
            return None;
        };
        let included = file.get(INCLUDED).and_then(|field| field.table("the included files", "[included]", faults));
        let sources = included.and_then(|mut table| table.get(SOURCES)).map(|field| field.items()).unwrap_or_default();
        let names = listed.items();
        if !(1..=MOST_WORLDS).contains(&names.len()) || sources.len() != names.len() {
            faults.error(
                &listed.span(),
                format!("a tour has from 1 to {MOST_WORLDS} worlds"),
                "list them, by name or by file",
            );
            return None;
        }
        let mut shelf = Self { names: Vec::new(), legs: Vec::new(), proofs: 0 };
        for (name, source) in names.iter().zip(&sources) {
            let Some(name) = name.name(faults) else { continue };
            let Some(world) = world(&name, source.raw().unwrap_or_default(), faults) else { continue };
            shelf.proofs += usize::from(world.proved.is_some());
            if world.legs.is_none() {
                let fix = "list a maze with named trolls, a puzzle that stands alone, or a world with a `rogue` level";
                faults.error(&name.span, format!("{} can't be played as a leg", quote(&name.value)), fix);
            }
            shelf.legs.extend(world.legs);
            shelf.names.push(name.value);
        }
        (shelf.legs.len() == names.len()).then_some(shelf)
    }

    pub(super) fn find(&self, field: &Field, faults: &mut Diagnostics) -> Option<usize> {
        find(field, "listed world", self.names.iter().map(String::as_str), faults)
    }

    pub(super) fn proved(&self) -> Option<String> {
        (self.proofs > 0)
            .then(|| format!("Proved for {}: every deal can be finished.", count(self.proofs, "puzzle", "puzzles")))
    }
}
