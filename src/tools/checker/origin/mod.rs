//! Holds this PE's operations back, as the worst legal network would, and delivers them when it
//! must.
//!
//! The latest small write is taken for a flag. It is delivered first, and the data before it is
//! delayed, so that a PE which trusts the flag reads stale data on the first run.

mod reordering;

use super::access::{self, Access, AccessFlags};
use super::buffers::{self, LocalBuffer};
use super::clock::{self, Clock, Marks};
use super::problem::Problem;
use super::queue::{Held, HeldQueue, MOST_COPIED};
use super::races::Reports;
use super::{Area, Checker, notes};
use crate::base::lock;
use crate::conduit::{self, Amo, Completion, Strides};
use crate::segment::address::{Permission, SymAddr};
use crate::tools::event::{Action, Extent, Operation};
use crate::tools::site::SiteId;
use reordering::Reorderings;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// Of a put too large to copy, only this much at its end is held.
const TAIL: usize = 64 << 10;

const FIRST_DELAY: Duration = Duration::from_millis(40);

/// The operations that a call completes.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    All,
    Context(usize),
    Pes(usize, &'a [usize]),
}

impl Scope<'_> {
    fn covers(self, held: &Held) -> bool {
        let Operation { context, pe, .. } = held.operation;
        match self {
            Self::All => true,
            Self::Context(only) => context == only,
            Self::Pes(only, pes) => context == only && pes.contains(&pe),
        }
    }
}

pub struct Origin {
    pub queue: HeldQueue,
    pub clock: Clock,
    pub reports: Reports,
    pub fences: FxHashMap<usize, u64>,
    /// PEs that plain stores can reach. A fence orders those too, and they cannot be held.
    pub reachable: FxHashSet<usize>,
    pub reorderings: Reorderings,
    /// The sites that `let_targets_run_ahead` has slept for.
    delayed_sites: FxHashSet<SiteId>,
}

/// The offsets of an extent whose `address` lies at `sym_addr`.
fn offsets(extent: Extent, address: usize, sym_addr: SymAddr) -> Option<Extent> {
    Some(Extent {
        start: clock::offset_of(sym_addr)?.wrapping_add(extent.start.wrapping_sub(address)),
        ..extent
    })
}

/// The offsets of a buffer of this PE's, if others can reach it.
pub fn own_offsets(extent: Extent) -> Option<Extent> {
    let bytes = Some(extent.span().len()).filter(|&bytes| bytes != 0)?;
    offsets(extent, extent.start, SymAddr::of(extent.start, bytes, Permission::Write)?)
}

impl Origin {
    pub fn new(area: &Area, seed: u64) -> Self {
        Self {
            queue: HeldQueue::new(seed.wrapping_add(area.me as u64)),
            clock: Clock::new(area),
            reports: Reports::default(),
            fences: FxHashMap::default(),
            reachable: [area.me].into_iter().collect(),
            reorderings: Reorderings::default(),
            delayed_sites: FxHashSet::default(),
        }
    }

    /// # Safety
    /// The operation's local buffer must be valid until it completes.
    pub unsafe fn issue(
        &mut self,
        checker: &Checker,
        site: SiteId,
        operation: Operation,
        domain: u8,
    ) {
        if let (Action::Put { source, strides }, Completion::Blocking) =
            (operation.action, operation.completion)
            && strides.blocks == 1
            && strides.block > MOST_COPIED
        {
            let head = strides.block - TAIL;
            let part = |at: usize, block| Operation {
                address: operation.address + at,
                sym_addr: operation.sym_addr.plus(at as isize),
                action: Action::Put {
                    source: source.wrapping_add(at),
                    strides: Strides { block, ..strides },
                },
                ..operation
            };
            // SAFETY: both parts lie within the put, whose source is valid until it completes.
            unsafe {
                let first =
                    self.begin(checker, site, Operation { signal: None, ..part(0, head) }, domain);
                self.deliver_now(checker, first);
                return self.issue(checker, site, part(head, TAIL), domain);
            }
        }
        // SAFETY: the local buffer is valid until the operation completes.
        let mut held = unsafe { self.begin(checker, site, operation, domain) };
        let (local, is_blocking) =
            (operation.local(), operation.completion == Completion::Blocking);
        let is_put = matches!(operation.action, Action::Put { .. });
        let must_go = is_blocking && local.bytes() > if is_put { MOST_COPIED } else { 0 };
        if must_go || !self.queue.still_holds(site) {
            return self.deliver_now(checker, held);
        }
        if self.queue.is_full() {
            let everything = self.queue.take(|_| true);
            self.deliver(checker, everything);
        }
        // SAFETY: the local buffer is valid until the operation completes.
        held.buffer = unsafe { LocalBuffer::keep(&operation) };
        match held.buffer {
            LocalBuffer::Poisoned => notes::add_poisoned(site),
            // Its source is free again on return.
            LocalBuffer::Words(_) | LocalBuffer::Copy(_) => {
                let access = Access { done: self.clock.now.own, ..held.access.clone() };
                self.report_local(checker, &operation, &access);
            }
            _ => {}
        }
        self.queue.push(held);
    }

    /// # Safety
    /// The operation's local buffer must be valid.
    unsafe fn begin(
        &mut self,
        checker: &Checker,
        site: SiteId,
        operation: Operation,
        domain: u8,
    ) -> Held {
        self.clock.acquire(&checker.area, checker.me.pe, Marks::Writes);
        let atomic = AccessFlags::ATOMIC | AccessFlags::FENCEABLE | domain;
        let flags = AccessFlags(match operation.action {
            // The standard's table leaves blocking gets out, but its text exempts only the others.
            Action::Get { .. } if operation.completion == Completion::Blocking => {
                AccessFlags::FENCEABLE
            }
            Action::Get { .. } => 0,
            Action::Put { .. } => AccessFlags::WRITES | AccessFlags::FENCEABLE,
            Action::Atomic { operation: Amo::Fetch, .. } => atomic,
            Action::Atomic { .. } => atomic | AccessFlags::WRITES,
        });
        let access = Access {
            site,
            flags: AccessFlags(flags.0 | checker.unseen_synchronization()),
            extent: offsets(operation.remote(), operation.address, operation.sym_addr)
                .unwrap_or_default(),
            begun: self.clock.now.clone(),
            done: 0,
            times: [access::time_of_day(); 2],
            context: (operation.context as u64) << 1 | u64::from(domain != 0),
            fence: self.fences.get(&operation.context).copied().unwrap_or(0),
            // SAFETY: the local buffer is valid.
            fingerprint: unsafe { buffers::fingerprint(&operation) },
        };
        // So that a PE which learns of anything later is known to have come after this call.
        self.clock.tick();
        let mut held = Held::new(operation, access, LocalBuffer::Unwatched);
        self.compare_with_held(checker, &mut held);
        held
    }

    fn deliver_now(&mut self, checker: &Checker, held: Held) {
        let earlier = self.queue.take_before(&held);
        self.deliver(checker, earlier);
        if held.may_be_flag() {
            self.overtake(checker, held.access.site, Some(&held));
        }
        self.deliver_one(checker, &held);
    }

    pub fn deliver(&mut self, checker: &Checker, mut batch: Vec<Held>) {
        // Two gets may share a buffer, so all are checked before any lands.
        let lands = batch.iter().any(|held| matches!(held.buffer, LocalBuffer::Poisoned));
        let others =
            self.queue.held.iter_mut().filter(|held| matches!(held.buffer, LocalBuffer::Poisoned));
        for held in batch.iter_mut().chain(others.take(if lands { usize::MAX } else { 0 })) {
            checker.check_buffer(held);
        }
        // Loads in a row wait for their cache misses together, where deliveries would take turns.
        for target in
            batch.iter().filter_map(|held| held.operation.sym_addr.mapped_on(held.operation.pe))
        {
            // SAFETY: a target was checked, and has at least one byte.
            unsafe { target.read_volatile() };
        }
        batch.iter().for_each(|held| self.deliver_one(checker, held));
    }

    fn deliver_one(&mut self, checker: &Checker, held: &Held) {
        let (operation, area) = (held.buffer.substitute(held.operation), &checker.area);
        self.note_swap(checker, held);
        let times = [held.access.times[0], access::time_of_day()];
        let access = Access { done: self.clock.tick(), times, ..held.access.clone() };
        if access.flags.is(AccessFlags::WRITES) {
            checker.steps.fetch_add(1, Relaxed);
            self.clock.release(area, operation.pe, Marks::Writes);
        }
        conduit::fence();
        // SAFETY: the buffer is a copy, or the program must keep it until the operation completes.
        unsafe { Operation { completion: Completion::Blocking, ..operation }.perform() };
        let has_read =
            !matches!(operation.action, Action::Put { .. }) && operation.local().bytes() != 0;
        if has_read && access.extent.bytes() != 0 {
            self.clock.acquire(area, operation.pe, Marks::Writes);
        }
        self.clock.publish(area);
        if access.extent.bytes() != 0 {
            self.reports.add(checker, operation.pe, &access);
        }
        if !matches!(held.buffer, LocalBuffer::Words(_) | LocalBuffer::Copy(_)) {
            self.report_local(checker, &operation, &access);
        }
        if let Some(signal) = operation.signalling() {
            let domain = if access.context & 1 != 0 { AccessFlags::NODE_DOMAIN } else { 0 };
            let flags = AccessFlags(
                AccessFlags::WRITES
                    | AccessFlags::FENCEABLE
                    | AccessFlags::ATOMIC
                    | domain
                    | checker.unseen_synchronization(),
            );
            let extent =
                offsets(signal.remote(), signal.address, signal.sym_addr).unwrap_or_default();
            let access = Access { flags, extent, fingerprint: 0, ..access };
            self.deliver_one(checker, &Held::new(signal, access, LocalBuffer::Unwatched));
        }
    }

    /// A local buffer that is symmetric can race with other PEs' operations too.
    fn report_local(&mut self, checker: &Checker, operation: &Operation, remote: &Access) {
        if let Some(extent) = own_offsets(operation.local()) {
            let writes =
                if let Action::Put { .. } = operation.action { 0 } else { AccessFlags::WRITES };
            let flags = AccessFlags(AccessFlags::LOCAL | writes | checker.unseen_synchronization());
            let access = Access { flags, extent, fingerprint: 0, ..remote.clone() };
            self.reports.add(checker, checker.me.pe, &access);
        }
    }

    /// Delivers a batch ahead of what is still held. Its latest operation is taken for a flag.
    fn deliver_ahead(&mut self, checker: &Checker, batch: Vec<Held>) {
        if let Some(flag) = batch.iter().max_by_key(|held| held.access.begun.own) {
            self.overtake(checker, flag.access.site, Some(flag));
        }
        self.deliver(checker, batch);
    }

    /// Delivers the latest operation, with only what must come before it.
    fn deliver_flag(&mut self, checker: &Checker) {
        let batch = self.queue.take_latest();
        self.deliver_ahead(checker, batch);
    }

    /// Sleeps before a site's first write is completed. A write that has arrived may have been
    /// polled, so a target that does not wait for it shows that only by going on too early.
    fn let_targets_run_ahead(&mut self, scope: Scope) {
        let delayed = self.delayed_sites.len();
        let writes =
            self.queue.held.iter().filter(|held| held.access.flags.is(AccessFlags::WRITES));
        self.delayed_sites
            .extend(writes.filter(|held| scope.covers(held)).map(|held| held.access.site));
        if self.delayed_sites.len() > delayed {
            // Random, so that PEs which run the same code fall out of step.
            let share = (1.0 + self.queue.random.f64()) / (1 + delayed) as f64;
            std::thread::sleep(FIRST_DELAY.mul_f64(share));
        }
    }

    pub fn complete(&mut self, checker: &Checker, scope: Scope) {
        if self.queue.held.is_empty() {
            return;
        }
        self.let_targets_run_ahead(scope);
        if self.queue.latest_flag().is_some_and(|held| scope.covers(held)) {
            self.deliver_flag(checker);
        }
        let batch = self.queue.take(|held| scope.covers(held));
        let sites: Vec<_> =
            batch.iter().filter(|held| held.is_overtaken).map(|held| held.access.site).collect();
        if let Some(hold_limit) = sites.iter().map(|&site| self.queue.hold_limit(site)).max() {
            conduit::quiet();
            std::thread::sleep(hold_limit / 2);
            self.queue.charge(sites);
        }
        self.deliver(checker, batch);
    }
}

impl Checker {
    /// Completes operations, as far as the conduit. Its own quiet must follow.
    pub fn complete(&self, scope: Scope) {
        lock(&self.origin).complete(self, scope);
    }

    /// For a PE that turns to waiting, probably for the answer to its flags.
    pub fn deliver_flags(&self) {
        let mut origin = lock(&self.origin);
        if origin.queue.latest_flag().is_some() {
            origin.deliver_flag(self);
        }
        if origin.queue.held.iter().any(|held| held.operation.signal.is_some()) {
            let batch = origin.queue.take(|held| held.operation.signal.is_some());
            origin.deliver_ahead(self, batch);
        }
    }

    /// The checker thread's part. Returns whether anything is still held.
    pub(super) fn deliver_overdue(&self) -> bool {
        let (mut origin, now) = (lock(&self.origin), Instant::now());
        if origin.queue.flag_is_due(now) {
            // A collective may have passed them all, and the flag now passes the rest again.
            origin.queue.held.iter_mut().for_each(|held| held.is_overtaken = false);
            let sites =
                origin.queue.latest_flag().map(|held| held.access.site).into_iter().collect();
            origin.deliver_flag(self);
            origin.queue.charge(sites);
        }
        let batch = origin.queue.take_overdue(now);
        origin.deliver(self, batch);
        origin.reports.flush(self);
        !origin.queue.held.is_empty()
    }

    fn check_buffer(&self, held: &mut Held) {
        // SAFETY: the program must keep a buffer that was not copied until its operation completes.
        if self.looks_for(Problem::Buffer) && !unsafe { held.buffer.is_intact(&held.operation) } {
            let role =
                if let LocalBuffer::Source(_) = held.buffer { "source" } else { "destination" };
            self.report(
                Problem::Buffer,
                &format!("the {role} of a non-blocking operation changed before it had completed"),
                &[self.call(held.access.site)],
                "call shmem_quiet, or shmem_ctx_quiet on its context, before reusing the buffer",
            );
        }
        if let LocalBuffer::Source(_) | LocalBuffer::Poisoned = held.buffer {
            held.buffer = LocalBuffer::Unwatched;
        }
    }
}
