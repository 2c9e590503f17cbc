//! Reads a maze file. Every fault is reported, and a [`Maze`] comes out only if there are none.

mod doors;
mod geometry;
mod kinds;
mod levels;
mod places;
mod rogue;
mod things;
mod warnings;

use std::sync::{Arc, OnceLock};

use self::places::Places;
use super::model::{Maze, Trait};

use crate::engine::text::quote;
use crate::engine::worldfile::{Diagnostics, Table};

pub(super) fn read(mut table: Table, faults: &mut Diagnostics) -> Option<Maze> {
    let name = table.need("name", "\"My Maze\"").and_then(|field| field.name(faults));
    let summary = table.get("summary").and_then(|field| field.paragraphs(faults)).map(|text| text.join(" "));
    let intro = table.text("intro", faults);
    let outro = table.text("outro", faults).join(" ");
    let (kinds, kind_spans) = kinds::read(&mut table, faults);
    let mut places = Places::read(&mut table, &kinds, faults)?;
    let home = table.need("home", "\"Hall\"").and_then(|field| places.find(&field, faults));
    if let Some(home) = home.as_ref().filter(|home| places.list[home.value].corridor) {
        let name = quote(&places.list[home.value].name);
        faults.error(&home.span, format!("home is {name}, which is a corridor"), "name a room");
    }
    if let Some(home) = &home
        && let Some(kind) = places.list[home.value].kind
        && [Trait::Dark, Trait::Trapdoor].into_iter().any(|quality| kinds[kind].has(quality))
    {
        faults.error(
            &home.span,
            "home can't be dark or have a trapdoor",
            "name another room, or remove this one's `kind`",
        );
    }
    let (doors, all_joined) = doors::read(&mut table, &mut places, faults);
    let fixtures = things::read(&mut table, &places, &kinds, faults);
    let (levels, level_spans) = levels::read(&mut table, &kinds, faults);
    let only_for_rogue =
        ["kit", "twist", "grade", "troll"].into_iter().find_map(|key| Some((key, table.span_of(key)?)));
    let (modifiers, cast) = rogue::read(&mut table, faults);
    table.finish(faults);

    let maze = Maze {
        name: name.map(|name| name.value).unwrap_or_default(),
        summary,
        intro,
        outro,
        home: home?.value,
        lexicon: OnceLock::new(),
        places: std::mem::take(&mut places.list),
        doors,
        fixtures: fixtures.iter().flatten().map(|fixture| fixture.value.clone()).collect(),
        levels,
        kinds,
        modifiers: Arc::new(modifiers),
        cast,
    };
    for (level, span) in maze.levels.iter().zip(&level_spans) {
        span.iter().for_each(|span| rogue::check(&maze, level, span, faults));
    }
    // With a door or a thing missing, these would only report the same slip a second time.
    if all_joined && cut_off(&maze, &places, faults) == 0 && fixtures.is_some() && !faults.in_play {
        levels::try_counts(&maze, &level_spans, faults);
    }
    if faults.errors() > 0 {
        return None;
    }
    let things: Vec<_> = fixtures?.into_iter().map(|fixture| fixture.span).collect();
    if faults.thorough {
        let spans = warnings::Spans { places: &places, things: &things, levels: &level_spans, kinds: &kind_spans };
        warnings::warn(&maze, &spans, faults);
        if let Some((key, span)) = only_for_rogue.filter(|_| maze.levels.iter().all(|level| level.rogue.is_none())) {
            faults.warn(
                &span,
                format!("a [[{key}]] does nothing, because no level has a `quota`"),
                "add a rogue level, as docs/maze-file.md shows; for creatures and items of your own, use [[kinds]]",
            );
        }
    }
    Some(maze)
}

/// Reports the places that no door joins to home, and gives their number.
fn cut_off(maze: &Maze, places: &Places, faults: &mut Diagnostics) -> usize {
    let reached = maze.reach(maze.home, |_| true);
    let home = &maze.places[maze.home].name;
    let unreached = || (0..reached.len()).filter(|&place| !reached[place]);
    for place in unreached() {
        let name = &maze.places[place].name;
        faults.error(
            &places.notes[place].span,
            format!("{} is cut off from home", quote(name)),
            format!("add a [[door]], and if need be a [[corridor]], that joins it to \"{home}\" or a place beyond"),
        );
    }
    unreached().count()
}
