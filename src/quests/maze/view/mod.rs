//! What the player can know, as JSON fields. `panes` has the same for the full screen.

mod panes;
pub(super) mod rogue;

use serde::Serialize;

pub(super) use self::panes::panes;
use super::MazeGame;
use super::model::{FIRST_OWN, Family, GOLD, Hearing, KindId, Sound, TRAITS, Target, Trait};
use crate::engine::play::View;

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub(super) enum Sighted {
    Thing(Thing),
    Door(Door),
}

#[derive(Clone, Serialize)]
pub(super) struct Thing {
    pub(super) kind: String,
    distance: usize,
    pub(super) reachable: bool,
    /// Only for gold.
    #[serde(skip_serializing_if = "Option::is_none")]
    guarded: Option<bool>,
    /// On a `rogue` level: what a piece of gold is worth, and what a troll is called.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) worth: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    #[serde(flatten)]
    pub(super) own_kind: Option<OwnKind>,
    #[serde(flatten)]
    pub(super) creature: Option<Holding>,
}

/// What `examine` would say of a kind that the maze defines itself.
#[derive(Clone, Serialize)]
pub(super) struct OwnKind {
    pub(super) family: Family,
    /// Nothing, for a potion that has not been tried.
    pub(super) traits: Option<Vec<Trait>>,
}

#[derive(Clone, Copy, Serialize)]
pub(super) struct Holding {
    pub(super) armed: bool,
    pub(super) gold: usize,
}

#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename = "door")]
pub(super) struct Door {
    distance: usize,
    pub(super) reachable: bool,
    pub(super) label: String,
    pub(super) state: &'static str,
    pub(super) sound: Option<Sound>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) glints: bool,
    /// A creature that carries gold is near, that way.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    chinks: bool,
    /// The named trolls that would be met there.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) trolls: Vec<String>,
    pub(super) to: Option<String>,
}

#[derive(Clone, Serialize)]
pub(super) struct Status {
    pub(super) gold_home: usize,
    pub(super) gold_total: usize,
    pub(super) gold_lost: usize,
    pub(super) unguarded: bool,
    pub(super) standoff: bool,
    pub(super) hands: usize,
    pub(super) hearing: Hearing,
    pub(super) home: String,
    pub(super) corridor: bool,
    /// Only in a maze with kinds of its own.
    #[serde(flatten)]
    pub(super) oddities: Option<Oddities>,
    #[serde(flatten)]
    pub(super) rogue: Option<rogue::RogueStatus>,
}

#[derive(Clone, Serialize)]
pub(super) struct Oddities {
    pub(super) room: Vec<Trait>,
    pub(super) dark: bool,
    sight: u32,
    pub(super) invisible: u32,
    hallucinating: u32,
}

pub(super) fn view(game: &MazeGame) -> View<Sighted, Status> {
    let inventory = game.state.hands.iter().map(|item| game.kinds[item.kind].name.clone()).collect();
    let here = things(game).map(Sighted::Thing).chain(doors(game).map(Sighted::Door)).collect();
    View { inventory, here, status: status(game) }
}

fn traits_of(game: &MazeGame, kind: KindId) -> Vec<Trait> {
    TRAITS.iter().map(|&(_, quality, _)| quality).filter(|&quality| game.kinds[kind].has(quality)).collect()
}

fn things(game: &MazeGame) -> impl Iterator<Item = Thing> {
    let heaps = game.heaps(game.state.player.place);
    let targets = game.kinds.ids().flat_map(|kind| game.targets(kind).into_iter().map(move |target| (kind, target)));
    targets.map(move |(kind, target)| Thing {
        kind: game.kinds[kind].name.clone(),
        distance: game.distance(target),
        reachable: game.blocker(target).is_none(),
        guarded: (kind == GOLD).then(|| heaps.get(&game.square_of(target)).is_some_and(|heap| heap.guarded)),
        worth: match target {
            Target::Item(lying) if kind == GOLD && game.is_rogue() => Some(game.worth(lying.item.tier)),
            _ => None,
        },
        name: match target {
            Target::Creature(it) => it.named().map(|id| game.character(id).name.clone()),
            _ => None,
        },
        own_kind: (kind >= FIRST_OWN).then(|| OwnKind {
            family: game.kinds[kind].family,
            traits: (!game.is_untried(kind)).then(|| traits_of(game, kind)),
        }),
        creature: match target {
            Target::Creature(it) => Some(Holding { armed: it.weapon.is_some(), gold: it.gold }),
            _ => None,
        },
    })
}

fn doors(game: &MazeGame) -> impl Iterator<Item = Door> {
    let (sounds, glint) = (game.sounds(), game.glints().first().map(|glint| glint.by));
    game.here().exits.iter().map(move |&exit| Door {
        distance: game.distance(Target::Door(exit)),
        reachable: game.blocker(Target::Door(exit)).is_none(),
        label: game.maze.label(exit).to_owned(),
        state: game.door_state(exit),
        sound: sounds.iter().find(|&&(door, _)| door == exit).map(|&(_, sound)| sound),
        glints: glint == Some(exit),
        chinks: game.chinks(exit),
        trolls: match sounds.iter().find(|&&(door, _)| door == exit) {
            None | Some((_, Sound::Nothing)) => Vec::new(),
            Some(_) => game.trolls_met(Some(exit)).into_iter().map(|id| game.character(id).name.clone()).collect(),
        },
        to: game.known_beyond(exit).map(|place| game.maze.places[place].name.clone()),
    })
}

fn status(game: &MazeGame) -> Status {
    let oddities = || Oddities {
        room: game.room_kind(game.state.player.place).map(|kind| traits_of(game, kind)).unwrap_or_default(),
        dark: game.is_unlit(),
        sight: game.turns_left(Trait::Sight),
        invisible: game.turns_left(Trait::Invisibility),
        hallucinating: game.turns_left(Trait::Hallucination),
    };
    Status {
        gold_home: game.gold_home(),
        gold_total: game.state.gold,
        gold_lost: game.state.lost(),
        unguarded: game.has_unguarded_pile(game.maze.home),
        standoff: game.state.standoff.is_some(),
        hands: game.capacity(),
        hearing: game.level.hearing,
        home: game.maze.places[game.maze.home].name.clone(),
        corridor: game.here().corridor,
        oddities: (!game.kinds.own().is_empty()).then(oddities),
        rogue: game.is_rogue().then(|| rogue::status(game)),
    }
}
