//! The main game: bring the gold home past the trolls.
//!
//! `file` reads a [`Maze`], `deal` fills it, and then every command takes one road:
//! `words` makes it an action, `rules` makes that into events, and `prose` tells of them.
//! Each of those folders keeps what only a `rogue` level has under the name `rogue`.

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
#[cfg(test)]
mod rogue_properties;
mod rules;
mod view;
mod vocabulary;
mod words;

use std::borrow::Cow;
use std::sync::Arc;

use self::model::{Action, Event, Fate, Kinds, Level, Maze, State};
use self::rules::Position;
use self::words::{Intent, Look, Refusal, Verb};
use crate::engine::play::{Command, Deed, Draw, Ending, LevelInfo, Panes, Rules, Setup, Tally, View, World};
use crate::engine::prompt::{Cost, Reply};
use crate::engine::worldfile::{Diagnostics, Table};
use std::ops::Deref;

pub(super) fn read(table: Table, faults: &mut Diagnostics) -> Option<World> {
    Some(world(Arc::new(file::read(table, faults)?)))
}

fn world(file: Arc<Maze>) -> World {
    let info = |level: &Level| LevelInfo {
        modifiers: level.rogue.map(|_| Arc::clone(&file.modifiers)),
        ..LevelInfo::new(&level.name, prose::level_summary(&file, level))
    };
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
    /// Whether this line has asked for the journal, which JSON mode then gives as data too.
    is_journal_open: bool,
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
        let draw = level.rogue.map(|_| Draw::new(&maze.modifiers, setup)).transpose()?.unwrap_or_default();
        let has_a_fair_kit = |state: &State| state.rogue.kit.is_none_or(|kit| draw.offered.contains(&kit));
        let position = match saved {
            Some(state) if state.fits(&maze) && has_a_fair_kit(&state) => Position::new(maze, level, draw, seed, state),
            Some(_) => return Err("its state does not fit its maze".to_owned()),
            None => Position::deal(maze, level, draw, seed).map_err(|fault| fault.to_string())?,
        };
        let mut game = Self { position, kinds, seed, is_journal_open: false };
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

    fn is_rogue(&self) -> bool {
        self.position.is_rogue()
    }

    fn begin_line(&mut self) {
        self.is_journal_open = false;
    }

    fn fork(&self, luck: u64) -> Option<Self> {
        Some(Self { position: self.position.fork(luck), ..self.clone() })
    }

    fn intent(&self, command: &Command<Self>) -> Result<Intent, Refusal> {
        if self.is_rogue() { self.rogue_meaning(command) } else { self.meaning(command) }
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
        self.is_journal_open |= matches!(look, Look::Journal);
        self.tell_look(look)
    }

    fn refuse(&self, refusal: Refusal) -> Reply {
        self.tell_refusal(refusal)
    }

    fn opening(&self) -> Reply {
        if self.is_rogue() { self.tell_rogue_opening() } else { self.tell_opening() }
    }

    fn recap(&self) -> Reply {
        if self.is_rogue() { self.tell_rogue_recap() } else { self.tell_view() }
    }

    fn place(&self) -> Cow<'_, str> {
        self.here().name.as_str().into()
    }

    fn turn(&self) -> u32 {
        self.state.turn
    }

    fn tally(&self) -> Tally {
        if self.is_rogue() { self.tell_rogue_score(self.state.fate) } else { self.tell_score() }
    }

    fn ending(&self) -> Option<Ending> {
        self.state.fate.map(|fate| if self.is_rogue() { self.tell_rogue_ending(fate) } else { self.tell_ending(fate) })
    }

    fn view(&self) -> View<view::Sighted, view::Status> {
        view::view(self)
    }

    fn panes(&self) -> Panes {
        view::panes(self)
    }
}
