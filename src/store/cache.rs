//! The `cache` folder: what has been worked out from finished runs. Any of it can be worked out again, so a file that
//! can't be read or written is passed over.

use std::fs;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Home, files};

/// Goes up whenever the same run would now get other details, another par or another review.
const METHOD: u32 = 1;

impl Home {
    /// The name under which a run's review is kept.
    pub(crate) fn review_cache(run: &str) -> String {
        format!("review-{run}")
    }

    pub(super) fn cache_file(&self, name: &str) -> PathBuf {
        self.root.join("cache").join(METHOD.to_string()).join(format!("{name}.jsonl"))
    }

    /// `name` is the game's own, or has a run's id in it.
    pub(crate) fn cached<T: DeserializeOwned>(&self, name: &str) -> Vec<T> {
        let bytes = fs::read(self.cache_file(name)).unwrap_or_default();
        bytes.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()).collect()
    }

    pub(crate) fn add_to_cache<T: Serialize>(&self, name: &str, values: &[T]) {
        let path = self.cache_file(name);
        let lines: String = values.iter().filter_map(|value| Some(serde_json::to_string(value).ok()? + "\n")).collect();
        let add = || {
            path.parent().map(fs::create_dir_all).transpose()?;
            let mut file = files::open_to_append(&path)?;
            files::end_line(&mut file)?;
            files::append(&mut file, lines.as_bytes())
        };
        let _ = (!lines.is_empty()).then(add);
    }
}
