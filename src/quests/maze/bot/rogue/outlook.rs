//! What a bot has before it for one decision, and the steps that every style takes alike.

use super::chart::{AXE, Chart, HOME, Tools, Way};
use super::planner::{Facts, Stage};
use crate::quests::maze::bot::sight::Sight;
use crate::quests::maze::model::{Habit, Sound};
use crate::quests::maze::view::Door;
use crate::quests::maze::view::rogue::{KnownTroll, RogueStatus};

/// The turns from a thief's den to home, until the den is known.
const USUAL_DEN: u32 = 3;

pub(super) struct Outlook<'a> {
    pub(super) chart: &'a Chart,
    pub(super) sight: &'a Sight,
    pub(super) status: &'a RogueStatus,
    pub(super) here: usize,
}

impl Outlook<'_> {
    pub(super) fn lying(&self, kind: &str) -> usize {
        self.sight.things().filter(|thing| thing.kind == kind).count()
    }

    pub(super) fn gold(&self) -> usize {
        self.sight.held("gold")
    }

    pub(super) fn tools(&self) -> Tools {
        self.chart.tools_among(self.sight.inventory.iter())
    }

    pub(super) fn troll(&self, name: &str) -> Option<&KnownTroll> {
        self.status.trolls.iter().find(|troll| troll.name == name)
    }

    pub(super) fn ways(&self) -> Vec<Option<Way>> {
        self.chart.ways(self.here, self.sight.turn, self.tools(), self.gold() > 0)
    }

    /// One of the chart's doors here, as it is seen now, and the place that it leads to.
    pub(super) fn door(&self, nth: usize) -> Option<(&Door, usize)> {
        let charted = self.chart.places[self.here].doors.get(nth)?;
        Some((self.sight.doors().find(|door| door.label == charted.label)?, charted.to))
    }

    pub(super) fn is_dangerous(&self, door: &Door) -> bool {
        self.gold() > 0 && door.sound == Some(Sound::ArmedTroll)
    }

    /// Whether a turn spent here is safe, and might see the trolls beyond a door move on.
    pub(super) fn can_wait_at(&self, door: &Door) -> bool {
        let has_a_post =
            door.trolls.iter().any(|name| self.troll(name).is_some_and(|troll| troll.habit == Habit::Post));
        !has_a_post && !self.status.stalked && self.chart.places[self.here].floods > self.sight.turn + 2
    }

    pub(super) fn facts(&self) -> Facts {
        let thief = self.status.trolls.iter().find(|troll| troll.habit == Habit::Thief);
        let den = thief.and_then(|troll| self.chart.ways(HOME, 0, 0, false)[self.chart.id(&troll.lair)?]);
        Facts {
            quota: self.status.quota,
            guarded: self.status.guarded,
            unlisted: self.status.gold_unlisted,
            den: den.map_or(USUAL_DEN, |way| way.turns.max(1)),
        }
    }

    /// The run as it stands. Away from home, it does not count on anything that was left there.
    pub(super) fn stage(&self) -> Stage {
        let (status, tools, is_home) = (self.status, self.tools(), self.here == HOME);
        let is_still = |troll: &&KnownTroll| troll.habit == Habit::Post || troll.asleep;
        Stage {
            at: self.here,
            turn: self.sight.turn,
            tools,
            clutter: (self.sight.inventory.len() - self.gold()) as u32 - tools.count_ones(),
            stored: if is_home {
                self.chart.tools_among(self.sight.things().map(|thing| &thing.kind)) & !AXE
            } else {
                0
            },
            stored_axes: if is_home { self.lying("axe") as u32 } else { 0 },
            held: self.gold() as f32,
            worth_held: status.worth_held as f32,
            banked: self.sight.status.gold_home as f32,
            points: status.worth_home as f32,
            bribe: status.bribe as f32,
            has_edge: status.edge,
            thief_due: status.thief.map(|turns| self.sight.turn + turns),
            roamers: (status.trolls_left - status.trolls.iter().filter(is_still).count()) as u32,
            ..Stage::default()
        }
    }
}

/// The command that opens a door, or goes through it.
pub(super) fn through(door: &Door) -> String {
    format!("{} door {}", if door.state == "open" { "go" } else { "open" }, door.label)
}
