//! The hostile network: holds this PE's operations back, and delivers them when it must.
//!
//! The latest small write is taken for a flag. It goes first, and the data that it passes lingers,
//! so that a PE which trusts the flag reads stale data on the first run.

use super::buffers::{self, Buffer};
use super::clock::{self, Clock};
use super::finding::Problem;
use super::notes::{self, Note};
use super::queue::{Held, MOST_COPIED, Queue};
use super::races::{Access, Manner, Reports};
use super::{Area, Checker, mailbox};
use crate::conduit::{self, Amo, Completion, Strides};
use crate::segment::address::{Access as Permission, Place};
use crate::sys::lock;
use crate::tools::event::{Action, Extent, Operation};
use crate::tools::site::{Site, SiteId};
use rustc_hash::{FxHashMap, FxHashSet};
use std::time::Instant;

/// Of a put too large to copy, only this much at its end is held.
const TAIL: usize = 64 << 10;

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
    pub queue: Queue,
    pub clock: Clock,
    pub reports: Reports,
    pub fences: FxHashMap<usize, u64>,
    /// PEs that plain stores can reach. A fence orders those too, and they cannot be held.
    pub reachable: FxHashSet<usize>,
    /// An overtaken site, what overtook it, and the PE that was told.
    told: FxHashSet<(SiteId, SiteId, usize)>,
}

/// The offsets of an extent whose `address` lies at `place`.
fn offsets(extent: Extent, address: usize, place: Place) -> Option<Extent> {
    Some(Extent {
        start: clock::offset_of(place)?.wrapping_add(extent.start.wrapping_sub(address)),
        ..extent
    })
}

/// The offsets of a buffer of this PE's, if others can reach it.
pub fn own_offsets(extent: Extent) -> Option<Extent> {
    let bytes = Some(extent.span().len()).filter(|&bytes| bytes != 0)?;
    offsets(extent, extent.start, Place::of(extent.start, bytes, Permission::Write)?)
}

impl Origin {
    pub fn new(area: &Area, seed: u64) -> Self {
        Self {
            queue: Queue::new(seed.wrapping_add(area.me as u64)),
            clock: Clock::new(area),
            reports: Reports::default(),
            fences: FxHashMap::default(),
            reachable: [area.me].into_iter().collect(),
            told: FxHashSet::default(),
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
        if let (Action::Put { source, strides }, Completion::Now) =
            (operation.action, operation.completion)
            && strides.blocks == 1
            && strides.block > MOST_COPIED
        {
            let head = strides.block - TAIL;
            let part = |at: usize, block| Operation {
                address: operation.address + at,
                place: operation.place.plus(at as isize),
                action: Action::Put {
                    source: source.wrapping_add(at),
                    strides: Strides { block, ..strides },
                },
                ..operation
            };
            // SAFETY: passed on to the caller; the parts lie within the put.
            unsafe {
                let first = self.begin(site, Operation { signal: None, ..part(0, head) }, domain);
                self.deliver_now(checker, first);
                return self.issue(checker, site, part(head, TAIL), domain);
            }
        }
        // SAFETY: passed on to the caller.
        let mut held = unsafe { self.begin(site, operation, domain) };
        let (local, is_blocking) = (operation.local(), operation.completion == Completion::Now);
        let is_put = matches!(operation.action, Action::Put { .. });
        let must_go = is_blocking && local.bytes() > if is_put { MOST_COPIED } else { 0 };
        if must_go || !self.queue.is_patient_with(site) {
            return self.deliver_now(checker, held);
        }
        if self.queue.is_full() {
            let everything = self.queue.take(|_| true);
            self.deliver(checker, everything);
        }
        // SAFETY: passed on to the caller.
        held.buffer = unsafe { Buffer::keep(&operation) };
        match held.buffer {
            Buffer::Poisoned => notes::add_poisoned(site),
            // Its source is free again on return.
            Buffer::Words(_) | Buffer::Copy(_) => self.report_local(checker, &held, None),
            _ => {}
        }
        self.queue.push(held);
    }

    /// # Safety
    /// The operation's local buffer must be valid.
    unsafe fn begin(&mut self, site: SiteId, operation: Operation, domain: u8) -> Held {
        let atomic = Manner::ATOMIC | Manner::FENCEABLE | domain;
        let manner = Manner(match operation.action {
            // The standard's table leaves blocking gets out, but its text exempts only the others.
            Action::Get { .. } if operation.completion == Completion::Now => Manner::FENCEABLE,
            Action::Get { .. } => 0,
            Action::Put { .. } => Manner::WRITES | Manner::FENCEABLE,
            Action::Atomic { operation: Amo::Fetch, .. } => atomic,
            Action::Atomic { .. } => atomic | Manner::WRITES,
        });
        let access = Access {
            site,
            manner,
            extent: offsets(operation.remote(), operation.address, operation.place)
                .unwrap_or_default(),
            begun: self.clock.now.clone(),
            done: 0,
            context: (operation.context as u64) << 1 | u64::from(domain != 0),
            fence: self.fences.get(&operation.context).copied().unwrap_or(0),
            // SAFETY: passed on to the caller.
            fingerprint: unsafe { buffers::fingerprint(&operation) },
        };
        // So that a PE which learns of anything later is known to have come after this call.
        self.clock.tick();
        Held::new(operation, access, Buffer::Unwatched)
    }

    fn deliver_now(&mut self, checker: &Checker, held: Held) {
        let earlier = self.queue.take_before(&held);
        self.deliver(checker, earlier);
        if held.may_be_flag() {
            self.overtake(checker, held.access.site);
        }
        self.deliver_one(checker, &held);
    }

    pub fn deliver(&mut self, checker: &Checker, mut batch: Vec<Held>) {
        // Two gets may share a buffer, so all are checked before any lands.
        let lands = batch.iter().any(|it| matches!(it.buffer, Buffer::Poisoned));
        let others = self.queue.held.iter_mut().filter(|it| matches!(it.buffer, Buffer::Poisoned));
        for held in batch.iter_mut().chain(others.take(if lands { usize::MAX } else { 0 })) {
            checker.check_buffer(held);
        }
        // Loads in a row wait for their cache misses together, where deliveries would take turns.
        for target in batch.iter().filter_map(|it| it.operation.place.mapped_on(it.operation.pe)) {
            // SAFETY: a target was checked, and has at least one byte.
            unsafe { target.read_volatile() };
        }
        batch.iter().for_each(|held| self.deliver_one(checker, held));
    }

    fn deliver_one(&mut self, checker: &Checker, held: &Held) {
        let (operation, area) = (held.buffer.substitute(held.operation), &checker.area);
        let access = Access { done: self.clock.tick(), ..held.access.clone() };
        if access.manner.is(Manner::WRITES) {
            self.clock.release(area, operation.pe, access.extent.span());
        }
        conduit::fence();
        // SAFETY: the buffer is a copy, or the program must keep it until the operation completes.
        unsafe { Operation { completion: Completion::Now, ..operation }.perform() };
        if access.manner.is(Manner::ATOMIC) && operation.local().bytes() != 0 {
            self.clock.acquire(area, operation.pe, access.extent.span());
        }
        if access.extent.bytes() != 0 {
            self.reports.add(checker, operation.pe, &access);
        }
        if !matches!(held.buffer, Buffer::Words(_) | Buffer::Copy(_)) {
            self.report_local(checker, held, Some(access.done));
        }
        if let Some(signal) = operation.signalling() {
            let domain = if access.context & 1 != 0 { Manner::NODE_DOMAIN } else { 0 };
            let manner = Manner(Manner::WRITES | Manner::FENCEABLE | Manner::ATOMIC | domain);
            let extent = offsets(signal.remote(), signal.address, signal.place).unwrap_or_default();
            let access = Access { manner, extent, fingerprint: 0, ..access };
            self.deliver_one(checker, &Held::new(signal, access, Buffer::Unwatched));
        }
    }

    /// A local buffer that is symmetric can race with other PEs' operations too.
    fn report_local(&mut self, checker: &Checker, held: &Held, done: Option<u64>) {
        if let Some(extent) = own_offsets(held.operation.local()) {
            let is_source = matches!(held.operation.action, Action::Put { .. });
            let manner = Manner(Manner::LOCAL | if is_source { 0 } else { Manner::WRITES });
            let done = done.unwrap_or(self.clock.now.own);
            let access = Access { manner, extent, done, fingerprint: 0, ..held.access.clone() };
            self.reports.add(checker, checker.me.pe, &access);
        }
    }

    /// Comes just before this PE does something at `site` that another may wait for. Tells the
    /// targets of the writes that are still held, in case they then fail.
    pub fn overtake(&mut self, checker: &Checker, site: SiteId) {
        let newer = self.queue.held.iter_mut().rev().take_while(|it| !it.is_overtaken);
        for held in newer.filter(|it| it.access.manner.is(Manner::WRITES) && it.access.site != site)
        {
            held.is_overtaken = true;
            if self.told.insert((held.access.site, site, held.operation.pe)) {
                let (write, by) = (Site::numbered(held.access.site), Site::numbered(site));
                let note = super::area::encode(&Note { pe: checker.me.pe, write, by });
                self.reports.sender.send(
                    checker,
                    held.operation.pe,
                    &[&[mailbox::NOTE], &note[..]].concat(),
                );
            }
        }
    }

    /// Delivers the latest operation, with only what must come before it.
    fn deliver_flag(&mut self, checker: &Checker) {
        let site = self.queue.held.last().map(|it| it.access.site);
        let batch = self.queue.take_latest();
        if let Some(site) = site {
            self.overtake(checker, site);
        }
        self.deliver(checker, batch);
    }

    pub fn complete(&mut self, checker: &Checker, scope: Scope) {
        if self.queue.held.is_empty() {
            return;
        }
        if self.queue.latest_flag().is_some_and(|it| scope.covers(it)) {
            self.deliver_flag(checker);
        }
        let batch = self.queue.take(|it| scope.covers(it));
        let sites: Vec<_> =
            batch.iter().filter(|it| it.is_overtaken).map(|it| it.access.site).collect();
        if let Some(patience) = sites.iter().map(|&site| self.queue.patience(site)).max() {
            conduit::quiet();
            std::thread::sleep(patience / 2);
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
        if let Some(signal) = origin.queue.held.iter().rfind(|it| it.operation.signal.is_some()) {
            let site = signal.access.site;
            let batch = origin.queue.take(|it| it.operation.signal.is_some());
            origin.overtake(self, site);
            origin.deliver(self, batch);
        }
    }

    /// The checker thread's part. Returns whether anything is still held.
    pub(super) fn deliver_overdue(&self) -> bool {
        let (mut origin, now) = (lock(&self.origin), Instant::now());
        if origin.queue.flag_is_due(now) {
            let sites = origin.queue.latest_flag().map(|it| it.access.site).into_iter().collect();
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
            let role = if let Buffer::Source(_) = held.buffer { "source" } else { "destination" };
            self.report(
                Problem::Buffer,
                &format!("the {role} of a non-blocking operation changed before it had completed"),
                &[self.call(held.access.site)],
                "call shmem_quiet, or shmem_ctx_quiet on its context, before reusing the buffer",
            );
        }
        if let Buffer::Source(_) | Buffer::Poisoned = held.buffer {
            held.buffer = Buffer::Unwatched;
        }
    }
}
