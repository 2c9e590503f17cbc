//! A game of any quest, as the rest of the program sees it.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::deed::Deed;
use super::ending::{Ending, Outcome, Tally};
use super::view::{JsonView, Panes};
use crate::engine::prompt::{Quest, Reply};

/// Only the adapter implements this. Most of it is explained in [`super::rules::Rules`].
pub(crate) trait Game: Quest + Send {
    fn opening(&self) -> Reply;
    fn recap(&self) -> Reply;
    fn place(&self) -> Cow<'_, str>;
    fn level(&self) -> &str;
    fn tally(&self) -> Tally;
    fn ending(&self) -> Option<Ending>;
    fn outcome(&self) -> Option<Outcome> {
        self.ending().map(|ending| ending.outcome)
    }
    fn view(&self) -> JsonView;
    fn panes(&self) -> Panes;
    fn arrow_commands(&self) -> Option<[&'static str; 2]>;
    fn save(&self) -> serde_json::Result<Box<RawValue>>;
    /// Any bot goes with it.
    fn fork(&self, luck: u64) -> Option<Box<dyn Game>>;
    fn redeal_unseen(&self, luck: u64) -> Option<Box<dyn Game>>;
    fn review_budget(&self) -> u64;
    fn situation(&self) -> String;
    fn truth(&self) -> Option<String>;

    fn begin_line(&mut self);
    /// Ends a line, and gives its deeds. Any bot observes the reply.
    fn end_line(&mut self, typed: Option<&str>, reply: &Reply, offer: Option<&str>) -> Vec<Deed>;
    /// The styles of bot that can play this level.
    fn bots(&self) -> Vec<&'static str>;
    /// `style` is one of [`Game::bots`].
    fn add_bot(&mut self, style: &str);
    fn ask_bot(&mut self) -> Option<String>;
    fn bots_aim(&self) -> Option<String>;
    /// From now on, acts have no prose and no deeds, unless the bot reads prose. Says whether that is so.
    fn silence(&mut self) -> bool;
}
