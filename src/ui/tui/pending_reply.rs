//! A command that is away on another thread, because its reply may be slow. The screen goes on meanwhile.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use crate::engine::prompt::Reply;
use crate::ui::session::Session;

/// How often the screen looks for the reply.
pub(super) const GLANCE: Duration = Duration::from_millis(10);
/// A reply that takes less than this is not announced as awaited.
const A_MOMENT: Duration = Duration::from_millis(250);

pub(super) struct PendingReply {
    reply: Receiver<(Session, Reply)>,
    since: Instant,
}

impl PendingReply {
    pub(super) fn start(mut session: Session, line: String) -> Self {
        let (sender, reply) = mpsc::channel();
        std::thread::spawn(move || {
            let reply = session.enter(&line);
            let _ = sender.send((session, reply));
        });
        Self { reply, since: Instant::now() }
    }

    /// `Disconnected` means that the thread has died, and has said why.
    pub(super) fn finish(&self) -> Result<(Session, Reply), TryRecvError> {
        self.reply.try_recv()
    }

    pub(super) fn is_slow(&self) -> bool {
        self.since.elapsed() > A_MOMENT
    }
}
