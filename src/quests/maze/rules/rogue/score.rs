//! What a `rogue` run is worth, before its grade.

use crate::quests::maze::model::{GOLD, WORTHS};
use crate::quests::maze::rules::Position;

pub(crate) const VICTORY: i64 = 500;

pub(crate) struct RoguePoints {
    /// The worth of the pieces at home.
    pub(crate) gold: i64,
    /// For the pieces beyond the quota.
    pub(crate) greed: i64,
    pub(crate) bounty: i64,
    /// For the turns to spare. Only a win earns it.
    pub(crate) haste: i64,
}

impl Position {
    pub(crate) fn worth(&self, tier: u8) -> i64 {
        WORTHS[usize::from(tier)] * self.dials.worth / 100
    }

    pub(crate) fn surplus(&self) -> usize {
        self.gold_home().saturating_sub(self.quota())
    }

    pub(crate) fn rogue_points(&self) -> RoguePoints {
        let pieces = self.state.lying(self.maze.home).iter().filter(|lying| lying.item.kind == GOLD);
        let surplus = self.surplus() as i64;
        RoguePoints {
            gold: pieces.map(|lying| self.worth(lying.item.tier)).sum(),
            greed: self.dials.greed * surplus * (surplus + 1) / 2,
            bounty: self.dials.bounty * self.state.kills as i64,
            haste: self.dials.haste * i64::from(self.turns_to_spare()),
        }
    }
}
