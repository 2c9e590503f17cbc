//! What the player can know, as JSON fields and as the full screen's panes.

use super::Game;
use super::floor::{Thing, bearing, distance};
use super::rules::LEVELS;
use crate::engine::english::figure;
use crate::engine::prose::{Prose, Tone};
use crate::engine::scene::{Facts, Panes, Scene};

/// The pane shows the latest; `inventory` names them all.
const TREASURES_SHOWN: usize = 3;

pub(super) fn scene(game: &Game) -> Scene {
    let (state, floor, reach) = (&game.state, &game.state.floor, game.state.floor.within_reach());
    let entry = |(square, thing)| {
        let facts = match thing {
            Thing::Monster(kind) => Facts::default().with("kind", "monster").with("hp", game.monster_hp(kind)),
            Thing::Treasure(kind) => Facts::default().with("kind", "treasure").with("points", game.worth(kind)),
        };
        let facts = facts.with("name", game.name_of(thing)).with("distance", distance(floor.player, square));
        facts.with("bearing", bearing(floor.player, square)).with("reachable", reach.contains(&thing))
    };
    let status = Facts::default()
        .with("hp", state.hp)
        .with("level", game.level_number())
        .with("monsters", floor.monsters_left())
        .with("treasures", floor.things.len() - floor.monsters_left())
        .with("unexplored", floor.unexplored());
    let status = match game.foe().or(game.monsters_beside().first().copied()) {
        Some(kind) => status.with("foe", game.name_of(Thing::Monster(kind))).with("foe_hp", game.monster_hp(kind)),
        None => status,
    };
    let inventory = state.hoard.iter().map(|&kind| game.name_of(Thing::Treasure(kind)).to_owned()).collect();
    Scene { inventory, here: game.in_order().into_iter().map(entry).collect(), status }
}

pub(super) fn panes(game: &Game) -> Panes {
    let (taken, floor) = (game.taken_here(), &game.state.floor);
    let inventory = taken
        .iter()
        .rev()
        .take(TREASURES_SHOWN)
        .map(|&kind| Tone::Gold.mark(game.name_of(Thing::Treasure(kind))).into());
    let row = |(_, thing)| {
        let (name, note) = match thing {
            Thing::Monster(kind) => {
                let hp = game.monster_hp(kind);
                let name = if game.foe() == Some(kind) {
                    Tone::Danger.mark(format!("> {}", game.name_of(thing)))
                } else {
                    Tone::Danger.mark(game.name_of(thing))
                };
                (name, if 2 * hp > game.state.hp { Tone::Danger.mark(format!("{hp} hp!")) } else { format!("{hp} hp") })
            }
            Thing::Treasure(kind) => (Tone::Gold.mark(game.name_of(thing)), format!("{} pts", game.worth(kind))),
        };
        (Prose::from(name), Prose::from(note))
    };
    let status = [
        Tone::Place.mark(format!("{} hp", game.state.hp)),
        format!("level {}/{LEVELS}", game.level_number()),
        figure(floor.monsters_left(), "foe"),
    ];
    Panes {
        inventory_title: format!("Treasure {}/{}", taken.len(), game.contest.treasures.len()),
        inventory: inventory
            .chain(
                taken
                    .len()
                    .checked_sub(TREASURES_SHOWN)
                    .filter(|&more| more > 0)
                    .map(|more| Tone::Aside.mark(format!("and {more} more")).into()),
            )
            .collect(),
        here: game.in_order().into_iter().map(row).collect(),
        status: status.map(Prose::from).into(),
    }
}
