//! Which events are worth recording.

use super::WildsGame;
use super::prose::looks::whereabouts;
use super::rules::Event;
use crate::engine::play::deed::Deed;

impl WildsGame {
    pub(crate) fn deed_of(&self, event: &Event) -> Option<Deed> {
        Some(match *event {
            Event::DugUp(map, find) => Deed::DugUp {
                treasure: self.wilds.treasures[find.kind].name.clone(),
                place: whereabouts(map.spot),
                difficulty: map.rating,
            },
            Event::Banked(_) => Deed::BankedTreasure { home: self.state.home.len() },
            Event::Won(kind, wager) => wager.deed(&self.wilds.beasts[kind].name, true),
            Event::Lost(kind, wager) => wager.deed(&self.wilds.beasts[kind].name, false),
            _ => return None,
        })
    }
}
