//! Makes any quest's [`Rules`] into a [`Game`]. This is the only code that is compiled once for each quest.

use std::borrow::Cow;
use std::cell::RefCell;

use serde_json::value::RawValue;

use super::bot::{Bot as _, Observation};
use super::deed::Deed;
use super::ending::{Ending, Tally};
use super::game::Game;
use super::leg::Debrief;
use super::rules::{self, Intent, Rules};
use super::view::{JsonView, Panes, View};
use crate::engine::prompt::{Command, Cost, Grammar, NounId, Quest, Reply, Sort, VerbId};
use crate::engine::text::{Block, Prose};

pub(crate) struct Adapter<R: Rules> {
    pub(crate) rules: R,
    level: String,
    /// The nouns that the prompt has been told of during this line. A [`NounId`] is a place in it.
    nouns: RefCell<Vec<R::Noun>>,
    /// Those of this line.
    deeds: Vec<Deed>,
    bot: Option<R::Bot>,
    /// What the bot observed last.
    latest: Option<Observation<R::Thing, R::Status>>,
    /// See [`Game::silence`].
    is_silent: bool,
}

pub(crate) fn into_game<R: Rules>(rules: R, level: &str) -> Box<dyn Game> {
    Box::new(Adapter::new(rules, level))
}

/// A quest's styles of bot, with or without those that play only a `rogue` level.
pub(super) fn styles<R: Rules>(with_rogue: bool) -> Vec<&'static str> {
    [R::Bot::STYLES, if with_rogue { R::Bot::ROGUE_STYLES } else { &[] }].concat()
}

impl<R: Rules> Adapter<R> {
    pub(crate) fn new(rules: R, level: &str) -> Self {
        let (level, nouns) = (level.to_owned(), RefCell::default());
        Self { rules, level, nouns, deeds: Vec::new(), bot: None, latest: None, is_silent: false }
    }

    /// Another game, with a copy of this one's bot.
    pub(crate) fn with_rules(&self, rules: R) -> Self {
        Self { bot: self.bot.clone(), latest: self.latest.clone(), ..Self::new(rules, &self.level) }
    }

    /// Does something that no command asked for.
    pub(crate) fn happen(&mut self, action: impl FnOnce(&mut R) -> Vec<R::Event>) -> Reply {
        let events = action(&mut self.rules);
        self.record_and_narrate(&events, &self.typed(&Command::bare(self.grammar().view)))
    }

    fn noun(&self, id: NounId) -> R::Noun {
        self.nouns.borrow()[id.0]
    }

    fn id_of(&self, noun: R::Noun) -> NounId {
        let mut nouns = self.nouns.borrow_mut();
        NounId(nouns.iter().position(|&known| known == noun).unwrap_or_else(|| {
            nouns.push(noun);
            nouns.len() - 1
        }))
    }

    fn typed(&self, command: &Command) -> rules::Command<R> {
        command.convert(R::verbs().verb(command.verb), |id| self.noun(id))
    }

    fn record_and_narrate(&mut self, events: &[R::Event], command: &rules::Command<R>) -> Reply {
        if self.is_silent {
            return Reply { acted: true, ..Reply::default() };
        }
        self.deeds.extend(events.iter().filter_map(|event| self.rules.deed(event)));
        self.deeds.extend(self.rules.ending().map(Deed::from));
        self.rules.narrate(events, command)
    }
}

impl<R: Rules> Quest for Adapter<R> {
    fn act(&mut self, command: &Command) -> Reply {
        let command = self.typed(command);
        match self.rules.intent(&command) {
            Ok(Intent::Look(look)) => self.rules.look(look),
            Ok(Intent::Do(action)) => {
                let events = self.rules.perform(action);
                self.record_and_narrate(&events, &command)
            }
            Err(refusal) => self.rules.refuse(refusal),
        }
    }

    fn abandon(&mut self) -> Reply {
        self.happen(R::give_up)
    }

    fn cost(&self, command: &Command) -> Cost {
        match self.rules.intent(&self.typed(command)) {
            Ok(Intent::Do(action)) => self.rules.cost(&action),
            Ok(Intent::Look(_)) | Err(_) => Cost::Nothing,
        }
    }

    fn only_tells(&self, verb: VerbId) -> bool {
        matches!(self.rules.intent(&self.typed(&Command::bare(verb))), Ok(Intent::Look(_)))
    }

    fn tell_score(&mut self) -> Reply {
        self.rules.remote_score().unwrap_or_else(|| self.standing())
    }

    fn grammar(&self) -> &'static Grammar {
        &R::verbs().grammar
    }

    fn goal(&self) -> String {
        self.rules.goal()
    }

    fn nouns(&self, verb: Option<VerbId>, phrase: &str) -> Vec<NounId> {
        self.rules.nouns(verb.map(|id| R::verbs().verb(id)), phrase).into_iter().map(|noun| self.id_of(noun)).collect()
    }

    fn longest_noun(&self) -> usize {
        self.rules.longest_noun()
    }

    fn name(&self, noun: NounId) -> String {
        self.rules.name(self.noun(noun))
    }

    fn vocabulary(&self) -> Vec<&str> {
        self.rules.vocabulary()
    }

    fn scenery(&self) -> Vec<(String, String)> {
        self.rules.scenery()
    }

    fn verb_for(&self, noun: NounId) -> VerbId {
        R::verbs().id(self.rules.verb_for(self.noun(noun)))
    }

    fn adopts(&self, clause: &str) -> Option<VerbId> {
        self.rules.adopts(clause).map(|verb| R::verbs().id(verb))
    }

    fn has_verb(&self, word: &str) -> bool {
        self.rules.has_verb(word)
    }

    fn shares(&self, word: &str) -> Option<VerbId> {
        self.rules.shares(word).map(|verb| R::verbs().id(verb))
    }

    fn is_remote(&self) -> bool {
        R::IS_REMOTE
    }

    fn sort(&self, noun: NounId) -> Sort {
        self.rules.sort(self.noun(noun))
    }

    fn sort_of(&self, verb: Option<VerbId>, phrase: &str) -> Option<Sort> {
        self.rules.sort_of(verb.map(|id| R::verbs().verb(id)), phrase)
    }

    fn is_plural(&self, phrase: &str) -> bool {
        self.rules.is_plural(phrase)
    }

    fn is_a_figure(&self, words: &str) -> bool {
        self.rules.is_a_figure(words)
    }

    fn answer(&self, character: NounId) -> Option<String> {
        self.rules.answer(self.noun(character))
    }

    fn completions(&self, verb: VerbId) -> Vec<String> {
        self.rules.completions(R::verbs().verb(verb))
    }

    fn suggestion(&self) -> String {
        self.rules.suggestion()
    }

    fn try_this(&self) -> String {
        self.rules.try_this()
    }

    fn turn(&self) -> u32 {
        self.rules.turn()
    }

    fn is_over(&self) -> bool {
        self.rules.ending().is_some()
    }

    fn preview(&self, command: &Command) -> Option<Prose> {
        self.rules.preview(&self.typed(command))
    }
}

impl<R: Rules> Game for Adapter<R> {
    fn begin_line(&mut self) {
        self.rules.begin_line();
    }

    fn end_line(&mut self, typed: Option<&str>, reply: &Reply, offer: Option<&str>) {
        if let Some(bot) = &mut self.bot {
            let View { inventory, here, status } = self.rules.view();
            bot.observe(self.latest.insert(Observation {
                typed: typed.unwrap_or_default().to_owned(),
                blocks: reply.blocks.clone(),
                ok: !reply.refused,
                offer: offer.map(str::to_owned),
                turn: self.rules.turn(),
                place: self.rules.place().into_owned(),
                inventory,
                here,
                status,
            }));
        }
        self.nouns.get_mut().clear();
    }

    fn take_deeds(&mut self) -> Vec<Deed> {
        std::mem::take(&mut self.deeds)
    }

    fn bots(&self) -> Vec<&'static str> {
        styles::<R>(self.rules.is_rogue())
    }

    fn add_bot(&mut self, style: &str) {
        self.bot = Some(R::Bot::new(style));
    }

    fn ask_bot(&mut self) -> Option<String> {
        Some(self.bot.as_mut()?.choose(self.latest.as_ref()?))
    }

    fn bots_aim(&self) -> Option<String> {
        self.bot.as_ref()?.aim(self.latest.as_ref()?)
    }

    fn silence(&mut self) -> bool {
        self.is_silent = !R::Bot::READS_PROSE;
        self.is_silent
    }

    fn fork(&self, luck: u64) -> Option<Box<dyn Game>> {
        Some(Box::new(self.with_rules(self.rules.fork(luck)?)))
    }

    fn redeal_unseen(&self, luck: u64) -> Option<Box<dyn Game>> {
        Some(Box::new(self.with_rules(self.rules.redeal_unseen(luck)?)))
    }

    fn review_budget(&self) -> u64 {
        self.rules.review_budget()
    }

    fn situation(&self) -> String {
        self.rules.situation()
    }

    fn truth(&self) -> Option<String> {
        self.rules.truth()
    }

    #[cfg(test)]
    fn is_proved_winnable(&self) -> bool {
        self.rules.is_proved_winnable()
    }

    fn debrief(&self) -> Option<Debrief> {
        self.rules.debrief()
    }

    fn opening(&self) -> Reply {
        self.rules.opening()
    }

    fn recap(&self) -> Reply {
        self.rules.recap()
    }

    fn place(&self) -> Cow<'_, str> {
        self.rules.place()
    }

    fn description(&self) -> Vec<Block> {
        self.rules.description()
    }

    fn level(&self) -> &str {
        &self.level
    }

    fn tally(&self) -> Tally {
        self.rules.tally()
    }

    fn ending(&self) -> Option<Ending> {
        self.rules.ending()
    }

    fn view(&self) -> JsonView {
        self.rules.view().into_json()
    }

    fn panes(&self) -> Panes {
        self.rules.panes()
    }

    fn arrow_commands(&self) -> Option<[&'static str; 2]> {
        R::ARROW_COMMANDS
    }

    fn save(&self) -> serde_json::Result<Box<RawValue>> {
        serde_json::value::to_raw_value(self.rules.state())
    }
}
