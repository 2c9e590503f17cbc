//! The `rogue` levels of the Contest, the Descent and the Wilds, from outside.

use mini_adventure::World;
use serde_json::json;

use crate::support::game::Game;
use crate::support::home::Home;
use crate::support::{assert_has, project};

const QUESTS: [&str; 3] = ["contest", "descent", "wilds"];

fn rogue(world: &str, seed: u64) -> Game {
    Game::new(&World::shipped(world).unwrap(), "rogue", seed)
}

#[test]
fn nothing_is_played_before_a_kit_and_a_kit_that_is_not_offered_costs_nothing() {
    for (world, first_move) in [("contest", "bold"), ("descent", "forward"), ("wilds", "dig")] {
        let mut game = rogue(world, 1);
        let offered = game.status("kits")[0].as_str().unwrap().to_owned();
        game.refuses(first_move, "You need a kit first").refuses("kit wizard", &format!("`kit {offered}`"));
        assert_eq!(game.does("kit 1").status("kit"), json!(offered));
        game.refuses("kit 2", "it is yours for the run");
    }
}

#[test]
fn a_bad_stake_is_refused_with_what_is_allowed_and_one_with_no_foe_goes_to_the_next() {
    let mut game = rogue("contest", 1);
    game.does("kit 1");
    for stake in ["0", "-5", "99999", "lots", "40 50", "250%"] {
        game.refuses(&format!("wager {stake}"), "a stake is from 1 to");
    }
    game.refuses("wager 1", "That could kill you").refuses("double", "Nobody is offering");
    let first = game.sight("monster")[0]["name"].as_str().unwrap().to_owned();
    game.does("wager 80%").says(&format!("on the {first}"));
}

#[test]
fn a_bad_direction_is_refused_with_what_is_allowed_and_a_map_gives_no_figures() {
    let mut game = rogue("wilds", 1);
    game.does("kit 1").refuses("go sideways", "north").refuses("go north 9999", "squares");
    game.refuses("go to Atlantis", "You could go to").refuses("go to 40 north 15 west of nowhere", "");
    let told = game.does("read 2 aloud").last.text.clone();
    assert!(told.contains("of Moonhaven") && !told.contains(|it: char| it.is_ascii_digit()), "{told}");
    assert_eq!((game.status("north"), game.status("east"), game.status("hours")), (json!(null), json!(null), json!(0)));
}

#[test]
fn a_stake_goes_to_the_monster_last_looked_at_even_after_a_resume_and_in_a_replay() {
    let (home, last) = (Home::new(), rogue("contest", 2).sight("monster")[4]["name"].as_str().unwrap().to_owned());
    home.run("play contest --level rogue --seed 2", format!("kit 1\nodds {last}\n"));
    assert_has(&home.run("resume", "safe\nabandon run\n").out, &format!("on the {last}"));
    assert_has(&home.run("replay --verify", "").out, "is verified");
}

#[test]
fn a_bots_game_is_verified_and_has_its_terms_par_and_a_review() {
    for world in QUESTS {
        let home = Home::new();
        home.play_as_bot("reckless", &format!("{world} --level rogue --grade 10 --seed 5"), "Bot");
        assert_has(&home.run("replay --verify", "").out, "is verified");
        let (row, review) = (home.scores().remove(0), home.json("review"));
        assert_eq!(
            (&row["grade"], row["kit"].is_string(), row["twists"].as_array().unwrap().len()),
            (&json!(10), true, 2)
        );
        let has_a_chart = review["chance"].as_array().unwrap().len() > 1;
        assert!(review["par"].as_i64() > Some(0) && has_a_chart == (world != "wilds"), "{review}");
    }
}

#[test]
fn every_listed_kit_twist_and_bot_plays_to_an_ending() {
    let (home, listed) = (Home::new(), Home::new().json("list"));
    for world in QUESTS {
        let entry = listed.as_array().unwrap().iter().find(|entry| entry["world"] == world).unwrap();
        let [kits, twists, bots] = ["kits", "twists", "bots"].map(|field| -> Vec<String> {
            entry[field].as_array().unwrap().iter().map(|name| name.as_str().unwrap().replace(' ', "-")).collect()
        });
        assert!(kits.len() >= 5 && twists.len() >= 6);
        for nth in 0..twists.len().max(bots.len()) {
            let [kit, twist, bot] = [&kits, &twists, &bots].map(|names| &names[nth % names.len()]);
            let flags = format!("{world} --level rogue --kit {kit} --twist {twist} --bot {bot}");
            assert_eq!(home.json(&format!("simulate {flags} --games 5"))["stalled"], 0, "{flags}");
        }
    }
}

/// Each quest's page has the same over more games.
#[test]
fn careful_wins_less_at_each_of_three_grades_and_lazy_ways_score_far_less() {
    let lazy_bots = [["hint", "timid"], ["hint", "runner"], ["hint", "lineup"]];
    for (world, lazy_bots) in QUESTS.into_iter().zip(lazy_bots) {
        let play = |flags: &str| {
            Home::new().json(&format!("simulate {world} --level rogue --games 200 --seed 700000 {flags}"))
        };
        let games = [1, 5, 10].map(|grade| play(&format!("--grade {grade}")));
        for (games, band) in games.iter().zip([75..=95, 40..=70, 5..=35]) {
            assert!(band.contains(&(games["won"].as_u64().unwrap() / 2)), "{world}: {games}");
        }
        for bot in lazy_bots {
            let [lazy, careful] =
                [&play(&format!("--bot {bot}")), &games[0]].map(|it| it["mean_score"].as_f64().unwrap());
            assert!(lazy <= 0.65 * careful, "{world}, {bot}: {lazy} of {careful}");
        }
    }
}

#[test]
fn check_names_what_a_rogue_level_lacks() {
    let home = Home::new();
    for (world, old, new, words) in [
        ("contest", "power = ", "# power = ", "this level needs a treasure with a power"),
        ("contest", "pays = 400", "pay = 400", "pay"),
        ("contest", "{ toss = 55, keep = -50 }", "{ rise = 5 }", "a kit can't have `rise`"),
        ("descent", "rogue = { ", "# rogue = { ", "this level has no monster for floor 1"),
        ("descent", "[\"advance\", \"thrust\", \"rest\", \"sweep\"]", "[]", "a pattern has from 1 to 6 steps"),
        ("descent", "attack = \"sweep\"", "attack = \"flame\"", "flame"),
        ("wilds", "season = 48", "season = 0", "season"),
        ("wilds", "{ burden = -30, pace = 10 }", "{ quota = -1 }", "a kit can't have `quota`"),
        ("descent", "name = \"mossy\"", "name = \"spikes\"", "already means something"),
    ] {
        let text = std::fs::read_to_string(project(&format!("mazes/{world}.toml"))).unwrap();
        assert_has(&text, old);
        home.write("mine.toml", text.replace(old, new));
        home.run("check mine.toml", "").fails(words);
    }
}

#[test]
fn the_odds_show_a_stake_just_short_of_everything_when_safe_would_be_deadly() {
    let is_cornered = |game: &mut Game| {
        game.does("kit 1");
        for _ in 0..25 {
            if game.last.outcome.is_some() {
                return false;
            }
            let odds = &game.send("what are my odds?").text;
            if odds.contains("`safe!`") && odds.contains("`bold`") {
                return true;
            }
            game.send("bold");
        }
        false
    };
    let mut game =
        (1..200).map(|seed| rogue("contest", seed)).find_map(|mut it| is_cornered(&mut it).then_some(it)).unwrap();
    let most = game.status("hp").as_i64().unwrap() - 1;
    game.says(&format!("`wager {most}`"));
}
