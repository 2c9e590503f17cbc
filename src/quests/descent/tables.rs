//! A descent as its file gives it: the monsters, potions, titles and levels.

use std::collections::HashSet;

use super::rogue::{self, Manner};
use crate::engine::play::is_rogue;
use crate::engine::prompt::key;
use crate::engine::text::quote;
use crate::engine::worldfile::{Diagnostics, Field, Ladder, Rows, Table};

pub(super) const FLOORS: u32 = 16;
const ROWS: Rows = Rows { most: 100, is_reserved: super::words::is_reserved };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trick {
    StealsGold,
    StealsPotions,
    Shoves,
    Teleports,
    Blinds,
    Poisons,
    Maddens,
    Flees,
    Splits,
}

pub(super) const TRICKS: [(&str, Trick); 9] = [
    ("steals gold", Trick::StealsGold),
    ("steals potions", Trick::StealsPotions),
    ("shoves", Trick::Shoves),
    ("teleports", Trick::Teleports),
    ("blinds", Trick::Blinds),
    ("poisons", Trick::Poisons),
    ("maddens", Trick::Maddens),
    ("flees", Trick::Flees),
    ("splits", Trick::Splits),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Healing,
    Might,
    Vigour,
    Haste,
    Thunder,
    Falling,
    Poison,
    Blindness,
    Hallucination,
    Sleep,
}

pub(super) const EFFECTS: [(&str, Effect); 10] = [
    ("healing", Effect::Healing),
    ("might", Effect::Might),
    ("vigour", Effect::Vigour),
    ("haste", Effect::Haste),
    ("thunder", Effect::Thunder),
    ("falling", Effect::Falling),
    ("poison", Effect::Poison),
    ("blindness", Effect::Blindness),
    ("hallucination", Effect::Hallucination),
    ("sleep", Effect::Sleep),
];

#[derive(Debug)]
pub(crate) struct Species {
    pub(super) name: String,
    /// The first and last floors on which it lives.
    pub(super) floors: [u32; 2],
    /// Its hit points and its blow, as percentages of the usual for its strength.
    pub(super) toughness: i64,
    pub(super) bite: i64,
    /// The chance in a hundred, each turn, that it takes an interest.
    pub(super) aggression: i64,
    pub(super) trick: Option<Trick>,
    pub(super) description: String,
    /// How it fights on a `rogue` level. Without one, it does not appear there.
    pub(super) manner: Option<Manner>,
}

#[derive(Debug)]
pub(super) struct Brew {
    pub(super) name: String,
    pub(super) effect: Effect,
    /// A percentage of hit points, an amount or a number of turns, by the effect.
    pub(super) power: i64,
    /// How common it is beside the others.
    pub(super) weight: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Difficulty {
    pub(super) name: String,
    /// Monsters' blows, as a percentage.
    pub(super) danger: i64,
    /// A monster walks in on one turn in this many.
    pub(super) calm: usize,
}

#[derive(Debug)]
pub(crate) struct Descent {
    pub(super) name: String,
    pub(super) summary: String,
    pub(super) intro: Vec<String>,
    /// A line for each floor, as far as they go.
    pub(super) scenery: Vec<String>,
    pub(super) colours: Vec<String>,
    pub(super) monsters: Vec<Species>,
    pub(super) potions: Vec<Brew>,
    pub(super) titles: Ladder,
    pub(super) difficulties: Vec<Difficulty>,
    pub(super) rogue: rogue::Tables,
}

pub(super) fn read(mut file: Table, faults: &mut Diagnostics) -> Option<Descent> {
    let name = file.need("name", "\"My Descent\"").and_then(|field| field.name(faults));
    let [summary, intro] = ["summary", "intro"].map(|key| file.text(key, faults));
    let scenery = file
        .get("scenery")
        .iter()
        .flat_map(Field::items)
        .filter_map(|item| Some(item.paragraphs(faults)?.join(" ")))
        .collect();
    let (mut names, before) = (HashSet::new(), faults.errors());
    let monsters = ROWS.read(&mut file, "monster", &mut names, faults, species);
    let empty = (1..=FLOORS).find(|floor| monsters.iter().all(|it| !(it.floors[0]..=it.floors[1]).contains(floor)));
    if let Some(floor) = empty.filter(|_| faults.errors() == before) {
        faults.error(&file.span, format!("no monster lives on floor {floor}"), "widen some monster's `floors`");
    }
    let potions = ROWS.read(&mut file, "potion", &mut names, faults, |table, name, faults| {
        let effect = table.need("effect", "\"healing\"").and_then(|field| field.keyword(&EFFECTS, faults));
        let (power, weight) =
            (table.number_or("power", 1..=100, 10, faults), table.number_or("weight", 1..=100, 1, faults));
        Some(Brew { name, effect: effect?.value, power, weight: weight as usize })
    });
    let listed = file.need("colours", "[\"red\", \"green\"]");
    let mut colours = Vec::new();
    for colour in listed.iter().flat_map(Field::items).filter_map(|item| item.name(faults)).collect::<Vec<_>>() {
        if !names.insert(key(&colour.value)) || (!faults.in_play && !ROWS.can_be_typed(&colour.value)) {
            faults.error(
                &colour.span,
                format!("{} already means something else", quote(&colour.value)),
                "choose another colour",
            );
        }
        colours.push(colour.value);
    }
    if let Some(listed) = listed.filter(|_| colours.len() < potions.len()) {
        faults.error(
            &listed.span(),
            format!("there are fewer colours ({}) than potions ({})", colours.len(), potions.len()),
            "add some",
        );
    }
    let titles = Ladder::read(&mut file, "title", faults);
    let mut rogue = rogue::Tables::read(&mut file, &monsters, &mut names, faults);
    let mut difficulties = Vec::new();
    for (name, mut table) in file.levels(faults) {
        if is_rogue(&mut table, faults) {
            rogue.add_level(name.value, &name.span, &mut table, faults);
            table.finish(faults);
            continue;
        }
        let (danger, calm) =
            (table.number_or("danger", 10..=1000, 100, faults), table.number_or("calm", 2..=1000, 18, faults));
        difficulties.push(Difficulty { name: name.value, danger, calm: calm as usize });
        table.finish(faults);
    }
    if difficulties.is_empty() && !rogue.has_a_level() {
        difficulties.push(Difficulty { name: "normal".to_owned(), danger: 100, calm: 18 });
    }
    file.finish(faults);
    let summary = if summary.is_empty() { "Sixteen floors, each a line.".to_owned() } else { summary.join(" ") };
    let descent =
        Descent { name: name?.value, summary, intro, scenery, colours, monsters, potions, titles, difficulties, rogue };
    (faults.errors() == 0).then_some(descent)
}

fn species(table: &mut Table, name: String, faults: &mut Diagnostics) -> Option<Species> {
    let floor = |field: &Field, faults: &mut Diagnostics| Some(field.integer(1..=FLOORS.into(), faults)?.value as u32);
    let floors = table.need("floors", "[1, 4]").and_then(|field| {
        let floors = field.pair("[1, 4]", faults, floor)?;
        if floors[0] > floors[1] {
            faults.error(
                &field.span(),
                "the first floor is below the last",
                format!("write it as [{}, {}]", floors[1], floors[0]),
            );
        }
        Some(floors)
    });
    let [toughness, bite] = ["toughness", "bite"].map(|key| table.number_or(key, 10..=500, 100, faults));
    let aggression = table.number_or("aggression", 0..=100, 50, faults);
    let trick = table.get("trick").and_then(|field| field.keyword(&TRICKS, faults)).map(|trick| trick.value);
    let description = table.text("description", faults).join(" ");
    let manner = Manner::read(table, faults);
    Some(Species { name, floors: floors?, toughness, bite, aggression, trick, description, manner })
}
