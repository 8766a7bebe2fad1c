//! What the shared-memory protocols are built from. `tests/loom` swaps this module for a model.

pub use crate::sys::futex::Futex;
pub use std::sync::atomic::{AtomicU32, AtomicU64, fence};
