//! Sleep and wake-up between processes, with no system call while nobody sleeps.
//!
//! The word's low bit says that somebody may be asleep; ringing adds one, which clears that bit
//! and changes the value that sleepers wait on. A sleeper sets the bit, then looks at its
//! condition. A ringer changes the condition, then looks at the bit. Each has a `SeqCst` fence
//! between its two steps, so at least one sees the other.

use super::primitives::{Futex, fence};
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::time::Duration;

const SLEEPERS: u32 = 1;

#[derive(Default)]
#[repr(C, align(64))]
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
