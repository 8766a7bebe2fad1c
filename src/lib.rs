//! rushmem: OpenSHMEM 1.6 behind a C ABI.
//!
//! Each module depends only on those listed after it; see `docs/architecture.md`.
//!
//! # Pointers
//!
//! Pointers come from C callers, who promise what the standard asks: a local buffer is valid for
//! the count passed with it. Symmetric addresses are checked instead of trusted. Memory that a
//! peer may write is reached through raw pointers and atomics, never through a reference.

pub mod programs;

pub mod optional;

pub mod abi;

pub mod gpu;

mod runtime;

pub mod tools;

mod collective;

mod conduit;

mod segment;

pub mod boot;

pub mod mpi;

pub mod sys;

#[cfg(feature = "fuzzing")]
pub mod fuzzing {
    pub use crate::conduit::network::{streams, wire};
    pub use crate::segment::address::{Access, Place};
    pub use crate::segment::fingerprint::read_executable;
}
