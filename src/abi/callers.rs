//! What this process's loaded code needs of the library: its numbering, and whether every call
//! must be counted or seen.

use super::constants::SHMEM_MINOR_VERSION;
use super::vendor::{self, Numbering};
use crate::boot;
use crate::runtime::{counters, lifetime, observed};
use crate::segment::address;
use crate::sys::fatal::{Routine, fail};
use crate::sys::settings::{Abi, Settings};
use crate::sys::{linkage, objects, wait};
use std::ffi::c_int;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

static USES_OPEN_MPI_CODES: AtomicBool = AtomicBool::new(false);
/// `objects::loads` when the callers were last judged.
static JUDGED_AT: AtomicU64 = AtomicU64::new(0);

#[inline(always)]
pub fn numbering() -> Numbering {
    if USES_OPEN_MPI_CODES.load(Relaxed) { Numbering::OpenMpi } else { Numbering::Sandia }
}

fn judge(routine: Routine) -> Abi {
    let loaded = linkage::loaded(vendor::is_api_name);
    if vendor::imports(&loaded).any(|name| name.contains("shmemx_pcntr_")) {
        counters::enable();
    }
    if vendor::may_have_a_tool(&loaded) {
        address::close_inline_path();
    }
    let verdict = vendor::refuse_fortran(&loaded).and_then(|()| Settings::from_environment());
    let verdict = verdict.and_then(|it| it.abi.map_or_else(|| vendor::identify(&loaded), Ok));
    verdict.unwrap_or_else(|problem| {
        boot::prepare_to_fail();
        fail!(routine, "{problem}")
    })
}

/// Settles the numbering, at an init.
pub fn identify(routine: Routine) {
    if lifetime::is_running() {
        return confirm(routine);
    }
    JUDGED_AT.store(objects::loads(), Relaxed);
    USES_OPEN_MPI_CODES.store(Numbering::of(judge(routine)) == Numbering::OpenMpi, Relaxed);
    observed::SYNC_VALUE.store(if numbering() == Numbering::OpenMpi { -1 } else { 0 }, Relaxed);
    // A caller loaded later with the other numbering may be waiting for the wrong thing.
    wait::on_stall(|| confirm(Routine(&"wait")));
}

/// Ends the job if code loaded since init has another numbering.
pub fn confirm(routine: Routine) {
    let loads = objects::loads();
    if lifetime::is_running() && JUDGED_AT.swap(loads, Relaxed) != loads {
        let abi = judge(routine);
        if Numbering::of(abi) != numbering() {
            fail!(
                routine,
                "code built for {abi} was loaded after shmem_init; set RUSHMEM_ABI={abi}"
            );
        }
    }
}

pub fn minor_version(routine: Routine) -> c_int {
    match judge(routine) {
        Abi::Native => SHMEM_MINOR_VERSION,
        Abi::Sandia => 5,
        Abi::OpenMpi => 4,
    }
}

/// A Fortran program's first call would go to the library that we replace, so we cannot wait for it.
#[used]
#[unsafe(link_section = ".init_array")]
static ON_LOAD: extern "C" fn() = {
    extern "C" fn on_load() {
        if let Err(problem) = vendor::refuse_fortran(&linkage::loaded(vendor::is_api_name)) {
            boot::prepare_to_fail();
            fail!(Routine(&"start-up"), "{problem}");
        }
    }
    on_load
};
