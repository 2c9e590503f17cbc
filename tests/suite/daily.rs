//! The daily challenge: one try, and a deal that stays hidden until that try has ended.

use std::time::{Duration, SystemTime};

use serde_json::Value;

use crate::support::home::Home;
use crate::support::quests;
use crate::support::{assert_has, project};

/// A data folder for a test that will not see the UTC date change.
fn home() -> Home {
    const DAY: u64 = 24 * 60 * 60;
    let left = DAY - SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() % DAY;
    if left < 120 {
        std::thread::sleep(Duration::from_secs(left + 1));
    }
    Home::new()
}

/// As somebody who has played it could tell it.
fn todays_seed(arguments: &str) -> u64 {
    let other = Home::new();
    other.run(&format!("play {arguments} --daily"), "abandon run");
    other.scores()[0]["seed"].as_str().unwrap().parse().unwrap()
}

fn practice(home: &Home) -> Vec<Value> {
    home.scores().iter().map(|row| row["practice"].clone()).collect()
}

#[test]
fn the_deal_is_the_same_for_everyone_and_only_the_first_try_counts() {
    let (home, other) = (home(), Home::new());
    other.run("play --daily --name Another", "abandon run");
    home.run("play --daily", "abandon run");
    assert_has(&home.run("play --daily --name Alias", "abandon run").out, "You have had today's try");
    home.run("play --daily --level hard", "abandon run");
    assert_eq!(practice(&home), [false, true, false]);
    let seed = &other.scores()[0]["seed"];
    assert!(home.scores().iter().map(|row| row["seed"] == *seed).eq([true, true, false]));
    assert_has(&home.run("scores", "").out, "classic, normal, daily");
}

#[test]
fn the_try_is_spent_by_its_first_screen_and_a_second_start_resumes_it() {
    for quest in quests() {
        let (home, play) = (home(), format!("play {quest} --daily"));
        let first_screen = home.open(&format!("{play} --name Wren"));
        home.run(&play, "").fails("open in another window");
        drop(first_screen);
        let tries = home.runs();
        assert_has(&home.run(&play, "quit").out, "Your run is saved");
        assert_has(&home.run(&format!("{play} --name Alias"), "abandon run").out, "Welcome back, Wren");
        let rows = home.scores();
        assert_eq!((tries.len(), rows.len(), rows[0]["run"].as_str()), (1, 1, Some(tries[0].as_str())));
        assert_eq!(practice(&home), [false]);
        assert_has(&home.run("replay --verify", "").out, "is verified");
    }
}

#[test]
fn windows_that_start_at_once_share_one_try() {
    let home = home();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| home.run("play --daily", ""));
        }
    });
    assert_eq!(home.runs().len(), 1);
}

#[test]
fn nothing_shows_the_deal_or_its_seed_until_the_try_has_ended() {
    for quest in quests() {
        let home = home();
        let seed = todays_seed(quest);
        let text = std::fs::read_to_string(project(&format!("mazes/{quest}.toml"))).unwrap();
        home.write("copy.toml", text + "# Edited.\n");
        let peeks = [
            format!("play {quest} --seed {seed}"),
            format!("play {quest} --seed {seed} --no-save"),
            format!("play copy.toml --seed {seed}"),
            format!("simulate {quest} --seed {seed} --watch --turns 3"),
            format!("simulate {quest} --seed {} --games 3 --turns 3", seed.wrapping_sub(2)),
        ];
        peeks.iter().for_each(|peek| home.run(peek, "").fails("hidden until your try has ended"));

        let mut shown = home.run(&format!("play {quest} --daily"), "score\nscores\nsave\nhelp\nquit").out;
        peeks.iter().for_each(|peek| home.run(peek, "").fails("hidden until your try has ended"));
        let id = home.runs().remove(0);
        for arguments in ["resume --list", "resume --list --json", "resume --json", "scores", &format!("replay {id}")] {
            let said = home.run(arguments, "");
            shown.extend([said.out, said.err]);
        }
        assert!(!shown.contains(&seed.to_string()), "{shown}");

        assert_has(&home.run("resume", "abandon run").out, &seed.to_string());
        peeks.iter().for_each(|peek| assert_eq!(home.run(peek, "").code, 0, "{peek}"));
    }
}

#[test]
fn the_seed_is_hidden_on_other_levels_and_with_other_counts() {
    let home = home();
    let seed = todays_seed("classic --level hard");
    home.run("play --daily --level easy", "abandon run");
    for rest in ["--level easy", "--level HARD --potions 1"] {
        home.run(&format!("play --seed {seed} {rest}"), "").fails("hidden until your try has ended");
    }
    assert_eq!(home.run(&format!("play --seed {}", seed.wrapping_add(1)), "").code, 0);
}

#[test]
fn a_world_under_two_names_has_one_try() {
    let home = home();
    let text = std::fs::read_to_string(project("mazes/classic.toml")).unwrap() + "# Mine.\n";
    home.write("one.toml", &text);
    home.write("other.toml", &text);
    home.run("play one.toml --daily", "");
    assert_has(&home.run("play other.toml --daily", "abandon run").out, "Welcome back");
    home.run("play other.toml --daily", "abandon run");
    assert_eq!(practice(&home), [false, true]);
}

#[test]
fn no_save_plays_yesterdays_deal_and_says_so() {
    for quest in quests() {
        let (home, play) = (home(), format!("play {quest} --daily"));
        let rehearsal = home.run(&format!("{play} --no-save"), "abandon run").out;
        assert_has(&rehearsal, "so this is yesterday's");
        assert_has(&rehearsal, "with seed");
        assert!(!rehearsal.contains(&todays_seed(quest).to_string()) && home.files().is_empty());
        assert_has(&home.run(&play, "").out, "only this first try counts");
        assert_eq!(home.run(&format!("{play} --no-save"), "abandon run").out, rehearsal);
    }
}

#[test]
fn a_try_that_is_open_past_midnight_stays_hidden() {
    let home = home();
    let rehearsal = home.run("play --daily --no-save", "abandon run").out;
    let between = |start: &str, end: char| rehearsal.split_once(start).unwrap().1.split(end).next().unwrap();
    let (yesterday, seed) = (between("yesterday's (", ')'), between("with seed ", '.'));

    // Today's try is made into one that was begun yesterday.
    home.run("play --daily", "");
    let (old, new) = (home.runs().remove(0), format!("{}-00000000", yesterday.replace('-', "")));
    std::fs::rename(home.path(&format!("runs/{old}")), home.path(&format!("runs/{new}"))).unwrap();
    let state = format!("runs/{new}/state");
    let mut record: Value = serde_json::from_slice(&home.files()[&state][9..]).unwrap();
    let header = &mut record["header"];
    (header["id"], header["daily"], header["setup"]["seed"]) = (new.into(), yesterday.into(), seed.into());
    home.write(&state, format!("{:08x} {record}\n", crc32fast::hash(record.to_string().as_bytes())));

    home.run(&format!("play --seed {seed}"), "").fails("hidden until your try has ended");
    let rehearsal = home.run("play --daily --no-save", "abandon run").out;
    assert!(rehearsal.contains("an earlier day's") && !rehearsal.contains(seed), "{rehearsal}");
}

#[test]
fn there_is_one_daily_and_a_friends_challenge_does_not_show_it() {
    let (home, friend) = (home(), Home::new());
    friend.run("daily --name Moss", "abandon run");
    let row = friend.scores().remove(0);
    assert_eq!(
        serde_json::json!([row["level"], row["grade"], row["practice"]]),
        serde_json::json!(["rogue", 1, false])
    );
    home.write("run.txt", friend.run("share", "").out);
    home.run("challenge run.txt", "").fails("hidden until your try has ended");
    home.run("daily", "");
    home.run("challenge run.txt --no-save", "").fails("hidden until your try has ended");
    assert!(home.scores().is_empty() && home.json("career daily")["played"] == false);

    home.run(&format!("play {} --level rogue --daily", row["world"].as_str().unwrap()), "abandon run");
    assert_eq!((&home.scores()[0]["seed"], &home.json("career daily")["streak"]), (&row["seed"], &1.into()));
    assert_has(&home.run("challenge run.txt", "").out, "Moss's challenge is true");
    assert_has(&home.run("daily --name Alias", "").out, "You have had today's try");
}
