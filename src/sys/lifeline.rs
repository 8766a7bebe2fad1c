//! Telling whether another process is alive, from shared memory alone.
//!
//! The process holds a robust mutex, which the kernel marks when its holder dies. Unlike a pid
//! or a descriptor, that survives pid namespaces, pid reuse and programs that close every file.

use std::cell::UnsafeCell;
use std::mem;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};

/// All zeros is a lifeline that nobody has taken yet.
#[repr(C)]
pub struct Lifeline {
    mutex: UnsafeCell<libc::pthread_mutex_t>,
    taken: AtomicBool,
}

// SAFETY: the mutex is only used through pthread calls, after `taken` has published it.
unsafe impl Sync for Lifeline {}

impl Lifeline {
    /// Holds the line until the calling thread ends. One thread may do so, once.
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

    /// Whether the line was held and its holder has died.
    pub fn is_cut(&self) -> bool {
        if !self.taken.load(Acquire) {
            return false;
        }
        // SAFETY: `taken` says that the mutex is initialised. Unlocking it without marking it
        // consistent leaves it unrecoverable, so that later callers learn the same.
        unsafe {
            let result = libc::pthread_mutex_trylock(self.mutex.get());
            if result == libc::EOWNERDEAD {
                libc::pthread_mutex_unlock(self.mutex.get());
            }
            result != libc::EBUSY
        }
    }
}
