//! The GPU's symmetric heap.

use super::prelude::*;
use crate::base::lock;
use crate::gpu::api::{dlpack, heap};

families! {
    /// Allocates symmetric GPU memory on every PE. Collective. If the sizes differ, all get the largest.
    [rocshmem - one("malloc")]
    fn(call, size: usize) -> *mut c_void { heap::allocate(call.routine, &enter(call), size, 1, false).cast() }

    /// Like rocshmem_malloc, for zeroed memory.
    [rocshmem - one("calloc")]
    fn(call, count: usize, size: usize) -> *mut c_void {
        heap::allocate(call.routine, &enter(call), count.saturating_mul(size), 1, true).cast()
    }

    /// Like rocshmem_malloc, with an alignment that is a power of two. Any other gives null.
    [rocshmem - one("align")]
    fn(call, alignment: usize, size: usize) -> *mut c_void {
        heap::allocate(call.routine, &enter(call), size, alignment, false).cast()
    }

    /// Not in rocSHMEM. Like rocshmem_malloc, but returns a DLManagedTensor of size unsigned bytes, or
    /// null. Its deleter is not collective: the first allocation after every PE has called it frees the block.
    [rocshmem - one("malloc_dlpack")]
    fn(call, size: usize) -> *mut c_void { dlpack::allocate(call.routine, &enter(call), size) }

    /// Waits for the GPU, and frees a block. Collective.
    [rocshmem - one("free")]
    fn(call, ptr: *mut c_void) { heap::free(call.routine, ptr as usize) }

    /// Notes a buffer for the local side of transfers, which any buffer may be. Returns nonzero if it
    /// is null or empty, or overlaps a registered one.
    [rocshmem - one("buffer_register")]
    fn(call, addr: *mut c_void, length: usize) -> c_int { rocshmem_status(lock(&enter(call).registered).add(addr as usize, length)) }

    /// Returns nonzero unless a registered buffer starts at addr.
    [rocshmem - one("buffer_unregister")]
    fn(call, addr: *mut c_void) -> c_int { rocshmem_status(lock(&enter(call).registered).remove(addr as usize)) }

    /// Forgets every registered buffer.
    [rocshmem - one("buffer_unregister_all")]
    fn(call) { *lock(&enter(call).registered) = Default::default() }

    /// An address for this PE's kernels' loads and stores to dest on pe, or null.
    [rocshmem - one("ptr")]
    fn(call, dest: *const c_void, pe: c_int) -> *mut c_void { enter(call).pointer(dest as usize, pe as usize).cast() }
}

fn rocshmem_status(outcome: Option<()>) -> c_int {
    outcome.map_or(ROCSHMEM_STATUS::ROCSHMEM_ERROR, |()| ROCSHMEM_STATUS::ROCSHMEM_SUCCESS) as c_int
}
