//! The constants and types of `shmemx.h`. cbindgen turns this file into a header.
#![allow(non_camel_case_types)]

use std::ffi::{c_char, c_int, c_long, c_void};

/// A hint for shmem_malloc_with_hints: the caller will synchronize before the block is used.
pub const SHMEMX_MALLOC_NO_BARRIER: c_long = 4;

/// Device types for shmemx_heap_create.
pub const SHMEMX_EXTERNAL_HEAP_ZE: c_int = 0;
pub const SHMEMX_EXTERNAL_HEAP_CUDA: c_int = 1;

/// Hints for shmemx_malloc_with_hint.
#[repr(C)]
pub enum rushmem_hint_t {
    SHMEM_HINT_NONE = 0,
    SHMEM_HINT_LOW_LAT_MEM = 1 << 0,
    SHMEM_HINT_HIGH_BW_MEM = 1 << 1,
    SHMEM_HINT_NEAR_NIC_MEM = 1 << 2,
    SHMEM_HINT_DEVICE_GPU_MEM = 1 << 3,
    SHMEM_HINT_DEVICE_NIC_MEM = 1 << 4,
    SHMEM_HINT_PSYNC = 1 << 16,
    SHMEM_HINT_PWORK = 1 << 17,
    SHMEM_HINT_ATOMICS = 1 << 18,
}

/// What shmemx_init_with_uniqueid starts a job from. Copy it as bytes.
#[repr(C)]
pub struct shmemx_uniqueid_t {
    pub opaque: [u8; 128],
}

/// Gives every process the `bytes` at `mine` of each, in PE order, in `all`. Returns 0 on success.
pub type shmemx_allgather_t = Option<
    unsafe extern "C" fn(
        mine: *const c_void,
        all: *mut c_void,
        bytes: usize,
        argument: *mut c_void,
    ) -> c_int,
>;

/// A counting event, from shmemx_ct_create.
pub type shmemx_ct_t = *mut c_char;

/// Gives the calling thread's id.
pub type shmemx_gettid_t = Option<unsafe extern "C" fn() -> u64>;

/// The performance counters. The first two count operations issued.
#[repr(C)]
pub struct shmemx_pcntr_t {
    pub pending_put: u64,
    pub pending_get: u64,
    pub completed_put: u64,
    pub completed_get: u64,
    pub target: u64,
}
