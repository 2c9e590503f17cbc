//! The real binary, with a data folder of its own.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use super::{assert_has, project};

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_mini-adventure");

/// Wins the tutorial, whatever the seed.
pub(crate) const TUTORIAL_WIN: &str = "go A\ntake gold\ngo B\ntake all\ngo B\ngo B\ntake axe\nopen B\ngo B\nopen B\ngo B\nthrow axe at troll\ntake gold\ngo home\ndrop all\n";

pub(crate) struct Home(TempDir);

pub(crate) struct Output {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Output {
    #[track_caller]
    pub(crate) fn fails(&self, words: &str) {
        assert_eq!(self.code, 1, "{}{}", self.out, self.err);
        assert_has(&self.err, words);
    }

    #[track_caller]
    pub(crate) fn objects(&self) -> Vec<Value> {
        assert_eq!(self.code, 0, "{}", self.err);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub(crate) fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    /// It runs in the data folder, so a file written there can be named as it stands.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("MINI_ADVENTURE_HOME", self.0.path()).env("USER", "tester").env("TZ", "UTC0");
        command
    }

    pub(crate) fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Output {
        output(self.command(arguments), input)
    }

    /// A game in JSON mode that stays open.
    pub(crate) fn open(&self, arguments: &str) -> Live {
        Live::start(self.command(arguments))
    }

    /// The program under a shell's `ulimit`, such as `-f 3`.
    #[cfg(unix)]
    pub(crate) fn limited(&self, limit: &str, arguments: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("ulimit {limit}; exec \"$0\" {arguments}"), BINARY]);
        command.env("MINI_ADVENTURE_HOME", self.0.path());
        command
    }

    /// A copy of a data folder in `tests/formats`.
    pub(crate) fn sample(name: &str) -> Self {
        let home = Self::new();
        files(&project("tests/formats").join(name)).iter().for_each(|(path, bytes)| home.write(path, bytes));
        home
    }

    pub(crate) fn scores(&self) -> Vec<Value> {
        self.run("scores --json", "").objects()[0].as_array().unwrap().clone()
    }

    /// What a command prints as one JSON value.
    #[track_caller]
    pub(crate) fn json(&self, arguments: &str) -> Value {
        self.run(&format!("{arguments} --json"), "").objects().remove(0)
    }

    /// Plays a bot's game as a person would. `deal` has the world, the seed and any level.
    pub(crate) fn play_as_bot(&self, bot: &str, deal: &str, name: &str) {
        let watched = Self::new().run(&format!("simulate {deal} --bot {bot} --watch"), "").out;
        let lines: Vec<&str> = watched.lines().filter_map(|line| line.strip_prefix("Player> ")).collect();
        let last = self.run(&format!("play {deal} --name {name} --json"), lines.join("\n")).objects().pop().unwrap();
        assert!(last["outcome"].is_string(), "{last}");
    }

    /// The ids of the unfinished runs, latest first.
    pub(crate) fn runs(&self) -> Vec<String> {
        let listed = self.run("resume --list --json", "").objects();
        listed[0].as_array().unwrap().iter().map(|run| run["run"].as_str().unwrap().to_owned()).collect()
    }

    pub(crate) fn files(&self) -> BTreeMap<String, Vec<u8>> {
        files(self.0.path())
    }
}

/// `faulty_disk.c`, compiled, as a value for `LD_PRELOAD`.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub(crate) fn faulty_disk() -> &'static Path {
    static LIBRARY: std::sync::LazyLock<PathBuf> = std::sync::LazyLock::new(|| {
        // Moved into place whole, because another run of the tests may be using the last one.
        let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join("faulty_disk.so");
        let draft = library.with_extension(std::process::id().to_string());
        let mut compiler = Command::new("cc");
        compiler.args(["-shared", "-fPIC", "-o"]).arg(&draft).arg(project("tests/suite/support/faulty_disk.c"));
        assert!(compiler.arg("-ldl").status().unwrap().success());
        fs::rename(draft, &library).unwrap();
        library
    });
    &LIBRARY
}

/// Every file under `root`, by its path from there.
pub(crate) fn files(root: &Path) -> BTreeMap<String, Vec<u8>> {
    let (mut found, mut folders) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else {
                found.insert(
                    path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/"),
                    fs::read(&path).unwrap(),
                );
            }
        }
    }
    found
}

pub(crate) fn output(command: Command, input: impl AsRef<[u8]>) -> Output {
    let output = assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("panicked"), "{err}");
    Output { code: output.status.code().unwrap(), out, err }
}

pub(crate) struct Live {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Live {
    pub(crate) fn start(mut command: Command) -> Self {
        let mut child = command.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut live = Self { output: BufReader::new(child.stdout.take().unwrap()), child };
        live.read();
        live
    }

    fn read(&mut self) -> Value {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    pub(crate) fn write(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    pub(crate) fn send(&mut self, line: &str) -> Value {
        self.write(line);
        self.read()
    }

    /// `kill -9`. Gives the replies that it had shown.
    pub(crate) fn kill(mut self) -> Vec<Value> {
        self.child.kill().unwrap();
        (&mut self.output).lines().map_while(|line| serde_json::from_str(&line.ok()?).ok()).collect()
    }

    pub(crate) fn finish(mut self) -> Value {
        self.read()
    }
}

/// Dropping it is `kill -9`.
impl Drop for Live {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
