//! Registering symmetric memory with the network card, if there is one.

use crate::base::fatal::{Routine, fail};
use crate::conduit::network;
use crate::segment::Window;
use crate::segment::heap::Heap;
use std::ops::Range;

/// `offsets` are into this PE's slot.
pub fn pin(routine: Routine, window: &Window, offsets: Range<usize>) {
    let Some(network) =
        network::current().filter(|network| network.has_rdma && !offsets.is_empty())
    else {
        return;
    };
    let (bytes, address) = (offsets.len(), window.own_addresses(&offsets).start);
    if let Err(error) = network.register(offsets, address) {
        fail!(
            routine,
            "cannot register {bytes} more bytes of symmetric memory for RDMA ({error}); \
             raise the limit on locked memory, as with `ulimit -l unlimited`, on every node"
        );
    }
}

/// Comes before the barrier after which peers may use what was just allocated.
pub fn pin_growth(routine: Routine, heap: &mut Heap) {
    if network::current().is_some_and(|network| network.has_rdma)
        && let Some(offsets) = heap.take_unpinned(routine)
    {
        pin(routine, &heap.window(), offsets);
    }
}
