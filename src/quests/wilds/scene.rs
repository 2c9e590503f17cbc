//! What the player can know, as JSON fields and as the full screen's panes.

use super::Game;
use super::lairs::Lair;
use super::maps::SIGHT;
use super::sights::weight;
use super::square::Square;
use super::state::{Item, TREASURES_TO_WIN};
use crate::engine::prose::{Prose, Tone};
use crate::engine::scene::{Facts, Panes, Scene};

fn sighted(kind: &str, name: &str, way: Square) -> Facts {
    let facts = Facts::default().with("kind", kind).with("name", name).with("distance", way.length());
    facts.with("north", way.north).with("east", way.east)
}

pub(super) fn scene(game: &Game) -> Scene {
    let state = &game.state;
    let beast = |lair: Lair| {
        let beast = &game.wilds.beasts[lair.kind];
        sighted("beast", &beast.name, lair.at - state.at).with("hp", beast.hp)
    };
    let lying = |item: Item| {
        sighted(if item.map().is_some() { "map" } else { "treasure" }, &item.name(&game.wilds), Square::HOME)
    };
    let landmark = |(ground, way)| sighted("landmark", game.called(ground), way);
    let here = game.lairs_in_sight().into_iter().map(beast).chain(game.lying_here().into_iter().map(lying));
    let status = Facts::default()
        .with("hp", state.hp)
        .with("maps", state.maps().count())
        .with("treasures", state.home.len())
        .with("carried", state.carried().count())
        .with("weight", game.load() as f64 / 100.0)
        .with("limit", game.level.pack / 100)
        .with("day", game.days() + 1)
        .with("north", state.at.north)
        .with("east", state.at.east);
    let status = match game.foe().map(|lair| &game.wilds.beasts[lair.kind]) {
        Some(beast) => status.with("foe", beast.name.as_str()).with("foe_hp", beast.hp),
        None => status,
    };
    Scene {
        inventory: state.pack.iter().map(|item| item.name(&game.wilds)).collect(),
        here: here.chain(game.landmarks(state.at, SIGHT).into_iter().map(landmark)).collect(),
        status,
    }
}

pub(super) fn panes(game: &Game) -> Panes {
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
    }
}
