//! Sleep and wake-up between processes, with no system call while nobody sleeps.
//!
//! The word's low bit says that somebody may be asleep; ringing adds one, which clears that bit
//! and changes the value that sleepers wait on. A sleeper sets the bit, then looks at its
//! condition. A ringer changes the condition, then looks at the bit. Each has a `SeqCst` fence
//! between its two steps, so at least one sees the other.

use super::primitives::{Futex, fence};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::time::Duration;

const SLEEPERS: u32 = 1;

#[derive(Default)]
#[cfg_attr(target_arch = "x86_64", repr(C, align(64)))]
#[cfg_attr(not(target_arch = "x86_64"), repr(C, align(128)))]
pub struct Bell(Futex);

impl Bell {
    /// Wakes every sleeper. Call it after the store that they wait for.
    #[inline]
    pub fn ring(&self) {
        fence(SeqCst);
        let word = &self.0.word;
        let seen = word.load(Relaxed);
        // Whoever wins the exchange wakes all who went to sleep on `seen`.
        if seen & SLEEPERS != 0
            && word.compare_exchange(seen, seen.wrapping_add(1), Relaxed, Relaxed).is_ok()
        {
            self.0.wake_all();
        }
    }

    /// Like `ring`, and also changes `count`, for those who poll the bell itself.
    pub fn count_and_ring(&self) {
        self.0.word.fetch_add(2 * SLEEPERS, Release);
        self.ring();
    }

    /// Whoever sees this change by `count_and_ring` also sees the stores before that call. It may
    /// change at other times too.
    #[inline]
    pub fn count(&self) -> u32 {
        self.0.word.load(Acquire)
    }

    /// Polls once and, if that finds nothing, sleeps until a ring or the timeout.
    pub fn poll_or_sleep<T>(
        &self,
        poll: impl FnOnce() -> Option<T>,
        timeout: Duration,
    ) -> Option<T> {
        let armed = self.0.word.fetch_or(SLEEPERS, Relaxed) | SLEEPERS;
        fence(SeqCst);
        let found = poll();
        if found.is_none() {
            self.0.sleep(armed, timeout);
        }
        found
    }
}
