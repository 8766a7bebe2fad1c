//! The host half of the device library: the GPU heap, what kernels are told, and the proxy that
//! acts for them on PEs that they cannot map. The other half is in `device/`.

mod claim;
pub(crate) mod collectives;
mod copier;
pub mod courier;
pub mod driver;
mod engine;
mod faults;
pub(crate) mod heap;
mod host_api;
pub(crate) mod kernel;
pub(crate) mod layout;
pub(crate) mod modules;
mod parcel;
mod proxy;
mod queue;
pub(crate) mod rma;
pub(crate) mod session;
pub(crate) mod teams;
pub(crate) mod watch;
