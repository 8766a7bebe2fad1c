//! Time that every process of the node agrees on.

use rustix::time::{ClockId, clock_gettime};

/// Seconds since the system started.
pub fn seconds() -> f64 {
    let now = clock_gettime(ClockId::Monotonic);
    now.tv_sec as f64 + now.tv_nsec as f64 * 1e-9
}
