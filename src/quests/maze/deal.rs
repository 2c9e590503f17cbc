//! Spreads a level's things over the maze, so that the game can always be won.

use std::collections::{BTreeMap, BTreeSet};

use super::kinds::{AXE, Family, GOLD, KindId, TROLL, Trait};
use super::layout::{Fixture, Level, Maze, PlaceId, Spot, Square};
use super::state::{Bar, Creature, Item, State};
use crate::engine::dice::Dice;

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
        "with no axe to be had, there is room for only {squares} of the {gold} gold: none may lie at home or behind a stuck door"
    )]
    NoWayToGold { gold: usize, squares: usize },
    #[error("there is nowhere to put a troll: none may start in or next to home")]
    NoRoomForTrolls,
}

/// Where a level's things may go.
struct Plan {
    everywhere: Vec<PlaceId>,
    /// Reached from home without forcing a door.
    open: Vec<PlaceId>,
    for_gold: Vec<PlaceId>,
    for_creatures: Vec<PlaceId>,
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
    let open = maze.reach(maze.home, |exit| !maze.doors[exit.door()].stuck);
    let chops = |kind: KindId| maze.kinds[kind].has(Trait::Chops);
    let axe = maze.kinds.ids().any(|kind| chops(kind) && level.counts[kind] > 0)
        || maze.fixtures.iter().any(|fixture| chops(fixture.kind) && open[fixture.place]);
    let for_gold = only(&|place| place != maze.home && (axe || open[place]));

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
    let for_creatures = only(&|place| !near_home.contains(&place));
    if for_creatures.is_empty()
        && maze.kinds.ids().any(|kind| maze.kinds[kind].family == Family::Creature && level.counts[kind] > 0)
    {
        return Err(Undealable::NoRoomForTrolls);
    }
    Ok(Plan { open: only(&|place| open[place]), everywhere, for_gold, for_creatures })
}

pub(super) fn check(maze: &Maze, level: &Level) -> Result<(), Undealable> {
    plan(maze, level).map(drop)
}

pub(super) fn deal(maze: &Maze, level: &Level, seed: u64) -> Result<State, Undealable> {
    let mut plan = plan(maze, level)?;
    let player = Spot { place: maze.home, square: maze.places[maze.home].middle() };
    let stuck = (0..maze.doors.len()).filter(|&door| maze.doors[door].stuck);
    let state = State { player, bars: stuck.map(|door| (door, Bar::Stuck)).collect(), ..State::default() };
    let mut dealer = Dealer { maze, dice: Dice::new(seed, &[]), state, taken: BTreeMap::new() };
    dealer.taken.entry(player.place).or_default().insert(player.square);

    let (creatures, items): (Vec<&Fixture>, Vec<&Fixture>) =
        maze.fixtures.iter().partition(|fixture| maze.kinds[fixture.kind].family == Family::Creature);
    for pinned in [true, false] {
        items.iter().filter(|fixture| fixture.square.is_some() == pinned).for_each(|fixture| dealer.place(fixture));
    }
    // Gold goes before the rest, because only gold must have a square to itself.
    let mut left = level.counts[GOLD];
    while left > 0 && !plan.for_gold.is_empty() {
        let at = dealer.dice.below(plan.for_gold.len());
        if dealer.is_full(plan.for_gold[at]) {
            plan.for_gold.swap_remove(at);
        } else {
            dealer.place(&loose(GOLD, plan.for_gold[at]));
            left -= 1;
        }
    }
    creatures.iter().for_each(|fixture| dealer.place(fixture));
    for kind in maze.kinds.ids().filter(|&kind| kind != GOLD) {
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
