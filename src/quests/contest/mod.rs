//! The Contest: five levels of combat by wager, for a seat on the Council.
//!
//! As in the maze, `words` makes a command an action, `rules` makes that into events, and `prose`
//! tells of them. The `rogue` level has rules of its own, in `rogue`.

mod advice;
mod bot;
mod ending;
mod event;
mod feats;
mod floor;
mod looks;
mod names;
mod odds;
#[cfg(test)]
mod properties;
mod prose;
mod rogue;
mod rules;
mod shapes;
mod state;
mod tables;
mod verbs;
mod view;
mod vocabulary;
mod words;

use std::borrow::Cow;
use std::sync::Arc;

use self::event::{Action, Event};
pub(super) use self::feats::FEATS;
use self::floor::Thing;
use self::state::{Fate, State};
use self::tables::{Contest, Difficulty};
use self::words::{Intent, Look, Refusal};
use crate::engine::play::{Command, Deed, Ending, LevelInfo, Panes, Rules, Setup, Tally, View, World};
use crate::engine::prompt::Reply;
use crate::engine::text::Prose;
use crate::engine::worldfile::{Diagnostics, Table};
use crate::quests::wager::{Declined, stake_range};

const REVIEW_BUDGET: u64 = 500_000;

pub(super) fn read(table: Table, faults: &mut Diagnostics) -> Option<World> {
    Some(world(Arc::new(tables::read(table, faults)?)))
}

fn world(file: Arc<Contest>) -> World {
    let info = |level: &Difficulty| {
        let treasure = level.treasure * file.treasures.iter().map(|treasure| treasure.points).sum::<i64>();
        let bonus = if level.bonus == 0 { "no extra".to_owned() } else { format!("{:+}", level.bonus) };
        LevelInfo::new(&level.name, format!("{bonus} hp after each level; {treasure} points of treasure on each"))
    };
    let levels = file.difficulties.iter().map(info).collect();
    let world = World::new(file.name.clone(), file.summary.clone(), levels, Arc::clone(&file), ContestGame::new);
    rogue::add_levels(world, file)
}

/// A contest being played.
#[derive(Clone)]
struct ContestGame {
    contest: Arc<Contest>,
    difficulty: Difficulty,
    name: String,
    /// Deals the floors.
    seed: u64,
    /// Rolls the wagers. It is the seed, unless the game is a fork.
    luck: u64,
    state: State,
}

impl ContestGame {
    fn new(contest: Arc<Contest>, setup: &Setup, saved: Option<State>) -> Result<Self, String> {
        setup.expect_no_counts()?;
        let difficulty = setup.level_among(&contest.difficulties, |level| &level.name)?;
        let state = saved.unwrap_or_else(|| rules::deal(&contest, setup.seed));
        if !state.fits(&contest) {
            return Err("its state does not fit its contest".to_owned());
        }
        let (name, seed) = (setup.name.clone(), setup.seed);
        Ok(Self { contest, difficulty, name, seed, luck: seed, state })
    }
}

impl Rules for ContestGame {
    type State = State;
    type Look = Look;
    type Action = Action;
    type Refusal = Refusal;
    type Event = Event;
    type Thing = view::Sighted;
    type Status = view::Status;
    type Bot = bot::ContestBot;

    fn state(&self) -> &State {
        &self.state
    }

    fn fork(&self, luck: u64) -> Option<Self> {
        Some(Self { luck, ..self.clone() })
    }

    /// Where things stand on this floor makes no difference to a score, so only the floors to come are dealt again.
    fn redeal_unseen(&self, luck: u64) -> Option<Self> {
        Some(Self { seed: luck, luck, ..self.clone() })
    }

    fn review_budget(&self) -> u64 {
        REVIEW_BUDGET
    }

    fn situation(&self) -> String {
        let foe = self
            .foe()
            .map(|kind| format!(", facing the {} with {}", self.name_of(Thing::Monster(kind)), self.monster_hp(kind)));
        format!("on level {} with {} hp{}", self.level_number(), self.state.hp, foe.unwrap_or_default())
    }

    fn intent(&self, command: &Command<Self>) -> Result<Intent, Refusal> {
        self.meaning(command)
    }

    fn perform(&mut self, action: Action) -> Vec<Event> {
        self.apply(action)
    }

    fn give_up(&mut self) -> Vec<Event> {
        self.state.fate = Some(Fate::Abandoned);
        vec![Event::Ended(Fate::Abandoned)]
    }

    fn deed(&self, event: &Event) -> Option<Deed> {
        let name = |kind: usize| self.name_of(Thing::Monster(kind));
        Some(match *event {
            Event::Won(kind, wager) => wager.deed(name(kind), true),
            Event::Lost(kind, wager) => wager.deed(name(kind), false),
            Event::Cleared { .. } => Deed::ClearedLevel { level: self.state.cleared, score: self.score() },
            _ => return None,
        })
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

    fn preview(&self, command: &Command<Self>) -> Option<Prose> {
        match self.meaning(command) {
            Ok(Intent::Do(Action::Fight(kind, wager)) | Intent::Look(Look::Terms(kind, wager)))
            | Err(Refusal::Stake(kind, Declined::CouldKill(wager))) => {
                Some(self.bout(kind).preview(wager, &odds::terms(wager)).into())
            }
            Err(Refusal::Stake(_, Declined::BadStake(stake))) if !stake.is_empty() => {
                Some(stake_range(self.state.hp).into())
            }
            _ => None,
        }
    }

    fn opening(&self) -> Reply {
        self.tell_opening()
    }

    fn recap(&self) -> Reply {
        self.tell_view()
    }

    fn place(&self) -> Cow<'_, str> {
        prose::FLOORS[self.state.floor.shape].0.into()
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
