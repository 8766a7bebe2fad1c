//! Telling whether another process is alive, from shared memory alone.
//!
//! The process holds a robust mutex, which the kernel marks when its holder dies. Unlike a pid
//! or a descriptor, that survives pid namespaces, pid reuse and programs that close every file.

use std::cell::UnsafeCell;
use std::mem;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};

/// All zeros is the state before any process has called `hold`.
#[repr(C)]
pub struct Liveness {
    mutex: UnsafeCell<libc::pthread_mutex_t>,
    taken: AtomicBool,
    found_dead: AtomicBool,
}

// SAFETY: the mutex is only used through pthread calls, after `taken` has published it.
unsafe impl Sync for Liveness {}

impl Liveness {
    /// Locks the mutex until the calling thread ends. One thread may do so, once.
    pub fn hold(&'static self) {
        // SAFETY: nobody else touches the mutex before `taken` is set, and it is never unmapped.
        unsafe {
            let mut attributes = mem::zeroed();
            libc::pthread_mutexattr_init(&mut attributes);
            libc::pthread_mutexattr_setpshared(&mut attributes, libc::PTHREAD_PROCESS_SHARED);
            libc::pthread_mutexattr_setrobust(&mut attributes, libc::PTHREAD_MUTEX_ROBUST);
            libc::pthread_mutex_init(self.mutex.get(), &attributes);
            libc::pthread_mutex_lock(self.mutex.get());
        }
        self.taken.store(true, Release);
    }

    /// Makes `is_dead` true from now on. Only the holder may call it.
    pub fn release(&self) {
        // SAFETY: `hold` initialised the mutex; a robust one refuses any other thread.
        unsafe { libc::pthread_mutex_unlock(self.mutex.get()) };
    }

    pub fn was_held(&self) -> bool {
        self.taken.load(Acquire)
    }

    /// Whether the mutex was held, and its holder has died or released it.
    pub fn is_dead(&self) -> bool {
        if !self.was_held() || self.found_dead.load(Acquire) {
            return self.found_dead.load(Acquire);
        }
        // SAFETY: `taken` says that the mutex is initialised.
        let result = unsafe { libc::pthread_mutex_trylock(self.mutex.get()) };
        if result != libc::EBUSY {
            self.found_dead.store(true, Release);
            self.release();
        }
        result != libc::EBUSY
    }
}
