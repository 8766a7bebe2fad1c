//! Reverse offload: the host acts for kernels on the PEs that they cannot map.
//!
//! Kernels post requests to a [`queue`]. The [`proxy`] thread packs each [`round`] of them into one
//! batch for each target, and hands those to the targets' proxies.

mod outbox;
pub mod proxy;
pub mod queue;
mod round;
