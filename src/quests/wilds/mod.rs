//! The Wilds: read a treasure map, find the place that it shows, and dig.
//!
//! `words` and `going` make a command an action, `rules` makes that into events, and `prose` tells
//! of them. The country is made again from the seed whenever a run is opened.

mod advice;
mod bot;
mod country;
mod dice;
mod ending;
mod generate;
mod going;
mod lairs;
mod looks;
mod maps;
mod nouns;
#[cfg(test)]
mod properties;
mod prose;
mod rating;
mod rules;
mod scene;
mod sights;
mod square;
mod state;
mod tables;
mod travel;
mod verbs;
mod words;

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::value::RawValue;

use self::advice::Advice;
use self::country::Country;
use self::lairs::Lair;
use self::maps::{Map, Order};
use self::nouns::Noun;
use self::rules::{Action, Errand, Event};
use self::square::Square;
use self::state::{Fate, State};
use self::tables::{Level, Wilds};
use self::verbs::Verb;
use self::words::{Intent, Look, Refusal};
use crate::engine::bot::{Bot, Temper};
use crate::engine::diagnostic::Diagnostics;
use crate::engine::dice::Dice;
use crate::engine::ending::{Ending, Tally};
use crate::engine::prompt::{Command, Grammar, key};
use crate::engine::prose::Prose;
use crate::engine::quest::{Cost, LevelInfo, Playing, Quest, Sort, World};
use crate::engine::reply::Reply;
use crate::engine::run::{self, Setup};
use crate::engine::scene::{Panes, Scene};
use crate::engine::sheet::Sheet;
use crate::quests::compass::pointing;
use crate::quests::wager::is_a_stake;

/// See [`World::rules`].
const RULES: u32 = 1;

pub(super) fn read(sheet: Sheet, faults: &mut Diagnostics) -> Option<Arc<dyn World>> {
    Some(Arc::new(tables::read(sheet, faults)?))
}

struct Game {
    wilds: Arc<Wilds>,
    level: Level,
    seed: u64,
    country: Country,
    lairs: Vec<Lair>,
    /// Each thing's name, as the prompt asks about it.
    keys: Vec<(Noun, String)>,
    state: State,
}

impl World for Wilds {
    fn title(&self) -> &str {
        &self.name
    }

    fn summary(&self) -> String {
        self.summary.clone()
    }

    fn levels(&self) -> Vec<LevelInfo> {
        let info = |level: &Level| LevelInfo {
            name: level.name.clone(),
            summary: format!("{} hp; maps are right to within {} squares", level.hp, level.slack),
        };
        self.levels.iter().map(info).collect()
    }

    fn rules(&self) -> u32 {
        RULES
    }

    fn bot(&self, temper: Temper) -> Box<dyn Bot> {
        Box::new(bot::WildsBot::new(temper))
    }

    fn start(self: Arc<Self>, setup: &Setup) -> Result<Box<dyn run::Game>, String> {
        Ok(Box::new(Game::new(self, setup, None)?))
    }

    fn restore(self: Arc<Self>, setup: &Setup, state: &str) -> Result<Box<dyn run::Game>, String> {
        let state = serde_json::from_str(state).map_err(|error| error.to_string())?;
        Ok(Box::new(Game::new(self, setup, Some(state))?))
    }
}

impl Game {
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
        let lairs = lairs::lairs(&wilds, &country, seed);
        let mut game = Self { wilds, level, seed, country, lairs, keys: Vec::new(), state };
        game.keys = game.named_things();
        Ok(game)
    }
}

impl Playing for Game {
    fn opening(&self) -> Reply {
        self.tell_opening()
    }

    fn recap(&self) -> Reply {
        self.tell_look(Look::View)
    }

    fn place(&self) -> Cow<'_, str> {
        self.place_name().into()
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
    const APPROACH: Verb = Verb::GoTo;

    fn grammar() -> &'static Grammar<Verb> {
        verbs::grammar()
    }

    fn goal(&self) -> String {
        looks::GOAL.to_owned()
    }

    fn nouns(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        let drawn = if verb == Some(Verb::Examine) { self.drawn_as(phrase) } else { Vec::new() };
        if drawn.is_empty() { self.nouns_for(phrase) } else { drawn }
    }

    fn longest_noun(&self) -> usize {
        self.keys.iter().map(|(_, name)| name.split(' ').count()).fold(2, usize::max)
    }

    fn name(&self, noun: Noun) -> String {
        self.name_of(noun)
    }

    fn vocabulary(&self) -> Vec<&str> {
        self.all_words()
    }

    fn scenery(&self) -> Vec<(String, String)> {
        let description = &self.wilds.terrain(self.country.at(self.state.at)).description;
        vec![(description.clone(), description.clone())]
    }

    fn verb_for(&self, noun: Noun) -> Verb {
        match noun {
            Noun::Direction(way) => Verb::Head(way),
            _ => Verb::Examine,
        }
    }

    /// "4S 6E", as the panes write it.
    fn adopts(&self, clause: &str) -> Option<Verb> {
        going::legs(&key(clause)).is_ok().then_some(Verb::Go)
    }

    fn sort(&self, noun: Noun) -> Sort {
        match noun {
            Noun::Direction(_) | Noun::Home => Sort::Way,
            Noun::Beast(_) | Noun::AnyBeast => Sort::Character,
            _ => Sort::Thing,
        }
    }

    fn sort_of(&self, verb: Option<Verb>, phrase: &str) -> Option<Sort> {
        let is_going = matches!(verb, Some(Verb::Go | Verb::GoTo | Verb::Head(_)));
        let is_a_leg =
            !phrase.contains(' ') && phrase.contains(|c: char| c.is_ascii_digit()) && going::legs(phrase).is_ok();
        let is_a_way = is_a_leg || (is_going && (pointing(phrase).is_some() || phrase == "back"));
        is_a_way.then_some(Sort::Way).or_else(|| self.nouns(verb, phrase).first().map(|&noun| self.sort(noun)))
    }

    fn is_plural(&self, phrase: &str) -> bool {
        matches!(phrase, "maps" | "treasures")
    }

    fn is_a_figure(&self, words: &str) -> bool {
        is_a_stake(words)
    }

    fn answer(&self, character: Noun) -> Option<String> {
        let is_meant = |lair: &Lair| [Noun::AnyBeast, Noun::Beast(lair.kind)].contains(&character);
        Some(match self.foe().filter(is_meant) {
            Some(lair) => {
                format!("The {} twitches an ear, and stays in its lair.", self.name_of(Noun::Beast(lair.kind)))
            }
            None => "No such beast is near enough to hear you.".to_owned(),
        })
    }

    fn completions(&self, verb: Verb) -> Vec<String> {
        self.completions_for(verb)
    }

    fn suggestion(&self) -> String {
        // A refusal never puts a stake in the player's mouth.
        match self.advice() {
            Advice::Stake(..) => "odds".to_owned(),
            advice => self.command_for(advice),
        }
    }

    fn only_tells(&self, verb: Verb) -> bool {
        matches!(self.intent(&Command::bare(verb)), Ok(Intent::Look(_)))
    }

    fn cost(&self, command: &Command<Self>) -> Cost {
        if matches!(self.intent(command), Ok(Intent::Do(_))) { Cost::Real } else { Cost::Nothing }
    }

    fn preview(&self, command: &Command<Self>) -> Option<Prose> {
        match matches!(command.verb, Verb::Wager | Verb::AllIn | Verb::Odds).then(|| self.intent(command))? {
            Ok(Intent::Do(Action::Fight(lair, wager)) | Intent::Look(Look::Terms(lair, wager)))
            | Err(Refusal::CouldKill(lair, wager)) => {
                Some(self.bout(lair).preview(wager, &self.terms(lair, wager)).into())
            }
            _ => None,
        }
    }

    fn act(&mut self, command: &Command<Self>) -> Reply {
        let intent = self.intent(command);
        if let Ok(
            Intent::Look(Look::Map(map, _) | Look::Compare(map, _)) | Intent::Do(Action::Walk(_, Errand::Seek(map))),
        ) = &intent
        {
            self.unfold(*map);
        }
        match intent {
            Ok(Intent::Look(look)) => self.tell_look(look),
            Ok(Intent::Do(action)) => {
                let is_single = matches!(action, Action::Dig | Action::Rest);
                let events = self.perform(action);
                self.tell_events(&events).noting_once(command.nouns.first().amount.filter(|_| is_single))
            }
            Err(refusal) => self.tell_refusal(refusal),
        }
    }

    fn abandon(&mut self) -> Reply {
        self.state.fate = Some(Fate::Abandoned);
        self.tell_events(&[Event::Ended(Fate::Abandoned)])
    }
}
