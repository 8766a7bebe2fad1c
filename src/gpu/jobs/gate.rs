//! How the host tells that a gate of `device/gate.hpp` keeps every wave out.

use crate::gpu::layout::Gate;
use std::mem::offset_of;

/// Where the counts lie, in the order in which they must be read. In the other order, a wave that
/// came and was turned away between the two reads would stand in for one that is still inside.
pub const COUNTS: [usize; 2] = [offset_of!(Gate, exits), offset_of!(Gate, entries)];

/// The low half of `entries` is the flag.
pub fn is_closed_and_empty([exits, entries]: [u64; 2]) -> bool {
    entries == exits + 1
}
