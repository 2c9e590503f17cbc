//! What the tests are played with.

pub(crate) mod game;
pub(crate) mod home;
pub(crate) mod positions;
#[cfg(unix)]
pub(crate) mod window;

use std::path::{Path, PathBuf};

/// A path within the project.
pub(crate) fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
pub(crate) fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "expected {wanted:?} in:\n{text}");
}

/// Text with a name in place of each thing that differs from one run of a test to the next.
#[cfg(unix)]
pub(crate) fn steady(text: &str) -> String {
    // In a shape, 9 is any digit and f any hexadecimal one.
    let shapes = [
        // The example in a message.
        ("127.0.0.1:10340", "127.0.0.1:10340"),
        ("99999999-ffffffff", "RUN"),
        ("9999-99-99", "YYYY-MM-DD"),
        ("127.0.0.1:99999", "127.0.0.1:PORT"),
        ("ffffffffffffffff", "HEX"),
    ];
    let fits = |(c, wanted): (u8, u8)| match wanted {
        b'9' => c.is_ascii_digit(),
        b'f' => c.is_ascii_hexdigit(),
        _ => c == wanted,
    };
    let (mut steady, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let is_here =
            |(shape, _): &(&str, &str)| rest.len() >= shape.len() && rest.bytes().zip(shape.bytes()).all(fits);
        let (old, new) =
            shapes.into_iter().find(is_here).unwrap_or((&rest[..first.len_utf8()], &rest[..first.len_utf8()]));
        steady += new;
        rest = &rest[old.len()..];
    }
    steady
}

/// One world for each quest in the game's own table: the first of each kind that `list` names.
pub(crate) fn quests() -> Vec<&'static str> {
    static LISTING: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| home::Home::new().run("list", "").out);
    let names = LISTING.lines().filter(|line| !line.starts_with(' ')).filter_map(|line| Some(line.split_once(": ")?.0));
    let mut kinds = std::collections::BTreeSet::new();
    let is_first_of_its_kind = |name: &&str| {
        let file = std::fs::read_to_string(project(&format!("mazes/{name}.toml"))).unwrap();
        kinds.insert(file.lines().find(|line| line.starts_with("kind")).unwrap().to_owned())
    };
    let quests: Vec<&str> = names.filter(is_first_of_its_kind).collect();
    assert!(quests.len() >= 5, "{quests:?}");
    quests
}
