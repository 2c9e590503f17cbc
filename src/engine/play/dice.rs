//! Dice that give the same rolls on every platform and in every release.
//!
//! Each handful is derived from the seed and a key, such as "troll 3 on turn 17". A rule can
//! therefore look ahead without disturbing anything, and a save holds no generator state.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64, key: &[u64]) -> Self {
        let mut state = key.iter().fold(mix(seed), |state, &part| mix(state ^ mix(part)));
        let mut bytes = [0; 32];
        for chunk in bytes.chunks_exact_mut(8) {
            state = mix(state);
            chunk.copy_from_slice(&state.to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    /// A number in `0..sides`, or 0 when there are no sides. Not rand's ranges: those may change
    /// in a minor release, and differ with the width of `usize`.
    pub(crate) fn below(&mut self, sides: usize) -> usize {
        ((u128::from(self.0.next_u64()) * sides as u128) >> 64) as usize
    }

    /// A seed for other dice.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub(crate) fn one_in(&mut self, sides: usize) -> bool {
        self.below(sides) == 0
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub(crate) fn pick<'a, T>(&mut self, from: &'a [T]) -> Option<&'a T> {
        from.get(self.below(from.len()))
    }
}

/// A stable 64-bit digest of some text, for seeds and fingerprints. Not proof against forgery.
pub(crate) fn digest(text: &str) -> u64 {
    mix(text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)))
}

/// One step of SplitMix64.
fn mix(value: u64) -> u64 {
    let z = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rolls_are_pinned() {
        let mut dice = Dice::new(1, &[2, 3]);
        let rolls: Vec<usize> = (0..6).map(|_| dice.below(1000)).collect();
        insta::assert_snapshot!(format!("{rolls:?} {:x}", digest("classic")));
    }

    #[test]
    fn neighbouring_keys_roll_evenly() {
        let mut faces = [0; 6];
        for turn in 0..6000 {
            faces[Dice::new(7, &[1, turn]).below(6)] += 1;
        }
        assert!(faces.iter().all(|n| (900..1100).contains(n)), "{faces:?}");
    }
}
