//! The bots of a `rogue` Descent. They type commands and see only JSON mode.
//!
//! `careful` looks a few moves ahead, for score. The others keep to a rule of one line, or do as `hint` says.

use super::board::{Board, Potion, WAYS};
use super::dials::Dials;
use super::file::Stair;
use super::moves::{HEALING, Move};
use super::plan::{Prospects, best_move};
use super::view::{Sighted, Status};
use crate::engine::play::{Bot, Observation};

/// The moves that `careful` looks ahead, and the lines that it follows.
const LOOKAHEAD: [usize; 2] = [4, 6];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum DelveBot {
    Careful,
    /// Hits the nearest monster.
    Reckless,
    /// Makes for the stairs, and swaps with whatever is in the way.
    Runner,
    /// Swaps with a neighbour that is about to attack, and otherwise hits the nearest.
    Swapper,
    /// Takes whichever of `moves` costs the least, and then harms the most.
    Dodger,
    Hint,
}

impl Bot<Sighted, Status> for DelveBot {
    const STYLES: &'static [&'static str] = &["careful", "reckless", "runner", "swapper", "dodger", "hint"];
    const READS_PROSE: bool = false;

    fn new(style: &str) -> Self {
        match style {
            "reckless" => Self::Reckless,
            "runner" => Self::Runner,
            "swapper" => Self::Swapper,
            "dodger" => Self::Dodger,
            "hint" => Self::Hint,
            _ => Self::Careful,
        }
    }

    fn choose(&mut self, seen: &Observation<Sighted, Status>) -> String {
        let Status { passage: board, dials, floor, terms, kit_traits, stairs, .. } = &seen.status;
        let (prospects, is_careful) = (Prospects { dials, floor: *floor }, *self == Self::Careful);
        let kit_worth = |&(_, dials): &(&String, &Dials)| Prospects { dials, floor: 1 }.worth_of_kit();
        let intended = match terms.kits.first() {
            _ if *self == Self::Hint => return seen.following_hints(),
            Some(first) => {
                let best = best_by(terms.kits.iter().zip(kit_traits), kit_worth).filter(|_| is_careful);
                return format!("kit {}", best.map_or(first, |(name, _)| name));
            }
            None if is_careful && !board.is_clear() => best_move(board, dials, LOOKAHEAD, |it| prospects.worth(it)),
            None => self.by_rule_of_thumb(board, dials),
        };
        let worth = |stair: &&Stair| match is_careful {
            true => prospects.worth_of_stair(&board.hero, stair),
            false => (board.hero.after_stair(stair).hp + 9 * stair.blow) as f64,
        };
        match best_by(stairs.iter(), worth).filter(|_| intended == Move::Leave) {
            Some(stair) => format!("descend {}", stair.name),
            None => intended.command(),
        }
    }
}

fn best_by<T>(items: impl Iterator<Item = T>, worth: impl Fn(&T) -> f64) -> Option<T> {
    items.max_by(|one, other| worth(one).total_cmp(&worth(other)))
}

impl DelveBot {
    /// Each drinks healing when none would be wasted, and any potion against a guardian.
    fn by_rule_of_thumb(self, board: &Board, dials: &Dials) -> Move {
        let (hero, is_allowed) = (&board.hero, |&intended: &Move| board.obstacle(intended, dials).is_none());
        let is_due = |&potion: &Potion| match potion {
            Potion::Healing => hero.hp + HEALING <= hero.full_hp,
            _ => board.guardian().is_some_and(|(square, _)| board.distance(square) == 1),
        };
        let drinks = hero.held().filter(is_due).map(Move::Drink).filter(|_| self != Self::Careful);
        let habits: Vec<Move> = match self {
            _ if board.is_clear() => Vec::new(),
            Self::Runner => {
                let way = board.stairs.filter(|_| board.guardian().is_none()).map(|stairs| board.way_to(stairs));
                way.into_iter().flat_map(|way| [Move::Leave, Move::Swap(way), Move::Go(way)]).collect()
            }
            Self::Swapper => WAYS
                .into_iter()
                .filter(|&way| board.beside(way).is_some_and(|it| it.is_ready))
                .map(Move::Swap)
                .collect(),
            Self::Dodger => {
                let worth = |&intended: &Move| {
                    let after = board.after(intended, dials);
                    let monsters: i64 = after.standing().map(|(_, monster)| monster.hp + 2).sum();
                    (1000 * after.hero.hp - 10 * monsters + after.hero.breath + i64::from(intended == board.brawl()))
                        as f64
                };
                let moves = board.moves(dials).filter(|intended| !matches!(intended, Move::Drink(_)));
                best_by(moves, worth).into_iter().collect()
            }
            _ => Vec::new(),
        };
        let intended = drinks.chain(habits).find(is_allowed).unwrap_or(board.brawl());
        board.better_than_dying(intended, dials).unwrap_or(intended)
    }
}
