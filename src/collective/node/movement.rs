//! Collect and all-to-all.
//!
//! Short data travels in the message of one round. Long data is copied straight between the
//! members' buffers, between a round that publishes their addresses and one that ends their use.

use super::all_gather::all_gather;
use super::group::{Closed, NodeGroup, Purpose};
use super::rounds::INLINE_BYTES;
use super::sync_pool::BOUNCE_BYTES;
use crate::base::fatal::Routine;
use crate::conduit::{Strides, ipc};
use crate::sys::topology;

pub use super::broadcast::broadcast;
pub use crate::collective::buffer::Buffer;

/// A round takes about as long as copying this many bytes for each member within a core's cache.
const COPIED_IN_A_ROUND: usize = 4 << 10;

/// Among this many members, a write to another's buffer seldom waits for a third.
const FEW: usize = 4;

/// Up to this size, a copy into a message costs less than the round that it saves.
#[inline(always)]
fn longest_message(group: &NodeGroup) -> usize {
    (group.members.size * COPIED_IN_A_ROUND).min(BOUNCE_BYTES)
}

/// # Safety
/// `source` must be valid for `bytes`, and `dest` for as many from each member.
#[inline(always)]
pub unsafe fn fcollect(
    routine: Routine,
    group: &mut NodeGroup,
    dest: Buffer,
    source: Buffer,
    bytes: usize,
) -> Result<(), Closed> {
    let (members, rank, purpose) = (group.members, group.rank, Purpose::Fcollect { bytes });
    // SAFETY: every block lies in `dest`, and each member posts `bytes` from its source.
    unsafe {
        if bytes > longest_message(group) {
            let block_of = move |member| member * bytes..(member + 1) * bytes;
            return all_gather(routine, group, purpose, (dest, source), &block_of);
        }
        ipc::copy(group.outgoing(routine, bytes)?, source.local, bytes);
        let copy_own = || ipc::copy(dest.local.add(rank * bytes), source.local, bytes);
        let round = group.round_during(routine, purpose, copy_own)?;
        for member in members.others(rank) {
            ipc::copy(dest.local.add(member * bytes), round.incoming(member, bytes), bytes);
        }
    }
    Ok(())
}

/// The first round of a collect tells each member's length, and has the data too if that is short.
#[derive(Clone, Copy)]
#[repr(C)]
struct Part {
    bytes: usize,
    data: [std::mem::MaybeUninit<u8>; Part::ROOM],
}

impl Part {
    const ROOM: usize = INLINE_BYTES - size_of::<usize>();
}

/// `dest_for` checks the destination once the total length is known.
///
/// # Safety
/// `source` must be valid for `bytes`, and the result of `dest_for` for its argument.
pub unsafe fn collect(
    routine: Routine,
    group: &mut NodeGroup,
    dest_for: impl FnOnce(usize) -> Buffer,
    source: Buffer,
    bytes: usize,
) -> Result<(), Closed> {
    let (members, rank) = (group.members, group.rank);
    let longest_message = longest_message(group);
    let own = group.outgoing(routine, size_of::<Part>())?.cast::<Part>();
    // SAFETY: the source is valid for `bytes`, and each message has room for what goes in it.
    unsafe {
        (*own).bytes = bytes;
        if bytes <= Part::ROOM {
            ipc::copy((&raw mut (*own).data).cast(), source.local, bytes);
        } else if bytes <= longest_message {
            ipc::copy(group.outgoing(routine, bytes.max(INLINE_BYTES + 1))?, source.local, bytes);
        }
    }
    let round = group.round(routine, Purpose::Collect)?;
    let part_of = |member| round.incoming(member, size_of::<Part>()).cast::<Part>();
    // SAFETY: the member posted the same purpose, so it wrote a length.
    let bytes_of = |member| unsafe { (*part_of(member)).bytes };
    let (mut total, mut offset, mut longest) = (0, 0, 0);
    for member in 0..members.size {
        offset = if member == rank { total } else { offset };
        total += bytes_of(member);
        longest = longest.max(bytes_of(member));
    }
    let dest = dest_for(total);
    if longest > longest_message {
        let mut bounds = vec![0];
        (0..members.size).for_each(|member| bounds.push(bounds[member] + bytes_of(member)));
        drop(round);
        let block_of = |member: usize| bounds[member]..bounds[member + 1];
        // SAFETY: every member has the same bounds, and has checked its `dest` for their end.
        return unsafe { all_gather(routine, group, Purpose::Collect, (dest, source), &block_of) };
    }
    for member in members.ranks_from(rank) {
        offset = if member == 0 { 0 } else { offset };
        // SAFETY: the member posted that many bytes, and the parts add up to the length of `dest`.
        unsafe {
            let from = match bytes_of(member) {
                _ if member == rank => source.local,
                ..=Part::ROOM => (&raw const (*part_of(member)).data).cast(),
                _ => round.incoming(member, BOUNCE_BYTES),
            };
            ipc::copy(dest.local.add(offset), from, bytes_of(member));
        }
        offset += bytes_of(member);
    }
    Ok(())
}

/// `strides` describes what one member sends to one other; its strides are positive.
///
/// # Safety
/// Both buffers must be valid for that many blocks for each member.
#[inline(always)]
pub unsafe fn all_to_all(
    routine: Routine,
    group: &mut NodeGroup,
    dest: Buffer,
    source: Buffer,
    strides: Strides,
) -> Result<(), Closed> {
    let (members, rank, bytes) = (group.members, group.rank, strides.bytes());
    let purpose = Purpose::AllToAll { bytes, source_stride: strides.source as usize };
    // From one member's blocks to the next's.
    let [dest_step, source_step] =
        [strides.dest, strides.source].map(|stride| strides.blocks * stride as usize);
    // SAFETY: each member has checked its buffers, and a message holds every member's blocks.
    unsafe {
        let copy_own = || {
            let (to, from) =
                (dest.local.add(rank * dest_step), source.local.add(rank * source_step));
            ipc::copy_strided(to, from, strides);
        };
        if bytes * members.size <= BOUNCE_BYTES {
            // The message has the blocks with no gaps between them.
            let (total, block) = (bytes * members.size, strides.block as isize);
            let all = Strides { blocks: strides.blocks * members.size, dest: block, ..strides };
            ipc::copy_strided(group.outgoing(routine, total)?, source.local, all);
            let round = group.round_during(routine, purpose, copy_own)?;
            for member in members.others(rank) {
                let from = round.incoming(member, total).add(rank * bytes);
                ipc::copy_strided(
                    dest.local.add(member * dest_step),
                    from,
                    Strides { source: block, ..strides },
                );
            }
            return Ok(());
        }
        // Reading is quicker than writing while `dest` stays in the core's cache, except among
        // few members. Writing with gaps would fetch lines only to change part of them.
        let prefers_writing = [dest_step, source_step] == [bytes; 2]
            && (members.size <= FEW || bytes * members.size >= topology::private_cache_bytes() / 2);
        let own = (dest.sym_addr, strides.dest, source.sym_addr, prefers_writing);
        let posts = group.exchange_during(routine, purpose, own, copy_own)?;
        let writes = posts.of(0).3;
        for member in members.others(rank) {
            let ((their_dest, stride, their_source, _), pe) =
                (posts.of(member), members.pe(member));
            if writes {
                let to = their_dest.on(pe).add(rank * strides.blocks * stride as usize);
                ipc::copy_strided(
                    to,
                    source.local.add(member * source_step),
                    Strides { dest: stride, ..strides },
                );
            } else {
                let from = their_source.on(pe).add(rank * source_step);
                ipc::copy_strided(dest.local.add(member * dest_step), from, strides);
            }
        }
    }
    group.sync(routine)
}
