//! A lock that costs its usual user no atomic read-modify-write and no fence.
//!
//! The *owner* enters by setting `is_inside` and then reading `is_biased`. Any other thread takes
//! the mutex, clears `is_biased`, and then reads `is_inside`. One of the two must see the other's
//! store. The owner has only a compiler fence between its steps, so the other thread pays for both
//! with `membarrier`, which makes every running thread of the process execute a full fence.
//!
//! While the bias is off, the owner takes the mutex too. It turns the bias on again once it has
//! been the only user for a while, so threads that really share the lock seldom pay for the barrier.

use super::primitives::{
    AtomicBool, AtomicUsize, Mutex, REBIAS_AFTER, UnsafeCell, has_heavy_fence, heavy_fence,
    light_fence, this_thread, yield_now,
};
use std::sync::PoisonError;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

const NOBODY: usize = 0;

pub struct BiasedLock<T> {
    /// Changed only with the mutex held and the bias off.
    owner: AtomicUsize,
    /// Written only by the owner.
    is_inside: AtomicBool,
    /// Written only with the mutex held.
    is_biased: AtomicBool,
    /// How many times in a row the owner has taken it.
    mutex: Mutex<u32>,
    value: UnsafeCell<T>,
}

// SAFETY: the protocol above gives one thread at a time access to the value.
unsafe impl<T: Send> Sync for BiasedLock<T> {}

impl<T> BiasedLock<T> {
    pub fn new(value: T) -> Self {
        Self {
            owner: AtomicUsize::new(NOBODY),
            is_inside: AtomicBool::new(false),
            is_biased: AtomicBool::new(false),
            mutex: Mutex::new(0),
            value: UnsafeCell::new(value),
        }
    }

    /// Runs `work` with the lock held. The first thread to call this becomes the owner.
    #[inline(always)]
    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let is_biased = self.enter_as_owner();
        let _mutex = (!is_biased).then(|| self.enter_by_mutex());
        // SAFETY: this thread is the owner and inside, or holds the mutex with the bias off.
        let result = self.value.with_mut(|value| work(unsafe { &mut *value }));
        if is_biased {
            self.is_inside.store(false, Release);
        }
        result
    }

    /// Like `with`, but gives up unless this thread is the owner and the bias is on.
    #[inline(always)]
    pub fn with_bias<R>(&self, work: impl FnOnce(&mut T) -> R) -> Option<R> {
        self.enter_as_owner().then(|| {
            // SAFETY: this thread is the owner, and inside.
            let result = self.value.with_mut(|value| work(unsafe { &mut *value }));
            self.is_inside.store(false, Release);
            result
        })
    }

    #[inline(always)]
    fn enter_as_owner(&self) -> bool {
        if !self.is_mine() {
            return false;
        }
        self.is_inside.store(true, Relaxed);
        light_fence();
        let is_biased = self.is_biased.load(Acquire);
        if !is_biased {
            self.is_inside.store(false, Release);
        }
        is_biased
    }

    #[inline(never)]
    fn enter_by_mutex(&self) -> impl Sized {
        let mut streak = self.mutex.lock().unwrap_or_else(PoisonError::into_inner);
        if self.owner.load(Relaxed) == NOBODY {
            self.owner.store(this_thread(), Relaxed);
        }
        if self.is_mine() {
            *streak = streak.saturating_add(1);
            self.is_biased.store(*streak >= REBIAS_AFTER && has_heavy_fence(), Release);
        } else {
            self.remove_bias(&mut streak);
            self.await_owner();
        }
        streak
    }

    fn remove_bias(&self, streak: &mut u32) {
        *streak = 0;
        if self.is_biased.load(Relaxed) {
            self.is_biased.store(false, Relaxed);
            heavy_fence();
        }
    }

    fn await_owner(&self) {
        while self.is_inside.load(Acquire) {
            yield_now();
        }
    }

    /// Like `with`, for a thread that is only helping, and so does not become the owner.
    pub fn visit<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let mut streak = self.mutex.lock().unwrap_or_else(PoisonError::into_inner);
        if !self.is_mine() {
            self.remove_bias(&mut streak);
        }
        self.await_owner();
        // SAFETY: the mutex is held, and the owner is this thread or has to take the mutex too.
        self.value.with_mut(|value| work(unsafe { &mut *value }))
    }

    /// Like `visit`, but gives up if any thread, even this one, holds the lock.
    #[inline]
    pub fn try_visit<R>(&self, work: impl FnOnce(&mut T) -> R) -> Option<R> {
        let mut streak = self.mutex.try_lock().ok()?;
        if !self.is_mine() {
            self.remove_bias(&mut streak);
        }
        // SAFETY: the mutex is held, and the owner is outside and has to take the mutex too.
        let enter = || self.value.with_mut(|value| work(unsafe { &mut *value }));
        (!self.is_inside.load(Acquire)).then(enter)
    }

    #[inline(always)]
    pub fn is_mine(&self) -> bool {
        self.owner.load(Relaxed) == this_thread()
    }

    /// Lets another thread become the owner.
    ///
    /// # Safety
    /// No call of `with` or `with_bias` may be under way or start until this returns.
    pub unsafe fn disown(&self) {
        let mut streak = self.mutex.lock().unwrap_or_else(PoisonError::into_inner);
        *streak = 0;
        self.is_biased.store(false, Relaxed);
        self.owner.store(NOBODY, Relaxed);
    }
}
