//! The rules of a `rogue` level, each on a small maze made for it.

use mini_adventure::World;
use serde_json::{Value, json};

use crate::support::assert_has;
use crate::support::game::{Game, Plan};

const ROW: [&str; 5] = ["Hall", "Pantry", "Cellar", "Vault", "Well"];

/// Five rooms in a row, lost from the far end on turns 40, 60, 80 and 100. All eight pieces lie in one hoard, which
/// the ledger lists. The one troll is called Grub, and `traits` are those of grade 1.
fn plan(rooms: &[&str], habit: Option<&str>, traits: &str) -> Plan {
    let mut plan = Plan::row(rooms);
    for (section, names) in [("kit", &["plain", "simple", "modest"][..]), ("twist", &["calm", "quiet"])] {
        plan = names
            .iter()
            .fold(plan, |plan, name| plan.with(&format!("[[{section}]]\nname = \"{name}\"\ntext = \"No change.\"")));
    }
    for grade in 1..=10 {
        let traits = if grade == 1 { format!("scatter = -25, stuck = -1, {traits}") } else { String::new() };
        plan = plan.with(&format!("[[grade]]\nname = \"rung{grade}\"\ntext = \"Harder.\"\ntraits = {{ {traits} }}"));
    }
    let plan = plan.with(&format!("[[troll]]\nname = \"Grub\"\nhabit = \"{}\"", habit.unwrap_or("post")));
    plan.with(&format!(
        "[level.normal]\nquota = 2\nflood = [40, 100]\ngold = 8\ntrolls = {}",
        u8::from(habit.is_some())
    ))
}

fn journal(game: &mut Game) -> Vec<Value> {
    game.does("journal").status("journal")["places"].as_array().unwrap().clone()
}

fn gold_in(game: &mut Game, room: &str) -> usize {
    journal(game).iter().find(|place| place["name"] == room).map_or(0, |place| place["gold"].as_array().unwrap().len())
}

/// The deals in which the hoard is in this room and Grub's lair in that one, with the kit taken.
fn deals(plan: &Plan, hoard: &'static str, lair: Option<&'static str>) -> impl Iterator<Item = Game> + use<> {
    plan.games(3000).filter_map(move |mut game| {
        game.does("kit plain / drop axe");
        let has_lair = lair.is_none_or(|lair| game.status("trolls")[0]["lair"] == lair);
        (has_lair && gold_in(&mut game, hoard) == 8).then_some(game)
    })
}

fn staged(habit: &str, traits: &str, hoard: &'static str, lair: &'static str) -> Game {
    deals(&plan(&ROW, Some(habit), &format!("lore = 1, {traits}")), hoard, Some(lair)).next().unwrap()
}

fn alone(hoard: &'static str) -> Game {
    deals(&plan(&ROW, None, ""), hoard, None).next().unwrap()
}

fn wait_until(game: &mut Game, turn: u32) {
    while game.last.turn < turn {
        game.does("wait");
    }
}

#[test]
fn a_kit_comes_before_any_act_and_is_chosen_once() {
    let mut game = plan(&ROW, None, "").play();
    assert_eq!((game.status("grade"), game.status("kit")), (json!(1), Value::Null));
    assert_eq!([game.status("twists"), game.status("kits")].map(|list| list.as_array().unwrap().len()), [2, 3]);
    game.refuses("go A", "You need a kit first").refuses("kit wizard", "`kit modest`").does("look / kit / modest");
    assert_eq!((game.status("kit"), game.status("kits")), (json!("modest"), Value::Null));
    game.refuses("kit plain", "You have your kit");
}

#[test]
fn rooms_are_lost_from_the_far_end_with_their_gold_and_the_loss_of_the_quota_is_told_at_once() {
    let mut game = alone("Well");
    let floods: Vec<Value> = journal(&mut game).iter().map(|place| place["floods"].clone()).collect();
    assert_eq!(json!(floods), json!([null, 100, 80, 60, 40]));
    wait_until(&mut game, 35);
    assert!(!game.last.text.contains("quota"));
    game.does("wait").says("Too little gold is left for the quota").refuses("go Well", "before you got to Well");
    wait_until(&mut game, 40);
    game.says("Eight pieces of gold go with it").refuses("go Well", "Well is flooded");
    assert_eq!((game.status("gold_lost"), game.status("next_flood")), (json!(8), json!(20)));
    wait_until(&mut game, 100);
    assert_eq!(game.facts()["outcome"], "retired");
}

#[test]
fn only_a_player_who_waits_through_three_warnings_drowns() {
    let mut game = alone("Cellar");
    game.does("go Well");
    wait_until(&mut game, 37);
    game.says("floods in three turns").does("wait").says("floods in two turns");
    game.does("wait. wait. wait").says("Leave now, or die");
    assert_eq!(game.last.turn, 39);
    game.does("wait");
    assert_eq!(game.facts()["outcome"], "died");
}

#[test]
fn the_water_bursts_a_stuck_door_that_would_cut_the_way_home() {
    let plan = plan(&["Hall", "Pantry", "!Cellar", "Vault"], None, "").corridor("Pantry", "Drain", "Sump");
    let plan = plan.with("[[corridor]]\nname = \"Crawl\"\nlength = 4").door("Sump", "Crawl").door("Crawl", "!Vault");
    let is_burst = |mut game: Game| {
        game.does("kit plain / go Sump");
        for line in ["go Sump", "go Vault", "go Vault", "drop axe", "go Cellar"] {
            game.send(line);
        }
        while game.last.outcome.is_none() && !game.last.text.contains("bursts a door") {
            game.send(if game.last.text.contains("Leave now") { "go B" } else { "wait" });
        }
        game.last.outcome.is_none() && game.does("haul").place() != "Cellar"
    };
    assert!(plan.games(20).any(is_burst));
}

#[test]
fn retiring_wins_only_with_the_quota_and_each_piece_beyond_it_adds_more() {
    let mut short = alone("Well");
    short.does("go Well / take 1 gold / haul / retire");
    assert_eq!((short.facts()["outcome"].clone(), short.last.score), (json!("retired"), 250));

    let mut game = alone("Well");
    game.does("go Well / take gold / haul").says("`retire` now wins with 3430");
    assert_eq!((game.last.outcome, game.last.score), (None, 5 * 250 + 50 + 100 + 150));
    game.does("retire");
    assert_eq!((game.facts()["outcome"].clone(), game.last.score), (json!("won"), 1550 + 500 + 15 * 92));
}

#[test]
fn a_thief_takes_only_what_is_beyond_the_quota_and_it_can_be_won_back() {
    let mut game = staged("thief", "pace = -50", "Cellar", "Vault");
    game.does("go Cellar / take 4 gold / haul");
    assert_eq!((game.status("guarded"), game.status("thief")), (json!(2), json!(3)));
    game.does("go A / wait / wait").says("Grub has taken a piece of gold from home");
    wait_until(&mut game, 30);
    assert_eq!((game.status("gold_home"), gold_in(&mut game, "Vault")), (json!(2), 2));
    game.does("loot Vault").says("Grub stands over it").does("pay");
    assert_eq!(game.held(), "gold");
}

#[test]
fn with_no_potion_a_thief_takes_the_quota_too_and_a_pile_is_not_safe_away_from_home() {
    for place in ["Hall", "Pantry"] {
        let mut game = staged("thief", "pace = -50, potions = -1", "Cellar", "Vault");
        game.does(&format!("go Cellar / take 2 gold / go {place} / drop all gold / go Cellar"));
        wait_until(&mut game, 30);
        assert_eq!((game.status("gold_home"), gold_in(&mut game, "Vault")), (json!(0), 2), "{place}");
    }
}

#[test]
fn a_bribe_costs_one_piece_then_two_then_three_and_buys_six_turns() {
    let mut game = staged("post", "hands = 3", "Vault", "Vault");
    game.does("go Vault / take gold").says("`pay`: one piece; it ignores you for 6 turns");
    for held in [7, 5, 2] {
        game.refuses("drop gold", "wants an answer")
            .refuses("wait", "wants an answer")
            .refuses("haul", "wants an answer");
        game.does("pay");
        assert_eq!((game.last.inventory.len(), game.status("standoff")), (held, json!(false)));
        game.does("wait / wait / wait / wait / wait").refuses("pay", "nobody to pay").does("wait").says("Stand-off");
    }
    game.says("all your gold").does("throw gold at Grub");
    assert_eq!(game.held(), "");
}

#[test]
fn an_axe_kills_and_wins_back_the_bribes_and_a_potion_only_banishes() {
    let mut game = staged("post", "", "Cellar", "Cellar");
    game.does("take axe / go Cellar / take 3 gold / pay / kill Grub / take gold");
    assert_eq!((game.held(), game.count("gold"), game.last.score), ("gold gold gold gold gold".to_owned(), 3, 50));

    let mut game = staged("post", "", "Cellar", "Cellar");
    game.does("take potion / loot Cellar / throw potion / drop gold");
    wait_until(&mut game, 17);
    assert_eq!(game.count("troll"), 0);
    game.does("wait").says("Grub comes in");
}

#[test]
fn running_draws_a_throw_one_time_in_ten_backwards_and_one_in_three_onwards() {
    let plan = plan(&ROW, Some("post"), "lore = 1");
    for (door, expected) in [("back", 7..14), ("go B", 28..39)] {
        let thrown = |mut game: Game| {
            game.does("take potion / go Cellar / take gold").does(door);
            assert!(game.last.outcome.is_none() && game.place() != "Cellar", "the potion takes the blow");
            !game.held().contains("potion")
        };
        let throws = deals(&plan, "Cellar", Some("Cellar")).take(600).map(thrown).filter(|&thrown| thrown).count();
        assert!(expected.contains(&(throws / 6)), "{door}: {throws} of 600");
    }
}

#[test]
fn a_tracker_stays_a_door_behind_whoever_keeps_moving() {
    let mut game = staged("tracker", "", "Vault", "Well");
    game.does("go Vault / take gold / go A").says("Wait here, and Grub will be on you").does("haul");
    assert_eq!(game.status("gold_home"), 5);

    let mut game = staged("tracker", "", "Vault", "Well");
    game.does("go Vault / wait / take gold / wait").says("Stand-off");
}

#[test]
fn a_sleeper_is_harmless_until_a_door_is_forced() {
    let plan = plan(&["Hall", "Pantry", "Cellar", "!Vault"], Some("sleeper"), "lore = 1");
    let mut game = deals(&plan, "Cellar", Some("Cellar")).next().unwrap();
    game.does("take axe / go Cellar / take gold / wait").does("go Vault").says("will wake Grub");
    game.does("open B").says("Grub is awake").says("Stand-off").does("pay");
    assert_eq!(game.place(), "Vault");
}

#[test]
fn a_round_is_walked_a_door_a_turn_and_a_hoarder_moves_gold_to_its_den() {
    let mut game = staged("round", "", "Vault", "Cellar");
    game.does("go Vault");
    let mut present = Vec::new();
    for _ in 0..8 {
        present.push(game.count("troll"));
        game.does("wait");
    }
    assert_eq!(present, [1, 0, 1, 0, 1, 0, 1, 0]);

    let mut game = staged("hoarder", "", "Cellar", "Well");
    wait_until(&mut game, 4);
    assert_eq!([gold_in(&mut game, "Cellar"), gold_in(&mut game, "Well")], [6, 2]);
}

#[test]
fn a_habit_is_learnt_by_hearing_the_troll_and_then_kept_in_the_journal() {
    let mut game = deals(&plan(&ROW, Some("post"), ""), "Vault", None).next().unwrap();
    game.does("journal").says("You have yet to hear one troll").does("go Cellar").says("Grub keeps a post in Vault");
    assert_eq!(game.door("B")["trolls"], json!(["Grub"]));
    game.does("go home / journal").says("Grub keeps a post in Vault");
}

#[test]
fn check_names_each_fault_in_the_tables() {
    let sound = plan(&ROW, Some("post"), "").text;
    for (from, to, words) in [
        ("scatter = -25", "scater = 1", "did you mean `scatter`?"),
        ("scatter = -25", "hands = \"many\"", "`hands` must be a whole number"),
        ("\"plain\"\n", "\"plain\"\ntraits = { pace = 1 }\n", "a kit can't have `pace`"),
        ("[[kit]]\nname = \"plain\"", "[[twist]]\nname = \"plain\"", "needs at least 3 kits, and the file has 2"),
        ("[[grade]]\nname = \"rung2\"", "[[twist]]\nname = \"rung2\"", "needs exactly 10 grades"),
        ("\"simple\"", "\"Plain\"", "two things are called"),
        ("\"post\"", "\"dancer\"", "is not a choice for `habit`"),
        ("quota = 2", "quota = 9", "has a quota of 9, and only 8 gold"),
        ("[40, 100]", "[40, 30]", "the flood ends before it has begun"),
        ("trolls = 1", "trolls = 2", "deals more trolls (2) than have names (1)"),
        ("home = ", "borrow = \"wilds\"\nhome = ", "is not a choice for `borrow`"),
    ] {
        assert_has(&World::parse(sound.replacen(from, to, 1)).err().unwrap().to_string(), words);
    }
}

#[test]
fn a_journey_that_a_troll_holds_up_takes_one_command_to_get_past() {
    for (answer, gold_home, score) in [("pay", 3, 750 + 50), ("throw axe", 4, 1000 + 150 + 50)] {
        // A post is at the richest hoard, unless a gate puts it on the way.
        let mut game = staged("post", "gate = 1", "Well", "Cellar");
        game.does("take axe / loot Well / haul")
            .says("Grub would stop you in Cellar")
            .refuses("wait until clear", "will not clear");
        game.does(answer).says("You walk in on Grub");
        assert_eq!((game.status("gold_home"), game.last.turn, game.last.score), (json!(gold_home), 8, score));
    }
}

#[test]
fn a_bribe_is_not_lowered_by_picking_up_less() {
    let mut game = staged("post", "bribe = 2", "Vault", "Vault");
    game.does("go Vault / take 1 gold").says("`pay`: three pieces").does("pay");
    assert_eq!((game.last.inventory.len(), game.count("gold")), (5, 0));
}

#[test]
fn any_word_of_a_name_will_do_for_loot_and_haul_scoops_up_what_it_passes() {
    let mut game = deals(&plan(&["Hall", "Pantry", "Old Study", "Vault"], None, ""), "Old Study", None).next().unwrap();
    game.does("loot study / drop 3 gold / go Vault / haul").says("You scoop up three pieces of gold in Old Study");
    assert_eq!(game.status("gold_home"), 5);
}

#[test]
fn her_is_the_troll_though_gold_was_named_last() {
    for line in ["kill her with my axe", "throw my axe at him"] {
        let mut game = staged("post", "", "Cellar", "Cellar");
        game.does("take axe / go Cellar / take 3 gold").refuses("kill it", "That is not your enemy").does(line);
        assert_eq!((game.count("troll"), game.last.score), (0, 50), "{line}");
    }
}

#[test]
fn an_attack_on_the_gold_is_no_bribe_to_a_troll_ahead() {
    let mut game = staged("post", "gate = 1", "Well", "Cellar");
    game.does("take axe / loot Well / haul")
        .says("Grub would stop you")
        .refuses("destroy the gold", "nothing here to fight");
}

#[test]
fn an_axe_on_the_floor_is_among_the_answers_to_a_troll() {
    let mut game = staged("post", "", "Cellar", "Cellar");
    game.does("take axe / go Cellar / drop axe / take 3 gold").says("`take axe`: and then you could throw it");
    assert!(!game.does("take axe / view").says("`throw axe`").last.text.contains("`take axe`"));
}

#[test]
fn it_is_the_axe_just_taken_and_an_axe_is_no_bribe() {
    let mut game = staged("post", "", "Cellar", "Cellar");
    game.does("take axe / go Cellar / drop axe / take 3 gold / take axe")
        .refuses("pay him with the axe", "only in gold");
    assert_eq!(game.does("x axe / throw it at him").count("troll"), 0);
}

#[test]
fn carrying_the_gold_home_banks_it() {
    assert_eq!(alone("Cellar").does("loot Cellar / carry it all back home").status("gold_home"), json!(5));
}

#[test]
fn an_attack_on_the_second_troll_ahead_does_not_fall_on_the_first() {
    let mut game = Game::new(&World::shipped("classic").unwrap(), "rogue", 0);
    let two_ahead = |text: &str| {
        let names = text.lines().find_map(|line| line.split_once(" would stop you in"))?.0.rsplit(". ").next()?;
        names.split_once(" and ").map(|(first, second)| (first.to_owned(), second.to_owned()))
    };
    let (first, second) = (1..500)
        .find_map(|seed| {
            game = Game::new(&World::shipped("classic").unwrap(), "rogue", seed);
            game.does("kit 1");
            (0..30).find_map(|_| {
                game.send("hint");
                two_ahead(&game.send("yes").text)
            })
        })
        .unwrap();
    game.refuses(&format!("kill {second}"), &format!("{first} would stop you first"));
}
