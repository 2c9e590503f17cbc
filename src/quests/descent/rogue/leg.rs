//! A leg: a few floors from anywhere in the shaft, with the adventurer's own health and purse.

use std::sync::Arc;

use super::Delve;
use super::dials::DIALS;
use super::rules::State;
use crate::engine::play::{Adventurer, Brief, Debrief, Dial, Draw, LegInfo, Legs, Mark, marks_of};
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, count};
use crate::quests::descent::tables::{Descent, FLOORS};

const MOST_FLOORS: i64 = 4;
/// Its first floor, and how many it has. It ends above the amulet's.
const DEPTH: Dial = Dial::new("depth", 1, 1..=FLOORS as i64 - MOST_FLOORS);
const LENGTH: Dial = Dial::new("floors", MOST_FLOORS, 1..=MOST_FLOORS);
const LEG_DIALS: &[Dial] = &[DEPTH, LENGTH];
/// The gold that makes one coin.
const RATE: i64 = 40;

const MARKS: &[Mark<Delve>] = &[
    ("cunning", |game| game.state.board.hero.outwitted >= 4),
    ("bloody", |game| game.state.board.hero.kills >= 10),
    ("half dead", |game| game.state.board.hero.hp <= 3),
    ("thirsty", |game| game.state.board.hero.held().next().is_some()),
];

#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub(super) adventurer: Adventurer,
    /// The first and the last. Going down from the last wins.
    pub(super) floors: [u32; 2],
}

/// Nothing, for a descent with no `rogue` level.
pub(super) fn legs(descent: &Arc<Descent>) -> Option<Legs> {
    let info = LegInfo::new(LEG_DIALS, DIALS, &["health", "greed"], MARKS);
    descent.rogue.has_a_level().then(|| Legs::new(info, Arc::clone(descent), deal))
}

fn deal(descent: Arc<Descent>, brief: &Brief, saved: Option<State>) -> Result<Delve, String> {
    let first = brief.value(&DEPTH) as u32;
    let leg = Leg { adventurer: brief.adventurer, floors: [first, first + brief.value(&LENGTH) as u32 - 1] };
    let level = descent.rogue.levels[0].clone();
    Delve::with_draw(descent, level, Draw::of_leg(brief, DIALS), brief.seed, Some(leg), saved)
}

impl Leg {
    pub(super) fn purse(&self) -> i64 {
        self.adventurer.coins * RATE
    }

    pub(super) fn debrief(&self, game: &Delve) -> Debrief {
        let board = &game.state.board;
        let is_doomed = game.state.fate.is_none() && board.way_out(&game.dials).is_none();
        Debrief {
            health: board.hero.hp.min(self.adventurer.health),
            coins: board.hero.gold / RATE,
            risk: if is_doomed { 100 } else { 0 },
            marks: marks_of(MARKS, game),
        }
    }

    pub(super) fn tell_goal(&self) -> String {
        let floors = count((self.floors[1] - self.floors[0] + 1) as usize, "floor", "floors");
        format!(
            "Get down through {floors}. Your hp is your health, and you keep no more than you brought. Your coins are gold here, at {RATE} each. Every attack is shown a \
             turn before it lands."
        )
    }

    pub(super) fn tell_opening(&self, game: &Delve) -> Reply {
        let verbs = "`forward` and `back` step or strike. `swap` and `shove` dodge, for a breath. `moves` is free.";
        let blocks = [Block::prose(self.tell_goal())].into_iter().chain(game.tell_floor().into_iter().skip(1));
        let loan = "The doorkeeper takes one look at you, and lends you something heavier to hit with.";
        let loan = (game.state.lent_blow > 0).then(|| Block::prose(loan));
        Reply::of(blocks.chain(loan).chain([Block::prose(verbs)]).collect())
    }
}
