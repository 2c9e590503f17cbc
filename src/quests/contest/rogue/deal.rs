//! Deals a floor: one champion, two monsters that are worth betting on, and two others.

use super::Gauntlet;
use super::dials::Dials;
use super::file::Tricks;
use super::ring::{ROW, grown};
use super::state::Monster;
use crate::engine::play::Dice;
use crate::engine::sort::SortOn;

const FLOOR_DICE: u64 = 1;
const PURSE_DICE: u64 = 2;
const CHAMPIONS_SIZE: i64 = 150;
const MARKS: usize = 2;
/// How far a monster strays from its usual strength, in hundredths.
const WOBBLE: i64 = 20;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Champion,
    /// A bet on it gains hit points, on average.
    Mark,
    Other,
}

fn role(tricks: &Tricks) -> Role {
    match () {
        () if tricks.size >= CHAMPIONS_SIZE => Role::Champion,
        () if tricks.pays > tricks.bite => Role::Mark,
        () => Role::Other,
    }
}

/// From `-most` to `most`.
pub(super) fn within(most: i64, dice: &mut Dice) -> i64 {
    dice.below(2 * most as usize + 1) as i64 - most
}

/// An ordinary monster's hit points on a floor, counted from 0.
pub(super) fn usual_hp(first: i64, floor: usize, dials: &Dials) -> i64 {
    (0..floor).fold(grown(first, dials.size - 100), |hp, _| grown(hp, dials.rise - 100))
}

impl Gauntlet {
    /// Those with a power, in a new order.
    fn treasures(&self, dice: &mut Dice) -> Vec<usize> {
        let powers = &self.contest.powers;
        let mut kinds: Vec<usize> = (0..powers.len()).filter(|&kind| powers[kind].is_some()).collect();
        dice.shuffle(&mut kinds);
        kinds
    }

    pub(super) fn deal_purse(&mut self) {
        self.state.hoard = self.treasures(&mut Dice::new(self.seed, &[PURSE_DICE]));
        self.state.hoard.truncate(self.dials.purse as usize);
    }

    pub(super) fn deal_floor(&mut self) {
        let (floor, dials) = (self.state.cleared, self.dials);
        let mut dice = Dice::new(self.seed, &[FLOOR_DICE, floor as u64]);
        let tricks = |kind: usize| self.contest.monsters[kind].tricks;
        let mut left: Vec<usize> = (0..self.contest.monsters.len()).collect();
        dice.shuffle(&mut left);
        left.sort_on(|kind| self.state.champions.contains(kind));

        // A star is the first of its role.
        left.sort_on(|&kind| self.leg.and_then(|leg| leg.star) != Some(kind));
        let marks = if floor + 1 == self.floors() { MARKS - dials.lean as usize } else { MARKS };
        let mut kinds = Vec::new();
        for nth in 0..ROW {
            let wanted = [Role::Champion, Role::Mark, Role::Other][usize::from(nth > 0) + usize::from(nth > marks)];
            // A file that has too few for a role gets whatever is left.
            kinds.push(left.remove(left.iter().position(|&kind| role(&tricks(kind)) == wanted).unwrap_or(0)));
        }
        let champion = kinds[0];
        let mut holds: Vec<Option<usize>> =
            self.treasures(&mut dice).into_iter().take(dials.finds as usize).map(Some).collect();
        holds.resize(ROW, None);
        dice.shuffle(&mut holds);
        dice.shuffle(&mut kinds);

        let usual = usual_hp(self.level.monster, floor, &dials);
        let monster = |(kind, holds)| {
            let size = tricks(kind).size * if kind == champion { dials.champion } else { 100 } / 100;
            let hp = grown(grown(usual, size - 100), within(WOBBLE, &mut dice));
            let veil = tricks(kind).veil.max(dials.veil);
            Monster { kind, hp, veil, offset: within(veil, &mut dice), is_tame: false, wins: 0, holds }
        };
        self.state.row = kinds.into_iter().zip(holds).map(monster).collect();
        self.state.champions.push(champion);
        self.see_through_veils();
    }
}
