//! What the rocSHMEM routines do when the host calls them.

pub mod collectives;
pub mod dlpack;
pub mod heap;
pub mod host_api;
pub mod lifetime;
mod rdma;
pub mod rma;
pub mod streams;
pub mod teams;
pub mod wait_until;
