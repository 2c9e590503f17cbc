//! A realm for one player, with its hub and domains in this process. It carries their messages,
//! counts the turns, and gives the one hint that takes more than one domain to know.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Realm;
use super::client::{GOAL, Link, reply_of};
use super::domain::{Hint, Host, Visit};
use super::hub::{Hub, Note, Order, Remark, Traveller};
use super::leg::Leg;
use super::markup::escape;
use super::naming::has_word;
use super::protocol::{Answer, FINISHED, INVENTORY, Query, secrets_in};
use super::score::STEP_COST;
use super::view::Standing;
use crate::engine::play::{Debrief, Deed, Ending, Outcome, Setup, Tally};

use crate::engine::prompt::{Cost, Reply, Sort, key};
use crate::engine::text::{Block, Tone};

/// The log keeps every note; the save, only the latest.
const NOTES_KEPT: usize = 20;
const FIRST_STEPS: &str = "`look` at things for clues, `go` by any way, and `take` what you can.";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) traveller: Traveller,
    pub(super) visits: Vec<Visit>,
    turn: u32,
    pub(super) notes: Vec<Note>,
    /// Whether `hint` has just said that there is no more to do in this domain.
    told_to_leave: bool,
    pub(super) fate: Option<Outcome>,
}

#[derive(Clone)]
pub(super) struct LocalLink {
    pub(super) realm: Arc<Realm>,
    pub(super) hub: Arc<Hub>,
    pub(super) hosts: Arc<[Host]>,
    pub(super) leg: Option<Leg>,
    pub(super) state: State,
    /// Those of the command that is being answered.
    deeds: Vec<Deed>,
}

impl LocalLink {
    pub(super) fn new(realm: Arc<Realm>, setup: &Setup, saved: Option<State>) -> Result<Self, String> {
        setup.expect_no_counts()?;
        Self::dealt(realm, setup.seed, None, saved)
    }

    pub(super) fn dealt(realm: Arc<Realm>, seed: u64, leg: Option<Leg>, saved: Option<State>) -> Result<Self, String> {
        let mut hub = Hub::default();
        let host = |domain: &Arc<super::Domain>| Host::new(Arc::clone(domain), &hub.register(domain.registration()));
        let hosts: Vec<Host> = realm.domains.iter().filter_map(host).collect();
        hub.deal(seed);
        let is_new = saved.is_none();
        let state = saved.unwrap_or_else(|| State { visits: vec![Visit::default(); hosts.len()], ..State::default() });
        let fits =
            state.visits.len() == hosts.len() && hosts.iter().zip(&state.visits).all(|(host, visit)| host.knows(visit));
        if !fits || !hub.knows(&state.traveller) || state.notes.iter().any(|note| note.domain >= hosts.len()) {
            return Err("its state does not fit its realm".to_owned());
        }
        let mut game = Self { realm, hub: hub.into(), hosts: hosts.into(), leg, state, deeds: Vec::new() };
        if is_new {
            game.hub.travel(&mut game.state.traveller, 0);
            game.arrive(0, "login");
        }
        Ok(game)
    }

    fn here(&self) -> (&Host, &Visit) {
        (&self.hosts[self.state.traveller.domain], &self.state.visits[self.state.traveller.domain])
    }

    fn arrive(&mut self, to: usize, from: &str) {
        self.hosts[to].arrive(&mut self.state.visits[to], self.hub.arrival(&self.state.traveller, from));
    }

    pub(super) fn score_in(&self, domain: usize) -> u32 {
        self.state.traveller.scores.get(&domain).copied().unwrap_or(0)
    }

    /// Nudges and steps, in the domain that the player is in.
    pub(super) fn hints_given(&self) -> i64 {
        i64::from(self.here().1.nudges_given) + i64::from(self.here().1.steps_given)
    }

    pub(super) fn wrong_tries(&self) -> i64 {
        self.here().1.wrong_tries.into()
    }

    fn finished(&self) -> usize {
        (0..self.realm.to_finish).filter(|&domain| self.score_in(domain) >= FINISHED).count()
    }

    fn look(&self) -> Reply {
        let (host, visit) = self.here();
        reply_of(&host.command(&mut visit.clone(), &["look".to_owned()]))
    }

    /// A domain can only say that the next step is elsewhere. The realm can say where.
    fn hint_elsewhere(&mut self, answer: Answer) -> Answer {
        let has_work = |&domain: &usize| {
            let (mut traveller, mut visit) = (self.state.traveller.clone(), self.state.visits[domain].clone());
            self.hub.travel(&mut traveller, domain);
            self.hosts[domain].arrive(&mut visit, self.hub.arrival(&traveller, "direct"));
            self.hosts[domain].has_work(&visit)
        };
        let Some(to) = (0..self.hosts.len()).find(has_work) else { return answer };
        if std::mem::replace(&mut self.state.told_to_leave, true) {
            let journey = format!("journey {}", to + 1);
            let words = format!("There is more to do in {}: <code>{journey}</code>.", escape(&self.hub.title(to)));
            return Answer::say(words).offering(journey);
        }
        Answer::say(format!(
            "{}\n<em>To be told where to go, ask for another</em> <code>hint</code><em>.</em>",
            answer.markup
        ))
        .offering("hint")
    }
}

impl Link for LocalLink {
    type State = State;

    const IS_REMOTE: bool = false;

    fn cost(&self, words: &[String]) -> Cost {
        let (host, visit) = self.here();
        // In a leg, even a nudge has a price.
        if self.leg.is_some_and(|leg| leg.hint > 0) && words == ["hint"] { Cost::Real } else { host.cost(visit, words) }
    }

    fn has_verb(&self, word: &str) -> bool {
        self.realm.lexicon().has_verb(word)
    }

    fn sort_of(&self, phrase: &str) -> Option<Sort> {
        self.realm.lexicon().sort_of(phrase)
    }

    fn held_as(&self, word: &str) -> Option<String> {
        if word == "it" {
            return self.here().1.it().map(str::to_owned);
        }
        let held: Vec<String> = self.standing().inventory.into_iter().map(|(name, _)| name).collect();
        let is_its_own_name = held.iter().any(|name| has_word(&key(name), word));
        let mut names = self.realm.domains.iter().flat_map(|domain| domain.items_nicknamed(word));
        names.find(|name| !is_its_own_name && held.iter().any(|held| held == name)).map(str::to_owned)
    }

    fn ask_hub(&mut self, words: &[String]) -> Answer {
        let State { traveller, visits, notes, .. } = &mut self.state;
        let here = traveller.domain;
        match self.hub.command(traveller, words) {
            Order::Reply(answer) => answer,
            Order::Journey { to, from } => {
                let told = self.hub.journey_to(traveller, to);
                visits[here].depart();
                self.arrive(to, from);
                Answer::done(told)
            }
            Order::Drop(items) => {
                for (&id, item) in items.iter().filter_map(|id| Some((id, self.hub.item(*id)?))) {
                    traveller.drop_at(id, self.hosts[here].dropped(&mut visits[here], item.clone()));
                }
                Answer::done(self.hub.tell_dropped(&items))
            }
            Order::Keep(note) => {
                let (domain, text) = (self.hub.title(here), note.text.clone());
                self.deeds.push(if note.kind == Remark::Praise {
                    Deed::Praised { domain, text }
                } else {
                    Deed::Reported { domain, text }
                });
                notes.drain(..notes.len().saturating_sub(NOTES_KEPT - 1));
                notes.push(note.clone());
                note.thanks()
            }
        }
    }

    fn ask_domain(&mut self, words: &[String]) -> Answer {
        let (here, before) = (self.state.traveller.domain, self.score_in(self.state.traveller.domain));
        let (host, visit) = (&self.hosts[here], &mut self.state.visits[here]);
        if visit.is_in_doubt() {
            host.confirm(visit, &self.hub.query(&self.state.traveller, here, Query::Location(INVENTORY.into())));
        }
        if words == ["hint"] {
            return match host.hint(visit) {
                hint @ Hint::Nudge(_) => {
                    let cost = self.leg.map_or(STEP_COST, |leg| leg.hint);
                    Answer::say(format!("{} <em>That costs {cost} points.</em>", hint.answer().markup)).offering("hint")
                }
                hint @ (Hint::Finished | Hint::Elsewhere) => self.hint_elsewhere(hint.answer()),
                hint => hint.answer(),
            };
        }
        let answer = host.command(visit, words);
        for call in std::mem::take(&mut visit.owed) {
            if self.hub.record(&mut self.state.traveller, here, call.clone()).is_err() {
                host.denied(visit, &call);
            }
        }

        let after = self.score_in(here);
        self.deeds.extend(
            (secrets_in(after) > secrets_in(before)).then(|| Deed::FoundSecret { domain: self.hub.title(here) }),
        );
        self.deeds.extend(
            (after >= FINISHED && before < FINISHED && self.leg.is_none())
                .then(|| Deed::FinishedDomain { domain: self.hub.title(here) }),
        );
        answer
    }

    fn understands(&self, words: &[String]) -> bool {
        let (host, visit) = self.here();
        host.understands(visit, words)
    }

    fn standing(&self) -> Standing {
        let ((host, visit), here) = (self.here(), self.state.traveller.domain);
        let held = self.state.traveller.held().filter_map(|id| Some((self.hub.item(id)?.name.clone(), id)));
        Standing {
            domain: host.domain.name.clone(),
            sight: host.sight(visit),
            inventory: held.collect(),
            score: self.score_in(here),
            finished: self.finished(),
            domains: self.realm.to_finish,
            points: self.leg.map(|leg| leg.points(self)),
            others: self
                .hosts
                .iter()
                .map(|other| other.domain.name.clone())
                .filter(|name| *name != host.domain.name)
                .collect(),
        }
    }

    fn conclude(&mut self, reply: &mut Reply) -> Vec<Deed> {
        if reply.acted {
            (self.state.turn, self.state.told_to_leave) = (self.state.turn.saturating_add(1), false);
        }
        if self.finished() == self.realm.to_finish {
            self.state.fate = Some(Outcome::Won);
            reply.blocks.extend(self.realm.outro.iter().flat_map(|text| [Block::gap(), Block::prose(text.as_str())]));
        }
        std::mem::take(&mut self.deeds)
    }

    fn give_up(&mut self) -> Reply {
        self.state.fate = Some(Outcome::Abandoned);
        Reply { acted: true, ..Reply::say("You put down other people's things, and go home to your own.") }
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn fork(&self) -> Option<Self> {
        Some(self.clone())
    }

    fn goal(&self) -> String {
        let terms = self.leg.map(|leg| format!(" {}", leg.tell_terms())).unwrap_or_default();
        if self.realm.is_one_puzzle() {
            self.hosts[0].domain.description.replace('\n', " ") + &terms
        } else {
            GOAL.to_owned()
        }
    }

    fn debrief(&self) -> Option<Debrief> {
        self.leg.map(|leg| leg.debrief(self))
    }

    fn opening(&self) -> Reply {
        let first = &self.hosts[0].domain;
        let mut blocks: Vec<Block> = self.realm.intro.iter().map(|text| Block::prose(text.as_str())).collect();
        if self.realm.is_one_puzzle() {
            blocks.push(Block::prose(self.goal()));
            return Reply::of([blocks, self.look().blocks, vec![Block::prose(FIRST_STEPS)]].concat());
        }
        blocks.extend(blocks.is_empty().then(|| Block::prose(GOAL)));
        blocks.extend([
            Block::gap(),
            Block::prose(format!("{}. {}", Tone::Place.mark(&first.name), first.description.replace('\n', " "))),
            Block::gap(),
        ]);
        blocks.extend(self.look().blocks);
        Reply::of(blocks)
    }

    fn recap(&self) -> Reply {
        self.look()
    }

    fn turn(&self) -> u32 {
        self.state.turn
    }

    fn tally(&self) -> Tally {
        self.leg.map_or_else(|| self.tell_score(), |leg| leg.tally(self))
    }

    fn ending(&self) -> Option<Ending> {
        self.state.fate.map(|outcome| self.tell_ending(outcome))
    }
}
