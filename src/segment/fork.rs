//! Giving a forked child its own globals, now that the parent's are in shared memory.
//!
//! The parent takes a private copy just before the fork, so that the child sees that moment, and
//! the child moves the copy into place before it stores anything.

use super::sharing::{self, Part};
use crate::sys::fatal::{Routine, fail};
use crate::sys::image::Image;
use crate::sys::memory::Mapping;
use std::cell::Cell;
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const FORK: Routine = Routine(&"fork");

static FORK_IS_WRAPPED: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// Has no destructor, so that exit handlers can fork too.
    static SNAPSHOTS: Cell<ManuallyDrop<Vec<Snapshot>>> =
        const { Cell::new(ManuallyDrop::new(Vec::new())) };
}

struct Snapshot {
    address: usize,
    copy: Mapping,
}

impl Snapshot {
    fn of(part: &Part) -> Self {
        let copy = part.private_copy();
        let copy = copy.unwrap_or_else(|error| fail!(FORK, "cannot copy the globals: {error}"));
        Self { address: part.pages.start, copy }
    }

    fn adopt(self) {
        // SAFETY: the copy holds the pages as they were at the fork, and this is the only thread.
        if let Err(error) = unsafe { self.copy.move_over(self.address) } {
            fail!(FORK, "cannot give the child its own globals: {error}");
        }
    }
}

fn take_snapshots() -> Vec<Snapshot> {
    ManuallyDrop::into_inner(SNAPSHOTS.take())
}

pub extern "C" fn before() {
    let Some(parts) = sharing::parts().filter(|_| !FORK_IS_WRAPPED.load(Relaxed)) else { return };
    // A static libc stores to its own globals in the child before any fork handler runs.
    if Image::is_static() {
        fail!(FORK, "a static program must be linked by `oshcc -static` to fork after shmem_init");
    }
    SNAPSHOTS.set(ManuallyDrop::new(parts.iter().map(Snapshot::of).collect()));
}

pub extern "C" fn in_parent() {
    take_snapshots();
}

pub fn in_child() {
    take_snapshots().into_iter().for_each(Snapshot::adopt);
}

/// Called by `static_fork.c` when it is linked in.
#[unsafe(no_mangle)]
extern "C" fn rushmem_fork_is_wrapped() {
    FORK_IS_WRAPPED.store(true, Relaxed);
}

/// Called by `static_fork.c` in place of the system call inside `fork`.
#[unsafe(no_mangle)]
extern "C" fn rushmem_fork(system_fork: extern "C" fn() -> libc::pid_t) -> libc::pid_t {
    // libc holds its allocator's locks here, so the snapshots are kept on the stack.
    fn with_snapshots(parts: &[Part], fork: extern "C" fn() -> libc::pid_t) -> libc::pid_t {
        let Some((part, rest)) = parts.split_first() else { return fork() };
        let snapshot = Snapshot::of(part);
        let pid = with_snapshots(rest, fork);
        if pid == 0 {
            snapshot.adopt();
        }
        pid
    }
    with_snapshots(sharing::parts().as_deref().map_or(&[], Vec::as_slice), system_fork)
}
