//! Collectives on bytes and plain groups of PEs.
//!
//! Within a node, all are built from one step, the round (`node/rounds.rs`). A PE's `dest` is written only
//! after that PE has entered the call, so back-to-back collectives need no barrier between them.

pub mod active_set;
pub mod arithmetic;
mod buffer;
pub mod comm;
pub mod exclusive;
pub mod members;
pub mod network;
pub mod node;
mod staging;
