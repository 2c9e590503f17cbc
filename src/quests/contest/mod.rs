//! The Contest: five levels of combat by wager, for a seat on the Council.
//!
//! As in the maze, `words` makes a command an action, `rules` makes that into events, and `prose`
//! tells of them.

mod advice;
mod bot;
mod ending;
mod event;
mod floor;
mod looks;
mod odds;
#[cfg(test)]
mod properties;
mod prose;
mod rules;
mod scene;
mod shapes;
mod state;
mod tables;
mod verbs;
mod words;

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::value::RawValue;

use self::advice::Advice;
use self::event::{Action, Event};
use self::floor::{COMPASS, Thing};
use self::state::{Fate, State};
use self::tables::{Contest, Difficulty};
use self::verbs::Verb;
use self::words::{Intent, Look, Noun, Refusal};
use crate::engine::bot::{Bot, Temper};
use crate::engine::diagnostic::Diagnostics;
use crate::engine::dice::Dice;
use crate::engine::ending::{Ending, Tally};
use crate::engine::english::capital;
use crate::engine::prompt::{Command, Grammar, key};
use crate::engine::prose::Prose;
use crate::engine::quest::{Cost, LevelInfo, Playing, Quest, Sort, World};
use crate::engine::reply::Reply;
use crate::engine::run::{self, Setup};
use crate::engine::scene::{Panes, Scene};
use crate::engine::sheet::Sheet;
use crate::quests::wager::{is_a_stake, stake_range};

/// See [`World::rules`].
const RULES: u32 = 1;

pub(super) fn read(sheet: Sheet, faults: &mut Diagnostics) -> Option<Arc<dyn World>> {
    Some(Arc::new(tables::read(sheet, faults)?))
}

/// A contest being played.
struct Game {
    contest: Arc<Contest>,
    difficulty: Difficulty,
    name: String,
    seed: u64,
    /// Each thing's name, as the prompt asks about it.
    keys: Vec<(Thing, String)>,
    state: State,
}

impl World for Contest {
    fn title(&self) -> &str {
        &self.name
    }

    fn summary(&self) -> String {
        self.summary.clone()
    }

    fn levels(&self) -> Vec<LevelInfo> {
        let info = |level: &Difficulty| {
            let treasure = level.treasure * self.treasures.iter().map(|treasure| treasure.points).sum::<i64>();
            let bonus = if level.bonus == 0 { "no extra".to_owned() } else { format!("{:+}", level.bonus) };
            LevelInfo {
                name: level.name.clone(),
                summary: format!("{bonus} hp after each level; {treasure} points of treasure on each"),
            }
        };
        self.difficulties.iter().map(info).collect()
    }

    fn rules(&self) -> u32 {
        RULES
    }

    fn bot(&self, temper: Temper) -> Box<dyn Bot> {
        Box::new(bot::ContestBot::new(temper))
    }

    fn start(self: Arc<Self>, setup: &Setup) -> Result<Box<dyn run::Game>, String> {
        Ok(Box::new(Game::deal(self, setup)?))
    }

    fn restore(self: Arc<Self>, setup: &Setup, state: &str) -> Result<Box<dyn run::Game>, String> {
        let state: State = serde_json::from_str(state).map_err(|error| error.to_string())?;
        if !state.fits(&self) {
            return Err("its state does not fit its contest".to_owned());
        }
        Ok(Box::new(Game::new(self, setup, state)?))
    }
}

impl Game {
    fn new(contest: Arc<Contest>, setup: &Setup, state: State) -> Result<Self, String> {
        let difficulty = setup.level_among(&contest.difficulties, |level| &level.name)?;
        let mut game =
            Self { contest, difficulty, name: setup.name.clone(), seed: setup.seed, keys: Vec::new(), state };
        game.keys = game.all_things().map(|thing| (thing, key(game.name_of(thing)))).collect();
        Ok(game)
    }

    fn deal(contest: Arc<Contest>, setup: &Setup) -> Result<Self, String> {
        setup.expect_no_counts()?;
        let state = State {
            sobriquet: Dice::new(setup.seed, &[]).pick(&contest.sobriquets).cloned().unwrap_or_default(),
            turn: 0,
            wagers: 0,
            hp: contest.hp,
            wager_points: 0,
            cleared: 0,
            floor: rules::new_floor(&contest, setup.seed, 0, shapes::THRESHING_FLOOR),
            foe: None,
            hoard: Vec::new(),
            behind: None,
            fate: None,
        };
        Self::new(contest, setup, state)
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
        prose::FLOORS[self.state.floor.shape].0.into()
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
        verbs::grammar()
    }

    fn goal(&self) -> String {
        looks::GOAL.to_owned()
    }

    fn nouns(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        self.nouns_for(verb, phrase)
    }

    fn longest_noun(&self) -> usize {
        self.keys.iter().map(|(_, name)| name.split(' ').count()).fold(2, usize::max)
    }

    fn name(&self, noun: Noun) -> String {
        match noun {
            Noun::Thing(thing) => self.name_of(thing),
            Noun::AnyMonster => "monster",
            Noun::AnyTreasure => "treasure",
            Noun::Direction(way) => COMPASS[way].0,
        }
        .to_owned()
    }

    fn vocabulary(&self) -> Vec<&str> {
        let names = self.keys.iter().flat_map(|(_, name)| name.split(' '));
        names.chain(["monster", "treasure", "strongest", "weakest"]).chain(COMPASS.map(|(name, ..)| name)).collect()
    }

    fn scenery(&self) -> Vec<(String, String)> {
        let (_, description) = prose::FLOORS[self.state.floor.shape];
        vec![(description.to_owned(), description.to_owned())]
    }

    fn verb_for(&self, noun: Noun) -> Verb {
        if matches!(noun, Noun::Direction(_)) { Verb::Go } else { Verb::Examine }
    }

    fn sort(&self, noun: Noun) -> Sort {
        match noun {
            Noun::Direction(_) => Sort::Way,
            Noun::Thing(Thing::Monster(_)) | Noun::AnyMonster => Sort::Character,
            Noun::Thing(Thing::Treasure(_)) | Noun::AnyTreasure => Sort::Thing,
        }
    }

    fn is_plural(&self, phrase: &str) -> bool {
        phrase == "treasures"
    }

    fn is_a_figure(&self, words: &str) -> bool {
        is_a_stake(words)
    }

    fn answer(&self, character: Noun) -> Option<String> {
        let who = if let Noun::Thing(thing) = character { self.the(thing) } else { "the monster".to_owned() };
        Some(format!("{} stays where the heralds put it, and waits to hear a stake.", capital(&who)))
    }

    fn completions(&self, verb: Verb) -> Vec<String> {
        self.completions_for(verb)
    }

    fn suggestion(&self) -> String {
        // A refusal never puts a stake in the player's mouth.
        match self.advice() {
            Advice::Stake(_) => "odds".to_owned(),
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
        match self.intent(command) {
            Ok(Intent::Do(Action::Fight(kind, wager)) | Intent::Look(Look::Terms(kind, wager)))
            | Err(Refusal::CouldKill(kind, wager)) => Some(self.bout(kind).preview(wager, &odds::terms(wager)).into()),
            Err(Refusal::BadStake(Some(_), stake)) if !stake.is_empty() => Some(stake_range(self.state.hp).into()),
            _ => None,
        }
    }

    fn act(&mut self, command: &Command<Self>) -> Reply {
        match self.intent(command) {
            Ok(Intent::Look(look)) => self.tell_look(look),
            Ok(Intent::Do(action)) => {
                let events = self.perform(action);
                self.tell_events(&events)
            }
            Err(refusal) => self.tell_refusal(refusal),
        }
    }

    fn abandon(&mut self) -> Reply {
        self.state.fate = Some(Fate::Abandoned);
        self.tell_events(&[Event::Ended(Fate::Abandoned)])
    }
}
