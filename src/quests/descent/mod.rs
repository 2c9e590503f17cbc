//! The Descent: sixteen floors, each a line, with the amulet of Yendor on the last.
//!
//! As in the maze, `words` makes a command an action, `rules` makes that into events, and `prose`
//! tells of them.

mod advice;
mod bot;
mod ending;
mod event;
mod floors;
mod forecast;
mod looks;
mod monsters;
#[cfg(test)]
mod properties;
mod prose;
mod rules;
mod scene;
mod sight;
mod state;
mod tables;
mod verbs;
mod words;

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::value::RawValue;

use self::event::{Action, Event};
use self::state::{Fate, State};
use self::tables::{Descent, Difficulty};
use self::verbs::Verb;
use self::words::{Intent, Noun};
use crate::engine::bot::{Bot, Temper};
use crate::engine::diagnostic::Diagnostics;
use crate::engine::ending::{Ending, Tally};
use crate::engine::english::capital;
use crate::engine::prompt::{Amount, Command, Grammar};
use crate::engine::quest::{Cost, LevelInfo, Playing, Quest, Sort, World};
use crate::engine::reply::{Reply, Request};
use crate::engine::run::{self, Setup};
use crate::engine::scene::{Panes, Scene};
use crate::engine::sheet::Sheet;

/// See [`World::rules`].
const RULES: u32 = 1;
/// Before the first floor adds its share.
const FIRST_HP: i64 = 14;

pub(super) fn read(sheet: Sheet, faults: &mut Diagnostics) -> Option<Arc<dyn World>> {
    Some(Arc::new(tables::read(sheet, faults)?))
}

/// A descent being played.
#[derive(Clone)]
struct Game {
    descent: Arc<Descent>,
    difficulty: Difficulty,
    seed: u64,
    state: State,
}

impl World for Descent {
    fn title(&self) -> &str {
        &self.name
    }

    fn summary(&self) -> String {
        self.summary.clone()
    }

    fn levels(&self) -> Vec<LevelInfo> {
        let summary = |level: &Difficulty| {
            format!("monsters hit at {}%, and one walks in every {} turns", level.danger, level.calm)
        };
        self.difficulties.iter().map(|level| LevelInfo { name: level.name.clone(), summary: summary(level) }).collect()
    }

    fn rules(&self) -> u32 {
        RULES
    }

    fn bot(&self, temper: Temper) -> Box<dyn Bot> {
        Box::new(bot::DescentBot(temper))
    }

    fn start(self: Arc<Self>, setup: &Setup) -> Result<Box<dyn run::Game>, String> {
        Ok(Box::new(Game::deal(self, setup)?))
    }

    fn restore(self: Arc<Self>, setup: &Setup, state: &str) -> Result<Box<dyn run::Game>, String> {
        let state: State = serde_json::from_str(state).map_err(|error| error.to_string())?;
        if !state.fits(&self) {
            return Err("its state does not fit its descent".to_owned());
        }
        Ok(Box::new(Game::new(self, setup, state)?))
    }
}

impl Game {
    fn new(descent: Arc<Descent>, setup: &Setup, state: State) -> Result<Self, String> {
        let difficulty = setup.level_among(&descent.difficulties, |level| &level.name)?;
        Ok(Self { descent, difficulty, seed: setup.seed, state })
    }

    fn deal(descent: Arc<Descent>, setup: &Setup) -> Result<Self, String> {
        setup.expect_no_counts()?;
        let mut game = Self::new(descent, setup, State { hp: FIRST_HP, full_hp: FIRST_HP, ..State::default() })?;
        game.enter_next_floor();
        Ok(game)
    }
}

impl Playing for Game {
    fn opening(&self) -> Reply {
        Reply::after(Request::Scores, self.tell_opening().blocks)
    }

    fn recap(&self) -> Reply {
        self.tell_view()
    }

    fn place(&self) -> Cow<'_, str> {
        self.floor_name().into()
    }

    fn level(&self) -> &str {
        &self.difficulty.name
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
        self.tell_scene()
    }

    fn panes(&self) -> Panes {
        self.tell_panes()
    }

    fn arrow_commands(&self) -> Option<[&'static str; 2]> {
        Some(["back", "forward"])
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
        verbs::grammar()
    }

    fn goal(&self) -> String {
        looks::GOAL.to_owned()
    }

    fn nouns(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        // On their own, "ahead" and "behind" are verbs.
        let mut nouns = self.nouns_for(verb, phrase);
        nouns.retain(|noun| verb.is_some() || !matches!(noun, Noun::Way(_)));
        nouns
    }

    fn longest_noun(&self) -> usize {
        let names = self
            .descent
            .monsters
            .iter()
            .map(|it| &it.name)
            .chain(self.descent.potions.iter().map(|it| &it.name))
            .chain(&self.descent.colours);
        names.map(|name| name.split([' ', '-']).count() + 1).fold(3, usize::max)
    }

    fn name(&self, noun: Noun) -> String {
        self.name_of(noun)
    }

    fn vocabulary(&self) -> Vec<&str> {
        let monsters = self.in_sight().into_iter().filter_map(|(_, seen)| {
            if let sight::Seen::Monster(it) = seen { Some(self.monster_name(it)) } else { None }
        });
        let known = self.state.known.iter().filter_map(|&kind| Some(self.descent.potions.get(kind)?.name.as_str()));
        let names = monsters
            .chain(known)
            .chain(self.descent.colours.iter().map(String::as_str))
            .flat_map(|name| name.split(' '));
        names.chain(["monster", "potion", "gold", "stairs", "amulet", "forward", "back"]).collect()
    }

    fn scenery(&self) -> Vec<(String, String)> {
        let passage =
            ("wall passage".to_owned(), "It is one person wide, and was not dug for your convenience.".to_owned());
        self.floor_scenery().map(|line| (line.clone(), line.clone())).into_iter().chain([passage]).collect()
    }

    fn verb_for(&self, _: Noun) -> Verb {
        Verb::Examine
    }

    fn sort(&self, noun: Noun) -> Sort {
        match noun {
            Noun::Way(_) | Noun::Stairs => Sort::Way,
            Noun::Monster(_) | Noun::AnyMonster => Sort::Character,
            Noun::Potion(_) | Noun::Figment(_) | Noun::AnyPotion | Noun::Gold | Noun::Amulet => Sort::Thing,
        }
    }

    fn is_plural(&self, phrase: &str) -> bool {
        phrase == "potions"
    }

    fn answer(&self, character: Noun) -> Option<String> {
        Some(match self.find(character, None) {
            Some((_, sight::Seen::Monster(it))) => {
                format!("{} shows you its teeth, by way of an answer.", capital(&self.the(it)))
            }
            _ => format!("You see no {} here to talk to.", self.name_of(character)),
        })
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
        if matches!(self.intent(command), Ok(Intent::Do(_))) { Cost::Real } else { Cost::Nothing }
    }

    fn act(&mut self, command: &Command<Self>) -> Reply {
        match self.intent(command) {
            Ok(Intent::Look(look)) => self.tell_look(look),
            Ok(Intent::Do(action)) => {
                let before = self.state.ailments;
                let events = self.perform(action);
                let is_single = matches!(action, Action::Wait | Action::Drink(_) | Action::Throw(..));
                let phrase = command.nouns.first();
                let mut reply =
                    self.as_witnessed(before).tell_events(&events).noting_once(phrase.amount.filter(|_| is_single));
                if command.verb == Verb::Take && phrase.amount.is_some_and(|amount| amount != Amount::Count(1)) {
                    reply.blocks.extend(self.tell_what_is_left(phrase.noun));
                }
                reply
            }
            Err(refusal) => self.tell_refusal(refusal),
        }
    }

    fn abandon(&mut self) -> Reply {
        self.state.fate = Some(Fate::Abandoned);
        self.tell_events(&[Event::Ended(Fate::Abandoned)])
    }
}
