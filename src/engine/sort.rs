//! A stable sort that is compiled once.
//!
//! `sort_by_key` is compiled afresh for every call, at about 7 KB of code each, which slows the first build.
//! It is quicker to run, so it is kept for very long lists and the innermost loops.

use std::cmp::Ordering;

pub(crate) trait SortOn<T> {
    /// Gives the same order as `sort_by_key`.
    fn sort_on<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> SortOn<T> for [T] {
    fn sort_on<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let swaps = swaps(self.len(), &|one, other| key(&self[one]).cmp(&key(&self[other])));
        for (at, &with) in swaps.iter().enumerate() {
            self.swap(at, with);
        }
    }
}

/// For each place in turn, the place to swap it with.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    if (1..length).all(|at| compare(at - 1, at).is_le()) {
        return Vec::new();
    }
    let mut from: Vec<usize> = (0..length).collect();
    from.sort_by(|&one, &other| compare(one, other));
    for at in 0..length {
        // An item that was in an earlier place has been swapped away from it.
        while from[at] < at {
            from[at] = from[from[at]];
        }
    }
    from
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::SortOn;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn the_order_is_that_of_the_standard_sort(keys in prop::collection::vec(0..8_u8, 0..60)) {
            let mut ours: Vec<(u8, usize)> = keys.into_iter().zip(0..).collect();
            let mut standard = ours.clone();
            ours.sort_on(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            prop_assert_eq!(ours, standard);
        }
    }
}
