//! The rules: each action changes the state and gives events. No sentence is built here.

use super::ContestGame;
use super::event::{Action, Event};
use super::floor::{Floor, SHAPES, Square, Thing, distance};
use super::shapes::THRESHING_FLOOR;
use super::state::{Fate, State};
use super::tables::Contest;
use crate::engine::play::Dice;
use crate::engine::sort::SortOn;
use crate::quests::wager::{Stake, Wager};

pub(super) const LEVELS: usize = 5;
/// Keeps the dice for one purpose apart from those for another.
const FLOOR_DICE: u64 = 1;
const WAGER_DICE: u64 = 2;

/// What one action has come to so far.
#[derive(Default)]
struct Outing {
    paces: usize,
    spotted: Vec<Thing>,
    taken: Vec<usize>,
    swept: Vec<usize>,
}

pub(super) fn deal(contest: &Contest, seed: u64) -> State {
    State {
        sobriquet: Dice::new(seed, &[]).pick(&contest.sobriquets).cloned().unwrap_or_default(),
        turn: 0,
        wagers: 0,
        hp: contest.hp,
        wager_points: 0,
        cleared: 0,
        floor: new_floor(contest, seed, 0, THRESHING_FLOOR),
        foe: None,
        hoard: Vec::new(),
        behind: None,
        fate: None,
    }
}

pub(super) fn new_floor(contest: &Contest, seed: u64, cleared: usize, shape: usize) -> Floor {
    let mut dice = Dice::new(seed, &[FLOOR_DICE, cleared as u64, shape as u64]);
    Floor::new(shape, contest.monsters.len(), contest.treasures.len(), &mut dice)
}

impl ContestGame {
    pub(super) fn monster_hp(&self, kind: usize) -> i64 {
        self.contest.monster_hp(kind, self.state.cleared, self.state.floor.monsters_left())
    }

    pub(super) fn wager(&self, kind: usize, stake: Stake) -> Option<Wager> {
        Wager::new(stake, self.monster_hp(kind), self.state.hp)
    }

    pub(super) fn worth(&self, treasure: usize) -> i64 {
        self.contest.treasures[treasure].points * self.difficulty.treasure
    }

    /// The level being played, from 1.
    pub(super) fn level_number(&self) -> usize {
        (self.state.cleared + 1).min(LEVELS)
    }

    pub(super) fn monsters_beside(&self) -> Vec<usize> {
        let floor = &self.state.floor;
        floor
            .known()
            .filter(|&(square, _)| distance(square, floor.player) <= 1)
            .filter_map(|(square, _)| floor.monster_on(square))
            .collect()
    }

    /// The monster that a wager is on unless it names another.
    pub(super) fn foe(&self) -> Option<usize> {
        match self.monsters_beside()[..] {
            [only] => Some(only),
            ref several => self.state.foe.filter(|foe| several.contains(foe)),
        }
    }

    /// The monsters that can be walked to, with the one that will grow strongest first.
    pub(super) fn monsters_in_reach(&self) -> Vec<usize> {
        let monster = |thing| if let Thing::Monster(kind) = thing { Some(kind) } else { None };
        let mut kinds: Vec<usize> = self.state.floor.within_reach().into_iter().filter_map(monster).collect();
        kinds.sort_on(|&kind| std::cmp::Reverse(self.contest.monsters[kind].last));
        kinds
    }

    pub(super) fn nearest_treasure(&self) -> Option<usize> {
        self.state
            .floor
            .within_reach()
            .into_iter()
            .find_map(|thing| if let Thing::Treasure(kind) = thing { Some(kind) } else { None })
    }

    pub(super) fn sure_win(&self) -> Option<usize> {
        self.monsters_in_reach().into_iter().find(|&kind| self.wager(kind, Stake::SURE).is_some())
    }

    pub(super) fn apply(&mut self, action: Action) -> Vec<Event> {
        let (mut outing, mut last) = (Outing::default(), None);
        let mut heading = None;
        match action {
            Action::Stride { direction, steps } => {
                heading = Some(direction);
                while outing.paces < steps
                    && outing.spotted.is_empty()
                    && let Some(next) = self.step_ahead(direction)
                {
                    self.walk(&[next], &mut outing);
                }
            }
            Action::Explore { all } => {
                while (all || outing.spotted.is_empty())
                    && let Some(path) = self.state.floor.path_to_unseen()
                {
                    self.walk(&path, &mut outing);
                }
                last = self.state.floor.path_to_unseen().is_none().then_some(Event::Explored);
            }
            Action::Approach(thing) => {
                self.approach(thing, &mut outing);
                last = Some(Event::Beside(thing));
            }
            Action::Take(kind) => self.take(kind, &mut outing),
            Action::TakeAll | Action::Sweep => loop {
                if let Some(kind) = self.nearest_treasure() {
                    self.take(kind, &mut outing);
                } else if let Some(kind) = self.sure_win().filter(|_| action == Action::Sweep) {
                    self.approach(Thing::Monster(kind), &mut outing);
                    self.remove(Thing::Monster(kind));
                    outing.swept.push(kind);
                } else {
                    break;
                }
            },
            Action::Fight(kind, wager) => {
                self.approach(Thing::Monster(kind), &mut outing);
                last = Some(self.fight(kind, wager));
            }
            Action::Begin(shape) => {
                self.state.floor = new_floor(&self.contest, self.seed, 0, shape);
                last = Some(Event::Entered);
            }
            Action::Rename(sobriquet) => {
                self.state.sobriquet = sobriquet;
                last = Some(Event::Renamed);
            }
        }
        let Outing { paces, mut spotted, taken, swept } = outing;
        spotted.retain(|&thing| self.state.floor.square_of(thing).is_some());
        let outing = [
            (paces > 0).then_some(Event::Walked { paces, direction: heading }),
            (!taken.is_empty()).then_some(Event::Took(taken)),
            (!swept.is_empty()).then_some(Event::Swept(swept)),
            (!spotted.is_empty()).then_some(Event::Spotted(spotted)),
        ];
        let mut events = outing.into_iter().chain([last]).flatten().collect();
        self.settle(&mut events);
        events
    }

    pub(super) fn step_ahead(&self, direction: usize) -> Option<Square> {
        let floor = &self.state.floor;
        super::floor::step(floor.player, direction).filter(|&next| floor.open[next] && floor.monster_on(next).is_none())
    }

    fn walk(&mut self, path: &[Square], outing: &mut Outing) {
        for &square in path {
            self.state.floor.player = square;
            self.state.turn = self.state.turn.saturating_add(1);
            outing.paces += 1;
            outing.spotted.extend(self.state.floor.look_around());
        }
    }

    fn approach(&mut self, thing: Thing, outing: &mut Outing) {
        self.walk(&self.state.floor.path_to(thing).unwrap_or_default(), outing);
        if let Thing::Monster(kind) = thing {
            self.state.foe = Some(kind);
        }
    }

    fn take(&mut self, kind: usize, outing: &mut Outing) {
        self.approach(Thing::Treasure(kind), outing);
        self.remove(Thing::Treasure(kind));
        self.state.hoard.push(kind);
        outing.taken.push(kind);
    }

    /// Taking or beating a thing takes a turn.
    fn remove(&mut self, thing: Thing) {
        self.state.floor.things.retain(|&(_, other)| other != thing);
        self.state.turn = self.state.turn.saturating_add(1);
    }

    fn fight(&mut self, kind: usize, wager: Wager) -> Event {
        self.state.wagers = self.state.wagers.wrapping_add(1);
        if wager.is_won(&mut Dice::new(self.luck, &[WAGER_DICE, self.state.wagers])) {
            self.state.hp += wager.growth();
            self.state.wager_points += wager.points();
            self.remove(Thing::Monster(kind));
            return Event::Won(kind, wager);
        }
        self.state.turn = self.state.turn.saturating_add(1);
        self.state.hp = wager.after_loss();
        if self.state.hp == 0 {
            self.state.fate = Some(Fate::Killed { by: kind, stake: wager.stake, monster: wager.monster, hp: wager.hp });
        }
        Event::Lost(kind, wager)
    }

    /// An empty level leads to the next. After the last shape, that shape repeats.
    fn settle(&mut self, events: &mut Vec<Event>) {
        let state = &mut self.state;
        if state.floor.things.is_empty() {
            state.cleared += 1;
            state.behind = Some((state.floor.shape, state.floor.open_squares(), state.floor.unseen_squares()));
            if state.cleared >= LEVELS {
                state.fate = Some(Fate::Won);
            } else {
                state.hp += self.difficulty.bonus;
                state.foe = None;
                state.floor =
                    new_floor(&self.contest, self.seed, state.cleared, (state.floor.shape + 1).min(SHAPES - 1));
                events.extend([Event::Cleared { bonus: self.difficulty.bonus }, Event::Entered]);
            }
        }
        events.extend(state.fate.map(Event::Ended));
    }
}
