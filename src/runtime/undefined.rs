//! Calls that the standard leaves undefined, and that Open MPI lets pass with no data at risk.
//!
//! A binary built for Open MPI gets Open MPI's behaviour. For any other the call goes on to the
//! usual checks, which end the job. The checker reports them for every binary.

use super::{instance, observed};
use crate::base::fatal::Routine;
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
pub(super) fn is_of_interest() -> bool {
    follows_open_mpi() || checker::current().is_some()
}

/// Tells the checker, and returns whether the call is let pass.
#[cold]
pub fn tolerates(routine: Routine, problem: Problem, what: &str, fix: &str) -> bool {
    observed::call(routine, |checker, observed| checker.report_call(observed, problem, what, fix));
    follows_open_mpi()
}

/// Whether a wait or a test is to read a variable that is misaligned or not symmetric.
#[cold]
#[inline(never)]
pub(super) fn reads_anyway(routine: Routine, address: usize, is_aligned: bool) -> bool {
    instance::running(routine);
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
    instance::running(routine);
    let what = || format!("alignment {alignment} is not a power of two");
    size != 0
        && !alignment.is_power_of_two()
        && tolerates(routine, Problem::Argument, &what(), "round it up to one")
}
