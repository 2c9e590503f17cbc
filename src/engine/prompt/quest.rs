//! What the prompt asks of a quest. Quests do not implement this: the adapter does, from their `Vocabulary` and
//! `Rules`, where each question is explained.

use super::command::{Command, NounId, VerbId};
use super::grammar::Grammar;
use super::reply::Reply;
use crate::engine::text::Prose;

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

pub(crate) trait Quest {
    fn grammar(&self) -> &'static Grammar;
    fn goal(&self) -> String;
    fn nouns(&self, verb: Option<VerbId>, phrase: &str) -> Vec<NounId>;
    fn longest_noun(&self) -> usize;
    fn name(&self, noun: NounId) -> String;
    fn vocabulary(&self) -> Vec<&str>;
    fn scenery(&self) -> Vec<(String, String)>;
    fn verb_for(&self, noun: NounId) -> VerbId;
    fn adopts(&self, clause: &str) -> Option<VerbId>;
    fn has_verb(&self, word: &str) -> bool;
    fn shares(&self, word: &str) -> Option<VerbId>;
    fn is_remote(&self) -> bool;
    fn sort(&self, noun: NounId) -> Sort;
    fn sort_of(&self, verb: Option<VerbId>, phrase: &str) -> Option<Sort>;
    fn is_plural(&self, phrase: &str) -> bool;
    fn is_a_figure(&self, words: &str) -> bool;
    fn answer(&self, character: NounId) -> Option<String>;
    fn completions(&self, verb: VerbId) -> Vec<String>;
    fn suggestion(&self) -> String;
    fn try_this(&self) -> String;

    fn turn(&self) -> u32;
    fn is_over(&self) -> bool;
    /// Whether `verb`, with nothing after it, only gives information.
    fn only_tells(&self, verb: VerbId) -> bool;
    fn cost(&self, command: &Command) -> Cost;
    fn preview(&self, command: &Command) -> Option<Prose>;
    fn act(&mut self, command: &Command) -> Reply;
    /// The reply to `score`.
    fn tell_score(&mut self) -> Reply;
    fn abandon(&mut self) -> Reply;
    /// A sentence about a way to give up that costs less than abandoning the run, if there is one.
    fn milder_way_out(&self) -> Option<&'static str> {
        None
    }
}
