//! The context table. A context is only a numbering of PEs.
//!
//! A handle is a slot's index below a serial number, so a stale one is told from the slot's next
//! user. Readers take no lock and load `Relaxed`: the program must order its uses of a context
//! after the call that made it.

use super::team::{self, TeamHandle};
use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use crate::collective::members::Members;
use crate::conduit;
use crate::runtime::{check, instance, observed};
use crate::segment::address;
use crate::tools::checker::ContextOptions;
use std::collections::BTreeSet;
use std::ffi::c_int;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicU32, AtomicU64, AtomicUsize};

const SLOTS: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct ContextHandle(pub usize);

impl ContextHandle {
    pub const INVALID: Self = Self(0);
    pub const DEFAULT: Self = Self(1);

    #[inline(always)]
    fn slot(self) -> Option<&'static Slot> {
        Some(&TABLE[self.0 % SLOTS]).filter(|slot| slot.handle.load(Relaxed) == self.0)
    }
}

/// A free slot has handle 0 and size 0, so `INVALID` reaches no PE. Members that are not evenly
/// spaced all come out as PE -1, which sends them down the slow path.
struct Slot {
    handle: AtomicUsize,
    team: AtomicUsize,
    start: AtomicI32,
    stride: AtomicI32,
    size: AtomicU32,
    counters: Counters,
}

impl Slot {
    const fn free() -> Self {
        Self {
            handle: AtomicUsize::new(0),
            team: AtomicUsize::new(0),
            start: AtomicI32::new(0),
            stride: AtomicI32::new(0),
            size: AtomicU32::new(0),
            counters: Counters::new(),
        }
    }

    fn set(&self, handle: ContextHandle, team: TeamHandle, members: Members) {
        self.counters.reset();
        self.team.store(team.0, Relaxed);
        let (start, stride) =
            if members.is_listed { (-1, 0) } else { (members.start as i32, members.stride as i32) };
        self.start.store(start, Relaxed);
        self.stride.store(stride, Relaxed);
        self.size.store(members.size as u32, Relaxed);
        self.handle.store(handle.0, Relaxed);
    }

    fn clear(&self) {
        self.set(ContextHandle::INVALID, TeamHandle::INVALID, Members::default());
    }
}

/// How many one-sided operations a context has made, in a job that counts them.
pub struct Counters {
    pub writes: AtomicU64,
    pub reads: AtomicU64,
}

impl Counters {
    pub const fn new() -> Self {
        Self { writes: AtomicU64::new(0), reads: AtomicU64::new(0) }
    }

    pub fn reset(&self) {
        self.writes.store(0, Relaxed);
        self.reads.store(0, Relaxed);
    }
}

static TABLE: [Slot; SLOTS] = [const { Slot::free() }; SLOTS];

struct Registry {
    /// The team and slot of every context that the program made.
    live: BTreeSet<(usize, usize)>,
    free: Vec<usize>,
    /// Slots from here on have never been used. They follow the default's and wrap round to 0.
    fresh: usize,
    serial: usize,
}

static REGISTRY: Mutex<Registry> =
    Mutex::new(Registry { live: BTreeSet::new(), free: Vec::new(), fresh: 2, serial: 0 });

impl Registry {
    fn take_slot(&mut self) -> Option<usize> {
        self.free.pop().or_else(|| {
            let index = (self.fresh <= SLOTS).then_some(self.fresh % SLOTS)?;
            self.fresh += 1;
            Some(index)
        })
    }

    fn release(&mut self, team: usize, index: usize) {
        self.live.remove(&(team, index));
        self.free.push(index);
        TABLE[index].clear();
    }
}

pub fn open(n_pes: usize) {
    let default = ContextHandle::DEFAULT;
    TABLE[default.0].set(default, TeamHandle::WORLD, Members::all(n_pes));
}

pub fn close() {
    TABLE[ContextHandle::DEFAULT.0].clear();
    let mut registry = lock(&REGISTRY);
    while let Some(&(team, index)) = registry.live.first() {
        registry.release(team, index);
    }
}

/// `None` if the team is invalid or the table is full.
pub fn create(
    routine: Routine,
    team: TeamHandle,
    options: ContextOptions,
) -> Option<ContextHandle> {
    let members = team::describe(routine, team)?.members;
    let mut registry = lock(&REGISTRY);
    let index = registry.take_slot()?;
    registry.serial += 1;
    registry.live.insert((team.0, index));
    let handle = ContextHandle(registry.serial * SLOTS + index);
    TABLE[index].set(handle, team, members);
    drop(registry);
    observed::call(routine, |checker, observed| {
        checker.context_created(observed, handle.0, team.0, options)
    });
    Some(handle)
}

pub fn destroy(call: Call) {
    if instance::is_over() {
        return;
    }
    let Some(team) = call.team() else { return };
    if call.context == ContextHandle::DEFAULT {
        fail!(call.routine, "ctx is SHMEM_CTX_DEFAULT, which cannot be destroyed");
    }
    observed::call(call.routine, |checker, observed| {
        checker.destroy_context(observed, call.context.0)
    });
    conduit::quiet();
    lock(&REGISTRY).release(team.0, call.context.0 % SLOTS);
}

pub(super) fn destroy_all_of(team: TeamHandle) {
    conduit::quiet();
    let mut registry = lock(&REGISTRY);
    while let Some(&(_, index)) = registry.live.range((team.0, 0)..(team.0, SLOTS)).next() {
        registry.release(team.0, index);
    }
}

/// The routine that the program called, and the context that it acts on.
#[derive(Clone, Copy)]
pub struct Call {
    pub routine: Routine,
    pub context: ContextHandle,
}

impl Call {
    /// The world's number for the context's `pe`. For the default context the range is left to
    /// `address::translate`, which checks it anyway.
    #[inline(always)]
    pub fn try_world_pe(self, pe: c_int) -> Option<u32> {
        if self.context == ContextHandle::DEFAULT {
            return Some(pe as u32);
        }
        let slot = self.context.slot().filter(|slot| (pe as u32) < slot.size.load(Relaxed))?;
        Some((slot.start.load(Relaxed) + pe * slot.stride.load(Relaxed)) as u32)
    }

    /// Like `try_world_pe`, but checks everything and names what is wrong.
    pub fn world_pe(self, argument: check::Argument, pe: c_int) -> usize {
        let slot = self.slot().unwrap_or_else(|| {
            fail!(self.routine, "ctx is SHMEM_CTX_INVALID; check that its creation succeeded")
        });
        let rank = check::rank(self.routine, argument, pe, slot.size.load(Relaxed) as usize);
        self.try_world_pe(pe).filter(|&pe| pe != u32::MAX).map(|pe| pe as usize).unwrap_or_else(
            || {
                let team = team::describe(self.routine, TeamHandle(slot.team.load(Relaxed)));
                team.expect("a context has a team").members.pe(rank)
            },
        )
    }

    /// `None` for `INVALID`.
    fn slot(self) -> Option<&'static Slot> {
        instance::running(self.routine);
        (self.context != ContextHandle::INVALID).then(|| {
            self.context.slot().unwrap_or_else(|| {
                fail!(self.routine, "ctx {:#x} was destroyed, or never created", self.context.0)
            })
        })
    }

    /// `None` for `INVALID`.
    pub fn team(self) -> Option<TeamHandle> {
        self.slot().map(|slot| TeamHandle(slot.team.load(Relaxed)))
    }

    pub fn counters(self) -> Option<&'static Counters> {
        self.slot().map(|slot| &slot.counters)
    }

    /// Checks that the library is running, and that the context is live or `INVALID`.
    #[inline(always)]
    pub fn check(self) {
        #[cold]
        #[inline(never)]
        fn diagnose(call: Call) {
            call.slot();
        }
        if !address::fast_path_is_open() || !self.is_known() {
            diagnose(self);
        }
    }

    #[inline(always)]
    pub fn is_known(self) -> bool {
        self.context == ContextHandle::DEFAULT || self.context.slot().is_some()
    }
}
