//! What the player can know, as JSON fields and as the full screen's panes.

use super::Game;
use super::event::{Sound, Target};
use super::kinds::{FAMILIES, FIRST_OWN, GOLD, KindId, TRAITS, Trait, tally};
use super::layout::Exit;
use super::state::POTION_USES;
use crate::engine::english::figure;
use crate::engine::prose::{Prose, Tone};
use crate::engine::scene::{Facts, Panes, Scene};

/// The effects that the status counts down.
const LASTING: [(&str, Trait); 3] =
    [("sight", Trait::Sight), ("invisible", Trait::Invisibility), ("hallucinating", Trait::Hallucination)];

fn trait_names(game: &Game, kind: KindId) -> Vec<&'static str> {
    TRAITS.iter().filter(|&&(_, quality, _)| game.kinds[kind].has(quality)).map(|&(name, ..)| name).collect()
}

/// For a maze's own kind, adds what `examine` would say of it.
fn explained(game: &Game, kind: KindId, facts: Facts) -> Facts {
    if kind < FIRST_OWN {
        return facts;
    }
    let family = FAMILIES.iter().find(|&&(_, family)| family == game.kinds[kind].family).map(|&(name, _)| name);
    facts.with("family", family).with("traits", (!game.is_untried(kind)).then(|| trait_names(game, kind)))
}

pub(super) fn scene(game: &Game) -> Scene {
    let (state, kinds) = (&game.state, &game.kinds);
    let entry = |kind: &str, target: Target| {
        let facts = Facts::default().with("kind", kind).with("distance", game.distance(target));
        facts.with("reachable", game.blocker(target).is_none())
    };
    let heaps = game.heaps(state.player.place);
    let mut here = Vec::new();
    for target in kinds.ids().flat_map(|kind| game.targets(kind)) {
        here.push(match target {
            Target::Item(lying) if lying.item.kind == GOLD => {
                entry("gold", target).with("guarded", heaps.get(&lying.square).is_some_and(|heap| heap.guarded))
            }
            Target::Item(lying) => explained(game, lying.item.kind, entry(&kinds[lying.item.kind].name, target)),
            Target::Creature(it) => explained(game, it.kind, entry(&kinds[it.kind].name, target))
                .with("armed", it.weapon.is_some())
                .with("gold", it.gold),
            Target::Door(_) => continue,
        });
    }
    let (sounds, glint) = (game.sounds(), game.glints().first().map(|glint| glint.by));
    for &exit in &game.here().exits {
        let sound = sounds.iter().find(|&&(door, _)| door == exit).map(|(_, sound)| match sound {
            Sound::Nothing => "nothing",
            Sound::Troll => "troll",
            Sound::ArmedTroll => "armed troll",
        });
        let facts = entry("door", Target::Door(exit)).with("label", game.maze.label(exit));
        let facts = facts.with("state", game.door_state(exit)).with("sound", sound);
        let facts = if glint == Some(exit) { facts.with("glints", true) } else { facts };
        here.push(facts.with("to", game.known_beyond(exit).map(|place| game.maze.places[place].name.as_str())));
    }
    let status = Facts::default()
        .with("gold_home", game.gold_home())
        .with("gold_total", state.gold)
        .with("gold_lost", state.lost())
        .with("unguarded", game.has_unguarded_pile(game.maze.home))
        .with("standoff", state.standoff.is_some())
        .with("hands", game.capacity())
        .with("hearing", game.level.hearing.name())
        .with("home", game.maze.places[game.maze.home].name.as_str())
        .with("corridor", game.here().corridor);
    let status = if kinds.own().is_empty() {
        status
    } else {
        let room = game.room_kind(state.player.place).map(|kind| trait_names(game, kind)).unwrap_or_default();
        let status = status.with("room", room).with("dark", game.is_unlit());
        LASTING.iter().fold(status, |status, &(name, effect)| status.with(name, game.turns_left(effect)))
    };
    Scene { inventory: state.hands.iter().map(|item| kinds[item.kind].name.clone()).collect(), here, status }
}

pub(super) fn panes(game: &Game) -> Panes {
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

fn door_note(game: &Game, exit: Exit, heard: Option<Sound>) -> String {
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
