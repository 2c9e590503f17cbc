//! What the tests are played with.

pub(crate) mod game;
pub(crate) mod home;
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
