//! Why something can't be done. A refusal costs nothing.

use super::Delve;
use super::moves::Obstacle;
use super::words::{Noun, Refusal};
use crate::engine::play::Vocabulary;
use crate::engine::prompt::{Question, Reply};
use crate::engine::text::{Block, a, capital, count, list};
use crate::quests::descent::state::Way;

impl Delve {
    pub(super) fn tell_refusal(&self, refusal: Refusal) -> Reply {
        let board = &self.state.board;
        let anyway = |why: &str| Reply::refuse(format!("{why} {}", self.try_this()));
        let with_the_way_down = |why: &str| {
            let blocks = [Block::prose(why)].into_iter().chain(self.tell_way_down()).collect();
            let question = self.state.fork.map(|_| Question::Which("descend {}".to_owned()));
            Reply { refused: true, question, ..Reply::of(blocks) }
        };
        match refusal {
            Refusal::Kit(why) => self.draw.refuse_kit(why, &self.try_this()),
            Refusal::Obstacle(Obstacle::Clear) => with_the_way_down("Nothing is left here."),
            Refusal::Obstacle(obstacle) => anyway(&self.tell_obstacle(obstacle)),
            Refusal::Fatal { instead, .. } => Reply::refuse(format!(
                "That would kill you, and `{}` would not. `moves` shows the rest.",
                instead.command()
            )),
            Refusal::WhichStair => with_the_way_down("Which way down?"),
            Refusal::WhichWay(verb) => {
                let ways = vec!["forward".to_owned(), "back".to_owned()];
                Reply::ask("Which way: forward or back?", format!("{verb} {{}}"), ways)
            }
            Refusal::WhichPotion if board.hero.held().next().is_none() => anyway("You have no potion."),
            Refusal::WhichPotion => {
                let words: Vec<String> = board.hero.held().map(|potion| potion.word().to_owned()).collect();
                Reply::ask(&format!("Which: {}?", list(&words, "or")), "drink {}".to_owned(), words)
            }
            Refusal::NotHere(Noun::Stair(nth)) => {
                anyway(&format!("This floor has no {} stair.", self.tables().stairs[nth].name))
            }
            Refusal::NotHere(noun) => anyway(&format!("You see no {} here.", self.name(noun))),
            Refusal::TooFar(square) => {
                let name = board.monsters[square].map(|it| capital(&self.the(it.kind))).unwrap_or_default();
                let paces = count(board.distance(square), "square", "squares");
                anyway(&format!("{name} is {paces} {}, and must be next to you.", board.way_to(square).name()))
            }
            Refusal::Underfoot => anyway("You are standing there."),
            Refusal::NoRest => anyway("Nothing mends by resting here. `wait` passes a turn, to get a breath back."),
            Refusal::NoThrowing => anyway("These potions are all for drinking."),
            Refusal::Idle => anyway("There are only two ways here, and little to do but fight in them."),
        }
    }

    fn tell_obstacle(&self, obstacle: Obstacle) -> String {
        let (board, the) = (&self.state.board, |kind| capital(&self.the(kind)));
        let side = |way| if way == Way::Forward { "in front of you" } else { "behind you" };
        match obstacle {
            Obstacle::Clear => String::new(),
            Obstacle::End(way) if board.has_a_drop(way) => format!("The drop is {}. It is for monsters.", side(way)),
            Obstacle::End(way) => format!("The wall is {}.", side(way)),
            Obstacle::NobodyThere(way) => format!("Nothing stands just {}.", side(way)),
            Obstacle::NoBreath if self.dials.rest == 0 => "You are out of breath.".to_owned(),
            Obstacle::NoBreath => "You are out of breath, and `wait` gets one back.".to_owned(),
            Obstacle::TooHeavy(kind) => format!("{} is too heavy to shove, but you can swap with it.", the(kind)),
            Obstacle::NotHeld(potion) => format!("You don't have {}.", a(&potion.name())),
            Obstacle::Unhurt => "You are unhurt, so it would be wasted.".to_owned(),
            Obstacle::Barred(kind) => format!("There is no way on while {} stands.", self.the(kind)),
            Obstacle::NoStairs => "This is the bottom. Clear it, and the amulet is yours.".to_owned(),
            Obstacle::InTheWay(kind) => format!("{} is between you and the stairs.", the(kind)),
            Obstacle::Unsafe => "You would not reach the stairs unhurt. You can still go a step at a time.".to_owned(),
        }
    }
}
