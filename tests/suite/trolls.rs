//! The trolls' rules, each under its own name. Chances are measured over 1,000 seeds.

use mini_adventure::Outcome;

use crate::support::game::{Game, Plan};

/// An armed troll with nowhere to go, and `things` at home.
fn lair(things: &str) -> Plan {
    Plan::row(&["Hall", "Den"]).put("Hall", things).put("Den", "gold").troll_holding("Den", "axe")
}

#[track_caller]
fn assert_about(percent: usize, wanted: usize) {
    assert!(percent.abs_diff(wanted) <= 4, "{percent} %, not about {wanted} %");
}

#[test]
fn a_troll_moves_to_a_random_adjacent_place() {
    // From the Den: the Hall, the Loft, the Crawl, or the Attic at its other end.
    let plan = Plan::row(&["Hall", "Den", "Loft"]).corridor("Den", "Crawl", "Attic").put("Den", "troll gold");
    assert_about(plan.percent(|game| game.does("wait").count("troll") == 1), 25);
}

#[test]
fn rooms_at_the_ends_of_a_corridor_are_adjacent() {
    let plan = Plan::row(&["Hall"]).corridor("Hall", "Crawl", "Attic").put("Attic", "troll gold");
    assert_about(plan.percent(|game| game.does("wait").count("troll") == 1), 50);
}

#[test]
fn trolls_move_when_the_player_goes_through_a_door_but_not_by_that_door() {
    for mut game in Plan::row(&["Hall", "Den", "Loft"]).put("Loft", "troll gold").games(20) {
        assert_eq!(game.does("go A").count("troll"), 1);
        assert_eq!(game.does("go A").count("troll"), 0);
    }
}

#[test]
fn trolls_cannot_open_a_stuck_or_sealed_door() {
    for (den, first) in [("!Den", "view"), ("Den", "take potion / close A")] {
        let mut game =
            Plan::row(&["Hall", den]).put("Hall", "potion").put("Den", "gold").troll_holding("Den", "axe").play();
        game.does(first);
        assert!((0..20).all(|_| game.does("wait").count("troll") == 0));
    }
}

#[test]
fn a_troll_cannot_be_passed_in_a_corridor() {
    let plan =
        Plan::row(&["Hall"]).corridor("Hall", "Crawl", "!Vault").put("Hall", "axe").put("Crawl", "troll").at(3, 0);
    let mut game = plan.put("Crawl", "potion").at(2, 0).put("Crawl", "gold").at(3, 0).play();
    game.does("take axe / go A / take potion")
        .refuses("take gold", "can't get past")
        .refuses("moveTo B door", "can't get past");
    game.refuses("throw potion at B door", "can't get past").does("throw axe at troll / take gold / moveTo B door");
}

#[test]
fn a_troll_never_gets_past_the_player_in_a_corridor() {
    for mut game in Plan::row(&["Hall"]).corridor("Hall", "Crawl", "Vault").put("Vault", "troll gold").games(30) {
        game.does("go A / wait / wait / wait / wait / wait");
        assert_eq!(game.door("A")["reachable"], true);
        assert_eq!(game.does("go A").count("troll"), 0);
    }
}

#[test]
fn a_troll_where_the_player_arrives_steps_further_in() {
    let mut game = Plan::row(&["Hall"]).corridor("Hall", "Crawl", "!Vault").put("Crawl", "gold troll").at(0, 0).play();
    assert_eq!(game.does("go A").distances("troll"), [1]);
}

/// Drops `things` in the Hall and steps out, with a troll next door. Gives the gold that is left.
fn gold_left_after_dropping(things: &str) -> Vec<usize> {
    let plan = Plan::row(&["Hall", "Den", "Loft"])
        .corridor("Hall", "Crawl", "Attic")
        .put("Hall", things)
        .put("Den", "troll gold");
    let left = |mut game: Game| game.does("take all / drop all / go B / go A").count("gold");
    plan.games(30).map(left).collect()
}

#[test]
fn a_troll_goes_to_an_adjacent_unguarded_pile_and_its_touch_destroys_it() {
    assert_eq!(gold_left_after_dropping("gold gold"), [0; 30]);
}

#[test]
fn a_potion_guards_a_pile() {
    assert_eq!(gold_left_after_dropping("gold gold potion"), [2; 30]);
}

#[test]
fn a_single_piece_is_not_a_pile() {
    assert_eq!(gold_left_after_dropping("gold"), [1; 30]);
}

#[test]
fn a_pile_is_safe_while_the_player_is_with_it_and_its_loss_is_told_at_once() {
    let mut game = Plan::row(&["Hall", "Den"]).put("Hall", "gold gold").put("Den", "troll gold").play();
    game.does("take all / drop all / wait / wait / wait");
    assert_eq!((game.count("troll"), game.count("gold")), (1, 2));
    assert_eq!(game.does("go A").says("two pieces of gold are gone for good").status("gold_lost"), 2);
}

#[test]
fn a_troll_picks_up_an_axe_in_a_room_that_it_enters() {
    let mut game = Plan::row(&["Hall", "Den"]).put("Hall", "axe axe").put("Den", "troll gold").play();
    game.does("wait / wait / wait");
    assert_eq!((&game.sight("troll")[0]["armed"], game.count("axe")), (&true.into(), 1));
}

#[test]
fn a_troll_throws_only_at_a_player_who_enters_a_room_holding_gold() {
    let unarmed = Plan::row(&["Hall", "Den"]).put("Hall", "gold").put("Den", "gold troll");
    let corridor = Plan::row(&["Hall"])
        .corridor("Hall", "Crawl", "!Vault")
        .put("Hall", "gold")
        .put("Crawl", "gold")
        .troll_holding("Crawl", "axe");
    for (plan, lines) in [
        (lair("gold"), "go A"),
        (lair("gold"), "take gold / wait"),
        (unarmed, "take gold / go A"),
        (corridor, "take gold / go A"),
    ] {
        let mut game = plan.play();
        assert_eq!(game.does(lines).count("troll"), 1);
        assert!(!game.last.text.contains("Ambush"), "{lines}");
    }
}

#[test]
fn a_potion_is_lost_to_carry_the_player_to_another_room() {
    let plan = lair("gold potion").corridor("Hall", "Crawl", "Attic").corridor("Hall", "Shaft", "!Vault");
    let landing = |mut game: Game| {
        assert_eq!(game.does("take all / go A").held(), "gold");
        game.place().to_owned()
    };
    let landings: std::collections::BTreeSet<String> = plan.games(40).map(landing).collect();
    assert_eq!(Vec::from_iter(landings), ["Attic", "Hall"]);
}

#[test]
fn without_a_potion_the_player_dies_half_the_time() {
    assert_about(lair("gold").percent(|game| game.does("take gold / go A").last.outcome == Some(Outcome::Died)), 50);
}

#[test]
fn a_stunned_player_is_robbed_and_the_thief_runs_leaving_its_axe() {
    let mut robbed = 0;
    for mut game in lair("gold gold").games(20) {
        if game.does("take all / go A").last.outcome.is_none() {
            assert_eq!((game.held().as_str(), game.count("troll"), game.count("axe")), ("", 0, 1));
            robbed += 1;
        }
    }
    assert!(robbed > 3);
}

#[test]
fn a_thief_drops_a_piece_in_one_room_in_four() {
    let plan = Plan::row(&["Hall", "Den"]).put("Den", "gold").troll_holding("Den", "gold");
    assert_about(plan.percent(|game| game.does("wait").count("gold") == 1), 25);
}

#[test]
fn an_axe_kills_a_troll_and_is_destroyed_and_a_thief_drops_its_gold() {
    let mut game = Plan::row(&["Hall", "Den"]).put("Hall", "axe").troll_holding("Den", "gold").play();
    game.does("take axe / go A / throw axe at troll");
    assert_eq!((game.count("troll"), game.count("axe"), game.count("gold"), game.held().as_str()), (0, 0, 1, ""));
}

#[test]
fn an_axe_in_hand_earns_a_standoff_in_which_looking_is_free() {
    let mut game = lair("gold axe").play();
    game.does("take all / go A").says("Stand-off").does("view / help / examine troll / listen / inventory");
    game.refuses("thorw axe at troll", "Did you mean")
        .refuses("go north", "`throw axe at troll`")
        .refuses("tkae gold", "Did you mean");
    game.does("throw axe at troll");
    assert_eq!((game.count("troll"), game.count("axe"), game.status("standoff")), (0, 0, false.into()));
}

#[test]
fn any_other_act_in_a_standoff_lets_the_troll_throw() {
    for line in ["go A", "drop gold", "wait", "moveTo gold", "throw potion at troll"] {
        let mut game = lair("gold axe potion").play();
        assert_eq!(game.does("take all / go A").does(line).says("throws first").held(), "axe gold", "{line}");
    }
}

#[test]
fn the_next_armed_troll_takes_the_throwers_place() {
    let mut game = lair("gold axe axe").troll_holding("Den", "axe").play();
    game.does("take all / go A / throw axe at troll").says("Stand-off").does("throw axe at troll");
    assert_eq!((game.count("troll"), game.last.score), (0, 50));
}

#[test]
fn keen_hearing_is_never_wrong() {
    let world = mini_adventure::World::shipped("classic").unwrap();
    let mut heard = 0;
    for seed in 0..40 {
        let mut game = Game::new(&world, "easy", seed);
        for step in 0..40 {
            let doors: Vec<_> = game
                .sight("door")
                .into_iter()
                .filter(|door| door["state"] == "open" && door["reachable"] == true)
                .collect();
            let door = &doors[(seed as usize + step * step / 3) % doors.len()];
            game.does(&format!("go door {}", door["label"].as_str().unwrap()));
            let met = game.sight("troll").iter().map(|troll| troll["armed"] == true).max();
            assert_eq!(door["sound"], met.map_or("nothing", |armed| if armed { "armed troll" } else { "troll" }));
            heard += usize::from(met.is_some());
        }
    }
    assert!(heard > 50);
}

#[test]
fn dull_hearing_misses_one_troll_in_four_and_listening_twice_tells_nothing_new() {
    let misses = lair("gold").with("[level.normal]\nhearing = \"dull\"").percent(|game| {
        let first = game.does("listen").last.text.clone();
        assert_eq!(game.does("listen").last.text, first);
        assert_ne!(game.door("A")["sound"], "armed troll");
        first.contains("miss one troll in four")
    });
    assert_about(misses, 25);
}

#[test]
fn with_no_hearing_there_is_no_sound() {
    let mut game = lair("gold").with("[level.normal]\nhearing = \"none\"").play();
    assert!(game.does("listen").says("no warning").door("A")["sound"].is_null());
}

#[test]
fn the_warning_comes_unasked_to_a_player_with_gold() {
    let mut game = lair("gold").play();
    assert!(!game.does("view").last.text.contains("troll"));
    game.does("take gold").says("an armed troll").does("view").says("an armed troll");
}

#[test]
fn a_lured_troll_does_not_corner_the_player_for_ever() {
    let plan = Plan::row(&["Hall", "Den"])
        .corridor("Hall", "Crawl", "!Vault")
        .put("Hall", "gold gold")
        .put("Den", "troll gold");
    for mut game in plan.games(20) {
        game.does("take all / go B / drop all / moveTo B door");
        (0..40).take_while(|_| game.does("wait").door("A")["reachable"] == true).count();
        assert_eq!(game.door("A")["reachable"], false);
        assert!((0..40).any(|_| game.does("wait").door("A")["reachable"] == true));
    }
}

#[test]
fn some_gold_is_always_dealt_where_it_can_draw_a_trolls_axe() {
    for mut game in Plan::row(&["Hall", "Den", "!Vault"]).with("[level.normal]\ngold = 1\naxes = 1").games(30) {
        assert_eq!(game.does("go A").count("gold"), 1);
    }
}

#[test]
fn an_axe_that_a_troll_can_never_be_made_to_throw_is_out_of_reach() {
    let mut game =
        Plan::row(&["Hall", "Den", "!Vault"]).put("Hall", "axe").put("Den", "troll").put("Vault", "gold").play();
    assert_eq!(game.does("wait").says("for good").status("gold_lost"), 1);
}
