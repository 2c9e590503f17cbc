//! What must hold of every deal and every game.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use super::Expedition;
use super::clues::{line, signs};
use super::rules::{Action, Errand, Event};
use super::state::{Fate, Rumour, Stage, State};
use super::travel::{DAY, Goal};
use crate::engine::play::{GRADES, Outcome, Probe, Rules, Run, Setup, digest};
use crate::engine::prompt::Memory;
use crate::engine::worldfile::read_clean;
use crate::quests::wager::{Stake, Wager};
use crate::quests::wilds::land::{REACH, Square, everywhere};
use crate::quests::wilds::tables::{self, Wilds};

static WILDS: LazyLock<Arc<Wilds>> =
    LazyLock::new(|| Arc::new(read_clean(include_str!("../../../../mazes/wilds.toml"), tables::read)));

fn setup(seed: u64, grade: usize) -> Setup {
    Setup { level: "rogue".to_owned(), seed, grade: Some(grade), ..Setup::default() }
}

fn dealt(seed: u64, grade: usize) -> Expedition {
    Expedition::new(Arc::clone(&WILDS), &setup(seed, grade), None).unwrap()
}

pub(super) fn with_kit(seed: u64, grade: usize) -> Expedition {
    let mut game = dealt(seed, grade);
    game.apply(Action::TakeKit(game.draw.offered[0]));
    game
}

fn walk_to(game: &mut Expedition, at: Square) {
    game.apply(Action::Walk(game.way_to(Goal::At(at)), Errand::Visit(None)));
}

fn lines(most: usize) -> impl Strategy<Value = Vec<String>> {
    let choice = |words: &'static str| prop::sample::select(words.split('|').collect::<Vec<_>>());
    let play = choice(
        "kit 1|hint. yes|hint. yes|hint. yes|hint. yes|read 2|seek|seek north|climb|go to hamlet|ask|ask 1|rumours|go to ruins|compare|dig|hunt wolf|hunt boar!|yes|wager 75%|wager 40%!|rest|n 3 e 2|go west 200|follow road|follow river s 9|go back|go home|maps|beasts|view|retire",
    );
    let word = choice(
        "go|go to|seek|ask|read|hunt|follow|wager|kit|x|map|torn|faded|n|east|3|0|-5|99999999999999999999|1.5|n3|é2|!|then|,|yes|road|bridge|wolf|home|aloud|all|but|nroth|yarrow",
    );
    let salad = prop::collection::vec(word, 1..5).prop_map(|words| words.join(" "));
    prop::collection::vec(prop_oneof![3 => play.prop_map(str::to_owned), 1 => salad], 0..most)
}

/// Whether a player who knew the spots and the dice could win, by any order of maps and beasts.
fn can_be_won(game: &Expedition, tries: &mut usize) -> bool {
    let mut next = Vec::new();
    if game.state.count(Stage::Carried) + game.state.count(Stage::Home) >= game.quota() {
        let mut game = game.clone();
        game.apply(Action::Walk(game.way_home(game.state.at).collect(), Errand::Home));
        game.state.fate.get_or_insert(Fate::Retired);
        return game.ending().is_some_and(|ending| ending.outcome == Outcome::Won);
    }
    next.extend(game.held().map(|map| (game.deal.maps[map].spot, None)));
    let has_too_few = game.deal.maps.len() - game.keepers().count() < game.quota();
    next.extend(game.keepers().filter(|_| has_too_few).map(|keeper| (game.deal.keepers[keeper].at, Some(keeper))));
    next.sort_by_key(|&(at, _)| game.state.at.span(at));
    next.into_iter().any(|(at, keeper)| {
        *tries = tries.saturating_sub(1);
        let mut game = game.clone();
        walk_to(&mut game, at);
        let fight = |keeper: usize| {
            let (monster, hp) = (game.deal.keepers[keeper].hp, game.state.hp);
            Action::Fight(keeper, Wager::new(Stake::Points(hp.min(2 * monster)), monster, hp).unwrap())
        };
        let action = keeper.map_or(Action::Dig, fight);
        let is_done = game.state.fate.is_none()
            && matches!(game.apply(action)[0], Event::DugUp(_) | Event::Fought { won: true, .. });
        *tries > 0 && is_done && can_be_won(&game, tries)
    })
}

fn has_a_coordinate(value: &Value) -> bool {
    match value {
        Value::Object(fields) => fields.iter().any(|(key, value)| {
            (matches!(key.as_str(), "north" | "east") && !value.is_null()) || has_a_coordinate(value)
        }),
        Value::Array(items) => items.iter().any(has_a_coordinate),
        _ => false,
    }
}

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn every_deal_can_be_won(seed: u64, grade in 1..=GRADES) {
        prop_assert!(can_be_won(&with_kit(seed, grade), &mut 200));
    }

    #[test]
    fn a_map_is_true_and_fits_only_one_of_the_places_that_share_its_landmark(seed: u64, grade in 1..=GRADES) {
        let game = dealt(seed, grade);
        let (country, places) = (&game.deal.country, &game.deal.places);
        let picture = |at: Square| at.around(REACH).map(|square| country.at(square));
        for (nth, map) in game.deal.maps.iter().enumerate() {
            let landmark = game.deal.landmark(nth);
            let (told, least) = (map.part.told(), if nth == 0 { 1 } else { 3 });
            let ways = [if map.spot.north > 0 { "north" } else { "south" }, if map.spot.east > 0 { "east" } else { "west" }];
            prop_assert!(map.places.len() >= least && ways.iter().all(|way| told.contains(way)));
            prop_assert!(map.part.contains(map.spot) && country.mainland[map.spot]);
            let steps = map.cross.steps(&line(country, landmark.at, map.cross.way)).unwrap();
            prop_assert_eq!((landmark.at + map.cross.way.step() * steps, country.at(map.spot)), (map.spot, map.cross.ground));
            let mut others: Vec<Square> = map.places[1..].iter().map(|&place| places[place].at - landmark.at).collect();
            others.sort_by_key(|&way| way.dot(way));
            prop_assert_eq!(game.deal.way_to_neighbour(nth).map(|way| way.name()), others.first().and_then(|way| way.bearing()));
            let alike = places.iter().filter(|place| place.ground == landmark.ground && map.part.contains(place.at));
            prop_assert_eq!(alike.count(), map.places.len());
            for (rank, place) in map.places.iter().map(|&place| &places[place]).enumerate() {
                prop_assert!(country.at(place.at) == landmark.ground && place.signs == signs(country, place.at));
                prop_assert_eq!(place.signs == landmark.signs, rank == 0);
                prop_assert_eq!(picture(place.at + (map.spot - landmark.at)).eq(picture(map.spot)), rank == 0);
            }
        }
    }

    #[test]
    fn every_rumour_is_true_and_narrows_the_search(seed: u64, grade in 1..=GRADES) {
        let mut game = with_kit(seed, grade);
        game.state.maps.fill(Stage::Held);
        for (map, hamlet) in (0..game.deal.maps.len()).flat_map(|map| game.hamlets().map(move |it| (map, it))).collect::<Vec<_>>() {
            if game.has_rumour(hamlet, map) {
                let before = game.places_left(map).len();
                let events = game.apply(Action::Ask(Rumour { map, hamlet }));
                let told = game.tell_events(&events).text();
                let named: Vec<usize> = game.deal.maps[map].places.iter().copied().filter(|&place| told.contains(&game.deal.places[place].name)).collect();
                prop_assert!(named.len() < before && named[0] == game.deal.maps[map].places[0], "{}", told);
            }
        }
        prop_assert!(!game.state.rumours.is_empty());
    }

    #[test]
    fn a_walk_takes_the_time_and_goes_the_way_that_was_stated(seed: u64, nth in 0..8_usize) {
        let mut game = with_kit(seed, 1);
        game.state.maps[0] = Stage::Carried;
        let at = game.deal.places[game.hamlets().nth(nth).unwrap()].at;
        let (hours, way) = (game.hours_to(&[Goal::At(Square::HOME), Goal::At(at)])[1], game.lie_of(at).bearing.unwrap());
        walk_to(&mut game, at);
        // The way is right to within 25 degrees.
        let along = f64::from(at.dot(way.step())) / f64::from(at.dot(at) * way.step().dot(way.step())).sqrt();
        prop_assert!(game.state.hours == hours && along > 0.9);
        let (home, mut game) = (game.seen().status.hours_home, Probe::new(game));
        game.send("go home", &mut Memory::default());
        prop_assert!(game.is_home() && game.state.hours == hours + home);
    }

    #[test]
    fn refusals_are_free_no_place_has_coordinates_and_home_can_always_be_set_out_for(seed: u64, grade in 1..=GRADES, lines in lines(120)) {
        let (mut game, mut memory) = (Probe::new(dealt(seed, grade)), Memory::default());
        for line in lines {
            let before = game.state.clone();
            let _ = (game.complete(&line), game.preview(&line, &memory), game.erased().panes());
            let reply = game.send(&line, &mut memory);
            prop_assert!(game.state.fits(&game.deal) && !reply.text().is_empty(), "`{}`", line);
            prop_assert!(reply.acted || game.state == State { reading: game.state.reading, ..before }, "`{}` changed the game", line);
            prop_assert!(!has_a_coordinate(&json!(game.erased().view())));
            if game.state.fate.is_some() {
                prop_assert!(game.state.hp > 0 || line.contains('!'), "`{}` killed", line);
                return Ok(());
            }
        }
        game.send("go home", &mut memory);
        prop_assert!(game.is_home() || game.state.fate == Some(Fate::Snowed));
    }
}

proptest! {
    #![proptest_config(config(3))]

    #[test]
    fn saving_and_resuming_changes_no_later_reply(seed: u64, lines in lines(30)) {
        let (world, lines) = (crate::quests::wilds::world(WILDS.clone()), [vec!["kit 2".to_owned()], lines].concat());
        prop_assert_eq!(Run::first_line_changed_by_resuming(&world, &setup(seed, 5), &lines), None);
    }
}

/// In hundredths, over many forks.
fn rate(game: &Expedition, happens: impl Fn(Expedition) -> bool) -> i64 {
    (0..4000).filter(|&luck| happens(game.fork(luck).unwrap())).count() as i64 / 40
}

#[test]
fn the_snow_catches_a_walk_home_as_often_as_stated() {
    let mut game = with_kit(1, 1);
    let spot = game.deal.maps[1].spot;
    walk_to(&mut game, spot);
    let (last_safe_start, mut stated) = (game.state.season * DAY - game.hours_home(spot), Vec::new());
    for late in [0, 1, 50, 100, 150] {
        game.state.hours = last_safe_start + late;
        let is_caught = |mut game: Expedition| {
            game.apply(Action::Walk(game.way_home(spot).collect(), Errand::Home));
            game.state.fate == Some(Fate::Snowed)
        };
        stated.push(game.seen().status.snow);
        assert!((rate(&game, is_caught) - game.seen().status.snow).abs() <= 3, "{late} hours late");
    }
    assert!(stated[0] == 0 && stated[1] > 0 && stated.is_sorted(), "{stated:?}");
}

#[test]
fn a_wager_gets_its_map_as_often_as_stated() {
    let game = with_kit(1, 1);
    let keeper = &game.deal.keepers[0];
    for stake in [Stake::Share(1000), Stake::SURVIVABLE, Stake::SURE] {
        let wager = Wager::new(stake, keeper.hp, 1000).unwrap();
        let gets_it = |mut game: Expedition| {
            game.apply(Action::Fight(0, wager));
            game.state.maps[keeper.map] == Stage::Held
        };
        assert!((rate(&game, gets_it) - wager.chance() / 10).abs() <= 3);
    }
}

#[test]
fn hints_dig_no_empty_hole_risk_no_life_and_are_never_refused() {
    for (seed, grade) in (0..6).zip([1, 5, 10].into_iter().cycle()) {
        let (mut game, mut memory) = (Probe::new(dealt(seed, grade)), Memory::default());
        while game.state.fate.is_none() {
            let hint = game.send("hint", &mut memory).text();
            assert!(!game.send("yes", &mut memory).refused && game.state.turn < 200, "seed {seed}: {hint}");
        }
        assert!(game.state.wrong_digs == 0 && game.state.hp > 0, "seed {seed}");
    }
}

#[test]
fn a_saved_state_that_makes_no_sense_is_refused() {
    let game = with_kit(2, 1);
    let faults = [
        ("deal", json!(99)),
        ("kit", json!(500)),
        ("season", json!(i64::MAX)),
        ("hours", json!(-1)),
        ("hp", json!(0)),
        ("at", json!({"north": 110, "east": 110})),
        ("heading", json!({"north": i32::MIN, "east": 0})),
        ("maps", json!(["held"])),
        ("reading", json!(40)),
        ("seen", json!([1])),
        ("visited", json!([9999])),
        ("rumours", json!([{"map": 0, "hamlet": 9999}])),
        ("fate", json!({"killed": {"by": 77, "stake": 1, "hp": 1}})),
    ];
    let open = |state: Value| Expedition::new(Arc::clone(&WILDS), &setup(2, 1), serde_json::from_value(state).unwrap());
    assert!(open(json!(game.state)).is_ok());
    for (field, value) in faults {
        let mut state = json!(game.state);
        state[field] = value;
        assert!(open(state).is_err(), "{field}");
    }
}

/// Saves depend on this. If it fails, mend the dealer, not the figures.
#[test]
fn deals_are_pinned() {
    let print = |seed| {
        let deal = dealt(seed, 1).deal;
        let ground: String = everywhere().map(|square| char::from(b'a' + deal.country.at(square) as u8)).collect();
        let maps = deal.maps.iter().map(|map| (map.mark, map.spot, &map.places, map.treasure));
        let names: String = deal.places.iter().map(|place| place.name.as_str()).collect();
        format!("{:x} {:x}", digest(&ground), digest(&format!("{:?}{names}", maps.collect::<Vec<_>>())))
    };
    insta::assert_snapshot!([1, 2, u64::MAX].map(print).join("\n"));
}

#[test]
fn the_score_for_stopping_is_what_going_home_to_retire_then_scores() {
    let mut game = with_kit(1, 1);
    let spot = game.deal.maps[0].spot;
    walk_to(&mut game, spot);
    assert_eq!(game.score_for_stopping(), None);
    game.state.maps[..3].fill(Stage::Carried);
    let (stated, mut game) = (game.score_for_stopping(), Probe::new(game));
    game.send("go home. retire", &mut Memory::default());
    assert_eq!(stated, Some(game.ending().unwrap().tally.total()));
}

#[test]
fn a_climb_shows_the_share_of_the_unseen_that_was_stated() {
    let mut game = with_kit(3, 1);
    let part = game.deal.maps[1].part;
    game.apply(Action::Walk(game.way_to(Goal::In(part)), Errand::Seek(1)));
    let unseen = |game: &Expedition| {
        part.plots().filter(|&plot| !game.state.seen.has(plot) && game.deal.is_searchable(plot)).count()
    };
    let (before, stated) = (unseen(&game), game.share_shown(1, &[game.state.at], 2 * game.dials.sight));
    game.apply(Action::Climb);
    assert!(stated > 0 && stated == 100 * (before - unseen(&game)) / before, "{stated}");
}
