//! The Grand Tour, from outside.

use std::collections::{BTreeMap, BTreeSet};

use mini_adventure::{Outcome, World};
use serde_json::{Value, json};

use crate::support::game::Game;
use crate::support::home::Home;
use crate::support::{assert_has, project};

const QUESTS: [&str; 5] = ["maze", "contest", "descent", "wilds", "puzzle"];

fn tour(seed: u64) -> Game {
    let mut game = Game::new(&World::shipped("tour").unwrap(), "normal", seed);
    game.does("kit 1");
    game
}

/// A tour that has just set out on a job of this quest.
fn on_a_leg(quest: &str) -> Game {
    let mut game = (1..).map(tour).find(|game| game.sight("job").iter().any(|job| job["quest"] == quest)).unwrap();
    game.does(&format!("take the {quest} job"));
    game
}

fn standing(game: &Game) -> Value {
    game.facts()["tour"].clone()
}

fn lines_of(flags: &str) -> Vec<String> {
    let watched = Home::new().run(&format!("simulate tour {flags} --watch"), "").out;
    watched.lines().filter_map(|line| Some(line.strip_prefix("Player> ")?.to_owned())).collect()
}

#[test]
fn the_trial_is_told_before_a_kit_is_chosen_and_comes_after_five_legs() {
    let mut game = Game::new(&World::shipped("tour").unwrap(), "normal", 1);
    let trial = game.status("trial")["name"].as_str().unwrap().to_owned();
    game.says(&format!("The trial will be {trial}")).refuses("take job 1", "You need a kit first").does("kit 1");
    for left in ["five more legs", "four more legs", "three more legs", "two more legs", "one more leg."] {
        game.refuses("take trial", left).does("take job 1 / leave job").says("no pay");
    }
    game.refuses("take job 2", "Only the trial is left").does("take trial").says(&trial);
    game.refuses("leave job", "end the whole tour").does("leave job!");
    assert_eq!((game.last.outcome, game.last.score), (Some(Outcome::Retired), 0));
}

#[test]
fn what_is_not_there_or_is_too_dear_is_refused_with_the_reason_and_costs_nothing() {
    let is_too_dear = |game: &Game| game.status("shop")[2]["price"].as_i64() > game.status("coins").as_i64();
    let mut game = (1..).map(tour).find(is_too_dear).unwrap();
    let [dear, pay] =
        [&game.status("shop")[2], &game.sight("job")[0]["relic"]].map(|it| it["name"].as_str().unwrap().to_owned());
    for line in ["take job 4", "take job 0", "take job 99999999999999999999", "take the Hatch", "7"] {
        game.refuses(line, "There is no such job. The board has `job 1`");
    }
    game.refuses("take job", "Which job?").refuses(&format!("buy {dear}"), "coins, and you have");
    game.refuses(&format!("buy {pay}"), "`job 1` would earn it").refuses(&format!("sell {pay}"), "You don't have");
    game.refuses("rest", "as well as you can be").refuses("leave job", "not on a job").refuses("retire", "`retire!`");
    game.refuses("retire when I am rich", "").does("2").says("`take job 2`").does("ok");
    assert_eq!(standing(&game)["job"], json!(null));
}

#[test]
fn each_leg_opens_with_its_goal_and_verbs_and_help_and_the_view_follow_it() {
    let cases = [
        ["Bring", "`haul`", "`throw X at Y`", "quota"],
        ["staking hp", "`bold ", "`double`", "usual_hp"],
        ["Get down through", "`shove`", "`descend`", "breath"],
        ["Find the landmark", "`dig`", "`compare", "season"],
        ["a wrong try", "`look`", "`use X on Y`", "progress"],
    ];
    for (quest, [goal, verb, in_help, field]) in QUESTS.into_iter().zip(cases) {
        let mut game = on_a_leg(quest);
        game.says(goal).says(verb).says("health");
        assert!(!game.status(field).is_null() && standing(&game)["quest"] == quest, "{quest}");
        game.does("help").says(in_help).says("`leave job`").does("jobs").says("The trial will be");
        assert!(!game.does("help").last.text.contains("`journey") && !game.last.text.contains("`shop`"), "{quest}");
        game.does("relics").says("health and").does("leave job / help").says("`shop`");
    }
}

#[test]
fn in_a_leg_retire_ends_only_the_leg_and_abandoning_ends_the_tour() {
    for quest in QUESTS {
        let mut game = on_a_leg(quest);
        game.does(if quest == "wilds" { "retire!" } else { "retire" });
        assert_eq!(
            (game.last.outcome, game.place(), standing(&game)["leg"].clone()),
            (None, "Moonhaven", json!(2)),
            "{quest}"
        );
        assert_eq!(game.status("seals"), json!([]), "{quest}");
        assert_eq!(on_a_leg(quest).does("abandon run").last.outcome, Some(Outcome::Abandoned), "{quest}");
    }
}

#[test]
fn a_chain_stops_where_a_leg_begins_or_ends() {
    let mut game = tour(1);
    game.does("take job 1. leave job").says("Not done");
    assert_eq!(standing(&game)["leg"], 1);
    game.does("leave job. leave job").says("Not done");
    assert_eq!((standing(&game)["leg"].clone(), game.place()), (json!(2), "Moonhaven"));
}

#[test]
fn a_hint_or_a_wrong_try_takes_points_off_a_puzzle() {
    let mut game = on_a_leg("puzzle");
    let (prize, mut hints) = (game.last.text.split("It scores ").nth(1).unwrap()[..3].parse::<i64>().unwrap(), 0);
    while game.place() != "Moonhaven" {
        let step = game.does("hint / hint").offers().pop().unwrap();
        game.does(&step);
        hints += 2;
    }
    // A step that needs no nudge is told at once, and telling it again is free.
    let points = |paid: i64| format!("That is {} points", prize - 40 * paid);
    assert!((hints / 2..=hints).any(|paid| game.last.text.contains(&points(paid))), "{}", game.last.text);
}

/// Each job's pay is looked up on the board, and then followed through the leg.
#[test]
fn health_coins_and_relics_travel_and_a_job_that_is_done_is_paid_once() {
    let (mut relics_kept, mut wounds_carried, mut leads) = (0, 0, BTreeSet::new());
    for seed in 1..=12 {
        let mut game = Game::new(&World::shipped("tour").unwrap(), "normal", seed);
        let mut taken = json!(null);
        for line in lines_of(&format!("--seed {seed}")) {
            let (before, board) = (standing(&game), game.sight("job"));
            game.send(&line);
            let after = standing(&game);
            if before["job"].is_null() && after["job"].is_string() {
                taken = board.into_iter().find(|job| job["name"] == after["job"]).unwrap();
                assert_eq!(before["health"], after["health"], "seed {seed}");
                // In the Contest, treasures in hand count as the coins that they would sell for.
                assert!(before["coins"] == after["coins"] || !game.last.inventory.is_empty(), "seed {seed}");
                let in_hp = [("contest", 25), ("descent", 1)].into_iter().find(|(quest, _)| after["quest"] == *quest);
                in_hp.inspect(|(_, rate)| assert_eq!(game.status("hp"), after["health"].as_i64().unwrap() * rate));
                wounds_carried += usize::from(after["health"].as_i64() < Some(9));
            } else if game.last.text.contains("You are paid") {
                game.says(&format!("You are paid {} coin", taken["coins"]));
                let gained = after["relics"].as_array().unwrap().len() - before["relics"].as_array().unwrap().len();
                assert_eq!(gained, usize::from(taken["relic"].is_object()), "seed {seed}");
                relics_kept += gained;
                leads.extend(
                    game.sight("job")
                        .first()
                        .filter(|_| game.last.text.contains(": \""))
                        .map(|job| job["name"].to_string()),
                );
            }
        }
    }
    assert!(relics_kept > 20 && wounds_carried > 3, "{relics_kept}, {wounds_carried}");
    assert!(["\"The Grudge Match\"", "\"The Dead Man's Map\""].iter().all(|lead| leads.contains(*lead)), "{leads:?}");
}

/// The program is killed after every line that begins or ends a leg, and after the line before it.
#[test]
fn a_kill_between_legs_loses_no_reward_pays_none_twice_and_deals_no_leg_again() {
    for seed in [3, 4] {
        let (lines, play) = (lines_of(&format!("--seed {seed}")), format!("play tour --seed {seed}"));
        let wanted = Home::new().run(&format!("{play} --json"), lines.join("\n")).objects();
        let changes_legs =
            |nth: usize| wanted.get(nth + 1).is_some_and(|it| it["tour"]["job"] != wanted[nth]["tour"]["job"]);
        let (home, mut kills) = (Home::new(), 0);
        let mut game = home.open(&play);
        for (nth, line) in lines.iter().enumerate().take(lines.len() - 1) {
            assert_eq!(game.send(line), wanted[nth + 1], "seed {seed}, line {nth}");
            if changes_legs(nth) || changes_legs(nth + 1) {
                drop(game);
                (game, kills) = (home.open("resume"), kills + 1);
            }
        }
        assert_eq!(game.send(&lines[lines.len() - 1])["score"], wanted[lines.len()]["score"]);
        assert!(kills >= 12, "{kills}");
    }
}

#[test]
fn a_tour_is_one_run_with_one_row_story_replay_par_feats_and_a_review_by_legs() {
    let (home, seed) = (
        Home::new(),
        (1..).find(|seed| Home::new().json(&format!("simulate tour --seed {seed} --games 1"))["won"] == 1),
    );
    let watched = lines_of(&format!("--seed {}", seed.unwrap()));
    home.run(&format!("play tour --seed {}", seed.unwrap()), watched.join("\n"));
    let (rows, review) = (home.scores(), home.json("review"));
    assert_eq!(
        (rows.len(), &rows[0]["outcome"], &rows[0]["grade"], &rows[0]["level"]),
        (1, &json!("won"), &json!(1), &json!("normal"))
    );
    assert!(rows[0]["deeds"]["jobs_done"].as_u64() >= Some(4) && review["par"].as_i64() > Some(5000), "{review}");
    assert_has(&home.run("replay --verify", "").out, "is verified");
    let (legs, story) = (review["legs"].as_array().unwrap(), home.run("story", "").out);
    assert_eq!((legs.len(), &legs[5]["job"]), (6, &rows[0]["twists"][0]));
    for leg in legs {
        assert!(leg["par"].is_i64(), "{leg}");
        assert_has(&story, &format!("Leg {}: set out on {}", leg["leg"], leg["job"].as_str().unwrap()));
    }
    assert_has(&home.run("review", "").out, "Your chance in each leg");
    assert_has(&home.run("career feats", "").out, "There and Back");
}

/// docs/tour.md has the same over more games.
#[test]
fn careful_wins_about_half_at_grade_1_and_lazy_ways_score_less() {
    let play = |flags: &str| Home::new().json(&format!("simulate tour --games 300 --seed 700000 {flags}"));
    let [careful, hardest] = [play(""), play("--grade 10")];
    let won = |summary: &Value| summary["won"].as_u64().unwrap() / 3;
    assert!((40..=65).contains(&won(&careful)) && won(&hardest) <= 15, "{careful} {hardest}");
    for (bot, most) in [("hint", 0.65), ("safest", 0.9), ("contest", 0.9), ("puzzle", 0.9)] {
        let lazy = play(&format!("--bot {bot}"));
        assert!(
            lazy["mean_score"].as_f64().unwrap() <= most * careful["mean_score"].as_f64().unwrap(),
            "{bot}: {lazy}"
        );
        assert_eq!(lazy["stalled"], 0);
    }
}

#[test]
fn check_names_what_is_wrong_in_each_table_of_a_tour() {
    let (home, text) = (Home::new(), std::fs::read_to_string(project("mazes/tour.toml")).unwrap());
    home.write("bare.toml", "format = 1\nkind = \"domain\"\n");
    let mut faults = BTreeMap::new();
    for (old, new, words) in [
        ("\"toll-house\"]", "\"nowhere.toml\"]", "can't read"),
        ("\"toll-house\"]", "\"bare.toml\"]", "in \"bare.toml\": "),
        ("\"toll-house\"]", "\"lighthouse\"]", "\"lighthouse\" can't be played as a leg"),
        ("\"toll-house\"]", "\"tour\"]", "is not a choice for `kind`"),
        ("quest = \"wilds\"", "quest = \"wild\"", "did you mean \"wilds\"?"),
        ("world = \"larder\"", "world = \"contest\"", "not of the same kind"),
        ("star = \"Pinch\"", "star = \"Punch\"", "did you mean \"Pinch\"?"),
        ("{ hands = 2 }", "{ blow = 2 }", "unknown key \"blow\""),
        ("wilds = { text = \"Treasure scores double.\"", "# \"", "a relic must matter in at least two quests"),
        ("if = \"cunning\"", "if = \"killed a troll\"", "is not a choice for `if`"),
        ("job = \"The Hatch\"", "job = \"The Treasury\"", "a link can't lead to a trial"),
        ("\"stopped watch\", \"league boots\"", "\"stopped watch\", \"stopped watch\"", "two different relics"),
        ("who = \"clerk\"", "who = \"mayor\"", "there is no person called \"mayor\""),
        ("name = \"bellows\"", "name = \"shop\"", "already means something"),
        ("[[grade]]\nname = \"small pockets\"", "[[kit]]\nname = \"small pockets\"", "exactly 10 grades"),
    ] {
        assert_has(&text, old);
        home.write("mine.toml", text.replacen(old, new, 1));
        let output = home.run("play mine.toml", "");
        faults.extend((output.code != 1 || !output.err.contains(words)).then_some((words, output.err)));
    }
    assert!(faults.is_empty(), "{faults:#?}");
    home.write("mine.toml", text.replace("The Wet Cellar", "The Dry Cellar"));
    assert_has(&home.run("check mine.toml", "").out, "Proved for four puzzles");
}

#[test]
fn a_kit_and_a_job_can_be_chosen_in_everyday_words() {
    let world = World::shipped("tour").unwrap();
    let mut game = Game::new(&world, "normal", 1);
    let kit = game.status("kits")[0].as_str().unwrap().to_owned();
    assert_eq!(game.does(&format!("{kit} please")).status("kit"), json!(kit));

    let has_bailiff = |game: &Game| game.sight("job").iter().any(|job| job["name"] == "The Bailiff's Round");
    for line in [
        "take the bailiff job",
        "take The Bailiff's Round",
        "sign me up for the bailiff job",
        "do the bailiff job",
        "let's do the bailiff's round",
    ] {
        let mut game = (1..).map(tour).find(has_bailiff).unwrap();
        game.refuses("do the bailiff job?", "sounds like a question").does(line).says("The Bailiff's Round");
        assert_ne!(standing(&game)["job"], json!(null), "{line}");
    }
}

#[test]
fn giving_up_names_the_way_out_that_keeps_the_score() {
    tour(1).does("give up").says("`retire!`").says("`abandon run`");
    let mut game = on_a_leg("contest");
    game.does("give up").says("`leave job` gives up only this job");
    assert_ne!(standing(&game)["job"], json!(null));
}
