//! Waits for input, and gives all that has arrived as one batch.
//!
//! After bytes that make no event, crossterm reads the terminal again without polling, and so blocks past any
//! timeout or resize. On Unix the waiting is therefore done here, and crossterm reads only while reads can't block.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event};

/// With no wait at all, crossterm's `/dev/tty` reader never reads.
const INSTANT: Duration = Duration::from_micros(20);
const LONGEST_BATCH: usize = 1 << 16;

/// The events that are waiting.
fn drain() -> io::Result<Vec<Event>> {
    let mut batch = Vec::new();
    // An instant can pass before crossterm has looked, so it is asked twice.
    while batch.len() < LONGEST_BATCH && (event::poll(INSTANT)? || event::poll(INSTANT)?) {
        batch.push(event::read()?);
    }
    Ok(batch)
}

#[cfg(unix)]
pub(super) use unix::Input;

#[cfg(unix)]
mod unix {
    use std::io::{self, Read};
    use std::os::fd::AsRawFd;
    use std::os::unix::net::UnixStream;
    use std::time::{Duration, Instant};

    use crossterm::event::{self, Event};
    use filedescriptor::{POLLIN, pollfd};
    use rustix::termios::{OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

    pub(in super::super) struct Input {
        /// Has a byte to read after each resize.
        resizes: UnixStream,
    }

    impl Input {
        /// Resizes are heard from now on, so this comes before the first frame.
        pub(in super::super) fn new() -> io::Result<Self> {
            // crossterm starts to listen when it is first asked for an event. It must hear of each resize first.
            event::poll(Duration::ZERO)?;
            let (resizes, sender) = UnixStream::pair()?;
            resizes.set_nonblocking(true)?;
            signal_hook::low_level::pipe::register(signal_hook::consts::SIGWINCH, sender)?;
            Ok(Self { resizes })
        }

        /// Empty, if the time ran out.
        pub(in super::super) fn next_batch(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Event>> {
            let start = Instant::now();
            loop {
                let batch = without_blocking(super::drain)?;
                let left = timeout.map(|timeout| timeout.saturating_sub(start.elapsed()));
                if !batch.is_empty() || left.is_some_and(|left| left.as_millis() == 0) {
                    return Ok(batch);
                }
                self.sleep(left)?;
            }
        }

        /// Until there are bytes to read, a resize, or a signal.
        fn sleep(&mut self, timeout: Option<Duration>) -> io::Result<()> {
            let files = [io::stdin().as_raw_fd(), self.resizes.as_raw_fd()];
            let mut watched = files.map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
            // This `poll` is crossterm's own, which works on a terminal in macOS too.
            match filedescriptor::poll(&mut watched, timeout) {
                Ok(_) => {}
                Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                    if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(io::Error::other(error)),
            }
            let _ = self.resizes.read(&mut [0; 64]);
            Ok(())
        }
    }

    /// With VMIN at 0, a read that finds nothing returns at once. It is put back straight away, because a shell that
    /// inherited it from a killed game would take such a read for the end of its input.
    fn without_blocking<T>(read: fn() -> io::Result<T>) -> io::Result<T> {
        let blocking = tcgetattr(io::stdin())?;
        let mut immediate = blocking.clone();
        immediate.special_codes[SpecialCodeIndex::VMIN] = 0;
        tcsetattr(io::stdin(), OptionalActions::Now, &immediate)?;
        let result = read();
        tcsetattr(io::stdin(), OptionalActions::Now, &blocking)?;
        result
    }
}

#[cfg(not(unix))]
pub(super) struct Input;

#[cfg(not(unix))]
impl Input {
    pub(super) fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// Empty, if the time ran out.
    pub(super) fn next_batch(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Event>> {
        if let Some(timeout) = timeout
            && !event::poll(timeout)?
        {
            return Ok(Vec::new());
        }
        // The keys of one paste may come in several parts, but closer together than any finger's.
        const PAUSE_IN_A_PASTE: Duration = Duration::from_millis(25);
        let mut batch = [vec![event::read()?], drain()?].concat();
        let may_be_a_paste = |batch: &[Event]| {
            let typed = || batch.iter().filter_map(super::paste::typed_by);
            typed().any(|c| c == '\n') || typed().nth(2).is_some()
        };
        while may_be_a_paste(&batch) && batch.len() < LONGEST_BATCH && event::poll(PAUSE_IN_A_PASTE)? {
            batch.extend([vec![event::read()?], drain()?].concat());
        }
        Ok(super::paste::gather(batch))
    }
}
