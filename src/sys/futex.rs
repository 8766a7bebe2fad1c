//! Sleeping on a word of shared memory.

use rustix::thread::futex::{self, Flags};
use std::sync::atomic::AtomicU32;
use std::time::Duration;

/// A word that threads of any process can sleep on.
#[derive(Default)]
#[repr(transparent)]
pub struct Futex {
    pub word: AtomicU32,
}

impl Futex {
    /// Sleeps while the word is `expected`, for at most `timeout`. It may return early.
    pub fn sleep(&self, expected: u32, timeout: Duration) {
        // Every error is a reason to look at the word again, which the caller does.
        let _ = futex::wait(&self.word, Flags::empty(), expected, timeout.try_into().ok().as_ref());
    }

    pub fn wake_all(&self) {
        // This fails only for an invalid address.
        let _ = futex::wake(&self.word, Flags::empty(), i32::MAX as u32);
    }
}
