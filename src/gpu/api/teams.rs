//! Teams for kernels: each is a team of the host's, and an arena with one number on all members.

use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use crate::base::settings::MOST_GPU_TEAMS;
use crate::collective::node::group::Purpose;
use crate::gpu::faults::explain;
use crate::gpu::layout::*;
use crate::gpu::session::Session;
use crate::runtime::teams::collectives;
use crate::runtime::teams::split;
use crate::runtime::teams::team::{self, TeamHandle};
use std::mem::offset_of;
use std::ops::BitOr;
use zerocopy::IntoBytes;

/// The handle that both the host and kernels use. 0 is no team.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct GpuTeam(pub u64);

impl GpuTeam {
    pub const INVALID: Self = Self(0);
    pub const ALL: Self = Self(ALL_TEAM);

    fn arena(self) -> usize {
        (self.0.wrapping_sub(1) % TEAM_SERIAL) as usize
    }
}

fn new_handle(session: &Session, arena: usize) -> GpuTeam {
    let serial = &mut lock(&session.teams).serial;
    *serial += 1;
    GpuTeam(*serial * TEAM_SERIAL + arena as u64 + 1)
}

pub fn open(routine: Routine, session: &Session) {
    install(routine, session, GpuTeam(WORLD_TEAM), TeamHandle::WORLD);
    install(routine, session, GpuTeam(SHARED_TEAM), TeamHandle::SHARED);
    install(routine, session, GpuTeam::ALL, TeamHandle::WORLD);
}

pub fn close(routine: Routine, session: &Session) {
    for (_, host) in lock(&session.teams).arenas.drain(..).skip(ALL_TEAM as usize).flatten() {
        split::destroy(routine, host);
    }
}

/// Makes the arena as new. A barrier must follow before any member's kernel uses it.
fn install(routine: Routine, session: &Session, handle: GpuTeam, host: TeamHandle) {
    lock(&session.teams).arenas[handle.arena()] = Some((handle.0, host));
    let Some(team::Description { members, rank, .. }) = team::describe(routine, host) else {
        return;
    };
    let record = Team {
        handle: handle.0,
        start: members.start as i32,
        stride: members.stride as i32,
        size: members.size as i32,
        rank: rank as i32,
        is_listed: members.is_listed.into(),
        is_mapped: session.maps_all(&members).into(),
        ..Team::default()
    };
    let mut bytes = vec![0; offset_of!(Arena, scratch)];
    bytes[..size_of::<Team>()].copy_from_slice(record.as_bytes());
    // SAFETY: an arena is longer than `bytes`.
    unsafe {
        session.stream.copy_now(
            session.arena_address(handle.arena()),
            bytes.as_ptr() as usize,
            bytes.len(),
        )
    };
}

/// The host's team behind a handle, which may be invalid but not stale.
pub fn on_host(routine: Routine, session: &Session, team: GpuTeam) -> TeamHandle {
    let entry = lock(&session.teams).arenas.get(team.arena()).copied().flatten();
    match entry.filter(|entry| entry.0 == team.0) {
        _ if team == GpuTeam::INVALID => TeamHandle::INVALID,
        Some((_, host)) => host,
        None => fail!(routine, "{}", explain(FAULT_TEAM, "team", team.0, 0)),
    }
}

/// Reserves the lowest arena that is free on every PE that `joins`. Collective on the parent.
fn reserve(routine: Routine, session: &Session, parent: TeamHandle, joins: bool) -> Option<usize> {
    const WORDS: usize = (MOST_GPU_TEAMS + 3).div_ceil(64);
    let unite = |mine: [u64; WORDS]| {
        team::run(routine, parent, |parent| parent.fold(routine, Purpose::Split, mine, u64::bitor))
    };
    loop {
        let mut taken = [0; WORDS];
        let count = {
            let arenas = &lock(&session.teams).arenas;
            let mine = (0..arenas.len()).filter(|&number| joins && arenas[number].is_some());
            mine.for_each(|number| taken[number / 64] |= 1 << (number % 64));
            arenas.len()
        };
        let taken = unite(taken);
        let number = (0..count).find(|number| taken[number / 64] >> (number % 64) & 1 == 0)?;
        // Another thread's split may have taken it meanwhile.
        let got_it = joins && {
            let entry = &mut lock(&session.teams).arenas[number];
            entry.is_none() && entry.replace((GpuTeam::INVALID.0, TeamHandle::INVALID)).is_none()
        };
        if unite([(joins && !got_it).into(); WORDS])[0] == 0 {
            return Some(number);
        }
        if got_it {
            lock(&session.teams).arenas[number] = None;
        }
    }
}

/// Gives kernels the teams that a split of `parent` just made. Collective on the parent. If there
/// are too few arenas, destroys those teams and fails on every PE.
pub fn adopt<const N: usize>(
    routine: Routine,
    session: &Session,
    parent: TeamHandle,
    made: Option<[TeamHandle; N]>,
) -> Option<[GpuTeam; N]> {
    let (made, mut handles) = (made?, [GpuTeam::INVALID; N]);
    for (index, &host) in made.iter().enumerate() {
        let Some(number) = reserve(routine, session, parent, host != TeamHandle::INVALID) else {
            handles.into_iter().for_each(|handle| destroy(routine, session, handle));
            made[index..].iter().for_each(|&host| split::destroy(routine, host));
            return None;
        };
        if host != TeamHandle::INVALID {
            handles[index] = new_handle(session, number);
            install(routine, session, handles[index], host);
        }
    }
    collectives::sync_team(routine, parent);
    Some(handles)
}

/// Does nothing for a predefined team, as in rocSHMEM.
pub fn destroy(routine: Routine, session: &Session, handle: GpuTeam) {
    if handle.0 <= ALL_TEAM {
        return;
    }
    split::destroy(routine, on_host(routine, session, handle));
    // SAFETY: an arena starts with its team's handle.
    unsafe { session.stream.zero_now(session.arena_address(handle.arena()), size_of::<u64>()) };
    lock(&session.teams).arenas[handle.arena()] = None;
}
