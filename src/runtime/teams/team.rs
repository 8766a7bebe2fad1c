//! The team table. A team's slot is also the number of the sync block that this PE uses for it.
//!
//! A handle is one more than the slot, plus a serial number's worth of whole tables.

use crate::base::current::JobRef;
use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use crate::collective::comm::Comm;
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

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct TeamHandle(pub usize);

impl TeamHandle {
    pub const INVALID: Self = Self(0);
    pub const WORLD: Self = Self(1);
    pub const SHARED: Self = Self(2);

    pub fn slot(self) -> usize {
        self.0.wrapping_sub(1) % TEAM_BLOCKS
    }
}

#[derive(Clone, Copy)]
pub struct Description {
    handle: TeamHandle,
    pub members: Members,
    pub rank: usize,
    pub num_contexts: c_int,
}

/// Locked apart, so that a query does not wait for another thread's collective.
struct Slot {
    description: Mutex<Option<Description>>,
    comm: Mutex<Option<(TeamHandle, Comm)>>,
}

static TABLE: [Slot; TEAM_BLOCKS] =
    [const { Slot { description: Mutex::new(None), comm: Mutex::new(None) } }; TEAM_BLOCKS];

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
    Some(TeamHandle(registry.serial * TEAM_BLOCKS + slot + 1))
}

pub(super) fn install(handle: TeamHandle, members: Members, comm: Comm, num_contexts: c_int) {
    let description = Description { handle, members, rank: comm.rank(), num_contexts };
    *lock(&TABLE[handle.slot()].comm) = Some((handle, comm));
    *lock(&TABLE[handle.slot()].description) = Some(description);
}

pub fn release(slot: usize) {
    *lock(&TABLE[slot].description) = None;
    if let Some((_, comm)) = lock(&TABLE[slot].comm).take() {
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
        // These sync blocks have served the group's PEs alike, so every one's booking equals this one's.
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

/// `None` for `INVALID`.
pub fn describe(routine: Routine, team: TeamHandle) -> Option<Description> {
    instance::running(routine);
    (team != TeamHandle::INVALID).then(|| {
        let description = *lock(&TABLE[team.slot()].description);
        description.filter(|it| it.handle == team).unwrap_or_else(|| unusable(routine, team))
    })
}

pub fn collective_id(routine: Routine, team: TeamHandle) -> CollectiveId {
    let members = describe(routine, team).unwrap_or_else(|| unusable(routine, team)).members;
    CollectiveId { members, key: CollectiveKey::Team(team.0) }
}

#[cold]
fn unusable(routine: Routine, team: TeamHandle) -> ! {
    if team == TeamHandle::INVALID {
        fail!(routine, "team is SHMEM_TEAM_INVALID; only a team's members may make this call");
    }
    fail!(routine, "team {:#x} was destroyed, or never created", team.0)
}

/// Runs a collective on a team.
#[inline]
pub fn run<T>(
    routine: Routine,
    team: TeamHandle,
    collective: impl FnOnce(&mut Comm) -> Result<T, Closed>,
) -> T {
    instance::running(routine);
    let mut entry = lock(&TABLE[team.slot()].comm);
    let Some((_, comm)) = entry.as_mut().filter(|(handle, _)| *handle == team) else {
        unusable(routine, team)
    };
    let reason = move || (routine, Awaited::members(collective_id(routine, team)));
    waits::during(&reason, || collective(comm)).unwrap_or_else(|Closed(pe)| {
        fail!(routine, "PE {pe} destroyed the team without making this collective call")
    })
}

pub fn translate(routine: Routine, from: TeamHandle, rank: c_int, to: TeamHandle) -> Option<usize> {
    let (from, to) = (describe(routine, from), describe(routine, to));
    to?.members.rank(from?.world_pe(rank)?)
}

impl Description {
    pub fn world_pe(&self, rank: c_int) -> Option<usize> {
        let rank = usize::try_from(rank).ok().filter(|&rank| rank < self.members.size)?;
        Some(self.members.pe(rank))
    }
}
