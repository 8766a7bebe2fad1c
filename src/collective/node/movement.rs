//! Broadcast, collect and all-to-all. Each member reads what it needs and writes its own `dest`,
//! except that the root of a long broadcast helps.

use super::group::{Closed, NodeGroup, Purpose};
use super::sync_pool::BOUNCE_BYTES;
use crate::base::fatal::Routine;
use crate::conduit::{Strides, ipc};
use crate::segment::address::SymAddr;
use std::ptr;

/// From this size on, what an idle root saves by helping outweighs the lines that change caches.
const ROOT_HELPS_FROM: usize = 256 << 10;
/// Each byte has only one reader, so a second round soon costs less than a copy in the message.
const ALL_TO_ALL_BY_BOUNCE_UP_TO: usize = 1 << 10;

/// Symmetric memory that has been checked for as many bytes as the collective will use.
#[derive(Clone, Copy)]
pub struct Buffer {
    pub local: *mut u8,
    pub sym_addr: SymAddr,
}

impl Buffer {
    /// Stands for an argument of which no byte is used.
    pub const UNUSED: Self = Self { local: ptr::dangling_mut(), sym_addr: SymAddr::Slot(0) };
}

/// Lets `read` see `bytes` of every member's source, and returns once nobody needs this one's.
/// A short source travels with the round. A long one is read in place, before a second round.
///
/// # Safety
/// `source`, where given, must be valid for `bytes`; `read` may only ask for members that gave one.
#[inline]
pub unsafe fn share(
    routine: Routine,
    group: &mut NodeGroup,
    purpose: Purpose,
    source: Option<Buffer>,
    bytes: usize,
    read: impl FnOnce(&dyn Fn(usize) -> *const u8),
) -> Result<(), Closed> {
    if bytes <= BOUNCE_BYTES {
        if let Some(source) = source {
            // SAFETY: the caller vouches for the source, and the message holds `bytes`.
            unsafe { ipc::copy(group.outgoing(bytes), source.local, bytes) };
        }
        let round = group.round(routine, purpose)?;
        read(&|member| round.incoming(member, bytes));
        return Ok(());
    }
    share_in_place(routine, group, purpose, source.unwrap_or(Buffer::UNUSED), read)
}

#[inline]
fn share_in_place(
    routine: Routine,
    group: &mut NodeGroup,
    purpose: Purpose,
    source: Buffer,
    read: impl FnOnce(&dyn Fn(usize) -> *const u8),
) -> Result<(), Closed> {
    let (members, rank) = (group.members, group.rank);
    let sym_addrs = group.exchange(routine, purpose, source.sym_addr)?;
    read(&|member| match member == rank {
        true => source.local,
        false => sym_addrs.of(member).on(members.pe(member)),
    });
    drop(sym_addrs);
    group.sync(routine)
}

/// # Safety
/// `dest`, where given, and the root's `source` must be valid for `bytes`.
pub unsafe fn broadcast(
    routine: Routine,
    group: &mut NodeGroup,
    dest: Option<Buffer>,
    source: Buffer,
    bytes: usize,
    root: usize,
) -> Result<(), Closed> {
    if bytes >= ROOT_HELPS_FROM {
        // SAFETY: passed on to the caller.
        return unsafe { broadcast_together(routine, group, dest, source, bytes, root) };
    }
    let source = (group.rank == root).then_some(source);
    // SAFETY: passed on to the caller.
    unsafe {
        share(routine, group, Purpose::Broadcast { bytes, root }, source, bytes, |source_of| {
            if let Some(dest) = dest.filter(|dest| dest.local.cast_const() != source_of(root)) {
                ipc::copy(dest.local, source_of(root), bytes);
            }
        })
    }
}

/// A root with no copy of its own to make writes the end of everyone's, so that all copy as much.
///
/// # Safety
/// As for `broadcast`.
unsafe fn broadcast_together(
    routine: Routine,
    group: &mut NodeGroup,
    dest: Option<Buffer>,
    source: Buffer,
    bytes: usize,
    root: usize,
) -> Result<(), Closed> {
    let (members, is_root) = (group.members, group.rank == root);
    let dest = dest.filter(|dest| !is_root || dest.local != source.local);
    let mine = (dest.map(|dest| dest.sym_addr), source.sym_addr);
    let sym_addrs = group.exchange(routine, Purpose::Broadcast { bytes, root }, mine)?;
    let (roots_dest, source) = sym_addrs.of(root);
    let source = source.on(members.pe(root));
    let pulled = if roots_dest.is_some() { bytes } else { (bytes - bytes / members.size) & !63 };
    // SAFETY: each member checked its own buffers for `bytes`, and has entered the collective.
    unsafe {
        if let Some(dest) = dest {
            ipc::copy(dest.local, source, pulled);
        } else if is_root {
            for member in 0..members.size {
                if let (Some(dest), _) = sym_addrs.of(member) {
                    let dest = dest.on(members.pe(member));
                    ipc::copy(dest.add(pulled), source.add(pulled), bytes - pulled);
                }
            }
        }
    }
    drop(sym_addrs);
    group.sync(routine)
}

/// # Safety
/// `source` must be valid for `bytes`, and `dest` for as many from each member.
pub unsafe fn fcollect(
    routine: Routine,
    group: &mut NodeGroup,
    dest: Buffer,
    source: Buffer,
    bytes: usize,
) -> Result<(), Closed> {
    let order = group.members.ranks_from(group.rank);
    // SAFETY: passed on to the caller.
    unsafe {
        share(routine, group, Purpose::Fcollect { bytes }, Some(source), bytes, |source_of| {
            for member in order {
                ipc::copy(dest.local.add(member * bytes), source_of(member), bytes);
            }
        })
    }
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
    let members = group.members;
    if bytes <= BOUNCE_BYTES {
        // SAFETY: the caller vouches for the source, and the message is big enough.
        unsafe { ipc::copy(group.outgoing(BOUNCE_BYTES), source.local, bytes) };
    }
    let parts = group.exchange(routine, Purpose::Collect, (bytes, source.sym_addr))?;
    let mut dest = dest_for((0..members.size).map(|member| parts.of(member).0).sum()).local;
    let mut read_in_place = false;
    for member in 0..members.size {
        let (bytes, sym_addr) = parts.of(member);
        read_in_place |= bytes > BOUNCE_BYTES;
        let from = match bytes > BOUNCE_BYTES {
            true => sym_addr.on(members.pe(member)),
            false => parts.round.incoming(member, BOUNCE_BYTES),
        };
        // SAFETY: the member checked its own source, and the parts add up to `dest`'s length.
        unsafe {
            ipc::copy(dest, from, bytes);
            dest = dest.add(bytes);
        }
    }
    drop(parts);
    if read_in_place { group.sync(routine) } else { Ok(()) }
}

/// `strides` describes what one member sends to one other; its strides are positive.
///
/// # Safety
/// Both buffers must be valid for that many blocks for each member.
pub unsafe fn all_to_all(
    routine: Routine,
    group: &mut NodeGroup,
    dest: Buffer,
    source: Buffer,
    strides: Strides,
) -> Result<(), Closed> {
    let (rank, order, blocks) = (group.rank, group.members.ranks_from(group.rank), strides.blocks);
    let (dest_stride, source_stride) = (strides.dest as usize, strides.source as usize);
    let last_block = (group.members.size * blocks).checked_sub(1);
    let bytes = last_block.map_or(0, |last| last * source_stride + strides.block);
    let read = |source_of: &dyn Fn(usize) -> *const u8| {
        for member in order {
            // SAFETY: each member vouches for its own buffers.
            unsafe {
                let from = source_of(member).add(rank * blocks * source_stride);
                ipc::copy_strided(dest.local.add(member * blocks * dest_stride), from, strides);
            }
        }
    };
    let purpose = Purpose::AllToAll { bytes: strides.bytes(), source_stride };
    if bytes > ALL_TO_ALL_BY_BOUNCE_UP_TO {
        return share_in_place(routine, group, purpose, source, read);
    }
    // SAFETY: passed on to the caller.
    unsafe { share(routine, group, purpose, Some(source), bytes, read) }
}
