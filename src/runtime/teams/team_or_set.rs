//! Who takes part in a collective: a team, or one of the deprecated active sets.

use super::team::{self, TeamHandle};
use crate::base::fatal::{Routine, fail};
use crate::base::{hash, hash_words};
use crate::collective::active_set::{self, ActiveSet, Arguments};
use crate::collective::comm::Comm;
use crate::collective::members::Members;
use crate::collective::node::group::Closed;
use crate::conduit;
use crate::runtime::undefined::{is_of_interest, tolerates};
use crate::runtime::{check, instance};
use crate::segment::address::{Permission, SymAddr};
use crate::sys::elf::loaded;
use crate::tools::checker::Problem;
use crate::tools::event::{CollectiveId, CollectiveKey};
use crate::tools::waits::{self, Awaited};
use std::ffi::{c_int, c_long};
use std::sync::atomic::AtomicI64;

#[derive(Clone, Copy)]
pub enum TeamOrSet {
    Team(TeamHandle),
    ActiveSet { start: c_int, log_stride: c_int, size: c_int, sync: *mut c_long, work: usize },
}

impl TeamOrSet {
    pub const WORLD: Self = Self::Team(TeamHandle::WORLD);

    /// Adds the address of an active set's `pWrk`, which only the checker looks at.
    pub fn with_work(mut self, address: usize) -> Self {
        if let Self::ActiveSet { work, .. } = &mut self {
            *work = address;
        }
        self
    }

    pub fn members(self, routine: Routine) -> Members {
        self.collective_id(routine).members
    }

    /// Ends the job unless this PE is a member.
    pub fn collective_id(self, routine: Routine) -> CollectiveId {
        match self {
            Self::Team(team) => team::collective_id(routine, team),
            Self::ActiveSet { start, log_stride, size, sync, .. } => CollectiveId {
                members: active_members(
                    routine,
                    &instance::running(routine),
                    start,
                    log_stride,
                    size,
                ),
                key: CollectiveKey::ActiveSet(sync as usize),
            },
        }
    }

    /// `collective` is called in one place only, so that it is compiled inline.
    #[inline(always)]
    pub fn run(
        self,
        routine: Routine,
        mut collective: impl FnMut(&mut Comm) -> Result<(), Closed>,
    ) {
        let reason = || (routine, Awaited::members(self.collective_id(routine)));
        waits::during(
            &reason,
            #[inline(always)]
            || {
                let mut held = self.hold(routine);
                loop {
                    let comm = match &mut held {
                        Held::Team(team) => team.comm(),
                        Held::Set(set) => set.comm(),
                    };
                    match (collective(comm), &mut held) {
                        (Ok(()), _) => return,
                        (Err(closed), Held::Team(_)) => team::destroyed(routine, closed),
                        (Err(_), Held::Set(set)) => set.create_again(routine),
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn hold(self, routine: Routine) -> Held {
        match self {
            Self::Team(team) => Held::Team(team::Held::new(routine, team)),
            Self::ActiveSet { start, log_stride, size, sync, .. } => {
                let instance = instance::running(routine);
                let arguments =
                    Arguments { triplet: [start, log_stride, size], sync: sync as usize };
                Held::Set(active_set::hold(routine, arguments, move || ActiveSet {
                    pool: instance.map(|instance| &instance.pool),
                    members: active_members(routine, &instance, start, log_stride, size),
                    sync_key: checked_sync_key(routine, sync),
                }))
            }
        }
    }
}

enum Held {
    Team(team::Held),
    Set(active_set::Held),
}

/// A number for a `pSync` that is the same on every PE. Its words are never used, so a shared
/// library's static will do, though that is not symmetric.
#[inline]
pub fn sync_key(sync: *mut c_long) -> Option<usize> {
    /// Half a terabyte up, so as not to meet the offset of a symmetric `pSync`.
    const IN_LIBRARY: usize = 1 << 39;
    let in_library = || {
        let identify = |file: &[u8], offset| hash_words([hash(file), offset as u64]);
        Some(IN_LIBRARY | (loaded::identify_static(sync as usize, identify)? as usize % IN_LIBRARY))
    };
    SymAddr::of(sync as usize, 1, Permission::Write).map(SymAddr::offset).or_else(in_library)
}

/// The same, or ends the job.
#[inline]
pub(super) fn checked_sync_key(routine: Routine, sync: *mut c_long) -> usize {
    sync_key(sync).unwrap_or_else(|| check::not_symmetric(routine, "pSync", sync as usize, 1))
}

fn active_members(
    routine: Routine,
    instance: &instance::Instance,
    start: c_int,
    log_stride: c_int,
    size: c_int,
) -> Members {
    let set = format_args!("PE_start {start}, logPE_stride {log_stride}, PE_size {size}");
    let (n_pes, stride) =
        (instance.me.n_pes(), (0..31).contains(&log_stride).then(|| 1 << log_stride));
    let members =
        stride.and_then(|stride| Members::all(n_pes).subset(start.into(), stride, size.into()));
    match members {
        None => fail!(routine, "the active set ({set}) is out of range for {n_pes} PEs"),
        Some(members) if members.rank(instance.me.pe).is_none() => {
            fail!(routine, "this PE is not in the active set ({set}); only its PEs may call")
        }
        Some(members) => members,
    }
}

/// Whether this PE is to return from a collective at once. If not, `team_or_set` may have been corrected.
#[inline(always)]
pub(super) fn skips_collective(routine: Routine, team_or_set: &mut TeamOrSet) -> bool {
    let TeamOrSet::ActiveSet { start, log_stride, size, sync, .. } = *team_or_set else {
        return false;
    };
    // Most sets are the whole job.
    let is_plain = || {
        (start, log_stride, size as usize) == (0, 0, instance::running(routine).me.n_pes())
            && SymAddr::of(sync as usize, 1, Permission::Write).is_some()
    };
    is_of_interest() && !is_plain() && skips_active_set(routine, team_or_set)
}

#[inline(never)]
fn skips_active_set(routine: Routine, team_or_set: &mut TeamOrSet) -> bool {
    /// Stands for any `pSync` that has no key. It holds Open MPI's `SHMEM_SYNC_VALUE`.
    static SPARE_PSYNC: AtomicI64 = AtomicI64::new(-1);
    let me = instance::running(routine).me;
    let TeamOrSet::ActiveSet {
        start: start @ 0..,
        log_stride: log_stride @ 0..31,
        size: size @ 1..,
        sync,
        ..
    } = team_or_set
    else {
        return false;
    };
    let (start, stride) = (*start as usize, 1 << *log_stride);
    let room = me.n_pes().saturating_sub(start).div_ceil(stride) as c_int;
    let (what, fix) =
        ("the active set runs past the last PE", "make PE_size the number of its PEs");
    if (1..*size).contains(&room) && tolerates(routine, Problem::Argument, what, fix) {
        *size = room;
    }
    let is_member = me
        .pe
        .checked_sub(start)
        .is_some_and(|gap| gap % stride == 0 && gap / stride < *size as usize);
    let (what, fix) =
        ("the calling PE is not in the active set", "make the call only on the set's PEs");
    if !is_member && *size <= room && tolerates(routine, Problem::Argument, what, fix) {
        // Open MPI's barrier completes the caller's operations even so.
        conduit::quiet();
        return true;
    }
    let (what, fix) = ("pSync is not symmetric", "make it a global, or take it from shmem_malloc");
    if sync_key(*sync).is_none() && tolerates(routine, Problem::Psync, what, fix) {
        *sync = SPARE_PSYNC.as_ptr();
    }
    false
}
