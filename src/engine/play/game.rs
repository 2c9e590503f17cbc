//! A game of any quest, as the rest of the program sees it.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::deed::Deed;
use super::ending::{Ending, Outcome, Tally};
use super::leg::Debrief;
use super::view::{JsonView, Panes};
use crate::engine::prompt::{Quest, Reply};
use crate::engine::text::Block;

/// The adapter implements this, and so does a game that is made of legs. Most of it is explained in [`super::rules::Rules`].
pub(crate) trait Game: Quest + Send {
    fn opening(&self) -> Reply;
    fn recap(&self) -> Reply;
    fn place(&self) -> Cow<'_, str>;
    fn description(&self) -> Vec<Block>;
    fn level(&self) -> &str;
    fn tally(&self) -> Tally;
    fn ending(&self) -> Option<Ending>;
    fn outcome(&self) -> Option<Outcome> {
        self.ending().map(|ending| ending.outcome)
    }
    /// The status bar in words, and how the score adds up.
    fn standing(&self) -> Reply {
        let status: Vec<String> = self.panes().status.iter().map(|part| part.text().to_owned()).collect();
        let figures = if status.is_empty() { String::new() } else { format!(": {}", status.join(", ")) };
        let standing = format!("Turn {}. {}{figures}. Playing on {}.", self.turn(), self.place(), self.level());
        Reply::of(vec![Block::prose(standing), self.tally().block()])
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
    #[cfg(test)]
    fn is_proved_winnable(&self) -> bool;
    fn debrief(&self) -> Option<Debrief>;
    /// The leg that is being played, in a game that is made of them.
    fn leg(&self) -> Option<&dyn Game> {
        None
    }

    fn begin_line(&mut self);
    /// Any bot observes the reply.
    fn end_line(&mut self, typed: Option<&str>, reply: &Reply, offer: Option<&str>);
    /// Those done since it was last called.
    fn take_deeds(&mut self) -> Vec<Deed>;
    /// The styles of bot that can play this level.
    fn bots(&self) -> Vec<&'static str>;
    /// `style` is one of [`Game::bots`].
    fn add_bot(&mut self, style: &str);
    fn ask_bot(&mut self) -> Option<String>;
    fn bots_aim(&self) -> Option<String>;
    /// From now on, acts have no prose and no deeds, unless the bot reads prose. Says whether that is so.
    fn silence(&mut self) -> bool;
}
