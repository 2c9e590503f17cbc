//! Kills, damaged files and disks that refuse, in every quest.

use std::time::Duration;

use serde_json::Value;

use crate::support::assert_has;
use crate::support::home::{Home, output};
use crate::support::quests;

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod faulty_disk;

/// A bot's whole game, and the replies to it when nothing goes wrong.
struct Script {
    play: String,
    lines: Vec<String>,
    replies: Vec<Value>,
    /// How many lines it takes for something to happen, and so for there to be a save.
    prelude: usize,
}

impl Script {
    fn new(quest: &str, bot: &str) -> Self {
        let (home, play) = (Home::new(), format!("play {quest} --seed 2"));
        let watched = home.run(&format!("simulate {quest} --seed 2 --bot {bot} --watch"), "").out;
        let lines: Vec<String> =
            watched.lines().filter_map(|line| Some(line.strip_prefix("Player> ")?.to_owned())).collect();
        let replies = home.run(&format!("{play} --json"), lines.join("\n")).objects().split_off(1);
        assert!(replies.len() == lines.len() && !replies[lines.len() - 1]["outcome"].is_null());
        Self { play, prelude: 1 + replies.iter().position(|reply| reply["turn"] != 0).unwrap(), lines, replies }
    }

    fn begun(&self) -> Home {
        let home = Home::new();
        home.run(&self.play, self.lines[..self.prelude].join("\n"));
        home
    }

    fn rest(&self) -> &[String] {
        &self.lines[self.prelude..]
    }

    /// The run is over, and has exactly one row, with the figures that the player was shown.
    #[track_caller]
    fn is_scored_in(&self, home: &Home) {
        assert!(home.runs().is_empty(), "{}", self.play);
        let (rows, last) = (home.scores(), self.replies.last().unwrap());
        assert_eq!(rows.len(), 1, "{}", self.play);
        let row = &rows[0];
        assert_eq!([&row["outcome"], &row["score"], &row["turns"]], [&last["outcome"], &last["score"], &last["turn"]]);
        let id = row["run"].as_str().unwrap();
        assert!(home.path(&format!("morgue/{id}.txt")).is_file() && !home.path(&format!("runs/{id}")).exists());
    }

    /// An ending names its run, so its words are left out.
    #[track_caller]
    fn check(&self, from: usize, replies: &[Value]) {
        for (reply, wanted) in replies.iter().zip(&self.replies[from..]) {
            let facts =
                |reply: &Value| ["outcome", "score", "turn", "status", "here"].map(|field| reply[field].clone());
            assert_eq!(facts(reply), facts(wanted), "{}", self.play);
            assert!(reply == wanted || !reply["outcome"].is_null(), "{}: {reply}", self.play);
        }
    }
}

fn state_file(home: &Home) -> String {
    format!("runs/{}/state", home.runs()[0])
}

/// How many lines the save has taken in.
fn lines_saved(home: &Home) -> usize {
    let state = std::fs::read_to_string(home.path(&state_file(home))).unwrap();
    let last = state.lines().rev().find_map(|line| serde_json::from_str::<Value>(line.get(9..)?).ok()).unwrap();
    last["entries"].as_u64().unwrap() as usize - 1
}

/// Each kill comes a random time after a few lines are sent. Most games are short, so that many endings are cut.
fn survives_200_kills(quest: &str) {
    let scripts = [Script::new(quest, "reckless"), Script::new(quest, "careful")];
    let mut dice =
        std::iter::successors(Some(1_u64), |roll| Some(roll.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1)))
            .map(|roll| (roll >> 33) as usize);
    let (mut kills, mut endings) = (0, 0);
    while kills < 200 {
        let script = &scripts[usize::from(endings % 4 == 1)];
        let (home, mut saved, mut in_vain) = (script.begun(), script.prelude, 0);
        loop {
            let burst = (1 + dice.next().unwrap() % (3 + script.lines.len() / 5)).min(script.lines.len() - saved);
            let mut game = home.open("resume");
            script.lines[saved..saved + burst].iter().for_each(|line| game.write(line));
            // The waits grow while no line gets through, so that a slow one is passed in the end.
            std::thread::sleep(Duration::from_micros(1 << (dice.next().unwrap() % 15 + in_vain / 8)));
            let shown = game.kill();
            script.check(saved, &shown);
            kills += 1;
            if home.runs().is_empty() {
                break;
            }
            let now = lines_saved(&home);
            assert!(
                (saved + shown.len()..=saved + burst).contains(&now) && now < script.lines.len(),
                "{quest}: a shown turn was lost"
            );
            (in_vain, saved) = (if now == saved { in_vain + 1 } else { 0 }, now);
        }
        let (scores, last) = (home.scores(), &script.replies[script.lines.len() - 1]);
        assert!(
            scores.len() == 1 && scores[0]["score"] == last["score"] && scores[0]["outcome"] == last["outcome"],
            "{quest}: {scores:?}"
        );
        assert_eq!(home.run("replay --verify", "").code, 0, "{quest}");
        endings += 1;
    }
}

#[test]
fn every_quest_survives_200_kills() {
    std::thread::scope(|scope| {
        for quest in quests() {
            scope.spawn(move || survives_200_kills(quest));
        }
    });
}

/// Every length and every byte is tried beside the reader. This tries some of each through the program.
#[test]
fn a_cut_or_changed_file_of_a_run_is_named_and_left_alone() {
    for quest in quests() {
        let home = Script::new(quest, "careful").begun();
        let state = state_file(&home);
        for path in [state.replace("state", "world.toml"), state] {
            let whole = home.files()[&path].clone();
            for at in (0..6).map(|sixth| whole.len() * sixth / 6) {
                let mut changed = whole.clone();
                changed[at] ^= 1;
                for damaged in [&whole[..at], &changed] {
                    home.write(&path, damaged);
                    home.run("resume", "").fails("has been left alone");
                    assert_eq!(home.files()[&path], damaged);
                }
            }
            home.write(&path, whole);
        }
        assert_has(&home.run("resume", "").out, "Welcome back");
    }
}

/// A limit on the size of files stands in for a full disk: a write is cut short, and then every write fails.
#[cfg(unix)]
#[test]
fn when_the_disk_fills_play_goes_on_and_what_was_saved_stays_sound() {
    for quest in quests() {
        let script = Script::new(quest, "careful");
        for blocks in [0, 3, 9, 24] {
            let (home, rest) = (script.begun(), &script.lines[script.prelude..script.lines.len() - 1]);
            let played = output(home.limited(&format!("-f {blocks}"), "resume --json"), rest.join("\n"));
            assert_has(&played.err, "Can't save in");
            assert_eq!(played.objects().len(), rest.len() + 1);
            script.check(script.prelude, &played.objects()[1..]);
            let saved = lines_saved(&home);
            script.check(saved, &home.run("resume --json", script.lines[saved..].join("\n")).objects()[1..]);
            assert_eq!((home.scores().len(), home.run("replay --verify", "").code), (1, 0), "{quest}");
        }
    }
}

#[test]
fn with_a_folder_that_cannot_be_written_the_whole_game_is_played_and_the_player_is_told() {
    for quest in quests() {
        let (script, home) = (Script::new(quest, "careful"), Home::new());
        home.write("file", "");
        let mut command = home.command(&format!("{} --json", script.play));
        command.env("MINI_ADVENTURE_HOME", home.path("file/data"));
        let played = output(command, script.lines.join("\n"));
        script.check(0, &played.objects()[1..]);
        assert_has(played.objects()[script.lines.len()]["text"].as_str().unwrap(), "could not be recorded");
    }
}

/// With no room at all only the figures are kept; with a little, the cause too; with enough, the whole run.
#[cfg(unix)]
#[test]
fn an_ending_past_a_file_size_limit_stands_and_is_scored() {
    for (quest, bot) in quests().into_iter().flat_map(|quest| [(quest, "careful"), (quest, "reckless")]) {
        let script = Script::new(quest, bot);
        let unhindered = script.begun();
        unhindered.run("resume", script.rest().join("\n"));
        for blocks in [0, 1, 9] {
            let home = script.begun();
            let id = home.runs().remove(0);
            let limit = format!("-f {blocks}");
            let played = output(home.limited(&limit, "resume --json"), script.rest().join("\n"));
            script.check(script.prelude, &played.objects()[1..]);
            output(home.limited(&limit, "resume"), "").fails("no run to resume");
            assert_eq!(output(home.limited(&limit, &format!("resume {id}")), "").code, 1);

            script.is_scored_in(&home);
            assert!(blocks == 0 || home.scores()[0]["cause"] == unhindered.scores()[0]["cause"]);
            let verdict = home.run("replay --verify", "").out;
            assert!(verdict.contains("is verified") || verdict.contains("can't be verified"), "{verdict}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_run_whose_files_are_removed_or_replaced_is_written_again() {
    let losses: [fn(&Home, &str); 5] = [
        |home, _| std::fs::remove_dir_all(home.path("data")).unwrap(),
        |home, _| std::fs::rename(home.path("data"), home.path("moved")).unwrap(),
        |home, run| std::fs::remove_file(home.path(&format!("{run}/world.toml"))).unwrap(),
        |home, run| std::fs::remove_file(home.path(&format!("{run}/log.jsonl"))).unwrap(),
        |home, _| {
            let copy = home.files();
            std::fs::remove_dir_all(home.path("data")).unwrap();
            copy.iter().for_each(|(path, bytes)| home.write(path, bytes));
        },
    ];
    for quest in quests() {
        let script = Script::new(quest, "reckless");
        for (lose, last_line) in losses.into_iter().zip(["quit", "save"].into_iter().cycle()) {
            let home = Home::new();
            let in_data = |arguments: &str| {
                let mut command = home.command(arguments);
                command.env("MINI_ADVENTURE_HOME", home.path("data"));
                command
            };
            let mut game = crate::support::home::Live::start(in_data(&script.play));
            script.lines[..script.prelude].iter().for_each(|line| drop(game.send(line)));
            let state = home.files().into_keys().find(|path| path.ends_with("/state")).unwrap();
            lose(&home, state.trim_end_matches("/state"));
            assert_has(game.send(last_line)["text"].as_str().unwrap(), "is saved");
            drop(game);
            script.check(script.prelude, &output(in_data("resume --json"), script.rest().join("\n")).objects()[1..]);
            assert_has(&output(in_data("replay --verify"), "").out, "is verified");
        }
    }
}
