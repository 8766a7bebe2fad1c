//! What the rocSHMEM routines do when the host calls them.

pub mod collectives;
pub mod heap;
pub mod host_api;
pub mod rma;
pub mod teams;
pub mod wait_until;
