//! The ways in which terminal games fail, each tried on the real binary.

use std::io::Read;

use portable_pty::native_pty_system;

use crate::support::assert_has;
use crate::support::home::{Home, TUTORIAL_WIN};
use crate::support::window::{ESCAPE, LEFT, PAGE_UP, UP, Window, eventually, game, kill, program, size, text};

#[test]
fn every_way_out_gives_the_shell_back_and_keeps_the_run() {
    let ways: [fn(&mut Window) -> &mut Window; 6] = [
        |window| window.enter("quit"),
        |window| window.press("\x03"),
        |window| window.press("\x04"),
        |window| window.signal("TERM"),
        |window| window.signal("INT"),
        |window| window.signal("HUP"),
    ];
    for (way, code) in ways.into_iter().zip([0, 0, 0, 143, 130, 129]) {
        let home = Home::new();
        let mut window = Window::playing(&home, "play tutorial");
        window
            .enter("go A")
            .shows("turn 1")
            .until("the full screen", |screen| screen.alternate_screen() && screen.bracketed_paste());
        assert_eq!(way(&mut window).is_given_back().exit_code(), code);
        assert_has(&home.run("resume", "").out, "Penny Room");
    }
}

#[test]
fn an_error_comes_before_the_screen_is_taken() {
    let home = Home::new();
    assert_eq!(Window::open(game(&home, "resume")).shows("no run to resume").is_given_back().exit_code(), 1);
}

#[test]
fn kill_9_then_resume_loses_nothing_that_was_shown() {
    let home = Home::new();
    let mut window = Window::playing(&home, "play tutorial");
    window.enter("go A\ntake gold").shows("Inventory 1/5").signal("KILL").exit_code();
    Window::playing(&home, "resume").shows("Inventory 1/5").shows("Player> take gold").shows("turn 1");
}

#[test]
fn closing_the_window_ends_the_game_even_under_a_parent_that_ignores_sighup() {
    for script in ["exec \"$GAME\" resume", "trap '' HUP; \"$GAME\" resume; true"] {
        let home = Home::new();
        home.run("play tutorial", "go A");
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut child = pair.slave.spawn_command(program(&home, "sh", &["-c", script])).unwrap();
        drop(pair.slave);
        let (mut output, mut seen) = (pair.master.try_clone_reader().unwrap(), Vec::new());
        while !seen.ends_with(b"F1") {
            let mut byte = [0];
            output.read_exact(&mut byte).unwrap();
            seen.extend(byte);
        }
        drop((output, pair.master));
        eventually("the game is gone", || child.try_wait().unwrap().is_some());
        assert_has(&home.run("resume", "").out, "Penny Room");
    }
}

#[test]
fn ctrl_z_gives_a_normal_shell_and_fg_redraws_the_half_typed_line() {
    let home = Home::new();
    let mut window = Window::open(program(&home, "sh", &["-i"]));
    window.enter("\"$GAME\" play").shows("F1 help").press("half typed").prompts("half typed");
    window.press("\x1a").is_given_back().shows("Stopped").enter("echo $((6 * 7))").shows("42");
    window
        .resize(100, 30)
        .enter("fg")
        .prompts("half typed")
        .until("the new width", |screen| text(screen).lines().next().unwrap().chars().count() == 100);
    window.press("\x03").is_given_back().enter("exit");
}

/// A game under an interactive shell, with half a line typed, and its process id.
fn game_under_a_shell(home: &Home) -> (Window, u32) {
    let mut window = Window::open(program(home, "sh", &["-i"]));
    window.enter("sh -c 'echo $$ > pid; exec \"$GAME\" play'").shows("F1 help").press("half").prompts("half");
    (window, std::fs::read_to_string(home.path("pid")).unwrap().trim().parse().unwrap())
}

#[test]
fn a_stop_from_outside_is_as_ctrl_z_every_time() {
    let home = Home::new();
    let (mut window, game) = game_under_a_shell(&home);
    for (sum, answer, line) in [("6 * 7", "42", "halfx"), ("9 * 9", "81", "halfxx")] {
        kill("TSTP", game);
        window.is_given_back().enter(&format!("echo is $(({sum}))")).shows(&format!("is {answer}"));
        window.enter("fg").shows("F1 help").press("x").prompts(line);
    }
    window.press("\x03").is_given_back().enter("exit");
}

#[test]
fn after_a_stop_that_cannot_be_caught_fg_takes_the_terminal_again() {
    let home = Home::new();
    let (mut window, game) = game_under_a_shell(&home);
    kill("STOP", game);
    // Most shells put the terminal's modes back for themselves.
    window.shows("Stopped").press("stty sane; printf '\\033[2J'; echo is $((6 * 7))\n").shows("is 42");
    window.enter("fg").shows("F1 help").press("x").prompts("halfx");
    window.press("\x03").is_given_back().enter("exit");
}

#[test]
fn ctrl_z_does_not_freeze_a_game_that_has_no_shell() {
    let home = Home::new();
    Window::playing(&home, "play").press("\x1ax").prompts("x");
}

#[test]
fn the_wheels_mode_is_remembered_before_it_is_set_and_put_back_on_every_way_out() {
    let home = Home::new();
    let (mut window, game) = game_under_a_shell(&home);
    window.press("\x1a").is_given_back().shows("Stopped").enter("fg").prompts("half");
    kill("TERM", game);
    let written = window.is_given_back().written();
    let orders: String = written.split("\x1b[?1007").skip(1).map(|rest| &rest[..1]).collect();
    assert!(!orders.is_empty() && orders.replace("shr", "").is_empty(), "{orders}");
    window.enter("exit");
}

#[test]
fn time_and_resizes_go_on_after_bytes_that_make_no_key() {
    let home = Home::new();
    home.run("play tutorial", TUTORIAL_WIN);
    // Keypad 5 in both modes, half a sequence, half a character, and a report that nobody asked for.
    for bytes in [&b"\x1b[E"[..], b"\x1bOE", b"\x1b[1;", b"\xe6", b"\x1b[?1007;1$y"] {
        let mut window = Window::open(game(&home, "replay"));
        window.shows("Replay").press("++++").shows("16x").press(bytes).shows("15/15, the end");
        window
            .resize(100, 30)
            .until("the new width", |screen| text(screen).lines().next().unwrap().chars().count() == 100);
    }
}

#[test]
fn line_mode_drops_escape_sequences() {
    let home = Home::new();
    let mut window = Window::open(game(&home, "play tutorial --plain"));
    window.shows("Player>").press(UP).enter("go A").shows("Penny Room");

    let play = |lines: &str| home.run("play tutorial --seed 1 --no-save", lines).out;
    let keys = [
        UP,
        "\x1bOA",
        "\x1b[1;5D",
        PAGE_UP,
        "\x1b[[A",
        "\x1b[200~",
        "\x1bb",
        "\x1b]11;rgb:0/0/0\x07",
        "\x1bP1$r\x1b\\",
    ];
    for key in keys {
        assert_eq!(play(&format!("{key}\n{key}go{key} A{key}\x1b\n")), play("\ngo A\n"), "{key:?}");
    }
}

#[test]
fn a_terminal_that_reports_no_size_gets_line_mode() {
    let home = Home::new();
    for (arguments, reported) in [("", size(0, 0)), ("play", size(80, 0)), ("play", size(0, 24))] {
        let mut window = Window::open_reporting(game(&home, arguments), reported);
        window.shows("Player>").enter("go A").shows("Response>").shows("Porter's Lodge");
    }
}

#[test]
fn every_screen_survives_any_size() {
    let home = Home::new();
    home.run("play tutorial", TUTORIAL_WIN);
    let screens = [
        ("", "q quit"),
        ("n\r", "Choose a quest"),
        ("c\r", "Try next"),
        ("c\r2", "any quest"),
        ("c\r3", "What kills you"),
        ("c\rv", "Review: "),
        ("d\r", "Today: "),
        ("h\r\r", "table 1 of 1"),
        ("h\r\r\r", "Timeline"),
        ("h\r\rr", "Replay"),
        ("hh\r", "Find all the gold"),
        ("y\r", "Name>"),
        ("n\r\r\r", "F1 help"),
        ("n\r\r\rabandon run\r", "You gave up"),
    ];
    for (keys, landmark) in screens {
        let mut window = Window::open(game(&home, ""));
        window.shows("q quit").press(keys).shows(landmark);
        window.resize(0, 0).resize(20, 5).shows("--plain").resize(300, 90).shows(landmark);
        window.resize(36, 10).until("the smallest frame", |screen| {
            text(screen).lines().nth(7).is_some_and(|row| row.ends_with(['╯', '│']))
        });
        for step in 0..50 {
            window.resize(1 + step * 7 % 90, 1 + step * 5 % 30);
        }
        window.resize(80, 24).shows(landmark).press("\x03");
        assert_eq!(window.exit_code(), 0, "{landmark}");
    }
}

#[test]
fn a_paste_waits_for_enter_and_is_capped() {
    let home = Home::new();
    let mut window = Window::playing(&home, "play tutorial");
    window
        .press("\x1b[200~go A\r\ntake gold\n\x1b[201~")
        .prompts("go A; take gold")
        .shows("turn 0")
        .enter("\n")
        .shows("Inventory 1/5");
    window.press(format!("\x1b[200~{}\x1b[201~", "wait\n".repeat(200_000))).shows("capped at 1,000 characters");
    window.press("\x15").prompts("").shows("turn 1");
}

#[test]
fn a_long_burst_of_keys_does_not_stall() {
    let home = Home::new();
    let mut window = Window::playing(&home, "play tutorial");
    window
        .press("z".repeat(5000))
        .shows("capped at 1,000 characters")
        .press("\x15")
        .enter(&"wait\n".repeat(600))
        .shows("turn 600");
}

#[test]
fn whole_characters_are_edited_and_columns_stay_aligned() {
    let home = Home::new();
    let mut window = Window::playing(&home, "play tutorial");
    window
        .press("洞窟e\u{301}👩\u{200d}🚀!")
        .press(LEFT)
        .press("\x7f\x7f")
        .press(b"\xff\xfe")
        .press("?")
        .prompts("洞窟?!");
    window.until("the cursor after two wide letters", |screen| screen.cursor_position() == (22, 8 + 5));
    window.press("\x05").enter(&"洞窟".repeat(40)).shows("I don't know");
    window.until("a straight border", |screen| (1..21).all(|row| screen.cell(row, 52).unwrap().contents() == "│"));
}

#[test]
fn releases_are_ignored_altgr_types_and_ctrl_h_deletes() {
    let home = Home::new();
    Window::playing(&home, "play").press("\x1b[97;1:3u\x1b[64;7uxy\x08").prompts("@x");
}

#[test]
fn a_log_of_70000_lines_shows_its_end_and_keeps_its_place() {
    let home = Home::new();
    let mut window = Window::playing(&home, "play tutorial --no-save");
    window
        .enter(&"help\n".repeat(4000))
        .enter("frobnicate\nhelp\nhelp\nwait")
        .shows("turn 1")
        .shows("Player> wait")
        .shows("more: PgUp");
    window.press(PAGE_UP).press(PAGE_UP).shows("frobnicate").shows("more: PgDn").shows("F1 help");
    window.resize(120, 30).press("x").prompts("x").shows("frobnicate").shows("more: PgDn");
    window
        .press(ESCAPE)
        .prompts("")
        .enter("wait")
        .until("the end again", |screen| !text(screen).contains("PgDn") && text(screen).contains("turn 2"));
}

#[test]
fn the_wheel_scrolls_the_log_without_capturing_the_mouse() {
    let home = Home::new();
    let mut window = Window::playing(&home, "play tutorial");
    window.enter("help\nhelp\nwait").shows("turn 1").press(UP.repeat(3)).shows("more: PgDn").prompts("");
    assert_eq!(window.look(|screen| screen.mouse_protocol_mode()), vt100::MouseProtocolMode::None);
}

#[test]
fn enter_held_down_or_a_command_typed_ahead_leaves_the_ending_readable() {
    let home = Home::new();
    let mut window = Window::playing(&home, "play");
    window.press(format!("abandon run{}next\rrest\rquaff\r", "\r".repeat(50))).shows("You gave up");
    window.press_in_a_moment("s", "table 1 of 1").press(ESCAPE).shows("Gave up in Counting House");
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_game_sleeps() {
    let home = Home::new();
    let mut window = Window::open(program(&home, "sh", &["-c", "echo $$ > pid; exec \"$GAME\" play"]));
    window.shows("F1 help");
    let status = format!("/proc/{}/status", std::fs::read_to_string(home.path("pid")).unwrap().trim());
    let read = || {
        std::fs::read_to_string(&status)
            .unwrap()
            .lines()
            .filter(|line| line.contains("ctxt") || line.starts_with("State"))
            .collect::<String>()
    };
    eventually("it goes half a second without waking", || {
        let before = read();
        std::thread::sleep(std::time::Duration::from_millis(500));
        before.contains("sleeping") && before == read()
    });
}
