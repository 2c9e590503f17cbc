//! What the player can know, as JSON fields and as the full screen's panes.

use serde::Serialize;

use super::WildsGame;
use super::land::{District, Lair, SIGHT, Square};
use super::prose::pictures::weight;
use super::state::{Item, TREASURES_TO_WIN};
use crate::engine::play::{Panes, View};
use crate::engine::text::{Prose, Tone};
use crate::quests::wager::Foe;

#[derive(Clone, Serialize)]
pub(crate) struct Sighted {
    pub(crate) kind: Kind,
    name: String,
    distance: i32,
    #[serde(flatten)]
    way: Square,
    /// Only a beast has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    hp: Option<i64>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Beast,
    Map,
    Treasure,
    Landmark,
}

#[derive(Clone, Serialize)]
pub(crate) struct Status {
    pub(crate) hp: i64,
    maps: usize,
    pub(crate) treasures: usize,
    pub(crate) carried: usize,
    weight: f64,
    limit: i64,
    day: usize,
    #[serde(flatten)]
    pub(crate) at: Square,
    #[serde(flatten)]
    pub(crate) foe: Option<Foe>,
    /// One for each map held.
    pub(crate) districts: Vec<MapDistrict>,
}

#[derive(Clone, Serialize)]
pub(crate) struct MapDistrict {
    pub(crate) map: String,
    #[serde(flatten)]
    pub(crate) district: District,
}

pub(crate) fn view(game: &WildsGame) -> View<Sighted, Status> {
    let state = &game.state;
    let sighted =
        |kind, name: &str, way: Square| Sighted { kind, name: name.to_owned(), distance: way.length(), way, hp: None };
    let beast = |lair: Lair| {
        let beast = &game.wilds.beasts[lair.kind];
        Sighted { hp: Some(beast.hp), ..sighted(Kind::Beast, &beast.name, lair.at - state.at) }
    };
    let lying = |item: Item| {
        sighted(if item.map().is_some() { Kind::Map } else { Kind::Treasure }, &item.name(&game.wilds), Square::HOME)
    };
    let landmark = |(ground, way)| sighted(Kind::Landmark, game.called(ground), way);
    let here = game.lairs_in_sight().into_iter().map(beast).chain(game.lying_here().into_iter().map(lying));
    let foe = game.foe().map(|lair| &game.wilds.beasts[lair.kind]);
    let status = Status {
        hp: state.hp,
        maps: state.maps().count(),
        treasures: state.home.len(),
        carried: state.carried().count(),
        weight: game.load() as f64 / 100.0,
        limit: game.level.pack / 100,
        day: game.days() + 1,
        at: state.at,
        foe: foe.map(|beast| Foe { foe: beast.name.clone(), foe_hp: beast.hp }),
        districts: state.maps().map(|map| MapDistrict { map: map.name(), district: map.district }).collect(),
    };
    View {
        inventory: state.pack.iter().map(|item| item.name(&game.wilds)).collect(),
        here: here.chain(game.landmarks(state.at, SIGHT).into_iter().map(landmark)).collect(),
        status,
    }
}

pub(crate) fn panes(game: &WildsGame) -> Panes {
    let state = &game.state;
    let held = |&item: &Item| match item.map() {
        Some(map) => format!("{} {}", game.marked(item), map.district.middle.short()),
        None => game.marked(item),
    };
    let way = |way: Square| if way == Square::HOME { "here".to_owned() } else { way.short() };
    let beasts = game.lairs_in_sight().into_iter();
    let beasts = beasts.map(|lair| (Tone::Danger.mark(&game.wilds.beasts[lair.kind].name), way(lair.at - state.at)));
    let lying = game.lying_here().into_iter().map(|item| (game.marked(item), "here".to_owned()));
    let landmarks =
        game.landmarks(state.at, SIGHT).into_iter().map(|(ground, to)| (Tone::Noun.mark(game.called(ground)), way(to)));
    let status = [
        state.at.short(),
        Tone::Place.mark(format!("{} hp", state.hp)),
        format!("day {}", game.days() + 1),
        Tone::Gold.mark(format!("loot home {}/{TREASURES_TO_WIN}", state.home.len())),
    ];
    Panes {
        inventory_title: format!("Pack {}/{}", weight(game.load()), game.level.pack / 100),
        inventory: state.pack.iter().map(|item| held(item).into()).collect(),
        here: beasts
            .chain(lying)
            .chain(landmarks)
            .map(|(thing, note)| (Prose::from(thing), Prose::from(note)))
            .collect(),
        status: status.into_iter().filter(|part| !part.is_empty()).map(Prose::from).collect(),
        ..Panes::default()
    }
}
