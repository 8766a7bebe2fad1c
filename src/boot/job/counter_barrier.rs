//! The barrier of start-up and finalize, which needs only a counter for each PE and a bell.
//!
//! Each PE is the only writer of its counter. It adds one (`Release`), and waits to load at least
//! its own count from every other (`Acquire`).

use crate::base::bell::Bell;
use crate::base::primitives::AtomicU64;
use crate::base::wait;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

#[derive(Default)]
#[repr(transparent)]
pub struct CounterBarrier(AtomicU64);

impl CounterBarrier {
    /// How many times its PE has entered.
    #[inline]
    pub fn count(&self) -> u64 {
        self.0.load(Acquire)
    }

    /// Enters, and waits until all have. If one has exited instead, the error is its index.
    pub fn pass<'a>(
        &self,
        all: impl Iterator<Item = &'a Self>,
        bell: &Bell,
        has_exited: impl Fn(usize) -> bool,
    ) -> Result<(), usize> {
        let mine = self.0.load(Relaxed) + 1;
        self.0.store(mine, Release);
        let mut awaited = all.enumerate().peekable();
        let outcome = wait::until_rung(bell, || {
            while let Some(&(index, other)) = awaited.peek() {
                // Asked first: a PE may enter and then exit between the two loads.
                let has_exited = has_exited(index);
                if other.count() < mine {
                    return has_exited.then_some(Err(index));
                }
                awaited.next();
            }
            Some(Ok(()))
        });
        bell.ring();
        outcome
    }
}
