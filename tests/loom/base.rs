//! The model of `src/base`, with the shipping bell.

#[path = "../../src/base/bell.rs"]
pub mod bell;
#[allow(dead_code, reason = "the model needs only `JobRef`")]
#[path = "../../src/base/current.rs"]
pub mod current;

pub mod primitives {
    pub use loom::sync::atomic::{AtomicU32, AtomicU64, fence};
    use loom::sync::{Condvar, Mutex};
    use std::sync::atomic::Ordering::Relaxed;

    /// As in the kernel, comparing the word and starting to sleep are one step.
    #[derive(Default)]
    pub struct Futex {
        pub word: AtomicU32,
        queue: Mutex<()>,
        woken: Condvar,
    }

    impl Futex {
        pub fn sleep(&self, expected: u32, _timeout: std::time::Duration) {
            let queue = self.queue.lock().unwrap();
            if self.word.load(Relaxed) == expected {
                drop(self.woken.wait(queue).unwrap());
            }
        }

        pub fn wake_all(&self) {
            let _queue = self.queue.lock().unwrap();
            self.woken.notify_all();
        }
    }
}

/// The real waits poll many times before they sleep. One poll has the same outcomes.
pub mod wait {
    // These two only read, and decide nothing but when a thread runs, which loom varies anyway.
    pub fn briefly_while(_: impl Fn() -> bool) {}
    pub fn yield_if_oversubscribed_and(_: impl FnOnce() -> bool) {}

    use super::bell::Bell;
    use std::time::Duration;

    pub fn spin_for<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
        poll()
    }

    pub fn until_rung<T>(bell: &Bell, mut poll: impl FnMut() -> Option<T>) -> T {
        let mut found = poll();
        loop {
            match found {
                Some(found) => return found,
                None => found = bell.poll_or_sleep(&mut poll, Duration::MAX),
            }
        }
    }

    pub fn until<T>(mut poll: impl FnMut() -> Option<T>) -> T {
        loop {
            match poll() {
                Some(found) => return found,
                None => loom::thread::yield_now(),
            }
        }
    }
}
