//! Point-to-point synchronization and locks.

pub mod lock;
mod ticket_lock;
pub mod wait_until;
