//! What a long job shares with whoever waits for it.

use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize, Ordering::Relaxed};

use crate::engine::play::{MOST_TURNS, Run, Trial, play_out};
use crate::store::wait_for_a_bots_turn;

#[derive(Default)]
pub(crate) struct Progress {
    percent: AtomicU8,
    /// Of a job in several parts: those that are done, and those that are left after this one.
    parts: [AtomicUsize; 2],
    is_stopped: AtomicBool,
}

impl Progress {
    pub(crate) fn percent(&self) -> u8 {
        self.percent.load(Relaxed)
    }

    /// It never goes back, and is never quite done.
    pub(crate) fn reach(&self, done: usize, of: usize) {
        let [before, after] = self.parts.each_ref().map(|parts| parts.load(Relaxed));
        let percent = (100 * before + (100 * done / of.max(1)).min(99)) / (before + 1 + after);
        self.percent.fetch_max(percent as u8, Relaxed);
    }

    /// From now on, [`Progress::reach`] is about one of `count` equal parts.
    pub(crate) fn begin_part(&self, nth: usize, count: usize) {
        self.parts[0].store(nth, Relaxed);
        self.parts[1].store(count - nth - 1, Relaxed);
    }

    pub(crate) fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    /// Has the run's bot play it to its end. Nothing, if the job is told to stop meanwhile.
    pub(super) fn play_out(&self, run: Run) -> Option<Trial> {
        let last_turn = run.game().turn().saturating_add(MOST_TURNS);
        let _turn = wait_for_a_bots_turn();
        let trial = play_out(run, last_turn, &|| self.go_on().is_some());
        self.go_on().map(|()| trial)
    }

    /// Nothing, once the job has been told to stop.
    pub(crate) fn go_on(&self) -> Option<()> {
        (!self.is_stopped.load(Relaxed)).then_some(())
    }
}
