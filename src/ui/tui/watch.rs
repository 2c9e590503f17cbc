//! A thread that sleeps until a signal or a hang-up says that the process must end.
//!
//! The event loop can't do this itself: crossterm spins for ever on a dead terminal.

use std::os::unix::net::UnixStream;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

pub(super) struct Watch(SignalDelivery<UnixStream, SignalOnly>);

impl Watch {
    /// From now on, signals wait for [`Watch::start`].
    pub(super) fn new() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        SignalDelivery::with_pipe(read, write, SignalOnly, [SIGHUP, SIGINT, SIGQUIT, SIGTERM]).map(Self)
    }

    pub(super) fn start(mut self, end: fn(i32)) -> io::Result<()> {
        thread::Builder::new().spawn(move || end(self.wait())).map(drop)
    }

    fn wait(&mut self) -> i32 {
        let stdin = io::stdin();
        // No SIGHUP comes while a parent that ignores it is still alive, so the terminal is watched too.
        let mut count = 2;
        loop {
            let mut watched = [PollFd::new(self.0.get_read(), PollFlags::IN), PollFd::new(&stdin, PollFlags::empty())];
            let result = poll(&mut watched[..count], None);
            let terminal = watched[1].revents();
            if let Some(signal) = self.0.pending().next() {
                return signal;
            }
            if terminal.intersects(PollFlags::HUP | PollFlags::ERR) {
                return SIGHUP;
            }
            // Some systems can't poll a terminal.
            if terminal.contains(PollFlags::NVAL) || result.is_err_and(|error| error != Errno::INTR) {
                count = 1;
            }
        }
    }
}
