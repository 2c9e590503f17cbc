//! The lines of standard input. There is one buffer for the whole program, so what one reader leaves is there for the next.

use std::io::{self, BufRead, BufReader, Read, Stdin};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use super::escapes::without_escapes;
use super::idle;
use crate::engine::play::LONGEST_LINE;

/// More bytes than the longest line can have. The rest of such a line is skipped.
const LINE_BYTES: usize = 4 * (LONGEST_LINE + 2);

static BUFFER: LazyLock<Mutex<BufReader<Stdin>>> =
    LazyLock::new(|| Mutex::new(BufReader::with_capacity(64 << 10, io::stdin())));

pub(crate) struct Lines(MutexGuard<'static, BufReader<Stdin>>);

impl Lines {
    /// There can be only one at a time.
    pub(crate) fn open() -> Self {
        Self(BUFFER.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Whether a whole line has come already.
    pub(super) fn is_ready(&self) -> bool {
        self.0.buffer().contains(&b'\n')
    }

    /// Whether [`Lines::read`] has something to give within this time, which may be the end of input.
    #[cfg(unix)]
    pub(crate) fn wait(&self, longest: std::time::Duration) -> bool {
        let mut stdin = [filedescriptor::pollfd { fd: 0, events: filedescriptor::POLLIN, revents: 0 }];
        self.is_ready() || filedescriptor::poll(&mut stdin, Some(longest)).is_ok_and(|count| count > 0)
    }

    /// Without its line end or any escape sequence. Nothing, at the end of input.
    pub(crate) fn read(&mut self) -> io::Result<Option<String>> {
        let (input, mut line) = (&mut *self.0, Vec::new());
        if input.take(LINE_BYTES as u64).read_until(b'\n', &mut line)? == LINE_BYTES && line.last() != Some(&b'\n') {
            input.skip_until(b'\n')?;
        }
        idle::note_input();
        let text = String::from_utf8_lossy(&line);
        Ok((!line.is_empty()).then(|| without_escapes(text.trim_end_matches(['\n', '\r'])).into_owned()))
    }
}
