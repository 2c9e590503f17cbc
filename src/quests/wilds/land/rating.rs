//! How hard a map is, out of 100: the entropy of its terrain, corrected for landmarks.
//!
//! `libm` gives the same logarithms on every platform, which the standard library does not promise.

use crate::quests::wilds::land::{Country, District, GROUNDS, REACH, Square};

/// How many squares there are of each ground.
type Census = [u32; GROUNDS.len()];

fn census(country: &Country, squares: impl Iterator<Item = Square>) -> Census {
    let mut counts = Census::default();
    squares.for_each(|square| counts[country.at(square) as usize] += 1);
    counts
}

/// The squares that a map shows. Its middle is under the cross.
fn shown(spot: Square) -> impl Iterator<Item = Square> {
    spot.around(REACH).filter(move |&square| square != spot)
}

/// The log-odds of difficulty, from the variety of the land on a map. The sea is left out.
fn plainness(land: &[u32]) -> f64 {
    let total = f64::from(land.iter().sum::<u32>());
    let shares = land.iter().filter(|&&count| count > 0).map(|&count| f64::from(count) / total);
    let entropy: f64 = shares.map(|share| -share * libm::log2(share)).sum();
    3.77 * (1.22 - entropy)
}

fn plainness_at(country: &Country, spot: Square) -> f64 {
    let counts = census(country, shown(spot));
    let land = GROUNDS.iter().filter(|(_, ground)| !ground.is_sea()).map(|&(_, ground)| counts[ground as usize]);
    plainness(&land.collect::<Vec<u32>>())
}

fn out_of_100(log_odds: f64) -> f64 {
    100.0 / (1.0 + libm::exp(-log_odds))
}

/// How many places in the district look like the spot, which counts as one.
///
/// Each square of the map that another place lacks tells the two apart, by that square's share of
/// all such terrain in those parts. The only bridge counts for as much as a whole forest.
fn lookalikes(country: &Country, spot: Square, district: District) -> f64 {
    const TOLERANCE: f64 = 0.25;
    let share =
        census(country, district.middle.around(district.slack + REACH)).map(|count| 1.0 / f64::from(count.max(1)));
    let map: Vec<_> = shown(spot).map(|square| (square - spot, country.at(square))).collect();
    let likeness = |other: Square| {
        let missing = map.iter().filter(|&&(offset, ground)| country.at(other + offset) != ground);
        libm::exp(-missing.map(|&(_, ground)| share[ground as usize]).sum::<f64>() / TOLERANCE)
    };
    district.squares().map(likeness).sum()
}

/// The weights spread the maps of a normal game over the whole scale, with the median a little under 40.
pub(crate) fn rate(country: &Country, spot: Square, district: District) -> i64 {
    let log_odds = 0.4 * plainness_at(country, spot) + 0.9 * (libm::log(lookalikes(country, spot, district)) - 1.7);
    (libm::round(out_of_100(log_odds)) as i64).clamp(1, 99)
}

#[cfg(test)]
pub(crate) fn by_entropy_alone(country: &Country, spot: Square) -> f64 {
    out_of_100(plainness_at(country, spot))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entropy_rates_the_five_published_maps_as_their_author_did() {
        let maps: [(&[u32], f64); 5] = [
            (&[155, 34, 21, 12, 23, 25, 16, 1, 1], 2.0),
            (&[20, 176, 58, 24, 2], 25.0),
            (&[237, 5, 28, 18], 75.0),
            (&[34, 172, 4], 86.0),
            (&[267, 21], 96.0),
        ];
        let rated = maps.map(|(land, _)| out_of_100(plainness(land)));
        assert!(rated.is_sorted(), "{rated:?}");
        assert!(rated.iter().zip(maps).all(|(ours, (_, printed))| (ours - printed).abs() <= 3.0), "{rated:?}");
    }
}
