//! What every layer needs: settings, waiting, the library's threads, fatal errors and ending a job.

pub mod bell;
pub mod biased_lock;
pub mod current;
pub mod ending;
pub mod fatal;
pub mod hooks;
pub mod large_stack;
pub mod last_thread;
pub mod liveness;
pub mod primitives;
pub mod service_thread;
pub mod settings;
pub mod spelling;
pub mod wait;

use siphasher::sip::SipHasher13;
use std::hash::Hasher;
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

/// A hash that PEs can compare, whichever compiler built each one's library.
///
/// It takes bytes, since std promises neither its hasher's algorithm nor what `Hash` feeds it.
pub fn hash(bytes: impl AsRef<[u8]>) -> u64 {
    SipHasher13::new().hash(bytes.as_ref())
}

/// The same for a list of numbers.
pub fn hash_words(words: impl IntoIterator<Item = u64>) -> u64 {
    let mut hasher = SipHasher13::new();
    words.into_iter().for_each(|word| hasher.write(&word.to_le_bytes()));
    hasher.finish()
}
