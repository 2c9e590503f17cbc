//! The squares that each way of travelling would cross. Nothing here moves the player.

use crate::quests::wilds::WildsGame;
use crate::quests::wilds::land::{District, Ground, Line, RADIUS, SIGHT, Square, TOWN, nearest, route};

impl WildsGame {
    pub(crate) fn hours_for(&self, square: Square) -> Option<u32> {
        self.wilds.terrain(self.country.at(square)).hours
    }

    pub(crate) fn is_home(&self) -> bool {
        self.state.at.length() <= TOWN
    }

    /// The quickest way to a square of the mainland.
    pub(crate) fn way_to(&self, goal: Square) -> Vec<Square> {
        route(self.state.at, |square| self.hours_for(square), |square| square == goal).unwrap_or_default()
    }

    /// The middle of a district, or the nearest land to it.
    pub(crate) fn landfall(&self, district: District) -> Square {
        nearest(district.middle, district.slack.min(RADIUS), |square| self.country.mainland[square])
            .unwrap_or(self.state.at)
    }

    pub(crate) fn nearest_ground(&self, ground: Ground) -> Option<Square> {
        nearest(self.state.at, SIGHT, |square| self.country.at(square) == ground && self.country.mainland[square])
    }

    pub(crate) fn nearest_on(&self, line: Line) -> Option<Square> {
        self.country.nearest_on(line, self.state.at, SIGHT)
    }
}
