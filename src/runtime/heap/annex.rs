//! Making memory of the program's own symmetric, as `shmemx_heap_create` asks.

use super::{Request, agree, with_heap};
use crate::segment::address::{Access, Place};
use crate::segment::annex;
use crate::sys::fatal::{Routine, fail};
use crate::sys::lock;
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
/// It must be writable, not on a stack, and stay mapped until finalize.
pub unsafe fn open(routine: Routine) {
    let bytes = std::mem::take(&mut *lock(&PROPOSED));
    with_heap(routine, |heap, world| {
        agree(routine, world, Request::Allocate { size: bytes.len(), alignment: 1 })?;
        if bytes.is_empty() || Place::of(bytes.start, bytes.len(), Access::Write).is_some() {
            return Ok(());
        }
        let (size, alignment) = annex::block_for(bytes.len());
        let block = heap.allocate(size, alignment).ok_or(std::io::ErrorKind::OutOfMemory.into());
        // SAFETY: passed on to the caller.
        let opened = block.and_then(|block| unsafe { annex::open(heap, &block, &bytes) });
        opened.unwrap_or_else(|error| fail!(routine, "cannot share {bytes:#x?}: {error}"));
        world.sync(routine)
    })
}

pub(super) fn close(routine: Routine) {
    if let Err(error) = annex::close() {
        fail!(
            routine,
            "cannot give back the memory of shmemx_heap_create: {error}; free it only afterwards"
        );
    }
}
