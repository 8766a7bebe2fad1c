//! The team table. A team's slot is also the number of the desk that this PE uses for it.
//!
//! A handle is one more than the slot, plus a serial number's worth of whole tables.

use super::collectives::Among;
use super::observed::{self, Gathering};
use super::{context, lifetime};
use crate::collective::desks::{Desks, TEAM_DESKS};
use crate::collective::group::{Closed, Group};
use crate::collective::members::Members;
use crate::collective::party::Party;
use crate::collective::span::Span;
use crate::conduit;
use crate::conduit::network;
use crate::sys::fatal::{Routine, fail};
use crate::sys::lock;
use crate::tools::event::Kind;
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

    pub(super) fn slot(self) -> usize {
        self.0.wrapping_sub(1) % TEAM_DESKS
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
    party: Mutex<Option<(TeamHandle, Party)>>,
}

static TABLE: [Slot; TEAM_DESKS] =
    [const { Slot { description: Mutex::new(None), party: Mutex::new(None) } }; TEAM_DESKS];

struct Registry {
    taken: [bool; TEAM_DESKS],
    serial: usize,
}

static REGISTRY: Mutex<Registry> = Mutex::new(Registry { taken: [false; TEAM_DESKS], serial: 0 });

/// Takes the lowest free slot.
pub(super) fn reserve() -> Option<TeamHandle> {
    let mut registry = lock(&REGISTRY);
    let slot = registry.taken.iter().position(|taken| !taken)?;
    registry.taken[slot] = true;
    registry.serial += 1;
    Some(TeamHandle(registry.serial * TEAM_DESKS + slot + 1))
}

pub(super) fn install(handle: TeamHandle, members: Members, party: Party, num_contexts: c_int) {
    let description = Description { handle, members, rank: party.rank(), num_contexts };
    *lock(&TABLE[handle.slot()].party) = Some((handle, party));
    *lock(&TABLE[handle.slot()].description) = Some(description);
}

pub(super) fn release(slot: usize) {
    *lock(&TABLE[slot].description) = None;
    if let Some((_, party)) = lock(&TABLE[slot].party).take() {
        party.node.close();
    }
    lock(&REGISTRY).taken[slot] = false;
}

pub(super) fn open(desks: &'static Desks) {
    let (me, world) = (desks.me, Members::all(desks.me.n_pes()));
    for (handle, members, span) in [
        (TeamHandle::WORLD, world, Span::new(me, world, || network::channel("world"))),
        (TeamHandle::SHARED, Members::of_node(me.node_pes()), None),
    ] {
        lock(&REGISTRY).taken[handle.slot()] = true;
        // These desks have served the group's PEs alike, so every one's booking equals this one's.
        let booking = desks.booking(handle.slot());
        let node = Group::new(desks, span.as_ref().map_or(members, Span::own_members), |_| booking);
        install(handle, members, Party { node, span }, 0);
    }
}

pub(super) fn close() {
    let taken = lock(&REGISTRY).taken;
    (0..TEAM_DESKS).filter(|&slot| taken[slot]).for_each(release);
}

/// `None` for `INVALID`.
pub fn describe(routine: Routine, team: TeamHandle) -> Option<Description> {
    lifetime::running(routine);
    (team != TeamHandle::INVALID).then(|| {
        let description = *lock(&TABLE[team.slot()].description);
        description.filter(|it| it.handle == team).unwrap_or_else(|| unusable(routine, team))
    })
}

pub(super) fn members(routine: Routine, team: TeamHandle) -> Members {
    describe(routine, team).unwrap_or_else(|| unusable(routine, team)).members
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
    collective: impl FnOnce(&mut Party) -> Result<T, Closed>,
) -> T {
    lifetime::running(routine);
    let mut entry = lock(&TABLE[team.slot()].party);
    let Some((_, party)) = entry.as_mut().filter(|(handle, _)| *handle == team) else {
        unusable(routine, team)
    };
    let reason = move || (routine, Awaited::members(Among::Team(team).meeting(routine)));
    waits::during(&reason, || collective(party)).unwrap_or_else(|Closed(pe)| {
        fail!(routine, "PE {pe} destroyed the team without making this collective call")
    })
}

/// This and `barrier_all` take a tenth fewer instructions than the general ones in `collectives.rs`.
pub fn sync(routine: Routine, team: TeamHandle) {
    let _seen = Gathering::plain(routine, Among::Team(team), Kind::Sync, &[]);
    run(routine, team, |party| party.sync(routine));
}

pub fn barrier_all(routine: Routine) {
    let _seen = Gathering::plain(routine, Among::WORLD, Kind::Barrier, &[]);
    run(routine, TeamHandle::WORLD, |world| {
        conduit::quiet_network();
        world.sync(routine)
    });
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

pub fn destroy(routine: Routine, team: TeamHandle) {
    if lifetime::is_over() || describe(routine, team).is_none() {
        return;
    }
    if team == TeamHandle::WORLD || team == TeamHandle::SHARED {
        fail!(routine, "team is predefined and cannot be destroyed");
    }
    observed::destroy_team(routine, team);
    context::destroy_all_of(team);
    release(team.slot());
}
