//! A player's own words, `brief` and `verbose`, and the colours.

use serde_json::{Value, json};

use crate::support::assert_has;
use crate::support::home::{Home, TUTORIAL_WIN};

const EASY: &str = "play classic --level easy --seed 5";

fn replies(home: &Home, arguments: &str, lines: &str) -> Vec<String> {
    let played = home.run(arguments, lines.replace(" / ", "\n")).out;
    let reply = |part: &str| Some(part.split_once("Response> ")?.1.trim().to_owned());
    played.split("\nPlayer> ").skip(1).filter_map(reply).collect()
}

fn settings(home: &Home) -> Value {
    serde_json::from_slice(&home.files()["settings.json"]).unwrap()
}

#[test]
fn an_alias_is_kept_for_the_next_game_and_can_be_removed() {
    let home = Home::new();
    let said = replies(
        &home,
        &format!("{EASY} --name Wren"),
        "alias T take / alias k = \"take axe\" / t potion then k / alias",
    );
    assert_has(&said[2], "(take potion then take axe)");
    assert_has(&said[3], "`k`: take axe");
    assert_eq!(settings(&home), json!({"format": 1, "name": "Wren", "aliases": {"k": "take axe", "t": "take"}}));
    let said = replies(&home, EASY, "k / i / unalias k / unalias k");
    assert_has(&said[1], "axe");
    assert_has(&said[3], "no alias called \"k\"");
    assert_eq!(settings(&home)["aliases"], json!({"t": "take"}));
}

#[test]
fn a_bad_alias_or_colour_is_refused_with_its_cause_and_nothing_is_written() {
    let home = Home::new();
    for (line, cause) in [
        ("alias quit look", "You will need `quit`"),
        ("alias unalias look", "You will need `unalias`"),
        ("alias 2x look", "starts with a letter"),
        ("alias ../x look", "starts with a letter"),
        (&format!("alias k {}", "x".repeat(201)), "200 characters"),
        ("alias k", "no alias called"),
        ("colours plaid", "no set of colours called \"plaid\""),
    ] {
        assert_has(&replies(&home, EASY, line)[0], cause);
    }
    assert_has(&replies(&home, &format!("{EASY} --no-save"), "brief")[0], "only for this game");
    assert!(home.files().is_empty());
    let many: Vec<String> = (0..=100).map(|nth| format!("alias w{nth} look")).collect();
    assert_has(&replies(&home, EASY, &many.join(" / "))[100], "100 aliases, which is the most");
}

#[test]
fn brief_leaves_out_a_description_and_verbose_repeats_it() {
    let walk = |habit: &str| replies(&Home::new(), EASY, &format!("{habit} / go A / look / go A / go A"));
    let [usual, brief, verbose] = ["brief off", "brief", "verbose"].map(walk);
    let description = usual[1].lines().nth(1).unwrap();
    let has_it = |said: &[String]| [1, 2, 4].map(|nth| said[nth].contains(description));
    assert_eq!(
        [&usual, &brief, &verbose].map(|said| has_it(said)),
        [[true, true, false], [false, true, false], [true; 3]]
    );
    assert_eq!(verbose[1], usual[1]);
    assert_eq!(brief[1], usual[1].replace(&format!("\n{description}"), ""));
}

#[test]
fn no_replay_challenge_or_program_depends_on_a_habit() {
    let (plain, own) = (Home::new(), Home::new());
    let game = "play tutorial --seed 1 --name Wren";
    plain.run(game, TUTORIAL_WIN);
    own.run(game, format!("alias w go\nalias take drop\nunalias take\nbrief\n{}", TUTORIAL_WIN.replace("go ", "w ")));
    own.run("play", "alias go retire");
    assert_eq!(own.run("replay --plain", "").out, plain.run("replay --plain", "").out);
    assert_eq!(own.run("share", "").out, plain.run("share", "").out);
    assert_has(&own.run("replay --verify", "").out, "is verified");
    let in_json = |home: &Home| home.run(&format!("{EASY} --json --no-save"), "go A\nw A\nverbose\n").out;
    assert_eq!(in_json(&own), in_json(&plain));
}

#[test]
fn a_world_keeps_a_verb_that_is_also_a_habits() {
    let home = Home::new();
    home.write(
        "own.toml",
        home.run("generate --domain --seed 1", "").out + "[[rule]]\nverbs = \"alias\"\nsays = \"You are Mr Smith.\"\n",
    );
    assert_has(&replies(&home, "play own.toml", "alias")[0], "You are Mr Smith.");
}

#[test]
fn help_covers_each_habit() {
    let said = replies(&Home::new(), EASY, "help / settings / help alias / help brief / help verbose / help colors");
    for (reply, word) in
        said.iter().zip(["`settings`", "`colours`", "`alias k", "`brief off`", "`verbose off`", "`colours light`"])
    {
        assert_has(reply, word);
    }
}

/// `tests/formats/1-habits` has settings with every habit, and a run of a world that is known by what it says.
#[test]
fn habits_in_format_1_open_whole() {
    let home = Home::sample("1-habits");
    let said = replies(&home, EASY, "settings / k");
    ["k (take axe) and t (take)", "brief\n", "colour-blind"].iter().for_each(|habit| assert_has(&said[0], habit));
    assert_has(&said[1], "(take axe)");
    assert_has(&home.run("replay --verify", "").out, "is verified");
    home.run("play mazes/den.toml", "go A\nabandon run");
    assert_has(&home.run("scores den", "").out, "2 runs");
}

#[cfg(unix)]
#[test]
fn colours_change_at_once_and_are_there_at_the_next_launch() {
    use vt100::{Color, Screen};

    use crate::support::window::{Window, game};
    fn colours(screen: &Screen) -> Vec<Color> {
        let cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        cells.map(|cell| cell.fgcolor()).filter(|&colour| colour != Color::Default).collect()
    }
    let is_colour_blind = |screen: &Screen| {
        let all = colours(screen);
        !all.is_empty() && all.iter().all(|colour| matches!(colour, Color::Idx(16..)))
    };
    let home = Home::new();
    let mut window = Window::open(game(&home, EASY));
    assert!(!window.shows("F1 help").look(is_colour_blind));
    window.press("colours n\t\r").until("no colour", |screen| colours(screen).is_empty());
    window.enter("colours colorblind").until("the new colours", is_colour_blind);
    Window::open(game(&home, "")).shows("New game").until("the kept colours", is_colour_blind);
}
