//! Symmetric memory: the heap and the executable's globals, and how their addresses translate.
//!
//! Each PE has a slot in the job's memory file: its globals, then its heap. Every PE maps all the
//! slots as one window, so a peer's address is a base plus the PE's number times a stride.

pub mod address;
mod allocator;
pub mod annex;
pub mod fingerprint;
pub mod fork;
mod globals;
pub mod heap;
mod sharing;
mod window;

pub use allocator::Allocator;
pub use window::{Window, require_alike};
