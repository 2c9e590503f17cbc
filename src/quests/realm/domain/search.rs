//! Every state of a domain that a player can reach, nearest first. Proofs and hints both walk it.

mod phrases;

use std::collections::HashMap;

use super::file::MOST_ITEMS;
use super::{Bits, Domain, Leads, Origin, Tool, bit};

/// The search gives up past this many states.
pub(super) const BOUND: usize = 250_000;
/// The domain's own items have the first bits of `held`. After them come their namesakes from other
/// domains, and then one item that stands for all the rest.
pub(super) const NAMESAKES: usize = MOST_ITEMS;
pub(super) const STRANGER: usize = 2 * MOST_ITEMS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Pose {
    pub(super) at: usize,
    pub(super) flags: Bits,
    pub(super) held: Bits,
    /// The items that have left where they began.
    pub(super) moved: Bits,
    /// An item, and the location where it lies.
    pub(super) dropped: Option<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    /// By one of the location's exits.
    Go(usize),
    Take(usize),
    /// One of the phrases, and the rule that it sets off.
    Say(usize, usize),
    /// Journey away, and come back with an item.
    Fetch(usize),
    Drop(usize),
}

/// A command that could change something, and the rules that it asks for, in order.
#[derive(Debug)]
pub(super) struct Phrase {
    text: String,
    at: Option<usize>,
    rules: Vec<usize>,
}

/// What the player may do besides play the domain as it stands.
#[derive(Clone, Copy, Default)]
pub(super) struct Liberties {
    /// The items that can be brought in from outside.
    pub(super) fetch: Bits,
    /// The locations where one item at a time may be dropped.
    pub(super) drop_at: Bits,
}

pub(super) struct Search {
    pub(super) poses: Vec<Pose>,
    /// For each pose, every step that leads to it. The first is on a shortest way.
    pub(super) ways_in: Vec<Vec<(usize, Step)>>,
    pub(super) is_whole: bool,
}

impl Domain {
    /// The locations among `within` that can be walked to.
    pub(super) fn walkable(&self, from: usize, flags: Bits, within: Bits) -> Bits {
        let (mut reached, mut waiting) = (bit(from), vec![from]);
        while let Some(at) = waiting.pop() {
            for exit in self.locations[at].exits.iter().filter(|exit| exit.when.holds(flags)) {
                if let Leads::To(to) = exit.leads
                    && bit(to) & within & !reached != 0
                {
                    reached |= bit(to);
                    waiting.push(to);
                }
            }
        }
        reached
    }

    fn phrases(&self) -> &[Phrase] {
        self.phrases.get_or_init(|| phrases::all(self))
    }

    /// The items that some rule needs, or would take in their place. No others matter.
    pub(super) fn tools(&self) -> Bits {
        self.rules
            .iter()
            .filter(|rule| rule.has_effect())
            .filter_map(|rule| rule.with)
            .fold(0, |all, tool| all | serving(tool))
    }

    /// The command for a step. An item is given by its name.
    pub(super) fn command_for(&self, (pose, step): (Pose, Step), name: impl Fn(usize) -> String) -> String {
        match step {
            Step::Go(exit) => format!("go {}", self.locations[pose.at].exits[exit].names[0]),
            Step::Take(item) => format!("take {}", name(item)),
            Step::Say(phrase, _) => self.phrases()[phrase].text.clone(),
            Step::Fetch(item) => format!("journey 2. take {}. journey 1", name(item)),
            Step::Drop(item) => format!("drop {}", name(item)),
        }
    }

    pub(super) fn of_depth(&self, depth: usize) -> Bits {
        (0..self.props.len()).filter(|&prop| self.props[prop].origin == Origin::Away(depth)).map(bit).sum()
    }
}

/// The items that will do for a tool.
fn serving(tool: Tool) -> Bits {
    bit(tool.prop) | if tool.any { bit(NAMESAKES + tool.prop) } else { 0 }
}

pub(super) fn each(bits: Bits) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
    rest.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
}

impl Search {
    /// Stops short at `bound` states, or at the first that is `enough`.
    pub(super) fn new(
        domain: &Domain,
        start: Pose,
        liberties: Liberties,
        bound: usize,
        enough: impl Fn(&Pose) -> bool,
    ) -> Self {
        let mut search = Self { poses: vec![start], ways_in: vec![Vec::new()], is_whole: true };
        let (mut index, tools) = (HashMap::from([(start, 0)]), domain.tools());
        let mut from = 0;
        while let Some(&pose) = search.poses.get(from).filter(|_| search.is_whole) {
            for (step, next) in Self::steps(domain, pose, tools, liberties) {
                let to = *index.entry(next).or_insert_with(|| {
                    search.poses.push(next);
                    search.ways_in.push(Vec::new());
                    search.poses.len() - 1
                });
                search.ways_in[to].extend((to != from).then_some((from, step)));
            }
            (from, search.is_whole) = (from + 1, search.poses.len() <= bound && !enough(&pose));
        }
        search
    }

    fn steps(domain: &Domain, pose: Pose, tools: Bits, liberties: Liberties) -> Vec<(Step, Pose)> {
        let gain = |items: Bits| Pose { held: pose.held | items, moved: pose.moved | items, ..pose };
        let mut steps = Vec::new();
        // Only the first phrase that sets off a rule is a step.
        let mut is_set_off = vec![false; domain.rules.len()];
        for (nth, phrase) in
            domain.phrases().iter().enumerate().filter(|(_, phrase)| phrase.at.is_none_or(|at| at == pose.at))
        {
            let Some(&live) = phrase.rules.iter().find(|&&rule| domain.rules[rule].is_live(pose.at, pose.flags)) else {
                continue;
            };
            if std::mem::replace(&mut is_set_off[live], true) {
                continue;
            }
            let rule = &domain.rules[live];
            if rule.with.is_none_or(|tool| pose.held & serving(tool) != 0) {
                let (next, spent) =
                    (gain(rule.gives & !pose.moved), rule.with.filter(|_| rule.spends).map_or(0, serving));
                let next = Pose {
                    at: rule.moves.unwrap_or(pose.at),
                    flags: rule.flags_after(pose.flags),
                    held: next.held & !spent,
                    ..next
                };
                steps.extend(steps.iter().all(|&(_, other)| other != next).then_some((Step::Say(nth, live), next)));
            }
        }
        let lies_here = |&item: &usize| domain.props.get(item).is_some_and(|prop| prop.origin == Origin::At(pose.at));
        steps.extend(each(tools & !pose.moved).filter(lies_here).map(|item| (Step::Take(item), gain(bit(item)))));
        for (nth, exit) in
            domain.locations[pose.at].exits.iter().enumerate().filter(|(_, exit)| exit.when.holds(pose.flags))
        {
            steps.extend(if let Leads::To(at) = exit.leads {
                Some((Step::Go(nth), Pose { at, ..pose }))
            } else {
                None
            });
        }
        match pose.dropped {
            Some((item, at)) if at == pose.at => {
                steps.push((Step::Take(item), Pose { dropped: None, ..gain(bit(item)) }))
            }
            None if liberties.drop_at & bit(pose.at) != 0 => {
                let without = |item| Pose { held: pose.held & !bit(item), dropped: Some((item, pose.at)), ..pose };
                steps.extend(each(pose.held).map(|item| (Step::Drop(item), without(item))));
            }
            _ => {}
        }
        steps.extend(each(liberties.fetch & !pose.moved).map(|item| (Step::Fetch(item), gain(bit(item)))));
        steps
    }

    /// A shortest way to a pose: each step, with the pose that it is taken from.
    pub(super) fn way_to(&self, goal: usize) -> Vec<(Pose, Step)> {
        let back = |to: usize| self.ways_in[to].first().copied().filter(|_| to > 0);
        let mut way: Vec<(Pose, Step)> = std::iter::successors(back(goal), |&(from, _)| back(from))
            .map(|(from, step)| (self.poses[from], step))
            .collect();
        way.reverse();
        way
    }

    /// For each pose, whether a `goal` can be reached from it by `allowed` steps.
    pub(super) fn can_reach(&self, goal: impl Fn(&Pose) -> bool, allowed: impl Fn(Step, &Pose) -> bool) -> Vec<bool> {
        let mut can: Vec<bool> = self.poses.iter().map(goal).collect();
        let mut waiting: Vec<usize> = (0..can.len()).filter(|&nth| can[nth]).collect();
        while let Some(to) = waiting.pop() {
            for &(from, step) in &self.ways_in[to] {
                if allowed(step, &self.poses[to]) && !std::mem::replace(&mut can[from], true) {
                    waiting.push(from);
                }
            }
        }
        can
    }
}
