//! The GPU's symmetric heap.

use super::prelude::*;
use crate::gpu::heap;

families! {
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
}
