//! What large data folders cost, at the usual size and at ten times that. `cargo bench --bench growth` prints the table.
//!
//! `GAME` names another binary to measure, `ONLY` keeps the trials whose names contain it, and `SCALE` keeps one size.
#![allow(clippy::unwrap_used, missing_docs)]

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use serde_json::Value;
use tempfile::TempDir;

/// A trial is repeated this often, unless it has already taken [`LONG_ENOUGH`] seconds.
const TRIES: usize = 5;
const LONG_ENOUGH: f64 = 3.0;

fn binary() -> String {
    std::env::var("GAME").unwrap_or(env!("CARGO_BIN_EXE_mini-adventure").to_owned())
}

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn game(&self, arguments: &str) -> Command {
        let mut command = Command::new(binary());
        command.args(arguments.split(' ')).env("MINI_ADVENTURE_HOME", self.0.path()).current_dir(self.0.path());
        command
    }

    /// Gives the seconds that it took.
    fn run(&self, arguments: &str, input: &str) -> f64 {
        fs::write(self.path("input"), input).unwrap();
        let (input, start) = (File::open(self.path("input")).unwrap(), Instant::now());
        assert!(self.game(arguments).stdin(input).stdout(Stdio::null()).status().unwrap().success(), "{arguments}");
        start.elapsed().as_secs_f64()
    }

    /// Presses each step's keys on the full screen, and waits for its words. Gives the seconds that the last step took.
    fn screen(&self, arguments: &str, steps: &[(&str, &str)]) -> f64 {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(binary());
        command.args(arguments.split_whitespace());
        command.env("MINI_ADVENTURE_HOME", self.0.path());
        command.env("TERM", "xterm-256color");
        let (mut output, mut keys) = (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let mut screen = vt100::Parser::default();
        let (mut start, mut seconds) = (Instant::now(), 0.0);
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        for (pressed, words) in steps {
            keys.write_all(pressed.as_bytes()).unwrap();
            while !screen.screen().contents().contains(words) {
                let mut bytes = [0; 1 << 14];
                let count = output.read(&mut bytes).unwrap();
                assert!(count > 0, "the game ended before it showed {words}");
                screen.process(&bytes[..count]);
            }
            (start, seconds) = (Instant::now(), start.elapsed().as_secs_f64());
        }
        keys.write_all(b"\x03").unwrap();
        std::io::copy(&mut output, &mut std::io::sink()).unwrap();
        child.wait().unwrap();
        seconds
    }

    fn add_scores(&self, rows: usize, tables: usize) {
        // A row of `rogue`, which is the largest sort.
        let sample = include_str!("../tests/formats/1-challenge/scores.jsonl").lines().next().unwrap();
        let mut row: Value = serde_json::from_str(sample).unwrap();
        row.as_object_mut().unwrap().retain(|key, _| key != "shared" && key != "challenge");
        row["name"] = "tester".into();
        let mut file = BufWriter::new(File::create(self.path("scores.jsonl")).unwrap());
        for nth in 0..rows {
            (row["run"], row["score"]) = (format!("20260101-{nth:08x}").into(), (nth * 7919 % 5000).into());
            row["world"] = format!("maze{}", nth % tables).into();
            writeln!(file, "{row}").unwrap();
        }
    }

    /// Copies of one real run, each with an id of its own.
    fn add_runs(&self, count: usize) {
        self.run("play", "wait");
        let model = fs::read_dir(self.path("runs")).unwrap().next().unwrap().unwrap();
        let (model_id, state) = (model.file_name(), fs::read_to_string(model.path().join("state")).unwrap());
        for id in (1..count).map(|nth| format!("20260202-{nth:08x}")) {
            let folder = self.path("runs").join(&id);
            fs::create_dir(&folder).unwrap();
            for file in ["world.toml", "log.jsonl"] {
                fs::hard_link(model.path().join(file), folder.join(file)).unwrap();
            }
            let json = state[9..].trim_end().replace(model_id.to_str().unwrap(), &id);
            fs::write(folder.join("state"), format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes()))).unwrap();
        }
    }

    /// Runs the game to its end. Gives the seconds, and the peak memory in MB as Linux last reported it.
    fn run_watching_memory(&self, arguments: &str, input: &str) -> String {
        fs::write(self.path("input"), input).unwrap();
        let (input, start) = (File::open(self.path("input")).unwrap(), Instant::now());
        let mut child = self.game(arguments).stdin(input).stdout(Stdio::null()).spawn().unwrap();
        let mut peak = 0.0;
        while child.try_wait().unwrap().is_none() {
            let status = File::open(format!("/proc/{}/status", child.id())).map(BufReader::new);
            let mut lines = status.into_iter().flat_map(|status| status.lines().map_while(Result::ok));
            let kibibytes =
                lines.find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
            peak = kibibytes.map_or(peak, |kibibytes: f64| kibibytes * 1024.0 / 1e6);
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        assert!(child.wait().unwrap().success(), "{arguments}");
        format!("{:.2} s, {peak:.0} MB", start.elapsed().as_secs_f64())
    }
}

fn median(mut once: impl FnMut() -> f64) -> String {
    let mut times = Vec::new();
    while times.len() < TRIES && times.iter().sum::<f64>() < LONG_ENOUGH {
        times.push(once());
    }
    times.sort_by(f64::total_cmp);
    format!("{:.3} s", times[times.len() / 2])
}

/// What was done, and what it cost.
type Figures = Vec<(&'static str, String)>;

fn many_runs(scale: usize) -> Figures {
    let home = Home::new();
    home.add_runs(3000 * scale);
    home.add_scores(30_000 * scale, 10);
    vec![
        ("`resume`", median(|| home.run("resume", ""))),
        ("the title screen", median(|| home.screen("", &[("", "q quit")]))),
        ("`play --daily`", median(|| home.run("play --daily", "abandon run"))),
    ]
}

fn many_tables(scale: usize) -> Figures {
    let home = Home::new();
    home.add_scores(100_000 * scale, 5000 * scale);
    vec![
        ("`scores`", median(|| home.run("scores", ""))),
        ("`scores`, watching its memory", home.run_watching_memory("scores", "")),
        ("`career`", median(|| home.run("career --name tester", ""))),
        ("`career`, watching its memory", home.run_watching_memory("career --name tester", "")),
        ("the career screen", median(|| home.screen("career --name tester", &[("", "Your best")]))),
        ("the list of tables", median(|| home.screen("", &[("", "q quit"), ("h\r", "Enter open")]))),
    ]
}

fn long_run(scale: usize) -> Figures {
    let (home, commands) = (Home::new(), 1_000_000 * scale);
    home.run("play tutorial --seed 1", &"wait\n".repeat(commands));
    let before_the_end = format!("Replay {commands}/");
    let steps = [("", "Replay"), ("\x1b[F", "the end"), ("\x1b[D", before_the_end.as_str())];
    vec![
        ("ending it", home.run_watching_memory("resume", "abandon run")),
        ("`replay --plain`", home.run_watching_memory("replay --plain", "")),
        ("`replay --verify`", home.run_watching_memory("replay --verify", "")),
        ("a step back from the end of its replay", format!("{:.3} s", home.screen("replay", &steps))),
    ]
}

/// A game of each level by a bot that is not the review's own: its first of that many commands, cut off there.
fn reviews(_: usize) -> Figures {
    let deals = [
        ("`classic`", "classic", "reckless", 150),
        ("`rogue`", "classic --level rogue", "lazy", 60),
        ("`contest`", "contest", "timid", 150),
        ("`descent`", "descent", "reckless", 150),
        ("`contest`, `rogue`", "contest --level rogue", "cushion", 30),
        ("`descent`, `rogue`", "descent --level rogue", "swapper", 100),
    ];
    let review = |(name, world, bot, length): (&'static str, &str, &str, usize)| {
        let home = Home::new();
        let game = |seed: u64| {
            let deal = format!("{world} --seed {seed}");
            let watched = home.game(&format!("simulate {deal} --bot {bot} --watch")).output().unwrap().stdout;
            let watched = String::from_utf8(watched).unwrap();
            let lines = watched.lines().filter_map(|line| line.strip_prefix("Player> ")).take(length);
            (deal, lines.map(str::to_owned).collect::<Vec<String>>())
        };
        let (deal, lines) = (1..).map(game).find(|(_, lines)| lines.len() == length).unwrap();
        home.run(&format!("play {deal} --json"), &format!("{}\nabandon run", lines.join("\n")));
        let [words, chart] = ["Review: ", "your chance to win"].map(|words| {
            let _ = fs::remove_dir_all(home.path("cache"));
            home.screen("review", &[("", words)])
        });
        let [whole, again] = [(); 2].map(|()| home.run("review", ""));
        (
            name,
            format!(
                "{} commands: words {words:.2} s, chart {chart:.2} s, whole {whole:.1} s, again {again:.2} s",
                lines.len()
            ),
        )
    };
    deals.map(review).into()
}

fn many_mazes(scale: usize) -> Figures {
    let home = Home::new();
    let maze = home.game("generate --rooms 140 --seed 1").output().unwrap().stdout;
    fs::create_dir(home.path("mazes")).unwrap();
    (0..1000 * scale).for_each(|nth| fs::write(home.path(&format!("mazes/maze{nth}.toml")), &maze).unwrap());
    vec![
        ("the picker", median(|| home.screen("", &[("", "q quit"), ("n\r", "Esc back")]))),
        ("`list`", median(|| home.run("list", ""))),
    ]
}

/// The Lighthouse, with rules that each have the same 100 verbs and 100 words of their own.
fn many_words(scale: usize) -> Figures {
    let word = |nth: usize| String::from_iter(nth.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')));
    let hundred =
        |stem: &str, first: usize| Vec::from_iter((first..first + 100).map(|nth| stem.to_owned() + &word(nth)));
    let mut text = include_str!("../mazes/lighthouse.toml").to_owned();
    for rule in 0..6 * scale {
        let (verbs, words) = (hundred("zv", 0), hundred("zw", 100 * rule));
        let (effect, flag) = (["set", "clear"][rule % 2], rule / 2 % 3);
        text += &format!("[[rule]]\nverbs = {verbs:?}\nwords = {words:?}\n{effect} = \"f{flag}\"\nsays = \"Click.\"\n");
    }
    let home = Home::new();
    fs::write(home.path("words.toml"), text).unwrap();
    vec![
        ("`hint`", median(|| home.run("play words.toml --no-save", "hint"))),
        ("`check`", median(|| home.run("check words.toml", ""))),
    ]
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    type Trial = fn(usize) -> Figures;
    let trials: [(&str, Trial); 6] = [
        ("3,000 unfinished runs and 30,000 scores", many_runs),
        ("100,000 scores in 5,000 tables", many_tables),
        ("1,000 installed mazes of 140 rooms", many_mazes),
        ("6 rules of 100 verbs and 100 words", many_words),
        ("A review", reviews),
        ("A run of 1,000,000 commands", long_run),
    ];
    let only = std::env::var("ONLY").unwrap_or_default();
    let scales = std::env::var("SCALE").map_or(vec![1, 10], |scale| vec![scale.parse().unwrap()]);
    let columns: String = scales.iter().map(|scale| format!(" × {scale} |")).collect();
    println!("| With | Doing |{columns}\n|---|---|{}", "---|".repeat(scales.len()));
    for (name, trial) in trials.into_iter().filter(|(name, _)| name.contains(&only)) {
        let sizes: Vec<Figures> = scales.iter().map(|&scale| trial(scale)).collect();
        for (nth, (doing, _)) in sizes[0].iter().enumerate() {
            let costs: String = sizes.iter().map(|figures| format!(" {} |", figures[nth].1)).collect();
            println!("| {} | {doing} |{costs}", if nth == 0 { name } else { "" });
        }
    }
}
