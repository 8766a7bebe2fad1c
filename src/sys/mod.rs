//! The operating system: system calls, waiting, settings and fatal errors.

pub mod abort;
pub mod background;
pub mod bell;
pub mod children;
pub mod clock;
pub mod cpus;
pub mod ending;
pub mod events;
pub mod fatal;
pub mod freeze;
pub mod image;
pub mod last_thread;
pub mod libraries;
pub mod lifeline;
pub mod limits;
pub mod memory;
pub mod objects;
pub mod primitives;
pub mod process;
pub mod relatives;
pub mod settings;
pub mod signals;
pub mod sockets;
pub mod spelling;
pub mod stack;
pub mod stdio;
pub mod threads;
pub mod wait;

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a mutex. A panic ends the process, so none is ever poisoned.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Turns a system call's -1 into its `errno`.
fn checked<T: PartialEq + From<i8>>(result: T) -> io::Result<T> {
    if result == T::from(-1) { Err(io::Error::last_os_error()) } else { Ok(result) }
}

fn timespec(duration: std::time::Duration) -> libc::timespec {
    libc::timespec {
        tv_sec: duration.as_secs() as libc::time_t,
        tv_nsec: duration.subsec_nanos().into(),
    }
}
