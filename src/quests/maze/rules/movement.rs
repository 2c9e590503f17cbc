//! Where a creature goes. Nothing here changes the state.
//!
//! A step is planned from the state before anyone has moved, with dice keyed by the turn and the creature.
//! That makes [`Moment::plan_step`] a true look ahead, which `listen` uses.

use std::collections::BTreeSet;

use super::luck::Luck;
use crate::engine::play::Dice;
use crate::quests::maze::model::{Creature, DoorId, Exit, Maze, PlaceId, Spot, Square, State, Trait};

/// The world as the creatures find it when they move.
pub(super) struct Moment<'a> {
    pub(super) maze: &'a Maze,
    pub(super) state: &'a State,
    pub(super) luck: Luck,
    pub(super) player: Spot,
    pub(super) is_invisible: bool,
    /// The door that the player has just used, which no creature can.
    pub(super) used: Option<DoorId>,
    /// The places that have an unguarded pile.
    pub(super) lures: &'a BTreeSet<PlaceId>,
    /// Whether noise draws creatures to the player.
    pub(super) din: bool,
    /// Whether the player is in a corridor, with no door to get to that they could open.
    pub(super) cornered: bool,
}

/// One way into an adjacent place.
#[derive(Clone, Copy)]
struct Route {
    /// The door by which the creature leaves.
    out: Exit,
    /// Where it comes in.
    entry: Spot,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) to: Spot,
    pub(super) by: Option<Exit>,
    /// Where a thief would let a piece fall, as an index among the squares.
    pub(super) fumble: Option<usize>,
    whim: bool,
}

impl Step {
    /// Whether a pilferer would pick something up. It never does so just after letting something fall.
    pub(super) fn is_tempted(self) -> bool {
        self.whim && self.fumble.is_none()
    }
}

/// A thief has eyes only for its own gold.
pub(super) fn is_lured(maze: &Maze, creature: &Creature) -> bool {
    creature.gold == 0 && maze.kinds[creature.kind].has(Trait::Spoils)
}

pub(super) fn step_into(maze: &Maze, place: PlaceId, by: Option<Exit>, dice: &mut Dice) -> Step {
    let area = maze.places[place].area();
    let square = maze.places[place].square(dice.below(area));
    Step { to: Spot { place, square }, by, fumble: dice.one_in(4).then(|| dice.below(area)), whim: dice.one_in(3) }
}

impl Moment<'_> {
    /// What `creature` does on the coming turn.
    pub(super) fn plan_step(&self, creature: &Creature) -> Step {
        let (mut dice, from) = (self.luck.step(self.state.turn, creature.id), self.make_way(creature.spot));
        let routes = self.routes_wanted(creature, from, &mut dice);
        let stay = Step { to: from, by: None, fumble: None, whim: false };
        dice.pick(&routes).map_or(stay, |&route| self.follow(route, &mut dice))
    }

    /// One move through any open door, if there is one.
    pub(super) fn flight(&self, from: Spot, dice: &mut Dice) -> Option<Step> {
        dice.pick(&self.routes(from)).map(|&route| self.follow(route, dice))
    }

    /// A pile draws a creature most, and then the player does. With no routes, it stays.
    fn routes_wanted(&self, creature: &Creature, from: Spot, dice: &mut Dice) -> Vec<Route> {
        let routes = self.routes(from);
        // Whatever draws creatures lets go of them while they have the player cornered, or it would be for ever.
        if self.cornered {
            return routes;
        }
        if is_lured(self.maze, creature) {
            let is_to_a_pile = |route: &Route| self.lures.contains(&route.entry.place);
            if self.lures.contains(&from.place) {
                return Vec::new();
            }
            if routes.iter().any(is_to_a_pile) {
                return routes.into_iter().filter(is_to_a_pile).collect();
            }
        }
        if self.maze.kinds[creature.kind].has(Trait::Follows) && !self.is_invisible {
            return self.routes_of_a_follower(from).unwrap_or(routes);
        }
        // Noise draws two times in three. If it never failed, trolls could take turns to block a corridor for ever.
        let is_drawn = self.din && !dice.one_in(3);
        self.to_the_player(&routes).filter(|_| is_drawn).map_or(routes, |route| vec![route])
    }

    /// Nothing, if the player is too far off to follow.
    fn routes_of_a_follower(&self, from: Spot) -> Option<Vec<Route>> {
        if from.place == self.player.place {
            return Some(Vec::new());
        }
        // Only a follower is close enough behind the player to use the same door.
        let route = self.to_the_player(&Self { used: None, ..*self }.routes(from));
        // The player may be filling the mouth of a corridor, and then it waits.
        let is_next_door =
            |&exit: &Exit| self.state.bar(exit).is_none() && self.maze.beyond(exit).place == self.player.place;
        (route.is_some() || self.maze.places[from.place].exits.iter().any(is_next_door)).then(|| Vec::from_iter(route))
    }

    fn to_the_player(&self, routes: &[Route]) -> Option<Route> {
        routes.iter().copied().find(|route| route.entry.place == self.player.place)
    }

    /// A troll on the square where the player arrives steps one square further in.
    fn make_way(&self, spot: Spot) -> Spot {
        if spot != self.player {
            return spot;
        }
        let place = &self.maze.places[spot.place];
        let inwards = if spot.square == place.middle() { Square(0, 0) } else { place.middle() };
        Spot { square: spot.square.step_towards(inwards), ..spot }
    }

    /// One route to each adjacent place, through open doors, and never past the player in a corridor.
    fn routes(&self, from: Spot) -> Vec<Route> {
        let player = self.player;
        let usable = |exit: Exit| self.state.bar(exit).is_none() && Some(exit.door()) != self.used;
        let shares_corridor = |place: PlaceId| place == player.place && self.maze.places[place].corridor;
        let mut routes = Vec::with_capacity(16);
        for &out in self.maze.places[from.place].exits.iter().filter(|&&exit| usable(exit)) {
            let door = self.maze.side(out).spot.square.0;
            if shares_corridor(from.place)
                && (door.min(from.square.0)..=door.max(from.square.0)).contains(&player.square.0)
            {
                continue;
            }
            let entry = self.maze.beyond(out);
            if !shares_corridor(entry.place) {
                routes.push(Route { out, entry });
                let onward = self.maze.onward(out).filter(|&exit| usable(exit)).map(|exit| self.maze.beyond(exit));
                routes.extend(onward.filter(|far| far.place != from.place).map(|entry| Route { out, entry }));
            } else if entry != player {
                routes.push(Route { out, entry });
            }
        }
        routes.retain(|route| !self.state.room_is(self.maze, route.entry.place, Trait::Sanctuary));
        routes.sort_by_key(|route| route.entry.place);
        routes.dedup_by_key(|route| route.entry.place);
        routes
    }

    fn follow(&self, route: Route, dice: &mut Dice) -> Step {
        let player = self.player;
        let mut step = step_into(self.maze, route.entry.place, Some(route.out), dice);
        let place = &self.maze.places[route.entry.place];
        if route.entry.place == player.place && place.corridor {
            let (door, squares) = (route.entry.square.0, route.entry.square.distance(player.square));
            let along = dice.below(squares);
            step.to.square = Square(if door == 0 { along } else { door - along }, 0);
        }
        step.to = self.make_way(step.to);
        step
    }
}
