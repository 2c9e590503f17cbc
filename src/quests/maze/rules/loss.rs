//! Gold that is shut away for good, and the moment when nothing more can be fetched.

use super::Position;
use crate::quests::maze::model::{Event, GOLD, KindId, Maze, State, Trait};

impl Position {
    pub(crate) fn gold_home(&self) -> usize {
        self.state.gold_in(self.maze.home)
    }

    pub(crate) fn nothing_left_to_fetch(&self) -> bool {
        self.state.lost() > 0 && self.gold_home() + self.state.lost() >= self.state.gold
    }

    /// To be called whenever an axe, or a thief, may have gone out of reach.
    pub(super) fn count_stranded(&mut self, events: &mut Vec<Event>) {
        if self.is_rogue() {
            return;
        }
        let stranded = stranded_gold(&self.maze, &self.state);
        if stranded > self.state.stranded {
            events.push(Event::Stranded(stranded - self.state.stranded));
        }
        self.state.stranded = stranded;
    }
}

/// The gold behind doors for which no tool is held, lying or carried anywhere within reach.
pub(super) fn stranded_gold(maze: &Maze, state: &State) -> usize {
    // A troll parts with its axe only by throwing it at someone who holds gold.
    let has_bait = |reached: &[bool]| {
        state.held(GOLD) > 0
            || state.floor.keys().any(|&place| reached[place] && state.gold_in(place) > 0)
            || state.creatures.iter().any(|creature| reached[creature.spot.place] && creature.gold > 0)
    };
    let has_tool = |tool: Trait, reached: &[bool]| {
        let fits = |kind: KindId| maze.kinds[kind].has(tool);
        state.hands.iter().any(|item| fits(item.kind))
            || state
                .floor
                .iter()
                .any(|(&place, floor)| reached[place] && floor.iter().any(|lying| fits(lying.item.kind)))
            || (has_bait(reached)
                && state
                    .creatures
                    .iter()
                    .any(|creature| reached[creature.spot.place] && creature.weapon.is_some_and(fits)))
    };
    let reached = maze.reach_with_tools(state.player.place, |exit| state.bar(exit), has_tool);
    let lying = state.floor.keys().filter(|&&place| !reached[place]).map(|&place| state.gold_in(place));
    let carried = state.creatures.iter().filter(|creature| !reached[creature.spot.place]).map(|creature| creature.gold);
    lying.chain(carried).sum()
}
