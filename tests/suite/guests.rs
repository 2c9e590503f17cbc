//! Guests, run as sshd runs a forced command: with what they asked for in `SSH_ORIGINAL_COMMAND`.

use std::io::Read;
use std::process::{Command, Stdio};

use portable_pty::{PtySize, native_pty_system};
use serde_json::{Value, json};

use crate::support::assert_has;
use crate::support::home::{BINARY, Home, Output, TUTORIAL_WIN, output};
use crate::support::window::{ESCAPE, Window, eventually, game, program, size};

fn command(home: &Home, name: &str, asked: &str) -> Command {
    let mut command = home.command("guest --");
    command.arg(name).env("SSH_ORIGINAL_COMMAND", asked);
    command
}

/// Leaves the first game, and types these lines at the menu.
fn at_the_menu(home: &Home, name: &str, lines: &str) -> Output {
    let output = output(command(home, name, "plain"), format!("quit\n{lines}"));
    Output { out: output.out.split_once("Menu> ").unwrap().1.to_owned(), ..output }
}

/// The last JSON value that a subcommand printed.
fn json_of(home: &Home, name: &str, line: &str) -> Value {
    serde_json::from_str(at_the_menu(home, name, &format!("{line} --json")).out.lines().next().unwrap()).unwrap()
}

/// In `classic` on `easy`, after one move.
fn playing(home: &Home, name: &str) -> Window {
    let mut window = Window::open(game(home, &format!("guest {name}")));
    window.shows("New game").press("n\r").shows("Choose a quest").press("\r").shows("choose a level").press("\r");
    window.shows("F1 help").enter("go A").shows("turn 1");
    window
}

fn own_file(home: &Home, ending: &str) -> String {
    home.files().into_keys().find(|path| path.starts_with("guests/players/") && path.ends_with(ending)).unwrap()
}

#[test]
fn each_guest_has_their_own_runs_and_career_on_shared_tables() {
    let home = Home::new();
    at_the_menu(&home, "one", &format!("play tutorial\n{TUTORIAL_WIN}play contest\nexplore\nquit"));
    let other = at_the_menu(&home, "two", "resume\nreplay\nplay tutorial --name one\nplay tutorial\nwait\nabandon run");
    ["no run to resume", "no finished run yet", "always play as two"]
        .iter()
        .for_each(|words| assert_has(&other.err, words));
    assert_has(&other.out, "2nd of 2");
    let rows = json_of(&home, "two", "scores");
    assert_eq!([&rows[0]["name"], &rows[1]["name"]], ["one", "two"]);
    assert_eq!([&json_of(&home, "one", "career")["wins"], &json_of(&home, "two", "career")["wins"]], [1, 0]);
    assert!(rows.as_array().unwrap().iter().any(|row| row["seed"].as_str().unwrap().len() > 12));
    assert_eq!(json_of(&home, "ONE", "career")["runs"], 0);
    let run = rows[0]["run"].as_str().unwrap();
    assert_has(&at_the_menu(&home, "two", &format!("mini-adventure replay {run}")).out, "you have won");
    let open = json_of(&home, "one", "resume --list")[0]["run"].as_str().unwrap().to_owned();
    let tries = at_the_menu(&home, "two", &format!("resume {open}\nreplay {open}\nstory {open}\nplay --again {open}"));
    assert_eq!(tries.err.matches("error: there is no").count(), 4, "{}", tries.err);
    assert_has(&output(command(&home, "one", "plain"), "").out, "Welcome back, one. The Contest");
    assert!(home.scores().is_empty() && home.files().keys().all(|path| path.starts_with("guests/")));
}

#[test]
fn a_guest_reaches_no_other_command_and_no_file() {
    let home = Home::new();
    for asked in
        ["sh", "touch made", "plain; touch made", "plain --json", "$(touch made)", "hub", "internal-sftp", "\u{1b}[2J"]
    {
        let refused = output(command(&home, "one", asked), "");
        refused.fails("was not run");
        assert!(!refused.err.contains('\u{1b}') && home.files().is_empty());
    }
    let maze = home.run("generate", "").out;
    home.write("private.toml", &maze);
    home.write("mazes/installed.toml", &maze);
    let path = home.path("private.toml").display().to_string();
    let lines = format!("play private.toml\nplay {path}\nscores {path}\nplay ../mazes/installed.toml");
    assert_eq!(at_the_menu(&home, "one", &lines).err.matches("there is no world called").count(), 4);
    let others =
        "check private.toml\nchallenge private.toml\nhub\njoin 127.0.0.1:1\nguest two\nsimulate classic\ngenerate";
    assert_eq!(at_the_menu(&home, "one", others).out.matches("is not on the menu").count(), 7);
    let listed = at_the_menu(&home, "one", "list\nplay installed\nquit").out;
    assert!(listed.contains("installed: ") && listed.contains("Response> ") && !listed.contains("mazes"), "{listed}");
}

#[test]
fn no_name_leads_out_of_the_folder_or_into_anothers() {
    let home = Home::new();
    let names = ["../../../out", "/", "..", "a/b", "ab", "AB", "-x", "\u{1b}[2Jé", &"語".repeat(40)];
    for name in names {
        let played = output(command(&home, name, "plain"), "go A");
        assert!(played.code == 0 && !played.out.contains("Welcome back"), "{name}: {}", played.err);
    }
    let states = home.files().into_keys().filter(|path| path.ends_with("/state"));
    assert_eq!(
        states.filter(|path| path.starts_with("guests/players/") && path.split('/').count() == 6).count(),
        names.len()
    );
    output(command(&home, " ", "plain"), "").fails("from 1 to 40");
}

#[test]
fn the_daily_is_the_servers_own_and_is_hidden_until_ones_own_try_has_ended() {
    let (home, other_server) = (Home::new(), Home::new());
    let daily = "daily\nkit 1\nabandon run\n";
    at_the_menu(&home, "one", &format!("{daily}play --again\nkit 1\nabandon run"));
    at_the_menu(&other_server, "one", daily);
    home.run("daily", "kit 1\nabandon run");
    let rows = json_of(&home, "one", "scores");
    let seed = rows[0]["seed"].as_str().unwrap();
    assert!(json_of(&other_server, "one", "scores")[0]["seed"] != seed && home.scores()[0]["seed"] != seed);
    let peeks = |run: &Value| {
        ["replay", "review", "story", "share", "play --again"].map(|it| format!("{it} {}\n", run.as_str().unwrap()))
    };
    let peeks = [peeks(&rows[0]["run"]), peeks(&rows[1]["run"])].concat().concat() + &format!("play --seed {seed}\n");
    let looks = "scores --json\ncareer history --everyone --json\ncareer tables --json\n";
    for before in ["", "daily\nquit\n"] {
        let seen = at_the_menu(&home, "two", &format!("{before}{looks}{peeks}"));
        assert_eq!(seen.err.matches("hidden until your own try has ended").count(), 11, "{}", seen.err);
        assert!(!seen.out.contains(seed) && seen.out.contains("\"seed\":\"hidden\""), "{}", seen.out);
    }
    assert_has(&at_the_menu(&home, "two", "play tutorial --daily").err, "one challenge a day");
    let after = at_the_menu(&home, "two", &format!("{daily}{daily}story {}", rows[0]["run"].as_str().unwrap()));
    assert!(
        after.out.contains("so this one is practice") && after.out.contains("one in ") && after.err.is_empty(),
        "{}",
        after.err
    );
    let rows = json_of(&home, "two", "scores --daily");
    assert_eq!([&rows[0]["seed"], &rows[1]["seed"], &rows[2]], [&json!(seed), &json!(seed), &Value::Null]);
}

#[test]
fn a_game_is_watched_live_to_its_end_and_watching_changes_no_file() {
    let home = Home::new();
    assert_has(&home.run("watch", "").out, "nobody to watch");
    let mut player = playing(&home, "one");
    assert_has(&home.run("watch", "").out, "one: classic, easy: turn 1, in Porter's Lodge");
    home.run("watch two", "").fails("you can watch one");
    let before = home.files();
    let mut operator = Window::open(game(&home, "watch ONE"));
    operator.shows("Player> go A").enter("go B\nabandon run").shows("turn 1");
    assert_eq!(home.files(), before);
    let mut friend = Window::open(game(&home, "guest two"));
    friend.shows("one is playing").press("w\r").shows("turn 1, in Porter's").press("\r").shows("Watching one");
    player.enter("* <b>mind the step</b>\nwait");
    friend.shows("<b>mind the step</b>").shows("turn 2");
    let mut watcher = command(&home, "three", "watch one").stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
    watcher.stdout.as_mut().unwrap().read_exact(&mut [0; 200]).unwrap();
    player.enter("abandon run").shows("You gave up");
    friend.shows("after 2 turns");
    player.press("\x03").exit_code();
    operator.shows("one has logged out");
    let heard = String::from_utf8(watcher.wait_with_output().unwrap().stdout).unwrap();
    assert!(heard.contains("Player> abandon run") && heard.ends_with("one has logged out.\n"), "{heard}");
    friend.press(ESCAPE).shows("Watch a game");
}

#[test]
fn a_ranked_daily_is_watched_only_by_someone_who_has_played_it() {
    let home = Home::new();
    at_the_menu(&home, "tried", "daily\nabandon run");
    let mut player = Window::open(game(&home, "guest one"));
    player
        .shows("Daily challenge")
        .press("d\r")
        .shows("Today:")
        .press("\r")
        .shows("Player>")
        .enter("* a spoiler")
        .shows("Noted");
    let watch = |arguments: &str| {
        let mut command = game(&home, arguments);
        command.env("SSH_ORIGINAL_COMMAND", "watch one");
        Window::open(command)
    };
    for arguments in ["guest untried", "watch one"] {
        assert!(!watch(arguments).shows("is playing the daily challenge").written().contains("spoiler"));
    }
    assert_has(&output(command(&home, "untried", "watch"), "").out, "one: the daily challenge, hidden");
    watch("guest tried").shows("a spoiler");
}

#[test]
fn a_new_login_goes_on_at_once_whether_the_old_one_is_alive_stuck_or_dropped() {
    let home = Home::new();
    let log_in = |turn: u32| {
        let mut window = Window::open(game(&home, "guest one"));
        window
            .shows("Welcome back, one")
            .shows(&format!("· turn {turn} "))
            .enter("wait")
            .shows(&format!("· turn {} ", turn + 1));
        window
    };
    let mut first = playing(&home, "one");
    let mut second = log_in(1);
    first.is_given_back().shows("You have logged in again");
    second.signal("STOP");
    let mut third = log_in(2);
    second.exit_code();
    third.signal("HUP").exit_code();
    assert_eq!(log_in(3).enter("quit").shows("will be waiting").exit_code(), 0);
    Window::open(game(&home, "guest one")).shows("Continue").shows("Mini Adventure, for one");
}

/// Nothing reads this terminal, so the game blocks in the middle of a frame.
#[test]
fn a_login_whose_connection_takes_no_output_is_replaced_too() {
    let home = Home::new();
    output(command(&home, "one", "plain"), "go A");
    let pair = native_pty_system().openpty(PtySize { rows: 200, cols: 500, ..PtySize::default() }).unwrap();
    let mut hung = pair.slave.spawn_command(game(&home, "guest one")).unwrap();
    eventually("it has the seat", || home.run("watch", "").out.contains("one: "));
    Window::open(game(&home, "guest one")).shows("Welcome back, one");
    hung.wait().unwrap();
}

#[test]
fn a_guest_cannot_suspend_even_under_a_shell() {
    let home = Home::new();
    for asked in ["", "plain"] {
        output(command(&home, "one", "plain"), "wait");
        let mut shell = program(&home, "sh", &["-mc", &format!("'{BINARY}' guest one; echo stopped")]);
        shell.env("SSH_ORIGINAL_COMMAND", asked);
        let mut window = Window::open(shell);
        window.shows("Welcome back").press("\x1a").enter("help undo").shows("What is done");
        assert!(!window.written().contains("stopped"));
    }
}

#[test]
fn each_limit_has_a_message_and_loses_nothing() {
    let home = Home::new();
    let many = at_the_menu(&home, "hoarder", &"play\nwait\nquit\n".repeat(11));
    assert_eq!(many.err.matches("keeps 10 unfinished runs").count(), 1, "{}", many.err);

    for (name, line) in [("talker", "i".to_owned()), ("reader", "help. ".repeat(10))] {
        let lines = format!("wait\n{}quit\nresume\nwait\nabandon run", format!("{line}\n").repeat(10_010));
        assert!(output(command(&home, name, "plain"), lines).out.matches("It can go no further").count() > 10);
        let row = &json_of(&home, name, &format!("scores --name {name}"))[0];
        let log = home.path(&format!("guests/runs/finished/{}/log.jsonl", row["run"].as_str().unwrap()));
        assert!(row["turns"] == 1 && log.metadata().unwrap().len() < 9 << 20, "{row}");
    }

    let row = json_of(&home, "talker", "scores --name talker")[0].clone();
    let folder = format!("guests/runs/finished/{}", row["run"].as_str().unwrap());
    std::fs::File::create(home.path(&format!("{folder}/large"))).unwrap().set_len(101 << 20).unwrap();
    assert_has(&output(command(&home, "talker", "plain"), "").out, "your oldest run has only a score now");
    assert!(!home.path(&folder).exists() && json_of(&home, "talker", "scores --name talker")[0] == row);
    home.write("guests/scores.jsonl", format!("{row}\n").repeat(200));
    assert_has(&output(command(&home, "talker", "plain"), "").err, "200 runs in 24 hours");

    Window::open(game(&home, "guest idler --idle 1")).shows("no key for 1 second").is_given_back();
    Window::open_reporting(game(&home, "guest giant"), size(60_000, 60_000)).shows("up to 500 by 200");
}

#[test]
fn logins_reviews_and_processor_time_are_counted_by_the_hour() {
    let home = Home::new();
    at_the_menu(&home, "one", "play\nwait\nabandon run");
    let file = own_file(&home, "usage.json");
    let with = |field: &str, used: u64, hours_ago: i64, lines: &str| {
        let hour =
            |home: &Home| serde_json::from_slice::<Value>(&home.files()[&file]).unwrap()["hour"].as_i64().unwrap();
        // Tried again if the hour turns meanwhile.
        loop {
            output(command(&home, "one", "watch"), "");
            let then = hour(&home);
            home.write(&file, json!({ "hour": then - hours_ago, field: used }).to_string());
            let said = output(command(&home, "one", "plain"), lines);
            if hour(&home) == then {
                return said.err + &said.out;
            }
        }
    };
    assert_has(&with("logins", 120, 0, ""), "120 logins an hour");
    assert_has(&with("logins", 120, 1, ""), "Menu> ");
    assert_has(&with("reviews", 30, 0, "quit\nreview"), "30 new reviews an hour");
    assert_has(&with("processor_ms", 300_001, 0, ""), "5 minutes of its processor");
    // Time that is used during a login is counted too.
    assert_has(
        &with("processor_ms", 299_999, 0, &format!("quit\nplay --no-save\n{}", "xq zv. kj\n".repeat(1_000_000))),
        "Everything is saved",
    );
}

/// `tests/formats/1-guests` is a server's data folder with two guests, one of them cut off in a run. It must never be rewritten.
#[test]
fn a_folder_of_guests_in_format_1_opens_whole() {
    let home = Home::sample("1-guests");
    let rows = json_of(&home, "second", "scores");
    assert_eq!([&rows[0]["name"], &rows[1]["name"]], ["first", "second"]);
    assert_has(&at_the_menu(&home, "first", "replay --verify").out, "is verified");
    Window::open(game(&home, "guest first")).shows("Welcome back, first");
}
