//! The monsters' half of a turn. Those that are ready attack, nearest first; then the rest close in and get ready.

use super::board::{Monster, Quirk, Rank, Step};
use super::event::{Cause, Event};
use super::moves::Turn;
use crate::quests::descent::state::{Square, Way};

/// How far a shot flies, and a charge runs.
pub(super) const RANGE: usize = 3;
/// The most gold that one theft takes.
pub(super) const THEFT: i64 = 60;
/// No stray walks in while this many stand.
const MOST_MONSTERS: usize = 5;

impl Step {
    /// How many squares it covers in front of the monster, and behind it. A shot or a charge stops at the first body.
    fn reach(self) -> [usize; 2] {
        match self {
            Self::Hit => [1, 0],
            Self::Thrust => [2, 0],
            Self::Sweep | Self::Burst => [1, 1],
            Self::Shot | Self::Charge => [RANGE, 0],
            Self::Flame => [usize::MAX, 0],
            Self::Tail => [0, 2],
            Self::Advance | Self::Rest => [0, 0],
        }
    }

    fn stops_at_the_first(self) -> bool {
        matches!(self, Self::Shot | Self::Charge)
    }
}

impl<Log: FnMut(Event)> Turn<'_, Log> {
    pub(super) fn let_monsters_act(&mut self) {
        while let Some((square, monster)) = self.next_to_act(true) {
            self.take_step(square, monster);
        }
        while let Some((square, monster)) = self.next_to_act(false) {
            self.close_in(square, monster);
        }
        self.board.monsters.iter_mut().flatten().for_each(|monster| monster.has_acted = false);
        self.let_a_stray_in();
        self.burn_the_torch();
    }

    fn burn_the_torch(&mut self) {
        if self.board.torch > 0 {
            self.board.torch -= 1;
        } else if !self.board.is_clear() && self.board.hero.hp > 0 {
            self.hurt_hero(1, Cause::Dark);
            self.board.hurt_by = None;
        }
    }

    /// The nearest that has yet to act, as it was before it did.
    fn next_to_act(&mut self, is_ready: bool) -> Option<(Square, Monster)> {
        let next = self.board.nearest(|monster| !monster.has_acted && monster.is_ready == is_ready);
        let (square, monster) = next.filter(|_| self.board.hero.hp > 0)?;
        let mut spent = Monster { has_acted: true, is_ready: monster.rank == Rank::Guardian, ..monster };
        if monster.rank == Rank::Guardian {
            let steps = self.board.pattern.iter().take_while(|step| step.is_some()).count().max(1);
            spent.step = self.board.pattern[0].unwrap_or(Step::Rest);
            self.board.pattern[..steps].rotate_left(1);
        }
        self.board.monsters[square] = Some(spent);
        Some((square, monster))
    }

    fn take_step(&mut self, square: Square, monster: Monster) {
        match monster.step {
            Step::Rest => {}
            Step::Advance => self.close_in(square, monster),
            Step::Charge => self.charge(square, monster),
            step => {
                if step == Step::Burst {
                    self.board.monsters[square] = None;
                    (self.log)(Event::Burst(monster.kind));
                }
                let mut has_hit = false;
                for (way, reach) in [monster.facing, monster.facing.turned()].into_iter().zip(step.reach()) {
                    for pace in 1..=reach {
                        let Some(target) = self.board.along(square, way, pace) else { break };
                        if !(self.board.is_free(target) || has_hit && step.stops_at_the_first()) {
                            has_hit = true;
                            self.strike(square, monster, target);
                        }
                    }
                }
                if step == Step::Burst {
                    self.scatter(monster.rank);
                } else if !has_hit && !self.lunge(square, monster) {
                    (self.log)(Event::Missed { kind: monster.kind, step });
                }
            }
        }
    }

    /// After a miss, a thrust carries a monster one square towards the player, who can then close in unhurt. Gives whether it did.
    fn lunge(&mut self, square: Square, monster: Monster) -> bool {
        let is_lunging = monster.step == Step::Thrust
            && monster.rank != Rank::Guardian
            && monster.facing == Way::between(square, self.board.hero.square);
        let Some(next) = self.board.along(square, monster.facing, 1).filter(|_| is_lunging) else { return false };
        self.board.monsters.swap(square, next);
        (self.log)(Event::Lunged(monster.kind));
        true
    }

    fn charge(&mut self, mut square: Square, monster: Monster) {
        let (way, missed) = (monster.facing, Event::Missed { kind: monster.kind, step: Step::Charge });
        for _ in 0..RANGE {
            let Some(next) = self.board.along(square, way, 1) else {
                (self.log)(missed);
                return self.meet_the_end(square, way);
            };
            if !self.board.is_free(next) {
                self.strike(square, monster, next);
                return if next == self.board.hero.square {
                    self.push_hero(way)
                } else {
                    self.push_monster(next, way, 1)
                };
            }
            self.board.monsters.swap(square, next);
            square = next;
        }
        (self.log)(missed);
    }

    /// `monster`, which stands on `square`, hurts whoever is on `target`.
    fn strike(&mut self, square: Square, monster: Monster, target: Square) {
        let cause = Cause::Attack { by: monster.kind, step: monster.step };
        if target != self.board.hero.square {
            return self.hurt_monster(target, monster.blow, cause);
        }
        self.hurt_hero(monster.blow, cause);
        self.board.hurt_by = Some(monster.kind);
        let hero = &mut self.board.hero;
        match (monster.quirk, &mut self.board.monsters[square]) {
            _ if hero.hp == 0 => {}
            (Some(Quirk::Winds), _) if hero.breath > 0 => {
                hero.breath -= 1;
                (self.log)(Event::Winded);
            }
            (Some(Quirk::Steals), Some(thief)) if hero.gold > 0 => {
                let gold = hero.gold.min(THEFT);
                (hero.gold, thief.holds) = (hero.gold - gold, thief.holds + gold);
                (self.log)(Event::Robbed { by: monster.kind, gold });
            }
            _ => {}
        }
    }

    /// It faces the player, steps nearer unless it can attack from where it is, and gets ready if it then can.
    /// Turning round takes the whole turn of a guardian, or of a monster with a shield.
    fn close_in(&mut self, mut square: Square, before: Monster) {
        let Some(mut monster) = self.board.monsters[square].take() else { return };
        let is_a_guardian = monster.rank == Rank::Guardian;
        monster.facing = Way::between(square, self.board.hero.square);
        if monster.facing != before.facing && (is_a_guardian || monster.quirk == Some(Quirk::Shield)) {
            (self.log)(Event::Turned(monster.kind));
        } else {
            let next = self.board.along(square, monster.facing, 1).filter(|&next| self.board.is_free(next));
            if is_a_guardian || !self.can_attack(square, &monster) {
                square = next.unwrap_or(square);
            }
            monster.is_ready |= self.can_attack(square, &monster);
        }
        self.board.monsters[square] = Some(monster);
    }

    fn can_attack(&self, square: Square, monster: &Monster) -> bool {
        let paces = self.board.distance(square);
        let mut between = (1..paces).filter_map(|pace| self.board.along(square, monster.facing, pace));
        paces <= monster.step.reach()[0]
            && (!monster.step.stops_at_the_first() || between.all(|square| self.board.is_free(square)))
    }

    fn let_a_stray_in(&mut self) {
        let board = &mut *self.board;
        let Some(mut stray) = board.stray.filter(|_| !board.is_clear() && board.hero.hp > 0) else { return };
        let square = board.last_square(stray.end);
        stray.due = (stray.due - 1).max(0);
        if stray.due == 0 && board.is_free(square) && board.standing().count() < MOST_MONSTERS {
            (board.monsters[square], stray.due) = (Some(stray.monster), self.dials.calm);
            (self.log)(Event::Arrived { kind: stray.monster.kind, end: stray.end });
        }
        board.stray = Some(stray);
    }
}
