//! The player's moves: which are allowed, and what each does. No dice are rolled once a floor is dealt.

use super::board::{Board, Loot, POTIONS, Potion, Quirk, WAYS};
use super::dials::Dials;
use super::event::{Cause, Event};
use crate::quests::descent::state::{Square, Way};

pub(super) const HEALING: i64 = 5;
pub(super) const MIGHT: i64 = 2;
pub(super) const HASTE: i64 = 3;
pub(super) const THUNDER: i64 = 3;
pub(super) const THUNDER_REACH: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Move {
    /// A step, or a blow at whatever is in the way.
    Go(Way),
    Shove(Way),
    Swap(Way),
    Wait,
    Drink(Potion),
    /// Walks to the stairs, if that can be done unhurt, and goes down.
    Leave,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Obstacle {
    /// Only leaving and healing are left to do.
    Clear,
    End(Way),
    NobodyThere(Way),
    NoBreath,
    TooHeavy(usize),
    NotHeld(Potion),
    Unhurt,
    /// By a guardian of this kind.
    Barred(usize),
    NoStairs,
    InTheWay(usize),
    Unsafe,
}

/// A board while a turn is played on it. `log` hears all that happens.
pub(super) struct Turn<'a, Log> {
    pub(super) board: &'a mut Board,
    pub(super) dials: &'a Dials,
    pub(super) log: Log,
}

impl Board {
    pub(super) fn obstacle(&self, intended: Move, dials: &Dials) -> Option<Obstacle> {
        let hero = &self.hero;
        let barred = || self.guardian().map(|(_, guardian)| Obstacle::Barred(guardian.kind));
        let no_way_down = || barred().or(self.stairs.is_none().then_some(Obstacle::NoStairs));
        match intended {
            Move::Drink(potion) if hero.potions[potion as usize] == 0 => Some(Obstacle::NotHeld(potion)),
            Move::Drink(Potion::Healing) => (hero.hp == hero.full_hp).then_some(Obstacle::Unhurt),
            Move::Leave => no_way_down().or_else(|| self.obstacle_to_the_stairs(dials)),
            _ if self.is_clear() => Some(Obstacle::Clear),
            Move::Drink(Potion::Falling) => no_way_down(),
            Move::Drink(_) | Move::Wait => None,
            Move::Go(way) => self.along(hero.square, way, 1).is_none().then_some(Obstacle::End(way)),
            Move::Shove(way) | Move::Swap(way) => match self.beside(way) {
                None => Some(Obstacle::NobodyThere(way)),
                Some(it) if it.is_heavy() && intended == Move::Shove(way) => Some(Obstacle::TooHeavy(it.kind)),
                Some(_) => (hero.breath == 0).then_some(Obstacle::NoBreath),
            },
        }
    }

    /// The way to the stairs, while there is a walk to them that monsters could spoil.
    fn way_to_go(&self) -> Option<Way> {
        self.stairs.filter(|&stairs| stairs != self.hero.square && !self.is_clear()).map(|stairs| self.way_to(stairs))
    }

    fn obstacle_to_the_stairs(&self, dials: &Dials) -> Option<Obstacle> {
        let (way, paces) = (self.way_to_go()?, self.distance(self.stairs?));
        let first = (1..=paces).find_map(|pace| self.monsters[self.along(self.hero.square, way, pace)?]);
        if let Some(monster) = first {
            return Some(Obstacle::InTheWay(monster.kind));
        }
        let mut walk = *self;
        while let Some(way) = walk.way_to_go() {
            let is_blocked = walk.beside(way).is_some();
            walk.play(Move::Go(way), dials, |_| {});
            if is_blocked || walk.hero.hp < self.hero.hp {
                return Some(Obstacle::Unsafe);
            }
        }
        None
    }

    /// Every move that has no obstacle.
    pub(super) fn moves(&self, dials: &Dials) -> impl Iterator<Item = Move> {
        let each_way = [Move::Go, Move::Shove, Move::Swap].into_iter().flat_map(|kind| WAYS.map(kind));
        let all = each_way.chain([Move::Wait, Move::Leave]).chain(POTIONS.map(Move::Drink));
        all.filter(|&intended| self.obstacle(intended, dials).is_none())
    }

    pub(super) fn after(mut self, intended: Move, dials: &Dials) -> Self {
        self.play(intended, dials, |_| {});
        self
    }

    /// Whether the player could live through this move, and through the turn that a potion leaves to come.
    pub(super) fn is_survivable(&self, intended: Move, dials: &Dials) -> bool {
        let after = self.after(intended, dials);
        let is_done = !matches!(intended, Move::Drink(_)) || after.has_left || after.is_clear();
        after.hero.hp > 0 && (is_done || after.way_out(dials).is_some())
    }

    /// A move that can be lived through.
    pub(super) fn way_out(&self, dials: &Dials) -> Option<Move> {
        self.moves(dials).find(|&intended| self.is_survivable(intended, dials))
    }

    /// A move that need not kill the player, if `intended` would. The rules refuse such a move.
    pub(super) fn better_than_dying(&self, intended: Move, dials: &Dials) -> Option<Move> {
        (self.after(intended, dials).hero.hp == 0).then(|| self.way_out(dials))?
    }

    /// Plays a move that has no obstacle, and the monsters' answer.
    pub(super) fn play(&mut self, intended: Move, dials: &Dials, log: impl FnMut(Event)) {
        Turn { board: self, dials, log }.play(intended);
    }
}

impl<Log: FnMut(Event)> Turn<'_, Log> {
    fn play(&mut self, intended: Move) {
        while let Some(way) = self.board.way_to_go().filter(|_| intended == Move::Leave) {
            self.play(Move::Go(way));
        }
        let was_clear = self.board.is_clear();
        self.board.hero.turns += 1;
        self.act(intended);
        match intended {
            Move::Drink(_) | Move::Leave => {}
            _ if self.board.hero.haste > 0 => self.board.hero.haste -= 1,
            _ => self.let_monsters_act(),
        }
        if !was_clear && self.board.is_clear() && self.board.hero.hp > 0 {
            (0..self.board.length).for_each(|square| self.pick_up(square));
            let mended = self.board.hero.mend(self.dials.mend);
            (self.log)(Event::Cleared { mended });
        }
    }

    fn act(&mut self, intended: Move) {
        let here = self.board.hero.square;
        match intended {
            Move::Go(way) | Move::Shove(way) | Move::Swap(way) => {
                let Some(next) = self.board.along(here, way, 1) else { return };
                match (intended, self.board.monsters[next]) {
                    (_, None) => {
                        (self.log)(Event::Stepped(way));
                        self.put_hero(next);
                    }
                    (Move::Shove(_), Some(monster)) => {
                        self.board.hero.breath -= 1;
                        (self.log)(Event::Shoved(monster.kind));
                        self.push_monster(next, way, self.dials.shove);
                    }
                    (Move::Swap(_), Some(monster)) => {
                        self.board.hero.breath -= 1;
                        (self.log)(Event::Swapped(monster.kind));
                        self.board.monsters.swap(here, next);
                        self.put_hero(next);
                        self.hurt_monster(here, self.dials.cut, Cause::Graze);
                        self.land(here);
                    }
                    (_, Some(monster)) => {
                        let is_parried = monster.quirk == Some(Quirk::Shield) && monster.facing != way;
                        let blow =
                            if is_parried { (1, Cause::Shield) } else { (self.board.hero.strength(), Cause::Blow) };
                        self.hurt_monster(next, blow.0, blow.1);
                        if let Some(beyond) = self.board.along(next, way, 1) {
                            self.hurt_monster(beyond, self.dials.pierce, Cause::Graze);
                        }
                    }
                }
            }
            Move::Wait => {
                let breath = self.board.hero.recover(self.dials.rest);
                (self.log)(Event::Waited { breath });
            }
            Move::Drink(potion) => self.drink(potion),
            Move::Leave => self.board.has_left = true,
        }
    }

    fn drink(&mut self, potion: Potion) {
        let hero = &mut self.board.hero;
        hero.potions[potion as usize] -= 1;
        let mended = if potion == Potion::Healing { hero.mend(HEALING) } else { 0 };
        (self.log)(Event::Drank { potion, mended });
        match potion {
            Potion::Healing => {}
            Potion::Might => hero.might += MIGHT,
            Potion::Haste => hero.haste += HASTE,
            Potion::Falling => self.board.has_left = true,
            Potion::Thunder => {
                let here = hero.square;
                for square in (0..self.board.length).filter(|square| square.abs_diff(here) <= THUNDER_REACH) {
                    self.hurt_monster(square, THUNDER, Cause::Thunder);
                }
            }
        }
    }

    pub(super) fn put_hero(&mut self, square: Square) {
        self.board.hero.square = square;
        self.pick_up(square);
    }

    fn pick_up(&mut self, square: Square) {
        let Some(loot) = self.board.loot[square].take() else { return };
        match loot {
            Loot::Gold(gold) => self.board.hero.gold += gold,
            Loot::Potion(potion) => self.board.hero.potions[potion as usize] += 1,
        }
        (self.log)(Event::Found(loot));
    }
}
