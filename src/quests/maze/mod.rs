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
mod feats;
mod file;
pub(super) mod generate;
mod leg;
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
use std::ops::Deref;
use std::sync::Arc;

use self::model::{Action, Event, Fate, KindId, Kinds, Level, Maze, State};
use self::rules::Position;
use self::words::{Intent, Look, Refusal, Verb};
use crate::engine::play::{Command, Debrief, Deed, Draw, Ending, LevelInfo, Panes, Rules, Setup, Tally, View, World};
use crate::engine::prompt::{Cost, Reply};
use crate::engine::text::Block;
use crate::engine::worldfile::{Diagnostics, Table};

pub(super) use self::feats::FEATS;

/// For a level without and with `rogue`, in a maze of up to this many places and creatures.
const REVIEW_BUDGETS: [u64; 2] = [850_000, 230_000];
const USUAL_SIZE: usize = 35;

pub(super) fn read(table: Table, faults: &mut Diagnostics) -> Option<World> {
    Some(world(Arc::new(file::read(table, faults)?)))
}

fn world(file: Arc<Maze>) -> World {
    let info = |level: &Level| LevelInfo {
        modifiers: level.rogue.map(|_| Arc::clone(&file.modifiers)),
        ..LevelInfo::new(&level.name, prose::level_summary(&file, level))
    };
    let levels = file.levels.iter().map(info).collect();
    let legs = leg::legs(&file);
    World::new(file.name.clone(), prose::maze_summary(&file), levels, file, MazeGame::new)
        .with_guide(prose::guide)
        .with_legs(legs)
}

/// A maze being played. Words and prose read the position through it; rules see only the position.
#[derive(Clone)]
struct MazeGame {
    position: Position,
    /// The maze's kinds, under the names that the player sees. See `appearance`.
    kinds: Arc<Kinds>,
    /// What those names depend on: how many potions had been tried, and the turn of any hallucination.
    named_for: Option<(usize, Option<u32>)>,
    colours: Vec<(KindId, &'static str)>,
    seed: u64,
    /// Whether this line has asked for the journal, which JSON mode then gives as data too.
    is_journal_open: bool,
    leg: Option<leg::Leg>,
}

impl Deref for MazeGame {
    type Target = Position;

    fn deref(&self) -> &Position {
        &self.position
    }
}

impl MazeGame {
    fn new(maze: Arc<Maze>, setup: &Setup, saved: Option<State>) -> Result<Self, String> {
        let level = maze.level_for(setup)?;
        let draw = level.rogue.map(|_| Draw::new(&maze.modifiers, setup)).transpose()?.unwrap_or_default();
        Self::with_draw(maze, level, draw, setup.seed, saved)
    }

    fn with_draw(maze: Arc<Maze>, level: Level, draw: Draw, seed: u64, saved: Option<State>) -> Result<Self, String> {
        let kinds = Arc::new(maze.kinds.clone());
        let has_a_fair_kit = |state: &State| state.rogue.kit.is_none_or(|kit| draw.offered.contains(&kit));
        let position = match saved {
            Some(state) if state.fits(&maze) && has_a_fair_kit(&state) => Position::new(maze, level, draw, seed, state),
            Some(_) => return Err("its state does not fit its maze".to_owned()),
            None => Position::deal(maze, level, draw, seed).map_err(|fault| fault.to_string())?,
        };
        let colours = appearance::deal_colours(&kinds, seed);
        let mut game = Self { position, kinds, named_for: None, colours, seed, is_journal_open: false, leg: None };
        game.refresh_names();
        Ok(game)
    }

    fn with_position(&self, position: Position) -> Self {
        Self { position, kinds: Arc::clone(&self.kinds), colours: self.colours.clone(), ..*self }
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
        Some(self.with_position(self.position.fork(luck)))
    }

    fn redeal_unseen(&self, luck: u64) -> Option<Self> {
        let mut game = self.with_position(self.position.redeal_unseen(luck));
        game.redeal_potions(luck);
        Some(game)
    }

    fn review_budget(&self) -> u64 {
        let [plain, rogue] = REVIEW_BUDGETS;
        let size = (self.maze.places.len() + self.state.creatures.len()).max(USUAL_SIZE);
        (if self.is_rogue() { rogue } else { plain }) * USUAL_SIZE as u64 / size as u64
    }

    fn description(&self) -> Vec<Block> {
        self.tell_description().collect()
    }

    fn situation(&self) -> String {
        self.tell_situation()
    }

    fn truth(&self) -> Option<String> {
        self.tell_truth()
    }

    #[cfg(test)]
    fn is_proved_winnable(&self) -> bool {
        // The proof takes its tools from the floor.
        let mut position = self.position.clone();
        std::mem::take(&mut position.state.hands)
            .into_iter()
            .for_each(|tool| position.state.put(self.state.player, tool));
        self.is_rogue() && position.proven_haul().pieces >= self.quota()
    }

    fn debrief(&self) -> Option<Debrief> {
        self.leg.map(|leg| leg.debrief(self))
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
