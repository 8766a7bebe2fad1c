//! The context table. A context is a numbering of PEs and, in a job that spans nodes, a lane.
//!
//! A handle is a slot's index below a serial number, so a stale one is told from the slot's next
//! user. Readers take no lock and load `Relaxed`: the program must order its uses of a context
//! after the call that made it.

use super::team::{self, TeamHandle};
use crate::base::biased_lock::BiasedLock;
use crate::base::fatal::{Routine, fail};
use crate::collective::members::Members;
use crate::conduit::network::{self, LaneIndex};
use crate::conduit::{self, ipc};
use crate::runtime::{check, instance, observed};
use crate::segment::address;
use crate::tools::{self, checker::ContextOptions};
use std::ffi::c_int;
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicU8, AtomicU32, AtomicU64, AtomicUsize};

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
    lane: AtomicU8,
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
            lane: AtomicU8::new(LaneIndex::HOME.0),
            counters: Counters::new(),
        }
    }

    #[inline]
    fn set(&self, handle: ContextHandle, team: TeamHandle, members: Members, lane: LaneIndex) {
        self.lane.store(lane.0, Relaxed);
        self.counters.reset();
        self.team.store(team.0, Relaxed);
        let (start, stride) =
            if members.is_listed { (-1, 0) } else { (members.start as i32, members.stride as i32) };
        self.start.store(start, Relaxed);
        self.stride.store(stride, Relaxed);
        self.size.store(members.size as u32, Relaxed);
        self.handle.store(handle.0, Relaxed);
    }

    #[inline]
    fn clear(&self) {
        self.handle.store(ContextHandle::INVALID.0, Relaxed);
        self.team.store(TeamHandle::INVALID.0, Relaxed);
        self.size.store(0, Relaxed);
        self.lane.store(LaneIndex::HOME.0, Relaxed);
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
    free: Vec<usize>,
    /// Slots from here on have never been used. They follow the default's and wrap round to 0.
    fresh: usize,
    serial: usize,
}

const FIRST_SLOT: usize = ContextHandle::DEFAULT.0 + 1;

static REGISTRY: LazyLock<BiasedLock<Registry>> =
    LazyLock::new(|| BiasedLock::new(Registry { free: Vec::new(), fresh: FIRST_SLOT, serial: 0 }));

impl Registry {
    #[inline]
    fn new_handle(&mut self) -> Option<ContextHandle> {
        let index = self.free.pop().or_else(|| {
            let index = (self.fresh <= SLOTS).then_some(self.fresh % SLOTS)?;
            self.fresh += 1;
            Some(index)
        })?;
        self.serial += 1;
        Some(ContextHandle(self.serial * SLOTS + index))
    }

    #[inline(always)]
    fn release(&mut self, index: usize) {
        if let Some(network) = network::current() {
            // SAFETY: `create` acquired the lane, and the context's handle is made stale below.
            unsafe { network.release_lane(LaneIndex(TABLE[index].lane.load(Relaxed))) };
        }
        TABLE[index].clear();
        self.free.push(index);
    }

    /// Releases the live contexts whose team `is_chosen`.
    fn release_all(&mut self, is_chosen: impl Fn(TeamHandle) -> bool) {
        let mut live = self.fresh - FIRST_SLOT - self.free.len();
        for index in (FIRST_SLOT..self.fresh).map(|index| index % SLOTS) {
            if live == 0 {
                return;
            }
            let team = TeamHandle(TABLE[index].team.load(Relaxed));
            live -= usize::from(team != TeamHandle::INVALID);
            if team != TeamHandle::INVALID && is_chosen(team) {
                self.release(index);
            }
        }
    }
}

pub fn open(n_pes: usize) {
    let default = ContextHandle::DEFAULT;
    TABLE[default.0].set(default, TeamHandle::WORLD, Members::all(n_pes), LaneIndex::HOME);
}

pub fn close() {
    TABLE[ContextHandle::DEFAULT.0].clear();
    REGISTRY.with(|registry| registry.release_all(|_| true));
}

/// `None` if the team is invalid or the table is full.
#[inline(always)]
pub fn create(
    routine: Routine,
    team: TeamHandle,
    options: ContextOptions,
) -> Option<ContextHandle> {
    let members = team::describe(routine, team)?.members;
    let handle = REGISTRY.with(Registry::new_handle)?;
    // The tools perform operations themselves, all on the home lane.
    let network = network::current().filter(|_| !tools::are_on());
    let lane = network.map_or(LaneIndex::HOME, |network| network.acquire_lane());
    TABLE[handle.0 % SLOTS].set(handle, team, members, lane);
    observed::call(routine, |checker, observed| {
        checker.context_created(observed, handle.0, team.0, options)
    });
    Some(handle)
}

#[inline]
pub fn destroy(call: Call) {
    if instance::is_over() || call.slot().is_none() {
        return;
    }
    if call.context == ContextHandle::DEFAULT {
        fail!(call.routine, "ctx is SHMEM_CTX_DEFAULT, which cannot be destroyed");
    }
    observed::call(call.routine, |checker, observed| {
        checker.destroy_context(observed, call.context.0)
    });
    call.quiet();
    REGISTRY.with(|registry| registry.release(call.context.0 % SLOTS));
}

pub(super) fn destroy_all_of(team: TeamHandle) {
    conduit::quiet();
    REGISTRY.with(|registry| registry.release_all(|other| other == team));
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
    #[inline]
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

    /// The context's lane. One that is not live has the home lane.
    #[inline(always)]
    pub fn lane(self) -> LaneIndex {
        LaneIndex(TABLE[self.context.0 % SLOTS].lane.load(Relaxed))
    }

    /// Completes what has been done on this context.
    #[inline(always)]
    pub fn quiet(self) {
        ipc::quiet();
        if let Some(network) = network::current() {
            network.lane(self.lane()).quiet();
        }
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
