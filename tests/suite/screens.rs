//! What each screen looks like, and the ways between them.

use vt100::Color;

use crate::support::home::{Home, TUTORIAL_WIN};
use crate::support::window::{DOWN, ESCAPE, LEFT, RIGHT, UP, Window, game, text};
use crate::support::{assert_has, home::files, project, steady};

/// A data folder with two scores and four unfinished runs, all from a fixed day.
fn veteran() -> Home {
    let home = Home::new();
    files(&project("tests/formats/1")).iter().for_each(|(path, bytes)| home.write(path, bytes));
    home
}

#[test]
fn a_new_player_is_offered_the_tutorial_first() {
    let home = Home::new();
    let mut window = Window::open(game(&home, ""));
    insta::assert_snapshot!("title", window.shows("q quit").text());
    window.enter("\n").shows("F1 help").shows("Schoolroom");
}

#[test]
fn the_title_shows_the_run_in_progress_the_best_scores_and_the_last_run() {
    let home = veteran();
    insta::assert_snapshot!("title_again", Window::open(game(&home, "")).shows("q quit").text());
}

#[test]
fn from_the_title_to_the_score_table_with_a_break_half_way() {
    let home = Home::new();
    let mut window = Window::open(game(&home, ""));
    window.shows("q quit").press("y\r").shows("Name> tester").press("\x15Wren\r").shows("q quit").shows("Wren");
    window.press("n\r").shows("Choose a quest").press("\r").shows("hear nothing").press("\r").shows("easy");
    assert_eq!(window.enter("go A\nquit").exit_code(), 0);
    window.shows("Your run is saved");

    let mut window = Window::open(game(&home, ""));
    window.shows("classic, easy: turn 1, in Porter's Lodge").enter("\n").shows("Welcome back, Wren");
    window
        .enter("abandon run")
        .shows("You gave up")
        .press_in_a_moment("s", "High scores")
        .shows("Wren: gave up in Porter's Lodge");
    window.press(ESCAPE).shows("You gave up").press(ESCAPE).shows("Last run: 0 points").press("q");
    assert_eq!(window.exit_code(), 0);
}

#[test]
fn the_game_at_three_sizes() {
    let home = Home::new();
    let mut window = Window::playing(&home, "play tutorial --seed 1");
    window.enter(TUTORIAL_WIN.split("throw").next().unwrap()).shows("STAND-OFF").shows("score 0");
    insta::assert_snapshot!("standoff", window.text());
    // A frame is drawn from the top down, so once its last words are there, all of it is.
    for (name, columns, rows, last) in [("narrow", 50, 16, "gold home 0/3"), ("wide", 120, 30, "F1 help")] {
        window.resize(columns, rows).press("x").prompts("x").press("\x7f").prompts("");
        insta::assert_snapshot!(name, window.shows(last).text());
    }
}

#[test]
fn the_ending_and_the_level_picker() {
    let home = Home::new();
    let mut window = Window::playing(&home, "play tutorial --seed 1");
    insta::assert_snapshot!("ending", window.enter(TUTORIAL_WIN).shows("Trespasser.").text());
    insta::assert_snapshot!(
        "levels",
        window.press_in_a_moment("n", "Choose a quest").press("\r").shows("hear nothing").shows("Esc back").text()
    );
}

#[test]
fn the_score_table_is_browsed_by_world_and_each_row_opens_its_story() {
    let home = veteran();
    let mut window = Window::open(game(&home, ""));
    insta::assert_snapshot!("tables", window.shows("q quit").press("h\r").shows("Enter open").text());
    insta::assert_snapshot!("scores", window.press("\r").shows("Left/Right table").text());
    window.press(RIGHT).shows("< tutorial").enter("\n").shows("Timeline").shows("Killed a troll");
}

#[test]
fn a_replay_plays_pauses_steps_and_changes_speed() {
    let home = Home::new();
    home.run("play tutorial", TUTORIAL_WIN);
    let mut window = Window::open(game(&home, "replay"));
    window
        .shows("Replay")
        .press("\x1b[H")
        .shows("Replay 0/15, paused")
        .press(RIGHT)
        .press(RIGHT)
        .shows("Replay 2/15")
        .shows("Inventory 1/5");
    window
        .press(LEFT)
        .shows("Replay 1/15")
        .shows("Inventory 0/5")
        .press("++++ ")
        .shows("15/15, the end")
        .shows("you have won");
    assert_eq!(window.press("q").exit_code(), 0);
}

#[test]
fn a_broken_world_is_shown_as_broken_in_the_picker() {
    let home = Home::new();
    home.write("mazes/zzz.toml", "format = 7");
    let mut window = Window::open(game(&home, ""));
    window.shows("q quit").press("n\r").shows("Broken: line 1").press("z\r").shows("This world is broken");
}

#[test]
fn a_new_maze_from_the_picker_resumes_and_replays_like_any_other() {
    let home = Home::new();
    let mut window = Window::open(game(&home, ""));
    window
        .shows("q quit")
        .press("n\r")
        .shows("a new maze")
        .press("aa\r")
        .shows("choose a level")
        .enter("\nwait\nquit")
        .exit_code();
    assert_has(&home.run("resume", "abandon run").out, "in the table for new maze, easy");
    assert_eq!(home.run("replay --verify", "").code, 0);
}

#[test]
fn tab_completes_verbs_and_the_nouns_that_are_here() {
    let home = Home::new();
    let mut window = Window::playing(&home, "play --seed 2 --gold 10 --potions 3");
    window.press("ta").prompts("take").until("a dim suggestion", |screen| screen.cell(22, 10).unwrap().dim());
    window.press("\t \t").prompts("take potion").press("\t").prompts("take axe").enter("\n").shows("Inventory 1/5");
    window.press("drop a").press(RIGHT).enter("\n").shows("You put down an axe");
}

#[test]
fn history_survives_a_resume() {
    let home = Home::new();
    home.run("play tutorial", "go A\nexamine gold\n");
    let mut window = Window::playing(&home, "resume");
    window
        .press("zz")
        .press(UP)
        .prompts("examine gold")
        .press(UP)
        .prompts("go A")
        .press(DOWN)
        .prompts("examine gold")
        .press(DOWN)
        .prompts("zz");
}

#[test]
fn the_readline_keys_work() {
    let home = Home::new();
    let mut window = Window::playing(&home, "play");
    window
        .press("one two three\x17")
        .prompts("one two")
        .press("\x01\x04\x06X")
        .prompts("nXe two")
        .press("\x0b")
        .prompts("nX");
    window.press("\x01\x19").prompts("e two nX").press("\x05\x15").prompts("");
}

#[test]
fn colour_marks_gold_and_danger_and_body_text_keeps_the_terminals_own() {
    let home = Home::new();
    let mut window = Window::playing(&home, "play tutorial --seed 1");
    window.enter(TUTORIAL_WIN.split("throw").next().unwrap()).shows("STAND-OFF").shows("score 0");
    let colour_of = |words: &str| {
        let text = window.text();
        let (row, line) = text.lines().enumerate().find(|(_, line)| line.contains(words)).unwrap();
        let column = line[..line.find(words).unwrap()].chars().count();
        window.look(|screen| screen.cell(row as u16, column as u16).unwrap().fgcolor())
    };
    assert_eq!(
        ["gold home", "STAND-OFF", "magic potion", "You are in"].map(colour_of),
        [Color::Idx(3), Color::Idx(1), Color::Idx(6), Color::Default]
    );
}

#[test]
fn with_no_color_there_is_none_and_the_selected_row_still_shows() {
    let home = Home::new();
    let mut command = game(&home, "");
    command.env("NO_COLOR", "1");
    let mut window = Window::open(command);
    let any_cell = |window: &Window, test: fn(&vt100::Cell) -> bool| {
        window.look(|screen| (0..24).any(|row| (0..80).any(|column| test(screen.cell(row, column).unwrap()))))
    };
    assert!(any_cell(window.shows("q quit"), |cell| cell.inverse() && cell.bold()));
    assert!(!any_cell(window.enter("\n").shows("F1 help"), |cell| cell.fgcolor() != Color::Default
        || cell.bgcolor() != Color::Default));
    assert_has(&window.text(), "`go A`");
}

#[test]
fn the_frame_is_ascii_where_the_locale_is_not_utf8() {
    let home = Home::new();
    let mut command = game(&home, "");
    command.env("LC_ALL", "C");
    let mut window = Window::open(command);
    assert!(window.shows("q quit").text().is_ascii());
    assert!(window.enter("\nhelp").shows("explains any one").text().is_ascii());
}

#[test]
fn the_lesser_screens_read_as_their_snapshots() {
    let home = Home::new();
    home.write("mazes/broken.toml", "format = 1");

    for (name, keys, last) in [
        ("quests", "n\r", "Esc back"),
        ("broken", "n\rb\r", "Up/Down scroll"),
        ("no_career", "c\r", "play what is next"),
        ("no_scores", "h\r", "1-6 page"),
        ("how_to_play", "hh\r", "Up/Down scroll"),
        ("name", "y\r", "Enter keep"),
    ] {
        let mut window = Window::open(game(&home, ""));
        window
            .shows("q quit")
            .press(keys)
            .shows(last)
            .until("the whole frame", |screen| !text(screen).contains("quit\n"));
        insta::assert_snapshot!(name, window.text());
    }
    let mut window = Window::open(game(&home, ""));
    window
        .shows("q quit")
        .press("d\r")
        .shows("Mo   Tu")
        .press("\r")
        .shows("only this first try counts")
        .enter("abandon run");
    window.shows("You gave up").press(ESCAPE);
    window.shows("Last run").press("hh\r").shows("more: PgDn").press("\x1b[F");
    insta::assert_snapshot!(
        "how_to_play_end",
        window.until("the end", |screen| !text(screen).contains("more: PgDn")).text()
    );
    let mut window = Window::playing(&home, "play tutorial --seed 1");
    insta::assert_snapshot!(
        "capped",
        window.press("x".repeat(1001)).shows("characters.").text().lines().last().unwrap()
    );
    insta::assert_snapshot!("too_small", window.resize(30, 5).shows("36x10.").text());
}

#[test]
fn an_armed_troll_is_heard_in_the_pane_and_a_lost_story_is_explained() {
    let home = Home::new();
    let lines: Vec<&str> = TUTORIAL_WIN.lines().take(10).collect();
    let mut window = Window::playing(&home, "play tutorial --seed 1");
    insta::assert_snapshot!("heard", window.enter(&lines.join("\n")).shows("armed troll!").whole_frame());
    window.enter("abandon run").shows("You gave up").press_in_a_moment("s", "table 1 of 1").press("\r");
    let top = |window: &Window, rows: usize| steady(&window.text().lines().take(rows).collect::<Vec<_>>().join("\n"));
    insta::assert_snapshot!("story", top(window.shows("Timeline"), 3));
    std::fs::remove_dir_all(home.path("morgue")).unwrap();
    insta::assert_snapshot!(
        "lost_story",
        top(window.press(ESCAPE).shows("table 1 of 1").press("\r").shows("Up/Down scroll"), 2)
    );
}

#[test]
fn a_rogue_deal_shows_its_terms_and_then_the_quota_the_flood_and_the_ledger() {
    let home = Home::new();
    let mut window = Window::open(game(&home, "play --level rogue --seed 77"));
    insta::assert_snapshot!("rogue", window.shows("shows the gold first").shows("score 0").text());
}

#[test]
fn the_picker_offers_the_grade_after_the_best_win() {
    let home = Home::sample("1-rogue");
    let mut window = Window::open(game(&home, ""));
    window.shows("q quit").press("n").press("\r").shows("Choose a quest").press("\r").shows("new twists each deal");
    let offered = window.press("\r").shows("> 3 the auditor").text();
    assert!(!offered.contains("a late start"), "{offered}");
    window.press("\r").shows("Grade 3: The quota is two higher");
}

#[test]
fn the_journal_fills_the_spare_rows_of_a_tall_window() {
    let home = Home::new();
    let mut window = Window::playing(&home, "play classic --level easy --seed 44");
    window.enter("go A\ngo B\n").shows("Journal").shows("axe");
    window
        .resize(80, 16)
        .until("no journal", |screen| !text(screen).contains("Journal") && text(screen).contains("turn 2"));
}
