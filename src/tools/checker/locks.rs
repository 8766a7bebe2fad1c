//! The rules on locks, and the order that a lock gives its holders.

use super::DEFAULT_CONTEXT;
use super::clock::Marks;
use super::problem::Problem;
use super::{Checker, Scope, origin};
use crate::base::lock;
use crate::conduit::{Amo, ipc};
use crate::tools::ObservedCall;
use crate::tools::event::Extent;
use crate::tools::names::name_of;
use crate::tools::site::{Site, SiteId};
use crate::tools::waits::HeldLock;
use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// By address, the call and the thread that took each lock that this PE holds.
pub type Locks = BTreeMap<usize, (SiteId, i32)>;

/// Spares other programs' operations a look at the table.
static ARE_USED: AtomicBool = AtomicBool::new(false);

fn word(address: usize) -> Extent {
    Extent::new(address as *const u8, size_of::<u64>())
}

impl Checker {
    /// `is_valid` says whether this PE's copy of the lock could have come from zero.
    ///
    /// # Safety
    /// `address` must be symmetric and aligned.
    pub unsafe fn check_lock(
        &self,
        observed: &ObservedCall,
        address: usize,
        is_valid: impl Fn(u64) -> bool,
    ) {
        self.check_bounds(observed.site, "lock", word(address));
        // SAFETY: the address is symmetric and aligned.
        if !is_valid(unsafe { ipc::atomic(address as *mut u64, Amo::Fetch) }) {
            let what =
                format!("the lock {} did not start as zero, or was overwritten", name_of(address));
            let fix = "zero it on every PE, call a barrier, and from then on leave it to the lock routines";
            self.report(Problem::Lock, &what, &[self.call(observed.site)], fix);
        }
    }

    pub fn begin_set_lock(&self, observed: &ObservedCall, address: usize) {
        let holder = lock(&self.locks).get(&address).copied();
        if let Some((taken, _)) = holder.filter(|entry| entry.1 == observed.thread.id.get()) {
            let what = format!("this thread already holds the lock {}", name_of(address));
            let evidence = [self.call(observed.site), self.call(taken).which("took it")];
            self.report(
                Problem::Lock,
                &what,
                &evidence,
                "call shmem_clear_lock first; locks do not nest",
            );
        }
        self.deliver_flags();
    }

    /// `home` is the PE whose copy of the lock is used.
    pub fn lock_taken(&self, observed: &ObservedCall, address: usize, home: usize) {
        ARE_USED.store(true, Relaxed);
        lock(&self.locks).insert(address, (observed.site, observed.thread.id.get()));
        if let Some(offsets) = origin::own_offsets(word(address)) {
            let clock = &mut lock(&self.origin).clock;
            clock.acquire(&self.area, home, Marks::Lock(offsets.start));
            clock.tick();
            clock.publish(&self.area);
        }
    }

    pub fn release_lock(&self, observed: &ObservedCall, address: usize, home: usize) {
        if lock(&self.locks).remove(&address).is_none() {
            let what = format!("the lock {} is not held by this PE", name_of(address));
            self.report(
                Problem::Lock,
                &what,
                &[self.call(observed.site)],
                "clear a lock only on the PE that set it",
            );
        }
        let mut origin = lock(&self.origin);
        origin.complete(self, Scope::Context(DEFAULT_CONTEXT));
        origin.overtake(self, observed.site, None);
        origin.clock.acquire(&self.area, self.me.pe, Marks::Writes);
        origin.clock.tick();
        if let Some(offsets) = origin::own_offsets(word(address)) {
            origin.clock.release(&self.area, home, Marks::Lock(offsets.start));
        }
    }

    pub(super) fn check_not_a_held_lock(&self, site: SiteId, extent: Extent) {
        if !ARE_USED.load(Relaxed) {
            return;
        }
        let (span, locks) = (extent.span(), lock(&self.locks));
        let mut near = locks.range(span.start.saturating_sub(7)..span.end);
        if let Some((&address, &(taken, _))) =
            near.find(|entry| extent.overlap(&word(*entry.0)).is_some())
        {
            let what = format!("the lock {} is used as data while it is held", name_of(address));
            let evidence = [self.call(site), self.call(taken).which("took it")];
            self.report(Problem::Lock, &what, &evidence, "leave a lock to the lock routines");
        }
    }

    pub(super) fn held_locks(&self) -> Vec<HeldLock> {
        let describe = |(&address, &(site, _)): (&usize, &(SiteId, i32))| {
            Some(HeldLock {
                offset: crate::tools::names::offset_of(address)?,
                site: Site::numbered(site),
            })
        };
        lock(&self.locks).iter().take(16).filter_map(describe).collect()
    }
}
