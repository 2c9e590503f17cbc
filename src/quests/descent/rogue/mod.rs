//! The Descent's `rogue` level: short floors with no dice, on which every attack is shown a turn before it lands.
//!
//! It shares the file and the story with the other levels, and has rules of its own. `board` is one floor, and `moves`,
//! `monsters` and `harm` play a turn on it. `words` makes a command an action, and `prose` tells of the events.

mod advice;
mod board;
mod bot;
mod deal;
mod dials;
mod ending;
mod event;
mod file;
mod harm;
mod leg;
mod looks;
mod manners;
mod monsters;
mod moves;
mod plan;
mod proof;
#[cfg(test)]
mod properties;
mod prose;
mod refusals;
mod rules;
#[cfg(test)]
mod scenes;
mod verbs;
mod view;
mod vocabulary;
mod words;

use std::borrow::Cow;
use std::sync::Arc;

use self::board::Rank;
use self::dials::Dials;
use self::event::Event;
use self::file::Level;
pub(super) use self::file::{Manner, Tables};
use self::leg::Leg;
use self::rules::{Action, State};
use self::words::{Intent, Look, Refusal};
use super::tables::{Descent, FLOORS};
use crate::engine::play::{
    Command, Debrief, Deed, Draw, Ending, LevelInfo, Outcome, Panes, Rules, Setup, Tally, View, World,
};
use crate::engine::prompt::Reply;
use crate::engine::text::Prose;

const SUMMARY: &str = "no dice: shove, swap, two guardians; new twists each deal";
const REVIEW_BUDGET: u64 = 150_000;

pub(super) fn add_levels(world: World, file: Arc<Descent>) -> World {
    let Tables { levels, modifiers, .. } = &file.rogue;
    let levels = levels.iter().map(|level| LevelInfo::rogue(&level.name, SUMMARY, modifiers)).collect();
    world.with_legs(leg::legs(&file)).with_levels(levels, file, Delve::new)
}

/// A `rogue` descent being played.
#[derive(Clone)]
struct Delve {
    descent: Arc<Descent>,
    level: Arc<Level>,
    draw: Draw,
    /// What the draw comes to, with the kit.
    dials: Dials,
    leg: Option<Leg>,
    state: State,
}

impl Delve {
    fn new(descent: Arc<Descent>, setup: &Setup, saved: Option<State>) -> Result<Self, String> {
        setup.expect_no_counts()?;
        let level = setup.level_among(&descent.rogue.levels, |level| &level.name)?;
        let draw = Draw::new(&descent.rogue.modifiers, setup)?;
        Self::with_draw(descent, level, draw, setup.seed, None, saved)
    }

    fn with_draw(
        descent: Arc<Descent>,
        level: Level,
        draw: Draw,
        seed: u64,
        leg: Option<Leg>,
        saved: Option<State>,
    ) -> Result<Self, String> {
        let floors = floors_of(leg);
        if saved.as_ref().is_some_and(|state| !state.fits(&descent.rogue, floors) || !draw.allows(state.kit)) {
            return Err("its state does not fit its descent".to_owned());
        }
        let (is_new, state) = (saved.is_none(), saved.unwrap_or(State { floor: floors[0], ..State::default() }));
        let mut game = Self { descent, level: Arc::new(level), dials: Dials::of(&draw, state.kit), draw, leg, state };
        if is_new {
            game.equip();
            game.deal_winnable_floors(seed);
            if let Some(kit) = game.draw.forced {
                game.apply(Action::TakeKit(kit));
            }
        }
        Ok(game)
    }

    fn tables(&self) -> &Tables {
        &self.descent.rogue
    }

    fn floors(&self) -> [u32; 2] {
        floors_of(self.leg)
    }

    /// The floor as the player counts it, from the first that they played.
    fn floor_number(&self) -> u32 {
        self.state.floor + 1 - self.floors()[0]
    }

    fn floor_name(&self) -> String {
        let [first, last] = self.floors();
        super::sight::floor_among(self.floor_number(), last + 1 - first)
    }
}

/// The first and the last.
fn floors_of(leg: Option<Leg>) -> [u32; 2] {
    leg.map_or([1, FLOORS], |leg| leg.floors)
}

impl Rules for Delve {
    type State = State;
    type Look = Look;
    type Action = Action;
    type Refusal = Refusal;
    type Event = Event;
    type Thing = view::Sighted;
    type Status = view::Status;
    type Bot = bot::DelveBot;

    const ARROW_COMMANDS: Option<[&'static str; 2]> = Some(["back", "forward"]);

    fn state(&self) -> &State {
        &self.state
    }

    /// There are no dice to change.
    fn fork(&self, _luck: u64) -> Option<Self> {
        Some(self.clone())
    }

    fn redeal_unseen(&self, luck: u64) -> Option<Self> {
        Some(Self { state: State { deal: luck, ..self.state.clone() }, ..self.clone() })
    }

    fn review_budget(&self) -> u64 {
        REVIEW_BUDGET
    }

    fn situation(&self) -> String {
        self.tell_situation()
    }

    #[cfg(test)]
    fn is_proved_winnable(&self) -> bool {
        self.way_to_win().is_some()
    }

    fn debrief(&self) -> Option<Debrief> {
        self.leg.map(|leg| leg.debrief(self))
    }

    fn intent(&self, command: &Command<Self>) -> Result<Intent, Refusal> {
        self.meaning(command)
    }

    fn perform(&mut self, action: Action) -> Vec<Event> {
        self.apply(action)
    }

    fn give_up(&mut self) -> Vec<Event> {
        self.state.fate = Some(Outcome::Abandoned);
        vec![Event::Ended(Outcome::Abandoned)]
    }

    fn deed(&self, event: &Event) -> Option<Deed> {
        let name = |kind: usize| self.name_of(kind).to_owned();
        Some(match *event {
            Event::TookKit(kit) => self.draw.kit_deed(kit),
            Event::Descended { .. } => Deed::Descended { floor: self.floor_number(), hp: self.state.board.hero.hp },
            Event::Drank { potion, .. } => Deed::Drank { potion: potion.name(), is_new: false },
            Event::Killed { kind, rank: Rank::Guardian, .. } => Deed::BeatGuardian { guardian: name(kind) },
            Event::Killed { kind, rank: Rank::Resident, cause } if cause.is_by_position() => {
                Deed::Outwitted { victim: name(kind) }
            }
            Event::Killed { kind, .. } => Deed::Killed { victim: name(kind), place: None },
            _ => return None,
        })
    }

    fn narrate(&self, events: &[Event], command: &Command<Self>) -> Reply {
        self.tell_events(events).noting_once(command.nouns.first().amount.filter(|_| self.state.fate.is_none()))
    }

    fn look(&mut self, look: Look) -> Reply {
        self.tell_look(look)
    }

    fn refuse(&self, refusal: Refusal) -> Reply {
        self.tell_refusal(refusal)
    }

    fn preview(&self, command: &Command<Self>) -> Option<Prose> {
        match self.meaning(command) {
            Ok(Intent::Do(Action::Play(intended, _))) | Err(Refusal::Fatal { intended, .. }) => {
                Some(self.tell_outcome(intended).into())
            }
            _ => None,
        }
    }

    fn opening(&self) -> Reply {
        self.tell_opening()
    }

    fn recap(&self) -> Reply {
        if self.turn() == 0 {
            return self.tell_opening();
        }
        let mut reply = Reply::of(self.draw.tell_twists());
        reply.append(self.tell_view());
        reply
    }

    fn place(&self) -> Cow<'_, str> {
        self.floor_name().into()
    }

    fn turn(&self) -> u32 {
        self.state.board.hero.turns as u32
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
