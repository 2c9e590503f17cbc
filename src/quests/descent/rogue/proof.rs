//! Searches for a way to win a deal, knowing the floors to come. Floors that it can't win are dealt again.
//!
//! A seed's floors therefore depend on this search. Any change to it changes them, and unverifies saved runs.

use super::Delve;
use super::board::{Board, Hero, Rank};
use super::moves::Move;
use super::rules::Action;
use crate::engine::play::{Dice, Outcome};
use crate::engine::sort::SortOn;
use crate::quests::descent::tables::FLOORS;

const REDEAL_DICE: u64 = 4;
/// A file that is too hard for the search gets the last of this many deals.
const DEALS: u64 = 12;
/// A leg may be begun half dead. After [`DEALS`] of them, each second deal lends 1 to the blow.
const LEG_DEALS: u64 = 60;
/// The games that are followed from floor to floor, in a quick search and then in a wider one.
const FOLLOWED: [usize; 2] = [1, 6];
/// On a floor: the lines that are followed at each move, and the most moves.
const WIDTH: usize = 10;
const MOST_MOVES: usize = 60;
/// After the first way off a floor is found, better ones are sought for this many moves.
const EXTRA_MOVES: usize = 8;

/// A game, and how it got there.
#[derive(Clone)]
struct Attempt {
    game: Delve,
    actions: Vec<Action>,
}

impl Attempt {
    fn after(mut self, action: Action) -> Self {
        self.game.apply(action);
        self.actions.push(action);
        self
    }
}

/// What a player takes to the next floor, in hundredths of a hit point.
fn fitness(hero: &Hero) -> i64 {
    100 * hero.hp + 250 * hero.potions.iter().sum::<i64>()
}

/// The same, less what the floor is likely to cost yet.
fn promise(board: &Board) -> i64 {
    let hero = &board.hero;
    let per_hp = |rank| match rank {
        Rank::Guardian => 120,
        Rank::Resident => 70,
        Rank::Stray => 25,
    };
    let fights: i64 = board.standing().map(|(_, it)| per_hp(it.rank) * it.hp / hero.strength() + 30 * it.blow).sum();
    let paces = board.guardian().or(board.nearest(|_| true)).map_or(0, |(square, _)| board.distance(square));
    fitness(hero) + 20 * hero.breath + 50 * hero.haste - fights - 5 * paces as i64
}

impl Delve {
    /// The moves that leave this floor in the best state that is found, or take the amulet.
    fn way_off_the_floor(&self) -> Option<Vec<Move>> {
        let (dials, mut lines) = (&self.dials, vec![(self.state.board, Vec::new())]);
        let (mut best, mut last_move): (Option<(i64, Vec<Move>)>, _) = (None, MOST_MOVES);
        for nth in 0..MOST_MOVES {
            if nth > last_move {
                break;
            }
            let mut next = Vec::new();
            for (board, moves) in &lines {
                for intended in board.moves(dials) {
                    let after = board.after(intended, dials);
                    let is_off = after.has_left || after.is_clear() && after.stairs.is_none();
                    match after.hero.hp {
                        0 => {}
                        _ if !is_off => next.push((promise(&after), after, moves, intended)),
                        _ if best.as_ref().is_some_and(|&(best, _)| best >= fitness(&after.hero)) => {}
                        _ => {
                            best = Some((fitness(&after.hero), [moves, &[intended][..]].concat()));
                            last_move = last_move.min(nth + EXTRA_MOVES);
                        }
                    }
                }
            }
            let key = |nth: &usize| (-next[*nth].0, next[*nth].1.hero.square);
            let mut order: Vec<usize> = (0..next.len()).collect();
            order.sort_on(key);
            order.dedup_by_key(|nth| key(nth));
            let line = |&nth: &usize| (next[nth].1, [next[nth].2, &[next[nth].3][..]].concat());
            lines = order.iter().take(WIDTH).map(line).collect();
        }
        best.map(|(_, moves)| moves)
    }

    /// From before a kit is taken.
    pub(super) fn way_to_win(&self) -> Option<Vec<Action>> {
        FOLLOWED.into_iter().find_map(|followed| self.way_to_win_following(followed))
    }

    fn way_to_win_following(&self, followed: usize) -> Option<Vec<Action>> {
        let start = Attempt { game: self.clone(), actions: Vec::new() };
        let kits = self.draw.forced.map_or(self.draw.offered.to_vec(), |kit| vec![kit]);
        let mut attempts: Vec<Attempt> =
            kits.into_iter().map(|kit| start.clone().after(Action::TakeKit(kit))).collect();
        let [first, last] = self.floors();
        for floor in first..=last {
            // A blow or a breath is worth more, the more floors are left.
            let left = i64::from(FLOORS + 4 - floor);
            attempts.sort_on(|attempt| {
                let hero = &attempt.game.state.board.hero;
                -(fitness(hero) + left * (60 * hero.blow + 25 * hero.full_breath + 3 * hero.full_hp))
            });
            attempts = attempts.into_iter().take(followed).flat_map(Attempt::off_the_floor).collect();
        }
        attempts.into_iter().find(|attempt| attempt.game.state.fate == Some(Outcome::Won)).map(|it| it.actions)
    }

    /// Deals the first floor of a descent that can be won.
    pub(super) fn deal_winnable_floors(&mut self, seed: u64) {
        for nth in 0..if self.leg.is_some() { LEG_DEALS } else { DEALS } {
            self.state.deal = if nth == 0 { seed } else { Dice::new(seed, &[REDEAL_DICE, nth]).below(1 << 30) as u64 };
            self.state.lent_blow = (nth.saturating_sub(DEALS) / 2) as u8;
            self.equip();
            self.deal_floor(None);
            if self.way_to_win().is_some() {
                return;
            }
        }
    }
}

impl Attempt {
    /// One for each stair, or none if no way was found.
    fn off_the_floor(self) -> Vec<Self> {
        let Some(mut moves) = self.game.way_off_the_floor() else { return Vec::new() };
        let Some(last) = moves.pop() else { return Vec::new() };
        let fork = self.game.state.fork.filter(|_| last == Move::Leave);
        let before = moves.into_iter().fold(self, |attempt, intended| attempt.after(Action::Play(intended, None)));
        let stairs = fork.map_or(vec![None], |fork| fork.map(Some).to_vec());
        stairs.into_iter().map(|stair| before.clone().after(Action::Play(last, stair))).collect()
    }
}
