//! Choosing a world, a level and a grade, or a run to go back to.

use std::rc::Rc;

use anyhow::anyhow;

use super::chooser::{self, Choice};
use super::play::Play;
use super::{Next, page};
use crate::content::{Catalogue, Listing, Loaded};
use crate::engine::play::{GRADES, LevelInfo, Modifier, Modifiers};
use crate::quests::QUESTS;
use crate::store::{Choices, Home, Record, random_seed};
use crate::ui::session::Session;
use crate::ui::table;

pub(super) fn worlds(home: &Home, daily: bool) -> Next {
    // The main game's other mazes follow it, and stand a step in from the quests.
    let is_maze = |name: &str| QUESTS[0].worlds[1..].iter().any(|&(maze, _)| maze == name);
    let choice = |listing: Listing| {
        let name = if is_maze(&listing.name) { format!("  {}", listing.name) } else { listing.name.clone() };
        let (home, listing) = (home.clone(), Rc::new(listing));
        let shown = Rc::clone(&listing);
        let note =
            move || shown.load().map_or_else(|why| format!("Broken: {why}"), |loaded| loaded.world.summary.clone());
        Choice::with_lazy_note(name, note, move || match listing.load() {
            Ok(world) => levels(&home, &world, daily),
            Err(why) => page::attempt(Err(anyhow!(
                "this world is broken: {why}. `mini-adventure check FILE` shows every fault."
            ))),
        })
    };
    let title = if daily { "Daily challenge: choose a quest" } else { "Choose a quest" };
    let mut choices: Vec<Choice> = home.catalogue().all().into_iter().map(choice).collect();
    if !daily {
        let home = home.clone();
        let fresh =
            move || page::attempt(random_seed().and_then(Catalogue::fresh).map(|world| levels(&home, &world, false)));
        let after_mazes = QUESTS[0].worlds.len();
        choices.insert(after_mazes, Choice::new("  a new maze", "Made for you now, and never the same twice.", fresh));
    }
    chooser::open(title, choices, 0)
}

/// Starts at once if there is only one.
pub(super) fn levels(home: &Home, world: &Loaded, daily: bool) -> Next {
    let levels = &world.world.levels;
    let start = |level: &LevelInfo| {
        let (home, world, modifiers) = (home.clone(), world.clone(), level.modifiers.clone().filter(|_| !daily));
        let choices = Choices { level: Some(level.name.clone()), daily, ..Choices::default() };
        move || match &modifiers {
            Some(modifiers) => grades(&home, &world, &choices, modifiers),
            None => play(&home, Session::start(&home, &world, choices.clone())),
        }
    };
    if let [only] = &levels[..] {
        return start(only)();
    }
    // The level last finished; for a newcomer to this world, its first.
    let last =
        home.scores().rows.into_iter().rfind(|row| row.world == world.name).map(|row| row.level).unwrap_or_default();
    let choices = levels.iter().map(|level| Choice::new(&level.name, &level.summary, start(level))).collect();
    chooser::open(
        format!("{}: choose a level", world.world.title),
        choices,
        levels.iter().position(|level| level.name == last).unwrap_or(0),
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

fn play(home: &Home, session: anyhow::Result<Session>) -> Next {
    page::attempt(session.map(|session| Next::Switch(Box::new(Play::new(home, session)))))
}
