//! Sets three bots the same maps, to measure the rating, play by words, and the lack of a gradient.
//!
//! `cargo test --lib wilds::bot::trials -- --nocapture` prints the figures in the manual.

use rayon::prelude::*;

use super::by_closeness::ClosenessSearch;
use super::by_picture::PictureSearch;
use super::by_words::WordSearch;
use super::{Search, Sight};
use crate::engine::play::{Dice, Probe, Rules, View};
use crate::engine::prompt::Memory;
use crate::quests::wilds::WildsGame;
use crate::quests::wilds::land::{Ground, Map, Order, REACH, rating};
use crate::quests::wilds::properties::deal;
use crate::quests::wilds::state::{DAY, State};

/// The rating was tuned on seeds below these.
const SEEDS: std::ops::Range<u64> = 1000..1060;
const MAPS_EACH: usize = 10;

struct Trial {
    entropy: f64,
    rating: f64,
    has_road: bool,
    effort: f64,
    hours: u32,
    /// The hours that the bot with words took, and the one with the phrase, if they found it.
    by_words: Option<u32>,
    by_phrase: Option<u32>,
}

/// The hours that a bot takes to dig a map's treasure up, setting out from Moonhaven.
fn search(game: &mut Probe<WildsGame>, map: Map, first: &str, bot: &mut dyn Search, most_hours: u32) -> Option<u32> {
    game.state = State::new(game.level.hp, map);
    let (mut line, mut memory) = (first.to_owned(), Memory::default());
    for _ in 0..5000 {
        let reply = game.send(&line, &mut memory);
        if game.state.hours > most_hours {
            return None;
        }
        if game.state.maps().next().is_none() {
            return Some(game.state.hours);
        }
        let View { inventory, here, status } = game.view();
        let (ok, blocks, place) = (!reply.refused, reply.blocks, String::new());
        line = bot.next(&Sight { typed: line, blocks, ok, offer: None, turn: 0, place, inventory, here, status });
    }
    panic!("a bot is going round in circles at `{line}`")
}

fn trials(seed: u64) -> Vec<Trial> {
    let (mut game, mut dice) = (deal(seed), Dice::new(seed, &[9]));
    let order = Order::loot(0, 50, game.level.slack);
    let spots = std::iter::repeat_with(|| Map::try_a_spot(&game.country, &order, &mut dice));
    let maps: Vec<Map> = spots.flatten().take(MAPS_EACH).collect();
    let trial = |map: Map| {
        let mut by_picture = PictureSearch::default();
        let hours = search(&mut game, map, "read map picture", &mut by_picture, u32::MAX).unwrap();
        Trial {
            entropy: rating::by_entropy_alone(&game.country, map.spot),
            rating: map.rating as f64,
            has_road: map.spot.around(REACH).any(|square| game.country.at(square) == Ground::Road),
            effort: by_picture.effort as f64,
            hours,
            by_words: search(&mut game, map, "read map aloud", &mut WordSearch::default(), 3 * hours),
            by_phrase: search(&mut game, map, "read map aloud", &mut ClosenessSearch::default(), 3 * hours),
        }
    };
    maps.into_iter().map(trial).collect()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

/// Each value's place among the others, from 0 to 100. Ties share a place.
fn percentiles(trials: &[Trial], value: fn(&Trial) -> f64) -> Vec<f64> {
    let place = |own: f64| mean(trials.iter().map(|other| 50.0 + 50.0 * f64::from(own.total_cmp(&value(other)) as i8)));
    trials.iter().map(|trial| place(value(trial))).collect()
}

/// Spearman's, given percentiles.
fn correlation(one: &[f64], other: &[f64]) -> f64 {
    let together = |one: &[f64], other: &[f64]| mean(one.iter().zip(other).map(|(x, y)| (x - 50.0) * (y - 50.0)));
    together(one, other) / (together(one, one) * together(other, other)).sqrt()
}

#[test]
fn the_rating_follows_effort_words_are_enough_and_closeness_is_not() {
    let trials: Vec<Trial> = SEEDS.into_par_iter().flat_map(trials).collect();
    let effort = percentiles(&trials, |trial| trial.effort);
    let judge = |name: &str, value: fn(&Trial) -> f64| {
        let rated = percentiles(&trials, value);
        let roads = (0..trials.len()).filter(|&nth| trials[nth].has_road);
        let (fit, bias) = (correlation(&rated, &effort), mean(roads.map(|nth| rated[nth] - effort[nth])));
        println!("{name}: rank correlation {fit:.2}; road maps overrated by {bias:.1} percentile points");
        (fit, bias)
    };
    println!("{} maps, {} with a road", trials.len(), trials.iter().filter(|trial| trial.has_road).count());
    let (entropy, ours) = (judge("entropy alone", |trial| trial.entropy), judge("our rating", |trial| trial.rating));
    let days = |hours: u32| f64::from(hours) / f64::from(DAY);
    println!("pictures: all found, in a mean of {:.1} days", mean(trials.iter().map(|trial| days(trial.hours))));
    let found = |name: &str, hours: fn(&Trial) -> Option<u32>| {
        let share = mean(trials.iter().map(|trial| if hours(trial).is_some() { 100.0 } else { 0.0 }));
        let time = mean(trials.iter().filter_map(hours).map(days));
        println!("{name}: {share:.1} % found within three times that map's days, in a mean of {time:.1}");
        share
    };
    let (words, phrase) = (found("words", |trial| trial.by_words), found("closeness", |trial| trial.by_phrase));
    assert!(trials.len() >= 500 && ours.0 > entropy.0 && ours.1 < 2.0 && words >= 90.0 && phrase <= 5.0);
}
