//! Looks for the best round of trips from here to retirement, keeping only the few best plans for each turn.
//!
//! Amounts are fractions, because an unseen room counts as holding its share of the unlisted gold.

use foldhash::HashMap;

use super::chart::{AXE, Chart, HOME, Tools, Way};
use crate::engine::sort::SortOn;
use crate::quests::maze::rules::{HANDS, VICTORY};

const MOST_TARGETS: usize = 16;
const PLANS_PER_TURN: usize = 5;
/// The chance that one roaming troll stops the player, for each turn that gold is carried.
const CHANCE_OF_MEETING: f32 = 0.02;
/// Unlisted gold may be in a troll's purse, or be moved before it is found.
const TRUST_IN_RUMOUR: f32 = 0.85;
/// What a bribe or a stolen piece is reckoned to cost, in pieces of the cheapest worth.
const PIECE: f32 = 2.2;

/// The run as a plan has it at one of its stops.
#[derive(Clone, Copy, Default)]
pub(super) struct Stage {
    pub(super) at: usize,
    pub(super) turn: u32,
    pub(super) tools: Tools,
    /// Hands that hold something other than gold or one of each tool.
    pub(super) clutter: u32,
    /// What lies at home. Only axes are counted, since only they break.
    pub(super) stored: Tools,
    pub(super) stored_axes: u32,
    pub(super) held: f32,
    pub(super) worth_held: f32,
    pub(super) banked: f32,
    /// For the gold at home and the kills, less the risks run.
    pub(super) points: f32,
    pub(super) bribe: f32,
    pub(super) has_edge: bool,
    /// The turn on which a thief could reach home, if there is one.
    pub(super) thief_due: Option<u32>,
    pub(super) roamers: u32,
    /// The posts whose trolls are dead, and those that are paid or left behind for now.
    pub(super) cleared: u8,
    pub(super) taken: [f32; MOST_TARGETS],
    /// The plan's first stop, and the tools that it sets out with.
    pub(super) first: Option<(usize, Tools)>,
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) value: f32,
    /// Nothing, if the best plan is to retire now.
    pub(super) first: Option<(usize, Tools)>,
}

struct Target {
    place: usize,
    pieces: f32,
    worth: f32,
}

/// What no plan changes.
#[derive(Clone, Copy)]
pub(super) struct Facts {
    pub(super) quota: usize,
    pub(super) guarded: usize,
    pub(super) unlisted: usize,
    /// Turns from the thief's den to home.
    pub(super) den: u32,
}

pub(super) struct Planner<'a> {
    chart: &'a Chart,
    facts: Facts,
    now: u32,
    closing: u32,
    targets: Vec<Target>,
    /// The tools that could be of use.
    useful: Tools,
    ways: HashMap<(usize, u32, Tools, bool), Vec<Option<Way>>>,
}

impl<'a> Planner<'a> {
    pub(super) fn new(chart: &'a Chart, facts: Facts, here: usize, now: u32) -> Self {
        let from_here = chart.ways(here, now, Tools::MAX, false);
        let is_rumoured = |id: usize| {
            let place = &chart.places[id];
            place.is_room && !place.is_seen && place.gold.is_empty()
        };
        let dry = || (1..chart.places.len()).filter(|&id| chart.places[id].floods > now);
        let share = TRUST_IN_RUMOUR * facts.unlisted as f32 / dry().filter(|&id| is_rumoured(id)).count().max(1) as f32;
        let target = |id: usize| {
            let place = &chart.places[id];
            let pieces = if is_rumoured(id) { share.min(3.0) } else { place.gold.len() as f32 };
            let worth =
                if place.gold.is_empty() { place.worth as f32 } else { place.gold.iter().sum::<i64>() as f32 / pieces };
            (pieces > 0.0 && from_here[id].is_some()).then_some(Target { place: id, pieces, worth })
        };
        let mut targets: Vec<Target> = dry().filter_map(target).collect();
        targets.sort_on(|it| (chart.places[it.place].gold.is_empty(), from_here[it.place].map(|way| way.turns)));
        targets.truncate(MOST_TARGETS);
        let needs =
            chart.places.iter().flat_map(|place| place.doors.iter().map(|door| door.needs).chain([place.needs]));
        let useful = needs.fold(AXE, |all, needs| all | needs);
        Self { chart, facts, now, closing: chart.closing(), targets, useful, ways: HashMap::default() }
    }

    pub(super) fn way(&mut self, stage: &Stage, to: usize) -> Option<Way> {
        let (chart, is_laden) = (self.chart, stage.held > 0.0);
        let mut setting_out_on = |turn: u32| {
            let key = (stage.at, turn, stage.tools, is_laden);
            self.ways.entry(key).or_insert_with(|| chart.ways(stage.at, turn, stage.tools, is_laden))[to]
        };
        // The way that is best now stays the best for as long as it is open.
        let way = setting_out_on(self.now)?;
        match stage.turn <= way.deadline {
            true => Some(way),
            false if stage.turn + 1 >= chart.places[to].floods => None,
            false => setting_out_on(stage.turn),
        }
    }

    /// The best plan whose first stop is `allowed`.
    pub(super) fn best(&mut self, start: Stage, allowed: &dyn Fn(usize) -> bool) -> Plan {
        let mut best = Plan { value: f32::MIN, first: None };
        let mut by_turn: Vec<Vec<(f32, Stage)>> =
            vec![Vec::new(); self.closing.saturating_sub(start.turn) as usize + 1];
        let mut layer = vec![Stage { first: None, taken: Default::default(), ..start }];
        for offset in 0..by_turn.len() {
            layer.extend(by_turn[offset].drain(..).map(|(_, stage)| stage));
            while let Some(stage) = layer.pop() {
                if stage.at == HOME && stage.held == 0.0 && self.on_retiring(&stage) > best.value {
                    best = Plan { value: self.on_retiring(&stage), first: stage.first };
                }
                self.for_each_next(&stage, &mut |next, rank| match (next.turn - start.turn) as usize {
                    _ if next.first.is_some_and(|(place, _)| !allowed(place)) => {}
                    later if later == offset => layer.push(next),
                    later => keep_if_good(by_turn.get_mut(later), next, rank),
                });
            }
        }
        best
    }

    fn greed(&self, pieces: f32) -> f32 {
        let surplus = (pieces - self.facts.quota as f32).max(0.0);
        self.chart.dials.greed as f32 * surplus * (surplus + 1.0) / 2.0
    }

    /// A plan that counts on a fraction of a piece for the quota earns that fraction of the victory.
    fn on_retiring(&self, stage: &Stage) -> f32 {
        let chance = (stage.banked + 1.0 - self.facts.quota as f32).clamp(0.0, 1.0);
        let prize = VICTORY + self.chart.dials.haste * i64::from(self.closing.saturating_sub(stage.turn));
        stage.points + self.greed(stage.banked) + chance * prize as f32
    }

    pub(super) fn free_hands(&self, stage: &Stage) -> f32 {
        (HANDS as i64 + self.chart.dials.hands - i64::from(stage.tools.count_ones() + stage.clutter)) as f32
            - stage.held
    }

    fn for_each_next(&mut self, stage: &Stage, emit: &mut dyn FnMut(Stage, f32)) {
        let is_packing = stage.at == HOME && stage.held == 0.0;
        let at_hand = stage.tools | stage.stored | if stage.stored_axes > 0 { AXE } else { 0 };
        for tools in 0..=at_hand {
            let can_pack = if is_packing { tools & !(at_hand & self.useful) == 0 } else { tools == stage.tools };
            if !can_pack {
                continue;
            }
            let stage = if is_packing { packed(stage, tools) } else { *stage };
            let homeward = (!is_packing).then_some(None);
            for target in (0..self.targets.len()).map(Some).chain(homeward) {
                if let Some(next) = self.visit(&stage, target) {
                    let pieces = next.banked + next.held;
                    let to_carry = if next.at == HOME { 0.0 } else { 0.25 * next.worth_held };
                    emit(next, next.points + next.worth_held - to_carry + self.greed(pieces) + 60.0 * pieces);
                }
            }
        }
    }

    /// Goes to one of the targets and fills the hands there, or else goes home and empties them.
    fn visit(&mut self, stage: &Stage, target: Option<usize>) -> Option<Stage> {
        let place = target.map_or(HOME, |nth| self.targets[nth].place);
        if let Some(nth) = target {
            let is_worth_it = (self.targets[nth].pieces - stage.taken[nth]).min(self.free_hands(stage)) > 0.1;
            if !is_worth_it
                || self.chart.places[place].needs & !stage.tools != 0
                || (place == stage.at && stage.first.is_some())
            {
                return None;
            }
        }
        let way = self.way(stage, place)?;
        let mut next = Stage {
            at: place,
            turn: stage.turn + way.turns,
            first: stage.first.or(Some((place, stage.tools))),
            ..*stage
        };
        if stage.held > 0.0 {
            let price = if stage.tools & AXE > 0 { 0.4 } else { stage.bribe } * PIECE * self.chart.dials.worth as f32;
            next.points -= CHANCE_OF_MEETING * (stage.roamers * way.turns) as f32 * price;
        }
        let mut posts = way.posts;
        if let Some(nth) = target {
            let pieces = (self.targets[nth].pieces - stage.taken[nth]).min(self.free_hands(stage));
            next.taken[nth] += pieces;
            next.held += pieces;
            next.worth_held += pieces * self.targets[nth].worth;
            posts |= self.chart.places[place].post;
        }
        for post in (0..8).map(|bit| 1 << bit).filter(|post| posts & !stage.cleared & post != 0) {
            next = if next.tools & AXE > 0 {
                Stage { cleared: next.cleared | post, ..self.after_a_kill(next) }
            } else {
                self.after_a_bribe(next)
            };
        }
        Some(if target.is_none() { self.after_banking(next) } else { next })
    }

    pub(super) fn after_a_kill(&self, stage: Stage) -> Stage {
        let tools = if stage.has_edge { stage.tools } else { stage.tools & !AXE };
        Stage { tools, points: stage.points + self.chart.dials.bounty as f32, ..stage }
    }

    pub(super) fn after_a_bribe(&self, stage: Stage) -> Stage {
        let held = (stage.held - stage.bribe).max(0.0);
        let worth_held = if held > 0.0 { stage.worth_held * held / stage.held } else { 0.0 };
        Stage { held, worth_held, bribe: stage.bribe + self.chart.dials.inflation as f32, ..stage }
    }

    /// The thief has had its bites in the meantime, and sets out from its den for the next trip.
    fn after_banking(&self, mut stage: Stage) -> Stage {
        if let Some(due) = stage.thief_due {
            let visits = stage.turn.checked_sub(due + 1).map_or(0, |late| 1 + late / (2 * self.facts.den));
            let exposed = (stage.banked - self.facts.guarded as f32).max(0.0);
            let stolen = exposed.min((i64::from(visits) * self.chart.dials.bite) as f32);
            stage.banked -= stolen;
            stage.points -= stolen * PIECE * self.chart.dials.worth as f32;
            stage.thief_due = Some(stage.turn + self.facts.den);
        }
        Stage {
            banked: stage.banked + stage.held,
            points: stage.points + stage.worth_held,
            held: 0.0,
            worth_held: 0.0,
            ..stage
        }
    }
}

/// Leaves at home all but `tools`.
fn packed(stage: &Stage, tools: Tools) -> Stage {
    let stored_axes = stage.stored_axes + u32::from(stage.tools & AXE) - u32::from(tools & AXE);
    Stage { tools, stored: (stage.stored | stage.tools) & !AXE, stored_axes, clutter: 0, ..*stage }
}

/// Keeps the best few of one turn, and no more than two that stand in the same place.
fn keep_if_good(plans: Option<&mut Vec<(f32, Stage)>>, stage: Stage, rank: f32) {
    let Some(plans) = plans else { return };
    let is_crowded = plans.iter().filter(|(_, other)| other.at == stage.at).count() >= 2;
    // One that has come home can be scored, so there is always room for it.
    if !is_crowded && (plans.len() < PLANS_PER_TURN || stage.at == HOME) {
        return plans.push((rank, stage));
    }
    let rivals = plans.iter_mut().filter(|(_, other)| if is_crowded { other.at == stage.at } else { other.at != HOME });
    if let Some(worst) = rivals.min_by(|one, other| one.0.total_cmp(&other.0)).filter(|worst| worst.0 < rank) {
        *worst = (rank, stage);
    }
}
