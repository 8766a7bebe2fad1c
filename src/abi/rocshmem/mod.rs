//! rocSHMEM's API: the host's calls, on the same runtime as OpenSHMEM's, and the table of the kernels'.

mod collectives;
pub mod constants;
mod convert;
mod halves;
pub mod kernels;
mod memory;
mod rma;
mod setup;
mod streams;
mod teams;
mod waits;

use super::table::Family;

pub const CHAPTERS: &[(&str, &[Family])] = &[
    ("Setup and queries", setup::FAMILIES),
    ("Memory", memory::FAMILIES),
    ("Teams and contexts", teams::FAMILIES),
    ("Remote memory access, atomics and ordering", rma::FAMILIES),
    ("Waiting", waits::FAMILIES),
    ("Collectives", collectives::FAMILIES),
    ("Reductions of 16-bit floating types", halves::FAMILIES),
    ("Calls on streams", streams::FAMILIES),
];

/// What every chapter needs in scope.
mod prelude {
    pub(super) use super::constants::*;
    pub(super) use super::convert::*;
    pub(super) use crate::abi::convert::{active_set, give, give_all, number, status};
    pub(super) use crate::base::fatal::Routine;
    pub(super) use crate::gpu::api::teams::GpuTeam;
    pub(super) use crate::runtime::check;
    pub(super) use crate::runtime::teams::context::{Call, ContextHandle};
    pub(super) use std::ffi::{c_int, c_long, c_void};
}
