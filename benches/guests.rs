//! A hundred guests at once, each in a real pseudo-terminal. `cargo bench --bench guests` prints the table.
//!
//! Each plays three games of one quest by `hint` and `yes`, at about two commands a second, and gives up any that is
//! long. The players run in this process, on the same cores as their games. Only Linux tells a process's memory.
#![allow(clippy::unwrap_used, missing_docs)]

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::Barrier;
use std::sync::mpsc::{self, Receiver};
use std::thread::sleep;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use serde_json::Value;

const GUESTS: usize = 100;
const GAMES: usize = 3;
const COMMANDS: usize = 40;
/// Each with its row in the list of worlds.
const QUESTS: [(&str, usize); 6] =
    [("classic", 0), ("contest", 5), ("descent", 6), ("wilds", 7), ("realm", 8), ("tour", 9)];
const ENDING: &str = ", and scored ";

struct Guest {
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    screen: vt100::Parser,
    process: u32,
}

#[derive(Default)]
struct Findings {
    replies: Vec<Duration>,
    /// As its ending showed each.
    scores: Vec<i64>,
    most_kib: u64,
}

impl Guest {
    fn until(&mut self, holds: impl Fn(&str) -> bool) -> String {
        loop {
            let text = self.screen.screen().contents();
            if holds(&text) {
                return text;
            }
            let bytes =
                self.output.recv_timeout(Duration::from_secs(60)).unwrap_or_else(|_| panic!("stuck at:\n{text}"));
            self.screen.process(&bytes);
        }
    }

    fn press(&mut self, keys: &str, holds: impl Fn(&str) -> bool) -> String {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self.until(holds)
    }

    /// From Enter until the screen has an empty prompt again, or an ending.
    fn command(&mut self, line: &str) -> (Duration, String) {
        let prompt = |text: &str| text.lines().nth(22).unwrap_or_default().trim_end().to_owned();
        self.press(line, |text| prompt(text).starts_with(&format!("Player> {line}")));
        let began = Instant::now();
        let text =
            self.press("\r", |text| prompt(text) == "Player>" || text.contains(ENDING) && text.contains("q quit"));
        (began.elapsed(), text)
    }

    fn private_kib(&self) -> u64 {
        let rollup = std::fs::read_to_string(format!("/proc/{}/smaps_rollup", self.process)).unwrap_or_default();
        let private = rollup.lines().filter(|line| line.starts_with("Private_"));
        private.map(|line| line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()).sum()
    }

    fn begin(&mut self, row: usize) {
        self.until(|text| text.contains("New game") && text.contains("Up/Down"));
        self.press("n\r", |text| text.contains("Choose a quest"));
        for _ in 0..row {
            self.keys.write_all(b"j").unwrap();
        }
        let mut text =
            self.press("\r", |text| text.contains("Player>") || text.contains(" a level") || text.contains(" a grade"));
        while !text.contains("Player>") {
            let was = text.contains(" a grade");
            text = self.press("\r", |text| text.contains("Player>") || (!was && text.contains(" a grade")));
        }
    }
}

fn play(home: &Path, nth: usize, all_done: &Barrier) -> Findings {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_mini-adventure"));
    command.args(["guest", &format!("guest {nth}")]);
    command.env("MINI_ADVENTURE_HOME", home);
    command.env("TERM", "xterm");
    command.env("LANG", "C.UTF-8");
    sleep(Duration::from_millis(100 * nth as u64));
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
    std::thread::spawn(move || {
        let mut bytes = [0; 1 << 14];
        while let Ok(count @ 1..) = reader.read(&mut bytes) {
            let _ = sender.send(bytes[..count].to_vec());
        }
    });
    let screen = vt100::Parser::new(NonZeroU16::new(24).unwrap(), NonZeroU16::new(80).unwrap(), 0);
    let mut guest =
        Guest { keys: pair.master.take_writer().unwrap(), output, screen, process: child.process_id().unwrap() };
    let mut findings = Findings::default();
    for _ in 0..GAMES {
        guest.begin(QUESTS[nth % QUESTS.len()].1);
        for (count, line) in ["hint", "yes"].into_iter().cycle().take(COMMANDS).chain(["abandon run"]).enumerate() {
            sleep(Duration::from_millis(250 + (nth as u64 * 37 + count as u64 * 101) % 500));
            let (time, text) = guest.command(line);
            findings.replies.push(time);
            findings.most_kib = findings.most_kib.max(if count % 8 == 0 { guest.private_kib() } else { 0 });
            if let Some((_, score)) = text.split_once(ENDING) {
                findings.scores.push(score.split(' ').next().unwrap().parse().unwrap());
                break;
            }
        }
        // Par is worked out while the ending is read.
        for _ in 0..10 {
            sleep(Duration::from_millis(300));
            findings.most_kib = findings.most_kib.max(guest.private_kib());
        }
        guest.keys.write_all(b"\r").unwrap();
    }
    guest.press("", |text| text.contains("New game"));
    // A guest who was left alone would have all of the program's code counted as private.
    all_done.wait();
    guest.keys.write_all(b"q").unwrap();
    assert!(child.wait().unwrap().success());
    findings
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let home = tempfile::TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (home, all_done) = (home.path(), &Barrier::new(GUESTS));
    let all: Vec<Findings> = std::thread::scope(|scope| {
        let guests: Vec<_> = (0..GUESTS).map(|nth| scope.spawn(move || play(home, nth, all_done))).collect();
        guests.into_iter().map(|guest| guest.join().unwrap()).collect()
    });
    let rows = std::fs::read_to_string(home.join("guests/scores.jsonl")).unwrap();
    let rows: Vec<Value> = rows.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for (nth, findings) in all.iter().enumerate() {
        let own = rows.iter().filter(|row| row["name"] == format!("guest {nth}"));
        assert_eq!(Vec::from_iter(own.map(|row| row["score"].as_i64().unwrap())), findings.scores);
    }
    println!("| Quest | Replies | Median | 99 % within | Slowest | Most private memory |\n|---|---|---|---|---|---|");
    for (name, first, step) in
        (0..).zip(QUESTS).map(|(nth, (name, _))| (name, nth, QUESTS.len())).chain([("All", 0, 1)])
    {
        let guests = all.iter().skip(first).step_by(step);
        let mut times: Vec<Duration> = guests.clone().flat_map(|findings| findings.replies.clone()).collect();
        times.sort();
        let [median, most, slowest] =
            [50, 99, 100].map(|share| times[(times.len() * share).div_ceil(100) - 1].as_secs_f64() * 1e3);
        let memory = guests.map(|findings| findings.most_kib).max().unwrap() as f64 * 1024.0 / 1e6;
        println!("| {name} | {} | {median:.1} ms | {most:.1} ms | {slowest:.0} ms | {memory:.1} MB |", times.len());
    }
    println!("\nAll {} endings that were shown have one score row each.", rows.len());
}
