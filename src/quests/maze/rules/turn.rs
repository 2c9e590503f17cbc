//! A turn: the player arrives, every creature moves, piles are touched, and an ambush may follow.
//!
//! A creature's step is planned from the state before anyone has moved, with dice keyed by the
//! turn and the creature. That makes [`Game::plan_step`] a true look ahead, which `listen` uses.

use std::collections::BTreeSet;

use super::Stream;
use crate::engine::dice::Dice;
use crate::quests::maze::Game;
use crate::quests::maze::event::{Event, Target};
use crate::quests::maze::kinds::{GOLD, KindId, Trait};
use crate::quests::maze::layout::{DoorId, Exit, PlaceId, Spot, Square};
use crate::quests::maze::state::{Creature, Item, Lying};

/// The world as the creatures find it when they move.
pub(super) struct Moment<'a> {
    pub(super) player: Spot,
    /// The door that the player has just used, which no creature can.
    pub(super) used: Option<DoorId>,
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
    fumble: Option<usize>,
    whim: bool,
}

impl Step {
    /// Whether a pilferer would pick something up. It never does so just after letting something fall.
    pub(super) fn is_tempted(self) -> bool {
        self.whim && self.fumble.is_none()
    }
}

impl Game {
    pub(super) fn pass_turn(&mut self, through: Option<Exit>, events: &mut Vec<Event>) {
        let din = self.is_din(through.map_or(self.state.player, |exit| self.maze.beyond(exit)).place);
        if let Some(exit) = through {
            self.state.player = self.maze.beyond(exit);
            self.state.at_door = Some(exit.far_side());
            self.state.came_by = Some(exit.far_side());
            self.state.tried.insert(exit.door());
        }
        let here = self.state.player.place;
        events.push(match through {
            Some(_) => Event::Arrived { first_time: !self.state.seen.contains_key(&here) },
            None => Event::Waited,
        });
        let lures = self.lures();
        let way_out = |&exit: &Exit| self.can_open(exit) && self.blocker(Target::Door(exit)).is_none();
        let cornered = through.is_none() && self.here().corridor && !self.here().exits.iter().any(way_out);
        let moment = Moment { player: self.state.player, used: through.map(Exit::door), lures: &lures, din, cornered };
        let steps: Vec<Step> = self.state.creatures.iter().map(|creature| self.plan_step(creature, &moment)).collect();
        self.state.turn = self.state.turn.saturating_add(1);
        let armed = |game: &Self| game.state.creatures.iter().filter(|creature| creature.weapon.is_some()).count();
        let (vanished, were_armed) = (self.state.vanished, armed(self));
        let (mut left, mut entered, mut startled) = (Vec::new(), Vec::new(), Vec::new());
        for (index, step) in steps.into_iter().enumerate() {
            let before = self.state.creatures[index];
            if self.is_lured(&before) && lures.contains(&step.to.place) && step.to.place != here {
                let pieces = self.spoil(step.to.place);
                if pieces > 0 {
                    events.push(Event::PileVanished { place: step.to.place, pieces, by: before.kind });
                }
            }
            self.take_step(index, step);
            match step.by.filter(|_| through.is_none()) {
                Some(by) if before.spot.place == here => left.push((by, before.kind)),
                Some(_) if step.to.place == here => entered.push(self.state.creatures[index]),
                _ => {}
            }
            self.pilfer(index, step, &mut startled);
        }
        left.sort_by_key(|&(by, _): &(Exit, _)| by.0);
        let leaving = |group: &[(Exit, KindId)]| Event::Left {
            kinds: group.iter().map(|&(_, kind)| kind).collect(),
            by: group[0].0,
        };
        events.extend(left.chunk_by(|one, other| one.0 == other.0).map(leaving));
        events.extend((!entered.is_empty()).then_some(Event::Entered(entered)).into_iter().chain(startled));
        if self.state.vanished > vanished || armed(self) > were_armed {
            self.count_stranded(events);
        }
        if through.is_some() && !self.whisk_away(events) {
            self.ambush(events);
        }
        self.wear_off(events);
    }

    /// The places that have an unguarded pile.
    pub(super) fn lures(&self) -> BTreeSet<PlaceId> {
        let crowded = self.state.floor.iter().filter(|(_, floor)| floor.len() >= 2);
        crowded.map(|(&place, _)| place).filter(|&place| self.has_unguarded_pile(place)).collect()
    }

    /// A thief has eyes only for its own gold.
    fn is_lured(&self, creature: &Creature) -> bool {
        creature.gold == 0 && self.kinds[creature.kind].has(Trait::Spoils)
    }

    /// What `creature` does on the coming turn.
    pub(super) fn plan_step(&self, creature: &Creature, moment: &Moment) -> Step {
        let mut dice = self.dice(Stream::Move, self.state.turn, creature.id);
        let from = self.make_way(creature.spot, moment.player);
        let stay = Step { to: from, by: None, fumble: None, whim: false };
        let mut routes = self.routes(from, moment);
        // Whatever draws creatures lets go of them while they have the player cornered, or it would be for ever.
        if moment.cornered {
            return dice.pick(&routes).map_or(stay, |&route| self.follow(route, moment.player, &mut dice));
        }
        let is_to_a_pile = |route: &Route| moment.lures.contains(&route.entry.place);
        if self.is_lured(creature) && moment.lures.contains(&from.place) {
            return stay;
        }
        let lured = self.is_lured(creature) && routes.iter().any(is_to_a_pile);
        if lured {
            routes.retain(is_to_a_pile);
        }
        let follows = self.kinds[creature.kind].has(Trait::Follows) && !self.is_under(Trait::Invisibility);
        // Noise draws two times in three. If it never failed, trolls could take turns to block a corridor for ever.
        if !lured && (follows || (moment.din && !dice.one_in(3))) {
            // Only a follower is close enough behind the player to use the same door.
            let open = if follows { self.routes(from, &Moment { used: None, ..*moment }) } else { routes.clone() };
            // The player may be filling the mouth of a corridor.
            let at_the_door =
                |&exit: &Exit| self.state.bar(exit).is_none() && self.maze.beyond(exit).place == moment.player.place;
            match open.iter().find(|route| route.entry.place == moment.player.place) {
                _ if follows && from.place == moment.player.place => return stay,
                Some(&route) => routes = vec![route],
                None if follows && self.maze.places[from.place].exits.iter().any(at_the_door) => return stay,
                None => {}
            }
        }
        dice.pick(&routes).map_or(stay, |&route| self.follow(route, moment.player, &mut dice))
    }

    /// A troll on the square where the player arrives steps one square further in.
    fn make_way(&self, spot: Spot, player: Spot) -> Spot {
        if spot != player {
            return spot;
        }
        let place = &self.maze.places[spot.place];
        let inwards = if spot.square == place.middle() { Square(0, 0) } else { place.middle() };
        Spot { square: spot.square.step_towards(inwards), ..spot }
    }

    /// One route to each adjacent place, through open doors, and never past the player in a corridor.
    fn routes(&self, from: Spot, moment: &Moment) -> Vec<Route> {
        let player = moment.player;
        let usable = |exit: Exit| self.state.bar(exit).is_none() && Some(exit.door()) != moment.used;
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
        routes.retain(|route| !self.room_is(route.entry.place, Trait::Sanctuary));
        routes.sort_by_key(|route| route.entry.place);
        routes.dedup_by_key(|route| route.entry.place);
        routes
    }

    fn follow(&self, route: Route, player: Spot, dice: &mut Dice) -> Step {
        let mut step = self.step_into(route.entry.place, Some(route.out), dice);
        let place = &self.maze.places[route.entry.place];
        if route.entry.place == player.place && place.corridor {
            let (door, squares) = (route.entry.square.0, route.entry.square.distance(player.square));
            let along = dice.below(squares);
            step.to.square = Square(if door == 0 { along } else { door - along }, 0);
        }
        step.to = self.make_way(step.to, player);
        step
    }

    pub(super) fn step_into(&self, place: PlaceId, by: Option<Exit>, dice: &mut Dice) -> Step {
        let area = self.maze.places[place].area();
        let square = self.maze.places[place].square(dice.below(area));
        Step { to: Spot { place, square }, by, fumble: dice.one_in(4).then(|| dice.below(area)), whim: dice.one_in(3) }
    }

    /// Moves a creature. If that takes it into a room, it arms itself, and may drop stolen gold.
    pub(super) fn take_step(&mut self, index: usize, step: Step) {
        let mut creature = self.state.creatures[index];
        let room = &self.maze.places[step.to.place];
        if creature.spot.place != step.to.place && !room.corridor {
            if let Some(weapon) = self.weapon_for(&creature, step.to.place) {
                self.state.lift(step.to.place, weapon);
                creature.weapon = Some(weapon.item.kind);
            }
            if step.fumble.is_some_and(|first| creature.gold > 0 && self.let_fall(step.to.place, first)) {
                creature.gold -= 1;
            }
        }
        self.state.creatures[index] = Creature { spot: step.to, ..creature };
    }

    /// Puts a piece on the first free square from the `first`. Says whether there was one.
    pub(super) fn let_fall(&mut self, place: PlaceId, first: usize) -> bool {
        let taken: BTreeSet<Square> = self.state.lying(place).iter().map(|lying| lying.square).collect();
        let room = &self.maze.places[place];
        let free = (first..first + room.area()).map(|index| room.square(index)).find(|square| !taken.contains(square));
        free.map(|square| self.state.put(Spot { place, square }, Item::new(GOLD))).is_some()
    }

    /// What `creature` would pick up on entering `room`.
    pub(super) fn weapon_for(&self, creature: &Creature, room: PlaceId) -> Option<Lying> {
        let wants = creature.weapon.is_none() && self.kinds[creature.kind].has(Trait::Wields);
        self.state.lying(room).iter().copied().find(|lying| wants && self.kinds[lying.item.kind].has(Trait::Kills))
    }

    /// A thief runs one move at once, through any open door. Gives the door, if it had one.
    pub(super) fn flee(&mut self, index: usize) -> Option<Exit> {
        let moment =
            Moment { player: self.state.player, used: None, lures: &BTreeSet::new(), din: false, cornered: false };
        let routes = self.routes(self.state.creatures[index].spot, &moment);
        let mut dice = self.luck();
        let route = *dice.pick(&routes)?;
        let step = self.follow(route, self.state.player, &mut dice);
        self.take_step(index, step);
        step.by
    }
}
