//! The host half of the device library: the GPU heap, what kernels are told, and the proxy that
//! acts for them on PEs that they cannot map. The other half is in `device/`.

pub mod api;
mod claim;
pub mod dlpack;
pub mod driver;
mod embedded;
mod engine;
pub mod faults;
pub mod halves;
pub mod kernel;
pub mod layout;
pub mod modules;
pub mod mpi;
pub mod offload;
mod registered;
pub mod session;
pub mod statistics;
