//! rushmem: OpenSHMEM 1.6 behind a C ABI.
//!
//! The crate's API is the C functions that it exports, with their constants and types. Each
//! module depends only on those listed after it; see `docs/architecture.md`.
//!
//! # Pointers
//!
//! Pointers come from C callers, who promise what the standard asks: a local buffer is valid for
//! the count passed with it. Symmetric addresses are checked instead of trusted. Memory that a
//! peer may write is reached through raw pointers and atomics, never through a reference.

pub use abi::{constants, extension_types};

#[doc(hidden)]
pub mod internal;

mod programs;

mod optional;

mod abi;

mod gpu;

mod runtime;

mod tools;

mod collective;

mod conduit;

mod segment;

mod boot;

mod mpi;

mod base;

mod sys;
