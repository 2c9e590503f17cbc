//! `[[thing]]`: what the author puts in a place, on top of the level's random things.

use super::places::Places;
use crate::engine::text::{a, quote};
use crate::engine::worldfile::{At, Diagnostics, Field, Table};
use crate::quests::maze::deal::MOST_THINGS;
use crate::quests::maze::model::{Family, Fixture, GOLD, KindId, Kinds, Place, Square, Trait};

/// Nothing, if any of them could not be read.
pub(super) fn read(
    file: &mut Table,
    places: &Places,
    kinds: &Kinds,
    faults: &mut Diagnostics,
) -> Option<Vec<At<Fixture>>> {
    let mut tables = file.each("thing", faults);
    let count = |table: &mut Table| table.number_or("count", 1..=MOST_THINGS as i64, 1, faults) as usize;
    let counts: Vec<usize> = tables.iter_mut().map(count).collect();
    let mut so_far = 0;
    if let Some((table, _)) = tables.iter().zip(&counts).find(|&(_, count)| {
        so_far += count;
        so_far > MOST_THINGS
    }) {
        let all: usize = counts.iter().sum();
        faults.error(&table.span, format!("this maze has {all} things; the limit is 10,000"), "remove some");
        return None;
    }
    let names = super::kinds::names(kinds, |kind| kind.family != Family::Room);
    let fixture = |mut table: Table| {
        let kind = table.need("kind", "\"gold\"").and_then(|field| field.keyword_or(&names, how_to_add, faults));
        let place = table.need("place", "\"Vault\"").and_then(|field| places.find(&field, faults));
        let (at, holding) = (table.get("at"), table.get("holding"));
        table.finish(faults);
        let square = at.zip(place.as_ref()).and_then(|(at, place)| square(&at, &places.list[place.value], faults));
        let At { value: kind, span } = kind?;
        let mut fixture = Fixture { kind, place: place?.value, square, weapon: None, gold: 0 };
        for held in holding.iter().flat_map(Field::items) {
            hold(&mut fixture, &held, &names, kinds, faults);
        }
        Some(At { value: fixture, span })
    };
    let fixtures: Option<Vec<_>> = tables.into_iter().map(fixture).collect::<Vec<_>>().into_iter().collect();
    Some(fixtures?.into_iter().zip(counts).flat_map(|(fixture, count)| std::iter::repeat_n(fixture, count)).collect())
}

fn how_to_add(name: &str) -> Option<String> {
    let (is_a_key, name) = (name.to_lowercase().contains("key"), quote(name));
    let [quality, other] = if is_a_key { ["unlocks", "lights"] } else { ["lights", "unlocks"] };
    Some(format!(
        "; or add a kind of your own, in four lines: [[kinds]], name = {name}, family = \"item\" and traits = [\"{quality}\"] \
         (or {other}, chops, kills or holds)"
    ))
}

fn square(at: &Field, place: &Place, faults: &mut Diagnostics) -> Option<Square> {
    let coordinate = |field: &Field, faults: &mut Diagnostics| Some(field.integer(0..=999, faults)?.value as usize);
    let square = match &at.items()[..] {
        [along] if place.corridor => Square(coordinate(along, faults)?, 0),
        _ => match at.pair("[1, 1]", faults, coordinate)? {
            // A corridor is one square wide, whichever way round its author pictures it.
            [0, along] if place.corridor => Square(along, 0),
            [across, down] => Square(across, down),
        },
    };
    if !place.contains(square) {
        let fix = format!("its squares run from [0, 0] to [{}, {}]", place.width - 1, place.height - 1);
        faults.error(&at.span(), format!("this square is outside {}", quote(&place.name)), fix);
        return None;
    }
    Some(square)
}

fn hold(fixture: &mut Fixture, held: &Field, names: &[(&str, KindId)], kinds: &Kinds, faults: &mut Diagnostics) {
    let Some(kind) = held.keyword(names, faults).map(|kind| kind.value) else { return };
    let holder = &kinds[fixture.kind];
    if holder.family != Family::Creature {
        faults.error(
            &held.span(),
            format!("{} can't hold anything", a(&holder.one)),
            "remove `holding`; it is for trolls",
        );
    } else if kind == GOLD {
        fixture.gold += 1;
    } else if !(holder.has(Trait::Wields) && kinds[kind].has(Trait::Kills)) || fixture.weapon.replace(kind).is_some() {
        faults.error(
            &held.span(),
            format!("{} can't hold this", a(&holder.one)),
            "a troll holds one axe at most, and any amount of gold",
        );
    }
}
