//! Combat by wager: stake some hit points against a monster's, for any quest that fights this way.

mod words;

pub(crate) use self::words::{Bet, Bout, Call, Declined, IDIOMS, fault_in, is_a_stake, percent, stake_range};
use crate::engine::play::{Deed, Dice};

/// A stake against a monster, by a player with `hp`. The stake is from 1 to `hp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wager {
    pub(crate) stake: i64,
    pub(crate) monster: i64,
    pub(crate) hp: i64,
}

/// The monster that a stake would be on, in JSON mode's `status`.
#[derive(Clone, serde::Serialize)]
pub(crate) struct Foe {
    pub(crate) foe: String,
    pub(crate) foe_hp: i64,
}

/// A stake as it is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stake {
    Points(i64),
    /// In thousandths of the monster's hit points: `1.5x` and `75%` are both 1,500.
    Share(i64),
    Everything,
}

impl Stake {
    /// The least that can't be lost.
    pub(crate) const SURE: Self = Self::Share(2000);
    /// The least that a loss can be survived at.
    pub(crate) const SURVIVABLE: Self = Self::Share(1500);

    /// "340", "1,110", "75%", "1.5x", "all" or "sure".
    pub(crate) fn read(word: &str) -> Option<Self> {
        let word = word.to_lowercase();
        match (word.strip_suffix('%'), word.strip_suffix('x')) {
            _ if matches!(word.as_str(), "all" | "everything" | "max") => Some(Self::Everything),
            _ if matches!(word.as_str(), "sure" | "safe" | "double") => Some(Self::SURE),
            (Some(percent), _) => thousandths(percent)
                .filter(|&chance| chance <= 100_000 && chance % 50 == 0)
                .map(|chance| Self::Share(chance / 50)),
            (_, Some(times)) => thousandths(times).map(Self::Share),
            _ => digits(&ungrouped(&word)?).map(Self::Points),
        }
    }

    /// Rounded up, so that the chance is never less than was asked for.
    pub(crate) fn against(self, monster: i64, hp: i64) -> i64 {
        match self {
            Self::Points(points) => points,
            Self::Share(share) => share.saturating_mul(monster).saturating_add(999) / 1000,
            Self::Everything => hp,
        }
    }
}

/// Too many digits are simply a very large number.
fn digits(text: &str) -> Option<i64> {
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())).then(|| text.parse().unwrap_or(i64::MAX))
}

/// A comma counts only between thousands: "1,5" might be meant as one and a half.
fn ungrouped(text: &str) -> Option<String> {
    text.split(',').skip(1).all(|group| group.len() == 3).then(|| text.replace(',', ""))
}

fn thousandths(text: &str) -> Option<i64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let fraction = digits(fraction).filter(|_| fraction.len() <= 3)? * 10_i64.pow(3 - fraction.len() as u32);
    Some(digits(whole)?.saturating_mul(1000).saturating_add(fraction))
}

impl Wager {
    pub(crate) fn deed(self, foe: &str, won: bool) -> Deed {
        Deed::Wagered {
            foe: foe.to_owned(),
            stake: self.stake,
            chance: self.chance(),
            won,
            could_kill: self.could_kill(),
        }
    }

    /// Nothing, unless the stake is one that the player can make.
    pub(crate) fn new(stake: Stake, monster: i64, hp: i64) -> Option<Self> {
        let stake = stake.against(monster, hp);
        (1..=hp).contains(&stake).then_some(Self { stake, monster, hp })
    }

    pub(crate) fn is_sure(self) -> bool {
        self.stake >= 2 * self.monster
    }

    /// In tenths of a percent, to the nearest; but only a sure thing is 1,000, and nothing is 0.
    pub(crate) fn chance(self) -> i64 {
        if self.is_sure() { 1000 } else { ((1000 * self.stake + self.monster) / (2 * self.monster)).clamp(1, 999) }
    }

    /// The hit points that a win gives. Negative for a stake of more than twice the monster.
    pub(crate) fn growth(self) -> i64 {
        2 * self.monster - self.stake
    }

    /// The points that a win gives, with halves rounded away from zero.
    pub(crate) fn points(self) -> i64 {
        let growth = self.growth();
        growth.signum() * ((1000 * growth.abs() + self.monster) / (2 * self.monster))
    }

    /// The hit points left after a loss. None are left after a stake of under one and a half times the monster.
    pub(crate) fn after_loss(self) -> i64 {
        if 2 * self.stake < 3 * self.monster { 0 } else { self.hp - self.stake }
    }

    pub(crate) fn could_kill(self) -> bool {
        !self.is_sure() && self.after_loss() == 0
    }

    pub(crate) fn is_won(self, dice: &mut Dice) -> bool {
        (dice.below(2 * self.monster as usize) as i64) < self.stake
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wager(stake: i64, monster: i64, hp: i64) -> Wager {
        Wager::new(Stake::Points(stake), monster, hp).unwrap()
    }

    #[test]
    fn a_stake_of_340_against_271_wins_63_times_in_100() {
        assert_eq!((wager(340, 271, 999).chance() + 5) / 10, 63);
    }

    #[test]
    fn a_stake_of_101_against_51_wins_1_hp_and_10_points() {
        assert_eq!((wager(101, 51, 300).growth(), wager(101, 51, 300).points()), (1, 10));
    }

    #[test]
    fn a_stake_of_1_against_51_wins_101_hp_and_990_points() {
        assert_eq!((wager(1, 51, 300).growth(), wager(1, 51, 300).points()), (101, 990));
    }

    #[test]
    fn losing_1110_of_2083_against_634_leaves_973() {
        assert_eq!((wager(1110, 634, 2083).chance(), wager(1110, 634, 2083).after_loss()), (875, 973));
    }

    #[test]
    fn all_of_973_against_634_wins_767_times_in_1000_and_could_kill() {
        assert_eq!((wager(973, 634, 973).chance(), wager(973, 634, 973).could_kill()), (767, true));
    }

    #[test]
    fn twice_the_monster_gains_nothing_and_more_loses() {
        let terms =
            |stake| (wager(stake, 50, 300).chance(), wager(stake, 50, 300).growth(), wager(stake, 50, 300).points());
        assert_eq!([100, 110].map(terms), [(1000, 0, 0), (1000, -10, -100)]);
        assert!(!wager(100, 50, 100).could_kill());
    }

    #[test]
    fn a_loss_is_survived_from_one_and_a_half_times() {
        assert_eq!([74, 75].map(|stake| wager(stake, 50, 300).after_loss()), [0, 225]);
    }

    #[test]
    fn stakes_are_read_exactly_and_rounded_up() {
        let read = |word| Stake::read(word).map(|stake| stake.against(51, 300));
        assert_eq!(["75%", "1.5x", "87.5%", "2X", "1,110", "all"].map(read), [77, 77, 90, 102, 1110, 300].map(Some));
        assert_eq!(["-5", "1e9", "abc", "", "%", "101%", "1.5", "1,5", "1.2345x"].map(read), [None; 9]);
    }

    #[test]
    fn a_name_keeps_the_small_words_inside_it() {
        assert_eq!(Bet::read("40 hp on the Will of the Wisp please!").name, "will of the wisp");
    }

    #[test]
    fn measured_wins_match_the_stated_chance() {
        for (stake, monster) in [(1, 51), (51, 51), (77, 51), (340, 271), (1110, 634), (102, 51)] {
            let wager = wager(stake, monster, 5000);
            let wins = (0..20_000).filter(|&seed| wager.is_won(&mut Dice::new(seed, &[]))).count() as i64;
            assert!((wins / 20 - wager.chance()).abs() <= 10, "{wins} for {wager:?}");
        }
    }
}
