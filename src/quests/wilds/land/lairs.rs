//! Where the beasts live. They never leave their lairs, and never strike first.

use crate::engine::play::Dice;
use crate::engine::sort::SortOn;
use crate::quests::wilds::land::{Country, RADIUS, Square};
use crate::quests::wilds::tables::Wilds;
use crate::quests::wilds::{WildsGame, dice};

/// At most one lair to a plot of this many squares a side.
const PLOT: i32 = 13;
/// A lair shows from this far away.
pub(crate) const TRACKS: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lair {
    pub(crate) at: Square,
    pub(crate) kind: usize,
}

pub(crate) fn lairs(wilds: &Wilds, country: &Country, seed: u64) -> Vec<Lair> {
    let dice = &mut Dice::new(seed, &[dice::LAIR]);
    let lair = |plot: Square| {
        let [north, east] = [(); 2].map(|()| dice.below(PLOT as usize - 2) as i32 - PLOT / 2);
        let at = plot * PLOT + Square { north, east };
        let suits = |&kind: &usize| {
            wilds.beasts[kind].lairs.contains(&country.at(at))
                && at.length() >= wilds.beasts[kind].beyond.max(TRACKS + 1)
        };
        let kinds: Vec<usize> = (0..wilds.beasts.len()).filter(suits).collect();
        dice.pick(&kinds).map(|&kind| Lair { at, kind }).filter(|_| country.mainland[at])
    };
    Square::HOME.around(RADIUS / PLOT).filter_map(lair).collect()
}

impl WildsGame {
    /// The lairs whose beasts are at home, nearest first.
    pub(crate) fn live_lairs(&self) -> Vec<Lair> {
        let is_live = |lair: &Lair| self.state.beaten.iter().all(|&(at, _)| at != lair.at);
        let mut lairs: Vec<Lair> = self.lairs.iter().copied().filter(is_live).collect();
        lairs.sort_on(|lair| self.state.at.span(lair.at));
        lairs
    }

    pub(crate) fn lairs_in_sight(&self) -> Vec<Lair> {
        self.live_lairs().into_iter().filter(|lair| (lair.at - self.state.at).length() <= TRACKS).collect()
    }

    /// The beast that is next to the player.
    pub(crate) fn foe(&self) -> Option<Lair> {
        self.lairs_in_sight().into_iter().find(|lair| (lair.at - self.state.at).length() <= 1)
    }

    pub(crate) fn is_sure_of(&self, kind: usize) -> bool {
        self.state.hp >= 2 * self.wilds.beasts[kind].hp
    }

    /// What a hunt goes after: the nearest of a kind; else the nearest that is a sure win; else the weakest.
    pub(crate) fn quarry(&self, kind: Option<usize>) -> Option<Lair> {
        let mut lairs = self.live_lairs().into_iter();
        match kind {
            Some(kind) => lairs.find(|lair| lair.kind == kind),
            None => lairs.min_by_key(|lair| (!self.is_sure_of(lair.kind)).then(|| self.wilds.beasts[lair.kind].hp)),
        }
    }
}
