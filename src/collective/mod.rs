//! Collectives on bytes and plain groups of PEs.
//!
//! Within a node, all are built from one step, the round (`round.rs`). A PE's `dest` is written only
//! after that PE has entered the call, so back-to-back collectives need no barrier between them.

pub mod active_set;
pub mod arithmetic;
pub mod desks;
pub mod group;
pub mod members;
pub mod movement;
pub mod party;
pub mod reduce;
mod round;
pub mod span;
mod staging;
