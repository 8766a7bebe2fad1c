//! The communication libraries that carry the network conduit, and the choice among them.

mod choice;
mod interface;
mod mock;
pub mod ofi;
pub mod ucx;

pub use choice::{describe, open, unused_card_warning};
pub use interface::*;
