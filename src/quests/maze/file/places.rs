//! `[[room]]` and `[[corridor]]`, and finding a place by its name.

use std::collections::HashMap;

use super::geometry::{Rectangle, overlaps};
use crate::engine::text::{quote, resembling};
use crate::engine::worldfile::{At, Diagnostics, Field, Span, Table, read_name};
use crate::quests::maze::model::{Family, KindId, Kinds, Place, PlaceId};

const MOST_PLACES: usize = 10_000;
const LONGEST_SIDE: i64 = 1000;
const FARTHEST: i64 = 100_000_000;
/// Looking for a likely name or a free spot reads every place, so only the first faults get that help.
const FAULTS_WORTH_A_GUESS: usize = 50;

/// What the file says of a place that the game has no need of.
pub(super) struct Note {
    pub(super) span: Span,
    pub(super) footprint: Option<At<Rectangle>>,
    /// False if its size or position could not be read.
    pub(super) sound: bool,
}

#[derive(Default)]
pub(super) struct Places {
    pub(super) list: Vec<Place>,
    pub(super) notes: Vec<Note>,
    by_name: HashMap<String, PlaceId>,
}

/// Names match whatever their letter case or style of apostrophe.
fn folded(name: &str) -> String {
    name.to_lowercase().replace(['‘', '’'], "'")
}

impl Places {
    /// Gives up at once if there are too many.
    pub(super) fn read(file: &mut Table, kinds: &Kinds, faults: &mut Diagnostics) -> Option<Self> {
        let rooms = file.each("room", faults).into_iter().map(|table| (table, false));
        let tables: Vec<(Table, bool)> =
            rooms.chain(file.each("corridor", faults).into_iter().map(|table| (table, true))).collect();
        if let Some((table, _)) = tables.get(MOST_PLACES) {
            faults.error(
                &table.span,
                format!("this maze has {} places; the limit is 10,000", tables.len()),
                "split it into smaller mazes",
            );
            return None;
        }
        let (mut places, room_kinds) =
            (Self::default(), super::kinds::names(kinds, |kind| kind.family == Family::Room));
        for (mut table, corridor) in tables {
            places.add(&mut table, corridor, &room_kinds, faults);
            table.finish(faults);
        }
        let footprints =
            places.notes.iter().enumerate().filter_map(|(id, note)| Some((id, note.footprint.as_ref()?.value)));
        for (first, second) in overlaps(footprints.collect()) {
            if let Some(other) = &places.notes[second].footprint {
                faults.error(
                    &other.span,
                    format!("{} overlaps {}", quote(&places.list[second].name), quote(&places.list[first].name)),
                    format!("remove this line, and it will be placed for you{}", places.or_move(second, first, faults)),
                );
            }
        }
        Some(places)
    }

    /// The end of a fix: an `at` that puts `room` against a wall of `beside` and on no other room, if there is one.
    pub(super) fn or_move(&self, room: PlaceId, beside: PlaceId, faults: &Diagnostics) -> String {
        let footprint = |place: PlaceId| Some(self.notes[place].footprint.as_ref()?.value);
        let fitting = || {
            let others = (0..self.notes.len()).filter(|&other| other != room).filter_map(footprint);
            footprint(room)?.moved_beside(footprint(beside)?, others)
        };
        let found = (faults.list.len() < FAULTS_WORTH_A_GUESS).then(fitting).flatten();
        found.map(|Rectangle { x, y, .. }| format!("; or move it to at = [{x}, {y}]")).unwrap_or_default()
    }

    fn add(&mut self, table: &mut Table, corridor: bool, room_kinds: &[(&str, KindId)], faults: &mut Diagnostics) {
        let name = table.need("name", "\"Hall\"").and_then(|field| field.name(faults));
        let description = table.text("description", faults);
        let features =
            table.get("scenery").and_then(|field| field.table("this scenery", "scenery.ledger = \"Damp.\"", faults));
        let feature = |field: Field| Some((read_name(&field.key, faults)?.value, field.paragraphs(faults)?.join(" ")));
        let scenery = features.map(|mut all| all.rest()).unwrap_or_default().into_iter().filter_map(feature).collect();
        let kind = (!corridor).then(|| table.get("kind")).flatten().and_then(|field| {
            if room_kinds.is_empty() {
                faults.error(
                    &field.span(),
                    "this maze defines no kind of room",
                    "add a [[kinds]] section with family = \"room\"",
                );
                return None;
            }
            Some(field.keyword(room_kinds, faults)?.value)
        });
        let (size, at) = if corridor {
            let length = table.need("length", "6").and_then(|field| field.integer(2..=LONGEST_SIDE, faults));
            (length.map(|length| [length.value, 1]), None)
        } else {
            let side = |field: &Field, faults: &mut Diagnostics| Some(field.integer(1..=LONGEST_SIDE, faults)?.value);
            (table.need("size", "[4, 3]").and_then(|field| field.pair("[4, 3]", faults, side)), table.get("at"))
        };
        let coordinate =
            |field: &Field, faults: &mut Diagnostics| Some(field.integer(-FARTHEST..=FARTHEST, faults)?.value);
        let corner = at.as_ref().and_then(|field| Some((field.pair("[0, 0]", faults, coordinate)?, field.span())));
        let Some(name) = name else { return };
        if self.by_name.contains_key(&folded(&name.value)) {
            faults.error(
                &name.span,
                format!("two places are called {}", quote(&name.value)),
                "give this one a name of its own",
            );
            return;
        }
        let sound = size.is_some() && at.is_some() == corner.is_some();
        let footprint = size
            .zip(corner)
            .map(|([width, height], ([x, y], span))| At { value: Rectangle { x, y, width, height }, span });
        let [width, height] = size.unwrap_or([LONGEST_SIDE; 2]).map(|side| side as usize);
        self.by_name.insert(folded(&name.value), self.list.len());
        self.notes.push(Note { span: name.span, footprint, sound });
        self.list.push(Place {
            name: name.value,
            description,
            scenery,
            corridor,
            kind,
            width,
            height,
            exits: Vec::new(),
        });
    }

    pub(super) fn find(&self, field: &Field, faults: &mut Diagnostics) -> Option<At<PlaceId>> {
        let At { value: name, span } = field.name(faults)?;
        if let Some(&value) = self.by_name.get(&folded(&name)) {
            return Some(At { value, span });
        }
        let names = self.list.iter().map(|place| place.name.as_str());
        let meant = (faults.list.len() < FAULTS_WORTH_A_GUESS).then(|| resembling(&name, names).first().copied());
        let fix = match meant.flatten() {
            Some(meant) => format!("did you mean \"{meant}\"?"),
            None => "add a [[room]] or [[corridor]] with that name".to_owned(),
        };
        faults.error(&span, format!("there is no place called {}", quote(&name)), fix);
        None
    }
}
