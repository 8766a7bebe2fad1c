//! Copies a long block from each member into every member's `dest`.

use super::group::{Closed, NodeGroup, Purpose};
use crate::base::fatal::Routine;
use crate::collective::buffer::Buffer;
use crate::conduit::ipc;
use crate::sys::topology;
use std::ops::Range;

/// A ring has a round for each block, which a shorter block does not repay.
const RING_BLOCK_FROM: usize = 16 << 10;

/// While `dest` takes up little of the core's own cache, it is quickest for each member to read
/// every block from its source. Beyond that, each passes blocks on to the next member, so that every
/// cache line has one writer and one reader. Two members always do, which is one plain put each.
///
/// # Safety
/// `block_of` must give each rank's offsets in `dest`, in ascending order and the same on every
/// member. `dest` must be valid for all of them, and `source` for this member's.
#[inline(never)]
pub unsafe fn all_gather(
    routine: Routine,
    group: &mut NodeGroup,
    purpose: Purpose,
    (dest, source): (Buffer, Buffer),
    block_of: &dyn Fn(usize) -> Range<usize>,
) -> Result<(), Closed> {
    let (members, rank, size) = (group.members, group.rank, group.members.size);
    // SAFETY: a block lies within every member's `dest`, and is as long as its member's source.
    let copy = |member, to: *mut u8, from: *const u8| unsafe {
        let block = block_of(member);
        if to.add(block.start).cast_const() != from {
            ipc::copy(to.add(block.start), from, block.len());
        }
    };
    let own = (dest.sym_addr, source.sym_addr, topology::private_cache_bytes());
    let posts =
        group.exchange_during(routine, purpose, own, || copy(rank, dest.local, source.local))?;
    // Cores may differ, so all go by the first member's.
    let (total, cache_bytes) = (block_of(size - 1).end, posts.of(0).2);
    if size != 2 && total < (cache_bytes / 4).max(size * RING_BLOCK_FROM) {
        for member in members.others(rank).rev() {
            copy(member, dest.local, posts.of(member).1.on(members.pe(member)));
        }
        drop(posts);
        return group.sync(routine);
    }
    let (previous, next) = ((rank + size - 1) % size, (rank + 1) % size);
    let next_dest = posts.of(next).0.on(members.pe(next));
    drop(posts);
    for step in 0..size - 1 {
        if step > 0 {
            group.pass_on(routine, previous)?;
        }
        let member = (rank + size - step) % size;
        copy(member, next_dest, dest.local.wrapping_add(block_of(member).start));
    }
    group.sync(routine)
}
