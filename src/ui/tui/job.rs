//! Job control: stopping, and being continued.
//!
//! SIGTSTP is caught, so that the terminal can be given back first. The process then stops itself with SIGSTOP.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGSTOP, SIGTSTP};

/// False if the game is in the process group that leads its session, where nothing could continue it.
pub(super) fn has_a_shell() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

#[derive(Default)]
pub(super) struct Job {
    asked_to_stop: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
}

impl Job {
    pub(super) fn new() -> io::Result<Self> {
        let job = Self::default();
        signal_hook::flag::register(SIGTSTP, Arc::clone(&job.asked_to_stop))?;
        signal_hook::flag::register(SIGCONT, Arc::clone(&job.continued))?;
        Ok(job)
    }

    pub(super) fn is_asked_to_stop(&self) -> bool {
        self.asked_to_stop.load(Ordering::SeqCst)
    }

    pub(super) fn was_continued(&self) -> bool {
        self.continued.load(Ordering::SeqCst)
    }

    pub(super) fn forget_signals(&self) {
        self.asked_to_stop.store(false, Ordering::SeqCst);
        self.continued.store(false, Ordering::SeqCst);
    }

    /// Returns once the process is continued.
    pub(super) fn stop(&self) -> io::Result<()> {
        signal_hook::low_level::raise(SIGSTOP)
    }

    /// Also stops whatever started the game, such as a script, so that the shell sees the whole job stop.
    pub(super) fn stop_group(&self) -> io::Result<()> {
        kill_current_process_group(Signal::TSTP)?;
        self.stop()
    }
}
