//! `scout`, `haul` and `wait until clear` on an ordinary level, and the sound of a thief.

use serde_json::json;

use crate::support::game::{Game, Plan};

#[test]
fn scout_goes_on_until_there_is_something_to_see() {
    let mut game = Plan::row(&["Hall", "Pantry", "Cellar", "Vault", "!Well"]).put("Cellar", "gold").play();
    game.does("scout");
    assert_eq!((game.place(), game.last.turn), ("Cellar", 2));
    game.does("scout").says("You have tried every open door").refuses("scout", "You have tried every open door");
    assert_eq!(game.place(), "Vault");
}

#[test]
fn haul_banks_the_gold_and_guards_it_as_the_same_acts_would() {
    let plan = Plan::row(&["Hall", "Pantry", "Cellar", "Vault"]).put("Cellar", "gold gold potion").put("Vault", "gold");
    let [mut hauled, mut typed] = [plan.play(), plan.play()];
    hauled.refuses("haul", "hold no gold").does("scout / take all / haul").says("The pile is guarded");
    typed.does("go A / go B / take all / go A / go A / drop all gold / drop potion");
    assert_eq!(hauled.facts(), typed.facts());
}

#[test]
fn wait_until_clear_is_some_waits_and_then_the_door_is_safe() {
    let plan =
        Plan::row(&["Hall", "Pantry", "Cellar", "Vault", "Well"]).put("Pantry", "gold").troll_holding("Well", "axe");
    let hears_it = |game: &mut Game| game.does("go A / take gold").door("B")["sound"] == "armed troll";
    let mut heard = 0;
    for (mut game, mut by_hand) in plan.games(40).zip(plan.games(40)) {
        if !(hears_it(&mut game) & hears_it(&mut by_hand)) {
            game.refuses("wait until clear", "nothing to wait for");
            continue;
        }
        game.does("wait until clear").says("the way is clear");
        while by_hand.last.turn < game.last.turn {
            assert_eq!(by_hand.door("B")["sound"], "armed troll");
            by_hand.does("wait");
        }
        assert_eq!((game.facts(), game.door("B")["sound"].clone()), (by_hand.facts(), json!("nothing")));
        heard += 1;
    }
    assert!(heard > 5);
}

#[test]
fn a_thief_is_heard_by_its_gold() {
    let mut game = Plan::row(&["Hall", "Pantry", "Cellar"]).troll_holding("Pantry", "gold").play();
    game.does("listen").says("Stolen gold chinks somewhere beyond door A");
    assert_eq!(game.door("A")["chinks"], true);
    let mut honest = Plan::row(&["Hall", "Pantry", "Cellar"]).put("Pantry", "troll gold").play();
    assert!(!honest.does("listen").last.text.contains("chinks"));
}

#[test]
fn bringing_the_gold_home_goes_there_only_with_the_gold_in_hand() {
    let plan = Plan::row(&["Hall", "Pantry"]).put("Pantry", "gold gold gold gold gold gold");
    for line in ["bring it home", "carry the gold home", "take the gold home"] {
        let mut game = plan.play();
        game.does("scout").refuses(line, "That takes two commands").does("take all").does(line);
        assert_eq!((game.place(), game.last.turn), ("Hall", 2), "{line}");
    }
}
