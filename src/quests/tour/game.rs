//! A tour as one [`Game`]. Whoever has the adventurer, the town or a leg, is asked for the words and does the acts.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::state::State;
use super::tables::Tour;
use super::verbs::{IN_A_LEG, TABLE};
use super::{LEVEL, Town};
use crate::engine::play::{Adapter, CAREFUL, Debrief, Deed, Ending, Game, JsonView, Panes, Setup, Tally};
use crate::engine::prompt::{Command, Cost, Grammar, NounId, Quest, Reply, Sort, VerbId};
use crate::engine::text::{Block, Prose};

/// The risk of death, in hundredths, at which `hint` and the bots give up a job, and at which they give up the trial.
const TOO_RISKY: [i64; 2] = [15, 70];

/// The save. The town and the leg are written together, so a leg can't be both paid and still open.
#[derive(Serialize, Deserialize)]
struct Saved<'a> {
    town: Cow<'a, State>,
    leg: Option<Box<RawValue>>,
}

pub(super) struct TourGame {
    pub(super) town: Adapter<Town>,
    /// That of the leg, with the tour's own verbs; or else the town's.
    grammar: &'static Grammar,
    /// The style of any bot.
    style: Option<String>,
    /// Those of this line.
    deeds: Vec<Deed>,
}

/// There is one for each quest, made when it is first needed and kept for good.
fn with_the_tours_verbs(leg: &'static Grammar, idle: &'static [&'static str]) -> &'static Grammar {
    static MADE: Mutex<Vec<[&Grammar; 2]>> = Mutex::new(Vec::new());
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some([_, joined]) = made.iter().find(|[own, _]| std::ptr::eq(*own, leg)) {
        return joined;
    }
    let joined = Box::leak(Box::new(leg.within(&TABLE.grammar, IN_A_LEG, idle)));
    made.push([leg, joined]);
    joined
}

impl TourGame {
    pub(super) fn new(tour: Arc<Tour>, setup: &Setup, saved: Option<&str>) -> Result<Self, String> {
        let saved: Option<Saved> = saved.map(serde_json::from_str).transpose().map_err(|error| error.to_string())?;
        let saved = saved.as_ref().map(|it| (it.town.clone().into_owned(), it.leg.as_deref().map(RawValue::get)));
        let town = Adapter::new(Town::new(tour, setup, saved)?, LEVEL);
        let mut game = Self { town, grammar: &TABLE.grammar, style: None, deeds: Vec::new() };
        game.follow_the_leg();
        Ok(game)
    }

    /// Whoever has the adventurer.
    fn part(&self) -> &dyn Game {
        self.town.rules.leg.as_deref().unwrap_or(&self.town)
    }

    fn part_mut(&mut self) -> &mut dyn Game {
        match self.town.rules.leg {
            Some(ref mut leg) => leg.as_mut(),
            None => &mut self.town,
        }
    }

    /// Whoever a verb belongs to, and their number for it.
    fn owner(&self, verb: VerbId) -> (&dyn Game, VerbId) {
        verb.outer().map_or((self.part(), verb), |verb| (&self.town, verb))
    }

    /// Called when a leg has begun or ended.
    fn follow_the_leg(&mut self) {
        let town = &mut self.town.rules;
        self.grammar = &TABLE.grammar;
        if let (Some(leg), Some(posting)) = (&mut town.leg, town.state.taken) {
            self.grammar = with_the_tours_verbs(leg.grammar(), town.tour.legs_of(posting.job).info.idle_verbs);
            if let Some(style) = self.style.as_deref() {
                leg.add_bot(if leg.bots().contains(&style) && matches!(style, "reckless" | "hint") {
                    style
                } else {
                    CAREFUL
                });
            }
        }
    }

    /// Does something in town, which may begin a leg or end one.
    fn in_town(&mut self, act: impl FnOnce(&mut Adapter<Town>) -> Reply) -> Reply {
        let (taken, reply) = (self.town.rules.state.taken, act(&mut self.town));
        self.deeds.extend(self.town.take_deeds());
        if self.town.rules.state.taken != taken {
            self.follow_the_leg();
        }
        reply
    }

    /// The command that gives the leg up, if playing on is likely to kill.
    fn way_out(&self) -> Option<&'static str> {
        let town = &self.town.rules;
        let is_last = town.is_the_trial_next();
        (town.risk() >= TOO_RISKY[usize::from(is_last)]).then_some(if is_last { "leave job!" } else { "leave job" })
    }
}

/// Hands each of these methods to `$to`.
macro_rules! forward {
    ($to:ident: $(fn $name:ident(&self $(, $argument:ident: $type:ty)*) -> $result:ty;)+) => {
        $(fn $name(&self $(, $argument: $type)*) -> $result { self.$to().$name($($argument),*) })+
    };
}

impl TourGame {
    fn whole(&self) -> &dyn Game {
        &self.town
    }
}

impl Quest for TourGame {
    forward! { part:
        fn goal(&self) -> String;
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
        fn is_plural(&self, phrase: &str) -> bool;
        fn is_a_figure(&self, words: &str) -> bool;
        fn answer(&self, character: NounId) -> Option<String>;
        fn suggestion(&self) -> String;
        fn try_this(&self) -> String;
    }
    forward! { whole:
        fn turn(&self) -> u32;
        fn is_over(&self) -> bool;
    }

    fn grammar(&self) -> &'static Grammar {
        self.grammar
    }

    /// The verbs that the tour lends to a leg take no nouns.
    fn nouns(&self, verb: Option<VerbId>, phrase: &str) -> Vec<NounId> {
        self.part().nouns(verb.filter(|verb| verb.outer().is_none()), phrase)
    }

    fn sort_of(&self, verb: Option<VerbId>, phrase: &str) -> Option<Sort> {
        self.part().sort_of(verb.filter(|verb| verb.outer().is_none()), phrase)
    }

    fn completions(&self, verb: VerbId) -> Vec<String> {
        let (owner, verb) = self.owner(verb);
        owner.completions(verb)
    }

    fn only_tells(&self, verb: VerbId) -> bool {
        let (owner, verb) = self.owner(verb);
        owner.only_tells(verb)
    }

    fn cost(&self, command: &Command) -> Cost {
        command.lent().map_or_else(|| self.part().cost(command), |command| self.town.cost(&command))
    }

    fn preview(&self, command: &Command) -> Option<Prose> {
        command.verb.outer().is_none().then(|| self.part().preview(command))?
    }

    fn act(&mut self, command: &Command) -> Reply {
        let lent = command.lent();
        let Some(leg) = self.town.rules.leg.as_mut().filter(|_| lent.is_none()) else {
            return self.in_town(|town| town.act(lent.as_ref().unwrap_or(command)));
        };
        let mut reply = leg.act(command);
        self.deeds.extend(leg.take_deeds().into_iter().filter(|deed| !matches!(deed, Deed::Ended { .. })));
        if leg.is_over() {
            reply.blocks.push(Block::gap());
            reply.append(self.in_town(|town| town.happen(Town::come_back)));
        } else if (reply.acted || (reply.refused && reply.question.is_none()) || self.grammar.is_a_hint(command.verb))
            && let Some(way_out) = self.way_out()
        {
            reply.blocks.push(Block::prose(format!("You can still get out alive, by `{way_out}`, but with no pay.")));
            return reply.offering_warily(way_out);
        }
        reply
    }

    fn tell_score(&mut self) -> Reply {
        self.standing()
    }

    fn abandon(&mut self) -> Reply {
        self.in_town(Adapter::abandon)
    }

    fn milder_way_out(&self) -> Option<&'static str> {
        let town = &self.town.rules;
        town.state.kit?;
        Some(match (town.leg.is_some(), town.is_the_trial_next()) {
            (false, _) => "`retire!` ends the tour, and you keep your whole score.",
            (true, false) => "`leave job` gives up only this job.",
            (true, true) => "`leave job!` ends the tour, and you keep what your earlier jobs scored.",
        })
    }
}

impl Game for TourGame {
    forward! { whole:
        fn opening(&self) -> Reply;
        fn recap(&self) -> Reply;
        fn place(&self) -> Cow<'_, str>;
        fn level(&self) -> &str;
        fn tally(&self) -> Tally;
        fn ending(&self) -> Option<Ending>;
        fn panes(&self) -> Panes;
        fn review_budget(&self) -> u64;
        fn truth(&self) -> Option<String>;
        fn debrief(&self) -> Option<Debrief>;
        fn bots(&self) -> Vec<&'static str>;
        fn redeal_unseen(&self, luck: u64) -> Option<Box<dyn Game>>;
    }
    forward! { part:
        fn arrow_commands(&self) -> Option<[&'static str; 2]>;
        fn situation(&self) -> String;
        fn description(&self) -> Vec<Block>;
        fn bots_aim(&self) -> Option<String>;
    }

    #[cfg(test)]
    forward! { part:
        fn is_proved_winnable(&self) -> bool;
    }

    fn leg(&self) -> Option<&dyn Game> {
        self.town.rules.leg.as_deref()
    }

    fn view(&self) -> JsonView {
        self.part().view().within(&self.town.rules.standing())
    }

    fn save(&self) -> serde_json::Result<Box<RawValue>> {
        let leg = self.leg().map(Game::save).transpose()?;
        to_raw_value(&Saved { town: Cow::Borrowed(&self.town.rules.state), leg })
    }

    fn fork(&self, luck: u64) -> Option<Box<dyn Game>> {
        let town = self.town.with_rules(crate::engine::play::Rules::fork(&self.town.rules, luck)?);
        Some(Box::new(Self { town, grammar: self.grammar, style: self.style.clone(), deeds: Vec::new() }))
    }

    fn begin_line(&mut self) {
        self.part_mut().begin_line();
    }

    fn end_line(&mut self, typed: Option<&str>, reply: &Reply, offer: Option<&str>) {
        self.part_mut().end_line(typed, reply, offer);
    }

    fn take_deeds(&mut self) -> Vec<Deed> {
        std::mem::take(&mut self.deeds)
    }

    fn add_bot(&mut self, style: &str) {
        self.town.add_bot(style);
        self.style = Some(style.to_owned());
        self.follow_the_leg();
    }

    fn ask_bot(&mut self) -> Option<String> {
        let is_prudent = self.style.as_deref()? != "reckless";
        self.way_out().filter(|_| is_prudent).map(str::to_owned).or_else(|| self.part_mut().ask_bot())
    }

    fn silence(&mut self) -> bool {
        self.part_mut().silence()
    }
}
