//! A domain acts only on a command that it has a use for from end to end.

use super::event::{Action, Intent, Look, Refusal};
use super::said::{Said, direction};
use super::visit::Visit;
use super::{Host, Leads, Rule};
use crate::engine::prompt::{is_function_word, is_padding, key};
use crate::quests::realm::naming::has_word;

/// What may be said of going, besides where to.
const GOING: [&str; 16] = [
    "back", "move", "proceed", "continue", "wander", "stroll", "step", "hurry", "sprint", "dash", "crawl", "venture",
    "return", "exit", "due", "left",
];

impl Host {
    /// Why an `intent` that would change something must not, if `said` has more in it than that.
    pub(super) fn objection(&self, visit: &Visit, said: &Said, intent: &Intent) -> Option<Refusal<'static>> {
        let rule = match intent {
            // Any words may be spoken.
            Intent::Do(Action::Obey(rule)) if !rule.has_effect() || said.means("tell") => return None,
            Intent::Do(Action::Obey(rule)) => Some(*rule),
            Intent::Do(Action::Go(_) | Action::Take(_)) | Intent::Look(Look::Journey(_)) => None,
            Intent::Look(_) | Intent::Hint => return None,
        };
        let is_taking = matches!(intent, Intent::Do(Action::Take(_)));
        if !is_taking && has_an_unused_noun(said, rule) {
            return Some(Refusal::OneAtATime);
        }
        let implies_its_tool = rule.is_some_and(|rule| rule.with.is_some()) && said.items.is_empty();
        let spends = rule.is_some_and(|rule| rule.spends);
        let is_left_over = |&at: &usize| {
            let word = said.words[at].as_str();
            let describes = said.describes_a_noun(at);
            let is_about_the_place = self.mention(visit, word).is_some() && (describes || !implies_its_tool);
            let is_a_purpose = at > 0 && said.words[at - 1] == "to" && self.knows_verb(visit, word);
            let is_a_number = word.parse::<i64>().is_ok() && rule.is_some();
            (said.strays.iter().any(|stray| stray == word) || is_function_word(word))
                && (!is_padding(word) || is_a_number && !self.is_named_by(visit, said, intent, word))
                && !(is_about_the_place || is_a_purpose || describes && !spends)
                && !self.is_named_by(visit, said, intent, word)
        };
        let left_over: Vec<usize> = (0..said.words.len()).filter(is_left_over).collect();
        let kept = (0..said.words.len()).filter(|at| !left_over.contains(at)).map(|at| said.words[at].as_str());
        let verb = if said.verb.is_empty() { "go" } else { &said.verb };
        let meant = [verb].into_iter().chain(kept).collect::<Vec<_>>().join(" ");
        match left_over.first().map(|&at| (at, said.words[at].clone())) {
            Some((at, word)) if implies_its_tool && !said.describes_a_noun(at) && !is_function_word(&word) => {
                Some(Refusal::NotHeld(word))
            }
            Some((_, word)) if is_taking && said.is_a_list() && !is_function_word(&word) => {
                Some(Refusal::NotHereToTake(word))
            }
            Some((_, word)) => Some(Refusal::LeftOver(word, meant)),
            // Taking a thing can be undone, so only that is done on a guess.
            None => said.slip.clone().filter(|_| !is_taking).map(|word| Refusal::LeftOver(word, meant)),
        }
    }

    /// Whether `word` is part of the name of something that the command is about.
    fn is_named_by(&self, visit: &Visit, said: &Said, intent: &Intent, word: &str) -> bool {
        let location = &self.domain.locations[visit.at];
        let items = said.items.iter().flatten();
        let scenery = said.scenery.iter().flat_map(|&nth| &location.scenery[nth].names);
        let is_a_noun = items.clone().any(|item| item.id.is_some_and(|id| word == id.to_string()))
            || items.map(|item| &item.name).chain(scenery).any(|name| has_word(&key(name), word));
        let is_the_way = |to: Option<usize>| {
            let exit = self.way_for(visit, said);
            let to = to.or(exit.and_then(|exit| if let Leads::To(to) = exit.leads { Some(to) } else { None }));
            let names =
                exit.into_iter().flat_map(|exit| &exit.names).chain(to.map(|to| &self.domain.locations[to].name));
            direction(word).is_some()
                || GOING.contains(&word)
                || names.into_iter().any(|name| has_word(&key(name), word))
        };
        is_a_noun
            || match intent {
                Intent::Do(Action::Obey(rule)) => rule.words.iter().chain(&rule.verbs).any(|own| has_word(own, word)),
                Intent::Do(Action::Go(to)) => is_the_way(Some(*to)),
                Intent::Look(Look::Journey(_)) => is_the_way(None),
                _ => false,
            }
    }
}

/// Whether a list has a noun that neither the rule nor a walk would do anything with.
fn has_an_unused_noun(said: &Said, rule: Option<&Rule>) -> bool {
    let items_used = usize::from(rule.is_some_and(|rule| rule.with.is_some()));
    let ways = said.words.iter().filter(|word| direction(word).is_some() && rule.is_none()).count();
    said.is_a_list() && (said.items.len() > items_used || said.scenery.len() + ways > 1)
}
