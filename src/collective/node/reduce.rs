//! Reductions and scans. Values are combined in rank order, or for a short reduction in a large
//! group along its tree. So every member gets the same bits, on every run with the same placement.

use super::all_gather::all_gather;
use super::group::{Closed, NodeGroup, Purpose};
use super::sync_pool::{BOUNCE_BYTES, SLICE_UNIT};
use crate::base::fatal::Routine;
use crate::collective::arithmetic::Combiner;
use crate::collective::buffer::Buffer;
use crate::collective::members::Members;
use crate::conduit::ipc;

/// Up to this many bytes from the others together, each member combines everything itself. Reading
/// more would take longer than the further rounds of working in slices.
const ALONE_UP_TO: usize = 8 << 10;
/// Up to this size, a group that has a tree combines the values on their way up it.
const IN_TREE_UP_TO: usize = 4 << 10;
/// The most that is combined at a time. Four times this stays in the first-level cache.
const CHUNK: usize = 8 << 10;

#[repr(align(128))]
struct Scratch {
    _bytes: [u8; CHUNK],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReduceKind {
    Reduce,
    InclusiveScan,
    ExclusiveScan,
}

impl ReduceKind {
    #[inline(always)]
    fn purpose(self, bytes: usize) -> Purpose {
        if self == Self::Reduce { Purpose::Reduce { bytes } } else { Purpose::Scan { bytes } }
    }
}

/// # Safety
/// Both buffers must be valid for `bytes`, a multiple of the combiner's element size, and be
/// either the same or apart.
#[inline(always)]
pub unsafe fn reduce(
    routine: Routine,
    group: &mut NodeGroup,
    (dest, source): (Buffer, Buffer),
    bytes: usize,
    combiner: Combiner,
    kind: ReduceKind,
) -> Result<(), Closed> {
    let (members, size, rank) = (group.members, group.members.size, group.rank);
    // SAFETY: the buffers are valid for `bytes`, as is each member's message.
    unsafe {
        if group.has_tree() && kind == ReduceKind::Reduce && bytes <= IN_TREE_UP_TO {
            return reduce_in_tree(routine, group, (dest, source), bytes, combiner);
        }
        if bytes > BOUNCE_BYTES || bytes * (size - 1) > ALONE_UP_TO {
            return reduce_in_slices(routine, group, (dest, source), bytes, combiner, kind);
        }
        // Each member combines everything itself, from copies.
        ipc::copy(group.outgoing(routine, bytes)?, source.local, bytes);
        let round = group.round(routine, kind.purpose(bytes))?;
        let terms = match kind {
            ReduceKind::Reduce => size,
            ReduceKind::InclusiveScan => rank + 1,
            ReduceKind::ExclusiveScan => rank,
        };
        if bytes > SLICE_UNIT / 4 {
            fetch_all(members, rank, |member| round.incoming(member, bytes), bytes);
        }
        fold(dest.local, |member| round.incoming(member, bytes), terms, bytes, combiner);
    }
    Ok(())
}

/// Each member posts the total of its subtree, and all read the root's.
///
/// # Safety
/// As for `reduce`.
#[inline(never)]
unsafe fn reduce_in_tree(
    routine: Routine,
    group: &mut NodeGroup,
    (dest, source): (Buffer, Buffer),
    bytes: usize,
    combiner: Combiner,
) -> Result<(), Closed> {
    let total = group.outgoing(routine, bytes)?;
    // SAFETY: the buffers are valid for `bytes`, as is each member's message.
    unsafe {
        ipc::copy(total, source.local, bytes);
        let absorb = &mut |subtotal| combiner(total, total, subtotal, bytes);
        let round = group.round_in_tree(routine, Purpose::Reduce { bytes }, bytes, absorb)?;
        ipc::copy(dest.local, round.incoming(0, bytes), bytes);
    }
    Ok(())
}

/// Each member works out one slice for everybody. Until then nobody else touches that slice of any
/// buffer, which is what lets `dest` be `source`.
///
/// # Safety
/// As for `reduce`.
#[inline(never)]
unsafe fn reduce_in_slices(
    routine: Routine,
    group: &mut NodeGroup,
    (dest, source): (Buffer, Buffer),
    bytes: usize,
    combiner: Combiner,
    kind: ReduceKind,
) -> Result<(), Closed> {
    let (members, rank) = (group.members, group.rank);
    let buffers = group.exchange(routine, kind.purpose(bytes), (dest.sym_addr, source.sym_addr))?;
    let slice = bytes.div_ceil(members.size).next_multiple_of(SLICE_UNIT);
    let slice_of = |member: usize| bytes.min(member * slice)..bytes.min((member + 1) * slice);
    // With one other member, writing each chunk to it at once saves a round.
    let is_gathered = kind == ReduceKind::Reduce && members.size > 2;
    // Not on the stack, which in a user-level thread may be no larger than this.
    let mut scratch = None;
    let mut scratch =
        || scratch.get_or_insert_with(Box::<[Scratch; 2]>::new_uninit).as_mut_ptr().cast::<u8>();
    let (own, chunk) = (
        slice_of(rank),
        CHUNK.min(4 * CHUNK / members.size.next_power_of_two()).max(4 * SLICE_UNIT),
    );
    for offset in own.clone().step_by(chunk) {
        let len = chunk.min(own.end - offset);
        let dest_of = |member| buffers.of(member).0.on(members.pe(member)).wrapping_add(offset);
        let source_of =
            |member| buffers.of(member).1.on(members.pe(member)).wrapping_add(offset).cast_const();
        if members.size > 2 {
            fetch_all(members, rank, source_of, len);
        }
        // SAFETY: each member checked its own buffers for `bytes`, and the scratch holds two chunks.
        unsafe {
            if kind == ReduceKind::Reduce {
                // In place, a partial result would overwrite a term that is still to come.
                let total = if dest.local == source.local { scratch() } else { dest_of(rank) };
                fold(total, source_of, members.size, len, combiner);
                let receivers =
                    members.ranks_from(rank).take(if is_gathered { 1 } else { members.size });
                for dest in receivers.map(dest_of).filter(|&dest| dest != total) {
                    ipc::copy(dest, total, len);
                }
                continue;
            }
            let (mut total, mut earlier) = (scratch(), scratch().add(CHUNK));
            earlier.write_bytes(0, len);
            for member in 0..members.size {
                match member {
                    0 => ipc::copy(total, source_of(0), len),
                    _ => combiner(total, earlier, source_of(member), len),
                }
                let result = if kind == ReduceKind::InclusiveScan { total } else { earlier };
                ipc::copy(dest_of(member), result, len);
                (total, earlier) = (earlier, total);
            }
        }
    }
    drop(buffers);
    if !is_gathered {
        return group.sync(routine);
    }
    // SAFETY: the slices divide `dest`, which holds this member's.
    unsafe { all_gather(routine, group, Purpose::Sync, (dest, dest.plus(own.start)), &slice_of) }
}

/// Starts to fetch the others' terms, from the next member round. The terms must be combined in rank
/// order, and reading them in that order would have every member wait for the same core at once.
#[inline(always)]
fn fetch_all(members: Members, rank: usize, source_of: impl Fn(usize) -> *const u8, bytes: usize) {
    members.others(rank).for_each(|member| ipc::prefetch(source_of(member), bytes));
}

/// Combines the first `terms` sources into `result`, in order. No terms give zero.
///
/// # Safety
/// `result` must be apart from every source, and all valid for `bytes`.
#[inline(always)]
pub unsafe fn fold(
    result: *mut u8,
    source_of: impl Fn(usize) -> *const u8,
    terms: usize,
    bytes: usize,
    combiner: Combiner,
) {
    // SAFETY: all are valid for `bytes`, and a combiner's result may be its left operand.
    unsafe {
        match terms {
            0 => result.write_bytes(0, bytes),
            1 => ipc::copy(result, source_of(0), bytes),
            _ => combiner(result, source_of(0), source_of(1), bytes),
        }
        (2..terms).for_each(|member| combiner(result, result, source_of(member), bytes));
    }
}
