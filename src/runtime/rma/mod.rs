//! One-sided operations, their ordering, and direct pointers.

pub mod atomics;
pub mod contiguous;
pub mod counters;
mod observed;
pub mod ordering;
pub mod pointers;
pub mod strided;
mod target;

pub use target::slowly;
