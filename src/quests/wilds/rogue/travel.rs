//! How long a walk takes, and the chance that the snow comes first. Nothing here moves the player.

use super::Expedition;
use super::deal::Keeper;
use super::dials::Dials;
use super::part::Part;
use super::rules::FIGHT_HOURS;
use super::state::Stage;
use crate::engine::play::Dice;
use crate::quests::wager::Stake;
use crate::quests::wilds::dice;
use crate::quests::wilds::land::{Country, DIAGONAL, GROUNDS, Ground, STRAIGHT, Square, TOWN, Ways};
use crate::quests::wilds::tables::Wilds;

pub(super) const DAY: i64 = 24;
const HOUR: i64 = 60;
/// `seek` ends this far inside a part.
const INSET: i32 = 7;

/// What each ground costs to enter. A step multiplies that into minutes.
#[derive(Clone, Copy)]
pub(super) struct Costs([Option<u32>; GROUNDS.len()]);

impl Costs {
    pub(super) fn new(wilds: &Wilds, dials: &Dials) -> Self {
        Self(GROUNDS.map(|(_, ground)| {
            let going = match ground {
                Ground::DeepForest | Ground::Marsh | Ground::Hills | Ground::Mountains | Ground::River => dials.rough,
                paved if paved.is_paved() => dials.road,
                _ => 100,
            };
            let minutes = i64::from(wilds.terrain(ground).hours?) * HOUR * dials.pace * going / 10_000;
            Some((minutes as u32 / STRAIGHT).max(1))
        }))
    }

    /// For a straight step, with nothing carried.
    pub(super) fn minutes(&self, ground: Ground) -> Option<u32> {
        self.0[ground as usize].map(|cost| cost * STRAIGHT)
    }

    pub(super) fn ways(&self, country: &Country, from: Square, is_last: impl FnMut(Square) -> bool) -> Ways {
        Ways::spread(from, |square| self.0[country.at(square) as usize], is_last)
    }
}

/// The end of a walk.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    At(Square),
    /// A little way inside it, or on its coast.
    In(Part),
}

/// In hundredths, the chance that the snow falls before the hour `then`, given that it has not by `now`.
pub(super) fn snow_chance(season: i64, frost: i64, now: i64, then: i64) -> i64 {
    let first_night_from = |hour: i64| ((hour + DAY - 1) / DAY).clamp(season, season + frost);
    let (left, before) = (season + frost - first_night_from(now), first_night_from(then) - first_night_from(now));
    if left == 0 { 100 } else { (100 * before + left / 2) / left }
}

impl Expedition {
    pub(super) fn is_home(&self) -> bool {
        self.state.at.length() <= TOWN
    }

    /// From 1.
    pub(super) fn day(&self) -> i64 {
        (self.state.hours + DAY - 1).max(DAY) / DAY
    }

    pub(super) fn weight(&self, map: usize) -> i64 {
        self.wilds.treasures[self.deal.maps[map].treasure].weight / 100
    }

    pub(super) fn load(&self) -> i64 {
        self.state.maps_that_are(Stage::Carried).map(|map| self.weight(map)).sum()
    }

    /// Each square of a walk, with the hours gone by when it is reached.
    pub(super) fn timed(
        &self,
        from: Square,
        path: impl IntoIterator<Item = Square>,
    ) -> impl Iterator<Item = (Square, i64)> {
        let slowness = 100 + self.dials.burden * self.load();
        path.into_iter().scan((from, 0), move |(at, minutes), next| {
            let step = if next.north == at.north || next.east == at.east { STRAIGHT } else { DIAGONAL };
            *minutes += i64::from(self.costs.0[self.deal.country.at(next) as usize].unwrap_or(0) * step);
            *at = next;
            Some((next, (*minutes * slowness + 100 * HOUR - 1) / (100 * HOUR)))
        })
    }

    pub(super) fn hours_for(&self, path: &[Square]) -> i64 {
        self.timed(self.state.at, path.iter().copied()).last().map_or(0, |(_, hours)| hours)
    }

    /// It ends at the gate.
    pub(super) fn way_home(&self, from: Square) -> impl Iterator<Item = Square> {
        let mut is_outside = from.length() > TOWN;
        let goes_on = move |square: &Square| std::mem::replace(&mut is_outside, square.length() > TOWN);
        self.homeward.back_from(from).skip(1).take_while(goes_on)
    }

    pub(super) fn hours_home(&self, from: Square) -> i64 {
        self.timed(from, self.way_home(from)).last().map_or(0, |(_, hours)| hours)
    }

    fn is_at(&self, goal: Goal, square: Square) -> bool {
        match goal {
            Goal::At(at) => square == at,
            Goal::In(part) => {
                let inset = Square { north: INSET, east: INSET };
                let is_deep = || part.contains(square + inset) && part.contains(square - inset);
                part.contains(square) && (is_deep() || self.deal.country.is_coast(square))
            }
        }
    }

    /// The quickest way to each goal, all found in one search.
    pub(super) fn ways_to(&self, goals: &[Goal]) -> Vec<Vec<Square>> {
        if goals.is_empty() {
            return Vec::new();
        }
        let mut ends = vec![None; goals.len()];
        let ways = self.costs.ways(&self.deal.country, self.state.at, |square| {
            for (end, &goal) in ends.iter_mut().zip(goals) {
                *end = end.or_else(|| self.is_at(goal, square).then_some(square));
            }
            ends.iter().all(Option::is_some)
        });
        ends.into_iter().map(|end| end.map(|end| ways.to(end)).unwrap_or_default()).collect()
    }

    pub(super) fn way_to(&self, goal: Goal) -> Vec<Square> {
        self.ways_to(&[goal]).concat()
    }

    pub(super) fn hours_to(&self, goals: &[Goal]) -> Vec<i64> {
        self.ways_to(goals).iter().map(|path| self.hours_for(path)).collect()
    }

    /// The chance of being caught out, for someone who starts home `from` a square after so many more hours.
    pub(super) fn risk(&self, hours: i64, from: Square) -> i64 {
        let now = self.state.hours;
        snow_chance(self.state.season, self.dials.frost, now, now + hours + self.hours_home(from))
    }

    /// The hour after which the snow falls. Each night has dice of its own, so a fork keeps the nights that are past.
    pub(super) fn snowfall(&self) -> i64 {
        let (first, last) = (self.state.season.max(self.day()), self.state.season + self.dials.frost - 1);
        let falls =
            |&night: &i64| Dice::new(self.luck, &[dice::SNOW, night as u64]).one_in((last - night + 1) as usize);
        (first..=last).find(falls).unwrap_or(first) * DAY
    }

    /// The days that a win would take someone who knew every spot, won every wager, and always made for the nearest.
    pub(super) fn shortest_season(&self) -> i64 {
        let (mut game, mut hours) = (self.clone(), 0);
        while game.state.count(Stage::Carried) < self.quota() {
            let has_too_few = game.state.count(Stage::Carried) + game.held().count() < self.quota();
            let spots = game.held().map(|map| (self.deal.maps[map].spot, map, Stage::Carried));
            let keepers = game.keepers().map(|nth| &self.deal.keepers[nth]).filter(|_| has_too_few);
            let is_deadly = |keeper: &Keeper| Stake::SURVIVABLE.against(keeper.hp, 0) >= self.state.hp;
            let has_a_fair_fight = game.keepers().any(|nth| !is_deadly(&self.deal.keepers[nth]));
            let lairs = keepers.filter(|it| !has_a_fair_fight || !is_deadly(it)).map(|it| (it.at, it.map, Stage::Held));
            let Some((at, map, stage)) = spots.chain(lairs).min_by_key(|&(at, ..)| game.state.at.span(at)) else {
                break;
            };
            let work = if stage == Stage::Carried { self.dials.dig } else { FIGHT_HOURS + self.dials.stalk };
            hours += game.hours_for(&game.way_to(Goal::At(at))) + work;
            (game.state.at, game.state.maps[map]) = (at, stage);
        }
        (hours + game.hours_home(game.state.at)) / DAY + 1
    }
}
