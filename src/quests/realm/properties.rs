//! What must hold of every deal and every game, whatever is typed.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::client::Client;
use super::hub::{Hub, Traveller};
use super::local::LocalLink;
use super::protocol::{Call, Denial, INVENTORY, Item, Query, Registration};
use super::{Realm, domain};
use crate::engine::play::{Probe, Rules, Run, Setup};
use crate::engine::prompt::Memory;
use crate::engine::worldfile::read_clean;
use crate::quests::DOMAINS;

static REALM: LazyLock<Arc<Realm>> = LazyLock::new(|| {
    let domains = DOMAINS.iter().map(|(_, text)| Arc::new(read_clean(text, domain::file::read))).collect();
    let (name, summary) = (String::new(), String::new());
    Arc::new(Realm {
        name,
        summary,
        intro: Vec::new(),
        outro: Vec::new(),
        domains,
        to_finish: 3,
        proved: None,
        lexicon: Default::default(),
    })
});

fn setup(seed: u64) -> Setup {
    Setup { level: "normal".to_owned(), seed, ..Setup::default() }
}

fn lines() -> impl Strategy<Value = Vec<String>> {
    let choice = |words: &'static str| prop::sample::select(words.split('|').collect::<Vec<_>>());
    let play = choice(
        "n|s|e|w|u|d|take all|drop all|drop it|journey 1|journey 2|journey 3|journey e|open locker|use boathook on creel|back|hint",
    );
    let word = choice(
        "take|use|drop|look|tell|go|journey|report|key|matches|it|5|#12|-1|99999999999999999999|on|all|and|<b>|é|`|door|cat|kye",
    );
    let salad = prop::collection::vec(word, 1..5).prop_map(|words| words.join(" "));
    prop::collection::vec(prop_oneof![3 => play.prop_map(str::to_owned), 1 => Just(String::new()), 2 => salad], 0..120)
}

/// Asks for hints until one gives a step, and takes it.
fn follow_a_hint(game: &mut Probe<Client<LocalLink>>, memory: &mut Memory) {
    let steps = (0..3).filter_map(|_| {
        game.send("hint", memory);
        memory.offer().map(str::to_owned)
    });
    let step = steps.last().unwrap();
    assert!(!game.send(&step, memory).refused, "`{step}`");
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    /// An empty line stands for following a hint, so that the mischief happens at every stage.
    #[test]
    fn whatever_is_typed_hub_and_domain_agree_and_the_hints_still_lead_to_a_win(seed: u64, lines in lines()) {
        let (mut game, mut memory) = (Probe::new(Client(LocalLink::new(Arc::clone(&REALM), &setup(seed), None).unwrap())), Memory::default());
        for line in lines {
            let before = (game.0.state.traveller.clone(), game.place().into_owned());
            let _ = (game.complete(&line), game.erased().panes());
            if line.is_empty() {
                follow_a_hint(&mut game, &mut memory);
                continue;
            }
            let reply = game.send(&line, &mut memory);
            prop_assert!(reply.acted || before == (game.0.state.traveller.clone(), game.place().into_owned()), "`{}` changed the game", line);
            let scene = serde_json::to_value(game.erased().view()).unwrap();
            let mut lying = scene["here"].as_array().unwrap().iter().filter_map(|thing| thing["id"].as_i64());
            prop_assert!(lying.all(|id| game.0.state.traveller.held().all(|held| held != id)), "`{}` doubled an item", line);
        }
        for _ in 0..150 {
            if game.erased().outcome().is_none() {
                follow_a_hint(&mut game, &mut memory);
            }
        }
        prop_assert_eq!(game.erased().outcome(), Some(crate::Outcome::Won));
    }

    #[test]
    fn saving_and_resuming_changes_no_later_reply(seed: u64, lines in lines()) {
        let world = super::world(REALM.clone());
        prop_assert_eq!(Run::first_line_changed_by_resuming(&world, &setup(seed), &lines), None);
    }
}

/// Each domain has an item of each depth, and one that stays at home.
fn hub(domains: usize, seed: u64) -> Hub {
    let mut hub = Hub::default();
    for nth in 0..domains {
        let items = [Some(0), Some(1), Some(2), None].map(|depth| Item { depth, ..Item::default() }).to_vec();
        hub.register(Registration { name: format!("Domain {nth}"), description: String::new(), items });
    }
    hub.deal(seed);
    hub
}

#[test]
fn among_six_domains_each_item_is_hidden_in_two_others_until_one_copy_is_taken() {
    let mut pairs = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let (hub, mut traveller) = (hub(6, seed), Traveller::default());
        let hosts = |traveller: &Traveller, item: i64| -> Vec<usize> {
            (0..6).filter(|&host| hub.query(traveller, host, Query::Depth((item - 1) % 4)).contains(&item)).collect()
        };
        assert!((0..6).all(|host| (0..3).all(|depth| hub.query(&traveller, host, Query::Depth(depth)).len() == 2)));
        for item in (1..=24).filter(|item| item % 4 != 0) {
            let (found, owner) = (hosts(&traveller, item), (item as usize - 1) / 4);
            assert!(found.len() == 2 && !found.contains(&owner), "seed {seed}, item {item}: {found:?}");
            pairs.extend((item == 1).then(|| found.clone()));
            let take = || Call::Transfer { item, to: INVENTORY.into() };
            let stranger = (0..6).find(|other| !found.contains(other) && *other != owner).unwrap();
            assert_eq!(hub.record(&mut traveller, stranger, take()), Err(Denial::NotYours));
            assert_eq!(
                [found[0], found[1]].map(|host| hub.record(&mut traveller, host, take())),
                [Ok(()), Err(Denial::AlreadyHeld)]
            );
            assert!(hosts(&traveller, item).is_empty());
        }
    }
    assert_eq!(pairs.len(), 10, "every pair of the other five should turn up");
}

#[test]
fn on_any_grid_journeys_lead_everywhere_and_within_a_row_can_be_undone() {
    for domains in 1..=17 {
        let (hub, mut reached) = (hub(domains, 1), vec![0]);
        for nth in 0..domains {
            for way in 0..4 {
                let (from, to) = (reached[nth], hub.neighbour(reached[nth], way));
                assert!(to != from || domains == 1);
                let line = |domain| {
                    hub.grid
                        .iter()
                        .position(|&other| other == domain)
                        .map(|cell| [cell % hub.columns(), cell / hub.columns()][way % 2])
                };
                let is_alone = (0..domains).all(|other| other == from || line(other) != line(from));
                assert!(is_alone || line(to) == line(from) && hub.neighbour(to, (way + 2) % 4) == from);
                reached.extend((!reached.contains(&to)).then_some(to));
            }
        }
    }
}

/// Saves and hubs' databases hold only the seed. If this fails, mend the deal, not the figures.
#[test]
fn the_deal_is_pinned() {
    let hub = hub(6, 1);
    let hidden: Vec<Vec<i64>> = (0..6).map(|host| hub.query(&Traveller::default(), host, Query::Depth(1))).collect();
    insta::assert_snapshot!(format!("{:?} {hidden:?}", hub.grid));
}
