//! The Realm: puzzle domains that hide each other's items, joined by a hub.
//!
//! `hub` and `domain` are the rules, and speak only in the terms of `protocol`. `local` carries
//! their messages for one player; `online` carries the same ones over HTTP. `client` is the prompt's
//! side of both.

mod bot;
pub(crate) mod client;
pub(crate) mod domain;
mod feats;
pub(crate) mod hub;
mod leg;
mod local;
pub(crate) mod markup;
mod naming;
#[cfg(test)]
mod properties;
pub(crate) mod protocol;
mod puzzle;
mod score;
pub(super) mod starter;
mod verbs;
pub(crate) mod view;
mod vocabulary;

use std::sync::{Arc, OnceLock};

use toml::de::DeTable;

use self::client::Client;
use self::domain::proof::{Proof, waiting};
use self::domain::{Domain, Lexicon};
pub(super) use self::feats::FEATS;
use self::local::LocalLink;
use self::puzzle::Puzzle;
#[cfg(feature = "online")]
pub(crate) use self::verbs::never_reaches_a_domain;
use crate::engine::play::{LevelInfo, Setup, World};
use crate::engine::text::{count, list};
use crate::engine::worldfile::{At, Diagnostics, Table};

const LEVEL: &str = "normal";
const MOST_DOMAINS: usize = 100;

struct Realm {
    name: String,
    summary: String,
    intro: Vec<String>,
    outro: Vec<String>,
    domains: Vec<Arc<Domain>>,
    /// How many of the domains have to be finished. Any after those is a stand-in.
    to_finish: usize,
    /// What `check` has proved of it.
    proved: Option<String>,
    lexicon: OnceLock<Lexicon>,
}

impl Realm {
    /// Only the first of the `domains` has to be finished.
    fn of_one(domains: Vec<Arc<Domain>>) -> Self {
        let alone =
            "You are trying this domain alone. What other domains would hide for it is in Lost Property: `journey 2`.";
        Self {
            name: domains[0].name.clone(),
            summary: String::new(),
            intro: Vec::from_iter((!domains[0].stands_alone()).then(|| alone.to_owned())),
            outro: Vec::new(),
            domains,
            to_finish: 1,
            lexicon: OnceLock::new(),
            proved: None,
        }
    }

    fn is_one_puzzle(&self) -> bool {
        self.to_finish == 1 && self.domains[0].stands_alone()
    }

    fn lexicon(&self) -> &Lexicon {
        self.lexicon.get_or_init(|| Lexicon::of(&self.domains))
    }
}

/// A domain on its own, with a stand-in for the rest of a realm.
pub(super) fn read_domain(table: Table, faults: &mut Diagnostics) -> Option<World> {
    let puzzle = Arc::new(Puzzle::read(table, faults)?);
    let proved = faults.thorough.then(|| puzzle.prove(faults)).flatten();
    let summary = if puzzle.first.stands_alone() {
        "A puzzle that stands alone."
    } else {
        "One domain of a realm, to be tried alone."
    };
    let deal = |puzzle: Arc<Puzzle>, setup: &Setup, saved| {
        let domain = puzzle.for_seed(setup.seed)?;
        let stand_in = Arc::new(domain.stand_in());
        LocalLink::new(Arc::new(Realm::of_one(vec![domain, stand_in])), setup, saved).map(Client)
    };
    let (levels, legs) = (vec![LevelInfo::new(LEVEL, count(1, "domain", "domains"))], leg::legs(&puzzle));
    let world = World::new(puzzle.first.name.clone(), summary.to_owned(), levels, puzzle, deal);
    Some(world.with_proof(proved).with_legs(legs))
}

/// The file of each domain in a world: none, unless it is a realm or a domain.
#[cfg(feature = "online")]
pub(crate) fn domain_texts(world: &str) -> Vec<String> {
    let Ok(table) = DeTable::parse(world) else { return Vec::new() };
    match Table::new("this file", table.get_ref(), 0..0).get(super::SOURCES) {
        Some(sources) => sources.items().iter().filter_map(|source| Some(source.raw()?.to_owned())).collect(),
        None => parse_domain(world).map(|_| world.to_owned()).into_iter().collect(),
    }
}

/// For a file that has been accepted once already.
#[cfg(feature = "online")]
pub(crate) fn parse_domain(text: &str) -> Option<Domain> {
    let faults = &mut Diagnostics::in_play();
    member(&At { value: String::new(), span: 0..0 }, text, faults).map(|(domain, _)| domain)
}

/// One of the files that a realm lists. What is wrong inside it is reported at its name.
fn member(name: &At<String>, text: &str, faults: &mut Diagnostics) -> Option<(Domain, Option<Proof>)> {
    let mut inner = faults.for_another_file();
    let table = DeTable::parse(text).map_err(|error| inner.error(&(0..0), error.message(), "")).ok();
    let domain = table.and_then(|table| {
        let mut table = Table::new("this file", table.get_ref(), 0..0);
        table.need("format", "1")?.integer(1..=1, &mut inner)?;
        table.need("kind", "\"domain\"")?.keyword(&[("domain", ())], &mut inner)?;
        table.author(&mut inner);
        if table.has(puzzle::DEAL) {
            inner.error(&(0..0), "a puzzle that has deals can only be played alone", "");
            return None;
        }
        domain::file::read(table, &mut inner)
    });
    domain.iter().filter(|domain| faults.thorough && domain.stands_alone()).for_each(|it| it.check_size(&mut inner));
    let proof = domain.as_ref().filter(|_| faults.thorough).and_then(|domain| domain.prove(&mut inner));
    faults.report_inside(name, &inner, domain.is_none().then_some("a domain file"));
    Some((domain?, proof))
}

pub(super) fn read(mut file: Table, faults: &mut Diagnostics) -> Option<World> {
    let name = file.need("name", "\"My Realm\"").and_then(|field| field.name(faults));
    let [summary, intro, outro] = ["summary", "intro", "outro"].map(|key| file.text(key, faults));
    let listed = file.need(super::INCLUDES, "[\"lighthouse\", \"mine.toml\"]");
    let sources = file.get(super::SOURCES).map(|field| field.items()).unwrap_or_default();
    file.finish(faults);
    let (span, listed) = listed.map(|field| (field.span(), field.items()))?;
    if !(2..=MOST_DOMAINS).contains(&listed.len()) || sources.len() != listed.len() {
        faults.error(&span, format!("a realm has from 2 to {MOST_DOMAINS} domains"), "list them, by name or by file");
        return None;
    }
    let each =
        listed.iter().zip(&sources).filter_map(|(name, source)| member(&name.name(faults)?, source.raw()?, faults));
    let (domains, proofs): (Vec<Domain>, Vec<Option<Proof>>) = each.unzip();
    let proofs: Option<Vec<(&str, Proof)>> =
        domains.iter().zip(proofs).map(|(domain, proof)| Some((domain.name.as_str(), proof?))).collect();
    let proved = proofs.filter(|_| faults.errors() == 0).and_then(|proofs| {
        let copies = hub::COPIES.min(proofs.len() - 1);
        let fix = "let each hiding place open with only its own domain's items of lesser depth";
        match [false, true].map(|from_anywhere| list(&waiting(&proofs, copies, from_anywhere), "and")) {
            [stuck, _] if !stuck.is_empty() => faults.error(
                &span,
                format!("the items can be hidden so that this realm can't be finished: {stuck}"),
                fix,
            ),
            [_, stuck] if !stuck.is_empty() => {
                faults.warn(&span, format!("not proved: after some moves, {stuck}"), fix)
            }
            _ => {
                return Some(format!(
                    "Proved for {}: it can be finished however the items are hidden.",
                    count(proofs.len(), "domain", "domains")
                ));
            }
        }
        None
    });
    let summary =
        if summary.is_empty() { "Puzzle domains that hide each other's things.".to_owned() } else { summary.join(" ") };
    let (to_finish, domains) = (domains.len(), domains.into_iter().map(Arc::new).collect());
    let realm =
        Realm { name: name?.value, summary, intro, outro, domains, to_finish, proved, lexicon: OnceLock::new() };
    (faults.errors() == 0 && to_finish == listed.len()).then(|| world(Arc::new(realm)))
}

fn world(realm: Arc<Realm>) -> World {
    let levels = vec![LevelInfo::new(LEVEL, count(realm.to_finish, "domain", "domains"))];
    let deal = |realm, setup: &Setup, saved| LocalLink::new(realm, setup, saved).map(Client);
    World::new(realm.name.clone(), realm.summary.clone(), levels, Arc::clone(&realm), deal)
        .with_proof(realm.proved.clone())
}
