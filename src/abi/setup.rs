//! Starting, stopping and asking about the job.

use super::prelude::*;
use super::{callers, open_mpi};
use crate::base::fatal::fail;
use crate::boot::launcher::exchange::{Exchange, Gathered};
use crate::boot::launcher::unique_id::UniqueId;
use crate::gpu;
use crate::runtime::lifetime::init::{self, JobSource};
use crate::runtime::lifetime::{exit, finalize};
use crate::runtime::rma::pointers;
use crate::runtime::teams::team;
use crate::runtime::{check, instance};
use crate::tools::checker::{self, ThreadLevel};
use crate::tools::profiler;
use std::ffi::c_char;

families! {
    /// Starts the library, or counts one more user of it.
    [shmem - one("init")]
    fn(call) { start(call.routine, JobSource::Launcher); }

    /// Like shmem_init. Every request is given SHMEM_THREAD_MULTIPLE, except under the checker.
    [shmem - one("init_thread")]
    fn(call, requested: c_int, provided: *mut c_int) -> c_int {
        // SAFETY: the caller passes room for the result.
        unsafe { start_threaded(call.routine, requested, provided) }
    }

    /// Makes an id that a job can start from. Any one of its processes makes it, and hands it to
    /// the others. Whoever has it, and runs as the same user, can join. Works at any time.
    [shmemx - one("get_uniqueid")]
    fn(call, id: *mut shmemx_uniqueid_t) -> c_int {
        let made = shmemx_uniqueid_t { opaque: UniqueId::new(call.routine).0 };
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "id", id, made) };
        0
    }

    /// Like shmem_init, for a job of the n_pes processes that pass this id.
    [shmemx - one("init_with_uniqueid")]
    fn(call, id: *const shmemx_uniqueid_t, pe: c_int, n_pes: c_int) -> c_int {
        check::not_null(call.routine, "id", id);
        // SAFETY: the caller passes an id.
        let id = UniqueId(unsafe { (*id).opaque });
        start(call.routine, JobSource::Id(id, pe, n_pes))
    }

    /// Like shmem_init, for a job of the n_pes processes that allgather joins.
    [shmemx - one("init_with_allgather")]
    fn(call, pe: c_int, n_pes: c_int, allgather: shmemx_allgather_t, argument: *mut c_void) -> c_int {
        // SAFETY: the API requires a function of this type.
        let mut exchange = unsafe { exchange_by(call.routine, n_pes, allgather, argument) };
        start(call.routine, JobSource::Exchange(&mut exchange, pe, n_pes))
    }

    /// Deprecated. Starts the library; a repeat does nothing.
    [bare - one("start_pes")]
    fn(call, npes: c_int) {
        start_by(call.routine, None, || init::start_pes(call.routine));
    }

    /// A barrier. The one that matches the first init also releases everything.
    [shmem - one("finalize")]
    fn(call) { finalize(call.routine) }

    /// Ends every PE, with C streams flushed.
    [shmem - one("global_exit"), bare - one("globalexit") vendor]
    fn(call, status: c_int) -> ! { exit::global_exit(call.routine, checker::global_exit_status(status as u8)) }

    /// Whether the library is running. Works at any time.
    [shmem - one("query_initialized")]
    fn(call, initialized: *mut c_int) {
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "initialized", initialized, instance::is_running().into()) }
    }

    /// The thread level in force.
    [shmem - one("query_thread")]
    fn(call, provided: *mut c_int) {
        call.check();
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "provided", provided, thread_level()) }
    }

    /// This PE's number.
    [shmem - one("my_pe"), bare - one("_my_pe"), bare - one("my_pe") vendor]
    fn(call) -> c_int { pointers::my_pe(call.routine) }

    /// The number of PEs.
    [shmem - one("n_pes"), bare - one("_num_pes"), bare - one("num_pes") vendor]
    fn(call) -> c_int { pointers::n_pes(call.routine) }

    /// The version of the standard that the caller's header had. Works at any time.
    [shmem - one("info_get_version")]
    fn(call, major: *mut c_int, minor: *mut c_int) {
        // SAFETY: the caller passes room for the results.
        unsafe {
            give(call.routine, "major", major, SHMEM_MAJOR_VERSION);
            give(call.routine, "minor", minor, callers::minor_version(call.routine));
        }
    }

    /// Copies SHMEM_VENDOR_STRING. Works at any time.
    [shmem - one("info_get_name")]
    fn(call, name: *mut c_char) {
        // SAFETY: the caller passes SHMEM_MAX_NAME_LEN bytes, and the name is shorter.
        unsafe { give_name(call.routine, name) }
    }

    /// Whether pe is a PE of this job.
    [shmem - one("pe_accessible")]
    fn(call, pe: c_int) -> c_int {
        pointers::is_pe(call.routine, pe).into()
    }

    /// Whether addr is symmetric and can be reached on pe.
    [shmem - one("addr_accessible")]
    fn(call, addr: *const c_void, pe: c_int) -> c_int {
        pointers::is_accessible(call.routine, addr.cast(), pe).into()
    }

    /// An address for plain loads and stores to dest on pe, or null.
    [shmem - one("ptr")]
    fn(call, dest: *const c_void, pe: c_int) -> *mut c_void {
        pointers::pointer(call.routine, dest.cast(), pe).cast()
    }

    /// Like shmem_ptr, with pe numbered in a team.
    [shmem - one("team_ptr")]
    fn(call, team: TeamHandle, dest: *const c_void, pe: c_int) -> *mut c_void {
        let pe = team::describe(call.routine, team).and_then(|team| team.world_pe(pe));
        pointers::pointer(call.routine, dest.cast(), number(pe)).cast()
    }

    /// For profilers. The built-in one stops at level 0 or less, goes on above that, and at level 2
    /// also saves what it has.
    [shmem - one("pcontrol") variadic]
    fn(call, level: c_int) { profiler::control::set_level(level) }
}

pub(super) fn start(routine: Routine, origin: JobSource) -> c_int {
    start_by(routine, None, || init::init(routine, origin));
    0
}

/// `level` is `None` for the routines that name no thread level.
fn start_by(routine: Routine, level: Option<ThreadLevel>, init: impl FnOnce()) {
    let is_outermost = !instance::is_running();
    callers::identify(routine);
    checker::set_requested_level(level.unwrap_or(ThreadLevel::Multiple), is_outermost);
    init();
    if is_outermost {
        open_mpi::start(routine, level.unwrap_or(ThreadLevel::Single) as c_int);
    }
}

pub(super) fn finalize(routine: Routine) {
    callers::confirm(routine);
    if finalize::has_one_user() {
        gpu::api::lifetime::close(routine);
    }
    finalize::finalize(routine)
}

/// # Safety
/// `allgather` must do what `shmemx_allgather_t` says, for `n_pes` processes.
pub(super) unsafe fn exchange_by(
    routine: Routine,
    n_pes: c_int,
    allgather: shmemx_allgather_t,
    argument: *mut c_void,
) -> impl Exchange {
    let allgather = allgather.unwrap_or_else(|| fail!(routine, "allgather is a null pointer"));
    Gathered::new(move |mine: &[u8]| {
        let mut all = vec![0u8; mine.len() * n_pes as usize];
        // SAFETY: the API requires a function of this type, and `all` has room for every PE's
        // bytes.
        match unsafe {
            allgather(mine.as_ptr().cast(), all.as_mut_ptr().cast(), mine.len(), argument)
        } {
            0 => Ok(all),
            code => Err(format!("allgather failed with code {code}")),
        }
    })
}

/// # Safety
/// `provided` must be null or valid for a write.
pub(super) unsafe fn start_threaded(
    routine: Routine,
    requested: c_int,
    provided: *mut c_int,
) -> c_int {
    let level = match requested {
        SHMEM_THREAD_SINGLE => ThreadLevel::Single,
        SHMEM_THREAD_FUNNELED => ThreadLevel::Funneled,
        SHMEM_THREAD_SERIALIZED => ThreadLevel::Serialized,
        _ => ThreadLevel::Multiple,
    };
    start_by(routine, Some(level), || init::init(routine, JobSource::Launcher));
    if !provided.is_null() {
        // SAFETY: `provided` is not null, and so is valid for a write.
        unsafe { provided.write(thread_level()) };
    }
    0
}

fn thread_level() -> c_int {
    checker::current().map_or(SHMEM_THREAD_MULTIPLE, |checker| checker.thread_level() as c_int)
}
