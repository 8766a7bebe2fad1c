//! Calls that the standard leaves undefined, and that Open MPI lets pass with no data at risk.
//!
//! A binary built for Open MPI gets Open MPI's behaviour. For any other the call goes on to the
//! usual checks, which end the job. The checker reports them for every binary.

use super::collectives::{self, Among};
use super::{heap, lifetime, observed, team};
use crate::conduit;
use crate::segment::address::{Access, Place};
use crate::sys::fatal::Routine;
use crate::tools::checker::{self, Problem};
use std::ffi::c_int;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI64};

static FOLLOWS_OPEN_MPI: AtomicBool = AtomicBool::new(false);

pub fn follow_open_mpi(follows: bool) {
    FOLLOWS_OPEN_MPI.store(follows, Relaxed);
}

#[inline]
pub fn follows_open_mpi() -> bool {
    FOLLOWS_OPEN_MPI.load(Relaxed)
}

/// Whether anything here could differ from the usual checks.
#[inline]
fn is_of_interest() -> bool {
    follows_open_mpi() || checker::current().is_some()
}

/// Tells the checker, and returns whether the call is let pass.
#[cold]
pub fn tolerates(routine: Routine, problem: Problem, what: &str, fix: &str) -> bool {
    observed::call(routine, |checker, visit| checker.report_call(visit, problem, what, fix));
    follows_open_mpi()
}

/// Whether this PE is to return from a collective at once. If not, `among` may have been mended.
#[inline(always)]
pub(super) fn skips_collective(routine: Routine, among: &mut Among) -> bool {
    let Among::ActiveSet { start, log_stride, size, sync, .. } = *among else { return false };
    // Most sets are the whole job.
    let is_plain = || {
        (start, log_stride, size as usize) == (0, 0, lifetime::running(routine).me.n_pes())
            && Place::of(sync as usize, 1, Access::Write).is_some()
    };
    is_of_interest() && !is_plain() && skips_active_set(routine, among)
}

#[inline(never)]
fn skips_active_set(routine: Routine, among: &mut Among) -> bool {
    /// Stands for any `pSync` that has no key. It holds Open MPI's `SHMEM_SYNC_VALUE`.
    static SPARE_PSYNC: AtomicI64 = AtomicI64::new(-1);
    let me = lifetime::running(routine).me;
    let Among::ActiveSet {
        start: start @ 0..,
        log_stride: log_stride @ 0..31,
        size: size @ 1..,
        sync,
        ..
    } = among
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
    if collectives::sync_key(*sync).is_none() && tolerates(routine, Problem::Psync, what, fix) {
        *sync = SPARE_PSYNC.as_ptr();
    }
    false
}

/// Whether a wait or a test is to read a variable that is misaligned or not symmetric.
#[cold]
#[inline(never)]
pub(super) fn reads_anyway(routine: Routine, address: usize, is_aligned: bool) -> bool {
    lifetime::running(routine);
    let (problem, what, fix) = match is_aligned {
        true => (
            Problem::Argument,
            "the variable is not symmetric",
            "make it a global, or take it from shmem_malloc",
        ),
        false => (Problem::Alignment, "the variable is misaligned", "align it for its type"),
    };
    address != 0 && tolerates(routine, problem, what, fix)
}

/// Whether `shmem_align` is to return null for a bad alignment.
pub fn refuses_alignment(routine: Routine, alignment: usize, size: usize) -> bool {
    lifetime::running(routine);
    let what = || format!("alignment {alignment} is not a power of two");
    size != 0
        && !alignment.is_power_of_two()
        && tolerates(routine, Problem::Argument, &what(), "round it up to one")
}

/// Whether a free or a resize is to do nothing but synchronize, since no block starts at `address`.
pub fn ignores_release(routine: Routine, address: *mut u8) -> bool {
    if let Some(first) =
        checker::current().and_then(|checker| checker.releaser_of(address as usize))
    {
        observed::call(routine, |checker, visit| checker.report_second_release(visit, first));
        team::barrier_all(routine);
        return true;
    }
    let is_ignored = is_of_interest()
        && Place::of(address as usize, 1, Access::Write).is_some()
        && !heap::is_block(address)
        && tolerates(
            routine,
            Problem::Freed,
            "ptr is not the start of a block, or was freed already",
            "pass the pointer that the allocation returned, once",
        );
    if is_ignored {
        team::barrier_all(routine);
    }
    is_ignored
}
