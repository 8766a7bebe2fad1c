//! Sandia OpenSHMEM's extensions, apart from those that 1.6 took over.

use super::callers;
use super::prelude::*;
use super::setup::{start, start_threaded};
use crate::conduit::Amo;
use crate::runtime::lifetime::init::JobSource;
use crate::runtime::rma::atomics::{Role, atomic};
use crate::runtime::rma::{contiguous, counters};
use crate::runtime::sync::wait_until::{self, Comparison, Mode};
use crate::runtime::{check, heap, instance};
use crate::sys::clock;

families! {
    /// Seconds since a fixed moment, the same for all PEs of a node.
    [shmemx - one("wtime")]
    fn(call) -> f64 { clock::seconds() }

    /// Nothing here is kept by thread id, so the function is never needed.
    [shmemx - one("register_gettid")]
    fn(call, gettid_fn: shmemx_gettid_t) {}

    /// Makes a counting event, at zero on every PE. Collective.
    [shmemx - one("ct_create")]
    fn(call, ct: *mut shmemx_ct_t) {
        let count = heap::calloc(call.routine, 1, size_of::<c_long>());
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "ct", ct, count.cast()) }
    }

    /// Frees a counting event. Collective.
    [shmemx - one("ct_free")]
    fn(call, ct: *mut shmemx_ct_t) {
        check::not_null(call.routine, "ct", ct);
        // SAFETY: the caller passes its variable.
        heap::free(call.routine, unsafe { ct.replace(std::ptr::null_mut()) }.cast())
    }

    /// This PE's count.
    [shmemx - one("ct_get")]
    fn(call, ct: shmemx_ct_t) -> c_long { wait_until::fetch(call.routine, "ct", ct.cast::<c_long>()) }

    /// Sets this PE's count.
    [shmemx - one("ct_set")]
    fn(call, ct: shmemx_ct_t, value: c_long) {
        let me = instance::identity(call.routine).pe as c_int;
        atomic(call, Role::Counter, ct.cast(), Amo::Set(value), me);
    }

    /// Waits until this PE's count is at least wait_for.
    [shmemx - one("ct_wait")]
    fn(call, ct: shmemx_ct_t, wait_for: c_long) {
        wait_until::one(call.routine, Mode::Wait, ("ct", ct.cast()), Comparison::GE, wait_for);
    }

    /// A put that then adds one to the count on pe.
    [shmemx - one("putmem_ct")]
    fn(call, ct: shmemx_ct_t, dest: *mut c_void, source: *const c_void, nelems: usize, pe: c_int) {
        // SAFETY: the API requires a local buffer as long as the transfer.
        unsafe { contiguous::put::<u8>(call, dest.cast(), source.cast(), nelems, pe, Completion::Blocking) };
        atomic(call, Role::Counter, ct.cast::<c_long>(), Amo::Add(1), pe);
    }

    /// A get that then adds one to the count on pe.
    [shmemx - one("getmem_ct")]
    fn(call, ct: shmemx_ct_t, dest: *mut c_void, source: *const c_void, nelems: usize, pe: c_int) {
        // SAFETY: the API requires a local buffer as long as the transfer.
        unsafe { contiguous::get::<u8>(call, dest.cast(), source.cast(), nelems, pe, Completion::Blocking) };
        atomic(call, Role::Counter, ct.cast::<c_long>(), Amo::Add(1), pe);
    }

    /// The puts, signals and non-fetching atomics made on a context. Reading completes them.
    [shmemx - one("pcntr_get_issued_write"), shmemx - one("pcntr_get_completed_write")]
    fn(call, ctx: ContextHandle, cntr_value: *mut u64) {
        let counts = counters::read(Call { context: ctx, ..call });
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "cntr_value", cntr_value, counts.writes) }
    }

    /// The gets and fetching atomics made on a context. Reading completes them.
    [shmemx - one("pcntr_get_issued_read"), shmemx - one("pcntr_get_completed_read")]
    fn(call, ctx: ContextHandle, cntr_value: *mut u64) {
        let counts = counters::read(Call { context: ctx, ..call });
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "cntr_value", cntr_value, counts.reads) }
    }

    /// The operations that have had this PE as their target.
    [shmemx - one("pcntr_get_completed_target")]
    fn(call, cntr_value: *mut u64) {
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "cntr_value", cntr_value, counters::read(call).received) }
    }

    /// All the counters at once.
    [shmemx - one("pcntr_get_all")]
    fn(call, ctx: ContextHandle, pcntr: *mut shmemx_pcntr_t) {
        let counters::Counts { writes, reads, received } = counters::read(Call { context: ctx, ..call });
        let all = shmemx_pcntr_t {
            pending_put: writes,
            pending_get: reads,
            completed_put: writes,
            completed_get: reads,
            target: received,
        };
        // SAFETY: the caller passes room for the result.
        unsafe { give(call.routine, "pcntr", pcntr, all) }
    }

    /// The first half of shmem_init, after which a PE knows its number.
    [shmemx - one("heap_preinit")]
    fn(call) { start(call.routine, JobSource::Launcher); }

    /// The first half of shmem_init_thread.
    [shmemx - one("heap_preinit_thread")]
    fn(call, requested: c_int, provided: *mut c_int) -> c_int {
        // SAFETY: the caller passes room for the result.
        unsafe { start_threaded(call.routine, requested, provided) }
    }

    /// Names host memory (device_index -1) that is to be symmetric until finalize.
    /// Call it on every PE, with one size, before shmemx_heap_postinit.
    [shmemx - one("heap_create")]
    fn(call, base: *mut c_void, size: usize, device_type: c_int, device_index: c_int) {
        heap::external_heap::propose(call.routine, base as usize, size, device_index)
    }

    /// The second half of shmem_init. Collective.
    [shmemx - one("heap_postinit")]
    fn(call) {
        callers::confirm(call.routine);
        // SAFETY: shmemx_heap_create requires memory that stays writable until finalize.
        unsafe { heap::external_heap::open(call.routine) }
    }
}
