//! Giving a forked child its own globals, since the parent's are in shared memory.
//!
//! The parent copies them just before the fork, and the child moves the copy into place before it
//! stores anything. `fork_handlers.c` makes ours the last handler to run in the one and the first
//! in the other. An allocator's own handlers may hold its locks then, so nothing here allocates.

use super::pause::{self, Pause};
use super::sharing::{Backing, SHARED, Shared};
use super::update;
use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use crate::sys::memory::{self, Mapping};
use std::cell::Cell;
use std::mem::ManuallyDrop;
use std::ops::Range;
use std::sync::MutexGuard;
use std::time::{Duration, Instant};
use std::{io, thread};

const FORK: Routine = Routine(&"fork");
/// How long a fork waits for a moment when no other thread runs.
const PAUSE_LIMIT: Duration = Duration::from_secs(2);
/// Some scheduler ticks, which is when running threads stop.
const SETTLE_LIMIT: Duration = Duration::from_millis(30);
/// Other PEs cannot be paused, so only these many passes follow their stores.
const PASSES_FOR_PEERS: usize = 3;

struct Fork {
    shared: MutexGuard<'static, Option<Shared>>,
    snapshot: Option<GlobalsCopy>,
}

thread_local! {
    /// Has no destructor, so that exit handlers can fork too.
    static FORK_UNDER_WAY: Cell<ManuallyDrop<Option<Fork>>> =
        const { Cell::new(ManuallyDrop::new(None)) };
}

struct GlobalsCopy {
    copy: Mapping,
    /// The file that the copy maps, for a child that may become a PE.
    backing: Option<Backing>,
}

impl GlobalsCopy {
    fn take(parent: &Backing, may_become_pe: bool) -> io::Result<Self> {
        let len = parent.view.range().len();
        let backing = may_become_pe.then(|| Backing::create(len).ok()).flatten();
        let copy = match backing.as_ref().and_then(|backing| backing.file.file()) {
            Some(file) => Mapping::of_file(file, 0, len)?,
            None => Mapping::zeroed(len)?,
        };
        parent.with_view(|view| {
            repeat_until_consistent(|| {
                stored_runs(parent).fold(false, |changed, run| {
                    // SAFETY: the run is whole pages inside both mappings.
                    changed
                        | unsafe { update(copy.start() + run.start, view + run.start, run.len()) }
                })
            })
        })?;
        Ok(Self { copy, backing })
    }

    /// Replaces the pages that are mapped from `parent`, and keeps their protections.
    fn adopt(self, shared: &Shared, parent: &Backing) -> Option<Backing> {
        let replace = |pages: Range<usize>, protection| {
            let start = self.copy.start() + shared.globals.offset_of(pages.start);
            // SAFETY: the copy holds these pages as they were at the fork, each part of it is
            // moved once, and this is the only thread.
            let replaced = unsafe {
                memory::move_pages(&(start..start + pages.len()), pages.start)
                    .and_then(|()| memory::protect(&pages, protection))
            };
            if let Err(error) = replaced {
                fail!(FORK, "cannot give the child its own globals: {error}");
            }
        };
        if shared.for_each_run(parent, |run| replace(run.pages, run.protection)).is_err() {
            shared.globals.writable_pages().for_each(|pages| replace(pages, memory::READ_WRITE));
        }
        self.backing
    }
}

/// The offsets that may hold anything but zeros. Reading the rest would allocate it.
fn stored_runs(backing: &Backing) -> impl Iterator<Item = Range<usize>> {
    let (file, len) = (backing.file.file(), backing.view.range().len());
    let first = file.map_or(Some(0..len), |file| memory::next_stored(file, 0));
    std::iter::successors(first, move |run| memory::next_stored(file?, run.end))
}

/// Runs `pass`, which brings a copy up to date and says whether it had to, until the copy is of
/// one moment.
fn repeat_until_consistent(pass: impl Fn() -> bool) {
    let others_ran_during = |work: &mut dyn FnMut()| {
        let before = pause::others_time();
        work();
        pause::others_time() != before
    };
    let (started, mut pause, mut passes_alone) = (Instant::now(), None, 0);
    loop {
        let mut changed = false;
        if !others_ran_during(&mut || changed = pass()) {
            passes_alone += 1;
            if !changed || passes_alone > PASSES_FOR_PEERS {
                return;
            }
            continue;
        }
        // A thread that wakes only for moments may never be stopped, and need not be.
        if pause.is_some() && (!changed || started.elapsed() > PAUSE_LIMIT) {
            return;
        }
        pause.get_or_insert_with(Pause::begin);
        let settling = Instant::now();
        while others_ran_during(&mut || thread::sleep(Duration::from_micros(200)))
            && settling.elapsed() < SETTLE_LIMIT
        {}
    }
}

/// `may_become_pe` says that the library has not started, so the child's globals should be shared.
pub fn before(may_become_pe: bool) {
    let shared = lock(&SHARED);
    let snapshot = shared.as_ref().and_then(|Shared { globals, backing }| {
        let backing = backing.as_ref()?;
        // Both processes would return from the system call onto the one stack.
        if globals.writable().any(|bytes| bytes.contains(&(&raw const backing as usize))) {
            fail!(FORK, "this thread's stack is a global variable; allocate the stack instead");
        }
        let snapshot = GlobalsCopy::take(backing, may_become_pe);
        Some(snapshot.unwrap_or_else(|error| fail!(FORK, "cannot copy the globals: {error}")))
    });
    FORK_UNDER_WAY.set(ManuallyDrop::new(Some(Fork { shared, snapshot })));
}

fn finish() -> Option<Fork> {
    ManuallyDrop::into_inner(FORK_UNDER_WAY.take())
}

pub fn in_parent() {
    finish();
}

pub fn in_child() {
    // The lock may itself be among the globals, so it is released last.
    if let Some(Fork { mut shared, snapshot: Some(snapshot) }) = finish()
        && let Some(shared) = &mut *shared
        && let Some(parent) = &shared.backing
    {
        shared.backing = snapshot.adopt(shared, parent);
        pause::forget();
    }
}
