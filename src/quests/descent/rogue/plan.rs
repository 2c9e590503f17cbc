//! Looks a few moves ahead on one floor, and weighs what it finds. It uses only what the player sees.

use super::board::{Board, Hero, Loot, Potion, Rank};
use super::dials::Dials;
use super::ending::FLOOR_POINTS;
use super::file::Stair;
use super::moves::Move;
use crate::quests::descent::ending::AMULET_POINTS;
use crate::quests::descent::tables::FLOORS;

/// The line of play that is worth the most, `depth` moves on. Only the best `width` lines are followed at each move.
/// Gives its first move, which the rules allow.
pub(super) fn best_move(
    board: &Board,
    dials: &Dials,
    [depth, width]: [usize; 2],
    worth: impl Fn(&Board) -> f64,
) -> Move {
    let is_over = |it: &Board| it.has_left || it.hero.hp == 0 || it.is_clear();
    let line = |first: Move, board: Board| (worth(&board), first, board);
    let allowed = board.moves(dials).filter(|&first| board.better_than_dying(first, dials).is_none());
    let mut lines: Vec<_> = allowed.map(|first| line(first, board.after(first, dials))).collect();
    for level in 1.. {
        let mut order: Vec<usize> = (0..lines.len()).collect();
        order.sort_by(|&one, &other| lines[other].0.total_cmp(&lines[one].0));
        order.dedup_by_key(|nth| lines[*nth].0.to_bits());
        order.truncate(width);
        if level == depth || order.iter().all(|&nth| lines[nth].1 == lines[order[0]].1) {
            return order.first().map_or(Move::Wait, |&nth| lines[nth].1);
        }
        let mut next = Vec::with_capacity(8 * width);
        for &(worth, first, ref board) in order.iter().map(|&nth| &lines[nth]) {
            if is_over(board) {
                next.push((worth, first, *board));
            } else {
                next.extend(board.moves(dials).map(|then| line(first, board.after(then, dials))));
            }
        }
        lines = next;
    }
    Move::Wait
}

/// What a position is worth in points, to a player who wants the best score.
pub(super) struct Prospects<'a> {
    pub(super) dials: &'a Dials,
    pub(super) floor: u32,
}

/// The hit points that a potion of healing is as good as, and that any other is.
const POTION_HP: [f64; 2] = [3.5, 1.8];
/// Of the blows that it takes to kill a monster, the share that it answers.
const ANSWERED: f64 = 0.3;
/// Of what is left on a floor, the share that will be had.
const HAD: f64 = 0.8;

impl Prospects<'_> {
    fn floors_left(&self) -> f64 {
        f64::from(FLOORS - self.floor)
    }

    fn per_monster(&self) -> f64 {
        self.dials.kill_points() as f64 + self.dials.position_points() as f64 / 3.0
    }

    /// The rest of the game, with these hit points. The first few count for far more than the last.
    fn future(&self, hp: f64) -> f64 {
        let gold = (self.dials.hoard * self.dials.greed) as f64 / 100.0;
        let floor = FLOOR_POINTS as f64 + 3.0 * self.per_monster() + gold - 9.0 * self.dials.toll as f64;
        let stake = AMULET_POINTS as f64 + self.floors_left() * floor.max(0.0);
        let half = 1.5 + self.floors_left() / 5.0;
        if hp > 0.0 { stake * hp / (hp + half) } else { stake * hp / half }
    }

    /// Hit points, with what potions could save.
    fn stamina(hero: &Hero) -> f64 {
        let each = |potion: Potion| POTION_HP[usize::from(potion != Potion::Healing)];
        hero.hp as f64 + hero.held().map(|potion| hero.potions[potion as usize] as f64 * each(potion)).sum::<f64>()
    }

    pub(super) fn worth(&self, board: &Board) -> f64 {
        let (hero, dials) = (&board.hero, self.dials);
        let (mut points, mut hp) = (hero.points(dials).iter().sum::<i64>() as f64, Self::stamina(hero));
        if hero.hp == 0 {
            // Later is better.
            return -1e9 + hero.turns as f64;
        }
        if board.is_clear() && board.stairs.is_none() {
            return points + 1.2 * AMULET_POINTS as f64;
        }
        if !board.has_left && !board.is_clear() {
            // The longer a floor has taken, the more it presses.
            let urgency = 1.0 + (hero.turns - board.arrived) as f64 / 40.0;
            let (guardian, mut turns) = (board.guardian(), 0.0);
            for (square, monster) in board.standing() {
                let blows = monster.hp as f64 / hero.strength() as f64;
                let is_optional = monster.rank == Rank::Stray || guardian.is_some() && monster.rank != Rank::Guardian;
                let threat = if monster.is_ready && monster.rank != Rank::Guardian { 0.3 } else { 0.0 };
                hp -= monster.blow as f64
                    * (threat + ANSWERED * urgency * (blows + 0.5) / (1.0 + f64::from(is_optional)));
                turns += 1.5 * blows + board.distance(square) as f64 / 4.0;
                points += HAD * (monster.holds * dials.greed / 100) as f64;
                points += if is_optional { 0.0 } else { HAD * self.per_monster() };
            }
            for loot in board.loot.iter().flatten() {
                match loot {
                    Loot::Gold(gold) => points += HAD * (gold * dials.greed / 100) as f64,
                    Loot::Potion(_) => {
                        (points, hp) = (points + HAD * dials.potion_points() as f64, hp + HAD * POTION_HP[1])
                    }
                }
            }
            hp -= (turns - board.torch as f64).max(0.0) / 2.0;
            points -= dials.toll as f64 * turns;
            hp += 0.3 * hero.breath.min(3) as f64 + 0.5 * hero.haste as f64 + HAD * dials.mend as f64;
        }
        points + self.future(hp)
    }

    pub(super) fn worth_of_stair(&self, hero: &Hero, stair: &Stair) -> f64 {
        let (after, floors) = (hero.after_stair(stair), self.floors_left());
        // The hit points that each gift would save on a floor.
        let saving = 1.2 * stair.blow as f64 / hero.blow as f64
            + 0.4 * stair.breath as f64 / hero.full_breath as f64
            + 0.04 * stair.health as f64;
        let hp = Self::stamina(&after) + floors * saving + 2.2 * stair.potions as f64 - 1.5 * stair.monsters as f64;
        let points = stair.gold * self.dials.greed / 100 + stair.potions * self.dials.potion_points() / 2;
        self.future(hp) + points as f64 + stair.monsters as f64 * self.per_monster()
    }

    /// A guess at the whole game, for choosing a kit.
    pub(super) fn worth_of_kit(&self) -> f64 {
        let dials = self.dials;
        let edge = 6 * dials.blow + 3 * (dials.breath + dials.cut + dials.rally) + 2 * (dials.flasks + dials.pierce);
        let potions = dials.flasks as f64 + 0.12 * dials.finds as f64;
        self.future((dials.health + edge + dials.slam + 6 * dials.mend) as f64 - 18.0)
            + potions * dials.potion_points() as f64
    }
}

/// What a position is worth to a player who wants only to get down unhurt.
pub(super) fn safety(board: &Board) -> f64 {
    let hero = &board.hero;
    let potions: i64 = hero.potions.iter().sum();
    let to_do = match board.guardian() {
        _ if hero.hp == 0 => return -1e9 + hero.turns as f64,
        _ if board.has_left || board.is_clear() => 0,
        // Against a guardian there is no way out but through, and waiting makes it worse.
        Some((square, guardian)) => {
            guardian.hp * (60 + 3 * (hero.turns - board.arrived)) + 5 * board.distance(square) as i64
        }
        None => {
            let monsters: i64 = board.standing().map(|(_, monster)| monster.hp + 2).sum();
            let paces = board.stairs.map_or(0, |stairs| board.distance(stairs) as i64);
            60 + (monsters + 2 * paces) * (10 + hero.turns - board.arrived)
        }
    };
    (100 * hero.hp + 250 * potions + 10 * hero.breath - to_do - hero.turns) as f64
}
