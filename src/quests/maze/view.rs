//! What the player can know, as JSON fields and as the full screen's panes.

use serde::Serialize;

use super::MazeGame;
use super::model::{Exit, FIRST_OWN, Family, GOLD, Hearing, KindId, POTION_USES, Sound, TRAITS, Target, Trait, tally};
use crate::engine::play::{Panes, View};
use crate::engine::text::{Prose, Tone, figure};

/// The effects that the status counts down.
const LASTING: [(&str, Trait); 3] =
    [("sight", Trait::Sight), ("invisible", Trait::Invisibility), ("hallucinating", Trait::Hallucination)];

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
    gold: usize,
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
    pub(super) to: Option<String>,
}

#[derive(Clone, Serialize)]
pub(super) struct Status {
    pub(super) gold_home: usize,
    pub(super) gold_total: usize,
    pub(super) gold_lost: usize,
    unguarded: bool,
    pub(super) standoff: bool,
    pub(super) hands: usize,
    pub(super) hearing: Hearing,
    pub(super) home: String,
    pub(super) corridor: bool,
    /// Only in a maze with kinds of its own.
    #[serde(flatten)]
    pub(super) oddities: Option<Oddities>,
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
    }
}

pub(super) fn panes(game: &MazeGame) -> Panes {
    let state = &game.state;
    let several = |name: String, count: usize| if count == 1 { name } else { format!("{name} x{count}") };
    let mut inventory: Vec<Prose> = Vec::new();
    for (kind, count) in tally(state.hands.iter().filter(|item| item.spent == 0).map(|item| item.kind)) {
        let name = if kind == GOLD { &game.kinds[kind].label } else { &game.kinds[kind].one };
        inventory.push(game.tone(kind).mark(several(name.clone(), count)).into());
    }
    for item in state.hands.iter().filter(|item| item.spent > 0) {
        let uses = figure(usize::from(POTION_USES - item.spent), "use");
        inventory.push(format!("{} ({uses})", Tone::Noun.mark(&game.kinds[item.kind].one)).into());
    }

    let mut here: Vec<(String, String)> = Vec::new();
    let reach = |target: Target| match (game.blocker(target), game.distance(target)) {
        (Some(_), _) => Tone::Danger.mark("blocked"),
        (None, 0) => "here".to_owned(),
        (None, paces) => figure(paces, "pace"),
    };
    for creature in game.company() {
        let target = Target::Creature(*creature);
        let note =
            if creature.weapon.is_some() { Tone::Danger.mark("ARMED") } else { figure(game.distance(target), "pace") };
        here.push((Tone::Danger.mark(&game.kinds[creature.kind].label), note));
    }
    for (kind, count) in game.items_in_sight() {
        let name = game.tone(kind).mark(several(game.kinds[kind].label.clone(), count));
        let piled = kind == GOLD && game.heaps(state.player.place).values().any(|heap| heap.is_pile());
        let note = match game.targets(kind).first() {
            _ if piled && game.has_unguarded_pile(state.player.place) => Tone::Danger.mark("unguarded"),
            _ if piled => "guarded".to_owned(),
            nearest => nearest.map(|&target| reach(target)).unwrap_or_default(),
        };
        here.push((name, note));
    }
    here.extend(game.is_unlit().then(|| ("floor".to_owned(), Tone::Danger.mark("too dark"))));
    let warnings = game.warnings();
    here.extend(game.here().exits.iter().map(|&exit| {
        let heard = warnings.iter().find(|&&(door, _)| door == exit).map(|&(_, sound)| sound);
        (Tone::Noun.mark(format!("door {}", game.maze.label(exit))), door_note(game, exit, heard))
    }));

    let mut gold = Tone::Gold.mark(format!("gold home {}/{}", game.gold_home(), state.gold));
    if state.lost() > 0 {
        gold += &format!(", {} lost", state.lost());
    }
    if state.fate.is_none() && game.has_unguarded_pile(game.maze.home) {
        gold += &format!(", {}", Tone::Danger.mark("unguarded!"));
    }
    let standoff = state.standoff.map(|_| Tone::Danger.mark("STAND-OFF"));
    let spells = LASTING
        .iter()
        .filter(|&&(_, effect)| game.is_under(effect))
        .map(|&(name, effect)| format!("{name} {}", game.turns_left(effect)));
    Panes {
        inventory_title: format!("Inventory {}/{}", state.hands.len(), game.capacity()),
        inventory,
        here: here.into_iter().map(|(name, note)| (name.into(), note.into())).collect(),
        status: standoff.into_iter().chain([gold]).chain(spells).map(Prose::from).collect(),
    }
}

fn door_note(game: &MazeGame, exit: Exit, heard: Option<Sound>) -> String {
    match (game.state.bar(exit), heard, game.known_beyond(exit)) {
        _ if game.blocker(Target::Door(exit)).is_some() => Tone::Danger.mark("blocked"),
        (Some(_), ..) => game.door_state(exit).to_owned(),
        (_, Some(Sound::ArmedTroll), _) => Tone::Danger.mark(format!("armed {}!", game.ambusher().one)),
        (_, Some(Sound::Troll), _) => Tone::Danger.mark(format!("{} heard", game.ambusher().one)),
        (.., Some(place)) if place == game.maze.home => "home".to_owned(),
        (.., Some(place)) => game.maze.places[place].name.clone(),
        (.., None) => "unexplored".to_owned(),
    }
}
