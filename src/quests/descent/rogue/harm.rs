//! Being hurt, and being pushed, whoever does it.

use super::board::{LONGEST, Rank};
use super::event::{Cause, Event};
use super::moves::Turn;
use crate::quests::descent::state::{Square, Way};

/// What a charge adds when it knocks the player against a wall or a monster.
const BRUISE: i64 = 1;

impl<Log: FnMut(Event)> Turn<'_, Log> {
    /// Does nothing if no monster is there.
    pub(super) fn hurt_monster(&mut self, square: Square, harm: i64, cause: Cause) {
        let Some(monster) = self.board.monsters[square].as_mut().filter(|_| harm > 0) else { return };
        monster.hp -= harm;
        if monster.hp > 0 {
            (self.log)(Event::Hurt { kind: monster.kind, harm, cause });
        } else {
            self.kill(square, cause);
        }
    }

    pub(super) fn kill(&mut self, square: Square, cause: Cause) {
        let Some(monster) = self.board.monsters[square].take() else { return };
        (self.log)(Event::Killed { kind: monster.kind, rank: monster.rank, cause });
        let hero = &mut self.board.hero;
        hero.recover(self.dials.rally);
        if monster.rank != Rank::Stray {
            hero.kills += 1;
            hero.outwitted += i64::from(cause.is_by_position());
        }
        if monster.holds > 0 && cause != Cause::Drop {
            hero.gold += monster.holds;
            (self.log)(Event::Recovered(monster.holds));
        }
        self.scatter(monster.rank);
    }

    /// After the death of one of this rank. All flee with their guardian gone, and strays flee when only they are left.
    pub(super) fn scatter(&mut self, dead: Rank) {
        let is_beaten = dead == Rank::Guardian || self.board.standing().all(|(_, it)| it.rank == Rank::Stray);
        if is_beaten && !self.board.is_clear() {
            (self.log)(Event::Scattered(self.board.standing().count()));
            self.board.monsters = [None; LONGEST];
        }
    }

    pub(super) fn hurt_hero(&mut self, harm: i64, cause: Cause) {
        if self.board.hero.hp > 0 {
            self.board.hero.hp = (self.board.hero.hp - harm).max(0);
            (self.log)(Event::Suffered { harm, cause });
        }
    }

    /// For a monster that has come to a square against its will.
    pub(super) fn land(&mut self, square: Square) {
        if self.board.spikes[square] {
            self.hurt_monster(square, self.dials.spike, Cause::Spikes);
        }
    }

    /// It stops at spikes, at a wall or at another monster. At a drop, it does not.
    pub(super) fn push_monster(&mut self, mut square: Square, way: Way, paces: i64) {
        if self.board.monsters[square].is_none_or(|monster| monster.is_heavy()) {
            return;
        }
        for _ in 0..paces {
            let Some(next) = self.board.along(square, way, 1) else { return self.meet_the_end(square, way) };
            if !self.board.is_free(next) {
                self.collide(square, Some(next));
                return [square, next].into_iter().for_each(|it| self.hurt_monster(it, self.dials.slam, Cause::Slam));
            }
            self.board.monsters.swap(square, next);
            square = next;
            if self.board.spikes[square] {
                return self.land(square);
            }
        }
    }

    fn collide(&mut self, square: Square, with: Option<Square>) {
        let kind_on = |square: Square| Some(self.board.monsters[square]?.kind);
        if let Some(kind) = kind_on(square) {
            (self.log)(Event::Collided { kind, with: with.and_then(kind_on) });
        }
    }

    /// For a monster that is carried past the last square.
    pub(super) fn meet_the_end(&mut self, square: Square, way: Way) {
        if !self.board.has_a_drop(way) {
            self.collide(square, None);
            self.hurt_monster(square, self.dials.slam, Cause::Slam);
        } else if self.board.monsters[square].is_some_and(|monster| !monster.is_heavy()) {
            self.kill(square, Cause::Drop);
        }
    }

    /// By one square. At a drop, the player hangs on, at the cost of spikes.
    pub(super) fn push_hero(&mut self, way: Way) {
        match self.board.along(self.board.hero.square, way, 1) {
            _ if self.board.hero.hp == 0 => {}
            None if self.board.has_a_drop(way) => self.hurt_hero(self.dials.spike, Cause::Drop),
            Some(next) if self.board.is_free(next) => {
                (self.log)(Event::KnockedBack);
                self.put_hero(next);
                if self.board.spikes[next] {
                    self.hurt_hero(self.dials.spike, Cause::Spikes);
                }
            }
            _ => self.hurt_hero(BRUISE, Cause::Slam),
        }
    }
}
