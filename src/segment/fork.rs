//! Giving a forked child its own globals, now that the parent's are in shared memory.
//!
//! The parent takes a private copy just before the fork, so that the child sees that moment, and
//! the child moves the copy into place before it stores anything. An init in another thread waits
//! meanwhile, or it could share the globals after the copy was found needless.

use super::sharing::{Part, Parts};
use crate::sys::fatal::{Routine, fail};
use crate::sys::image::Image;
use crate::sys::memory::Mapping;
use std::cell::Cell;
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const FORK: Routine = Routine(&"fork");

static FORK_IS_WRAPPED: AtomicBool = AtomicBool::new(false);

type Forking = (Vec<Snapshot>, Parts);

thread_local! {
    /// Has no destructor, so that exit handlers can fork too.
    static FORKING: Cell<ManuallyDrop<Option<Forking>>> =
        const { Cell::new(ManuallyDrop::new(None)) };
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

fn take_forking() -> Option<Forking> {
    ManuallyDrop::into_inner(FORKING.take())
}

pub extern "C" fn before() {
    let parts = Parts::hold();
    let shared = if FORK_IS_WRAPPED.load(Relaxed) { &[] } else { parts.list() };
    // A static libc stores to its own globals in the child before any fork handler runs.
    if !shared.is_empty() && Image::is_static() {
        fail!(FORK, "a static program must be linked by `oshcc -static` to fork after shmem_init");
    }
    FORKING.set(ManuallyDrop::new(Some((shared.iter().map(Snapshot::of).collect(), parts))));
}

pub extern "C" fn in_parent() {
    take_forking();
}

pub fn in_child() {
    // The lock may be among the globals, so it is let go of last.
    if let Some((snapshots, _parts)) = take_forking() {
        snapshots.into_iter().for_each(Snapshot::adopt);
    }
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
    // A program that calls `_Fork` itself has run no handler.
    let Some(forking) = take_forking() else {
        return with_snapshots(Parts::hold().list(), system_fork);
    };
    let pid = with_snapshots(forking.1.list(), system_fork);
    FORKING.set(ManuallyDrop::new(Some(forking)));
    pid
}
