//! Why a domain can never be finished: a chain of needs, from its `finish` to the first that is never met.

use super::search::{Pose, each};
use super::{Bits, Domain, Leads, Origin, Rule, bit};
use crate::engine::text::quote;

/// A longer chain is cut short, and so is one that goes round in a circle.
const LONGEST_CHAIN: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Need {
    Flag(usize),
    Item(usize),
    Location(usize),
}

/// All that a player can ever set, hold or reach.
struct Attained<'a> {
    domain: &'a Domain,
    flags: Bits,
    items: Bits,
    locations: Bits,
}

impl Domain {
    /// `poses` are all the states that can be reached. Nothing, if it is finished in one of them.
    pub(super) fn obstacle(&self, poses: &[Pose]) -> Option<String> {
        let ever = |part: fn(&Pose) -> Bits| poses.iter().fold(0, |all, pose| all | part(pose));
        let (flags, items, locations) = (ever(|pose| pose.flags), ever(|pose| pose.held), ever(|pose| bit(pose.at)));
        let attained = Attained { domain: self, flags, items, locations };
        let (mut chain, mut links) = (vec![Need::Flag(each(self.finish & !flags).next()?)], Vec::new());
        while let Some(&need) = chain.last().filter(|_| chain.len() <= LONGEST_CHAIN) {
            let (link, next) = attained.why_not(need);
            links.push(link);
            match next {
                Some(next) if chain.contains(&next) => return Some(links.join("; ") + ". That is a circle"),
                Some(next) => chain.push(next),
                None => break,
            }
        }
        Some(links.join("; "))
    }
}

impl Attained<'_> {
    fn name(&self, need: Need) -> String {
        match need {
            Need::Flag(flag) => format!("the flag {}", quote(&self.domain.flags[flag])),
            Need::Item(item) => format!("the item {}", quote(&self.domain.props[item].name)),
            Need::Location(at) => quote(&self.domain.locations[at].name),
        }
    }

    /// A clause, and the need that it comes down to.
    fn why_not(&self, need: Need) -> (String, Option<Need>) {
        let (domain, name) = (self.domain, self.name(need));
        let by_rule = |verb: &str, rule: Option<&Rule>| match rule {
            Some(rule) => self.why_not_rule(&format!("the rule that {verb} {name}"), rule),
            None => (format!("{name} has no `at`, and no rule has it under `give`"), None),
        };
        match need {
            Need::Flag(flag) => by_rule("sets", domain.rules.iter().find(|rule| rule.then.set & bit(flag) != 0)),
            Need::Item(item) if let Origin::At(at) = domain.props[item].origin => {
                (format!("{name} is in {}", self.name(Need::Location(at))), Some(Need::Location(at)))
            }
            Need::Item(item) => by_rule("gives", domain.rules.iter().find(|rule| rule.gives & bit(item) != 0)),
            Need::Location(at) => {
                let exits = domain
                    .locations
                    .iter()
                    .enumerate()
                    .flat_map(|(from, it)| it.exits.iter().map(move |exit| (from, exit)));
                let way_in = exits
                    .filter(|(_, exit)| exit.leads == Leads::To(at))
                    .max_by_key(|&(from, _)| self.locations & bit(from));
                let mover = domain.rules.iter().find(|rule| rule.moves == Some(at));
                match way_in {
                    Some((from, _)) if self.locations & bit(from) == 0 && mover.is_none() => {
                        let from = Need::Location(from);
                        (format!("the way to {name} is from {}", self.name(from)), Some(from))
                    }
                    Some((_, exit)) if let Some(flag) = each(exit.when.set & !self.flags).next().map(Need::Flag) => {
                        (format!("the gate to {name} needs {}", self.name(flag)), Some(flag))
                    }
                    _ if mover.is_some() => by_rule("moves the player to", mover),
                    Some(_) => (format!("the gate to {name} is never open when the player is at it"), None),
                    None => (format!("no exit leads to {name}"), None),
                }
            }
        }
    }

    fn why_not_rule(&self, subject: &str, rule: &Rule) -> (String, Option<Need>) {
        let location = rule.at.filter(|&at| self.locations & bit(at) == 0).map(Need::Location);
        let item =
            rule.with.filter(|tool| !tool.any && self.items & bit(tool.prop) == 0).map(|tool| Need::Item(tool.prop));
        let flag = each(rule.when.set & !self.flags).next().map(Need::Flag);
        let is_a_trap =
            |&at: &usize| rule.at.is_some_and(|own| self.domain.walkable(at, self.flags, !0) & bit(own) == 0);
        match (location, item.or(flag), each(self.locations).find(is_a_trap)) {
            (Some(location), ..) => (format!("{subject} is in {}", self.name(location)), Some(location)),
            (_, Some(need), _) => (format!("{subject} needs {}", self.name(need)), Some(need)),
            (.., Some(trap)) => (
                format!(
                    "{subject} can't be got back to from {}, which needs an exit back",
                    self.name(Need::Location(trap))
                ),
                None,
            ),
            _ => (format!("{subject} never has all that it needs at once, or an earlier rule takes its command"), None),
        }
    }
}
