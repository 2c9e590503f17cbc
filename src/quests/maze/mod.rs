//! The main game: bring the gold home past the trolls.
//!
//! `file` reads a [`Maze`], `deal` fills it, and then every command takes one road:
//! `words` makes it an action, `rules` makes that into events, and `prose` tells of them.

mod advice;
mod bot;
mod deal;
mod event;
mod file;
pub(super) mod generate;
mod guise;
mod kinds;
mod layout;
#[cfg(test)]
mod properties;
mod prose;
mod rules;
mod scene;
mod state;
mod words;

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::value::RawValue;

use self::event::Action;
use self::kinds::Kinds;
use self::layout::{Level, Maze};
use self::state::State;
use self::words::{Intent, Noun, Verb};
use crate::engine::bot::{Bot, Temper};
use crate::engine::diagnostic::Diagnostics;
use crate::engine::ending::{Ending, Tally};
use crate::engine::prompt::{Command, Grammar};
use crate::engine::quest::{Cost, LevelInfo, Playing, Quest, Sort, World};
use crate::engine::reply::{Block, Reply};
use crate::engine::run::{self, Setup};
use crate::engine::scene::{Panes, Scene};
use crate::engine::sheet::Sheet;

/// See [`World::rules`]. The transcripts under `tests/` show when it has to go up.
const RULES: u32 = 1;

pub(super) fn read(sheet: Sheet, faults: &mut Diagnostics) -> Option<Arc<dyn World>> {
    Some(Arc::new(file::read(sheet, faults)?))
}

/// A maze being played.
struct Game {
    maze: Arc<Maze>,
    /// The maze's kinds, under the names that the player sees. See `guise`.
    kinds: Kinds,
    level: Level,
    seed: u64,
    state: State,
}

impl World for Maze {
    fn title(&self) -> &str {
        &self.name
    }

    fn summary(&self) -> String {
        prose::maze_summary(self)
    }

    fn guide(&self) -> Vec<Block> {
        prose::guide()
    }

    fn levels(&self) -> Vec<LevelInfo> {
        let info = |level: &Level| LevelInfo { name: level.name.clone(), summary: prose::level_summary(self, level) };
        self.levels.iter().map(info).collect()
    }

    fn rules(&self) -> u32 {
        RULES
    }

    fn bot(&self, temper: Temper) -> Box<dyn Bot> {
        Box::new(bot::MazeBot::new(temper))
    }

    fn start(self: Arc<Self>, setup: &Setup) -> Result<Box<dyn run::Game>, String> {
        Ok(Box::new(Game::deal(self, setup)?))
    }

    fn restore(self: Arc<Self>, setup: &Setup, state: &str) -> Result<Box<dyn run::Game>, String> {
        let state: State = serde_json::from_str(state).map_err(|error| error.to_string())?;
        if !state.fits(&self) {
            return Err("its state does not fit its maze".to_owned());
        }
        let level = self.level_for(setup)?;
        Ok(Box::new(Game::new(self, level, setup.seed, state)))
    }
}

impl Game {
    fn new(maze: Arc<Maze>, level: Level, seed: u64, state: State) -> Self {
        let mut game = Self { kinds: maze.kinds.clone(), maze, level, seed, state };
        game.refresh_names();
        game
    }

    fn deal(maze: Arc<Maze>, setup: &Setup) -> Result<Self, String> {
        let level = maze.level_for(setup)?;
        let state = deal::deal(&maze, &level, setup.seed).map_err(|fault| fault.to_string())?;
        let mut game = Self::new(maze, level, setup.seed, state);
        game.state.stranded = game.stranded_gold();
        game.remember();
        Ok(game)
    }
}

impl Playing for Game {
    fn opening(&self) -> Reply {
        self.tell_opening()
    }

    fn recap(&self) -> Reply {
        self.tell_view()
    }

    fn place(&self) -> Cow<'_, str> {
        self.here().name.as_str().into()
    }

    fn level(&self) -> &str {
        &self.level.name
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

    fn scene(&self) -> Scene {
        scene::scene(self)
    }

    fn panes(&self) -> Panes {
        scene::panes(self)
    }

    fn save(&self) -> serde_json::Result<Box<RawValue>> {
        serde_json::value::to_raw_value(&self.state)
    }
}

impl Quest for Game {
    type Verb = Verb;
    type Noun = Noun;

    const VIEW: Verb = Verb::View;
    const EXAMINE: Verb = Verb::Examine;
    const APPROACH: Verb = Verb::MoveTo;

    fn grammar() -> &'static Grammar<Verb> {
        words::grammar()
    }

    fn goal(&self) -> String {
        self.tell_goal()
    }

    fn nouns(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        self.nouns_for(verb, phrase)
    }

    fn longest_noun(&self) -> usize {
        self.lexicon().longest()
    }

    fn name(&self, noun: Noun) -> String {
        self.name_of(noun)
    }

    fn vocabulary(&self) -> Vec<&str> {
        self.known_words()
    }

    fn scenery(&self) -> Vec<(String, String)> {
        self.tell_scenery()
    }

    fn verb_for(&self, noun: Noun) -> Verb {
        self.plain_verb(noun)
    }

    fn sort(&self, noun: Noun) -> Sort {
        match noun {
            Noun::Door(_) | Noun::AnyDoor | Noun::NoDoor(_) | Noun::Place(_) => Sort::Way,
            Noun::Kind(kind) if self.is_creature(kind) => Sort::Character,
            Noun::Kind(_) | Noun::Compass | Noun::Pack => Sort::Thing,
        }
    }

    fn is_plural(&self, phrase: &str) -> bool {
        self.names_several(phrase)
    }

    fn answer(&self, character: Noun) -> Option<String> {
        if let Noun::Kind(kind) = character { Some(self.tell_answer(kind)) } else { None }
    }

    fn completions(&self, verb: Verb) -> Vec<String> {
        self.completions_for(verb)
    }

    fn suggestion(&self) -> String {
        self.command_for(self.advice().step)
    }

    fn only_tells(&self, verb: Verb) -> bool {
        matches!(self.intent(&Command::bare(verb)), Ok(Intent::Look(_)))
    }

    fn cost(&self, command: &Command<Self>) -> Cost {
        match self.intent(command) {
            Ok(Intent::Do(action)) if self.is_safe(&action) => Cost::Slight,
            Ok(Intent::Do(_)) => Cost::Real,
            Ok(Intent::Look(_)) | Err(_) => Cost::Nothing,
        }
    }

    fn act(&mut self, command: &Command<Self>) -> Reply {
        match self.intent(command) {
            Ok(Intent::Look(look)) => self.tell_look(look),
            Ok(Intent::Do(action)) => {
                let is_single = matches!(action, Action::Wait | Action::Throw(..) | Action::Drink(_));
                let events = self.perform(action);
                self.refresh_names();
                self.tell_events(&events).noting_once(command.nouns.first().amount.filter(|_| is_single))
            }
            Err(refusal) => self.tell_refusal(refusal),
        }
    }

    fn abandon(&mut self) -> Reply {
        let events = self.give_up();
        self.refresh_names();
        self.tell_events(&events)
    }
}
