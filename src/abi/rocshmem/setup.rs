//! Starting and stopping, the GPU heap, teams and contexts.

use super::prelude::*;
use crate::abi::extension_types::shmemx_allgather_t as Allgather;
use crate::abi::setup::{self, VENDOR};
use crate::boot::{self, Membership, unique_id::UniqueId};
use crate::gpu::modules::{self, Locate};
use crate::gpu::{heap, teams};
use crate::runtime::init::Origin;
use crate::runtime::team::{self, TeamHandle};
use crate::runtime::{context, exit, lifetime, split};
use std::ffi::c_char;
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
    /// Starts the library on the calling thread's current GPU, under any launcher.
    [rocshmem - one("init")]
    fn(call) { start(call.routine, Origin::Launcher); }

    /// Makes an id that a job on one host can start from. Works at any time.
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
        start(call.routine, Origin::Id(UniqueId(uid), rank, nranks))
    }

    /// Like rocshmem_init, for a job of the n_pes processes that allgather joins.
    [rocshmem - one("init_with_allgather")]
    fn(call, pe: c_int, n_pes: c_int, allgather: Allgather, argument: *mut c_void) -> c_int {
        // SAFETY: the caller vouches for its function.
        let mut exchange = unsafe { setup::exchange_by(call.routine, n_pes, allgather, argument) };
        start(call.routine, Origin::Exchange(&mut exchange, pe, n_pes))
    }

    /// Waits for the GPU, then as shmem_finalize.
    [rocshmem - one("finalize")]
    fn(call) { setup::finalize(call.routine) }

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
        check::not_null(call.routine, "name", name);
        // SAFETY: the caller passes ROCSHMEM_MAX_NAME_LEN bytes, and the name is shorter.
        unsafe { name.copy_from(VENDOR.as_ptr(), VENDOR.count_bytes() + 1) }
    }

    /// Prepares a module that the program loaded itself, by a copy on stream.
    [rocshmem - one("hipmodule_init")]
    fn(call, module: *mut c_void, stream: *mut c_void) -> c_int {
        check::not_null(call.routine, "module", module);
        // SAFETY: the caller passes a module and a stream.
        let filled = unsafe { modules::fill_module(call.routine, &enter(call), module as _, stream as _) };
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

    /// Allocates symmetric GPU memory on every PE. Collective.
    [rocshmem - one("malloc")]
    fn(call, size: usize) -> *mut c_void { heap::allocate(call.routine, &enter(call), size, 1, false).cast() }

    /// Like rocshmem_malloc, for zeroed memory.
    [rocshmem - one("calloc")]
    fn(call, count: usize, size: usize) -> *mut c_void {
        heap::allocate(call.routine, &enter(call), count.saturating_mul(size), 1, true).cast()
    }

    /// Like rocshmem_malloc, with an alignment that is a power of two.
    [rocshmem - one("align")]
    fn(call, alignment: usize, size: usize) -> *mut c_void {
        heap::allocate(call.routine, &enter(call), size, alignment, false).cast()
    }

    /// Waits for the GPU, and frees a block. Collective.
    [rocshmem - one("free")]
    fn(call, ptr: *mut c_void) { heap::free(call.routine, ptr as usize) }

    /// An address for this PE's kernels' loads and stores to dest on pe, or null.
    [rocshmem - one("ptr")]
    fn(call, dest: *const c_void, pe: c_int) -> *mut c_void { enter(call).pointer(dest as usize, pe as usize).cast() }

    /// Makes a context for the host's calls. Returns 0 on success.
    [rocshmem - one("ctx_create")]
    fn(call, options: i64, ctx: *mut rocshmem_ctx_t) -> c_int {
        enter(call);
        let made = context::create(call.routine, TeamHandle::WORLD, Default::default());
        let ctx_opaque = made.unwrap_or(ContextHandle::INVALID).0 as *mut c_void;
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "ctx", ctx, rocshmem_ctx_t { ctx_opaque, team_opaque: ptr::null_mut() }) };
        status(made)
    }

    /// Destroys a context from rocshmem_ctx_create.
    [rocshmem - one("ctx_destroy")]
    fn(call, ctx: rocshmem_ctx_t) { context::destroy(Call { context: ctx.into(), ..call }) }

    /// Deprecated. The default context's ctx_opaque.
    [rocshmem - one("get_device_ctx")]
    fn(call) -> *mut c_void { ContextHandle::DEFAULT.0 as *mut c_void }

    /// This PE's number in a team, or -1.
    [rocshmem - one("team_my_pe")]
    fn(call, team: GpuTeam) -> c_int { number(team::describe(call.routine, on_host(call, team)).map(|it| it.rank)) }

    /// The size of a team, or -1.
    [rocshmem - one("team_n_pes")]
    fn(call, team: GpuTeam) -> c_int {
        number(team::describe(call.routine, on_host(call, team)).map(|it| it.members.size))
    }

    /// The number in dest_team of a PE of src_team, or -1.
    [rocshmem - one("team_translate_pe")]
    fn(call, src_team: GpuTeam, src_pe: c_int, dest_team: GpuTeam) -> c_int {
        number(team::translate(call.routine, on_host(call, src_team), src_pe, on_host(call, dest_team)))
    }

    /// Makes a team of evenly spaced PEs of the parent. Collective on the parent. Returns 0 on success.
    [rocshmem - one("team_split_strided")]
    fn(
        call, parent_team: GpuTeam, start: c_int, stride: c_int, size: c_int,
        config: *const rocshmem_team_config_t, config_mask: c_long, new_team: *mut GpuTeam,
    ) -> c_int {
        let parent = on_host(call, parent_team);
        let made = split::strided(call.routine, parent, [start, stride, size], 0);
        let made = teams::adopt(call.routine, &enter(call), parent, made.map(|team| [team]));
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "new_team", new_team, made.map_or(GpuTeam::INVALID, |[team]| team)) };
        status(made)
    }

    /// Makes teams of the rows and columns of a grid xrange wide. Collective on the parent.
    [rocshmem - one("team_split_2d")]
    fn(
        call, parent_team: GpuTeam, xrange: c_int,
        xaxis_config: *const rocshmem_team_config_t, xaxis_mask: c_long, xaxis_team: *mut GpuTeam,
        yaxis_config: *const rocshmem_team_config_t, yaxis_mask: c_long, yaxis_team: *mut GpuTeam,
    ) -> c_int {
        let parent = on_host(call, parent_team);
        let made = split::grid(call.routine, parent, xrange, [0, 0]);
        let made = teams::adopt(call.routine, &enter(call), parent, made);
        let [row, column] = made.unwrap_or([GpuTeam::INVALID; 2]);
        // SAFETY: the caller passes room for the results.
        unsafe { give_all(call.routine, [("xaxis_team", xaxis_team, row), ("yaxis_team", yaxis_team, column)]) };
        status(made)
    }

    /// Destroys a team. No kernel may be using it.
    [rocshmem - one("team_destroy")]
    fn(call, team: GpuTeam) {
        if !lifetime::is_over() {
            teams::destroy(call.routine, &enter(call), team)
        }
    }
}

fn start(routine: Routine, origin: Origin) -> c_int {
    setup::start(routine, origin);
    session::open(routine);
    0
}

fn identity(routine: Routine) -> &'static Membership {
    match lifetime::is_running() || lifetime::is_over() {
        true => lifetime::identity(routine),
        false => boot::launched(routine),
    }
}

pub(super) fn on_host(call: Call, team: GpuTeam) -> TeamHandle {
    teams::on_host(call.routine, &enter(call), team)
}

/// # Safety
/// As for `give`.
unsafe fn give_all<T, const N: usize>(
    routine: Routine,
    results: [(check::Argument, *mut T, T); N],
) {
    for (argument, output, value) in results {
        // SAFETY: passed on to the caller.
        unsafe { give(routine, argument, output, value) }
    }
}
