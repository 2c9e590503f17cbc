//! What is in the player's place, how far off it is, and whether a troll is in the way.

use super::Position;
use crate::engine::sort::SortOn;
use crate::quests::maze::model::{Creature, Exit, KindId, Lying, Place, Square, Target, Trait};

impl Position {
    pub(crate) fn here(&self) -> &Place {
        &self.maze.places[self.state.player.place]
    }

    pub(crate) fn is_home(&self) -> bool {
        self.state.player.place == self.maze.home
    }

    /// What the player can see lying here.
    pub(crate) fn floor(&self) -> &[Lying] {
        if self.is_unlit() { &[] } else { self.state.lying(self.state.player.place) }
    }

    pub(crate) fn company(&self) -> impl Iterator<Item = &Creature> {
        self.state.creatures_in(self.state.player.place)
    }

    /// A creature that merely follows the player about is no news.
    pub(crate) fn has_unwelcome_company(&self) -> bool {
        self.company().any(|creature| creature.weapon.is_some() || !self.maze.kinds[creature.kind].has(Trait::Follows))
    }

    /// How many of each kind lie here, in the order of the kinds.
    pub(crate) fn items_in_sight(&self) -> Vec<(KindId, usize)> {
        super::super::model::tally(self.floor().iter().map(|lying| lying.item.kind))
    }

    pub(crate) fn square_of(&self, target: Target) -> Square {
        match target {
            Target::Item(lying) => lying.square,
            Target::Creature(creature) => creature.spot.square,
            Target::Door(exit) => self.maze.side(exit).spot.square,
        }
    }

    pub(crate) fn distance(&self, target: Target) -> usize {
        self.state.player.square.distance(self.square_of(target))
    }

    /// Everything of one kind in this place, nearest first.
    pub(crate) fn targets(&self, kind: KindId) -> Vec<Target> {
        let mut targets: Vec<Target> = if self.is_creature(kind) {
            self.company()
                .filter(|creature| creature.kind == kind)
                .map(|&creature| Target::Creature(creature))
                .collect()
        } else {
            self.floor().iter().filter(|lying| lying.item.kind == kind).map(|&lying| Target::Item(lying)).collect()
        };
        targets.sort_on(|&target| self.distance(target));
        targets
    }

    /// In a corridor, whatever lies under or beyond a troll is out of reach. On a `rogue` level there is room to pass.
    pub(crate) fn blocker(&self, target: Target) -> Option<KindId> {
        if !self.here().corridor || self.is_rogue() {
            return None;
        }
        let (from, to) = (self.state.player.square.0, self.square_of(target).0);
        let in_the_way = |creature: &&Creature| {
            let at = creature.spot.square.0;
            let beside_target = matches!(target, Target::Creature(_)) && at == to;
            self.maze.kinds[creature.kind].has(Trait::Blocks)
                && (from.min(to)..=from.max(to)).contains(&at)
                && !beside_target
        };
        self.company().find(in_the_way).map(|creature| creature.kind)
    }

    /// The doors that the player is next to: only the one last walked to, if that is among them.
    pub(crate) fn doors_at_hand(&self) -> Vec<Exit> {
        let near = |&exit: &Exit| self.distance(Target::Door(exit)) <= 1;
        match self.state.at_door.filter(near) {
            Some(exit) => vec![exit],
            None => self.here().exits.iter().copied().filter(near).collect(),
        }
    }

    /// Onto the target's square, or next to it if a creature stands there. Gives the paces taken.
    pub(super) fn walk_to(&mut self, target: Target) -> usize {
        let (from, goal) = (self.state.player.square, self.square_of(target));
        let occupied = self.company().any(|creature| creature.spot.square == goal);
        self.state.player.square = match () {
            () if !occupied => goal,
            () if from.distance(goal) <= 1 => from,
            () => goal.step_towards(from),
        };
        if let Target::Door(exit) = target {
            self.state.at_door = Some(exit);
        }
        from.distance(self.state.player.square)
    }
}
