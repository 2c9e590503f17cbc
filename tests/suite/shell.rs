//! Sessions at a shell, word for word: what the program says outside a game, and when things are wrong.
//!
//! In a file of `tests/transcripts/shell`, a line that starts with `$ ` is a command, and the indented lines
//! after it are what it printed. `UPDATE=1 cargo test` rewrites those. `support/tools.sh` has the helpers.

use std::path::Path;
use std::process::Command;

use crate::support::home::{BINARY, Home, files};
use crate::support::{project, steady};

fn run(home: &Home, line: &str) -> String {
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let script = format!("exec 2>&1 </dev/null; . \"$PROJECT/tests/suite/support/tools.sh\"; {line}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).current_dir(home.path("")).env("PATH", path).env("PROJECT", project(""));
    let output = shell.envs([("MINI_ADVENTURE_HOME", "home"), ("USER", "tester"), ("TZ", "UTC0")]).output().unwrap();
    let code = output.status.code().filter(|&code| code != 0).map(|code| format!("[exit {code}]"));
    let printed = steady(&String::from_utf8(output.stdout).unwrap());
    printed.lines().chain(code.as_deref()).map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect()
}

#[test]
fn every_session_goes_as_written() {
    let sessions = files(&project("tests/transcripts/shell"));
    assert!(sessions.len() >= 4);
    std::thread::scope(|scope| {
        for (name, bytes) in sessions {
            scope.spawn(move || {
                let (home, wanted) = (Home::new(), String::from_utf8(bytes).unwrap());
                let line = |line: &str| match line.strip_prefix("$ ") {
                    Some(command) => format!("{line}\n{}", run(&home, command)),
                    None if line.starts_with("# ") => format!("{line}\n"),
                    None => String::new(),
                };
                let played: String = wanted.lines().map(line).collect();
                crate::transcripts::compare(&format!("shell/{name}"), &played, &wanted);
            });
        }
    });
}
