//! Starting, stopping and asking about the job.

use super::prelude::*;
use crate::abi::convert::give_name;
use crate::abi::extension_types::shmemx_allgather_t as Allgather;
use crate::abi::setup;
use crate::base::fatal::fail;
use crate::boot::launcher::unique_id::UniqueId;
use crate::boot::{self, LocalPe};
use crate::gpu::modules::{self, Locate};
use crate::gpu::{self, mpi};
use crate::runtime::instance;
use crate::runtime::lifetime::exit;
use crate::runtime::lifetime::init::JobSource;
use std::ffi::c_char;
use std::io::Write;
use std::ptr;

#[allow(non_camel_case_types)]
type rocshmem_uniqueid_t = [u8; 128];

#[allow(non_camel_case_types)]
#[repr(C)]
struct rocshmem_init_attr_t {
    rank: c_int,
    nranks: c_int,
    uid: rocshmem_uniqueid_t,
    mpi_comm: *mut c_void,
}

families! {
    /// Starts the library on the calling thread's current GPU, under any launcher. Also starts MPI,
    /// for a program that calls MPI and never MPI_Init.
    [rocshmem - one("init")]
    fn(call) {
        mpi::start_if_expected();
        start(call.routine, JobSource::Launcher);
    }

    /// Makes an id that a job can start from. Works at any time. For a job on several hosts, this
    /// process must live until every PE has started.
    [rocshmem - one("get_uniqueid")]
    fn(call, uid: *mut rocshmem_uniqueid_t) -> c_int {
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "uid", uid, UniqueId::new(call.routine).0) };
        0
    }

    /// Fills in attr for ROCSHMEM_INIT_WITH_UNIQUEID.
    [rocshmem - one("set_attr_uniqueid_args")]
    fn(call, rank: c_int, nranks: c_int, uid: *const rocshmem_uniqueid_t, attr: *mut rocshmem_init_attr_t) -> c_int {
        check::not_null(call.routine, "uid", uid);
        // SAFETY: the caller passes an id, and room for the result.
        unsafe {
            let filled = rocshmem_init_attr_t { rank, nranks, uid: *uid, mpi_comm: ptr::null_mut() };
            give(call.routine, "attr", attr, filled)
        };
        0
    }

    /// Like rocshmem_init, for the job that attr describes. In C++, with MPI's header at hand, it
    /// also takes ROCSHMEM_INIT_WITH_MPI_COMM.
    [rocshmem - one("init_attr")]
    fn(call, flags: u32, attr: *const rocshmem_init_attr_t) -> c_int {
        if flags != rocshmem_init_flags::ROCSHMEM_INIT_WITH_UNIQUEID as u32 {
            boot::prepare_to_fail();
            fail!(
                call.routine,
                "flags {flags} is not ROCSHMEM_INIT_WITH_UNIQUEID; for a communicator, include \
                 <mpi.h> first and use C++ or rocshmem_init_with_mpi_comm"
            );
        }
        check::not_null(call.routine, "attr", attr);
        // SAFETY: the caller passes its attributes.
        let rocshmem_init_attr_t { rank, nranks, uid, .. } = unsafe { attr.read() };
        start(call.routine, JobSource::Id(UniqueId(uid), rank, nranks))
    }

    /// Like rocshmem_init, for a job of the n_pes processes that allgather joins.
    [rocshmem - one("init_with_allgather")]
    fn(call, pe: c_int, n_pes: c_int, allgather: Allgather, argument: *mut c_void) -> c_int {
        // SAFETY: the API requires an allgather that takes that argument.
        let mut exchange = unsafe { setup::exchange_by(call.routine, n_pes, allgather, argument) };
        start(call.routine, JobSource::Exchange(&mut exchange, pe, n_pes))
    }

    /// Waits for the GPU, then as shmem_finalize.
    [rocshmem - one("finalize")]
    fn(call) {
        setup::finalize(call.routine);
        if !instance::is_running() {
            mpi::finalize_if_started_here();
        }
    }

    /// Ends every PE.
    [rocshmem - one("global_exit")]
    fn(call, status: c_int) -> ! { exit::global_exit(call.routine, status as u8) }

    /// This PE's number. Before init it is the launcher's, by which a program may choose its GPU.
    [rocshmem ctx one("my_pe")]
    fn(call) -> c_int { identity(call.routine).pe as c_int }

    /// The number of PEs, likewise.
    [rocshmem ctx one("n_pes")]
    fn(call) -> c_int { identity(call.routine).n_pes() as c_int }

    /// Always ROCSHMEM_THREAD_MULTIPLE.
    [rocshmem - one("query_thread")]
    fn(call, provided: *mut c_int) {
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "provided", provided, rocshmem_thread_ops::ROCSHMEM_THREAD_MULTIPLE as c_int) }
    }

    /// RO_BACKEND if kernels reach any PE through the proxy, or else IPC_BACKEND.
    [rocshmem - one("query_backend_type")]
    fn(call) -> rocshmem_backend_t {
        use rocshmem_backend_t::*;
        if enter(call).is_offloading { RO_BACKEND } else { IPC_BACKEND }
    }

    /// The version of OpenSHMEM that rocSHMEM follows.
    [rocshmem - one("info_get_version")]
    fn(call, major: *mut c_int, minor: *mut c_int) {
        // SAFETY: the caller passes room for the results.
        unsafe { give_all(call.routine, [("major", major, 1), ("minor", minor, 5)]) }
    }

    /// The version of rocSHMEM whose API this is.
    [rocshmem - one("vendor_get_version_info")]
    fn(call, major: *mut c_int, minor: *mut c_int, patch: *mut c_int) {
        // SAFETY: the caller passes room for the results.
        unsafe { give_all(call.routine, [("major", major, 3), ("minor", minor, 3), ("patch", patch, 0)]) }
    }

    /// Copies "rushmem".
    [rocshmem - one("info_get_name")]
    fn(call, name: *mut c_char) {
        // SAFETY: the caller passes ROCSHMEM_MAX_NAME_LEN bytes, and the name is shorter.
        unsafe { give_name(call.routine, name) }
    }

    /// Prints one line of this PE's counts since init or the last reset, on standard output.
    [rocshmem - one("dump_stats")]
    fn(call) {
        let session = enter(call);
        let line = format!("PE {}: {}\n", session.me.pe, session.statistics.describe());
        let _ = std::io::stdout().write_all(line.as_bytes());
    }

    /// Sets those counts to zero.
    [rocshmem - one("reset_stats")]
    fn(call) { enter(call).statistics.reset() }

    /// Prepares a module that the program loaded itself, for every stream.
    [rocshmem - one("hipmodule_init")]
    fn(call, module: *mut c_void, stream: *mut c_void) -> c_int {
        check::not_null(call.routine, "module", module);
        // SAFETY: the caller passes a module.
        let filled = unsafe { modules::fill_module(call.routine, &enter(call), module as _) };
        status(filled.map_err(|problem| call.routine.warn(format_args!("{problem}"))).ok())
    }

    /// For rocshmem.hpp, which calls it when a translation unit is loaded.
    [rocshmem - one("attach_unit")]
    fn(call, layout_version: u32, locate: Locate) {
        // SAFETY: the header detaches the function before it is unloaded.
        unsafe { modules::attach(call.routine, layout_version, locate) }
    }

    /// For rocshmem.hpp, which calls it when a translation unit is unloaded.
    [rocshmem - one("detach_unit")]
    fn(call, locate: Locate) { modules::detach(locate) }
}

fn start(routine: Routine, origin: JobSource) -> c_int {
    setup::start(routine, origin);
    gpu::api::lifetime::open(routine);
    0
}

fn identity(routine: Routine) -> &'static LocalPe {
    match instance::is_running() || instance::is_over() {
        true => instance::identity(routine),
        false => boot::launched(routine),
    }
}
