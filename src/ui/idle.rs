//! Whether anybody is still typing, for a server that logs idle guests out.

use std::sync::atomic::{AtomicBool, Ordering};

static HAS_TYPED: AtomicBool = AtomicBool::new(false);

pub(super) fn note_input() {
    HAS_TYPED.store(true, Ordering::Relaxed);
}

/// Since this was last asked.
#[cfg(unix)]
pub(crate) fn has_had_input() -> bool {
    HAS_TYPED.swap(false, Ordering::Relaxed)
}
