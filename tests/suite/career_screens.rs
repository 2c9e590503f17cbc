//! The career and the review on the full screen.

use vt100::Color;

use crate::support::home::{Home, TUTORIAL_WIN};
use crate::support::window::{DOWN, ESCAPE, RIGHT, Window, game, text};
use crate::support::{assert_has, steady};

const RETIRING_EARLY: &str = "go A\ntake gold\nback\ndrop gold\nretire\n";

/// Some deaths and wins in `classic`, and last of all a tutorial that was thrown away.
fn veteran() -> Home {
    let home = Home::new();
    home.run("play tutorial --name Moss --json", TUTORIAL_WIN);
    for (bot, seed) in
        [("reckless", 7), ("reckless", 11), ("reckless", 12), ("careful", 1), ("careful", 2), ("careful", 3)]
    {
        home.play_as_bot(bot, &format!("classic --seed {seed}"), "Wren");
    }
    home.run("play tutorial --seed 1 --json", RETIRING_EARLY);
    home
}

fn has_settled(screen: &vt100::Screen) -> bool {
    let text = text(screen);
    !text.contains("Working out") && !text.contains("going over") && text.contains("Esc back")
}

#[test]
fn each_of_a_players_questions_is_three_keys_from_the_title() {
    let home = veteran();
    let mut window = Window::open(game(&home, ""));
    insta::assert_snapshot!("overview", window.shows("q quit").press("c\r").shows("Also here").shows("n name").text());
    window.press("3").shows("You are getting better").until("every par", has_settled);
    insta::assert_snapshot!("trend", window.shows("troll").text());
    window.press("v").shows("Mistake on turn 2").until("the end of the review", has_settled);
    insta::assert_snapshot!("review", window.shows("a again").text());
}

#[test]
fn the_history_is_narrowed_by_keys() {
    let home = veteran();
    let mut window = Window::open(game(&home, "career history"));
    window.shows("7 runs").shows("Par ").until("every par", has_settled);
    insta::assert_snapshot!("history", steady(&window.text()));
    window.press("ee").shows("3 runs").press(DOWN).press("\r").shows("Timeline").press(ESCAPE);
    window.press("eeen").shows("8 runs").shows("Everyone's runs").press("n").shows("Moss's career").shows("1 run:");
}

#[test]
fn a_turning_point_is_watched_and_then_played_on_from() {
    let home = Home::new();
    let mut window = Window::playing(&home, "play tutorial --seed 1");
    window
        .enter(RETIRING_EARLY)
        .shows("Par for this deal")
        .press_in_a_moment("v", "Review: ")
        .shows("Mistake on turn 2");
    window.press("\r").shows("Replay 4/5, paused").press("t").shows("Truth> An armed troll").press(ESCAPE);
    window.shows("Review: ").press("p").shows("You play on from turn 2").shows("gold home 1/3").enter("go A\nquit");
    assert_eq!((window.exit_code(), home.scores().len(), home.runs().len()), (0, 1, 1));
}

#[test]
fn a_long_review_has_something_to_read_and_is_left_with_escape() {
    let home = Home::new();
    home.play_as_bot("timid", "contest --seed 1", "Wren");
    let mut window = Window::open(game(&home, "review"));
    assert_eq!(window.shows("Cleared level 1").shows("going over your moves").press(ESCAPE).exit_code(), 0);
    assert!(home.files().keys().all(|path| !path.contains("review-")));
}

#[test]
fn a_friends_pace_is_in_the_status_bar_and_an_ending_deals_again() {
    let home = Home::new();
    home.run("play tutorial --seed 1 --name Moss --json", TUTORIAL_WIN);
    home.write("run.txt", home.run("share", "").out);
    let mut window = Window::open(game(&home, "challenge run.txt --name Wren"));
    window.shows("you 0, Moss 0").enter(&"wait\n".repeat(12)).shows("you 0, Moss 1765");
    window
        .enter("abandon run")
        .shows("Moss's 1765 stands")
        .press_in_a_moment("a", "The same deal again")
        .shows("you 0, Moss 0");
}

#[test]
fn the_picker_shows_what_has_been_won() {
    let home = Home::sample("1-rogue");
    let mut window = Window::open(game(&home, ""));
    window.shows("q quit").press("n\r").shows("Won. 15 minutes").press("\r").shows("Won at grade 2.");
}

#[test]
fn the_charts_need_no_colour_or_unicode_and_fit_any_window() {
    let home = veteran();
    let mut command = game(&home, "career trend");
    command.env("NO_COLOR", "1");
    command.env("LC_ALL", "C");
    let mut window = Window::open(command);
    let drawn = window.shows("You are getting better").until("every par", has_settled).text();
    assert_has(&drawn, "par|---");
    let is_plain = |screen: &vt100::Screen| {
        (0..24).all(|row| (0..80).all(|at| screen.cell(row, at).unwrap().fgcolor() == Color::Default))
    };
    assert!(drawn.is_ascii() && window.look(is_plain), "{drawn}");
    window.resize(36, 10);
    for tab in ["4 Feats", "5 Daily", "6 Tables", "1 Overview", "2 History", "3 Trend"] {
        window.press(RIGHT).shows(tab);
    }
    window.press("v").shows("Mistake on turn 2").resize(80, 24).shows("your chance to win");
}
