//! Model-checks the shipping biased lock. The model stands a full fence on each side for the pair of
//! a compiler fence and `membarrier`, which is what the kernel promises them to be.

#[path = "../src/base/biased_lock/lock.rs"]
mod lock;

mod primitives {
    pub use loom::cell::UnsafeCell;
    pub use loom::sync::Mutex;
    pub use loom::sync::atomic::{AtomicBool, AtomicUsize};
    pub use loom::thread::yield_now;
    use std::sync::atomic::Ordering::SeqCst;

    pub const REBIAS_AFTER: u32 = 1;

    pub fn this_thread() -> usize {
        loom::thread_local!(static PLACE: u8 = 0);
        PLACE.with(|place| std::ptr::from_ref(place).addr())
    }

    pub fn has_heavy_fence() -> bool {
        true
    }

    pub fn light_fence() {
        loom::sync::atomic::fence(SeqCst);
    }

    pub use light_fence as heavy_fence;
}

use lock::BiasedLock;
use loom::sync::Arc;

/// Loom fails the run if two threads' accesses to the count are not ordered.
fn race_the_owner(other: fn(&BiasedLock<u32>) -> u32) {
    let mut builder = loom::model::Builder::new();
    builder.preemption_bound = Some(3);
    builder.check(move || {
        let lock = Arc::new(BiasedLock::new(0));
        lock.with(|count| *count += 1);
        let thread = loom::thread::spawn({
            let lock = Arc::clone(&lock);
            move || other(&lock) + other(&lock)
        });
        lock.with(add_one);
        lock.with_bias(add_one).unwrap_or_else(|| lock.with(add_one));
        let added = thread.join().unwrap();
        // SAFETY: the only other thread has ended.
        unsafe { lock.disown() };
        assert!(!lock.is_mine());
        assert_eq!(lock.with(|count| *count), 3 + added);
    });
}

fn add_one(count: &mut u32) -> u32 {
    *count += 1;
    1
}

#[test]
fn another_user_excludes_the_owner() {
    race_the_owner(|lock| lock.with(add_one));
}

#[test]
fn a_visitor_excludes_the_owner() {
    race_the_owner(|lock| lock.visit(add_one));
}

#[test]
fn a_visitor_that_gives_up_excludes_the_owner() {
    race_the_owner(|lock| lock.try_visit(add_one).unwrap_or(0));
}
