//! Telling when the program's last thread has ended, though ours have not.

use crate::sys::proc::threads;
use crate::sys::signals;
use std::ffi::c_void;
use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static MAIN_HAS_ENDED: AtomicBool = AtomicBool::new(false);

/// Call it on the main thread, which may later leave by `pthread_exit`.
pub fn watch_main_thread() {
    unsafe extern "C" fn on_end(_: *mut c_void) {
        MAIN_HAS_ENDED.store(true, Relaxed);
    }
    let mut key = 0;
    // SAFETY: the pointer is to a local, and the value is only to make the destructor run.
    unsafe {
        if libc::pthread_key_create(&mut key, Some(on_end)) == 0 {
            libc::pthread_setspecific(key, ptr::dangling());
        }
    }
}

/// Whether only threads of ours, and of the libraries that we started, keep the process alive.
/// Until the main thread has ended, this allocates nothing.
pub fn has_ended() -> bool {
    // A thread of the program looks like ours while it is starting one.
    let are_all_ours = || {
        let before = signals::blockings();
        let threads = threads::live();
        let are_ours = threads.iter().all(|thread| signals::is_our_mask(thread.blocked));
        let is_sure = !threads.is_empty() && before.is_some() && before == signals::blockings();
        (are_ours && is_sure).then_some(threads.len())
    };
    // Asked twice, since a listing can miss a thread that one which is ending has just started.
    MAIN_HAS_ENDED.load(Relaxed)
        && are_all_ours().is_some_and(|count| are_all_ours() == Some(count))
}
