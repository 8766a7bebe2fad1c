//! Deciding whether a kernel or the host makes a list of copies, when the kernel may never get room
//! on the card.
//!
//! The host offers list `n` and launches the kernel. The kernel stores `started = n`, fences, and
//! takes the list only if `offered` is still `n`. To take it back, the host clears `offered`,
//! fences, and succeeds only if `started` is not yet `n`. So at most one side has it. Each word has
//! one writer, since a GPU's and a processor's atomics do not exclude each other.

use crate::base::primitives::{AtomicU64, fence};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};

pub struct Claim<'a> {
    pub offered: &'a AtomicU64,
    pub started: &'a AtomicU64,
}

impl Claim<'_> {
    /// Numbers start at 1 and grow.
    pub fn offer(&self, number: u64) {
        self.offered.store(number, Release);
    }

    pub fn has_started(&self, number: u64) -> bool {
        self.started.load(Acquire) >= number
    }

    /// Whether the kernel will leave the list alone. If not, it is running, and may still decline.
    pub fn withdraw(&self, number: u64) -> bool {
        self.offered.store(0, Relaxed);
        fence(SeqCst);
        !self.has_started(number)
    }
}
