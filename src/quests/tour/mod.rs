//! The Grand Tour: one adventurer takes jobs from the board at Moonhaven, each a leg of another quest.
//!
//! It knows no quest by name. Its file lists worlds, the registry reads them, and each deals its own legs. [`Town`] has
//! the rules of Moonhaven, and `game` hands each command to the town or to the leg.

mod advice;
mod board;
mod bot;
mod brief;
mod dials;
mod ending;
mod feats;
mod file;
mod game;
#[cfg(test)]
pub(crate) mod measures;
#[cfg(test)]
mod properties;
mod prose;
mod rules;
mod state;
mod tables;
mod verbs;
mod view;
mod vocabulary;
mod words;

use std::borrow::Cow;
use std::sync::Arc;

use self::dials::Dials;
pub(super) use self::feats::FEATS;
use self::game::TourGame;
use self::rules::{Action, Event};
use self::state::State;
use self::tables::Tour;
use self::words::{Intent, Look, Refusal};
use crate::engine::play::{
    Command, Deed, Draw, Ending, Game, LevelInfo, Outcome, Panes, Rules, Setup, Tally, View, World,
};
use crate::engine::prompt::Reply;
use crate::engine::worldfile::{Diagnostics, Table};

const LEVEL: &str = "normal";
const SUMMARY: &str = "five jobs and a trial; a new board each time";
const TOWN: &str = "Moonhaven";

pub(super) fn read(table: Table, faults: &mut Diagnostics) -> Option<World> {
    let tour = Arc::new(file::read(table, faults)?);
    let levels = vec![LevelInfo::rogue(LEVEL, SUMMARY, &tour.modifiers)];
    let (title, summary, proved) = (tour.name.clone(), tour.summary.clone(), tour.proved.clone());
    let deal = move |setup: &Setup, saved: Option<&str>| -> Result<Box<dyn Game>, String> {
        Ok(Box::new(TourGame::new(Arc::clone(&tour), setup, saved)?))
    };
    Some(World::dealt_by::<Town>(title, summary, levels, Box::new(deal)).with_proof(proved))
}

/// A tour being played, as Moonhaven sees it.
struct Town {
    tour: Arc<Tour>,
    name: String,
    /// Deals the boards and the legs.
    seed: u64,
    /// For a fork: what the legs roll their dice from.
    luck: Option<u64>,
    /// Its one twist is the trial.
    draw: Draw,
    /// What the draw comes to, with the kit.
    dials: Dials,
    state: State,
    /// The game of `state.taken`. While it lasts, the state has the health and coins that it began with.
    leg: Option<Box<dyn Game>>,
}

impl Town {
    /// `saved` has the state of any leg too.
    fn new(tour: Arc<Tour>, setup: &Setup, saved: Option<(State, Option<&str>)>) -> Result<Self, String> {
        setup.expect_no_counts()?;
        let draw = Draw::new(&tour.modifiers, setup)?;
        let (is_new, (state, leg)) = (saved.is_none(), saved.unwrap_or_default());
        let is_sound = || draw.allows(state.kit) && state.fits(&tour) && state.taken.is_some() == leg.is_some();
        if !is_new && !is_sound() {
            return Err("its state does not fit its tour".to_owned());
        }
        let (name, seed, dials) = (setup.name.clone(), setup.seed, Dials::of(&draw, state.kit));
        let mut town = Self { tour, name, seed, luck: None, draw, dials, state, leg: None };
        if is_new {
            town.begin();
        } else if let Some(posting) = town.state.taken {
            town.leg = Some(town.deal_leg(posting.job, leg)?);
        }
        Ok(town)
    }
}

impl Rules for Town {
    type State = State;
    type Look = Look;
    type Action = Action;
    type Refusal = Refusal;
    type Event = Event;
    type Thing = view::Sighted;
    type Status = view::Status;
    type Bot = bot::TownBot;

    fn state(&self) -> &State {
        &self.state
    }

    fn fork(&self, luck: u64) -> Option<Self> {
        let leg = self.leg.as_ref().map_or(Some(None), |leg| leg.fork(luck).map(Some))?;
        let (tour, name, draw, state) =
            (Arc::clone(&self.tour), self.name.clone(), self.draw.clone(), self.state.clone());
        Some(Self { tour, name, luck: Some(luck), draw, state, leg, ..*self })
    }

    fn truth(&self) -> Option<String> {
        self.leg.as_ref()?.truth()
    }

    fn intent(&self, command: &Command<Self>) -> Result<Intent, Refusal> {
        self.meaning(command)
    }

    fn perform(&mut self, action: Action) -> Vec<Event> {
        self.apply(action)
    }

    fn give_up(&mut self) -> Vec<Event> {
        let mut events = self.close_the_leg(true);
        events.push(self.end(Outcome::Abandoned));
        events
    }

    fn deed(&self, event: &Event) -> Option<Deed> {
        self.deed_of(event)
    }

    fn narrate(&self, events: &[Event], _: &Command<Self>) -> Reply {
        self.tell_events(events)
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
        self.tell_recap()
    }

    fn place(&self) -> Cow<'_, str> {
        match (&self.leg, self.state.legs.last()) {
            (Some(leg), _) => leg.place(),
            (None, Some(last)) if last.outcome == Outcome::Died => self.tour.jobs[last.job].name.as_str().into(),
            (None, _) => TOWN.into(),
        }
    }

    fn turn(&self) -> u32 {
        self.state.turn.saturating_add(self.leg.as_ref().map_or(0, |leg| leg.turn()))
    }

    fn tally(&self) -> Tally {
        self.tell_score()
    }

    fn ending(&self) -> Option<Ending> {
        self.state.fate.map(|fate| self.tell_ending(fate))
    }

    fn view(&self) -> View<view::Sighted, view::Status> {
        self.seen()
    }

    fn panes(&self) -> Panes {
        self.tell_panes()
    }
}
