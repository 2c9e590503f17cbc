//! A realm for one player, with its hub and domains in this process. It carries their messages.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Realm;
use super::client::{GOAL, Link, Standing, reply_of};
use super::domain::{Host, Visit};
use super::hub::{Hub, Note, Order, Remark, Traveller};
use super::markup::escape;
use super::protocol::{Answer, FINISHED, INVENTORY, Query};
use crate::engine::ending::{Ending, Outcome, Tally};
use crate::engine::english::{count, figure, list};
use crate::engine::prose::Tone;
use crate::engine::quest::Playing;
use crate::engine::reply::{Block, Reply};
use crate::engine::run::Setup;
use crate::engine::scene::{Panes, Scene};

const SECRET_POINTS: i64 = 100;
const STEP_COST: i64 = 20;
/// The log keeps every note; the save, only the latest.
const NOTES_KEPT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) traveller: Traveller,
    pub(super) visits: Vec<Visit>,
    turn: u32,
    notes: Vec<Note>,
    /// Whether `hint` has just said that there is no more to do in this domain.
    told_to_leave: bool,
    fate: Option<Outcome>,
}

pub(super) struct Game {
    realm: Arc<Realm>,
    pub(super) hub: Hub,
    hosts: Vec<Host>,
    pub(super) state: State,
    /// For the timeline, until the reply is concluded.
    news: Vec<String>,
}

impl Game {
    pub(super) fn new(realm: Arc<Realm>, setup: &Setup, saved: Option<State>) -> Result<Self, String> {
        setup.expect_no_counts()?;
        let mut hub = Hub::default();
        let host = |domain: &Arc<super::Domain>| Host::new(Arc::clone(domain), &hub.register(domain.registration()));
        let hosts: Vec<Host> = realm.domains.iter().filter_map(host).collect();
        hub.deal(setup.seed);
        let is_new = saved.is_none();
        let state = saved.unwrap_or_else(|| State { visits: vec![Visit::default(); hosts.len()], ..State::default() });
        let fits =
            state.visits.len() == hosts.len() && hosts.iter().zip(&state.visits).all(|(host, visit)| host.knows(visit));
        if !fits || !hub.knows(&state.traveller) || state.notes.iter().any(|note| note.domain >= hosts.len()) {
            return Err("its state does not fit its realm".to_owned());
        }
        let mut game = Self { realm, hub, hosts, state, news: Vec::new() };
        if is_new {
            game.arrive(0, "login");
        }
        Ok(game)
    }

    fn here(&self) -> (&Host, &Visit) {
        (&self.hosts[self.state.traveller.domain], &self.state.visits[self.state.traveller.domain])
    }

    fn arrive(&mut self, to: usize, from: &str) {
        self.hub.travel(&mut self.state.traveller, to);
        self.hosts[to].arrive(&mut self.state.visits[to], self.hub.arrival(&self.state.traveller, from));
    }

    fn score_in(&self, domain: usize) -> u32 {
        self.state.traveller.scores.get(&domain).copied().unwrap_or(0)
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
            return Answer::say(format!(
                "There is more to do in {}: <code>journey {}</code>.",
                escape(&self.hub.title(to)),
                to + 1
            ));
        }
        Answer::say(format!(
            "{}\n<em>To be told where to go, ask for another</em> <code>hint</code><em>.</em>",
            answer.markup
        ))
    }

    fn cause(&self, outcome: Outcome) -> String {
        let secrets = count(self.secrets_found(), "secret", "secrets");
        match outcome {
            Outcome::Won if self.secrets_found() == 0 => "finished every domain".to_owned(),
            Outcome::Won => format!("finished every domain, and found {secrets}"),
            _ => format!("gave up in {}", self.hub.title(self.state.traveller.domain)),
        }
    }

    fn secrets_found(&self) -> usize {
        (0..self.hosts.len()).map(|domain| self.score_in(domain) as usize % 10).sum()
    }

    /// Praise by domain, and reports by their first word.
    fn tell_notes(&self) -> impl Iterator<Item = String> {
        let mut groups = BTreeMap::<String, Vec<String>>::new();
        for note in &self.state.notes {
            let heading = match note.kind {
                Remark::Praise => format!("Praise for {}", self.hub.title(note.domain)),
                Remark::Report => format!("Reports under \"{}\"", note.heading()),
            };
            groups.entry(heading).or_default().push(crate::engine::text::printable(&note.text).into_owned());
        }
        groups.into_iter().map(|(heading, texts)| format!("{heading}: {}.", texts.join(" / ").trim_end_matches('.')))
    }
}

impl Link for Game {
    fn ask_hub(&mut self, words: &[String]) -> Answer {
        let State { traveller, visits, notes, .. } = &mut self.state;
        let here = traveller.domain;
        match self.hub.command(traveller, words) {
            Order::Reply(answer) if words == ["score"] => Answer::say(format!(
                "{} With secrets at 100 each, and any hints, that is {} points.",
                answer.markup,
                self.tally().total()
            )),
            Order::Reply(answer) => answer,
            Order::Journey { to, from } => {
                let told = self.hub.tell_journey(traveller, to);
                visits[here].depart();
                self.arrive(to, from);
                Answer::done(told)
            }
            Order::Drop(items) => {
                for (&id, item) in items.iter().filter_map(|id| Some((id, self.hub.item(*id)?))) {
                    traveller.drop_at(id, self.hosts[here].dropped(&mut visits[here], item.clone()));
                }

                Answer::done(self.hub.tell_items("You drop", &items))
            }
            Order::Keep(note) => {
                let kind = if note.kind == Remark::Praise { "Praised" } else { "Reported" };
                self.news.push(format!("{kind} {}: {}", self.hub.title(here), note.text));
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
        let answer = host.command(visit, words);
        for call in std::mem::take(&mut visit.owed) {
            if self.hub.record(&mut self.state.traveller, here, call.clone()).is_err() {
                host.denied(visit, &call);
            }
        }
        let is_stuck = words == ["hint"] && !host.has_work(visit);
        let after = self.score_in(here);
        self.news.extend((after % 10 > before % 10).then(|| format!("Found a secret in {}", self.hub.title(here))));
        self.news
            .extend((after >= FINISHED && before < FINISHED).then(|| format!("Finished {}", self.hub.title(here))));
        if is_stuck { self.hint_elsewhere(answer) } else { answer }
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
            others: self
                .hosts
                .iter()
                .map(|other| other.domain.name.clone())
                .filter(|name| *name != host.domain.name)
                .collect(),
        }
    }

    fn conclude(&mut self, reply: &mut Reply) {
        reply.milestones.append(&mut self.news);
        if reply.acted {
            (self.state.turn, self.state.told_to_leave) = (self.state.turn.saturating_add(1), false);
        }
        if self.finished() == self.realm.to_finish {
            self.state.fate = Some(Outcome::Won);
            reply.blocks.extend(self.realm.outro.iter().flat_map(|text| [Block::gap(), Block::prose(text.as_str())]));
        }
    }

    fn give_up(&mut self) -> Reply {
        self.state.fate = Some(Outcome::Abandoned);
        Reply { acted: true, ..Reply::say("You put down other people's things, and go home to your own.") }
    }
}

impl Playing for Game {
    fn opening(&self) -> Reply {
        let first = &self.hosts[0].domain;
        let mut blocks: Vec<Block> = self.realm.intro.iter().map(|text| Block::prose(text.as_str())).collect();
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

    fn place(&self) -> Cow<'_, str> {
        let (host, visit) = self.here();
        host.place(visit).into()
    }

    fn level(&self) -> &str {
        super::LEVEL
    }

    fn turn(&self) -> u32 {
        self.state.turn
    }

    fn tally(&self) -> Tally {
        let domain = |nth: usize| (self.hosts[nth].domain.name.clone(), i64::from(self.score_in(nth) / 10 * 10));
        let mut tally = Tally((0..self.realm.to_finish).map(domain).collect());
        let (secrets, steps) =
            (self.secrets_found(), self.state.visits.iter().map(|visit| visit.steps_given as usize).sum::<usize>());
        tally.0.extend((secrets > 0).then(|| (figure(secrets, "secret"), SECRET_POINTS * secrets as i64)));
        let cost = (STEP_COST * steps as i64).min(tally.total());
        tally.0.extend((steps > 0).then(|| (format!("{} given by hints", figure(steps, "step")), -cost)));
        tally.halved_if(self.state.fate == Some(Outcome::Abandoned))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.fate
    }

    fn ending(&self) -> Option<Ending> {
        let outcome = self.state.fate?;
        let keeps = |&nth: &usize| self.hosts[nth].domain.secret_count() > self.score_in(nth) % 10;
        let keepers: Vec<String> = (0..self.hosts.len()).filter(keeps).map(|nth| self.hub.title(nth)).collect();
        let missed = (!keepers.is_empty()).then(|| format!("Still keeping a secret: {}.", list(&keepers, "and")));
        let lesson = match outcome {
            Outcome::Won => "A nudge is free, a step costs 20, and a secret is worth 100.",
            _ => "Giving up halves the score. Nobody can get stuck here: `hint` always has a way on.",
        };
        Some(Ending {
            outcome,
            cause: self.cause(outcome),
            killer: None,
            lesson: lesson.to_owned(),
            tally: self.tally(),
            secrets: missed.into_iter().chain(self.tell_notes()).collect(),
            art: "",
        })
    }

    fn scene(&self) -> Scene {
        self.standing().scene()
    }

    fn panes(&self) -> Panes {
        self.standing().panes()
    }

    fn save(&self) -> serde_json::Result<Box<RawValue>> {
        serde_json::value::to_raw_value(&self.state)
    }
}
