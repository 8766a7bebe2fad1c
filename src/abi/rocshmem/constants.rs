//! rocSHMEM's constants and types. cbindgen turns this file into a header. They are enumerators,
//! not macros, so that C++ programs can write `rocshmem::` before them.
#![allow(non_camel_case_types, clippy::upper_case_acronyms)]

use std::ffi::{c_int, c_void};

#[repr(C)]
pub enum ROCSHMEM_STATUS {
    ROCSHMEM_SUCCESS,
    ROCSHMEM_ERROR,
}

#[repr(C)]
pub enum ROCSHMEM_OP {
    ROCSHMEM_SUM,
    ROCSHMEM_MAX,
    ROCSHMEM_MIN,
    ROCSHMEM_PROD,
    ROCSHMEM_AND,
    ROCSHMEM_OR,
    ROCSHMEM_XOR,
    ROCSHMEM_REPLACE,
}

#[repr(C)]
pub enum ROCSHMEM_SIGNAL_OPS {
    ROCSHMEM_SIGNAL_SET,
    ROCSHMEM_SIGNAL_ADD,
}

#[repr(C)]
pub enum rocshmem_cmps {
    ROCSHMEM_CMP_EQ,
    ROCSHMEM_CMP_NE,
    ROCSHMEM_CMP_GT,
    ROCSHMEM_CMP_GE,
    ROCSHMEM_CMP_LT,
    ROCSHMEM_CMP_LE,
}

#[repr(C)]
pub enum rocshmem_thread_ops {
    ROCSHMEM_THREAD_SINGLE,
    ROCSHMEM_THREAD_FUNNELED,
    ROCSHMEM_THREAD_WG_FUNNELED,
    ROCSHMEM_THREAD_SERIALIZED,
    ROCSHMEM_THREAD_MULTIPLE,
}

#[repr(C)]
pub enum rocshmem_team_configs {
    ROCSHMEM_TEAM_DEFAULT_CONFIGS,
    ROCSHMEM_TEAM_NUM_CONTEXTS,
}

#[repr(C)]
pub enum rocshmem_ctx_options {
    ROCSHMEM_CTX_ZERO = 0,
    /// Fence and quiet need not flush the caller's own stores.
    ROCSHMEM_CTX_NOSTORE = 1,
    ROCSHMEM_CTX_SERIALIZED = 2,
    ROCSHMEM_CTX_WG_PRIVATE = 4,
    ROCSHMEM_CTX_SHARED = 8,
}

#[repr(C)]
pub enum rocshmem_init_flags {
    ROCSHMEM_INIT_WITH_MPI_COMM,
    ROCSHMEM_INIT_WITH_UNIQUEID,
}

#[repr(C)]
pub enum rocshmem_backend_t {
    GDA_BACKEND,
    RO_BACKEND,
    IPC_BACKEND,
}

/// A context. Both members are opaque.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct rocshmem_ctx_t {
    pub ctx_opaque: *mut c_void,
    pub team_opaque: *mut c_void,
}

#[repr(C)]
pub struct rocshmem_team_config_t {
    pub num_contexts: c_int,
}
