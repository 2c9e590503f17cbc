//! Arguments, exit codes, line mode and JSON mode.

use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use crate::support::assert_has;
use crate::support::game::Plan;
use crate::support::home::{Home, TUTORIAL_WIN, output};

#[test]
fn json_mode_gives_one_object_at_the_start_and_one_for_each_line() {
    let objects = Home::new()
        .run("play tutorial --json --seed 1", b"\ngo A\r\n\xff\xfe\0\ntake gold then view\nquit\nview\n")
        .objects();
    assert_eq!(
        objects.iter().map(|object| object["ok"] == true).collect::<Vec<_>>(),
        [true, true, true, false, true, true]
    );
    let object = &objects[4];
    assert_eq!(
        [&object["turn"], &object["score"], &object["place"], &object["inventory"], &object["outcome"]],
        [&json!(1), &json!(0), &json!("Penny Room"), &json!(["gold"]), &json!(null)]
    );
    let door = &object["here"][1];
    assert_eq!([&door["kind"], &door["label"], &door["state"], &door["sound"]], ["door", "B", "open", "nothing"]);
    assert_eq!((door["to"].is_null(), &object["status"]["gold_total"]), (true, &json!(3)));
}

#[test]
fn json_mode_ends_after_an_outcome() {
    let objects = Home::new().run("play tutorial --json", format!("{TUTORIAL_WIN}view\n")).objects();
    assert_eq!((objects.len(), &objects[15]["outcome"]), (16, &json!("won")));
}

#[test]
fn line_mode_has_its_two_prompts_and_no_escape_codes() {
    let output = Home::new().run("play --seed 1", "view\nhelp\n\x1b[31mred\n");
    assert_has(&output.out, "\nPlayer> view\nResponse> You are in room \"Counting House\".");
    assert!(!output.out.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn line_mode_has_a_command_for_every_pane() {
    let text = Home::new().run("play tutorial --seed 1", "go A\ntake gold\ninventory\nview\nscore\n").out;
    for words in [
        "You hold a piece of gold",
        "door B: ",
        "unexplored",
        "to Schoolroom",
        "Turn 1. Penny Room: gold home 0/3",
        "Playing on normal",
        "Score: 0",
    ] {
        assert_has(&text, words);
    }
}

#[test]
fn empty_input_still_gets_the_prompt() {
    let output = Home::new().run("", "");
    assert_eq!((output.code, output.out.ends_with("Player> \n")), (0, true));
}

#[test]
fn a_line_of_a_megabyte_is_one_refusal() {
    let objects = Home::new().run("play --json", format!("{}\nview\n", "é".repeat(1 << 19))).objects();
    assert_eq!((objects.len(), &objects[1]["ok"], &objects[2]["ok"]), (3, &json!(false), &json!(true)));
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let home = Home::new();
    home.write("input", "view\n".repeat(20_000));
    let input = std::fs::File::open(home.path("input")).unwrap();
    let mut child = home.command("play").stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn an_error_names_its_cause_and_exits_1() {
    let home = Home::new();
    for (arguments, words) in [
        ("play clasic", "did you mean classic?"),
        ("play missing.toml", "can't read missing.toml"),
        ("play .", "is a folder"),
        ("play --level cruel", "it has easy, normal, hard, and rogue"),
        ("play --gold 0", "no gold"),
        ("play --trolls 1 --armed 2", "more trolls are armed"),
        ("play --gold 18446744073709551615", "more than 10,000 things"),
        ("resume", "no run to resume"),
        ("resume ../x", "no unfinished run"),
        ("replay", "no finished run"),
        ("scores nowhere", "no world or file"),
    ] {
        home.run(arguments, "").fails(words);
    }
    assert!(home.files().is_empty());
}

#[test]
fn a_usage_error_exits_2() {
    for arguments in
        ["frolic", "play --seed x", "play --plain --json", "play --daily --seed 1", "play --daily --gold 3", "check"]
    {
        assert_eq!(Home::new().run(arguments, "").code, 2, "{arguments}");
    }
}

#[test]
fn any_maze_file_plays_and_a_bad_one_gets_its_file_and_line() {
    let (home, maze) = (Home::new(), Plan::row(&["Hall", "Den"]).put("Den", "gold").text);
    home.write("mine.toml", &maze);
    assert_has(&home.run("play mine.toml", "go A. take gold. back. drop gold").out, "you have won");
    home.write("mine.toml", maze.replace("home = \"Hall\"", "home = \"Hal\""));
    home.run("play mine.toml", "").fails("mine.toml:4:8");
}

#[test]
fn counts_replace_the_levels_own() {
    assert_eq!(Home::new().run("play --json --gold 3 --trolls 0", "").objects()[0]["status"]["gold_total"], 3);
}

#[test]
fn list_shows_installed_worlds_and_a_broken_one_stops_nothing() {
    let home = Home::new();
    home.write("mazes/mine.toml", Plan::row(&["Hall", "Den"]).put("Den", "gold").text);
    home.write("mazes/bad.toml", "format = 1\nkind = \"maze\"\nname = ");
    let list = home.run("list", "");
    for words in ["classic: The Sunken Mint", "hard ", "mine: Test", "bad: broken\n  line 3"] {
        assert_has(&list.out, words);
    }
    assert_has(&home.run("play mine", "").out, "\"Hall\"");
    home.run("play bad", "").fails("bad.toml:3");
}

#[test]
fn a_name_is_only_ever_text() {
    for (name, kept) in
        [("Al 2026/05/07", "Al 2026/05/07"), ("\"x\"", "\"x\""), ("../../x", "../../x"), ("a\x1b[2Jb", "a\u{fffd}[2Jb")]
    {
        let home = Home::new();
        let mut command = home.command("play --name");
        command.arg(name);
        output(command, "abandon run");
        home.run("play", "abandon run");
        assert!(home.scores().iter().map(|row| &row["name"]).eq([kept, kept]));
        assert_has(&home.run("scores", "").out, &kept.chars().take(9).collect::<String>());
        assert!(home.files().iter().all(|(path, bytes)| !path.contains("Al ") && !bytes.contains(&0x1b)));
    }
}

#[test]
fn the_man_page_and_the_completions_have_every_command_and_option() {
    let home = Home::new();
    let help = home.run("--help", "").out;
    let groups = help.split("Playing:").nth(1).unwrap().split("Options:").next().unwrap();
    let commands: Vec<&str> = groups.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(commands.len() >= 16, "{help}");
    ["Between games:\n  scores", "With friends:\n  share", "Writing a world:\n  generate"]
        .iter()
        .for_each(|group| assert_has(&help, group));
    let page = home.run("man", "").out.replace("\\-", "-");
    let scripts = ["bash", "zsh", "fish"].map(|shell| home.run(&format!("completions {shell}"), "").out);
    assert!(page.contains("\\fBoff\\fR") && page.contains("colour-blind"));
    for command in commands {
        assert_has(&page, &format!(".SS {command}\n"));
        for option in
            home.run(&format!("{command} --help"), "").out.split_whitespace().filter_map(|word| word.strip_prefix("--"))
        {
            assert_has(&page, &format!("--{option}"));
            scripts.iter().for_each(|script| assert_has(script, option));
        }
    }
    assert_eq!(home.run("--version", "").out, format!("mini-adventure {}\n", env!("CARGO_PKG_VERSION")));
    assert_eq!(home.run("completions dos", "").code, 2);
}
