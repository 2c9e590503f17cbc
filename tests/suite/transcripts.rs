//! Whole games, word for word. A transcript's first line is `$ mini-adventure ARGUMENTS`, and the
//! rest is what line mode printed. `UPDATE=1 cargo test` rewrites the replies.
//!
//! If an ending or a score changes here, old runs no longer verify: see `Rules::VERSION`.

use crate::support::home::{Home, files};
use crate::support::project;

#[test]
fn every_transcript_plays_as_written() {
    let mut transcripts = files(&project("tests/transcripts"));
    transcripts.retain(|name, _| !name.starts_with("shell/"));
    assert!(transcripts.len() >= 4);
    for (name, bytes) in transcripts {
        let wanted = String::from_utf8(bytes).unwrap();
        let heading = wanted.lines().next().unwrap();
        let commands: String = wanted
            .trim_end()
            .lines()
            .filter_map(|line| line.strip_prefix("Player> "))
            .flat_map(|line| [line, "\n"])
            .collect();
        let home = Home::new();
        let mut command = home.command(heading.strip_prefix("$ mini-adventure ").unwrap());
        command.current_dir(project(""));
        let output = crate::support::home::output(command, commands);
        assert_eq!(output.err, "", "{name}");
        compare(&name, &format!("{heading}\n{}", output.out), &wanted);
    }
}

pub(crate) fn compare(name: &str, played: &str, wanted: &str) {
    if std::env::var_os("UPDATE").is_some() {
        return std::fs::write(project(&format!("tests/transcripts/{name}")), played).unwrap();
    }
    for (number, (played, wanted)) in (1..).zip(played.lines().zip(wanted.lines())) {
        assert_eq!(played, wanted, "{name}, line {number}");
    }
    assert_eq!(played.lines().count(), wanted.lines().count(), "{name}");
}
