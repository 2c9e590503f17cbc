//! A maze's own rooms, potions, creatures and items. Each trait also has a transcript.

use mini_adventure::World;

use crate::support::game::{Game, Plan};

impl Plan {
    fn kind(self, name: &str, family: &str, traits: &str) -> Self {
        self.with(&format!(
            "[[kinds]]\nname = \"{name}\"\nfamily = \"{family}\"\ntraits = {:?}",
            traits.split(' ').collect::<Vec<_>>()
        ))
    }

    /// Makes a room of the row odd in one way.
    fn odd(mut self, room: &str, quality: &str) -> Self {
        let name = format!("name = \"{room}\"\n");
        self.text = self.text.replace(&name, &format!("{name}kind = \"oddity\"\n"));
        self.kind("oddity", "room", quality)
    }
}

fn three_rooms() -> Plan {
    Plan::row(&["Hall", "Den", "Loft"]).put("Loft", "gold")
}

#[test]
fn a_dark_room_needs_a_light_in_hand_or_on_the_floor() {
    let mut game =
        three_rooms().odd("Den", "dark").kind("lamp", "item", "lights").put("Hall", "lamp").put("Den", "axe").play();
    assert_eq!(game.does("go A").refuses("take axe", "too dark").count("axe"), 0);
    assert_eq!(
        game.does("journal").says("too dark to search").does("back / take lamp / go A / drop lamp / take axe").held(),
        "axe"
    );
}

#[test]
fn darkness_with_no_light_cannot_be_dealt() {
    crate::support::assert_has(
        &World::parse(three_rooms().odd("Den", "dark").text).unwrap_err().to_string(),
        "no light can be found",
    );
}

#[test]
fn no_creature_enters_a_sanctuary_even_for_a_pile() {
    for mut game in three_rooms().odd("Den", "sanctuary").put("Den", "gold gold").put("Loft", "troll").games(10) {
        assert_eq!(game.does("go A / take all / drop all / back / wait / wait / go A").count("gold"), 2);
    }
}

#[test]
fn a_trapdoor_opens_once() {
    let mut game = Plan::row(&["Hall", "Den"]).odd("Den", "trapdoor").put("Den", "gold").play();
    assert_eq!(game.does("go A").place(), "Hall");
    assert_eq!(game.does("go A").place(), "Den");
}

#[test]
fn an_echoing_room_draws_creatures() {
    let plan = || Plan::row(&["Hall", "Den", "Loft", "Attic"]).put("Loft", "troll gold");
    let met = |plan: Plan| plan.percent(|game| game.does("go A").count("troll") == 1);
    assert!((46..=54).contains(&met(plan())) && (79..=87).contains(&met(plan().odd("Den", "echoing"))));
}

#[test]
fn a_potion_goes_by_its_colour_until_it_is_tried() {
    let plan = three_rooms()
        .kind("potion of recall", "potion", "recall")
        .with("[[thing]]\nkind = \"potion of recall\"\nplace = \"Den\"");
    let plan = plan.with("[[thing]]\nkind = \"potion of recall\"\nplace = \"Hall\"");
    let mut colours = std::collections::BTreeSet::new();
    for mut game in plan.games(20) {
        assert!(!game.does("examine potion").last.to_json().contains("recall"));
        colours.insert(game.refuses("take recall", "\"recall\"").does("go A / take potion").held());
        game.does("drink potion").says("It is a potion of recall");
        assert_eq!((game.place(), game.last.turn), ("Hall", 1));
        assert_eq!(game.does("take recall").held(), "potion of recall");
    }
    assert!(colours.len() > 5);
}

fn with_tonic(effect: &str) -> Plan {
    Plan::row(&["Hall", "Den"])
        .kind("tonic", "potion", effect)
        .with("turns = 2")
        .put("Hall", "tonic gold")
        .put("Den", "gold")
        .troll_holding("Den", "axe")
}

#[test]
fn any_potion_still_seals_guards_and_rescues() {
    let game = || with_tonic("sight").play();
    assert_eq!(game().does("take potion / close A").door("A")["state"], "sealed");
    assert_eq!(game().does("take potion / drop potion").sight("gold")[0]["guarded"], true);
    assert_eq!(game().does("take all / go A").says("potion bursts").held(), "gold");
}

#[test]
fn sight_shows_where_the_gold_is() {
    let mut game = with_tonic("sight").play();
    assert_eq!(
        game.does("take potion / drink potion").says("Den: a piece of gold; 1 door off, by door A").door("A")["glints"],
        true
    );
    assert!(game.does("wait / wait").says("wears off").door("A")["glints"].is_null());
}

#[test]
fn invisibility_prevents_an_ambush_while_it_lasts() {
    let mut game = with_tonic("invisibility").play();
    assert_eq!(game.does("take all / drink potion / go A").count("troll"), 1);
    assert!(!game.last.text.contains("Ambush"));
    game.does("go A / go A").says("Ambush");
}

#[test]
fn hallucination_changes_the_words_and_nothing_else() {
    let (mut sober, mut raving) = (with_tonic("recall").play(), with_tonic("hallucination").play());
    for game in [&mut sober, &mut raving] {
        game.does("take potion / drink potion / go A");
    }
    assert_eq!(
        (sober.facts()["here"].clone(), raving.last.text.contains("troll")),
        (raving.facts()["here"].clone(), false)
    );
    raving.does("take gold / wait / wait / view").says("one troll");
}

#[test]
fn a_magpie_moves_single_pieces_but_never_makes_a_pile_or_robs_home() {
    let plan = Plan::row(&["Hall", "Den", "Loft"])
        .kind("magpie", "creature", "pilfers")
        .put("Hall", "gold")
        .put("Den", "gold")
        .put("Loft", "gold magpie");
    let mut brought = 0;
    for mut game in plan.games(30) {
        for _ in 0..12 {
            let before = game.status("gold_home").as_u64();
            if game.last.outcome.is_none() {
                assert!(game.does("wait").status("gold_home").as_u64() >= before && game.status("unguarded") == false);
            }
        }
        brought += game.count("gold") - 1;
    }
    assert!(brought > 10);
}

#[test]
fn a_bat_carries_the_player_off() {
    let mut game = Plan::row(&["Hall", "Den"]).kind("bat", "creature", "carries").put("Den", "gold bat").play();
    game.does("go A").says("by the collar");
    assert_eq!((game.place(), game.last.turn), ("Hall", 1));
}

#[test]
fn a_hound_follows_through_doors_and_corridors_until_it_is_shut_out() {
    let plan = three_rooms()
        .corridor("Loft", "Crawl", "Attic")
        .kind("hound", "creature", "follows")
        .put("Hall", "hound potion");
    for mut game in plan.games(10) {
        assert_eq!(game.does("take potion / go A / go B / wait").count("hound"), 1);
        assert_eq!(game.does("go B / go B").count("hound"), 1);
        assert_eq!(game.does("go A / close B / go A").count("hound"), 0);
    }
}

#[test]
fn a_locked_door_opens_to_a_key_and_not_to_an_axe() {
    let mut plan =
        Plan::row(&["Hall", "!Vault"]).kind("brass key", "item", "unlocks").put("Hall", "axe").put("Vault", "gold");
    plan.text = plan.text.replace("stuck", "locked");
    let mut game = plan.with("[[thing]]\nkind = \"brass key\"\nplace = \"Hall\"").play();
    game.does("take axe").refuses("open A", "`take brass key`").does("throw axe at door").refuses("go A", "locked");
    assert_eq!(game.does("take key / use key / go A").held(), "brass key");
}

#[test]
fn a_sack_gives_more_hands_and_what_was_in_it_falls_with_it() {
    let mut game =
        three_rooms().kind("sack", "item", "holds").put("Hall", "sack axe axe axe axe axe axe axe axe").play();
    assert_eq!(game.does("take sack / take all").last.inventory.len(), 8);
    assert_eq!(game.does("drop sack").says("let fall two axes").last.inventory.len(), 5);
}

#[test]
fn traits_combine_into_a_creature_that_the_game_has_never_heard_of() {
    let plan = three_rooms().kind("bailiff", "creature", "follows wields").kind("javelin", "item", "kills");
    let mut game: Game = plan.put("Hall", "gold javelin bailiff").with("holding = [\"javelin\"]").play();
    game.does("examine bailiff")
        .says("follows you")
        .does("take all / go A")
        .says("`throw javelin at bailiff`")
        .does("kill bailiff");
    assert_eq!(game.count("bailiff"), 0);
}

#[test]
fn guard_does_not_give_away_gold_in_the_dark() {
    let mut game = three_rooms()
        .odd("Den", "dark")
        .kind("lamp", "item", "lights")
        .put("Hall", "lamp potion")
        .put("Den", "gold")
        .play();
    game.does("take potion / go A").refuses("guard the gold", "guards the pile");
}
