//! Making memory of the program's own symmetric, as `shmemx_heap_create` asks.

use super::{HeapCall, agree, with_heap};
use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use crate::conduit::relay;
use crate::segment::address::{Permission, SymAddr};
use crate::segment::external_heap;
use std::ffi::c_int;
use std::ops::Range;
use std::sync::Mutex;

static PROPOSED: Mutex<Range<usize>> = Mutex::new(0..0);

pub fn propose(routine: Routine, base: usize, size: usize, device: c_int) {
    if device != -1 {
        fail!(routine, "device_index {device} asks for GPU memory, which is not supported; use -1");
    }
    match base.checked_add(size) {
        Some(end) if base != 0 && size != 0 => *lock(&PROPOSED) = base..end,
        _ => fail!(routine, "base {base:#x} and size {size} do not describe any memory"),
    }
}

/// Makes the proposed memory, if any, symmetric.
///
/// # Safety
/// It must be writable, and stay so until finalize.
pub unsafe fn open(routine: Routine) {
    let bytes = std::mem::take(&mut *lock(&PROPOSED));
    with_heap(routine, |heap, world| {
        agree(routine, world, HeapCall::Allocate { size: bytes.len(), alignment: 1 })?;
        if bytes.is_empty() || SymAddr::of(bytes.start, bytes.len(), Permission::Write).is_some() {
            return Ok(());
        }
        let Some(block) = heap.allocate(routine, bytes.len(), 1) else {
            fail!(
                routine,
                "the heap has no room for {} bytes; raise SHMEM_SYMMETRIC_SIZE",
                bytes.len()
            )
        };
        // SAFETY: the bytes stay valid until finalize, and the block is as long.
        unsafe { external_heap::open(bytes, heap.window().heap_offset + block.offset()) };
        relay::open(routine, heap.window());
        world.sync(routine)
    })
}

pub(super) fn close() {
    *lock(&PROPOSED) = 0..0;
    external_heap::close();
}
