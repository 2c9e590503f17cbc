//! The main game: bring the gold home past the trolls.
//!
//! `file` reads a [`Maze`], `deal` fills it, and then every command takes one road:
//! `words` makes it an action, `rules` makes that into events, and `prose` tells of them.

mod advice;
mod appearance;
mod bot;
mod deal;
mod deeds;
mod file;
pub(super) mod generate;
mod model;
#[cfg(test)]
mod properties;
mod prose;
mod rules;
mod view;
mod vocabulary;
mod words;

use std::borrow::Cow;
use std::sync::Arc;

use self::model::{Action, Event, Fate, Kinds, Level, Maze, State};
use self::rules::Position;
use self::words::{Intent, Look, Refusal, Verb};
use crate::engine::play::{Command, Deed, Ending, LevelInfo, Panes, Rules, Setup, Tally, View, World};
use crate::engine::prompt::{Cost, Reply};
use crate::engine::worldfile::{Diagnostics, Table};
use std::ops::Deref;

pub(super) fn read(table: Table, faults: &mut Diagnostics) -> Option<World> {
    Some(world(Arc::new(file::read(table, faults)?)))
}

fn world(file: Arc<Maze>) -> World {
    let info = |level: &Level| LevelInfo { name: level.name.clone(), summary: prose::level_summary(&file, level) };
    let levels = file.levels.iter().map(info).collect();
    World::new(file.name.clone(), prose::maze_summary(&file), levels, file, MazeGame::new).with_guide(prose::guide)
}

/// A maze being played. Words and prose read the position through it; rules see only the position.
#[derive(Clone)]
struct MazeGame {
    position: Position,
    /// The maze's kinds, under the names that the player sees. See `appearance`.
    kinds: Kinds,
    seed: u64,
}

impl Deref for MazeGame {
    type Target = Position;

    fn deref(&self) -> &Position {
        &self.position
    }
}

impl MazeGame {
    fn new(maze: Arc<Maze>, setup: &Setup, saved: Option<State>) -> Result<Self, String> {
        let (kinds, level, seed) = (maze.kinds.clone(), maze.level_for(setup)?, setup.seed);
        let position = match saved {
            Some(state) if state.fits(&maze) => Position::new(maze, level, seed, state),
            Some(_) => return Err("its state does not fit its maze".to_owned()),
            None => Position::deal(maze, level, seed).map_err(|fault| fault.to_string())?,
        };
        let mut game = Self { position, kinds, seed };
        game.refresh_names();
        Ok(game)
    }
}

impl Rules for MazeGame {
    type State = State;
    type Look = Look;
    type Action = Action;
    type Refusal = Refusal;
    type Event = Event;
    type Thing = view::Sighted;
    type Status = view::Status;
    type Bot = bot::MazeBot;

    fn state(&self) -> &State {
        &self.state
    }

    fn fork(&self, luck: u64) -> Option<Self> {
        Some(Self { position: self.position.fork(luck), ..self.clone() })
    }

    fn intent(&self, command: &Command<Self>) -> Result<Intent, Refusal> {
        self.meaning(command)
    }

    fn cost(&self, action: &Action) -> Cost {
        if self.is_safe(action) { Cost::Slight } else { Cost::Real }
    }

    fn perform(&mut self, action: Action) -> Vec<Event> {
        let events = self.position.apply(action);
        self.refresh_names();
        events
    }

    fn give_up(&mut self) -> Vec<Event> {
        self.position.state.fate = Some(Fate::Abandoned);
        self.refresh_names();
        vec![Event::Ended(Fate::Abandoned)]
    }

    fn deed(&self, event: &Event) -> Option<Deed> {
        self.deed_of(event)
    }

    fn narrate(&self, events: &[Event], command: &Command<Self>) -> Reply {
        let is_single = matches!(command.verb, Verb::Wait | Verb::Throw | Verb::Kill | Verb::Use | Verb::Drink);
        self.tell_events(events).noting_once(command.nouns.first().amount.filter(|_| is_single))
    }

    fn look(&mut self, look: Look) -> Reply {
        self.tell_look(look)
    }

    fn refuse(&self, refusal: Refusal) -> Reply {
        self.tell_refusal(refusal)
    }

    fn opening(&self) -> Reply {
        self.tell_opening()
    }

    fn recap(&self) -> Reply {
        self.tell_view()
    }

    fn place(&self) -> Cow<'_, str> {
        self.here().name.as_str().into()
    }

    fn turn(&self) -> u32 {
        self.state.turn
    }

    fn tally(&self) -> Tally {
        self.tell_score()
    }

    fn ending(&self) -> Option<Ending> {
        self.state.fate.map(|fate| self.tell_ending(fate))
    }

    fn view(&self) -> View<view::Sighted, view::Status> {
        view::view(self)
    }

    fn panes(&self) -> Panes {
        view::panes(self)
    }
}
