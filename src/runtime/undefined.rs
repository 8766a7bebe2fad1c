//! Calls that the standard leaves undefined, and that Open MPI lets pass with no data at risk.
//!
//! A binary built for Open MPI gets Open MPI's behaviour. For any other the call goes on to the
//! usual checks, which end the job. The checker reports them for every binary.

use super::collectives::Among;
use super::{heap, lifetime, observed, team};
use crate::conduit;
use crate::segment::address::{Access, Place};
use crate::sys::fatal::Routine;
use crate::tools::checker::{self, Problem};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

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

/// Whether this PE is outside a collective's active set, and is to return at once.
#[inline]
pub(super) fn skips_collective(routine: Routine, among: Among) -> bool {
    let is_outside = matches!(among, Among::ActiveSet { .. })
        && is_of_interest()
        && among.excludes_this_pe(routine);
    if is_outside {
        // Open MPI's barrier completes the caller's operations even so.
        conduit::quiet();
    }
    is_outside
        && tolerates(
            routine,
            Problem::Argument,
            "the calling PE is not in the active set",
            "make the call only on the set's PEs",
        )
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
