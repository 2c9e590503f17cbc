//! The dice of play. Each purpose has its own, so that one never disturbs another.

use crate::engine::play::Dice;
use crate::quests::maze::model::DoorId;

const MOVE: u64 = 1;
const EARS: u64 = 2;
const BETWEEN_TURNS: u64 = 3;

#[derive(Clone, Copy)]
pub(super) struct Luck {
    seed: u64,
    /// In a fork, the turn that the player may have listened ahead to, and the seed that it keeps.
    heard: Option<(u32, u64)>,
}

impl Luck {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, heard: None }
    }

    /// Everything is rolled afresh but the coming turn's moves, so that what was heard stays true.
    pub(super) fn fork(self, turn: u32, seed: u64) -> Self {
        Self { seed, heard: Some((turn, self.seed_on(turn))) }
    }

    fn seed_on(self, turn: u32) -> u64 {
        self.heard.filter(|&(heard, _)| heard == turn).map_or(self.seed, |(_, seed)| seed)
    }

    /// Asking twice gives the same rolls.
    pub(super) fn step(self, turn: u32, creature: usize) -> Dice {
        Dice::new(self.seed_on(turn), &[MOVE, turn.into(), creature as u64])
    }

    pub(super) fn ears(self, turn: u32, door: DoorId) -> Dice {
        Dice::new(self.seed_on(turn), &[EARS, turn.into(), door as u64])
    }

    pub(super) fn between_turns(self, nth: u64) -> Dice {
        Dice::new(self.seed, &[BETWEEN_TURNS, nth])
    }
}
