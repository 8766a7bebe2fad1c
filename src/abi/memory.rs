//! The symmetric heap.

use super::prelude::*;
use crate::gpu;
use crate::runtime::{heap, undefined};
use std::ptr::null_mut;

families! {
    /// Allocates symmetric memory on every PE. Collective.
    [shmem - one("malloc"), bare - one("shmalloc")]
    fn(call, size: usize) -> *mut c_void { heap::malloc(call.routine, size).cast() }

    /// Like shmem_malloc. The standard's hints give ordinary symmetric memory.
    [shmem - one("malloc_with_hints")]
    fn(call, size: usize, hints: c_long) -> *mut c_void {
        match hints & SHMEMX_MALLOC_NO_BARRIER {
            0 => heap::malloc(call.routine, size).cast(),
            _ => heap::malloc_without_barrier(call.routine, size).cast(),
        }
    }

    /// Like shmem_malloc. SHMEM_HINT_DEVICE_GPU_MEM gives GPU memory for puts and gets, if every
    /// PE has a GPU. Other hints give ordinary symmetric memory.
    [shmemx - one("malloc_with_hint")]
    fn(call, size: usize, hint: c_long) -> *mut c_void {
        let wants_gpu = hint & rushmem_hint_t::SHMEM_HINT_DEVICE_GPU_MEM as c_long != 0;
        let on_gpu = wants_gpu.then(|| gpu::api::heap::allocate_if_possible(call.routine, size));
        on_gpu.flatten().unwrap_or_else(|| heap::malloc(call.routine, size)).cast()
    }

    /// Like shmem_malloc, for zeroed memory.
    [shmem - one("calloc")]
    fn(call, count: usize, size: usize) -> *mut c_void {
        heap::calloc(call.routine, count, size).cast()
    }

    /// Like shmem_malloc, with an alignment that is a power of two.
    [shmem - one("align"), bare - one("shmemalign")]
    fn(call, alignment: usize, size: usize) -> *mut c_void {
        if undefined::refuses_alignment(call.routine, alignment, size) {
            return null_mut();
        }
        heap::align(call.routine, alignment, size).cast()
    }

    /// Resizes a block, which stays intact on failure. Collective.
    [shmem - one("realloc"), bare - one("shrealloc")]
    fn(call, ptr: *mut c_void, size: usize) -> *mut c_void {
        if heap::ignores_release(call.routine, ptr.cast()) {
            return null_mut();
        }
        heap::realloc(call.routine, ptr.cast(), size).cast()
    }

    /// Frees a block. Collective.
    [shmem - one("free"), bare - one("shfree")]
    fn(call, ptr: *mut c_void) {
        match gpu::api::heap::owns(ptr as usize) {
            true => gpu::api::heap::free(call.routine, ptr as usize),
            false if heap::ignores_release(call.routine, ptr.cast()) => {}
            false => heap::free(call.routine, ptr.cast()),
        }
    }
}
