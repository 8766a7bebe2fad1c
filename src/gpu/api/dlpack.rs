//! Symmetric blocks that a tensor library owns, through DLPack.
//!
//! A tensor is dropped at any time and on any thread, but a free is collective. So a drop only marks
//! the block, and a later allocation frees those that every PE has marked.

use super::heap;
use crate::base::fatal::Routine;
use crate::base::lock;
use crate::gpu::session::Session;
use std::ffi::c_void;
use std::ptr;
use std::sync::{Arc, Weak};

/// DLPack's `DLManagedTensor`, followed by what it points to.
#[repr(C)]
struct ManagedTensor {
    data: *mut u8,
    device_type: i32,
    device_id: i32,
    ndim: i32,
    type_code: u8,
    type_bits: u8,
    type_lanes: u16,
    shape: *const i64,
    strides: *const i64,
    byte_offset: u64,
    manager_ctx: *mut c_void,
    deleter: unsafe extern "C" fn(*mut ManagedTensor),
    len: i64,
    session: Weak<Session>,
}

const CUDA_DEVICE: i32 = 2;
const ROCM_DEVICE: i32 = 10;
const UNSIGNED_TYPE: u8 = 1;

/// Collective. A vector of `len` bytes, or null.
pub fn allocate(routine: Routine, session: &Arc<Session>, len: usize) -> *mut c_void {
    let data = heap::allocate(routine, session, len.max(1), 1, false);
    if data.is_null() {
        return ptr::null_mut();
    }
    lock(&session.tensors).live += 1;
    let tensor = Box::into_raw(Box::new(ManagedTensor {
        data,
        device_type: if session.driver.is_hip() { ROCM_DEVICE } else { CUDA_DEVICE },
        device_id: session.driver.number() as i32,
        ndim: 1,
        type_code: UNSIGNED_TYPE,
        type_bits: 8,
        type_lanes: 1,
        shape: ptr::null(),
        strides: ptr::null(),
        byte_offset: 0,
        manager_ctx: ptr::null_mut(),
        deleter: delete,
        len: len as i64,
        session: Arc::downgrade(session),
    }));
    // SAFETY: the box was just made, and does not move.
    unsafe { (*tensor).shape = &raw const (*tensor).len };
    tensor.cast()
}

/// # Safety
/// The tensor must come from `allocate`, and is gone afterwards.
unsafe extern "C" fn delete(tensor: *mut ManagedTensor) {
    // SAFETY: DLPack's consumer calls this once.
    let tensor = unsafe { Box::from_raw(tensor) };
    if let Some(session) = tensor.session.upgrade() {
        let mut tensors = lock(&session.tensors);
        tensors.live -= 1;
        tensors.dropped.insert(tensor.data as usize - session.own().start);
    }
}
