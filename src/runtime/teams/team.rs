//! The team table. A team's slot is also the number of the sync block that this PE uses for it.
//!
//! A handle is `serial * SLOTS + slot + 1`, so a stale one is told from the slot's next team.

use crate::base::current::JobRef;
use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use crate::collective::comm::Comm;
use crate::collective::exclusive::{Exclusive, Guard};
use crate::collective::members::Members;
use crate::collective::network::Leaders;
use crate::collective::node::group::{Closed, NodeGroup};
use crate::collective::node::sync_pool::{SyncPool, TEAM_BLOCKS};
use crate::conduit::network;
use crate::runtime::instance;
use crate::tools::event::{CollectiveId, CollectiveKey};
use crate::tools::waits::{self, Awaited};
use std::ffi::c_int;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicU32, AtomicUsize};

/// A power of two, so that finding a slot takes no division. Only `TEAM_BLOCKS` are used, so
/// `INVALID` finds a slot of size 0.
const SLOTS: usize = (TEAM_BLOCKS + 1).next_power_of_two();

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct TeamHandle(pub usize);

impl TeamHandle {
    pub const INVALID: Self = Self(0);
    pub const WORLD: Self = Self(1);
    pub const SHARED: Self = Self(2);

    #[inline(always)]
    pub fn slot(self) -> usize {
        self.0.wrapping_sub(1) % SLOTS
    }
}

#[derive(Clone, Copy)]
pub struct Description {
    pub members: Members,
    pub rank: usize,
    pub num_contexts: c_int,
}

/// A query reads the atomics, so it takes no lock and does not wait for another thread's collective.
/// `Relaxed` is enough: the program must order its uses of a team after the call that made it.
struct Slot {
    /// `INVALID` while the slot is free.
    handle: AtomicUsize,
    start: AtomicU32,
    stride: AtomicI32,
    size: AtomicU32,
    is_listed: AtomicBool,
    rank: AtomicU32,
    num_contexts: AtomicI32,
    comm: Exclusive<Option<Box<Comm>>>,
}

static TABLE: [Slot; SLOTS] = [const {
    Slot {
        handle: AtomicUsize::new(0),
        start: AtomicU32::new(0),
        stride: AtomicI32::new(0),
        size: AtomicU32::new(0),
        is_listed: AtomicBool::new(false),
        rank: AtomicU32::new(0),
        num_contexts: AtomicI32::new(0),
        comm: Exclusive::new(None),
    }
}; _];

struct Registry {
    taken: [bool; TEAM_BLOCKS],
    serial: usize,
}

static REGISTRY: Mutex<Registry> = Mutex::new(Registry { taken: [false; TEAM_BLOCKS], serial: 0 });

/// Takes the lowest free slot.
pub fn reserve() -> Option<TeamHandle> {
    let mut registry = lock(&REGISTRY);
    let slot = registry.taken.iter().position(|taken| !taken)?;
    registry.taken[slot] = true;
    registry.serial += 1;
    Some(TeamHandle(registry.serial * SLOTS + slot + 1))
}

pub(super) fn install(handle: TeamHandle, members: Members, comm: Comm, num_contexts: c_int) {
    let slot = &TABLE[handle.slot()];
    slot.start.store(members.start as u32, Relaxed);
    slot.stride.store(members.stride as i32, Relaxed);
    slot.size.store(members.size as u32, Relaxed);
    slot.is_listed.store(members.is_listed, Relaxed);
    slot.rank.store(comm.rank() as u32, Relaxed);
    slot.num_contexts.store(num_contexts, Relaxed);
    *slot.comm.lock() = Some(Box::new(comm));
    slot.handle.store(handle.0, Relaxed);
}

pub fn release(slot: usize) {
    TABLE[slot].handle.store(TeamHandle::INVALID.0, Relaxed);
    if let Some(comm) = TABLE[slot].comm.lock().take() {
        comm.node.close();
    }
    lock(&REGISTRY).taken[slot] = false;
}

pub fn open(pool: JobRef<SyncPool>) {
    let (me, world) = (pool.me, Members::all(pool.me.n_pes()));
    for (handle, members, leaders) in [
        (TeamHandle::WORLD, world, Leaders::new(me, world, || network::channel("world", &[]))),
        (TeamHandle::SHARED, Members::of_node(me.shm_domain_pes()), None),
    ] {
        lock(&REGISTRY).taken[handle.slot()] = true;
        // These sync blocks have served the group's PEs alike, so each is at the same round as this one.
        let block_ref = pool.block_ref(handle.slot());
        let node =
            NodeGroup::new(pool, leaders.as_ref().map_or(members, Leaders::own_members), |_| {
                block_ref
            });
        install(handle, members, Comm { node, leaders }, 0);
    }
}

pub fn close() {
    let taken = lock(&REGISTRY).taken;
    (0..TEAM_BLOCKS).filter(|&slot| taken[slot]).for_each(release);
}

/// `None` unless the library is running and the team is live.
#[inline(always)]
fn live_slot(team: TeamHandle) -> Option<&'static Slot> {
    let slot = &TABLE[team.slot()];
    (instance::is_running() && slot.handle.load(Relaxed) == team.0 && team != TeamHandle::INVALID)
        .then_some(slot)
}

/// The same, or ends the job.
#[inline(always)]
fn slot_of(routine: Routine, team: TeamHandle) -> &'static Slot {
    live_slot(team).unwrap_or_else(|| unusable(routine, team))
}

/// `None` for `INVALID`.
#[inline(always)]
pub fn describe(routine: Routine, team: TeamHandle) -> Option<Description> {
    if team == TeamHandle::INVALID {
        std::hint::cold_path();
        instance::running(routine);
        return None;
    }
    let slot = slot_of(routine, team);
    let members = Members {
        start: slot.start.load(Relaxed) as usize,
        stride: slot.stride.load(Relaxed) as isize,
        size: slot.size.load(Relaxed) as usize,
        is_listed: slot.is_listed.load(Relaxed),
    };
    let (rank, num_contexts) = (slot.rank.load(Relaxed) as usize, slot.num_contexts.load(Relaxed));
    Some(Description { members, rank, num_contexts })
}

pub fn collective_id(routine: Routine, team: TeamHandle) -> CollectiveId {
    let members = describe(routine, team).unwrap_or_else(|| unusable(routine, team)).members;
    CollectiveId { members, key: CollectiveKey::Team(team.0) }
}

#[cold]
#[inline(never)]
fn unusable(routine: Routine, team: TeamHandle) -> ! {
    instance::running(routine);
    if team == TeamHandle::INVALID {
        fail!(routine, "team is SHMEM_TEAM_INVALID; only a team's members may make this call");
    }
    fail!(routine, "team {:#x} was destroyed, or never created", team.0)
}

/// A team's group, which no other thread can use meanwhile.
pub(super) struct Held(Guard<'static, Option<Box<Comm>>>);

impl Held {
    #[inline(always)]
    pub fn new(routine: Routine, team: TeamHandle) -> Self {
        let held = slot_of(routine, team).comm.lock();
        if held.is_none() {
            unusable(routine, team);
        }
        Self(held)
    }

    #[inline(always)]
    pub fn comm(&mut self) -> &mut Comm {
        self.0.as_mut().expect("`new` has checked")
    }
}

#[cold]
pub(super) fn destroyed(routine: Routine, Closed(pe): Closed) -> ! {
    fail!(routine, "PE {pe} destroyed the team without making this collective call")
}

/// Runs a collective on a team.
#[inline(always)]
pub fn run<T>(
    routine: Routine,
    team: TeamHandle,
    collective: impl FnOnce(&mut Comm) -> Result<T, Closed>,
) -> T {
    let mut held = Held::new(routine, team);
    let reason = move || (routine, Awaited::members(collective_id(routine, team)));
    waits::during(&reason, || collective(held.comm()))
        .unwrap_or_else(|closed| destroyed(routine, closed))
}

/// The rank in `to` of a PE of `from`.
#[inline(always)]
pub fn translate(routine: Routine, from: TeamHandle, rank: c_int, to: TeamHandle) -> Option<usize> {
    #[cold]
    #[inline(never)]
    fn any_teams(routine: Routine, from: TeamHandle, rank: c_int, to: TeamHandle) -> Option<usize> {
        let (from, to) = (describe(routine, from), describe(routine, to));
        to?.members.rank(from?.world_pe(rank)?)
    }
    // From evenly spaced PEs into the world, or to consecutive ones, it takes no division and no call.
    let source = &TABLE[from.slot()];
    let is_quick = instance::is_running()
        && source.handle.load(Relaxed) == from.0
        && (rank as u32) < source.size.load(Relaxed)
        && !source.is_listed.load(Relaxed);
    if is_quick {
        let pe = source.start.load(Relaxed).wrapping_add_signed(rank * source.stride.load(Relaxed));
        if to == TeamHandle::WORLD {
            return Some(pe as usize);
        }
        let is_consecutive =
            |to: &&Slot| to.stride.load(Relaxed) == 1 && !to.is_listed.load(Relaxed);
        if let Some(to) = live_slot(to).filter(is_consecutive) {
            let rank = pe.wrapping_sub(to.start.load(Relaxed));
            return (rank < to.size.load(Relaxed)).then_some(rank as usize);
        }
    }
    any_teams(routine, from, rank, to)
}

impl Description {
    #[inline(always)]
    pub fn world_pe(&self, rank: c_int) -> Option<usize> {
        let rank = usize::try_from(rank).ok().filter(|&rank| rank < self.members.size)?;
        Some(self.members.pe(rank))
    }
}
