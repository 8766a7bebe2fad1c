//! What the tools keep for each of the program's threads.
//!
//! Records are never freed, since exit handlers call the library after their thread's storage has
//! been destroyed. A thread that ends passes its record on, which bounds their number.

use super::profiler::{self, Recorder};
use super::site::{SiteCache, SiteId};
use crate::base::lock;
use crate::sys::process;
use std::cell::{Cell, OnceCell, RefCell};
use std::sync::Mutex;

#[derive(Default)]
pub struct Thread {
    pub id: Cell<i32>,
    /// The call that it is in.
    pub inside: Cell<Option<SiteId>>,
    pub sites: RefCell<SiteCache>,
    recorder: OnceCell<Option<&'static Recorder>>,
}

struct Spare(&'static Thread);

// SAFETY: a record is spare only once its thread has let go of it.
unsafe impl Send for Spare {}

static SPARES: Mutex<Vec<Spare>> = Mutex::new(Vec::new());

struct Lease;

impl Drop for Lease {
    fn drop(&mut self) {
        lock(&SPARES).extend(CURRENT.take().map(Spare));
    }
}

thread_local! {
    static CURRENT: Cell<Option<&'static Thread>> = const { Cell::new(None) };
    static LEASE: Lease = const { Lease };
}

impl Thread {
    #[inline]
    pub fn current() -> &'static Self {
        CURRENT.get().unwrap_or_else(Self::adopt)
    }

    #[cold]
    fn adopt() -> &'static Self {
        let thread =
            lock(&SPARES).pop().map_or_else(|| &*Box::leak(Box::default()), |spare| spare.0);
        thread.id.set(process::thread_id());
        thread.inside.set(None);
        CURRENT.set(Some(thread));
        // This fails in a thread that is ending, which then keeps the record.
        let _ = LEASE.try_with(|_| ());
        thread
    }

    /// `None` unless the profiler is on.
    #[inline]
    pub fn recorder(&self) -> Option<&'static Recorder> {
        *self.recorder.get_or_init(profiler::new_recorder)
    }
}
