//! Symmetric memory: the heap and the executable's globals, and how their addresses translate.
//!
//! Each PE has a slot: its globals, then its heap, each in a nameless file of its own. Every PE
//! maps its node's slots as one window, so a peer's address is a base plus the PE's number times
//! a stride.

pub mod address;
pub mod external_heap;
mod files;
pub mod globals;
pub mod heap;
mod window;

pub use heap::allocator::Allocator;
pub use window::{Files, MAILBOX_BYTES, Window, require_alike};
