//! The Descent: sixteen floors, each a line, with the amulet of Yendor on the last.
//!
//! As in the maze, `words` makes a command an action, `rules` makes that into events, and `prose`
//! tells of them. The `rogue` level has rules of its own, in `rogue`.

mod advice;
mod bot;
mod ending;
mod event;
mod feats;
mod floors;
mod forecast;
mod hindsight;
mod looks;
mod monsters;
mod passage;
#[cfg(test)]
mod properties;
mod prose;
mod rogue;
mod rules;
mod sight;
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
use self::state::{Ailments, Fate, State};
use self::tables::{Descent, Difficulty};
use self::verbs::Verb;
use self::words::{Intent, Keys, Look, Refusal};
use crate::engine::play::{Command, Deed, Ending, LevelInfo, Panes, Rules, Setup, Tally, View, World};
use crate::engine::prompt::{Amount, Reply, Request};
use crate::engine::worldfile::{Diagnostics, Table};

/// Before the first floor adds its share.
const FIRST_HP: i64 = 14;
const REVIEW_BUDGET: u64 = 4_000_000;

pub(super) fn read(table: Table, faults: &mut Diagnostics) -> Option<World> {
    Some(world(Arc::new(tables::read(table, faults)?)))
}

fn world(file: Arc<Descent>) -> World {
    let summary =
        |level: &Difficulty| format!("monsters hit at {}%, and one walks in every {} turns", level.danger, level.calm);
    let levels = file.difficulties.iter().map(|level| LevelInfo::new(&level.name, summary(level))).collect();
    let world = World::new(file.name.clone(), file.summary.clone(), levels, Arc::clone(&file), DescentGame::new);
    rogue::add_levels(world, file)
}

/// A descent being played.
#[derive(Clone)]
struct DescentGame {
    descent: Arc<Descent>,
    keys: Arc<Keys>,
    difficulty: Difficulty,
    /// Deals the floors.
    seed: u64,
    /// For each potion, its place among the colours.
    colours: Vec<usize>,
    /// Rolls the blows and the monsters that walk in. It is the seed, unless the game is a fork.
    luck: u64,
    state: State,
    /// As they were before the latest action.
    earlier_ailments: Ailments,
}

impl DescentGame {
    fn new(descent: Arc<Descent>, setup: &Setup, saved: Option<State>) -> Result<Self, String> {
        setup.expect_no_counts()?;
        if saved.as_ref().is_some_and(|state| !state.fits(&descent)) {
            return Err("its state does not fit its descent".to_owned());
        }
        let difficulty = setup.level_among(&descent.difficulties, |level| &level.name)?;
        let state = saved.unwrap_or(State { hp: FIRST_HP, full_hp: FIRST_HP, ..State::default() });
        let (seed, earlier_ailments) = (setup.seed, state.ailments);
        let (colours, keys) = (sight::deal_colours(&descent, seed), Arc::new(Keys::of(&descent)));
        let mut game = Self { descent, keys, difficulty, seed, colours, luck: seed, state, earlier_ailments };
        if game.state.floor == 0 {
            game.enter_next_floor();
        }
        Ok(game)
    }
}

impl Rules for DescentGame {
    type State = State;
    type Look = Look;
    type Action = Action;
    type Refusal = Refusal;
    type Event = Event;
    type Thing = view::Sighted;
    type Status = view::Status;
    type Bot = bot::DescentBot;

    const ARROW_COMMANDS: Option<[&'static str; 2]> = Some(["back", "forward"]);

    fn state(&self) -> &State {
        &self.state
    }

    fn fork(&self, luck: u64) -> Option<Self> {
        Some(Self { luck, ..self.clone() })
    }

    fn redeal_unseen(&self, luck: u64) -> Option<Self> {
        Some(Self { seed: luck, luck, ..self.clone() }.with_potions_redealt(luck))
    }

    fn review_budget(&self) -> u64 {
        REVIEW_BUDGET
    }

    fn situation(&self) -> String {
        self.tell_situation()
    }

    fn truth(&self) -> Option<String> {
        self.tell_truth()
    }

    fn intent(&self, command: &Command<Self>) -> Result<Intent, Refusal> {
        self.meaning(command)
    }

    fn perform(&mut self, action: Action) -> Vec<Event> {
        self.earlier_ailments = self.state.ailments;
        self.apply(action)
    }

    fn give_up(&mut self) -> Vec<Event> {
        self.state.fate = Some(Fate::Abandoned);
        vec![Event::Ended(Fate::Abandoned)]
    }

    fn deed(&self, event: &Event) -> Option<Deed> {
        Some(match *event {
            Event::Descended => Deed::Descended { floor: self.state.floor, hp: self.state.hp },
            Event::Drank { kind, learnt } => {
                Deed::Drank { potion: self.descent.potions[kind].name.clone(), is_new: learnt }
            }
            Event::Killed(monster) => {
                Deed::Killed { victim: self.descent.monsters[monster.kind].name.clone(), place: None }
            }
            _ => return None,
        })
    }

    fn narrate(&self, events: &[Event], command: &Command<Self>) -> Reply {
        let (phrase, is_single) =
            (command.nouns.first(), matches!(command.verb, Verb::Wait | Verb::Drink | Verb::Use | Verb::Throw));
        let mut reply = self
            .as_witnessed(self.earlier_ailments)
            .tell_events(events)
            .noting_once(phrase.amount.filter(|_| is_single));
        if command.verb == Verb::Take && phrase.amount.is_some_and(|amount| amount != Amount::Count(1)) {
            reply.blocks.extend(self.tell_what_is_left(phrase.noun));
        }
        reply
    }

    fn look(&mut self, look: Look) -> Reply {
        self.tell_look(look)
    }

    fn refuse(&self, refusal: Refusal) -> Reply {
        self.tell_refusal(refusal)
    }

    fn opening(&self) -> Reply {
        Reply::after(Request::Scores, self.tell_opening().blocks)
    }

    fn recap(&self) -> Reply {
        self.tell_view()
    }

    fn place(&self) -> Cow<'_, str> {
        sight::floor_name(self.state.floor).into()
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
        self.tell_facts()
    }

    fn panes(&self) -> Panes {
        self.tell_panes()
    }
}
