//! Deals a floor, and the stairs out of it.

use super::Delve;
use super::board::{Board, Hero, LONGEST, Loot, Monster, POTIONS, Potion, Rank, Stray, WAYS};
use super::dials::Dials;
use super::event::Event;
use super::file::Stair;
use super::moves::Move;
use crate::engine::play::Dice;
use crate::quests::descent::state::{Square, Way};
use crate::quests::descent::tables::FLOORS;

const FLOOR_DICE: u64 = 1;
const STAIR_DICE: u64 = 2;
const POTION_DICE: u64 = 3;
/// A guardian carries as much gold as this many floors have.
const GUARDIANS_HOARDS: i64 = 3;
const SHORTEST: usize = 7;
/// A file whose monsters are too weak for anything but routine gets the last of this many layouts.
const LAYOUTS: usize = 60;
/// No stair is offered that would leave less health than this.
const LEAST_HEALTH: i64 = 4;

/// Some hundredths as a whole number. What is left over is the chance of one more.
fn whole(hundredths: i64, dice: &mut Dice) -> i64 {
    (hundredths + dice.below(100) as i64).div_euclid(100)
}

/// Healing is twice as common as each of the others.
fn any_potion(dice: &mut Dice) -> Potion {
    POTIONS[dice.below(POTIONS.len() + 1).saturating_sub(1)]
}

impl Board {
    /// Goes for the nearest monster.
    pub(super) fn brawl(&self) -> Move {
        self.nearest(|_| true).map_or(Move::Leave, |(square, _)| Move::Go(self.way_to(square)))
    }

    /// Whether an ordinary player for this floor could walk out, or brawl through it, unhurt. Kits do not count.
    pub(super) fn is_routine(mut self, floor: u32, dials: &Dials) -> bool {
        const HP: i64 = 99;
        self.hero =
            Hero { square: self.hero.square, hp: HP, full_hp: HP, blow: 2 + i64::from(floor) / 6, ..Hero::default() };
        let mut is_hurt = false;
        if self.obstacle(Move::Leave, dials).is_none() {
            return true;
        }
        while !self.is_clear() && !is_hurt {
            self.play(self.brawl(), dials, |event| is_hurt |= matches!(event, Event::Suffered { .. }));
        }
        !is_hurt
    }
}

impl Delve {
    /// `by` is the stair that led here.
    pub(super) fn deal_floor(&mut self, by: Option<&Stair>) {
        let (floor, dials) = (self.state.floor, Dials::of(&self.draw, None));
        let mut dice = Dice::new(self.state.deal, &[FLOOR_DICE, floor.into()]);
        let guardians: Vec<usize> = self.tables().living_on(floor, true).collect();
        let guardian = (!guardians.is_empty()).then(|| guardians[dice.below(guardians.len())]);
        let crowd = whole(dials.crowd + dials.swarm * i64::from(floor - 1), &mut dice).min(4);
        let residents = if guardian.is_some() { dials.escort } else { crowd } + by.map_or(0, |stair| stair.monsters);
        let gold = [dials.hoard / 2 + dice.below(dials.hoard as usize + 1) as i64, by.map_or(0, |stair| stair.gold)];
        let mut loot: Vec<Loot> = gold.into_iter().filter(|&gold| gold > 0).map(Loot::Gold).collect();
        loot.extend((0..whole(dials.finds, &mut dice)).map(|_| Loot::Potion(any_potion(&mut dice))));

        let mut board = Board::default();
        for _ in 0..LAYOUTS {
            board = self.lay_out(guardian, residents as usize, &loot, &dials, &mut dice);
            if !board.is_routine(floor, &dials) {
                break;
            }
        }
        let hero = self.state.board.hero;
        board.hero = Hero { square: board.hero.square, breath: hero.full_breath, might: 0, haste: 0, ..hero };
        self.state.board = Board { arrived: hero.turns, ..board };
        self.state.fork = self.deal_fork();
    }

    fn lay_out(
        &self,
        guardian: Option<usize>,
        residents: usize,
        loot: &[Loot],
        dials: &Dials,
        dice: &mut Dice,
    ) -> Board {
        let length = if guardian.is_some() { LONGEST } else { SHORTEST + dice.below(LONGEST - SHORTEST + 1) };
        let mut board = Board { length, drops: WAYS.map(|_| whole(dials.drops, dice) > 0), ..Board::default() };
        let start = 1 + dice.below(length - 2);
        board.hero.square = start;
        board.torch = if guardian.is_some() { 2 * dials.torch } else { dials.torch };
        let squares = |dice: &mut Dice| {
            let mut squares: Vec<Square> = (0..length).collect();
            dice.shuffle(&mut squares);
            squares
        };
        let far = squares(dice).into_iter().find(|square| square.abs_diff(start) >= 3);
        board.stairs = far.filter(|_| self.state.floor < FLOORS);
        let mut bare = squares(dice).into_iter().filter(|&square| square != start && Some(square) != board.stairs);
        loot.iter().zip(bare.by_ref()).for_each(|(&loot, square)| board.loot[square] = Some(loot));
        bare.take(whole(dials.spikes, dice) as usize).for_each(|square| board.spikes[square] = true);

        // No kind comes twice while there is another.
        let mut kinds: Vec<usize> = self.tables().living_on(self.state.floor, false).collect();
        dice.shuffle(&mut kinds);
        let mut kinds = kinds.into_iter().cycle();
        let places = squares(dice).into_iter().filter(|&square| square != start);
        for (kind, square) in guardian.into_iter().chain(kinds.by_ref().take(residents)).zip(places) {
            board.monsters[square] = Some(self.monster(kind, Way::between(square, start), dials, dice));
        }
        board.pattern = guardian.map(|kind| self.tables().cast[kind].manner.pattern()).unwrap_or_default();
        let end = WAYS[dice.below(2)];
        let stray = |kind| Monster { rank: Rank::Stray, ..self.monster(kind, end.turned(), dials, dice) };
        board.stray = kinds.next().map(stray).map(|monster| Stray { monster, end, due: dials.calm });
        board
    }

    pub(super) fn monster(&self, kind: usize, facing: Way, dials: &Dials, dice: &mut Dice) -> Monster {
        let creature = &self.tables().cast[kind];
        let (manner, is_a_guardian) = (&creature.manner, creature.is_a_guardian);
        let more = if is_a_guardian { [dials.guard, 0] } else { [dials.hide, dials.fury].map(|it| whole(it, dice)) };
        Monster {
            kind,
            rank: if is_a_guardian { Rank::Guardian } else { Rank::Resident },
            hp: (manner.hp + more[0]).max(1),
            blow: manner.blow + more[1],
            step: manner.steps[0],
            quirk: manner.quirk,
            facing,
            is_ready: is_a_guardian,
            holds: if is_a_guardian { GUARDIANS_HOARDS * dials.hoard } else { 0 },
            has_acted: false,
        }
    }

    /// Every odd floor but the last has two stairs, if the file has two that can be taken.
    fn deal_fork(&self) -> Option<[usize; 2]> {
        let (state, stairs) = (&self.state, &self.tables().stairs);
        let is_open = |&nth: &usize| {
            state.taken.iter().filter(|&&taken| taken == nth).count() < stairs[nth].most
                && (stairs[nth].health >= 0 || state.board.hero.full_hp + stairs[nth].health >= LEAST_HEALTH)
        };
        let mut lots: Vec<usize> = (0..stairs.len()).flat_map(|nth| [nth].repeat(stairs[nth].weight)).collect();
        Dice::new(self.state.deal, &[STAIR_DICE, state.floor.into()]).shuffle(&mut lots);
        let mut open =
            lots.into_iter().filter(is_open).filter(|_| state.floor % 2 == 1 && state.floor < self.floors()[1]);
        let first = open.next()?;
        Some([first, open.find(|&nth| nth != first)?])
    }

    pub(super) fn give_potions(&mut self, count: i64) -> Vec<Potion> {
        let mut dice = Dice::new(self.state.deal, &[POTION_DICE, self.state.floor.into()]);
        let potions: Vec<Potion> = (0..count).map(|_| any_potion(&mut dice)).collect();
        potions.iter().for_each(|&potion| self.state.board.hero.potions[potion as usize] += 1);
        potions
    }
}
