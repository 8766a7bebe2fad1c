//! The operating system: system calls, waiting, settings and fatal errors.

pub mod alarm;
pub mod background;
pub mod bell;
pub mod children;
pub mod clock;
pub mod cpus;
pub mod current;
pub mod descriptor;
pub mod ending;
pub mod fatal;
pub mod image;
pub mod large_stack;
pub mod last_thread;
pub mod libraries;
pub mod lifeline;
pub mod limits;
pub mod linkage;
pub mod maps;
pub mod memory;
pub mod numa;
pub mod objects;
pub mod pages;
pub mod pause;
pub mod primitives;
pub mod process;
pub mod relatives;
pub mod settings;
pub mod signals;
pub mod sockets;
pub mod spelling;
pub mod stack;
pub mod stdio;
pub mod tcp;
pub mod threads;
pub mod wait;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

pub const NAME: &str = concat!("rushmem ", env!("CARGO_PKG_VERSION"));

/// A panic ends the process, so no lock is ever poisoned.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn lock_to_read<T>(lock: &RwLock<T>) -> RwLockReadGuard<'_, T> {
    lock.read().unwrap_or_else(PoisonError::into_inner)
}

pub fn lock_to_write<T>(lock: &RwLock<T>) -> RwLockWriteGuard<'_, T> {
    lock.write().unwrap_or_else(PoisonError::into_inner)
}

/// The same in every process.
pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// Fills at most 256 bytes, which the kernel does whole.
pub fn fill_random(bytes: &mut [u8]) -> io::Result<()> {
    // SAFETY: the buffer is valid for its length.
    checked(unsafe { libc::getrandom(bytes.as_mut_ptr().cast(), bytes.len(), 0) }).map(drop)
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
