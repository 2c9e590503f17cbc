//! `share` and `challenge`, and what a stranger's file can do.

use serde_json::json;

use crate::support::home::{Home, TUTORIAL_WIN};
use crate::support::{assert_has, project, quests};

/// A win of the tutorial with 1765 points.
fn shared() -> String {
    let home = Home::new();
    home.run("play tutorial --seed 1 --name D'Arcy --json", TUTORIAL_WIN);
    home.run("share", "").out
}

/// As somebody who knows the format would forge it.
fn with_true_check(file: &str) -> String {
    let body = &file[..file.rfind("check:").unwrap()];
    let letters: String = body.chars().filter(|c| c.is_alphanumeric()).collect();
    format!("{body}check: {:08x}\n", crc32fast::hash(letters.as_bytes()))
}

#[track_caller]
fn refuses(file: impl AsRef<[u8]>, cause: &str) {
    let home = Home::new();
    home.write("run.txt", file);
    home.run("challenge run.txt", "").fails(cause);
    assert_eq!(home.files().len(), 1);
}

#[test]
fn both_results_go_in_one_table_and_the_friends_is_in_no_career() {
    let home = Home::new();
    home.write("run.txt", shared());
    let out = home.run("challenge run.txt --name Wren", format!("wait\n{TUTORIAL_WIN}")).out;
    assert_has(&out, "D'Arcy's challenge is true: won with 1765 in 12 turns.");
    assert_has(&out, "(D'Arcy had 25 by this turn.)");
    assert_has(&out, "2nd of 2 in the table for tutorial, normal, challenge ");
    assert_has(&out, "D'Arcy's 1765 stands, by 5.");
    home.run("challenge run.txt", "abandon run");
    assert_has(&home.run("play --again", "abandon run").out, "of 4 in the table for tutorial, normal, challenge ");

    assert_eq!(home.json("career tables")["tables"].as_array().unwrap().len(), 1);
    assert_eq!(json!([home.json("career")["runs"], home.json("career --name D'Arcy")["runs"]]), json!([3, 0]));
    assert_eq!(home.json("career history --everyone")["runs"], 3);
}

#[test]
fn every_quest_a_forced_deal_and_a_world_of_ones_own_can_be_shared() {
    let mine = std::fs::read_to_string(project("mazes/tutorial.toml")).unwrap() + "# “Mine”,  spaced.\n";
    let deals = ["mine.toml", "--level rogue --grade 4 --kit porter --twist blotted-ledger", "--gold 3 --trolls 0"];
    for deal in quests().into_iter().chain(deals) {
        let (home, friend) = (Home::new(), Home::new());
        home.write("mine.toml", &mine);
        let first = home.run(&format!("play {deal} --json"), "hint\nyes\nhint\nyes\nabandon run").objects().remove(0);
        friend.write("run.txt", home.run("share", "").out);
        let same = friend.run("challenge run.txt --json", "abandon run").objects().remove(0);
        assert_eq!([&same["here"], &same["status"]], [&first["here"], &first["status"]], "{deal}");
        for key in ["world", "fingerprint", "seed", "score", "hints", "cause"] {
            assert_eq!(friend.scores()[0][key], home.scores()[0][key], "{deal}: {key}");
        }
    }
}

#[test]
fn a_file_that_went_through_a_chat_program_or_notepad_works() {
    let file = shared();
    let each_line = |pattern: &str| file.lines().map(|line| pattern.replace("{}", line)).collect::<String>();
    let utf16: Vec<u8> = format!("\u{feff}{}", each_line("{}\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{}", each_line("{}\r\n")),
        format!("```\n{file}```"),
        format!("[12:01] D'Arcy: beat this ```{}``` good luck", file.trim_end()),
        format!("{}\nsorry, again:\n{file}", &file[..90]),
        each_line("> {}  \n\n"),
        each_line("    {}\r"),
        file.replace('\'', "’").replace(' ', "\u{a0}"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let home = Home::new();
        home.write("run.txt", &bytes);
        let said = home.run("challenge run.txt", "");
        assert!(said.out.contains("Arcy's challenge is true"), "{}\n{}", said.err, String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    let file = shared();
    refuses("", "empty");
    refuses(file.replace('\n', " "), "run together");
    refuses(&file[..20], "it is no challenge");
    (35..file.len() - 1).step_by(23).chain([file.len() - 2]).for_each(|length| refuses(&file[..length], "cut short"));
}

#[test]
fn an_altered_or_forged_file_is_refused() {
    let file = shared();
    let richer = file.replace("score: 1765", "score: 9765");
    refuses(&richer, "altered");
    refuses(file.replace("do: take gold\n", ""), "altered");
    refuses(
        with_true_check(&richer),
        "it claims won, with 9765 points in 12 turns, and its commands give won, with 1765",
    );
    refuses(with_true_check(&file.replace("do: drop all\n", "")), "its commands give unfinished");
    refuses(with_true_check(&file.replace("seed: 1", "seed: -1")), "its seed, \"-1\", is not a number");
    refuses(with_true_check(&file.replace("world: tutorial", "world: ../mine.toml")), "is not in this release");
    refuses(with_true_check(&file.replace("turns:", "file: bm90IHRvbWw=\nturns:")), "its world can't be played");
    refuses(file.replace("format 1", "format 2"), "from a newer Mini Adventure");
}

#[test]
fn a_file_that_is_huge_or_endless_is_refused() {
    let file = shared();
    refuses(file.clone() + &" ".repeat(1 << 20), "larger than 1 MiB");
    refuses(with_true_check(&file.replace("turns: 12\n", &"do: wait\n".repeat(20_001))), "more than 20,000 commands");
    let crowd = file.replace("world: tutorial", "world: classic\ncount: trolls 9000");
    refuses(with_true_check(&crowd.replace("turns: 12\n", &"do: wait\n".repeat(19_000))), "more than 3 seconds");
}

#[test]
fn its_text_stays_text() {
    let home = Home::new();
    home.write("run.txt", with_true_check(&shared().replace("D'Arcy", "\u{1b}[2J\u{11}../x\u{202e}")));
    let shown = [home.run("challenge run.txt", TUTORIAL_WIN).out, home.run("scores", "").out].concat();
    assert!(shown.contains("[2J") && !shown.contains(['\u{1b}', '\u{11}', '\u{202e}']), "{shown}");
    assert!(home.files().keys().all(|path| !path.contains("2J")));
}

#[test]
fn the_sample_challenge_and_its_unfinished_run_still_open() {
    let home = Home::sample("1-challenge");
    assert_has(&home.run("resume", "abandon run").out, "of 3 in the table for classic, rogue, challenge ");
    assert_eq!(json!([home.scores()[2]["hints"], home.scores()[1]["deeds"].is_object()]), json!([1, true]));
    assert_has(&home.run("challenge challenge.txt", "").out, "Wren's challenge is true: won with ");
    assert_eq!(home.scores().len(), 3);
}
