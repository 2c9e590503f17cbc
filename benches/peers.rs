//! The main game beside two C classics, in one run. `cargo bench --bench peers` prints the table.
//!
//! It needs Linux, and Debian's `open-adventure` and `bsdgames`. The programs take turns, round after
//! round, so that a slow moment of the machine's falls on all of them. Each figure is a median.
//! `ARCHIVE` may name a second build of the game, such as a release archive's, to measure with them.
#![allow(clippy::unwrap_used, missing_docs)]

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};
use tempfile::TempDir;

const ROUNDS: usize = 21;
/// A launch is short and uneven, so there are many more of them.
const LAUNCHES: usize = 201;
const COMMANDS: usize = 100_000;
/// A reply is over after this much silence, which is not counted.
const QUIET: Duration = Duration::from_millis(10);

struct Program {
    name: &'static str,
    path: PathBuf,
    arguments: &'static str,
    /// The last words of its first screen, and what answers them.
    greeting: [&'static str; 2],
    /// To and fro, with a look between.
    lines: [&'static str; 4],
}

/// A program in a terminal of 80 by 24, until it is dropped.
struct Running {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    heard: mpsc::Receiver<(Instant, String)>,
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn peer(name: &'static str) -> Program {
    let folders =
        std::env::split_paths(&std::env::var_os("PATH").unwrap()).chain(["/usr/games".into()]).collect::<Vec<_>>();
    let path = folders.iter().map(|folder| folder.join(name)).find(|path| path.is_file());
    let path = path.unwrap_or_else(|| panic!("{name} is missing: apt install open-adventure bsdgames"));
    Program { name, path, arguments: "", greeting: ["instructions?", "n\n"], lines: ["in", "look", "out", "look"] }
}

fn ours(name: &'static str, path: &Path, arguments: &'static str) -> Program {
    Program { name, path: path.to_owned(), arguments, greeting: ["help", ""], lines: ["go A", "view", "go A", "view"] }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn milliseconds(time: Duration) -> f64 {
    1000.0 * time.as_secs_f64()
}

impl Program {
    fn piped(&self, home: &Path) -> f64 {
        let (input, output) = (home.join("input"), home.join("output"));
        fs::write(&input, self.greeting[1].to_owned() + &(self.lines.join("\n") + "\n").repeat(COMMANDS / 4)).unwrap();
        let mut command = Command::new(&self.path);
        command.args(self.arguments.split_whitespace()).env("MINI_ADVENTURE_HOME", home.join("piped"));
        command.stdin(File::open(input).unwrap()).stdout(File::create(&output).unwrap());
        let start = Instant::now();
        command.status().unwrap();
        let time = milliseconds(start.elapsed());
        assert!(fs::metadata(output).unwrap().len() > 100 * COMMANDS as u64, "{} stopped early", self.name);
        time
    }

    /// Gives the milliseconds until its first screen.
    fn launch(&self, home: &Path) -> (f64, Running) {
        let pair =
            native_pty_system().openpty(PtySize { rows: 24, cols: 80, pixel_width: 0, pixel_height: 0 }).unwrap();
        let mut command = CommandBuilder::new(&self.path);
        command.args(self.arguments.split_whitespace());
        command.env("MINI_ADVENTURE_HOME", home.join("terminal"));
        command.env("TERM", "xterm-256color");
        let (mut screen, keys, (sender, heard)) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = screen.read(&mut bytes) {
                let _ = sender.send((Instant::now(), String::from_utf8_lossy(&bytes[..count]).into_owned()));
            }
        });
        let start = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        let launch = heard.iter().find(|(_, text)| text.contains(self.greeting[0])).unwrap().0 - start;
        (milliseconds(launch), Running { child, keys, heard })
    }

    /// The reply in milliseconds, peak memory in MiB, and clock ticks of CPU in an idle second.
    fn in_a_terminal(&self, home: &Path) -> [f64; 3] {
        let (_, mut running) = self.launch(home);
        let Running { child, keys, heard } = &mut running;
        let mut send = |line: String| {
            let start = Instant::now();
            keys.write_all(line.as_bytes()).unwrap();
            let last = std::iter::from_fn(|| heard.recv_timeout(QUIET).ok()).last();
            last.map(|(time, _)| milliseconds(time - start))
        };
        send(self.greeting[1].replace('\n', "\r"));
        let replies: Vec<f64> =
            self.lines.iter().cycle().take(100).filter_map(|line| send(format!("{line}\r"))).collect();
        let read = |file: &str| fs::read_to_string(format!("/proc/{}/{file}", child.process_id().unwrap())).unwrap();
        let ticks = || {
            read("stat")
                .rsplit(')')
                .next()
                .unwrap()
                .split_whitespace()
                .skip(11)
                .take(2)
                .map(|ticks| ticks.parse::<f64>().unwrap())
                .sum::<f64>()
        };
        let before = ticks();
        std::thread::sleep(Duration::from_secs(1));
        let peak: f64 =
            read("status").split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap();
        [median(replies), peak / 1024.0, ticks() - before]
    }
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let archive = std::env::var_os("ARCHIVE").map(|path| ("The archive's build", PathBuf::from(path)));
    let builds = [("Mini Adventure", env!("CARGO_BIN_EXE_mini-adventure").into())].into_iter().chain(archive);
    let with_and_without = |(name, path): (&'static str, PathBuf)| {
        [ours(name, &path, "play --seed 1"), ours("with `--no-save`", &path, "play --seed 1 --no-save")]
    };
    let programs: Vec<Program> = builds.flat_map(with_and_without).chain(["advent", "adventure"].map(peer)).collect();
    let measure = |program: &Program| {
        let home = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let [reply, memory, idle] = program.in_a_terminal(home.path());
        [program.piped(home.path()), reply, memory, idle]
    };
    let round = |_| programs.iter().map(measure).collect::<Vec<_>>();
    let home = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let launches: Vec<Vec<f64>> =
        (0..LAUNCHES).map(|_| programs.iter().map(|program| program.launch(home.path()).0).collect()).collect();
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    println!(
        "| | 100,000 piped commands | Launch to first screen | A line to its reply | Peak memory | Idle CPU |\n|---|---|---|---|---|---|"
    );
    for (nth, program) in programs.iter().enumerate() {
        let launch = median(launches.iter().map(|round| round[nth]).collect());
        let [piped, reply, memory, idle] =
            std::array::from_fn(|figure| median(rounds.iter().map(|round| round[nth][figure]).collect()));
        println!(
            "| {} | {piped:.0} ms | {launch:.2} ms | {reply:.2} ms | {memory:.1} MiB | {idle:.0} ticks |",
            program.name
        );
    }
}
