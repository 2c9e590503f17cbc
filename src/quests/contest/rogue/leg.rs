//! A leg: one floor, fought with hit points that are made of the adventurer's health.

use std::sync::Arc;

use serde::Serialize;

use super::dials::DIALS;
use super::ring::CERTAIN;
use super::state::State;
use super::{Gauntlet, looks};
use crate::engine::play::{Adventurer, Brief, Debrief, Dial, Draw, LegInfo, Legs, Mark, marks_of};
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, figure};
use crate::quests::contest::tables::Contest;

/// The hit points that one health makes.
const VIGOUR: Dial = Dial::new("vigour", 25, 5..=200);
/// Which floor's name it has, from 0.
const HALL: Dial = Dial::new("hall", 0, 0..=looks::FLOORS.len() as i64 - 1);
/// The coins that each kept treasure sells for.
const FENCE: Dial = Dial::new("fence", 1, 0..=20);
const LEG_DIALS: &[Dial] = &[VIGOUR, HALL, FENCE];

const MARKS: &[Mark<Gauntlet>] = &[
    ("bruised", |game| game.state.hp < game.first_hp()),
    ("thriving", |game| game.state.hp > game.first_hp()),
    ("cautious", |game| game.state.wager_points <= 0),
    ("laden", |game| game.state.hoard.len() >= 2),
];

/// JSON mode has it as `status.leg`.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Leg {
    #[serde(flatten)]
    pub(super) adventurer: Adventurer,
    pub(super) vigour: i64,
    fence: i64,
    #[serde(skip)]
    pub(super) hall: usize,
    /// The kind of a monster that is sure to be in the row.
    #[serde(skip)]
    pub(super) star: Option<usize>,
}

/// Nothing, for a contest with no `rogue` level.
pub(super) fn legs(contest: &Arc<Contest>) -> Option<Legs> {
    let info = LegInfo {
        stars: contest.monsters.iter().map(|monster| monster.name.clone()).collect(),
        idle_verbs: &["ranks"],
        ..LegInfo::new(LEG_DIALS, DIALS, &["health", "rise", "seat"], MARKS)
    };
    (!contest.rogue_levels.is_empty()).then(|| Legs::new(info, Arc::clone(contest), deal))
}

fn deal(contest: Arc<Contest>, brief: &Brief, saved: Option<State>) -> Result<Gauntlet, String> {
    let leg = Leg {
        adventurer: brief.adventurer,
        vigour: brief.value(&VIGOUR),
        fence: brief.value(&FENCE),
        hall: brief.value(&HALL) as usize,
        star: contest.monsters.iter().position(|monster| Some(&monster.name) == brief.star.as_ref()),
    };
    let level = contest.rogue_levels[0].clone();
    Gauntlet::with_draw(contest, level, Draw::of_leg(brief, DIALS), brief.seed, Some(leg), saved)
}

impl Leg {
    pub(super) fn first_hp(&self) -> i64 {
        self.adventurer.health * self.vigour
    }

    /// The health that these hit points would leave, rounded up.
    pub(super) fn health_of(&self, hp: i64) -> i64 {
        ((hp + self.vigour - 1) / self.vigour).min(self.adventurer.full_health)
    }

    pub(super) fn debrief(&self, game: &Gauntlet) -> Debrief {
        let hp = game.state.hp;
        let risk = |nth: usize| {
            let fight = game.fight(nth);
            let safest = fight.at_worst(fight.safest(hp), hp);
            if safest.could_kill() { (CERTAIN - safest.chance + 9) / 10 } else { 0 }
        };
        let has_a_rescue = game.state.hoard.iter().any(|&kind| game.could_rescue(kind));
        Debrief {
            health: self.health_of(hp),
            coins: self.adventurer.coins + self.fence * game.state.hoard.len() as i64,
            risk: (0..game.state.row.len()).map(risk).min().filter(|_| !has_a_rescue).unwrap_or(0),
            marks: marks_of(MARKS, game),
        }
    }

    pub(super) fn tell_goal(&self) -> String {
        format!(
            "Beat all five by staking hp: {} hp is 1 health. A kept treasure sells for {}.",
            self.vigour,
            figure(self.fence as usize, "coin")
        )
    }

    pub(super) fn tell_opening(&self, game: &Gauntlet) -> Reply {
        let name = game.monster_name(0);
        let verbs = format!(
            "You have {} hp. `safe {name}` is the surest win, and scores least. `bold {name}` scores, and may cost \
             the stake. `odds {name}` is free.",
            game.state.hp
        );
        Reply::of(vec![Block::prose(self.tell_goal()), game.tell_row(), Block::prose(verbs)])
    }
}
