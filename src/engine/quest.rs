//! The seam between the engine and a quest.
//!
//! A quest implements [`World`] for its file and [`Quest`] for a game in progress. By declaring
//! its verbs and nouns it gets parsing, help, completion, chains, saves, scores and every face.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::value::RawValue;

use super::bot::{Bot, Temper};
use super::ending::{Ending, Outcome, Tally};
use super::prompt::{Command, Grammar};
use super::prose::Prose;
use super::reply::{Block, Reply};
use super::run::{Game, Setup};
use super::scene::{Panes, Scene};

pub(crate) struct LevelInfo {
    pub(crate) name: String,
    pub(crate) summary: String,
}

/// What a command means: a free question about the game, or an act in it.
pub(crate) enum Intent<Look, Action> {
    Look(Look),
    Do(Action),
}

/// What a command would cost the player, had they never meant it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cost {
    /// It changes nothing: it only tells, or is refused.
    Nothing,
    /// It changes something that can be put back for free, so it may be run on a typo.
    Slight,
    /// A turn, a thing, a point or a life.
    Real,
}

/// What a noun is, as far as the grammar of an order cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    /// Somewhere to go.
    Way,
    /// Somebody who can be spoken to.
    Character,
    Thing,
}

/// A valid world file.
pub(crate) trait World: Send + Sync {
    fn title(&self) -> &str;
    /// One line for the picker.
    fn summary(&self) -> String;
    /// The rules and the commands on one page, for the title screen. Only the main game needs one.
    fn guide(&self) -> Vec<Block> {
        Vec::new()
    }
    /// Never empty.
    fn levels(&self) -> Vec<LevelInfo>;
    /// Goes up whenever the same seed and commands could come to a different end.
    fn rules(&self) -> u32;
    /// What was proved of it, if it was read thoroughly.
    fn proved(&self) -> Option<&str> {
        None
    }
    /// A bot that knows nothing of this world but what a game will show it.
    fn bot(&self, temper: Temper) -> Box<dyn Bot>;
    /// Deals a new game, or says why the setup allows none.
    fn start(self: Arc<Self>, setup: &Setup) -> Result<Box<dyn Game>, String>;
    /// The inverse of [`Playing::save`]. Must refuse any state that could make a rule panic.
    fn restore(self: Arc<Self>, setup: &Setup, state: &str) -> Result<Box<dyn Game>, String>;
}

/// What the faces and the store read from a game in progress.
pub(crate) trait Playing {
    /// With [`super::reply::Request::Scores`], it is preceded by the scores to beat.
    fn opening(&self) -> Reply;
    /// Where things stand, for a player who comes back. Nothing is played again.
    fn recap(&self) -> Reply;
    fn place(&self) -> Cow<'_, str>;
    fn level(&self) -> &str;
    fn turn(&self) -> u32;
    fn tally(&self) -> Tally;
    fn outcome(&self) -> Option<Outcome> {
        self.ending().map(|ending| ending.outcome)
    }
    fn ending(&self) -> Option<Ending>;
    fn scene(&self) -> Scene;
    fn panes(&self) -> Panes;
    /// What Left and Right type on an empty prompt.
    fn arrow_commands(&self) -> Option<[&'static str; 2]> {
        None
    }
    fn save(&self) -> serde_json::Result<Box<RawValue>>;
}

/// What the prompt needs from a game in progress.
pub(crate) trait Quest: Playing + Send + Sized + 'static {
    type Verb: Copy + PartialEq + 'static;
    type Noun: Copy + PartialEq;

    /// What an empty line does.
    const VIEW: Self::Verb;
    /// What a noun does on its own, when doing more would be a guess.
    const EXAMINE: Self::Verb;
    /// Walks up to something.
    const APPROACH: Self::Verb;

    fn grammar() -> &'static Grammar<Self::Verb>;
    /// The aim of the game, for the top of `help`.
    fn goal(&self) -> String;

    /// What `phrase` names, of the things that the player knows. Several make a question.
    /// The phrase is in the form that [`super::prompt::key`] gives.
    fn nouns(&self, verb: Option<Self::Verb>, phrase: &str) -> Vec<Self::Noun>;
    /// The most words in any phrase that [`Quest::nouns`] knows.
    fn longest_noun(&self) -> usize;
    /// A phrase that names `noun`, as the player would type it.
    fn name(&self, noun: Self::Noun) -> String;
    /// The words of nouns that a slip of the fingers might have meant.
    fn vocabulary(&self) -> Vec<&str>;
    /// What can be examined here but not used: some words, any of which gets the text beside them.
    fn scenery(&self) -> Vec<(String, String)>;
    /// What a line means that is only this noun.
    fn verb_for(&self, noun: Self::Noun) -> Self::Verb;
    /// The verb that takes a whole clause, if the world has words of its own that the grammar lacks.
    fn adopts(&self, _clause: &str) -> Option<Self::Verb> {
        None
    }
    /// Whether `word` is a verb of the world's own, here or anywhere.
    fn has_verb(&self, _word: &str) -> bool {
        false
    }
    /// Whether a server reads the commands, so that any word may have a meaning.
    fn is_remote(&self) -> bool {
        false
    }
    fn sort(&self, noun: Self::Noun) -> Sort;
    /// What `phrase` names, whether it is one of [`Quest::nouns`] or a name that the quest reads for itself.
    fn sort_of(&self, verb: Option<Self::Verb>, phrase: &str) -> Option<Sort> {
        self.nouns(verb, phrase).first().map(|&noun| self.sort(noun))
    }
    /// Whether a phrase that names a noun means all of them: "the coins".
    fn is_plural(&self, _phrase: &str) -> bool {
        false
    }
    /// Whether some words stand for a figure, as "sure" does for a stake.
    fn is_a_figure(&self, _words: &str) -> bool {
        false
    }
    /// What a character does on being spoken to. It changes nothing.
    fn answer(&self, _character: Self::Noun) -> Option<String> {
        None
    }
    /// The ways to finish `verb` that make sense here, best first.
    fn completions(&self, verb: Self::Verb) -> Vec<String>;
    /// One command that would work now.
    fn suggestion(&self) -> String;
    /// The suggestion, as the last sentence of a refusal.
    fn try_this(&self) -> String {
        format!("Try `{}`.", self.suggestion())
    }

    /// Whether `verb`, with nothing after it, only gives information.
    fn only_tells(&self, verb: Self::Verb) -> bool;
    fn cost(&self, command: &Command<Self>) -> Cost;
    /// What `command` would come to, to be shown while it is still being typed.
    fn preview(&self, _command: &Command<Self>) -> Option<Prose> {
        None
    }
    fn act(&mut self, command: &Command<Self>) -> Reply;
    /// The reply to `score`, if somebody else keeps it.
    fn ask_for_score(&mut self) -> Option<Reply> {
        None
    }
    fn abandon(&mut self) -> Reply;
}
