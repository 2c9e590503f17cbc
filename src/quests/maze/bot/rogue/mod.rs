//! The bots of a `rogue` level. Like the others, they type commands and see only JSON mode.
//!
//! `careful` plans for score. `scout`, `raider` and `hunter` plan too, but each lets its style choose where to go next.
//! `nearest`, `richest`, `lazy` and `reckless` follow a rule of one line, and `hint` does as it is told.

mod chart;
mod outlook;
mod planned;
mod planner;
mod thumb;

use std::collections::BTreeSet;

use self::chart::{Chart, HOME};
use self::outlook::Outlook;
use super::sight::Sight;
use crate::quests::maze::model::{Dials, Habit};
use crate::quests::maze::view::rogue::RogueStatus;

#[derive(Clone, Copy, Default, PartialEq)]
enum Style {
    #[default]
    Careful,
    /// Goes to unseen rooms until most of the gold is placed.
    Scout,
    /// Sets out for the gold that will be lost first.
    Raider,
    /// Goes after trolls for as long as it has an axe.
    Hunter,
    /// Takes the axe, fills its hands from the nearest gold or unseen room, goes home, and does that until none is left.
    Nearest,
    /// The same, from the dearest gold that is listed.
    Richest,
    /// Sees every room with empty hands, and is then `Nearest`.
    Lazy,
    /// As `Nearest`, but it never waits for a troll, and runs from every stand-off.
    Reckless,
    Hint,
}

#[derive(Clone, Default)]
pub(super) struct RogueBot {
    style: Style,
    /// Nothing, when it has to read the journal again.
    chart: Option<Chart>,
    /// What each kit on offer would come to.
    kits: Vec<Dials>,
    /// Where it is going. It thinks again on getting there, or on news.
    goal: Option<usize>,
    /// How much it knew when it last thought.
    known: (usize, usize),
    /// How often in a row it has put off meeting a troll.
    dodges: u32,
    /// The turn on which it last chose what to carry.
    packed_on: Option<u32>,
    visited: BTreeSet<String>,
}

impl RogueBot {
    pub(super) fn new(style: &str) -> Self {
        let style = match style {
            "scout" => Style::Scout,
            "raider" => Style::Raider,
            "hunter" => Style::Hunter,
            "nearest" => Style::Nearest,
            "richest" => Style::Richest,
            "lazy" => Style::Lazy,
            "reckless" => Style::Reckless,
            "hint" => Style::Hint,
            _ => Style::Careful,
        };
        Self { style, ..Self::default() }
    }

    pub(super) fn observe(&mut self, sight: &Sight, status: &RogueStatus, was_its_own_line: bool) {
        if let Some(journal) = &status.journal {
            (self.chart, self.kits, self.goal) = (Some(Chart::new(journal)), journal.kit_traits.clone(), None);
        } else if !was_its_own_line || !sight.ok || sight.typed.starts_with("kit") {
            self.chart = None;
        }
        self.visited.insert(sight.place.clone());
        let Some(chart) = &mut self.chart else { return };
        let Some(here) = chart.id(&sight.place) else { return };
        take_in(chart, here, sight, status);
        let dry = chart.places.iter().filter(|place| place.floods > sight.turn);
        if dry.map(|place| place.gold.len()).sum::<usize>() != status.gold_listed && status.journal.is_none() {
            self.chart = None;
        }
        let known = (status.gold_listed, status.trolls.len());
        if std::mem::replace(&mut self.known, known) != known || self.goal == Some(here) {
            self.goal = None;
        }
    }

    pub(super) fn aim(&self) -> Option<String> {
        let (goal, chart) = (self.goal?, self.chart.as_ref()?);
        Some(format!("making for {}", if goal == HOME { "home" } else { &chart.places[goal].name }))
    }

    pub(super) fn choose(&mut self, sight: &Sight, status: &RogueStatus) -> String {
        if self.style == Style::Hint {
            return sight.offer.clone().filter(|_| sight.typed == "hint").unwrap_or_else(|| "hint".to_owned());
        }
        let Some(chart) = self.chart.take() else { return "journal".to_owned() };
        let outlook = Outlook { chart: &chart, sight, status, here: chart.id(&sight.place).unwrap_or(HOME) };
        let command = match self.style {
            Style::Careful | Style::Scout | Style::Raider | Style::Hunter => self.by_plan(&outlook),
            _ => self.by_rule_of_thumb(&outlook),
        };
        self.chart = Some(chart);
        command
    }
}

/// Brings the chart up to date with the place that the bot is in, and with the trolls that it knows.
fn take_in(chart: &mut Chart, here: usize, sight: &Sight, status: &RogueStatus) {
    if here != HOME && !sight.status.oddities.as_ref().is_some_and(|it| it.dark) {
        chart.places[here].gold = sight.things().filter_map(|thing| thing.worth).collect();
        chart.places[here].is_seen = true;
    }
    for open in sight.doors().filter(|door| door.state == "open") {
        let Some(to) = open.to.as_deref().and_then(|name| chart.id(name)) else { continue };
        for (one, other) in [(here, to), (to, here)] {
            chart.places[one].doors.iter_mut().filter(|door| door.to == other).for_each(|door| door.needs = 0);
        }
    }
    chart.places.iter_mut().for_each(|place| place.post = 0);
    for (nth, troll) in status.trolls.iter().filter(|troll| troll.habit == Habit::Post).take(8).enumerate() {
        if let Some(lair) = chart.id(&troll.lair) {
            chart.places[lair].post = 1 << nth;
        }
    }
}
