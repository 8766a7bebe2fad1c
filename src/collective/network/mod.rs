//! Collectives whose members are on several nodes.
//!
//! The ranks fall into *groups* that share a node, and the first of each group is its *leader*. With
//! PEs placed in blocks or cyclically, a node is one group. A group works through shared memory, and
//! the leaders exchange messages in rounds logarithmic in their number.
//!
//! Each collective starts with a round of the group, before any side effect, so that one which finds
//! the group closed can simply be run again.

mod all_to_all;
mod broadcast;
mod collect;
mod exchange;
mod leaders;
mod reduce;
mod scan;

pub use all_to_all::all_to_all;
pub use broadcast::broadcast;
pub use collect::collect;
pub use exchange::{Exchange, check_all_received};
pub use leaders::Leaders;
pub use reduce::reduce;
pub use scan::scan;
