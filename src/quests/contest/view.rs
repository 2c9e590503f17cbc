//! What the player can know, as JSON fields and as the full screen's panes.

use serde::Serialize;

use super::ContestGame;
use super::floor::{Thing, bearing, distance};
use super::rules::LEVELS;
use crate::engine::play::{Panes, View};
use crate::engine::text::{Prose, Tone, figure};
use crate::quests::wager::Foe;

/// The pane shows the latest; `inventory` names them all.
const TREASURES_SHOWN: usize = 3;

#[derive(Clone, Serialize)]
pub(super) struct Sighted {
    #[serde(flatten)]
    pub(super) kind: Kind,
    pub(super) name: String,
    pub(super) distance: usize,
    bearing: Option<&'static str>,
    pub(super) reachable: bool,
}

#[derive(Clone, Copy, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Kind {
    Monster { hp: i64 },
    Treasure { points: i64 },
}

#[derive(Clone, Serialize)]
pub(super) struct Status {
    pub(super) hp: i64,
    pub(super) level: usize,
    pub(super) monsters: usize,
    pub(super) treasures: usize,
    unexplored: Option<usize>,
    #[serde(flatten)]
    foe: Option<Foe>,
}

pub(super) fn view(game: &ContestGame) -> View<Sighted, Status> {
    let (state, floor, reach) = (&game.state, &game.state.floor, game.state.floor.within_reach());
    let sighted = |(square, thing)| Sighted {
        kind: match thing {
            Thing::Monster(kind) => Kind::Monster { hp: game.monster_hp(kind) },
            Thing::Treasure(kind) => Kind::Treasure { points: game.worth(kind) },
        },
        name: game.name_of(thing).to_owned(),
        distance: distance(floor.player, square),
        bearing: bearing(floor.player, square),
        reachable: reach.contains(&thing),
    };
    let foe = |kind| Foe { foe: game.name_of(Thing::Monster(kind)).to_owned(), foe_hp: game.monster_hp(kind) };
    let status = Status {
        hp: state.hp,
        level: game.level_number(),
        monsters: floor.monsters_left(),
        treasures: floor.things.len() - floor.monsters_left(),
        unexplored: floor.unexplored(),
        foe: game.foe().or(game.monsters_beside().first().copied()).map(foe),
    };
    let inventory = state.hoard.iter().map(|&kind| game.name_of(Thing::Treasure(kind)).to_owned()).collect();
    View { inventory, here: game.in_order().into_iter().map(sighted).collect(), status }
}

pub(super) fn panes(game: &ContestGame) -> Panes {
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
        ..Panes::default()
    }
}
