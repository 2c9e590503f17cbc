//! Disks that fill, that have no locks, and that tell what is synced. `support/faulty_disk.c` makes them so.

use std::fs;
use std::process::Command;

use super::Script;
use crate::support::assert_has;
use crate::support::home::{Home, Live, faulty_disk, output};
use crate::support::quests;
use crate::support::window::{ESCAPE, Window, eventually, game, text};

/// While a file of this name is in the data folder, the disk is full.
const FULL: &str = "full";
/// ENOLCK, ENOSYS and EOPNOTSUPP.
const LOCK_ERRORS: [&str; 3] = ["37", "38", "95"];

fn faulty(home: &Home, arguments: &str) -> Command {
    let mut command = home.command(arguments);
    command.env("LD_PRELOAD", faulty_disk()).env("FULL_WHILE", home.path(FULL));
    command
}

/// The full screen, one turn into a run, with a disk that has just filled.
fn window_on_a_full_disk(home: &Home) -> Window {
    let mut command = game(home, "play tutorial");
    command.env("LD_PRELOAD", faulty_disk());
    command.env("FULL_WHILE", home.path(FULL));
    let mut window = Window::open(command);
    window.shows("F1 help").enter("go A").shows("turn 1");
    home.write(FULL, "");
    window.enter("take gold");
    status_says_not_saved(&mut window, true);
    window
}

#[track_caller]
fn status_says_not_saved(window: &mut Window, wanted: bool) {
    window.until("the status bar", |screen| text(screen).lines().last().unwrap().contains("NOT SAVED") == wanted);
}

fn free_space(home: &Home) {
    fs::remove_file(home.path(FULL)).unwrap();
}

/// Without launching the game, which would finish the job itself.
fn has_a_score(home: &Home) -> bool {
    fs::read_to_string(home.path("scores.jsonl")).is_ok_and(|rows| rows.ends_with('\n'))
}

#[test]
fn an_ending_on_a_full_disk_is_scored_and_verified_when_space_comes_back_after_the_program_has_ended() {
    for (quest, bot) in quests().into_iter().flat_map(|quest| [(quest, "careful"), (quest, "reckless")]) {
        let (script, home) = (Script::new(quest, bot), Home::new());
        let mut game = Live::start(faulty(&home, &script.play));
        let mut replies = Vec::new();
        for (nth, line) in script.lines.iter().enumerate() {
            if nth == script.prelude {
                home.write(FULL, "");
            }
            replies.push(game.send(line));
        }
        drop(game);
        script.check(0, &replies);
        assert_has(replies.last().unwrap()["text"].as_str().unwrap(), "The ending is kept");
        output(faulty(&home, "resume"), "").fails("No space left on device");

        free_space(&home);
        script.is_scored_in(&home);
        assert_has(&home.run("replay --verify", "").out, "is verified");
    }
}

#[test]
fn a_released_run_has_no_reserve_and_its_ending_stands_all_the_same() {
    let home = Home::sample("1-wilds");
    home.write(FULL, "");
    assert_has(&output(faulty(&home, "resume"), "abandon run").out, "The ending is kept");
    free_space(&home);
    assert_eq!((home.runs().len(), &home.scores()[0]["outcome"]), (0, &"abandoned".into()));
}

#[test]
fn the_status_bar_says_so_while_saving_fails_and_saving_catches_up_with_no_key_pressed() {
    let home = Home::new();
    let mut window = window_on_a_full_disk(&home);
    free_space(&home);
    status_says_not_saved(window.shows("Saving works again"), false);
    window.signal("KILL").exit_code();
    assert_eq!(home.run("resume --json", "").objects()[0]["inventory"][0], "gold");
}

#[test]
fn the_ending_screen_tries_again_and_then_shows_the_rank() {
    let home = Home::new();
    let mut window = window_on_a_full_disk(&home);
    status_says_not_saved(window.enter("abandon run").shows("could not be recorded"), true);
    free_space(&home);
    status_says_not_saved(window.shows("The first run in the table").shows("r replay"), false);
    assert_has(&home.run("replay", "").out, "pick up a piece of gold");
}

#[test]
fn an_ending_is_tried_again_after_its_screen_is_left() {
    let home = Home::new();
    let mut window = window_on_a_full_disk(&home);
    status_says_not_saved(
        window.enter("abandon run").shows("You gave up").press(ESCAPE).shows("Daily challenge"),
        true,
    );
    assert!(!window.text().contains("Continue"));
    free_space(&home);
    eventually("the score is recorded", || has_a_score(&home));
}

#[test]
fn a_signal_to_end_tries_once_more() {
    let home = Home::new();
    let mut window = window_on_a_full_disk(&home);
    free_space(&home);
    assert_eq!(window.signal("TERM").exit_code(), 143);
    assert_eq!(home.run("resume --json", "").objects()[0]["inventory"][0], "gold");
}

#[test]
fn a_daily_try_that_cannot_be_saved_is_not_shown() {
    let home = Home::new();
    home.write(FULL, "");
    assert_has(&output(faulty(&home, "play --daily"), "").out, "so this is yesterday's");
}

#[test]
fn with_no_locks_everything_is_kept_and_the_player_is_told_once() {
    for (quest, error) in quests().into_iter().zip(LOCK_ERRORS.into_iter().cycle()) {
        let (script, home) = (Script::new(quest, "reckless"), Home::new());
        let (first, rest) = script.lines.split_at(script.prelude);
        for (arguments, lines) in [(script.play.as_str(), first), ("resume", rest)] {
            let mut command = faulty(&home, arguments);
            command.env("LOCK_ERROR", error);
            let told = output(command, lines.join("\n")).err;
            assert_has(&told, "a second window on this run can't be detected");
            assert_eq!(told.lines().count(), 1, "{told}");
        }
        assert!(has_a_score(&home));
        script.is_scored_in(&home);
    }
}

#[cfg(feature = "online")]
#[test]
fn with_no_locks_a_hub_starts_and_keeps_what_it_is_told() {
    use std::io::{BufRead, BufReader};
    use std::process::{Child, Stdio};

    struct Server(Child);
    impl Drop for Server {
        fn drop(&mut self) {
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }

    let home = Home::new();
    let without_locks = |arguments| {
        let mut command = faulty(&home, arguments);
        command.env("LOCK_ERROR", LOCK_ERRORS[0]);
        command
    };
    let mut command = without_locks("hub --realm realm --listen 127.0.0.1:0");
    command.stdout(Stdio::piped()).stderr(fs::File::create(home.path("told")).unwrap());
    let mut hub = Server(command.spawn().unwrap());
    let mut said = BufReader::new(hub.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let invitation = said.find(|line| line.contains("mini-adventure join")).expect("the hub did not start");
    let url = invitation.split([' ', '`']).find(|word| word.starts_with("http://127.0.0.1:")).unwrap();
    home.run(&format!("join {url}"), "report lamp flickers");

    assert_has(&output(without_locks("hub feedback"), "").out, "flickers");
    home.run(&format!("join {url}"), "report door creaks");
    drop(hub);
    assert_has(&home.run("hub feedback", "").out, "creaks");
    let told = fs::read_to_string(home.path("told")).unwrap();
    assert_eq!(told.matches("a second server on it can't be detected").count(), 1, "{told}");
}

#[test]
fn every_new_name_is_synced_in_its_folder() {
    let home = Home::new();
    let root = home.path("").canonicalize().unwrap();
    let mut command = faulty(&home, "play tutorial --name Wren");
    command.env("TRACE_SYNCS", "1").env("MINI_ADVENTURE_HOME", root.join("new/data"));
    let trace = output(command, "go A\nabandon run").err;
    let calls: Vec<(&str, &str)> = trace.lines().filter_map(|line| line.split_once(' ')).collect();
    let renames: Vec<usize> = (0..calls.len()).filter(|&nth| calls[nth].0 == "rename").collect();
    assert!(renames.len() >= 4, "{trace}");
    for nth in renames {
        let (folder, _) = calls[nth].1.rsplit_once('/').unwrap();
        assert_eq!(calls.get(nth + 1), Some(&("sync", folder)), "{trace}");
    }
    for folder in ["", "/new", "/new/data", "/new/data/runs"] {
        assert_has(&trace, &format!("sync {}{folder}\n", root.display()));
    }
}
