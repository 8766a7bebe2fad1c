//! Collectives among PEs that share memory.

mod all_gather;
mod broadcast;
pub mod group;
mod location;
pub mod movement;
pub mod reduce;
pub mod rounds;
pub mod sync_pool;
mod tree;
