//! What a long job shares with whoever waits for it.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

#[derive(Default)]
pub(crate) struct Progress {
    percent: AtomicU8,
    is_stopped: AtomicBool,
}

impl Progress {
    pub(crate) fn percent(&self) -> u8 {
        self.percent.load(Relaxed)
    }

    /// It never goes back, and is never quite done.
    pub(crate) fn reach(&self, done: usize, of: usize) {
        self.percent.fetch_max((100 * done / of.max(1)).min(99) as u8, Relaxed);
    }

    pub(crate) fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    /// Nothing, once the job has been told to stop.
    pub(crate) fn go_on(&self) -> Option<()> {
        (!self.is_stopped.load(Relaxed)).then_some(())
    }
}
