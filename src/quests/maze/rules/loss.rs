//! Gold that is shut away for good, and the moment when nothing more can be fetched.

use crate::quests::maze::Game;
use crate::quests::maze::event::Event;
use crate::quests::maze::kinds::{KindId, Trait};
use crate::quests::maze::state::Bar;

impl Game {
    pub(crate) fn gold_home(&self) -> usize {
        self.state.gold_in(self.maze.home)
    }

    pub(crate) fn nothing_left_to_fetch(&self) -> bool {
        self.state.lost() > 0 && self.gold_home() + self.state.lost() >= self.state.gold
    }

    /// The gold behind stuck doors, when no axe is held, lying or carried anywhere within reach.
    pub(crate) fn stranded_gold(&self) -> usize {
        let state = &self.state;
        let reached = self.maze.reach(state.player.place, |exit| state.bar(exit) != Some(Bar::Stuck));
        let chops = |kind: KindId| self.maze.kinds[kind].has(Trait::Chops);
        let lying = state
            .floor
            .iter()
            .any(|(&place, floor)| reached[place] && floor.iter().any(|lying| chops(lying.item.kind)));
        let carried =
            state.creatures.iter().any(|creature| reached[creature.spot.place] && creature.weapon.is_some_and(chops));
        if lying || carried || self.held_with(Trait::Chops).is_some() {
            return 0;
        }
        let lying = state.floor.keys().filter(|&&place| !reached[place]).map(|&place| state.gold_in(place));
        let carried =
            state.creatures.iter().filter(|creature| !reached[creature.spot.place]).map(|creature| creature.gold);
        lying.chain(carried).sum()
    }

    /// To be called whenever an axe, or a thief, may have gone out of reach.
    pub(super) fn count_stranded(&mut self, events: &mut Vec<Event>) {
        let stranded = self.stranded_gold();
        if stranded > self.state.stranded {
            events.push(Event::Stranded(stranded - self.state.stranded));
        }
        self.state.stranded = stranded;
    }
}
