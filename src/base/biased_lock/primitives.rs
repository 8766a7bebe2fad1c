//! What `BiasedLock` is built from. The model check swaps this module for loom's.

use rustix::thread::{MembarrierCommand, membarrier};
pub use std::sync::Mutex;
use std::sync::OnceLock;
pub use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::atomic::{Ordering::SeqCst, compiler_fence};
pub use std::thread::yield_now;

/// How many times in a row the owner must take the mutex before the bias returns.
pub const REBIAS_AFTER: u32 = 1024;

pub struct UnsafeCell<T>(std::cell::UnsafeCell<T>);

impl<T> UnsafeCell<T> {
    pub fn new(value: T) -> Self {
        Self(value.into())
    }

    #[inline(always)]
    pub fn with_mut<R>(&self, work: impl FnOnce(*mut T) -> R) -> R {
        work(self.0.get())
    }
}

/// The thread pointer, which is never 0. `pthread_self` would cost a call.
#[inline(always)]
pub fn this_thread() -> usize {
    let pointer;
    // SAFETY: each ABI keeps the thread pointer there, and reading it changes nothing.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!("mov {}, fs:0", out(reg) pointer, options(nostack, readonly, preserves_flags));
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!("mrs {}, tpidr_el0", out(reg) pointer, options(nostack, nomem, preserves_flags));
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        {
            pointer = libc::pthread_self() as usize;
        }
    }
    pointer
}

/// Registers the process for `heavy_fence`, and returns whether the kernel allows that.
pub fn has_heavy_fence() -> bool {
    static IS_REGISTERED: OnceLock<bool> = OnceLock::new();
    *IS_REGISTERED.get_or_init(|| membarrier(MembarrierCommand::RegisterPrivateExpedited).is_ok())
}

/// A full fence, if the other side uses `heavy_fence`.
#[inline(always)]
pub fn light_fence() {
    compiler_fence(SeqCst);
}

pub fn heavy_fence() {
    membarrier(MembarrierCommand::PrivateExpedited).expect("the process has registered for it");
}
