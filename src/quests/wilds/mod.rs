//! The Wilds: read a treasure map, find the place that it shows, and dig.
//!
//! `words` makes a command an action, `rules` makes that into events, and `prose` tells
//! of them. The `land` is made again from the seed whenever a run is opened. `rogue` is a level with rules of its own.

mod advice;
mod bot;
mod dice;
mod feats;
mod land;
#[cfg(test)]
mod properties;
mod prose;
mod rogue;
mod rules;
mod state;
mod tables;
mod view;
mod vocabulary;
mod words;

use std::borrow::Cow;
use std::sync::Arc;

pub(super) use self::feats::FEATS;
use self::land::{Country, Lair, Map, Order, Square, generate, lairs};
use self::prose::looks::whereabouts;
use self::rules::{Action, Errand, Event};
use self::state::{Fate, State};
use self::tables::{Level, Wilds};
use self::words::nouns::{Noun, named_things};
use self::words::verbs::Verb;
use self::words::{Intent, Look, Refusal};
use crate::engine::play::{Command, Deed, Dice, Ending, LevelInfo, Panes, Rules, Setup, Tally, View, World};
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Prose};
use crate::engine::worldfile::{Diagnostics, Table};
use crate::quests::wager::Declined;

pub(super) fn read(table: Table, faults: &mut Diagnostics) -> Option<World> {
    Some(world(Arc::new(tables::read(table, faults)?)))
}

fn world(file: Arc<Wilds>) -> World {
    let info = |level: &Level| {
        LevelInfo::new(&level.name, format!("{} hp; maps are right to within {} squares", level.hp, level.slack))
    };
    let levels = file.levels.iter().map(info).collect();
    let world = World::new(file.name.clone(), file.summary.clone(), levels, Arc::clone(&file), WildsGame::new);
    rogue::add_levels(world, file)
}

#[derive(Clone)]
struct WildsGame {
    wilds: Arc<Wilds>,
    level: Level,
    /// Rolls the wagers, and the maps that they win. It is the seed, unless the game is a fork.
    luck: u64,
    country: Arc<Country>,
    lairs: Vec<Lair>,
    /// Each thing's name, as the prompt asks about it.
    keys: Vec<(Noun, String)>,
    state: State,
}

impl WildsGame {
    fn new(wilds: Arc<Wilds>, setup: &Setup, saved: Option<State>) -> Result<Self, String> {
        setup.expect_no_counts()?;
        let level = setup.level_among(&wilds.levels, |level| &level.name)?;
        let (seed, country) = (setup.seed, generate::generate(setup.seed));
        let state = match saved {
            Some(state) if state.country != generate::VERSION => {
                return Err("its country is from a newer release".to_owned());
            }
            Some(state) if state.fits(&wilds, &country) => state,
            Some(_) => return Err("its state does not fit its country".to_owned()),
            None => {
                let first = Map::draw(
                    &country,
                    &Order::first(level.slack),
                    Square::HOME,
                    &mut Dice::new(seed, &[dice::FIRST_MAP]),
                );
                State::new(level.hp, first.ok_or("this country has nowhere to bury anything; try another seed")?)
            }
        };
        let lairs = lairs(&wilds, &country, seed);
        let keys = named_things(&wilds);
        Ok(Self { wilds, level, luck: seed, country: Arc::new(country), lairs, keys, state })
    }
}

impl Rules for WildsGame {
    type State = State;
    type Look = Look;
    type Action = Action;
    type Refusal = Refusal;
    type Event = Event;
    type Thing = view::Sighted;
    type Status = view::Status;
    type Bot = bot::WildsBot;

    fn state(&self) -> &State {
        &self.state
    }

    fn fork(&self, luck: u64) -> Option<Self> {
        Some(Self { luck, ..self.clone() })
    }

    fn intent(&self, command: &Command<Self>) -> Result<Intent, Refusal> {
        self.meaning(command)
    }

    fn perform(&mut self, action: Action) -> Vec<Event> {
        if let Action::Walk(_, Errand::Seek(map)) = action {
            self.unfold(map);
        }
        self.apply(action)
    }

    fn give_up(&mut self) -> Vec<Event> {
        self.state.fate = Some(Fate::Abandoned);
        vec![Event::Ended(Fate::Abandoned)]
    }

    fn deed(&self, event: &Event) -> Option<Deed> {
        Some(match *event {
            Event::DugUp(map, find) => Deed::DugUp {
                treasure: self.wilds.treasures[find.kind].name.clone(),
                place: whereabouts(map.spot),
                difficulty: map.rating,
            },
            Event::Banked(_) => Deed::BankedTreasure { home: self.state.home.len() },
            Event::Won(kind, wager) => wager.deed(&self.wilds.beasts[kind].name, true),
            Event::Lost(kind, wager) => wager.deed(&self.wilds.beasts[kind].name, false),
            _ => return None,
        })
    }

    fn narrate(&self, events: &[Event], command: &Command<Self>) -> Reply {
        let is_single = matches!(command.verb, Verb::Dig | Verb::Rest);
        self.tell_events(events).noting_once(command.nouns.first().amount.filter(|_| is_single))
    }

    fn look(&mut self, look: Look) -> Reply {
        if let Look::Map(map, _) | Look::Compare(map, _) = look {
            self.unfold(map);
        }
        self.tell_look(look)
    }

    fn refuse(&self, refusal: Refusal) -> Reply {
        self.tell_refusal(refusal)
    }

    fn preview(&self, command: &Command<Self>) -> Option<Prose> {
        match matches!(command.verb, Verb::Wager | Verb::AllIn | Verb::Odds).then(|| self.meaning(command))? {
            Ok(Intent::Do(Action::Fight(lair, wager)) | Intent::Look(Look::Terms(lair, wager)))
            | Err(Refusal::Stake(lair, Declined::CouldKill(wager))) => {
                Some(self.bout(lair).preview(wager, &self.terms(lair, wager)).into())
            }
            _ => None,
        }
    }

    fn opening(&self) -> Reply {
        self.tell_opening()
    }

    fn description(&self) -> Vec<Block> {
        vec![self.wilds.terrain(self.country.at(self.state.at)).scenery()]
    }

    fn recap(&self) -> Reply {
        self.tell_look(Look::View)
    }

    fn place(&self) -> Cow<'_, str> {
        self.place_name().into()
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
