//! Every verb and name of some domains, so that the prompt can look over a line before any of it runs.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Domain;
use super::said::{canonical, is_common_verb};
use crate::engine::prompt::{Sort, is_padding, key};

#[derive(Default)]
pub(in crate::quests::realm) struct Lexicon {
    verbs: HashSet<String>,
    names: HashMap<String, Sort>,
}

impl Domain {
    /// The names of the items that `word` is another word for.
    pub(in crate::quests::realm) fn items_nicknamed(&self, word: &str) -> impl Iterator<Item = &str> {
        self.props.iter().filter(move |prop| prop.also.iter().any(|also| also == word)).map(|prop| prop.name.as_str())
    }
}

impl Lexicon {
    pub(in crate::quests::realm) fn of(domains: &[Arc<Domain>]) -> Self {
        let mut lexicon = Self::default();
        // Later sorts win: "door" is a thing though an exit has that name, and "cat" is more than a thing.
        for domain in domains {
            lexicon.add([&domain.name], Sort::Way);
            for location in &domain.locations {
                lexicon.add(location.exits.iter().flat_map(|exit| &exit.names).chain([&location.name]), Sort::Way);
            }
        }
        for domain in domains {
            for prop in &domain.props {
                lexicon.add(prop.also.iter().chain([&prop.name]), Sort::Thing);
                lexicon.verbs.extend(prop.verbs.keys().map(|verb| key(verb)));
            }
            let scenery = domain.locations.iter().flat_map(|location| &location.scenery);
            lexicon.add(scenery.flat_map(|scenery| &scenery.names), Sort::Thing);
            lexicon.add(domain.rules.iter().flat_map(|rule| &rule.words), Sort::Thing);
            lexicon.verbs.extend(domain.rules.iter().flat_map(|rule| rule.verbs.iter().cloned()));
        }
        // A character is whatever some rule answers for when it is spoken to.
        for domain in domains {
            for rule in domain.rules.iter().filter(|rule| rule.verbs.iter().any(|verb| canonical(verb) == "tell")) {
                let spoken_to = rule.at.zip(rule.on).map(|(at, on)| &domain.locations[at].scenery[on]);
                lexicon.add(spoken_to.and_then(|scenery| scenery.names.first()), Sort::Character);
            }
        }
        lexicon
    }

    /// A name that is mere padding, as the exit "in" is, would turn up in every order.
    fn add<'a>(&mut self, names: impl IntoIterator<Item = &'a String>, sort: Sort) {
        self.names.extend(
            names
                .into_iter()
                .map(|name| key(name))
                .filter(|name| !is_padding(name) || sort != Sort::Way)
                .map(|name| (name, sort)),
        );
    }

    pub(in crate::quests::realm) fn has_verb(&self, word: &str) -> bool {
        is_common_verb(word) || self.verbs.contains(word)
    }

    pub(in crate::quests::realm) fn sort_of(&self, phrase: &str) -> Option<Sort> {
        self.names
            .get(phrase)
            .or_else(|| self.names.get(phrase.strip_suffix('s').filter(|one| one.len() > 2)?))
            .copied()
    }
}
