//! Shows that a deal's quota can be fetched in time, by finding a round of trips that does it.
//!
//! The trips know where all the gold is, and take no account of creatures or trapdoors.

use std::collections::BTreeMap;

use crate::quests::maze::model::{Bar, Exit, KindId, PlaceId, Trait};
use crate::quests::maze::rules::Position;

#[derive(Default)]
pub(crate) struct Haul {
    pub(crate) pieces: usize,
    /// What is picked up at home, and carried throughout.
    #[cfg(test)]
    pub(crate) tools: Vec<KindId>,
    /// Each place to go to, and the pieces to take there. At home they are put down.
    #[cfg(test)]
    pub(crate) stops: Vec<(PlaceId, usize)>,
}

impl Position {
    /// The best of the rounds that were tried. A better one may exist.
    pub(crate) fn proven_haul(&self) -> Haul {
        let at_home = |quality: Trait| {
            self.state
                .lying(self.maze.home)
                .iter()
                .map(|it| it.item.kind)
                .find(|&kind| self.maze.kinds[kind].has(quality))
        };
        let tools: Vec<KindId> =
            [Trait::Chops, Trait::Unlocks, Trait::Lights].into_iter().filter_map(at_home).collect();
        let rounds =
            (0..=tools.len()).flat_map(|count| [false, true].map(|is_urgent| self.fetch(&tools[..count], is_urgent)));
        rounds.max_by_key(|haul| haul.pieces).unwrap_or_default()
    }

    /// Goes to the nearest gold, or if it `is_urgent` to the gold that is lost first, until the hands are full.
    fn fetch(&self, tools: &[KindId], is_urgent: bool) -> Haul {
        let has = |quality: Trait| tools.iter().any(|&kind| self.maze.kinds[kind].has(quality));
        let is_passable =
            |exit: Exit| self.state.bar(exit).and_then(Bar::tool).is_none_or(|tool| self.dials.picks > 0 || has(tool));
        let hoards =
            self.state.rogue.hoards.iter().filter(|&&place| has(Trait::Lights) || !self.room_is(place, Trait::Dark));
        let mut gold: BTreeMap<PlaceId, usize> = hoards.map(|&place| (place, self.state.gold_in(place))).collect();
        let (home, hands) = (self.maze.home, self.capacity().saturating_sub(tools.len()));
        let (mut at, mut turn, mut held, mut haul) = (home, 0, 0, Haul::default());
        loop {
            let ways = self.search((at, turn), &is_passable, &|_| false);
            let open = ways.iter().filter(|way| held < hands && gold.get(&way.place).is_some_and(|&left| left > 0));
            let next =
                open.min_by_key(|way| if is_urgent && held == 0 { self.floods_on(way.place) } else { way.turns });
            let Some(way) = next.or_else(|| ways.iter().find(|way| way.place == home && held > 0)) else { break };
            (at, turn) = (way.place, turn + way.turns);
            let taken = gold.get_mut(&at).map_or(0, |left| {
                let taken = (hands - held).min(*left);
                *left -= taken;
                taken
            });
            held += taken;
            if at == home {
                haul.pieces += std::mem::take(&mut held);
            }
            #[cfg(test)]
            haul.stops.push((at, taken));
        }
        #[cfg(test)]
        haul.tools.extend(tools);
        haul
    }
}
