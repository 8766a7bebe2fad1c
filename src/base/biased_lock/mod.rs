//! A lock for data that one thread uses nearly all of the time.

mod lock;
mod primitives;

pub use lock::BiasedLock;

/// Asks the kernel for what a bias needs. That is instant while the process has one thread, and
/// takes some milliseconds afterwards.
pub fn prepare() {
    primitives::has_heavy_fence();
}
