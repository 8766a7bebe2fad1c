//! Giving a forked child its own globals, now that the parent's are in shared memory.
//!
//! The parent takes a private copy just before the fork, so that the child sees that moment, and
//! the child moves the copy into place before it stores anything.

use super::globals::copy_nonzero;
use crate::sys::fatal::{Routine, fail};
use crate::sys::memory::{self, Mapping};
use std::cell::Cell;
use std::fs::File;
use std::io;
use std::mem::ManuallyDrop;
use std::ops::Range;
use std::os::unix::fs::MetadataExt;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const FORK: Routine = Routine("fork");

/// Pages of globals that are mapped from the job's file.
pub(super) struct Part {
    pub pages: Range<usize>,
    pub file_offset: usize,
}

struct Shared {
    parts: Vec<Part>,
    file: File,
    inode: u64,
    /// A static libc stores to its own globals in the child before any fork handler runs.
    libc_is_inside: bool,
    owner: u32,
}

static SHARED: OnceLock<Shared> = OnceLock::new();
static FORK_IS_WRAPPED: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// Has no destructor, so that exit handlers can fork too.
    static COPIES: Cell<ManuallyDrop<Vec<Mapping>>> =
        const { Cell::new(ManuallyDrop::new(Vec::new())) };
}

pub(super) fn protect(parts: Vec<Part>, file: &File, libc_is_inside: bool) -> io::Result<()> {
    let (file, inode, owner) = (file.try_clone()?, file.metadata()?.ino(), std::process::id());
    SHARED.get_or_init(|| Shared { parts, file, inode, libc_is_inside, owner });
    Ok(())
}

/// A child's globals are private already, so its own forks need nothing.
fn shared() -> Option<&'static Shared> {
    SHARED.get().filter(|shared| shared.owner == std::process::id())
}

impl Shared {
    fn copy(&self, part: &Part) -> Mapping {
        let len = part.pages.len();
        let copy = Mapping::zeroed(len)
            .unwrap_or_else(|error| fail!(FORK, "cannot copy the global variables: {error}"));
        // Reading a hole would allocate it. But the program may have closed the file.
        let file_is_open = self.file.metadata().is_ok_and(|file| file.ino() == self.inode);
        let mut done = 0;
        while done < len {
            let stored = match file_is_open {
                true => memory::next_stored(&self.file, part.file_offset + done),
                false => Some(part.file_offset..usize::MAX),
            };
            let Some(stored) = stored else { break };
            let start = (stored.start - part.file_offset).min(len);
            done = (stored.end - part.file_offset).min(len);
            // SAFETY: the run is whole pages inside both mappings.
            unsafe { copy_nonzero(part.pages.start + start, copy.start() + start, done - start) };
        }
        copy
    }
}

fn adopt(part: &Part, copy: Mapping) {
    // SAFETY: the copy holds the globals as they were at the fork, and this is the only thread.
    if let Err(error) = unsafe { copy.move_over(part.pages.start) } {
        fail!(FORK, "cannot give the child its own global variables: {error}");
    }
}

fn take_copies() -> Vec<Mapping> {
    ManuallyDrop::into_inner(COPIES.take())
}

pub extern "C" fn before() {
    let Some(shared) = shared() else { return };
    if !shared.libc_is_inside {
        COPIES.set(ManuallyDrop::new(shared.parts.iter().map(|it| shared.copy(it)).collect()));
    } else if !FORK_IS_WRAPPED.load(Relaxed) {
        fail!(FORK, "a static program must be linked by `oshcc -static` to fork after shmem_init");
    }
}

pub extern "C" fn in_parent() {
    take_copies();
}

pub fn in_child() {
    let parts = SHARED.get().into_iter().flat_map(|shared| &shared.parts);
    parts.zip(take_copies()).for_each(|(part, copy)| adopt(part, copy));
}

/// Called by `static_fork.c` when it is linked in.
#[unsafe(no_mangle)]
extern "C" fn rushmem_fork_is_wrapped() {
    FORK_IS_WRAPPED.store(true, Relaxed);
}

/// Called by `static_fork.c` in place of the system call inside `fork`.
#[unsafe(no_mangle)]
extern "C" fn rushmem_fork(system_fork: extern "C" fn() -> libc::pid_t) -> libc::pid_t {
    // libc holds its allocator's locks here, so the copies are kept on the stack.
    fn with_copies(shared: &Shared, parts: &[Part], fork: extern "C" fn() -> i32) -> i32 {
        let Some((part, rest)) = parts.split_first() else { return fork() };
        let copy = shared.copy(part);
        let pid = with_copies(shared, rest, fork);
        if pid == 0 {
            adopt(part, copy);
        }
        pid
    }
    shared().map_or_else(|| system_fork(), |it| with_copies(it, &it.parts, system_fork))
}
