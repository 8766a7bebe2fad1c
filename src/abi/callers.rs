//! What this process's loaded code needs of the library: its ABI, and whether every call must be
//! counted or seen.

use super::constants::SHMEM_MINOR_VERSION;
use super::vendor::{self, Numbering};
use crate::base::fatal::{Routine, fail};
use crate::base::settings::{self, Abi};
use crate::boot;
use crate::runtime::lifetime::load;
use crate::runtime::rma::counters;
use crate::runtime::{instance, undefined};
use crate::segment::address;
use crate::sys::elf::{imports, loaded};
use std::ffi::c_int;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};

/// One more than a `Numbering`, or 0 until it is known.
static NUMBERING: AtomicU8 = AtomicU8::new(0);
/// `loaded::loads` when the callers' ABI was last detected.
static DETECTED_AT: AtomicU64 = AtomicU64::new(0);

/// One more than the callers' `Numbering`, or 0 until it is known.
#[inline(always)]
pub fn numbering_index() -> usize {
    NUMBERING.load(Relaxed).into()
}

/// How to read the codes that are not our header's, if that is settled.
#[inline(always)]
pub fn numbering() -> Option<Numbering> {
    match NUMBERING.load(Relaxed) {
        1 => Some(Numbering::Sandia),
        2 => Some(Numbering::OpenMpi),
        _ => None,
    }
}

fn set_numbering(numbering: Option<Numbering>) {
    NUMBERING.store(numbering.map_or(0, |numbering| numbering as u8 + 1), Relaxed);
}

fn adopt(abi: Option<Abi>) {
    set_numbering(abi.map(Numbering::of));
    undefined::follow_open_mpi(abi == Some(Abi::OpenMpi));
}

fn detect_abi(routine: Routine) -> Option<Abi> {
    let loaded = imports::loaded(vendor::is_evidence);
    if vendor::imports(&loaded).any(|name| name.contains("shmemx_pcntr_")) {
        counters::enable();
    }
    if vendor::may_have_a_tool(&loaded) {
        address::close_inline_path();
    }
    let settings = vendor::refuse_fortran(&loaded).and_then(|()| settings::get());
    let abi = settings.and_then(|settings| match settings.abi {
        None => vendor::shown_abi(&loaded),
        chosen => Ok(chosen),
    });
    abi.unwrap_or_else(|problem| {
        boot::prepare_to_fail();
        fail!(routine, "{problem}")
    })
}

/// Detects the callers' ABI, at an init.
pub fn identify(routine: Routine) {
    settings::reload();
    if instance::is_running() {
        return confirm(routine);
    }
    DETECTED_AT.store(loaded::loads(), Relaxed);
    adopt(detect_abi(routine));
}

/// Takes in code that was loaded since init, and ends the job if that has another numbering.
pub fn confirm(routine: Routine) {
    let loads = loaded::loads();
    if instance::is_running() && DETECTED_AT.swap(loads, Relaxed) != loads {
        detect_again(routine);
    }
}

fn detect_again(routine: Routine) {
    match (detect_abi(routine), numbering()) {
        (shown @ Some(_), None) => adopt(shown),
        (Some(abi), Some(settled)) if Numbering::of(abi) != settled => {
            fail!(
                routine,
                "code built for {abi} was loaded after shmem_init; set RUSHMEM_ABI={abi}"
            )
        }
        _ => {}
    }
}

/// For a code from another header. The error says why its meaning is in doubt.
pub fn settle_numbering(routine: Routine) -> Result<Numbering, String> {
    detect_again(routine);
    numbering().map(Ok).unwrap_or_else(|| {
        vendor::unshown_numbering(&imports::loaded(vendor::is_evidence))
            .inspect(|&numbering| set_numbering(Some(numbering)))
    })
}

pub fn minor_version(routine: Routine) -> c_int {
    match detect_abi(routine) {
        None | Some(Abi::Native) => SHMEM_MINOR_VERSION,
        Some(Abi::Sandia) => 5,
        Some(Abi::OpenMpi) => 4,
    }
}

/// Neither step can wait for init. The globals can move only before the program starts, and a
/// Fortran program's first call would go to the library that we replace.
#[used]
#[unsafe(link_section = ".init_array.00102")]
static ON_LOAD: extern "C" fn() = {
    extern "C" fn on_load() {
        let loaded = imports::loaded(vendor::is_api_name);
        // SAFETY: in a static link, this section's number puts it before the program's constructors.
        unsafe { load::share_globals(&loaded) };
        if let Err(problem) = vendor::refuse_fortran(&loaded) {
            boot::prepare_to_fail();
            fail!(Routine(&"start-up"), "{problem}");
        }
    }
    on_load
};
