//! The rules of places, things and doors, each under its own name. The trolls' are in `trolls`.

use mini_adventure::{Outcome, World};

use crate::support::game::{Game, Plan};

fn two_rooms() -> Plan {
    Plan::row(&["Hall", "Den"]).put("Den", "gold")
}

#[test]
fn view_begins_with_the_specified_sentence() {
    let plan = Plan::row(&["Hall", "Spooky", "Loft"]).put("Spooky", "gold gold troll");
    let mut game = plan.play();
    // The troll leaves for the Loft as the player enters, and can only come back.
    game.does("go A / wait / view");
    let sentence =
        r#"You are in room "Spooky". The room contains two pieces of gold, one troll, and two doors, A and B."#;
    assert!(game.last.text.starts_with(sentence), "{}", game.last.text);
}

#[test]
fn a_corridor_is_viewed_likewise_and_has_its_length() {
    let mut game = Plan::row(&["Hall"]).corridor("Hall", "Crawl", "Vault").put("Crawl", "gold").play();
    game.does("go A / view")
        .says(r#"You are in corridor "Crawl". The corridor contains one piece of gold and two doors, A and B."#);
    assert_eq!(game.distances("door"), [0, 7]);
}

#[test]
fn the_player_starts_in_the_middle_of_home_and_distance_is_in_kings_moves() {
    let game = two_rooms().put("Hall", "axe").at(0, 1).play();
    assert_eq!((game.place(), game.distances("axe"), game.distances("door")), ("Hall", vec![3], vec![3]));
}

#[test]
fn each_side_of_a_door_has_its_own_label() {
    let mut game = two_rooms().corridor("Den", "Crawl", "Vault").with("labels = [\"Q\", \"Z\"]").play();
    game.does("go A / go B / go Q");
    assert_eq!((game.place(), &game.door("Z")["to"]), ("Vault", &"Crawl".into()));
}

#[test]
fn the_layout_is_the_same_every_game_and_the_contents_are_not() {
    let world = World::shipped("classic").unwrap();
    let visit = |seed| {
        let mut game = Game::new(&world, "easy", seed);
        (game.does("go A").place().to_owned(), game.count("gold"))
    };
    let visits: Vec<(String, usize)> = (0..40).map(visit).collect();
    assert!(visits.iter().all(|(place, _)| place == "Porter's Lodge"));
    assert!(visits.iter().any(|&(_, gold)| gold == 0) && visits.iter().any(|&(_, gold)| gold > 0));
}

#[test]
fn move_to_assumes_near_and_takes_far_or_a_label() {
    let plan = Plan::row(&["Hall", "Den", "Loft"]).put("Den", "gold").at(1, 3).put("Den", "gold").at(5, 3);
    for (line, gold, doors) in [
        ("moveTo gold", [0, 4], [1, 5]),
        ("moveTo near gold", [0, 4], [1, 5]),
        ("MOVETO far gold", [0, 4], [5, 1]),
        ("moveTo B door", [1, 5], [6, 0]),
        ("moveTo door B", [1, 5], [6, 0]),
        ("moveTo far door", [1, 5], [6, 0]),
        ("moveTo door", [1, 5], [0, 6]),
    ] {
        let mut game = plan.play();
        game.does("go A").does(line);
        assert_eq!(
            (game.distances("gold"), game.distances("door"), game.last.turn),
            (gold.to_vec(), doors.to_vec(), 1),
            "{line}"
        );
    }
}

#[test]
fn exit_works_only_at_a_door_and_otherwise_mentions_quit() {
    let mut game = two_rooms().play();
    game.refuses("exit", "`quit`").does("moveTo A door / exit");
    assert_eq!((game.place(), game.last.turn), ("Den", 1));
}

#[test]
fn pick_up_works_only_next_to_the_thing() {
    let mut game = two_rooms().put("Hall", "axe").at(4, 4).put("Hall", "potion").at(1, 3).play();
    game.refuses("pickUp magic potion", "`take potion`").does("pickUp axe / moveTo potion / pickUp magic potion");
    assert_eq!(game.held(), "axe potion");
}

#[test]
fn a_player_holds_five_things_and_each_piece_counts() {
    let mut game = two_rooms().put("Hall", "gold gold gold gold axe potion").play();
    game.does("take 4 gold / take axe").refuses("take potion", "hands are full").does("drop gold / take potion");
    assert_eq!(game.held(), "axe gold gold gold potion");
}

#[test]
fn drop_puts_down_one_of_what_is_held() {
    let mut game = two_rooms().put("Hall", "axe axe").play();
    game.refuses("drop axe", "You hold no axe").does("take 2 axes / drop axe");
    assert_eq!((game.held().as_str(), game.count("axe")), ("axe", 1));
}

#[test]
fn only_doors_and_waiting_take_a_turn() {
    let mut game = two_rooms().put("Hall", "axe potion").play();
    game.does("view / take all / listen / close A / open A / throw axe at door / journal / hint / score");
    assert_eq!(game.last.turn, 0);
    assert_eq!(game.does("wait / go A").last.turn, 2);
}

#[test]
fn a_stuck_door_opens_only_to_an_axe_which_is_kept() {
    let mut game = Plan::row(&["Hall", "!Vault"]).put("Vault", "gold").put("Hall", "axe").play();
    game.refuses("go A", "stuck").refuses("open A", "axe").does("take axe / open A / go A");
    assert_eq!((game.held().as_str(), &game.door("A")["state"]), ("axe", &"open".into()));
}

#[test]
fn a_potion_stays_with_the_door_that_it_closes_and_closes_only_two() {
    let mut game = two_rooms().put("Hall", "potion").play();
    game.refuses("close A", "potion").does("take potion / close A").refuses("go A", "sealed");
    assert_eq!((game.held().as_str(), game.count("potion")), ("", 0));
    assert_eq!(game.does("open A").held(), "potion");
    game.does("close A / open A").says("dry");
    assert_eq!((game.held().as_str(), game.count("potion")), ("", 0));
}

#[test]
fn a_seal_opens_from_either_side_and_full_hands_drop_the_potion() {
    let plan = two_rooms()
        .corridor("Hall", "Crawl", "Loft")
        .with("[[corridor]]\nname = \"Back\"\nlength = 2")
        .door("Loft", "Back")
        .door("Back", "Den");
    let mut game = plan.put("Hall", "potion").put("Loft", "axe axe axe axe axe").play();
    game.does("take potion / close A / go B / go B / take all / go B / go B / open A").says("rolls to the floor");
    assert_eq!((game.place(), game.count("potion")), ("Den", 1));
}

#[test]
fn the_weakest_potion_is_used_first() {
    let mut game = two_rooms().put("Hall", "potion potion").play();
    game.does("take all / close A / open A / close A").says("last seal").does("inventory");
    assert!(!game.last.text.contains("one seal left"), "{}", game.last.text);
}

#[test]
fn dropped_gold_and_potions_find_each_other_in_any_order() {
    let plan = two_rooms().put("Hall", "gold gold potion").put("Hall", "axe").at(0, 0);
    for drops in ["gold gold potion", "gold potion gold", "potion gold gold"] {
        let mut game = plan.play();
        game.does("take 2 gold / take potion");
        for (thing, spot) in drops.split(' ').zip(["axe", "door", "axe"]) {
            game.does(&format!("moveTo {spot} / drop {thing}"));
        }
        assert!(game.sight("gold").iter().all(|gold| gold["guarded"] == true), "{drops}");
    }
}

#[test]
fn the_game_warns_when_a_drop_leaves_a_pile_unguarded() {
    let mut game = two_rooms().put("Hall", "gold gold").play();
    assert!(!game.does("take all / drop gold").last.text.contains("unguarded"));
    assert_eq!(game.does("drop gold").says("unguarded").status("unguarded"), true);
}

#[test]
fn nothing_can_be_thrown_that_is_not_held() {
    two_rooms().put("Hall", "axe").play().refuses("throw axe at door", "You hold no axe");
}

#[test]
fn each_of_the_fifteen_throws_has_its_effect() {
    let plan = Plan::row(&["Hall", "Den", "!Vault"])
        .put("Vault", "gold")
        .put("Hall", "axe potion gold")
        .put("Den", "troll")
        .at(6, 6);
    let plan = plan.put("Den", "gold").at(2, 0).put("Den", "potion").at(4, 0).put("Den", "axe").at(6, 0);
    let after = |line: &str| {
        let mut game = plan.play();
        game.does("take all / go A").does(line);
        assert_eq!(game.last.inventory.len(), 2, "{line}");
        game
    };
    // How far the nearest and farthest of the thrown kind then lie. The door is at 0, gold 3, potion 4, axe 6.
    for (line, kind, paces) in [
        ("throw axe at gold", "axe", [3, 6]),
        ("throw axe at potion", "axe", [4, 6]),
        ("throw axe at axe", "axe", [6, 6]),
        ("throw axe at A door", "axe", [0, 6]),
        ("throw potion at gold", "potion", [3, 4]),
        ("throw magic potion at potion", "potion", [3, 4]),
        ("throw potion at axe", "potion", [3, 4]),
        ("throw potion at B door", "potion", [3, 4]),
        ("throw gold at gold", "gold", [3, 3]),
        ("throw gold at potion", "gold", [3, 3]),
        ("throw gold at axe", "gold", [3, 3]),
        ("throw gold at door", "gold", [3, 3]),
    ] {
        assert_eq!(after(line).distances(kind), paces, "{line}");
    }
    assert_eq!(after("throw axe at B door").door("B")["state"], "open");
    assert_eq!(after("throw potion at A door").door("A")["state"], "sealed");
    assert_eq!(after("throw potion at gold").sight("gold")[0]["guarded"], true);
    for (line, kind, score) in
        [("throw axe at troll", "axe", 25), ("throw potion at troll", "potion", 0), ("throw gold at troll", "gold", 0)]
    {
        let game = after(line);
        assert_eq!((game.count("troll"), game.count(kind), game.last.score), (0, 1, score), "{line}");
    }
}

#[test]
fn all_the_gold_at_home_wins_with_a_bonus_for_speed() {
    let mut game = two_rooms().put("Den", "gold").play();
    assert_eq!(game.does("go A / take all / go A / drop gold").last.outcome, None);
    game.does("drop gold");
    assert_eq!((game.last.outcome, game.last.score), (Some(Outcome::Won), 200 + 500 + 990));
    game.refuses("view", "over");
}

#[test]
fn retiring_needs_home_and_keeps_the_score() {
    let mut game = two_rooms().put("Den", "gold").play();
    game.does("go A / take gold").refuses("retire", "Hall").does("go A / retire");
    assert_eq!((game.last.outcome, game.last.score), (Some(Outcome::Retired), 100));
}

#[test]
fn abandon_explains_itself_and_abandon_run_halves_the_score() {
    let mut game = two_rooms().put("Hall", "gold").play();
    assert_eq!(game.does("abandon").says("`abandon run`").last.outcome, None);
    game.does("abandon run");
    assert_eq!((game.last.outcome, game.last.score), (Some(Outcome::Abandoned), 50));
}

#[test]
fn gold_behind_a_stuck_door_is_lost_with_the_last_axe() {
    let mut game =
        Plan::row(&["Hall", "Den", "!Vault"]).put("Hall", "axe").put("Den", "troll").put("Vault", "gold").play();
    game.does("take axe / go A / throw axe at troll").says("for good").says("`retire`");
    assert_eq!(game.status("gold_lost"), 1);
}

#[test]
fn counts_that_cannot_be_dealt_are_refused_with_the_reason() {
    for (level, reason) in [
        ("gold = 50", "room for only 49"),
        ("gold = 1\ntrolls = 1", "nowhere to put a troll"),
        ("gold = 1\narmed = 1", "more trolls are armed"),
    ] {
        let error =
            World::parse(Plan::row(&["Hall", "Den"]).with(&format!("[level.normal]\n{level}")).text).unwrap_err();
        crate::support::assert_has(&error.to_string(), reason);
    }
}
