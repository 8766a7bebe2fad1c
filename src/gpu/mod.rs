//! The host half of the device library: the GPU heap, what kernels are told, and the proxy that
//! acts for them on PEs that they cannot map. The other half is in `device/`.

mod claim;
pub(crate) mod collectives;
mod copier;
pub mod courier;
pub(crate) mod dlpack;
pub mod driver;
mod embedded;
mod engine;
mod faults;
pub(crate) mod halves;
pub(crate) mod heap;
mod host_api;
pub(crate) mod kernel;
pub(crate) mod layout;
pub(crate) mod modules;
pub(crate) mod mpi;
mod parcel;
mod proxy;
mod queue;
mod registered;
pub(crate) mod rendezvous;
pub(crate) mod rma;
pub(crate) mod session;
pub(crate) mod statistics;
pub(crate) mod teams;
pub(crate) mod watch;
