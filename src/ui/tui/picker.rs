//! Choosing a world, a level and a grade, or a run to go back to.

use std::collections::HashSet;
use std::path::Path;
use std::rc::Rc;

use anyhow::anyhow;

use super::chooser::{self, Choice};
use super::play::Play;
use super::{Next, page};
use crate::career::Game;
use crate::content::{Catalogue, Listing, Loaded};
use crate::engine::play::{GRADES, LevelInfo, Modifier, Modifiers};
use crate::engine::text::capital;
use crate::quests::QUESTS;
use crate::store::{Choices, Home, Record, random_seed};
use crate::ui::session::Session;
use crate::ui::table;

pub(super) fn worlds(home: &Home) -> Next {
    // The main game's other mazes follow it, and stand a step in from the quests.
    let is_maze = |name: &str| QUESTS[0].worlds[1..].iter().any(|&(maze, _)| maze == name);
    let (scores, player) = (home.scores(), home.player_name());
    let won_worlds: HashSet<&str> = scores.wins_by(&player).map(|row| row.world.as_str()).collect();
    let choice = |listing: Listing| {
        let name = if is_maze(&listing.name) { format!("  {}", listing.name) } else { listing.name.clone() };
        let (home, listing) = (home.clone(), Rc::new(listing));
        let (shown, won) = (Rc::clone(&listing), if won_worlds.contains(listing.name.as_str()) { "Won. " } else { "" });
        let note =
            move || shown.summary().map_or_else(|why| format!("Broken: {why}"), |summary| format!("{won}{summary}"));
        Choice::with_lazy_note(name, note, move || match listing.load() {
            Ok(world) => levels(&home, &world),
            Err(why) => page::attempt(Err(anyhow!(
                "this world is broken: {why}. `mini-adventure check FILE` shows every fault."
            ))),
        })
    };
    let mut choices: Vec<Choice> = home.catalogue().all().into_iter().map(choice).collect();
    let home = home.clone();
    let fresh = move || page::attempt(random_seed().and_then(Catalogue::fresh).map(|world| levels(&home, &world)));
    let after_mazes = QUESTS[0].worlds.len();
    choices.insert(after_mazes, Choice::new("  a new maze", "Made for you now, and never the same twice.", fresh));
    chooser::open("Choose a quest", choices, 0)
}

/// Starts at once if there is only one.
pub(super) fn levels(home: &Home, world: &Loaded) -> Next {
    let levels = &world.world.levels;
    let start = |level: &LevelInfo| {
        let (home, world, modifiers) = (home.clone(), world.clone(), level.modifiers.clone());
        let choices = Choices { level: Some(level.name.clone()), ..Choices::default() };
        move || match &modifiers {
            Some(modifiers) => grades(&home, &world, &choices, modifiers),
            None => play(&home, Session::start(&home, &world, choices.clone())),
        }
    };
    if let [only] = &levels[..] {
        return start(only)();
    }
    // The level last finished; for a newcomer to this world, its first.
    let (scores, player) = (home.scores(), home.player_name());
    let last = scores.own().rfind(|row| row.world == world.name).map(|row| row.level.as_str());
    let note = |level: &LevelInfo| {
        let wins = scores.wins_by(&player).filter(|row| row.world == world.name && row.level == level.name);
        match wins.map(|row| row.grade).max() {
            Some(Some(grade)) => format!("Won at grade {grade}. {}", capital(&level.summary)),
            Some(None) => format!("Won. {}", capital(&level.summary)),
            None => level.summary.clone(),
        }
    };
    let choices = levels.iter().map(|level| Choice::new(&level.name, note(level), start(level))).collect();
    chooser::open(
        format!("{}: choose a level", world.world.title),
        choices,
        levels.iter().position(|level| Some(level.name.as_str()) == last).unwrap_or(0),
    )
}

/// Offers each grade up to the one after the player's best win. Starts at once if that is grade 1.
fn grades(home: &Home, world: &Loaded, choices: &Choices, modifiers: &Modifiers) -> Next {
    let level = choices.level.as_deref().unwrap_or_default();
    let best = home.scores().best_grade(&world.name, level, &home.player_name()).min(GRADES - 1);
    let start = |grade: usize| {
        let (home, world, choices) = (home.clone(), world.clone(), Choices { grade: Some(grade), ..choices.clone() });
        move || play(&home, Session::start(&home, &world, choices.clone()))
    };
    if best == 0 {
        return start(1)();
    }
    let choice =
        |(row, grade): (&Modifier, usize)| Choice::new(format!("{grade} {}", row.name), &row.text, start(grade));
    let choices = modifiers.grades.iter().zip(1..=best + 1).map(choice).collect();
    chooser::open("Choose a grade: each adds a problem, and a tenth to the score", choices, best)
}

pub(super) fn resume(home: &Home, name: &str, record: &Record) -> Choice {
    let (home, id) = (home.clone(), record.header.id.clone());
    Choice::new(name, table::progress(record), move || play(&home, Session::resume(&home, Some(&id))))
}

pub(super) fn runs(home: &Home) -> Next {
    let choice = |record: &Record| resume(home, &table::day(record.played), record);
    chooser::open("Unfinished runs", home.unfinished().runs.iter().map(choice).collect(), 0)
}

/// Starts a game that the career has named.
pub(super) fn suggested(home: &Home, game: &Game) -> Next {
    let choices =
        Choices { level: Some(game.level.clone()), grade: game.grade, daily: game.daily, ..Choices::default() };
    play(home, home.catalogue().find(Path::new(&game.world)).and_then(|world| Session::start(home, &world, choices)))
}

pub(super) fn play(home: &Home, session: anyhow::Result<Session>) -> Next {
    page::attempt(session.map(|session| Next::Switch(Box::new(Play::new(home, session)))))
}
