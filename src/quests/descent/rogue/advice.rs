//! The hint: the move that does the least harm over the next two, and makes for the stairs. It never thinks of points.

use super::Delve;
use super::moves::Move;
use super::plan::{best_move, safety};
use crate::engine::play::Vocabulary;
use crate::engine::prompt::Reply;
use crate::engine::text::capital;

const LOOKAHEAD: [usize; 2] = [2, 16];

impl Delve {
    pub(super) fn tell_advice(&self) -> Reply {
        let (why, command) = match self.state.kit {
            None => ("Any kit can win.".to_owned(), self.suggestion()),
            Some(_) => self.advice(),
        };
        Reply::say(format!("{why} Try `{command}`.")).offering(command)
    }

    fn advice(&self) -> (String, String) {
        let board = &self.state.board;
        let intended = if board.is_clear() { Move::Leave } else { best_move(board, &self.dials, LOOKAHEAD, safety) };
        let stairs = self.state.fork.iter().flatten().map(|&nth| &self.tables().stairs[nth]);
        let safest = stairs.max_by_key(|stair| board.hero.after_stair(stair).hp + 2 * (stair.potions - stair.monsters));
        match safest.filter(|_| intended == Move::Leave) {
            Some(stair) => ("This stair looks the kinder.".to_owned(), format!("descend {}", stair.name)),
            None if intended == Move::Leave => ("You can get down unhurt.".to_owned(), intended.command()),
            None => (format!("{}.", capital(&self.tell_outcome(intended))), intended.command()),
        }
    }
}
