//! `[[door]]`: what each joins, and the label and square of each side.

use std::collections::HashSet;

use super::geometry::round_the_walls;
use super::places::Places;
use crate::engine::text::{count, quote};
use crate::engine::worldfile::{At, Diagnostics, Field, Span, Table};
use crate::quests::maze::model::{Bar, Door, Exit, PlaceId, Side, Spot, Square};
use crate::quests::maze::words::LONGEST_LABEL;

/// The doors, and whether every one in the file could be joined to its places.
pub(super) fn read(file: &mut Table, places: &mut Places, faults: &mut Diagnostics) -> (Vec<Door>, bool) {
    let (mut doors, mut is_in_a_shared_wall, mut all_joined) = (Vec::new(), Vec::new(), true);
    let mut labels = HashSet::<(PlaceId, String)>::new();
    for mut table in file.each("door", faults) {
        const EXAMPLE: &str = "[\"Hall\", \"Vault\"]";
        let between = table.need("between", EXAMPLE);
        let ends =
            between.as_ref().and_then(|field| field.pair(EXAMPLE, faults, |end, faults| places.find(end, faults)));
        let given = table.get("labels").and_then(|field| field.pair("[\"A\", \"B\"]", faults, label));
        let mut bar = None;
        for (key, shut) in [("stuck", Bar::Stuck), ("locked", Bar::Locked)] {
            if let Some(field) = table.get(key).filter(|field| field.flag(faults) == Some(true))
                && bar.replace(shut).is_some()
            {
                faults.error(&field.span(), "this door is both stuck and locked", "choose one");
            }
        }
        table.finish(faults);
        let Some((between, ends)) = between.zip(ends) else {
            all_joined = false;
            continue;
        };
        let ends = ends.map(|end| end.value);
        let squares = squares(ends, &between.span(), places, faults);
        let square = |side: usize| squares.unwrap_or_default()[side];
        let mut sides =
            [0, 1].map(|side| Side { spot: Spot { place: ends[side], square: square(side) }, label: String::new() });
        is_in_a_shared_wall.push(squares.is_some());
        for (side, label) in sides.iter_mut().zip(given.into_iter().flatten()) {
            if !labels.insert((side.spot.place, label.value.clone())) {
                let message =
                    format!("{} already has a door {}", quote(&places.list[side.spot.place].name), label.value);
                faults.error(&label.span, message, "choose another letter, or leave `labels` out");
            }
            side.label = label.value;
        }
        for (side, place) in ends.into_iter().enumerate() {
            places.list[place].exits.push(Exit(2 * doors.len() + side));
        }
        doors.push(Door { sides, bar });
    }
    for place in 0..places.list.len() {
        let exits = places.list[place].exits.len();
        if places.list[place].corridor && (exits > 2 || (exits < 2 && all_joined)) {
            let message = format!("corridor {} has {}", quote(&places.list[place].name), count(exits, "door", "doors"));
            faults.error(
                &places.notes[place].span,
                message,
                "a corridor needs exactly two: a [[door]] into a room at each end",
            );
        }
        arrange(place, places, &mut doors, &is_in_a_shared_wall, &labels);
    }
    (doors, all_joined)
}

fn label(field: &Field, faults: &mut Diagnostics) -> Option<At<String>> {
    let At { value, span } = field.name(faults)?;
    if value.len() > LONGEST_LABEL || !value.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        faults.error(&span, format!("{} can't be a door's label", quote(&value)), "labels run A to Z, then AA, AB");
        return None;
    }
    Some(At { value: value.to_ascii_uppercase(), span })
}

/// Where a door between two rooms that each have an `at` stands in each. Other doors get their squares from [`arrange`].
fn squares(ends: [PlaceId; 2], span: &Span, places: &Places, faults: &mut Diagnostics) -> Option<[Square; 2]> {
    let [one, other] = ends.map(|end| quote(&places.list[end].name));
    let footprints = ends.map(|end| places.notes[end].footprint.as_ref().map(|footprint| footprint.value));
    match (ends.map(|end| places.list[end].corridor), footprints) {
        _ if ends[0] == ends[1] => {
            faults.error(span, format!("this door joins {one} to itself"), "name two different places")
        }
        ([true, true], _) => {
            faults.error(
                span,
                format!("{one} and {other} are both corridors"),
                "put a room between them, or make them one corridor",
            );
        }
        ([false, false], _) if ends.iter().any(|&end| !places.notes[end].sound) => {}
        ([false, false], [Some(first), Some(second)]) => match first.shared_wall(second) {
            Some(squares) => return Some(squares),
            None if first.overlaps(second) => {}
            None => faults.error(
                span,
                format!("{one} and {other} share no wall"),
                format!(
                    "remove the `at` of {other}, and it will be placed for you{}",
                    places.or_move(ends[1], ends[0], faults)
                ),
            ),
        },
        _ => {}
    }
    None
}

/// Gives one place's doors the labels and squares that they still lack, and puts them in order.
fn arrange(
    id: PlaceId,
    places: &mut Places,
    doors: &mut [Door],
    is_in_a_shared_wall: &[bool],
    given: &HashSet<(PlaceId, String)>,
) {
    fn side(doors: &mut [Door], exit: Exit) -> &mut Side {
        &mut doors[exit.door()].sides[exit.0 % 2]
    }
    let mut exits = std::mem::take(&mut places.list[id].exits);
    let place = &places.list[id];
    let mut free = (0..).map(nth_label).filter(|label| !given.contains(&(id, label.clone())));
    for (nth, &exit) in exits.iter().enumerate() {
        let side = side(doors, exit);
        if side.label.is_empty() {
            side.label = free.next().unwrap_or_default();
        }
        if place.corridor && nth > 0 {
            side.spot.square = Square(place.width - 1, 0);
        }
    }
    exits.sort_by_cached_key(|&exit| {
        let label = side(doors, exit).label.clone();
        (label.len(), label)
    });
    if !place.corridor {
        let (loose, fixed): (Vec<Exit>, Vec<Exit>) = exits.iter().partition(|exit| !is_in_a_shared_wall[exit.door()]);
        let taken: Vec<Square> = fixed.iter().map(|&exit| side(doors, exit).spot.square).collect();
        for (&exit, square) in loose.iter().zip(round_the_walls(place, loose.len(), &taken)) {
            side(doors, exit).spot.square = square;
        }
    }
    places.list[id].exits = exits;
}

/// A to Z, then AA, AB.
fn nth_label(nth: usize) -> String {
    let letter = char::from(b'A' + (nth % 26) as u8);
    if nth < 26 { letter.to_string() } else { format!("{}{letter}", nth_label(nth / 26 - 1)) }
}
