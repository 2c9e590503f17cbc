//! What the prompt is told of Moonhaven's verbs and nouns.

use super::Town;
use super::state::Ware;
use super::verbs::{TABLE, Verb};
use super::words::Noun;
use crate::engine::play::Vocabulary;
use crate::engine::prompt::{Sort, VerbTable, is_function_word, key};
use crate::engine::text::{last_word, value_of};

const LONGEST_NAME: usize = 6;
const ORDINALS: [&str; 4] = ["first", "second", "third", "fourth"];
const PLACES: [(&str, Noun); 12] = [
    ("job", Noun::AnyJob),
    ("jobs", Noun::Board),
    ("board", Noun::Board),
    ("trial", Noun::Trial),
    ("council", Noun::Trial),
    ("shop", Noun::Shop),
    ("inn", Noun::Inn),
    ("rumour", Noun::Rumour),
    ("relic", Noun::AnyRelic),
    ("relics", Noun::AnyRelic),
    ("seal", Noun::Seals),
    ("seals", Noun::Seals),
];

pub(super) fn is_a_place(phrase: &str) -> bool {
    PLACES.iter().any(|&(name, _)| name == phrase)
}

/// Whether `phrase` is a name, or some words in a row from it that start and end with a telling one.
/// Its last word may lack an s: "bailiff" will do for "The Bailiff's Round".
fn names(name: &str, phrase: &str) -> bool {
    let ends = [phrase.split(' ').next(), phrase.rsplit(' ').next()];
    let name = format!(" {} ", key(name));
    let is_whole = name.trim().trim_start_matches("the ") == phrase;
    (is_whole || ends.into_iter().flatten().all(|word| !is_function_word(word)))
        && ["", "s"].iter().any(|ending| name.contains(&format!(" {phrase}{ending} ")))
}

/// "job 2", "second job"
fn job_number(phrase: &str) -> Option<usize> {
    let ordinal = || ORDINALS.iter().position(|&it| Some(it) == phrase.strip_suffix(" job")).map(|nth| nth + 1);
    let figure = phrase.strip_prefix("job number ").or(phrase.strip_prefix("job "));
    figure.and_then(value_of).or_else(ordinal)
}

impl Town {
    /// What is carried, for sale, or paid by a job.
    fn wares_in_sight(&self) -> impl Iterator<Item = Ware> {
        let state = &self.state;
        let relics = state.relics.iter().copied().chain(state.board.iter().filter_map(|posting| posting.relic));
        relics.map(Ware::Relic).chain(state.goods.iter().copied().map(Ware::Good)).chain(state.shop.iter().copied())
    }

    fn every_ware(&self) -> impl Iterator<Item = Ware> {
        (0..self.tour.relics.len()).map(Ware::Relic).chain((0..self.tour.goods.len()).map(Ware::Good))
    }

    fn names_of(&self, wares: impl Iterator<Item = Ware>) -> Vec<String> {
        wares.map(|ware| self.gear(ware).name.clone()).collect()
    }

    fn named_in_sight(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        let (tour, of_a_job) = (&self.tour, phrase.trim_end_matches(" job"));
        let is_the_job = |job: usize| names(&tour.jobs[job].name, of_a_job) || key(tour.quest_of(job)) == of_a_job;
        let jobs = self.state.board.iter().zip(1..).filter(|(it, _)| is_the_job(it.job)).map(|(_, nth)| Noun::Job(nth));
        let wares = self.wares_in_sight().filter(|&ware| names(&self.gear(ware).name, phrase)).map(Noun::Ware);
        let people = (0..tour.people.len()).filter(|&who| names(&tour.people[who].name, phrase)).map(Noun::Person);
        let found: Vec<Noun> = jobs.chain(wares).chain(people).collect();
        let suits = |noun: &Noun| match (verb, *noun) {
            (Some(Verb::Sell), noun) => matches!(noun, Noun::Ware(Ware::Relic(it)) if self.state.relics.contains(&it)),
            (Some(Verb::Buy), noun) => matches!(noun, Noun::Ware(ware) if self.state.shop.contains(&ware)),
            _ => true,
        };
        if found.iter().any(suits) { found.into_iter().filter(suits).collect() } else { found }
    }

    /// What is not here is known by its whole name, or a ware by its last word, so that a refusal can say why.
    fn named_elsewhere(&self, phrase: &str) -> Option<Noun> {
        let is_it = |name: &str| key(name).trim_start_matches("the ") == phrase;
        let tour = &self.tour;
        let job = tour.jobs.iter().position(|job| is_it(&job.name));
        let job = job.map(|job| if job == self.trial() { Noun::Trial } else { Noun::Unposted });
        let quest = || tour.quests.iter().any(|quest| is_it(&quest.name)).then_some(Noun::Unposted);
        job.or_else(quest).or_else(|| {
            self.every_ware()
                .find(|&ware| is_it(&self.gear(ware).name) || is_it(last_word(&self.gear(ware).name)))
                .map(Noun::Ware)
        })
    }
}

impl Vocabulary for Town {
    type Verb = Verb;
    type Noun = Noun;

    fn verbs() -> &'static VerbTable<Verb> {
        &TABLE
    }

    fn goal(&self) -> String {
        self.tell_goal()
    }

    fn nouns(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        let place = || PLACES.iter().find(|&&(name, _)| name == phrase).map(|&(_, noun)| noun);
        let kit = || self.draw.kit_named(phrase, self.state.kit).map(Noun::Kit);
        if let Some(noun) = job_number(phrase).map(Noun::Job).or_else(place).or_else(kit) {
            return vec![noun];
        }
        let found = self.named_in_sight(verb, phrase);
        if found.is_empty() { Vec::from_iter(self.named_elsewhere(phrase)) } else { found }
    }

    fn longest_noun(&self) -> usize {
        LONGEST_NAME
    }

    fn name(&self, noun: Noun) -> String {
        match noun {
            Noun::Job(nth) => format!("job {nth}"),
            Noun::Unposted => "job 0".to_owned(),
            Noun::Ware(ware) => self.gear(ware).name.clone(),
            Noun::Person(who) => self.tour.people[who].name.clone(),
            Noun::Kit(kit) => self.draw.kit(kit).name.clone(),
            _ => PLACES.iter().find(|&&(_, other)| other == noun).map_or("", |&(name, _)| name).to_owned(),
        }
    }

    fn suggestion(&self) -> String {
        match self.state.kit {
            None => self.draw.kit_command(self.draw.offered[0]),
            Some(_) => "jobs".to_owned(),
        }
    }

    fn vocabulary(&self) -> Vec<&str> {
        let wares = self.wares_in_sight().map(|ware| self.gear(ware).name.as_str());
        let names = wares.chain(self.tour.people.iter().map(|person| person.name.as_str()));
        names.flat_map(|name| name.split(' ')).chain(PLACES.map(|(name, _)| name)).collect()
    }

    fn completions(&self, verb: Verb) -> Vec<String> {
        let state = &self.state;
        let jobs: Vec<String> = match self.is_the_trial_next() {
            true => vec!["trial".to_owned()],
            false => (1..=state.board.len()).map(|nth| format!("job {nth}")).collect(),
        };
        match verb {
            Verb::Take => jobs,
            Verb::Buy => self.names_of(state.shop.iter().copied()),
            Verb::Sell => self.names_of(state.relics.iter().copied().map(Ware::Relic)),
            Verb::Examine => {
                let people = self.tour.people.iter().map(|person| person.name.clone());
                [jobs, self.names_of(self.wares_in_sight()), vec!["trial".to_owned()], people.collect()].concat()
            }
            Verb::Kit if state.kit.is_none() => self.draw.kit_names(),
            _ => Vec::new(),
        }
    }

    /// A job's number alone asks about it.
    fn adopts(&self, clause: &str) -> Option<Verb> {
        clause.trim().parse::<usize>().is_ok().then_some(Verb::Examine)
    }

    fn verb_for(&self, noun: Noun) -> Verb {
        if matches!(noun, Noun::Kit(_)) && self.state.kit.is_none() { Verb::Take } else { Verb::Examine }
    }

    fn sort(&self, noun: Noun) -> Sort {
        if matches!(noun, Noun::Person(_)) { Sort::Character } else { Sort::Thing }
    }

    fn answer(&self, character: Noun) -> Option<String> {
        if let Noun::Person(who) = character { Some(self.tell_talk(who)) } else { None }
    }
}
