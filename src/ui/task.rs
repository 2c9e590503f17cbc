//! Work on another thread, which reports as it goes and is stopped when nobody waits for it any more.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::career::Progress;

/// How often whoever waits for a task looks at it.
pub(crate) const POLL: Duration = Duration::from_millis(40);

static IS_MODEST: AtomicBool = AtomicBool::new(false);

/// For a machine that is shared. From now on a task has one thread, of the lowest priority, and other work has only this one.
#[cfg(unix)]
pub(crate) fn be_modest() {
    IS_MODEST.store(true, Ordering::Relaxed);
    let _ = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global();
}

fn threads() -> rayon::ThreadPoolBuilder {
    let usual = rayon::ThreadPoolBuilder::new();
    if !IS_MODEST.load(Ordering::Relaxed) {
        return usual;
    }
    usual.num_threads(1).start_handler(|_| {
        // On Linux, unlike elsewhere, each thread has its own priority.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::setpriority_process(None, 19);
    })
}

pub(crate) struct Task<T> {
    reports: Receiver<T>,
    progress: Arc<Progress>,
    is_running: bool,
}

impl<T: Send + 'static> Task<T> {
    /// If no thread can be started, it ends with no report.
    pub(crate) fn start(work: impl FnOnce(&Progress, &dyn Fn(T)) + Send + 'static) -> Self {
        let ((sender, reports), progress) = (mpsc::channel(), Arc::<Progress>::default());
        let shared = Arc::clone(&progress);
        // It has threads of its own, so that reading or saving the scores never queues behind it.
        if let Ok(pool) = threads().build() {
            pool.spawn(move || work(&shared, &|report| drop(sender.send(report))));
        }
        Self { reports, progress, is_running: true }
    }

    /// The next report, if one comes in time.
    pub(crate) fn wait(&mut self, longest: Duration) -> Option<T> {
        let report = self.reports.recv_timeout(longest);
        self.is_running &= !matches!(report, Err(RecvTimeoutError::Disconnected));
        report.ok()
    }

    /// The reports that have come.
    pub(crate) fn news(&mut self) -> Vec<T> {
        std::iter::from_fn(|| self.wait(Duration::ZERO)).collect()
    }

    /// As far as the last wait could tell.
    pub(crate) fn is_running(&self) -> bool {
        self.is_running
    }

    pub(crate) fn percent(&self) -> u8 {
        self.progress.percent()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.stop();
    }
}
