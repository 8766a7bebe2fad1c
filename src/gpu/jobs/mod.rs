//! How the host reads, writes and updates a GPU heap while kernels are running.
//!
//! Operations are collected in a [`batch`], which lies in pinned [`staging`] memory. The [`executor`]
//! has the GPU run it as one job, through an [`offer`], or else makes the copies by [`dma`].

pub mod batch;
mod dma;
pub mod executor;
mod gate;
pub mod helper;
mod job;
mod offer;
mod service_kernel;
pub mod staging;

pub use job::Job;
