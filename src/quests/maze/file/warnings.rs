//! What makes a valid maze dull or unfair. None of it stops the maze from being played.

use std::collections::{BTreeSet, HashMap};

use super::places::Places;
use crate::engine::prompt::key;
use crate::engine::text::{a, count, quote};
use crate::engine::worldfile::{Diagnostics, Span};
use crate::quests::maze::deal::attainable;
use crate::quests::maze::model::{Bar, Family, GOLD, Kind, Level, Maze, PlaceId, Trait};
use crate::quests::maze::rules::HANDS;

/// Smaller mazes than this are not expected to have loops or descriptions.
const SIZEABLE: usize = 6;

/// Where each part of the maze was written.
pub(super) struct Spans<'a> {
    pub(super) places: &'a Places,
    pub(super) things: &'a [Span],
    pub(super) levels: &'a [Option<Span>],
    pub(super) kinds: &'a [Span],
}

pub(super) fn warn(maze: &Maze, spans: &Spans, faults: &mut Diagnostics) {
    layout(maze, spans.places, faults);
    things(maze, spans.things, faults);
    for (level, span) in maze.levels.iter().zip(spans.levels) {
        span.iter().for_each(|span| counts(maze, level, span, faults));
    }
    for (kind, span) in maze.kinds.own().zip(spans.kinds) {
        let placed = maze.fixtures.iter().any(|it| it.kind == kind || it.weapon == Some(kind))
            || maze.places.iter().any(|it| it.kind == Some(kind));
        if !placed && maze.levels.iter().all(|level| level.counts[kind] == 0) {
            let name = quote(&maze.kinds[kind].name);
            faults.warn(span, format!("{name} never appears"), format!("count it in a level: {name} = 1"));
        }
    }
}

fn layout(maze: &Maze, places: &Places, faults: &mut Diagnostics) {
    let span = |place: PlaceId| &places.notes[place].span;
    let mut typed = HashMap::new();
    for (id, place) in maze.places.iter().enumerate() {
        if let Some(other) = typed.insert(key(&place.name), &place.name) {
            faults.warn(
                span(id),
                format!("{} and {} are typed alike", quote(other), quote(&place.name)),
                "change a word in one, so that `go` can tell them apart",
            );
        }
    }
    if maze.rooms().count() < SIZEABLE {
        return;
    }
    let bare: Vec<PlaceId> = maze.rooms().filter(|&room| maze.places[room].description.is_empty()).collect();
    if let Some(&first) = bare.first() {
        let message = format!("{} no description", count(bare.len(), "room has", "rooms have"));
        faults.warn(
            span(first),
            message,
            "with no map, a description is how a player remembers a room: give each one thing of its own",
        );
    }
    let roamed = maze.levels.iter().any(|level| {
        maze.kinds.ids().any(|kind| maze.kinds[kind].family == Family::Creature && level.counts[kind] > 0)
    });
    if roamed && maze.doors.len() < maze.places.len() {
        faults.warn(
            span(maze.home),
            "this maze has no loop, so there is never a way round a troll",
            "join two far rooms with a [[corridor]]",
        );
    }
}

fn things(maze: &Maze, spans: &[Span], faults: &mut Diagnostics) {
    let near_home: BTreeSet<PlaceId> = maze.adjacent(maze.home).chain([maze.home]).collect();
    let guards: BTreeSet<_> = maze
        .fixtures
        .iter()
        .filter(|it| maze.kinds[it.kind].family == Family::Potion)
        .map(|it| (it.place, it.square))
        .collect();
    let mut golden = BTreeSet::new();
    for (thing, span) in maze.fixtures.iter().zip(spans) {
        let (kind, spot) = (&maze.kinds[thing.kind], (thing.place, thing.square));
        if thing.kind == GOLD && thing.place == maze.home {
            faults.warn(span, "this gold starts at home, so there is nothing to fetch", "put it in another place");
        } else if thing.kind == GOLD && thing.square.is_some() && !golden.insert(spot) && !guards.contains(&spot) {
            faults.warn(
                span,
                "this makes an unguarded pile, which a troll may destroy before the player can get there",
                "move it, or put a potion on the same square",
            );
        } else if kind.has(Trait::Wields) && near_home.contains(&thing.place) {
            faults.warn(
                span,
                format!("{} starts in or next to home", a(&kind.one)),
                "put it at least two rooms away, so that the player has time to look around",
            );
        }
    }
}

fn counts(maze: &Maze, level: &Level, span: &Span, faults: &mut Diagnostics) {
    let total = |is: &dyn Fn(&Kind) -> bool| {
        let dealt: usize = maze.kinds.ids().filter(|&kind| is(&maze.kinds[kind])).map(|kind| level.counts[kind]).sum();
        dealt + maze.fixtures.iter().filter(|fixture| is(&maze.kinds[fixture.kind])).count()
    };
    let with = |quality: Trait| total(&|kind| kind.has(quality));
    let (gold, potions) = (total(&|kind| kind.family == Family::Gold), total(&|kind| kind.family == Family::Potion));
    let armed = level.armed > 0 || maze.fixtures.iter().any(|fixture| fixture.weapon.is_some());
    let mut warn =
        |message: &str, fix: &str| faults.warn(span, format!("on level {}, {message}", quote(&level.name)), fix);
    if potions == 0 && level.rogue.is_none() && gold > HANDS && with(Trait::Spoils) > 0 {
        warn("the gold takes several trips, and nothing can guard the pile", "add potions = 1");
    }
    if armed && potions == 0 && with(Trait::Kills) == 0 {
        warn("the player has no answer to an armed troll", "add potions = 1 or axes = 1");
    }
    if maze.rooms().count() >= SIZEABLE && total(&|kind| kind.family == Family::Creature) == 0 {
        warn("nothing threatens the player", "add trolls = 2");
    }
    let reached = attainable(maze, level);
    let shut = |bar: Bar| {
        maze.doors
            .iter()
            .any(|door| door.bar == Some(bar) && reached[door.sides[0].spot.place] != reached[door.sides[1].spot.place])
    };
    let gold_beyond =
        maze.fixtures.iter().any(|fixture| (fixture.kind == GOLD || fixture.gold > 0) && !reached[fixture.place]);
    let result =
        if gold_beyond { "so the gold behind it can't be won" } else { "so part of the maze can't be reached" };
    if shut(Bar::Stuck) {
        warn(&format!("no axe can be found for a stuck door, {result}"), "add axes = 1, or free the door");
    }
    if shut(Bar::Locked) {
        warn(
            &format!("no key can be found for a locked door, {result}"),
            "add a [[thing]] whose kind has traits = [\"unlocks\"], on this side of the door; or remove `locked`",
        );
    }
}
