//! What each action does. A rule gives events, never sentences.

use std::sync::Arc;

use super::Expedition;
use super::clues::Way;
use super::dials::Dials;
use super::state::{Fate, Rumour, Stage};
use super::travel::{Costs, DAY};
use crate::engine::play::{Dice, KitId};
use crate::quests::wager::Wager;
use crate::quests::wilds::dice;
use crate::quests::wilds::land::{Line, Square};

pub(super) const FIGHT_HOURS: i64 = 2;
/// In thousandths. A wager with no better chance than this needs no stalking.
const BOLD: i64 = 750;
/// A climb sees this many times as far.
pub(super) const CLIMB_SIGHT: i64 = 2;

/// Why a walk is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Errand {
    /// With the way that the sea lies, if it cut the walk short.
    Stride(Option<usize>),
    Along(Line),
    /// To a place, or to a square that has no name.
    Visit(Option<usize>),
    Home,
    /// To a map's part.
    Seek(usize),
    /// Towards the unseen ground of a map's part. It stops when another suspect comes into sight.
    Search(usize, Way),
    Hunt(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    TakeKit(KitId),
    Walk(Vec<Square>, Errand),
    Climb,
    Dig,
    Ask(Rumour),
    Fight(usize, Wager),
    Rest,
    Retire,
}

pub(super) enum Event {
    TookKit(KitId),
    Walked {
        path: Vec<Square>,
        errand: Errand,
        hours: i64,
    },
    Climbed,
    /// Suspects that were not known before.
    Sighted(Vec<usize>),
    /// Treasures, by their maps.
    Banked(Vec<usize>),
    Mended,
    Rested(i64),
    DugNothing,
    DugUp(usize),
    Heard(Rumour),
    Fought {
        keeper: usize,
        wager: Wager,
        won: bool,
    },
    Ended(Fate),
}

/// The surer a wager is, the longer its beast has to be stalked.
pub(super) fn fight_hours(wager: Wager, dials: &Dials) -> i64 {
    FIGHT_HOURS + dials.stalk * (wager.chance() - BOLD).max(0) / (1000 - BOLD)
}

/// What a day's rest gives back.
pub(super) fn rest_gain(full_hp: i64) -> i64 {
    (full_hp + 3) / 4
}

impl Expedition {
    pub(super) fn full_hp(&self, dials: &Dials) -> i64 {
        (self.level.hp * dials.health / 100).max(1)
    }

    /// Works out all that follows from the kit, or from having none yet.
    pub(super) fn equip(&mut self) {
        self.dials = self.deal.dials(&self.draw, self.state.kit);
        self.costs = Costs::new(&self.wilds, &self.dials);
        self.homeward = Arc::new(self.costs.ways(&self.deal.country, Square::HOME, |_| false));
    }

    /// Sets the figures that a game starts with.
    pub(super) fn muster(&mut self) {
        self.state.hp = self.full_hp(&self.dials);
        self.state.season = (self.level.season + self.dials.days).max(1);
        if self.state.kit.is_some() {
            self.state.season = self.state.season.max(self.shortest_season());
            self.state.seen.look_from(Square::HOME, self.dials.sight as i32);
        }
    }

    pub(super) fn apply(&mut self, action: Action) -> Vec<Event> {
        let (mut events, known) = (Vec::new(), self.all_suspects());
        let looks_about = matches!(action, Action::Walk(..) | Action::Climb);
        match action {
            Action::TakeKit(kit) => {
                self.state.kit = Some(kit);
                self.equip();
                self.muster();
                events.push(Event::TookKit(kit));
            }
            Action::Walk(path, errand) => self.walk(path, errand, &mut events),
            Action::Climb if self.pass(self.dials.climb) => {
                self.state.seen.look_from(self.state.at, (CLIMB_SIGHT * self.dials.sight) as i32);
                events.push(Event::Climbed);
            }
            Action::Dig if self.pass(self.dials.dig) => events.push(self.dig()),
            Action::Ask(rumour) => {
                self.state.rumours.push(rumour);
                self.state.reading = Some(rumour.map);
                events.push(Event::Heard(rumour));
            }
            Action::Fight(keeper, wager) if self.pass(fight_hours(wager, &self.dials)) => {
                events.push(self.fight(keeper, wager));
            }
            Action::Rest if self.pass(DAY) => {
                let full = self.full_hp(&self.dials);
                let gain = (full - self.state.hp).clamp(0, rest_gain(full));
                self.state.hp += gain;
                events.push(Event::Rested(gain));
            }
            // The snow came before it was done.
            Action::Climb | Action::Dig | Action::Fight(..) | Action::Rest => {}
            Action::Retire => self.state.fate = Some(Fate::Retired),
        }
        if self.leg.is_some() && self.has_enough_home() {
            self.state.fate = Some(Fate::Retired);
        }
        if looks_about && self.state.fate.is_none() {
            let sighted: Vec<usize> = self.all_suspects().into_iter().filter(|place| !known.contains(place)).collect();
            events.extend((!sighted.is_empty()).then_some(Event::Sighted(sighted)));
        }
        self.state.turn = self.state.turn.saturating_add(1);
        events.extend(self.state.fate.map(Event::Ended));
        events
    }

    fn all_suspects(&self) -> Vec<usize> {
        self.held().flat_map(|map| self.suspects(map)).collect()
    }

    /// Whether so many hours went by before the snow. If not, the run is over.
    fn pass(&mut self, hours: i64) -> bool {
        let then = self.state.hours + hours;
        let snowfall = if then <= self.state.season * DAY { then } else { self.snowfall() };
        self.state.hours = then.min(snowfall);
        self.state.fate = (then > snowfall).then_some(Fate::Snowed);
        then <= snowfall
    }

    fn walk(&mut self, path: Vec<Square>, errand: Errand, events: &mut Vec<Event>) {
        let (from, start) = (self.state.at, self.state.hours);
        let searched = if let Errand::Search(map, _) = errand { Some((map, self.suspects(map).len())) } else { None };
        let (mut walked, mut in_town) = (Vec::new(), Vec::new());
        let steps: Vec<(Square, i64)> = self.timed(from, path).collect();
        for (square, hours) in steps {
            if !self.pass(start + hours - self.state.hours) {
                break;
            }
            self.state.at = square;
            self.state.seen.look_from(square, self.dials.sight as i32);
            walked.push(square);
            if self.is_home() {
                self.come_home(&mut in_town);
            }
            if searched.is_some_and(|(map, known)| self.suspects(map).len() > known) {
                break;
            }
        }
        self.state.came_from = from;
        self.state.heading = self.state.at - walked.iter().rev().nth(4).copied().unwrap_or(from);
        self.state.visited.extend(self.place_here().filter(|&place| !self.has_visited(place)));
        self.state.reading = match errand {
            Errand::Seek(map) | Errand::Search(map, _) => Some(map),
            Errand::Home | Errand::Hunt(_) => None,
            _ => self.suspect_at_hand().map(|(map, _)| map).or(self.state.reading),
        };
        events.push(Event::Walked { path: walked, errand, hours: self.state.hours - start });
        events.extend(in_town);
    }

    /// A walk that only passes through the town does this too.
    fn come_home(&mut self, events: &mut Vec<Event>) {
        let carried: Vec<usize> = self.state.maps_that_are(Stage::Carried).collect();
        carried.iter().for_each(|&map| self.state.maps[map] = Stage::Home);
        events.extend((!carried.is_empty()).then_some(Event::Banked(carried)));
        if self.state.hp < self.full_hp(&self.dials) {
            self.state.hp = self.full_hp(&self.dials);
            events.push(Event::Mended);
        }
    }

    fn dig(&mut self) -> Event {
        let Some(map) = self.held().find(|&map| self.deal.maps[map].spot == self.state.at) else {
            self.state.wrong_digs = self.state.wrong_digs.saturating_add(1);
            return Event::DugNothing;
        };
        (self.state.maps[map], self.state.reading) = (Stage::Carried, None);
        Event::DugUp(map)
    }

    fn fight(&mut self, keeper: usize, wager: Wager) -> Event {
        let won = wager.is_won(&mut Dice::new(self.luck, &[dice::WAGER, self.state.wagers.into()]));
        self.state.wagers = self.state.wagers.saturating_add(1);
        if won {
            let map = self.deal.keepers[keeper].map;
            (self.state.maps[map], self.state.reading) = (Stage::Held, Some(map));
            self.state.hp = (self.state.hp + wager.growth()).max(1);
        } else {
            self.state.hp = wager.after_loss();
            self.state.fate =
                (self.state.hp == 0).then_some(Fate::Killed { by: keeper, stake: wager.stake, hp: wager.hp });
        }
        Event::Fought { keeper, wager, won }
    }
}
