//! Starting, stopping and asking about the job.

use super::prelude::*;
use crate::runtime::{check, lifetime, rma, team};
use std::ffi::c_char;

families! {
    /// Starts the library, or counts one more user of it.
    [shmem - one("init")]
    fn(call) { lifetime::init(call.routine) }

    /// Like shmem_init. Every request is given SHMEM_THREAD_MULTIPLE.
    [shmem - one("init_thread")]
    fn(call, requested: c_int, provided: *mut c_int) -> c_int {
        lifetime::init(call.routine);
        if !provided.is_null() {
            // SAFETY: the caller passes room for the result.
            unsafe { provided.write(SHMEM_THREAD_MULTIPLE) };
        }
        0
    }

    /// Deprecated. Starts the library; a repeat does nothing.
    [bare - one("start_pes")]
    fn(call, npes: c_int) { lifetime::start_pes(call.routine) }

    /// A barrier. The one that matches the first init also releases everything.
    [shmem - one("finalize")]
    fn(call) { lifetime::finalize(call.routine) }

    /// Ends every PE, with C streams flushed.
    [shmem - one("global_exit")]
    fn(call, status: c_int) -> ! { lifetime::global_exit(call.routine, status as u8) }

    /// Whether the library is running. Works at any time.
    [shmem - one("query_initialized")]
    fn(call, initialized: *mut c_int) {
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "initialized", initialized, lifetime::is_running().into()) }
    }

    /// The thread level in force.
    [shmem - one("query_thread")]
    fn(call, provided: *mut c_int) {
        call.check();
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "provided", provided, SHMEM_THREAD_MULTIPLE) }
    }

    /// This PE's number.
    [shmem - one("my_pe"), bare - one("_my_pe")]
    fn(call) -> c_int { lifetime::identity(call.routine).pe as c_int }

    /// The number of PEs.
    [shmem - one("n_pes"), bare - one("_num_pes")]
    fn(call) -> c_int { lifetime::identity(call.routine).n_pes() as c_int }

    /// The version of the standard. Works at any time.
    [shmem - one("info_get_version")]
    fn(call, major: *mut c_int, minor: *mut c_int) {
        // SAFETY: the caller passes room for the results.
        unsafe {
            give(call.routine, "major", major, SHMEM_MAJOR_VERSION);
            give(call.routine, "minor", minor, SHMEM_MINOR_VERSION);
        }
    }

    /// Copies SHMEM_VENDOR_STRING. Works at any time.
    [shmem - one("info_get_name")]
    fn(call, name: *mut c_char) {
        check::not_null(call.routine, "name", name);
        // SAFETY: the caller passes SHMEM_MAX_NAME_LEN bytes, and the name is shorter.
        unsafe { name.copy_from(VENDOR.as_ptr(), VENDOR.count_bytes() + 1) }
    }

    /// Whether pe is a PE of this job.
    [shmem - one("pe_accessible")]
    fn(call, pe: c_int) -> c_int {
        (0..lifetime::running(call.routine).me.n_pes() as c_int).contains(&pe).into()
    }

    /// Whether addr is symmetric and can be reached on pe.
    [shmem - one("addr_accessible")]
    fn(call, addr: *const c_void, pe: c_int) -> c_int {
        (!rma::pointer(call.routine, addr.cast(), pe.try_into().ok()).is_null()).into()
    }

    /// An address for plain loads and stores to dest on pe, or null.
    [shmem - one("ptr")]
    fn(call, dest: *const c_void, pe: c_int) -> *mut c_void {
        rma::pointer(call.routine, dest.cast(), pe.try_into().ok()).cast()
    }

    /// Like shmem_ptr, with pe numbered in a team.
    [shmem - one("team_ptr")]
    fn(call, team: TeamHandle, dest: *const c_void, pe: c_int) -> *mut c_void {
        let pe = team::describe(call.routine, team).and_then(|team| team.world_pe(pe));
        rma::pointer(call.routine, dest.cast(), pe).cast()
    }

    /// For a profiling tool to intercept. The library itself does nothing.
    [shmem - one("pcontrol") variadic]
    fn(call, level: c_int) {}
}

const VENDOR: &std::ffi::CStr = c"rushmem";
