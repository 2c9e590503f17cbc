//! The Wilds' `rogue` level: three maps that say only roughly where, look-alike landmarks, and a season that ends.
//!
//! It shares the country, its pictures and the wager with the other levels. `deal` buries the treasure, and `clues` is
//! what a map says of it. `words` makes a command an action, `rules` makes that into events, and `prose` tells of them.

mod advice;
mod bot;
mod clues;
mod deal;
mod dials;
mod ending;
mod file;
mod knowledge;
mod leg;
mod part;
#[cfg(test)]
mod properties;
mod prose;
mod rules;
mod search;
mod state;
mod travel;
mod verbs;
mod view;
mod vocabulary;
mod words;

use std::borrow::Cow;
use std::sync::Arc;

use self::deal::Deal;
pub(super) use self::dials::DIALS;
use self::dials::Dials;
pub(super) use self::file::Level;
use self::rules::{Action, Event};
use self::state::{Fate, Stage, State};
use self::travel::Costs;
use self::verbs::Verb;
use self::words::{Intent, Look, Refusal};
use super::land::{Square, Ways};
use super::tables::Wilds;
use super::words::nouns::{Noun, named_things};
use crate::engine::play::{Command, Debrief, Deed, Draw, Ending, LevelInfo, Panes, Rules, Setup, Tally, View, World};
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Prose};
use crate::quests::wager::Declined;

const SUMMARY: &str = "vague maps, look-alike places, and a season that ends";

pub(super) fn add_levels(world: World, file: Arc<Wilds>) -> World {
    let info = |level: &Level| LevelInfo::rogue(&level.name, SUMMARY, &file.modifiers);
    world.with_legs(Some(leg::legs(&file))).with_levels(
        file.rogue_levels.iter().map(info).collect(),
        file,
        Expedition::new,
    )
}

/// A `rogue` season being played.
#[derive(Clone)]
struct Expedition {
    wilds: Arc<Wilds>,
    level: Arc<Level>,
    /// Rolls the wagers and the snow. It is the seed, unless the game is a fork.
    luck: u64,
    deal: Arc<Deal>,
    /// The name of each thing in the world's file, as the prompt asks about it.
    keys: Arc<[(Noun, String)]>,
    draw: Draw,
    /// What the draw comes to, with the kit.
    dials: Dials,
    costs: Costs,
    /// The quickest ways between Moonhaven and everywhere.
    homeward: Arc<Ways>,
    leg: Option<leg::Leg>,
    state: State,
}

impl Expedition {
    fn new(wilds: Arc<Wilds>, setup: &Setup, saved: Option<State>) -> Result<Self, String> {
        setup.expect_no_counts()?;
        let level = setup.level_among(&wilds.rogue_levels, |level| &level.name)?;
        let draw = Draw::new(&wilds.modifiers, setup)?;
        let deal = Deal::new(&wilds, &Dials::of(&draw, None), setup.seed);
        let deal = deal.ok_or("this country has no room for three maps; try another seed")?;
        Self::with_deal(wilds, level, draw, Arc::new(deal), setup.seed, saved)
    }

    fn with_deal(
        wilds: Arc<Wilds>,
        level: Level,
        draw: Draw,
        deal: Arc<Deal>,
        luck: u64,
        saved: Option<State>,
    ) -> Result<Self, String> {
        let (level, is_new) = (Arc::new(level), saved.is_none());
        let state = match saved {
            Some(state) if state.deal != deal::VERSION => return Err("its country is from a newer release".to_owned()),
            Some(state) if state.fits(&deal) && draw.allows(state.kit) => state,
            Some(_) => return Err("its state does not fit its country".to_owned()),
            None => State { kit: draw.forced, ..State::new(&deal) },
        };
        let dials = deal.dials(&draw, state.kit);
        let costs = Costs::new(&wilds, &dials);
        let homeward = Arc::new(costs.ways(&deal.country, Square::HOME, |_| false));
        let keys = named_things(&wilds).into();
        let mut game = Self { wilds, level, luck, deal, keys, draw, dials, costs, homeward, leg: None, state };
        if is_new {
            game.muster();
        }
        Ok(game)
    }
}

impl Rules for Expedition {
    type State = State;
    type Look = Look;
    type Action = Action;
    type Refusal = Refusal;
    type Event = Event;
    type Thing = view::Sighted;
    type Status = view::Status;
    type Bot = bot::ExpeditionBot;

    fn state(&self) -> &State {
        &self.state
    }

    fn fork(&self, luck: u64) -> Option<Self> {
        Some(Self { luck, ..self.clone() })
    }

    fn truth(&self) -> Option<String> {
        Some(self.held().map(|map| self.tell_secret(map)).collect::<Vec<_>>().join(" ")).filter(|told| !told.is_empty())
    }

    #[cfg(test)]
    fn is_proved_winnable(&self) -> bool {
        self.shortest_season() <= self.state.season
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
        self.state.fate = Some(Fate::Abandoned);
        vec![Event::Ended(Fate::Abandoned)]
    }

    fn deed(&self, event: &Event) -> Option<Deed> {
        Some(match *event {
            Event::TookKit(kit) => self.draw.kit_deed(kit),
            Event::DugUp(map) => {
                // The chance in a hundred that a guess among its places is wrong.
                let difficulty = 100 - 100 / self.deal.maps[map].places.len() as i64;
                Deed::DugUp {
                    treasure: self.treasure_name(map).to_owned(),
                    place: format!("near {}", self.deal.landmark(map).name),
                    difficulty,
                }
            }
            Event::Banked(_) if self.leg.is_none() => Deed::BankedTreasure { home: self.state.count(Stage::Home) },
            Event::Heard(rumour) => Deed::BoughtRumour { place: self.deal.places[rumour.hamlet].name.clone() },
            Event::Fought { keeper, wager, won } => wager.deed(self.beast_name(keeper), won),
            _ => return None,
        })
    }

    fn narrate(&self, events: &[Event], command: &Command<Self>) -> Reply {
        let is_single = matches!(command.verb, Verb::Dig | Verb::Rest);
        self.tell_events(events).noting_once(command.nouns.first().amount.filter(|_| is_single))
    }

    fn look(&mut self, look: Look) -> Reply {
        if let Look::Map(map, _) | Look::Compare(map, _) | Look::Search(map) = look {
            self.state.reading = Some(map);
        }
        self.tell_look(look)
    }

    fn refuse(&self, refusal: Refusal) -> Reply {
        self.tell_refusal(refusal)
    }

    fn preview(&self, command: &Command<Self>) -> Option<Prose> {
        Some(Prose::from(match self.meaning(command) {
            Ok(Intent::Do(Action::Fight(keeper, wager)) | Intent::Look(Look::Stake(keeper, wager)))
            | Err(Refusal::Stake(keeper, Declined::CouldKill(wager))) => {
                self.bout(keeper).preview(wager, &self.terms(wager))
            }
            Ok(Intent::Do(Action::Walk(path, _))) => format!("a walk of {}", prose::duration(self.hours_for(&path))),
            Err(Refusal::Costly { hours, .. }) => format!("a walk of {}", prose::duration(hours)),
            _ => return None,
        }))
    }

    fn opening(&self) -> Reply {
        self.tell_opening()
    }

    fn description(&self) -> Vec<Block> {
        vec![self.wilds.terrain(self.deal.country.at(self.state.at)).scenery()]
    }

    fn recap(&self) -> Reply {
        if self.state.turn == 0 {
            return self.tell_opening();
        }
        Reply::of([self.draw.tell_twists(), self.tell_view()].concat())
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
        self.seen()
    }

    fn panes(&self) -> Panes {
        self.tell_panes()
    }
}
