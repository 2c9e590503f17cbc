//! Proves that nobody can get stuck in a domain and that its depths are gated, or shows how not.
//!
//! `docs/writing-domains.md` says exactly what is proved. A refutation is a list of commands for
//! the domain played alone, where the stand-in next door has everything that comes from outside.

use super::search::{BOUND, Liberties, NAMESAKES, Pose, STRANGER, Search, Step, each};
use super::{Bits, Domain, Exit, Hiding, Leads, Location, Origin, Prop, When, bit};
use crate::engine::text::list;
use crate::engine::worldfile::{Diagnostics, Span};

const STRANGERS_NAME: &str = "lost umbrella";

/// What a realm needs to know of a sound domain.
pub(crate) struct Proof {
    pub(crate) states: usize,
    /// The name and depth of each item that is hidden elsewhere.
    pub(crate) hidden: Vec<(String, usize)>,
    /// For each set of those items, as bits.
    opens: Vec<Opens>,
}

/// For each hiding place by its depth, and then for the [`FINISH`], whether it can be reached.
struct Opens {
    from_the_start: [bool; 4],
    from_anywhere: [bool; 4],
}

/// The goal after the three hiding places.
const FINISH: usize = 3;

struct Prover<'a> {
    domain: &'a Domain,
    search: Search,
    /// The domain's own items that come from outside.
    away: Bits,
    /// Whether a way on may lead through a secret. It may when the player has left something there.
    by_secrets: bool,
}

impl Domain {
    /// The neighbour of a domain that is played alone. It hides nothing, and has the things that
    /// other domains might: namesakes, something to drop, and a parcel for each hiding place.
    pub(crate) fn stand_in(&self) -> Self {
        let prop = |name: &str, origin| Prop {
            name: name.to_owned(),
            also: Vec::new(),
            description: "It stands in for something from another domain.".to_owned(),
            verbs: Default::default(),
            origin,
        };
        let namesakes = each(self.tools() >> NAMESAKES).map(|nth| prop(&self.props[nth].name, Origin::At(0)));
        let parcels = ["small parcel", "middling parcel", "large parcel"]
            .iter()
            .zip(0..)
            .filter(|_| !self.stands_alone())
            .map(|(name, depth)| prop(name, Origin::Away(depth)));
        let way_back = Exit {
            names: vec!["west".to_owned()],
            leads: Leads::Journey(3),
            when: When::default(),
            barred: String::new(),
        };
        let counter = Location {
            name: "Counter".to_owned(),
            description: "Whatever your domain has mislaid has been handed in here.".to_owned(),
            details: Vec::new(),
            exits: vec![way_back],
            scenery: Vec::new(),
            left: Vec::new(),
            secret: false,
            span: 0..0,
        };
        Self {
            name: "Lost Property".to_owned(),
            description: "It stands in for the rest of a realm.".to_owned(),
            locations: vec![counter],
            props: [prop(STRANGERS_NAME, Origin::At(0))].into_iter().chain(namesakes).chain(parcels).collect(),
            rules: Vec::new(),
            hidings: [(); 3]
                .map(|()| Some(Hiding { at: 0, when: When::default(), place: "On a shelf".to_owned(), span: 0..0 })),
            flags: Vec::new(),
            scores: Vec::new(),
            finish: 0,
            span: 0..0,
            phrases: Default::default(),
        }
    }

    /// Reports what it lacks for a place in a realm.
    pub(crate) fn check_size(&self, faults: &mut Diagnostics) {
        let is_furnished = |&at: &usize| {
            !self.locations[at].scenery.is_empty()
                || self.props.iter().any(|prop| prop.origin == Origin::At(at))
                || self.hidings.iter().flatten().any(|hiding| hiding.at == at)
        };
        let mut lacks = |lacking: bool, what: &str, fix: &str| {
            if lacking {
                faults.error(&(0..0), format!("this domain has {what}"), fix);
            }
        };
        let at_home = self.props.iter().filter(|prop| !matches!(prop.origin, Origin::Away(_))).count();
        let furnished = (0..self.locations.len()).filter(is_furnished).count();
        lacks(furnished < 4, "fewer than four locations with something in them", "add a location, or some `scenery`");
        lacks(at_home < 2, "fewer than two items without a `depth`", "add an [[item]] with an `at`");
        for depth in 0..3 {
            lacks(
                depth < 2 && self.of_depth(depth) == 0,
                &format!("no item of depth {depth}"),
                &format!("add an [[item]] with: depth = {depth}"),
            );
            lacks(
                self.hidings[depth].is_none(),
                &format!("no hiding place of depth {depth}"),
                &format!("add a [[location.hiding]] with: depth = {depth}"),
            );
        }
    }

    /// Gives nothing unless all of it is proved. A refutation is an error, and a search that was cut short is a warning.
    pub(crate) fn prove(&self, faults: &mut Diagnostics) -> Option<Proof> {
        let before = faults.list.len();
        if !self.stands_alone() {
            self.check_size(faults);
        }
        let away = (0..3).map(|depth| self.of_depth(depth)).sum();
        let liberties = Liberties { fetch: away | self.tools() >> NAMESAKES << NAMESAKES, drop_at: 0 };
        let prover = Prover::new(self, away, liberties, faults)?;
        prover.gates(faults);
        let risky = prover.risky_locations();
        if risky == 0 {
            prover.dead_ends(faults);
        } else if let Some(wider) =
            Prover::new(self, away, Liberties { fetch: liberties.fetch | bit(STRANGER), drop_at: risky }, faults)
            && !wider.dead_ends(faults)
            && !prover.dead_ends(faults)
        {
            let location = &self.locations[risky.trailing_zeros() as usize];
            faults.warn(
                &location.span,
                format!(
                    "not proved: coming back to {} can need an item, which may itself have been dropped out of reach",
                    location.name
                ),
                "leave a way back that needs nothing in hand",
            );
        }
        (faults.list.len() == before).then(|| prover.proof())
    }
}

impl<'a> Prover<'a> {
    fn new(domain: &'a Domain, away: Bits, liberties: Liberties, faults: &mut Diagnostics) -> Option<Self> {
        let search = Search::new(domain, Pose::default(), liberties, BOUND, |_| false);
        if !search.is_whole {
            let message = format!("not proved: this domain has more than {BOUND} states");
            faults.warn(&domain.span, message, "use fewer flags that can be set in any order");
        }
        search.is_whole.then_some(Self { domain, search, away, by_secrets: liberties.drop_at != 0 })
    }

    /// Namesakes are given by their ids. Played alone, a domain's items count from 1, and the stand-in's follow.
    fn name(&self, item: usize) -> String {
        let (props, namesakes) = (&self.domain.props, self.domain.tools() >> NAMESAKES);
        match item.checked_sub(NAMESAKES) {
            _ if item == STRANGER => STRANGERS_NAME.to_owned(),
            Some(prop) => (props.len() + 2 + each(namesakes).take_while(|&other| other < prop).count()).to_string(),
            None if namesakes & bit(item) != 0 => (item + 1).to_string(),
            None => props[item].name.clone(),
        }
    }

    fn refute(&self, span: &Span, message: String, pose: usize, faults: &mut Diagnostics) {
        let steps = self.search.way_to(pose).into_iter();
        let commands: Vec<String> = steps.map(|step| self.domain.command_for(step, |item| self.name(item))).collect();
        let shown = if commands.is_empty() {
            let obstacle = (*span == self.domain.span).then(|| self.domain.obstacle(&self.search.poses)).flatten();
            obstacle.unwrap_or("this is so from the very start".to_owned())
        } else {
            format!("play this to see it: {}", commands.join(". "))
        };
        faults.error(span, message, shown);
    }

    /// A hiding place must not open without one of the domain's own items of the depth before.
    fn gates(&self, faults: &mut Diagnostics) {
        for (depth, hiding) in (1..3).filter_map(|depth| Some((depth, self.domain.hidings[depth].as_ref()?))) {
            let keys = self.domain.of_depth(depth - 1);
            if let Some(pose) = self
                .search
                .poses
                .iter()
                .position(|pose| self.domain.shows(depth, pose.at, pose.flags) && pose.moved & keys == 0)
            {
                let message = format!(
                    "the depth-{depth} hiding place can be reached without any of this domain's depth-{} items",
                    depth - 1
                );
                self.refute(&hiding.span, message, pose, faults);
            }
        }
    }

    /// The locations that, once visited, can't always be got back to with empty hands. Only there can a drop matter.
    fn risky_locations(&self) -> Bits {
        let search = &self.search;
        let needs_nothing = |step: Step, _: &Pose| match step {
            Step::Say(_, rule) => self.domain.rules[rule].with.is_none(),
            _ => matches!(step, Step::Go(_)),
        };
        let is_risky = |&at: &usize| {
            let can = search.can_reach(|pose| pose.at == at, needs_nothing);
            let loses = |to: usize| !can[to] && search.ways_in[to].iter().any(|&(from, _)| can[from]);
            (0..can.len()).filter(|&to| !self.is_secret(&search.poses[to])).any(loses)
        };
        (0..self.domain.locations.len()).filter(is_risky).map(bit).sum()
    }

    fn is_secret(&self, pose: &Pose) -> bool {
        self.domain.locations[pose.at].secret
    }

    /// From which poses a hiding place, or the finish, can be reached with only some items from outside.
    fn can_reach(&self, goal: usize, fetch: Bits) -> Vec<bool> {
        let domain = self.domain;
        let is_goal = |pose: &Pose| {
            if goal == FINISH { pose.flags & domain.finish != 0 } else { domain.shows(goal, pose.at, pose.flags) }
        };
        // Nothing may depend on finding a secret, though one that has been found may be left.
        let allowed = |step: Step, to: &Pose| {
            (self.by_secrets || !self.is_secret(to)) && !matches!(step, Step::Fetch(item) if fetch & bit(item) == 0)
        };
        self.search.can_reach(is_goal, allowed)
    }

    fn first_stuck(&self, can: &[bool]) -> Option<usize> {
        (0..can.len()).find(|&nth| !can[nth] && !self.is_secret(&self.search.poses[nth]))
    }

    /// Reports the shortest way to lose anything. Says whether there was one.
    fn dead_ends(&self, faults: &mut Diagnostics) -> bool {
        let domain = self.domain;
        // Each with what is wrong if it can't be done from the start, and if it can't be done later.
        let lost =
            |what: &str, done: &str| [format!("{what} can't be {done}"), format!("{what} can no longer be {done}")];
        let mut losses = vec![(self.can_reach(FINISH, self.away), &domain.span, lost("this domain", "finished"))];
        for (depth, hiding) in (0..3).filter_map(|depth| Some((depth, domain.hidings[depth].as_ref()?))) {
            let (fetch, reached) =
                if depth == 0 { (0, "reached without something from outside") } else { (self.away, "reached") };
            losses.push((
                self.can_reach(depth, fetch),
                &hiding.span,
                lost(&format!("the depth-{depth} hiding place"), reached),
            ));
        }
        let recovers = self.search.can_reach(|pose| pose.dropped.is_none_or(|(item, _)| item != STRANGER), |_, _| true);
        let dropped = "another domain's item can be dropped where it can't be fetched back";
        losses.push((recovers, &domain.span, [dropped; 2].map(str::to_owned)));
        let found =
            losses.into_iter().filter_map(|(can, span, message)| Some((self.first_stuck(&can)?, span, message)));
        let Some((pose, span, [never, later])) = found.min_by_key(|&(pose, ..)| pose) else { return false };
        let message = if pose == 0 { never } else { format!("the player can lose: {later}") };
        let aside = if self.by_secrets || domain.secrets() == 0 { "" } else { ", secrets aside" };
        self.refute(span, message + aside, pose, faults);
        true
    }

    fn proof(&self) -> Proof {
        let away: Vec<usize> = each(self.away).collect();
        let opens = |set: Bits| {
            let fetch = each(set).map(|nth| bit(away[nth])).sum();
            let can = [0, 1, 2, FINISH].map(|goal| self.can_reach(goal, fetch));
            Opens {
                from_the_start: can.each_ref().map(|can| can[0]),
                from_anywhere: can.each_ref().map(|can| self.first_stuck(can).is_none()),
            }
        };
        let depth =
            |prop: &Prop| if let Origin::Away(depth) = prop.origin { Some((prop.name.clone(), depth)) } else { None };
        Proof {
            states: self.search.poses.len(),
            hidden: self.domain.props.iter().filter_map(depth).collect(),
            opens: (0..bit(away.len())).map(opens).collect(),
        }
    }
}

/// The domains that can't be finished if the hub hides things as badly as it may, each with what it waits for.
///
/// An item is sure to be found once fewer of the other domains are closed at its depth than it has copies.
pub(crate) fn waiting(domains: &[(&str, Proof)], copies: usize, from_anywhere: bool) -> Vec<String> {
    let mut found = vec![0_usize; domains.len()];
    let opens = |found: &[usize], nth: usize| {
        let opens = &domains[nth].1.opens[found[nth]];
        if from_anywhere { opens.from_anywhere } else { opens.from_the_start }
    };
    loop {
        let before = found.clone();
        for (owner, (_, proof)) in domains.iter().enumerate() {
            for (item, &(_, depth)) in proof.hidden.iter().enumerate() {
                let closed = (0..domains.len()).filter(|&host| host != owner && !opens(&found, host)[depth]).count();
                found[owner] |= usize::from(closed < copies) << item;
            }
        }
        if found == before {
            break;
        }
    }
    let waits = |nth: usize| {
        let lacking = domains[nth].1.hidden.iter().enumerate().filter(|(item, _)| found[nth] >> item & 1 == 0);
        format!(
            "{} waits for its {}",
            domains[nth].0,
            list(&lacking.map(|(_, (name, _))| name).collect::<Vec<_>>(), "and")
        )
    };
    (0..domains.len()).filter(|&nth| !opens(&found, nth)[FINISH]).map(waits).collect()
}
