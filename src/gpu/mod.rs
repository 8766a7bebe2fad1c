//! The host half of the device library. The other half is in `device/`.
//!
//! `api` has what the routines do, `offload` the proxy, and `session` the state that both share.
//! `jobs` reads and writes a heap while kernels run, and `driver` calls HIP or CUDA.

pub mod api;
pub mod driver;
mod embedded;
pub mod faults;
pub mod halves;
pub mod jobs;
pub mod kernel;
pub mod layout;
pub mod modules;
pub mod mpi;
mod offload;
mod registered;
pub mod session;
pub mod statistics;
