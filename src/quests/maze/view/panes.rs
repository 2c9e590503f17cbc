//! The side panes and the status bar of the full screen.

use crate::engine::play::Panes;
use crate::engine::text::{Prose, Tone, clip, figure};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{Exit, GOLD, POTION_USES, Sound, Target, Trait, tally};
use crate::quests::maze::rules::FELT_WITHIN;

/// The columns that the status bar gives to the name of the next room to be lost.
const LONGEST_ROOM: usize = 14;
/// The effects that the status counts down.
const LASTING: [(&str, Trait); 3] =
    [("sight", Trait::Sight), ("invisible", Trait::Invisibility), ("hallucinating", Trait::Hallucination)];

pub(crate) fn panes(game: &MazeGame) -> Panes {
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
        let (name, note) = match creature.named() {
            Some(id) => (&game.character(id).name, game.mood(id)),
            None if creature.weapon.is_some() => (&game.kinds[creature.kind].label, Tone::Danger.mark("ARMED")),
            None => (&game.kinds[creature.kind].label, figure(game.distance(target), "pace")),
        };
        here.push((Tone::Danger.mark(name), note));
    }
    for (kind, count) in game.items_in_sight() {
        let name = game.tone(kind).mark(several(game.kinds[kind].label.clone(), count));
        let piled = kind == GOLD && game.heaps(state.player.place).values().any(|heap| heap.is_pile());
        let note = match game.targets(kind).first() {
            _ if kind == GOLD && game.is_rogue() => gold_note(game),
            _ if piled && game.has_unguarded_pile(state.player.place) => Tone::Danger.mark("unguarded"),
            _ if piled => "guarded".to_owned(),
            nearest => nearest.map(|&target| reach(target)).unwrap_or_default(),
        };
        here.push((name, note));
    }
    here.extend(game.next_shift().map(|(change, turns)| ("all trolls".to_owned(), format!("{change} in {turns}"))));
    here.extend(game.is_unlit().then(|| ("floor".to_owned(), Tone::Danger.mark("too dark"))));
    let warnings = if game.is_rogue() { Vec::new() } else { game.warnings() };
    here.extend(game.here().exits.iter().map(|&exit| {
        let heard = warnings.iter().find(|&&(door, _)| door == exit).map(|&(_, sound)| sound);
        (door_name(game, exit), door_note(game, exit, heard))
    }));

    let figures = if game.is_rogue() { rogue_figures(game) } else { vec![gold_figure(game)] };
    let (journal_title, journal) = if game.is_rogue() { game.ledger_pane() } else { game.journal_pane() };
    let standoff = state.standoff.filter(|_| state.fate.is_none()).map(|_| Tone::Danger.mark("STAND-OFF"));
    let spells = LASTING
        .iter()
        .filter(|&&(_, effect)| game.is_under(effect))
        .map(|&(name, effect)| format!("{name} {}", game.turns_left(effect)));
    Panes {
        inventory_title: format!("Inventory {}/{}", state.hands.len(), game.capacity()),
        inventory,
        here: here.into_iter().map(|(name, note)| (name.into(), note.into())).collect(),
        here_anchor: 0,
        status: standoff.into_iter().chain(figures).chain(spells).map(Prose::from).collect(),
        journal_title,
        journal: journal.into_iter().map(|(place, note)| (place.into(), note.into())).collect(),
    }
}

fn gold_figure(game: &MazeGame) -> String {
    let state = &game.state;
    let mut gold = Tone::Gold.mark(format!("gold home {}/{}", game.gold_home(), state.gold));
    if state.lost() > 0 {
        gold += &format!(", {} lost", state.lost());
    }
    if state.fate.is_none() && game.has_unguarded_pile(game.maze.home) {
        gold += &format!(", {}", Tone::Danger.mark("unguarded!"));
    }
    gold
}

/// The quota, the next flood, and the thief if it has anything to come for.
fn rogue_figures(game: &MazeGame) -> Vec<String> {
    let quota = Tone::Gold.mark(format!("quota {}/{}", game.gold_home(), game.quota()));
    let (noun, own) = (game.peril().noun, game.turns_until_flood(game.state.player.place));
    let flood = match game.next_flood() {
        _ if game.state.fate.is_some() => None,
        _ if own <= FELT_WITHIN => Some(Tone::Danger.mark(format!("{noun} HERE in {own}"))),
        Some((room, turns)) => {
            Some(format!("{} {} in {turns}", clip(&game.maze.places[room].name, LONGEST_ROOM), game.peril().verb))
        }
        None => Some(format!("{noun} in {}", game.turns_to_spare())),
    };
    let thief = game.nearest_thief().filter(|_| game.exposed_pieces(game.maze.home) > 0 && game.state.fate.is_none());
    [Some(quota), flood, thief.map(|(_, turns)| Tone::Danger.mark(format!("thief in {turns}")))]
        .into_iter()
        .flatten()
        .collect()
}

fn gold_note(game: &MazeGame) -> String {
    match game.exposed_pieces(game.maze.home) {
        _ if game.is_home() && game.nearest_thief().is_none() => "safe".to_owned(),
        0 if game.is_home() => "guarded".to_owned(),
        exposed if game.is_home() => Tone::Danger.mark(format!("{exposed} at risk")),
        _ => game
            .state
            .rogue
            .ledger
            .get(&game.state.player.place)
            .map(|tiers| format!("at {}", game.worths(tiers)))
            .unwrap_or_default(),
    }
}

/// On a `rogue` level the note is always where it leads, so the name is short and has any troll.
fn door_name(game: &MazeGame, exit: Exit) -> String {
    let label = game.maze.label(exit);
    if !game.is_rogue() {
        return Tone::Noun.mark(format!("door {label}"));
    }
    let threats = if game.is_clear(exit) { game.threats(Some(exit)) } else { Vec::new() };
    match threats[..] {
        [] => Tone::Noun.mark(label),
        [id] => format!("{} {}", Tone::Noun.mark(label), game.troll_name(id)),
        _ => format!("{} {}", Tone::Noun.mark(label), Tone::Danger.mark(figure(threats.len(), "troll"))),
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
