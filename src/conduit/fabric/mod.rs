//! The communication libraries that carry the network conduit, and the choice among them.

mod choice;
#[allow(dead_code, reason = "the GPU proxy is about to use the rest")]
mod interface;
mod mock;
pub mod ofi;
pub mod ucx;

pub use choice::{describe, open, unused_card_warning};
pub use interface::*;
