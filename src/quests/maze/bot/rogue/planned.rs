//! The bots that plan. Each choice is made by working out the best plan that would follow from it.

use super::chart::{AXE, HOME, Tools};
use super::outlook::{Outlook, through};
use super::planner::{Facts, Planner, Stage};
use super::thumb::nearest_unseen;
use super::{RogueBot, Style};
use crate::quests::maze::model::Habit;
use crate::quests::maze::rules::{BACK_ODDS, DASH_ODDS};

/// How often in a row it puts off meeting a troll.
const MOST_DODGES: u32 = 3;
/// A choice has to be this much better than the obvious one, because plans are not exact.
const MARGIN: f32 = 20.0;
/// Added to the cost of dying. Plans underrate what is still to come, and it scores more on average with this.
const FEAR_OF_DEATH: f32 = 3500.0;
/// The share of its score that it reckons a whole ledger to be worth.
const WORTH_OF_A_LEDGER: f32 = 0.25;
/// `scout` stops looking when no more than one piece in this many is unlisted.
const SCOUTS_PATIENCE: usize = 4;

fn value(planner: &mut Planner, stage: Stage) -> f32 {
    planner.best(stage, &|_| true).value
}

impl RogueBot {
    pub(super) fn by_plan(&mut self, outlook: &Outlook) -> String {
        if !outlook.status.terms.kits.is_empty() {
            return self.choose_kit(outlook);
        }
        let planner = &mut Planner::new(outlook.chart, outlook.facts(), outlook.here, outlook.sight.turn);
        if let Some(foe) = &outlook.status.foe {
            self.goal = None;
            return self.answer(outlook, planner, foe);
        }
        if let Some(command) = at_home(outlook).or_else(|| self.attack(outlook, planner)) {
            return command;
        }
        if let Some(command) = self.rearrange(outlook, planner) {
            self.goal = None;
            return command;
        }
        let goal = match self.goal.filter(|_| outlook.here != HOME) {
            Some(goal) => goal,
            None => match self.next_stop_and_tools(outlook, planner) {
                None if outlook.here == HOME => return "retire".to_owned(),
                None => HOME,
                Some((_, tools)) if let Some(command) = self.pack(outlook, tools) => return command,
                Some((stop, _)) if stop == outlook.here => return "take all gold".to_owned(),
                Some((stop, _)) => stop,
            },
        };
        self.goal = Some(goal);
        self.step_towards(outlook, planner, goal)
    }

    fn choose_kit(&self, outlook: &Outlook) -> String {
        let (now, facts) = (outlook.chart.dials, outlook.facts());
        let appeal = |nth: usize| {
            let dials = self.kits.get(nth).copied().unwrap_or(now);
            let quota = facts.quota.saturating_add_signed((dials.quota - now.quota) as isize);
            let guarded = if dials.potions > 0 { quota.saturating_add_signed(dials.guard as isize) } else { 0 };
            let chart = outlook.chart.with_dials(dials);
            let stage = Stage {
                stored_axes: dials.axes as u32,
                bribe: dials.bribe as f32,
                has_edge: dials.edge > 0,
                ..outlook.stage()
            };
            let plan = value(&mut Planner::new(&chart, Facts { quota, guarded, ..facts }, HOME, 0), stage);
            let kills = (dials.axes + dials.edge).min(3) * dials.bounty / 2;
            plan * (1.0 + WORTH_OF_A_LEDGER * (dials.ledger - now.ledger) as f32 / 100.0) + kills as f32
        };
        let kits = outlook.status.terms.kits.iter().enumerate().map(|(nth, name)| (appeal(nth), name));
        format!("kit {}", kits.max_by(|one, other| one.0.total_cmp(&other.0)).map_or("", |(_, name)| name))
    }

    /// Where its style takes it next, or else where the best plan does.
    fn next_stop_and_tools(&self, outlook: &Outlook, planner: &mut Planner) -> Option<(usize, Tools)> {
        let (places, stage, status) = (&outlook.chart.places, outlook.stage(), outlook.status);
        let free = planner.best(stage, &|_| true).first;
        if free.is_some_and(|(stop, _)| stop == outlook.here) || planner.free_hands(&stage) < 1.0 {
            return free;
        }
        let axe = stage.tools | Tools::from(stage.stored_axes > 0);
        let ways = outlook.chart.ways(outlook.here, stage.turn, axe, false);
        let styled = match self.style {
            Style::Scout if status.gold_unlisted * SCOUTS_PATIENCE > outlook.sight.status.gold_total => {
                nearest_unseen(outlook).and_then(|(_, room)| planner.best(stage, &|stop| stop == room).first)
            }
            Style::Raider if outlook.gold() == 0 && free.is_some() => {
                let has_gold = |id: &usize| {
                    !places[*id].gold.is_empty()
                        || (status.gold_listed == 0 && places[*id].is_room && !places[*id].is_seen)
                };
                let deepest = (1..places.len())
                    .filter(has_gold)
                    .filter(|&id| ways[id].is_some())
                    .min_by_key(|&id| places[id].floods);
                deepest.and_then(|room| planner.best(stage, &|stop| stop == room).first)
            }
            Style::Hunter if axe & AXE > 0 && status.trolls_left > 0 && free.is_some() => {
                let lairs = status
                    .trolls
                    .iter()
                    .filter_map(|troll| outlook.chart.id(&troll.lair))
                    .filter(|id| !self.visited.contains(&places[*id].name));
                let lair = lairs.filter_map(|id| Some((ways[id]?.turns, id))).min();
                lair.map(|(_, room)| (room, axe)).or_else(|| free.map(|(stop, tools)| (stop, tools | AXE)))
            }
            _ => None,
        };
        styled.or(free)
    }

    /// At home, takes or leaves one thing, until it holds just the `tools`.
    fn pack(&mut self, outlook: &Outlook, tools: Tools) -> Option<String> {
        if outlook.here != HOME || self.packed_on == Some(outlook.sight.turn) {
            return None;
        }
        let names = outlook.chart.tools.iter().enumerate();
        let wanted: Vec<&String> = names.filter(|(nth, _)| tools & 1 << nth > 0).map(|(_, name)| name).collect();
        let is_spare = |kind: &&String| !wanted.contains(kind) || outlook.sight.held(kind) > 1;
        let drops = outlook.sight.inventory.iter().filter(is_spare).map(|kind| format!("drop {kind}"));
        let takes = wanted.iter().filter(|kind| outlook.sight.held(kind) == 0).map(|kind| format!("take {kind}"));
        let commands: Vec<String> = drops.chain(takes).collect();
        if commands.len() <= 1 {
            self.packed_on = Some(outlook.sight.turn);
        }
        commands.into_iter().next()
    }

    /// Away from home, swaps an axe for gold, or picks one up, if the plan is the better for it.
    fn rearrange(&mut self, outlook: &Outlook, planner: &mut Planner) -> Option<String> {
        let stage = outlook.stage();
        let (has_axe, is_full) = (stage.tools & AXE > 0, outlook.sight.free_hands() == 0);
        let command = match () {
            () if outlook.here == HOME || self.packed_on == Some(stage.turn) => return None,
            () if has_axe && is_full && outlook.lying("gold") > 0 && self.style != Style::Hunter => "drop axe",
            () if !has_axe && !is_full && outlook.lying("axe") > 0 => "take axe",
            () => return None,
        };
        self.packed_on = Some(stage.turn);
        let swapped = Stage { tools: stage.tools ^ AXE, ..stage };
        let appetite = if has_axe { -1.0 } else { 1.0 } * outlook.chart.dials.bounty as f32 / 2.0;
        let is_better =
            self.style == Style::Hunter || value(planner, swapped) + appetite > value(planner, stage) + MARGIN;
        is_better.then(|| command.to_owned())
    }

    /// The run once the troll of this name has been killed here.
    fn without(&self, outlook: &Outlook, planner: &Planner, name: &str, stage: Stage) -> Stage {
        let mut stage = planner.after_a_kill(stage);
        let purse =
            outlook.sight.things().find(|thing| thing.name.as_deref() == Some(name)).and_then(|thing| thing.creature);
        stage.points += purse.map_or(0, |purse| purse.gold) as f32 * outlook.chart.dials.worth as f32 * 1.5;
        match outlook.troll(name).map(|troll| troll.habit) {
            Some(Habit::Post) => stage.cleared |= outlook.chart.places[stage.at].post,
            habit => {
                stage.roamers = stage.roamers.saturating_sub(1);
                stage.thief_due = stage.thief_due.filter(|_| habit != Some(Habit::Thief));
            }
        }
        stage
    }

    /// Throws at a troll that has not stopped it, if that is worth the axe.
    fn attack(&mut self, outlook: &Outlook, planner: &mut Planner) -> Option<String> {
        let stage = Some(outlook.stage()).filter(|stage| stage.tools & AXE > 0)?;
        let name = outlook.sight.things().filter_map(|thing| thing.name.as_ref()).find(|name| {
            let after = self.without(outlook, planner, name, stage);
            self.style == Style::Hunter || stage.has_edge || value(planner, after) > value(planner, stage) + MARGIN
        })?;
        self.goal = None;
        Some(format!("throw axe at {name}"))
    }

    /// It runs only by a door that it was going to take anyway.
    fn answer(&self, outlook: &Outlook, planner: &mut Planner, foe: &str) -> String {
        let stage = outlook.stage();
        let paid = planner.best(planner.after_a_bribe(stage), &|_| true);
        let mut answers = vec![(paid.value, "pay".to_owned())];
        if stage.tools & AXE > 0 {
            let zeal = if self.style == Style::Hunter { f32::MAX / 2.0 } else { 0.0 };
            let after = self.without(outlook, planner, foe, stage);
            answers.push((value(planner, after) + zeal, format!("throw axe at {foe}")));
        }
        let onward = planner.best(stage, &|stop| stop != stage.at);
        let door = onward.first.and_then(|(stop, _)| outlook.door(planner.way(&stage, stop)?.first));
        if let Some((door, _)) = door.filter(|(door, _)| door.state == "open") {
            let odds = if outlook.status.back.as_ref() == Some(&door.label) { BACK_ODDS } else { DASH_ODDS };
            let robbed = value(planner, Stage { held: 0.0, worth_held: 0.0, ..stage });
            let hit = (robbed + stage.points / 2.0 - FEAR_OF_DEATH) / 2.0;
            let trolls = outlook.sight.things().filter(|thing| thing.name.is_some());
            let miss: f32 = trolls.map(|_| 1.0 - 1.0 / odds as f32).product();
            answers.push((miss * onward.value + (1.0 - miss) * hit, through(door)));
        }
        answers
            .into_iter()
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .map(|(_, command)| command)
            .unwrap_or_default()
    }

    /// Takes the next door, unless a troll is beyond it and waiting or another door promises more.
    fn step_towards(&mut self, outlook: &Outlook, planner: &mut Planner, goal: usize) -> String {
        let stage = outlook.stage();
        let Some((door, beyond)) = planner.way(&stage, goal).and_then(|way| outlook.door(way.first)) else {
            self.goal = None;
            return "hint. yes".to_owned();
        };
        let is_a_post = outlook.chart.places[beyond].post != 0;
        if !outlook.is_dangerous(door) || is_a_post || self.dodges >= MOST_DODGES {
            self.dodges = if outlook.is_dangerous(door) { 0 } else { self.dodges.saturating_sub(1) };
            return through(door);
        }
        let later = Stage { turn: stage.turn + 1, ..stage };
        let there = Stage { at: beyond, ..later };
        let mut facing = value(planner, planner.after_a_bribe(there));
        if let Some(name) = door.trolls.first().filter(|_| stage.tools & AXE > 0) {
            let after = self.without(outlook, planner, name, there);
            facing = facing.max(value(planner, after));
        }
        let mut options = vec![(facing + MARGIN, through(door))];
        options.extend(outlook.can_wait_at(door).then(|| (value(planner, later), "wait".to_owned())));
        for (other, to) in (0..outlook.chart.places[outlook.here].doors.len()).filter_map(|nth| outlook.door(nth)) {
            if other.state == "open" && !outlook.is_dangerous(other) && outlook.chart.places[to].floods > later.turn {
                options.push((value(planner, Stage { at: to, ..later }) - 3.0 * MARGIN, through(other)));
            }
        }
        (self.dodges, self.goal) = (self.dodges + 2, None);
        options
            .into_iter()
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .map(|(_, command)| command)
            .unwrap_or_default()
    }
}

fn at_home(outlook: &Outlook) -> Option<String> {
    (outlook.here == HOME && outlook.gold() > 0).then(|| "drop all gold".to_owned())
}
