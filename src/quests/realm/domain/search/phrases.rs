//! The commands that a search tries: one for each list of rules that a command can ask for.
//!
//! A rule with 100 verbs and 100 words can be asked for in 10,000 ways, but two verbs or two words that the same
//! rules list are interchangeable. So only the first of each such group is tried.

use std::collections::{HashMap, HashSet};

use super::super::said::{Said, bare, canonical};
use super::super::{Domain, Rule, Tool};
use super::Phrase;
use crate::engine::prompt::key;

/// Numbers of rules, in order and without repeats.
type Rules = Vec<usize>;

/// In the file's order, so that a hint gives the first verb and word that will do.
pub(super) fn all(domain: &Domain) -> Vec<Phrase> {
    let mut finder = Finder { domain, index: Index::of(domain), known: HashSet::new(), phrases: Vec::new() };
    for rule in domain.rules.iter().filter(|rule| rule.has_effect()) {
        // In full, and then with a noun left out, which may get past an earlier rule.
        let mut nouns = vec![(rule.with, rule.on), (rule.with, None), (None, rule.on), (None, None)];
        nouns.dedup();
        for (tool, on) in nouns {
            finder.add_phrases(rule, tool, on);
        }
    }
    finder.phrases
}

/// Which rules list each verb and each word.
#[derive(Default)]
struct Index<'a> {
    by_verb: HashMap<&'a str, Rules>,
    by_word: HashMap<String, Rules>,
    /// The most words in any key of `by_word`.
    longest: usize,
}

impl<'a> Index<'a> {
    fn of(domain: &'a Domain) -> Self {
        let mut index = Self::default();
        for (nth, rule) in domain.rules.iter().enumerate() {
            for verb in &rule.verbs {
                index.by_verb.entry(canonical(verb)).or_default().push(nth);
            }
            for word in &rule.words {
                index.longest = index.longest.max(word.split(' ').count());
                for form in [word.clone(), bare(word)] {
                    index.by_word.entry(form).or_default().push(nth);
                }
            }
        }
        index.by_verb.values_mut().chain(index.by_word.values_mut()).for_each(Vec::dedup);
        index
    }

    fn with_verb(&self, verb: &str) -> &[usize] {
        self.by_verb.get(canonical(verb)).map_or(&[], Vec::as_slice)
    }

    fn with_any_of(&self, words: &[String]) -> Rules {
        let stretches = (1..=self.longest.min(words.len())).flat_map(|length| words.windows(length));
        let mut rules: Rules =
            stretches.filter_map(|stretch| self.by_word.get(&stretch.join(" "))).flatten().copied().collect();
        rules.sort_unstable();
        rules.dedup();
        rules
    }
}

/// What follows the verb.
struct Tail {
    text: String,
    words: Vec<String>,
    /// The rules that list one of its words.
    rules: Rules,
}

struct Finder<'a> {
    domain: &'a Domain,
    index: Index<'a>,
    /// The location and rules of each phrase so far.
    known: HashSet<(Option<usize>, Rules)>,
    phrases: Vec<Phrase>,
}

impl Finder<'_> {
    fn add_phrases(&mut self, rule: &Rule, tool: Option<Tool>, on: Option<usize>) {
        let (domain, at) = (self.domain, rule.at);
        let target = at.zip(on).map(|(at, on)| domain.locations[at].scenery[on].names[0].as_str());
        let item = tool.map(|tool| domain.item(tool.prop));
        let nouns = |is_use: bool| match (&item, target) {
            (Some(item), Some(target)) if is_use => format!("{} on {target}", item.name),
            (Some(item), Some(target)) => format!("{target} with {}", item.name),
            (Some(item), None) => item.name.clone(),
            (None, target) => target.unwrap_or_default().to_owned(),
        };
        let mut tails_after = HashMap::new();
        let mut verb_groups = HashSet::new();
        // With the nouns settled, whether a rule is asked for depends only on the three facts in this key.
        let mut answers = vec![[[[None; 2]; 2]; 2]; domain.rules.len()];
        let is_near = |&nth: &usize| at.is_none() || domain.rules[nth].at.is_none_or(|own| Some(own) == at);
        let near: Rules = (0..domain.rules.len()).filter(is_near).collect();

        for verb in rule.with.map(|_| "use").into_iter().chain(rule.verbs.iter().map(String::as_str)) {
            let (is_use, means_use, with_verb) = (verb == "use", canonical(verb) == "use", self.index.with_verb(verb));
            if !verb_groups.insert((is_use, means_use, with_verb)) {
                continue;
            }
            for tail in tails_after.entry(is_use).or_insert_with(|| self.tails(rule, &nouns(is_use))) {
                let said = || Said {
                    verb: verb.to_owned(),
                    words: tail.words.clone(),
                    scenery: on.into_iter().collect(),
                    items: item.iter().map(|item| vec![item.clone()]).collect(),
                    ..Said::default()
                };
                let is_asked = |nth: &usize| {
                    let [has_verb, has_word] = [with_verb, &tail.rules].map(|rules| rules.binary_search(nth).is_ok());
                    let answer =
                        &mut answers[*nth][usize::from(means_use)][usize::from(has_verb)][usize::from(has_word)];
                    *answer.get_or_insert_with(|| said().asks_for(&domain.rules[*nth], domain))
                };
                let rules: Rules = near.iter().copied().filter(is_asked).collect();
                if !rules.is_empty() && self.known.insert((at, rules.clone())) {
                    self.phrases.push(Phrase { text: format!("{verb} {}", tail.text).trim().to_owned(), at, rules });
                }
            }
        }
    }

    /// The nouns, followed by the first of each group of the rule's words.
    fn tails(&self, rule: &Rule, nouns: &str) -> Vec<Tail> {
        let tail = |word: &str| {
            let text = format!("{nouns} {word}").trim().to_owned();
            let words: Vec<String> = key(&text).split(' ').map(str::to_owned).collect();
            Tail { rules: self.index.with_any_of(&words), text, words }
        };
        let words = rule.words.iter().map(String::as_str).chain(rule.words.is_empty().then_some(""));
        let mut groups = HashSet::new();
        words.map(tail).filter(|tail| groups.insert(tail.rules.clone())).collect()
    }
}
