//! A thread that sleeps until a signal or a hang-up says that the process must end.
//! It also wakes the event loop for the signals of job control.
//!
//! The event loop can't do this itself: it may be busy, and crossterm reports nothing of a dead terminal.

use std::os::unix::net::UnixStream;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

const ENDING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// A resize is the one signal that is an event.
pub(super) fn wake_event_loop() {
    let _ = signal_hook::low_level::raise(SIGWINCH);
}

pub(super) struct Watch(SignalDelivery<UnixStream, SignalOnly>);

impl Watch {
    /// From now on, signals wait for [`Watch::start`].
    pub(super) fn new() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        SignalDelivery::with_pipe(read, write, SignalOnly, ENDING.into_iter().chain([SIGTSTP, SIGCONT])).map(Self)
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
            for signal in self.0.pending() {
                if ENDING.contains(&signal) {
                    return signal;
                }
                wake_event_loop();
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
