//! What a command to go means: a direction, a named way, or a place that has been seen.

use super::event::{Action, Intent, Look, Meaning, Refusal};
use super::said::{Said, bare, direction};
use super::visit::Visit;
use super::{Exit, Host, Leads, bit};
use crate::engine::prompt::{is_function_word, key};
use crate::quests::realm::naming::{alike, has_word};

impl Host {
    /// The exit that some words name: by direction, by shortcut, or by where it leads.
    pub(super) fn way_for(&self, visit: &Visit, said: &Said) -> Option<&Exit> {
        let words: Vec<&str> = said.words.iter().map(|word| direction(word).unwrap_or(word)).collect();
        let phrase = format!(" {} ", words.join(" "));
        let implied = [("climb", "up"), ("ascend", "up"), ("descend", "down"), ("enter", "in")];
        let implied = implied.iter().find(|(verb, _)| *verb == said.verb && words.is_empty()).map(|&(_, way)| way);
        let by_direction = self
            .exits(visit)
            .find(|exit| exit.names.iter().any(|name| direction(name).is_some_and(|way| words.contains(&way))));
        let names = |name: &String| {
            phrase.contains(&format!(" {name} "))
                || Some(name.as_str()) == implied
                || words.iter().any(|word| alike(name, word))
        };
        // "enter the lighthouse", where that is another name for the tower.
        let scenery = &self.domain.locations[visit.at].scenery;
        let is_scenery = |exit: &&Exit| said.scenery.iter().any(|&nth| exit.names.contains(&scenery[nth].names[0]));
        let leads = |exit: &&Exit| matches!(exit.leads, Leads::To(to) if self.is_named(to, said));
        by_direction
            .or_else(|| self.exits(visit).find(|exit| exit.names.iter().any(names)))
            .or_else(|| self.exits(visit).find(leads))
            .or_else(|| self.exits(visit).find(is_scenery).filter(|_| said.means("go")))
    }

    fn is_named(&self, location: usize, said: &Said) -> bool {
        let (name, mut meant) = (
            key(&self.domain.locations[location].name),
            said.words.iter().filter(|word| !is_function_word(word) && *word != "back"),
        );
        meant.clone().next().is_some() && meant.all(|word| has_word(&name, word))
    }

    pub(super) fn going(&self, visit: &Visit, said: &Said) -> Meaning<'_> {
        let meant = bare(&said.words.join(" "));
        let is_a_way = direction(&meant).is_some()
            || self.exits(visit).any(|exit| exit.names.iter().any(|name| bare(name) == meant));
        let known = (0..self.domain.locations.len())
            .find(|&at| visit.seen & bit(at) != 0 && self.is_named(at, said))
            .filter(|&at| !is_a_way && (at != visit.at || said.scenery.is_empty()));
        let back =
            visit.came_from.filter(|_| said.words == ["back"] || said.words.first().is_some_and(|word| word == "out"));
        let go = |to| Ok(Intent::Do(Action::Go(to)));
        match (self.way_for(visit, said).filter(|_| known.is_none()), known.or(back)) {
            (Some(exit), _) if !exit.when.holds(visit.flags) => Err(Refusal::Barred(&exit.barred)),
            (Some(exit), _) => match exit.leads {
                Leads::Journey(way) => Ok(Intent::Look(Look::Journey(way))),
                Leads::To(to) => go(to),
            },
            (None, None) if !said.scenery.is_empty() && said.verb == "climb" => self.handling(visit, said),
            (None, None) if said.words == ["back"] => Err(Refusal::NoWayBack),
            (_, Some(to)) if to == visit.at => Err(Refusal::AlreadyThere),
            (_, Some(to)) if self.domain.walkable(visit.at, visit.flags, visit.seen) & bit(to) != 0 => go(to),
            _ if said.words.is_empty() => Err(Refusal::WhichWay),
            _ => Err(Refusal::NoWay),
        }
    }
}
