//! Reverse offload: the host acts for kernels on the PEs that they cannot map.

pub mod batch;
pub mod copier;
pub mod copy_helper;
pub mod proxy;
pub mod queue;
