//! The career, par, and the marks and filters of the score tables.

use serde_json::{Value, json};

use crate::support::home::{Home, TUTORIAL_WIN};
use crate::support::{assert_has, quests};

const PAGES: [&str; 6] = ["overview", "history", "trend", "feats", "daily", "tables"];

fn earned(career: &Value) -> Vec<&str> {
    let feats = career["feats"].as_array().unwrap().iter();
    feats.filter(|feat| feat["earned"].is_string()).map(|feat| feat["name"].as_str().unwrap()).collect()
}

fn column<'a>(rows: &'a Value, key: &str) -> Vec<&'a Value> {
    rows.as_array().unwrap().iter().map(|row| &row[key]).collect()
}

/// Wren has won the tutorial and died twice; Moss has won it with a hint, and given up a Descent.
fn two_players() -> Home {
    let home = Home::new();
    home.run("play tutorial --name Moss --json", format!("what should I do?\n{TUTORIAL_WIN}"));
    home.run("play descent --name Moss --json", "wait\nabandon run");
    home.run("play tutorial --name Wren --json", TUTORIAL_WIN);
    for seed in [7, 11] {
        home.play_as_bot("reckless", &format!("classic --seed {seed}"), "Wren");
    }
    home
}

#[test]
fn with_no_runs_each_page_says_what_will_appear_and_nothing_is_written() {
    let home = Home::new();
    let promises = ["appears here", "appears here", "charted here", "once it is yours", "marked here", "gets a table"];
    for (page, promise) in PAGES.into_iter().zip(promises) {
        assert_has(&home.run(&format!("career {page}"), "").out, promise);
        assert!(home.json(&format!("career {page}")).is_object());
    }
    let career = home.json("career");
    assert_eq!([&career["name"], &career["runs"], &career["wins"]], [&json!("tester"), &json!(0), &json!(0)]);
    assert!(career["feats"].as_array().unwrap().len() >= 30 && earned(&career).is_empty());
    for command in ["review", "story", "share", "play --again"] {
        home.run(command, "").fails("there is no finished run yet");
    }
    assert!(home.files().is_empty());
}

#[test]
fn each_name_has_a_career_of_its_own() {
    let home = two_players();
    let totals = |career: Value| json!([career["name"], career["runs"], career["wins"], career["deaths"]]);
    assert_eq!(totals(home.json("career")), json!(["Wren", 3, 1, 2]));
    assert_eq!(totals(home.json("career --name moss")), json!(["Moss", 2, 1, 0]));
    assert_eq!(earned(&home.json("career")), ["Out of School"]);
    assert_eq!(home.json("career trend")["killers"], json!([{"killer": "troll", "deaths": 2}]));
    assert_has(&home.run("career --name Nobody", "").out, "Also here: Moss and Wren.");
}

#[test]
fn the_history_and_the_scores_are_narrowed_and_put_latest_first() {
    let home = two_players();
    let worlds = |options: &str| json!(column(&home.json(&format!("career history {options}"))["history"], "world"));
    assert_eq!(worlds(""), json!(["classic", "classic", "tutorial"]));
    assert_eq!(worlds("--everyone --outcome won"), json!(["tutorial", "tutorial"]));
    assert_eq!(worlds("--everyone --quest descent"), json!(["descent"]));
    assert_eq!(home.run("career history --outcome lost", "").code, 2);

    assert_eq!(json!(column(&home.json("scores --name moss --recent"), "world")), json!(["descent", "tutorial"]));
    assert_has(&home.run("scores --daily", "").out, "No such run");
    home.run("daily", "abandon run");
    assert_eq!(json!(column(&home.json("scores --daily"), "grade")), json!([1]));
}

#[test]
fn a_run_that_used_a_hint_is_marked_wherever_it_is_ranked() {
    let home = two_players();
    assert_eq!(json!(column(&home.json("scores tutorial"), "hints")), json!([1, 0]));
    for command in ["scores tutorial", "scores --recent", "career --name Moss", "career history --name Moss"] {
        let out = home.run(command, "").out;
        assert!(out.matches("1765*").count() == 1 && out.contains("* marks a run that used hints"), "{command}: {out}");
    }
    assert_has(&home.run("play tutorial", "scores").out, "Moss with hints");
    assert_has(&home.run("play tutorial", format!("hint\nhint\n{TUTORIAL_WIN}")).out, "It is marked * for 2 hints.");
}

#[test]
fn a_hint_is_counted_in_every_quest_and_across_a_resume() {
    for quest in quests() {
        let home = Home::new();
        home.run(&format!("play {quest} --seed 1"), "hint\nyes\nclue\nyes\nquit");
        home.run("resume", "help hint\nabandon run");
        assert!(home.scores()[0]["hints"].as_u64() >= Some(2), "{quest}");
    }
}

#[test]
fn an_ending_is_followed_by_par_its_feats_and_a_line_for_a_chat() {
    let home = Home::new();
    let out = home.run("play tutorial --seed 424242", TUTORIAL_WIN).out;
    let par = &home.json("career history")["history"][0]["par"];
    assert_has(&out, &format!("Par for this deal is {par}: "));
    assert_has(&out, "A new feat: Out of School.");
    let chat = out.lines().find(|line| line.starts_with("For a chat")).unwrap();
    assert!(chat.contains("won with 1765") && !chat.contains("424242"), "{chat}");
    assert!(!home.run("play tutorial", TUTORIAL_WIN).out.contains("feat"));
}

#[test]
fn every_quest_has_par() {
    for quest in quests() {
        let home = Home::new();
        home.run(&format!("play {quest} --seed 3"), "hint\nyes\nhint\nyes\nabandon run");
        assert!(home.json("career history")["history"][0]["par"].as_i64() > Some(500), "{quest}");
    }
}

#[test]
fn the_first_releases_runs_count_and_their_file_is_not_rewritten() {
    let home = Home::sample("1-finished");
    let before = home.files();
    let rows = home.scores();
    assert!(rows.iter().all(|row| row["hints"].is_u64()), "{rows:?}");
    assert!(rows.iter().all(|row| row["killer"].is_string() == (row["outcome"] == "died")), "{rows:?}");
    let name = rows[0]["name"].as_str().unwrap();
    assert_eq!(
        home.json(&format!("career --name {name}"))["runs"],
        rows.iter().filter(|row| row["name"] == name).count()
    );
    assert!(before.iter().all(|(path, bytes)| home.files()[path] == *bytes));
}

#[test]
fn the_cache_can_be_deleted_or_damaged_with_no_loss() {
    let home = two_players();
    let all = || PAGES.map(|page| home.run(&format!("career {page}"), "").out);
    let first = all();
    let cached: Vec<String> = home.files().into_keys().filter(|path| path.starts_with("cache/")).collect();
    assert!(!cached.is_empty());
    cached.iter().for_each(|path| home.write(path, b"{\"run\":\xff"));
    assert_eq!(all(), first);
    std::fs::remove_dir_all(home.path("cache")).unwrap();
    home.write("cache", "A file, so that nothing can be cached.");
    assert_eq!(all(), first);
}

#[test]
fn a_damaged_row_or_log_costs_only_that_runs_details() {
    let home = Home::sample("1-finished");
    let logs: Vec<String> = home.files().into_keys().filter(|path| path.ends_with("log.jsonl")).collect();
    home.write(&logs[0], "not a log");
    home.write("scores.jsonl", [&home.files()["scores.jsonl"][..], b"{\"format\":1,\"run\n"].concat());
    let rows = home.scores();
    assert_eq!((rows.len(), rows.iter().filter(|row| row["hints"].is_null()).count()), (logs.len(), 1));
    for page in PAGES {
        let said = home.run(&format!("career {page} --everyone"), "");
        assert!(said.code == 0 && said.err.contains("damaged"), "{page}: {}", said.err);
    }
}

#[test]
fn rows_with_extreme_figures_and_control_characters_are_shown_as_text() {
    let home = two_players();
    let mut lines = String::new();
    for (mut row, score) in home.scores().into_iter().zip([i64::MAX, i64::MIN].into_iter().cycle()) {
        let changes = json!({
            "name": "Wren", "score": score, "turns": u32::MAX, "grade": u64::MAX, "hints": u32::MAX, "practice": false,
            "killer": "\u{1b}[2J", "cause": "\u{7}", "daily": if score > 0 { "9999-12-31" } else { "\u{1b}" },
        });
        row.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        lines += &format!("{row}\n");
    }
    home.write("scores.jsonl", lines);
    for page in PAGES {
        let said = home.run(&format!("career {page}"), "");
        assert!(said.code == 0 && !said.out.contains(['\u{1b}', '\u{7}']), "{page}: {}", said.out);
    }
}

#[test]
fn a_story_is_printed_in_words_and_with_its_row() {
    let home = two_players();
    assert_has(&home.run("story", "").out, "Wren in The Sunken Mint: died");
    let first = home.scores()[0]["run"].as_str().unwrap().to_owned();
    let story = home.json(&format!("story {}", &first[9..]));
    assert!(story["name"] == "Moss" && story["text"].as_str().unwrap().contains("Timeline"), "{story}");
    home.run("story zzz", "").fails("there is no finished run \"zzz\"");
}
