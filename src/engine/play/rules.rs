//! What a quest implements: [`Vocabulary`] for its words, and [`Rules`] for the game.
//!
//! With those it gets the prompt, saves, scores, replays, bots and every face. `quests/example.rs` is a whole quest.

use std::borrow::Cow;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::bot::Bot;
use super::deed::Deed;
use super::ending::{Ending, Tally};
use super::leg::Debrief;
use super::view::{Panes, View};
use crate::engine::prompt::{self, Cost, Reply, Sort, VerbTable};
use crate::engine::text::{Block, Prose};

/// A command in a quest's own verbs and nouns.
pub(crate) type Command<Q> = prompt::Command<<Q as Vocabulary>::Verb, <Q as Vocabulary>::Noun>;

/// What a command means: a free question about the game, or an act in it.
pub(crate) enum Intent<Look, Action> {
    Look(Look),
    Do(Action),
}

/// Every command takes one road: `intent` says what it means, `perform` changes the state and gives events, and
/// `narrate` tells of them.
pub(crate) trait Rules: Vocabulary + Send + Sized + 'static {
    /// All that changes in a game. It is the save.
    type State: Serialize + DeserializeOwned;
    type Look;
    type Action;
    type Refusal;
    type Event;
    /// One entry of `here` in JSON mode. It has at least `kind` and `distance`.
    type Thing: Clone + Send + Serialize;
    /// `status` in JSON mode.
    type Status: Clone + Send + Serialize;
    type Bot: Bot<Self::Thing, Self::Status>;

    /// Goes up whenever the same seed and commands could come to a different end.
    const VERSION: u32 = 1;
    /// What Left and Right type on an empty prompt.
    const ARROW_COMMANDS: Option<[&'static str; 2]> = None;

    fn state(&self) -> &Self::State;
    /// Whether this is a `rogue` level, with a grade, twists and a kit.
    fn is_rogue(&self) -> bool {
        false
    }
    /// Called before each typed line.
    fn begin_line(&mut self) {}
    /// A copy whose dice from now on come from `luck`. What has been dealt stays. Nothing, if a server keeps the game.
    fn fork(&self, luck: u64) -> Option<Self>;
    /// A fork that the player could not tell from this game, with whatever is unseen dealt again too. A quest that
    /// gives one has its moves judged in the review.
    fn redeal_unseen(&self, _luck: u64) -> Option<Self> {
        None
    }
    /// How many of its bot's commands a review may play. Slow commands call for fewer.
    fn review_budget(&self) -> u64 {
        0
    }

    /// Changes nothing, so the prompt can weigh a guess before it runs it.
    fn intent(&self, command: &Command<Self>) -> Result<Intent<Self::Look, Self::Action>, Self::Refusal>;
    fn cost(&self, _action: &Self::Action) -> Cost {
        Cost::Real
    }
    /// Builds no sentence.
    fn perform(&mut self, action: Self::Action) -> Vec<Self::Event>;
    /// Ends the run as abandoned.
    fn give_up(&mut self) -> Vec<Self::Event>;
    /// What is worth recording of an event. The engine records the ending itself.
    fn deed(&self, _event: &Self::Event) -> Option<Deed> {
        None
    }

    /// `command` is what led to the events.
    fn narrate(&self, events: &[Self::Event], command: &Command<Self>) -> Reply;
    /// Costs nothing. It may note what was looked at.
    fn look(&mut self, look: Self::Look) -> Reply;
    fn refuse(&self, refusal: Self::Refusal) -> Reply;
    /// What `command` would come to, to be shown while it is still being typed.
    fn preview(&self, _command: &Command<Self>) -> Option<Prose> {
        None
    }
    /// With [`prompt::Request::Scores`], it is preceded by the scores to beat.
    fn opening(&self) -> Reply;
    /// Where things stand, for a player who comes back.
    fn recap(&self) -> Reply {
        self.opening()
    }
    /// The reply to `score`, if a server keeps it.
    fn remote_score(&mut self) -> Option<Reply> {
        None
    }

    /// The description of the player's place, in a quest that does not give it at every arrival.
    fn description(&self) -> Vec<Block> {
        Vec::new()
    }

    /// How things stand before a move, for the review: "in Spooky with four pieces and no potion".
    fn situation(&self) -> String {
        format!("in {}", self.place())
    }
    /// What the player can't see, for the replay of a finished run.
    fn truth(&self) -> Option<String> {
        None
    }

    /// Whether the quest's own search, which knows all that is hidden, finds a way to win a game that has not begun.
    #[cfg(test)]
    fn is_proved_winnable(&self) -> bool {
        false
    }
    /// Only for a leg.
    fn debrief(&self) -> Option<Debrief> {
        None
    }

    fn place(&self) -> Cow<'_, str>;
    fn turn(&self) -> u32;
    fn tally(&self) -> Tally;
    fn ending(&self) -> Option<Ending>;
    fn view(&self) -> View<Self::Thing, Self::Status>;
    fn panes(&self) -> Panes {
        let inventory = self.view().inventory.into_iter().map(Prose::from).collect();
        Panes { inventory_title: "Inventory".to_owned(), inventory, ..Panes::default() }
    }
}

/// A quest's verbs and nouns. Every phrase is in the form that [`prompt::key`] gives.
pub(crate) trait Vocabulary {
    type Verb: Copy + PartialEq + 'static;
    type Noun: Copy + PartialEq + Send;

    /// Whether a server reads the commands, so that any word may have a meaning.
    const IS_REMOTE: bool = false;

    fn verbs() -> &'static VerbTable<Self::Verb>;
    /// The aim of the game, for the top of `help`.
    fn goal(&self) -> String;
    /// What `phrase` names, of the things that the player knows. Several make a question.
    fn nouns(&self, verb: Option<Self::Verb>, phrase: &str) -> Vec<Self::Noun>;
    /// A phrase that names `noun`, as the player would type it.
    fn name(&self, noun: Self::Noun) -> String;
    /// One command that would work now.
    fn suggestion(&self) -> String;

    /// The suggestion, as the last sentence of a refusal.
    fn try_this(&self) -> String {
        format!("Try `{}`.", self.suggestion())
    }
    /// The most words in any phrase that [`Vocabulary::nouns`] knows.
    fn longest_noun(&self) -> usize {
        1
    }
    /// The words of nouns that a slip of the fingers might have meant.
    fn vocabulary(&self) -> Vec<&str> {
        Vec::new()
    }
    /// What can be examined here but not used: some words, any of which gets the text beside them.
    fn scenery(&self) -> Vec<(String, String)> {
        Vec::new()
    }
    /// The ways to finish `verb` that make sense here, best first.
    fn completions(&self, _verb: Self::Verb) -> Vec<String> {
        Vec::new()
    }
    /// What a line means that is only this noun.
    fn verb_for(&self, _noun: Self::Noun) -> Self::Verb {
        Self::verbs().verb(Self::verbs().grammar.examine)
    }
    fn sort(&self, _noun: Self::Noun) -> Sort {
        Sort::Thing
    }
    /// What `phrase` names, whether it is one of [`Vocabulary::nouns`] or a name that the quest reads for itself.
    fn sort_of(&self, verb: Option<Self::Verb>, phrase: &str) -> Option<Sort> {
        self.nouns(verb, phrase).first().map(|&noun| self.sort(noun))
    }
    /// The verb that takes a whole clause, if the world has words of its own that the grammar lacks.
    fn adopts(&self, _clause: &str) -> Option<Self::Verb> {
        None
    }
    /// Whether `word` is a verb of the world's own, here or anywhere.
    fn has_verb(&self, _word: &str) -> bool {
        false
    }
    /// For a word of the prompt's that the world may need too, the verb that takes its clause as it was typed. The
    /// prompt keeps the word when it stands alone, or names a help topic.
    fn shares(&self, _word: &str) -> Option<Self::Verb> {
        None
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
}
