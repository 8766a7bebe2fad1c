//! The constants and structures of the C API. cbindgen turns this file into a header.
#![allow(non_camel_case_types)]

use std::ffi::{c_int, c_long};

pub const SHMEM_MAJOR_VERSION: c_int = 1;
pub const SHMEM_MINOR_VERSION: c_int = 6;
pub const SHMEM_MAX_NAME_LEN: c_int = 256;

/// Thread levels, in ascending order.
pub const SHMEM_THREAD_SINGLE: c_int = 0;
pub const SHMEM_THREAD_FUNNELED: c_int = 1;
pub const SHMEM_THREAD_SERIALIZED: c_int = 2;
pub const SHMEM_THREAD_MULTIPLE: c_int = 3;

/// Comparisons for waits and tests. No other library's header has these numbers, nor the next two.
pub const SHMEM_CMP_EQ: c_int = 21;
pub const SHMEM_CMP_NE: c_int = 22;
pub const SHMEM_CMP_GT: c_int = 23;
pub const SHMEM_CMP_GE: c_int = 24;
pub const SHMEM_CMP_LT: c_int = 25;
pub const SHMEM_CMP_LE: c_int = 26;

/// Signal updates.
pub const SHMEM_SIGNAL_SET: c_int = 30;
pub const SHMEM_SIGNAL_ADD: c_int = 31;

/// Context options.
pub const SHMEM_CTX_PRIVATE: c_long = 1;
pub const SHMEM_CTX_SERIALIZED: c_long = 2;
pub const SHMEM_CTX_NOSTORE: c_long = 4;

/// A session option.
pub const SHMEM_CTX_SESSION_BATCH: c_long = 1;
/// Selects `total_ops` in a session's configuration.
pub const SHMEM_CTX_SESSION_TOTAL_OPS: c_long = 1;
/// Selects `num_contexts` in a team's configuration.
pub const SHMEM_TEAM_NUM_CONTEXTS: c_long = 1;

/// Allocation hints.
pub const SHMEM_MALLOC_ATOMICS_REMOTE: c_long = 1;
pub const SHMEM_MALLOC_SIGNAL_REMOTE: c_long = 2;

/// For the deprecated active-set collectives, which never touch `pSync` or `pWrk` here.
pub const SHMEM_SYNC_VALUE: c_long = 0;
pub const SHMEM_SYNC_SIZE: c_int = 35;
pub const SHMEM_BARRIER_SYNC_SIZE: c_int = 16;
pub const SHMEM_BCAST_SYNC_SIZE: c_int = 1;
pub const SHMEM_COLLECT_SYNC_SIZE: c_int = 18;
pub const SHMEM_REDUCE_SYNC_SIZE: c_int = 35;
pub const SHMEM_ALLTOALL_SYNC_SIZE: c_int = 16;
pub const SHMEM_ALLTOALLS_SYNC_SIZE: c_int = 16;
pub const SHMEM_REDUCE_MIN_WRKDATA_SIZE: c_int = 1;

#[repr(C)]
pub struct shmem_team_config_t {
    pub num_contexts: c_int,
}

#[repr(C)]
pub struct shmem_ctx_session_config_t {
    pub total_ops: usize,
}
