//! The distributed lock: a ticket lock in one PE's copy of the program's `long`.

use super::ticket_lock::TicketLock;
use super::{check, lifetime};
use crate::segment::address::Access;
use crate::sys::fatal::{Routine, fail};
use crate::sys::wait;
use std::ffi::c_long;
use std::sync::atomic::AtomicU64;

fn find(routine: Routine, lock: *mut c_long) -> TicketLock<'static> {
    let me = lifetime::running(routine).me;
    let place = check::symmetric(routine, "lock", lock, size_of::<c_long>(), Access::Write).place;
    check::aligned(routine, "lock", lock);
    // Neighbouring locks live on different PEs, and so in different cache lines.
    let salt = place.offset() / size_of::<c_long>();
    // SAFETY: the word is mapped for the life of the process and aligned, and the standard lets
    // only the lock routines touch it.
    let word = unsafe { AtomicU64::from_ptr(place.on(salt % me.n_pes()).cast()) };
    TicketLock { word, bells: me.job.lock_bells(), salt }
}

pub fn set(routine: Routine, lock: *mut c_long) {
    find(routine, lock).acquire();
}

/// Whether the lock was free and is now held.
pub fn test(routine: Routine, lock: *mut c_long) -> bool {
    let acquired = find(routine, lock).try_acquire();
    if !acquired {
        wait::give_way();
    }
    acquired
}

/// The release orders the holder's puts, which is all that a quiet would do on one node.
pub fn clear(routine: Routine, lock: *mut c_long) {
    if !find(routine, lock).release() {
        fail!(routine, "lock {lock:p} is not held; call shmem_set_lock first");
    }
}
