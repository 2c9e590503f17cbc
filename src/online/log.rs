//! A server's log, on standard error. No line may have a secret, a token or a user's id in it.

use std::io::Write;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, SyncSender};

use jiff::Timestamp;

use crate::engine::text::{clip, printable};

/// A reader who falls this many lines behind loses some, so that the server never waits.
const BACKLOG: usize = 10_000;
const LONGEST_LINE: usize = 500;

static LOST: AtomicUsize = AtomicUsize::new(0);
static LINES: LazyLock<SyncSender<String>> = LazyLock::new(|| {
    let (sender, lines) = mpsc::sync_channel::<String>(BACKLOG);
    let write = move || {
        for line in lines {
            let lost = LOST.swap(0, Ordering::Relaxed);
            let gap = (lost > 0)
                .then(|| stamped("lost", &format!("{lost} of this log's lines, which were not read in time")));
            let _ = std::io::stderr().write_all((gap.unwrap_or_default() + &line).as_bytes());
        }
    };
    let _ = std::thread::Builder::new().spawn(write);
    sender
});

fn stamped(event: &str, what: &str) -> String {
    format!("{:.0} {event}: {}\n", Timestamp::now(), clip(&printable(what), LONGEST_LINE))
}

/// `event` is one word, such as `join`, `departure`, `failed` or `refused`.
pub(super) fn log(event: &str, what: &str) {
    if LINES.try_send(stamped(event, what)).is_err() {
        LOST.fetch_add(1, Ordering::Relaxed);
    }
}
