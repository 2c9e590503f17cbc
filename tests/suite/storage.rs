//! The promises of `docs/storage.md`, on the real binary.

use std::fs;

use serde_json::Value;

use crate::support::home::{Home, TUTORIAL_WIN, files, output};
use crate::support::{assert_has, project};

fn facts(object: &Value) -> [&Value; 5] {
    ["turn", "place", "inventory", "here", "status"].map(|key| &object[key])
}

/// A run left at turn 1, and the path of its folder.
fn left_run() -> (Home, String) {
    let home = Home::new();
    home.run("play tutorial", "go A\nquit\n");
    let folder = format!("runs/{}", home.runs()[0]);
    (home, folder)
}

#[test]
fn killing_the_game_after_every_reply_changes_no_reply() {
    let commands: Vec<&str> = ["hint", "yes"].into_iter().cycle().take(40).collect();
    let unbroken = Home::new().run("play --seed 11 --json", format!("wait\n{}", commands.join("\n"))).objects();
    let home = Home::new();
    home.open("play --seed 11").send("wait");
    for (command, wanted) in commands.iter().zip(&unbroken[2..]) {
        assert_eq!(&home.open("resume").send(command), wanted);
    }
}

#[test]
fn a_kill_in_the_middle_of_an_ending_records_it_at_most_once() {
    for pause in 0..20 {
        let home = Home::new();
        let mut game = home.open("play");
        game.send("wait");
        game.write("abandon run");
        std::thread::sleep(std::time::Duration::from_micros(400 * pause));
        drop(game);
        assert_eq!(home.scores().len() + home.runs().len(), 1);
    }
}

#[test]
fn an_ending_that_could_not_be_scored_is_scored_at_the_next_launch() {
    let (home, _) = left_run();
    fs::create_dir(home.path("scores.jsonl")).unwrap();
    assert_has(&home.run("resume", "abandon run").out, "could not be recorded");
    home.run("resume", "").fails("no run to resume");
    fs::remove_dir(home.path("scores.jsonl")).unwrap();
    assert_eq!((home.scores().len(), home.scores().len()), (1, 1));
}

#[test]
fn an_ending_is_final_even_if_the_save_is_copied_back() {
    let (home, folder) = left_run();
    let copy = home.files();
    home.run("resume", "abandon run");
    home.run(&format!("resume {}", &folder["runs/".len()..]), "").fails("is over");
    copy.iter().for_each(|(path, bytes)| home.write(path, bytes));
    home.run("resume", "").fails("no run to resume");
    home.run(&format!("resume {}", &folder["runs/".len()..]), "").fails("an ending is final");
    assert_eq!(home.scores().len(), 1);
}

#[test]
fn leaving_is_not_dying_and_resuming_does_not_arrive_again() {
    let home = Home::new();
    let standoff = TUTORIAL_WIN.split("throw").next().unwrap();
    let left = home.run("play tutorial --json", standoff).objects().pop().unwrap();
    let resumed = home.run("resume --json", "quit").objects().remove(0);
    assert_eq!((facts(&resumed), &resumed["status"]["standoff"]), (facts(&left), &true.into()));
    assert_has(resumed["text"].as_str().unwrap(), "Stand-off");
    assert_eq!((home.runs().len(), home.scores().len()), (1, 0));
}

#[test]
fn resume_takes_the_latest_run_or_a_named_one() {
    let home = Home::new();
    home.run("play tutorial", "go A");
    home.run("play", "wait");
    assert_has(&home.run("resume", "").out, "Counting House");
    assert_has(&home.run(&format!("resume {}", &home.runs()[1][9..]), "").out, "Penny Room");
}

#[test]
fn a_run_has_its_own_copy_of_the_world() {
    let home = Home::new();
    home.write("mine.toml", fs::read(project("mazes/classic.toml")).unwrap());
    home.run("play mine.toml", "wait");
    home.write("mine.toml", "ruined");
    assert_has(&home.run("resume", "go A").out, "Porter's Lodge");
}

#[test]
fn nothing_is_written_for_an_idle_run_or_with_no_save() {
    let home = Home::new();
    home.run("play", "view\nhelp\nnonsense\nquit\n");
    home.run("play", "help\n".repeat(3000));
    home.run("play tutorial --no-save --name Nobody", TUTORIAL_WIN);
    assert!(home.files().is_empty());
}

#[test]
fn a_long_run_keeps_a_small_state_and_resumes() {
    let home = Home::new();
    let mut game = home.open("play tutorial");
    let last = (0..2500).map(|_| game.send("wait")).last().unwrap();
    drop(game);
    assert!(fs::metadata(home.path(&format!("runs/{}/state", home.runs()[0]))).unwrap().len() <= 1 << 20);
    assert_eq!(facts(&home.run("resume --json", "").objects()[0]), facts(&last));
}

#[test]
fn a_damaged_save_is_named_and_left_alone() {
    let (home, folder) = left_run();
    for file in ["state", "world.toml"].map(|name| format!("{folder}/{name}")) {
        let whole = home.files()[&file].clone();
        let changed = |at: usize| [&whole[..at], &[whole[at] ^ 1], &whole[at + 1..]].concat();
        let places = (0..whole.len() - 2).step_by(whole.len() / 12);
        for damaged in places.flat_map(|at| [whole[..at].to_vec(), changed(at)]) {
            home.write(&file, damaged);
            let before = home.files();
            home.run("resume", "wait").fails(&folder["runs/".len()..]);
            assert_eq!(home.files(), before);
        }
        home.write(&file, whole);
    }
    assert_has(&home.run("resume", "").out, "Penny Room");
}

#[test]
fn a_newer_save_is_named_and_left_alone() {
    let (home, folder) = left_run();
    let json = r#"{"format":99}"#;
    home.write(&format!("{folder}/state"), format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes())));
    let before = home.files();
    home.run("resume", "").fails("newer Mini Adventure");
    assert_eq!(home.files(), before);
}

#[test]
fn half_written_lines_are_passed_over_and_the_run_still_verifies() {
    let (home, folder) = left_run();
    let ghost = "{\"n\":3,\"turn\":9,\"typed\":\"wait\",\"shown\":[]}\n{\"n\":4,\"tu";
    for (file, tail) in [("state", "1234abcd {\"form"), ("log.jsonl", ghost)] {
        let path = format!("{folder}/{file}");
        home.write(&path, [&home.files()[&path], tail.as_bytes()].concat());
    }
    assert!(!home.run("resume", "take gold\nabandon run").out.contains("damaged"));
    assert_has(&home.run("replay --verify", "").out, "its score is true");
}

#[test]
fn a_spoilt_last_turn_falls_back_to_the_one_before_and_says_so() {
    let (home, folder) = left_run();
    let path = format!("{folder}/state");
    let copies = [b"\0\0\0\0\n", b"junk\n"].map(|tail| {
        home.write(&path, [&home.files()[&path][..], tail].concat());
        let damaged = home.files()[&path].clone();
        assert_has(&home.run("resume", "").out, "goes on from turn 1");
        damaged
    });
    assert!(copies.iter().all(|damaged| home.files().values().any(|bytes| bytes == damaged)));
}

#[test]
fn a_damaged_score_line_is_skipped_kept_and_mentioned() {
    let home = Home::new();
    home.run("play", "abandon run");
    let damaged = [&home.files()["scores.jsonl"][..], b"\xff{\"half"].concat();
    home.write("scores.jsonl", &damaged);
    assert_has(&home.run("play", "abandon run").out, "Line 2 of");
    assert_has(&home.run("scores", "").err, "Line 2 of");
    assert!(home.files()["scores.jsonl"].starts_with(&damaged));
    assert_eq!(home.scores().len(), 2);
}

#[test]
fn a_folder_that_cannot_be_written_is_mentioned_and_play_goes_on() {
    let home = Home::new();
    home.write("file", "");
    let mut command = home.command("play tutorial");
    command.env("MINI_ADVENTURE_HOME", home.path("file/below"));
    let played = output(command, "go A\ntake gold\nquit\n");
    assert_has(&played.out, "may be lost");
    assert_has(&played.err, "Can't save in");
    assert_has(&played.out, "pick up a piece of gold");
}

#[test]
fn saving_catches_up_when_the_disk_comes_back() {
    let home = Home::new();
    home.write("runs", "in the way");
    let mut game = home.open("play tutorial");
    game.send("go A");
    fs::remove_file(home.path("runs")).unwrap();
    game.send("take gold");
    drop(game);
    home.run("resume", "abandon run");
    assert_has(&home.run("replay --verify", "").out, "its score is true");
}

#[test]
fn twenty_endings_at_once_give_twenty_rows() {
    let home = Home::new();
    let mut games: Vec<_> = (0..20).map(|_| home.open("play")).collect();
    games.iter_mut().for_each(|game| game.write("abandon run"));
    assert!(games.into_iter().all(|game| game.finish()["outcome"] == "abandoned"));
    let ids: std::collections::BTreeSet<String> = home.scores().iter().map(|row| row["run"].to_string()).collect();
    assert_eq!((home.scores().len(), ids.len()), (20, 20));
}

#[test]
fn a_run_that_is_open_elsewhere_is_refused_until_that_game_dies() {
    let (home, _) = left_run();
    let game = home.open("resume");
    home.run("resume", "").fails("open in another window");
    drop(game);
    assert_eq!(home.run("resume", "").code, 0);
}

#[test]
fn practice_and_edited_worlds_rank_apart() {
    let home = Home::new();
    home.write(
        "mazes/classic.toml",
        fs::read_to_string(project("mazes/classic.toml")).unwrap() + "[level.mine]\ngold = 1",
    );
    for arguments in ["play", "play --seed 18446744073709551615", "play --potions 9", "play mazes/classic.toml"] {
        home.run(arguments, "abandon run");
    }
    let rows = home.scores();
    assert!(rows.iter().map(|row| &row["practice"]).eq(&[false, true, true, false]));
    assert_eq!(rows[1]["seed"], "18446744073709551615");
    let tables = home.run("scores classic --level normal", "").out;
    let titles: Vec<&str> = tables.lines().filter(|line| line.starts_with("classic")).collect();
    assert_eq!((titles.len(), &titles[..2]), (3, &["classic, normal", "classic, normal, practice"][..]));
}

#[test]
fn the_table_has_totals() {
    let home = Home::new();
    for commands in [TUTORIAL_WIN, "abandon run", TUTORIAL_WIN, TUTORIAL_WIN] {
        home.run("play tutorial", commands);
    }
    assert_has(&home.run("scores", "").out, "4 runs, 3 wins, best streak 2.");
}

#[test]
fn settings_are_read_however_an_editor_saved_them() {
    let clean = r#"{"format":1,"name":"Zoë"}"#;
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [(format!("\u{feff}{clean}\r\n").into_bytes(), "Zoë"), (utf16, "Zoë")];
    let empty = ["", " \r\n", "\u{feff}"].map(|text| (text.as_bytes().to_vec(), "tester"));
    for (bytes, name) in files.into_iter().chain(empty) {
        let home = Home::new();
        home.write("settings.json", bytes);
        for arguments in ["play", "play --name Wren", "play"] {
            assert!(!home.run(arguments, "abandon run").out.contains("Your name"));
        }
        assert!(home.scores().iter().map(|row| &row["name"]).eq([name, "Wren", "Wren"]));
    }
}

#[test]
fn damaged_settings_are_named_and_left_alone() {
    for (bytes, cause) in
        [(&b"{\"format\":1,"[..], "is damaged"), (b"{\"format\":1,\"name\":\"Zo\xeb\"}", "is not in UTF-8")]
    {
        let home = Home::new();
        home.write("settings.json", bytes);
        for arguments in ["play", "play --name Wren"] {
            assert_has(&home.run(arguments, "").out, &format!("settings.json: that file {cause}"));
        }
        assert_eq!(home.files()["settings.json"], bytes);
    }
}

/// `tests/formats/1-reserve` has a run with its reserve, and two that ended on a full disk. One had no room at all.
#[test]
fn endings_that_were_kept_in_the_reserve_are_scored() {
    let home = Home::sample("1-reserve");
    let rows = home.scores();
    let row = |world: &str| rows.iter().find(|row| row["world"] == world).unwrap();
    assert_eq!(
        (rows.len(), &row("tutorial")["score"], &row("classic")["outcome"]),
        (2, &1765.into(), &"abandoned".into())
    );
    let verdict = |world| home.run(&format!("replay --verify {}", row(world)["run"].as_str().unwrap()), "").out;
    assert_has(&verdict("tutorial"), "is verified");
    assert_has(&verdict("classic"), "can't be verified");
    assert_has(&home.run("resume", "").out, "Welcome back");
}

#[test]
fn the_morgue_file_has_the_summary_then_a_timeline_then_the_last_messages() {
    let home = Home::new();
    home.run("play tutorial --seed 4", TUTORIAL_WIN);
    let story =
        fs::read_to_string(home.path(&format!("morgue/{}.txt", home.scores()[0]["run"].as_str().unwrap()))).unwrap();
    let parts =
        ["tester in First Day at the Mint: won", "Score: 1765", "seed 4", "Turn 6: Killed a troll", "Player> drop all"];
    assert!(parts.map(|part| story.find(part).expect(part)).is_sorted(), "{story}");
}

#[test]
fn replay_shows_a_run_verifies_it_and_writes_nothing() {
    let home = Home::new();
    home.run("play tutorial", TUTORIAL_WIN);
    let before = home.files();
    assert_has(&home.run("replay", "").out, "Player> throw axe at troll\nResponse> Your axe");
    assert_eq!(home.run("replay --verify", "").code, 0);
    assert_eq!(home.files(), before);

    home.write(
        "scores.jsonl",
        String::from_utf8_lossy(&before["scores.jsonl"]).replace("\"score\":1765", "\"score\":9999"),
    );
    let forged = home.run("replay --verify", "");
    assert_eq!(forged.code, 1);
    assert_has(&forged.out, "recorded as won, with 9999 points");
}

#[test]
fn a_run_from_other_rules_is_verified_unless_it_comes_out_differently() {
    let home = Home::new();
    home.run("play tutorial", TUTORIAL_WIN);
    let (path, state) = home.files().into_iter().find(|(path, _)| path.ends_with("/state")).unwrap();
    let mut record: Value = serde_json::from_slice(&state[9..]).unwrap();
    record["header"]["rules"][1] = 0.into();
    home.write(&path, format!("{:08x} {record}\n", crc32fast::hash(record.to_string().as_bytes())));
    assert_has(&home.run("replay --verify", "").out, "is verified");

    let (path, log) = home.files().into_iter().find(|(path, _)| path.ends_with("log.jsonl")).unwrap();
    home.write(&path, String::from_utf8(log).unwrap().replace("throw axe at troll", "wait"));
    let differs = home.run("replay --verify", "");
    assert_eq!(differs.code, 1);
    assert_has(&differs.out, "can't be verified: it was played in another version, and comes out differently");
    assert_has(&home.run("replay", "").out, "you have won");
}

/// `tests/formats/1` is a data folder written by the first release. It must never be rewritten.
#[test]
fn a_data_folder_in_format_1_opens_whole() {
    let home = Home::new();
    files(&project("tests/formats/1")).iter().for_each(|(path, bytes)| home.write(path, bytes));
    let scores = home.run("scores --json", "");
    assert_eq!(scores.err, "");
    assert!(home.scores().iter().map(|row| &row["outcome"]).eq(["won", "died"]));
    assert_has(&home.run("replay", "").out, "You are dead");
    assert_has(&home.run("list", "").out, "sample: ");
    assert_eq!(home.run("play sample", "wait\nabandon run").code, 0);
    assert_eq!(home.scores()[2]["name"], "Sample");
    let runs = home.runs();
    assert_eq!(runs.len(), 4);
    let resumed = |nth: usize, line: &str| home.run(&format!("resume {}", runs[nth]), line).out;
    assert_has(&resumed(0, "score"), "Floor 2");
    assert_has(&resumed(1, "inventory"), "13 treasures, worth 1500 points");
    assert_has(&resumed(2, "inventory"), "You hold");
    assert_has(&resumed(3, "throw axe at troll. take gold. go home. drop all"), "you have won");
}

/// Its logs have plain commands and deeds, and its rows have a killer.
#[test]
fn a_data_folder_with_deeds_opens_whole() {
    let home = Home::new();
    files(&project("tests/formats/1-deeds")).iter().for_each(|(path, bytes)| home.write(path, bytes));
    let rows = home.scores();
    assert!(rows.iter().map(|row| row["killer"].as_str()).eq([None, Some("troll")]), "{rows:?}");
    for row in &rows {
        assert_has(&home.run(&format!("replay --verify {}", row["run"].as_str().unwrap()), "").out, "is verified");
    }
    assert_has(&home.run("replay", "").out, "You are dead");
}

/// It has a won run of `rogue`, and one that is held up by a troll.
#[test]
fn a_data_folder_with_rogue_runs_opens_whole() {
    let home = Home::sample("1-rogue");
    let rows = home.scores();
    assert_eq!((&rows[0]["outcome"], &rows[0]["grade"], rows[0]["kit"].is_string()), (&"won".into(), &2.into(), true));
    assert_has(&home.run("replay --verify", "").out, "is verified");
    assert_has(&home.run("resume", "pay").out, "You walk in on");
}

/// Each has a finished run, and a later one that was left in the middle.
#[test]
fn a_data_folder_of_each_later_rogue_level_opens_whole() {
    for (world, line, words) in
        [("contest", "safe", "You stake"), ("descent", "wait", "Forward"), ("wilds", "dig", "the spade rings")]
    {
        let home = Home::new();
        let folder = project(&format!("tests/formats/1-{world}-rogue"));
        files(&folder).iter().for_each(|(path, bytes)| home.write(path, bytes));
        let rows = home.scores();
        assert_eq!((&rows[0]["outcome"], &rows[0]["grade"]), (&"won".into(), &10.into()), "{world}");
        assert_has(&home.run(&format!("replay {} --verify", rows[0]["run"].as_str().unwrap()), "").out, "is verified");
        assert_has(&home.run("resume", line).out, words);
    }
}

/// It has a won tour, one in each kind of leg, and one in Moonhaven.
#[test]
fn a_data_folder_of_tours_opens_whole() {
    let home = Home::sample("1-tour");
    assert_eq!(home.scores()[0]["outcome"], "won");
    assert_has(&home.run("replay --verify", "").out, "is verified");
    let resumed = |run: &String| home.run(&format!("resume {run} --json"), "hint").objects().remove(1);
    let mut quests: Vec<String> = home.runs().iter().map(|run| resumed(run)["tour"]["quest"].to_string()).collect();
    quests.sort();
    assert_eq!(quests.join(" ").replace('"', ""), "contest descent maze puzzle wilds null");
}

/// Each of these folders holds one run, as the release that added its quest wrote it.
#[test]
fn a_run_of_each_later_quest_goes_on_from_its_first_format() {
    for (folder, line, words) in [
        ("1-wilds", "go to 23 south 13 west. dig", "pewter spoons"),
        ("1-realm", "journey 1. take boathook. w. pull creel", "herring"),
    ] {
        let home = Home::new();
        files(&project(&format!("tests/formats/{folder}"))).iter().for_each(|(path, bytes)| home.write(path, bytes));
        assert_has(&home.run("resume", line).out, words);
    }
}

#[test]
fn what_only_the_save_can_answer_keeps_its_place_in_a_chain() {
    let out = Home::new().run("play tutorial", "wait\nsave. inventory. scores. again. quit\nhelp").out;
    let told = ["There is no need", "You hold", "No run has finished", "(inventory)", "mini-adventure resume"];
    assert!(told.map(|words| out.find(words).expect(words)).is_sorted(), "{out}");
    assert!(!out.contains("Player> help"), "{out}");
}
