//! Makes each floor, and each monster.

use super::DescentGame;
use super::state::{LONGEST_FLOOR, Loot, Monster, Mood, Square};
use super::tables::FLOORS;
use crate::engine::play::Dice;

const SHORTEST_FLOOR: usize = 5;
const HP_PER_FLOOR: i64 = 2;
/// Monsters that walk in are one stronger for each this many turns spent on a floor.
pub(super) const RESTLESS_TURNS: u32 = 20;
const FLOOR_DICE: u64 = 1;
const PLAY_DICE: u64 = 2;

impl DescentGame {
    pub(super) fn dice(&mut self) -> Dice {
        Dice::new(self.luck, &[PLAY_DICE, self.next_id()])
    }

    /// A floor depends only on the seed, so a daily game has the same ones for everyone.
    pub(super) fn enter_next_floor(&mut self) {
        let floor = self.state.floor + 1;
        let mut dice = Dice::new(self.seed, &[FLOOR_DICE, floor.into()]);
        let length = (SHORTEST_FLOOR + dice.below(10) + dice.below(11)).min(LONGEST_FLOOR);
        let (player, goal) = (dice.below(length / 3 + 1), length - 1 - dice.below(length / 3));
        let state = &mut self.state;
        (state.floor, state.arrived, state.length, state.player) = (floor, state.turn, length, player);
        (state.hp, state.full_hp) = (state.hp + HP_PER_FLOOR, state.full_hp + HP_PER_FLOOR);
        state.stairs = (floor < FLOORS).then_some(goal);
        state.loot = (floor == FLOORS).then_some((goal, Loot::Amulet)).into_iter().collect();
        state.monsters.clear();

        let mut squares: Vec<Square> = (0..length).filter(|&square| square != player && square != goal).collect();
        dice.shuffle(&mut squares);
        for &square in squares.iter().take(dice.below(3) + length / 10) {
            let loot = self.some_loot(&mut dice);
            self.state.loot.push((square, loot));
        }
        squares.retain(|&square| square.abs_diff(player) > 1);
        dice.shuffle(&mut squares);
        for &square in squares.iter().take(1 + dice.below(1 + length / 6)) {
            // Only those that live here own anything, so there is nothing to gain from the ones that walk in.
            let loot = dice.one_in(4).then(|| self.some_loot(&mut dice));
            let monster = Monster { loot, ..self.spawn(square, &mut dice) };
            self.state.monsters.push(monster);
        }
    }

    fn some_loot(&self, dice: &mut Dice) -> Loot {
        let weighted =
            self.descent.potions.iter().enumerate().flat_map(|(kind, brew)| std::iter::repeat_n(kind, brew.weight));
        match dice.pick(&weighted.collect::<Vec<usize>>()) {
            Some(&kind) if dice.one_in(2) => Loot::Potion(kind),
            _ => Loot::Gold(10 + dice.below(20 + 5 * self.state.floor as usize) as i64),
        }
    }

    /// Its strength is rolled from the floor, the player's own, and how long the player has lingered.
    pub(super) fn spawn(&mut self, square: Square, dice: &mut Dice) -> Monster {
        let (state, species) = (&self.state, &self.descent.monsters);
        let natives: Vec<usize> = (0..species.len())
            .filter(|&kind| (species[kind].floors[0]..=species[kind].floors[1]).contains(&state.floor))
            .collect();
        let kind = dice.pick(&natives).copied().unwrap_or(0);
        let lingered = ((state.turn - state.arrived) / RESTLESS_TURNS).min(1000);
        let strength = i64::from(state.floor + lingered) + state.might / 2 + dice.below(3) as i64;
        let hp = ((40 + 11 * strength) * species[kind].toughness / 1000).max(1);
        let blow = (((20 + 4 * strength) * species[kind].bite * self.difficulty.danger + 50_000) / 100_000).max(1);
        Monster { id: self.next_id(), kind, square, hp, full_hp: hp, blow, mood: Mood::Idle, dazed: 0, loot: None }
    }

    pub(super) fn next_id(&mut self) -> u64 {
        self.state.rolls = self.state.rolls.wrapping_add(1);
        self.state.rolls
    }
}
