//! Spreads a level's things over the maze, so that the game can always be won.

use std::collections::{BTreeMap, BTreeSet};

use super::model::{
    AXE, Creature, Family, Fixture, GOLD, Item, KindId, Level, Maze, PlaceId, Spot, Square, State, TROLL, Trait,
};
use crate::engine::play::Dice;

pub(super) const MOST_THINGS: usize = 10_000;

/// Why some counts can't be dealt. None of these depends on the seed.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum Undealable {
    #[error("there is no gold to bring home")]
    NoGold,
    #[error("there are more than 10,000 things")]
    TooMany,
    #[error("more trolls are armed ({armed}) than there are trolls ({trolls})")]
    TooManyArmed { armed: usize, trolls: usize },
    #[error(
        "there is room for only {squares} of the {gold} gold: each piece needs a square of its own, away from home"
    )]
    NoRoomForGold { gold: usize, squares: usize },
    #[error(
        "there is room for only {squares} of the {gold} gold: none may lie at home, or behind a door that nothing can open"
    )]
    NoWayToGold { gold: usize, squares: usize },
    #[error("there is nowhere to put a troll: none may start in or next to home")]
    NoRoomForTrolls,
    #[error("there are dark rooms, and no light can be found")]
    NoLight,
    #[error("{wanted} rooms are to be of some kind, and only {plain} are free for it")]
    TooFewRooms { wanted: usize, plain: usize },
}

/// Where a level's things may go.
struct Plan {
    everywhere: Vec<PlaceId>,
    /// Reached from home without forcing a door.
    open: Vec<PlaceId>,
    for_gold: Vec<PlaceId>,
    for_creatures: Vec<PlaceId>,
    /// Rooms that can be given a kind.
    plain: Vec<PlaceId>,
}

/// The places that the player can get to, given that the first of each dealt kind is put within reach.
pub(super) fn attainable(maze: &Maze, level: &Level) -> Vec<bool> {
    maze.reach_with_tools(
        maze.home,
        |exit| maze.doors[exit.door()].bar,
        |tool, reached| offers(maze, level, tool, reached),
    )
}

fn offers(maze: &Maze, level: &Level, wanted: Trait, reached: &[bool]) -> bool {
    let is_dealt = |kind: KindId| level.counts[kind] > 0 || (kind == AXE && level.rogue.is_some());
    maze.kinds.ids().any(|kind| maze.kinds[kind].has(wanted) && is_dealt(kind))
        || maze.fixtures.iter().any(|fixture| maze.kinds[fixture.kind].has(wanted) && reached[fixture.place])
}

fn plan(maze: &Maze, level: &Level) -> Result<Plan, Undealable> {
    let (gold, trolls) = (level.counts[GOLD], level.counts[TROLL]);
    let fixed = maze.fixtures.iter().map(|fixture| 1 + fixture.gold);
    if level.counts.iter().copied().chain(fixed).fold(0, usize::saturating_add) > MOST_THINGS {
        return Err(Undealable::TooMany);
    }
    if level.armed > trolls {
        return Err(Undealable::TooManyArmed { armed: level.armed, trolls });
    }
    if gold == 0 && !maze.fixtures.iter().any(|fixture| fixture.kind == GOLD || fixture.gold > 0) {
        return Err(Undealable::NoGold);
    }
    let everywhere: Vec<PlaceId> = (0..maze.places.len()).collect();
    let only = |keep: &dyn Fn(PlaceId) -> bool| -> Vec<PlaceId> {
        everywhere.iter().copied().filter(|&place| keep(place)).collect()
    };
    let (open, attainable) =
        (maze.reach(maze.home, |exit| maze.doors[exit.door()].bar.is_none()), attainable(maze, level));
    let for_gold = only(&|place| place != maze.home && attainable[place]);

    let fixed_as =
        |place: PlaceId, quality: Trait| maze.places[place].kind.is_some_and(|kind| maze.kinds[kind].has(quality));
    let dark = everywhere.iter().any(|&place| fixed_as(place, Trait::Dark)) || offers(maze, level, Trait::Dark, &open);
    if dark && !offers(maze, level, Trait::Lights, &open) {
        return Err(Undealable::NoLight);
    }

    let mut free: Vec<usize> = maze.places.iter().map(|place| place.area()).collect();
    for fixture in maze.fixtures.iter().filter(|fixture| maze.kinds[fixture.kind].family != Family::Creature) {
        free[fixture.place] = free[fixture.place].saturating_sub(1);
    }
    let squares = for_gold.iter().map(|&place| free[place]).fold(0, usize::saturating_add);
    if gold > squares {
        let shut_out = for_gold.len() + 1 < everywhere.len();
        return Err(if shut_out {
            Undealable::NoWayToGold { gold, squares }
        } else {
            Undealable::NoRoomForGold { gold, squares }
        });
    }

    let near_home: BTreeSet<PlaceId> = maze.adjacent(maze.home).chain([maze.home]).collect();
    let for_creatures = only(&|place| !near_home.contains(&place) && !fixed_as(place, Trait::Sanctuary));
    let dealt = |family: Family| {
        maze.kinds.ids().filter(|&kind| maze.kinds[kind].family == family).map(|kind| level.counts[kind]).sum::<usize>()
    };
    if for_creatures.is_empty() && dealt(Family::Creature) > 0 {
        return Err(Undealable::NoRoomForTrolls);
    }
    // One place is kept plain, in case every other becomes a sanctuary.
    let lairs: BTreeSet<PlaceId> =
        maze.fixtures.iter().map(|fixture| fixture.place).chain(for_creatures.last().copied()).collect();
    let plain = only(&|place| {
        place != maze.home
            && !maze.places[place].corridor
            && maze.places[place].kind.is_none()
            && !lairs.contains(&place)
    });
    if dealt(Family::Room) > plain.len() {
        return Err(Undealable::TooFewRooms { wanted: dealt(Family::Room), plain: plain.len() });
    }
    Ok(Plan { open: only(&|place| open[place]), everywhere, for_gold, for_creatures, plain })
}

pub(super) fn check(maze: &Maze, level: &Level) -> Result<(), Undealable> {
    plan(maze, level).map(drop)
}

pub(super) fn deal(maze: &Maze, level: &Level, seed: u64) -> Result<State, Undealable> {
    let mut plan = plan(maze, level)?;
    let player = Spot { place: maze.home, square: maze.places[maze.home].middle() };
    let bars = (0..maze.doors.len()).filter_map(|door| Some((door, maze.doors[door].bar?))).collect();
    let rooms = (0..maze.places.len()).filter_map(|place| Some((place, maze.places[place].kind?))).collect();
    let state = State { player, bars, rooms, ..State::default() };
    let mut dealer = Dealer { maze, dice: Dice::new(seed, &[]), state, taken: BTreeMap::new() };
    dealer.taken.entry(player.place).or_default().insert(player.square);

    for kind in maze.kinds.ids().filter(|&kind| maze.kinds[kind].family == Family::Room) {
        for _ in 0..level.counts[kind] {
            let room = plan.plain.swap_remove(dealer.dice.below(plan.plain.len()));
            dealer.state.rooms.insert(room, kind);
        }
    }
    let is = |place: &PlaceId, quality: Trait| {
        dealer.state.rooms.get(place).is_some_and(|&kind| maze.kinds[kind].has(quality))
    };
    plan.open.retain(|place| !is(place, Trait::Dark));
    plan.for_creatures.retain(|place| !is(place, Trait::Sanctuary));

    let (creatures, items): (Vec<&Fixture>, Vec<&Fixture>) =
        maze.fixtures.iter().partition(|fixture| maze.kinds[fixture.kind].family == Family::Creature);
    for pinned in [true, false] {
        items.iter().filter(|fixture| fixture.square.is_some() == pinned).for_each(|fixture| dealer.place(fixture));
    }
    // Gold goes before the rest, because only gold must have a square to itself.
    let mut left = level.counts[GOLD];
    while left > 0 && !plan.for_gold.is_empty() {
        // A troll may take the only axe, and gives it up only by throwing it at someone with gold.
        if left == 1 && plan.open.iter().all(|&place| dealer.state.gold_in(place) == 0) {
            let bait: Vec<PlaceId> =
                plan.open.iter().copied().filter(|&place| place != maze.home && !dealer.is_full(place)).collect();
            plan.for_gold = if bait.is_empty() { plan.for_gold } else { bait };
        }
        let at = dealer.dice.below(plan.for_gold.len());
        if dealer.is_full(plan.for_gold[at]) {
            plan.for_gold.swap_remove(at);
        } else {
            dealer.place(&loose(GOLD, plan.for_gold[at]));
            left -= 1;
        }
    }
    creatures.iter().for_each(|fixture| dealer.place(fixture));
    for kind in maze.kinds.ids().filter(|&kind| kind != GOLD && maze.kinds[kind].family != Family::Room) {
        for nth in 0..level.counts[kind] {
            let places = match maze.kinds[kind].family {
                Family::Creature => &plan.for_creatures,
                _ if nth == 0 => &plan.open,
                _ => &plan.everywhere,
            };
            let place = dealer.dice.pick(places).copied().unwrap_or(maze.home);
            dealer
                .place(&Fixture { weapon: (kind == TROLL && nth < level.armed).then_some(AXE), ..loose(kind, place) });
        }
    }
    let mut state = dealer.state;
    state.gold = state.gold_accounted_for();
    Ok(state)
}

fn loose(kind: KindId, place: PlaceId) -> Fixture {
    Fixture { kind, place, square: None, weapon: None, gold: 0 }
}

struct Dealer<'a> {
    maze: &'a Maze,
    dice: Dice,
    state: State,
    taken: BTreeMap<PlaceId, BTreeSet<Square>>,
}

impl Dealer<'_> {
    fn is_full(&self, place: PlaceId) -> bool {
        self.taken.get(&place).is_some_and(|taken| taken.len() >= self.maze.places[place].area())
    }

    /// On its own square if it has one, else on a free one, else anywhere.
    fn place(&mut self, fixture: &Fixture) {
        let Fixture { kind, weapon, gold, .. } = *fixture;
        let place = &self.maze.places[fixture.place];
        let first = self.dice.below(place.area());
        let tries = if self.is_full(fixture.place) { 0 } else { place.area() };
        let taken = self.taken.entry(fixture.place).or_default();
        let free = || (first..first + tries).map(|index| place.square(index)).find(|square| !taken.contains(square));
        let square = fixture.square.or_else(free).unwrap_or(place.square(first));
        taken.insert(square);
        let spot = Spot { place: fixture.place, square };
        if self.maze.kinds[kind].family == Family::Creature {
            self.state.creatures.push(Creature { id: self.state.creatures.len(), kind, spot, weapon, gold });
        } else {
            self.state.put(spot, Item::new(kind));
        }
    }
}
