//! Reductions and scans. Values are always combined in rank order, so every member gets the same
//! bits, on every run.

use super::group::{Closed, NodeGroup, Purpose};
use super::movement::{Buffer, share};
use super::sync_pool::BOUNCE_BYTES;
use crate::base::fatal::Routine;
use crate::collective::arithmetic::Combiner;
use crate::conduit::ipc;

/// Up to this many bytes from all members together, each member combines everything itself.
const ALONE_UP_TO: usize = 32 << 10;
/// What is combined at a time; it stays in the first-level cache.
const CHUNK: usize = 8 << 10;
const CACHE_LINE: usize = 64;

#[repr(align(64))]
struct Scratch {
    _bytes: [u8; CHUNK],
}

/// Whose values go into a member's result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReduceKind {
    Reduce,
    InclusiveScan,
    ExclusiveScan,
}

/// # Safety
/// Both buffers must be valid for `bytes`, a multiple of the combiner's element size, and be
/// either the same or apart.
pub unsafe fn reduce(
    routine: Routine,
    group: &mut NodeGroup,
    (dest, source): (Buffer, Buffer),
    bytes: usize,
    combiner: Combiner,
    kind: ReduceKind,
) -> Result<(), Closed> {
    let (members, rank) = (group.members, group.rank);
    let purpose = match kind {
        ReduceKind::Reduce => Purpose::Reduce { bytes },
        _ => Purpose::Scan { bytes },
    };
    if bytes <= BOUNCE_BYTES && bytes * members.size <= ALONE_UP_TO {
        let terms = match kind {
            ReduceKind::Reduce => members.size,
            ReduceKind::InclusiveScan => rank + 1,
            ReduceKind::ExclusiveScan => rank,
        };
        // SAFETY: the caller vouches for the buffers; sources this short are read from copies.
        return unsafe {
            share(routine, group, purpose, Some(source), bytes, |source_of| {
                fold(dest.local, source_of, terms, bytes, combiner);
            })
        };
    }

    // Each member works out one slice for everybody. Nobody else touches that slice of any
    // buffer, which is what lets `dest` be `source`.
    let sym_addrs = group.exchange(routine, purpose, (dest.sym_addr, source.sym_addr))?;
    let slice = bytes.div_ceil(members.size).next_multiple_of(CACHE_LINE);
    let end = bytes.min((rank + 1) * slice);
    // Not on the stack, which in a user-level thread may be no larger than this.
    let mut scratch = Box::<[Scratch; 2]>::new_uninit();
    let mut total = scratch.as_mut_ptr().cast::<u8>();
    let mut earlier = total.wrapping_add(CHUNK);
    for offset in (rank * slice..end).step_by(CHUNK) {
        let len = CHUNK.min(end - offset);
        let dest_of = |member| sym_addrs.of(member).0.on(members.pe(member)).wrapping_add(offset);
        let source_of = |member| {
            sym_addrs.of(member).1.on(members.pe(member)).wrapping_add(offset).cast_const()
        };
        // SAFETY: each member checked its own buffers for `bytes`, and the scratch holds a chunk.
        unsafe {
            if kind == ReduceKind::Reduce {
                // In place, a partial result would overwrite a term that is still to come.
                let total = if dest.local == source.local { total } else { dest_of(rank) };
                fold(total, &source_of, members.size, len, combiner);
                for dest in members.ranks_from(rank).map(dest_of) {
                    if dest != total {
                        ipc::copy(dest, total, len);
                    }
                }
                continue;
            }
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
    drop(sym_addrs);
    group.sync(routine)
}

/// Combines the first `terms` sources into `result`. No terms give zero.
///
/// # Safety
/// `result` must be apart from every source, and all valid for `bytes`.
#[inline]
pub unsafe fn fold(
    result: *mut u8,
    source_of: &dyn Fn(usize) -> *const u8,
    terms: usize,
    bytes: usize,
    combiner: Combiner,
) {
    // SAFETY: passed on to the caller.
    unsafe {
        match terms {
            0 => result.write_bytes(0, bytes),
            1 => ipc::copy(result, source_of(0), bytes),
            _ => combiner(result, source_of(0), source_of(1), bytes),
        }
        (2..terms).for_each(|member| combiner(result, result, source_of(member), bytes));
    }
}
