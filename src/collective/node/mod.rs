//! Collectives among PEs that share memory.

pub mod group;
pub mod movement;
pub mod reduce;
pub mod rounds;
pub mod sync_pool;
