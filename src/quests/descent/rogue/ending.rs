//! The score, and how the player is remembered.

use super::Delve;
use super::board::Hero;
use super::dials::Dials;
use crate::engine::play::{Ending, Outcome, Tally};
use crate::engine::text::{a, figure, list};
use crate::quests::descent::ending::{AMULET_POINTS, GIVING_UP_COSTS, art, cause};

pub(super) const FLOOR_POINTS: i64 = 50;
const POTION_POINTS: i64 = 40;
/// Without the amulet, no more than this for each floor counts towards a title.
const TITLE_POINTS: i64 = 150;

impl Dials {
    pub(super) fn kill_points(&self) -> i64 {
        self.bounty * self.fame / 100
    }

    /// What a kill by position adds to that.
    pub(super) fn position_points(&self) -> i64 {
        self.wit * self.flair / 100
    }

    pub(super) fn potion_points(&self) -> i64 {
        POTION_POINTS * self.keep / 100
    }
}

impl Hero {
    /// For kills, kills by position, gold, potions and turns.
    pub(super) fn points(&self, dials: &Dials) -> [i64; 5] {
        [
            self.kills * dials.kill_points(),
            self.outwitted * dials.position_points(),
            self.gold * dials.greed / 100,
            self.potions.iter().sum::<i64>() * dials.potion_points(),
            -self.turns * dials.toll,
        ]
    }
}

impl Delve {
    /// Before the grade's bonus.
    fn plain_score(&self) -> Tally {
        let (state, hero) = (&self.state, &self.state.board.hero);
        let reasons = [
            figure(hero.kills as usize, "kill"),
            format!("{} of them by position", hero.outwitted),
            format!("{} gold", hero.gold),
            format!("{} kept", figure(hero.potions.iter().sum::<i64>() as usize, "potion")),
            figure(hero.turns as usize, "turn"),
        ];
        let mut parts = vec![(format!("Floor {}", self.floor_number()), FLOOR_POINTS * i64::from(self.floor_number()))];
        parts.extend(
            (state.fate == Some(Outcome::Won) && self.leg.is_none()).then(|| ("The amulet".to_owned(), AMULET_POINTS)),
        );
        // A leg's gold is carried home as coins, and scores there.
        let scored = Hero { gold: if self.leg.is_some() { 0 } else { hero.gold }, ..*hero };
        parts.extend(reasons.into_iter().zip(scored.points(&self.dials)).filter(|&(_, points)| points != 0));
        Tally(parts).halved_if(state.fate == Some(Outcome::Abandoned))
    }

    pub(super) fn tell_score(&self) -> Tally {
        self.draw.graded(self.plain_score())
    }

    pub(super) fn tell_ending(&self, outcome: Outcome) -> Ending {
        let (board, hero) = (&self.state.board, &self.state.board.hero);
        let killer = board.hurt_by.map(|kind| &self.tables().cast[kind]);
        let name = killer.map_or("dark", |it| &it.name);
        let named = if killer.is_some_and(|it| !it.is_a_guardian) { a(name) } else { format!("the {name}") };
        let potions: Vec<String> = hero.held().map(|potion| a(&potion.name())).collect();
        let rule = match outcome {
            Outcome::Won => {
                "A kill by spikes, a wall, a drop or another monster scores more than one by a blow.".to_owned()
            }
            Outcome::Abandoned => GIVING_UP_COSTS.to_owned(),
            _ if killer.is_none() => "A floor that can't be cleared in time can still be left.".to_owned(),
            _ if !potions.is_empty() => format!("It was too late for {}. A drink takes no time.", list(&potions, "or")),
            _ if hero.breath == 0 => {
                "With no breath you can't swap or shove. Keep one for the worst moment.".to_owned()
            }
            _ => "Every wound was shown a turn ahead, and `moves` gives the cost of each answer.".to_owned(),
        };
        let most = if outcome == Outcome::Won { i64::MAX } else { TITLE_POINTS * i64::from(self.state.floor) };
        let title = self.descent.title((self.plain_score().total() * 100 / self.level.titles).min(most));
        Ending {
            outcome,
            cause: cause(outcome, self.floor_number(), &named),
            killer: (outcome == Outcome::Died).then(|| name.to_owned()),
            lesson: if self.leg.is_some() { rule } else { format!("You are remembered as {title}. {rule}") },
            tally: self.tell_score(),
            secrets: Vec::new(),
            art: art(outcome),
            terms: Some(self.draw.terms(self.state.kit)),
        }
    }
}
