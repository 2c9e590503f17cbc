//! The review of a run, and the ways back into one: again, from a turn, and a replay that tells the truth.

use serde_json::json;

use crate::support::assert_has;
use crate::support::home::{Home, TUTORIAL_WIN};

/// Three moves of the Contest, of which the last stakes a life at 2 %.
const FOLLY: &str = "explore all\ntake all\nwager 1! on dragon\nabandon run\n";

#[test]
fn a_blunder_is_named_with_a_better_move_and_the_review_is_the_same_without_its_cache() {
    let home = Home::new();
    home.run("play tutorial --seed 1 --json", "go A\ntake gold\nlook\nback\ndrop gold\nretire\n");
    let review = home.json("review");
    let moments = review["moments"].as_array().unwrap();
    assert_eq!(moments.len(), 1, "{review}");
    assert_eq!(
        [&moments[0]["turn"], &moments[0]["typed"], &moments[0]["after"]],
        [&json!(2), &json!("retire"), &json!(0)]
    );
    assert!(moments[0]["better"] == "go door A" && moments[0]["before"].as_u64() > Some(80), "{review}");
    assert!(review["par"].as_i64() > Some(1000));
    assert_eq!(review["chance"].as_array().unwrap().last(), Some(&json!({"turn": 2, "percent": 0, "score": 100})));
    assert_has(
        &home.run("review", "").out,
        "Turn 2. Mistake. You were in Schoolroom with 1 of 3 gold home, and chose `retire`.",
    );

    std::fs::remove_dir_all(home.path("cache")).unwrap();
    assert_eq!(home.json("review"), review);
}

#[test]
fn a_sound_game_has_no_turning_point_and_says_so() {
    let home = Home::new();
    home.run("play tutorial --seed 1 --json", TUTORIAL_WIN);
    let review = home.json("review");
    assert_eq!(review["moments"], json!([]));
    assert_has(review["verdict"].as_str().unwrap(), "There was no turning point");
}

#[test]
fn the_realm_has_par_and_its_timeline() {
    let home = Home::new();
    home.play_as_bot("careful", "realm --seed 1", "Wren");
    let review = home.json("review");
    assert_eq!([&review["par"], &review["chance"], &review["moments"]], [&review["score"], &json!([]), &json!([])]);
    assert_has(&home.run("review", "").out, ": Finished ");
}

#[test]
fn a_damaged_log_leaves_par_and_says_why_no_move_is_judged() {
    let home = Home::new();
    home.run("play contest --seed 1 --json", FOLLY);
    let log = home.files().into_keys().find(|path| path.ends_with("log.jsonl")).unwrap();
    home.write(&log, "gone");
    let out = home.run("review", "").out;
    assert!(out.contains("Par is ") && out.contains("No move can be judged: its log is damaged"), "{out}");
    for command in ["share", "replay --truth", "play --from 2 --turn 0"] {
        home.run(command, "").fails("its log is damaged");
    }
    assert_eq!(home.run("play --again", "").code, 0);
}

#[test]
fn again_is_the_same_deal_as_practice() {
    let home = Home::new();
    let first = home.run("play --level rogue --grade 3 --json", "abandon run").objects().remove(0);
    let again = home.run("play --again --json", "abandon run").objects().remove(0);
    assert_eq!([&again["status"], &again["here"]], [&first["status"], &first["here"]]);
    let rows = home.scores();
    assert_eq!(
        json!([rows[0]["practice"], rows[1]["practice"], rows[1]["seed"]]),
        json!([false, true, rows[0]["seed"]])
    );
    assert_eq!(home.run("play --again --seed 4", "").code, 2);
}

#[test]
fn playing_on_from_a_turn_is_a_new_run_that_verifies_and_the_dead_stay_dead() {
    let home = Home::new();
    let lines: Vec<&str> = TUTORIAL_WIN.lines().collect();
    home.run("play tutorial --json", format!("hint\n{}\nabandon run", lines[..6].join("\n")));
    let first = home.scores().remove(0);
    let from = format!("play --from {} --json --turn", first["run"].as_str().unwrap());
    let replies = home.run(&format!("{from} 2"), lines[3..].join("\n")).objects();
    assert_eq!(json!([replies[0]["turn"], replies[0]["inventory"]]), json!([2, ["gold"]]));

    let rows = home.scores();
    assert_eq!(rows[0], first);
    assert_eq!(json!([rows[1]["outcome"], rows[1]["practice"], rows[1]["hints"]]), json!(["won", true, 1]));
    assert_has(&home.run("replay --verify", "").out, "is verified");
    home.run(&format!("{from} 5"), "").fails("ended on turn 4, so it has no turn 5");
}

#[test]
fn a_run_of_the_first_release_is_played_again_played_on_and_shared() {
    let home = Home::sample("1-finished");
    for row in home.scores() {
        let run = row["run"].as_str().unwrap();
        home.run(&format!("play --from {run} --turn {}", row["turns"].as_u64().unwrap() / 2), "abandon run");
        assert_has(&home.run("replay --verify", "").out, "is verified");
        assert_eq!(home.scores().last().unwrap()["fingerprint"], row["fingerprint"]);
        home.write("run.txt", home.run(&format!("share {run}"), "").out);
        assert_has(&home.run("challenge run.txt --no-save", "").out, &format!("with {} in", row["score"]));
    }
}

#[test]
fn only_a_replay_that_is_asked_to_tells_where_the_trolls_were() {
    let home = Home::new();
    home.run("play tutorial --seed 1 --json", TUTORIAL_WIN);
    let told = home.run("replay --truth", "").out;
    assert!(told.contains("Truth> An armed troll in ") && told.contains("Truth> No troll is left."), "{told}");
    let rest: Vec<&str> = told.lines().filter(|line| !line.starts_with("Truth> ")).collect();
    assert_eq!(rest, home.run("replay", "").out.lines().collect::<Vec<_>>());
}
