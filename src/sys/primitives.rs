//! What the shared-memory protocols are built from. `tests/loom` swaps this module for a model.

pub use std::sync::atomic::{AtomicU32, AtomicU64, fence};
use std::time::Duration;

/// A word that threads of any process can sleep on.
#[derive(Default)]
#[repr(transparent)]
pub struct Futex {
    pub word: AtomicU32,
}

impl Futex {
    /// Sleeps while the word is `expected`, for at most `timeout`. May return early.
    pub fn sleep(&self, expected: u32, timeout: Duration) {
        let timeout = super::timespec(timeout);
        // SAFETY: the word and the timeout outlive the call.
        unsafe {
            libc::syscall(libc::SYS_futex, self.word.as_ptr(), libc::FUTEX_WAIT, expected, &timeout)
        };
    }

    pub fn wake_all(&self) {
        // SAFETY: the word outlives the call.
        unsafe { libc::syscall(libc::SYS_futex, self.word.as_ptr(), libc::FUTEX_WAKE, i32::MAX) };
    }
}
